// What the player is shown before a cast is what happens, and looking gives nothing away.
#include "base/field.h"
#include "game/aiming.h"
#include "rules/combat/status.h"
#include "rules/map/appearance.h"
#include "rules/map/perception.h"
#include "rules/timeline.h"
#include "support/base_pools.h"
#include "support/card_text.h"
#include "support/english.h"
#include "support/preview_trial.h"
#include "tools/scenario/scenario.h"

enum { SCENES_A_POWER = 120 };

static void the_preview_equals_the_result_for_every_power(void **state) {
    const Content *content = *state;
    Coverage all = {0};
    for (PowerRef power = 1; power <= content_count(content, KIND_POWER); power++) {
        const PowerDef *def = content_power(content, power);
        if (def->use == USE_PASSIVE)
            continue;
        Coverage before = all;
        for (int seed = 0; seed < SCENES_A_POWER || all.casts == before.casts ||
                           (def->empowered && all.empowered == before.empowered);
             seed++) {
            if (seed == 10 * SCENES_A_POWER)
                fail_msg("%s could never be used, or never empowered", def->head.id);
            preview_try(content, power, (Dressing){0}, seed, &all);
        }
    }
    const int counts[] = {all.kills,        all.gains,   all.moves,      all.interrupts,
                          all.fail_reasons, all.chances, all.bystanders, all.shapes};
    for (int i = 0; i < COUNT_OF(counts); i++)
        assert_true(counts[i] >= 20);
}

enum { RANDOM_OVERLAYS = 200, OVERLAID_SCENES = 16 };

// Each status carries up to three overlays, and each of those has a few random lines.
static const char *random_overlays(Rng *rng, Arena *arena) {
    const char *const *const KEYS[] = {
        NAMES("fits=kind(spell)", "fits=power_is(damaging)", "fits=not power_is(empowered)"),
        NAMES("cost=amount/2", "cost=amount+3\ncost_pool=health"),
        NAMES("conjure=0", "conjure=amount+10"),
        NAMES("cooldown=amount*2", "delay=amount/2"),
        NAMES("range=amount+2", "range=amount-1", "range=level+3"),
        NAMES("radius=amount+1", "radius=0", "shape=cone\nangle=60", "shape=line", "shape=ring\nradius=2",
              "shape=chain\nradius=3\njumps=amount+2"),
        NAMES("target=entity", "target=area", "target=direction", "target=none"),
        NAMES("affects=hostile", "affects=any"),
        NAMES("damage=amount*3/2", "damage=amount+1d4", "damage=m"),
        NAMES("damage_type=fire", "damage_type=ice", "damage_type=lightning"),
        NAMES("effect=push,1", "effect=status,chilled,30", "effect=damage,spirit,1d3", "effect=recast")};
    const char *text = PREVIEW_RECORDS;
    for (int i = 0; i < RANDOM_OVERLAYS; i++) {
        const char *lines = "";
        for (int key = 0; key < COUNT_OF(KEYS); key++) {
            int choices = 0;
            while (KEYS[key][choices])
                choices++;
            if (rng_percent(rng, 25))
                lines = text_format(arena, "%s%s\n", lines, KEYS[key][rng_below(rng, choices)]);
        }
        lines = text_format(arena, "%s[status]\nid=laid_%d\nharmful=false\n", lines, i);
        for (int left = 1 + rng_below(rng, 3); left > 0; left--)
            lines = text_format(arena, "%soverlay=random_%d\n", lines, rng_below(rng, RANDOM_OVERLAYS));
        text = text_format(arena, "%s[overlay]\nid=random_%d\n%s", text, i, lines);
    }
    return text;
}

static void the_preview_equals_the_result_under_random_overlays(void **state) {
    (void)state;
    Arena arena = {0};
    Rng rng = rng_stream(1, "overlays");
    Content *content = fixture_content(random_overlays(&rng, &arena));
    StatusRef first = fixture_find(content, KIND_STATUS, "laid_0");
    Coverage all = {0};
    for (PowerRef power = 1; power <= content_count(content, KIND_POWER); power++)
        for (int seed = 0;
             content_power(content, power)->use != USE_PASSIVE && seed < fixture_repeats(OVERLAID_SCENES);
             seed++)
            preview_try(content, power, (Dressing){first + rng_below(&rng, RANDOM_OVERLAYS)},
                        preview_loaded_seed(seed), &all);
    print_message("%d casts, %d of them overlaid\n", all.casts, all.overlaid);
    assert_true(all.overlaid > all.casts / 2 && all.overlaid >= 1000 && all.empowered >= 20);
    content_free(content);
    arena_free(&arena);
}

