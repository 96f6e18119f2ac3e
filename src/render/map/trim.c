#include "render/map/trim.h"

enum { CLUMP = 3, CLUMP_FILL_PERCENT = 75 };

static bool is_edge(const Viewport *viewport, Point at) {
    const TerrainDef *ground = content_terrain(viewport->content, scene_cell(viewport->scene, at)->ground);
    return ground->look == LOOK_WALL || ground->harmful;
}

// False between two facing edges, so that passages stay bare and read as ways through.
static bool lies_along_edge(const Viewport *viewport, Point at) {
    int across = is_edge(viewport, (Point){at.x - 1, at.y}) + is_edge(viewport, (Point){at.x + 1, at.y});
    int down = is_edge(viewport, (Point){at.x, at.y - 1}) + is_edge(viewport, (Point){at.x, at.y + 1});
    return int_max(across, down) == 1;
}

TerrainRef trim_at(const Viewport *viewport, Point at) {
    const ThemeDef *theme = content_theme(viewport->content, viewport->scene->theme);
    const CellView *cell = scene_cell(viewport->scene, at);
    bool is_bare = viewport->is_floodlit || (viewport->marks && viewport->marks->is_bare);
    if (is_bare || cell->sight == SIGHT_UNSEEN || cell->ground != theme->floor || cell->prop ||
        scatter(at.y, ~at.x) % 100 >= CLUMP_FILL_PERCENT || !lies_along_edge(viewport, at))
        return 0;
    // Lights stand alone, since a clump of them would glare.
    int clump_roll =
        (int)(scatter(at.x / CLUMP + viewport->scene->floor * MAX_FLOOR_SIDE, at.y / CLUMP) % 100);
    int own_roll = (int)(scatter(~at.y, at.x) % 100);
    EACH (const RefAmount, trim, theme->trims) {
        int *roll = content_terrain(viewport->content, trim->ref)->light.radius ? &own_roll : &clump_roll;
        *roll -= trim->amount;
        if (*roll < 0)
            return trim->ref;
    }
    return 0;
}
