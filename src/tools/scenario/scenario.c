#include "tools/scenario/scenario.h"

#include "game/floors.h"
#include "game/resolver.h"
#include "rules/story/plots.h"
#include "rules/symbols.h"
#include "save/snapshot.h"
#include "tools/scenario/refused_step.h"
#include "tools/scenario/room.h"

#include <inttypes.h>

struct ScenarioRun {
    Room room;
    int next; // step
    int descents;
    int64_t waits_done; // of the next step
    bool skips_prompts; // of the conjure under way
    bool refused;
    bool has_events;
    const ScenarioStep *surprise; // the latest that was refused although no `expect` allows for it
    Refusal why;
};

ScenarioRun *scenario_start(const Content *content, DefRef scenario) {
    ScenarioRun *run = memory_alloc(1, sizeof *run);
    room_open(&run->room, content, content_scenario(content, scenario), ROOM_SCENARIO);
    run->has_events = true;
    return run;
}

void scenario_free(ScenarioRun *run) {
    if (run)
        game_free(run->room.game);
    free(run);
}

static void check_deed(const Game *game, const ScenarioStep *step, Diagnostics *failures) {
    const DeedDef *deed = content_deed(game_content(game), step->ref);
    int wanted = step->number < 0 ? deed->goal : (int)step->number;
    int best = game_deed(game, step->ref).best;
    if (best != wanted)
        diagnostics_add(failures, SEVERITY_ERROR, step->place,
                        "expected %s to have come to %d, but it is at %d", deed->head.id, wanted, best);
}

static void check(const ScenarioRun *run, const ScenarioStep *step, Diagnostics *failures) {
    Subjects subjects = room_subjects(&run->room);
    subjects.refused = run->refused;
    if (symbols_hold(&step->expect, &subjects))
        return;
    TextBuffer values = {0};
    for (int i = 0; i < step->expect.step_count; i++) {
        const Symbol *symbol = formula_symbol(&step->expect, i);
        if (symbol) {
            Span name = formula_symbol_text(&step->expect, i);
            text_add(&values, "%s %.*s is %" PRId64, values.count ? " and" : ", but", name.length, name.start,
                     symbols_read(&subjects, *symbol));
        }
    }
    Arena arena = {0};
    if (run->surprise)
        text_add(&values, "; on line %d, %s", run->surprise->place.line,
                 refused_step_text(game_content(run->room.game), run->surprise, run->why, &arena));
    arena_free(&arena);
    diagnostics_add(failures, SEVERITY_ERROR, step->place, "expected %s%s", step->expect.text,
                    values.count ? values.items : "");
    VEC_FREE(values);
}

static void reload(ScenarioRun *run, const ScenarioStep *step, Diagnostics *failures) {
    char error[256];
    char *text = snapshot_write(run->room.game);
    Game *loaded = snapshot_read(game_content(run->room.game), text, error, sizeof error);
    free(text);
    if (!loaded) {
        diagnostics_add(failures, SEVERITY_ERROR, step->place, "the save did not load: %s", error);
        run->has_events = false;
        return;
    }
    game_free(run->room.game);
    run->room.game = loaded;
}

static void set_flag(Game *game, FlagKey key) {
    world_forget_events(&game->world);
    plots_set_flag(&game->world, key, true);
    resolver_run(&game->world);
    game_end_command(game);
}

static void descend(ScenarioRun *run) {
    World *world = &run->room.game->world;
    Blueprint blueprint = {0};
    dungeon_from_scenario(world->content, run->room.def, &blueprint);
    world_forget_events(world);
    floors_jump(run->room.game, content_floor_at(world->content, ++run->descents), &blueprint);
    blueprint_free(&blueprint);
    room_find_letters(&run->room);
    resolver_run(world);
    game_end_command(run->room.game);
}

// Whether an `expect` between the step and the next `do` holds only because the step was refused.
static bool expects_refusal(const ScenarioRun *run) {
    Subjects accepted = room_subjects(&run->room);
    Subjects refused = accepted;
    refused.refused = true;
    const ScenarioStep *steps = run->room.def->steps.items;
    for (int i = run->next + 1; i < run->room.def->steps.count && steps[i].kind == STEP_EXPECT; i++)
        if (symbols_hold(&steps[i].expect, &refused) && !symbols_hold(&steps[i].expect, &accepted))
            return true;
    return false;
}

// A refusal is only a warning, since a scenario may show by other means that nothing happened.
static void submit(ScenarioRun *run, const ScenarioStep *step, Diagnostics *failures) {
    Refusal refusal = game_submit(run->room.game, room_command(&run->room, step));
    run->refused = refusal != REFUSAL_NONE;
    run->skips_prompts = step->kind != STEP_BEGIN && step->kind != STEP_CONTINUE && !run->refused;
    if (!refusal || run->surprise == step || expects_refusal(run))
        return;
    run->surprise = step;
    run->why = refusal;
    Arena arena = {0};
    diagnostics_add(failures, SEVERITY_WARNING, step->place,
                    "%s: if that is meant, follow it with expect=refused",
                    refused_step_text(game_content(run->room.game), step, refusal, &arena));
    arena_free(&arena);
}

bool scenario_step(ScenarioRun *run, Diagnostics *failures) {
    const Prompt *prompt = &run->room.game->world.avatar.prompt;
    if (run->skips_prompts && prompt->kind == PROMPT_CONJURE && prompt->alarm != ALARM_CHANNEL) {
        game_submit(run->room.game, (Command){COMMAND_CONTINUE});
        return true;
    }
    run->has_events = false;
    if (!run->next && !run->waits_done)
        room_report(&run->room, failures);
    if (run->next == run->room.def->steps.count)
        return false;
    const ScenarioStep *step = &run->room.def->steps.items[run->next];
    run->has_events = step->kind != STEP_EXPECT;
    if (step->kind == STEP_EXPECT && step->ref) {
        check_deed(scenario_game(run), step, failures);
    } else if (step->kind == STEP_EXPECT) {
        check(run, step, failures);
    } else if (step->kind == STEP_RELOAD) {
        reload(run, step, failures);
    } else if (step->kind == STEP_DESCEND) {
        descend(run);
    } else if (step->kind == STEP_SET_FLAG) {
        set_flag(run->room.game, step->number);
    } else {
        submit(run, step, failures);
    }
    run->waits_done = step->kind == STEP_WAIT && run->waits_done + 1 < step->number ? run->waits_done + 1 : 0;
    run->next += run->waits_done == 0;
    return true;
}

Game *scenario_game(const ScenarioRun *run) {
    return run->room.game;
}

EventList scenario_events(const ScenarioRun *run) {
    return run->has_events ? game_events(run->room.game) : (EventList){0};
}
