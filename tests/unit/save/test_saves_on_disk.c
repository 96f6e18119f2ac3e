// Runs in a folder: kills, damage, missing mods and writes that fail.
#include "base/platform/files.h"
#include "base/platform/system.h"
#include "save/snapshot.h"
#include "support/mods.h"
#include "support/played.h"

#include <cJSON.h>
#include <string.h>
#include <sys/resource.h>

typedef struct {
    ScratchPath folder;
    Content *content;
    Played played;
    RunStore *store;
    SaveNotice notice;
} Stored;

static int start_run(void **state) {
    Stored *run = *state = memory_alloc(1, sizeof *run);
    run->folder = scratch_make();
    run->content = fixture_content(NULL);
    run->played = played_start(run->content, 1, 1);
    run->store = run_store_create(run->folder.text, run->played.game, &run->notice);
    assert_string_equal(save_notice_english(&run->notice), "");
    return 0;
}

static int end_run(void **state) {
    Stored *run = *state;
    run_store_close(run->store);
    played_free(&run->played);
    content_free(run->content);
    save_notice_clear(&run->notice);
    scratch_remove(&run->folder);
    free(run);
    return 0;
}

static bool play_one(Stored *run) {
    Command command = played_step(&run->played);
    return run_store_record(run->store, run->played.game, command, &run->notice);
}

static void play(Stored *run, int commands) {
    for (int i = 0; i < commands; i++)
        assert_true(play_one(run));
}

// Waiting in the camp takes no snapshot until one falls due.
static void wait_in_camp(Stored *run, int commands) {
    for (int i = 0; i < commands; i++) {
        assert_int_equal(game_submit(run->played.game, (Command){COMMAND_WAIT}), REFUSAL_NONE);
        assert_true(run_store_record(run->store, run->played.game, (Command){COMMAND_WAIT}, &run->notice));
    }
}

// Goes on from the disk, as the next launch would after a kill.
static void resume(Stored *run, const char *notice) {
    run_store_close(run->store);
    game_free(run->played.game);
    run->store = run_store_open(run->folder.text, run->content, &run->played.game, &run->notice);
    if (!run->store || !strstr(save_notice_english(&run->notice), notice) ||
        (!*notice && *save_notice_english(&run->notice)))
        fail_msg("expected \"%s\" but was told \"%s\"", notice, save_notice_english(&run->notice));
}

static void resume_whole(Stored *run, const char *notice) {
    uint64_t before = game_hash(run->played.game);
    resume(run, notice);
    assert_true(game_hash(run->played.game) == before);
}

static void append(const Stored *run, const char *name, const char *text) {
    assert_true(files_append(scratch_path(&run->folder, name).text, text, strlen(text)));
}

static void expect_file(const Stored *run, const char *name, const char *text) {
    char *found = files_read(scratch_path(&run->folder, name).text, SIZE_MAX, NULL);
    assert_non_null(found);
    assert_string_equal(found, text);
    free(found);
}

static void a_killed_game_loses_no_command(void **state) {
    Stored *run = *state;
    for (int commands = 0; commands < 12 && !played_is_over(&run->played); commands++) {
        play(run, commands);
        resume_whole(run, "");
    }
    assert_true(game_run(run->played.game).depth > 0);
}

static void a_snapshot_is_taken_every_200_commands(void **state) {
    Stored *run = *state;
    SavedRun summary;
    wait_in_camp(run, 205);
    assert_true(run_store_flush(run->store, &run->notice));
    assert_true(run_store_latest(run->folder.text, &summary));
    assert_int_equal(summary.turn, 200);
    assert_string_equal(summary.class_id, content_class(run->content, 1)->head.id);
    resume_whole(run, "");
}

static void a_torn_last_line_is_ignored(void **state) {
    Stored *run = *state;
    wait_in_camp(run, 3);
    append(run, "run-1.journal", "{\"n\":3,\"do\":\"wa");
    resume_whole(run, "");
    wait_in_camp(run, 3);
    resume_whole(run, "");
}

static void a_damaged_journal_is_replayed_up_to_the_damage(void **state) {
    Stored *run = *state;
    wait_in_camp(run, 3);
    append(run, "run-1.journal", "rubbish\n");
    wait_in_camp(run, 3);
    resume(run, "resumes at turn 3");
}

static void resume_with(Stored *run, const char *records, const char *notice) {
    Content *original = run->content;
    run->content = fixture_content(records);
    resume(run, notice);
    content_free(original);
}

