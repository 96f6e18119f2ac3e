#include "rules/ai/awareness.h"

#include "rules/ai/band.h"
#include "rules/map/perception.h"
#include "rules/powers/sustain.h"
#include "rules/report.h"

#include <limits.h>

enum { LIGHT_SEARCH_RADIUS = 2, FEW_CREATURES = 100 };

static void start_hunting(World *world, StatBlock *block, Point foe_at) {
    bool startled = block->mind.awareness != AWARE_HUNTING;
    block->mind.awareness = AWARE_HUNTING;
    block->mind.goal = foe_at;
    block->mind.noticed_at = world->clock;
    if (!startled)
        return;
    jobs_push_hook(&world->jobs, block, HOOK_ALERT, world_hero(world)->self, 0, 0);
    report_actor(world, block, MOVE_WALK);
    report_cue(world, (Cue){world_def(world, block)->alert_sfx}, block->at);
}

// One that has been won over no longer tells its band anything, nor hears from it.
static bool is_told(const World *world, const StatBlock *block, const StatBlock *other) {
    return other != block && side_is_foes(block->side) &&
           (other->side == block->side || world_def(world, other)->stake);
}

void awareness_hunt(World *world, StatBlock *block, Point foe_at) {
    if (!block->dead)
        start_hunting(world, block, foe_at);
    EACH_IN_BAND (other, &world->level, block)
        if (is_told(world, block, other))
            start_hunting(world, other, foe_at);
}

// Whether a side may have someone who is not hunting yet. A crowded floor is not searched to find out.
static bool has_unalerted(const Level *level, Side side) {
    if (level->creatures.count > FEW_CREATURES)
        return true;
    EACH_CREATURE (block, level)
        if (block->side == side && block->mind.awareness != AWARE_HUNTING)
            return true;
    return false;
}

void awareness_on_hurt(World *world, StatBlock *block, const Caster *attacker) {
    Level *level = &world->level;
    if (stat_block_is_bystander(block) && side_is_heros(attacker->side) && !block->dead) {
        level_set_side(level, block, SIDE_HOSTILE);
        sustain_settle(world, block);
    }
    if (!side_is_foes(block->side) || attacker->side == SIDE_WILD ||
        !sides_hostile(block->side, attacker->side))
        return;
    const StatBlock *foe = level_living(level, attacker->creature);
    Point foe_at = foe ? foe->at : block->at;
    awareness_hunt(world, block, foe_at);
    int radius = world_rules(world)->pack_radius;
    Rect pack = has_unalerted(level, block->side) ? level_around(level, block->at, radius) : (Rect){0};
    EACH_POINT (at, pack) {
        StatBlock *other = level_creature_at(level, at);
        if (other && other->side == block->side && other->mind.awareness != AWARE_HUNTING &&
            point_within(at, block->at, radius) && perception_sees(world, other, block->at))
            awareness_hunt(world, other, foe_at);
    }
}

static void come_to_look(World *world, StatBlock *block, Point at) {
    block->mind = (Mind){AWARE_WANDERING, at};
    report_actor(world, block, MOVE_WALK);
}

void awareness_noise(World *world, Point at, int radius) {
    Rect earshot = level_around(&world->level, at, radius);
    EACH_POINT (cell, earshot) {
        StatBlock *block = level_creature_at(&world->level, cell);
        if (!block || !side_is_foes(block->side) || block->mind.awareness == AWARE_HUNTING ||
            level_is_boss(&world->level, block) || !point_within(cell, at, radius))
            continue;
        come_to_look(world, block, at);
        EACH_IN_BAND (other, &world->level, block)
            if (is_told(world, block, other) && other->mind.awareness != AWARE_HUNTING)
                come_to_look(world, other, at);
    }
}

static bool is_closer(const StatBlock *block, const StatBlock *foe, const StatBlock *best) {
    return !best || point_distance_squared(block->at, foe->at) < point_distance_squared(block->at, best->at);
}

bool awareness_could_notice(const World *world, const StatBlock *block, const StatBlock *foe) {
    int reach = int_max(1, perception_radius(world, block) - foe->stats[STAT_STEALTH]);
    return point_within(block->at, foe->at, reach) && perception_discerns(block, foe) &&
           perception_sees(world, block, foe->at);
}

// Nobody waits on a creature that cannot be struck, unless that is the hero.
static bool would_fight(const World *world, const StatBlock *block, const StatBlock *foe) {
    bool is_out_of_reach = stat_block_is_untargetable(world->content, foe) ||
                           (foe->summoner && world_def(world, foe)->essential);
    return (!is_out_of_reach || stat_block_is_hero(foe)) && awareness_could_notice(world, block, foe);
}

// The hero's side is a short list, so monsters need not search the map.
static StatBlock *nearest_of_heros_side(const World *world, const StatBlock *block) {
    StatBlock *best = NULL;
    EACH (const CreatureHandle, handle, world->level.friends) {
        StatBlock *foe = level_living(&world->level, *handle);
        bool undeclared = foe->side == SIDE_ALLY && foe->mind.awareness == AWARE_ASLEEP;
        if (!undeclared && !world_def(world, foe)->stake && is_closer(block, foe, best) &&
            would_fight(world, block, foe))
            best = foe;
    }
    return best;
}

// Returns `best` unless one of the other faction is nearer.
static StatBlock *nearest_at_war(const World *world, const StatBlock *block, StatBlock *best) {
    if (!world->level.has_rivals)
        return best;
    EACH_CREATURE (other, &world->level)
        if (side_is_foes(other->side) && other->side != block->side && is_closer(block, other, best) &&
            would_fight(world, block, other))
            best = other;
    return best;
}