static void look_at_everything(const Game *game, Command use, Plan *plan) {
    TimelineView timeline;
    Point route[PLAN_WALK];
    game_plan(game, use, plan);
    game_timeline(game, plan, &timeline);
    game_peril(game);
    card_text(card_of_power(game, use.power));
    card_text(card_of_cell(game, use.at));
    game_route(game, use.at, route, PLAN_WALK);
}

static void looking_and_refusals_change_nothing(void **state) {
    const Content *content = *state;
    static Plan plan;
    int refusals = 0;
    for (PowerRef power = 1; power <= content_count(content, KIND_POWER); power++) {
        Rng rng = rng_stream((uint64_t)power, "looking");
        Game *game = preview_scene(content, power, power % 2, &rng);
        uint64_t hash = game_hash(game);
        for (int i = 0; i < 4; i++) {
            Command use = skirmish_random_use(game, power, &rng);
            look_at_everything(game, use, &plan);
            if (!plan.refusal)
                continue;
            assert_int_equal(game_submit(game, use), plan.refusal);
            assert_true(*english(msg_refusal(plan.refusal)));
            refusals++;
        }
        assert_int_equal(game_hash(game), hash);
        game_free(game);
    }
    assert_true(refusals > 0);
}

static void expect_same_victim(const Victim *a, const Victim *b) {
    assert_true(point_equal(a->at, b->at) && point_equal(a->ends_at, b->ends_at));
    assert_memory_equal(&a->damage, &b->damage, sizeof a->damage);
    assert_memory_equal(&a->health, &b->health, sizeof a->health);
    assert_int_equal(a->gains.count, b->gains.count);
    assert_int_equal(a->may_move, b->may_move);
    assert_int_equal(a->fail_reason, b->fail_reason);
}

static void expect_same_plan(const Plan *a, const Plan *b) {
    assert_int_equal(a->refusal, b->refusal);
    assert_true(point_equal(a->centre, b->centre));
    assert_int_equal(a->walk.count, b->walk.count);
    assert_int_equal(a->cells.count, b->cells.count);
    assert_int_equal(a->victims.count, b->victims.count);
    assert_int_equal(a->bystanders.count, b->bystanders.count);
    for (int i = 0; i < a->victims.count; i++)
        expect_same_victim(&a->victims.items[i], &b->victims.items[i]);
    for (int i = 0; i < a->bystanders.count; i++)
        expect_same_victim(&a->bystanders.items[i], &b->bystanders.items[i]);
}

// A scratch world is used again and again, so one preview must leave nothing behind for the next.
static void a_preview_does_not_depend_on_those_before_it(void **state) {
    const Content *content = *state;
    static Plan plans[2];
    for (PowerRef power = 1; power <= content_count(content, KIND_POWER); power++) {
        Rng rng = rng_stream((uint64_t)power, "again");
        Game *game = preview_scene(content, power, true, &rng);
        Command use = skirmish_random_use(game, power, &rng);
        game_plan(game, use, &plans[0]);
        for (int i = 0; i < 6; i++)
            game_plan(
                game,
                skirmish_random_use(game, 1 + rng_below(&rng, content_count(content, KIND_POWER)), &rng),
                &plans[1]);
        game_plan(game, use, &plans[1]);
        expect_same_plan(&plans[0], &plans[1]);
        game_free(game);
    }
}

static Game *room_with_lurkers(const Content *content, PowerRef power, int lurkers) {
    Rng rng = rng_stream((uint64_t)power, "lurkers");
    Blueprint room = preview_room(content, &rng);
    for (int i = 0; i < lurkers; i++) {
        skirmish_add_monster(content, &room, fixture_find(content, KIND_MONSTER, "lurker"), SKIRMISH_WIDTH,
                             &rng);
        room.placements.count -=
            point_steps(room.placements.items[room.placements.count - 1].at, room.entry) <= 1;
    }
    Game *game = skirmish_start(content, &room, 1);
    skirmish_teach(game, power);
    return game;
}

