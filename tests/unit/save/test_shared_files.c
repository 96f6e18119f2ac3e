// Two copies of the game on one folder: each keeps what the other wrote.
#include "app/settings_file.h"
#include "base/platform/files.h"
#include "content/mods/mod_choice.h"
#include "save/profile_writer.h"
#include "support/played.h"

#include <SDL.h>
#include <string.h>

typedef struct {
    Profile profile;
    TalkMemory talks;
    ProfileWriter profile_writer;
} Copy;

typedef struct {
    ScratchPath folder;
    Content *content;
    Copy one, other;
    SaveNotice notice;
} Shared;

static void close_copy(Copy *copy) {
    profile_writer_free(&copy->profile_writer);
    talk_memory_free(&copy->talks);
    profile_free(&copy->profile);
}

static void launch(Shared *shared, Copy *copy) {
    close_copy(copy);
    profile_load(&copy->profile, shared->folder.text, &shared->notice);
    talk_memory_load(&copy->talks, shared->folder.text, &shared->notice);
    profile_writer_start(&copy->profile_writer, shared->folder.text, &copy->profile, &copy->talks);
}

// The first copy is then launched again, and so has what is on the disk.
static void save_both(Shared *shared) {
    profile_writer_update(&shared->one.profile_writer, &shared->notice);
    profile_writer_update(&shared->other.profile_writer, &shared->notice);
    profile_writer_flush(&shared->one.profile_writer, &shared->notice);
    profile_writer_flush(&shared->other.profile_writer, &shared->notice);
    launch(shared, &shared->one);
    assert_string_equal(save_notice_english(&shared->notice), "");
}

static int set_up(void **state) {
    Shared *shared = *state = memory_alloc(1, sizeof *shared);
    shared->folder = scratch_make();
    shared->content = fixture_content(NULL);
    scratch_write(&shared->folder, "profile.json",
                  "{\"format\":1,\"name\":\"Old\",\"met\":[[\"hint:foe\",0],[\"monster:a\",5]]}");
    launch(shared, &shared->one);
    launch(shared, &shared->other);
    return 0;
}

static int tear_down(void **state) {
    Shared *shared = *state;
    close_copy(&shared->one);
    close_copy(&shared->other);
    content_free(shared->content);
    save_notice_clear(&shared->notice);
    scratch_remove(&shared->folder);
    free(shared);
    return 0;
}

static int *slain(Copy *copy) {
    EACH (MetRecord, known, copy->profile.now.met)
        if (span_is(span_of(known->key), "monster:a"))
            return &known->slain;
    fail();
    return NULL;
}

static void the_codex_has_what_either_met_and_the_sum_of_their_kills(void **state) {
    Shared *shared = *state;
    for (int round = 1; round <= 10; round++) {
        profile_meet(&shared->one.profile, shared->content, KIND_POWER, round);
        profile_meet(&shared->other.profile, shared->content, KIND_ITEM, round);
        *slain(&shared->one) += 1;
        *slain(&shared->other) += 10;
        save_both(shared);
        assert_int_equal(shared->one.profile.now.met.count, 2 + 2 * round);
        assert_int_equal(*slain(&shared->one), 5 + 11 * round);
    }
}

static void a_new_name_and_forgotten_hints_outlast_the_other_copy(void **state) {
    Shared *shared = *state;
    profile_keep_terms(&shared->one.profile, shared->content, &(RunTerms){1, .name = "New"});
    profile_forget_all(&shared->one.profile, KIND_HINT);
    save_both(shared);
    profile_meet(&shared->other.profile, shared->content, KIND_ITEM, 1);
    save_both(shared);
    assert_string_equal(shared->one.profile.now.name, "New");
    assert_null(profile_find(&shared->one.profile, shared->content, KIND_HINT,
                             fixture_find(shared->content, KIND_HINT, "foe")));
}

static PromptView prompt_of(uint64_t line) {
    PromptView prompt = {PROMPT_DIALOGUE, .line = line};
    prompt.choices.items[prompt.choices.count++].words = msg_data("Yes");
    prompt.choices.items[prompt.choices.count++].words = msg_data("No");
    return prompt;
}

