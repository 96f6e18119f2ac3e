#include "rules/preview/peril.h"

#include "rules/job_resolver.h"
#include "rules/powers/hazard_manager.h"
#include "rules/powers/powers.h"
#include "rules/preview/forecast.h"
#include "rules/preview/known_world.h"
#include "rules/preview/pass_results.h"
#include "rules/preview/threats.h"
#include "rules/timeline.h"

typedef struct {
    const World *real;
    bool only_following;  // leave out the attacks that a step would escape
    int fixed, following; // how many attacks of each sort are coming
    int blows;            // the most attacks that hurt the hero in one pass
} Attacks;

// Counts an attack, and returns whether to run it.
static bool count_attack(Attacks *attacks, bool follows_hero) {
    attacks->following += follows_hero;
    attacks->fixed += !follows_hero;
    return follows_hero || !attacks->only_following;
}

static void schedule_attacks(Attacks *attacks, World *scratch) {
    ActorId hero = stat_block_id(world_hero(scratch));
    attacks->fixed = attacks->following = 0;
    EACH_CREATURE (block, &scratch->level)
        if (threats_foe_is_conjuring(scratch, block) &&
            count_attack(attacks, block->conjure.aim.target.generation == hero ||
                                      block->conjure.aim.second_target.generation == hero))
            schedule_add(&scratch->cache.schedule, timeline_turn_of(block));
    EACH (const Hazard, hazard, scratch->level.hazards) {
        if (!threats_foes_hazard(scratch, hazard))
            continue;
        bool homes = hazard->form == HAZARD_MISSILE && release_power(scratch, &hazard->release)->homing;
        if (count_attack(attacks, homes && hazard->release.aim.target.generation == hero))
            timeline_add_hazard(scratch, hazard);
    }
}

static void advance_to_attack(World *scratch, Tick at, CreatureHandle user, PowerRef power) {
    scratch->clock = int_max(scratch->clock, at);
    scratch->notes.user = user.generation;
    scratch->notes.power = power;
    EACH_CREATURE (block, &scratch->level)
        known_world_end_statuses(scratch, block, scratch->clock);
}

// A foe casts only what it is conjuring now, so a channel counts once.
static void finish_conjure(const World *real, World *scratch, Moment moment) {
    StatBlock *foe = level_living(&scratch->level, (CreatureHandle){moment.slot, moment.generation});
    if (!foe || !foe->conjure.power || foe->acted_order > real->last_action ||
        timeline_next_turn(foe) != moment.at)
        return;
    advance_to_attack(scratch, moment.at, foe->self, foe->conjure.power);
    powers_finish_conjure(scratch, foe);
}

// A timer that repeats counts once. What the attacks leave behind to go off later does not count, since it
// will be painted in good time.
static void run_hazard(const World *real, World *scratch, Moment moment) {
    const Hazard *hazard = SLOTS_FIND(scratch->level.hazards, moment);
    if (!hazard)
        return;
    bool is_new = hazard->self.generation > real->last_generation;
    if (hazard->form == HAZARD_LINGERING && (is_new || !hazard->due_at))
        return;
    if (hazard->form == HAZARD_FUSE && is_new && hazard->release.indirect && moment.at > scratch->clock)
        return;
    HazardHandle handle = hazard->self;
    advance_to_attack(scratch, moment.at, hazard->release.caster.creature, hazard->release.power);
    hazard_manager_run_due(scratch, handle);
    Hazard *left = SLOTS_FIND(scratch->level.hazards, handle);
    if (left && left->form == HAZARD_LINGERING)
        left->due_at = 0;
}

static bool hero_was_hurt_since(const World *scratch, int first_outcome) {
    for (int i = first_outcome; i < scratch->notes.outcomes.count; i++) {
        const Outcome *outcome = &scratch->notes.outcomes.items[i];
        if (outcome->kind == OUTCOME_DAMAGE && outcome->amount > 0 &&
            outcome->actor == stat_block_id(world_hero(scratch)))
            return true;
    }
    return false;
}

static void run_attacks(Attacks *attacks, World *scratch) {
    Schedule *schedule = &scratch->cache.schedule;
    int blows = 0;
    for (int left = FORECAST_MOST_MOMENTS * (attacks->fixed + attacks->following);
         schedule->count && left > 0; left--) {
        Moment moment = schedule->items[0];
        int outcomes = scratch->notes.outcomes.count;
        schedule_pop(schedule);
        if (moment.kind == MOMENT_CREATURE)
            finish_conjure(attacks->real, scratch, moment);
        else if (moment.kind == MOMENT_HAZARD)
            run_hazard(attacks->real, scratch, moment);
        job_resolver_drain(scratch);
        blows += hero_was_hurt_since(scratch, outcomes);
    }
    attacks->blows = int_max(attacks->blows, blows);
}

static const Knowledge KNOWLEDGE = {SCRATCH_TRUE, .only_in_view = true, .with_painted = true};

static Victim hero_after(Attacks *attacks) {
    PassResults results = {0};
    for (Luck luck; (luck = pass_results_next_luck(&results));) {
        World *scratch = known_world_copy(attacks->real, &KNOWLEDGE, luck);
        schedule_attacks(attacks, scratch);
        pass_results_begin(&results, scratch);
        run_attacks(attacks, scratch);
        pass_results_end(&results, scratch, attacks->real);
    }
    Victim hero = pass_results_of(&results, stat_block_id(world_hero(attacks->real)));
    pass_results_free(&results);
    return hero;
}

// A dead hero is not hurt again, so the blows after a deadly one are counted on a hero who outlasts them.
static void count_blows_past_death(Attacks *attacks) {
    enum { AMPLE_HEALTH = 1000000 };
    World *scratch = known_world_copy(attacks->real, &KNOWLEDGE, LUCK_MOST);
    world_hero(scratch)->pools[POOL_HEALTH] = AMPLE_HEALTH;
    schedule_attacks(attacks, scratch);
    run_attacks(attacks, scratch);
}

Peril peril_of_hero(const World *world) {
    const StatBlock *hero = world_hero(world);
    if (hero->dead || !scene_cell(&world->shown, hero->at)->danger_at)
        return (Peril){0};
    Attacks all = {world};
    Victim staying = hero_after(&all);
    if (staying.kill && all.blows < all.fixed + all.following)
        count_blows_past_death(&all);
    Victim stepping = {0};
    if (all.following)
        stepping = all.fixed ? hero_after(&(Attacks){world, .only_following = true}) : staying;
    return (Peril){staying.damage, staying.kill, stepping.damage, stepping.kill, all.blows};
}
