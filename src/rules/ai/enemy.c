#include "rules/ai/enemy.h"

#include "rules/ai/awareness.h"
#include "rules/ai/band.h"
#include "rules/ai/compulsion.h"
#include "rules/ai/enemy_choice.h"
#include "rules/ai/enemy_motion.h"
#include "rules/ai/flank.h"
#include "rules/ai/orders.h"
#include "rules/ai/peril_use.h"
#include "rules/combat/movement.h"
#include "rules/combat/revisions.h"
#include "rules/combat/stats.h"
#include "rules/combat/status.h"
#include "rules/map/belts.h"
#include "rules/narration.h"
#include "rules/powers/powers.h"
#include "rules/powers/steering.h"
#include "rules/preview/threats.h"
#include "rules/preview/viewer.h"
#include "rules/timeline.h"

enum {
    WANDER_RADIUS = 6,
    WANDER_CHANCE = 30,
    FOLLOW_GAP = 2,
    RANGED_GAP = 2,
    COMPANION_LEASH = 8,
    STRAGGLER_GAP = 5
};

// A boss may use its plain attack on the hero's summons, but it keeps its other powers for the hero. So does
// one of a band, with its plain attack too, until a summons is beside it.
static Choice choose_power(const World *world, const StatBlock *self, const StatBlock *foe) {
    const StatBlock *hero = world_hero(world);
    bool is_boss = content_is_boss(world->content, world_def(world, self));
    bool is_free = self->band && point_steps(self->at, foe->at) > 1;
    if (foe != hero && (is_boss || is_free) && !awareness_taunter(world, self) &&
        sides_hostile(self->side, hero->side) && awareness_could_notice(world, self, hero)) {
        Choice choice = enemy_choose(world, self, hero);
        if (choice.power && (is_free || choice.power != known_powers_plain_attack(world, self)))
            return choice;
    }
    return enemy_choose(world, self, foe);
}

static bool use_best_power(World *world, StatBlock *self, const StatBlock *foe) {
    Choice choice = choose_power(world, self, foe);
    if (choice.power && band_holds_fire(world, self, choice.power, foe->at))
        choice = enemy_choose_attack(world, self, foe);
    self->mind.just_struck =
        choice.power && powers_activate(world, self, choice.power, choice.aim) == REFUSAL_NONE;
    if (self->mind.just_struck && stat_block_body(world->content, self)->leads) {
        const StatBlock *aimed_at = level_contains(&world->level, choice.aim.cell)
                                        ? level_creature_at(&world->level, choice.aim.cell)
                                        : NULL;
        belts_lead_aim(world, self, aimed_at ? aimed_at : foe);
    }
    return self->mind.just_struck;
}

static bool holds_sigil(const World *world, const StatBlock *self) {
    return revisions_seeks_sigils(world, self) && level_charges(&world->level, world->content, self->at);
}

// A ranged monster backs away only between attacks, or it could never be caught.
static bool keep_distance(World *world, StatBlock *self, const StatBlock *foe) {
    Ai ai = stat_block_ai(world->content, self);
    int too_close = ai == AI_RANGED ? RANGED_GAP : 1;
    if (ai_closes_in(ai) || !self->mind.just_struck || holds_sigil(world, self) ||
        point_steps(self->at, foe->at) > too_close)
        return false;
    self->mind.just_struck = false;
    return enemy_step_away(world, self, foe->at);
}

static bool close_in(World *world, StatBlock *self, const StatBlock *foe) {
    if (point_steps(self->at, foe->at) <= 1 || band_waits(world, self, foe->at) ||
        (holds_sigil(world, self) && point_within(self->at, foe->at, world_rules(world)->sight - 2)))
        return false;
    bool lunges = ai_closes_in(stat_block_ai(world->content, self)) &&
                  movement_is_fleeing(foe, self, world_rules(world)->lunge_after);
    if (!enemy_step_to_spoil(world, self, foe) && !enemy_step_toward(world, self, foe->at))
        return false;
    band_hurry(world, self, foe->at);
    if (lunges && point_steps(self->at, foe->at) == 1) {
        NARRATE_SEEN(world, self, INK_BAD, MSG("{who:capital} lunges!", MSG_WHO(world, self)));
        powers_activate(world, self, known_powers_plain_attack(world, self), (Aim){foe->self, foe->at});
    }
    return true;
}

// Adding a wind-up to one that is under way comes before finding a better place to stand.
static bool join_volley(World *world, StatBlock *self, const StatBlock *foe) {
    return band_is_winding_up(world, self) &&
           content_power(world->content, choose_power(world, self, foe).power)->conjure.base &&
           use_best_power(world, self, foe);
}

static bool fight(World *world, StatBlock *self, const StatBlock *foe) {
    if (stat_block_is(self, STAT_AFRAID))
        return enemy_step_away(world, self, foe->at) || use_best_power(world, self, foe);
    bool wants_sigil = revisions_seeks_sigils(world, self) && point_steps(self->at, foe->at) > 1;
    return join_volley(world, self, foe) || (wants_sigil && enemy_step_to_sigil(world, self)) ||
           keep_distance(world, self, foe) || use_best_power(world, self, foe) || flank_begin(world, self) ||
           close_in(world, self, foe);
}

static bool wander(World *world, StatBlock *self) {
    if (awareness_in_standoff(world, self) || band_stake(world, self))
        return false;
    if (enemy_drift_toward(world, self, self->mind.goal))
        return true;
    if (!self->band && rng_percent(&world->combat, WANDER_CHANCE)) { // a band would drift apart
        Rect range = level_around(&world->level, self->at, WANDER_RADIUS);
        self->mind.goal.x = range.x + rng_below(&world->combat, range.width);
        self->mind.goal.y = range.y + rng_below(&world->combat, range.height);
    }
    return false;
}

