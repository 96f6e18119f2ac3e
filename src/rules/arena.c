#include "rules/arena.h"

#include "rules/awareness.h"
#include "rules/belongings.h"
#include "rules/movement.h"
#include "rules/narration.h"
#include "rules/report.h"

static TerrainRef sealable_at(const World *world, Point at) {
    const Cell *cell = level_cell(&world->level, at);
    if (content_terrain(world->content, cell->prop)->seals_to)
        return cell->prop;
    return content_terrain(world->content, cell->ground)->seals_to ? cell->ground : 0;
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

static void seal(World *world) {
    EACH_POINT (at, level_bounds(&world->level))
        if (sealable_at(world, at))
            shut(world, at, sealable_at(world, at));
    if (!world->level.seals.count)
        return;
    report_rules_cue(world, CUE_SEAL, world_hero(world)->at);
    narrate_text(world, INK_BAD, "The way out slams shut.");
}

static void unseal(World *world) {
    EACH (const Seal, shut_door, world->level.seals)
        replace(world, shut_door->at, content_terrain(world->content, shut_door->was)->seals_to,
                shut_door->was);
    world->level.seals.count = 0;
    report_rules_cue(world, CUE_SEAL, world_hero(world)->at);
}

void arena_update(World *world) {
    Level *level = &world->level;
    StatBlock *boss = level_living(level, level->boss);
    Point hero_at = world_hero(world)->at;
    bool is_contested = boss && boss->side == SIDE_HOSTILE && rect_contains(level->arena, hero_at) &&
                        rect_contains(level->arena, boss->at) && !sealable_at(world, hero_at);
    if (is_contested && !level->seals.count) {
        awareness_hunt(world, boss, hero_at);
        seal(world);
    } else if (!is_contested && level->seals.count) {
        unseal(world);
    }
}
