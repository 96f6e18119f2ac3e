// The settings' text and file, and the rules of binding.
#include "app/settings_file.h"
#include "base/platform/files.h"
#include "base/rng.h"
#include "support/fixtures.h"

#include <string.h>

static Settings defaults(void) {
    Settings settings;
    settings_reset(&settings);
    return settings;
}

static Settings read_cleanly(const char *text) {
    Settings settings;
    Diagnostics problems = {0};
    settings_read(&settings, "settings.txt", span_of(text), &problems);
    fixture_expect_no_errors(&problems);
    return settings;
}

static void assert_same(Settings a, Settings b) {
    assert_memory_equal(&a, &b, sizeof a);
}

static void assert_reads_back(const Settings *settings) {
    char *text = settings_write(settings);
    assert_same(read_cleanly(text), *settings);
    free(text);
}

static void assert_one_action_a_chord(const Bindings *bindings) {
    for (Action action = 1; action < ACTION_COUNT; action++)
        for (int place = 0; place < PLACES; place++) {
            Chord chord = bindings->of[action][place];
            Binding found = bindings_find(bindings, chord);
            assert_true(!chord.device || (found.action == action && found.place == place));
            assert_true(message_is_empty(binding_objection((Binding){action, place}, chord)));
        }
}

static void every_preset_gives_every_action_its_own_key(void **state) {
    (void)state;
    Settings settings = defaults();
    for (int preset = 0; preset < PRESET_COUNT; preset++) {
        bindings_reset(&settings.bindings, preset);
        assert_one_action_a_chord(&settings.bindings);
        assert_reads_back(&settings);
        for (Action action = 1; action < ACTION_COUNT; action++)
            if (!settings.bindings.of[action][0].device)
                fail_msg("%s leaves %s without a key", PRESETS[preset].name.text, ACTIONS[action].key);
    }
}

static void every_key_and_button_has_a_name_that_reads_back(void **state) {
    (void)state;
    static const struct {
        Device device;
        int first, end;
        unsigned held;
    } ranges[] = {{DEVICE_KEYBOARD, 1, SDL_NUM_SCANCODES},
                  {DEVICE_KEYBOARD, 1, SDL_NUM_SCANCODES, HELD_CTRL | HELD_SHIFT},
                  {DEVICE_MOUSE, SDL_BUTTON_MIDDLE, MOUSE_CODES, HELD_ALT},
                  {DEVICE_PAD, 0, PAD_CODES, HELD_LT | HELD_RT}};
    for (int i = 0; i < COUNT_OF(ranges); i++)
        for (int code = ranges[i].first; code < ranges[i].end; code++) {
            Chord chord = {ranges[i].device, code, ranges[i].held};
            Chord read = {0};
            ChordName name = chord_name(chord);
            if (!key_is_modifier(code) &&
                !(chord_read(span_of(name.text), &read) && chord_equal(read, chord)))
                fail_msg("%s (%d) does not read back", name.text, code);
        }
}

static Chord random_chord(Rng *rng) {
    Chord chord = {(Device)rng_below(rng, DEVICE_PAD + 1)};
    if (chord.device == DEVICE_PAD) {
        chord.code = rng_below(rng, PAD_CODES);
        chord.held = rng_percent(rng, 50) ? HELD_LT : 0;
    } else if (chord.device) {
        chord.code =
            rng_between(rng, 1, chord.device == DEVICE_MOUSE ? MOUSE_CODES - 1 : SDL_SCANCODE_KP_COMMA);
        chord.held = rng_percent(rng, 20) ? HELD_SHIFT : 0;
    }
    return chord;
}

static void any_changes_leave_one_action_a_chord_and_read_back(void **state) {
    (void)state;
    Rng rng = rng_stream(1, "settings");
    Settings settings = defaults();
    for (int change = 1; change <= 2000; change++) {
        Binding binding = {(Action)rng_between(&rng, 1, ACTION_COUNT - 1)};
        binding.place = rng_below(&rng, PLACES);
        Chord chord = random_chord(&rng);
        if (!binding_objection(binding, chord).kind)
            bindings_swap(&settings.bindings, binding, chord);
        settings_adjust(&settings, (Setting)(change % SETTING_COUNT), rng_between(&rng, -1, 1));
        if (change % 50 == 0) {
            assert_one_action_a_chord(&settings.bindings);
            assert_reads_back(&settings);
        }
    }
}

