// Deciding under a threat: what the game asks, and what it lets the player look at first.
#include "support/english.h"
#include "support/ui_ways.h"

#include <stdio.h>

// Keys of the power with which `g` strikes may follow.
#define STRUCK                                                                                               \
    ROW("#######")                                                                                           \
    ROW("#<...g#")                                                                                           \
    ROW("#.#####")                                                                                           \
    ROW("#>#####")                                                                                           \
    ROW("#######")                                                                                           \
    "legend=g,monster,test_striker\n[monster]\nid=test_striker\nai=ranged\nsleep_chance=0\n"                 \
    "power=test_strike\n[power]\nkey=test_strike\nrange=7\n"

static void a_conjure_waits_while_the_foe_is_examined(Player *player, Way way) {
    player_start_patched(player, STRUCK "effect=damage,physical,20\n", "[class]\nid=tester\nfocus=1000\n");
    player_tap(player, SDL_SCANCODE_5);
    assert_int_equal(player_screen(player), SCREEN_CONJURE);
    uint64_t hash = game_hash(player_game(player));
    player_open(player, way, SDL_SCANCODE_SLASH, SCREEN_EXAMINE);
    player_choose(player, way, (Intent){INTENT_OPEN, SCREEN_PLAY});
    assert_int_equal(player_screen(player), SCREEN_CONJURE);
    assert_true(game_hash(player_game(player)) == hash);
}
BOTH_WAYS(a_conjure_waits_while_the_foe_is_examined)

// Waits until the blow is the next thing to happen.
static void stand_under_a_blow(Player *player, int damage) {
    char rows[400];
    snprintf(rows, sizeof rows, STRUCK "target=area\nconjure=15\neffect=damage,physical,%d\n", damage);
    player_start(player, rows);
    for (int i = 0; i < 9; i++) {
        const Scene *scene = game_scene(player_game(player));
        Tick lands_at = scene_cell(scene, player_hero(player).at)->danger_at;
        if (lands_at && lands_at - scene->clock < ROUND_TICKS)
            return;
        player_tap(player, SDL_SCANCODE_SPACE);
    }
    fail_msg("no blow came");
}

static void the_peril_tells_whether_a_step_would_help(void **state) {
    Player *player = *state;
    for (int follows = 0; follows < 2; follows++) {
        player_start(player, follows ? STRUCK "conjure=30\neffect=damage,physical,5\n"
                                     : STRUCK "target=area\nconjure=30\neffect=damage,physical,5\n");
        player_tap(player, SDL_SCANCODE_SPACE);
        assert_int_equal(game_peril(player_game(player)).following.high, follows ? 5 : 0);
        player_tap(player, SDL_SCANCODE_RIGHT);
        assert_int_equal(game_peril(player_game(player)).damage.high, follows ? 5 : 0);
    }
}

static void staying_under_a_deadly_blow_asks_first(void **state) {
    static const SDL_Scancode stays[] = {SDL_SCANCODE_SPACE, SDL_SCANCODE_1, SDL_SCANCODE_1, SDL_SCANCODE_5};
    Player *player = *state;
    stand_under_a_blow(player, 9999);
    int before = game_run(player_game(player)).turn;
    for (int i = 0; i < COUNT_OF(stays); i++) {
        player_tap(player, stays[i]);
        assert_int_equal(player_screen(player), SCREEN_QUESTION);
    }
    assert_int_equal(game_run(player_game(player)).turn, before);
    player_tap(player, SDL_SCANCODE_DOWN);
    assert_int_equal(player_hero(player).at.y, 2);
    assert_int_equal(game_run(player_game(player)).state, RUN_PLAYING);

    stand_under_a_blow(player, 5);
    before = game_run(player_game(player)).turn;
    player_tap(player, SDL_SCANCODE_1);
    assert_int_equal(game_run(player_game(player)).turn, before + 1);
}

