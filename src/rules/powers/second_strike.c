#include "rules/powers/second_strike.h"

#include "content/defs/effect_type.h"
#include "rules/powers/flight.h"
#include "rules/powers/release_aim.h"
#include "rules/symbols.h"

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

static void add_place(const Viewer *viewer, const Release *release, const Effect *effect, Subjects subjects,
                      StruckCells *cells) {
    MarkValues places;
    symbols_mark_values(&subjects, effect->to_mark, &places);
    EACH (const Mark, place, places) {
        if (effect->kind != EFFECT_POWER) {
            add(cells, place->at);
            continue;
        }
        Release next =
            release_set_off(viewer->world, release, effect->ref, *subjects.aim, (Aim){.cell = place->at});
        add_area(viewer, &next, cells);
    }
}

// The places that are worked out from the aim, or from each victim, as they stand before anything has moved.
static void add_places(const Viewer *viewer, const Release *release, const Effect *effect, Point centre,
                       StruckCells *cells) {
    const World *world = viewer->world;
    Subjects subjects = {world,
                         level_creature(&world->level, release->caster.creature),
                         viewer_creature_at(viewer, centre),
                         &release->caster,
                         centre,
                         .struck = &centre,
                         .in_hand = release,
                         .aim = &centre};
    if (effect->spread != SPREAD_VICTIMS) {
        add_place(viewer, release, effect, subjects, cells);
        return;
    }
    Plan area;
    area_fill(viewer, release, centre, &area);
    EACH (const Victim, victim, area.victims) {
        subjects.target = viewer_creature_at(viewer, victim->at);
        add_place(viewer, release, effect, subjects, cells);
    }
}

void second_strike_cells(const Viewer *viewer, const Release *release, Point centre, StruckCells *cells) {
    cells->count = 0;
    EACH (const Effect, effect, release_power(viewer->world, release)->effects)
        if (effect->to_mark && mark_is_worked_out(content_mark(viewer->world->content, effect->to_mark)) &&
            effect->kind != EFFECT_MARK)
            add_places(viewer, release, effect, centre, cells);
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
