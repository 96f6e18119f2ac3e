// Previews of particular situations: what they say, what they mark as chance, and the reasons that they give.
#include "game/game_state.h"
#include "support/english.h"
#include "support/fixtures.h"
#include "tools/scenario/scenario.h"

#include <stdio.h>
#include <string.h>

// The hero at 1,1 knows `act`, and the monster `foe` stands at 5,1.
#define CORRIDOR(row)                                                                                        \
    "[scenario]\nrow=\"#########\"\nrow=\"" row "\"\nrow=\"#########\"\nspawn=a,foe\nknow=act\n"
#define OPEN CORRIDOR("#@...a..#")
#define POST "[monster]\nid=foe\nai=still\nmax_hp=100\n"
#define ACT "[power]\nkey=act\nrange=7\n"
#define INSTANT ACT "use=instant\n"
// It begins a long wind-up as soon as it can.
#define CONJURER                                                                                             \
    "[rules]\ninterrupt_scale=300\n"                                                                         \
    "[power]\nkey=slow\nrange=7\ntarget=area\nconjure=60\neffect=damage,spirit,1\n"                          \
    "[monster]\nid=foe\nrooted=1\nsleep_chance=0\nmax_hp=100\npower=slow\n"

typedef struct {
    Content *content;
    ScenarioRun *run;
    Game *game;
    Command use;
    Plan plan;
} Case;

static const Point FOE = {5, 1};

static int free_case(void **state) {
    Case *last = *state;
    if (last) {
        scenario_free(last->run);
        content_free(last->content);
        free(last);
    }
    *state = NULL;
    return 0;
}

// Previews `act` at the foe, once it has begun any conjure of its own.
static Case *preview(void **state, const char *records) {
    free_case(state);
    Case *seen = *state = memory_alloc(1, sizeof *seen);
    seen->content = fixture_content(records);
    seen->run = scenario_start(seen->content, 1);
    seen->game = scenario_game(seen->run);
    if (strstr(records, "key=slow"))
        assert_int_equal(game_submit(seen->game, (Command){COMMAND_WAIT}), REFUSAL_NONE);
    seen->use = (Command){COMMAND_USE, FOE, fixture_find(seen->content, KIND_POWER, "act"),
                          scene_actor_at(game_scene(seen->game), FOE)->id};
    game_plan(seen->game, seen->use, &seen->plan);
    assert_int_equal(seen->plan.refusal, REFUSAL_NONE);
    return seen;
}

static const Victim *first_victim(void **state, const char *records) {
    const Plan *plan = &preview(state, records)->plan;
    assert_true(plan->victims.count > 0);
    return &plan->victims.items[0];
}

static void expect_log_after_use(const Case *seen, const char *words) {
    assert_int_equal(game_submit(seen->game, seen->use), REFUSAL_NONE);
    if (!log_says(seen->game, words))
        fail_msg("the log does not say '%s'", words);
}

static void a_status_that_is_replaced_is_not_shown(void **state) {
    const Case *seen = preview(state, "[status]\nid=cold\n[status]\nid=iced\ncure=cold\n" POST INSTANT
                                      "effect=status,cold,3\neffect=status,iced,2\n" OPEN);
    const StatusGains *gains = &seen->plan.victims.items[0].gains;
    assert_int_equal(gains->count, 1);
    assert_int_equal(gains->sure, 1);
    assert_int_equal(gains->items[0], fixture_find(seen->content, KIND_STATUS, "iced"));
}

static void a_status_that_ends_before_the_landing_does_not_count(void **state) {
    for (int slow = 0; slow < 2; slow++) {
        char records[500];
        snprintf(records, sizeof records,
                 "[status]\nid=cold\n" POST "on_spawn=status,cold,2\n" ACT
                 "conjure=%d\neffect=damage,spirit,10+20*target.has(cold)\n" OPEN,
                 slow ? 40 : 1);
        assert_int_equal(first_victim(state, records)->damage.high, slow ? 10 : 30);
    }
}