const StatBlock *awareness_nearest_of_any_side(const World *world, const StatBlock *block) {
    const StatBlock *best = NULL;
    EACH_CREATURE (other, &world->level)
        if (other != block && !world_def(world, other)->essential && is_closer(block, other, best) &&
            would_fight(world, block, other))
            best = other;
    return best;
}

static bool is_under_way(const World *world, const StatBlock *block) {
    return block->mind.awareness == AWARE_HUNTING || perception_in_view(world, block->at);
}

// Two factions hold off until the hero comes, or their fight would be over unseen.
static bool is_standoff(const World *world, const StatBlock *block, const StatBlock *foe) {
    return foe && side_is_foes(foe->side) && !is_under_way(world, block) && !is_under_way(world, foe);
}

bool awareness_in_standoff(const World *world, const StatBlock *block) {
    return is_standoff(world, block, nearest_at_war(world, block, NULL));
}

// Of two that are equally near, the first in reading order.
static bool comes_before(const Level *level, const StatBlock *block, const StatBlock *foe,
                         const StatBlock *best) {
    if (best && point_distance_squared(block->at, foe->at) == point_distance_squared(block->at, best->at))
        return level_cell_index(level, foe->at) < level_cell_index(level, best->at);
    return is_closer(block, foe, best);
}

// The hero's allies attack only monsters that are hunting.
static StatBlock *nearest_hunting_monster(const World *world, const StatBlock *block) {
    const Level *level = &world->level;
    StatBlock *best = NULL;
    EACH_CREATURE (foe, level)
        if (foe->mind.awareness == AWARE_HUNTING && side_is_foes(foe->side) &&
            comes_before(level, block, foe, best) && level_creature_at(level, foe->at) == foe &&
            would_fight(world, block, foe))
            best = foe;
    return best;
}

static bool stands_by_light(const World *world, Point at) {
    const Content *content = world->content;
    Rect around = level_around(&world->level, at, LIGHT_SEARCH_RADIUS);
    EACH_POINT (cell, around) {
        const Hazard *hazard = level_first_hazard(&world->level, cell);
        if (content_terrain(content, level_cell(&world->level, cell)->prop)->light.radius ||
            (hazard && content_hazard(content, hazard->def)->light.radius))
            return true;
    }
    return false;
}

static bool wakes_to(World *world, const StatBlock *block, const StatBlock *foe) {
    const RulesDef *rules = world_rules(world);
    if (level_is_boss(&world->level, block) && world->level.arena.width)
        return false; // it waits for the hero to enter its arena
    if (point_within(block->at, foe->at, int_max(0, rules->sleeper_sight - foe->stats[STAT_STEALTH])))
        return rng_percent(&world->combat, rules->wake_chance);
    return stands_by_light(world, foe->at) && rng_percent(&world->combat, rules->light_wake_chance);
}

static void lose_the_trail(World *world, StatBlock *block) {
    bool relentless = block->monster == world_floor(world)->hunter ||
                      (level_is_boss(&world->level, block) && world->level.seals.count);
    int patience = awareness_leaves_no_trail(world_hero(world)) ? 1 : world_rules(world)->forget_rounds;
    if (relentless || world->clock - block->mind.noticed_at < patience * ROUND_TICKS)
        return;
    block->mind.awareness = AWARE_WANDERING;
    report_actor(world, block, MOVE_WALK);
}

// The foe whom a status makes it fight, or NULL.
const StatBlock *awareness_taunter(const World *world, const StatBlock *block) {
    const StatBlock *taunter = NULL;
    EACH (const ActiveStatus, active, block->statuses) {
        if (!content_status(world->content, active->status)->taunts)
            continue;
        const StatBlock *source = level_living(&world->level, active->source);
        taunter =
            source && source != block &&
                    (sides_hostile(block->side, source->side) || stat_block_is_berserk(world->content, block))
                ? source
                : taunter;
    }
    return taunter;
}

StatBlock *awareness_update(World *world, StatBlock *block) {
    const StatBlock *taunter = awareness_taunter(world, block);
    if (taunter) {
        awareness_hunt(world, block, taunter->at);
        return level_creature(&world->level, taunter->self);
    }
    if (!side_is_foes(block->side))
        return side_is_heros(block->side) ? nearest_hunting_monster(world, block) : NULL;
    StatBlock *of_heros_side = nearest_of_heros_side(world, block);
    StatBlock *foe = nearest_at_war(world, block, of_heros_side);
    if (!of_heros_side && is_standoff(world, block, foe))
        return NULL;
    if (foe && block->mind.awareness == AWARE_ASLEEP && !wakes_to(world, block, foe))
        return NULL;
    if (foe)
        awareness_hunt(world, block, foe->at);
    else if (block->mind.awareness == AWARE_HUNTING)
        lose_the_trail(world, block);
    return foe;
}

int awareness_nearest_hunter(const World *world, Point at) {
    int nearest = INT_MAX;
    EACH_CREATURE (block, &world->level)
        if (side_is_foes(block->side) && block->mind.awareness == AWARE_HUNTING)
            nearest = int_min(nearest, point_steps(block->at, at));
    return nearest;
}

bool awareness_hunted(const World *world) {
    return awareness_nearest_hunter(world, world_hero(world)->at) != INT_MAX;
}
