// The bot weighs a piece of gear's rule by how often it will come into play.
#include "game/game_state.h"
#include "support/bot_stage.h"

#include <stdio.h>

// Offers it two rings, in either order.
static void expect_preference(const char *better, const char *worse) {
    for (int order = 0; order < 2; order++) {
        char records[1024];
        snprintf(records, sizeof records,
                 "[status]\nid=t_spent\n[item]\nid=t_better\nslot=ring\n%s\n[item]\nid=t_worse\nslot=ring\n%"
                 "s\n" CORRIDOR("#@.......#") "hero=p,10\nwear=%s\ngive=%s\n",
                 better, worse, order ? "t_better" : "t_worse", order ? "t_worse" : "t_better");
        Stage staged = stage_start(BOT_SKILLED, records);
        stage_play(&staged, 2, NULL);
        const World *world = &staged.game->world;
        const Item *worn = inventory_worn(&world->items, staged.content, world_hero(world)->inventory,
                                          fixture_find(staged.content, KIND_SLOT, "ring"));
        assert_int_equal(worn->def, fixture_find(staged.content, KIND_ITEM, "t_better"));
        stage_free(&staged);
    }
}

static void a_common_condition_beats_a_rare_one(void **state) {
    (void)state;
    expect_preference("on_round=heal,4,if=foes(7)", "on_round=heal,6,if=hp==max_hp and foes(7)");
    expect_preference("on_round=heal,4,if=not on_sigil", "on_round=heal,6,if=on_sigil");
    expect_preference("on_hit=damage,fire,4,to=target,if=target.conjuring",
                      "on_hit=damage,fire,6,to=target,if=target.has(oiled)");
}

static void a_long_rest_counts_against_a_rule(void **state) {
    (void)state;
    expect_preference("on_hurt=heal,3",
                      "on_hurt=heal,12,if=not has(t_spent)\non_hurt=status,t_spent,200,if=not has(t_spent)");
}

static void rules_for_great_blows_and_wind_ups_are_worth_having(void **state) {
    (void)state;
    expect_preference("before_hurt=set_damage,max_hp/5,if=amount*5>max_hp", "");
    expect_preference("on_hit=turn,2,to=target,if=target.conjuring", "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_common_condition_beats_a_rare_one),
        cmocka_unit_test(a_long_rest_counts_against_a_rule),
        cmocka_unit_test(rules_for_great_blows_and_wind_ups_are_worth_having),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
