#include "rules/powers/turning.h"

#include "rules/map/perception.h"
#include "rules/narration.h"
#include "rules/powers/angles.h"
#include "rules/powers/power_now.h"
#include "rules/report.h"
#include "rules/story/deeds.h"

// A blow at arm's length counts too, though it is aimed at the ground.
static bool starts_from_caster(const PowerDef *power) {
    return power->target == TARGET_DIRECTION || power->shape == SHAPE_LINE || power->shape == SHAPE_CONE ||
           (power->shape == SHAPE_DRAWN && power->drawn.anchor == ANCHOR_USER) || power->range == 1;
}

// An aim must be on the map, so one that would leave it is shortened.
static void aim_along(const World *world, StatBlock *block, Point offset) {
    Point aim = point_add(block->at, offset);
    for (int whole = point_steps(offset, (Point){0}), part = whole - 1; !level_contains(&world->level, aim);
         part--)
        aim = point_add(block->at, (Point){offset.x * part / whole, offset.y * part / whole});
    block->conjure.aim.cell = aim;
}

static bool goes_with_caster(const World *world, const StatBlock *block) {
    if (!block->conjure.power || block->conjure.aim.target.generation)
        return false;
    const PowerDef *power = power_conjured(world, block);
    return power_is_aimed(power) && starts_from_caster(power);
}

void turning_carry(const World *world, StatBlock *block, Point from) {
    if (goes_with_caster(world, block))
        aim_along(world, block, point_subtract(block->conjure.aim.cell, from));
}

static Point swung_by(Point offset, int eighths) {
    for (int left = (eighths % DIRECTION_COUNT + DIRECTION_COUNT) % DIRECTION_COUNT; left > 0; left--)
        offset = angle_turn_an_eighth(offset);
    return offset;
}

void turning_spin(const World *world, StatBlock *block, int eighths) {
    if (eighths && goes_with_caster(world, block))
        aim_along(world, block, swung_by(point_subtract(block->conjure.aim.cell, block->at), eighths));
}

void turning_lead(const World *world, StatBlock *block, Point from, Point to, int eighths) {
    const PowerDef *power = power_conjured(world, block);
    if (block->conjure.aim.target.generation || !power_is_aimed(power) || point_equal(from, to))
        return;
    if (starts_from_caster(power) &&
        (power->target == TARGET_DIRECTION || point_within(from, to, power->range)))
        aim_along(world, block, swung_by(point_subtract(to, from), -eighths));
    else if (point_within(from, to, power->range))
        block->conjure.aim.cell = to;
}

static bool can_be_turned(const World *world, const StatBlock *block) {
    return block->conjure.power && power_is_aimed(power_conjured(world, block));
}

static void turn_along(World *world, StatBlock *block, Point offset) {
    aim_along(world, block, offset);
    block->conjure.aim.target = (CreatureHandle){0};
    block->conjure.turned = true;
    world->cache.threats_stale = true;
    NARRATE_DEED(world, block, MSG_PATTERN("Your {power} is turned aside!"),
                 MSG_PATTERN("{who:capital}'s {power} is turned aside!"),
                 msg_name(INK_GOLD, &power_conjured(world, block)->head));
}

bool turning_swing(World *world, StatBlock *block, int eighths) {
    if (!can_be_turned(world, block))
        return false;
    const StatBlock *followed = level_living(&world->level, block->conjure.aim.target);
    Point offset = point_subtract(followed ? followed->at : block->conjure.aim.cell, block->at);
    turn_along(world, block, swung_by(offset, eighths));
    return true;
}

bool turning_redirect(World *world, StatBlock *block, Point at, Point from) {
    if (!can_be_turned(world, block))
        return false;
    const PowerDef *power = power_conjured(world, block);
    bool needs_direction = starts_from_caster(power) || power->handler == HANDLER_MISSILE;
    Point offset = point_subtract(at, block->at);
    if (needs_direction && point_equal(at, block->at))
        offset = point_subtract(block->at, from);
    if (power->range == 1 && power->target != TARGET_DIRECTION)
        offset = point_toward((Point){0}, offset);
    turn_along(world, block, offset);
    return true;
}

void turning_reward_hero(World *world, const StatBlock *foe) {
    const StatBlock *hero = world_hero(world);
    HazardRef sigil = world_rules(world)->earned_sigil;
    if (sigil && !hero->dead && sides_hostile(hero->side, foe->side))
        jobs_push(&world->jobs, &(Job){JOB_SPAWN_HAZARD, .at = hero->at, .ref = sigil,
                                       .release.caster = caster_of(world->content, hero)});
}

static bool faces_great_foe(const World *world) {
    EACH_CREATURE (block, &world->level)
        if (side_is_foes(block->side) &&
            content_rank(world->content, world_def(world, block)->rank)->resolve &&
            (perception_shows(world, block) || world->level.seals.count))
            return true;
    return false;
}

bool turning_allows_hazard(World *world, const Job *spawn) {
    const RulesDef *rules = world_rules(world);
    if (spawn->ref != rules->earned_sigil || !rules->sigils_a_kill ||
        spawn->release.caster.creature.generation != stat_block_id(world_hero(world)) ||
        faces_great_foe(world))
        return true;
    if (world->avatar.sigils_since_kill >= rules->sigils_a_kill) {
        NARRATE(world, 0, MSG("You earn no more sigils until a foe dies."));
        return false;
    }
    world->avatar.sigils_since_kill++;
    return true;
}

int turning_damage_percent(const World *world, const Release *release, const StatBlock *victim) {
    bool is_turned = side_is_foes(victim->side) && victim->side == release->caster.side &&
                     !release->indirect && release->caster.creature.generation != stat_block_id(victim) &&
                     power_winds_up(release_power(world, release));
    return is_turned ? world_rules(world)->turned_percent : 100;
}

// A creature that bursts has not been tricked into anything.
void turning_note_blow(World *world, const StatBlock *victim, const Release *release) {
    const PowerDef *power = release_power(world, release);
    bool is_burst = release->caster.creature.generation == stat_block_id(victim) && !power_is_aimed(power);
    if (!power_winds_up(power) || is_burst || side_is_heros(victim->side) ||
        !perception_in_view(world, victim->at))
        return;
    world_note_outcome(world, victim, OUTCOME_TURNED, release->caster.creature.generation);
    Point from = perception_in_view(world, release->origin) ? release->origin : victim->at;
    report_seen(world, (Event){EVENT_TURNED, .actor = stat_block_id(victim), .from = from, .at = victim->at,
                               .power = release->power});
    report_rules_cue(world, CUE_TURNED, victim->at);
    deeds_note(world, (Feat){FEAT_TURNED, release->caster.creature, victim, .in_hand = release});
    turning_reward_hero(world, victim);
}