static void damage_after_a_morph_is_dealt_to_the_new_form(void **state) {
    assert_int_equal(first_victim(state, "[monster]\nid=toad\nai=still\nmax_hp=5\n" POST INSTANT
                                         "effect=morph,toad\neffect=damage,spirit,10\n" OPEN)
                         ->kill,
                     KILL_SURE);
    const Victim *victim = first_victim(state, "[monster]\nid=giant\nai=still\nmax_hp=500\n" POST INSTANT
                                               "effect=morph,giant\neffect=damage,spirit,200\n" OPEN);
    assert_int_equal(victim->kill, KILL_NO);
    assert_int_equal(victim->damage.high, 200);
    assert_int_equal(victim->health.low, 300);
}

static void chance_is_marked(void **state) {
    const Victim *victim =
        first_victim(state, "[status]\nid=maybe\n[status]\nid=surely\n" POST INSTANT
                            "effect=damage,spirit,20-1d6\neffect=status,maybe,3,chance=50\n"
                            "effect=status,surely,3\n" OPEN);
    assert_int_equal(victim->damage.low, 14);
    assert_int_equal(victim->damage.high, 19);
    assert_int_equal(victim->gains.count, 2);
    assert_int_equal(victim->gains.sure, 1);
    assert_int_equal(victim->gains.items[0], fixture_find(((Case *)*state)->content, KIND_STATUS, "surely"));
    assert_true(first_victim(state, POST INSTANT "effect=teleport,3\n" OPEN)->may_move);
    victim = first_victim(state, "[status]\nid=maybe\n" POST INSTANT
                                 "effect=damage,spirit,96+1d6\neffect=status,maybe,3,chance=50\n" OPEN);
    assert_int_equal(victim->kill, KILL_MAYBE);
    assert_int_equal(victim->gains.count, 1);
    assert_int_equal(victim->gains.sure, 0);
    victim = first_victim(state, CONJURER INSTANT "effect=damage,spirit,10\n" OPEN);
    assert_true(victim->may_interrupt && !victim->interrupts);
}

static void only_the_power_itself_is_supposed_to_hit(void **state) {
    const Victim *victim = first_victim(
        state, "[power]\nkey=again\nrolls=true\neffect=damage,spirit,5\n" POST "defense=50\n" INSTANT
               "rolls=true\neffect=damage,spirit,10\neffect=power,again\n" OPEN "hero=hit,50\n");
    assert_int_equal(victim->hit_chance, 50);
    assert_int_equal(victim->damage.low, 10);
    assert_int_equal(victim->damage.high, 15);
}

static void a_conjure_that_lands_first_is_not_interrupted(void **state) {
    const Victim *victim = first_victim(state, CONJURER ACT "conjure=100\neffect=damage,spirit,60\n" OPEN);
    assert_true(victim->acts_first && !victim->may_interrupt);
    victim = first_victim(state, CONJURER ACT "conjure=100\ninterrupt=2\neffect=damage,spirit,1\n" OPEN);
    assert_true(victim->acts_first && !victim->may_interrupt);
    assert_int_equal(victim->fail_reason, FAIL_TOO_LATE);
    victim = first_victim(state, CONJURER ACT "conjure=10\neffect=damage,spirit,60\n" OPEN);
    assert_true(!victim->acts_first && victim->interrupts);
}

