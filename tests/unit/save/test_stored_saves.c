// What a released game stored must open, whole, for ever. Never rewrite tests/saves/: add a folder, or
// migrate.
#include "app/settings_file.h"
#include "base/platform/files.h"
#include "game/floors.h"
#include "game/game_state.h"
#include "rules/combat/movement.h"
#include "save/bar_layout.h"
#include "save/history.h"
#include "save/profile.h"
#include "save/snapshot.h"
#include "save/talk_memory.h"
#include "support/english.h"
#include "support/invariants.h"
#include "support/played.h"
#include "text/rich_text.h"

#include <SDL.h>
#include <cJSON.h>
#include <string.h>

#define STORED SOURCE_DIR "/tests/saves/format-1"
#define RELEASED STORED "-released" // a whole folder, as 0.2.0 left it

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

// A finished line of format 1 is a message now, which must read and be coloured as it was.
static void expect_line(const cJSON *stored, const KeptMessage *kept) {
    Arena arena = {0};
    RichText words = rich_text(NULL, kept->message, &arena);
    assert_string_equal(words.text, cJSON_GetStringValue(cJSON_GetObjectItem(stored, "text")));
    const cJSON *span = NULL;
    cJSON_ArrayForEach(span, cJSON_GetObjectItem(stored, "spans")) {
        bool is_kept = false;
        EACH (const InkSpan, ink, words.spans)
            is_kept |= ink->start <= cJSON_GetArrayItem(span, 0)->valueint &&
                       ink->end >= cJSON_GetArrayItem(span, 1)->valueint &&
                       (int)ink->colour == cJSON_GetArrayItem(span, 2)->valueint;
        assert_true(is_kept);
    }
    arena_free(&arena);
}

// Takes them out of `stored`.
static void expect_lines_of_format_1(cJSON *stored, const World *world) {
    cJSON *log = cJSON_GetObjectItem(stored, "log");
    cJSON *journal = cJSON_GetObjectItem(stored, "journal");
    assert_int_equal(cJSON_GetArraySize(log), world->log.count);
    assert_int_equal(cJSON_GetArraySize(journal), world->quest_notes.count);
    for (int i = 0; i < world->log.count; i++)
        expect_line(cJSON_GetArrayItem(log, i), world->log.items[i]);
    for (int i = 0; i < world->quest_notes.count; i++) {
        expect_line(cJSON_GetObjectItem(cJSON_GetArrayItem(journal, i), "line"),
                    world->quest_notes.items[i].said);
        cJSON_DeleteItemFromObject(cJSON_GetArrayItem(journal, i), "line");
    }
    cJSON_DeleteItemFromObject(stored, "log");
}

static void expect_whole(const char *text, const Game *game) {
    char *again = snapshot_write(game);
    cJSON *stored = cJSON_Parse(text);
    cJSON *kept = cJSON_Parse(again);
    cJSON_DeleteItemFromObjectCaseSensitive(stored, "head");
    if (cJSON_GetObjectItem(stored, "format")->valueint == 1)
        expect_lines_of_format_1(cJSON_GetObjectItem(stored, "world"), &game->world);
    cJSON_DeleteItemFromObjectCaseSensitive(stored, "format");
    expect_kept(stored, kept);
    cJSON_Delete(stored);
    cJSON_Delete(kept);
    free(again);
}

