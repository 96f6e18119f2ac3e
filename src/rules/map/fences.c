#include "rules/map/fences.h"

#include "rules/powers/area.h"
#include "rules/symbols.h"

// Whether a hazard at `inside` ends before `outside`, and bars going over that edge in this `way`.
static bool edge_bars(const Viewer *viewer, const StatBlock *block, Point inside, Point outside, Bars way,
                      bool is_step) {
    const World *world = viewer->world;
    EACH_HAZARD_AT (const Hazard, hazard, &world->level, inside) {
        const HazardDef *def = content_hazard(world->content, hazard->def);
        if ((def->bars == way || def->bars == BARS_CROSSING) && (is_step || def->bars_all_moves) &&
            !level_find_hazard(&world->level, outside, hazard->def) && viewer_knows_hazard(viewer, hazard) &&
            area_hazard_affects(world, hazard, block))
            return true;
    }
    return false;
}

static bool status_bars(const World *world, const StatBlock *block, Point to, bool is_step) {
    EACH (const ActiveStatus, active, block->statuses) {
        const StatusDef *def = content_status(world->content, active->status);
        if (!formula_given(&def->bars) || !(is_step || def->bars_all_moves))
            continue;
        StatBlock moved;
        Subjects subjects = symbols_from(world, block, to, &moved);
        subjects.source = &active->source;
        if (symbols_hold(&def->bars, &subjects))
            return true;
    }
    return false;
}

static bool bars(const Viewer *viewer, const StatBlock *block, Point from, Point to, bool is_step) {
    return level_inside(&viewer->world->level, to) && !point_equal(from, to) &&
           (edge_bars(viewer, block, to, from, BARS_ENTERING, is_step) ||
            edge_bars(viewer, block, from, to, BARS_LEAVING, is_step) ||
            status_bars(viewer->world, block, to, is_step));
}

bool fences_bar_step(const Viewer *viewer, const StatBlock *block, Point to) {
    return bars(viewer, block, block->at, to, true);
}

bool fences_bar_move(const Viewer *viewer, const StatBlock *block, Point from, Point to) {
    return bars(viewer, block, from, to, false);
}

bool fences_may_bar(const World *world, const StatBlock *block) {
    EACH (const ActiveStatus, active, block->statuses)
        if (formula_given(&content_status(world->content, active->status)->bars))
            return true;
    if (!world->level.has_fences)
        return false;
    EACH (const Hazard, hazard, world->level.hazards)
        if (hazard->def && content_hazard(world->content, hazard->def)->bars)
            return true;
    return false;
}

void fences_close(const Viewer *viewer, const StatBlock *block, Grid *grid) {
    if (!fences_may_bar(viewer->world, block))
        return;
    EACH_POINT (at, level_bounds(&viewer->world->level))
        if (!grid_has(grid, at, CELL_BARRIER) && fences_bar_step(viewer, block, at))
            grid->cells[grid_index(grid, at)] |= CELL_BARRIER;
}
