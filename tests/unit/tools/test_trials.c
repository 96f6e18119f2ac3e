// The game's own trials, and the rules of an attempt.
#include "game/aiming.h"
#include "game/game_state.h"
#include "support/card_text.h"
#include "support/mods.h"
#include "tools/scenario/attempt.h"
#include "tools/scenario/trial.h"
#include "tools/scenario/trial_search.h"

#define EACH_TRIAL(def, content)                                                                             \
    for (const TrialDef *(def) = content_trial(content, 1);                                                  \
         (def) <= content_trial(content, content_count(content, KIND_TRIAL)); (def)++)

static void there_are_36_and_the_first_eight_are_the_tutorial(void **state) {
    const Content *content = *state;
    int count = 0;
    for (TrialRef ref = trial_after(content, 0, NULL); ref; ref = trial_after(content, ref, NULL)) {
        const TrialDef *def = content_trial(content, ref);
        assert_int_equal(def->is_tutorial, count++ < 8);
        assert_in_range(def->par, 2, 8);
        assert_true(*def->room.head.description && def->hints.count);
    }
    assert_int_equal(count, 36);
}

static void every_solution_holds_at_par(void **state) {
    EACH_TRIAL(def, (const Content *)*state) {
        Diagnostics failures = {0};
        int moves = trial_check(*state, def, &failures);
        fixture_expect_no_errors(&failures);
        assert_int_equal(moves, def->par);
    }
}

// Of where everyone is and how they fare, after each step of the solution.
static uint64_t outcome_on_seed(const Content *content, TrialDef def, uint64_t seed) {
    def.room.seed = seed;
    Attempt *attempt = attempt_start(content, &def);
    const World *world = &attempt_game(attempt)->world;
    uint64_t hash = HASH_START;
    EACH (const ScenarioStep, step, def.room.steps) {
        assert_int_equal(attempt_play_step(attempt, step), REFUSAL_NONE);
        hash = hash_bytes(hash, world->level.cells,
                          sizeof(Cell) * (size_t)(world->level.width * world->level.height));
        EACH_CREATURE (block, &world->level) {
            int facts[] = {block->at.x, block->at.y, block->pools[POOL_HEALTH], block->acts_at, world->clock};
            hash = hash_bytes(hash, facts, sizeof facts);
        }
    }
    assert_int_equal(attempt_state(attempt), TRIAL_SOLVED);
    attempt_free(attempt);
    return hash;
}

static void the_outcome_is_the_same_on_any_seed(void **state) {
    EACH_TRIAL(def, (const Content *)*state)
    for (uint64_t seed = 2; seed < 22; seed++)
        if (outcome_on_seed(*state, *def, seed * seed * seed) != outcome_on_seed(*state, *def, 1))
            fail_msg("%s differs by seed", def->room.head.id);
}

static void plain_attacking_solves_none(void **state) {
    enum { MOVES = 40 };
    EACH_TRIAL(def, (const Content *)*state) {
        SearchResult found = trial_search(*state, def, (SearchLimits){MOVES, 20000, .is_plain = true});
        if (found.ways || found.ruled_out < MOVES)
            fail_msg("%s: %d ways, and only %d moves are ruled out", def->room.head.id, found.ways,
                     found.ruled_out);
    }
}

static void none_can_be_solved_under_par(void **state) {
    EACH_TRIAL(def, (const Content *)*state) {
        SearchResult found = trial_search(*state, def, (SearchLimits){def->par - 1, 40000});
        if (found.ruled_out < def->par - 1)
            fail_msg("%s: %d ways, and only %d moves are ruled out", def->room.head.id, found.ways,
                     found.ruled_out);
    }
}

static void none_borrows_a_monster_or_a_wind_up_from_the_dungeon(void **state) {
    const Content *content = *state;
    EACH_TRIAL(def, content) {
        EACH (const ScenarioSpawn, spawn, def->room.spawns)
            assert_non_null(strstr(content_monster(content, spawn->monster)->head.place.file, "trials/"));
        EACH (const ScenarioWindUp, wind_up, def->room.wind_ups)
            assert_non_null(strstr(content_power(content, wind_up->use.ref)->head.place.file, "trials/"));
    }
}

