// The turn preview against what then happens, in fights that the bot plays, and in staged ones.
#include "game/turn_preview.h"
#include "rules/combat/population.h"
#include "rules/combat/stats.h"
#include "rules/combat/status.h"
#include "rules/map/perception.h"
#include "rules/preview/threats.h"
#include "rules/timeline.h"
#include "support/hidden_ground.h"
#include "support/played.h"
#include "support/skirmish.h"
#include "tools/scenario/scenario.h"

enum { RUNS = 8, COMMANDS_A_RUN = 1200 };

static TurnPreview preview, other;
static Scene scene_before; // the command that is being checked

typedef struct {
    int certain, eventful; // turns that were checked exactly, and those of them in which health changed
    int chancy, in_range;  // turns where only dice were open, and those that ended within the ranges
    int with_lurker;
} Tally;

// Whether anything that the player cannot see might take part in the turn.
static bool something_is_hidden(const World *world) {
    const StatBlock *hero = world_hero(world);
    EACH_CREATURE (block, &world->level) {
        bool is_near = point_steps(block->at, hero->at) <= MAX_RANGE;
        bool is_awake = block->mind.awareness != AWARE_ASLEEP;
        if (!perception_shows(world, block) && (block->side == SIDE_PARTY || (is_near && is_awake)))
            return true;
        // Noise may reach a sleeper in sight by a way that the hero has not seen.
        for (int i = 0;
             i < COUNT_OF(DIRECTIONS) && !is_awake && block != hero && perception_shows(world, block); i++)
            if (scene_cell(&world->shown, point_add(block->at, DIRECTIONS[i]))->sight == SIGHT_UNSEEN)
                return true;
    }
    EACH (const Hazard, hazard, world->level.hazards)
        if (hazard->self.generation && point_steps(hazard->at, hero->at) <= MAX_RANGE &&
            !(perception_in_view(world, hazard->at) && hazard_is_apparent(world->content, hazard)))
            return true;
    return hidden_ground_is_near(world);
}

typedef struct {
    bool sigil, near_miss;
    int restored[POOL_COUNT];
    VEC(Event) marks; // of broken and turned wind-ups
} Seen;

static void note_events(const Game *game, Seen *seen) {
    EventList events = game_events(game);
    EACH (const Event, event, events) {
        bool is_heros = event->actor == game_scene(game)->hero;
        seen->near_miss |= is_heros && event->kind == EVENT_MISS && event->amount;
        if (is_heros && event->kind == EVENT_HEAL && event->ref != POOL_HEALTH)
            seen->restored[event->ref] += event->amount;
        seen->sigil |= event->kind == EVENT_SIGIL_EARNED && event->actor == game_scene(game)->hero;
        if (event->kind == EVENT_INTERRUPTED || event->kind == EVENT_TURNED)
            VEC_PUSH(seen->marks, *event);
    }
}

static bool saw(const Seen *seen, EventKind kind, ActorId actor) {
    EACH (const Event, event, seen->marks)
        if (event->kind == kind && event->actor == actor)
            return true;
    return false;
}

static bool allows(Odds odds, bool happened) {
    return odds != (happened ? ODDS_NO : ODDS_SURE);
}

static const char *flaw_in_fate(const World *world, const Fate *fate, const Seen *seen) {
    const StatBlock *block = level_find_actor(&world->level, fate->actor);
    bool lives = block && !block->dead;
    if (!allows(fate->dies, !lives))
        return "a death";
    if (!lives)
        return NULL;
    if (scene_cell(&scene_before, block->at)->sight == SIGHT_UNSEEN)
        return NULL; // it has gone off the map that the player knew
    if (block->pools[POOL_HEALTH] < fate->health.low || block->pools[POOL_HEALTH] > fate->health.high)
        return "health";
    if (fate->moves != ODDS_MAYBE && !point_equal(block->at, fate->ends_at))
        return "a place";
    if (!perception_shows(world, block))
        return NULL;
    if (!allows(fate->breaks, saw(seen, EVENT_INTERRUPTED, fate->actor)))
        return "a broken wind-up";
    return allows(fate->turned, saw(seen, EVENT_TURNED, fate->actor)) ? NULL : "a turned blow";
}

