#include "rules/powers/area.h"

#include "base/sight.h"
#include "rules/map/terrain.h"
#include "rules/powers/angles.h"
#include "rules/powers/enclosure.h"
#include "rules/powers/mirrors.h"
#include "rules/powers/picking.h"
#include "rules/powers/release_aim.h"

bool area_is_wall(const Viewer *viewer, Point at) {
    return !grid_contains(viewer->grid, at) ||
           (grid_has(viewer->grid, at, CELL_SOLID) && grid_has(viewer->grid, at, CELL_OPAQUE));
}

bool area_is_impassable(const Viewer *viewer, Point at) {
    return area_is_wall(viewer, at) && !(grid_contains(viewer->grid, at) && viewer_is_placeable(viewer, at));
}

static unsigned relation_of(const Release *release, const StatBlock *block) {
    return relation_to(release->caster.creature, release->caster.side, block);
}

static bool can_touch(const World *world, const Release *release, const StatBlock *block) {
    return !world_def(world, block)->essential &&
           (!stat_block_is_intangible(world->content, block) ||
            stat_block_id(block) == release->caster.creature.generation);
}

static const StatBlock *victim_after(const Viewer *viewer, const Release *release, Point at, int index) {
    const StatBlock *block = viewer_creature_at(viewer, at);
    bool affected =
        block && can_touch(viewer->world, release, block) &&
        relation_affected(release_power(viewer->world, release)->affects, relation_of(release, block));
    return affected && picking_allows(viewer->world, release, block, index) ? block : NULL;
}

const StatBlock *area_victim_at(const Viewer *viewer, const Release *release, Point at) {
    return victim_after(viewer, release, at, 0);
}

int area_steps_in_range(const Viewer *viewer, Point from, Point through, int range) {
    int steps = range;
    while (steps > 0 && !point_within(from, sight_line_cell(viewer->grid, from, through, steps), range))
        steps--;
    return steps;
}

// One shape being laid out.
typedef struct {
    const Viewer *viewer;
    const Release *release;
    const PowerDef *power;
    Point centre;
    Point apex, through; // of a cone or line
    bool takes_walls;
    Plan *plan;
    int mirror_gain;
} Outline;

// A stroke is drawn whole, or the shadow of a pillar would leave a gap in it.
static bool is_reached(const Outline *outline, Point from, Point at) {
    return outline->power->through_walls || outline->power->stroke.hazard ||
           sight_clear(outline->viewer->grid, from, at);
}

static bool is_stopped_at(const Outline *outline, Point at) {
    return !outline->power->through_walls && area_is_wall(outline->viewer, at);
}

static void add_cell(const Outline *outline, Point at, Point from, int falloff_steps) {
    const Viewer *viewer = outline->viewer;
    bool excluded =
        grid_has(viewer->grid, at, CELL_UNKNOWN) || (!outline->takes_walls && area_is_impassable(viewer, at));
    int percent =
        int_max(0, 100 - outline->power->falloff * falloff_steps) * (100 + outline->mirror_gain) / 100;
    if (!excluded && outline->plan->cells.count < PLAN_CELLS)
        outline->plan->cells.items[outline->plan->cells.count++] = (PlanCell){at, from, percent};
}

bool area_has_cell(const Plan *plan, Point at) {
    EACH (const PlanCell, cell, plan->cells)
        if (point_equal(cell->at, at))
            return true;
    return false;
}

static void add_round_band(const Outline *outline, int inner) {
    Point centre = outline->centre;
    Rect box = level_around(&outline->viewer->world->level, centre, outline->power->radius);
    EACH_POINT (at, box)
        if (point_within(centre, at, outline->power->radius) && !point_within(centre, at, inner) &&
            is_reached(outline, centre, at))
            add_cell(outline, at, centre, point_steps(centre, at));
}

static void lay_ring(const Outline *outline) {
    add_round_band(outline, int_max(0, outline->power->radius - 1));
}

// A stroke draws only a ball's edge, since a solid blot would enclose nothing.
static void lay_ball(const Outline *outline) {
    if (outline->power->stroke.hazard && outline->power->radius) {
        lay_ring(outline);
        return;
    }
    add_cell(outline, outline->centre, outline->apex, 0);
    if (outline->power->radius)
        add_round_band(outline, 0);
}

