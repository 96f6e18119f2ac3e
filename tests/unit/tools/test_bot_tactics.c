// The bot's play in small staged fights. The powers are made up here, so it cannot know them by name.
#include "support/fixtures.h"
#include "tools/bot/bot.h"
#include "tools/bot/judging/judge.h"
#include "tools/bot/judging/price.h"
#include "tools/bot/judging/stakes.h"
#include "tools/scenario/scenario.h"

#include <stdio.h>

static const char *const CAST =
    "[class]\nid=tester\nmax_hp=100\nmax_mana=50\nhit=100\np=8\n"
    "[power]\nkey=slam\nconjure=20\npoise=3\ncooldown=50\ntarget=area\nrange=6\nradius=1\n"
    "affects=hostile\neffect=damage,physical,60\n"
    "[power]\nkey=doom\nconjure=20\ncooldown=50\nrange=6\neffect=damage,spirit,60\n"
    "[power]\nkey=jolt\nuse=instant\nrange=6\ncooldown=9\ninterrupt=2\neffect=damage,spirit,1\n"
    "[power]\nkey=hop\nuse=instant\ntarget=area\nrange=4\nneeds_room=true\neffect=teleport\n"
    "[monster]\nid=slammer\nmax_hp=300\nrooted=1\npower=slam\n"
    "[monster]\nid=doomer\nmax_hp=300\nrooted=1\npower=doom\n"
    "[monster]\nid=brute\nmax_hp=120\np=8\n";

typedef struct {
    Content *content;
    ScenarioRun *run;
    Game *game;
    Bot *bot;
    HeroView hero;
} Stage;

// `records` ends with a [scenario], whose steps are played before the bot takes over.
static Stage stage(BotPolicy policy, const char *records) {
    char text[4096];
    snprintf(text, sizeof text, "%s%sclass=tester\n", CAST, records);
    Stage staged = {fixture_content(text), .bot = bot_new(policy)};
    staged.run = scenario_start(staged.content, 1);
    Diagnostics failures = {0};
    while (scenario_step(staged.run, &failures))
        continue;
    fixture_expect_no_errors(&failures);
    staged.game = scenario_game(staged.run);
    return staged;
}

// Returns how many of the commands used the power with that key.
static int play(Stage *staged, int commands, const char *key) {
    int uses = 0;
    Refusal refusal = REFUSAL_NONE;
    while (commands > 0 && game_run(staged->game).state == RUN_PLAYING) {
        Command command = bot_decide(staged->bot, staged->game, refusal);
        refusal = game_submit(staged->game, command);
        commands -= refusal == REFUSAL_NONE;
        uses +=
            key && refusal == REFUSAL_NONE && command.power == fixture_find(staged->content, KIND_POWER, key);
    }
    game_hero(staged->game, &staged->hero);
    return uses;
}

static void strike(Stage *staged) {
    bot_free(staged->bot);
    scenario_free(staged->run);
    content_free(staged->content);
}

static int health_after(BotPolicy policy, int commands, const char *records) {
    Stage staged = stage(policy, records);
    play(&staged, commands, NULL);
    strike(&staged);
    return staged.hero.pools[POOL_HEALTH].current;
}

static int uses_of(const char *key, int commands, const char *records) {
    Stage staged = stage(BOT_SKILLED, records);
    int uses = play(&staged, commands, key);
    strike(&staged);
    return uses;
}

#define WINDING_UP "do=wait\nexpect=a.conjuring\n"

static void it_dodges_round_lava(void **state) {
    (void)state;
    const char *records =
        "[scenario]\nrow=\"#########\"\nrow=\"#.L@LL.a#\"\nrow=\"#LL.LL..#\"\nrow=\"#LL.LL..#\"\n"
        "row=\"#########\"\nlegend=L,terrain,forge_lava\nspawn=a,slammer\n"
        "do=wait\nexpect=a.conjuring\n";
    assert_int_equal(health_after(BOT_SKILLED, 4, records), 100);
    assert_int_equal(health_after(BOT_NAIVE, 4, records), 40);
}

#define CORRIDOR(row) "[scenario]\nrow=\"##########\"\nrow=\"" row "\"\nrow=\"##########\"\n"

static void it_interrupts_what_it_cannot_dodge(void **state) {
    (void)state;
    assert_int_equal(
        health_after(BOT_SKILLED, 3, CORRIDOR("#@...a...#") "spawn=a,doomer\nknow=jolt\n" WINDING_UP), 100);
    assert_in_range(health_after(BOT_SKILLED, 3, CORRIDOR("#@...a...#") "spawn=a,doomer\n" WINDING_UP), 1,
                    40);
}