static void runs_from_early_middle_and_late_open_whole_and_play_on(void **state) {
    static const struct {
        const char *path;
        int depth, turn;
    } RUNS[] = {{STORED "/run-2.json", 1, 31},
                {STORED "/run-3.json", 11, 3710},
                {STORED "/run-4.json", 20, 7451},
                {RELEASED "/run-2.json", 2, 402},
                {RELEASED "/run-3.json", 11, 3755},
                {RELEASED "/run-4.json", 18, 5808},
                {SOURCE_DIR "/tests/saves/format-2/run-1.json", 5, 1683}};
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

// The fixture's pouch is tiny, so that this does not rest on the game's own limits.
static void a_run_keeps_all_that_it_carried_over_a_limit_down_the_stairs(void **state) {
    (void)state;
    static const char *const PATHS[] = {STORED "/run-3.json", STORED "/run-4.json", RELEASED "/run-3.json",
                                        RELEASED "/run-4.json"};
    Content *content =
        fixture_content("[pouch]\nid=tiny\nsize=1\nitem=health_potion\nitem=mana_potion\nitem=bandage\n");
    for (int i = 0; i < COUNT_OF(PATHS); i++) {
        char error[400];
        char *text = files_read(PATHS[i], SIZE_MAX, NULL);
        Game *game = snapshot_read(content, text, error, sizeof error);
        expect_whole(text, game);
        assert_true(game_pouch(game, fixture_find(content, KIND_POUCH, "tiny")).used > 1);
        ItemView before[64];
        ItemView after[64];
        int stacks = game_bag(game, before, COUNT_OF(before));
        int depth = game_run(game).depth;
        World *world = &game->world;
        movement_place(world, world_hero(world), world->level.exit, MOVE_BLINK);
        floors_take_stairs(game);
        assert_int_equal(game_run(game).depth, depth + 1);
        assert_int_equal(game_bag(game, after, COUNT_OF(after)), stacks);
        for (int stack = 0; stack < stacks; stack++) {
            assert_int_equal(after[stack].item, before[stack].item);
            assert_int_equal(after[stack].count, before[stack].count);
        }
        game_free(game);
        free(text);
    }
    content_free(content);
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
    assert_string_equal(save_notice_english(&notice), "");
}

static void a_released_folder_opens_with_no_notice(void **state) {
    SaveNotice notice = {0};
    Game *game = run_store_peek(RELEASED, *state, &notice);
    assert_int_equal(game_run(game).turn, 2);
    assert_int_equal(run_store_count(RELEASED), 4);
    PowerRef layout[BAR_SLOTS];
    bar_layout_load(RELEASED, *state, game_run(game).hero_class, layout, &notice);
    assert_int_equal(layout[5], fixture_find(*state, KIND_POWER, "shock"));
    game_free(game);
    TalkMemory talks = {0};
    talk_memory_load(&talks, RELEASED, &notice);
    assert_int_equal(talks.exchanges.count, 2);
    talk_memory_free(&talks);
    Profile profile = {0};
    profile_load(&profile, RELEASED, &notice);
    assert_int_equal(profile.now.met.count, 43);
    profile_free(&profile);
    History history = {0};
    history_load(&history, RELEASED, &notice);
    assert_int_equal(history.runs.items[0].score, 1090);
    assert_string_equal(english(history.runs.items[0].fate->message), "Killed by Drowning on depth 6");
    history_free(&history);
    free(history_summary(RELEASED, 1, &notice));
    settings_load(RELEASED, &(Settings){0}, &notice);
    assert_string_equal(save_notice_english(&notice), "");
}

static void an_ending_that_the_release_left_unfinished_is_made_good(void **state) {
    ScratchPath folder = scratch_make();
    SaveNotice notice = {0};
    char *ended = files_read(RELEASED "/run-1.ended.json", SIZE_MAX, NULL);
    char *given_up = files_read(RELEASED "/run-2.json", SIZE_MAX, NULL);
    scratch_write(&folder, "run-1.ended.json", ended);
    scratch_write(&folder, "run-2.ended.json", given_up);
    history_finish_endings(folder.text, *state, &notice);
    Endings next_launch = history_find_endings(folder.text, &notice);
    const History *history = &next_launch.history;
    assert_int_equal(history->runs.count, 1);
    assert_true(history->runs.items[0].seed == 5 && history->runs.items[0].score > 0);
    assert_int_equal(next_launch.unfinished.count, 0); // not even the run that was given up
    free(history_summary(folder.text, 1, &notice));
    assert_string_equal(save_notice_english(&notice), "");
    history_free_endings(&next_launch);
    free(ended);
    free(given_up);
    scratch_remove(&folder);
}

static void a_killed_run_resumes_at_its_snapshot_and_says_what_is_lost(void **state) {
    static const struct {
        const char *folder, *loss;
        int turn;
    } RUNS[] = {{STORED "-killed", "last 2 commands are lost", 8},
                {STORED "-killed-after-a-boss", "last 89 commands are lost", 859},
                {STORED "-killed-in-a-boss-fight", "last 26 commands are lost", 2044}};
    for (int i = 0; i < COUNT_OF(RUNS); i++) {
        SaveNotice notice = {0};
        Arena arena = {0};
        Game *game = run_store_peek(RUNS[i].folder, *state, &notice);
        assert_non_null(strstr(save_notice_english(&notice), RUNS[i].loss));
        assert_int_equal(game_run(game).turn, RUNS[i].turn);
        char *text = files_read(text_format(&arena, "%s/run-1.json", RUNS[i].folder), SIZE_MAX, NULL);
        char error[400];
        Game *snapshot = snapshot_read(*state, text, error, sizeof error);
        assert_true(game_hash(game) == game_hash(snapshot));
        game_free(snapshot);
        free(text);
        game_free(game);
        arena_free(&arena);
        save_notice_clear(&notice);
    }
}

// With other data than they were saved with, so that the floors left behind are read too.
static int load_content(void **state) {
    *state = fixture_content("[monster]\nid=newcomer\n");
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(runs_from_early_middle_and_late_open_whole_and_play_on),
        cmocka_unit_test(a_run_keeps_all_that_it_carried_over_a_limit_down_the_stairs),
        cmocka_unit_test(a_killed_run_resumes_at_its_snapshot_and_says_what_is_lost),
        cmocka_unit_test(a_released_folder_opens_with_no_notice),
        cmocka_unit_test(an_ending_that_the_release_left_unfinished_is_made_good),
        cmocka_unit_test(settings_history_profile_and_bars_open)};
    return cmocka_run_group_tests(tests, load_content, fixture_teardown);
}
