// The painter, worked by real input.
#include "base/platform/files.h"
#include "base/rng.h"
#include "content/provenance.h"
#include "menus/screens/title/typing.h"
#include "support/ui_pad.h"
#include "support/ui_painter.h"
#include "text/tooltips/cards.h"
#include "tools/workshop/painting/opening.h"

#include <string.h>

static const Intent FIGHT = {INTENT_FIGHT, SCREEN_PLAY};

static const char *top_of(const Player *player, Point cell) {
    const Recipe *recipe = painting_recipe(painter_in_hand(player), cell);
    return recipe->parts.count ? recipe->parts.items[recipe->parts.count - 1].id
           : recipe->is_wall   ? "#"
                               : ".";
}

static bool sees(const Player *player, const char *monster) {
    EACH (const ActorView, actor, game_scene(player_game(player))->actors)
        if (actor->monster == player_find(player, KIND_MONSTER, monster))
            return true;
    return false;
}

static void press_with_control(Player *player, SDL_Scancode key) {
    player_send(player, (SDL_Event){.key = {SDL_KEYDOWN, .keysym = {key, .mod = KMOD_LCTRL}}});
    player_release(player, key);
}

static void a_newcomer_paints_fights_saves_and_meets_the_room(void **state) {
    Player *player = *state;
    painter_launch(player);
    painter_drag(player, (Point){4, 1}, (Point){4, 2});
    painter_put(player, "Mummy", (Point){6, 4});
    player_choose(player, BY_MOUSE, FIGHT);
    assert_true(player_screen(player) == SCREEN_PLAY && sees(player, "mummy"));
    player_tap(player, SDL_SCANCODE_SPACE);
    player_choose(player, BY_MOUSE, (Intent){INTENT_OPEN, SCREEN_PAINTER});
    painter_click(player, PAINTER_DIALOG, DIALOG_SAVE);
    painter_click(player, PAINTER_SAVE, 0);
    assert_false(files_exist(scratch_path(&player->saves, "drafts/1.json").text));
    player_choose(player, BY_MOUSE, (Intent){INTENT_LEAVE_RUN, SCREEN_CLASSES});
    player_tap(player, SDL_SCANCODE_RETURN);
    assert_false(game_run(player_game(player)).terms.unscored || player_ui(player)->in_workshop);
    for (int press = 0; press < 200 && !sees(player, "mummy"); press++) {
        if (game_run(player_game(player)).depth)
            player_tap(player, SDL_SCANCODE_X);
        else if (player_screen(player) == SCREEN_PLAY)
            player_send(player, (SDL_Event){.key = {SDL_KEYDOWN,
                                                    .keysym = {SDL_SCANCODE_PERIOD, .mod = KMOD_LSHIFT}}});
        else
            player_tap(player, SDL_SCANCODE_ESCAPE);
        player_wait(player, 200);
    }
    assert_true(sees(player, "mummy"));
}

static void the_mouse_rubs_out_picks_resizes_and_undoes(void **state) {
    Player *player = *state;
    painter_launch(player);
    painter_find(player, "water");
    painter_click(player, PAINTER_TOOL, TOOL_BLOCK);
    painter_drag(player, (Point){4, 2}, (Point){16, 3});
    assert_string_equal(top_of(player, (Point){11, 3}), "water");
    assert_string_equal(top_of(player, (Point){12, 3}), "#");
    player_click(player, painter_point(player, (Point){5, 2}), SDL_BUTTON_RIGHT);
    assert_string_equal(top_of(player, (Point){5, 2}), ".");
    painter_click(player, PAINTER_TOOL, TOOL_PICK);
    painter_drag(player, (Point){0, 0}, (Point){0, 0});
    painter_drag(player, (Point){8, 6}, (Point){9, 7});
    assert_string_equal(top_of(player, (Point){9, 6}), "#");
    painter_drag(player, (Point){-1, 4}, (Point){-3, 4});
    assert_int_equal(painter_in_hand(player)->sheet.width, 15);
    press_with_control(player, SDL_SCANCODE_Z);
    painter_click(player, PAINTER_UNDO, 0);
    assert_string_equal(top_of(player, (Point){9, 6}), ".");
    press_with_control(player, SDL_SCANCODE_Y);
    assert_string_equal(top_of(player, (Point){9, 6}), "#");
}

