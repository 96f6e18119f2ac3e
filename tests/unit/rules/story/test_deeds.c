// What deeds lock, and the deeds that no scenario can do. tests/scenarios/deeds/ has the rest.
#include "base/field.h"
#include "base/platform/files.h"
#include "content/unlocks.h"
#include "game/builds.h"
#include "save/progress.h"
#include "support/walker.h"
#include "world/itinerary.h"

#include <string.h>

static Game *start_locked(const Content *content, ClassRef hero_class, uint64_t seed) {
    Diagnostics problems = {0};
    Game *game = game_new(content, &(RunSetup){seed, hero_class, .has_locks = true}, &problems);
    fixture_expect_no_errors(&problems);
    return game;
}

static bool is_locked(const Content *content, DefKind kind, DefRef ref) {
    return unlocks_deed_needed(content, (RefList){0}, (Unlock){kind, ref}) != 0;
}

static bool is_named_in(const char *text, const char *before, const char *id) {
    Arena arena = {0};
    bool is_named = text && strstr(text, text_format(&arena, "%s%s\n", before, id));
    arena_free(&arena);
    return is_named;
}

static void every_deed_opens_something_and_is_shown_to_be_possible(void **state) {
    const Content *content = *state;
    // The first is done in test_menus_deeds.c, and the others below.
    const char *const *elsewhere = NAMES("off_the_map", "double_or_nothing", "last_word");
    Arena arena = {0};
    for (DeedRef ref = 1; ref <= content_count(content, KIND_DEED); ref++) {
        const DeedDef *deed = content_deed(content, ref);
        char *scenario = files_read(
            text_format(&arena, SOURCE_DIR "/tests/scenarios/deeds/%s.txt", deed->head.id), SIZE_MAX, NULL);
        if (!is_named_in(scenario, "deed=", deed->head.id) &&
            span_index(span_of(deed->head.id), elsewhere) < 0)
            fail_msg("no scenario does %s", deed->head.id);
        free(scenario);
        assert_true(deed->icon && deed->opens.count);
        EACH (const Unlock, option, deed->opens)
            assert_int_equal(unlocks_deed_needed(content, (RefList){0}, *option), ref);
    }
    arena_free(&arena);
}

static void nothing_that_was_released_is_locked(void **state) {
    const Content *content = *state;
    char *released = files_read(SOURCE_DIR "/data/.released_ids", SIZE_MAX, NULL);
    Arena arena = {0};
    for (DeedRef ref = 1; ref <= content_count(content, KIND_DEED); ref++)
        EACH (const Unlock, option, content_deed(content, ref)->opens)
            assert_false(is_named_in(released,
                                     text_format(&arena, "0.2.0 %s ", content_kind_name(option->kind)),
                                     content_head(content, option->kind, option->ref)->id));
    Game *game = start_locked(content, 1, 1);
    int floors = 0;
    for (FloorRef ref = 1; ref <= content_count(content, KIND_FLOOR); ref++) {
        if (!is_named_in(released, "0.2.0 floor ", content_floor(content, ref)->head.id))
            continue;
        assert_true(itinerary_allows(&game->world, ref));
        floors++;
    }
    assert_int_equal(floors, 22);
    assert_false(itinerary_allows(&game->world, fixture_find(content, KIND_FLOOR, "lamp_store")));
    for (ClassRef ref = 1; ref <= content_count(content, KIND_CLASS); ref++)
        assert_false(is_locked(content, KIND_KIT, content_kit_for(content, ref, 0)));
    game_free(game);
    arena_free(&arena);
    free(released);
}

static void a_first_run_is_offered_many_glyphs_and_no_locked_one(void **state) {
    const Content *content = *state;
    for (ClassRef ref = 1; ref <= content_count(content, KIND_CLASS); ref++) {
        Game *game = start_locked(content, ref, 1);
        VEC(GlyphRef) offered = {0};
        game->world.avatar.boons_won = 1;
        for (int *redrawn = &game->world.avatar.boons_redrawn; *redrawn < 200; ++*redrawn) {
            BoonOffer offer = game_boon_offer(game);
            EACH (const Boon, boon, offer)
                if (boon->kind == KIND_GLYPH && !REFS_INCLUDE(offered, boon->ref))
                    VEC_PUSH(offered, boon->ref);
        }
        EACH (const GlyphRef, glyph, offered)
            assert_false(is_locked(content, KIND_GLYPH, *glyph));
        assert_in_range(offered.count, 20, MOST_GLYPHS); // for the starting powers alone
        VEC_FREE(offered);
        game_free(game);
    }
}