static void it_leaps_when_it_cannot_walk(void **state) {
    (void)state;
    assert_int_equal(
        health_after(BOT_SKILLED, 3,
                     CORRIDOR("#@.....a.#") "spawn=a,slammer\nhero=rooted,1\nknow=hop\n" WINDING_UP),
        100);
}

#define LANCER                                                                                               \
    "[power]\nkey=lance\nconjure=15\npoise=9\ncooldown=50\ntarget=direction\nshape=line\nrange=6\n"          \
    "affects=hostile,friendly\neffect=damage,spirit,60\n"                                                    \
    "[monster]\nid=lancer\nmax_hp=300\nfocus=100\nrooted=1\npower=lance\n"                                   \
    "[monster]\nid=post\nmax_hp=300\nai=still\n"
#define HALL(north, middle, south)                                                                           \
    "[scenario]\nrow=\"#########\"\nrow=\"" north "\"\nrow=\"" middle "\"\nrow=\"" south "\"\n"              \
    "row=\"#########\"\n"

// Of whoever stands there after the commands. The hero must be unhurt.
static int health_at(Point at, int commands, const char *records) {
    Stage staged = stage(BOT_SKILLED, records);
    play(&staged, commands, NULL);
    const ActorView *actor = scene_actor_at(game_scene(staged.game), at);
    int health = actor ? actor->hp : 0;
    strike(&staged);
    assert_int_equal(staged.hero.pools[POOL_HEALTH].current, 100);
    return health;
}

static void it_makes_a_wind_up_land_on_a_foe(void **state) {
    (void)state;
    assert_in_range(health_at((Point){3, 2}, 2,
                              LANCER
                              "[power]\nkey=trade\nuse=instant\nrange=1\ncooldown=9\neffect=swap\n" HALL(
                                  "#..b....#", "#..@...a#", "#.......#") "spawn=a,lancer\nspawn=b,post\n"
                                                                         "know=trade\n" WINDING_UP),
                    1, 300 - 60);
    assert_int_equal(health_at((Point){5, 1}, 2,
                               LANCER
                               "[power]\nkey=twist\nuse=instant\nrange=6\ncooldown=9\neffect=turn,2\n" HALL(
                                   "#....b..#", "#.......#", "#@...a..#") "spawn=a,lancer\nspawn=b,post\n"
                                                                          "know=twist\n" WINDING_UP),
                     300 - 60);
}

// Safety is two steps off, and the quick blow leaves time for only one.
static void it_crosses_paint_that_lands_later(void **state) {
    (void)state;
    const char *records =
        "[power]\nkey=quick\nconjure=12\ncooldown=50\ntarget=area\nrange=8\naffects=hostile\n"
        "effect=damage,spirit,40\n"
        "[power]\nkey=slow\nbase=quick\nconjure=40\nradius=1\n"
        "[monster]\nid=quick_one\nmax_hp=300\nrooted=1\npower=quick\n"
        "[monster]\nid=slow_one\nmax_hp=300\nrooted=1\npower=slow\n" CORRIDOR(
            "#@....ab.#") "spawn=a,quick_one\nspawn=b,slow_one\n" WINDING_UP "expect=b.conjuring\n";
    assert_int_equal(health_after(BOT_SKILLED, 3, records), 100);
}

static void it_leads_a_chaser_into_the_paint(void **state) {
    (void)state;
    Stage staged =
        stage(BOT_SKILLED, LANCER "[power]\nkey=long_lance\nbase=lance\nconjure=25\n"
                                  "[monster]\nid=patient\nbase=lancer\npower=long_lance\n"
                                  "[monster]\nid=chaser\nmax_hp=300\nhit=0\n" HALL(
                                      "#.b.....#", "#.@....a#", "#.......#") "spawn=a,patient\n"
                                                                             "spawn=b,chaser\n" WINDING_UP);
    play(&staged, 3, NULL);
    assert_int_equal(staged.hero.pools[POOL_HEALTH].current, 100);
    int least = 300;
    EACH (const ActorView, actor, game_scene(staged.game)->actors)
        least = actor->monster ? int_min(least, actor->hp) : least;
    assert_in_range(least, 1, 300 - 60);
    strike(&staged);
}

static void it_stands_for_a_blow_that_it_can_return(void **state) {
    (void)state;
    const char *records =
        LANCER "[status]\nid=mirrored\nharmful=false\nmodify=damage_taken,-95\n"
               "on_hurt=damage,spirit,150,to=attacker\n"
               "[power]\nkey=mirror\nuse=instant\ntarget=self\ncooldown=50\neffect=status,mirrored,3\n" HALL(
                   "#.......#", "#.@....a#", "#.......#") "spawn=a,lancer\nknow=mirror\n" WINDING_UP;
    Stage staged = stage(BOT_SKILLED, records);
    assert_int_equal(play(&staged, 2, "mirror"), 1);
    assert_int_equal(scene_actor_at(game_scene(staged.game), (Point){7, 2})->hp, 150);
    assert_int_equal(staged.hero.pools[POOL_HEALTH].current, 97);
    strike(&staged);
}

