#include "tools/scenario/scenario.h"

#include "game/aiming.h"
#include "game/floors.h"
#include "game/game_state.h"
#include "game/resolver.h"
#include "rules/builds/glyphs.h"
#include "rules/combat/pools.h"
#include "rules/combat/progress.h"
#include "rules/combat/stats.h"
#include "rules/powers/sustain.h"
#include "rules/story/plots.h"
#include "rules/symbols.h"
#include "save/snapshot.h"
#include "tools/scenario/scenario_items.h"

#include <inttypes.h>
#include <limits.h>
#include <string.h>

struct ScenarioRun {
    const ScenarioDef *def;
    Game *game;
    CreatureHandle letters[UCHAR_MAX + 1];
    int next; // step
    int descents;
    int64_t waits_done; // of the next step
    bool skips_prompts; // of the conjure under way
    bool refused;
    bool has_events;
};

static void find_letters(ScenarioRun *run) {
    const Level *level = &run->game->world.level;
    EACH_POINT (at, level_bounds(level)) {
        unsigned char letter = (unsigned char)run->def->drawing.rows.items[at.y][at.x];
        if (level_creature_at(level, at) && !run->letters[letter].generation)
            run->letters[letter] = level_creature_at(level, at)->self;
    }
}

// Setting a resource or its maximum gives it to a hero who has none.
static void give_resource(StatBlock *hero, Symbol what) {
    bool names_one = what.kind == SYMBOL_POOL || (what.kind == SYMBOL_STAT && what.argument < STAT_REGEN_HP);
    if (names_one && !stat_block_has_pool(hero, (Pool)what.argument))
        stat_block_gift(hero, stat_pool_max((Pool)what.argument), 0);
}

// Stats first, since they set how full the pools start.
static void apply_settings(World *world, const ScenarioDef *def) {
    StatBlock *hero = world_hero(world);
    EACH (const ScenarioSetting, setting, def->settings) {
        give_resource(hero, setting->what);
        stats_refresh(world, hero);
        if (setting->what.kind == SYMBOL_STAT)
            stat_block_gift(hero, (Stat)setting->what.argument,
                            setting->amount - hero->stats[setting->what.argument]);
    }
    stats_refresh(world, hero);
    pools_begin(world, hero);
    EACH (const ScenarioSetting, setting, def->settings) {
        if (setting->what.kind == SYMBOL_POOL)
            hero->pools[setting->what.argument] =
                int_max(setting->what.argument == POOL_HEALTH, setting->amount);
        else if (setting->what.kind != SYMBOL_STAT)
            *(setting->what.kind == SYMBOL_GOLD ? &world->avatar.gold : &hero->wounds) =
                int_max(0, setting->amount);
    }
}

ScenarioRun *scenario_start(const Content *content, DefRef scenario) {
    ScenarioRun *run = memory_alloc(1, sizeof *run);
    const ScenarioDef *def = content_scenario(content, scenario);
    Blueprint blueprint = {0};
    dungeon_from_scenario(content, def, &blueprint);
    RunSetup setup = {def->seed, def->kit ? content_kit(content, def->kit)->hero_class : def->hero_class,
                      .terms.kit = def->kit};
    *run = (ScenarioRun){def, game_create(content, &setup, 0, &blueprint), .has_events = true};
    blueprint_free(&blueprint);
    World *world = &run->game->world;
    find_letters(run);
    world->record.bosses_slain = def->bosses_slain;
    world_hero(world)->specialisation = def->specialisation;
    scenario_items_pack(world, def);
    apply_settings(world, def);
    EACH (const PowerRef, power, def->know)
        progress_grant(world, world_hero(world), *power);
    EACH (const HeldGlyph, held, def->glyphs)
        glyphs_outfit(world, world_hero(world), *held);
    EACH (const ScenarioCooldown, cooldown, def->cooldowns) {
        StatBlock *block = level_living(&world->level, run->letters[(unsigned char)cooldown->letter]);
        if (block)
            stat_block_start_cooldown(block, cooldown->power, cooldown->rounds * ROUND_TICKS);
    }
    sustain_settle_party(world);
    resolver_run(world);
    game_end_command(run->game);
    return run;
}

void scenario_free(ScenarioRun *run) {
    if (run)
        game_free(run->game);
    free(run);
}

static void check(const ScenarioRun *run, const ScenarioStep *step, Diagnostics *failures) {
    const World *world = &run->game->world;
    Subjects subjects = symbols_about(world, world_hero(world), NULL);
    subjects.letters = run->letters;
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
    diagnostics_add(failures, SEVERITY_ERROR, step->place, "expected %s%s", step->expect.text,
                    values.count ? values.items : "");
    VEC_FREE(values);
}

// A direction is counted from `from`.
static void take_aim(const ScenarioRun *run, ScenarioAim aim, Point from, ActorId *target, Point *at) {
    if (aim.kind == STEP_AIM_LETTER)
        *target = run->letters[(unsigned char)aim.letter].generation;
    else
        *at = aim.kind == STEP_AIM_CELL ? aim.point : point_add(from, aim.point);
}

