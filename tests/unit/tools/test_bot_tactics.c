// The bot's play in small staged fights.
#include "support/bot_stage.h"
#include "tools/bot/judging/judge.h"
#include "tools/bot/judging/price.h"
#include "tools/bot/judging/stakes.h"

#include <stdio.h>

static void it_dodges_round_lava(void **state) {
    (void)state;
    const char *records =
        "[scenario]\nrow=\"#########\"\nrow=\"#.L@LL.a#\"\nrow=\"#LL.LL..#\"\nrow=\"#LL.LL..#\"\n"
        "row=\"#########\"\nlegend=L,terrain,forge_lava\nspawn=a,slammer\n"
        "do=wait\nexpect=a.conjuring\n";
    assert_int_equal(stage_health_after(BOT_SKILLED, 4, records), 100);
    assert_int_equal(stage_health_after(BOT_NAIVE, 4, records), 40);
}

static void it_interrupts_what_it_cannot_dodge(void **state) {
    (void)state;
    assert_int_equal(
        stage_health_after(BOT_SKILLED, 3, CORRIDOR("#@...a...#") "spawn=a,doomer\nknow=jolt\n" WINDING_UP),
        100);
    assert_in_range(stage_health_after(BOT_SKILLED, 3, CORRIDOR("#@...a...#") "spawn=a,doomer\n" WINDING_UP),
                    1, 40);
}

static void it_leaps_when_it_cannot_walk(void **state) {
    (void)state;
    assert_int_equal(
        stage_health_after(BOT_SKILLED, 3,
                           CORRIDOR("#@.....a.#") "spawn=a,slammer\nhero=rooted,1\nknow=hop\n" WINDING_UP),
        100);
}

static void it_summons_buffs_and_lays_traps(void **state) {
    (void)state;
    const char *records =
        "[power]\nkey=call\nuse=instant\ncooldown=50\ntarget=area\nrange=2\nneeds_room=true\neffect=spawn,"
        "brute\n"
        "[status]\nid=mighty\nharmful=false\nmodify=damage_dealt,60\n"
        "[power]\nkey=flex\nuse=instant\ntarget=self\neffect=status,mighty,20\n"
        "[power]\nkey=snap\ntarget=none\naffects=hostile\neffect=damage,physical,30\n"
        "[hazard]\nid=snare\npower=snap\naffects=hostile\nharmful=false\ncharges=1\n"
        "[power]\nkey=lay\nuse=instant\ncooldown=50\ntarget=area\nrange=4\nneeds_room=true\neffect=spawn,"
        "snare\n" CORRIDOR("#@......a#") "spawn=a,brute\nknow=call\nknow=flex\nknow=lay\n";
    assert_int_equal(stage_uses_of("call", 6, records), 1);
    assert_int_equal(stage_uses_of("flex", 6, records), 1);
    assert_int_equal(stage_uses_of("lay", 6, records), 1);
}

static void it_sets_down_a_charge_and_shoots_it(void **state) {
    (void)state;
    const char *records =
        "[hazard]\nid=keg\nharmful=false\nplaceable=true\n"
        "[power]\nkey=boom\ntarget=none\nradius=2\neffect=damage,fire,200\n"
        "[reaction]\nid=keg_bursts\ndamage=physical\nhazard=keg\npower=boom\n"
        "[power]\nkey=roll\nuse=instant\ncooldown=50\ntarget=area\nrange=6\nneeds_room=true\neffect=spawn,"
        "keg\n"
        "[power]\nkey=spark\ntype=basic_ranged\nrange=6\n"
        "[monster]\nid=post\nbase=brute\nrooted=1\n" CORRIDOR(
            "#@....a..#") "spawn=a,post\nknow=roll\nknow=spark\n";
    Stage staged = stage_start(BOT_SKILLED, records);
    stage_play(&staged, 2, NULL);
    assert_int_equal(game_run(staged.game).kills, 1);
    stage_free(&staged);
}

