#include "tools/bot/combat/ground.h"

#include "tools/bot/combat/bait.h"
#include "tools/bot/judging/bestiary.h"
#include "tools/bot/judging/worth_area.h"
#include "tools/bot/judging/worth_stats.h"
#include "tools/bot/judging/worth_terrain.h"
#include "tools/bot/route.h"

enum { DETOUR = 4, ARENA_DETOUR = 10, STANCE_DETOUR = 2, MOST_IDLE_TURNS = 10, ROUNDS_ON_ONE_CELL = 4 };

static Worth worth_of_hazard_underfoot(const Guess *guess, HazardRef ref) {
    const Outlook *outlook = guess->outlook;
    const HazardDef *hazard = content_hazard(outlook->content, ref);
    bool takes_sides = !hazard->harmful && hazard->affects != WHO_ANY; // so it is probably the hero's own
    if (!hazard->power || hazard->trigger == TRIGGER_TIMER || takes_sides)
        return 0;
    return worth_on_victim(guess, content_power(outlook->content, hazard->power)->effects, guess->user);
}

Worth ground_worth_of_entering(Outlook *outlook, Point at) {
    const CellView *cell = scene_cell(outlook->scene, at);
    EffectList ground = content_terrain(outlook->content, cell->ground)->on_enter;
    EffectList prop = content_terrain(outlook->content, cell->prop)->on_enter;
    if (!ground.count && !prop.count && !cell->hazard)
        return 0;
    ActorView there = outlook->self;
    there.at = at;
    Guess guess = guess_for(outlook, &there, &there);
    return worth_of_effects(&guess, ground, &there) + worth_of_effects(&guess, prop, &there) +
           worth_of_hazard_underfoot(&guess, cell->hazard);
}

// A narrow place is worth the damage of the foes that cannot get next to the hero.
static Worth worth_of_cover(Outlook *outlook, Point at) {
    int coming = 0;
    EACH (const ActorView, foe, outlook->foes)
        coming += bestiary_is_coming(outlook, foe);
    if (coming < 3)
        return 0;
    int open = 0;
    for (int i = 0; i < DIRECTION_COUNT; i++)
        open += !(route_flags(outlook, point_add(at, DIRECTIONS[i])) & (CELL_SOLID | CELL_UNKNOWN));
    double shut_out = (double)int_max(0, coming - int_max(1, open / 2)) / outlook->stakes.foes;
    return shut_out * outlook->stakes.incoming * outlook->stakes.health * outlook->stakes.rounds / 3;
}

static bool is_led(Outlook *outlook, const ActorView *foe) {
    return bestiary_entry(outlook, foe->monster)->minds_terrain && bestiary_is_coming(outlook, foe) &&
           outlook->hero.sealed;
}

// The worth of drawing foes onto terrain that affects them. A foe will stop next to the hero, on the side
// that it came from.
static Worth worth_of_leading(Outlook *outlook, Point at) {
    Worth worth = 0;
    EACH (const ActorView, foe, outlook->foes)
        if (is_led(outlook, foe))
            worth += worth_of_foe_at(outlook, foe,
                                     point_steps(at, foe->at) <= 1 ? foe->at
                                                                   : point_add(at, point_toward(at, foe->at)),
                                     (TerrainChange){0});
    return worth;
}

// Whether there will be anyone to hit from there.
static bool is_in_the_fight(Outlook *outlook, Point at) {
    EACH (const ActorView, foe, outlook->foes)
        if (bestiary_is_coming(outlook, foe) || point_within(at, foe->at, outlook->memory->style.reach))
            return true;
    return false;
}

static StatusRef aura_at(const Outlook *outlook, Point at) {
    const CellView *cell = scene_cell(outlook->scene, at);
    StatusRef of_prop = content_terrain(outlook->content, cell->prop)->aura;
    return of_prop ? of_prop : content_terrain(outlook->content, cell->ground)->aura;
}

// The hero will be driven off the cell before long, so only part of the fight counts.
static Worth worth_of_aura(Outlook *outlook, Point at) {
    StatusRef aura = aura_at(outlook, at);
    if (!aura || !is_in_the_fight(outlook, at))
        return 0;
    return worth_of_modifiers(outlook, content_status(outlook->content, aura)->traits.modifiers,
                              &outlook->self) *
           real_min(outlook->stakes.rounds, ROUNDS_ON_ONE_CELL);
}

Worth ground_worth_of_holding(Outlook *outlook, Point at) {
    if (outlook->memory->here.waits >= MOST_IDLE_TURNS)
        return 0;
    const CellView *cell = scene_cell(outlook->scene, at);
    Tick walk = point_steps(at, outlook->hero.at) * STEP_DELAY * outlook->hero.stats[STAT_SPEED];
    int charges = cell->charges - (cell->fades_at && cell->fades_at <= outlook->scene->clock + walk);
    return (charges > 0 && is_in_the_fight(outlook, at) ? worth_of_sigil(outlook, charges) : 0) +
           worth_of_cover(outlook, at) + worth_of_leading(outlook, at) + worth_of_aura(outlook, at);
}

