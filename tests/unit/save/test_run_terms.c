// Difficulties, returning to a waystone, scores, and the files that outlive a run.
#include "base/platform/files.h"
#include "game/game_state.h"
#include "game/turn.h"
#include "rules/combat/combat.h"
#include "save/history.h"
#include "save/profile.h"
#include "save/snapshot.h"
#include "support/fixtures.h"
#include "text/tooltips/cards.h"
#include "tools/bot/autoplay.h"

#include <string.h>

static Autoplay start(const Content *content, uint64_t seed, RunTerms terms) {
    Autoplay autoplay;
    Diagnostics problems = {0};
    assert_true(autoplay_start(&autoplay, content, &(RunSetup){seed, 1, .terms = terms}, 0, &problems));
    fixture_expect_no_errors(&problems);
    return autoplay;
}

static void kill_hero(Game *game) {
    Caster nobody = caster_wild(game_content(game));
    world_forget_events(&game->world);
    game->world.avatar.prompt = (Prompt){0};
    combat_kill(&game->world, world_hero(&game->world), (Cause){&nobody});
    turn_finish(game, 0);
    game_end_command(game);
}

static void a_difficulty_changes_foes_and_nobody_else(void **state) {
    (void)state;
    Content *content = fixture_content(
        "[difficulty]\nid=double\nfoe_health=200\nfoe=damage_dealt,50\n"
        "[monster]\nid=test_foe\nmax_hp=30\n[monster]\nid=test_friend\nmax_hp=30\nside=neutral\n"
        "[floor]\nid=camp\nlegend=<,entry\nlegend=>,exit\nlegend=a,monster,test_foe\nlegend=b,monster,test_"
        "friend\n"
        "row=\"########\"\nrow=\"#<..ab>#\"\nrow=\"#......#\"\nrow=\"########\"\n");
    Autoplay play = start(content, 1, (RunTerms){fixture_find(content, KIND_DIFFICULTY, "double")});
    const StatBlock *foe = level_creature_at(&play.game->world.level, (Point){4, 1});
    const StatBlock *friend = level_creature_at(&play.game->world.level, (Point){5, 1});
    assert_int_equal(foe->pools[POOL_HEALTH], 60);
    assert_int_equal(foe->stats[STAT_DAMAGE_DEALT], 50);
    assert_int_equal(friend->pools[POOL_HEALTH], 30);
    assert_int_equal(world_hero(&play.game->world)->stats[STAT_DAMAGE_DEALT], 0);
    autoplay_free(&play);
    content_free(content);
}

static void assert_returned(const Game *game, int depth, int deaths) {
    HeroView hero;
    game_hero(game, &hero);
    assert_int_equal(game_run(game).state, RUN_PLAYING);
    assert_int_equal(game_run(game).depth, depth);
    assert_int_equal(game_run(game).deaths, deaths);
    assert_int_equal(hero.pools[POOL_HEALTH].current, hero.pools[POOL_HEALTH].max);
    assert_int_equal(content_terrain(game_content(game), scene_cell(game_scene(game), hero.at)->prop)->stairs,
                     STAIRS_WAYSTONE);
    char error[200];
    char *text = snapshot_write(game);
    Game *loaded = snapshot_read(game_content(game), text, error, sizeof error);
    assert_string_equal(error, "");
    assert_true(game_hash(loaded) == game_hash(game) && scene_equal(game_scene(loaded), game_scene(game)));
    game_free(loaded);
    free(text);
}

// The bot plays on after each death, so neither a shut arena nor anything else may be left in its way.
static void death_returns_to_the_last_waystone(void **state) {
    Autoplay play =
        start(*state, 3, (RunTerms){fixture_find(*state, KIND_DIFFICULTY, "easy"), .returns = true});
    Game *game = play.game;
    while (!game->world.level.seals.count)
        assert_true(autoplay_step(&play));
    int arena = game_run(game).depth;
    int deaths = game_run(game).deaths;
    game->world.avatar.gold = 100;
    kill_hero(game);
    assert_returned(game, 0, deaths + 1);
    assert_int_equal(game->world.avatar.gold,
                     100 - content_difficulty(*state, game_run(game).terms.difficulty)->toll);
    while (game_run(game).depth != arena)
        assert_true(autoplay_step(&play));
    assert_int_equal(game->world.level.seals.count, 0);
    while (game_run(game).depth <= arena)
        assert_true(autoplay_step(&play));
    for (int more = 1, before = game_run(game).deaths; more <= 2;
         more++) { // the second on the waystone's own floor
        kill_hero(game);
        assert_returned(game, arena, before + more);
    }
    autoplay_free(&play);
}

// Real deaths come mid-conjure, mid-journey and under any status.
static void any_death_can_be_returned_from(void **state) {
    enum { DEATHS = 6 };
    for (int seed = 1; seed <= fixture_repeats(4); seed++) {
        Autoplay play;
        RunSetup setup = {(uint64_t)seed, 1 + seed % content_count(*state, KIND_CLASS),
                          .terms = {fixture_find(*state, KIND_DIFFICULTY, "hard"), .returns = true}};
        assert_true(autoplay_start(&play, *state, &setup, BOT_NAIVE, &(Diagnostics){0}));
        for (int deaths = 0; deaths < DEATHS; deaths++) {
            while (game_run(play.game).deaths == deaths)
                assert_true(autoplay_step(&play));
            assert_returned(play.game, content_floor(*state, play.game->world.record.haven)->depth,
                            deaths + 1);
        }
        autoplay_free(&play);
    }
}

