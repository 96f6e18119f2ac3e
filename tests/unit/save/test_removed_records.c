// Saved runs whose data has since lost records.
#include "game/game_state.h"
#include "rules/combat/population.h"
#include "rules/map/terrain.h"
#include "save/run_load.h"
#include "save/snapshot.h"
#include "support/mods.h"
#include "support/played.h"
#include "tools/workshop/workshop.h"

#include <string.h>

static const char RECORDS[] =
    "[status]\nid=itch\n[item]\nid=pebble\n[monster]\nid=imp\nai=still\n[terrain]\nid=slate\nbase=floor\n"
    "[hazard]\nid=snare\npower=heal\n[power]\nkey=hum\nuse=sustained\nupkeep=mana,5\neffect=modify,focus,1\n"
    "[power]\nkey=lay\ntarget=self\ncooldown=50\neffect=spawn,snare\n";

static void use(Game *game, const char *power) {
    const World *world = &game->world;
    Command command = {COMMAND_USE, world_hero(world)->at, fixture_find(world->content, KIND_POWER, power)};
    assert_int_equal(game_submit(game, command), REFUSAL_NONE);
}

// Leaves one of each record on the present floor.
static void litter(Game **game, const Content *content) {
    Point at = world_hero(&(*game)->world)->at;
    Caster nobody = caster_wild(content);
    terrain_change(&(*game)->world, at, fixture_find(content, KIND_TERRAIN, "slate"));
    population_summon(&(*game)->world, fixture_find(content, KIND_MONSTER, "imp"), at, &nobody);
    workshop_edit(game, (Edit){EDIT_ITEM, fixture_find(content, KIND_ITEM, "pebble")});
}

static void store_a_littered_run(const Modded *modded, const char *folder) {
    const Content *content = modded->content;
    Game *game = workshop_new(content, 1, 1);
    workshop_edit(&game, (Edit){EDIT_FLOOR, content_floor_at(content, 0)});
    litter(&game, content);
    workshop_edit(&game, (Edit){EDIT_POWER, fixture_find(content, KIND_POWER, "hum")});
    workshop_edit(&game, (Edit){EDIT_POWER, fixture_find(content, KIND_POWER, "lay")});
    use(game, "hum");
    use(game, "lay");
    workshop_edit(&game, (Edit){EDIT_STATUS, fixture_find(content, KIND_STATUS, "itch")});
    VEC_PUSH(game->world.avatar.bought, fixture_find(content, KIND_POWER, "hum"));
    run_store_close(run_store_create(folder, game, NULL));
    game_free(game);
}

static void removed_records_are_dropped_with_a_notice(void **state) {
    (void)state;
    Modded modded = modded_load(RECORDS, NULL);
    ScratchPath saves = scratch_make();
    store_a_littered_run(&modded, saves.text);
    SaveNotice notice = {0};
    Game *game = NULL;
    Content *plain = fixture_content(NULL);
    assert_null(run_store_open(saves.text, plain, &game, &notice));
    assert_non_null(strstr(save_notice_english(&notice), "these mods: first"));
    content_free(plain);

    scratch_write(&modded.folder, "first/data/a.txt", "");
    modded_reload(&modded, (const char *[]){"first"}, 1);
    save_notice_clear(&notice);
    run_store_close(run_store_open(saves.text, modded.content, &game, &notice));
    assert_non_null(game);
    for (const char *const *lost = NAMES("status 'itch'", "item 'pebble'", "monster 'imp'", "terrain 'slate'",
                                         "hazard 'snare'", "power 'hum'", "power 'lay'");
         *lost; lost++)
        assert_non_null(strstr(save_notice_english(&notice), *lost));
    assert_int_equal(game->world.avatar.power_points, 1);
    assert_int_equal(world_hero(&game->world)->sustained.count, 0);
    game_free(game);

    // Nothing was played, so the files are as they were.
    scratch_write(&modded.folder, "first/data/a.txt", RECORDS);
    modded_reload(&modded, (const char *[]){"first"}, 1);
    run_store_close(run_store_open(saves.text, modded.content, &game, &notice));
    assert_int_equal(world_hero(&game->world)->sustained.count, 1);
    game_free(game);
    save_notice_clear(&notice);
    scratch_remove(&saves);
    modded_free(&modded);
}

static void store_a_run(const Content *content, ClassRef hero_class, FloorRef floor, const char *folder) {
    Game *game = workshop_new(content, hero_class, 1);
    workshop_edit(&game, (Edit){EDIT_FLOOR, floor});
    run_store_close(run_store_create(folder, game, NULL));
    game_free(game);
}