Worth ground_worth_of_opening(Outlook *outlook, Point at) {
    TerrainRef ref = scene_cell(outlook->scene, at)->prop;
    const TerrainDef *prop = content_terrain(outlook->content, ref);
    if (!prop->opens_to || prop->key || prop->choice || prop->secret)
        return 0;
    Guess guess = guess_for(outlook, &outlook->self, &outlook->self);
    guess.cell = at;
    Worth worth = worth_of_terrain_change(outlook, (TerrainChange){ref, prop->opens_to, true, at});
    EACH (const Effect, effect, prop->on_open) {
        if (effect->kind == EFFECT_POWER)
            worth += worth_of_blast(&guess, content_power(outlook->content, effect->ref));
        else
            worth += worth_of_effects(&guess, (EffectList){effect, 1}, &outlook->self);
    }
    return worth;
}

typedef struct {
    Outlook *outlook;
    Worth step, here; // the price of a step, and the worth of staying
    int limit;
    const DistanceMap *distances; // NULL until something might repay them
    Worth most;
    Point goal;
} Detour;

static void consider(Detour *detour, Point at, Worth gain, bool is_prop) {
    Outlook *outlook = detour->outlook;
    if (gain - detour->step * point_steps(at, outlook->hero.at) <= detour->most)
        return;
    if (!detour->distances)
        detour->distances = route_survey(outlook, ROUTE_CLEAR, detour->limit);
    int steps =
        is_prop ? route_steps_beside(detour->distances, at) + 1 : path_distance(detour->distances, at);
    if (steps < PATH_UNREACHED && gain - detour->step * steps > detour->most) {
        detour->most = gain - detour->step * steps;
        detour->goal = at;
    }
}

static void consider_cell(Detour *detour, Point at, int stance_limit) {
    Outlook *outlook = detour->outlook;
    const CellView *cell = &outlook->scene->cells[at.y * outlook->scene->width + at.x];
    bool is_stance = point_steps(at, outlook->hero.at) <= stance_limit || aura_at(outlook, at);
    if (!cell->prop && !cell->hazard && !cell->charges && !is_stance)
        return;
    if (content_terrain(outlook->content, cell->prop)->solid) {
        consider(detour, at, ground_worth_of_opening(outlook, at), true);
    } else if (!(route_flags(outlook, at) & (ROUTE_CLEAR | CELL_SOLID))) {
        Worth entering = ground_worth_of_entering(outlook, at);
        if (entering > 0 || cell->charges || is_stance)
            consider(detour, at, entering + ground_worth_of_holding(outlook, at) - detour->here, false);
    }
}

// How far off plain floor may be better than where the hero stands.
static int stance_limit(Outlook *outlook) {
    EACH (const ActorView, foe, outlook->foes)
        if (is_led(outlook, foe))
            return DETOUR;
    return outlook->foes.count >= 3 || aura_at(outlook, outlook->hero.at) ? STANCE_DETOUR : 0;
}

// The hero must be able to fight on from there, or the step costs another.
static void consider_baits(Detour *detour) {
    Outlook *outlook = detour->outlook;
    if (!bait_is_possible(outlook))
        return;
    Worth here = detour->here + bait_worth_at(outlook, outlook->hero.at);
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        Point at = point_add(outlook->hero.at, DIRECTIONS[i]);
        if (route_flags(outlook, at) & (ROUTE_CLEAR | CELL_SOLID))
            continue;
        Worth gain = bait_worth_at(outlook, at) + ground_worth_of_holding(outlook, at) - here;
        consider(detour, at, is_in_the_fight(outlook, at) ? gain : gain - detour->step, false);
    }
}

bool ground_seek_better(Outlook *outlook, Worth rate) {
    Point hero = outlook->hero.at;
    Detour detour = {outlook, rate * outlook->hero.stats[STAT_SPEED] * STEP_DELAY / ROUND_TICKS,
                     ground_worth_of_holding(outlook, hero) +
                         real_min(0, ground_worth_of_entering(outlook, hero)),
                     outlook->hero.sealed ? ARENA_DETOUR : DETOUR, .goal = hero};
    if (outlook->hero.stats[STAT_ROOTED] > 0)
        return false;
    int stance = stance_limit(outlook);
    Rect box = outlook_around(outlook, hero, detour.limit);
    EACH_POINT (at, box)
        consider_cell(&detour, at, stance);
    consider_baits(&detour);
    outlook->memory->here.waits += detour.most > 0;
    return detour.most > 0 && outlook->memory->here.waits <= 2 * MOST_IDLE_TURNS &&
           outlook_step(outlook, route_next(outlook, detour.goal, ROUTE_CLEAR));
}
