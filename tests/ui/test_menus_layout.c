// Where cards and panels lie on screens of several sizes, and what the mouse's picture promises.
#include "menus/hud/hud.h"
#include "menus/screens/title/codex.h"
#include "support/ui_ways.h"
#include "text/tooltips/gear.h"

static const char WORLD[] = ROW("#########") ROW("#t<.....#") ROW("#f...a.>#") ROW("#########");
// The last has the shape of 3440x1440.
static const Point SIZES[] = {{1024, 600}, {1280, 800}, {1920, 1080}, {1720, 720}};

static bool overlap(Rect one, Rect other) {
    Rect both = rect_overlap(one, other);
    return both.width > 0 && both.height > 0;
}

// Nothing leaves the screen, and no panel lies across a button of the HUD.
static void expect_tidy(const Player *player, ScreenId screen) {
    const Ui *ui = player_ui(player);
    assert_int_equal(player_screen(player), screen);
    assert_true(ui->card.x >= 0 && rect_right(ui->card) <= ui->bounds.width);
    assert_true(ui->card.y >= 0 && rect_bottom(ui->card) <= ui->bounds.height);
    EACH (const Spot, spot, ui->spots) {
        Rect seen = rect_overlap(spot->rect, ui->bounds);
        assert_memory_equal(&seen, &spot->rect, sizeof seen);
        for (const Spot *under = ui->spots.items; under < spot && spot->id.kind == SPOT_PANEL; under++)
            assert_false(under->id.kind != SPOT_PANEL && overlap(under->rect, spot->rect));
    }
}

static void screens_fit_at_every_size(void **state) {
    static const struct {
        SDL_Scancode key;
        ScreenId screen;
    } KEYS[] = {{SDL_SCANCODE_I, SCREEN_INVENTORY}, {SDL_SCANCODE_P, SCREEN_POWERS},
                {SDL_SCANCODE_J, SCREEN_QUESTS},    {SDL_SCANCODE_T, SCREEN_PARTY},
                {SDL_SCANCODE_F1, SCREEN_HELP},     {SDL_SCANCODE_F3, SCREEN_CODEX}};
    Player *player = *state;
    for (int size = 0; size < COUNT_OF(SIZES); size++) {
        player->options.width = SIZES[size].x;
        player->options.height = SIZES[size].y;
        player_start(player, WORLD);
        expect_tidy(player, SCREEN_PLAY);
        for (int i = 0; i < COUNT_OF(KEYS); i++) {
            player_tap(player, KEYS[i].key);
            expect_tidy(player, KEYS[i].screen);
            player_tap(player, SDL_SCANCODE_ESCAPE);
        }
        player_tap(player, SDL_SCANCODE_LEFT);
        expect_tidy(player, SCREEN_DIALOGUE);
        player_tap(player, SDL_SCANCODE_1);
        expect_tidy(player, SCREEN_SHOP);
    }
}

static void an_items_card_stands_by_its_cell(void **state) {
    Player *player = *state;
    player_start(player, WORLD);
    player_tap(player, SDL_SCANCODE_I);
    const Ui *ui = player_ui(player);
    Spot ring = player_item_spot(player, "test_ring");
    player_point(player, rect_centre(ring.rect));
    assert_in_range(ui->card.x - rect_right(ring.rect), 0, MARGIN);
    assert_int_equal(ui->card.y, ring.rect.y);

    player_focus(player, player_item_spot(player, "test_potion"));
    assert_true(ui->card.width > 0);
    EACH (const Spot, spot, ui->spots) // the focus never leaves the cells, so its card hides none
        assert_false(spot->id.kind == SPOT_MENU && overlap(spot->rect, ui->card));
}

static void the_aiming_card_covers_no_button_at_the_largest_scale(void **state) {
    Player *player = *state;
    player_set(player, "interface_scale=130\n");
    player_start(player, WORLD);
    player_tap(player, SDL_SCANCODE_2);
    const Ui *ui = player_ui(player);
    assert_true(ui->card.width > 0);
    EACH (const Spot, spot, ui->spots)
        assert_false(spot->press.kind && spot->press.kind != INTENT_COMMAND && overlap(spot->rect, ui->card));
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_choose(player, BY_MOUSE, (Intent){INTENT_OPEN, SCREEN_CODEX});
}

static void start_as(Player *player, const char *class, Point size) {
    player->options.width = size.x;
    player->options.height = size.y;
    player->options.class_id = class;
    player_launch(player);
}

static void a_wordy_card_unfolds_and_keeps_off_the_minimap(void **state) {
    Player *player = *state;
    for (int size = 0; size < COUNT_OF(SIZES); size++) {
        start_as(player, "scrivener", SIZES[size]);
        const Ui *ui = player_ui(player);
        player_point(player, rect_centre(player_slot_spot(player, 0).rect));
        Rect folded = ui->card;
        assert_false(overlap(folded, hud_map_rect(ui)));
        player_tap(player, SDL_SCANCODE_SLASH);
        expect_tidy(player, SCREEN_PLAY);
        assert_true(ui->card.height > folded.height);
        assert_false(overlap(ui->card, hud_map_rect(ui)));
        player_tap(player, SDL_SCANCODE_SLASH);
        assert_int_equal(ui->card.height, folded.height);
    }
}