static void the_answers_of_both_are_remembered(void **state) {
    Shared *shared = *state;
    PromptView first = prompt_of(1);
    PromptView second = prompt_of(2);
    talk_memory_note(&shared->one.talks, &first, 1);
    talk_memory_note(&shared->other.talks, &second, 0);
    save_both(shared);
    assert_int_equal(talk_memory_recall(&shared->one.talks, &first), 1);
    assert_int_equal(talk_memory_recall(&shared->one.talks, &second), 0);
}

static void what_could_not_be_written_is_written_later_and_once(void **state) {
    Shared *shared = *state;
    PromptView prompt = prompt_of(1);
    ScratchPath obstacles[] = {scratch_path(&shared->folder, "profile.json.tmp"),
                               scratch_path(&shared->folder, "talks.json.tmp")};
    for (int i = 0; i < COUNT_OF(obstacles); i++)
        assert_true(files_make_folder(obstacles[i].text));
    profile_meet(&shared->one.profile, shared->content, KIND_ITEM, 1);
    *slain(&shared->one) += 1;
    talk_memory_note(&shared->one.talks, &prompt, 1);
    SaveNotice notice = {0};
    profile_writer_flush(&shared->one.profile_writer, &notice);
    assert_non_null(strstr(save_notice_english(&notice), "Could not save"));
    profile_writer_update(&shared->one.profile_writer, &notice);
    assert_false(shared->one.profile_writer.write.under_way); // it does not try again at every frame
    for (int i = 0; i < COUNT_OF(obstacles); i++)
        scratch_remove(&obstacles[i]);
    save_both(shared);
    assert_int_equal(*slain(&shared->one), 6);
    assert_int_equal(talk_memory_recall(&shared->one.talks, &prompt), 1);
    save_notice_clear(&notice);
}

static PowerRef move_on_bar(Shared *shared, Copy *copy, int from, int to) {
    Played played = played_start(shared->content, 1, 1);
    BarLayout before = bar_layout_of(played.game);
    PowerRef power = game_bar_slot(played.game, from).power;
    assert_int_not_equal(power, 0);
    assert_int_equal(game_submit(played.game, (Command){COMMAND_BIND, .power = power, .index = to}),
                     REFUSAL_NONE);
    profile_writer_note_bar(&copy->profile_writer, bar_change_since(played.game, &before));
    played_free(&played);
    return power;
}

static void a_class_remembers_what_both_did_to_its_bar(void **state) {
    Shared *shared = *state;
    PowerRef first = move_on_bar(shared, &shared->one, 0, 6);
    PowerRef second = move_on_bar(shared, &shared->other, 1, 7);
    save_both(shared);
    PowerRef layout[BAR_SLOTS];
    bar_layout_load(shared->folder.text, shared->content, 1, layout, &shared->notice);
    assert_int_equal(layout[6], first);
    assert_int_equal(layout[7], second);
    bar_layout_load(shared->folder.text, shared->content, 2, layout, &shared->notice);
    assert_int_equal(layout[7], 0);
}

static void the_options_and_bindings_of_both_are_kept(void **state) {
    Shared *shared = *state;
    const Action actions[] = {ACTION_WAIT, ACTION_EXPLORE};
    const Chord chords[] = {{DEVICE_KEYBOARD, SDL_SCANCODE_F7, HELD_CTRL},
                            {DEVICE_KEYBOARD, SDL_SCANCODE_F8, HELD_CTRL}};
    const Setting volumes[] = {SETTING_MUSIC_VOLUME, SETTING_EFFECTS_VOLUME};
    Settings settings;
    for (int copy = 0; copy < 2; copy++) {
        settings_reset(&settings);
        Settings saved = settings;
        settings.of[volumes[copy]] = 10;
        bindings_swap(&settings.bindings, (Binding){actions[copy]}, chords[copy]);
        settings_save(shared->folder.text, &settings, &saved, &shared->notice);
    }
    settings_load(shared->folder.text, &settings, &shared->notice);
    for (int copy = 0; copy < 2; copy++) {
        assert_int_equal(settings.of[volumes[copy]], 10);
        assert_int_equal(bindings_action(&settings.bindings, chords[copy]), actions[copy]);
    }
    assert_string_equal(save_notice_english(&shared->notice), "");
}

