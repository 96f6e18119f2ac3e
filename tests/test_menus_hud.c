// The HUD in play: what it tells, what it asks, and that it keeps out of the way.
#include "menus/gauges.h"
#include "support/ui_ways.h"

#include <stdio.h>
#include <string.h>

#define HALL ROW("########") ROW("#<.a...#") ROW("#.....>#") ROW("########")
#define EMPTY ROW("######") ROW("#<...#") ROW("#...>#") ROW("######")
#define FRAIL                                                                                                \
    ROW("########")                                                                                          \
    ROW("#<.g...#")                                                                                          \
    ROW("#.....>#")                                                                                          \
    ROW("########")                                                                                          \
    "legend=g,monster,test_frail\n[monster]\nid=test_"                                                       \
    "frail\nai=still\nsleep_chance=0\nmax_hp=1\nxp=0\n"
// Keys of the power with which `g` strikes may follow.
#define STRUCK                                                                                               \
    ROW("#######")                                                                                           \
    ROW("#<...g#")                                                                                           \
    ROW("#.#####")                                                                                           \
    ROW("#>#####")                                                                                           \
    ROW("#######")                                                                                           \
    "legend=g,monster,test_striker\n[monster]\nid=test_striker\nai=ranged\nsleep_chance=0\n"                 \
    "power=test_strike\n[power]\nkey=test_strike\nrange=7\n"

static int turn(const Player *player) {
    return game_run(player_game(player)).turn;
}

static Spot hud_spot(const Player *player, Topic topic) {
    EACH (const Spot, spot, player_ui(player)->spots)
        if (spot->id.kind == SPOT_HUD && spot->topic.kind == topic.kind && spot->topic.ref == topic.ref)
            return *spot;
    fail_msg("nothing on the HUD has that topic");
    return (Spot){0};
}

static Spot hud_button(const Player *player, CommandKind kind) {
    EACH (const Spot, spot, player_ui(player)->spots)
        if (spot->press.kind == INTENT_COMMAND && spot->press.command.kind == kind)
            return *spot;
    fail_msg("the HUD has no button for that");
    return (Spot){0};
}

static bool is_clear_of_the_hud(Player *player, Point cell) {
    return !ui_spot_at(player_ui(player), player_cell_point(player, cell));
}

// A hall of 19 by 15 with the hero in the middle and one foe.
static void start_in_arena(Player *player, Point foe, char glyph) {
    char rows[1000] = "legend=B,monster,test_boss\n";
    for (int y = 0; y < 17; y++) {
        char row[] = "#...................#";
        if (y == 0 || y == 16)
            memset(row, '#', strlen(row));
        if (y == 8)
            memcpy(row + 10, "<>", 2);
        if (y == foe.y)
            row[foe.x] = glyph;
        snprintf(rows + strlen(rows), sizeof rows - strlen(rows), "row=\"%s\"\n", row);
    }
    strcat(rows, "[monster]\nid=test_boss\nrank=boss\nai=still\nsleep_chance=0\n");
    player_start(player, rows);
}

static void foes_are_kept_clear_of_the_hud(void **state) {
    static const struct {
        Point at;
        char glyph;
    } foes[] = {{{10, 1}, 'a'}, {{10, 15}, 'a'}, {{9, 2}, 'a'}, {{13, 14}, 'a'},
                {{10, 3}, 'B'}, {{10, 1}, 'B'},  {{13, 2}, 'B'}};
    Player *player = *state;
    for (int i = 0; i < COUNT_OF(foes); i++) {
        start_in_arena(player, foes[i].at, foes[i].glyph);
        assert_non_null(scene_actor_at(game_scene(player_game(player)), foes[i].at));
        assert_true(is_clear_of_the_hud(player, foes[i].at));
        assert_true(is_clear_of_the_hud(player, player_hero(player).at));
    }
}

