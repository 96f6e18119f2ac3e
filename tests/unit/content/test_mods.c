// What mod.txt asks for, the limits on a mod, and how a mistake is quoted.
#include "base/platform/files.h"
#include "content/describe.h"
#include "content/mods/mod_info.h"
#include "support/mods.h"

#include <string.h>
#include <unistd.h>

static void reload_both(Modded *modded, const char *first_info, const char *second_info) {
    scratch_write(&modded->folder, "first/mod.txt", first_info);
    scratch_write(&modded->folder, "second/mod.txt", second_info);
    modded_reload(modded, (const char *[]){"first", "second"}, 2);
}

static void needs_are_checked_by_order_and_version(void **state) {
    (void)state;
    static const char *const FAULTS[][4] = {
        {"", "requires=frist", "second/mod.txt:1:10: error", "did you mean 'first'?"},
        {"requires=second", "", "first/mod.txt:1:10: error", "ahead of it"},
        {"version=1.9", "\nrequires=first,1.10", "mod.txt:2:10: error", "1.10 or later, but"},
        {"", "requires=first,1", "mod.txt:1:10: error", "has no version"},
        {"version=1.0 beta", "", "mod.txt:1:9: error", "numbers joined by dots"},
        {"", "conflicts=other,First", "second/mod.txt:1:11: error", "cannot be on with the mod 'first'"},
        {"conflicts=second", "", "first/mod.txt:1:11: error", "cannot be on with the mod 'second'"},
        {"after=second", "", "first/mod.txt:1:7: error", "move that ahead"},
        {"verison=1", "", "mod.txt:1:1: error", "did you mean 'version'?"},
        {"replaces=floors", "", "mod.txt:1:10: error", "did you mean 'floor'?"},
        {"[power]\nkey=zap", "", "mod.txt:1:1: error", "under data/"}};
    Modded modded = modded_load("", "");
    for (int i = 0; i < COUNT_OF(FAULTS); i++) {
        reload_both(&modded, FAULTS[i][0], FAULTS[i][1]);
        modded_expect(&modded, FAULTS[i][2], FAULTS[i][3]);
        assert_int_equal(modded.diagnostics.problems.count, 1);
    }
    reload_both(&modded, "[mod]\nid=Core\nversion=2", "requires = core , 2.0.0");
    assert_string_equal(content_mod(modded.content, 0)->id, "core");
    assert_string_equal(content_mod(modded.content, 1)->name, "second");
    modded_free(&modded);
}

static void a_mod_can_remove_an_item_without_knowing_of_its_pouch(void **state) {
    (void)state;
    Modded modded = modded_load(
        "[item]\nid=t_gem\n[item]\nid=t_bead\n[pouch]\nid=t_purse\nitem=t_gem\nitem=t_bead\nrefill=t_gem\n",
        "[item]\nid=t_gem\nremove=true\n");
    assert_int_equal(modded.diagnostics.error_count, 0);
    const PouchDef *purse =
        content_pouch(modded.content, fixture_find(modded.content, KIND_POUCH, "t_purse"));
    assert_int_equal(purse->items.count, 1);
    assert_int_equal(purse->refills.count, 0);
    modded_free(&modded);
}

static void a_campaign_replaces_every_floor_but_its_own_slips_are_still_caught(void **state) {
    (void)state;
    Modded modded = modded_load("[floor]\nid=camp\ndepth=0\n[floor]\nid=pit\nafter=camp", "");
    reload_both(&modded, "replaces=floor,change,plot", "");
    assert_int_equal(modded.diagnostics.problems.count, 0);
    assert_int_equal(content_count(modded.content, KIND_FLOOR), 2);
    for (PlotRef plot = 1; plot <= content_count(modded.content, KIND_PLOT); plot++)
        assert_false(content_plot_in_play(modded.content, plot, 1));
    assert_int_equal(content_floor(modded.content, content_floor_at(modded.content, 0))->drawing.rows.count,
                     0);
    scratch_write(&modded.folder, "second/data/a.txt", "[floor]\nid=nook\nafter=crypt_1");
    reload_both(&modded, "replaces=floor,change,plot", "");
    modded_expect(&modded, "a.txt:3:7: error", "unknown floor 'crypt_1'");
    modded_free(&modded);
}

