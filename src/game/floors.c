#include "game/floors.h"

#include "content/unlocks.h"
#include "game/boss_reset.h"
#include "game/floor_build.h"
#include "game/floor_changes.h"
#include "game/forks.h"
#include "game/promises.h"
#include "game/revenant.h"
#include "rules/combat/near_miss.h"
#include "rules/combat/population.h"
#include "rules/combat/progress.h"
#include "rules/combat/revisions.h"
#include "rules/combat/stats.h"
#include "rules/items/belongings.h"
#include "rules/items/gear.h"
#include "rules/items/leftovers.h"
#include "rules/job_resolver.h"
#include "rules/map/appearance.h"
#include "rules/map/reach.h"
#include "rules/narration.h"
#include "rules/powers/sustain.h"
#include "rules/preview/threats.h"
#include "rules/preview/viewer.h"
#include "rules/report.h"
#include "rules/story/deeds.h"
#include "rules/story/people.h"
#include "rules/story/plots.h"
#include "rules/story/wagers.h"
#include "rules/timeline.h"
#include "world/itinerary.h"
#include "world/serial/world_schema.h"

typedef VEC(StatBlock) Travellers;

void floors_activate(World *world) {
    world_reset_cache(world);
    EACH (StatBlock, block, world->level.creatures)
        if (block->self.generation)
            stats_refresh(world, block);
    timeline_rebuild(world);
    threats_repaint(world);
    report_floor(world);
    sustain_settle_varying(world); // some may depend on what is in view
}

static void map_if_known(World *world) {
    if (!world_floor(world)->known)
        return;
    EACH_POINT (at, level_bounds(&world->level))
        level_remember(&world->level, world->content, at, appearance_as_remembered(world, at));
    people_meet_all(world);
}

static const Message ARRIVALS[] = {[STAIRS_DOWN] = MSG_INIT("You descend to {floor}."),
                                   [STAIRS_UP] = MSG_INIT("You climb to {floor}."),
                                   [STAIRS_WAYSTONE] = MSG_INIT("You are carried to {floor}.")};

// Activates a floor that the hero has just come to, and applies whatever has changed there.
// A reward is left among the floor's loot, where nothing else marks it.
static void recall_reward(World *world) {
    const Visit *visit = itinerary_visit(world, world->level.floor);
    if (visit && visit->promise.reward && !world->level.rounds_spent)
        NARRATE(world, 0,
                MSG("Your reward lies somewhere on this floor: {reward}.",
                    msg_name(INK_GOLD, &content_reward(world->content, visit->promise.reward)->head)));
}

static void activate_on_arrival(World *world, Message arrival) {
    jobs_push_hook(&world->jobs, world_hero(world), HOOK_FLOOR, (CreatureHandle){0}, 0, 0);
    world_reset_cache(world);
    int known_changes = floor_changes_settle(world);
    map_if_known(world);
    floors_activate(world);
    deeds_end_span(world, WITHIN_FLOOR);
    deeds_note(world, (Feat){FEAT_FLOOR});
    if (arrival.kind)
        NARRATE(world, 0, MSG_WITH(arrival, msg_name(INK_GOLD, &world_floor(world)->head)));
    const char *twist = content_twist(world->content, world->level.twist)->head.description;
    if (world->level.twist && !world->level.rounds_spent && *twist)
        NARRATE(world, INK_GOLD, msg_data(twist));
    recall_reward(world);
    floor_changes_announce(world, known_changes);
    if (arrival.kind && world_floor(world)->lit)
        plots_announce_news(world);
}

static void note_visit(World *world, Visit visit) {
    if (visit.floor && !itinerary_visit(world, visit.floor))
        VEC_PUSH(world->visits, visit);
}

void floors_recall_visits(Game *game) {
    World *world = &game->world;
    if (world->visits.count)
        return;
    EACH (const StoredFloor, stored, game->stored_floors)
        note_visit(world, (Visit){stored->floor});
    note_visit(world, (Visit){world->level.floor});
}