static void a_hero_on_a_removed_floor_is_carried_to_another(void **state) {
    (void)state;
    Content *plain = fixture_content(NULL);
    int deepest = 0;
    while (content_floor_at(plain, deepest + 1))
        deepest++;
    const int depths[] = {2, deepest + 1};
    for (int i = 0; i < COUNT_OF(depths); i++) {
        TextBuffer cellar = {0};
        text_add(&cellar, "[floor]\nid=t_cellar\nafter=%s\n",
                 content_floor(plain, content_floor_at(plain, depths[i] - 1))->head.id);
        Modded modded = modded_load(cellar.items, NULL);
        assert_non_null(modded.content);
        ScratchPath saves = scratch_make();
        store_a_run(modded.content, 1, fixture_find(modded.content, KIND_FLOOR, "t_cellar"), saves.text);
        scratch_write(&modded.folder, "first/data/a.txt", "");
        modded_reload(&modded, (const char *[]){"first"}, 1);
        assert_non_null(modded.content);
        SaveNotice notice = {0};
        Game *game = NULL;
        run_store_close(run_store_open(saves.text, modded.content, &game, &notice));
        assert_non_null(game);
        assert_non_null(strstr(save_notice_english(&notice), "floor 't_cellar'"));
        assert_int_equal(game_run(game).depth, int_min(depths[i], deepest));
        assert_int_equal(game_scene(game)->floor, game->world.level.floor);
        assert_int_equal(game_submit(game, (Command){COMMAND_WAIT}), REFUSAL_NONE);
        Game *again = run_carry_over(game, modded.content, NULL);
        assert_non_null(again);
        game_free(again);
        game_free(game);
        save_notice_clear(&notice);
        VEC_FREE(cellar);
        scratch_remove(&saves);
        modded_free(&modded);
    }
    content_free(plain);
}

static void a_removed_class_is_named_and_the_run_is_kept(void **state) {
    (void)state;
    static const char MONK[] = "[class]\nid=monk\nname=Monk\n";
    Modded modded = modded_load(MONK, NULL);
    ScratchPath saves = scratch_make();
    store_a_run(modded.content, fixture_find(modded.content, KIND_CLASS, "monk"),
                content_floor_at(modded.content, 0), saves.text);
    SaveNotice notice = {0};
    Game *game = NULL;
    scratch_write(&modded.folder, "first/data/a.txt", "");
    modded_reload(&modded, (const char *[]){"first"}, 1);
    assert_null(run_store_open(saves.text, modded.content, &game, &notice));
    assert_non_null(strstr(save_notice_english(&notice), "class 'monk'"));

    scratch_write(&modded.folder, "first/data/a.txt", MONK);
    modded_reload(&modded, (const char *[]){"first"}, 1);
    run_store_close(run_store_open(saves.text, modded.content, &game, &notice));
    assert_non_null(game);
    assert_int_equal(world_hero(&game->world)->hero_class, fixture_find(modded.content, KIND_CLASS, "monk"));
    game_free(game);
    save_notice_clear(&notice);
    scratch_remove(&saves);
    modded_free(&modded);
}

// Makes the data seem to have lost a random share of the records that the text names under some keys.
static void lose_records(char *text, Rng *rng) {
    for (const char *const *key =
             NAMES("monster", "item", "status", "power", "hazard", "prop", "prefix", "theme", "elite");
         *key; key++)
        for (char *at = text; (at = strstr(at, *key));) {
            at += strlen(*key);
            size_t marks = strspn(at, "\\\":");
            bool is_id = (marks == 3 && strncmp(at, "\":\"", 3) == 0) ||
                         (marks == 5 && strncmp(at, "\\\":\\\"", 5) == 0);
            if (is_id && rng_below(rng, 3) == 0)
                at[marks] = '-';
        }
}

static void a_run_plays_on_whatever_it_loses(void **state) {
    (void)state;
    Content *content = fixture_content(NULL);
    for (int seed = 1; seed <= fixture_repeats(8); seed++) {
        Played played = played_start(content, 1 + seed % content_count(content, KIND_CLASS), (uint64_t)seed);
        for (int i = 0; i < 60 * (1 + seed % 8) && !played_is_over(&played); i++)
            played_step(&played);
        char *text = snapshot_write(played.game);
        Rng rng = rng_stream((uint64_t)seed, "losses");
        lose_records(text, &rng);
        StateLosses losses = {0};
        SnapshotResult pruned = snapshot_read_pruned(content, text, &losses);
        assert_string_equal(pruned.error, "");
        assert_true(losses.names.count > 0);
        game_free(played.game);
        bot_free(played.bot);
        played = (Played){pruned.game, bot_new(BOT_SKILLED)};
        for (int i = 0; i < 60 && !played_is_over(&played); i++)
            played_step(&played);
        free(text);
        text = snapshot_write(played.game);
        assert_null(strstr(text, ":\\\"-")); // in a floor left behind
        SnapshotResult again = snapshot_read_marked(content, text);
        assert_string_equal(again.error, "");
        game_free(again.game);
        free(text);
        state_losses_free(&losses);
        played_free(&played);
    }
    content_free(content);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(a_hero_on_a_removed_floor_is_carried_to_another),
                                       cmocka_unit_test(a_removed_class_is_named_and_the_run_is_kept),
                                       cmocka_unit_test(removed_records_are_dropped_with_a_notice),
                                       cmocka_unit_test(a_run_plays_on_whatever_it_loses)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
