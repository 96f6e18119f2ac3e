// Declared in game.h: the queries about forks and the route map.
#include "dungeon/seed_choices.h"
#include "game/floor_changes.h"
#include "game/forks.h"
#include "game/game_state.h"
#include "rules/symbols.h"
#include "world/itinerary.h"

// The floors that this stair can lead to and no other of the fork can.
static FloorSet floors_only_down(const Content *content, const ForkView *fork, const StairView *stair) {
    FloorSet only = routes_from(content, stair->floor);
    EACH (const StairView, other, *fork) {
        if (other == stair)
            continue;
        FloorSet shared = routes_from(content, other->floor);
        for (FloorRef ref = 1; ref <= content_count(content, KIND_FLOOR); ref++)
            only[ref] &= !shared[ref];
        free(shared);
    }
    return only;
}

static void add_waiting(StairView *stair, Waiting waiting) {
    EACH (const Waiting, listed, stair->waiting)
        if (!waiting.quest && listed->monster == waiting.monster)
            return;
    if (stair->waiting.count < MOST_WAITING)
        stair->waiting.items[stair->waiting.count++] = waiting;
    else
        stair->more_waiting++;
}

// The shallowest step on one of those floors, unless the quest has a step on another floor at that depth.
static const PlotText *step_only_on(const Content *content, const PlotDef *plot, const bool *only) {
    const PlotText *found = NULL;
    EACH (const PlotText, step, plot->steps)
        if (only[step->floor] && (!found || content_floor(content, step->floor)->depth <
                                                content_floor(content, found->floor)->depth))
            found = step;
    EACH (const PlotText, step, plot->steps)
        if (found && step->floor && !only[step->floor] &&
            content_floor(content, step->floor)->depth == content_floor(content, found->floor)->depth)
            return NULL;
    return found;
}

static void add_quests(const Game *game, const bool *only, StairView *stair) {
    const Content *content = game->world.content;
    QuestView quests[MOST_QUESTS];
    int count = game_quests(game, quests, MOST_QUESTS);
    for (int i = 0; i < count && quests[i].state == QUEST_OPEN; i++) {
        const PlotText *step = step_only_on(content, content_plot(content, quests[i].plot), only);
        if (step)
            add_waiting(stair, (Waiting){step->face, quests[i].plot, step->floor});
    }
}

static void add_person(const World *world, MonsterRef monster, FloorRef floor, StairView *stair) {
    if (!side_is_foes(content_monster(world->content, monster)->side))
        add_waiting(stair, (Waiting){monster, 0, floor});
}

static void add_people(const World *world, FloorRef floor, StairView *stair) {
    const Content *content = world->content;
    Subjects hero = symbols_about(world, world_hero(world), NULL);
    EACH (const RefAmount, resident, content_floor(content, floor)->residents)
        if (seed_passes_chance(world->seed, &content_monster(content, resident->ref)->head, resident->amount))
            add_person(world, resident->ref, floor, stair);
    for (ChangeRef ref = 1; ref <= content_count(content, KIND_CHANGE); ref++) {
        const ChangeDef *change = content_change(content, ref);
        if (floor_changes_reach(content, change, floor) &&
            seed_passes_chance(world->seed, &change->head, change->chance) &&
            symbols_hold(&change->when, &hero))
            EACH (const MonsterRef, resident, change->residents)
                add_person(world, *resident, floor, stair);
    }
}

// It keeps to the way's own floors, and does not give away the side ways off them.
static void look_down(const Game *game, const bool *only, StairView *stair) {
    const World *world = &game->world;
    add_quests(game, only, stair);
    for (FloorRef ref = stair->floor; only[ref];) {
        const FloorDef *floor = content_floor(world->content, ref);
        add_people(world, ref, stair);
        stair->boss = stair->boss ? stair->boss : seed_boss(floor, world->seed);
        ref = floor->wins || !floor->exits.count ? 0 : floor->exits.items[0].to;
    }
}

static int count_ways_to(const ForkView *fork, MonsterRef person) {
    int count = 0;
    EACH (const StairView, stair, *fork)
        EACH (const Waiting, waiting, stair->waiting)
            count += !waiting->quest && waiting->monster == person;
    return count;
}

