// What a released game stored must open, whole, for ever. Never rewrite tests/saves/: add a folder, or
// migrate.
#include "app/settings_file.h"
#include "base/files.h"
#include "game/history.h"
#include "game/profile.h"
#include "game/snapshot.h"
#include "support/invariants.h"
#include "support/played.h"

#include <SDL.h>
#include <cJSON.h>

#define STORED SOURCE_DIR "/tests/saves/format-1"

// A later version may add members, but must keep all that were stored.
static void expect_kept(const cJSON *stored, const cJSON *kept) {
    if (!stored->child || !kept) {
        if (!cJSON_Compare(stored, kept, true))
            fail_msg("'%s' was lost or changed", stored->string ? stored->string : "an element");
        return;
    }
    const cJSON *element = kept->child;
    for (const cJSON *member = stored->child; member; member = member->next) {
        expect_kept(member,
                    member->string ? cJSON_GetObjectItemCaseSensitive(kept, member->string) : element);
        element = element ? element->next : NULL;
    }
}

static void expect_whole(const char *text, const Game *game) {
    char *again = snapshot_write(game);
    cJSON *stored = cJSON_Parse(text);
    cJSON *kept = cJSON_Parse(again);
    cJSON_DeleteItemFromObjectCaseSensitive(stored, "head");
    expect_kept(stored, kept);
    cJSON_Delete(stored);
    cJSON_Delete(kept);
    free(again);
}

static void runs_from_early_middle_and_late_open_whole_and_play_on(void **state) {
    static const struct {
        const char *path;
        int depth, turn;
    } RUNS[] = {
        {STORED "/run-2.json", 1, 31}, {STORED "/run-3.json", 11, 3710}, {STORED "/run-4.json", 20, 7451}};
    for (int i = 0; i < COUNT_OF(RUNS); i++) {
        char error[400];
        char *text = files_read(RUNS[i].path, SIZE_MAX, NULL);
        Played played = {snapshot_read(*state, text, error, sizeof error), bot_new(BOT_SKILLED)};
        assert_string_equal(error, "");
        assert_int_equal(game_run(played.game).depth, RUNS[i].depth);
        assert_int_equal(game_run(played.game).turn, RUNS[i].turn);
        expect_whole(text, played.game);
        for (int step = 0; step < 50 && !played_is_over(&played); step++) {
            played_step(&played);
            invariants_check(played.game);
        }
        played_free(&played);
        free(text);
    }
}

static void settings_history_profile_and_bars_open(void **state) {
    SaveNotice notice = {0};
    Settings settings;
    settings_load(STORED, &settings, &notice);
    assert_int_equal(settings.of[SETTING_MUSIC_VOLUME], 30);
    assert_int_equal(settings.of[SETTING_AIMING], AIMING_CONFIRM);
    assert_int_equal(
        bindings_action(&settings.bindings, (Chord){DEVICE_KEYBOARD, SDL_SCANCODE_F5, HELD_CTRL}),
        ACTION_SLOT);

    History history = {0};
    history_load(&history, STORED, &notice);
    assert_int_equal(history.runs.count, 1);
    assert_int_equal(history.runs.items[0].score, 9874);
    history_free(&history);
    char *summary = history_summary(STORED, 1, &notice);
    assert_non_null(summary);
    free(summary);

    Profile profile = {0};
    profile_load(&profile, STORED, &notice);
    assert_true(
        profile_find(&profile, *state, KIND_MONSTER, fixture_find(*state, KIND_MONSTER, "skeleton"))->slain >
        0);
    profile_free(&profile);

    PowerRef layout[BAR_SLOTS];
    bar_layout_load(STORED, *state, fixture_find(*state, KIND_CLASS, "warden"), layout, &notice);
    assert_int_equal(layout[0], fixture_find(*state, KIND_POWER, "shield_bash"));
    assert_string_equal(notice.text, "");
}

// With other data than they were saved with, so that the floors left behind are read too.
static int load_content(void **state) {
    *state = fixture_content("[monster]\nid=newcomer\n");
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(runs_from_early_middle_and_late_open_whole_and_play_on),
        cmocka_unit_test(settings_history_profile_and_bars_open)};
    return cmocka_run_group_tests(tests, load_content, fixture_teardown);
}
