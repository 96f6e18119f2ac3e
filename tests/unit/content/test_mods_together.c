// Mods beside one another, and beside a base game that has grown since they were written.
#include "base/platform/files.h"
#include "content/load/idle.h"
#include "content/mods/mod_list.h"
#include "rules/effects/effect_types.h"
#include "support/mods.h"
#include "tools/workshop/workshop.h"

#include <dirent.h>
#include <string.h>
#include <unistd.h>

#define WHIRLIGIG(name, range) "[power]\nkey=whirligig\nname=" name "\neffect=heal,1\nrange=" #range "\n"
#define USER(id) "[monster]\nid=" id "\npower=whirligig\n"

static const PowerDef *power_named(const Content *content, const char *id) {
    return content_power(content, fixture_find(content, KIND_POWER, id));
}

static const PowerDef *power_of(const Content *content, const char *monster) {
    return content_power(
        content, content_monster(content, fixture_find(content, KIND_MONSTER, monster))->powers.items[0]);
}

static void reload_both(Modded *modded) {
    modded_reload(modded, (const char *[]){"first", "second"}, 2);
}

static void two_mods_that_add_one_id_each_keep_their_own(void **state) {
    (void)state;
    Modded modded =
        modded_load(WHIRLIGIG("Dance", 2) "cooldown=7\n" USER("dancer") "[power]\nkey=heir\nbase=whirligig",
                    USER("storm") WHIRLIGIG("Wind", 3));
    modded_expect(&modded, "second/data/a.txt:5:5: warning", "the mod 'first' also has a power 'whirligig'");
    assert_int_equal(modded.diagnostics.problems.count, 1);
    assert_string_equal(power_of(modded.content, "dancer")->head.name, "Dance");
    assert_string_equal(power_of(modded.content, "storm")->head.name, "Wind");
    assert_int_equal(power_of(modded.content, "storm")->cooldown, 0);
    assert_int_equal(power_named(modded.content, "heir")->range, 2);
    assert_ptr_equal(power_named(modded.content, "whirligig-first"), power_of(modded.content, "dancer"));
    assert_int_not_equal(power_of(modded.content, "dancer")->number,
                         power_of(modded.content, "storm")->number);

    scratch_write(&modded.folder, "third/data/a.txt", WHIRLIGIG("Pool", 4) "mode=add\n" USER("eel"));
    modded_reload(&modded, (const char *[]){"first", "second", "third"}, 3);
    assert_int_equal(modded.diagnostics.problems.count, 1);
    assert_int_equal(power_of(modded.content, "dancer")->range, 2);
    assert_int_equal(power_of(modded.content, "storm")->range, 3);
    assert_int_equal(power_of(modded.content, "eel")->range, 4);
    modded_free(&modded);
}

static void two_mods_that_take_one_number_each_keep_their_own(void **state) {
    (void)state;
    Modded modded = modded_load("[power]\nid=7001\nname=A\neffect=heal,1\n[monster]\nid=a\npower=7001",
                                "[power]\nid=7001\nname=B\neffect=heal,1\n[monster]\nid=b\npower=7001");
    assert_string_equal(power_of(modded.content, "a")->head.name, "A");
    assert_string_equal(power_of(modded.content, "b")->head.name, "B");
    modded_free(&modded);
}

static void an_add_on_changes_what_it_builds_on_without_a_warning(void **state) {
    (void)state;
    Modded modded = modded_load(WHIRLIGIG("Dance", 2) USER("dancer"), "[power]\nkey=whirligig\nrange=3");
    modded_expect(&modded, "second/data/a.txt:2:5: warning", "changes what the mod 'first' added");
    assert_int_equal(power_of(modded.content, "dancer")->range, 3);
    scratch_write(&modded.folder, "second/data/a.txt", WHIRLIGIG("Wind", 3));
    for (const char *const *info = (const char *[]){"requires=first", "after=absent,first", NULL}; *info;
         info++) {
        scratch_write(&modded.folder, "second/mod.txt", *info);
        reload_both(&modded);
        assert_int_equal(modded.diagnostics.problems.count, 0);
        assert_string_equal(power_of(modded.content, "dancer")->head.name, "Wind");
    }
    modded_free(&modded);
}

static void a_change_can_wait_for_its_record(void **state) {
    (void)state;
    Modded modded =
        modded_load(WHIRLIGIG("Dance", 2), "[power]\nkey=whirligig\nmode=change_if_present\ncooldown=9");
    assert_int_equal(modded.diagnostics.problems.count, 0);
    assert_int_equal(power_named(modded.content, "whirligig")->cooldown, 9);
    modded_reload(&modded, (const char *[]){"second"}, 1);
    assert_int_equal(modded.diagnostics.problems.count, 0);
    assert_int_equal(content_find(modded.content, KIND_POWER, "whirligig"), 0);
    modded_free(&modded);
}