static const char OTHER_DATA[] = "[power]\nid=8\ncooldown=9\n";

static void commands_of_other_data_are_counted_and_never_played(void **state) {
    Stored *run = *state;
    wait_in_camp(run, 3);
    append(run, "run-1.journal", "{\"n\":3,\"do\":\"use\",\"power\":\"one_that_has_gone\"}\n");
    resume_with(run, OTHER_DATA, "last 4 commands are lost");
    assert_int_equal(game_run(run->played.game).turn, 0);
    wait_in_camp(run, 2);
    resume_whole(run, "");
}

static void tend(Stored *run, uint32_t now) {
    assert_true(run_store_update(run->store, run->played.game, now, &run->notice));
    assert_true(run_store_flush(run->store, &run->notice));
}

static void a_pause_takes_a_snapshot_and_then_nothing_wakes_the_game(void **state) {
    Stored *run = *state;
    uint32_t now = UINT32_MAX - 500; // the clock wraps meanwhile
    assert_int_equal(run_store_wait(run->store, now), -1);
    wait_in_camp(run, 3);
    tend(run, now);
    int wait = run_store_wait(run->store, now);
    assert_in_range(wait, 1, 2000);
    tend(run, now + (uint32_t)wait);
    assert_int_equal(run_store_wait(run->store, now + (uint32_t)wait), -1);
    resume_with(run, OTHER_DATA, "");
    assert_int_equal(game_run(run->played.game).turn, 3);
}

static void unbroken_play_is_never_five_seconds_from_a_snapshot(void **state) {
    Stored *run = *state;
    for (int turn = 1; turn <= 60; turn++) {
        SavedRun summary;
        wait_in_camp(run, 1);
        tend(run, (uint32_t)turn * 250);
        assert_true(run_store_latest(run->folder.text, &summary));
        assert_in_range(turn - summary.turn, 0, 5000 / 250);
    }
}

static void continuing_and_quitting_at_once_takes_a_snapshot(void **state) {
    Stored *run = *state;
    wait_in_camp(run, 3);
    resume_whole(run, "");
    assert_true(run_store_snapshot_if_changed(run->store, run->played.game, &run->notice));
    resume_with(run, OTHER_DATA, "");
    assert_int_equal(game_run(run->played.game).turn, 3);
}

static void a_replay_that_goes_astray_falls_back_to_the_last_good_stamp(void **state) {
    Stored *run = *state;
    for (int segment = 0; segment < 3; segment++) {
        wait_in_camp(run, 2);
        assert_true(run_store_snapshot(run->store, run->played.game, &run->notice));
    }
    char *text = files_read(scratch_path(&run->folder, "run-1.journal").text, SIZE_MAX, NULL);
    char *wait = strstr(text, "3,\"do\":\"wait");
    assert_non_null(wait);
    memcpy(strstr(wait, "wait"), "lock", sizeof "lock" - 1); // accepted too, but it takes no time
    scratch_write(&run->folder, "run-1.journal", text);
    free(text);
    scratch_write(&run->folder, "run-1.json", "");
    scratch_write(&run->folder, "run-1.backup.json", "");
    resume(run, "last 4 commands are lost");
    assert_int_equal(game_run(run->played.game).turn, 2);
}

static void a_whole_journal_needs_no_snapshot(void **state) {
    Stored *run = *state;
    static const char *const SNAPSHOTS[] = {"run-1.json", "run-1.backup.json"};
    for (int gone = 0; gone < 2; gone++) {
        play(run, 60);
        assert_true(run_store_flush(run->store, &run->notice));
        for (int i = 0; i < COUNT_OF(SNAPSHOTS); i++) {
            ScratchPath emptied = scratch_write(&run->folder, SNAPSHOTS[i], "");
            assert_true(!gone || files_remove(emptied.text));
        }
        resume_whole(run, "played again from its journal");
    }
    run_store_close(run->store);
    run->store = NULL;
    assert_true(run_store_abandon(run->folder.text, 1, &run->notice));
    assert_int_equal(run_store_count(run->folder.text), 0);
}

static void a_journal_shorter_than_its_snapshot_says_is_told_of(void **state) {
    Stored *run = *state;
    wait_in_camp(run, 2);
    char *earlier = files_read(scratch_path(&run->folder, "run-1.journal").text, SIZE_MAX, NULL);
    wait_in_camp(run, 2);
    assert_true(run_store_snapshot(run->store, run->played.game, &run->notice));
    scratch_write(&run->folder, "run-1.journal", earlier);
    free(earlier);
    resume_whole(run, "shorter than it was");
    wait_in_camp(run, 2);
    resume_whole(run, "");
}

