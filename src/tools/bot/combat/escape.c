#include "tools/bot/combat/escape.h"

#include "base/sight.h"
#include "tools/bot/combat/belt_sense.h"
#include "tools/bot/combat/danger.h"
#include "tools/bot/combat/ground.h"
#include "tools/bot/combat/prospect.h"
#include "tools/bot/route.h"

#include <float.h>

enum { MOST_STEPS = 5, SIDE = 2 * MOST_STEPS + 1, CELLS = SIDE * SIDE, ORIGIN = CELLS / 2 };
enum { BLOCKED = ROUTE_ANY | CELL_SOLID | CELL_OCCUPIED };

// In blows. An attack may do more than damage, so a step out of any is worth weighing.
static const double PRICE_OF_STEP = 0.8, PRICE_OF_WAIT = 0.81, LEAST_PRICE_OF_PAINT = 1.2, TIE = 0.001;
static const double ROUNDS_ON_HARMFUL_GROUND = 3, ODDS_OF_HIDDEN_PAINT = 0.3;
static const double BEARABLE_BLOW = 0.4; // of the hero's health

// The cells about the hero. A *beat* is the time between two steps; the last holds all that lands later.
typedef struct {
    Outlook *outlook;
    Worth struck[MOST_STEPS + 1][CELLS]; // the price of standing there during that beat
    Worth ground[CELLS];                 // of each beat there
    Worth cost[MOST_STEPS][CELLS];       // of the cheapest way to be there, to the end of that beat
    Worth harm[MOST_STEPS][CELLS];       // the part of that which is not time
    uint8_t first[MOST_STEPS][CELLS];    // the cell that this way begins with
    uint8_t next[CELLS];                 // where a beat spent standing there leaves the hero
    bool open[CELLS];
} Survey;

static Point point_of(const Survey *survey, int cell) {
    return point_add(survey->outlook->hero.at, (Point){cell % SIDE - MOST_STEPS, cell / SIDE - MOST_STEPS});
}

// -1 if it is too far off.
static int cell_of(const Survey *survey, Point at) {
    Point offset = point_subtract(at, survey->outlook->hero.at);
    return point_steps(offset, (Point){0}) > MOST_STEPS ? -1 : ORIGIN + offset.y * SIDE + offset.x;
}

// At the tick of the hero's turn, a hazard goes before the hero and a creature after.
static int beat_of(const Outlook *outlook, Tick when, bool by_creature) {
    Tick step = stats_step_ticks(outlook->hero.stats, STEP_DELAY);
    return int_clamp((when - outlook->scene->clock - !by_creature) / step, 0, MOST_STEPS);
}

// What follows the hero is escaped only out of its caster's sight or range.
static void mark_following(Survey *survey, const ActorView *caster, Worth price) {
    Outlook *outlook = survey->outlook;
    int range = game_power_now(outlook->game, caster->id, caster->conjuring)->range;
    int beat = beat_of(outlook, caster->lands_at, true);
    for (int cell = 0; cell < CELLS; cell++) {
        Point at = point_of(survey, cell);
        if (survey->open[cell] && point_within(caster->at, at, range) &&
            sight_clear(route_known_grid(outlook), caster->at, at))
            survey->struck[beat][cell] += price;
    }
}

// A weak homing missile is not dodged: it would only turn and come again, while its sender fires more.
static void mark_attack(Survey *survey, const Telegraphs *painted, int index) {
    Outlook *outlook = survey->outlook;
    const Telegraph *attack = &painted->attacks.items[index];
    const ActorView *caster = attack->winding_up ? scene_actor(outlook->scene, attack->caster) : NULL;
    double damage = danger_damage_of(outlook, attack, &outlook->self);
    Worth price = prospect_price_of_blow(outlook, damage);
    if (danger_follows_hero(outlook, attack) && caster) {
        mark_following(survey, caster, price);
        return;
    }
    if (danger_follows_hero(outlook, attack) && damage <= BEARABLE_BLOW * outlook->self.max_hp)
        return;
    price = real_max(price, LEAST_PRICE_OF_PAINT * outlook->stakes.blow);
    uint8_t marked[CELLS] = {0}; // a bit for each beat
    EACH (const PaintedCell, paint, painted->cells) {
        int cell = paint->telegraph == index ? cell_of(survey, paint->at) : -1;
        int beat = beat_of(outlook, paint->lands_at, caster && caster->lands_at == paint->lands_at);
        if (cell < 0 || (unsigned)marked[cell] >> beat & 1U)
            continue;
        marked[cell] |= (uint8_t)(1U << beat);
        survey->struck[beat][cell] += price;
    }
}