static void the_keyboard_alone_paints_and_saves(void **state) {
    Player *player = *state;
    painter_launch(player);
    player_tap(player, SDL_SCANCODE_2);
    press_with_control(player, SDL_SCANCODE_F);
    painter_type(player, "grass");
    player_tap(player, SDL_SCANCODE_RETURN);
    player_press(player, SDL_SCANCODE_RETURN);
    player_tap(player, SDL_SCANCODE_RIGHT);
    player_tap(player, SDL_SCANCODE_D);
    player_release(player, SDL_SCANCODE_RETURN);
    player_tap(player, SDL_SCANCODE_DELETE);
    assert_string_equal(top_of(player, (Point){7, 4}), "grass");
    assert_string_equal(top_of(player, (Point){8, 4}), ".");
    player_tap(player, SDL_SCANCODE_F5);
    assert_int_equal(player_screen(player), SCREEN_PLAY);
    player_tap(player, SDL_SCANCODE_F5);
    press_with_control(player, SDL_SCANCODE_S);
    painter_type(player, "Lawn");
    player_tap(player, SDL_SCANCODE_RETURN);
    assert_true(player_find(player, KIND_VAULT, "lawn"));
}

static void pad_press(Player *player, Intent intent) {
    EACH (const Spot, spot, player_ui(player)->spots)
        if (spot->press.kind == intent.kind && spot->press.value == intent.value &&
            spot->press.command.index == intent.command.index) {
            pad_choose(player, *spot);
            return;
        }
    fail_msg("nothing on screen has intent %d, %d", intent.kind, intent.value);
}