static bool is_first_floor(const World *world) {
    return world->level.floor == content_floor_at(world->content, 0);
}

void floors_begin(Game *game, FloorRef floor, const Blueprint *blueprint, ClassRef hero_class) {
    World *world = &game->world;
    floor_build_lay_out(&world->level, world->content, floor, blueprint);
    level_index(&world->level, world->content);
    population_add(world, 0, hero_class, blueprint->entry, AWARE_HUNTING);
    floor_build_populate(world, blueprint);
    note_visit(world, (Visit){floor});
    activate_on_arrival(world, (Message){0});
}

// A waystone is dark while the floor's boss stands against the hero, and the first floor's until another is
// used.
static FloorRef floor_beyond_waystone(World *world) {
    const StatBlock *boss = level_living(&world->level, world->level.boss);
    FloorRef floor = is_first_floor(world) ? world->record.waystone : content_floor_at(world->content, 0);
    if (floor && !(boss && side_is_foes(boss->own_side)))
        return floor;
    NARRATE(world, INK_QUIET, MSG("The waystone is dark."));
    return 0;
}

static void say_why_shut(World *world, TerrainRef stairs, ItemRef key) {
    const Exit *exit = routes_exit_by(world_floor(world), stairs);
    const char *why = content_way(world->content, exit ? exit->way : 0)->head.description;
    RefList done = {world->deeds.done_before.items, world->deeds.done_before.count};
    DeedRef deed = exit && itinerary_is_locked(world, world_floor(world), exit)
                       ? unlocks_deed_needed(world->content, done, (Unlock){KIND_WAY, exit->way})
                       : 0;
    const DefHead *needed = &content_deed(world->content, deed)->head;
    if (deed)
        NARRATE(world, INK_QUIET,
                MSG("This way is shut until a run after the deed {deed}: {task}", msg_name(INK_GOLD, needed),
                    msg_data(needed->description)));
    else if (key)
        NARRATE(world, INK_QUIET,
                MSG("This way needs {key}.", msg_name(INK_GOLD, &content_item(world->content, key)->head)));
    else if (exit)
        NARRATE(world, INK_QUIET, *why && world->record.has_forks ? msg_data(why) : MSG("This way is shut."));
}

// Where the stairs under the hero lead; it is empty if they lead nowhere.
static ForkView floors_beyond(World *world) {
    Stairs stairs = world_stairs_at(world, world_hero(world)->at);
    if (!stairs || !world->level.floor)
        return (ForkView){0};
    if (stairs != STAIRS_DOWN) {
        FloorRef floor =
            stairs == STAIRS_UP ? itinerary_above(world, world->level.floor) : floor_beyond_waystone(world);
        return (ForkView){{{floor}}, floor != 0};
    }
    TerrainRef terrain = forks_stairs_at(world, world_hero(world)->at);
    ForkView fork = forks_beyond(world, terrain);
    if (fork.count > 1 || (fork.count && !fork.items[0].is_locked))
        return fork;
    say_why_shut(world, terrain, fork.items[0].key);
    return (ForkView){0};
}

// Where someone who took `stairs` on the floor `from` comes out.
static Point landing(const World *world, Stairs stairs, FloorRef from) {
    EACH_POINT (at, level_bounds(&world->level)) {
        if (!world_stairs_at(world, at))
            continue;
        const Exit *exit = routes_exit_by(world_floor(world), forks_stairs_at(world, at));
        if ((stairs == STAIRS_WAYSTONE && world_stairs_at(world, at) == stairs) ||
            (stairs == STAIRS_UP && exit && exit->to == from))
            return at;
    }
    return stairs == STAIRS_UP && level_inside(&world->level, world->level.exit) ? world->level.exit
                                                                                 : world->level.entry;
}

