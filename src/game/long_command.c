#include "game/long_command.h"

#include "game/floors.h"
#include "game/turn.h"
#include "protocol/refusals.h"
#include "rules/avatar.h"
#include "rules/items/leftovers.h"
#include "rules/map/arena.h"
#include "rules/map/belts.h"
#include "rules/map/reach.h"
#include "rules/map/route.h"
#include "rules/narration.h"
#include "rules/powers/planner.h"
#include "world/itinerary.h"

enum { ROUTE_STEPS = 64, LONGEST_JOURNEY = 2000, LONGEST_REST = 500 };

enum {
    WALK_TO_CAST_ALARMS = 1U << ALARM_HURT | 1U << ALARM_NEW_FOE | 1U << ALARM_TELEGRAPH | 1U << ALARM_DANGER
};

static bool is_foe(const ActorView *actor) {
    return actor->side == SIDE_HOSTILE;
}

// Whether a foe in view is awake and could get at the hero.
static bool is_threatened(const World *world) {
    EACH (const ActorView, actor, world->shown.actors) {
        const StatBlock *foe = is_foe(actor) && actor->awareness != AWARE_ASLEEP
                                   ? level_find_actor(&world->level, actor->id)
                                   : NULL;
        if (foe && !reach_is_kept_off(world, foe))
            return true;
    }
    return false;
}

// Being hunted is shown, and prevents rest, unless the hero can see that no hunter can get through.
static bool is_pursued(const World *world) {
    EACH_CREATURE (block, &world->level)
        if (side_is_foes(block->side) && block->mind.awareness == AWARE_HUNTING &&
            !(perception_shows(world, block) && reach_is_kept_off(world, block)))
            return true;
    return false;
}

static bool is_talker(const ActorView *actor) {
    return actor->has_news;
}

static int count_in_view(const World *world, bool (*matches)(const ActorView *)) {
    int count = 0;
    EACH (const ActorView, actor, world->shown.actors)
        count += matches(actor);
    return count;
}

static bool can_go_on(const World *world, FloorRef floor) {
    return world->record.state == RUN_PLAYING && !world->avatar.prompt.kind && world->level.floor == floor;
}

// The sentence is given the nearest that matches.
static void say_seen(World *world, bool (*matches)(const ActorView *), Colour colour, Message sentence) {
    Point hero = world_hero(world)->at;
    const ActorView *nearest = NULL;
    EACH (const ActorView, actor, world->shown.actors)
        if (matches(actor) && (!nearest || point_steps(actor->at, hero) < point_steps(nearest->at, hero)))
            nearest = actor;
    const StatBlock *block = nearest ? level_find_actor(&world->level, nearest->id) : NULL;
    if (block)
        NARRATE(world, 0, MSG_WITH(sentence, msg_ink(colour, MSG_WHO(world, block))));
}

static void say_why_stopped(World *world) {
    if (world->record.state == RUN_PLAYING && world->avatar.alarms & 1U << ALARM_NEW_FOE)
        say_seen(world, is_foe, INK_BAD, MSG_PATTERN("You see {who}."));
}

// Where a walk is going, and the stretch of it that has been worked out.
typedef struct {
    Point goal;
    bool is_one_step; // and so as deliberate as a key press
    Point steps[ROUTE_STEPS];
    int count, next;
} Walk;

// Only the goal may be bumped, and never a foe.
static bool is_safe_step(const World *world, const Walk *walk, Point to) {
    const ActorView *actor = scene_actor_at(&world->shown, to);
    if (point_steps(world_hero(world)->at, to) != 1 || (actor && actor->side == SIDE_HOSTILE))
        return false;
    bool minds_paint = !walk->is_one_step && route_avoids_paint(world);
    if (grid_has(&world->level.known, to, CELL_HARMFUL) ||
        (minds_paint && scene_cell(&world->shown, to)->danger_at))
        return false;
    return point_equal(to, walk->goal) ||
           !(grid_has(&world->level.known, to, ROUTE_BLOCKED) || (actor && !side_is_heros(actor->side)));
}

