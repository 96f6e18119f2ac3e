// That the controls do what was meant: no unseen walk, no wasted potion, no needless question, no silent
// loss.
#include "menus/hud/warnings.h"
#include "menus/screens/play/question.h"
#include "support/english.h"
#include "support/ui_ways.h"

#include <stdio.h>
#include <string.h>

// test_bolt, on the first slot, then reaches only a neighbour.
#define SHORT_BOLT "[power]\nkey=test_bolt\nrange=1\n"
// `g` winds up a blow on the cells around the hero, and is very slow to land it.
#define PAINTER                                                                                              \
    "legend=g,monster,test_painter\n[monster]\nid=test_painter\nrooted=1\nsleep_chance=0\npower=test_"       \
    "paint\n"                                                                                                \
    "[power]\nkey=test_paint\naffects=hostile\ntarget=area\nrange=7\nradius=1\nconjure=200\neffect=damage,"  \
    "physical,5\n"

static int turn(const Player *player) {
    return game_run(player_game(player)).turn;
}

static const Targeting *targeting(const Player *player) {
    return &player_menus(player)->targeting;
}

static void point_at_cell(Player *player, Point cell) {
    player_point(player, player_cell_point(player, cell));
}

static void assert_asked(const Player *player, const char *words) {
    assert_int_equal(player_screen(player), SCREEN_QUESTION);
    const Ui *ui = player_ui(player);
    const char *question =
        ui_words(ui, question_about(ui_arena(ui), player_screen_state(player, SCREEN_QUESTION)));
    if (!strstr(question, words))
        fail_msg("asked \"%s\"", question);
}

static void the_pointed_foe_comes_before_the_selected_one(void **state) {
    Player *player = *state;
    const Point near = {2, 1};
    const Point far = {5, 3};
    player_start(player, ROW("#######") ROW("#<a...#") ROW("#.....#") ROW("#>...a#") ROW("#######"));
    player_tap(player, SDL_SCANCODE_TAB);
    player_tap(player, SDL_SCANCODE_TAB);
    assert_int_equal(targeting(player)->selected, scene_actor_at(game_scene(player_game(player)), far)->id);
    point_at_cell(player, near);
    player_tap(player, SDL_SCANCODE_1);
    player_tap(player, SDL_SCANCODE_1);
    assert_int_equal(player_health_at(player, near), 90);
    player_tap(player, SDL_SCANCODE_2); // an area would rather have kept clear of the hero
    assert_true(point_equal(targeting(player)->cursor, near));
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_tap(player, SDL_SCANCODE_TAB); // and now the mouse is only lying there
    player_tap(player, SDL_SCANCODE_1);
    assert_int_equal(player_health_at(player, far), 95);
}

static void every_aimed_power_waits_for_its_key_to_come_up(void **state) {
    static const SDL_Scancode KEYS[] = {SDL_SCANCODE_1, SDL_SCANCODE_2, SDL_SCANCODE_5, SDL_SCANCODE_8};
    Player *player = *state;
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        player_start(player, ROW("#######") ROW("#<..a.#") ROW("#.....#") ROW("#.....#") ROW("#>..a.#")
                                 ROW("#######"));
        player_press(player, KEYS[i]);
        player_wait(player, 500);
        assert_int_equal(targeting(player)->mode, CURSOR_AIMING);
        player_tap(player, SDL_SCANCODE_TAB);
        assert_int_equal(turn(player), 0);
        player_release(player, KEYS[i]);
        assert_int_equal(player_health_at(player, (Point){4, 1}), 100);
        assert_in_range(player_health_at(player, (Point){4, 4}), 91, 95);
    }
}

static void a_tap_is_not_led_astray_by_a_slip_of_the_mouse(void **state) {
    Player *player = *state;
    player_start(player, ROW("#######") ROW("#<..a>#") ROW("#######"));
    Point ground = player_cell_point(player, (Point){2, 1});
    player_press(player, SDL_SCANCODE_1);
    player_point(player, ground);
    player_release(player, SDL_SCANCODE_1);
    assert_int_equal(player_health_at(player, (Point){4, 1}), 95);
}