static bool follows(const World *world, const StatBlock *block, Point stairs) {
    if (block->own_side == SIDE_PARTY || !side_is_foes(block->side))
        return block->own_side == SIDE_PARTY;
    bool can_move =
        timeline_takes_turns(world, block) && !block->stunned_until && !stat_block_is(block, STAT_ROOTED);
    Stairs taken = world_stairs_at(world, stairs);
    bool is_by_stairs = taken == STAIRS_UP || taken == STAIRS_DOWN;
    int distance = world_rules(world)->follow_distance;
    Viewer viewer = viewer_of(world, VIEW_ALL);
    // A follower may go round a pillar or a pool, but not round half the floor.
    return can_move && world->record.state == RUN_PLAYING && is_by_stairs &&
           block->mind.awareness == AWARE_HUNTING && !level_is_boss(&world->level, block) &&
           point_steps(block->at, stairs) <= distance &&
           reach_can_walk_to(&viewer, block, stairs, 2 * distance);
}

// The hero is the first of those who leave. Those who stay heal, and lose the trail.
static Travellers depart(Game *game) {
    World *world = &game->world;
    Level *level = &world->level;
    Point stairs = world_hero(world)->at;
    Travellers travellers = {0};
    VEC_PUSH(travellers, level_take_creature(level, world_hero(world)));
    EACH_CREATURE (block, level) {
        if (follows(world, block, stairs)) {
            VEC_PUSH(travellers, level_take_creature(level, block));
        } else {
            block->pools[POOL_HEALTH] = stat_block_ceiling(block, POOL_HEALTH);
            block->mind.awareness =
                block->mind.awareness == AWARE_HUNTING ? AWARE_WANDERING : block->mind.awareness;
        }
    }
    level->left_at = world->clock;
    VEC_PUSH(game->stored_floors, stored_floor(level->floor, level_to_text(world->content, level)));
    level_free(level);
    return travellers;
}

static void arrive(World *world, StatBlock *traveller, Point stairs, bool first_visit) {
    traveller->at = floor_build_room_near(world, stairs);
    traveller->conjure = (Conjure){0};
    traveller->trail.count = 0;
    near_miss_forget(traveller);
    traveller->mind.order = ORDER_FOLLOW;
    traveller->wounds = first_visit && !revisions_keep_wounds(world, traveller) ? 0 : traveller->wounds;
    if (level_is_free(&world->level, traveller->at) || stat_block_is_hero(traveller))
        level_add_creature(&world->level, traveller, stat_block_id(traveller));
    else
        stat_block_free(traveller);
}

static int find_stored(const Game *game, FloorRef floor) {
    for (int i = 0; i < game->stored_floors.count; i++)
        if (game->stored_floors.items[i].floor == floor)
            return i;
    return -1;
}

// Fills `blueprint` only for a floor that is new.
static bool prepare_level(Game *game, FloorRef floor, Promise promise, Level *level, Blueprint *blueprint) {
    World *world = &game->world;
    int index = find_stored(game, floor);
    char error[1024] = "";
    Diagnostics problems = {0};
    if (index >= 0 &&
        level_from_text(world->content, game->stored_floors.items[index].text, level, error, sizeof error)) {
        free(game->stored_floors.items[index].text);
        REMOVE_AT(game->stored_floors, index);
    } else if (index < 0 &&
               dungeon_generate_promised(world->content, floor, world->seed, promise, blueprint, &problems)) {
        floor_build_lay_out(level, world->content, floor, blueprint);
    } else {
        if (problems.problems.count)
            diagnostics_format(&problems.problems.items[0], error, sizeof error);
        NARRATE(world, INK_BAD, MSG("The floor cannot be entered: {cause}", msg_verbatim(error)));
    }
    diagnostics_free(&problems);
    return level->cells != NULL;
}