static void the_language_is_a_code_or_the_systems(void **state) {
    (void)state;
    Settings chosen = read_cleanly("Language: \"pt_BR.UTF-8\"");
    assert_string_equal(chosen.language, "pt_BR");
    assert_reads_back(&chosen);
    assert_same(read_cleanly("language = System"), defaults());
    Diagnostics problems = {0};
    settings_read(&chosen, "settings.txt", span_of("language = Русский"), &problems);
    assert_non_null(strstr(problems.problems.items[0].message, "a code such as en"));
    assert_same(chosen, defaults());
    diagnostics_free(&problems);
}

static void a_list_of_bindings_may_be_in_quotes(void **state) {
    (void)state;
    Settings plain = read_cleanly("wait = F9, Ctrl+F5");
    assert_same(read_cleanly("wait = \"F9, Ctrl+F5\""), plain);
    assert_same(read_cleanly("wait = \"F9\", \"Ctrl+F5\""), plain);
}

static void a_file_as_people_type_it_reads_the_same(void **state) {
    (void)state;
    static const char *const typed[] = {
        "\xef\xbb\xbfmusic_volume=30\r\nshake=off\r\nslot_1=Ctrl+F5,Keypad 0,Pad LT+RS\r\n",
        "[Options]\r\tMusic Volume : 30 %\r\r; calm\rSHAKE = No\r[Keys]\rslot 1 = control + f5 , numpad0, "
        "lt+rs,",
        "slot-1\xc2\xa0= \"ctrl-F5\", KP_0, gamepad LT RS # mine\nshake = \"false\"\nmusic-volume = "
        "+030\nformat: 1\n",
    };
    Settings expected = defaults();
    const Chord slot[PLACES] = {ON_KEY_WITH(CTRL, F5), ON_KEY(KP_0), {0}, ON_PAD_WITH(LT, RIGHTSTICK)};
    memcpy(expected.bindings.of[ACTION_SLOT], slot, sizeof slot);
    expected.of[SETTING_MUSIC_VOLUME] = 30;
    expected.of[SETTING_SHAKE] = false;
    for (int i = 0; i < COUNT_OF(typed); i++)
        assert_same(read_cleanly(typed[i]), expected);
    assert_same(read_cleanly(""), defaults());
}

static void a_typed_key_is_taken_from_an_action_that_was_left_out(void **state) {
    (void)state;
    Settings settings = read_cleanly("rest = G\n");
    assert_int_equal(bindings_action(&settings.bindings, (Chord)ON_KEY(G)), ACTION_REST);
    assert_one_action_a_chord(&settings.bindings);
}

static void each_mistake_is_named_and_takes_the_default(void **state) {
    (void)state;
    static const char *const mistakes[][2] = {
        {"musik_volume = 5", "did you mean 'music_volume'?"},
        {"zoom = 99999999999999999999", "zoom takes 2 to 6"},
        {"music_volume = 0.5", "takes 0 to 100, not '0.5'"},
        {"animation = warp", "slow, normal, fast, faster or instant"},
        {"shake", "expected name = value"},
        {"flashes = on", "already set on line 1"},
        {"rest = F2, Blorp", "no key or button is called 'Blorp'"},
        {"rest = Left Shift", "no key or button is called"},
        {"rest = F2, F3, F4, F5", "at most 3 keys"},
        {"rest = Escape", "always backs out"},
        {"rest = M1", "on a slot"},
        {"rest = F9", "already given to wait on line 2"},
    };
    static const char good[] = "flashes = off\nwait = F9\n";
    for (int i = 0; i < COUNT_OF(mistakes); i++) {
        Arena arena = {0};
        Settings settings;
        Diagnostics problems = {0};
        settings_read(&settings, "settings.txt", span_of(text_format(&arena, "%s%s\n", good, mistakes[i][0])),
                      &problems);
        assert_int_equal(problems.error_count, 1);
        assert_int_equal(problems.problems.items[0].place.line, 3);
        if (!strstr(problems.problems.items[0].message, mistakes[i][1]))
            fail_msg("%s gave: %s", mistakes[i][0], problems.problems.items[0].message);
        assert_same(settings, read_cleanly(good));
        diagnostics_free(&problems);
        arena_free(&arena);
    }
}