static void everyone_is_in_view_at_the_start(void **state) {
    EACH_TRIAL(def, (const Content *)*state) {
        Attempt *attempt = attempt_start(*state, def);
        if (game_scene(attempt_game(attempt))->actors.count != def->room.spawns.count + 1)
            fail_msg("%s hides someone", def->room.head.id);
        attempt_free(attempt);
    }
}

static void a_solution_holds_after_any_move_is_taken_back(void **state) {
    EACH_TRIAL(def, (const Content *)*state) {
        Attempt *attempt = attempt_start(*state, def);
        EACH (const ScenarioStep, step, def->room.steps) {
            int moves = attempt_moves(attempt);
            uint64_t before = game_hash(attempt_game(attempt));
            attempt_submit(attempt, (Command){COMMAND_WAIT});
            attempt_rewind(attempt, moves);
            assert_int_equal(game_hash(attempt_game(attempt)), before);
            attempt_retell(attempt);
            assert_int_equal(attempt_play_step(attempt, step), REFUSAL_NONE);
        }
        assert_int_equal(attempt_state(attempt), TRIAL_SOLVED);
        attempt_free(attempt);
    }
}

#define HALL                                                                                                 \
    "[monster]\nid=t_post\nai=still\nmax_hp=9\ndefense=50\n"                                                 \
    "[trial]\nid=t\nclass=warden\nrow=\"#######\"\nrow=\"#@...a#\"\nrow=\"#######\"\nspawn=a,t_post\n"
#define SOLVED_HALL HALL "hero=p,6\npar=4\ndo=move e\ndo=move e\ndo=move e\ndo=move e\n"

static void an_attempt_has_a_fixed_hand_single_moves_and_exact_previews(void **state) {
    (void)state;
    Content *content = fixture_content(SOLVED_HALL);
    const TrialDef *def = content_trial(content, fixture_find(content, KIND_TRIAL, "t"));
    Attempt *attempt = attempt_start(content, def);
    Game *game = attempt_game(attempt);
    PowerRef powers[MAX_KNOWN_POWERS];
    assert_int_equal(game_usable_powers(game, powers, COUNT_OF(powers)), 1);
    Command swing = game_use_at(game, powers[0], (Point){5, 1});
    assert_int_equal(attempt_submit(attempt, (Command){COMMAND_EXPLORE}), REFUSAL_IN_TRIAL);
    assert_int_equal(attempt_submit(attempt, swing), REFUSAL_NONE);
    assert_int_equal(attempt_submit(attempt, (Command){COMMAND_TRAVEL, {4, 1}}), REFUSAL_NONE);
    assert_int_equal(attempt_submit(attempt, (Command){COMMAND_BIND, .power = powers[0]}), REFUSAL_NONE);
    assert_int_equal(attempt_moves(attempt), 2);
    assert_int_equal(world_hero(&game->world)->at.x, 3);
    Plan plan;
    game_plan(game, swing, &plan);
    assert_int_equal(plan.victims.items[0].damage.low, 9);
    assert_int_equal(plan.victims.items[0].damage.high, 9);
    attempt_free(attempt);

    SearchResult found = trial_search(content, def, (SearchLimits){9, 100, .is_plain = true});
    assert_int_equal(found.solution.count, 4);
    VEC_FREE(found.solution);
    content_free(content);
}

static void a_trials_cards_give_one_number_for_a_roll(void **state) {
    (void)state;
    Content *content =
        fixture_content(SOLVED_HALL "know=t_zap\n[power]\nkey=t_zap\neffect=damage,fire,100+1d4\n");
    Attempt *attempt = attempt_start(content, content_trial(content, fixture_find(content, KIND_TRIAL, "t")));
    CardText card =
        card_text(card_of_power(attempt_game(attempt), fixture_find(content, KIND_POWER, "t_zap")));
    if (!strstr(card.text, "103") || strstr(card.text, "104"))
        fail_msg("%s", card.text);
    attempt_free(attempt);
    content_free(content);
}

