#include "rules/preview/peril.h"

#include "rules/map/belts.h"
#include "rules/powers/power_now.h"
#include "rules/preview/known_world.h"
#include "rules/preview/pass_results.h"
#include "rules/preview/staying.h"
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

static World *stage_attacks(Attacks *attacks, Luck luck) {
    static const Knowledge KNOWLEDGE = {SCRATCH_TRUE, .only_in_view = true, .with_painted = true};
    World *scratch = known_world_live(attacks->real, &KNOWLEDGE, (Dice){luck, luck});
    ActorId hero = stat_block_id(world_hero(scratch));
    scratch->notes.foes_hit = true;
    attacks->fixed = attacks->following = 0;
    EACH_CREATURE (block, &scratch->level) {
        const Aim *aim = &block->conjure.aim;
        if (threats_foe_is_conjuring(scratch, block) &&
            !count_attack(attacks, aim->target.generation == hero || aim->second_target.generation == hero))
            block->conjure = (Conjure){0};
    }
    EACH (Hazard, hazard, scratch->level.hazards) {
        if (!threats_foes_hazard(scratch, hazard))
            continue;
        bool homes = hazard->form == HAZARD_MISSILE && release_power(scratch, &hazard->release)->homing;
        if (!count_attack(attacks, homes && hazard->release.aim.target.generation == hero))
            hazard->due_at = 0;
    }
    return scratch;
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
    Tick horizon = staying_horizon(scratch);
    int blows = 0;
    for (bool goes_on = true; goes_on;) {
        int outcomes = scratch->notes.outcomes.count;
        bool is_attack = timeline_peek(scratch).kind > MOMENT_EXPIRY;
        goes_on = staying_step(scratch, horizon);
        blows += is_attack && hero_was_hurt_since(scratch, outcomes);
    }
    attacks->blows = int_max(attacks->blows, blows);
}

static Victim hero_after(Attacks *attacks) {
    PassResults results = {0};
    for (Luck luck; (luck = pass_results_next_luck(&results));) {
        World *scratch = stage_attacks(attacks, luck);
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
    enum { AMPLE_BARRIER = 100000000 };
    World *scratch = stage_attacks(attacks, LUCK_MOST);
    world_hero(scratch)->barrier = AMPLE_BARRIER;
    run_attacks(attacks, scratch);
}

Peril peril_of_hero(const World *world) {
    const StatBlock *hero = world_hero(world);
    bool may_ride_into_it = world->cache.threatened.count && belts_bear(world, hero);
    if (hero->dead || !(scene_cell(&world->shown, hero->at)->danger_at || may_ride_into_it))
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