// Brings a stray companion to the hero, so that none is lost behind lava or dies in a fight that the player
// cannot see.
static bool catch_up(World *world, StatBlock *self) {
    Viewer viewer = viewer_of(world, VIEW_ALL);
    const StatBlock *hero = world_hero(world);
    Point behind = hero->trail.count ? hero->trail.items[0] : hero->at;
    Point room = behind;
    if (self->side != SIDE_PARTY || point_steps(self->at, hero->at) <= STRAGGLER_GAP ||
        perception_in_view(world, self->at) || !viewer_find_room(&viewer, hero->at, behind, &room))
        return false;
    if (!movement_may_jump(world, self, room))
        return false;
    movement_place(world, self, room, MOVE_BLINK);
    timeline_spend_delay(world, self, STEP_DELAY);
    return true;
}

// An ally takes no orders, so it always follows.
static bool serve_hero(World *world, StatBlock *self, const StatBlock *foe) {
    Point hero_at = world_hero(world)->at;
    int gap = point_steps(self->at, hero_at);
    switch (orders_in_force(world, self)) {
    case ORDER_ATTACK:
        return fight(world, self, orders_target(world, self));
    case ORDER_HOLD:
        return foe && use_best_power(world, self, foe);
    case ORDER_FALL_BACK:
        return gap > 1 ? enemy_step_toward(world, self, hero_at) : foe && use_best_power(world, self, foe);
    default:
        if (catch_up(world, self))
            return true;
        if (foe && gap <= COMPANION_LEASH)
            return fight(world, self, foe);
        return gap > FOLLOW_GAP && enemy_step_toward(world, self, hero_at);
    }
}

// Hunters follow the hero's trail, unless the hero leaves none.
static bool search(World *world, StatBlock *self) {
    const StatBlock *hero = world_hero(world);
    if (stat_block_is(self, STAT_AFRAID))
        return enemy_step_away(world, self, self->mind.goal);
    Point goal = awareness_leaves_no_trail(hero) ? self->mind.goal : hero->at;
    return flank_begin(world, self) ||
           (!band_waits(world, self, goal) && enemy_step_toward(world, self, goal));
}

static bool run_amok(World *world, StatBlock *self) {
    const StatBlock *victim = awareness_taunter(world, self);
    victim = victim ? victim : awareness_nearest_of_any_side(world, self);
    if (!victim)
        return enemy_step_at_random(world, self);
    Aim aim = {victim->self, victim->at};
    return powers_activate(world, self, known_powers_plain_attack(world, self), aim) == REFUSAL_NONE ||
           enemy_step_toward(world, self, victim->at);
}

// These ways of behaving heed neither side nor orders.
static bool act_witlessly(World *world, StatBlock *self, const StatBlock *foe) {
    Ai ai = stat_block_ai(world->content, self);
    if (ai == AI_BERSERK)
        return run_amok(world, self);
    return ai == AI_WANDER ? enemy_step_at_random(world, self) : foe && enemy_step_away(world, self, foe->at);
}

// A preview does not guess at a decision.
static bool is_left_open(World *world, const StatBlock *self) {
    world_note_outcome(world, self, OUTCOME_CHOICE, 0);
    return world->is_scratch;
}

static bool act(World *world, StatBlock *self) {
    if (self->side == SIDE_ALLY && self->mind.awareness == AWARE_ASLEEP) {
        if (perception_in_view(world, self->at)) {
            awareness_hunt(world, self, self->at);
            NARRATE_SEEN(world, self, INK_GOLD, MSG("{who:capital} takes your side.", MSG_WHO(world, self)));
        }
        return false;
    }
    bool was_asleep = self->mind.awareness == AWARE_ASLEEP && side_is_foes(self->side);
    const StatBlock *foe = awareness_update(world, self);
    if (was_asleep)
        return false; // waking takes its turn
    if (is_left_open(world, self))
        return false;
    threats_refresh(world);
    if (world_def(world, self)->stake)
        return peril_use_begin_rite(world, self);
    if (compulsion_binds(world, self))
        return compulsion_obey(world, self, foe);
    if (stat_block_ai(world->content, self) >= AI_WANDER)
        return act_witlessly(world, self, foe);
    if (!world_def(world, self)->essential && enemy_step_to_safety(world, self, foe ? foe->at : self->at))
        return true;
    if (self->side == SIDE_NEUTRAL)
        return false;
    if (side_is_heros(self->side))
        return serve_hero(world, self, foe);
    if (peril_use_assail(world, self))
        return true;
    if (foe)
        return fight(world, self, foe);
    return self->mind.awareness == AWARE_HUNTING ? search(world, self) : wander(world, self);
}

static void stand_idle(World *world, StatBlock *self) {
    timeline_spend_delay(world, self, STEP_DELAY);
    if (!world->is_scratch) // where it only stands because its choice is left open
        jobs_push_hook(&world->jobs, self, HOOK_WAIT, (CreatureHandle){0}, 0, 0);
}

void enemy_take_turn(World *world, StatBlock *self) {
    status_expire(world, self);
    if (self->conjure.power)
        powers_finish_conjure(world, self);
    else if (!timeline_takes_turns(world, self) || !act(world, self))
        stand_idle(world, self);
    if (self->conjure.repeats && steering_is_possible(world, self) && !is_left_open(world, self))
        enemy_steer(world, self);
}