// What the preview got wrong; NULL for nothing.
static const char *flaw_in_preview(const Game *game, const Seen *seen) {
    const World *world = &game->world;
    EACH (const Fate, fate, preview.fates)
        if (flaw_in_fate(world, fate, seen))
            return flaw_in_fate(world, fate, seen);
    if (world->clock < preview.ends_at.low || world->clock > preview.ends_at.high)
        return "the time";
    EACH (const PreviewCell, cell, preview.cells)
        if (!preview.has_chance && cell->danger_at != threats_at(world, cell->at)->by_foes)
            return "paint";
    if (!allows(preview.near_miss, seen->near_miss))
        return "a near miss";
    for (Pool pool = 0; pool < POOL_COUNT; pool++)
        if (seen->restored[pool] < preview.restored[pool].low ||
            seen->restored[pool] > preview.restored[pool].high)
            return "what is restored";
    return allows(preview.sigil, seen->sigil) ? NULL : "the sigil";
}

// The preview supposes that a wind-up is seen through.
static Refusal play_out(Game *game, Command command, Seen *seen) {
    Refusal refusal = game_submit(game, command);
    note_events(game, seen);
    while (!refusal && game_run(game).state == RUN_PLAYING && game_prompt(game).kind == PROMPT_CONJURE &&
           !world_hero(&game->world)->conjure.repeats) {
        assert_int_equal(game_submit(game, (Command){COMMAND_CONTINUE}), REFUSAL_NONE);
        note_events(game, seen);
    }
    return refusal;
}

static bool foretells_damage(void) {
    EACH (const Fate, fate, preview.fates)
        if (fate->damage.high)
            return true;
    return false;
}

// The player cannot know that a guard in view is the last, so a preview never wins a stake.
static bool may_win_a_stake(const World *world) {
    bool has_stake = false;
    bool has_death = false;
    EACH_CREATURE (block, &world->level)
        has_stake |= block->band && world_def(world, block)->stake && perception_shows(world, block);
    EACH (const Fate, fate, preview.fates)
        has_death |= fate->dies != ODDS_NO;
    return has_stake && has_death;
}

static Refusal check_turn(Game *game, Command command, Tally *tally) {
    uint64_t hash = game->world.combat.state ^ game->world.loot.state;
    game_preview_turn(game, command, &preview);
    assert_true(hash == (game->world.combat.state ^ game->world.loot.state));
    int turn = game_run(game).turn;
    bool is_open = preview.refusal || command.kind == COMMAND_TRAVEL || preview.has_choice ||
                   preview.has_unknown || preview.unseen_blow || preview.leaves_floor ||
                   something_is_hidden(&game->world) || may_win_a_stake(&game->world);
    Seen seen = {0};
    if (!is_open)
        scene_copy(&scene_before, game_scene(game));
    Refusal refusal = play_out(game, command, &seen);
    is_open |= game_prompt(game).kind == PROMPT_DIALOGUE; // whoever speaks up may have been out of sight
    const char *flaw = is_open || refusal ? NULL : flaw_in_preview(game, &seen);
    VEC_FREE(seen.marks);
    scene_free(&scene_before);
    if (is_open || refusal)
        return refusal;
    if (flaw && !preview.has_chance)
        fail_msg("seed %d, turn %d, command %d: the preview was wrong about %s", (int)game->world.seed, turn,
                 command.kind, flaw);
    tally->certain += !preview.has_chance;
    tally->eventful += !preview.has_chance && foretells_damage();
    tally->chancy += preview.has_chance;
    tally->in_range += preview.has_chance && !flaw;
    return REFUSAL_NONE;
}

static void check_run(const Content *content, int seed, Tally *tally) {
    Played played = played_start(content, 1 + seed % content_count(content, KIND_CLASS), (uint64_t)seed);
    Refusal last = REFUSAL_NONE;
    for (int i = 0; i < COMMANDS_A_RUN && !played_is_over(&played); i++)
        last = check_turn(played.game, bot_decide(played.bot, played.game, last), tally);
    played_free(&played);
}

// Ranges come from the ends of the dice, so a result that needs a mix of high and low rolls can escape them.
static void what_is_certain_happens_in_the_bots_fights(void **state) {
    Tally tally = {0};
    // How many turns of chance a run has goes with the game's tuning.
    for (int seed = 0; seed < fixture_repeats(RUNS) || (tally.chancy < 100 && seed < 4 * RUNS); seed++)
        check_run(*state, seed, &tally);
    print_message("%d certain turns, %d with damage; %d of %d turns of chance within their ranges\n",
                  tally.certain, tally.eventful, tally.in_range, tally.chancy);
    assert_true(tally.certain >= 200 && tally.eventful >= 10 && tally.chancy >= 100);
    assert_true(100 * tally.in_range >= 97 * tally.chancy);
}

