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
#include "support/skirmish.h"
#include "tools/scenario/scenario.h"

#include <stdio.h>

enum { SCENES_A_POWER = 120, AIM_ATTEMPTS = 12, POSTS = 9, NO_ROUNDS_BEFORE = 100000, PLENTY = 5000 };
enum { POST_KINDS = 8, LONG_ROUNDS = 40 };

static const char RECORDS[] =
    "[monster]\nid=post_0\nai=still\nmax_hp=900\n"
    "[monster]\nid=post_1\nai=still\nmax_hp=12\nrank=critter\n"
    "[monster]\nid=post_2\nai=still\nmax_hp=900\nrank=boss\nresist=fire,50\narmour=3\n"
    "[monster]\nid=post_3\nai=still\nmax_hp=40\nflying=1\nresist=lightning,-50\n"
    "[monster]\nid=post_4\nai=still\nmax_hp=60\nside=ally\n"
    "[monster]\nid=post_5\nai=still\nmax_hp=300\non_hurt=morph,post_2\n"
    "[monster]\nid=post_6\nai=still\nmax_hp=900\nsteady=1\non_hurt=damage,spirit,2,to=attacker\n"
    "[monster]\nid=post_7\nai=still\nmax_hp=900\nreflect=1\nimmune=stunned\n"
    "[power]\nkey=shaky\ntarget=self\nconjure=10\neffect=heal,1\n"
    "[status]\nid=piled\nmax_stacks=4\nmodify=armour,-1\n"
    "[power]\nkey=t_pile\ncharges=3\ncooldown=2\nradius=1\neffect=stacks,piled,1d3\neffect=damage,physical,5*"
    "target.stacks(piled)\n"
    "[power]\nkey=t_ricochet\ntype=missile\ntarget=direction\nrange=12\nbounces=3\neffect=damage,spirit,1d6\n"
    "[power]\nkey=t_hammer\nbase=t_ricochet\nreturns=true\nflight_effect=status,piled,forever\n"
    "[power]\nkey=t_disc\nbase=t_ricochet\npierces=true\nreturns=true\n"
    "[power]\nkey=firm\nbase=shaky\npoise=9\n"
    "[monster]\nid=lurker\nai=still\ninvisible=1\n";

static MonsterRef post(const Content *content, int kind) {
    return fixture_find(content, KIND_MONSTER, "post_0") + kind;
}

static Blueprint cluttered_room(const Content *content, Rng *rng) {
    Blueprint room = skirmish_room(content, SKIRMISH_WIDTH, SKIRMISH_HEIGHT);
    skirmish_clutter(content, &room, rng);
    for (int i = 0; i < POSTS; i++)
        skirmish_add_monster(content, &room, post(content, rng_below(rng, POST_KINDS)), 1 + i / 2, rng);
    return room;
}

// Some of the posts wind up a power that never lands, and some have a status that others build on.
static void occupy_posts(World *world, Rng *rng) {
    static const char *const STATUSES[] = {"chilled", "poisoned", "burning", "frozen"};
    const Content *content = world->content;
    EACH_CREATURE (block, &world->level) {
        if (stat_block_is_hero(block))
            continue;
        int status = rng_below(rng, 3 * COUNT_OF(STATUSES));
        if (status < COUNT_OF(STATUSES))
            status_apply(world, block, fixture_find(content, KIND_STATUS, STATUSES[status]), LONG_ROUNDS,
                         (CreatureHandle){0});
        if (rng_percent(rng, 50)) {
            block->conjure.power = fixture_find(content, KIND_POWER, rng_percent(rng, 70) ? "shaky" : "firm");
            block->acts_at = NO_ROUNDS_BEFORE;
        }
    }
}

// The hero is quick and no round ends, so nothing happens but the cast. Nothing is hidden either.
static Game *still_scene(const Content *content, PowerRef power, bool on_sigil, Rng *rng) {
    Blueprint room = cluttered_room(content, rng);
    Game *game = skirmish_start(content, &room, rng_next(rng));
    World *world = &game->world;
    static const Modifier STATS[] = {
        {STAT_SPEED, 1}, {STAT_SIGHT, 12}, {STAT_P, 9}, {STAT_M, 7}, {STAT_SPELLPOWER, 5}};
    if (on_sigil)
        level_set_terrain(&world->level, content, world_hero(world)->at,
                          fixture_find(content, KIND_TERRAIN, "sigil"));
    occupy_posts(world, rng);
    skirmish_teach(game, power);
    for (int i = 0; i < COUNT_OF(STATS); i++)
        skirmish_set_stat(game, STATS[i].stat, STATS[i].amount);
    skirmish_fill_pools(game, PLENTY);
    world_hero(world)->pools[POOL_HEALTH] /= 2;
    world->next_round_at = NO_ROUNDS_BEFORE;
    timeline_rebuild(world);
    EACH_CREATURE (block, &world->level)
        if (!perception_in_view(world, block->at))
            level_mark_dead(&world->level, block);
    EACH (Hazard, hazard, world->level.hazards)
        if (hazard->def && !perception_in_view(world, hazard->at))
            level_remove_hazard(&world->level, content, hazard);
    // Last, or the hero would remember a hazard that is gone, and expect a pushed foe to stop in it.
    EACH_POINT (at, level_bounds(&world->level))
        level_remember(&world->level, content, at, appearance_as_remembered(world, at));
    return game;
}