static void expect_printed(const char *text, const char *expected) {
    Modded modded = modded_load(text, NULL);
    char printed[2048] = "";
    FILE *stream = fmemopen(printed, sizeof printed, "w");
    diagnostics_print(&modded.diagnostics, stream);
    fclose(stream);
    assert_string_equal(strchr(printed, '\n') + 1, expected);
    assert_null(strchr(printed, '\x1b'));
    modded_free(&modded);
}

#define TEN "+1+1+1+1+1"

static void the_caret_is_under_the_mistake_and_the_line_is_only_text(void **state) {
    (void)state;
    expect_printed("\xef\xbb\xbf[power]\r\nkey=zap\r\n\teffect=heal,\xc3\xa9 # %s%n\r\n",
                   "     3 |  effect=heal,\xc3\xa9 # %s%n\n       |              ^\n");
    expect_printed("[power]\rkey=zap\rrnage=1", "     3 | rnage=1\n       | ^~~~~\n");
    expect_printed("[power]\nname=Caf\xe9 \x1b[2J", "     2 | name=Caf? ?[2J\n       |         ^\n");
    expect_printed("[power]\nkey=zap\neffect=heal,1" TEN TEN TEN TEN TEN "+oops " TEN TEN TEN TEN TEN,
                   "     3 | ...1+1+1+1" TEN TEN TEN TEN "+oops " TEN TEN TEN TEN "+1+...\n"
                   "       |                                                    ^~~~\n");
}

// Each is only the closing records of a zip, so nothing but the count that they state can refuse it.
static void a_crowded_zip_is_refused_before_it_is_indexed(void **state) {
    (void)state;
    enum { WIDE = 76, PLAIN = 22 };
    char wide[WIDE + PLAIN] = "PK\6\6";
    wide[34] = 1; // 65,536 entries
    memcpy(wide + WIDE, "PK\5\6", sizeof "PK\5\6");
    const Span zips[] = {{"PK\5\6\0\0\0\0\x11\x27\x11\x27\0\0\0\0\0\0\0\0\0", PLAIN}, // 10,001
                         {"PK\5\6\0\0\0\0\x11\x27\x11\x27\0\0\0\0\0\0\0\0\4\0note", PLAIN + 4},
                         {wide, sizeof wide}};
    for (int i = 0; i < COUNT_OF(zips); i++) {
        Modded modded = modded_load("", NULL);
        assert_true(files_append(scratch_path(&modded.folder, "crowded.zip").text, zips[i].start,
                                 (size_t)zips[i].length));
        modded_reload(&modded, (const char *[]){"crowded.zip"}, 1);
        modded_expect(&modded, "crowded.zip:1:1: error", "at most 10000 files");
        modded_free(&modded);
    }
}

static void assets_are_checked_before_they_are_decoded(void **state) {
    (void)state;
    static const char HUGE_PNG[] = "\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\1\0\0\0\1\0\0";
    Modded modded = modded_load("", NULL);
    scratch_write(&modded.folder, "first/assets/sprites/photo.png", "\xff\xd8\xff\xe0 a JPEG, renamed");
    scratch_write(&modded.folder, "first/assets/music/song.ogg", "ID3 an MP3, renamed");
    assert_true(files_append(scratch_path(&modded.folder, "first/assets/sprites/huge.png").text, HUGE_PNG,
                             sizeof HUGE_PNG));
    assert_int_equal(
        truncate(scratch_write(&modded.folder, "first/assets/sounds/long.wav", "RIFF").text, 65 << 20), 0);
    assert_int_equal(truncate(scratch_write(&modded.folder, "first/data/big.txt", "#").text, 17 << 20), 0);
    modded_reload(&modded, (const char *[]){"first"}, 1);
    modded_expect(&modded, "photo.png:1:1: warning", "not a PNG");
    modded_expect(&modded, "song.ogg:1:1: warning", "not an OGG");
    modded_expect(&modded, "huge.png:1:1: error", "65536x65536");
    modded_expect(&modded, "long.wav:1:1: error", "at most 64 MiB");
    modded_expect(&modded, "big.txt:1:1: error", "at most 16 MiB");
    modded_free(&modded);
}