static void a_walk_into_range_is_shown_before_it_is_taken(void **state) {
    Player *player = *state;
    const Point foe = {4, 1};
    for (int way = 0; way < 3; way++) {
        player_start_patched(player, ROW("#######") ROW("#<..a>#") ROW("#######"), SHORT_BOLT);
        if (way == 0) {
            player_tap(player, SDL_SCANCODE_1);
        } else if (way == 1) {
            player_click(player, rect_centre(player_slot_spot(player, 0).rect), SDL_BUTTON_LEFT);
        } else {
            player_drag(player, rect_centre(player_slot_spot(player, 0).rect),
                        rect_centre(player_slot_spot(player, BAR_SLOT_M2).rect));
            player_click(player, player_cell_point(player, foe), SDL_BUTTON_RIGHT);
        }
        player_wait(player, 50);
        assert_int_equal(turn(player), 0);
        assert_int_equal(targeting(player)->mode, CURSOR_AIMING);
        assert_int_equal(targeting(player)->foresight.plan.walk.count, 2);
        player_tap(player, SDL_SCANCODE_RETURN);
        assert_int_equal(player_health_at(player, foe), 95);
    }
}

static void a_walk_under_a_blow_asks_first(void **state) {
    Player *player = *state;
    player_start_patched(player, ROW("#######") ROW("#<..g>#") ROW("#######") PAINTER, SHORT_BOLT);
    player_tap(player, SDL_SCANCODE_SPACE);
    player_press(player, SDL_SCANCODE_1);
    player_wait(player, 500);
    player_release(player, SDL_SCANCODE_1);
    assert_asked(player, "would walk you under a blow");
    assert_int_equal(player_hero(player).at.x, 1);
    player_tap(player, SDL_SCANCODE_RETURN);
    assert_true(player_hero(player).at.x > 1);
}

static void a_shot_that_a_friend_would_stop_asks_first(void **state) {
    Player *player = *state;
    player_start_patched(player, ROW("#######") ROW("#<.f.a#") ROW("#>#####") ROW("#######"),
                         "[power]\nkey=test_bolt\ntype=missile\neffect=status,blinded,2\n");
    point_at_cell(player, (Point){5, 1});
    player_tap(player, SDL_SCANCODE_1);
    assert_asked(player, "who is in the way");
}

static void lightning_that_would_run_back_through_water_asks_first(void **state) {
    Player *player = *state;
    player_start_patched(
        player, "legend=~,terrain,water\n" ROW("#######") ROW("#<~~~a#") ROW("#>#####") ROW("#######"),
        "[power]\nkey=test_bolt\ntype=beam\neffect=damage,lightning,5\n");
    player_tap(player, SDL_SCANCODE_RIGHT);
    point_at_cell(player, (Point){5, 1});
    player_tap(player, SDL_SCANCODE_1);
    player_tap(player, SDL_SCANCODE_RETURN);
    assert_asked(player, "would hurt you too");
}

static void the_plain_attack_takes_a_foe_in_reach_before_it_walks(void **state) {
    Player *player = *state;
    player_start(player, ROW("#######") ROW("#<...a#") ROW("#>a...#") ROW("#######"));
    point_at_cell(player, (Point){5, 1});
    player_tap(player, SDL_SCANCODE_1);
    point_at_cell(player, (Point){3, 2});
    player_tap(player, SDL_SCANCODE_MINUS);
    assert_int_equal(turn(player), 2);
    assert_int_equal(player_hero(player).at.x, 1);
}

static void assert_move_asks(Player *player, const char *patch) {
    player_start_patched(player,
                         ROW("########") ROW("#.a<..g#") ROW("#...####") ROW("#...####") ROW("#>..####")
                             ROW("########") PAINTER,
                         patch);
    player_tap(player, SDL_SCANCODE_SPACE);
    player_tap(player, SDL_SCANCODE_DOWN);
    player_tap(player, SDL_SCANCODE_DOWN);
    assert_true(scene_cell(game_scene(player_game(player)), (Point){2, 1})->danger_at);
    point_at_cell(player, (Point){2, 1});
    player_tap(player, SDL_SCANCODE_1);
    assert_asked(player, "would put you under a blow");
}

static void a_swap_or_a_charge_into_a_painted_cell_asks_first(void **state) {
    assert_move_asks(*state, "[power]\nkey=test_bolt\neffect=swap\n");
    assert_move_asks(*state, "[power]\nkey=test_bolt\neffect=rush,5\n");
}

