// The queries that look ahead: routes, targets, previews and the timeline. All go by what the player knows.
#include "game/game_state.h"
#include "rules/items/identification.h"
#include "rules/map/route.h"
#include "rules/preview/aftermath.h"
#include "rules/preview/forecast.h"
#include "rules/preview/peril.h"
#include "rules/timeline.h"

int game_route(const Game *game, Point to, Point *steps, int capacity) {
    const Level *level = &game->world.level;
    return level_inside(level, to) && !grid_has(&level->known, to, CELL_HARMFUL)
               ? route_find(&game->world, to, steps, capacity)
               : 0;
}

static const PowerDef *heros_form(const World *world, PowerRef power) {
    return power_form(world->content, power, planner_is_empowered(world, power, world_hero(world)->at));
}

// A power that may be aimed at foes cycles through foes only.
static bool is_target(const World *world, PowerRef power, const ActorView *actor) {
    const PowerDef *def = heros_form(world, power);
    Viewer viewer = viewer_of(world, VIEW_PLAYER);
    if (!power || def->target_type & WHO_HOSTILE)
        return actor->side == SIDE_HOSTILE;
    return !(def->target_type & WHO_GROUND) && planner_qualifies(&viewer, world_hero(world), def, actor->at);
}

int game_targets(const Game *game, PowerRef power, ActorId *actors, int capacity) {
    const World *world = &game->world;
    int distances[MAX_CREATURES]; // of `actors`
    capacity = int_min(capacity, MAX_CREATURES);
    int count = 0;
    EACH (const ActorView, actor, world->shown.actors) {
        if (!is_target(world, power, actor))
            continue;
        int distance = point_distance_squared(actor->at, world_hero(world)->at);
        if (count == capacity && (!count || distances[count - 1] <= distance))
            continue;
        count = int_min(count + 1, capacity);
        int place = count - 1;
        for (; place > 0 && distances[place - 1] > distance; place--) {
            actors[place] = actors[place - 1];
            distances[place] = distances[place - 1];
        }
        actors[place] = actor->id;
        distances[place] = distance;
    }
    return count;
}

void game_plan(const Game *game, Command use, Plan *plan) {
    // A walk may be cut short, which would name an unknown item without throwing it.
    bool may_walk = !lore_is_stand_in(&game->world, use.power);
    Viewer viewer = viewer_of(&game->world, VIEW_PLAYER);
    forecast_plan(
        &viewer,
        &(PlanRequest){world_hero(&game->world), use.power, game_aim_of(game, use), .may_walk = may_walk},
        plan);
}

Peril game_peril(const Game *game) {
    return peril_of_hero(&game->world);
}

void game_plan_aftermath(const Game *game, Plan *plan) {
    Viewer viewer = viewer_of(&game->world, VIEW_PLAYER);
    aftermath_trace(&viewer, world_hero(&game->world), plan);
}

bool game_in_range(const Game *game, PowerRef power, Point at) {
    const World *world = &game->world;
    Viewer viewer = viewer_of(world, VIEW_PLAYER);
    return level_contains(&world->level, at) && perception_in_view(world, at) &&
           planner_reaches(&viewer, heros_form(world, power), world_hero(world)->at, at);
}

// The earliest entries so far, in the order that the clock would take them.
typedef struct {
    TimelineView *view;
    Moment moments[TIMELINE_ENTRIES];
} Ranking;

// The first place is kept for now.
static bool rank(Ranking *ranking, Moment moment, TimelineEntry entry) {
    TimelineView *view = ranking->view;
    int place = view->count;
    view->count = int_min(view->count + 1, TIMELINE_ENTRIES);
    for (; place > 1 && moment_precedes(&moment, &ranking->moments[place - 1]); place--) {
        if (place < view->count) {
            view->items[place] = view->items[place - 1];
            ranking->moments[place] = ranking->moments[place - 1];
        }
    }
    if (place == view->count)
        return false;
    entry.at = moment.at;
    view->items[place] = entry;
    ranking->moments[place] = moment;
    return true;
}