static Refusal walk_one_step(Game *game, Walk *walk) {
    const World *world = &game->world;
    if (walk->next >= walk->count || !is_safe_step(world, walk, walk->steps[walk->next])) {
        walk->count = route_find(world, walk->goal, walk->steps, ROUTE_STEPS);
        walk->next = 0;
    }
    if (walk->count == 0 || !is_safe_step(world, walk, walk->steps[walk->next]))
        return REFUSAL_NO_ROUTE;
    return turn_bump(game, walk->steps[walk->next++]);
}

static bool has_arrived(const Walk *walk) {
    return walk->next > 0 && point_equal(walk->steps[walk->next - 1], walk->goal);
}

Refusal long_command_travel(Game *game, Point to) {
    World *world = &game->world;
    FloorRef floor = world->level.floor;
    Walk walk = {to, point_steps(world_hero(world)->at, to) == 1};
    bool is_wary = is_threatened(world);
    Refusal refusal = walk_one_step(game, &walk);
    if (refusal)
        return refusal;
    for (int steps = 1; !is_wary && !refusal && steps < LONGEST_JOURNEY && can_go_on(world, floor) &&
                        !world->avatar.alarms && !has_arrived(&walk) && !is_threatened(world);
         steps++)
        refusal = walk_one_step(game, &walk);
    if (refusal == REFUSAL_NO_ROUTE)
        NARRATE(world, INK_QUIET, msg_refusal(refusal));
    say_why_stopped(world);
    return REFUSAL_NONE;
}

static bool is_known(const World *world, Point at) {
    return level_inside(&world->level, at) && level_remembered(&world->level, at)->ground;
}

// What the hero had found when an exploration began.
typedef struct {
    bool exit;
    int side_ways, talkers, stacks;
} Findings;

static int count_side_ways_known(const World *world) {
    const FloorDef *floor = world_floor(world);
    int count = 0;
    EACH (const Exit, exit, floor->exits)
        count += exit->stairs && itinerary_has_seen_stairs(world, exit->stairs);
    return count;
}

static Findings findings_of(const World *world) {
    return (Findings){is_known(world, world->level.exit), count_side_ways_known(world),
                      count_in_view(world, is_talker),
                      inventory_size(&world->items, world_hero(world)->inventory)};
}

// Returns whether there is anything to stop for. Loot has announced itself.
static bool announce_finds(World *world, Findings before) {
    Findings now = findings_of(world);
    bool at_arena = arena_is_one_step_away(world);
    if (now.exit > before.exit)
        NARRATE(world, INK_GOLD, MSG("You find the way down."));
    if (now.side_ways > before.side_ways)
        NARRATE(world, INK_GOLD, MSG("You find a side way."));
    if (now.talkers > before.talkers)
        say_seen(world, is_talker, INK_GOLD, MSG_PATTERN("You see {who}, who has something to say."));
    if (at_arena)
        NARRATE(world, INK_BAD, MSG("A boss waits beyond. The way will shut behind you."));
    return at_arena || now.exit > before.exit || now.side_ways > before.side_ways ||
           now.talkers > before.talkers || now.stacks > before.stacks;
}

Refusal long_command_explore(Game *game) {
    World *world = &game->world;
    if (is_threatened(world))
        return REFUSAL_FOES_NEAR;
    FloorRef floor = world->level.floor;
    Findings before = findings_of(world);
    Walk walk = {0};
    for (int steps = 0; steps < LONGEST_JOURNEY; steps++) {
        Refusal refusal = REFUSAL_NONE;
        if (walk.count == 0 || has_arrived(&walk) || !route_is_worth_exploring(world, walk.goal)) {
            walk.count = walk.next = 0;
            refusal = route_explore_goal(world, &walk.goal);
        }
        refusal = refusal ? refusal : walk_one_step(game, &walk);
        if (refusal && steps == 0)
            return refusal;
        if (refusal)
            NARRATE(world, INK_QUIET, msg_refusal(refusal));
        else
            leftovers_look_over(world);
        if (refusal || announce_finds(world, before) || world->avatar.alarms || !can_go_on(world, floor) ||
            is_threatened(world))
            break;
    }
    say_why_stopped(world);
    return REFUSAL_NONE;
}