// How often the trials have met each thing that a preview can say, so that no check is idle.
typedef struct {
    int casts, empowered, overlaid, kills, gains, moves, interrupts, fail_reasons, chances, bystanders,
        shapes;
} Coverage;

// What the events have said of one creature.
typedef struct {
    bool interrupted, had_barrier;
    struct {
        StatusRef items[MAX_STATUSES];
        int count;
    } announced;
    Tick announced_at;
} Watch;

typedef struct {
    const char *name;
    Plan plan;
    Luck luck;                   // of the real dice
    StatBlock before[POSTS + 1]; // shallow copies
    Watch watches[POSTS + 1];
    int creatures;
    bool visible[SKIRMISH_HEIGHT][SKIRMISH_WIDTH], struck[SKIRMISH_HEIGHT][SKIRMISH_WIDTH];
    bool reflected;
    bool pierces;
    bool meets_again;
    int impacts; // of the power; only the first is the one planned, unless it pierces
} Trial;

static void note_before(Trial *trial, const World *world) {
    EACH_CREATURE (block, &world->level)
        trial->before[trial->creatures++] = *block;
    EACH_POINT (at, level_bounds(&world->level))
        trial->visible[at.y][at.x] = perception_in_view(world, at);
}

// A status may be over by the hero's next turn, so each that lasts beyond the tick of its coming is noted.
static void note_creature(Watch *watch, const Event *event) {
    watch->had_barrier |= event->kind == EVENT_ACTOR && event->view.barrier;
    watch->interrupted |= event->kind == EVENT_INTERRUPTED;
    if (event->kind == EVENT_STATUS && watch->announced.count < MAX_STATUSES) {
        watch->announced.items[watch->announced.count++] = event->ref;
        watch->announced_at = event->clock;
    }
    for (int i = watch->announced.count - 1;
         event->kind == EVENT_ACTOR && event->clock == watch->announced_at && i >= 0; i--) {
        RefList shown = {event->view.statuses, VIEW_STATUSES};
        if (!REFS_INCLUDE(shown, watch->announced.items[i]))
            REMOVE_AT(watch->announced, i);
    }
}

static void note_events(Trial *trial, const Game *game) {
    EventList events = game_events(game);
    // Smoke that the power raises may hide a cell before it is struck, and then no event tells of that.
    EACH_POINT (at, level_bounds(&game->world.level))
        trial->visible[at.y][at.x] &= perception_in_view(&game->world, at);
    EACH (const Event, event, events) {
        for (int i = 0; i < trial->creatures; i++)
            if (stat_block_id(&trial->before[i]) == event->actor)
                note_creature(&trial->watches[i], event);
        trial->reflected |=
            event->kind == EVENT_MESSAGE && strstr(english(event->said->message), " reflects ");
        if (event->kind != EVENT_IMPACT || event->power != trial->plan.power)
            continue;
        trial->impacts += event->amount == 0;
        trial->struck[event->at.y][event->at.x] |=
            trial->impacts == 1 || (trial->pierces && !trial->reflected);
    }
}

// A fuse that a landing lights is painted in its turn, and is no part of the preview.
static bool is_under_way(const World *world, PowerRef power) {
    EACH (const Hazard, hazard, world->level.hazards)
        if (hazard->form == HAZARD_MISSILE ||
            (hazard->form == HAZARD_FUSE && hazard->release.power == power && !hazard->release.is_repeat))
            return true;
    return false;
}

static void carry_out(Trial *trial, Game *game, Command use) {
    assert_int_equal(game_submit(game, use), REFUSAL_NONE);
    note_events(trial, game);
    while (game_run(game).state == RUN_PLAYING &&
           (game_prompt(game).kind || is_under_way(&game->world, use.power))) {
        bool channels = world_hero(&game->world)->conjure.repeats;
        CommandKind answer = channels ? COMMAND_CANCEL : COMMAND_CONTINUE;
        assert_int_equal(game_submit(game, (Command){game_prompt(game).kind ? answer : COMMAND_WAIT}),
                         REFUSAL_NONE);
        note_events(trial, game);
    }
}