static void it_steps_into_gas_to_escape_a_heavier_blow(void **state) {
    (void)state;
    const char *records =
        "[power]\nkey=sting\ntarget=none\neffect=damage,poison,1\n[hazard]\nid=fumes\npower=sting\n"
        "[scenario]\nrow=\"###########\"\nrow=\"#ggg@ggg.a#\"\nrow=\"###########\"\n"
        "legend=g,hazard,fumes\nspawn=a,slammer\n" WINDING_UP;
    assert_in_range(stage_health_after(BOT_SKILLED, 3, records), 90, 99);
}

// What a companion is doing two commands into a fight with two foes.
static Order order_given(int companions_health) {
    char records[1024];
    snprintf(records, sizeof records,
             "[monster]\nid=squire\nside=party\nmax_hp=100\nsleep_chance=0\non_spawn=drain,health,%d\n"
             "[scenario]\nrow=\"######\"\nrow=\"#c@a.#\"\nrow=\"#...b#\"\nrow=\"######\"\n"
             "spawn=a,brute\nspawn=b,brute\nspawn=c,squire\ndo=wait\n",
             100 - companions_health);
    Stage staged = stage_start(BOT_SKILLED, records);
    stage_play(&staged, 2, NULL);
    Order order = game_party(staged.game).items[0].order;
    stage_free(&staged);
    return order;
}

static void it_sets_companions_on_its_target_unless_they_are_hurt(void **state) {
    (void)state;
    assert_int_equal(order_given(100), ORDER_ATTACK);
    assert_int_equal(order_given(25), ORDER_FALL_BACK);
}

static void it_drinks_only_when_it_must(void **state) {
    (void)state;
    assert_int_equal(stage_uses_of("health_potion", 1,
                                   CORRIDOR("#@a......#") "spawn=a,brute\nhero=hp,15\ngive=health_potion\n"),
                     1);
    assert_int_equal(stage_uses_of("health_potion", 1,
                                   CORRIDOR("#@a......#") "spawn=a,brute\nhero=hp,70\ngive=health_potion\n"),
                     0);
}

static bool opens_the_idol(const char *idol) {
    char records[1024];
    snprintf(records, sizeof records,
             "[terrain]\nid=woken_idol\nlook=prop\nsolid=true\n"
             "[terrain]\nid=idol\nlook=prop\nsolid=true\nopens_to=woken_idol\n"
             "[monster]\nid=zealot\nbase=brute\non_round=%s,12,if=by(woken_idol,3)\n%s",
             idol, CORRIDOR("#I.@..a..#") "legend=I,terrain,idol\nspawn=a,zealot\n");
    Stage staged = stage_start(BOT_SKILLED, records);
    stage_play(&staged, 6, NULL);
    bool opened = scene_cell(game_scene(staged.game), (Point){1, 1})->prop !=
                  fixture_find(staged.content, KIND_TERRAIN, "idol");
    stage_free(&staged);
    return opened;
}

static void it_works_a_prop_only_if_that_hurts_the_foe(void **state) {
    (void)state;
    assert_true(opens_the_idol("damage,fire"));
    assert_false(opens_the_idol("heal"));
}

static void it_gives_up_on_a_foe_that_it_cannot_reach(void **state) {
    (void)state;
    Stage staged = stage_start(
        BOT_SKILLED,
        "[monster]\nid=watcher\nrooted=1\n[scenario]\n"
        "row=\"################################\"\nrow=\"#aL@...........................#\"\n"
        "row=\"################################\"\nlegend=L,terrain,forge_lava\nspawn=a,watcher\n");
    stage_play(&staged, 30, NULL);
    assert_int_not_equal(scene_cell(game_scene(staged.game), (Point){30, 1})->sight, SIGHT_UNSEEN);
    stage_free(&staged);
}

static void it_pushes_past_endless_minions_to_their_maker(void **state) {
    (void)state;
    Stage staged =
        stage_start(BOT_SKILLED,
                    "[monster]\nid=mite\nmax_hp=1\nhit=0\nsleep_chance=0\n"
                    "[monster]\nid=nest\nmax_hp=60\nxp=5\nrooted=1\nhit=0\nsleep_chance=0\n"
                    "on_round=spawn,mite,2,if=creatures(mite)<4\n"
                    "[scenario]\nrow=\"#########\"\nrow=\"#.......#\"\nrow=\"#@.....a#\"\nrow=\"#.......#\"\n"
                    "row=\"#.......#\"\nrow=\"#########\"\nspawn=a,nest\n");
    stage_play(&staged, 120, NULL);
    assert_int_equal(staged.hero.xp, 5);
    stage_free(&staged);
}

