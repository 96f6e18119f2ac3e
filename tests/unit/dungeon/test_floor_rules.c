// Who follows by the stairs, what stops a journey, what a returning hero finds, and what the log owns up to.
#include "game/turn.h"
#include "rules/combat/combat.h"
#include "rules/combat/population.h"
#include "support/english.h"
#include "support/invariants.h"
#include "support/walker.h"
#include "support/yard.h"
#include "tools/scenario/scenario.h"

#define ROW(cells) "row=\"" cells "\"\n"
#define CAST                                                                                                 \
    "[class]\nid=yardling\nmax_hp=1000\n"                                                                    \
    "[monster]\nid=walker\nsleep_chance=0\nmax_hp=1000\n"                                                    \
    "[monster]\nid=flier\nbase=walker\nflying=1\n"                                                           \
    "[monster]\nid=fish\nbase=walker\nnative=water\nconfined=true\n"                                         \
    "[monster]\nid=archer\nbase=walker\npower=snipe\n[power]\nkey=snipe\nrange=7\neffect=damage,spirit,1\n"  \
    "[floor]\nid=camp\nlit=false\nknown=false\nlegend=<,entry\nlegend=>,exit\nlegend=B,terrain,cage_bars\n"  \
    "legend=L,terrain,lava\nlegend=w,monster,walker\nlegend=f,monster,flier\nlegend=a,monster,archer\n"      \
    "legend=p,terrain,water\nlegend=p,monster,fish\nlegend=S,terrain,shrine\n"
#define LANE(cells) CAST ROW("######################") ROW(cells) ROW("######################")

static const char NO_PLOT[] = "'name': 'Nothing'";

static void only_what_could_walk_there_follows_by_the_stairs(void **state) {
    (void)state;
    static const struct {
        const char *records, *monster;
        bool follows;
    } CASES[] = {{LANE("#w.><................#"), "walker", true},
                 {LANE("#wB><................#"), "walker", false},
                 {LANE("#wL><................#"), "walker", false},
                 {LANE("#fL><................#"), "flier", true},
                 {LANE("#.p><................#"), "fish", false}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Yard yard = yard_start(CASES[i].records, NO_PLOT);
        find_creature(yard.game, CASES[i].monster)->mind.awareness = AWARE_HUNTING;
        yard_move(&yard, -1, 0);
        assert_int_equal(game_run(yard.game).depth, 1);
        assert_int_equal(find_creature(yard.game, CASES[i].monster) != NULL, CASES[i].follows);
        yard_free(&yard);
    }
}

static void only_a_foe_that_can_get_at_the_hero_bars_exploring_and_rest(void **state) {
    (void)state;
    static const struct {
        const char *records;
        Refusal refusal;
    } CASES[] = {{LANE("#wB..<..............>#"), REFUSAL_NONE},
                 {LANE("#.p..<..............>#"), REFUSAL_NONE},
                 {LANE("#wL..<..............>#"), REFUSAL_NONE},
                 {LANE("#w...<..............>#"), REFUSAL_FOES_NEAR},
                 {LANE("#fL..<..............>#"), REFUSAL_FOES_NEAR},
                 {LANE("#aB..<..............>#"), REFUSAL_FOES_NEAR}};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        Yard yard = yard_start(CASES[i].records, NO_PLOT);
        yard_wait(&yard, 1);
        world_hero(&yard.game->world)->pools[POOL_HEALTH] = 500;
        assert_int_equal(game_submit(yard.game, (Command){COMMAND_REST}), CASES[i].refusal);
        assert_int_equal(game_submit(yard.game, (Command){COMMAND_EXPLORE}), CASES[i].refusal);
        yard_free(&yard);
    }
}

static void a_caged_foe_bars_no_talk(void **state) {
    (void)state;
    static const char *const RECORDS[] = {
        LANE("#wB.c<..............>#") "legend=c,monster,pal\n[monster]\nid=pal\nside=party\n",
        LANE("#w..c<..............>#") "legend=c,monster,pal\n[monster]\nid=pal\nside=party\n"};
    for (int is_loose = 0; is_loose < 2; is_loose++) {
        Yard yard =
            yard_start(RECORDS[is_loose], "'dialogue': [{'id': 'a', 'speaker': 'pal', 'text': 'Yes?'}]");
        Command talk = {COMMAND_TALK, .target = stat_block_id(find_creature(yard.game, "pal"))};
        assert_int_equal(game_submit(yard.game, talk), is_loose ? REFUSAL_FOES_NEAR : REFUSAL_NONE);
        yard_free(&yard);
    }
}

static void a_shrine_says_what_it_did(void **state) {
    (void)state;
    for (int is_hurt = 0; is_hurt < 2; is_hurt++) {
        Yard yard = yard_start(LANE("#S<.................>#"), NO_PLOT);
        world_hero(&yard.game->world)->pools[POOL_HEALTH] -= is_hurt;
        yard_move(&yard, -1, 0);
        assert_true(log_says(yard.game, is_hurt ? "restored by the Shrine" : "nothing from the Shrine"));
        yard_free(&yard);
    }
}

static void expect_in_log(const char *records, const char *words) {
    Content *content = fixture_content(records);
    ScenarioRun *run = scenario_start(content, 1);
    Diagnostics failures = {0};
    while (scenario_step(run, &failures))
        invariants_check(scenario_game(run));
    fixture_expect_no_errors(&failures);
    assert_true(log_says(scenario_game(run), words));
    scenario_free(run);
    content_free(content);
}