static void a_mod_can_add_a_record_under_an_id_of_the_base_game(void **state) {
    (void)state;
    Modded modded = modded_load("[power]\nkey=envenom\nmode=add\nname=Mine\neffect=heal,1", NULL);
    assert_int_equal(modded.diagnostics.problems.count, 0);
    assert_int_equal(power_named(modded.content, "envenom")->use, USE_CAST);
    assert_int_equal(power_named(modded.content, "envenom-game")->use, USE_SUSTAINED);
    modded_free(&modded);
}

static void copy_tree(const ScratchPath *folder, const char *name) {
    Arena arena = {0};
    const char *from = text_format(&arena, "%s/%s", SOURCE_DIR, name);
    DIR *entries = opendir(from);
    if (entries) {
        for (const struct dirent *entry; (entry = readdir(entries));)
            if (strspn(entry->d_name, ".") < strlen(entry->d_name))
                copy_tree(folder, text_format(&arena, "%s/%s", name, entry->d_name));
        closedir(entries);
    } else {
        char *text = files_read(from, 1 << 24, NULL);
        scratch_write(folder, text_format(&arena, "base/%s", name), text);
        free(text);
    }
    arena_free(&arena);
}

static void link_assets(const ScratchPath *folder, const char *kind) {
    Arena arena = {0};
    const char *from = text_format(&arena, "%s/assets/%s", SOURCE_DIR, kind);
    scratch_write(folder, text_format(&arena, "base/assets/%s/.keep", kind), "");
    DIR *entries = opendir(from);
    assert_non_null(entries);
    for (const struct dirent *entry; entries && (entry = readdir(entries));) {
        ScratchPath link =
            scratch_path(folder, text_format(&arena, "base/assets/%s/%s", kind, entry->d_name));
        if (entry->d_name[0] != '.')
            assert_int_equal(symlink(text_format(&arena, "%s/%s", from, entry->d_name), link.text), 0);
    }
    if (entries)
        closedir(entries);
    arena_free(&arena);
}

// The base game, with a `whirligig` that no release has had, under the mod `first`.
static void reload_on_a_later_game(Modded *modded) {
    ScratchPath base = scratch_path(&modded->folder, "base");
    ScratchPath mod = scratch_path(&modded->folder, "first");
    content_free(modded->content);
    diagnostics_free(&modded->diagnostics);
    modded->content =
        content_load(&(ContentSources){base.text, (const char *[]){mod.text}, 1, .effects = &EFFECT_TYPES},
                     &modded->diagnostics);
    assert_int_equal(modded->diagnostics.problems.count, 0);
}

static void later_base_records_do_not_capture_a_mods_ids(void **state) {
    (void)state;
    Modded modded = modded_load("", NULL);
    scratch_write(&modded.folder, "base/data/later.txt",
                  WHIRLIGIG("Game's", 2) "cooldown=7\n" USER("dervish"));
    copy_tree(&modded.folder, "data");
    assert_int_equal(symlink(SOURCE_DIR "/assets", scratch_path(&modded.folder, "base/assets").text), 0);
    static const struct {
        const char *info, *records;
        bool is_apart;
    } CASES[] = {{"", WHIRLIGIG("Mine", 3), true},
                 {"", "[power]\nkey=whirligig\nrange=3\n" USER("imp"), true},
                 {"", "[power]\nkey=whirligig\nrange=3", false},
                 {"", WHIRLIGIG("Mine", 3) "mode=change", false},
                 {"game=999", "[power]\nkey=whirligig\nrange=3\n" USER("imp"), false}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        scratch_write(&modded.folder, "first/mod.txt", CASES[i].info);
        scratch_write(&modded.folder, "first/data/a.txt", CASES[i].records);
        reload_on_a_later_game(&modded);
        assert_int_equal(power_named(modded.content, "whirligig")->range, 3);
        assert_int_equal(power_named(modded.content, "whirligig")->cooldown, CASES[i].is_apart ? 0 : 7);
        assert_int_equal(power_of(modded.content, "dervish")->range, CASES[i].is_apart ? 2 : 3);
    }
    modded_free(&modded);
}

