// Declared in game.h: the timeline of who and what goes next, as far as the player can tell.
#include "rules/timeline.h"
#include "content/defs/effect_type.h"
#include "game/game_state.h"
#include "rules/combat/stats.h"
#include "rules/map/perception.h"
#include "rules/powers/area.h"
#include "rules/pulse.h"

// The earliest entries so far, in the order that the clock would take them.
typedef struct {
    TimelineView *view;
    Moment moments[TIMELINE_ENTRIES];
} Ranking;

// Inserts an entry in order. The first entry always stays the hero's present turn.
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

// Supposes that a creature takes plain steps after what it is doing now. Later turns keep the order of the
// first.
static void rank_turns(Ranking *ranking, const World *world, const StatBlock *block, Moment turn,
                       Tick horizon) {
    if (block->conjure.power) {
        rank(ranking, turn,
             (TimelineEntry){TIMELINE_CASTS, .actor = stat_block_id(block), .power = block->conjure.power});
        turn.at += int_max(1, stat_block_ticks(block, power_conjured(world, block)->delay));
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
        if (hazard->course.returning || hazard->course.bounces ||
            hazard->release.mirror_gain) // its aim is no longer where it is bound
            cells_to_go = int_max(0, (hazard->course.returning ? hazard->step : hazard->cells_left) - 1);
        Tick at = hazard->due_at + cells_to_go * release_power(world, &hazard->release)->flight;
        if (!lands_already(ranking->view, hazard->release.power, at))
            rank(ranking, (Moment){at, MOMENT_HAZARD, hazard->self.generation},
                 (TimelineEntry){release_is_echo(&hazard->release) ? TIMELINE_ECHO : TIMELINE_LANDS,
                                 .power = hazard->release.power});
    }
}

static bool surely_acts_again(EffectList effects) {
    const Effect *effect = effects_find(effects, EFFECT_ACT_AGAIN);
    return effect && effect->chance == 100 && !formula_given(&effect->condition) &&
           (effect->to == TO_DEFAULT || effect->to == TO_SELF);
}

// Whether the hero will go again as soon as the aimed power, or else a step, is done.
static bool is_timeless(const World *world, const StatBlock *hero, const Plan *aimed) {
    const PowerDef *power = content_power(world->content, aimed ? aimed->power : 0);
    bool is_found = power->target == TARGET_SELF && surely_acts_again(power->effects);
    if (!(hero->hooks & hook_bit(HOOK_TURN_END)) || (aimed && aimed->delay_ticks <= 1))
        return is_found;
    HookSources sources;
    stats_hook_sources(world, hero, hook_bit(HOOK_TURN_END), &sources);
    EACH (const HookSource, source, sources)
        is_found |= surely_acts_again(traits_hook(source->traits, HOOK_TURN_END));
    return is_found;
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
        next = hero->acts_at + stat_block_ticks(hero, power_conjured(world, hero)->delay);
    } else if (aimed && !aimed->dismisses) {
        next = world->clock + plan_takes(aimed);
        lands += plan_lands_in(aimed);
        rank(ranking, (Moment){lands, MOMENT_HAZARD, INT32_MAX},
             (TimelineEntry){TIMELINE_AIMED, .actor = id, .power = aimed->power});
    }
    if (!hero->conjure.power && is_timeless(world, hero, aimed))
        next = world->clock + (aimed ? plan_takes(aimed) - aimed->delay_ticks : 0);
    rank(ranking, (Moment){next, MOMENT_HERO}, (TimelineEntry){TIMELINE_ACTS, .actor = id});
    return int_max(next, lands);
}

// A stake's peril may be many turns off, but it is what the fight is about, so it takes the last place.
static void keep_perils_in_view(TimelineView *view, const World *world) {
    EACH (const ActorView, actor, world->shown.actors) {
        if (!actor->conjuring || actor->conjuring != level_creature_at(&world->level, actor->at)->lent_power)
            continue;
        bool is_ranked = false;
        EACH (const TimelineEntry, entry, *view)
            is_ranked |= entry->kind == TIMELINE_CASTS && entry->actor == actor->id;
        if (!is_ranked)
            view->items[view->count - 1] =
                (TimelineEntry){TIMELINE_CASTS, actor->lands_at, actor->id, actor->conjuring};
    }
}

// Every wind-up is planned around the pulse, so it is never crowded out. Nor does it push out a wind-up.
static void keep_pulse_in_view(TimelineView *view, TimelineEntry pulse) {
    EACH (const TimelineEntry, entry, *view)
        if (entry->kind == TIMELINE_PULSE)
            return;
    TimelineEntry *last = &view->items[view->count - 1];
    if (last->kind == TIMELINE_CASTS && last->at < pulse.at)
        last[-1] = *last;
    last[last->kind == TIMELINE_CASTS && last->at >= pulse.at ? -1 : 0] = pulse;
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
    TimelineEntry pulse = {TIMELINE_PULSE, pulse_due_at(world),
                           .power = content_theme(world->content, world->level.theme)->pulse};
    if (pulse.at)
        rank(&ranking, (Moment){pulse.at, MOMENT_ROUND}, pulse);
    keep_perils_in_view(timeline, world);
    if (pulse.at)
        keep_pulse_in_view(timeline, pulse);
}