Refusal long_command_to_stairs(Game *game, Stairs stairs) {
    World *world = &game->world;
    Point at = stairs == STAIRS_DOWN ? world->level.exit : world->level.entry;
    if (world_stairs_at(world, world_hero(world)->at) ==
        (stairs == STAIRS_UP ? STAIRS_WAYSTONE : STAIRS_DOWN))
        at = world_hero(world)->at;
    if (!is_known(world, at) || !grid_has(&world->level.known, at, CELL_STAIRS))
        return REFUSAL_NO_STAIRS;
    if (!point_equal(world_hero(world)->at, at))
        return long_command_travel(game, at);
    if (stat_block_is(world_hero(world), STAT_ROOTED))
        return REFUSAL_ROOTED;
    int order = world_hero(world)->acted_order;
    avatar_wait(world);
    floors_take_stairs(game);
    turn_finish(game, order);
    return REFUSAL_NONE;
}

static void rest_until_full(Game *game) {
    World *world = &game->world;
    for (int round = 0; round < LONGEST_REST && !avatar_is_rested(world) && !world->avatar.alarms &&
                        can_go_on(world, world->level.floor) && !is_pursued(world);
         round++) {
        int order = world_hero(world)->acted_order;
        avatar_rest_round(world);
        turn_finish(game, order);
    }
}

// A belt would take a resting hero anywhere.
static void step_off_belts(Game *game) {
    World *world = &game->world;
    Point to;
    if (belts_bear(world, world_hero(world)) && route_still_ground(world, &to))
        long_command_travel(game, to);
}

Refusal long_command_rest(Game *game) {
    World *world = &game->world;
    Avatar *avatar = &world->avatar;
    if (is_pursued(world) || is_threatened(world))
        return REFUSAL_FOES_NEAR;
    if (avatar_is_rested(world) && !avatar->lapsed.count)
        return content_wager(world->content, world->record.wager)->unrested.count ? REFUSAL_WAGERED_REST
                                                                                  : REFUSAL_RESTED;
    step_off_belts(game);
    rest_until_full(game);
    while (avatar->lapsed.count && avatar_is_rested(world) && !avatar->alarms &&
           can_go_on(world, world->level.floor)) {
        PowerRef power = avatar->lapsed.items[--avatar->lapsed.count];
        turn_use(game, power, (Aim){world_hero(world)->self, world_hero(world)->at});
        rest_until_full(game);
    }
    if (avatar_is_rested(world))
        NARRATE(world, INK_QUIET,
                world_hero(world)->wounds ? MSG("You rest. Wounds need a potion, a shrine or a new floor.")
                                          : MSG("You rest."));
    say_why_stopped(world);
    return REFUSAL_NONE;
}

Refusal long_command_use(Game *game, PowerRef power, Aim aim) {
    World *world = &game->world;
    for (int steps = 0; steps < PLAN_WALK; steps++) {
        Viewer viewer = viewer_of(world, VIEW_PLAYER);
        Plan plan;
        planner_prepare(&viewer, &(PlanRequest){world_hero(world), power, aim, .may_walk = true}, &plan);
        // The route is found afresh at each step, so it may now cross paint that the player never agreed to.
        if (steps > 0 && plan.walk.count && scene_cell(&world->shown, plan.walk.items[0])->danger_at)
            break;
        Refusal refusal = !plan.refusal && plan.awaits_second ? REFUSAL_NO_TARGET : plan.refusal;
        if (!refusal)
            refusal = plan.walk.count ? turn_bump(game, plan.walk.items[0]) : turn_use(game, power, aim);
        if (refusal && steps == 0)
            return refusal;
        if (refusal)
            NARRATE(world, INK_QUIET, msg_refusal(refusal));
        if (refusal || !plan.walk.count || world->avatar.alarms & WALK_TO_CAST_ALARMS ||
            !can_go_on(world, world->level.floor))
            break;
    }
    return REFUSAL_NONE;
}