static void a_fail_reason_has_its_reason_in_the_preview_and_the_log(void **state) {
#define DAZE "[status]\nid=dazed\ninterrupt=2\nmodify=stunned,1\n" INSTANT
    static const struct {
        const char *records, *words;
        FailReason fail_reason;
    } CASES[] = {
        {CONJURER INSTANT "interrupt=1\neffect=damage,spirit,0\n" OPEN, "poise is chipped", FAIL_POISE},
        {CONJURER "poise=5\n" DAZE "effect=status,dazed,1\n" OPEN, "poise is chipped", FAIL_POISE},
        {CONJURER "immune=dazed\n" DAZE "effect=status,dazed,1\n" OPEN, "is immune", FAIL_IMMUNE},
        {"[rank]\nid=stubborn\nresolve=1\n" CONJURER "rank=stubborn\n" DAZE
         "effect=delay,1\neffect=status,dazed,1\n" OPEN,
         "is resolute", FAIL_RESOLUTE},
        {POST "steady=1\n" INSTANT "effect=pull,4\n" OPEN, "cannot be moved", FAIL_STEADY},
        {POST INSTANT "effect=pull,4\n" CORRIDOR("#@.a.a..#"), "in the way", FAIL_BLOCKED},
        {"[terrain]\nid=thorns\nbase=floor\nharmful=true\n" POST INSTANT
         "effect=pull,4\n" CORRIDOR("#@.t.a..#") "legend=t,terrain,thorns\n",
         "harmful ground", FAIL_CAUGHT},
        {POST "reflect=1\n" INSTANT "type=missile\neffect=damage,spirit,1\n" OPEN, "reflects",
         FAIL_REFLECTED},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        assert_int_equal(first_victim(state, CASES[i].records)->fail_reason, CASES[i].fail_reason);
        expect_log_after_use(*state, CASES[i].words);
    }
    assert_int_equal(first_victim(state, POST INSTANT "effect=pull,6\n" OPEN)->fail_reason, FAIL_NONE);
}

static void a_missile_that_hits_nobody_says_so(void **state) {
    Case *seen = preview(state, POST INSTANT "type=missile\nflight=1\neffect=damage,spirit,1\n"
                                             "on_cast=slay,to=target\n" OPEN);
    expect_log_after_use(seen, "hits nobody");
}

static void what_is_unseen_changes_no_formula(void **state) {
    const Victim *victim = first_victim(
        state, "[monster]\nid=lurker\nai=still\ninvisible=1\n" POST INSTANT
               "effect=damage,spirit,10+creatures(lurker)\n" CORRIDOR("#@...a.b#") "spawn=b,lurker\n");
    assert_int_equal(victim->damage.high, 10);
}

static void a_power_that_needs_a_walk_is_forecast_from_its_end(void **state) {
    const Case *seen = preview(state, POST "[power]\nkey=act\nuse=instant\nrange=2\n"
                                           "effect=damage,spirit,10*distance\neffect=pull,5\n" OPEN);
    assert_int_equal(seen->plan.walk.count, 2);
    assert_int_equal(seen->plan.victims.items[0].damage.high, 20);
    assert_int_equal(seen->plan.victims.items[0].ends_at.x, 4);
    assert_int_equal(seen->plan.bystanders.count, 0);
}

static void a_blow_that_follows_is_told_apart_from_one_that_does_not(void **state) {
    Case *seen =
        preview(state, CONJURER INSTANT
                "effect=damage,spirit,1\n[power]\nkey=seek\ntype=missile\nhoming=true\nrange=7\nflight=40\n"
                "conjure=15\ncooldown=99\neffect=damage,spirit,7\n"
                "[monster]\nid=seeker\nrooted=1\nsleep_chance=0\npower=seek\n" CORRIDOR(
                    "#@..ba..#") "spawn=b,seeker\n");
    for (int turn = 0; turn < 3; turn++) { // as it winds up, and then in flight
        Peril peril = game_peril(seen->game);
        assert_int_equal(peril.damage.high, 8);
        assert_int_equal(peril.following.high, 7);
        assert_int_equal(game_submit(seen->game, (Command){COMMAND_WAIT}), REFUSAL_NONE);
    }
}

#define CASE(test) cmocka_unit_test_teardown(test, free_case)

int main(void) {
    const struct CMUnitTest tests[] = {CASE(a_status_that_is_replaced_is_not_shown),
                                       CASE(a_status_that_ends_before_the_landing_does_not_count),
                                       CASE(damage_after_a_morph_is_dealt_to_the_new_form),
                                       CASE(chance_is_marked),
                                       CASE(only_the_power_itself_is_supposed_to_hit),
                                       CASE(a_conjure_that_lands_first_is_not_interrupted),
                                       CASE(a_fail_reason_has_its_reason_in_the_preview_and_the_log),
                                       CASE(a_missile_that_hits_nobody_says_so),
                                       CASE(a_power_that_needs_a_walk_is_forecast_from_its_end),
                                       CASE(what_is_unseen_changes_no_formula),
                                       CASE(a_blow_that_follows_is_told_apart_from_one_that_does_not)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