// Takes the hero and those who follow to `next`, which `blueprint` fills if it is new.
static void travel(Game *game, const Level *next, const Blueprint *blueprint, Stairs taken) {
    World *world = &game->world;
    bool first_visit = blueprint->ground != NULL;
    FloorRef from = world->level.floor;
    Travellers travellers = depart(game);
    world->level = *next;
    level_index(&world->level, world->content);
    // No time passes on a floor while the hero is away.
    timeline_shift_level(world, world->clock - world->level.left_at);
    Point stairs = landing(world, taken, from);
    arrive(world, &travellers.items[0], stairs, first_visit);
    floor_build_populate(world, blueprint);
    for (int i = 1; i < travellers.count; i++)
        arrive(world, &travellers.items[i], stairs, first_visit);
    VEC_FREE(travellers);
    if (first_visit)
        revenant_raise(world);
}

// So that nobody but the party follows.
static void clear_floor(World *world) {
    EACH_CREATURE (block, &world->level)
        if (block->own_side != SIDE_PARTY)
            population_remove(world, block->self);
}

void floors_jump(Game *game, FloorRef floor, const Blueprint *blueprint) {
    World *world = &game->world;
    clear_floor(world);
    Level next;
    floor_build_lay_out(&next, world->content, floor, blueprint);
    travel(game, &next, blueprint, STAIRS_DOWN);
    while (game->stored_floors.count)
        free(game->stored_floors.items[--game->stored_floors.count].text);
    world->record.haven = world->record.wager = world->visits.count = 0;
    note_visit(world, (Visit){floor});
    activate_on_arrival(world, floor ? ARRIVALS[STAIRS_WAYSTONE] : (Message){0});
}

bool floors_lead_on(World *world) {
    return floors_beyond(world).count > 0;
}

bool floors_leave_removed(Game *game, int depth) {
    World *world = &game->world;
    while (depth > 0 && !content_floor_at(world->content, depth))
        depth--;
    Level next = {0};
    Blueprint blueprint = {0};
    FloorRef floor = content_floor_at(world->content, depth);
    if (!prepare_level(game, floor, (Promise){0}, &next, &blueprint))
        return false;
    world->avatar.prompt = (Prompt){0};
    clear_floor(world);
    travel(game, &next, &blueprint, STAIRS_DOWN);
    blueprint_free(&blueprint);
    free(game->stored_floors.items[--game->stored_floors.count].text); // the floor just left
    note_visit(world, (Visit){floor});
    world->record.deepest = int_max(world->record.deepest, depth);
    activate_on_arrival(world, ARRIVALS[STAIRS_WAYSTONE]);
    return true;
}

// `taken` is STAIRS_NONE for an effect.
static void go(Game *game, const StairView *stair, Stairs taken) {
    World *world = &game->world;
    RunRecord *record = &world->record;
    FloorRef from = world->level.floor;
    Level next = {0};
    Blueprint blueprint = {0};
    if (!prepare_level(game, stair->floor, stair->promise, &next, &blueprint))
        return;
    if (stair->key)
        belongings_take(world, world_hero(world), (RefAmount){stair->key, 1});
    if (taken == STAIRS_WAYSTONE && !is_first_floor(world))
        record->waystone = from;
    int depth = content_floor(world->content, stair->floor)->depth;
    bool is_new = blueprint.ground != NULL;
    if (is_new && depth > record->deepest)
        leftovers_sell(world);
    report_rules_cue(world, CUE_STAIRS, world_hero(world)->at);
    travel(game, &next, &blueprint, taken);
    blueprint_free(&blueprint);
    note_visit(world, (Visit){stair->floor, .promise = stair->promise});
    if (taken == STAIRS_DOWN)
        itinerary_visit(world, stair->floor)->above = from;
    if (is_new && depth >= record->deepest)
        gear_refill(world, world_hero(world), MAX_CHARGES + MAX_UPGRADE);
    if (is_new) {
        record->wager = stair->promise.wager;
        record->wagered_on = record->wager ? stair->floor : 0;
    }
    record->deepest = int_max(record->deepest, depth);
    activate_on_arrival(world, ARRIVALS[taken ? taken : STAIRS_WAYSTONE]);
    if (is_new) {
        wagers_begin(world);
        revenant_announce(world);
    }
    sustain_settle_party(world);
}