static void lay_cone(const Outline *outline) {
    Point apex = outline->apex;
    Point axis = point_subtract(outline->through, apex);
    Rect box = level_around(&outline->viewer->world->level, apex, outline->power->range);
    EACH_POINT (at, box)
        if (!point_equal(at, apex) && point_within(apex, at, outline->power->range) &&
            angle_is_within(axis, point_subtract(at, apex), outline->power->angle) &&
            is_reached(outline, apex, at))
            add_cell(outline, at, apex, point_steps(apex, at) - 1);
}

// Lays one straight stretch. If that ends at a mirror, `leg` becomes the next, and it returns true.
static bool lay_leg(Outline *leg, bool may_recross) {
    const Viewer *viewer = leg->viewer;
    Plan *plan = leg->plan;
    int steps = area_steps_in_range(viewer, leg->apex, leg->through, leg->power->range);
    Point from = leg->apex;
    for (int step = 1; step <= steps; step++) {
        Point at = sight_line_cell(viewer->grid, leg->apex, leg->through, step);
        int before = plan->cells.count;
        if (grid_contains(viewer->grid, at) && !(may_recross && area_has_cell(plan, at)))
            add_cell(leg, at, from, step - 1);
        Glance glance;
        if (mirrors_glance(viewer, at, point_subtract(leg->through, leg->apex), &glance) &&
            mirrors_turn_power(leg->power)) {
            if (plan->cells.count > before)
                plan->cells.items[before].glances = true;
            leg->apex = at;
            leg->through = point_add(at, glance.way);
            leg->mirror_gain = glance.gain;
            return true;
        }
        if (is_stopped_at(leg, at))
            break;
        from = at;
    }
    return false;
}

static void lay_line(const Outline *outline) {
    Outline leg = *outline;
    for (int mirrors = 0; mirrors <= MAX_REFLECTIONS && lay_leg(&leg, mirrors > 0);)
        mirrors++;
}

static bool find_next_jump(const Outline *outline, Point from, Point *next) {
    int jump = outline->plan->cells.count;
    int64_t best = INT64_MAX;
    bool seeks_things = power_seeks_placeables(outline->power);
    Rect box = level_around(&outline->viewer->world->level, from, outline->power->radius);
    EACH_POINT (at, box) {
        const StatBlock *block = victim_after(outline->viewer, outline->release, at, jump);
        if (!block && !(seeks_things && picking_finds_thing(outline->viewer, outline->release, at, jump)))
            continue;
        int64_t rank = picking_rank(outline->viewer->world, outline->release, block, at, from, jump);
        if (rank < best &&
            (!block || outline->power->jumps_to_user || !(relation_of(outline->release, block) & WHO_SELF)) &&
            point_within(from, at, outline->power->radius) &&
            (outline->power->revisits ? !point_equal(at, from) : !area_has_cell(outline->plan, at)) &&
            is_reached(outline, from, at)) {
            best = rank;
            *next = at;
        }
    }
    return best < INT64_MAX;
}

// An echo does not jump. It would find new victims after every step, and its paint would follow them about.
static void lay_chain(const Outline *outline) {
    Point at = outline->centre;
    add_cell(outline, at, outline->apex, 0);
    Point next = at;
    int jumps = release_is_echo(outline->release) ? 0 : outline->power->jumps;
    for (int jump = 1; jump <= jumps && find_next_jump(outline, at, &next); jump++) {
        add_cell(outline, next, at, jump);
        at = next;
    }
}

// From north to the way that the drawing faces.
static int eighths_to_turn(const Outline *outline) {
    const Release *release = outline->release;
    Point facing = release->aim.has_second && outline->power->drawn.anchor == ANCHOR_AIM
                       ? point_toward(outline->centre, release_second_cell(outline->viewer->world, release))
                       : point_toward(release->origin, outline->centre);
    Point top = {0, -1};
    for (int eighths = 0; outline->power->drawn.turns && eighths < DIRECTION_COUNT; eighths++) {
        if (point_equal(top, facing))
            return eighths;
        top = angle_turn_an_eighth(top);
    }
    return 0;
}

