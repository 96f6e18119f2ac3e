#include "rules/map/belts.h"

#include "rules/combat/movement.h"
#include "rules/map/fences.h"
#include "rules/powers/turning.h"
#include "rules/report.h"
#include "rules/timeline.h"

enum { MOST_ROUNDS_FORESEEN = 12 };

// A creature or a prop on a belt. The real move and every forecast work on a list of these.
typedef struct {
    Point at;
    StatBlock *block; // NULL for a prop
    Tick walks_until;
    int swings; // eighths, in the last move
    bool has_moved;
} Rider;

typedef struct {
    const World *world;
    VEC(Rider) riders;
    VEC(int) order; // those that the last move shifted, each after whoever made way for it
} Traffic;

static const TerrainDef *ground_at(const World *world, Point at) {
    return content_terrain(world->content, level_cell(&world->level, at)->ground);
}

static const TerrainDef *prop_at(const World *world, Point at) {
    return content_terrain(world->content, level_cell(&world->level, at)->prop);
}

bool belts_bear(const World *world, const StatBlock *block) {
    return world->level.has_belts && terrain_runs(ground_at(world, block->at)) &&
           !stat_block_is(block, STAT_FLYING) && !stat_block_is(block, STAT_STEADY) &&
           !movement_is_at_home(world, block, block->at);
}

static Traffic gather(const World *world) {
    const Level *level = &world->level;
    Traffic traffic = {world};
    EACH_CREATURE (block, level) {
        if (!belts_bear(world, block) || level_creature_at(level, block->at) != block)
            continue;
        bool walks = block->trail.count && !stat_block_is(block, STAT_STUNNED);
        VEC_PUSH(traffic.riders, (Rider){block->at, block, walks ? block->acts_at : 0});
    }
    for (int i = 0; i < level->width * level->height; i++) {
        Point at = {i % level->width, i / level->width};
        if (level->cells[i].prop && prop_at(world, at)->carried && ground_at(world, at)->carries)
            VEC_PUSH(traffic.riders, (Rider){at});
    }
    return traffic;
}

static void release(Traffic *traffic) {
    VEC_FREE(traffic->riders);
    VEC_FREE(traffic->order);
}

// A prop never leaves the belts, where it could block a door, and sweeps away only a plain decal.
static bool takes_prop(const World *world, Point at) {
    const TerrainDef *prop = prop_at(world, at);
    bool is_litter = prop->look == LOOK_DECAL && !prop->charges && !prop->seals_to && !prop->opens_to;
    return ground_at(world, at)->carries &&
           (!level_cell(&world->level, at)->prop || prop->carried || is_litter) &&
           !inventory_size(&world->items, level_pile(&world->level, at));
}

// The level still shows the riders where they began, so the list speaks for them.
static bool has_room(const Traffic *traffic, const Rider *rider, Point to) {
    const World *world = traffic->world;
    const Level *level = &world->level;
    if (!level_inside(level, to) || grid_has(&level->grid, to, CELL_STAIRS) ||
        (!rider->block && !takes_prop(world, to)))
        return false;
    Viewer viewer = viewer_of(world, VIEW_ALL);
    if (rider->block && fences_bar_move(&viewer, rider->block, rider->at, to))
        return false;
    const StatBlock *other = level_creature_at(level, to);
    bool was_ridden = prop_at(world, to)->carried && ground_at(world, to)->carries;
    if ((other && !belts_bear(world, other)) || (grid_has(&level->grid, to, CELL_SOLID) && !was_ridden))
        return false;
    EACH (const Rider, next, traffic->riders)
        if (point_equal(next->at, to))
            return false;
    return true;
}