static void a_click_survives_a_change_in_the_list_of_foes(void **state) {
    Player *player = *state;
    player_start(player, FRAIL);
    Point wait = rect_centre(hud_button(player, COMMAND_WAIT).rect);
    player_point(player, wait);
    player_button(player, SDL_MOUSEBUTTONDOWN, wait, SDL_BUTTON_LEFT);
    player_tap(player, SDL_SCANCODE_1);
    player_wait(player, 1000);
    assert_null(scene_actor_at(game_scene(player_game(player)), (Point){3, 1}));
    player_button(player, SDL_MOUSEBUTTONUP, wait, SDL_BUTTON_LEFT);
    assert_int_equal(turn(player), 2);
}

static void a_conjure_waits_while_the_foe_is_examined(Player *player, Way way) {
    player_start(player, STRUCK "effect=damage,physical,1\n");
    player_tap(player, SDL_SCANCODE_5);
    assert_int_equal(player_screen(player), SCREEN_CONJURE);
    uint64_t hash = game_hash(player_game(player));
    player_open(player, way, SDL_SCANCODE_SLASH, SCREEN_EXAMINE);
    player_choose(player, way, (Intent){INTENT_OPEN, SCREEN_PLAY});
    assert_int_equal(player_screen(player), SCREEN_CONJURE);
    assert_true(game_hash(player_game(player)) == hash);
}
BOTH_WAYS(a_conjure_waits_while_the_foe_is_examined)

static void another_command_drops_the_aim(void **state) {
    Player *player = *state;
    player_start(player, EMPTY);
    player_tap(player, SDL_SCANCODE_1);
    assert_int_equal(player_menus(player)->targeting.mode, CURSOR_AIMING);
    player_tap(player, SDL_SCANCODE_R);
    assert_int_equal(player_menus(player)->targeting.mode, CURSOR_OFF);
    assert_int_equal(player_menus(player)->refusal, REFUSAL_RESTED);
}

static void a_second_click_on_a_slot_casts(void **state) {
    Player *player = *state;
    player_start(player, HALL);
    for (int clicks = 0; clicks < 2; clicks++) {
        assert_int_equal(player_health_at(player, (Point){3, 1}), 100);
        player_click(player, rect_centre(player_slot_spot(player, 1).rect), SDL_BUTTON_LEFT);
    }
    assert_int_equal(player_health_at(player, (Point){3, 1}), 93);
}

static void with_all_explored_the_button_leads_downstairs(void **state) {
    Player *player = *state;
    player_start(player, EMPTY);
    Point button = rect_centre(hud_button(player, COMMAND_EXPLORE).rect);
    for (int i = 0; i < 5 && !player_menus(player)->refusal; i++)
        player_click(player, button, SDL_BUTTON_LEFT);
    assert_int_equal(game_run(player_game(player)).depth, 0);
    player_click(player, button, SDL_BUTTON_LEFT);
    assert_int_equal(game_run(player_game(player)).depth, 1);
    assert_string_equal(player_ui(player)->keys.of[ACTION_DESCEND], ">");
}

static void a_hint_goes_with_its_cause(void **state) {
    Player *player = *state;
    player_start(player, FRAIL);
    const HudHint *panel = &player_menus(player)->annals.hint;
    HintRef fighting = player_find(player, KIND_HINT, "foe");
    assert_int_equal(panel->hint, fighting);
    player_tap(player, SDL_SCANCODE_1);
    assert_int_not_equal(panel->hint, fighting);
    player_start(player, HALL);
    assert_int_equal(player_menus(player)->annals.hint.hint, fighting); // it had gone unread
}

static void a_click_on_the_mark_over_a_person_talks(void **state) {
    Player *player = *state;
    player_start(player, ROW("######") ROW("#<...#") ROW("#..t>#") ROW("######"));
    player_click(player, point_add(player_cell_point(player, (Point){3, 2}), (Point){16, -24}),
                 SDL_BUTTON_LEFT);
    assert_int_equal(player_screen(player), SCREEN_DIALOGUE);
}

