#include "tools/workshop/workshop_state.h"

#include "game/floors.h"
#include "game/resolver.h"
#include "rules/builds/glyphs.h"
#include "rules/combat/movement.h"
#include "rules/combat/population.h"
#include "rules/combat/progress.h"
#include "rules/combat/stats.h"
#include "rules/combat/status.h"
#include "rules/items/belongings.h"
#include "rules/map/terrain.h"
#include "rules/narration.h"
#include "rules/powers/sustain.h"
#include "rules/report.h"
#include "rules/story/plots.h"
#include "save/snapshot.h"
#include "tools/workshop/painting/painted_map.h"

#include <string.h>

enum { STATUS_ROUNDS = 20 };

static void draw_arena(const Content *content, Blueprint *blueprint) {
    // clang-format off
    static const Text ROWS[] = {"###############",
                                "###############",
                                "#.............#",
                                "#.............#",
                                "#.............#",
                                "#.............#",
                                "#..@..........#",
                                "#.............#",
                                "#.............#",
                                "#.............#",
                                "#.............#",
                                "###############"};
    // clang-format on
    dungeon_from_scenario(content, &(ScenarioDef){.seed = 1, .drawing.rows = {ROWS, COUNT_OF(ROWS)}},
                          blueprint);
}

static StatBlock *creature_of(const World *world, ActorId actor) {
    StatBlock *block = actor ? level_find_actor(&world->level, actor) : NULL;
    return block && !block->dead ? block : world_hero(world);
}

static void finish(Game *game) {
    sustain_settle_party(&game->world);
    resolver_run(&game->world);
    report_everything(&game->world);
    game_end_command(game);
}

static void reveal_all(World *world) {
    terrain_reveal(world, world_hero(world)->at, 2 * MAX_FLOOR_SIDE);
}

static Game *begin(const Content *content, ClassRef hero_class, uint64_t seed) {
    Blueprint blueprint = {0};
    draw_arena(content, &blueprint);
    Game *game = game_create(content, &(RunSetup){seed, hero_class, .terms.unscored = true}, 0, &blueprint);
    blueprint_free(&blueprint);
    reveal_all(&game->world);
    return game;
}

Game *workshop_new(const Content *content, ClassRef hero_class, uint64_t seed) {
    Game *game = begin(content, hero_class, seed);
    finish(game);
    return game;
}

// As if the hero had come the long way, so that a specialisation is on offer where it would be.
static int bosses_above(const Content *content, FloorRef floor) {
    int count = 0;
    for (FloorRef ref = 1; ref <= content_count(content, KIND_FLOOR); ref++)
        count += content_floor(content, ref)->bosses.count && content_floor(content, ref)->is_usual &&
                 (!floor || content_floor(content, ref)->depth < content_floor(content, floor)->depth);
    return count;
}

static void go_to(Game *game, FloorRef floor) {
    World *world = &game->world;
    Blueprint blueprint = {0};
    Diagnostics problems = {0};
    if (!floor)
        draw_arena(world->content, &blueprint);
    if (!floor || dungeon_generate(world->content, floor, world->seed, &blueprint, &problems)) {
        floors_jump(game, floor, &blueprint);
        blueprint_free(&blueprint);
        reveal_all(world);
        world->record.bosses_slain = bosses_above(world->content, floor);
    }
    EACH (const Problem, problem, problems.problems)
        NARRATE(world, INK_BAD, msg_verbatim(problem->message));
    diagnostics_free(&problems);
}

// A rise in level keeps the hero, and anything else makes a new one.
static void change_hero(Game **game, Edit edit) {
    const World *old = &(*game)->world;
    if (edit.ref != world_hero(old)->hero_class || edit.amount <= world_hero(old)->stats[STAT_LEVEL]) {
        Game *fresh = begin(old->content, (ClassRef)edit.ref, old->seed);
        if (old->level.floor)
            go_to(fresh, old->level.floor);
        game_free(*game);
        *game = fresh;
    }
    World *world = &(*game)->world;
    int level = int_min(edit.amount, world_rules(world)->level_xp.count + 1);
    progress_gain_xp(world, int_max(0, progress_xp_for(world, level) - world->avatar.xp));
    if (level > 1 && !world->level.floor)
        world->record.bosses_slain = bosses_above(world->content, 0);
}

static void edit_gold(World *world, StatBlock *block, Edit edit) {
    (void)block;
    belongings_add_gold(world, edit.amount);
}

static void edit_place(World *world, StatBlock *block, Edit edit) {
    if (level_is_free(&world->level, edit.at))
        movement_place(world, block, edit.at, MOVE_BLINK);
    else
        NARRATE(world, INK_BAD, MSG("There is no room there."));
}

static void edit_away(World *world, StatBlock *block, Edit edit) {
    (void)edit;
    if (!stat_block_is_hero(block))
        population_remove(world, block->self);
}

static void edit_pool(World *world, StatBlock *block, Edit edit) {
    (void)world;
    Pool pool = (Pool)edit.ref;
    block->wounds = pool == POOL_HEALTH && edit.amount > 0 ? 0 : block->wounds;
    block->pools[pool] = int_max(pool == POOL_HEALTH,
                                 int_min(block->pools[pool] + edit.amount, stat_block_ceiling(block, pool)));
}

static void edit_restore(World *world, StatBlock *block, Edit edit) {
    for (edit.ref = 0; edit.ref < POOL_COUNT; edit.ref++) {
        edit.amount = stat_block_max(block, (Pool)edit.ref);
        edit_pool(world, block, edit);
    }
}

