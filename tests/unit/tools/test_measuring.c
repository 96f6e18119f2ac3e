// The figures of scripted fights whose answers are known.
#include "support/fixtures.h"
#include "tools/bot/autoplay.h"
#include "tools/bot/measuring/tally.h"
#include "tools/bot/oversight.h"
#include "tools/scenario/scenario.h"

#include <stdio.h>

static const char *const CAST =
    "[rules]\nturned_percent=100\n"
    "[class]\nid=tester\nmax_hp=200\nhit=100\np=8\n"
    "[power]\nkey=beam\nconjure=15\ncooldown=50\ntarget=direction\nshape=line\nrange=6\n"
    "affects=hostile,friendly\neffect=damage,spirit,40\n"
    "[power]\nkey=jolt\nuse=instant\nrange=6\ncooldown=9\ninterrupt=2\neffect=damage,spirit,1\n"
    "[power]\nkey=slay\nuse=instant\nrange=6\ncooldown=9\neffect=damage,spirit,5000\n"
    "[power]\nkey=twist\nuse=instant\nrange=6\ncooldown=9\neffect=turn,2\n"
    "[status]\nid=braced_up\nharmful=false\nmodify=damage_taken,-75\n"
    "[power]\nkey=brace_up\nuse=instant\ntarget=self\naffects=self\neffect=status,braced_up,9\n"
    "[monster]\nid=beamer\nmax_hp=300\nfocus=100\nrooted=1\nheedless=true\npower=beam\n"
    "[monster]\nid=post\nmax_hp=300\nrooted=1\n";

#define ROOM(north, row)                                                                                     \
    "[scenario]\nclass=tester\nrow=\"#########\"\nrow=\"" north "\"\nrow=\"#.......#\"\nrow=\"" row "\"\n"   \
    "row=\"#.......#\"\nrow=\"#########\"\nknow=jolt,slay,twist,brace_up\nspawn=a,beamer\n"
#define WINDING_UP "do=wait\nexpect=a.conjuring\n"
#define DUEL ROOM("#.......#", "#..@...a#") WINDING_UP
#define LET_IT_LAND "do=wait\ndo=wait\n"

static Tally measure(const char *scenario) {
    char text[4096];
    snprintf(text, sizeof text, "%s%s", CAST, scenario);
    Content *content = fixture_content(text);
    ScenarioRun *run = scenario_start(content, 1);
    Tally tally;
    tally_start(&tally, scenario_game(run));
    Diagnostics failures = {0};
    for (int turn = 0; scenario_step(run, &failures); turn = tally.run.turn)
        if (game_run(scenario_game(run)).turn != turn)
            tally_note(&tally, scenario_game(run));
    fixture_expect_no_errors(&failures);
    tally_finish(&tally, scenario_game(run));
    scenario_free(run);
    content_free(content);
    return tally;
}

static void each_telegraph_ends_in_one_way(void **state) {
    (void)state;
    static const struct {
        const char *scenario;
        Ending ending;
        int health_lost, percent;
    } CASES[] = {
        {DUEL LET_IT_LAND, ENDING_HIT, 40, 20},
        {DUEL "do=move n\n" LET_IT_LAND, ENDING_MOVED},
        {DUEL "do=use jolt a\n" LET_IT_LAND, ENDING_BROKEN},
        {DUEL "do=use slay a\n" LET_IT_LAND, ENDING_KILLED},
        {DUEL "do=use twist a\n" LET_IT_LAND, ENDING_TURNED},
        {DUEL "do=use brace_up\n" LET_IT_LAND, ENDING_BLOCKED, 10, 20},
        {ROOM("#.......#", "#b.@...a#") "spawn=b,post\n" WINDING_UP "do=move n\n" LET_IT_LAND, ENDING_TURNED},
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Tally tally = measure(CASES[i].scenario);
        assert_int_equal(tally.endings.ended.count, 1);
        assert_string_equal(ENDING_NAMES[tally.endings.ended.items[0].ending], ENDING_NAMES[CASES[i].ending]);
        assert_int_equal(tally.endings.ended.items[0].percent, CASES[i].percent);
        assert_int_equal(tally.fights.ended.count ? tally.fights.ended.items[0].health_lost : 0,
                         CASES[i].health_lost);
        tally_free(&tally);
    }
}

static void damage_to_foes_is_split_by_who_dealt_it(void **state) {
    (void)state;
    Tally tally = measure(ROOM("#.......#", "#b.@...a#") "spawn=b,post\n" WINDING_UP "do=move n\n" LET_IT_LAND
                                                         "do=use slay a\n");
    assert_int_equal(tally.fights.turned_damage, 40);
    assert_int_equal(tally.fights.foe_damage, 40 + 300);
    assert_int_equal(tally.casts, 1);
    tally_free(&tally);
}

