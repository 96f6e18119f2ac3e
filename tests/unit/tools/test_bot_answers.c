// How the bot answers wind-ups, other than by stepping aside.
#include "game/game_state.h"
#include "rules/powers/hazard_manager.h"
#include "rules/report.h"
#include "support/bot_stage.h"

#include <stdio.h>

#define LANCER                                                                                               \
    "[rules]\nturned_percent=100\n"                                                                          \
    "[power]\nkey=lance\nconjure=15\npoise=9\ncooldown=50\ntarget=direction\nshape=line\nrange=6\n"          \
    "affects=hostile,friendly\neffect=damage,spirit,60\n"                                                    \
    "[monster]\nid=lancer\nmax_hp=300\nfocus=100\nrooted=1\npower=lance\n"                                   \
    "[monster]\nid=post\nmax_hp=300\nai=still\n"
#define HALL(north, middle, south)                                                                           \
    "[scenario]\nrow=\"#########\"\nrow=\"" north "\"\nrow=\"" middle "\"\nrow=\"" south "\"\n"              \
    "row=\"#########\"\n"

// Of whoever stands there after the commands. The hero must be unhurt.
static int health_at(Point at, int commands, const char *records) {
    Stage staged = stage_start(BOT_SKILLED, records);
    stage_play(&staged, commands, NULL);
    const ActorView *actor = scene_actor_at(game_scene(staged.game), at);
    int health = actor ? actor->hp : 0;
    stage_free(&staged);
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
    assert_int_equal(stage_health_after(BOT_SKILLED, 3, records), 100);
}

static void it_leads_a_chaser_into_the_paint(void **state) {
    (void)state;
    Stage staged = stage_start(BOT_SKILLED, LANCER
                               "[power]\nkey=long_lance\nbase=lance\nconjure=25\n"
                               "[monster]\nid=patient\nbase=lancer\npower=long_lance\n"
                               "[monster]\nid=chaser\nmax_hp=300\nhit=0\n" HALL(
                                   "#.b.....#", "#.@....a#", "#.......#") "spawn=a,patient\n"
                                                                          "spawn=b,chaser\n" WINDING_UP);
    stage_play(&staged, 3, NULL);
    assert_int_equal(staged.hero.pools[POOL_HEALTH].current, 100);
    int least = 300;
    EACH (const ActorView, actor, game_scene(staged.game)->actors)
        least = actor->monster ? int_min(least, actor->hp) : least;
    assert_in_range(least, 1, 300 - 60);
    stage_free(&staged);
}

static void it_stands_for_a_blow_that_it_can_return(void **state) {
    (void)state;
    const char *records =
        LANCER "[status]\nid=mirrored\nharmful=false\nmodify=damage_taken,-95\n"
               "on_hurt=damage,spirit,150,to=attacker\n"
               "[power]\nkey=mirror\nuse=instant\ntarget=self\ncooldown=50\neffect=status,mirrored,3\n" HALL(
                   "#.......#", "#.@....a#", "#.......#") "spawn=a,lancer\nknow=mirror\n" WINDING_UP;
    Stage staged = stage_start(BOT_SKILLED, records);
    assert_int_equal(stage_play(&staged, 2, "mirror"), 1);
    assert_int_equal(scene_actor_at(game_scene(staged.game), (Point){7, 2})->hp, 150);
    assert_int_equal(staged.hero.pools[POOL_HEALTH].current, 97);
    stage_free(&staged);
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

// The jolt does less harm than a plain blow, and no one jolt can break the wind-up.
static void it_chips_poise_until_a_wind_up_breaks(void **state) {
    (void)state;
    Stage staged =
        stage_start(BOT_SKILLED, "[power]\nkey=long_doom\nbase=doom\nconjure=45\npoise=3\n"
                                 "[power]\nkey=quick_jolt\nbase=jolt\ncooldown=1\n"
                                 "[monster]\nid=stolid\nbase=doomer\nfocus=1000\npower=long_doom\n" CORRIDOR(
                                     "#@a......#") "spawn=a,stolid\nknow=quick_jolt\n" WINDING_UP);
    assert_int_equal(stage_play(&staged, 6, "quick_jolt"), 2);
    assert_in_range(staged.hero.pools[POOL_HEALTH].current, 100 - 59, 100);
    stage_free(&staged);
}

static void it_keeps_its_sigil_through_a_scratch_but_not_a_wound(void **state) {
    (void)state;
    for (int damage = 2; damage <= 62; damage += 60) {
        char records[1024];
        snprintf(records, sizeof records,
                 LANCER "[power]\nkey=prick\nbase=lance\nconjure=12\neffect=damage,spirit,%d\n"
                        "[monster]\nid=pricker\nbase=lancer\npower=prick\n"
                        "[power]\nkey=smite\nrange=6\ncooldown=9\neffect=damage,spirit,4\n"
                        "empowered_effect=damage,spirit,40\n" HALL(
                            "#.......#", "#.@....a#", "#.......#") "spawn=a,pricker\nknow=smite\n" WINDING_UP,
                 damage);
        Stage staged = stage_start(BOT_SKILLED, records);
        World *world = &staged.game->world;
        Caster hero = caster_of(world->content, world_hero(world));
        hazard_manager_place(world, world_rules(world)->earned_sigil, world_hero(world)->at, &hero);
        report_everything(world);
        assert_int_equal(stage_play(&staged, 1, "smite"), damage == 2);
        stage_free(&staged);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_makes_a_wind_up_land_on_a_foe),
        cmocka_unit_test(it_crosses_paint_that_lands_later),
        cmocka_unit_test(it_leads_a_chaser_into_the_paint),
        cmocka_unit_test(it_stands_for_a_blow_that_it_can_return),
        cmocka_unit_test(it_draws_a_heedless_foes_aim_across_its_friend),
        cmocka_unit_test(it_saves_a_captive_before_it_fights),
        cmocka_unit_test(it_walks_past_a_guard_to_stop_a_ritual),
        cmocka_unit_test(it_chips_poise_until_a_wind_up_breaks),
        cmocka_unit_test(it_keeps_its_sigil_through_a_scratch_but_not_a_wound),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