static void lay_drawing(const Outline *outline) {
    const Grid *grid = outline->viewer->grid;
    Point anchor = outline->power->drawn.anchor == ANCHOR_USER ? outline->release->origin : outline->centre;
    int eighths = eighths_to_turn(outline);
    EACH (const Point, drawn, outline->power->drawn.cells) {
        Point offset = *drawn;
        for (int i = 0; i < eighths; i++)
            offset = angle_turn_an_eighth(offset);
        Point at = point_add(anchor, offset);
        if (grid_contains(grid, at) && is_reached(outline, anchor, at))
            add_cell(outline, at, anchor, point_steps(anchor, at));
    }
}

static void lay_between(const Outline *outline) {
    const Viewer *viewer = outline->viewer;
    bool aims_twice = outline->power->second.target;
    Point first = aims_twice ? outline->centre : outline->release->origin;
    Point second = aims_twice && outline->release->aim.has_second
                       ? release_second_cell(viewer->world, outline->release)
                       : outline->centre;
    if (aims_twice || outline->power->stroke.hazard || outline->release->starts_apart)
        add_cell(outline, first, first, 0);
    Point at = first;
    for (int step = 1; step <= point_steps(first, second) && (step == 1 || !is_stopped_at(outline, at));
         step++) {
        Point from = at;
        at = sight_line_cell(viewer->grid, first, second, step);
        add_cell(outline, at, from, step);
    }
}

static void lay_floor(const Outline *outline) {
    EACH_CREATURE (block, &outline->viewer->world->level)
        if (victim_after(outline->viewer, outline->release, block->at, outline->plan->cells.count) == block)
            add_cell(outline, block->at, block->at, point_steps(outline->centre, block->at));
}

static void (*const SHAPES[])(const Outline *) = {
    [SHAPE_BALL] = lay_ball,       [SHAPE_CONE] = lay_cone,   [SHAPE_LINE] = lay_line,
    [SHAPE_RING] = lay_ring,       [SHAPE_CHAIN] = lay_chain, [SHAPE_DRAWN] = lay_drawing,
    [SHAPE_BETWEEN] = lay_between, [SHAPE_FLOOR] = lay_floor};

// Breadth first from the shape's own cells, as lightning runs through water.
static void find_reactions(const Outline *outline) {
    const Viewer *viewer = outline->viewer;
    Plan *plan = outline->plan;
    DamageSet damage = terrain_damage_of(outline->power, &outline->release->caster);
    int wave = 0;
    for (int i = 0, wave_end = plan->cells.count; damage && i < plan->cells.count; i++) {
        if (i == wave_end) {
            wave++;
            wave_end = plan->cells.count;
        }
        PlanCell *cell = &plan->cells.items[i];
        cell->reaction = cell->glances ? 0 : terrain_next_reaction(viewer, cell->at, damage, 0);
        for (int side = 0; wave < content_reaction(viewer->world->content, cell->reaction)->conducts &&
                           side < DIRECTION_COUNT;
             side++) {
            Point at = point_add(cell->at, DIRECTIONS[side]);
            if (plan->cells.count < PLAN_CELLS &&
                terrain_next_reaction(viewer, at, damage, 0) == cell->reaction && !area_has_cell(plan, at))
                plan->cells.items[plan->cells.count++] = (PlanCell){at, cell->at, cell->percent};
        }
    }
}

static bool takes_walls(const PowerDef *power) {
    EACH (const Effect, effect, power->effects)
        if (effect->kind == EFFECT_SIEGE ||
            (power->through_walls &&
             (effect->to == TO_CELL || (effect->kind == EFFECT_TERRAIN && !power_has_area(power)))))
            return true;
    return false;
}

Victim area_victim(const Release *release, const StatBlock *block, int percent) {
    Who relation = (Who)(relation_of(release, block) & ~(unsigned)WHO_PARTY);
    return (Victim){stat_block_id(block), block->at,           relation, percent,
                    .hit_chance = 100,    .ends_at = block->at};
}

void area_list_victims(const Viewer *viewer, const Release *release, bool each_visit, Plan *plan) {
    const PowerDef *power = release_power(viewer->world, release);
    bool skips_repeats = !each_visit && power->revisits;
    plan->victims.count = 0;
    EACH (const PlanCell, cell, plan->cells) {
        int index = power->shape == SHAPE_CHAIN ? (int)(cell - plan->cells.items) : plan->victims.count;
        const StatBlock *block = victim_after(viewer, release, cell->at, index);
        if (block && !(skips_repeats && picking_has_victim_at(plan, cell->at)))
            plan->victims.items[plan->victims.count++] = area_victim(release, block, cell->percent);
    }
    picking_choose(viewer, release, plan);
}

