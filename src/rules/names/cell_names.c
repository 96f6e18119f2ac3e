#include "rules/names/cell_names.h"

#include "rules/map/perception.h"

// A `kind` of 0 stands for any.
static bool has_hazard(const NameLookup *lookup, Point at, HazardRef kind) {
    Viewer viewer = lookup_viewer(lookup);
    EACH_HAZARD_AT (const Hazard, hazard, &lookup->world->level, at)
        if ((!kind || hazard->def == kind) && viewer_knows_hazard(&viewer, hazard))
            return true;
    return false;
}

static int charges_at(const NameLookup *lookup, Point at) {
    Viewer viewer = lookup_viewer(lookup);
    const World *world = viewer.world;
    const Hazard *written = level_written_sigil(&world->level, world->content, at);
    return written && viewer_knows_hazard(&viewer, written) ? level_charges(&world->level, world->content, at)
                                                            : viewer_cell(&viewer, at).charges;
}

static bool is_on_belt(const NameLookup *lookup, Point at) {
    Viewer viewer = lookup_viewer(lookup);
    return terrain_runs(content_terrain(viewer.world->content, viewer_cell(&viewer, at).ground));
}

static bool has_terrain(const NameLookup *lookup, Point at, TerrainRef terrain) {
    const TerrainChange *change = lookup->subjects->as_known;
    if (!change)
        return level_has_terrain(&lookup->world->level, at, terrain);
    Viewer viewer = lookup_viewer(lookup);
    Cell cell = viewer_cell(&viewer, at);
    bool changes = change->from && (cell.ground == change->from || cell.prop == change->from) &&
                   (!change->in_one_cell || point_equal(at, change->cell));
    if (changes && (terrain == change->to || terrain == change->from))
        return terrain == change->to;
    return cell.ground == terrain || cell.prop == terrain;
}

static bool is_on_terrain(const NameLookup *lookup, TerrainRef terrain) {
    const Point *at = lookup->symbol.subject == SUBJECT_USER ? &lookup->subjects->cell : lookup_place(lookup);
    return at && has_terrain(lookup, *at, terrain);
}

static bool is_solid(const NameLookup *lookup) {
    const Point *at = lookup_affected_cell(lookup);
    const Grid *grid = lookup_viewer(lookup).grid;
    return at && grid_contains(grid, *at) && grid_has(grid, *at, CELL_SOLID);
}

static bool is_free(const NameLookup *lookup) {
    const Point *at = lookup_affected_cell(lookup);
    Viewer viewer = lookup_viewer(lookup);
    return at && viewer_is_free(&viewer, *at);
}

static bool is_at_centre(const NameLookup *lookup) {
    const Subjects *subjects = lookup->subjects;
    const Point *aim = subjects->in_hand ? &subjects->in_hand->aim.cell : NULL;
    const Point *centre = subjects->centre ? subjects->centre : aim;
    const Point *at = lookup_place(lookup);
    return at && centre && point_equal(*at, *centre);
}

static bool is_in_sight(const NameLookup *lookup) {
    const StatBlock *user = lookup->subjects->user;
    const Point *at = lookup_place(lookup);
    return user && at && perception_sees_on(lookup->world, lookup_viewer(lookup).grid, user, *at) &&
           (!lookup->who || perception_discerns(user, lookup->who));
}

// The names that take a cell: wall, hazard and charges.
static int64_t read_cell(const NameLookup *lookup) {
    Point at = {(int)(lookup->symbol.argument % SYMBOL_ROW), (int)(lookup->symbol.argument / SYMBOL_ROW)};
    if (!level_contains(&lookup->world->level, at))
        return lookup->symbol.kind == SYMBOL_WALL;
    if (lookup->symbol.kind == SYMBOL_WALL)
        return grid_has(lookup_viewer(lookup).grid, at, CELL_BARRIER);
    return lookup->symbol.kind == SYMBOL_HAZARD ? has_hazard(lookup, at, 0) : charges_at(lookup, at);
}

static int64_t read_distance(const NameLookup *lookup) {
    const Subjects *subjects = lookup->subjects;
    const Point *to = subjects->target ? &subjects->target->at : subjects->struck;
    if (lookup->symbol.subject == SUBJECT_SOURCE || subject_mark(lookup->symbol.subject))
        to = lookup_place(lookup);
    return subjects->user && to ? point_steps(subjects->user->at, *to) : 0;
}

