// Revisions show in previews and on cards. tests/scenarios/revisions has what each does.
#include "game/game_state.h"
#include "game/turn_preview.h"
#include "support/card_text.h"
#include "support/hidden_ground.h"
#include "support/mods.h"
#include "text/tooltips/creature.h"
#include "tools/bot/autoplay.h"
#include "tools/scenario/scenario.h"

static const char SCENE[] = "[monster]\nid=t_foe\n[monster]\nid=t_chief\nrank=boss\n"
                            "[revision]\nid=t_more\nline=More.\ndescription=Chiefs are dour.\nrank=boss\n"
                            "[scenario]\nrevision=t_more\nrow=\"######\"\nrow=\"#@.ab#\"\nrow=\"######\"\n"
                            "spawn=a,t_foe\nspawn=b,t_chief\n";

static bool card_states(const Game *game, int x, const char *id) {
    const World *world = &game->world;
    const StatBlock *block = level_creature_at(&world->level, (Point){x, 1});
    RevisionRef ref = fixture_find(world->content, KIND_REVISION, id);
    CardText text = card_text(card_of_creature(world, block, DETAIL_FULL));
    return strstr(text.text, content_revision(world->content, ref)->head.description) != NULL;
}

static void a_card_states_those_that_bind_its_creature(void **state) {
    (void)state;
    Content *content = fixture_content(SCENE);
    assert_int_equal(fixture_find(content, KIND_REVISION, "t_more"), content_count(content, KIND_REVISION));
    ScenarioRun *run = scenario_start(content, content_count(content, KIND_SCENARIO));
    const Game *game = scenario_game(run);
    assert_true(card_states(game, 3, "last_word") && !card_states(game, 4, "last_word"));
    assert_true(card_states(game, 4, "t_more") && !card_states(game, 3, "t_more"));
    assert_false(card_states(game, 3, "no_haste"));
    assert_true(card_states(game, 1, "no_haste") && card_states(game, 1, "t_more"));
    scenario_free(run);
    content_free(content);
}

static void expect_as_previewed(const Game *game, const TurnPreview *preview) {
    EACH (const Fate, fate, preview->fates) {
        const ActorView *actor = scene_actor(game_scene(game), fate->actor);
        if (actor)
            assert_in_range(actor->hp, fate->health.low, fate->health.high);
    }
}

// No preview shows a hunter or ground that is out of sight, or what a stake pays.
static bool is_foreseeable(const Game *game) {
    EACH_CREATURE (block, &game->world.level)
        if (scene_actor(game_scene(game), stat_block_id(block))
                ? world_def(&game->world, block)->stake != STAKE_NONE
                : block->mind.awareness == AWARE_HUNTING)
            return false;
    return !hidden_ground_is_near(&game->world);
}

static void previews_hold_under_every_revision(void **state) {
    const Content *content = *state;
    TurnPreview *preview = memory_alloc(1, sizeof *preview);
    int compared = 0;
    for (ClassRef class = 1; class <= content_count(content, KIND_CLASS); class ++) {
        RunSetup setup = {(uint64_t) class, class, .terms.revision = content_count(content, KIND_REVISION)};
        Autoplay play;
        assert_true(autoplay_start(&play, content, &setup, BOT_SKILLED, &(Diagnostics){0}));
        while (game_run(play.game).state == RUN_PLAYING && game_run(play.game).depth < 3) {
            Command command = bot_decide(play.bot, play.game, play.refusal);
            bool counts = command.kind == COMMAND_USE && is_foreseeable(play.game);
            if (counts)
                game_preview_turn(play.game, command, preview);
            play.refusal = game_submit(play.game, command);
            if (!counts || play.refusal || preview->refusal || preview->has_choice || preview->has_unknown ||
                preview->unseen_blow)
                continue;
            expect_as_previewed(play.game, preview);
            compared++;
        }
        autoplay_free(&play);
    }
    assert_true(compared >= 50);
    free(preview);
}

static void mistakes_are_located(void **state) {
    (void)state;
    Modded modded = modded_load("[revision]\nid=t_bad\nline=Bad.\nbinds=hero\nrank=boss\n", NULL);
    modded_expect(&modded, "a.txt:1:", "needs a 'description'");
    modded_expect(&modded, "a.txt:4:", "need binds=foes");
    modded_free(&modded);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_card_states_those_that_bind_its_creature),
        cmocka_unit_test(previews_hold_under_every_revision),
        cmocka_unit_test(mistakes_are_located),
    };
    return cmocka_run_group_tests(tests, fixture_setup, fixture_teardown);
}