static void the_gamepad_alone_paints_names_and_saves(void **state) {
    Player *player = *state;
    painter_launch(player);
    pad_plug_in(player);
    pad_tap(player, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    pad_press(player, painter_intent(PAINTER_SWATCH, 3));
    pad_set_button(player, SDL_CONTROLLER_BUTTON_A, true);
    pad_tap(player, SDL_CONTROLLER_BUTTON_DPAD_DOWN);
    pad_set_button(player, SDL_CONTROLLER_BUTTON_A, false);
    assert_string_equal(top_of(player, (Point){6, 5}), "water");
    pad_tap(player, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    pad_tap(player, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    pad_press(player, painter_intent(PAINTER_DIALOG, DIALOG_SAVE));
    pad_press(player, painter_intent(PAINTER_KEYS, 0));
    pad_press(player, intent_own(TYPING_KEY, 18));
    pad_press(player, intent_own(TYPING_DONE, 0));
    pad_press(player, painter_intent(PAINTER_SAVE, 0));
    assert_true(player_find(player, KIND_VAULT, "my_rooms"));
    pad_unplug(player);
}

static void unsaved_work_outlasts_reloads_leaving_quitting_and_opening_another(void **state) {
    Player *player = *state;
    scratch_write(&player->mod, "data/a.txt", "[monster]\nid=post\nai=still");
    player->options.sources.mod_count = 1;
    painter_launch(player);
    painter_put(player, "post", (Point){6, 4});
    player_button(player, SDL_MOUSEBUTTONDOWN, painter_point(player, (Point){6, 6}), SDL_BUTTON_LEFT);
    scratch_write(&player->mod, "data/a.txt", "[monster]\nid=earlier\n[terrain]\nid=slate");
    player_send(player, (SDL_Event){.type = LIVE_DATA_CHANGED});
    player_button(player, SDL_MOUSEBUTTONUP, painter_point(player, (Point){7, 6}), SDL_BUTTON_LEFT);
    assert_string_equal(board_survey(player_menus(player))->missing, "post");
    painter_click(player, PAINTER_DIALOG, DIALOG_SAVE);
    painter_click(player, PAINTER_SAVE, 0);
    assert_true(painter_in_hand(player)->is_unsaved);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_choose(player, BY_MOUSE, (Intent){INTENT_LEAVE_RUN, SCREEN_TITLE});
    painter_launch(player);
    assert_string_equal(top_of(player, (Point){7, 6}), "post");
    painter_click(player, PAINTER_DIALOG, DIALOG_OPEN);
    painter_type(player, "crypt_cell");
    player_tap(player, SDL_SCANCODE_RETURN);
    assert_int_equal(painter_in_hand(player)->sheet.width, 7);
    painter_click(player, PAINTER_DIALOG, DIALOG_OPEN);
    painter_click(player, PAINTER_OPEN, 0);
    assert_string_equal(top_of(player, (Point){6, 4}), "post");
}

static void a_death_leads_back_to_the_painting_and_a_new_hero_stays_in_it(void **state) {
    Player *player = *state;
    scratch_write(&player->mod, "data/a.txt", "[monster]\nid=doom\np=9000\nmax_hp=30\nsleep_chance=0");
    player->options.sources.mod_count = 1;
    painter_launch(player);
    painter_put(player, "doom", (Point){4, 4});
    player_choose(player, BY_MOUSE, (Intent){INTENT_FIGHT, SCREEN_WORKSHOP});
    EACH (const Spot, spot, player_ui(player)->spots)
        if (spot->press.kind == INTENT_EDIT && spot->press.edit.kind == EDIT_HERO &&
            spot->press.edit.ref == player_find(player, KIND_CLASS, "mage")) {
            player_click(player, rect_centre(spot->rect), SDL_BUTTON_LEFT);
            break;
        }
    assert_int_equal(game_run(player_game(player)).hero_class, player_find(player, KIND_CLASS, "mage"));
    player_tap(player, SDL_SCANCODE_ESCAPE);
    for (int turn = 0; turn < 20 && game_run(player_game(player)).state == RUN_PLAYING; turn++)
        player_tap(player, SDL_SCANCODE_SPACE);
    player_wait(player, 5000);
    player_choose(player, BY_MOUSE, (Intent){INTENT_REWIND});
    assert_int_equal(player_screen(player), SCREEN_PAINTER);
    player_choose(player, BY_MOUSE, FIGHT);
    assert_true(sees(player, "doom") && game_run(player_game(player)).turn == 0);
}

static void a_record_is_traced_to_its_line_and_to_the_mod_that_changed_it(void **state) {
    Player *player = *state;
    scratch_write(&player->mod, "data/a.txt", "\n\n[terrain]\nid=wall\nname=Rampart");
    player->options.sources.mod_count = 1;
    painter_launch(player);
    const Content *content = player_ui(player)->content;
    Card card = card_of_terrain(player_game(player), player_find(player, KIND_TERRAIN, "wall"));
    Provenance found = content_provenance(content, card.place, &card.arena);
    assert_int_equal(found.count, 2);
    assert_string_equal(found.items[0], text_format(&card.arena, "data/terrain.txt:%d", card.place.line));
    assert_string_equal(found.items[1], "mod/data/a.txt:3");
    card_free(&card);
}

static void a_trial_gets_its_solution_and_par_by_being_played(void **state) {
    Player *player = *state;
    scratch_write(&player->mod, "data/a.txt", "[monster]\nid=post\nai=still\nmax_hp=1\ndefense=0");
    player->options.sources.mod_count = 1;
    painter_launch(player);
    painter_click(player, PAINTER_KIND, KIND_TRIAL);
    painter_put(player, "post", (Point){4, 4});
    painter_click(player, PAINTER_DIALOG, DIALOG_HAND);
    painter_type(player, "Fireball");
    painter_click(player, PAINTER_POWER, player_find(player, KIND_POWER, "fireball"));
    player_tap(player, SDL_SCANCODE_ESCAPE);
    painter_click(player, PAINTER_DIALOG, DIALOG_SAVE);
    painter_click(player, PAINTER_SAVE, 0);
    assert_true(painter_in_hand(player)->is_unsaved);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_choose(player, BY_MOUSE, FIGHT);
    player_tap(player, SDL_SCANCODE_RIGHT);
    player_tap(player, SDL_SCANCODE_RIGHT);
    player_wait(player, 3000);
    assert_int_equal(player_screen(player), SCREEN_TRIAL_END);
    player_tap(player, SDL_SCANCODE_RETURN);
    painter_click(player, PAINTER_DIALOG, DIALOG_SAVE);
    painter_click(player, PAINTER_SAVE, 0);
    const TrialDef *trial =
        content_trial(player_ui(player)->content, player_find(player, KIND_TRIAL, "my_trial"));
    assert_true(trial->par == 2 && trial->room.steps.count == 2);
    assert_true(REFS_INCLUDE(trial->room.know, player_find(player, KIND_POWER, "fireball")));
}

static void a_floor_is_saved_as_a_side_branch(void **state) {
    Player *player = *state;
    painter_launch(player);
    painter_click(player, PAINTER_KIND, KIND_FLOOR);
    painter_click(player, PAINTER_NEW, 0);
    painter_click(player, PAINTER_DIALOG, DIALOG_SAVE);
    painter_click(player, PAINTER_WHERE, 1);
    painter_click(player, PAINTER_SAVE, 0);
    assert_int_equal(
        content_floor(player_ui(player)->content, player_find(player, KIND_FLOOR, "my_floor"))->beside,
        player_find(player, KIND_FLOOR, "crypt_1"));
}

// Whatever is pressed and dragged, in any order, the painting can be read back from its draft.
static void random_work_leaves_a_draft_that_matches(void **state) {
    Player *player = *state;
    Rng rng = rng_stream(1, "painter");
    player->options.width = 640;
    player->options.height = 360;
    painter_launch(player);
    for (int i = 0; i < fixture_repeats(400); i++) {
        const Ui *ui = player_ui(player);
        Spot spot = ui->spots.items[rng_below(&rng, ui->spots.count)];
        Point ends[2];
        for (int end = 0; end < 2; end++) {
            ends[end].x = 330 + rng_below(&rng, 940);
            ends[end].y = 90 + rng_below(&rng, 560);
        }
        if (player_screen(player) != SCREEN_PAINTER)
            player_tap(player,
                       player_screen(player) == SCREEN_TYPING ? SDL_SCANCODE_ESCAPE : SDL_SCANCODE_F5);
        else if (i % 3 == 0 && !painter_choices(player_menus(player))->dialog)
            player_drag(player, ends[0], ends[1]);
        else if (spot.press.kind != INTENT_LEAVE_RUN)
            player_click(player, rect_centre(spot.rect), SDL_BUTTON_LEFT);
        const Painting *painting = painter_in_hand(player);
        Painting kept = drafts_open(player->saves.text, painting->draft, player_ui(player)->content);
        assert_true(!painting->is_unsaved || painting_equal(painting, &kept));
        painting_free(&kept);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        PLAYER_TEST(random_work_leaves_a_draft_that_matches),
        PLAYER_TEST(a_trial_gets_its_solution_and_par_by_being_played),
        PLAYER_TEST(a_newcomer_paints_fights_saves_and_meets_the_room),
        PLAYER_TEST(a_floor_is_saved_as_a_side_branch),
        PLAYER_TEST(the_mouse_rubs_out_picks_resizes_and_undoes),
        PLAYER_TEST(the_keyboard_alone_paints_and_saves),
        PLAYER_TEST(the_gamepad_alone_paints_names_and_saves),
        PLAYER_TEST(unsaved_work_outlasts_reloads_leaving_quitting_and_opening_another),
        PLAYER_TEST(a_death_leads_back_to_the_painting_and_a_new_hero_stays_in_it),
        PLAYER_TEST(a_record_is_traced_to_its_line_and_to_the_mod_that_changed_it)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