static void assert_same_previews(void) {
    assert_memory_equal(&preview, &other, offsetof(TurnPreview, fates));
    assert_int_equal(preview.fates.count, other.fates.count);
    assert_int_equal(preview.cells.count, other.cells.count);
    for (int i = 0; i < preview.fates.count; i++)
        assert_memory_equal(&preview.fates.items[i], &other.fates.items[i],
                            offsetof(Fate, chooses_first) + sizeof(bool));
    for (int i = 0; i < preview.cells.count; i++)
        assert_memory_equal(&preview.cells.items[i], &other.cells.items[i], sizeof(PreviewCell));
}

// In a free cell near the hero where it would not be seen; NULL if the tries find none.
static StatBlock *add_lurker(World *world, Rng *rng) {
    Rect near = level_around(&world->level, world_hero(world)->at, 5);
    for (int tries = 0; tries < 20; tries++) {
        int x = near.x + rng_below(rng, near.width);
        Point at = {x, near.y + rng_below(rng, near.height)};
        if (!level_is_free(&world->level, at) || point_steps(at, world_hero(world)->at) < 2)
            continue;
        const char *id = perception_in_view(world, at) ? "invisible_lurker" : "lurker";
        return population_add(world, fixture_find(world->content, KIND_MONSTER, id), 0, at, AWARE_WANDERING);
    }
    return NULL;
}

static void unseen_monsters_change_no_preview(void **state) {
    const Content *content = *state;
    int compared = 0;
    for (int seed = 0; seed < fixture_repeats(RUNS / 2); seed++) {
        Played played = played_start(content, 1 + seed % content_count(content, KIND_CLASS), (uint64_t)seed);
        World *world = &played.game->world;
        Rng rng = rng_stream((uint64_t)seed, "lurkers");
        Refusal last = REFUSAL_NONE;
        for (int i = 0; i < COMMANDS_A_RUN / 2 && !played_is_over(&played); i++) {
            Command command = bot_decide(played.bot, played.game, last);
            game_preview_turn(played.game, command, &preview);
            StatBlock *lurker = preview.refusal ? NULL : add_lurker(world, &rng);
            if (lurker) {
                game_preview_turn(played.game, command, &other);
                assert_same_previews();
                lurker->worthless = true;
                population_remove(world, lurker->self);
                compared += preview.fates.count > 1;
            }
            last = game_submit(played.game, command);
        }
        played_free(&played);
    }
    assert_true(compared >= 200);
}

// Two brutes face the hero. The nearer one's cleave is under way when the test takes over.
static const char STAGE[] =
    "[power]\nkey=t_cleave\ntarget=direction\nshape=line\nrange=3\nconjure=15\ncooldown=99\nrolls=false\n"
    "affects=hostile,friendly\neffect=damage,spirit,30\n"
    "[power]\nkey=t_shove\nuse=instant\ndelay=20\nrange=3\nrolls=false\neffect=push,2\n"
    "[power]\nkey=t_nudge\nbase=t_shove\ndelay=1\n"
    "[power]\nkey=t_jab\nuse=instant\ndelay=20\nrange=3\nrolls=false\ninterrupt=3\neffect=damage,spirit,1\n"
    "[power]\nkey=t_gamble\nuse=instant\ndelay=20\nrange=3\nrolls=true\neffect=damage,spirit,500\n"
    "[power]\nkey=t_swing\nuse=instant\ndelay=20\nrange=3\nrolls=false\neffect=turn,4\n"
    "[monster]\nid=t_brute\nxp=0\nrooted=1\nmax_hp=100\nfocus=1000\ndefense=30\nsleep_chance=0\n"
    "power=t_cleave\n"
    "[monster]\nid=t_post\nai=still\nxp=0\nmax_hp=20\n"
    "[scenario]\nrow=\"############\"\nrow=\"#..........#\"\nrow=\"#.@.a.b....#\"\nrow=\"############\"\n"
    "spawn=a,t_brute\nspawn=b,t_post\nhero=max_hp,100\nhero=hp,90\n"
    "know=t_shove\nknow=t_nudge\nknow=t_jab\nknow=t_gamble\nknow=t_swing\n";