static void it_draws_a_heedless_foes_aim_across_its_friend(void **state) {
    (void)state;
    assert_in_range(
        health_at((Point){5, 2}, 4,
                  LANCER "[monster]\nid=slow_lancer\nbase=lancer\nheedless=true\n" HALL(
                      "#.......#", "#....b.a#", "#....@..#") "spawn=a,slow_lancer\nspawn=b,post\n"),
        1, 300 - 60);
}

static void it_saves_a_captive_before_it_fights(void **state) {
    (void)state;
    const char *records =
        "[power]\nkey=doom_captive\nconjure=30\ncooldown=50\ntarget=area\nrange=6\naffects=hostile\n"
        "effect=damage,spirit,60\n"
        "[monster]\nid=captive\nmax_hp=20\nai=still\nside=ally\nstake=protect\n"
        "[monster]\nid=jailer\nmax_hp=300\nfocus=100\nrooted=1\npower=doom_captive\n"
        "[monster]\nid=post\nmax_hp=300\nai=still\n"
        "[power]\nkey=twist\nuse=instant\nrange=6\ncooldown=9\neffect=turn,2\n" HALL(
            "#b......#", "#@......#", "#....ca.#") "spawn=a,jailer\nspawn=b,post\nspawn=c,captive\n"
                                                   "know=twist\n" WINDING_UP;
    assert_int_equal(health_at((Point){5, 3}, 4, records), 20);
}

static void it_walks_past_a_guard_to_stop_a_ritual(void **state) {
    (void)state;
    const char *records = "[power]\nkey=rite\nconjure=90\ntarget=self\neffect=noise,1\n"
                          "[monster]\nid=idol\nmax_hp=12\nfocus=1000\nstake=stop\nperil=rite\n"
                          "on_lost=damage,spirit,50\n"
                          "[monster]\nid=guard\nmax_hp=900\nrooted=1\nhit=0\n" HALL(
                              "#b......#", "#@....a.#", "#.......#") "together=true\nspawn=a,idol\n"
                                                                     "spawn=b,guard\n" WINDING_UP;
    assert_int_equal(health_at((Point){6, 2}, 10, records), 0);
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
    assert_int_equal(uses_of("call", 6, records), 1);
    assert_int_equal(uses_of("flex", 6, records), 1);
    assert_int_equal(uses_of("lay", 6, records), 1);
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
    Stage staged = stage(BOT_SKILLED, records);
    play(&staged, 2, NULL);
    assert_int_equal(game_run(staged.game).kills, 1);
    strike(&staged);
}

static void it_steps_into_gas_to_escape_a_heavier_blow(void **state) {
    (void)state;
    const char *records =
        "[power]\nkey=sting\ntarget=none\neffect=damage,poison,1\n[hazard]\nid=fumes\npower=sting\n"
        "[scenario]\nrow=\"###########\"\nrow=\"#ggg@ggg.a#\"\nrow=\"###########\"\n"
        "legend=g,hazard,fumes\nspawn=a,slammer\n" WINDING_UP;
    assert_in_range(health_after(BOT_SKILLED, 3, records), 90, 99);
}

// What a companion is doing two commands into a fight with two foes.
static Order order_given(int companions_health) {
    char records[1024];
    snprintf(records, sizeof records,
             "[monster]\nid=squire\nside=party\nmax_hp=100\nsleep_chance=0\non_spawn=drain,health,%d\n"
             "[scenario]\nrow=\"######\"\nrow=\"#c@a.#\"\nrow=\"#...b#\"\nrow=\"######\"\n"
             "spawn=a,brute\nspawn=b,brute\nspawn=c,squire\ndo=wait\n",
             100 - companions_health);
    Stage staged = stage(BOT_SKILLED, records);
    play(&staged, 2, NULL);
    Order order = game_party(staged.game).items[0].order;
    strike(&staged);
    return order;
}

static void it_sets_companions_on_its_target_unless_they_are_hurt(void **state) {
    (void)state;
    assert_int_equal(order_given(100), ORDER_ATTACK);
    assert_int_equal(order_given(25), ORDER_FALL_BACK);
}

static void it_drinks_only_when_it_must(void **state) {
    (void)state;
    assert_int_equal(
        uses_of("health_potion", 1, CORRIDOR("#@a......#") "spawn=a,brute\nhero=hp,15\ngive=health_potion\n"),
        1);
    assert_int_equal(
        uses_of("health_potion", 1, CORRIDOR("#@a......#") "spawn=a,brute\nhero=hp,70\ngive=health_potion\n"),
        0);
}

