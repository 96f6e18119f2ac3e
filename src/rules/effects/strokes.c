#include "rules/effects/strokes.h"

#include "rules/powers/area.h"
#include "rules/powers/enclosure.h"
#include "rules/story/deeds.h"

static void use_up_lines(World *world, Side side, Point at) {
    Hazard *next = level_first_hazard(&world->level, at);
    for (Hazard *hazard = next; hazard; hazard = next) {
        next = level_next_hazard(&world->level, hazard);
        if (enclosure_is_line(world, hazard, side))
            level_remove_hazard(&world->level, world->content, hazard);
    }
}

// Whoever the line is drawn under has as good as stepped in it.
static void lay_line(World *world, const Release *release, Point at) {
    HazardRef def = release_power(world, release)->stroke.hazard;
    Hazard line = {.def = def,
                   .release =
                       release_in_place(&release->caster, content_hazard(world->content, def)->power, at)};
    line.release.amount = release->amount;
    use_up_lines(world, release->caster.side, at);
    jobs_push(&world->jobs, &(Job){JOB_SPAWN_HAZARD, .at = at, .ref = def, .release = *release});
    const StatBlock *under = level_creature_at(&world->level, at);
    if (under && line.release.power && area_hazard_catches(world, &line, under))
        jobs_push(&world->jobs, &(Job){JOB_RELEASE, .release = line.release});
}

void strokes_land(World *world, const Release *release, const Plan *area) {
    if (!area->stroke.count)
        return;
    Viewer viewer = viewer_of(world, VIEW_ALL);
    StatBlock *drawer = level_living(&world->level, release->caster.creature);
    EACH (const PlanCell, cell, area->cells) {
        if (!cell->enclosed)
            continue;
        use_up_lines(world, release->caster.side, cell->at);
        const StatBlock *caught = area_victim_at(&viewer, release, cell->at);
        if (!caught || !sides_hostile(release->caster.side, caught->side))
            continue;
        deeds_note_by_hero(world,
                           (Feat){FEAT_ENCLOSE, release->caster.creature, caught, cell->enclosed, release});
        jobs_push_hook_for(&world->jobs, drawer, HOOK_ENCLOSE,
                           (Occasion){caught->self, cell->enclosed, release});
    }
    EACH (const Point, at, area->stroke)
        if (!area_has_cell(area, *at))
            lay_line(world, release, *at);
}