static void it_wears_the_better_gear(void **state) {
    (void)state;
    Stage staged = stage_start(
        BOT_SKILLED,
        "[item]\nid=fine\nslot=weapon\nmodify=p,9\n[item]\nid=poor\nslot=weapon\nmodify=p,2\n" CORRIDOR(
            "#@.......#") "give=poor\ngive=fine\ngive=poor\n");
    stage_play(&staged, 6, NULL);
    assert_int_equal(staged.hero.stats[STAT_P], 17);
    stage_free(&staged);
}

static Worth worth_of_casting(const char *hook) {
    char records[600];
    snprintf(records, sizeof records,
             "[power]\nkey=poke\nuse=instant\nrange=6\neffect=damage,spirit,1\n%s" CORRIDOR(
                 "#@...a...#") "spawn=a,brute\nknow=poke\nhero=hp,40\n",
             hook);
    Stage staged = stage_start(BOT_SKILLED, records);
    static BotMemory memory;
    static Outlook outlook;
    memory = (BotMemory){0};
    outlook_take(&outlook, &memory, staged.game);
    outlook.price = price_of_effect;
    stakes_assess(&outlook);
    const ActorView *foe = &outlook.foes.items[0];
    Command use = {COMMAND_USE, foe->at, fixture_find(staged.content, KIND_POWER, "poke"), foe->id};
    Worth worth = judge_plan(&outlook, use, outlook_plan(&outlook, use), -1);
    bot_memory_free(&memory);
    stage_free(&staged);
    return worth;
}

static void it_counts_on_cast_once(void **state) {
    (void)state;
    Worth plain = worth_of_casting("");
    Worth healing = worth_of_casting("effect=heal,20,to=self\n");
    assert_true(healing > plain);
    assert_float_equal(worth_of_casting("on_cast=heal,20\n"), healing, 0.001);
    assert_true(worth_of_casting("on_cast=hasten,20\n") > plain); // which no plan shows
}

#define SMASHER                                                                                              \
    "[resource]\nid=t_heat\nstart=0\nrests=false\n[power]\nkey=t_smash\nrange=1\ncost=t_heat,30\n"           \
    "effect=damage,physical,60\n[power]\nkey=t_stoke\ntarget=none\nuse=instant\ndelay=1\ncooldown=3\n"       \
    "effect=restore,t_heat,30,to=self\n[monster]\nid=t_ox\nmax_hp=900\np=1\nsleep_chance=0\n"                \
    "[scenario]\nrow=\"####\"\nrow=\"#@a#\"\nrow=\"####\"\nspawn=a,t_ox\nknow=t_smash\n"

static void it_gains_and_spends_a_new_resource(void **state) {
    (void)state;
    assert_int_equal(stage_uses_of("t_smash", 6, SMASHER "hero=t_heat,65\n"), 2);
    assert_true(stage_uses_of("t_smash", 6, SMASHER "hero=t_heat,0\nknow=t_stoke\n") > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_gains_and_spends_a_new_resource),
        cmocka_unit_test(it_dodges_round_lava),
        cmocka_unit_test(it_interrupts_what_it_cannot_dodge),
        cmocka_unit_test(it_leaps_when_it_cannot_walk),
        cmocka_unit_test(it_summons_buffs_and_lays_traps),
        cmocka_unit_test(it_sets_down_a_charge_and_shoots_it),
        cmocka_unit_test(it_steps_into_gas_to_escape_a_heavier_blow),
        cmocka_unit_test(it_sets_companions_on_its_target_unless_they_are_hurt),
        cmocka_unit_test(it_drinks_only_when_it_must),
        cmocka_unit_test(it_works_a_prop_only_if_that_hurts_the_foe),
        cmocka_unit_test(it_gives_up_on_a_foe_that_it_cannot_reach),
        cmocka_unit_test(it_pushes_past_endless_minions_to_their_maker),
        cmocka_unit_test(it_wears_the_better_gear),
        cmocka_unit_test(it_counts_on_cast_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