// Supposes that after what it is doing now it takes plain steps. Later turns keep the order of the first.
static void rank_turns(Ranking *ranking, const World *world, const StatBlock *block, Moment turn,
                       Tick horizon) {
    if (block->conjure.power) {
        rank(ranking, turn,
             (TimelineEntry){TIMELINE_CASTS, .actor = stat_block_id(block), .power = block->conjure.power});
        turn.at +=
            int_max(1, stat_block_ticks(block, content_power(world->content, block->conjure.power)->delay));
        turn.order += world->last_action;
    }
    for (bool first = !block->conjure.power;
         (first || turn.at < horizon) &&
         rank(ranking, turn, (TimelineEntry){TIMELINE_ACTS, .actor = stat_block_id(block)});
         first = false) {
        turn.at += stat_block_ticks(block, STEP_DELAY);
        turn.order += first ? world->last_action : 0;
    }
}

// A row of cracks or vents is one entry, or it would crowd out the hero's next turn.
static bool lands_already(const TimelineView *view, PowerRef power, Tick at) {
    EACH (const TimelineEntry, entry, *view)
        if (entry->kind == TIMELINE_LANDS && entry->power == power && entry->at == at)
            return true;
    return false;
}

static void rank_hazards(Ranking *ranking, const World *world) {
    EACH (const Hazard, hazard, world->level.hazards) {
        bool is_timed =
            hazard->form != HAZARD_LINGERING ||
            (hazard->def && content_hazard(world->content, hazard->def)->trigger == TRIGGER_TIMER);
        if (!is_timed || !hazard->release.power || !perception_in_view(world, hazard->at) ||
            !hazard_is_apparent(world->content, hazard))
            continue;
        int cells_to_go = hazard->form == HAZARD_MISSILE
                              ? int_max(0, point_steps(hazard->at, hazard->release.aim.cell) - 1)
                              : 0;
        Tick at = hazard->due_at + cells_to_go * release_power(world, &hazard->release)->flight;
        if (!lands_already(ranking->view, hazard->release.power, at))
            rank(ranking, (Moment){at, MOMENT_HAZARD, hazard->self.generation},
                 (TimelineEntry){TIMELINE_LANDS, .power = hazard->release.power});
    }
}

// Ranks the hero's next turn and where the aimed power lands, and returns the later of the two.
static Tick rank_hero(Ranking *ranking, const World *world, const Plan *aimed) {
    const StatBlock *hero = world_hero(world);
    ActorId id = stat_block_id(hero);
    Tick next = world->clock + stat_block_ticks(hero, STEP_DELAY);
    Tick lands = world->clock;
    if (hero->conjure.power && !hero->conjure.repeats) {
        rank(ranking, timeline_turn_of(hero),
             (TimelineEntry){TIMELINE_CASTS, .actor = id, .power = hero->conjure.power});
        next =
            hero->acts_at + stat_block_ticks(hero, content_power(world->content, hero->conjure.power)->delay);
    } else if (aimed && !aimed->dismisses) {
        next = world->clock + plan_takes(aimed);
        lands += plan_lands_in(aimed);
        rank(ranking, (Moment){lands, MOMENT_HAZARD, INT32_MAX},
             (TimelineEntry){TIMELINE_AIMED, .actor = id, .power = aimed->power});
    }
    rank(ranking, (Moment){next, MOMENT_HERO}, (TimelineEntry){TIMELINE_ACTS, .actor = id});
    return int_max(next, lands);
}

void game_timeline(const Game *game, const Plan *aimed, TimelineView *timeline) {
    const World *world = &game->world;
    *timeline = (TimelineView){{{TIMELINE_ACTS, world->clock, stat_block_id(world_hero(world))}}, 1};
    Ranking ranking = {timeline};
    Tick horizon = rank_hero(&ranking, world, aimed);
    EACH (const ActorView, actor, world->shown.actors) {
        const StatBlock *block = level_creature_at(&world->level, actor->at);
        if (actor->monster && actor->side != SIDE_NEUTRAL &&
            (actor->awareness != AWARE_ASLEEP || side_is_heros(actor->side)) &&
            timeline_takes_turns(world, block))
            rank_turns(&ranking, world, block, timeline_turn_of(block), horizon);
    }
    rank_hazards(&ranking, world);
}