static bool reminds_of_the_bag(const Player *player) {
    int buttons = 0;
    EACH (const Spot, spot, player_ui(player)->spots)
        buttons += spot->press.kind == INTENT_OPEN && spot->press.value == SCREEN_INVENTORY;
    return buttons > 1;
}

static void new_gear_is_announced_until_the_bag_is_opened(void **state) {
    Player *player = *state;
    player_start(player, "legend=!,item,test_potion\nlegend=o,item,test_ring\n" ROW("#######") ROW("#<!o.>#")
                             ROW("#######"));
    for (int step = 0; step < 3; step++) {
        player_tap(player, SDL_SCANCODE_RIGHT);
        player_wait(player, 100);
        assert_int_equal(reminds_of_the_bag(player), step > 0);
    }
    player_tap(player, SDL_SCANCODE_I);
    player_tap(player, SDL_SCANCODE_I);
    player_wait(player, 100);
    assert_false(reminds_of_the_bag(player));
}

static void pointing_at_health_tells_of_wounds(void **state) {
    Player *player = *state;
    player_start(player, STRUCK "effect=damage,physical,20\n");
    player_tap(player, SDL_SCANCODE_SPACE);
    player_point(player, rect_centre(hud_spot(player, (Topic){TOPIC_GAUGE, GAUGE_POOL + POOL_HEALTH}).rect));
    Tooltip tooltip = {0};
    gauge_describe(player_game(player), ui_spot(player_ui(player), player_ui(player)->pointed)->topic.ref,
                   &tooltip);
    char wounds[32];
    snprintf(wounds, sizeof wounds, "Wounds: %d.", player_hero(player).wounds);
    assert_string_equal(tooltip.title, "Health");
    assert_non_null(strstr(tooltip.lines.items[0].text, wounds));
}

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