static void a_fight_needs_a_blow_and_counts_overlapping_windups(void **state) {
    (void)state;
    Tally bloodless = measure(DUEL "do=move n\n" LET_IT_LAND);
    assert_int_equal(bloodless.fights.ended.count, 0);
    Tally one = measure(DUEL LET_IT_LAND);
    assert_int_equal(one.fights.ended.count, 1);
    assert_int_equal(one.fights.ended.items[0].most_windups, 1);
    Tally two = measure(ROOM("#..b....#", "#..@...a#") "spawn=b,beamer\n" WINDING_UP LET_IT_LAND);
    assert_int_equal(two.fights.ended.count, 1);
    assert_int_equal(two.fights.ended.items[0].most_windups, 2);
    assert_int_equal(two.fights.ended.items[0].health_lost, 80);
    assert_int_equal(two.endings.ended.count, 2);
    tally_free(&bloodless);
    tally_free(&one);
    tally_free(&two);
}

// Each telegraph is looked at on several turns, and must be seen on all of them or on none.
static void one_telegraph_in_ten_is_overlooked_whole(void **state) {
    (void)state;
    enum { TELEGRAPHS = 600 };
    char text[4096];
    snprintf(text, sizeof text, "%s%s", CAST,
             "[power]\nkey=glare\nbase=beam\nconjure=35\ncooldown=0\neffect=damage,spirit,1\n"
             "[monster]\nid=glarer\nmax_hp=9\nrooted=1\npower=glare\n"
             "[scenario]\nclass=tester\nrow=\"######\"\nrow=\"#@..a#\"\nrow=\"######\"\nspawn=a,glarer\n"
             "hero=max_hp,9000\nhero=hp,9000\n");
    Content *content = fixture_content(text);
    ScenarioRun *run = scenario_start(content, 1);
    Game *game = scenario_game(run);
    Oversight oversight = {0};
    int overlooked = 0;
    bool is_hidden = false;
    for (Tick lands_at = 0, count = 0; count < TELEGRAPHS;) {
        assert_int_equal(game_submit(game, (Command){COMMAND_WAIT}), REFUSAL_NONE);
        const Scene *seen = oversight_look(&oversight, game);
        const ActorView *foe = scene_actor_at(game_scene(game), (Point){4, 1});
        if (!foe->conjuring)
            continue;
        bool is_painted = scene_cell(seen, (Point){1, 1})->danger_at != 0;
        if (foe->lands_at != lands_at) {
            lands_at = foe->lands_at;
            is_hidden = !is_painted;
            overlooked += is_hidden;
            count++;
        }
        assert_int_equal(is_painted, !is_hidden);
        assert_int_equal(scene_actor(seen, foe->id)->conjuring != 0, !is_hidden);
    }
    assert_in_range(overlooked, 40, 80);
    oversight_free(&oversight);
    scenario_free(run);
    content_free(content);
}

typedef struct {
    int empowered, charges_seen, reactions_foreseen;
} Presence;

static void look_for_sigils_and_reactions(const Game *game, Presence *presence) {
    static Plan plan;
    const Scene *scene = game_scene(game);
    PowerRef spark = fixture_find(game_content(game), KIND_POWER, "fireball");
    EACH_POINT (at, scene_bounds(scene))
        presence->charges_seen += scene_cell(scene, at)->charges;
    game_plan(game, (Command){COMMAND_USE, scene_actor(scene, scene->hero)->at, spark}, &plan);
    EACH (const PlanCell, cell, plan.cells)
        presence->reactions_foreseen += cell->reaction != 0;
}

// Over the first floors of a few runs.
static Presence presence_in(Content *content) {
    Presence presence = {0};
    for (int seed = 1; seed <= 3; seed++) {
        Autoplay autoplay;
        Diagnostics diagnostics = {0};
        RunSetup setup = {(uint64_t)seed, fixture_find(content, KIND_CLASS, "mage")};
        assert_true(autoplay_start(&autoplay, content, &setup, BOT_SKILLED, &diagnostics));
        Tally tally;
        tally_start(&tally, autoplay.game);
        while (autoplay_step(&autoplay) && game_run(autoplay.game).depth <= 3) {
            tally_note(&tally, autoplay.game);
            look_for_sigils_and_reactions(autoplay.game, &presence);
        }
        tally_finish(&tally, autoplay.game);
        presence.empowered += tally.empowered;
        tally_free(&tally);
        autoplay_free(&autoplay);
    }
    content_free(content);
    return presence;
}

static void each_ablation_takes_away_its_own_thing(void **state) {
    (void)state;
    Presence no_sigils = presence_in(fixture_content_with_file(SOURCE_DIR "/tests/ablations/no_sigils.txt"));
    assert_int_equal(no_sigils.empowered + no_sigils.charges_seen, 0);
    assert_true(no_sigils.reactions_foreseen > 0);
    Presence no_reactions =
        presence_in(fixture_content_with_file(SOURCE_DIR "/tests/ablations/no_reactions.txt"));
    assert_int_equal(no_reactions.reactions_foreseen, 0);
    assert_true(no_reactions.empowered > 0 && no_reactions.charges_seen > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_telegraph_ends_in_one_way),
        cmocka_unit_test(damage_to_foes_is_split_by_who_dealt_it),
        cmocka_unit_test(a_fight_needs_a_blow_and_counts_overlapping_windups),
        cmocka_unit_test(one_telegraph_in_ten_is_overlooked_whole),
        cmocka_unit_test(each_ablation_takes_away_its_own_thing),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