enum { HERO, BRUTE, POST };

typedef struct {
    Content *content;
    ScenarioRun *run;
    Game *game;
} Stage;

static int raise_stage(void **state) {
    static Stage stage;
    stage.content = fixture_content(STAGE);
    stage.run = scenario_start(stage.content, 1);
    stage.game = scenario_game(stage.run);
    assert_int_equal(game_submit(stage.game, (Command){COMMAND_WAIT}), REFUSAL_NONE);
    *state = &stage;
    return 0;
}

static int strike_stage(void **state) {
    Stage *stage = *state;
    scenario_free(stage->run);
    content_free(stage->content);
    return 0;
}

static const Fate *preview_use(const Stage *stage, const char *power) {
    Command use = {COMMAND_USE, {4, 2}, fixture_find(stage->content, KIND_POWER, power)};
    uint64_t hash = game_hash(stage->game);
    game_preview_turn(stage->game, use, &preview);
    assert_int_equal(preview.refusal, REFUSAL_NONE);
    assert_true(hash == game_hash(stage->game));
    return preview.fates.items;
}

static PreviewCell cell_at(Point at) {
    EACH (const PreviewCell, cell, preview.cells)
        if (point_equal(cell->at, at))
            return *cell;
    return (PreviewCell){at};
}

static void waiting_takes_the_blow_and_a_step_does_not(void **state) {
    const Stage *stage = *state;
    const Fate *hero = &preview.fates.items[HERO];
    game_preview_turn(stage->game, (Command){COMMAND_WAIT}, &preview);
    assert_int_equal(hero->damage.low, 30);
    assert_int_equal(cell_at(hero->at).struck_at, scene_cell(game_scene(stage->game), hero->at)->danger_at);
    game_preview_turn(stage->game, (Command){COMMAND_MOVE, {0, -1}}, &preview);
    assert_int_equal(hero->damage.high, 0);
    assert_true(point_equal(hero->ends_at, (Point){2, 1}));
    game_preview_turn(stage->game, (Command){COMMAND_MOVE, {0, 1}}, &preview);
    assert_int_equal(preview.refusal, REFUSAL_BLOCKED);
}

static void an_interrupt_earns_a_sigil_and_leaves_the_foe_a_choice(void **state) {
    const Fate *fates = preview_use(*state, "t_jab");
    assert_int_equal(fates[BRUTE].breaks, ODDS_SURE);
    assert_int_equal(preview.sigil, ODDS_SURE);
    assert_int_equal(fates[HERO].damage.high, 0);
    assert_true(fates[BRUTE].chooses && !fates[POST].chooses && !turn_preview_is_certain(&preview));
}

static void a_sidestep_shows_its_near_miss_and_what_that_restores(void **state) {
    const Stage *stage = *state;
    World *world = &stage->game->world;
    Pool tempo = fixture_find(stage->content, KIND_RESOURCE, "tempo") - 1;
    stat_block_gift(world_hero(world), stat_pool_max(tempo), 0);
    stats_refresh(world, world_hero(world));
    game_preview_turn(stage->game, (Command){COMMAND_WAIT}, &preview);
    assert_int_equal(preview.near_miss, ODDS_NO);
    game_preview_turn(stage->game, (Command){COMMAND_MOVE, {0, -1}}, &preview);
    assert_int_equal(preview.near_miss, ODDS_SURE);
    assert_int_equal(preview.restored[tempo].low, 2);
}

static void a_blow_that_may_kill_gives_no_reason_for_failing(void **state) {
    const Stage *stage = *state;
    static Plan plan;
    game_plan(stage->game,
              (Command){COMMAND_USE, {4, 2}, fixture_find(stage->content, KIND_POWER, "t_gamble")}, &plan);
    assert_int_not_equal(plan.victims.items[0].kill, KILL_NO);
    assert_int_equal(plan.victims.items[0].fail_reason, FAIL_NONE);
}