static void an_unseen_monster_changes_no_preview_route_or_target(void **state) {
    static Plan plans[2];
    for (PowerRef power = 1; power <= content_count(*state, KIND_POWER); power++) {
        Game *games[2] = {room_with_lurkers(*state, power, 0), room_with_lurkers(*state, power, 20)};
        Rng rng = rng_stream((uint64_t)power, "aim");
        Command use = skirmish_random_use(games[0], power, &rng);
        Point routes[2][PLAN_WALK] = {0};
        ActorId targets[2][POSTS + 1] = {0};
        assert_true(games[1]->world.level.creatures.count > games[0]->world.level.creatures.count);
        for (int i = 0; i < 2; i++) {
            game_plan(games[i], use, &plans[i]);
            game_route(games[i], use.at, routes[i], PLAN_WALK);
            game_targets(games[i], power, targets[i], POSTS + 1);
            game_free(games[i]);
        }
        expect_same_plan(&plans[0], &plans[1]);
        assert_memory_equal(routes[0], routes[1], sizeof routes[0]);
        assert_memory_equal(targets[0], targets[1], sizeof targets[0]);
    }
}

static int load_content(void **state) {
    *state = fixture_content(PREVIEW_RECORDS);
    return 0;
}

// Stepping into its fire would set the hero's thorns on it.
static void the_unseen_owner_of_a_hazard_is_no_victim(void **state) {
    (void)state;
    Content *content = fixture_content(
        "[monster]\nid=lurker\nai=still\ninvisible=1\non_spawn=spawn,fire,25\n"
        "[power]\nkey=hop\nuse=instant\ntarget=area\neffect=teleport\non_hurt=damage,spirit,1,to=attacker\n"
        "[scenario]\nrow=\"###########\"\nrow=\"#@.....a..#\"\nrow=\"###########\"\nspawn=a,lurker\nknow="
        "hop\n");
    ScenarioRun *run = scenario_start(content, 1);
    Plan plan;
    game_plan(scenario_game(run), (Command){COMMAND_USE, {5, 1}, fixture_find(content, KIND_POWER, "hop")},
              &plan);
    assert_int_equal(plan.victims.count, 1);
    assert_int_equal(plan.victims.items[0].relation, WHO_SELF);
    scenario_free(run);
    content_free(content);
}

// The hero waits under a conjure, a missile, a fuse whose owner dies, and a vent.
static void the_peril_shown_is_the_harm_of_staying(void **state) {
    (void)state;
    static const char *const THREATS[] = {
        "power=blow\n[power]\nkey=blow\nconjure=30\n",
        "power=blow\n[power]\nkey=blow\ntype=missile\nconjure=15\nflight=30\n",
        "power=blow\nlifetime=2\n[power]\nkey=blow\ntype=timed\nfuse=200\n",
        ("on_spawn=spawn,vent,25\n[hazard]\nid=vent\ntrigger=timer\nduration=4\npower=blow\n[power]\nkey="
         "blow\ntarget=none\n")};
    for (int i = 0; i < 2 * COUNT_OF(THREATS); i++) {
        int health = i % 2 ? 37 : 38;
        char records[600];
        snprintf(records, sizeof records,
                 "[monster]\nid=foe\nrooted=1\nhit=100\nsleep_chance=0\n%srange=6\ncooldown=99\n"
                 "effect=damage,spirit,37\n[scenario]\nrow=\"######\"\nrow=\"#@..a#\"\nrow=\"######\"\n"
                 "spawn=a,foe\nhero=max_hp,%d\nhero=hp,%d\n",
                 THREATS[i / 2], health, health);
        Content *content = fixture_content(records);
        ScenarioRun *run = scenario_start(content, 1);
        Game *game = scenario_game(run);
        Peril last = {0};
        for (int turn = 0; turn < 12 && world_hero(&game->world)->pools[POOL_HEALTH] == health; turn++) {
            last = game_peril(game);
            assert_int_equal(game_submit(game, (Command){COMMAND_WAIT}), REFUSAL_NONE);
        }
        assert_int_equal(last.damage.low, 37);
        assert_int_equal(last.damage.high, 37);
        assert_int_equal(last.kill, health == 37 ? KILL_SURE : KILL_NO);
        assert_int_equal(game_run(game).state == RUN_PLAYING, last.kill == KILL_NO);
        scenario_free(run);
        content_free(content);
    }
}