static void look_about(Survey *survey) {
    Outlook *outlook = survey->outlook;
    const Grid *grid = route_known_grid(outlook);
    for (int cell = 0; cell < CELLS; cell++) {
        Point at = point_of(survey, cell);
        bool is_on_map = rect_contains(scene_bounds(outlook->scene), at);
        survey->open[cell] = cell == ORIGIN || (is_on_map && !grid_has(grid, at, BLOCKED));
        int next = survey->open[cell] ? cell_of(survey, belt_sense_next(outlook, at)) : -1;
        survey->next[cell] = (uint8_t)(next < 0 ? cell : next);
        if (survey->open[cell] && grid_has(grid, at, CELL_HARMFUL))
            survey->ground[cell] = real_max(0, -ground_worth_of_entering(outlook, at));
    }
    const Telegraphs *painted = outlook_telegraphs(outlook);
    for (int i = 0; i < painted->attacks.count; i++)
        if (!oversight_hides(&outlook->memory->oversight, &painted->attacks.items[i]))
            mark_attack(survey, painted, i);
    // Paint is not shown out of view, as behind a cloud.
    for (int cell = 0; cell < CELLS; cell++)
        if (survey->open[cell] && scene_cell(outlook->scene, point_of(survey, cell))->sight != SIGHT_VISIBLE)
            for (int beat = 0; beat <= MOST_STEPS; beat++)
                survey->struck[beat][cell] += ODDS_OF_HIDDEN_PAINT * survey->struck[beat][ORIGIN];
}

// A blow in that beat may come before the belt moves or after.
static Worth price_of_standing(const Survey *survey, int beat, int cell) {
    return real_max(survey->struck[beat][cell], survey->struck[beat][survey->next[cell]]);
}

static void reach(Survey *survey, int beat, int from, int aim) {
    int to = from == aim ? survey->next[from] : aim;
    Worth harm =
        (from == aim ? price_of_standing(survey, beat, from) : survey->struck[beat][to]) + survey->ground[to];
    Worth cost = harm + (from == aim ? PRICE_OF_WAIT : PRICE_OF_STEP) * survey->outlook->stakes.blow +
                 (beat ? survey->cost[beat - 1][from] : 0);
    if (cost >= survey->cost[beat][to])
        return;
    survey->cost[beat][to] = cost;
    survey->harm[beat][to] = harm + (beat ? survey->harm[beat - 1][from] : 0);
    survey->first[beat][to] = beat ? survey->first[beat - 1][from] : (uint8_t)aim;
}

// No way gets as far as the edge before the last beat, so every neighbour is within the survey.
static void spread(Survey *survey, int beat) {
    for (int cell = 0; cell < CELLS; cell++)
        survey->cost[beat][cell] = DBL_MAX;
    for (int from = 0; from < CELLS; from++) {
        if (beat ? survey->cost[beat - 1][from] == DBL_MAX : from != ORIGIN)
            continue;
        reach(survey, beat, from, from);
        for (int i = 0; i < DIRECTION_COUNT; i++) {
            int to = from + DIRECTIONS[i].y * SIDE + DIRECTIONS[i].x;
            if (survey->open[to])
                reach(survey, beat, from, to);
        }
    }
}

static Worth price_of_staying(const Survey *survey, int from_beat, int cell) {
    Worth price = ROUNDS_ON_HARMFUL_GROUND * survey->ground[cell];
    if (survey->ground[cell] > 0)
        price = real_max(price, LEAST_PRICE_OF_PAINT * survey->outlook->stakes.blow);
    for (int beat = from_beat; beat <= MOST_STEPS; beat++, cell = survey->next[cell])
        price += price_of_standing(survey, beat, cell);
    return price;
}

static Worth cost_of_ending(const Survey *survey, int beat, int cell) {
    Worth cost = survey->cost[beat][cell];
    return cost == DBL_MAX ? cost : cost + price_of_staying(survey, beat + 1, cell);
}

static Escape choose_end(Survey *survey, int beat, Worth least, CellWorth *liking) {
    Escape best = {.steps = beat + 1};
    Worth most = -DBL_MAX;
    for (int cell = 0; cell < CELLS; cell++) {
        if (cost_of_ending(survey, beat, cell) > least + TIE)
            continue;
        best.choices++;
        Worth worth = liking(survey->outlook, point_of(survey, cell));
        if (worth > most) {
            most = worth;
            best.first = point_of(survey, survey->first[beat][cell]);
            best.harm = survey->harm[beat][cell] + price_of_staying(survey, beat + 1, cell);
        }
    }
    return best;
}

Escape escape_find(Outlook *outlook, CellWorth *liking) {
    Survey survey = {outlook};
    look_about(&survey);
    Worth staying = price_of_staying(&survey, 0, ORIGIN);
    Worth least = staying;
    int best_beat = -1;
    for (int beat = 0; beat < MOST_STEPS && outlook->hero.stats[STAT_ROOTED] <= 0 &&
                       (beat + 1) * PRICE_OF_STEP * outlook->stakes.blow < least;
         beat++) {
        spread(&survey, beat);
        for (int cell = 0; cell < CELLS; cell++) {
            if (cost_of_ending(&survey, beat, cell) < least - TIE) {
                least = cost_of_ending(&survey, beat, cell);
                best_beat = beat;
            }
        }
    }
    return best_beat < 0 ? (Escape){outlook->hero.at, .harm = staying}
                         : choose_end(&survey, best_beat, least, liking);
}
