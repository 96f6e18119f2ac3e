// How companions follow, obey, grow and fall.
#include "support/yard.h"

#define ROW(cells) "row=\"" cells "\"\n"
#define CAST                                                                                                 \
    "[power]\nkey=study\ntarget=self\neffect=xp,400\n"                                                       \
    "[power]\nkey=slam\ntarget=area\nrange=7\nradius=1\nconjure=30\ncooldown=99\neffect=damage,physical,9\n" \
    "[class]\nid=yardling\nmax_hp=1000\npower=study\n"                                                       \
    "[monster]\nid=pal\nside=party\np=3\nper_level=max_hp,10\n"                                              \
    "[monster]\nid=recruit\nside=neutral\n"                                                                  \
    "[monster]\nid=post\nai=still\nmax_hp=1000\nsleep_chance=0\n"                                            \
    "[monster]\nid=slammer\nmax_hp=1000\nrooted=1\nfocus=999\nsleep_chance=0\npower=slam\n"                  \
    "[floor]\nid=camp\nlegend=<,entry\nlegend=>,exit\nlegend=f,monster,pal\nlegend=p,monster,post\n"         \
    "legend=s,monster,slammer\nlegend=r,monster,recruit\n"

static const char RECRUITING[] =
    "'dialogue': [{'id': 'a', 'speaker': 'recruit', 'text': 'Me?', 'do': ['become,pal']}]";
static const char LANE[] = CAST ROW("##########") ROW("#f<......#") ROW("#.......>#") ROW("##########");

static void order(Yard *yard, Order given, ActorId target) {
    yard_do(yard, (Command){COMMAND_ORDER, .index = (int)given, .target = target});
}

static int gap(const Yard *yard) {
    return point_steps(find_creature(yard->game, "pal")->at, world_hero(&yard->game->world)->at);
}

static void one_holds_until_told_to_come_and_still_takes_the_stairs(void **state) {
    (void)state;
    Yard yard = yard_start(LANE, RECRUITING);
    order(&yard, ORDER_HOLD, 0);
    yard_do(&yard, (Command){COMMAND_TRAVEL, {7, 1}});
    assert_int_equal(gap(&yard), 6);
    order(&yard, ORDER_FOLLOW, 0);
    yard_wait(&yard, 8);
    assert_int_equal(gap(&yard), 2);
    order(&yard, ORDER_FALL_BACK, 0);
    yard_wait(&yard, 2);
    assert_int_equal(gap(&yard), 1);
    order(&yard, ORDER_HOLD, 0);
    yard_do(&yard, (Command){COMMAND_DESCEND});
    assert_int_equal(game_run(yard.game).depth, 1);
    assert_int_equal(game_party(yard.game).items[0].order, ORDER_FOLLOW);
    assert_in_range(gap(&yard), 1, 2);
    yard_free(&yard);
}

static void one_that_is_far_out_of_sight_catches_up(void **state) {
    (void)state;
    Yard yard = yard_start(CAST ROW("############") ROW("#f.........#") ROW("#.##########")
                               ROW("#<........>#") ROW("############"),
                           RECRUITING);
    order(&yard, ORDER_HOLD, 0);
    for (int step = 0; step < 7; step++)
        yard_move(&yard, 1, 0);
    order(&yard, ORDER_FOLLOW, 0);
    yard_wait(&yard, 1);
    assert_in_range(gap(&yard), 1, 2);
    yard_free(&yard);
}

static void walking_into_one_swaps_places(void **state) {
    (void)state;
    Yard yard = yard_start(LANE, RECRUITING);
    yard_move(&yard, -1, 0);
    assert_int_equal(world_hero(&yard.game->world)->at.x, 1);
    assert_int_equal(find_creature(yard.game, "pal")->at.x, 2);
    yard_free(&yard);
}

static void an_attack_order_picks_the_foe_and_needs_one_in_sight(void **state) {
    (void)state;
    Yard yard =
        yard_start(CAST ROW("#########") ROW("#f<....p#") ROW("#.>.....#") ROW("#########"), RECRUITING);
    assert_int_equal(game_submit(yard.game, (Command){COMMAND_ORDER, .index = ORDER_ATTACK, .target = 999}),
                     REFUSAL_NO_TARGET);
    assert_int_equal(game_submit(yard.game, (Command){COMMAND_ORDER, .index = ORDER_COUNT}), REFUSAL_INVALID);
    order(&yard, ORDER_ATTACK, stat_block_id(find_creature(yard.game, "post")));
    yard_wait(&yard, 9);
    assert_true(find_creature(yard.game, "post")->pools[POOL_HEALTH] < 1000);
    yard_free(&yard);
}

static void even_one_that_holds_steps_out_of_a_telegraph(void **state) {
    (void)state;
    Yard yard = yard_start(CAST ROW("#########") ROW("#.......#") ROW("#.......#") ROW("#..f<..s#")
                               ROW("#.......#") ROW("#>......#") ROW("#########"),
                           RECRUITING);
    order(&yard, ORDER_HOLD, 0);
    yard_wait(&yard, 6);
    assert_true(world_hero(&yard.game->world)->pools[POOL_HEALTH] < 1000);
    assert_int_equal(game_party(yard.game).items[0].hp, 100);
    yard_free(&yard);
}

static void a_recruit_has_the_heros_level_and_a_third_is_not_taken(void **state) {
    (void)state;
    Yard yard = yard_start(CAST ROW("######") ROW("#r<r.#") ROW("#f..>#") ROW("######"), RECRUITING);
    yard_use(&yard, "study", (Point){2, 1});
    for (int side = -1; side <= 1; side += 2) {
        yard_move(&yard, side, 0);
        yard_do(&yard, (Command){COMMAND_CHOOSE});
    }
    int level = world_hero(&yard.game->world)->stats[STAT_LEVEL];
    PartyView party = game_party(yard.game);
    assert_true(level > 1);
    assert_int_equal(party.count, 2);
    EACH (const CompanionView, member, party)
        assert_int_equal(member->hp, 100 + 10 * (level - 1));
    assert_non_null(find_creature(yard.game, "recruit"));
    yard_free(&yard);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(one_holds_until_told_to_come_and_still_takes_the_stairs),
        cmocka_unit_test(one_that_is_far_out_of_sight_catches_up),
        cmocka_unit_test(walking_into_one_swaps_places),
        cmocka_unit_test(an_attack_order_picks_the_foe_and_needs_one_in_sight),
        cmocka_unit_test(even_one_that_holds_steps_out_of_a_telegraph),
        cmocka_unit_test(a_recruit_has_the_heros_level_and_a_third_is_not_taken)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