#define USE_P0 "[scenario]\n" ROW("####") ROW("#@.#") ROW("####") "know=p0\ndo=use p0\n"

static void a_limit_that_is_reached_is_reported(void **state) {
    (void)state;
    Arena arena = {0};
    const char *doubling = "[power]\nkey=p20\ntarget=self\neffect=heal,1\n" USE_P0;
    for (int i = 0; i < 20; i++)
        doubling =
            text_format(&arena, "%s[power]\nkey=p%d\ntarget=self\neffect=power,p%d\neffect=power,p%d\n",
                        doubling, i, i + 1, i + 1);
    expect_in_log(doubling, "Too many effects");
    const char *statuses = USE_P0;
    const char *power = "[power]\nkey=p0\ntarget=self\n";
    for (int i = 0; i <= MAX_STATUSES; i++) {
        statuses = text_format(&arena, "%s[status]\nid=s%d\nname=Mark %d\n", statuses, i, i);
        power = text_format(&arena, "%seffect=status,s%d,%d\n", power, i, 10 + i);
    }
    expect_in_log(text_format(&arena, "%s%s", statuses, power), "lose Mark 0");
    arena_free(&arena);
}

// What a fight starts from.
typedef struct {
    MonsterRef boss;
    int health, statuses, foes;
    Cell cells[MAX_FLOOR_SIDE * MAX_FLOOR_SIDE]; // of the arena
} Opening;

static void note_opening(const World *world, Opening *opening) {
    const Level *level = &world->level;
    const StatBlock *boss = level_living(level, level->boss);
    memset(opening, 0, sizeof *opening);
    opening->boss = boss->monster;
    opening->health = boss->pools[POOL_HEALTH];
    opening->statuses = boss->statuses.count;
    assert_int_equal(boss->phase, 0);
    EACH_POINT (at, level->arena) {
        const StatBlock *block = level_creature_at(level, at);
        opening->foes += block && side_is_foes(block->side);
        opening->cells[level_cell_index(level, at)] = *level_cell(level, at);
    }
}

// An urn that was smashed has given up its loot, and stays smashed.
static void expect_same_opening(const Content *content, const Opening *first, const Opening *again) {
    assert_int_equal(first->boss, again->boss);
    assert_int_equal(first->health, again->health);
    assert_int_equal(first->statuses, again->statuses);
    assert_int_equal(first->foes, again->foes);
    for (int i = 0; i < COUNT_OF(first->cells); i++) {
        assert_int_equal(first->cells[i].ground, again->cells[i].ground);
        assert_int_equal(first->cells[i].charges, again->cells[i].charges);
        if (!content_terrain(content, first->cells[i].prop)->loot)
            assert_int_equal(first->cells[i].prop, again->cells[i].prop);
    }
}

// Or they might wander in.
static void remove_outsiders(World *world) {
    EACH_CREATURE (block, &world->level)
        if (side_is_foes(block->side) && !rect_contains(world->level.arena, block->at))
            population_remove(world, block->self);
}

static void die_in_the_last_phase(Walker *walker) {
    walker_meet_boss(walker);
    for (;;) {
        const World *world = &walker->game->world;
        const StatBlock *boss = level_living(&world->level, world->level.boss);
        if (boss->phase == world_def(world, boss)->phases.count)
            break;
        walker_wound_boss(walker);
    }
    World *world = &walker->game->world;
    Caster nobody = caster_wild(world->content);
    world->record.terms.returns = true;
    world->avatar.prompt = (Prompt){0};
    combat_kill(world, world_hero(world), (Cause){&nobody});
    turn_finish(walker->game, 0);
    game_end_command(walker->game);
    invariants_check(walker->game);
}

static void a_hero_who_returns_finds_each_boss_fight_as_it_first_was(void **state) {
    (void)state;
    static Opening first;
    static Opening again;
    int bosses = 0;
    for (int seed = 1; seed <= fixture_repeats(2); seed++) {
        Walker walker = walker_start("warden", (uint64_t)seed, "");
        for (int depth = 1; content_floor_at(walker.content, depth); depth++) {
            const char *floor =
                content_floor(walker.content, content_floor_at(walker.content, depth))->head.id;
            walker_go(&walker, floor);
            if (!walker.game->world.level.boss.generation)
                continue;
            remove_outsiders(&walker.game->world);
            note_opening(&walker.game->world, &first);
            die_in_the_last_phase(&walker);
            walker_go(&walker, floor);
            note_opening(&walker.game->world, &again);
            expect_same_opening(walker.content, &first, &again);
            bosses++;
        }
        walker_free(&walker);
    }
    assert_true(bosses > 2);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(only_what_could_walk_there_follows_by_the_stairs),
        cmocka_unit_test(only_a_foe_that_can_get_at_the_hero_bars_exploring_and_rest),
        cmocka_unit_test(a_caged_foe_bars_no_talk),
        cmocka_unit_test(a_shrine_says_what_it_did),
        cmocka_unit_test(a_limit_that_is_reached_is_reported),
        cmocka_unit_test(a_hero_who_returns_finds_each_boss_fight_as_it_first_was)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