static bool is_counted(const NameLookup *lookup, Point at) {
    if (lookup->symbol.kind == SYMBOL_BY)
        return has_terrain(lookup, at, lookup->ref);
    Viewer viewer = lookup_viewer(lookup);
    const StatBlock *other = viewer_creature_at(&viewer, at);
    const StatBlock *who = lookup->who;
    if (!other || (who && stat_block_id(other) == stat_block_id(who)))
        return false;
    if (lookup->symbol.kind == SYMBOL_NEAR)
        return other->monster == lookup->ref;
    // Only creatures that the subject sees count, or a condition would give hidden ones away.
    return who &&
           (lookup->symbol.kind == SYMBOL_FOES ? sides_hostile : sides_friendly)(who->side, other->side) &&
           perception_discerns(who, other) && perception_sees_on(lookup->world, viewer.grid, who, at);
}

static int64_t read_nearby(const NameLookup *lookup) {
    const Point *centre = lookup_place(lookup);
    if (!centre)
        return 0;
    int radius = (int)(lookup->symbol.argument / SYMBOL_ROW);
    int count = 0;
    const Level *level = &lookup->world->level;
    Rect box = level_around(level, *centre, radius);
    bool of_creatures = lookup->symbol.kind != SYMBOL_BY;
    for (Point at = {box.x, box.y}; at.y < box.y + box.height; at.y++) {
        const Occupancy *row = &level->occupancy[level_cell_index(level, (Point){0, at.y})];
        for (at.x = box.x; at.x < box.x + box.width; at.x++)
            if (!of_creatures || row[at.x].creature)
                count += point_within(at, *centre, radius) && is_counted(lookup, at);
    }
    return count;
}

static int64_t read_held(const NameLookup *lookup) {
    const Point *at = lookup_affected_cell(lookup);
    return at && has_hazard(lookup, *at, lookup->ref)
               ? level_find_hazard(&lookup->world->level, *at, lookup->ref)->release.amount
               : 0;
}

static int count_missiles(const NameLookup *lookup) {
    const Point *at = lookup_affected_cell(lookup);
    const StatBlock *user = lookup->subjects->user;
    Viewer viewer = lookup_viewer(lookup);
    int count = 0;
    if (!at || !user || !level_contains(&lookup->world->level, *at))
        return 0;
    EACH_HAZARD_AT (const Hazard, hazard, &lookup->world->level, *at)
        count += hazard_is_missile_against(hazard, user->side) && viewer_knows_hazard(&viewer, hazard);
    return count;
}

int64_t cell_names_read(const NameLookup *lookup) {
    const World *world = lookup->world;
    const Point *at = lookup_place(lookup);
    // clang-format off
    switch (lookup->symbol.kind) {
    case SYMBOL_X:          return at ? at->x : 0;
    case SYMBOL_Y:          return at ? at->y : 0;
    case SYMBOL_ON_SIGIL:   return at && charges_at(lookup, *at) > 0;
    case SYMBOL_ON_BELT:    return at && is_on_belt(lookup, *at);
    case SYMBOL_IN:         return at && has_hazard(lookup, *at, lookup->ref);
    case SYMBOL_TERRAIN:    return is_on_terrain(lookup, lookup->ref);
    case SYMBOL_BARE:       return is_on_terrain(lookup, content_theme(world->content, world->level.theme)->floor);
    case SYMBOL_NEAR: case SYMBOL_BY: case SYMBOL_ALLIES:
    case SYMBOL_FOES:       return read_nearby(lookup);
    case SYMBOL_HELD:       return read_held(lookup);
    case SYMBOL_MISSILES:   return count_missiles(lookup);
    case SYMBOL_WALL: case SYMBOL_HAZARD:
    case SYMBOL_CHARGES:    return read_cell(lookup);
    case SYMBOL_DISTANCE:   return read_distance(lookup);
    case SYMBOL_IN_SIGHT:   return is_in_sight(lookup);
    case SYMBOL_FREE:       return is_free(lookup);
    case SYMBOL_SOLID:      return is_solid(lookup);
    case SYMBOL_AT_CENTRE:  return is_at_centre(lookup);
    default:                return 0;
    }
    // clang-format on
}
