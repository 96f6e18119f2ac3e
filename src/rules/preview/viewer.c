#include "rules/preview/viewer.h"

#include "base/sight.h"

#include <limits.h>

enum { ROOM_SEARCH_RADIUS = 4 };

StatBlock *viewer_creature_at(const Viewer *viewer, Point at) {
    StatBlock *real = viewer->kind == VIEW_TERRAIN ? NULL : level_creature_at(&viewer->world->level, at);
    return real && viewer->kind == VIEW_PLAYER && !perception_shows(viewer->world, real) ? NULL : real;
}

bool viewer_knows_hazard(const Viewer *viewer, const Hazard *hazard) {
    return viewer->kind != VIEW_PLAYER || (perception_in_view(viewer->world, hazard->at) &&
                                           hazard_is_apparent(viewer->world->content, hazard));
}

bool viewer_is_placeable(const Viewer *viewer, Point at) {
    const Content *content = viewer->world->content;
    const Level *level = &viewer->world->level;
    EACH_HAZARD_AT (const Hazard, hazard, level, at)
        if (content_hazard(content, hazard->def)->placeable && viewer_knows_hazard(viewer, hazard))
            return true;
    Cell cell = viewer_cell(viewer, at);
    return content_terrain(content, cell.ground)->placeable || content_terrain(content, cell.prop)->placeable;
}

bool viewer_is_free(const Viewer *viewer, Point at) {
    return level_inside(&viewer->world->level, at) && !grid_has(viewer->grid, at, CELL_SOLID) &&
           !viewer_creature_at(viewer, at);
}

bool viewer_find_room(const Viewer *viewer, Point near, Point toward, Point *found) {
    Rect area = level_around(&viewer->world->level, near, ROOM_SEARCH_RADIUS);
    int best = INT_MAX;
    EACH_POINT (at, area) {
        int rank =
            point_steps(at, near) * 2 * MAX_FLOOR_SIDE * MAX_FLOOR_SIDE + point_distance_squared(at, toward);
        if (rank < best && viewer_is_free(viewer, at) &&
            !grid_has(viewer->grid, at, CELL_HARMFUL | CELL_STAIRS) && sight_clear(viewer->grid, near, at)) {
            best = rank;
            *found = at;
        }
    }
    return best != INT_MAX;
}
