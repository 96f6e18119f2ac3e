#include "tools/scenario/trial.h"

#include "rules/symbols.h"
#include "tools/scenario/room.h"

typedef struct {
    Command command;
    bool is_move;
} Given;

struct TrialRun {
    const TrialDef *def;
    Room room;
    VEC(Given) given;
    int moves;
    TrialState state;
};

TrialRun *trial_start(const Content *content, const TrialDef *def) {
    TrialRun *run = memory_alloc(1, sizeof *run);
    run->def = def;
    room_open(&run->room, content, &def->room, ROOM_TRIAL);
    return run;
}

void trial_free(TrialRun *run) {
    if (!run)
        return;
    game_free(run->room.game);
    VEC_FREE(run->given);
    free(run);
}

static bool has_foes(const World *world) {
    EACH_CREATURE (block, &world->level)
        if (side_is_foes(block->own_side))
            return true;
    return false;
}

static TrialState judge(const TrialRun *run) {
    const World *world = &run->room.game->world;
    const TrialDef *def = run->def;
    Subjects subjects = room_subjects(&run->room);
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

static Refusal give(TrialRun *run, Command command) {
    Given given = {command, is_move(run->room.game, command)};
    Refusal refusal = game_submit(run->room.game, command);
    if (refusal)
        return refusal;
    VEC_PUSH(run->given, given);
    run->moves += given.is_move;
    if (run->moves)
        run->state = judge(run);
    return REFUSAL_NONE;
}

Refusal trial_submit(TrialRun *run, Command command) {
    if (run->state != TRIAL_OPEN)
        return REFUSAL_RUN_OVER;
    if (is_barred(command))
        return REFUSAL_IN_TRIAL;
    command = first_step_of(run->room.game, command);
    return command.kind == COMMAND_TRAVEL ? REFUSAL_NO_ROUTE : give(run, command);
}

void trial_rewind(TrialRun *run, int moves) {
    TrialRun before = *run;
    *run = (TrialRun){before.def};
    room_open(&run->room, game_content(before.room.game), &run->def->room, ROOM_TRIAL);
    EACH (const Given, given, before.given) {
        if (given->is_move && run->moves >= moves)
            break;
        give(run, given->command);
    }
    game_free(before.room.game);
    VEC_FREE(before.given);
}

Game *trial_game(const TrialRun *run) {
    return run->room.game;
}

const TrialDef *trial_def(const TrialRun *run) {
    return run->def;
}

TrialState trial_state(const TrialRun *run) {
    return run->state;
}

int trial_moves(const TrialRun *run) {
    return run->moves;
}

// As in a scenario, only `begin` and `continue` stop at a question.
static Refusal play_step(TrialRun *run, const ScenarioStep *step) {
    Refusal refusal = REFUSAL_NONE;
    for (int i = 0; i < (step->kind == STEP_WAIT ? step->number : 1) && !refusal; i++)
        refusal = trial_submit(run, room_command(&run->room, step));
    bool goes_on = !refusal && step->kind != STEP_BEGIN && step->kind != STEP_CONTINUE;
    while (goes_on && is_asked_to_go_on(run->room.game))
        goes_on = trial_submit(run, (Command){COMMAND_CONTINUE}) == REFUSAL_NONE;
    return refusal;
}

void trial_play_solution(TrialRun *run, Diagnostics *failures) {
    const TrialDef *def = run->def;
    Place place = def->room.head.place;
    room_report(&run->room, failures);
    EACH (const ScenarioStep, step, def->room.steps) {
        place = step->place;
        if (play_step(run, step)) {
            diagnostics_add(failures, SEVERITY_ERROR, place, "%s '%s'",
                            run->state == TRIAL_SOLVED ? "the trial is already solved before"
                                                       : "the game refuses",
                            step->text);
            return;
        }
        if (run->state == TRIAL_FAILED)
            break;
    }
    if (run->state != TRIAL_SOLVED)
        diagnostics_add(failures, SEVERITY_ERROR, place, "the solution %s",
                        run->state == TRIAL_OPEN ? "ends here without reaching the goal"
                                                 : "fails the trial here");
    else if (run->moves > def->par)
        diagnostics_add(failures, SEVERITY_ERROR, place, "the solution takes %d moves, but 'par' is %d",
                        run->moves, def->par);
}

int trial_check(const Content *content, const TrialDef *def, Diagnostics *failures) {
    int errors = failures->error_count;
    TrialRun *run = trial_start(content, def);
    trial_play_solution(run, failures);
    int moves = failures->error_count == errors ? run->moves : 0;
    trial_free(run);
    return moves;
}