// Two foes wind up blows of 40 and then 20 at a hero who has a status. Each case adds keys to the status and
// the blows.
static void each_blow_of_the_peril_meets_what_the_last_has_left(void **state) {
    (void)state;
    static const struct {
        const char *status, *first, *second;
        int damage;
    } CASES[] = {
        {"modify=damage_taken,-75\non_hurt=cure,guard\n", "", "", 10 + 20},
        {"modify=damage_taken,-75\non_hurt=cure,guard\n", "type=missile\nflight=60\n", "", 5 + 40},
        {"modify=damage_taken,-75\non_hurt=cure,guard\n", "", "type=timed\nfuse=20\n", 10 + 20},
        {"modify=damage_taken,-75\n", "", "", 10 + 5},
        {"", "effect=status,frail,9\n", "", 40 + 40},
        {"on_hurt=power,blast\n", "", "", 40}, // which kills the second foe
    };
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        char records[1200];
        snprintf(
            records, sizeof records,
            "[status]\nid=guard\n%s[status]\nid=frail\nmodify=damage_taken,100\n"
            "[power]\nkey=blast\ntarget=none\nradius=4\naffects=hostile\nrolls=false\neffect=slay\n"
            "[power]\nkey=guard\nuse=instant\ndelay=1\ntarget=self\neffect=status,guard,50\n"
            "[power]\nkey=first\nconjure=30\nrange=6\ncooldown=99\neffect=damage,spirit,40\n%s"
            "[power]\nkey=second\nconjure=35\nrange=6\ncooldown=99\neffect=damage,spirit,20\n%s"
            "[monster]\nid=one\nxp=0\nrooted=1\nhit=100\nsleep_chance=0\npower=first\n"
            "[monster]\nid=two\nxp=0\nrooted=1\nhit=100\nsleep_chance=0\npower=second\n"
            "[scenario]\nrow=\"#########\"\nrow=\"#a..@..b#\"\nrow=\"#########\"\nspawn=a,one\nspawn=b,two\n"
            "know=guard\nhero=max_hp,500\nhero=hp,500\n",
            CASES[i].status, CASES[i].first, CASES[i].second);
        Content *content = fixture_content(records);
        ScenarioRun *run = scenario_start(content, 1);
        Game *game = scenario_game(run);
        Command guard = {COMMAND_USE, {4, 1}, fixture_find(content, KIND_POWER, "guard")};
        assert_int_equal(game_submit(game, (Command){COMMAND_WAIT}), REFUSAL_NONE); // both begin
        assert_int_equal(game_submit(game, guard), REFUSAL_NONE);
        Peril peril = game_peril(game);
        int taken = 0;
        for (int turn = 0; turn < 8; turn++) {
            assert_int_equal(game_submit(game, (Command){COMMAND_WAIT}), REFUSAL_NONE);
            EventList events = game_events(game);
            EACH (const Event, event, events)
                if (event->kind == EVENT_DAMAGE && event->actor == game_scene(game)->hero)
                    taken += event->amount;
        }
        assert_int_equal(taken, CASES[i].damage);
        assert_int_equal(peril.damage.low, CASES[i].damage);
        assert_int_equal(peril.damage.high, CASES[i].damage);
        scenario_free(run);
        content_free(content);
    }
}

static void hazards_that_land_together_share_a_timeline_entry(void **state) {
    (void)state;
    Content *content = fixture_content("[scenario]\nrow=\"#######\"\nrow=\"#@.vvv#\"\nrow=\"#######\"\n"
                                       "legend=v,hazard,hollow_crack\n");
    ScenarioRun *run = scenario_start(content, 1);
    TimelineView timeline;
    game_timeline(scenario_game(run), NULL, &timeline);
    int landings = 0;
    EACH (const TimelineEntry, entry, timeline)
        landings += entry->kind == TIMELINE_LANDS;
    assert_int_equal(landings, 1);
    scenario_free(run);
    content_free(content);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_preview_equals_the_result_for_every_power),
        cmocka_unit_test(the_preview_equals_the_result_under_random_overlays),
        cmocka_unit_test(a_preview_does_not_depend_on_those_before_it),
        cmocka_unit_test(the_peril_shown_is_the_harm_of_staying),
        cmocka_unit_test(each_blow_of_the_peril_meets_what_the_last_has_left),
        cmocka_unit_test(hazards_that_land_together_share_a_timeline_entry),
        cmocka_unit_test(looking_and_refusals_change_nothing),
        cmocka_unit_test(the_unseen_owner_of_a_hazard_is_no_victim),
        cmocka_unit_test(an_unseen_monster_changes_no_preview_route_or_target)};
    return cmocka_run_group_tests(tests, load_content, fixture_teardown);
}