static void check_cells(Trial *trial) {
    if (!trial->plan.cells.count && trial->plan.victims.count &&
        trial->plan.victims.items[0].fail_reason == FAIL_REFLECTED) {
        assert_true(trial->reflected); // what is struck is then on the way back
        return;
    }
    EACH (const PlanCell, cell, trial->plan.cells) {
        if (trial->visible[cell->at.y][cell->at.x] && !trial->struck[cell->at.y][cell->at.x])
            fail_msg("%s: %d,%d was highlighted but not struck", trial->name, cell->at.x, cell->at.y);
        trial->struck[cell->at.y][cell->at.x] = false;
    }
    Rect room = {0, 0, SKIRMISH_WIDTH, SKIRMISH_HEIGHT};
    // The highlight shows where a piercing missile first meets each victim, and not where it meets one that
    // it has pushed or where its repeat does. Their health is still checked.
    EACH_POINT (at, room)
        if (trial->struck[at.y][at.x] && !(trial->pierces && trial->meets_again))
            fail_msg("%s: %d,%d was struck but not highlighted", trial->name, at.x, at.y);
}

// Whoever the plan does not mention is promised to be left as they were.
static Victim forecast_for(const Plan *plan, const StatBlock *before) {
    EACH (const Victim, victim, plan->victims)
        if (victim->actor == stat_block_id(before))
            return *victim;
    EACH (const Victim, bystander, plan->bystanders)
        if (bystander->actor == stat_block_id(before))
            return *bystander;
    int health = before->pools[POOL_HEALTH];
    return (Victim){.health = {health, health}, .ends_at = before->at};
}

static void check_health(const Trial *trial, const Victim *told, const StatBlock *before,
                         const StatBlock *after) {
    int paid = stat_block_is_hero(after) && trial->plan.pool == POOL_HEALTH ? trial->plan.cost : 0;
    paid += stat_block_reserved(after, POOL_HEALTH);
    int health = after->pools[POOL_HEALTH] + (told->actor ? 0 : paid);
    bool is_extreme = health == told->health.low || health == told->health.high;
    if (health < told->health.low || health > told->health.high || (trial->luck && !is_extreme))
        fail_msg("%s: %d has %d health, not %d to %d", trial->name, stat_block_id(before), health,
                 told->health.low, told->health.high);
    int lost = before->pools[POOL_HEALTH] - paid - after->pools[POOL_HEALTH];
    bool is_same_size = stat_block_max(before, POOL_HEALTH) == stat_block_max(after, POOL_HEALTH);
    bool had_barrier = after->barrier || trial->watches[before - trial->before].had_barrier;
    int least = had_barrier ? 0 : told->damage.low; // a barrier takes damage in place of health
    if (is_same_size && (lost < least - told->healing.high || lost > told->damage.high - told->healing.low))
        fail_msg("%s: %d lost %d, not %d to %d", trial->name, stat_block_id(before), lost, told->damage.low,
                 told->damage.high);
}

static bool has_gained(const StatBlock *before, const StatBlock *after, StatusRef status) {
    int was = stat_block_find_status(before, status);
    int is = stat_block_find_status(after, status);
    return is >= 0 && (was < 0 || after->statuses.items[is].ends_at > before->statuses.items[was].ends_at);
}

static void check_statuses(const Trial *trial, const World *world, const Victim *told,
                           const StatBlock *before, const StatBlock *after) {
    const Content *content = world->content;
    for (StatusRef status = 1; status <= content_count(content, KIND_STATUS); status++) {
        int index = REFS_INDEX(told->gains, status);
        bool gained = has_gained(before, after, status);
        bool has_passed = REFS_INCLUDE(trial->watches[before - trial->before].announced, status);
        bool is_sure = index >= 0 && index < told->gains.sure;
        // The ground where it lands at random cannot be foreseen.
        if (gained ? index < 0 && !told->may_move : is_sure && !has_passed)
            fail_msg("%s: %d is %s%s, against the preview", trial->name, stat_block_id(before),
                     gained ? "" : "not ", content_status(content, status)->head.id);
    }
}