static void a_mod_locks_only_what_it_asks_to(void **state) {
    (void)state;
    Content *content = fixture_content("[glyph]\nid=t_copy\nbase=thief\n[glyph]\nid=t_prize\nbase=echo\n"
                                       "[kit]\nid=t_kit\nbase=vanguard\n"
                                       "[deed]\nid=t_feat\non=win\nopens_glyph=t_prize\nopens_glyph=thief\n");
    DeedRef feat = fixture_find(content, KIND_DEED, "t_feat");
    assert_false(is_locked(content, KIND_GLYPH, fixture_find(content, KIND_GLYPH, "t_copy")));
    assert_false(is_locked(content, KIND_KIT, fixture_find(content, KIND_KIT, "t_kit")));
    assert_true(is_locked(content, KIND_GLYPH, fixture_find(content, KIND_GLYPH, "t_prize")));
    assert_false(unlocks_deed_needed(content, (RefList){&feat, 1},
                                     (Unlock){KIND_GLYPH, fixture_find(content, KIND_GLYPH, "thief")}));
    content_free(content);
}

static void a_mod_may_remove_what_a_deed_names(void **state) {
    (void)state;
    Content *content =
        fixture_content("[kit]\nid=shieldbearer\nremove=true\n[glyph]\nid=stalling\nremove=true\n"
                        "[class]\nid=hexer\nremove=true\n");
    assert_false(is_locked(content, KIND_KIT, fixture_find(content, KIND_KIT, "vanguard")));
    assert_int_equal(content_deed(content, fixture_find(content, KIND_DEED, "not_so_fast"))->opens.count, 0);
    assert_int_equal(content_deed(content, fixture_find(content, KIND_DEED, "bad_year"))->on, FEAT_NEVER);
    content_free(content);
}

static bool is_done(const Walker *walker, const char *id) {
    return game_deed(walker->game, fixture_find(walker->content, KIND_DEED, id)).is_done;
}

static void take_stairs(Walker *walker) {
    World *world = &walker->game->world;
    level_move_creature(&world->level, world_hero(world), world->level.exit);
    walker_use(walker, "walk_map");
    game_submit(walker->game, (Command){COMMAND_DESCEND});
    ForkView fork = game_fork(walker->game);
    for (int i = 0; i < fork.count; i++)
        if (fork.items[i].promise.wager)
            assert_int_equal(game_submit(walker->game, (Command){COMMAND_CHOOSE, .index = i}), REFUSAL_NONE);
}

static void wagers_add_up(void **state) {
    (void)state;
    Walker walker =
        walker_start("warden", 1,
                     "[floor]\nid=crypt_2\nwager_chance=100\n[floor]\nid=cistern_2\nwager_chance=100\n"
                     "[floor]\nid=grove_2\nwager_chance=100\n");
    const char *const above[] = {"crypt_1", "cistern_1", "grove_1"};
    for (int i = 0; i < COUNT_OF(above); i++) {
        walker_go(&walker, above[i]);
        take_stairs(&walker);
    }
    assert_true(is_done(&walker, "double_or_nothing"));
    walker_free(&walker);
}

static void a_win_is_a_deed(void **state) {
    (void)state;
    Walker walker = walker_start("warden", 1, "[rules]\nvictory=crypt_3\n");
    walker_go(&walker, "crypt_3");
    assert_false(is_done(&walker, "last_word"));
    walker_slay_boss(&walker);
    assert_true(is_done(&walker, "last_word"));
    walker_free(&walker);
}

static void the_frozen_progress_file_opens(void **state) {
    (void)state;
    ScratchPath folder = scratch_make();
    char *text = files_read(SOURCE_DIR "/tests/saves/progress-1/progress.json", SIZE_MAX, NULL);
    scratch_write(&folder, "progress.json", text);
    Progress progress = {0};
    progress_load(&progress, folder.text, NULL);
    assert_int_equal(progress_best(&progress, PROGRESS_DEEDS, "regicide"), 1);
    assert_int_equal(progress_best(&progress, PROGRESS_DEED_COUNTS, "name_dropper"), 3);
    assert_int_equal(progress_best(&progress, PROGRESS_TRIALS, "step_aside"), 2);
    progress_free(&progress);
    free(text);
    scratch_remove(&folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_deed_opens_something_and_is_shown_to_be_possible),
        cmocka_unit_test(nothing_that_was_released_is_locked),
        cmocka_unit_test(a_first_run_is_offered_many_glyphs_and_no_locked_one),
        cmocka_unit_test(a_mod_locks_only_what_it_asks_to),
        cmocka_unit_test(a_mod_may_remove_what_a_deed_names),
        cmocka_unit_test(wagers_add_up),
        cmocka_unit_test(a_win_is_a_deed),
        cmocka_unit_test(the_frozen_progress_file_opens)};
    return cmocka_run_group_tests(tests, fixture_setup, fixture_teardown);
}
