// What the player is shown before a cast is what happens, and looking gives nothing away.
#include "game/scenario.h"
#include "rules/appearance.h"
#include "rules/perception.h"
#include "rules/timeline.h"
#include "support/skirmish.h"

#include <stdio.h>

enum { SCENES_A_POWER = 12, AIM_ATTEMPTS = 12, POSTS = 9, NO_ROUNDS_BEFORE = 100000, PLENTY = 5000 };

static const char RECORDS[] =
    "[monster]\nid=post_0\nai=still\nmax_hp=900\n"
    "[monster]\nid=post_1\nai=still\nmax_hp=12\nrank=critter\n"
    "[monster]\nid=post_2\nai=still\nmax_hp=900\nrank=boss\nresist=fire,50\narmour=3\n"
    "[monster]\nid=post_3\nai=still\nmax_hp=40\nflying=1\nresist=lightning,-50\n"
    "[monster]\nid=post_4\nai=still\nmax_hp=60\nside=ally\n"
    "[monster]\nid=lurker\nai=still\ninvisible=1\n";

static MonsterRef post(const Content *content, int kind) {
    return fixture_find(content, KIND_MONSTER, "post_0") + kind;
}

static Blueprint cluttered_room(const Content *content, Rng *rng) {
    Blueprint room = skirmish_room(content, SKIRMISH_WIDTH, SKIRMISH_HEIGHT);
    skirmish_clutter(content, &room, rng);
    for (int i = 0; i < POSTS; i++)
        skirmish_add_monster(content, &room, post(content, rng_below(rng, 5)), 1 + i / 2, rng);
    return room;
}

// The hero is quick and no round ends, so nothing happens but the cast. Nothing is hidden either.
static Game *still_scene(const Content *content, PowerRef power, Rng *rng) {
    Blueprint room = cluttered_room(content, rng);
    Game *game = skirmish_start(content, &room, rng_next(rng));
    World *world = &game->world;
    static const Modifier STATS[] = {{STAT_SPEED, 1},
                                     {STAT_SIGHT, 12},
                                     {STAT_P, 9},
                                     {STAT_M, 7},
                                     {STAT_SPELLPOWER, 5},
                                     {STAT_MAX_HP, PLENTY},
                                     {STAT_MAX_MANA, PLENTY},
                                     {STAT_MAX_STAMINA, PLENTY}};
    skirmish_teach(game, power);
    for (int i = 0; i < COUNT_OF(STATS); i++)
        skirmish_set_stat(game, STATS[i].stat, STATS[i].amount);
    world_hero(world)->pools[POOL_HEALTH] /= 2;
    world->next_round_at = NO_ROUNDS_BEFORE;
    timeline_rebuild(world);
    EACH_POINT (at, level_bounds(&world->level))
        level_recollect(&world->level, content, at, appearance_recollect(world, at));
    EACH_CREATURE (block, &world->level)
        if (!perception_in_view(world, block->at))
            level_mark_dead(&world->level, block);
    EACH (Hazard, hazard, world->level.hazards)
        if (hazard->def && !perception_in_view(world, hazard->at))
            level_remove_hazard(&world->level, content, hazard);
    return game;
}

typedef struct {
    ActorId id;
    int health;
} Standing;

typedef struct {
    const char *name;
    Plan plan;
    Standing before[POSTS + 1];
    int creatures;
    bool visible[SKIRMISH_HEIGHT][SKIRMISH_WIDTH], struck[SKIRMISH_HEIGHT][SKIRMISH_WIDTH];
    int impacts; // of the power; only the first is the one planned
} Trial;

static void note_before(Trial *trial, const World *world) {
    EACH_CREATURE (block, &world->level)
        trial->before[trial->creatures++] = (Standing){stat_block_id(block), block->pools[POOL_HEALTH]};
    EACH_POINT (at, level_bounds(&world->level))
        trial->visible[at.y][at.x] = perception_in_view(world, at);
}

static void note_impacts(Trial *trial, const Game *game) {
    EventList events = game_events(game);
    EACH (const Event, event, events) {
        if (event->kind != EVENT_IMPACT || event->power != trial->plan.power)
            continue;
        trial->impacts += event->amount == 0;
        trial->struck[event->at.y][event->at.x] |= trial->impacts == 1;
    }
}

static bool is_under_way(const World *world, PowerRef power) {
    EACH (const Hazard, hazard, world->level.hazards)
        if (hazard->form == HAZARD_MISSILE || (hazard->form == HAZARD_FUSE && hazard->release.power == power))
            return true;
    return false;
}

static void carry_out(Trial *trial, Game *game, Command use) {
    assert_int_equal(game_submit(game, use), REFUSAL_NONE);
    note_impacts(trial, game);
    while (game_run(game).state == RUN_PLAYING &&
           (game_prompt(game).kind || is_under_way(&game->world, use.power))) {
        bool channels = world_hero(&game->world)->conjure.repeats;
        CommandKind answer = channels ? COMMAND_CANCEL : COMMAND_CONTINUE;
        assert_int_equal(game_submit(game, (Command){game_prompt(game).kind ? answer : COMMAND_WAIT}),
                         REFUSAL_NONE);
        note_impacts(trial, game);
    }
}

static void check_cells(Trial *trial) {
    EACH (const PlanCell, cell, trial->plan.cells) {
        if (trial->visible[cell->at.y][cell->at.x] && !trial->struck[cell->at.y][cell->at.x])
            fail_msg("%s: %d,%d was highlighted but not struck", trial->name, cell->at.x, cell->at.y);
        trial->struck[cell->at.y][cell->at.x] = false;
    }
    Rect room = {0, 0, SKIRMISH_WIDTH, SKIRMISH_HEIGHT};
    EACH_POINT (at, room)
        if (trial->struck[at.y][at.x])
            fail_msg("%s: %d,%d was struck but not highlighted", trial->name, at.x, at.y);
}