static void a_guard_against_one_blow_asks_before_a_deadly_two(void **state) {
    Player *player = *state;
    for (int blows = 1; blows <= 2; blows++) {
        player_start_patched(
            player,
            blows == 1 ? ROW("#######") ROW("#g.<.>#") ROW("#######") PAINTER
                       : ROW("########") ROW("#g.<.g>#") ROW("########") PAINTER,
            "[power]\nkey=test_paint\neffect=damage,physical,200\n[power]\nkey=test_focus\neffect=status,"
            "test_guard,9\n"
            "[status]\nid=test_guard\nharmful=false\nmodify=damage_taken,-75\non_hurt=cure,test_guard\n");
        player_tap(player, SDL_SCANCODE_SPACE);
        player_tap(player, SDL_SCANCODE_3);
        if (blows == 1)
            assert_int_equal(turn(player), 2);
        else
            assert_asked(player, "may end at the first of 2 blows");
    }
}

// The foe strikes with `keys` while the hero conjures test_slow. Returns whether the game stopped to ask.
static bool is_asked_to_go_on(Player *player, const char *keys) {
    char rows[500];
    snprintf(rows, sizeof rows,
             ROW("#######") ROW("#<...g#") ROW("#>#####")
                 ROW("#######") "legend=g,monster,test_striker\n[monster]\nid=test_striker\nrooted=1\nsleep_"
                                "chance=0\npower=test_strike\n"
                                "[power]\nkey=test_strike\nrange=7\n%s",
             keys);
    player_start_patched(player, rows, "[class]\nid=tester\nfocus=1000\n");
    player_tap(player, SDL_SCANCODE_5);
    bool asked = player_screen(player) == SCREEN_CONJURE;
    assert_int_equal(player_health_at(player, (Point){5, 1}), asked ? 100 : 91);
    return asked;
}

static void a_conjure_stops_only_for_what_matters(void **state) {
    Player *player = *state;
    assert_false(is_asked_to_go_on(player, "effect=damage,physical,3\n"));
    assert_true(is_asked_to_go_on(player, "effect=damage,physical,30\n"));
    assert_true(is_asked_to_go_on(player, "effect=damage,physical,9\n")); // bites add up
    assert_true(is_asked_to_go_on(player, "target=area\nconjure=20\neffect=damage,physical,3\n"));
    assert_false(is_asked_to_go_on(player, "target=area\nconjure=90\neffect=damage,physical,50\n"));
    assert_false(is_asked_to_go_on(player, "conjure=20\neffect=damage,physical,3\n"));
    assert_true(is_asked_to_go_on(player, "conjure=20\neffect=damage,physical,50\n"));
}

static int potions(const Player *player) {
    return game_power(player_game(player), player_find(player, KIND_POWER, "test_drink")).count;
}

static void a_remedy_that_would_do_nothing_asks_first(void **state) {
    static const struct {
        const char *effect;
        bool asks;
    } CASES[] = {{"heal,5", true},
                 {"mend,5", true},
                 {"restore,mana,5", true},
                 {"cure,poisoned", true},
                 {"status,hasted,3", false}};
    Player *player = *state;
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char patch[100];
        snprintf(patch, sizeof patch, "[power]\nkey=test_drink\neffect=%s\n", CASES[i].effect);
        player_start_patched(player, ROW("####") ROW("#<>#") ROW("####"), patch);
        player_tap(player, SDL_SCANCODE_4);
        if (CASES[i].asks) {
            assert_asked(player, "would do nothing");
            assert_int_equal(potions(player), 3);
            player_tap(player, SDL_SCANCODE_RETURN);
        }
        assert_int_equal(potions(player), 2);
    }
    player_start(player, ROW("######") ROW("#<.p>#") ROW("######"));
    player_tap(player, SDL_SCANCODE_SPACE);
    player_tap(player, SDL_SCANCODE_4);
    assert_int_equal(potions(player), 2);
}

static void walking_into_a_brazier_shows_what_a_blow_would_do(void **state) {
    Player *player = *state;
    const Point brazier = {3, 2};
    player_start(player, "legend=F,terrain,brazier\n" ROW("######") ROW("#....#") ROW("#<.F.#") ROW("#...>#")
                             ROW("######"));
    point_at_cell(player, brazier);
    player_wait(player, 200);
    assert_int_equal(targeting(player)->strike.aftermath.count, 8);
    player_tap(player, SDL_SCANCODE_RIGHT);
    player_tap(player, SDL_SCANCODE_RIGHT);
    assert_asked(player, "Strike the Brazier? It would catch you too.");
    assert_int_equal(turn(player), 1);
    player_tap(player, SDL_SCANCODE_RETURN);
    assert_int_equal(scene_cell(game_scene(player_game(player)), brazier)->prop,
                     player_find(player, KIND_TERRAIN, "brazier_toppled"));
}