static bool opens_the_idol(const char *idol) {
    char records[1024];
    snprintf(records, sizeof records,
             "[terrain]\nid=woken_idol\nlook=prop\nsolid=true\n"
             "[terrain]\nid=idol\nlook=prop\nsolid=true\nopens_to=woken_idol\n"
             "[monster]\nid=zealot\nbase=brute\non_round=%s,12,if=by(woken_idol,3)\n%s",
             idol, CORRIDOR("#I.@..a..#") "legend=I,terrain,idol\nspawn=a,zealot\n");
    Stage staged = stage(BOT_SKILLED, records);
    play(&staged, 6, NULL);
    bool opened = scene_cell(game_scene(staged.game), (Point){1, 1})->prop !=
                  fixture_find(staged.content, KIND_TERRAIN, "idol");
    strike(&staged);
    return opened;
}

static void it_works_a_prop_only_if_that_hurts_the_foe(void **state) {
    (void)state;
    assert_true(opens_the_idol("damage,fire"));
    assert_false(opens_the_idol("heal"));
}

static void it_gives_up_on_a_foe_that_it_cannot_reach(void **state) {
    (void)state;
    Stage staged =
        stage(BOT_SKILLED,
              "[monster]\nid=watcher\nrooted=1\n[scenario]\n"
              "row=\"################################\"\nrow=\"#aL@...........................#\"\n"
              "row=\"################################\"\nlegend=L,terrain,forge_lava\nspawn=a,watcher\n");
    play(&staged, 30, NULL);
    assert_int_not_equal(scene_cell(game_scene(staged.game), (Point){30, 1})->sight, SIGHT_UNSEEN);
    strike(&staged);
}

static void it_pushes_past_endless_minions_to_their_maker(void **state) {
    (void)state;
    Stage staged =
        stage(BOT_SKILLED,
              "[monster]\nid=mite\nmax_hp=1\nhit=0\nsleep_chance=0\n"
              "[monster]\nid=nest\nmax_hp=60\nxp=5\nrooted=1\nhit=0\nsleep_chance=0\n"
              "on_round=spawn,mite,2,if=creatures(mite)<4\n"
              "[scenario]\nrow=\"#########\"\nrow=\"#.......#\"\nrow=\"#@.....a#\"\nrow=\"#.......#\"\n"
              "row=\"#.......#\"\nrow=\"#########\"\nspawn=a,nest\n");
    play(&staged, 120, NULL);
    assert_int_equal(staged.hero.xp, 5);
    strike(&staged);
}

static void it_wears_the_better_gear(void **state) {
    (void)state;
    Stage staged =
        stage(BOT_SKILLED,
              "[item]\nid=fine\nslot=weapon\nmodify=p,9\n[item]\nid=poor\nslot=weapon\nmodify=p,2\n" CORRIDOR(
                  "#@.......#") "give=poor\ngive=fine\ngive=poor\n");
    play(&staged, 6, NULL);
    assert_int_equal(staged.hero.stats[STAT_P], 17);
    strike(&staged);
}

static Worth worth_of_casting(const char *hook) {
    char records[600];
    snprintf(records, sizeof records,
             "[power]\nkey=poke\nuse=instant\nrange=6\neffect=damage,spirit,1\n%s" CORRIDOR(
                 "#@...a...#") "spawn=a,brute\nknow=poke\nhero=hp,40\n",
             hook);
    Stage staged = stage(BOT_SKILLED, records);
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
    strike(&staged);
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
    assert_int_equal(uses_of("t_smash", 6, SMASHER "hero=t_heat,65\n"), 2);
    assert_true(uses_of("t_smash", 6, SMASHER "hero=t_heat,0\nknow=t_stoke\n") > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_gains_and_spends_a_new_resource),
        cmocka_unit_test(it_dodges_round_lava),
        cmocka_unit_test(it_interrupts_what_it_cannot_dodge),
        cmocka_unit_test(it_leaps_when_it_cannot_walk),
        cmocka_unit_test(it_makes_a_wind_up_land_on_a_foe),
        cmocka_unit_test(it_crosses_paint_that_lands_later),
        cmocka_unit_test(it_leads_a_chaser_into_the_paint),
        cmocka_unit_test(it_stands_for_a_blow_that_it_can_return),
        cmocka_unit_test(it_draws_a_heedless_foes_aim_across_its_friend),
        cmocka_unit_test(it_saves_a_captive_before_it_fights),
        cmocka_unit_test(it_walks_past_a_guard_to_stop_a_ritual),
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