// The rules hold some stats within limits, and what they refuse is not kept.
static void edit_stat(World *world, StatBlock *block, Edit edit) {
    Stat stat = (Stat)edit.ref;
    int before = block->stats[stat];
    stat_block_gift(block, stat, edit.amount);
    stats_refresh(world, block);
    int gained = block->stats[stat] - before;
    stat_block_gift(block, stat, gained - edit.amount);
    stats_refresh(world, block);
    for (Pool pool = 0; pool < POOL_COUNT; pool++)
        edit_pool(world, block,
                  (Edit){.ref = pool, .amount = stat == stat_pool_max(pool) ? int_max(0, gained) : 0});
    sustain_settle(world, block);
}

static void edit_item(World *world, StatBlock *block, Edit edit) {
    belongings_give(world, block, (RefAmount){(ItemRef)edit.ref, 1});
}

static bool can_use(const World *world, const StatBlock *block, PowerRef power) {
    return known_powers_include(world, block, power) && !workshop_is_barred(world, block, power);
}

static void edit_glyph(World *world, StatBlock *block, Edit edit) {
    (void)block;
    StatBlock *hero = world_hero(world);
    const HeldGlyph *held = glyphs_find(world, (GlyphRef)edit.ref);
    if (held)
        REMOVE_AT(hero->glyphs, (int)(held - hero->glyphs.items));
    else
        glyphs_gain(world, (GlyphRef)edit.ref, 0);
    sustain_settle(world, hero);
}

static void edit_power(World *world, StatBlock *block, Edit edit) {
    PowerRef power = (PowerRef)edit.ref;
    if (can_use(world, block, power)) {
        progress_revoke(world, block, power);
        if (known_powers_include(world, block, power))
            stat_block_start_cooldown(block, power, world->clock + BARRED_ROUNDS * ROUND_TICKS);
    } else if (known_powers_include(world, block, power)) {
        stat_block_start_cooldown(block, power, world->clock);
    } else {
        progress_grant(world, block, power);
    }
}

static void edit_status(World *world, StatBlock *block, Edit edit) {
    if (stat_block_find_status(block, (StatusRef)edit.ref) >= 0)
        status_cure(world, block, (StatusRef)edit.ref);
    else
        status_apply(world, block, (StatusRef)edit.ref, STATUS_ROUNDS, (CreatureHandle){0});
}

static void edit_flag(World *world, StatBlock *block, Edit edit) {
    (void)block;
    plots_set_flag(world, edit.ref, !world_flag_is_stored(world, edit.ref));
}

ActorId workshop_edit(Game **game, Edit edit) {
    static void (*const IN_PLACE[EDIT_KIND_COUNT])(World *, StatBlock *, Edit) = {
        [EDIT_GOLD] = edit_gold,       [EDIT_MOVE] = edit_place,  [EDIT_REMOVE] = edit_away,
        [EDIT_RESTORE] = edit_restore, [EDIT_STAT] = edit_stat,   [EDIT_POOL] = edit_pool,
        [EDIT_ITEM] = edit_item,       [EDIT_POWER] = edit_power, [EDIT_STATUS] = edit_status,
        [EDIT_GLYPH] = edit_glyph,     [EDIT_FLAG] = edit_flag};
    World *world = &(*game)->world;
    ActorId made = 0;
    world_forget_events(world);
    if (IN_PLACE[edit.kind]) {
        IN_PLACE[edit.kind](world, creature_of(world, edit.actor), edit);
    } else {
        world->seed += edit.kind == EDIT_REROLL;
        if (edit.kind == EDIT_HERO)
            change_hero(game, edit);
        else
            go_to(*game, edit.kind == EDIT_REROLL ? world->level.floor : (FloorRef)edit.ref);
        made = stat_block_id(world_hero(&(*game)->world));
    }
    finish(*game);
    return made;
}

bool workshop_enter(Game *game, const Painting *painting) {
    World *world = &game->world;
    Blueprint blueprint = {0};
    if (!painted_map_build(painting, world->content, world->seed, &blueprint))
        return false;
    world_forget_events(world);
    floors_jump(game, 0, &blueprint);
    blueprint_free(&blueprint);
    reveal_all(world);
    finish(game);
    return true;
}

char *workshop_to_text(const Game *game) {
    return snapshot_write(game);
}

Game *workshop_from_text(const Content *content, const char *remembered) {
    return snapshot_read_marked(content, remembered).game;
}

CreatureDetails workshop_creature(const Game *game, ActorId actor) {
    const World *world = &game->world;
    const StatBlock *block = creature_of(world, actor);
    const CreatureDef *def = world_def(world, block);
    CreatureDetails creature_details = {stat_block_id(block), .sprite = def->sprite, .innate = def->powers,
                                        .at = block->at};
    creature_details.name = def->head.name;
    memcpy(creature_details.pools, block->pools, sizeof creature_details.pools);
    memcpy(creature_details.stats, block->stats, sizeof creature_details.stats);
    return creature_details;
}

bool workshop_is_on(const Game *game, Edit edit) {
    const World *world = &game->world;
    const StatBlock *block = creature_of(world, edit.actor);
    switch (edit.kind) {
    case EDIT_HERO:
        return edit.ref == world_hero(world)->hero_class;
    case EDIT_FLOOR:
        return edit.ref == world->level.floor;
    case EDIT_POWER:
        return can_use(world, block, (PowerRef)edit.ref);
    case EDIT_GLYPH:
        return glyphs_find(world, (GlyphRef)edit.ref);
    case EDIT_STATUS:
        return stat_block_find_status(block, (StatusRef)edit.ref) >= 0;
    default:
        return edit.kind == EDIT_FLAG && world_flag_is_stored(world, edit.ref);
    }
}