static void mistakes_in_a_trial_are_located(void **state) {
    (void)state;
    static const char *const CASES[][3] = {
        {HALL "par=1\n", "a.txt:6:", "needs its solution"},
        {HALL "par=1\ndo=reload\n", "a.txt:14:", "'reload' cannot be done in a trial"},
        {HALL "par=1\ndo=wait\ngoal=a.alive\n", "a.txt:15:", "needs a 'task'"},
        {HALL "par=1\ndo=wait\nfail=b.alive\n", "a.txt:15:", "no creature is 'b'"},
        {HALL "par=1\ndo=wait\nset=b,hp,1\n", "a.txt:15:", "no creature is 'b'"},
        {HALL "par=1\ndo=wait\nwindup=@ fireball a\n", "a.txt:15:", "cannot be winding up"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Modded modded = modded_load(CASES[i][0], NULL);
        modded_expect(&modded, CASES[i][1], CASES[i][2]);
        modded_free(&modded);
    }
}

static void a_solution_that_does_not_hold_says_why(void **state) {
    (void)state;
    static const char *const CASES[][3] = {
        {HALL "par=1\ndo=move n\n", "a.txt:14:", "the game refuses 'move n' ("},
        {HALL "par=1\ndo=move e\nfail=x==2\n", "a.txt:14:", "fails the trial here"},
        {HALL "par=1\ndo=move e\ndo=move e\ngoal=x==3\ntask=Go.\n",
         "a.txt:15:", "takes 2 moves, but 'par' is 1"},
        {SOLVED_HALL "windup=a trial_chop 1,1\n", "a.txt:19:", "'a' cannot begin that power"}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Modded modded = modded_load(CASES[i][0], NULL);
        const TrialDef *def = content_trial(modded.content, fixture_find(modded.content, KIND_TRIAL, "t"));
        assert_int_equal(trial_check(modded.content, def, &modded.diagnostics), 0);
        modded_expect(&modded, CASES[i][1], CASES[i][2]);
        modded_free(&modded);
    }
}

static void a_mod_need_not_mend_the_games_trials(void **state) {
    (void)state;
    Modded modded =
        modded_load("[glyph]\nid=thief\nremove=true\n[power]\nkey=parry\ncost=stamina,9000", NULL);
    assert_int_equal(modded.diagnostics.problems.count, 0);
    const Content *content = modded.content;
    TrialRef thief = fixture_find(content, KIND_TRIAL, "thief");
    for (TrialRef ref = 0; (ref = trial_after(content, ref, NULL));)
        assert_int_not_equal(ref, thief);
    assert_true(trial_is_upset(content, thief));
    assert_true(trial_is_upset(content, fixture_find(content, KIND_TRIAL, "riposte")));
    assert_false(trial_is_upset(content, trial_after(content, 0, NULL)));
    modded_free(&modded);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_mod_need_not_mend_the_games_trials),
        cmocka_unit_test(there_are_36_and_the_first_eight_are_the_tutorial),
        cmocka_unit_test(every_solution_holds_at_par),
        cmocka_unit_test(the_outcome_is_the_same_on_any_seed),
        cmocka_unit_test(plain_attacking_solves_none),
        cmocka_unit_test(none_can_be_solved_under_par),
        cmocka_unit_test(none_borrows_a_monster_or_a_wind_up_from_the_dungeon),
        cmocka_unit_test(everyone_is_in_view_at_the_start),
        cmocka_unit_test(a_solution_holds_after_any_move_is_taken_back),
        cmocka_unit_test(an_attempt_has_a_fixed_hand_single_moves_and_exact_previews),
        cmocka_unit_test(a_trials_cards_give_one_number_for_a_roll),
        cmocka_unit_test(mistakes_in_a_trial_are_located),
        cmocka_unit_test(a_solution_that_does_not_hold_says_why),
    };
    return cmocka_run_group_tests(tests, fixture_setup, fixture_teardown);
}