static void the_score_follows_the_terms(void **state) {
    (void)state;
    Content *content = fixture_content(
        "[rules]\nscore_depth=100\nscore_kill=2\nscore_boss=300\n[difficulty]\nid=rich\nscore=150\n");
    Autoplay play = start(content, 1, (RunTerms){fixture_find(content, KIND_DIFFICULTY, "rich")});
    RunRecord *record = &play.game->world.record;
    *record = (RunRecord){.kills = 50, .deepest = 4, .bosses_slain = 1, .terms = record->terms};
    assert_int_equal(history_score(play.game), 1200);
    record->deaths = 2;
    assert_int_equal(history_score(play.game), 400);
    record->terms.unscored = true;
    assert_int_equal(history_score(play.game), 0);
    autoplay_free(&play);
    content_free(content);
}

static void record_death(const Content *content, const ScratchPath *folder, int number, SaveNotice *notice) {
    Autoplay play = start(content, 1, (RunTerms){0});
    kill_hero(play.game);
    history_record(folder->text, number, play.game, NULL, 0, notice);
    autoplay_free(&play);
}

static void assert_holds(const ScratchPath *folder, const char *name, const char *expected) {
    char *text = files_read(scratch_path(folder, name).text, 1000, NULL);
    assert_string_equal(text, expected);
    free(text);
}

static void a_damaged_history_gives_way_to_its_backup(void **state) {
    ScratchPath folder = scratch_make();
    SaveNotice notice = {0};
    record_death(*state, &folder, 1, &notice);
    record_death(*state, &folder, 2, &notice);
    assert_string_equal(save_notice_english(&notice), "");
    scratch_write(&folder, "history.json", "{\"format\":1,\"runs\":[{\"sco");
    record_death(*state, &folder, 3, &notice);
    assert_non_null(strstr(save_notice_english(&notice), "history.json is damaged"));
    assert_holds(&folder, "history.damaged.json", "{\"format\":1,\"runs\":[{\"sco");
    History history = {0};
    history_load(&history, folder.text, &notice);
    assert_int_equal(history.runs.count, 2);
    assert_int_equal(history.runs.items[1].number, 3);
    history_free(&history);

    scratch_write(&folder, "run-3.summary.txt", "\xff");
    assert_null(history_summary(folder.text, 3, &notice));
    assert_non_null(strstr(save_notice_english(&notice), "run-3.summary.txt cannot be shown"));
    scratch_remove(&folder);
    save_notice_clear(&notice);
}

static void a_newer_profile_is_left_alone(void **state) {
    ScratchPath folder = scratch_make();
    SaveNotice notice = {0};
    Profile profile = {0};
    scratch_write(&folder, "profile.json", "{\"format\":2}");
    profile_load(&profile, folder.text, &notice);
    assert_non_null(strstr(save_notice_english(&notice), "newer version"));
    profile_meet(&profile, *state, KIND_MONSTER, 1);
    profile_save(&profile, folder.text, &notice);
    assert_holds(&folder, "profile.json", "{\"format\":2}");
    profile_free(&profile);
    scratch_remove(&folder);
    save_notice_clear(&notice);
}

static void a_profile_keeps_what_an_absent_mod_gave(void **state) {
    ScratchPath folder = scratch_make();
    SaveNotice notice = {0};
    Profile profile = {0};
    scratch_write(&folder, "profile.json", "{\"format\":1,\"met\":[[\"monster:of_a_mod\",3]]}");
    profile_load(&profile, folder.text, &notice);
    profile_meet(&profile, *state, KIND_HINT, fixture_find(*state, KIND_HINT, "foe"));
    profile_save(&profile, folder.text, &notice);
    assert_string_equal(save_notice_english(&notice), "");
    assert_holds(&folder, "profile.json",
                 "{\"format\":1,\"met\":[[\"hint:foe\",0],[\"monster:of_a_mod\",3]]}");
    profile_free(&profile);
    scratch_remove(&folder);
}

static void every_monster_has_a_page_in_the_codex(void **state) {
    Autoplay play = start(*state, 1, (RunTerms){0});
    uint64_t hash = game_hash(play.game);
    for (MonsterRef ref = 1; ref <= content_count(*state, KIND_MONSTER); ref++) {
        Card card = card_of_monster(play.game, ref);
        assert_true(card.facts.count || content_monster(*state, ref)->essential);
        card_free(&card);
    }
    assert_true(game_hash(play.game) == hash);
    autoplay_free(&play);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_difficulty_changes_foes_and_nobody_else),
        cmocka_unit_test(death_returns_to_the_last_waystone),
        cmocka_unit_test(any_death_can_be_returned_from),
        cmocka_unit_test(the_score_follows_the_terms),
        cmocka_unit_test(a_damaged_history_gives_way_to_its_backup),
        cmocka_unit_test(a_newer_profile_is_left_alone),
        cmocka_unit_test(a_profile_keeps_what_an_absent_mod_gave),
        cmocka_unit_test(every_monster_has_a_page_in_the_codex),
    };
    return cmocka_run_group_tests(tests, fixture_setup, fixture_teardown);
}