// Moves the list on by a cell. A queue moves as one, since whoever is held up is tried again.
static void advance(Traffic *traffic, Tick now) {
    traffic->order.count = 0;
    EACH (Rider, rider, traffic->riders) {
        rider->has_moved = rider->walks_until >= now;
        rider->swings = rider->has_moved ? 0 : ground_at(traffic->world, rider->at)->swings;
    }
    for (int before = -1; before != traffic->order.count;) {
        before = traffic->order.count;
        EACH (Rider, rider, traffic->riders) {
            Point to = point_add(rider->at, terrain_heading(ground_at(traffic->world, rider->at)));
            if (rider->has_moved || !has_room(traffic, rider, to))
                continue;
            rider->at = to;
            rider->has_moved = true;
            VEC_PUSH(traffic->order, (int)(rider - traffic->riders.items));
        }
    }
}

static void shift(World *world, const Rider *rider, Point from) {
    if (rider->block) {
        movement_place(world, rider->block, rider->at, MOVE_PUSH);
        jobs_push_hook(&world->jobs, rider->block, HOOK_DISPLACED, (CreatureHandle){0}, 1, 0);
        return;
    }
    TerrainRef prop = level_cell(&world->level, from)->prop;
    level_remove_terrain(&world->level, world->content, from, prop);
    level_set_terrain(&world->level, world->content, rider->at, prop);
}

static void run(World *world, Tick now) {
    if (!world->level.has_belts)
        return;
    Traffic traffic = gather(world);
    VEC(Point) starts = {0};
    EACH (const Rider, rider, traffic.riders)
        VEC_PUSH(starts, rider->at);
    advance(&traffic, now);
    EACH (const int, index, traffic.order)
        shift(world, &traffic.riders.items[*index], starts.items[*index]);
    EACH (const Rider, rider, traffic.riders)
        if (rider->block)
            turning_spin(world, rider->block, rider->swings);
    world->cache.threats_stale |= world->cache.threatened.count > 0;
    VEC_FREE(starts);
    release(&traffic);
}

void belts_end_round(World *world) {
    run(world, world->clock);
}

void belts_lurch(World *world) {
    run(world, NEVER);
}

static TerrainRef reversed(const World *world, TerrainRef terrain) {
    TerrainRef other = content_terrain(world->content, terrain)->reverses_to;
    return other ? other : terrain;
}

void belts_reverse(World *world) {
    Level *level = &world->level;
    EACH_POINT (at, level_bounds(level))
        if (ground_at(world, at)->reverses_to)
            level_set_terrain(level, world->content, at, ground_at(world, at)->reverses_to);
    EACH (TimedTerrain, timed, level->timed_terrain) { // or a belt that was laid for a time would stay
        timed->laid = reversed(world, timed->laid);
        timed->ground = reversed(world, timed->ground);
    }
    world->cache.threats_stale |= world->cache.threatened.count > 0;
}

// Returns the eighths by which its wind-up is swung on the way.
static int ride(const World *world, StatBlock *later, const StatBlock *block, Tick when) {
    Traffic traffic = gather(world);
    int swung = 0;
    Tick now = world->next_round_at;
    for (int round = 0; round < MOST_ROUNDS_FORESEEN && now <= when; round++, now += ROUND_TICKS) {
        advance(&traffic, now);
        EACH (const Rider, rider, traffic.riders) {
            if (rider->block != block)
                continue;
            Point from = later->at;
            later->at = rider->at;
            turning_carry(world, later, from);
            turning_spin(world, later, rider->swings);
            swung += rider->swings;
        }
    }
    release(&traffic);
    return swung;
}

void belts_foresee(const World *world, const StatBlock *block, Tick when, StatBlock *later) {
    *later = *block;
    if (belts_bear(world, block))
        ride(world, later, block, when);
}

void belts_lead_aim(World *world, StatBlock *block, const StatBlock *foe) {
    if (!block->conjure.power || (!belts_bear(world, block) && !belts_bear(world, foe)))
        return;
    Tick when = timeline_next_turn(block);
    StatBlock caster = *block;
    StatBlock victim;
    int swung = ride(world, &caster, block, when);
    belts_foresee(world, foe, when, &victim);
    turning_lead(world, block, caster.at, victim.at, swung);
    world->cache.threats_stale = true;
}