static void a_megabyte_of_nonsense_is_read_to_its_end(void **state) {
    (void)state;
    enum { LINES = 500000 };
    TextBuffer text = {0};
    for (int i = 0; i < LINES; i++)
        text_add(&text, "x\n");
    text_add(&text, "zoom: 4\n");
    Settings settings;
    Diagnostics problems = {0};
    settings_read(&settings, "settings.txt", (Span){text.items, text.count}, &problems);
    assert_int_equal(problems.error_count, LINES);
    assert_int_equal(settings.of[SETTING_ZOOM], 4);
    diagnostics_free(&problems);
    VEC_FREE(text);
}

static void assert_file_holds(const ScratchPath *folder, const char *name, const char *expected) {
    char *text = files_read(scratch_path(folder, name).text, SIZE_MAX, NULL);
    assert_non_null(text);
    assert_string_equal(text, expected);
    free(text);
}

static void damaged_files_give_defaults_and_a_notice_and_are_all_kept(void **state) {
    (void)state;
    static const char *const damaged[][2] = {{"\xff\xfe\x01garbage", "settings-kept-1.txt"},
                                             {"zoom = 5\nformat = 2\n", "settings-kept-2.txt"},
                                             {"format = 1\nfull_scr", "settings-kept-3.txt"}};
    ScratchPath folder = scratch_make();
    for (int i = 0; i < COUNT_OF(damaged); i++) {
        Settings settings;
        SaveNotice notice = {0};
        scratch_write(&folder, "settings.txt", damaged[i][0]);
        settings_load(folder.text, &settings, &notice);
        assert_same(settings, defaults());
        assert_non_null(strstr(save_notice_english(&notice), "settings.txt, line "));
        assert_file_holds(&folder, "settings.txt", damaged[i][0]);

        Settings saved = settings;
        settings_adjust(&settings, SETTING_ZOOM, 1);
        settings_save(folder.text, &settings, &saved, &notice);
        assert_non_null(strstr(save_notice_english(&notice), damaged[i][1]));
        save_notice_clear(&notice);
    }
    for (int i = 0; i < COUNT_OF(damaged); i++)
        assert_file_holds(&folder, damaged[i][1], damaged[i][0]);
    scratch_remove(&folder);
}

static void an_edit_made_while_the_game_runs_survives_a_save(void **state) {
    (void)state;
    ScratchPath folder = scratch_make();
    Settings settings = defaults();
    Settings saved = settings;
    SaveNotice notice = {0};
    scratch_write(&folder, "settings.txt", "shake = off\nrest = F2\n");
    settings_adjust(&settings, SETTING_ZOOM, 1);
    settings_save(folder.text, &settings, &saved, &notice);
    settings_load(folder.text, &settings, &notice);
    assert_string_equal(save_notice_english(&notice), "");
    assert_same(settings, read_cleanly("shake = off\nrest = F2\nzoom = 4\n"));
    scratch_remove(&folder);
}

static void a_failed_save_is_told_and_the_change_stays(void **state) {
    (void)state;
    ScratchPath folder = scratch_make();
    Settings settings = read_cleanly("zoom = 4");
    Settings saved = defaults();
    SaveNotice notice = {0};
    settings_save(scratch_write(&folder, "saves", "not a folder").text, &settings, &saved, &notice);
    assert_non_null(strstr(save_notice_english(&notice), "Could not save the settings"));
    assert_int_equal(settings.of[SETTING_ZOOM], 4);
    scratch_remove(&folder);
    save_notice_clear(&notice);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_preset_gives_every_action_its_own_key),
        cmocka_unit_test(every_key_and_button_has_a_name_that_reads_back),
        cmocka_unit_test(any_changes_leave_one_action_a_chord_and_read_back),
        cmocka_unit_test(the_language_is_a_code_or_the_systems),
        cmocka_unit_test(a_list_of_bindings_may_be_in_quotes),
        cmocka_unit_test(a_file_as_people_type_it_reads_the_same),
        cmocka_unit_test(a_typed_key_is_taken_from_an_action_that_was_left_out),
        cmocka_unit_test(each_mistake_is_named_and_takes_the_default),
        cmocka_unit_test(a_megabyte_of_nonsense_is_read_to_its_end),
        cmocka_unit_test(damaged_files_give_defaults_and_a_notice_and_are_all_kept),
        cmocka_unit_test(an_edit_made_while_the_game_runs_survives_a_save),
        cmocka_unit_test(a_failed_save_is_told_and_the_change_stays),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
