// Saving a file changes the running game, and the Mods menu chooses what is loaded.
#include "base/platform/files.h"
#include "support/ui.h"

#include <string.h>

#define ZAP "[power]\nkey=zap\nname=Zap\n[class]\nid=mage\npower+=zap\n"

static void start_mage(Player *player) {
    scratch_write(&player->mod, "data/a.txt", ZAP);
    player->options.sources.mod_count = 1;
    player->options.class_id = "mage";
    player_launch(player);
    game_engine_warm_up(player->engine, player->now);
    player_tap(player, SDL_SCANCODE_SPACE);
}

// The limit only keeps a fault from hanging the test.
static void await_change(Player *player) {
    SDL_Event event;
    do
        assert_true(SDL_WaitEventTimeout(&event, 30000));
    while (event.type != LIVE_DATA_CHANGED);
    player_send(player, event);
}

static void save(Player *player, const char *name, const char *text) {
    ScratchPath path = scratch_path(&player->mod, name);
    assert_true(files_write_durably(path.text, NULL, text, strlen(text)));
    await_change(player);
}

static const char *power_name(const Player *player, const char *id) {
    return content_power(player_ui(player)->content, player_find(player, KIND_POWER, id))->head.name;
}

static void a_saved_file_changes_the_run_and_nothing_else(void **state) {
    Player *player = *state;
    start_mage(player);
    uint64_t hash = game_hash(player_game(player));
    player_tap(player, SDL_SCANCODE_I);
    save(player, "data/b.txt", "[power]\nkey=fireball\nname=Great Ball");
    assert_string_equal(power_name(player, "fireball"), "Great Ball");
    assert_int_equal(game_hash(player_game(player)), hash);
    assert_int_equal(player_screen(player), SCREEN_INVENTORY);
}

static void a_broken_edit_is_shown_and_the_last_good_data_stays(void **state) {
    Player *player = *state;
    start_mage(player);
    save(player, "data/a.txt", ZAP "max_hp=lots");
    assert_int_equal(player_screen(player), SCREEN_PROBLEMS);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_tap(player, SDL_SCANCODE_SPACE);
    assert_int_equal(game_run(player_game(player)).turn, 2);
    assert_string_equal(power_name(player, "zap"), "Zap");
    save(player, "data/a.txt", "# The hero still has Zap on the bar.");
    assert_int_equal(player_screen(player), SCREEN_PROBLEMS);
    save(player, "data/a.txt", ZAP "max_hp=500");
    assert_int_equal(player_screen(player), SCREEN_PLAY);
    assert_true(player_hero(player).stats[STAT_MAX_HP] >= 500);
    save(player, "data/a.txt", ZAP "max_hp=9");
    assert_int_equal(player_screen(player), SCREEN_PLAY);
    assert_in_range(player_health_at(player, player_hero(player).at), 1,
                    player_hero(player).stats[STAT_MAX_HP]);
}

// Peeking sees what a load would, had the game been killed.
static void turns_on_both_sides_of_a_reload_survive_a_kill(void **state) {
    Player *player = *state;
    start_mage(player);
    save(player, "data/a.txt", "[power]\nkey=first\n" ZAP);
    player_tap(player, SDL_SCANCODE_SPACE);
    SaveNotice notice = {0};
    Game *saved = run_store_peek(player->saves.text, player_ui(player)->content, &notice);
    assert_string_equal(save_notice_english(&notice), "");
    assert_int_equal(game_run(saved).turn, 2);
    assert_int_equal(game_hash(saved), game_hash(player_game(player)));
    game_free(saved);
}

static Colour hue_of(const Player *player, const char *name) {
    const Ui *ui = player_ui(player);
    return canvas_sprite_hue(ui->canvas, content_find_asset(ui->content, ASSET_SPRITE, name));
}

static void a_picture_in_a_new_folder_replaces_the_old_one(void **state) {
    Player *player = *state;
    start_mage(player);
    assert_int_not_equal(hue_of(player, "mage"), hue_of(player, "slime"));
    assert_true(files_make_folder(scratch_path(&player->mod, "assets/sprites").text));
    size_t size = 0;
    char *bytes = files_read(SOURCE_DIR "/assets/sprites/slime.png", 1 << 20, &size);
    assert_true(
        files_write_durably(scratch_path(&player->mod, "assets/sprites/mage.png").text, NULL, bytes, size));
    free(bytes);
    while (hue_of(player, "mage") != hue_of(player, "slime"))
        await_change(player);
}

static void edits_in_a_folder_with_a_dot_in_its_name_are_reloaded(void **state) {
    Player *player = *state;
    scratch_write(&player->mod, "data/fire.spells/b.txt", "[power]\nkey=spark\nname=Spark\n");
    start_mage(player);
    // The same size as before, and written in place.
    scratch_write(&player->mod, "data/fire.spells/b.txt", "[power]\nkey=spark\nname=Flare\n");
    await_change(player);
    assert_string_equal(power_name(player, "spark"), "Flare");
}

static void mending_a_mod_that_failed_at_launch_loads_it(void **state) {
    Player *player = *state;
    scratch_write(&player->mod, "data/a.txt", "[pwoer]");
    player->options.sources.mod_count = 1;
    player_launch(player);
    game_engine_warm_up(player->engine, player->now);
    assert_int_equal(player_screen(player), SCREEN_PROBLEMS);
    save(player, "data/a.txt", ZAP);
    assert_int_equal(player_screen(player), SCREEN_TITLE);
    assert_string_equal(power_name(player, "zap"), "Zap");
}