static void later_base_assets_and_stats_do_not_capture_a_mods(void **state) {
    (void)state;
    Modded modded = modded_load("[damage_type]\nid=holy\ncolour=000002\n[school]\nid=song\nname=Mine\n"
                                "[monster]\nid=imp\nmodify=resist_holy,5\ndeath_sfx=knell\n",
                                NULL);
    copy_tree(&modded.folder, "data");
    scratch_write(&modded.folder, "base/data/later.txt",
                  "[damage_type]\nid=holy\ncolour=000001\n[school]\nid=song\nname=Game's\n"
                  "[monster]\nid=saint\nmodify=resist_holy,5\ndeath_sfx=knell\n");
    link_assets(&modded.folder, "sprites");
    link_assets(&modded.folder, "music");
    link_assets(&modded.folder, "sounds");
    assert_int_equal(symlink(SOURCE_DIR "/assets/sounds/heal.wav",
                             scratch_path(&modded.folder, "base/assets/sounds/knell.wav").text),
                     0);
    scratch_write(&modded.folder, "first/assets/sounds/knell.wav", "RIFF....WAVEfmt ");
    for (int is_old = 1; is_old >= 0; is_old--) {
        scratch_write(&modded.folder, "first/mod.txt", is_old ? "" : "game=999");
        reload_on_a_later_game(&modded);
        const Content *content = modded.content;
        const CreatureDef *imp = content_monster(content, fixture_find(content, KIND_MONSTER, "imp"));
        const CreatureDef *saint = content_monster(content, fixture_find(content, KIND_MONSTER, "saint"));
        assert_int_equal(imp->death_sfx != saint->death_sfx, is_old);
        assert_int_equal(imp->traits.modifiers.items[0].stat != saint->traits.modifiers.items[0].stat,
                         is_old);
        assert_int_equal(content_find(content, KIND_SCHOOL, "song-game") != 0, is_old);
    }
    modded_free(&modded);
}

static void any_kind_can_be_replaced_without_a_flood_of_errors(void **state) {
    (void)state;
    Modded modded = modded_load("", NULL);
    for (DefKind kind = 0; kind < KIND_COUNT; kind++) {
        char info[64];
        snprintf(info, sizeof info, "replaces=%s", content_kind_name(kind));
        scratch_write(&modded.folder, "first/mod.txt", info);
        modded_reload(&modded, (const char *[]){"first"}, 1);
        assert_in_range(modded.diagnostics.error_count, 0, 5);
        if (kind == KIND_STATUS || kind == KIND_AFFIX || kind == KIND_MONSTER || kind == KIND_HAZARD)
            assert_int_equal(content_count(modded.content, kind), 0);
        if (kind == KIND_TERRAIN || kind == KIND_DAMAGE_TYPE)
            modded_expect(&modded, "mod.txt:1:10: error", "cannot do without what this drops");
    }
    modded_free(&modded);
}

static void only_a_close_id_is_suggested_for_an_unused_record(void **state) {
    (void)state;
    Modded modded = modded_load("[animation]\nid=acid\n[power]\nkey=acid\nname=Acid\neffect=heal,1", NULL);
    idle_check(modded.content, &modded.diagnostics);
    modded_expect(&modded, "a.txt:3:1: note", "the new power 'acid'");
    EACH (const Problem, problem, modded.diagnostics.problems)
        assert_null(strstr(problem->message, "did you mean"));
    modded_free(&modded);
}

static void a_conversion_can_leave_out_the_whole_base_game(void **state) {
    (void)state;
    Modded modded = modded_load(WHIRLIGIG("Dance", 2), NULL);
    copy_tree(&modded.folder, "data");
    scratch_write(&modded.folder, "base/mod.txt", "replaces=all");
    modded_reload(&modded, (const char *[]){"first", "base"}, 2);
    assert_non_null(modded.content);
    // All of the base game does something, so the checks must find nothing in a copy of it.
    idle_check(modded.content, &modded.diagnostics);
    assert_int_equal(modded.diagnostics.problems.count, 0);
    Content *plain = fixture_content(NULL);
    for (DefKind kind = 0; kind < KIND_COUNT; kind++)
        assert_int_equal(content_count(modded.content, kind), content_count(plain, kind));
    content_free(plain);
    modded_free(&modded);
}

static void classes_go_with_their_specialisations_and_trees(void **state) {
    (void)state;
    Modded modded = modded_load("[class]\nid=ranger\nremove=true\n[class]\nid=monk\nname=Monk", NULL);
    for (int classes = 4; classes > 0; classes -= 3) {
        assert_int_equal(modded.diagnostics.problems.count, 0);
        const Content *content = modded.content;
        assert_true(classes == 1 ? content_count(content, KIND_CLASS) == 1
                                 : !content_find(content, KIND_CLASS, "ranger"));
        assert_false(content_in_tree(content, fixture_find(content, KIND_CLASS, "monk"),
                                     fixture_find(content, KIND_POWER, "envenom")));
        for (SpecialisationRef ref = 1; ref <= content_count(content, KIND_SPECIALISATION); ref++)
            assert_int_not_equal(content_specialisation(content, ref)->hero_class, 0);
        scratch_write(&modded.folder, "first/mod.txt", "replaces=class");
        scratch_write(&modded.folder, "first/data/a.txt", "[class]\nid=monk\nname=Monk");
        modded_reload(&modded, (const char *[]){"first"}, 1);
    }
    modded_free(&modded);
}