static void a_torn_or_stale_draft_is_passed_over(void **state) {
    Stored *run = *state;
    char *first = files_read(scratch_path(&run->folder, "run-1.json").text, SIZE_MAX, NULL);
    wait_in_camp(run, 2);
    assert_true(run_store_snapshot(run->store, run->played.game, &run->notice));
    scratch_write(&run->folder, "run-1.draft-1.json", first);
    scratch_write(&run->folder, "run-1.draft-3.json", "{\"format\":1,\"head\":{\"commands\":9},");
    free(first);
    resume_with(run, OTHER_DATA, "");
    assert_int_equal(game_run(run->played.game).turn, 2);
}

static void stray_files_hide_no_run(void **state) {
    Stored *run = *state;
    static const char *const STRAYS[] = {"run-02.json",       "run-+3.json",   "run-4.JSON",
                                         "run-5 (copy).json", "run-6.journal", "run-0.json",
                                         "run-01.ended.json"};
    for (int i = 0; i < COUNT_OF(STRAYS); i++)
        scratch_write(&run->folder, STRAYS[i], "{");
    assert_int_equal(run_store_count(run->folder.text), 1);
    resume_whole(run, "");
}

static void a_mod_that_only_changes_numbers_is_named_when_it_is_missing(void **state) {
    Stored *run = *state;
    Modded modded = modded_load(OTHER_DATA, NULL);
    Played played = played_start(modded.content, 1, 1);
    run_store_close(run_store_create(run->folder.text, played.game, &run->notice));
    for (int launch = 0; launch < 2; launch++) { // a look leaves it as it was
        resume(run, "mods that are not on now: first.");
        assert_true(run_store_snapshot_if_changed(run->store, run->played.game, &run->notice));
    }
    played_free(&played);
    modded_free(&modded);
}

static void a_damaged_snapshot_gives_way_to_its_backup_and_is_kept(void **state) {
    Stored *run = *state;
    wait_in_camp(run, 203);
    assert_true(run_store_flush(run->store, &run->notice));
    scratch_write(&run->folder, "run-1.json", "{\"format\":");
    resume_whole(run, "its backup was opened");
    expect_file(run, "run-1.json", "{\"format\":");
    wait_in_camp(run, 2);
    expect_file(run, "run-1.damaged.json", "{\"format\":");
    resume_whole(run, "");
}

static void a_run_beyond_repair_is_left_alone(void **state) {
    Stored *run = *state;
    Game *game = NULL;
    run_store_close(run->store);
    run->store = NULL;
    scratch_write(&run->folder, "run-1.json", "");
    scratch_write(&run->folder, "run-1.journal", "");
    assert_null(run_store_open(run->folder.text, run->content, &game, &run->notice));
    assert_non_null(strstr(save_notice_english(&run->notice), "run-1.json is damaged"));
    run_store_close(run_store_create(run->folder.text, run->played.game, &run->notice));
    expect_file(run, "run-1.json", "");
    resume_whole(run, "");
}

static void a_missing_mod_is_named_and_the_save_stays_whole(void **state) {
    Stored *run = *state;
    Modded modded = modded_load("[class]\nid=tinker\nname=Tinker\n", NULL);
    Played played = played_start(modded.content, fixture_find(modded.content, KIND_CLASS, "tinker"), 1);
    run_store_close(run_store_create(run->folder.text, played.game, &run->notice));
    Game *game = NULL;
    assert_null(run_store_open(run->folder.text, run->content, &game, &run->notice));
    assert_non_null(strstr(save_notice_english(&run->notice), "the class 'tinker'"));
    assert_non_null(strstr(save_notice_english(&run->notice), "these mods: first"));
    run_store_close(run_store_open(run->folder.text, modded.content, &game, &run->notice));
    assert_true(game_hash(game) == game_hash(played.game));
    game_free(game);
    played_free(&played);
    modded_free(&modded);
}