static void the_question_and_the_workshop_fit_at_every_size(void **state) {
    Player *player = *state;
    for (int size = 0; size < COUNT_OF(SIZES); size++) {
        player->options.width = SIZES[size].x;
        player->options.height = SIZES[size].y;
        player_start(player, "legend=x,terrain,chasm\n" ROW("######") ROW("#x<.>#") ROW("######"));
        player_tap(player, SDL_SCANCODE_LEFT);
        expect_tidy(player, SCREEN_QUESTION);
    }
    player->options.workshop = true;
    for (int size = 0; size < COUNT_OF(SIZES); size++) {
        start_as(player, "mage", SIZES[size]);
        if (player_screen(player) != SCREEN_WORKSHOP)
            player_tap(player, SDL_SCANCODE_F4);
        expect_tidy(player, SCREEN_WORKSHOP);
        player_tap(player, SDL_SCANCODE_F5);
        expect_tidy(player, SCREEN_PAINTER);
    }
}

static void trials_fit_at_every_size(void **state) {
    Player *player = *state;
    for (int size = 0; size < COUNT_OF(SIZES); size++) {
        player->options.width = SIZES[size].x;
        player->options.height = SIZES[size].y;
        player_launch(player);
        expect_tidy(player, SCREEN_TITLE);
        player_choose(player, BY_MOUSE, (Intent){INTENT_OPEN, SCREEN_TRIALS});
        expect_tidy(player, SCREEN_TRIALS);
        player_tap(player, SDL_SCANCODE_RETURN);
        expect_tidy(player, SCREEN_PLAY);
        player_tap(player, SDL_SCANCODE_SPACE);
        player_wait(player, 2000);
        expect_tidy(player, SCREEN_TRIAL_END);
    }
}

static MouseCursor cursor_over(Player *player, Point cell) {
    player_point(player, player_cell_point(player, cell));
    return player_ui(player)->cursor;
}

static void the_cursor_tells_what_a_click_would_do(void **state) {
    Player *player = *state;
    player_start(player, WORLD);
    player_wait(player, 1000);
    Point hero = player_hero(player).at;
    assert_int_equal(cursor_over(player, (Point){hero.x + 2, hero.y}), MOUSE_WALK);
    assert_int_equal(cursor_over(player, (Point){hero.x + 3, hero.y + 1}), MOUSE_ATTACK);
    assert_int_equal(cursor_over(player, (Point){hero.x - 1, hero.y}), MOUSE_TALK);
    player_point(player, rect_centre(player_slot_spot(player, 0).rect));
    assert_int_equal(player_ui(player)->cursor, MOUSE_POINT);
    player_tap(player, SDL_SCANCODE_I);
    assert_int_equal(cursor_over(player, (Point){hero.x + 3, hero.y + 1}), MOUSE_POINT);
}

static void the_codex_files_people_apart_from_monsters(void **state) {
    Player *player = *state;
    player_start(player, WORLD);
    player_tap(player, SDL_SCANCODE_F3);
    const CodexScreen *codex = player_screen_state(player, SCREEN_CODEX);
    player_choose(player, BY_MOUSE, intent_own(CODEX_MONSTERS, 0));
    assert_int_equal(codex->listed.count, 1);
    assert_int_equal(codex->listed.items[0], player_find(player, KIND_MONSTER, "test_dummy"));
    player_choose(player, BY_MOUSE, intent_own(CODEX_FOLK, 0));
    assert_true(REFS_INCLUDE(codex->listed, player_find(player, KIND_MONSTER, "test_talker")));
    assert_false(REFS_INCLUDE(codex->listed, player_find(player, KIND_MONSTER, "test_dummy")));
}

static void the_trees_nodes_are_all_one_size(void **state) {
    Player *player = *state;
    player_start_patched(
        player, WORLD,
        "[power]\nkey=a\nname=A Name Of Some Length\nclass=tester\nrequirement=po,1\n"
        "effect=heal,1\n[power]\nkey=b\nbase=a\nname=B\n[power]\nkey=c\nbase=a\nrequirement=po,4\n");
    player_tap(player, SDL_SCANCODE_P);
    Rect first = player_topic_spot(player, TOPIC_POWER, player_find(player, KIND_POWER, "a")).rect;
    for (const char *key = "bc"; *key; key++) {
        Rect rect =
            player_topic_spot(player, TOPIC_POWER, player_find(player, KIND_POWER, (char[]){*key, 0})).rect;
        assert_int_equal(rect.width, first.width);
        assert_false(overlap(rect, first));
    }
}

static void gear_counts_each_advantage_once(void **state) {
    Player *player = *state;
    player_start_patched(player, WORLD,
                         "[item]\nid=heavy\nslot=body\nmodify=defense,9\nmodify=hit,2\nfatigue=20\n"
                         "[item]\nid=light\nslot=body\nmodify=defense,4\nmodify=hit,2\non_kill=heal,1\n");
    const Game *game = player_ui(player)->game;
    ItemStack heavy = {player_find(player, KIND_ITEM, "heavy"), 1};
    ItemStack light = {player_find(player, KIND_ITEM, "light"), 1};
    assert_int_equal(gear_count_advantages(game, heavy, light), 1); // defense
    assert_int_equal(gear_count_advantages(game, light, heavy), 2); // less fatigue, and an ability
    assert_int_equal(gear_count_advantages(game, light, light), 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(screens_fit_at_every_size),
        PLAYER_TEST(trials_fit_at_every_size),
        PLAYER_TEST(a_wordy_card_unfolds_and_keeps_off_the_minimap),
        PLAYER_TEST(the_question_and_the_workshop_fit_at_every_size),
        PLAYER_TEST(an_items_card_stands_by_its_cell),
        PLAYER_TEST(the_aiming_card_covers_no_button_at_the_largest_scale),
        PLAYER_TEST(the_cursor_tells_what_a_click_would_do),
        PLAYER_TEST(the_codex_files_people_apart_from_monsters),
        PLAYER_TEST(the_trees_nodes_are_all_one_size),
        PLAYER_TEST(gear_counts_each_advantage_once),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