// Moves the cells that have been laid out, but for those where no line can lie, into the plan's stroke.
static void take_as_stroke(const Viewer *viewer, Plan *plan) {
    EACH (const PlanCell, cell, plan->cells)
        if (plan->stroke.count < PLAN_STROKE && !grid_has(viewer->grid, cell->at, CELL_SOLID | CELL_STAIRS))
            plan->stroke.items[plan->stroke.count++] = cell->at;
    plan->cells.count = 0;
}

static Outline lay_out(const Viewer *viewer, const Release *release, Point centre, Plan *plan) {
    const PowerDef *power = release_power(viewer->world, release);
    Outline outline = {viewer,
                       release,
                       power,
                       centre,
                       release->origin,
                       centre,
                       takes_walls(power),
                       plan,
                       release->mirror_gain};
    if (power->handler == HANDLER_MISSILE) {
        outline.apex = centre;
        outline.through = point_add(centre, point_subtract(centre, release->origin));
    }
    plan->centre = centre;
    plan->cells.count = plan->victims.count = plan->stroke.count = 0;
    bool is_directed = power->shape == SHAPE_CONE || power->shape == SHAPE_LINE;
    if (is_directed && (power->handler == HANDLER_MISSILE || point_equal(outline.apex, outline.through)))
        add_cell(&outline, centre, centre, 0);
    if (!is_directed || !point_equal(outline.apex, outline.through))
        SHAPES[power->shape](&outline);
    if (power->stroke.hazard)
        take_as_stroke(viewer, plan);
    return outline;
}

void area_fill_stroke(const Viewer *viewer, const Release *release, Plan *plan) {
    lay_out(viewer, release, release->aim.cell, plan);
}

static void lay_closed_shapes(const Outline *outline) {
    Plan *plan = outline->plan;
    Sheet sheet;
    Enclosure closed;
    enclosure_begin(&sheet, outline->viewer, outline->release);
    enclosure_find(&sheet, &plan->stroke, NULL, outline->power->stroke.most, &closed);
    EACH (const EnclosedCell, cell, closed)
        plan->cells.items[plan->cells.count++] =
            (PlanCell){cell->at, closed.items[0].at, enclosure_percent(outline->power, cell->size),
                       .enclosed = cell->size};
}

void area_fill(const Viewer *viewer, const Release *release, Point centre, Plan *plan) {
    Outline outline = lay_out(viewer, release, centre, plan);
    if (plan->stroke.count)
        lay_closed_shapes(&outline);
    find_reactions(&outline);
    area_list_victims(viewer, release, false, plan);
}

void area_fill_open_ground(const World *world, const Release *release, Plan *plan) {
    Grid open = {world->level.width, world->level.height};
    open.cells = memory_alloc(open.width * open.height, 1);
    lay_out(&(Viewer){world, &open, VIEW_TERRAIN}, release, release->aim.cell, plan);
    free(open.cells);
}

bool area_aura_reaches(const World *world, const Hazard *hazard, AuraReach reach, const StatBlock *block) {
    const HazardDef *def = content_hazard(world->content, hazard->def);
    const unsigned masks[] = {[AURA_ALLIES] = WHO_FRIENDLY,
                              [AURA_SIDE] = WHO_SELF | WHO_FRIENDLY,
                              [AURA_FOES] = WHO_HOSTILE,
                              [AURA_SELF] = WHO_SELF,
                              [AURA_AFFECTED] = def->affects};
    unsigned relation = relation_of(&hazard->release, block);
    return !(def->grounded && stat_block_is(block, STAT_FLYING)) &&
           can_touch(world, &hazard->release, block) &&
           (reach == AURA_OTHERS ? !(relation & WHO_SELF) : relation_affected(masks[reach], relation));
}

bool area_hazard_affects(const World *world, const Hazard *hazard, const StatBlock *block) {
    return area_aura_reaches(world, hazard, AURA_AFFECTED, block);
}

bool area_hazard_catches(const World *world, const Hazard *hazard, const StatBlock *block) {
    const HazardDef *def = content_hazard(world->content, hazard->def);
    return hazard->def && def->trigger != TRIGGER_TIMER && !def->sigil &&
           area_hazard_affects(world, hazard, block);
}