static void change_mod(Player *player, int index, ModChange change) {
    EACH (const Spot, spot, player_ui(player)->spots)
        if (spot->press.kind == INTENT_MOD && spot->press.value == index &&
            spot->press.command.index == (int)change) {
            player_click(player, rect_centre(spot->rect), SDL_BUTTON_LEFT);
            return;
        }
    fail_msg("mod %d has no such button", index);
}

static void expect_mods(const Player *player, const char *names) {
    assert_string_equal(content_mod_names(player_ui(player)->content), names);
}

static void the_menu_switches_and_orders_mods_and_remembers(void **state) {
    Player *player = *state;
    scratch_write(&player->saves, "mods/addon/mod.txt", "requires=core,1.2");
    scratch_write(&player->saves, "mods/basis/mod.txt", "id=core\nversion=1.10");
    scratch_write(&player->saves, "mods/curio/data/a.txt", ZAP);
    player_launch(player);
    player_click(player, rect_centre(player_intent_spot(player, INTENT_OPEN, SCREEN_MODS).rect),
                 SDL_BUTTON_LEFT);
    change_mod(player, 0, MOD_SWITCH);
    expect_mods(player, "basis, addon");
    change_mod(player, 2, MOD_SWITCH);
    change_mod(player, 2, MOD_EARLIER);
    expect_mods(player, "basis, curio, addon");
    change_mod(player, 0, MOD_LATER);
    change_mod(player, 1, MOD_LATER);
    assert_int_equal(player_screen(player), SCREEN_PROBLEMS);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    assert_int_equal(player_screen(player), SCREEN_MODS);
    change_mod(player, 2, MOD_SWITCH);
    expect_mods(player, "curio");
    player_launch(player);
    expect_mods(player, "curio");
}

static void a_dropped_mod_is_installed_and_the_one_before_is_kept(void **state) {
    Player *player = *state;
    scratch_write(&player->saves, "mods/core.txt", "[power]\nkey=zap\nname=Zap");
    scratch_write(&player->folder, "añil 1/mod.txt", "id=indigo\nrequires=core");
    scratch_write(&player->folder, "añil 1/data/a.txt", "[power]\nkey=zap\nname=First");
    player_launch(player);
    player_drop(player, scratch_path(&player->folder, "añil 1"));
    assert_string_equal(power_name(player, "zap"), "First");
    assert_true(menu_manager_notifying(game_engine_menus(player->engine), player->now));

    scratch_write(&player->folder, "añil 1/data/a.txt", "[power]\nkey=zap\nname=Second");
    player_drop(player, scratch_path(&player->folder, "añil 1"));
    assert_string_equal(power_name(player, "zap"), "Second");
    player_drop(player, scratch_path(&player->saves, "replaced-mods/1/añil 1.zip"));
    assert_string_equal(power_name(player, "zap"), "First");

    scratch_write(&player->folder, "indigo/data/a.txt", "[power]\nkey=zap\nname=Third\nmode=change");
    scratch_write(&player->folder, "indigo/mod.txt", "requires=core");
    player_drop(player, scratch_path(&player->folder, "indigo"));
    player_launch(player);
    expect_mods(player, "core.txt, indigo.zip");
}

static void a_broken_mod_that_is_dropped_changes_nothing(void **state) {
    Player *player = *state;
    player_launch(player);
    scratch_write(&player->folder, "garbled/locale/ru.po", "msgid \"a\"\nmsgstr b\n");
    scratch_write(&player->folder, "noisy/assets/sounds/din.ogg", "OggS and no more than that");
    const ScratchPath broken[] = {
        scratch_path(&player->folder, "noisy"),

        scratch_write(&player->folder, "bad.txt", "[pwoer]"), scratch_path(&player->folder, "garbled"),
        scratch_write(&player->folder, "bad.zip", "PK"), scratch_write(&player->folder, "cat.png", "")};
    for (int i = 0; i < COUNT_OF(broken); i++) {
        player_drop(player, broken[i]);
        assert_int_equal(player_screen(player), SCREEN_PROBLEMS);
        player_tap(player, SDL_SCANCODE_ESCAPE);
        assert_int_equal(player_screen(player), SCREEN_TITLE);
    }
    assert_false(files_exist(scratch_path(&player->saves, "mods").text));
}

static void a_mod_that_is_dropped_on_a_run_leaves_the_run_alone(void **state) {
    Player *player = *state;
    start_mage(player);
    player_drop(player, scratch_write(&player->folder, "giant.txt", "[class]\nid=mage\nmax_hp=500"));
    assert_true(files_exist(scratch_path(&player->saves, "mods/giant.txt").text));
    assert_true(player_hero(player).stats[STAT_MAX_HP] < 500);
    assert_int_equal(player_screen(player), SCREEN_PLAY);
}

int main(void) {
    const struct CMUnitTest tests[] = {PLAYER_TEST(a_saved_file_changes_the_run_and_nothing_else),
                                       PLAYER_TEST(a_broken_edit_is_shown_and_the_last_good_data_stays),
                                       PLAYER_TEST(turns_on_both_sides_of_a_reload_survive_a_kill),
                                       PLAYER_TEST(a_picture_in_a_new_folder_replaces_the_old_one),
                                       PLAYER_TEST(edits_in_a_folder_with_a_dot_in_its_name_are_reloaded),
                                       PLAYER_TEST(mending_a_mod_that_failed_at_launch_loads_it),
                                       PLAYER_TEST(a_dropped_mod_is_installed_and_the_one_before_is_kept),
                                       PLAYER_TEST(a_broken_mod_that_is_dropped_changes_nothing),
                                       PLAYER_TEST(a_mod_that_is_dropped_on_a_run_leaves_the_run_alone),
                                       PLAYER_TEST(the_menu_switches_and_orders_mods_and_remembers)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