static void staying_under_a_deadly_blow_asks_first(void **state) {
    static const SDL_Scancode stays[] = {SDL_SCANCODE_SPACE, SDL_SCANCODE_1, SDL_SCANCODE_1, SDL_SCANCODE_5};
    Player *player = *state;
    stand_under_a_blow(player, 9999);
    int before = turn(player);
    for (int i = 0; i < COUNT_OF(stays); i++) {
        player_tap(player, stays[i]);
        assert_int_equal(player_screen(player), SCREEN_QUESTION);
    }
    assert_int_equal(turn(player), before);
    player_tap(player, SDL_SCANCODE_DOWN);
    assert_int_equal(player_hero(player).at.y, 2);
    assert_int_equal(game_run(player_game(player)).state, RUN_PLAYING);

    stand_under_a_blow(player, 5);
    before = turn(player);
    player_tap(player, SDL_SCANCODE_1);
    assert_int_equal(turn(player), before + 1);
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

static void stepping_out_of_a_fire_asks_nothing(void **state) {
    Player *player = *state;
    player_start(player, "legend=^,hazard,fire\n" ROW("######") ROW("#<^..#") ROW("#...>#") ROW("######"));
    player_tap(player, SDL_SCANCODE_RIGHT);
    assert_int_equal(player_screen(player), SCREEN_QUESTION);
    player_click(player, player_cell_point(player, (Point){3, 1}), SDL_BUTTON_LEFT);
    assert_int_equal(player_screen(player), SCREEN_PLAY);
    player_tap(player, SDL_SCANCODE_RIGHT);
    player_tap(player, SDL_SCANCODE_RETURN);
    player_wait(player, 500);
    Tooltip underfoot = {0};
    gauge_describe(player_game(player), hud_spot(player, (Topic){TOPIC_GAUGE, GAUGE_HAZARD}).topic.ref,
                   &underfoot);
    assert_string_equal(underfoot.title, "Fire");
    player_tap(player, SDL_SCANCODE_RIGHT);
    assert_int_equal(player_hero(player).at.x, 3);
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
    assert_string_equal(game_prompt(player_game(player)).text, "It would now catch you too.");
    player_tap(player, SDL_SCANCODE_ESCAPE);
    PoolView health = player_hero(player).pools[POOL_HEALTH];
    assert_int_equal(health.current, health.max);
}

static void the_powers_open_on_the_strongest_discipline(void **state) {
    Player *player = *state;
    player->options.class_id = "mage";
    player_launch(player);
    player_tap(player, SDL_SCANCODE_P);
    Topic focus = ui_spot(player_ui(player), player_ui(player)->pointed)->topic;
    assert_int_equal(focus.kind, TOPIC_DISCIPLINE);
    assert_int_equal(focus.ref, player_find(player, KIND_DISCIPLINE, "mo"));
}

static void a_consumable_keeps_off_the_mouse_buttons(void **state) {
    Player *player = *state;
    player_start(player,
                 "legend=A,item,mana_potion\nlegend=B,item,stamina_potion\nlegend=C,item,health_potion\n"
                 "legend=D,item,fire_bomb\nlegend=E,item,bolas\n" ROW("#########") ROW("#<ABCDE>#")
                     ROW("#########"));
    for (int i = 0; i < 5; i++)
        player_tap(player, SDL_SCANCODE_RIGHT);
    const PowerView *slots = player_menus(player)->action_bar.powers;
    for (int slot = 0; slot < BAR_SLOTS; slot++)
        assert_true(slot < BAR_SLOT_M1 ? slots[slot].power : slots[slot].count <= 0);
}

static void an_enlarged_hud_fits_and_takes_clicks(void **state) {
    Player *player = *state;
    player_set(player, "interface_scale = 130");
    start_in_arena(player, (Point){10, 4}, 'B');
    player_wait(player, 3000);
    const Ui *ui = player_ui(player);
    assert_in_range(ui->bounds.width, 980, 990);
    EACH (const Spot, spot, ui->spots) {
        assert_true(spot->rect.x >= 0 && rect_right(spot->rect) <= ui->bounds.width);
        assert_true(spot->rect.y >= 0 && rect_bottom(spot->rect) <= ui->bounds.height);
        if (spot->press.kind)
            assert_ptr_equal(ui_spot_at(ui, rect_centre(spot->rect)), spot);
    }
    player_open(player, BY_MOUSE, SDL_SCANCODE_I, SCREEN_INVENTORY);
    assert_int_equal(ui->bounds.width, 1280);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(foes_are_kept_clear_of_the_hud),
        PLAYER_TEST(a_click_survives_a_change_in_the_list_of_foes),
        BOTH_WAYS_TESTS(a_conjure_waits_while_the_foe_is_examined),
        PLAYER_TEST(another_command_drops_the_aim),
        PLAYER_TEST(a_second_click_on_a_slot_casts),
        PLAYER_TEST(with_all_explored_the_button_leads_downstairs),
        PLAYER_TEST(a_hint_goes_with_its_cause),
        PLAYER_TEST(new_gear_is_announced_until_the_bag_is_opened),
        PLAYER_TEST(a_click_on_the_mark_over_a_person_talks),
        PLAYER_TEST(pointing_at_health_tells_of_wounds),
        PLAYER_TEST(staying_under_a_deadly_blow_asks_first),
        PLAYER_TEST(stepping_out_of_a_fire_asks_nothing),
        PLAYER_TEST(a_blast_that_comes_to_catch_the_hero_asks_first),
        PLAYER_TEST(the_powers_open_on_the_strongest_discipline),
        PLAYER_TEST(a_consumable_keeps_off_the_mouse_buttons),
        PLAYER_TEST(a_leap_is_first_aimed_clear_of_the_paint),
        PLAYER_TEST(an_enlarged_hud_fits_and_takes_clicks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
