#include "tools/scenario/attempt.h"

#include "rules/symbols.h"
#include "tools/scenario/room.h"

typedef struct {
    Command command;
    bool is_move;
} Given;

struct Attempt {
    const TrialDef *def;
    Room room;
    VEC(Given) given;
    int moves;
    TrialState state;
};

Attempt *attempt_start(const Content *content, const TrialDef *def) {
    Attempt *attempt = memory_alloc(1, sizeof *attempt);
    attempt->def = def;
    room_open(&attempt->room, content, &def->room, ROOM_TRIAL);
    return attempt;
}

void attempt_free(Attempt *attempt) {
    if (!attempt)
        return;
    game_free(attempt->room.game);
    VEC_FREE(attempt->given);
    free(attempt);
}

static bool has_foes(const World *world) {
    EACH_CREATURE (block, &world->level)
        if (side_is_foes(block->own_side))
            return true;
    return false;
}

static TrialState judge(const Attempt *attempt) {
    const World *world = &attempt->room.game->world;
    const TrialDef *def = attempt->def;
    Subjects subjects = room_subjects(&attempt->room);
    if (world->record.state == RUN_LOST || (def->fail.step_count && symbols_hold(&def->fail, &subjects)))
        return TRIAL_FAILED;
    if (def->goal.step_count ? symbols_hold(&def->goal, &subjects) : !has_foes(world))
        return TRIAL_SOLVED;
    return world->record.state == RUN_PLAYING ? TRIAL_OPEN : TRIAL_FAILED;
}

static bool is_asked_to_go_on(const Game *game) {
    const Prompt *prompt = &game->world.avatar.prompt;
    return prompt->kind == PROMPT_CONJURE && prompt->alarm != ALARM_CHANNEL;
}

// Answers and arranging the bar are free. Each round of a channel is a move.
static bool is_move(const Game *game, Command command) {
    switch (command.kind) {
    case COMMAND_CONTINUE:
        return !is_asked_to_go_on(game);
    case COMMAND_MOVE:
    case COMMAND_WAIT:
    case COMMAND_USE:
    case COMMAND_PICK_UP:
    case COMMAND_USE_ITEM:
    case COMMAND_DROP:
        return true;
    default:
        return false;
    }
}

// These would take many turns at once, or change the hand.
static bool is_barred(Command command) {
    switch (command.kind) {
    case COMMAND_EXPLORE:
    case COMMAND_DESCEND:
    case COMMAND_ASCEND:
    case COMMAND_REST:
    case COMMAND_RAISE:
    case COMMAND_LEARN:
    case COMMAND_SPECIALISE:
    case COMMAND_TAKE_BOON:
    case COMMAND_BIND_GLYPH:
        return true;
    default:
        return false;
    }
}

static Command step_to(const Game *game, Point to) {
    return (Command){COMMAND_MOVE, point_toward(world_hero(&game->world)->at, to)};
}

static Command first_step_of(const Game *game, Command command) {
    Point step;
    if (command.kind == COMMAND_TRAVEL && game_route(game, command.at, &step, 1))
        return step_to(game, step);
    if (command.kind != COMMAND_USE)
        return command;
    Plan plan;
    game_plan(game, command, &plan);
    return !plan.refusal && plan.walk.count ? step_to(game, plan.walk.items[0]) : command;
}

static Refusal give(Attempt *attempt, Command command) {
    Given given = {command, is_move(attempt->room.game, command)};
    Refusal refusal = game_submit(attempt->room.game, command);
    if (refusal)
        return refusal;
    VEC_PUSH(attempt->given, given);
    attempt->moves += given.is_move;
    if (attempt->moves)
        attempt->state = judge(attempt);
    return REFUSAL_NONE;
}

Refusal attempt_submit(Attempt *attempt, Command command) {
    if (attempt->state != TRIAL_OPEN)
        return REFUSAL_RUN_OVER;
    if (is_barred(command))
        return REFUSAL_IN_TRIAL;
    command = first_step_of(attempt->room.game, command);
    return command.kind == COMMAND_TRAVEL ? REFUSAL_NO_ROUTE : give(attempt, command);
}

void attempt_rewind(Attempt *attempt, int moves) {
    Attempt before = *attempt;
    *attempt = (Attempt){before.def};
    room_open(&attempt->room, game_content(before.room.game), &attempt->def->room, ROOM_TRIAL);
    EACH (const Given, given, before.given) {
        if (given->is_move && attempt->moves >= moves)
            break;
        give(attempt, given->command);
    }
    game_free(before.room.game);
    VEC_FREE(before.given);
}

void attempt_retell(Attempt *attempt) {
    world_forget_events(&attempt->room.game->world);
    game_resume(attempt->room.game);
}

Game *attempt_game(const Attempt *attempt) {
    return attempt->room.game;
}

const TrialDef *attempt_def(const Attempt *attempt) {
    return attempt->def;
}

TrialState attempt_state(const Attempt *attempt) {
    return attempt->state;
}

const Room *attempt_room(const Attempt *attempt) {
    return &attempt->room;
}

int attempt_moves(const Attempt *attempt) {
    return attempt->moves;
}

bool attempt_command(const Attempt *attempt, int index, Command *command) {
    if (index < attempt->given.count)
        *command = attempt->given.items[index].command;
    return index < attempt->given.count;
}

void attempt_go_on(Attempt *attempt) {
    while (is_asked_to_go_on(attempt->room.game) && !attempt_submit(attempt, (Command){COMMAND_CONTINUE}))
        continue;
}

// As in a scenario, only `begin` and `continue` stop at a question.
Refusal attempt_play_step(Attempt *attempt, const ScenarioStep *step) {
    Refusal refusal = REFUSAL_NONE;
    for (int i = 0; i < (step->kind == STEP_WAIT ? step->number : 1) && !refusal; i++)
        refusal = attempt_submit(attempt, room_command(&attempt->room, step));
    if (!refusal && step->kind != STEP_BEGIN && step->kind != STEP_CONTINUE)
        attempt_go_on(attempt);
    return refusal;
}