static Victim forecast_for(const Plan *plan, ActorId id) {
    EACH (const Victim, victim, plan->victims)
        if (victim->actor == id)
            return *victim;
    return (Victim){0};
}

static void check_creature(const Trial *trial, const World *world, Standing before) {
    Victim told = forecast_for(&trial->plan, before.id);
    const StatBlock *after = level_find_actor(&world->level, before.id);
    if (after ? told.kill == KILL_SURE : told.kill == KILL_NO)
        fail_msg("%s: the kill mark on %d was wrong", trial->name, before.id);
    if (!after)
        return;
    int paid = stat_block_is_hero(after) && trial->plan.pool == POOL_HEALTH ? trial->plan.cost : 0;
    paid += stat_block_reserved(after, POOL_HEALTH);
    int lost = before.health - paid - after->pools[POOL_HEALTH];
    if (lost < told.damage.low - told.healing.high || lost > told.damage.high - told.healing.low)
        fail_msg("%s: %d lost %d, not %d to %d", trial->name, before.id, lost, told.damage.low,
                 told.damage.high);
}

// Returns how many victims it had, or -1 if it found no aim.
static int try_power(const Content *content, PowerRef power, int seed) {
    static Trial trial;
    const char *id = content_power(content, power)->head.id;
    char name[100];
    snprintf(name, sizeof name, "%s, scene %d", id, seed);
    Rng rng = rng_stream((uint64_t)seed, id);
    Game *game = still_scene(content, power, &rng);
    int victims = -1;
    for (int attempt = 0; attempt < AIM_ATTEMPTS && victims < 0; attempt++) {
        Command use = skirmish_random_use(game, power, &rng);
        trial = (Trial){name};
        game_plan(game, use, &trial.plan);
        if (trial.plan.refusal || trial.plan.walk.count)
            continue;
        note_before(&trial, &game->world);
        carry_out(&trial, game, use);
        check_cells(&trial);
        for (int i = 0; i < trial.creatures; i++)
            check_creature(&trial, &game->world, trial.before[i]);
        victims = trial.plan.victims.count;
    }
    game_free(game);
    return victims;
}

static void the_preview_equals_the_result_for_every_power(void **state) {
    const Content *content = *state;
    int victims = 0;
    for (PowerRef power = 1; power <= content_count(content, KIND_POWER); power++) {
        int casts = 0;
        if (content_power(content, power)->use == USE_PASSIVE)
            continue;
        for (int seed = 0; seed < SCENES_A_POWER || (!casts && seed < 10 * SCENES_A_POWER); seed++) {
            int found = try_power(content, power, seed);
            casts += found >= 0;
            victims += int_max(0, found);
        }
        if (!casts)
            fail_msg("%s could never be used", content_power(content, power)->head.id);
    }
    assert_true(victims > content_count(content, KIND_POWER));
}

static void look_at_everything(const Game *game, Command use, Plan *plan) {
    Tooltip tooltip;
    TimelineView timeline;
    Point route[PLAN_WALK];
    game_plan(game, use, plan);
    game_timeline(game, plan, &timeline);
    game_peril(game);
    game_power_tooltip(game, use.power, &tooltip);
    game_cell_tooltip(game, use.at, &tooltip);
    game_route(game, use.at, route, PLAN_WALK);
}

static void looking_and_refusals_change_nothing(void **state) {
    const Content *content = *state;
    static Plan plan;
    int refusals = 0;
    for (PowerRef power = 1; power <= content_count(content, KIND_POWER); power++) {
        Rng rng = rng_stream((uint64_t)power, "looking");
        Game *game = still_scene(content, power, &rng);
        uint64_t hash = game_hash(game);
        for (int i = 0; i < 4; i++) {
            Command use = skirmish_random_use(game, power, &rng);
            look_at_everything(game, use, &plan);
            if (!plan.refusal)
                continue;
            assert_int_equal(game_submit(game, use), plan.refusal);
            assert_true(*refusal_text(plan.refusal));
            refusals++;
        }
        assert_int_equal(game_hash(game), hash);
        game_free(game);
    }
    assert_true(refusals > 0);
}

static void expect_same_plan(const Plan *a, const Plan *b) {
    assert_int_equal(a->refusal, b->refusal);
    assert_true(point_equal(a->centre, b->centre));
    assert_int_equal(a->walk.count, b->walk.count);
    assert_int_equal(a->cells.count, b->cells.count);
    assert_int_equal(a->victims.count, b->victims.count);
    for (int i = 0; i < a->victims.count; i++) {
        assert_int_equal(a->victims.items[i].damage.high, b->victims.items[i].damage.high);
        assert_true(point_equal(a->victims.items[i].ends_at, b->victims.items[i].ends_at));
    }
}

static Game *room_with_lurkers(const Content *content, PowerRef power, int lurkers) {
    Rng rng = rng_stream((uint64_t)power, "lurkers");
    Blueprint room = cluttered_room(content, &rng);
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
    *state = fixture_content(RECORDS);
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
        cmocka_unit_test(the_peril_shown_is_the_harm_of_staying),
        cmocka_unit_test(hazards_that_land_together_share_a_timeline_entry),
        cmocka_unit_test(looking_and_refusals_change_nothing),
        cmocka_unit_test(the_unseen_owner_of_a_hazard_is_no_victim),
        cmocka_unit_test(an_unseen_monster_changes_no_preview_route_or_target)};
    return cmocka_run_group_tests(tests, load_content, fixture_teardown);
}