static void the_timeline_puts_an_extra_action_first(void **state) {
    const Stage *stage = *state;
    World *world = &stage->game->world;
    StatBlock *hero = world_hero(world);
    status_put(world, hero, fixture_find(stage->content, KIND_STATUS, "double_time"), 1, hero->self);
    TimelineView timeline;
    game_timeline(stage->game, NULL, &timeline);
    assert_int_equal(timeline.items[1].actor, stat_block_id(hero));
    assert_int_equal(timeline.items[1].at, world->clock);
}

static void a_turned_blow_kills_its_own_side(void **state) {
    const Fate *fates = preview_use(*state, "t_swing");
    assert_int_equal(fates[BRUTE].hits_own_side, ODDS_SURE);
    assert_int_equal(fates[POST].turned, ODDS_SURE);
    assert_int_equal(fates[POST].dies, ODDS_SURE);
    assert_int_equal(preview.sigil, ODDS_SURE);
    assert_int_equal(fates[HERO].damage.high, 0);
}

static void paint_goes_with_a_shoved_caster(void **state) {
    const Fate *fates = preview_use(*state, "t_nudge");
    assert_true(point_equal(fates[BRUTE].ends_at, (Point){5, 2}));
    assert_int_equal(cell_at((Point){4, 2}).painted, ODDS_SURE);
    assert_int_equal(cell_at((Point){1, 2}).painted, ODDS_NO);
}

// Neither "everything hits" nor "everything misses" shows the worst case here.
static void a_foe_that_may_be_missed_may_still_strike(void **state) {
    const Fate *fates = preview_use(*state, "t_gamble");
    assert_int_equal(fates[BRUTE].dies, ODDS_MAYBE);
    assert_int_equal(fates[HERO].damage.low, 0);
    assert_int_equal(fates[HERO].damage.high, 30);
    assert_int_equal(cell_at(fates[HERO].at).struck, ODDS_MAYBE);
}

static void a_scope_looks_past_the_next_decision(void **state) {
    const Stage *stage = *state;
    const Fate *fates = preview_use(stage, "t_nudge");
    assert_int_equal(fates[HERO].damage.high, 0);
    Command nudge = {COMMAND_USE, {4, 2}, fixture_find(stage->content, KIND_POWER, "t_nudge")};
    game_preview_scoped(stage->game, nudge, (PreviewScope){.until_paint_lands = true}, &preview);
    assert_int_equal(fates[HERO].damage.low, 30);
    ActorId brute = fates[BRUTE].actor;
    game_preview_scoped(stage->game, nudge,
                        (PreviewScope){{&brute, 1}, .until_paint_lands = true, .one_pass = true}, &preview);
    assert_int_equal(fates[HERO].damage.high, 0);
}

static void a_preview_owes_nothing_to_the_one_before(void **state) {
    const Stage *stage = *state;
    const Fate *fates = preview_use(stage, "t_jab");
    World *scratch = &stage->game->world.cache.scratch_worlds[SCRATCH_REMEMBERED];
    CreatureHandle post = level_find_actor(&scratch->level, fates[POST].actor)->self;
    jobs_push(&scratch->jobs, &(Job){JOB_REMOVE, .creature = post});
    assert_int_equal(preview_use(stage, "t_jab")[POST].dies, ODDS_NO);
}

#define STAGED(test) cmocka_unit_test_setup_teardown(test, raise_stage, strike_stage)

static int load_content(void **state) {
    *state = fixture_content("[monster]\nid=lurker\nxp=0\n"
                             "[monster]\nid=invisible_lurker\nxp=0\ninvisible=1\n");
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(what_is_certain_happens_in_the_bots_fights),
                                       cmocka_unit_test(unseen_monsters_change_no_preview),
                                       STAGED(waiting_takes_the_blow_and_a_step_does_not),
                                       STAGED(an_interrupt_earns_a_sigil_and_leaves_the_foe_a_choice),
                                       STAGED(a_sidestep_shows_its_near_miss_and_what_that_restores),
                                       STAGED(a_blow_that_may_kill_gives_no_reason_for_failing),
                                       STAGED(the_timeline_puts_an_extra_action_first),
                                       STAGED(a_turned_blow_kills_its_own_side),
                                       STAGED(paint_goes_with_a_shoved_caster),
                                       STAGED(a_foe_that_may_be_missed_may_still_strike),
                                       STAGED(a_scope_looks_past_the_next_decision),
                                       STAGED(a_preview_owes_nothing_to_the_one_before)};
    return cmocka_run_group_tests(tests, load_content, fixture_teardown);
}