static void a_full_disk_leaves_the_previous_save(void **state) {
    Stored *run = *state;
    wait_in_camp(run, 3);
    struct rlimit usual;
    assert_int_equal(getrlimit(RLIMIT_FSIZE, &usual), 0);
    system_start();
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &(struct rlimit){1000, usual.rlim_max}), 0);
    bool saved = run_store_snapshot(run->store, run->played.game, &run->notice);
    assert_int_equal(setrlimit(RLIMIT_FSIZE, &usual), 0);
    assert_false(saved);
    assert_non_null(strstr(save_notice_english(&run->notice), "run-1.json: File too large"));
    resume_whole(run, "");
}

static void a_second_copy_of_the_game_cannot_open_the_same_run(void **state) {
    Stored *run = *state;
    Game *game = NULL;
    assert_null(run_store_open(run->folder.text, run->content, &game, &run->notice));
    assert_non_null(strstr(save_notice_english(&run->notice), "another copy"));
    game = run_store_peek(run->folder.text, run->content, &run->notice);
    assert_true(game_hash(game) == game_hash(run->played.game));
    game_free(game);
    resume_whole(run, "");
}

static void several_runs_are_kept_side_by_side(void **state) {
    Stored *run = *state;
    wait_in_camp(run, 3);
    run_store_close(run->store);
    Played other = played_start(run->content, 2, 5);
    run->store = run_store_create(run->folder.text, other.game, &run->notice);
    played_free(&other);
    SavedRun summaries[3];
    assert_int_equal(run_store_list(run->folder.text, summaries, 3), 2);
    assert_string_equal(summaries[0].class_id, content_class(run->content, 2)->head.id);
    Game *game = NULL;
    run_store_close(
        run_store_open_run(run->folder.text, summaries[1].number, run->content, &game, &run->notice));
    assert_true(game_hash(game) == game_hash(run->played.game));
    game_free(game);
}

// Removing early records that the run has not met gives every later one another index.
static void a_save_opens_after_the_data_is_reordered_and_rebalanced(void **state) {
    Stored *run = *state;
    Content *older = fixture_content("[monster]\nid=a_ghost\n[item]\nid=a_coin\n[power]\nkey=a_trick\n"
                                     "[item]\nid=charm\nslot=ring\ngrants=t_glow\n[power]\nkey=t_glow\n"
                                     "[class]\nid=tinker\nbase=warden\ngear+=charm\n");
    Content *newer = fixture_content("[item]\nid=charm\nslot=ring\ngrants=t_glow\n[power]\nkey=t_glow\n"
                                     "[power]\nkey=t_new\n[class]\nid=tailor\n"
                                     "[class]\nid=tinker\nbase=warden\ngear+=charm\nmax_hp=500\n");
    Played played = played_start(older, fixture_find(older, KIND_CLASS, "tinker"), 1);
    while (game_run(played.game).kills < 2)
        played_step(&played);
    run_store_close(run_store_create(run->folder.text, played.game, &run->notice));
    Game *game = run_store_peek(run->folder.text, newer, &run->notice);
    assert_string_equal(save_notice_english(&run->notice), "");
    assert_int_equal(game_run(game).turn, game_run(played.game).turn);
    assert_int_equal(game_run(game).hero_class, fixture_find(newer, KIND_CLASS, "tinker"));
    assert_true(game_power(game, fixture_find(newer, KIND_POWER, "t_glow")).known);
    game_free(game);
    played_free(&played);
    content_free(older);
    content_free(newer);
}

static void a_journal_replays_from_the_start_and_shows_a_difference(void **state) {
    Stored *run = *state;
    ScratchPath journal = scratch_path(&run->folder, "run-1.journal");
    wait_in_camp(run, 2);
    play(run, 30);
    append(run, "run-1.journal", "{\"n\":32,\"do");
    resume_whole(run, "");
    play(run, 10);
    assert_int_equal(run_replay(journal.text, run->content, &run->notice).turn,
                     game_run(run->played.game).turn);
    assert_string_equal(save_notice_english(&run->notice), "");
    char *text = files_read(journal.text, SIZE_MAX, NULL);
    char *wait = strstr(text, "\"wait\"}");
    assert_non_null(wait);
    memcpy(wait, "\"lock", sizeof "\"lock" - 1); // accepted too, but it takes no time
    scratch_write(&run->folder, "run-1.journal", text);
    free(text);
    run_replay(journal.text, run->content, &run->notice);
    assert_non_null(strstr(save_notice_english(&run->notice), "gone differently"));
}

