#include "support/hidden_ground.h"

#include "rules/map/perception.h"

enum { SPLASH = 2 }; // the radius of what a reaction sets off

static bool is_hidden(const World *world, Point at) {
    const ThemeDef *theme = content_theme(world->content, world->level.theme);
    const Cell *real = level_cell(&world->level, at);
    const RememberedCell *known = &world->level.remembered[level_cell_index(&world->level, at)];
    if (known->ground)
        return known->ground != real->ground || known->prop != real->prop;
    return real->prop || (real->ground != theme->floor && !grid_has(&world->level.grid, at, CELL_SOLID));
}

bool hidden_ground_is_near(const World *world) {
    EACH (const int, index, world->cache.threatened)
        if (is_hidden(world, (Point){*index % world->level.width, *index / world->level.width}))
            return true;
    EACH_CREATURE (block, &world->level) {
        Rect around = level_around(&world->level, block->at, SPLASH);
        if (!block->monster || !perception_shows(world, block))
            continue;
        EACH_POINT (at, around)
            if (is_hidden(world, at))
                return true;
    }
    return false;
}
