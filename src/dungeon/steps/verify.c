// The last build step: rejects a floor unless everything that matters on it can be walked to.
#include "base/sight.h"
#include "dungeon/cell_search.h"
#include "dungeon/steps/build_steps.h"

// A site has no use for this bit, so here it marks hazards and creatures that are not there to be fought.
enum { CELL_BLOCKED = CELL_UNKNOWN };

static bool fail_at(Site *site, const Placement *thing, const char *fault) {
    return site_fail(site, "'%s' at %d,%d %s", content_head(site->content, thing->kind, thing->ref)->id,
                     thing->at.x, thing->at.y, fault);
}

// The stairs down, the boss and the residents must be reachable with no trap sprung, no lock opened and no
// secret found.
static bool check_the_way_down(Site *site) {
    const Blueprint *blueprint = site->blueprint;
    EACH (const Placement, thing, blueprint->placements)
        if (site_marked(site, thing->at, MARK_BLOCKED))
            site->grid.cells[grid_index(&site->grid, thing->at)] |= CELL_BLOCKED;
    path_flood(&site->scratch, &site->grid, (Flood){&blueprint->entry, 1, UNSAFE_CELLS | CELL_BLOCKED});
    if (blueprint->has_exit && !cell_can_be_approached(&site->scratch, blueprint->exit))
        return site_fail(site, "the stairs down cannot be reached unharmed");
    EACH (const Placement, thing, blueprint->placements) {
        if (thing->kind != KIND_MONSTER)
            continue;
        bool hostile = side_is_foes(content_monster(site->content, thing->ref)->side);
        // A captive may be locked up.
        bool must_meet =
            thing->ref == blueprint->boss || (!hostile && site_room(site, thing->at)->kind != ROOM_WALLED);
        if (must_meet && !cell_can_be_approached(&site->scratch, thing->at) &&
            !content_monster(site->content, thing->ref)->confined)
            return fail_at(site, thing, "cannot be reached");
        if (hostile && site->style && site->complexity != COMPLEXITY_PLAIN &&
            sight_clear(&site->grid, blueprint->entry, thing->at))
            return fail_at(site, thing, "is in sight of the entry");
    }
    return true;
}

static void open_locks_and_secrets(Site *site) {
    EACH_POINT (at, site_bounds(site))
        if (site_prop_def(site, at)->key || site_prop_def(site, at)->secret ||
            content_terrain(site->content, site_ground(site, at))->key)
            site->grid.cells[grid_index(&site->grid, at)] = 0;
}

static bool check_no_pockets(Site *site) {
    Rect inside = site_inside(site);
    EACH_POINT (at, inside) {
        bool wanted = !grid_has(&site->grid, at, UNSAFE_CELLS);
        bool usable = site_prop_def(site, at)->opens_to || grid_has(&site->grid, at, CELL_STAIRS);
        if ((wanted && path_distance(&site->from_entry, at) == PATH_UNREACHED) ||
            (usable && !cell_can_be_approached(&site->from_entry, at)))
            return site_fail(site, "part of a room is cut off");
    }
    return true;
}

// Loot may be drawn behind traps, but keys and those whom the hero can talk to may not.
static bool check_the_rest(Site *site) {
    const Point *entry = &site->blueprint->entry;
    open_locks_and_secrets(site);
    path_flood(&site->from_entry, &site->grid, (Flood){entry, 1, UNSAFE_CELLS});
    path_flood(&site->scratch, &site->grid, (Flood){entry, 1, UNSAFE_CELLS | CELL_BLOCKED});
    EACH (const Placement, thing, site->blueprint->placements) {
        bool speaker =
            thing->kind == KIND_MONSTER && !side_is_foes(content_monster(site->content, thing->ref)->side);
        bool needed = speaker || (thing->kind == KIND_ITEM && content_item(site->content, thing->ref)->quest);
        if ((needed || thing->kind == KIND_ITEM) &&
            !cell_can_be_approached(needed ? &site->scratch : &site->from_entry, thing->at))
            return fail_at(site, thing, "cannot be reached");
    }
    // A whole floor drawn by hand may have scenery that is out of reach.
    return !site->style || check_no_pockets(site);
}

bool verify_site(Site *site) {
    return check_the_way_down(site) && check_the_rest(site);
}