void floors_take_stairs(Game *game) {
    World *world = &game->world;
    if (!world_stairs_at(world, world_hero(world)->at))
        return;
    ForkView fork = floors_beyond(world);
    if (fork.count == 1)
        go(game, &fork.items[0], world_stairs_at(world, world_hero(world)->at));
    else if (fork.count && !world->avatar.prompt.kind)
        world->avatar.prompt = (Prompt){PROMPT_FORK};
}

Refusal floors_choose_stair(Game *game, int index) {
    World *world = &game->world;
    ForkView fork = forks_beyond(world, forks_stairs_at(world, world_hero(world)->at));
    if (index < 0 || index >= fork.count || world->is_scratch)
        return REFUSAL_INVALID;
    if (fork.items[index].is_locked)
        return REFUSAL_LOCKED;
    world->avatar.prompt = (Prompt){0};
    go(game, &fork.items[index], STAIRS_DOWN);
    return REFUSAL_NONE;
}

bool floors_follow_effect(Game *game, bool may_go) {
    World *world = &game->world;
    StairView stair = {world->record.bound_for};
    if (!stair.floor || world->is_scratch || world->avatar.prompt.kind)
        return false;
    world->record.bound_for = 0;
    if (world->record.state != RUN_PLAYING)
        return false;
    if (!may_go) {
        NARRATE(world, INK_QUIET, MSG("You can be carried no further this turn."));
        return true;
    }
    FloorRef from = world->level.floor;
    if (!itinerary_visit(world, stair.floor))
        promises_draw(world, stair.floor, &stair.promise, 1);
    go(game, &stair, STAIRS_NONE);
    if (!from && world->level.floor) // a scenario's map is no floor to come back to
        free(game->stored_floors.items[--game->stored_floors.count].text);
    return true;
}

static void pay_toll(World *world) {
    int percent = content_difficulty(world->content, world->record.terms.difficulty)->toll;
    int toll = (int)((int64_t)world->avatar.gold * percent / 100);
    world->avatar.gold -= toll;
    NARRATE(world, INK_SIGIL,
            toll ? MSG_N("The waystone calls you back, and takes {n} gold.",
                         "The waystone calls you back, and takes {n} gold.", msg_int(toll))
                 : MSG("The waystone calls you back."));
}

void floors_return_hero(Game *game) {
    World *world = &game->world;
    RunRecord *record = &world->record;
    FloorRef haven = record->haven ? record->haven : content_floor_at(world->content, 0);
    bool stays = haven == world->level.floor;
    Level next = {0};
    Blueprint unused = {0}; // the floor to return to has been visited, so it is loaded and not generated
    if (!stays && (find_stored(game, haven) < 0 || !prepare_level(game, haven, (Promise){0}, &next, &unused)))
        return;
    boss_reset(world);
    job_resolver_drain(world);
    Travellers travellers = depart(game);
    if (stays)
        prepare_level(game, haven, (Promise){0}, &next, &unused);
    world->level = next;
    level_index(&world->level, world->content);
    timeline_shift_level(world, world->clock - world->level.left_at);
    record->state = RUN_PLAYING;
    record->deaths++;
    world->avatar.prompt = (Prompt){0};
    population_revive(world, &travellers.items[0]);
    EACH (StatBlock, traveller, travellers)
        arrive(world, traveller, landing(world, STAIRS_WAYSTONE, 0), true);
    VEC_FREE(travellers);
    activate_on_arrival(world, (Message){0});
    pay_toll(world);
    progress_gain_xp(world, 0); // the dead gain no levels, even for what died with them
    sustain_settle_party(world);
}
