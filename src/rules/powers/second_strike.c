#include "rules/powers/second_strike.h"

#include "rules/powers/flight.h"
#include "rules/powers/release_aim.h"

static void add(StruckCells *cells, Point at) {
    EACH (const Point, cell, *cells)
        if (point_equal(*cell, at))
            return;
    if (cells->count < PLAN_CELLS)
        cells->items[cells->count++] = at;
}

static void add_area(const Viewer *viewer, const Release *release, StruckCells *cells) {
    Plan area;
    flight_trace(viewer, release, &area);
    area_fill(viewer, release, area.centre, &area);
    EACH (const Point, step, area.path)
        add(cells, *step);
    EACH (const PlanCell, cell, area.cells)
        add(cells, cell->at);
}

void second_strike_cells(const Viewer *viewer, const Release *release, Point centre, StruckCells *cells) {
    cells->count = 0;
    if (!release->aim.has_second)
        return;
    Point second = release_second_cell(viewer->world, release);
    EACH (const Effect, effect, release_power(viewer->world, release)->effects) {
        bool lands_there = effect->to == TO_SECOND;
        if (effect->kind == EFFECT_POWER && (lands_there || effect->uses_second_aim)) {
            Point at = lands_there ? second : effect->to == TO_SELF ? release->origin : centre;
            const StatBlock *there = viewer_creature_at(viewer, at);
            Release next = release_set_off(viewer->world, release, effect->ref,
                                           effect->uses_second_aim ? second : centre,
                                           (Aim){there ? there->self : (CreatureHandle){0}, at});
            add_area(viewer, &next, cells);
        } else if (lands_there) {
            add(cells, second);
        }
    }
}