static void one_file_is_a_mod_and_files_in_the_wrong_place_are_pointed_out(void **state) {
    (void)state;
    Modded modded = modded_load("", NULL);
    scratch_write(&modded.folder, "zap.txt", "[power]\nkey=zap");
    scratch_write(&modded.folder, "flat/mod.txt", "requires=zap");
    scratch_write(&modded.folder, "flat/powers.txt", "");
    scratch_write(&modded.folder, "flat/assets/music/song.m4a", "");
    modded_reload(&modded, (const char *[]){"zap.txt", "flat"}, 2);
    assert_true(
        content_is_modded(modded.content, KIND_POWER, fixture_find(modded.content, KIND_POWER, "zap")));
    modded_expect(&modded, "flat/powers.txt:1:1: warning", "a folder named data");
    modded_expect(&modded, "song.m4a:1:1: warning", "is a .wav, .ogg");
    assert_int_equal(modded.diagnostics.problems.count, 2);
    modded_free(&modded);
}

static void no_link_leads_out_of_a_mod(void **state) {
    (void)state;
    static const char *const LINKS[][2] = {{"../outside/data", "second/data"},
                                           {"../outside/data/a.txt", "second/mod.txt"},
                                           {"../../outside/data/a.txt", "first/data/b.txt"}};
    Modded modded = modded_load("", NULL);
    scratch_write(&modded.folder, "outside/data/a.txt", "[power]\nkey=private");
    scratch_write(&modded.folder, "second/notes.md", "");
    for (int i = 0; i < COUNT_OF(LINKS); i++)
        assert_int_equal(symlink(LINKS[i][0], scratch_path(&modded.folder, LINKS[i][1]).text), 0);
    modded_reload(&modded, (const char *[]){"first", "second"}, 2);
    for (int i = 0; i < COUNT_OF(LINKS); i++)
        modded_expect(&modded, LINKS[i][1], "links and special files are not read");
    assert_int_equal(content_find(modded.content, KIND_POWER, "private"), 0);
    modded_free(&modded);
}

static void each_value_knows_the_line_that_set_it(void **state) {
    (void)state;
    Modded modded = modded_load("[monster]\nid=imp\npower=heal,shock\nxp=3\n[monster]\nid=heir\nbase=imp",
                                "[monster]\nid=heir\n\n\npower+=fireball");
    DefRef heir = fixture_find(modded.content, KIND_MONSTER, "heir");
    assert_int_equal(content_origin(modded.content, KIND_MONSTER, heir, "xp", 0).line, 4);
    assert_int_equal(content_origin(modded.content, KIND_MONSTER, heir, "power", 1).line, 3);
    assert_non_null(strstr(content_origin(modded.content, KIND_MONSTER, heir, "power", 2).file, "second/"));
    assert_null(content_origin(modded.content, KIND_MONSTER, heir, "speed", 0).file);
    modded_free(&modded);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(needs_are_checked_by_order_and_version),
        cmocka_unit_test(a_mod_can_remove_an_item_without_knowing_of_its_pouch),
        cmocka_unit_test(a_campaign_replaces_every_floor_but_its_own_slips_are_still_caught),
        cmocka_unit_test(the_caret_is_under_the_mistake_and_the_line_is_only_text),
        cmocka_unit_test(a_crowded_zip_is_refused_before_it_is_indexed),
        cmocka_unit_test(assets_are_checked_before_they_are_decoded),
        cmocka_unit_test(one_file_is_a_mod_and_files_in_the_wrong_place_are_pointed_out),
        cmocka_unit_test(no_link_leads_out_of_a_mod),
        cmocka_unit_test(each_value_knows_the_line_that_set_it)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
