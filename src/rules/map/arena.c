#include "rules/map/arena.h"

#include "rules/ai/awareness.h"
#include "rules/combat/movement.h"
#include "rules/effects/effect_call.h"
#include "rules/items/belongings.h"
#include "rules/map/appearance.h"
#include "rules/map/terrain.h"
#include "rules/narration.h"
#include "rules/report.h"

#include <limits.h>

static bool is_inside(const World *world, Point at) {
    return rect_contains(world->level.arena, at) && !level_doorway(&world->level, world->content, at);
}

bool arena_is_one_step_away(const World *world) {
    const Level *level = &world->level;
    const StatBlock *boss = level_living(level, level->boss);
    Point hero = world_hero(world)->at;
    if (!boss || !side_is_foes(boss->own_side) || level->seals.count || is_inside(world, hero))
        return false;
    for (int i = 0; i < COUNT_OF(DIRECTIONS); i++)
        if (is_inside(world, point_add(hero, DIRECTIONS[i])))
            return level_has_gates(&world->level, world->content);
    return false;
}

// Moves a creature to the nearest safe cell in the arena. Returns whether it is inside now.
static bool pull_inside(World *world, StatBlock *block) {
    const Level *level = &world->level;
    if (is_inside(world, block->at))
        return true;
    Point best = block->at;
    int least = INT_MAX;
    EACH_POINT (at, level->arena) {
        int distance = point_distance_squared(at, block->at);
        if (distance < least && is_inside(world, at) && level_is_free(level, at) &&
            !grid_has(&level->grid, at, CELL_HARMFUL | CELL_STAIRS)) {
            least = distance;
            best = at;
        }
    }
    if (least == INT_MAX)
        return false;
    if (stat_block_is_hero(block))
        NARRATE(world, INK_BAD, MSG("You are dragged into the arena."));
    movement_place(world, block, best, MOVE_BLINK);
    return true;
}

static void replace(World *world, Point at, TerrainRef old, TerrainRef replacement) {
    level_remove_terrain(&world->level, world->content, at, old);
    level_set_terrain(&world->level, world->content, at, replacement);
}

// Whoever stands in the doorway is shoved through it.
static void shut(World *world, Point at, TerrainRef doorway) {
    Level *level = &world->level;
    Viewer viewer = viewer_of(world, VIEW_ALL);
    StatBlock *in_the_way = level_creature_at(level, at);
    Point room = at;
    if (in_the_way && !viewer_find_room(&viewer, at, world_hero(world)->at, &room))
        return;
    if (in_the_way)
        movement_place(world, in_the_way, room, MOVE_PUSH);
    VEC_PUSH(level->seals, (Seal){at, doorway});
    replace(world, at, doorway, content_terrain(world->content, doorway)->seals_to);
    belongings_spill(world, at);
}

static void set_off_prepared(World *world) {
    EACH (const PowerRef, power, world->avatar.prepared) {
        NARRATE(world, INK_SIGIL,
                MSG("You came prepared: {power}.", msg_record(world->content, KIND_POWER, *power)));
        jobs_push(&world->jobs,
                  &(Job){JOB_RELEASE, .release = effect_release_by(world, world_hero(world), *power)});
    }
    world->avatar.prepared.count = 0;
}

// What the pillars hide is mapped, so that the whole ground of the fight is known. Traps stay hidden.
static void map_arena(World *world) {
    Level *level = &world->level;
    level->sight_stale = true;
    if (world->is_scratch) // it shares the real world's memory of the map
        return;
    Rect walls = rect_overlap(rect_grown(level->arena, 1), level_bounds(level));
    EACH_POINT (at, walls) {
        level_remember(level, world->content, at, appearance_as_remembered(world, at));
        report_cell(world, at);
    }
}

static void seal(World *world) {
    if (!level_has_gates(&world->level, world->content))
        return;
    EACH_CREATURE (block, &world->level)
        if (block->own_side == SIDE_PARTY)
            pull_inside(world, block);
    EACH_POINT (at, level_bounds(&world->level))
        if (level_doorway(&world->level, world->content, at))
            shut(world, at, level_doorway(&world->level, world->content, at));
    if (!world->level.seals.count)
        return;
    map_arena(world);
    report_view(world); // a distant boss comes into sight before it speaks
    report_rules_cue(world, CUE_SEAL, world_hero(world)->at);
    report_entrance(world, level_living(&world->level, world->level.boss));
    NARRATE(world, INK_BAD, MSG("The way out slams shut."));
    jobs_push_hook(&world->jobs, level_living(&world->level, world->level.boss), HOOK_SEAL,
                   world_hero(world)->self, 0, 0);
    set_off_prepared(world);
}

void arena_unseal(World *world) {
    EACH (const Seal, shut_door, world->level.seals)
        replace(world, shut_door->at, content_terrain(world->content, shut_door->was)->seals_to,
                shut_door->was);
    world->level.seals.count = 0;
    map_arena(world); // or a gate out of sight would be remembered as shut
    report_rules_cue(world, CUE_SEAL, world_hero(world)->at);
}

// Hurting the boss from outside, or luring it out, starts the fight just as walking in does.
static bool is_provoked(const World *world, const StatBlock *boss) {
    bool wounded = boss->pools[POOL_HEALTH] < stat_block_max(boss, POOL_HEALTH);
    return boss->mind.awareness == AWARE_HUNTING && (wounded || !is_inside(world, boss->at)) &&
           perception_in_view(world, boss->at);
}

// Returns whether both are inside. While the gates are shut, nothing carries either of them out.
static bool gather_fighters(World *world, StatBlock *boss) {
    StatBlock *hero = world_hero(world);
    bool holds_hero = world->level.seals.count || is_provoked(world, boss);
    bool strays = !is_inside(world, boss->at) || (holds_hero && !is_inside(world, hero->at));
    if (strays && level_has_gates(&world->level, world->content) && pull_inside(world, boss) && holds_hero)
        pull_inside(world, hero);
    return is_inside(world, hero->at) && is_inside(world, boss->at);
}

void arena_update(World *world) {
    Level *level = &world->level;
    StatBlock *boss = level_living(level, level->boss);
    if (world_hero(world)->dead)
        return;
    bool is_contested = boss && side_is_foes(boss->own_side) && gather_fighters(world, boss);
    if (is_contested && !level->seals.count) {
        awareness_hunt(world, boss, world_hero(world)->at);
        seal(world);
    } else if (!is_contested && level->seals.count) {
        arena_unseal(world);
    }
}