// Someone who will be met whichever way is taken is no reason to choose either.
static void drop_shared_people(ForkView *fork) {
    const ForkView whole = *fork;
    EACH (StairView, stair, *fork)
        for (int i = stair->waiting.count - 1; i >= 0; i--)
            if (!stair->waiting.items[i].quest && count_ways_to(&whole, stair->waiting.items[i].monster) > 1)
                REMOVE_AT(stair->waiting, i);
}

ForkView game_fork(const Game *game) {
    const World *world = &game->world;
    if (world->avatar.prompt.kind != PROMPT_FORK)
        return (ForkView){0};
    ForkView fork = forks_beyond(world, forks_stairs_at(world, world_hero(world)->at));
    for (int i = 0; fork.parts_ways && i < fork.count; i++) {
        FloorSet only = floors_only_down(world->content, &fork, &fork.items[i]);
        look_down(game, only, &fork.items[i]);
        free(only);
    }
    drop_shared_people(&fork);
    return fork;
}

FloorRef game_side_way(const Game *game, TerrainRef stairs) {
    const World *world = &game->world;
    const Exit *exit = routes_exit_by(world_floor(world), stairs);
    if (!exit || itinerary_visit(world, exit->to))
        return 0;
    ForkView fork = forks_beyond(world, stairs);
    return fork.count && !fork.items[0].is_locked ? exit->to : 0;
}

// Anyone knows of an open way. A hidden one is known by its key, by its stairs, or by a quest.
static bool knows_of(const World *world, FloorRef from, const Exit *exit, const bool *named) {
    const WayDef *way = content_way(world->content, exit->way);
    if (!itinerary_has_exit(world, content_floor(world->content, from), exit))
        return false;
    return named[exit->to] || (!exit->stairs && !way->key && !formula_given(&way->when)) ||
           (way->key && inventory_count(&world->items, world_hero(world)->inventory, way->key)) ||
           (exit->stairs && from == world->level.floor && itinerary_has_seen_stairs(world, exit->stairs));
}

static void chart(const World *world, FloorRef floor, const bool *named, FloorSet charted) {
    if (charted[floor])
        return;
    charted[floor] = true;
    EACH (const Exit, exit, content_floor(world->content, floor)->exits)
        if (knows_of(world, floor, exit, named))
            chart(world, exit->to, named, charted);
}

static FloorSet named_floors(const Game *game) {
    FloorSet named = floor_set_new(game->world.content);
    QuestView quests[MOST_QUESTS];
    for (int i = game_quests(game, quests, MOST_QUESTS) - 1; i >= 0; i--)
        named[quests[i].floor] = true;
    EACH (const Visit, visit, game->world.visits)
        named[visit->floor] = true;
    return named;
}

static StopView view_stop(const World *world, FloorRef floor, bool is_named, bool is_open) {
    const Visit *visit = itinerary_visit(world, floor);
    if (!visit)
        return (StopView){floor, is_open ? STOP_AHEAD : STOP_PASSED, is_named};
    return (StopView){floor, floor == world->level.floor ? STOP_HERE : STOP_VISITED, true,
                      itinerary_above(world, floor), visit->promise};
}

int game_stops(const Game *game, StopView *stops, int capacity) {
    const World *world = &game->world;
    const Content *content = world->content;
    FloorSet named = named_floors(game);
    FloorSet open = itinerary_open_floors(world);
    FloorSet charted = floor_set_new(content);
    chart(world, content_floor_at(content, 0), named, charted);
    EACH (const Visit, visit, world->visits)
        chart(world, visit->floor, named, charted);
    int count = 0;
    for (int depth = 0; content_floor_at(content, depth); depth++)
        for (FloorRef ref = 1; ref <= content_count(content, KIND_FLOOR) && count < capacity; ref++)
            if (charted[ref] && content_floor(content, ref)->depth == depth)
                stops[count++] = view_stop(world, ref, named[ref], open[ref]);
    free(named);
    free(open);
    free(charted);
    return count;
}