static Command use_command(const ScenarioRun *run, const ScenarioStep *step) {
    const World *world = &run->game->world;
    Command use = {COMMAND_USE, world_hero(world)->at, step->ref};
    if (step->aim.kind == STEP_AIM_NONE)
        game_targets(run->game, step->ref, &use.target, 1);
    else
        take_aim(run, step->aim, use.at, &use.target, &use.at);
    if (step->second_aim.kind) {
        take_aim(run, step->second_aim, game_second_origin(run->game, use), &use.second_target,
                 &use.second_at);
        use.has_second = true;
    }
    return use;
}

static Command steer_command(const ScenarioRun *run, const ScenarioStep *step) {
    Command turn = game_steer_at(run->game, world_hero(&run->game->world)->at);
    take_aim(run, step->aim, turn.at, &turn.target, &turn.at);
    return turn;
}

static Command throw_command(const ScenarioRun *run, const ScenarioStep *step) {
    const World *world = &run->game->world;
    ScenarioStep cast = *step;
    cast.ref = content_item(world->content, world_apparent_item(world, step->ref))->throw_power;
    Command use = use_command(run, &cast);
    use.item = scenario_items_command(world, step).item;
    return use;
}

static Command command_for(const ScenarioRun *run, const ScenarioStep *step) {
    static const CommandKind plain[] = {
        [STEP_MOVE] = COMMAND_MOVE,     [STEP_WAIT] = COMMAND_WAIT,     [STEP_REST] = COMMAND_REST,
        [STEP_CHOOSE] = COMMAND_CHOOSE, [STEP_REDRAW] = COMMAND_REDRAW, [STEP_CONTINUE] = COMMAND_CONTINUE,
        [STEP_CANCEL] = COMMAND_CANCEL};
    if (step->kind == STEP_USE || step->kind == STEP_BEGIN)
        return use_command(run, step);
    if (step->kind == STEP_CONTINUE && step->aim.kind)
        return steer_command(run, step);
    if (step->kind == STEP_THROW)
        return throw_command(run, step);
    if (scenario_items_command(&run->game->world, step).kind)
        return scenario_items_command(&run->game->world, step);
    if (step->kind == STEP_LEARN)
        return (Command){COMMAND_LEARN, .power = step->ref};
    if (step->kind == STEP_TAKE_BOON)
        return (Command){COMMAND_TAKE_BOON, .power = step->ref, .index = (int)step->number - 1};
    if (step->kind == STEP_BIND_GLYPH)
        return (Command){COMMAND_BIND_GLYPH, .power = step->ref, .index = step->glyph};
    if (step->kind == STEP_RAISE || step->kind == STEP_SPECIALISE)
        return (Command){step->kind == STEP_RAISE ? COMMAND_RAISE : COMMAND_SPECIALISE, .index = step->ref};
    return (Command){plain[step->kind], step->point, .index = (int)step->number - 1};
}

static void reload(ScenarioRun *run, const ScenarioStep *step, Diagnostics *failures) {
    char error[256];
    char *text = snapshot_write(run->game);
    Game *loaded = snapshot_read(game_content(run->game), text, error, sizeof error);
    free(text);
    if (!loaded) {
        diagnostics_add(failures, SEVERITY_ERROR, step->place, "the save did not load: %s", error);
        run->has_events = false;
        return;
    }
    game_free(run->game);
    run->game = loaded;
}

static void set_flag(Game *game, FlagKey key) {
    world_forget_events(&game->world);
    plots_set_flag(&game->world, key, true);
    resolver_run(&game->world);
    game_end_command(game);
}

static void descend(ScenarioRun *run) {
    World *world = &run->game->world;
    Blueprint blueprint = {0};
    dungeon_from_scenario(world->content, run->def, &blueprint);
    world_forget_events(world);
    floors_jump(run->game, content_floor_at(world->content, ++run->descents), &blueprint);
    blueprint_free(&blueprint);
    memset(run->letters, 0, sizeof run->letters);
    find_letters(run);
    resolver_run(world);
    game_end_command(run->game);
}

bool scenario_step(ScenarioRun *run, Diagnostics *failures) {
    const Prompt *prompt = &run->game->world.avatar.prompt;
    if (run->skips_prompts && prompt->kind == PROMPT_CONJURE && prompt->alarm != ALARM_CHANNEL) {
        game_submit(run->game, (Command){COMMAND_CONTINUE});
        return true;
    }
    run->has_events = false;
    if (run->next == run->def->steps.count)
        return false;
    const ScenarioStep *step = &run->def->steps.items[run->next];
    run->has_events = step->kind != STEP_EXPECT;
    if (step->kind == STEP_EXPECT) {
        check(run, step, failures);
    } else if (step->kind == STEP_RELOAD) {
        reload(run, step, failures);
    } else if (step->kind == STEP_DESCEND) {
        descend(run);
    } else if (step->kind == STEP_SET_FLAG) {
        set_flag(run->game, step->number);
    } else {
        run->refused = game_submit(run->game, command_for(run, step)) != REFUSAL_NONE;
        run->skips_prompts = step->kind != STEP_BEGIN && step->kind != STEP_CONTINUE && !run->refused;
    }
    run->waits_done = step->kind == STEP_WAIT && run->waits_done + 1 < step->number ? run->waits_done + 1 : 0;
    run->next += run->waits_done == 0;
    return true;
}

Game *scenario_game(const ScenarioRun *run) {
    return run->game;
}

EventList scenario_events(const ScenarioRun *run) {
    return run->has_events ? game_events(run->game) : (EventList){0};
}