static void an_ended_run_cannot_be_continued(void **state) {
    Stored *run = *state;
    Content *doomed = fixture_content("[class]\nid=doomed\non_round=damage,spirit,1000\n");
    played_free(&run->played);
    run_store_close(run->store);
    scratch_remove(&run->folder);
    content_free(run->content);
    run->content = doomed;
    run->played = played_start(doomed, fixture_find(doomed, KIND_CLASS, "doomed"), 1);
    run->store = run_store_create(run->folder.text, run->played.game, &run->notice);
    for (int i = 0; i < 10 && !played_is_over(&run->played); i++)
        wait_in_camp(run, 1);
    Game *game = NULL;
    assert_false(run_store_latest(run->folder.text, &(SavedRun){0}));
    assert_null(run_store_open(run->folder.text, doomed, &game, &run->notice));
    assert_true(files_exist(scratch_path(&run->folder, "run-1.ended.json").text));
}

// NOLINTNEXTLINE(misc-no-recursion): as deep as a snapshot nests
static void put_clocks_forward(cJSON *json, int ticks) {
    for (cJSON *member = json->child; member; member = member->next) {
        Span key = span_of(member->string ? member->string : "");
        if (cJSON_IsNumber(member) && span_take_suffix(&key, "_at"))
            cJSON_SetNumberValue(member, member->valueint + ticks);
        put_clocks_forward(member, ticks);
    }
}

static void a_clock_past_two_thousand_million_loads(void **state) {
    enum { TICKS = 1999999900 };
    Stored *run = *state;
    wait_in_camp(run, 4);
    assert_true(run_store_snapshot(run->store, run->played.game, &run->notice));
    char *text = files_read(scratch_path(&run->folder, "run-1.json").text, SIZE_MAX, NULL);
    cJSON *json = cJSON_Parse(text);
    free(text);
    put_clocks_forward(json, TICKS);
    cJSON *clock = cJSON_GetObjectItem(cJSON_GetObjectItem(json, "world"), "clock");
    cJSON_SetNumberValue(clock, cJSON_GetNumberValue(clock) + TICKS);
    text = cJSON_PrintUnformatted(json);
    scratch_write(&run->folder, "run-1.json", text);
    free(text);
    cJSON_Delete(json);
    resume(run, "");
    play(run, 150);
    assert_true(game_scene(run->played.game)->clock > 2000000000 && game_run(run->played.game).kills > 0);
    assert_true(run_store_snapshot(run->store, run->played.game, &run->notice));
    resume_whole(run, "");
}

#define STORED_TEST(test) cmocka_unit_test_setup_teardown(test, start_run, end_run)

int main(void) {
    const struct CMUnitTest tests[] = {
        STORED_TEST(a_killed_game_loses_no_command),
        STORED_TEST(a_snapshot_is_taken_every_200_commands),
        STORED_TEST(a_clock_past_two_thousand_million_loads),
        STORED_TEST(a_torn_last_line_is_ignored),
        STORED_TEST(a_damaged_journal_is_replayed_up_to_the_damage),
        STORED_TEST(commands_of_other_data_are_counted_and_never_played),
        STORED_TEST(a_pause_takes_a_snapshot_and_then_nothing_wakes_the_game),
        STORED_TEST(unbroken_play_is_never_five_seconds_from_a_snapshot),
        STORED_TEST(continuing_and_quitting_at_once_takes_a_snapshot),
        STORED_TEST(a_replay_that_goes_astray_falls_back_to_the_last_good_stamp),
        STORED_TEST(a_whole_journal_needs_no_snapshot),
        STORED_TEST(a_journal_shorter_than_its_snapshot_says_is_told_of),
        STORED_TEST(a_torn_or_stale_draft_is_passed_over),
        STORED_TEST(stray_files_hide_no_run),
        STORED_TEST(a_mod_that_only_changes_numbers_is_named_when_it_is_missing),
        STORED_TEST(a_damaged_snapshot_gives_way_to_its_backup_and_is_kept),
        STORED_TEST(a_run_beyond_repair_is_left_alone),
        STORED_TEST(a_missing_mod_is_named_and_the_save_stays_whole),
        STORED_TEST(a_full_disk_leaves_the_previous_save),
        STORED_TEST(a_second_copy_of_the_game_cannot_open_the_same_run),
        STORED_TEST(several_runs_are_kept_side_by_side),
        STORED_TEST(a_save_opens_after_the_data_is_reordered_and_rebalanced),
        STORED_TEST(a_journal_replays_from_the_start_and_shows_a_difference),
        STORED_TEST(an_ended_run_cannot_be_continued)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