static void the_mods_that_either_chose_stay_chosen(void **state) {
    Shared *shared = *state;
    const char *saves = shared->folder.text; // and the base, so that the game's own mods are not listed
    scratch_write(&shared->folder, "mods/a.txt", "");
    scratch_write(&shared->folder, "mods/c.txt", "");
    ScratchPath pinned = scratch_write(&shared->folder, "mods/b.txt", "");
    ModList one = {0};
    ModList other = {0};
    mod_list_read(&one, &(ContentSources){saves}, saves);
    mod_list_read(&other, &(ContentSources){saves, (const char *[]){pinned.text}, 1}, saves);
    assert_true(mod_choice_make(&one, 0, MOD_SWITCH, saves, saves));
    assert_true(mod_choice_make(&one, 1, MOD_SWITCH, saves, saves));
    assert_true(mod_choice_make(&other, 0, MOD_SWITCH, saves, saves)); // it shows a, c and the pinned b
    assert_true(mod_choice_make(&other, 1, MOD_EARLIER, saves, saves));
    char *text = files_read(one.choices_file, SIZE_MAX, NULL);
    assert_non_null(strstr(text, "\noff=c.txt\non=a.txt\non=b.txt\n"));
    free(text);
    mod_list_free(&one);
    mod_list_free(&other);
}

static void the_progress_of_both_is_kept_at_its_best(void **state) {
    Shared *shared = *state;
    Progress *one = &shared->one.profile.progress;
    Progress *other = &shared->other.profile.progress;
    scratch_write(&shared->folder, "progress.json", "{\"format\":1,\"deeds\":[[\"of_a_missing_mod\",1]]}");
    assert_true(progress_note(one, PROGRESS_TRIALS, "room", 4));
    assert_false(progress_note(one, PROGRESS_TRIALS, "room", 5));
    progress_note(one, PROGRESS_DEED_COUNTS, "feat", 2);
    progress_note(other, PROGRESS_TRIALS, "room", 6);
    progress_note(other, PROGRESS_DEED_COUNTS, "feat", 3);
    progress_note(other, PROGRESS_DEEDS, "feat", 1);
    save_both(shared);
    assert_int_equal(progress_best(one, PROGRESS_TRIALS, "room"), 4);
    assert_int_equal(progress_best(one, PROGRESS_DEED_COUNTS, "feat"), 3);
    assert_int_equal(progress_best(one, PROGRESS_DEEDS, "feat"), 1);
    assert_int_equal(progress_best(one, PROGRESS_DEEDS, "of_a_missing_mod"), 1);
}

static void progress_that_is_newer_or_damaged_is_not_written_over(void **state) {
    Shared *shared = *state;
    const char *const cases[][2] = {{"{\"format\":99}", "progress.json"},
                                    {"{\"format\":1,\"deeds\":[[", "progress.damaged.json"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        scratch_write(&shared->folder, "progress.json", cases[i][0]);
        progress_note(&shared->one.profile.progress, PROGRESS_DEEDS, "feat", 1);
        profile_writer_flush(&shared->one.profile_writer, &shared->notice);
        assert_non_null(strstr(save_notice_english(&shared->notice), cases[i][1]));
        char *text = files_read(scratch_path(&shared->folder, cases[i][1]).text, SIZE_MAX, NULL);
        assert_string_equal(text, cases[i][0]);
        free(text);
    }
    launch(shared, &shared->one);
    assert_int_equal(progress_best(&shared->one.profile.progress, PROGRESS_DEEDS, "feat"), 1);
}

#define SHARED_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {SHARED_TEST(the_codex_has_what_either_met_and_the_sum_of_their_kills),
                                       SHARED_TEST(a_new_name_and_forgotten_hints_outlast_the_other_copy),
                                       SHARED_TEST(the_answers_of_both_are_remembered),
                                       SHARED_TEST(the_progress_of_both_is_kept_at_its_best),
                                       SHARED_TEST(progress_that_is_newer_or_damaged_is_not_written_over),
                                       SHARED_TEST(what_could_not_be_written_is_written_later_and_once),
                                       SHARED_TEST(a_class_remembers_what_both_did_to_its_bar),
                                       SHARED_TEST(the_mods_that_either_chose_stay_chosen),
                                       SHARED_TEST(the_options_and_bindings_of_both_are_kept)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