static void a_leap_is_first_aimed_clear_of_the_paint(void **state) {
    Player *player = *state;
    scratch_write(
        &player->folder, "mod/data/leap.txt",
        "[power]\nkey=test_leap\nbase=blink\ncost=mana,0\n[item]\nid=test_leaper\nuse_power=test_leap\n");
    player_start(
        player,
        "legend=!,item,test_leaper\nlegend=g,monster,test_lancer\n" ROW("#########") ROW("#<!....g#")
            ROW("#...>####")
                ROW("#########") "[monster]\nid=test_lancer\nrooted=1\nsleep_chance=0\npower=test_lance\n"
                                 "[power]\nkey=test_lance\ntype=missile\ntarget=area\nrange=7\nconjure="
                                 "90\neffect=damage,physical,1\n");
    player_tap(player, SDL_SCANCODE_RIGHT);
    const Scene *scene = game_scene(player_game(player));
    assert_true(scene_cell(scene, (Point){6, 1})->danger_at);
    int slot =
        menu_action_bar_find(&player_menus(player)->action_bar, player_find(player, KIND_POWER, "test_leap"));
    player_click(player, rect_centre(player_slot_spot(player, slot).rect), SDL_BUTTON_LEFT);
    assert_int_equal(player_menus(player)->targeting.mode, CURSOR_AIMING);
    assert_int_equal(player_menus(player)->targeting.cursor.y, 2);
}

// The runner is next to the hero before the lob is let go.
static void a_blast_that_comes_to_catch_the_hero_asks_first(void **state) {
    Player *player = *state;
    scratch_write(&player->folder, "mod/data/lob.txt",
                  "[power]\nkey=test_lob\ntype=missile\ntarget=area\nrange=7\nradius=1\nconjure=60\n"
                  "effect=damage,physical,7\n[item]\nid=test_lobber\nuse_power=test_lob\n"
                  "[power]\nkey=test_glare\nrange=1\nconjure=200\ntarget=self\neffect=heal,1\n"
                  "[monster]\nid=test_runner\nsleep_chance=0\nattack=test_glare\n");
    player_start(player, "legend=!,item,test_lobber\nlegend=r,monster,test_runner\n" ROW("#########")
                             ROW("#<!...r>#") ROW("#########"));
    player_tap(player, SDL_SCANCODE_RIGHT);
    int slot =
        menu_action_bar_find(&player_menus(player)->action_bar, player_find(player, KIND_POWER, "test_lob"));
    player_click(player, rect_centre(player_slot_spot(player, slot).rect), SDL_BUTTON_LEFT);
    player_click(player, player_cell_point(player, (Point){6, 1}), SDL_BUTTON_LEFT);
    assert_int_equal(player_screen(player), SCREEN_CONJURE);
    assert_string_equal(english(game_prompt(player_game(player)).words), "It would now catch you too.");
    player_tap(player, SDL_SCANCODE_ESCAPE);
    PoolView health = player_hero(player).pools[POOL_HEALTH];
    assert_int_equal(health.current, health.max);
}

static void a_step_on_to_stairs_asks_only_in_a_fight(void **state) {
    Player *player = *state;
    player_start(player, ROW("######") ROW("#<>.a#") ROW("######"));
    player_tap(player, SDL_SCANCODE_RIGHT);
    assert_int_equal(player_screen(player), SCREEN_QUESTION);
    assert_int_equal(game_run(player_game(player)).depth, 0);
    player_tap(player, SDL_SCANCODE_RETURN);
    assert_int_equal(game_run(player_game(player)).depth, 1);

    player_start(player, ROW("####") ROW("#<>#") ROW("####"));
    player_tap(player, SDL_SCANCODE_RIGHT);
    assert_int_equal(game_run(player_game(player)).depth, 1);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        BOTH_WAYS_TESTS(a_conjure_waits_while_the_foe_is_examined),
        PLAYER_TEST(a_step_on_to_stairs_asks_only_in_a_fight),
        PLAYER_TEST(the_peril_tells_whether_a_step_would_help),
        PLAYER_TEST(staying_under_a_deadly_blow_asks_first),
        PLAYER_TEST(a_leap_is_first_aimed_clear_of_the_paint),
        PLAYER_TEST(a_blast_that_comes_to_catch_the_hero_asks_first),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