static void check_creature(const Trial *trial, const World *world, int index) {
    const StatBlock *before = &trial->before[index];
    ActorId id = stat_block_id(before);
    Victim told = forecast_for(&trial->plan, before);
    const StatBlock *after = level_find_actor(&world->level, id);
    if (after ? told.kill == KILL_SURE : told.kill == KILL_NO)
        fail_msg("%s: the kill mark on %d was wrong", trial->name, id);
    if (!after)
        return;
    check_health(trial, &told, before, after);
    check_statuses(trial, world, &told, before, after);
    if (!told.may_move && !point_equal(after->at, told.ends_at))
        fail_msg("%s: %d is at %d,%d, not %d,%d", trial->name, id, after->at.x, after->at.y, told.ends_at.x,
                 told.ends_at.y);
    bool broke = before->conjure.power &&
                 (trial->watches[index].interrupted || !perception_shows(world, after)) &&
                 !after->conjure.power;
    if (before->conjure.power && (broke ? !told.may_interrupt : told.interrupts))
        fail_msg("%s: the interrupt mark on %d was wrong", trial->name, id);
}

static void count_victim(Coverage *coverage, const Victim *victim) {
    coverage->kills += victim->kill == KILL_SURE;
    coverage->gains += victim->gains.sure > 0;
    coverage->moves += !point_equal(victim->at, victim->ends_at);
    coverage->interrupts += victim->interrupts;
    coverage->fail_reasons += victim->fail_reason != FAIL_NONE;
    coverage->chances += victim->gains.count > victim->gains.sure || victim->may_move;
}

// A stroke at random seldom closes a shape, so half are those that the game suggests.
static Command likely_use(const Game *game, PowerRef power, Rng *rng) {
    StrokeUses strokes = game_stroke_options(game, power);
    return strokes.count && rng_percent(rng, 50) ? strokes.items[0].use
                                                 : skirmish_random_use(game, power, rng);
}

// Scenes take turns on and off a sigil, and with fair dice and each kind of loaded ones.
// The hero has `status`, unless that is 0.
static void try_power(const Content *content, PowerRef power, StatusRef status, int seed,
                      Coverage *coverage) {
    static Trial trial;
    const char *id = content_power(content, power)->head.id;
    char name[100];
    snprintf(name, sizeof name, "%s, scene %d", id, seed);
    Rng rng = rng_stream((uint64_t)seed, id);
    Game *game = still_scene(content, power, seed % 2, &rng);
    // Some sustained powers can go only on a companion.
    EACH (StatBlock, block, game->world.level.creatures)
        if (content_power(content, power)->use == USE_SUSTAINED && block->side == SIDE_ALLY)
            block->side = block->own_side = SIDE_PARTY;
    if (status)
        status_apply(&game->world, world_hero(&game->world), status, LONG_ROUNDS, (CreatureHandle){0});
    bool is_overlaid = game_power_now(game, 0, power)->overlays.count;
    for (int attempt = 0; attempt < AIM_ATTEMPTS; attempt++) {
        Command use = likely_use(game, power, &rng);
        trial = (Trial){name, .luck = seed % 6 < 4 ? LUCK_FAIR : (seed % 12 < 6 ? LUCK_LEAST : LUCK_MOST)};
        game_plan(game, use, &trial.plan);
        if (trial.plan.refusal || trial.plan.walk.count)
            continue;
        trial.pierces = content_power(content, power)->pierces;
        EACH (const Effect, effect, game_power_now(game, 0, power)->effects)
            trial.meets_again |= effect->kind == EFFECT_RECAST || effect->kind == EFFECT_PUSH;
        note_before(&trial, &game->world);
        game->world.combat.luck = trial.luck;
        carry_out(&trial, game, use);
        check_cells(&trial);
        for (int i = 0; i < trial.creatures; i++)
            check_creature(&trial, &game->world, i);
        EACH (const Victim, victim, trial.plan.victims)
            count_victim(coverage, victim);
        coverage->bystanders += trial.plan.bystanders.count;
        coverage->empowered += trial.plan.empowered;
        coverage->shapes += trial.plan.stroke.count && trial.plan.cells.count;
        coverage->casts++;
        coverage->overlaid += is_overlaid;
        break;
    }
    game_free(game);
}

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
            try_power(content, power, 0, seed, &all);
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
    const char *text = RECORDS;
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

// Scenes with loaded dice. Whom a repeated chain reaches can depend on a mix of high and low rolls, which no
// preview foresees.
static int loaded_scene(int number) {
    return number / 2 * 6 + 4 + number % 2;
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
            try_power(content, power, first + rng_below(&rng, RANDOM_OVERLAYS), loaded_scene(seed), &all);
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
        Game *game = still_scene(content, power, power % 2, &rng);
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
        Game *game = still_scene(content, power, true, &rng);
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
