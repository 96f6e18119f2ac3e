#include "rules/map/timed_terrain.h"

#include "rules/map/terrain.h"
#include "rules/timeline.h"

void timed_terrain_lay(World *world, Point at, TerrainRef terrain, int rounds) {
    Level *level = &world->level;
    Cell was = *level_cell(level, at);
    terrain_change(world, at, terrain);
    if (rounds <= 0 || !level_has_terrain(level, at, terrain))
        return;
    Tick ends_at = world->clock + int_min(rounds, ENDLESS_ROUNDS - 1) * ROUND_TICKS;
    timeline_add_terrain(world, ends_at);
    EACH (TimedTerrain, earlier, level->timed_terrain) {
        if (!point_equal(earlier->at, at))
            continue;
        bool is_there = was.ground == earlier->laid || was.prop == earlier->laid;
        *earlier = (TimedTerrain){at, terrain, is_there ? earlier->ground : was.ground,
                                  is_there ? earlier->prop : was.prop, ends_at};
        return;
    }
    if (was.ground != terrain && was.prop != terrain)
        VEC_PUSH(level->timed_terrain, (TimedTerrain){at, terrain, was.ground, was.prop, ends_at});
}

// False if that would wall someone in.
static bool put_back(World *world, const TimedTerrain *laid) {
    Level *level = &world->level;
    if (!level_has_terrain(level, laid->at, laid->laid))
        return true;
    if (level_creature_at(level, laid->at) &&
        content_cell_flags(world->content, laid->ground, laid->prop) & CELL_SOLID)
        return false;
    if (level_cell(level, laid->at)->prop != laid->prop && level_cell(level, laid->at)->prop)
        level_remove_terrain(level, world->content, laid->at, level_cell(level, laid->at)->prop);
    terrain_change(world, laid->at, laid->ground);
    if (laid->prop)
        terrain_change(world, laid->at, laid->prop);
    return true;
}

void timed_terrain_expire(World *world) {
    int kept = 0;
    EACH (TimedTerrain, laid, world->level.timed_terrain) {
        if (laid->ends_at <= world->clock) {
            if (put_back(world, laid))
                continue;
            laid->ends_at = world->clock + ROUND_TICKS;
            timeline_add_terrain(world, laid->ends_at);
        }
        world->level.timed_terrain.items[kept++] = *laid;
    }
    world->level.timed_terrain.count = kept;
}
