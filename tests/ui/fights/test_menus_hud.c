// The HUD in play: what it tells, and that it keeps out of the way.
#include "menus/hud/gauges.h"
#include "support/card_text.h"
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

static int turn(const Player *player) {
    return game_run(player_game(player)).turn;
}

static Spot hud_spot(const Player *player, Topic topic) {
    EACH (const Spot, spot, player_ui(player)->spots)
        if ((spot->id.kind == SPOT_HUD || spot->id.kind == SPOT_CONDITION) &&
            spot->topic.kind == topic.kind && spot->topic.ref == topic.ref)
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
    scratch_write(&player->folder, "mod/data/boss.txt",
                  "[monster]\nid=test_boss\nrank=boss\nai=still\nsleep_chance=0\n");
    for (int y = 0; y < 17; y++) {
        char row[] = "#.........<>........#";
        if (y != 8)
            memset(row + 1, y == 0 || y == 16 ? '#' : '.', strlen(row) - 2);
        if (y == foe.y)
            row[foe.x] = glyph;
        snprintf(rows + strlen(rows), sizeof rows - strlen(rows), "row=\"%s\"\n", row);
    }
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

static void a_bosss_statuses_can_be_read_from_its_bar(void **state) {
    Player *player = *state;
    player_start(player, "legend=B,monster,test_boss\n" ROW("######") ROW("#<.B>#") ROW("#....#")
                             ROW("######") "[monster]\nid=test_boss\nrank=boss\nai=still\nsleep_chance=0\non_"
                                           "hurt=status,hasted,9,to=self\n");
    player_tap(player, SDL_SCANCODE_1);
    player_wait(player, 1000);
    Spot icon = hud_spot(player, (Topic){TOPIC_STATUS, player_find(player, KIND_STATUS, "hasted")});
    player_point(player, rect_centre(icon.rect));
    assert_true(spot_id_equal(player_ui(player)->pointed, icon.id));
}

// Hurting the boss puts sixteen statuses on `recipient`, and each must have an icon of its own.
static void expect_sixteen_statuses(Player *player, const char *recipient) {
    enum { STATUSES = 16 };
    Arena arena = {0};
    const char *data = "[monster]\nid=test_boss\nrank=boss\nai=still\nsleep_chance=0\ndefense=0\n";
    for (int i = 0; i < STATUSES; i++)
        data = text_format(&arena, "%son_hurt%s=status,mark%d,9,to=%s\n", data, i ? "+" : "", i, recipient);
    for (int i = 0; i < STATUSES; i++)
        data = text_format(&arena, "%s[status]\nid=mark%d\nname=Mark\n", data, i);
    scratch_write(&player->folder, "mod/data/boss.txt", data);
    player_start(player,
                 "legend=B,monster,test_boss\n" ROW("######") ROW("#<.B>#") ROW("#....#") ROW("######"));
    player_tap(player, SDL_SCANCODE_1);
    player_wait(player, 5000);
    for (int i = 0; i < STATUSES; i++) {
        StatusRef status = player_find(player, KIND_STATUS, text_format(&arena, "mark%d", i));
        Spot icon = hud_spot(player, (Topic){TOPIC_STATUS, status});
        assert_true(rect_contains(player_ui(player)->bounds, rect_centre(icon.rect)));
        player_point(player, rect_centre(icon.rect));
        assert_true(spot_id_equal(player_ui(player)->pointed, icon.id));
    }
    arena_free(&arena);
}

static void all_sixteen_statuses_show_on_the_hero_and_on_a_boss(void **state) {
    expect_sixteen_statuses(*state, "attacker");
    expect_sixteen_statuses(*state, "self");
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

static void another_command_drops_the_aim(void **state) {
    Player *player = *state;
    player_start(player, EMPTY);
    player_tap(player, SDL_SCANCODE_1);
    assert_int_equal(player_menus(player)->targeting.mode, CURSOR_AIMING);
    player_tap(player, SDL_SCANCODE_R);
    assert_int_equal(player_menus(player)->targeting.mode, CURSOR_OFF);
    assert_int_equal(player_menus(player)->refusal, REFUSAL_RESTED);
}

static void a_refused_power_is_kept_for_its_reason(void **state) {
    Player *player = *state;
    player_start_patched(player, HALL,
                         "[power]\nkey=test_focus\nmode=change\nneeds=hp<max_hp\nwhy=You are unhurt.\n"
                         "[power]\nkey=test_bolt\nmode=change\nneeds=target.hp<50\nwhy=It is too strong.\n");
    player_tap(player, SDL_SCANCODE_3);
    assert_int_equal(player_menus(player)->refusal, REFUSAL_NEEDS);
    assert_int_equal(player_menus(player)->refused_power, player_find(player, KIND_POWER, "test_focus"));
    player_tap(player, SDL_SCANCODE_1);
    assert_int_equal(player_menus(player)->targeting.mode, CURSOR_AIMING); // its card gives the reason
    player_tap(player, SDL_SCANCODE_RETURN);
    assert_int_equal(player_menus(player)->refusal, REFUSAL_NEEDS);
    assert_int_equal(player_menus(player)->refused_power, player_find(player, KIND_POWER, "test_bolt"));
    assert_int_equal(turn(player), 0);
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
    const HudHint *panel = &player_menus(player)->hint;
    HintRef fighting = player_find(player, KIND_HINT, "foe");
    assert_int_equal(panel->hint, fighting);
    player_tap(player, SDL_SCANCODE_1);
    assert_int_not_equal(panel->hint, fighting);
    player_start(player, HALL);
    assert_int_equal(player_menus(player)->hint.hint, fighting); // it had gone unread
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
    player_start(player, ROW("#######") ROW("#<..p>#") ROW("#######"));
    for (int i = 0; i < 50 && !player_hero(player).wounds; i++)
        player_tap(player, SDL_SCANCODE_SPACE);
    player_point(player, rect_centre(hud_spot(player, (Topic){TOPIC_GAUGE, GAUGE_POOL + POOL_HEALTH}).rect));
    CardText shown = card_text(gauge_describe(
        player_game(player), ui_spot(player_ui(player), player_ui(player)->pointed)->topic.ref));
    char wounds[32];
    snprintf(wounds, sizeof wounds, "Wounds: %d.", player_hero(player).wounds);
    assert_memory_equal(shown.text, "Health\n", strlen("Health\n"));
    assert_non_null(strstr(shown.text, wounds));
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
    card_expect_line(
        gauge_describe(player_game(player), hud_spot(player, (Topic){TOPIC_GAUGE, GAUGE_HAZARD}).topic.ref),
        "Fire");
    player_tap(player, SDL_SCANCODE_RIGHT);
    assert_int_equal(player_hero(player).at.x, 3);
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

static void an_aim_leaves_out_the_timings_and_keeps_the_damage(void **state) {
    Player *player = *state;
    player_start(player, HALL);
    Card card = card_of_power(player_game(player), player_find(player, KIND_POWER, "fireball"));
    assert_non_null(strstr(rich_text(NULL, card.lines.items[0].text, &card.arena).text, "damage"));
    assert_false(card.lines.items[0].is_aside);
    int timings = 0;
    EACH (const CardLine, line, card.lines)
        timings += line->is_aside && strstr(rich_text(NULL, line->text, &card.arena).text, "Winds up");
    card_free(&card);
    assert_int_equal(timings, 1);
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
        PLAYER_TEST(a_bosss_statuses_can_be_read_from_its_bar),
        PLAYER_TEST(all_sixteen_statuses_show_on_the_hero_and_on_a_boss),
        PLAYER_TEST(a_click_survives_a_change_in_the_list_of_foes),
        PLAYER_TEST(another_command_drops_the_aim),
        PLAYER_TEST(a_refused_power_is_kept_for_its_reason),
        PLAYER_TEST(a_second_click_on_a_slot_casts),
        PLAYER_TEST(with_all_explored_the_button_leads_downstairs),
        PLAYER_TEST(a_hint_goes_with_its_cause),
        PLAYER_TEST(new_gear_is_announced_until_the_bag_is_opened),
        PLAYER_TEST(a_click_on_the_mark_over_a_person_talks),
        PLAYER_TEST(pointing_at_health_tells_of_wounds),
        PLAYER_TEST(stepping_out_of_a_fire_asks_nothing),
        PLAYER_TEST(the_powers_open_on_the_strongest_discipline),
        PLAYER_TEST(a_consumable_keeps_off_the_mouse_buttons),
        PLAYER_TEST(an_aim_leaves_out_the_timings_and_keeps_the_damage),
        PLAYER_TEST(an_enlarged_hud_fits_and_takes_clicks),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