static void a_power_that_takes_a_slot_or_finds_none_says_so(void **state) {
    Player *player = *state;
    char records[2000] = "[power]\nkey=test_toss\nname=Knives\neffect=damage,physical,1\n[item]\nid=test_"
                         "knife\nuse_power=test_toss\n";
    for (int i = 0; i < BAR_SLOTS; i++)
        snprintf(records + strlen(records), sizeof records - strlen(records),
                 "[power]\nkey=test_p%d\ntarget=self\neffect=heal,1\n", i);
    snprintf(records + strlen(records), sizeof records - strlen(records), "[power]\nkey=test_study\n");
    for (int i = 0; i < BAR_SLOTS; i++)
        snprintf(records + strlen(records), sizeof records - strlen(records), "effect=learn,test_p%d\n", i);
    player_start_patched(player, "legend=!,item,test_knife\n" ROW("#####") ROW("#<!>#") ROW("#####"),
                         records);
    player_tap(player, SDL_SCANCODE_RIGHT);
    assert_false(log_says(player_game(player), "bar"));
    player_tap(player, SDL_SCANCODE_6);
    assert_true(log_says(player_game(player), "replaces Knives on the bar"));
    assert_true(log_says(player_game(player), "The bar has no room"));
}

#define PECKED ROW("######") ROW("#<.p>#") ROW("######")
#define GUARD(rounds, keys)                                                                                  \
    "[power]\nkey=test_focus\neffect=status,test_guard," rounds                                              \
    "\n[status]\nid=test_guard\nname=Guard\nharmful=false\n" keys

static const char *warning(const Player *player) {
    const char *lost = player_menus(player)->lost_defence;
    return lost ? lost : "";
}

static void the_end_of_a_defence_is_announced_and_stops_a_held_key(void **state) {
    Player *player = *state;
    player_start_patched(player, PECKED, GUARD("3", "modify=damage_taken,-50\n"));
    player_tap(player, SDL_SCANCODE_3);
    assert_string_equal(warning(player), "");
    for (int i = 0; i < 5 && !*warning(player); i++)
        player_tap(player, SDL_SCANCODE_SPACE);
    assert_string_equal(warning(player), "Guard");
    player_repeat(player, SDL_SCANCODE_SPACE);
    assert_string_equal(warning(player), "Guard");
    player_tap(player, SDL_SCANCODE_SPACE);
    assert_string_equal(warning(player), "");

    player_start_patched(player, PECKED,
                         GUARD("9", "modify=resist_fire,10\non_hurt=cure,test_guard,quiet=true\n"));
    player_tap(player, SDL_SCANCODE_3);
    assert_string_equal(warning(player), "Guard");

    player_start_patched(player, PECKED, GUARD("9", "modify=hit,5\non_hurt=cure,test_guard\n"));
    player_tap(player, SDL_SCANCODE_3);
    assert_string_equal(warning(player), "");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(the_pointed_foe_comes_before_the_selected_one),
        PLAYER_TEST(every_aimed_power_waits_for_its_key_to_come_up),
        PLAYER_TEST(a_tap_is_not_led_astray_by_a_slip_of_the_mouse),
        PLAYER_TEST(a_walk_into_range_is_shown_before_it_is_taken),
        PLAYER_TEST(a_walk_under_a_blow_asks_first),
        PLAYER_TEST(a_shot_that_a_friend_would_stop_asks_first),
        PLAYER_TEST(lightning_that_would_run_back_through_water_asks_first),
        PLAYER_TEST(the_plain_attack_takes_a_foe_in_reach_before_it_walks),
        PLAYER_TEST(a_swap_or_a_charge_into_a_painted_cell_asks_first),
        PLAYER_TEST(a_guard_against_one_blow_asks_before_a_deadly_two),
        PLAYER_TEST(a_conjure_stops_only_for_what_matters),
        PLAYER_TEST(a_remedy_that_would_do_nothing_asks_first),
        PLAYER_TEST(walking_into_a_brazier_shows_what_a_blow_would_do),
        PLAYER_TEST(a_power_that_takes_a_slot_or_finds_none_says_so),
        PLAYER_TEST(the_end_of_a_defence_is_announced_and_stops_a_held_key),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