static void a_run_follows_a_renamed_record(void **state) {
    (void)state;
    Content *before = fixture_content("[item]\nid=pebble");
    Content *after = fixture_content("[item]\nid=stone\nformerly=grit,Pebble");
    Game *game = workshop_new(before, 1, 1);
    workshop_edit(&game, (Edit){EDIT_ITEM, fixture_find(before, KIND_ITEM, "pebble")});
    char *saved = workshop_to_text(game);
    Game *resumed = workshop_from_text(after, saved);
    assert_non_null(resumed);
    char *resaved = workshop_to_text(resumed);
    assert_non_null(strstr(resaved, "\"stone\""));
    free(resaved);
    free(saved);
    game_free(resumed);
    game_free(game);
    content_free(after);
    content_free(before);
}

static void a_condition_on_depth_is_not_moved_by_an_inserted_floor(void **state) {
    (void)state;
    Content *content = fixture_content(
        "[floor]\nid=one\nafter=crypt_1\n[change]\nid=toll\nfloor=crypt_2\neffect=gold,1000*depth");
    Game *game = workshop_new(content, 1, 1);
    workshop_edit(&game, (Edit){EDIT_FLOOR, fixture_find(content, KIND_FLOOR, "crypt_2")});
    HeroView hero;
    game_hero(game, &hero);
    assert_int_equal(hero.gold / 1000, 2);
    game_free(game);
    content_free(content);
}

static void inserted_floors_move_no_other_depth(void **state) {
    (void)state;
    Content *plain = fixture_content(NULL);
    Content *content = fixture_content("[floor]\nid=one\nafter=crypt_1\n[floor]\nid=two\nafter=one\n");
    for (FloorRef ref = 1; ref <= content_count(plain, KIND_FLOOR); ref++) {
        const FloorDef *before = content_floor(plain, ref);
        const FloorDef *after = content_floor(content, fixture_find(content, KIND_FLOOR, before->head.id));
        assert_int_equal(after->stated_depth, before->depth);
        assert_int_equal(after->loot_depth, before->depth);
    }
    assert_int_equal(content_floor_stated_at(content, 13), content_floor_at(plain, 13));
    assert_int_equal(content_floor_stated_at(content, 2), fixture_find(content, KIND_FLOOR, "one"));
    assert_int_equal(content_floor(content, fixture_find(content, KIND_FLOOR, "two"))->stated_depth, 2);
    content_free(content);
    content_free(plain);
}

static void the_list_of_mods_is_read_as_people_save_it(void **state) {
    (void)state;
    static const char *const FORMS[] = {"\xef\xbb\xbfon=zap\r\n", " ON = Zap \n", "on=\"zap\"",
                                        "on=zap # mine\r",        "on=zap/",      "zap = on"};
    ScratchPath saves = scratch_make();
    scratch_write(&saves, "mods/zap/mod.txt", "");
    for (int i = 0; i < COUNT_OF(FORMS); i++) {
        ModList list = {0};
        scratch_write(&saves, "mods.txt", FORMS[i]);
        ContentSources sources = mod_list_read(&list, &(ContentSources){SOURCE_DIR}, saves.text);
        assert_int_equal(sources.mod_count, 1);
        assert_string_equal(sources.mods[0], scratch_path(&saves, "mods/zap").text);
        mod_list_free(&list);
    }
    scratch_remove(&saves);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(two_mods_that_add_one_id_each_keep_their_own),
        cmocka_unit_test(two_mods_that_take_one_number_each_keep_their_own),
        cmocka_unit_test(an_add_on_changes_what_it_builds_on_without_a_warning),
        cmocka_unit_test(a_change_can_wait_for_its_record),
        cmocka_unit_test(a_mod_can_add_a_record_under_an_id_of_the_base_game),
        cmocka_unit_test(later_base_records_do_not_capture_a_mods_ids),
        cmocka_unit_test(later_base_assets_and_stats_do_not_capture_a_mods),
        cmocka_unit_test(any_kind_can_be_replaced_without_a_flood_of_errors),
        cmocka_unit_test(only_a_close_id_is_suggested_for_an_unused_record),
        cmocka_unit_test(a_conversion_can_leave_out_the_whole_base_game),
        cmocka_unit_test(classes_go_with_their_specialisations_and_trees),
        cmocka_unit_test(a_run_follows_a_renamed_record),
        cmocka_unit_test(a_condition_on_depth_is_not_moved_by_an_inserted_floor),
        cmocka_unit_test(inserted_floors_move_no_other_depth),
        cmocka_unit_test(the_list_of_mods_is_read_as_people_save_it)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
