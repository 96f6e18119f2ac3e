#include "rules/map/perception.h"

#include "base/sight.h"

#include <string.h>

enum { FARTHEST_SIGHT = 20 };

int perception_radius(const World *world, const StatBlock *block) {
    // A sealed arena is seen whole, except by those whose own sight is dimmed.
    if (world_floor(world)->lit || (world->level.seals.count && block->stats[STAT_SIGHT] >= 0))
        return FARTHEST_SIGHT;
    int darkness = content_darkness(world->content, world->level.floor, world->level.twist);
    return int_clamp(world_rules(world)->sight - darkness + block->stats[STAT_SIGHT], 1, FARTHEST_SIGHT);
}

bool perception_sees_on(const World *world, const Grid *grid, const StatBlock *block, Point at) {
    return point_within(block->at, at, perception_radius(world, block)) && sight_clear(grid, block->at, at);
}

void perception_look(World *world) {
    const Level *level = &world->level;
    const StatBlock *hero = world_hero(world);
    Rect old = world->cache.visible_box;
    for (int y = old.y; y < old.y + old.height; y++)
        memset(&world->cache.visible[y * level->width + old.x], 0, (size_t)old.width);
    int radius = perception_radius(world, hero);
    world->cache.visible_box = level_around(level, hero->at, radius);
    sight_field(&level->grid, hero->at, radius, world->cache.visible);
}
