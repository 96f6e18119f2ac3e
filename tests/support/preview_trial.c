#include "support/preview_trial.h"

#include "game/aiming.h"
#include "rules/builds/glyphs.h"
#include "rules/combat/status.h"
#include "rules/map/appearance.h"
#include "rules/map/perception.h"
#include "rules/timeline.h"
#include "support/base_pools.h"
#include "support/english.h"

#include <stdio.h>

enum { AIM_ATTEMPTS = 12, NO_ROUNDS_BEFORE = 100000, PLENTY = 5000 };
enum { POST_KINDS = 8, LONG_ROUNDS = 40 };

const char PREVIEW_RECORDS[] =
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

Blueprint preview_room(const Content *content, Rng *rng) {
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

Game *preview_scene(const Content *content, PowerRef power, bool on_sigil, Rng *rng) {
    Blueprint room = preview_room(content, rng);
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
    bool struck_again[SKIRMISH_HEIGHT][SKIRMISH_WIDTH]; // by a second cast
    bool struck_back[SKIRMISH_HEIGHT][SKIRMISH_WIDTH];  // since it was reflected
    bool reflected;
    bool pierces, picks, is_buried;
    bool is_overtaken; // its second cast landed first, and may have cleared its way
    unsigned affects;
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
// So is any disable, since one that takes a turn is gone in that very tick if the turn is due.
static void note_creature(const Content *content, Watch *watch, const Event *event) {
    watch->had_barrier |= event->kind == EVENT_ACTOR && event->view.barrier;
    watch->interrupted |= event->kind == EVENT_INTERRUPTED;
    if (event->kind == EVENT_STATUS && watch->announced.count < MAX_STATUSES) {
        watch->announced.items[watch->announced.count++] = event->ref;
        watch->announced_at = event->clock;
    }
    for (int i = watch->announced.count - 1;
         event->kind == EVENT_ACTOR && event->clock == watch->announced_at && i >= 0; i--) {
        RefList shown = {event->view.statuses, VIEW_STATUSES};
        if (!REFS_INCLUDE(shown, watch->announced.items[i]) &&
            !content_status(content, watch->announced.items[i])->disable)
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
                note_creature(game_content(game), &trial->watches[i], event);
        trial->reflected |=
            event->kind == EVENT_MESSAGE && strstr(english(event->said->message), " reflects ");
        if (event->kind != EVENT_IMPACT || event->power != trial->plan.power)
            continue;
        if (event->ref) {
            trial->struck_again[event->at.y][event->at.x] = true;
            trial->is_overtaken |= !trial->impacts;
            continue;
        }
        trial->impacts += event->amount == 0;
        trial->struck_back[event->at.y][event->at.x] |= trial->reflected;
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

// A power that picks its victims highlights all that it reaches, but strikes only their cells.
static bool is_picked(const Trial *trial, Point at) {
    EACH (const Victim, victim, trial->plan.victims)
        if (point_equal(victim->at, at) && victim->relation & trial->affects)
            return true;
    return !trial->picks;
}

static void check_cells(Trial *trial) {
    if (!trial->plan.cells.count && trial->plan.victims.count &&
        trial->plan.victims.items[0].fail_reason == FAIL_REFLECTED) {
        assert_true(trial->reflected); // what is struck is then on the way back
        return;
    }
    EACH (const PlanCell, cell, trial->plan.cells) {
        if (!is_picked(trial, cell->at) || trial->is_buried) // that shows where it will go off
            continue;
        if (trial->visible[cell->at.y][cell->at.x] && !trial->struck[cell->at.y][cell->at.x] &&
            !trial->struck_back[cell->at.y][cell->at.x])
            fail_msg("%s: %d,%d was highlighted but not struck", trial->name, cell->at.x, cell->at.y);
        trial->struck[cell->at.y][cell->at.x] = false;
    }
    Rect room = {0, 0, SKIRMISH_WIDTH, SKIRMISH_HEIGHT};
    // The highlight shows where a piercing missile first meets each victim, and not where it meets one that
    // it has moved. Their health is still checked.
    EACH_POINT (at, room)
        if (trial->struck[at.y][at.x] && !(trial->pierces && trial->meets_again))
            fail_msg("%s: %d,%d was struck but not highlighted", trial->name, at.x, at.y);
}

// Which foe a second cast finds may depend on the dice, so this holds only for those that the aftermath
// rolls.
static void check_second_cast(Trial *trial) {
    EACH (const PlanCell, cell, trial->plan.cells)
        trial->struck_again[cell->at.y][cell->at.x] = false;
    EACH (const AftermathCell, cell, trial->plan.aftermath)
        trial->struck_again[cell->at.y][cell->at.x] = false;
    EACH_POINT (at, ((Rect){0, 0, SKIRMISH_WIDTH, SKIRMISH_HEIGHT}))
        if (trial->struck_again[at.y][at.x] && trial->luck == LUCK_MOST)
            fail_msg("%s: %d,%d was struck by a second cast but not highlighted", trial->name, at.x, at.y);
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

static bool is_banished(const World *world, ActorId id) {
    EACH (const StatBlock, block, world->level.creatures)
        if (stat_block_id(block) == id && block->returns_at)
            return true;
    return false;
}

static void check_creature(const Trial *trial, const World *world, int index) {
    const StatBlock *before = &trial->before[index];
    ActorId id = stat_block_id(before);
    Victim told = forecast_for(&trial->plan, before);
    const StatBlock *after = level_find_actor(&world->level, id);
    if (after || is_banished(world, id) ? told.kill == KILL_SURE : told.kill == KILL_NO)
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

static void dress(Game *game, PowerRef power, Dressing dressing) {
    World *world = &game->world;
    if (dressing.status)
        status_apply(world, world_hero(world), dressing.status, LONG_ROUNDS, (CreatureHandle){0});
    for (int i = 0; i < GLYPHS_A_POWER && dressing.glyphs[i]; i++)
        assert_int_equal(glyphs_gain(world, dressing.glyphs[i], power), REFUSAL_NONE);
}

void preview_try(const Content *content, PowerRef power, Dressing dressing, int seed, Coverage *coverage) {
    static Trial trial;
    const char *id = content_power(content, power)->head.id;
    char name[100];
    snprintf(name, sizeof name, "%s [%s %s], scene %d", id,
             content_head(content, KIND_GLYPH, dressing.glyphs[0])->id,
             content_head(content, KIND_GLYPH, dressing.glyphs[1])->id, seed);
    Rng rng = rng_stream((uint64_t)seed, id);
    Game *game = preview_scene(content, power, seed % 2, &rng);
    // Some sustained powers can go only on a companion.
    EACH (StatBlock, block, game->world.level.creatures)
        if (content_power(content, power)->use == USE_SUSTAINED && block->side == SIDE_ALLY)
            block->side = block->own_side = SIDE_PARTY;
    dress(game, power, dressing);
    bool is_overlaid = game_power_now(game, 0, power)->overlays.count;
    for (int attempt = 0; attempt < AIM_ATTEMPTS; attempt++) {
        Command use = likely_use(game, power, &rng);
        trial = (Trial){name, .luck = seed % 6 < 4 ? LUCK_FAIR : (seed % 12 < 6 ? LUCK_LEAST : LUCK_MOST)};
        game_plan(game, use, &trial.plan);
        if (trial.plan.refusal || trial.plan.walk.count)
            continue;
        trial.picks = formula_given(&game_power_now(game, 0, power)->picks);
        trial.affects = game_power_now(game, 0, power)->affects;
        trial.is_buried = game_power_now(game, 0, power)->buried;
        trial.pierces = game_power_now(game, 0, power)->pierces;
        EACH (const Effect, effect, game_power_now(game, 0, power)->effects)
            trial.meets_again |= effect->kind == EFFECT_PULL || effect->kind == EFFECT_PUSH;
        if (dressing.glyphs[0])
            game_plan_aftermath(game, &trial.plan);
        note_before(&trial, &game->world);
        game->world.combat.luck = trial.luck;
        carry_out(&trial, game, use);
        if (!trial.is_overtaken)
            check_cells(&trial);
        if (dressing.glyphs[0])
            check_second_cast(&trial);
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
