#include "tools/bot/combat/attack.h"

#include "content/defs/effect_type.h"
#include "game/aiming.h"
#include "tools/bot/combat/footwork.h"
#include "tools/bot/combat/ground.h"
#include "tools/bot/combat/lure.h"
#include "tools/bot/combat/prospect.h"
#include "tools/bot/combat/pulse_sense.h"
#include "tools/bot/combat/sustain.h"
#include "tools/bot/judging/judge.h"
#include "tools/bot/judging/odds.h"
#include "tools/bot/judging/worth_direct.h"
#include "tools/bot/route.h"

enum { MOST_AIMS = 4, MOST_PROPS = 3, PROP_REACH = 3, SHORTEST_ACTION = 20 };
enum { PLENTY = 3 };                     // of a consumable, so that it need not be kept for a hard fight
enum { LONGEST_DELAY = 2 * STEP_DELAY }; // after which a wind-up could come and go unanswered

typedef struct {
    Outlook *outlook;
    Predicament predicament;
    struct {
        Point items[MOST_PROPS];
        int count;
    } props; // worth a blow
    PowerView view;
    const PowerDef *power;
    Attack best;
} Search;

static void offer(Search *search, Command use, const Plan *plan, Worth worth) {
    Outlook *outlook = search->outlook;
    if (!answer_weigh(outlook, &search->predicament, use, plan, &worth))
        return;
    Tick takes = plan ? plan_takes(plan) : STEP_DELAY * outlook->hero.stats[STAT_SPEED];
    Worth rate = worth * ROUND_TICKS / int_max(takes, SHORTEST_ACTION);
    if (rate > search->best.rate && outlook_choose(outlook, use))
        search->best = (Attack){use, rate, takes};
}

static void weigh(Search *search, Command use) {
    Outlook *outlook = search->outlook;
    const Plan *plan = outlook_plan(outlook, use);
    if (!plan || pulse_sense_spoils(outlook, use, plan))
        return;
    offer(search, use, plan,
          search->power->use == USE_SUSTAINED ? sustain_gain(outlook, plan) * outlook->stakes.rounds / 2
                                              : judge_plan(outlook, use, plan, search->view.count));
}

static void consider(Search *search, Point at, ActorId target) {
    Command use = {COMMAND_USE, at, search->view.power, target};
    if (!search->power->second.target && search->power->shape != SHAPE_DRAWN) {
        weigh(search, use);
        return;
    }
    Uses options = game_aim_options(search->outlook->game, use);
    EACH (const Command, option, options)
        weigh(search, *option);
}

// An open stroke is worth a share of the shape that the next could close, if there is the means to draw that.
static void consider_strokes(Search *search) {
    static const double SHARE_OF_PROMISE = 0.4;
    Outlook *outlook = search->outlook;
    ActorView foe = guess_any_foe(outlook);
    Guess guess = guess_in_general(outlook, &foe);
    Worth whole = SHARE_OF_PROMISE * odds_expected_damage(&guess, search->power);
    StrokeUses strokes = game_stroke_options(outlook->game, search->view.power);
    EACH (const StrokeUse, stroke, strokes) {
        const Plan *plan = outlook_plan(outlook, stroke->use);
        if (!plan)
            continue;
        bool can_go_on = outlook->hero.pools[plan->pool].current >= 2 * plan->cost;
        offer(search, stroke->use, plan,
              judge_plan(outlook, stroke->use, plan, search->view.count) +
                  can_go_on * whole * stroke->promise / 100);
    }
}

static bool reaches(const Search *search, Point at) {
    const Outlook *outlook = search->outlook;
    return point_within(outlook->hero.at, at, search->power->range) &&
           scene_cell(outlook->scene, at)->sight == SIGHT_VISIBLE;
}

// A cheap score for aiming at a cell: foes in the blast, less friends. For a power that needs a free cell,
// nearer the hero is better.
static int aim_score(const Search *search, Point centre) {
    const PowerDef *power = search->power;
    const Outlook *outlook = search->outlook;
    int score = power->needs_room ? -point_distance_squared(centre, outlook->hero.at) : 0;
    EACH (const ActorView, actor, outlook->scene->actors) {
        if (!point_within(centre, actor->at, power->radius))
            continue;
        if (actor->side == SIDE_HOSTILE)
            score += 1000;
        else if (power->affects & (WHO_SELF | WHO_FRIENDLY))
            score -= 2000;
    }
    return score;
}

// A blast aimed beside a foe may catch more foes or spare the hero. A trap or a summons has to be aimed
// beside one.
static void consider_beside(Search *search, const ActorView *foe) {
    const Outlook *outlook = search->outlook;
    bool needs_room = search->power->needs_room;
    Point best = foe->at;
    int most = needs_room || !reaches(search, best) ? INT32_MIN : aim_score(search, best);
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        Point at = point_add(foe->at, DIRECTIONS[i]);
        if (!reaches(search, at) || (route_flags(outlook, at) & (needs_room ? ROUTE_CLEAR : CELL_SOLID)))
            continue;
        int score = aim_score(search, at);
        if (score > most) {
            most = score;
            best = at;
        }
    }
    if (!point_equal(best, foe->at))
        consider(search, best, 0);
}

// A dash that strikes along its way has to end behind a foe.
static void consider_beyond(Search *search, const ActorView *foe) {
    Point at = point_add(foe->at, point_toward(search->outlook->hero.at, foe->at));
    for (; reaches(search, at); at = point_add(at, point_toward(search->outlook->hero.at, foe->at)))
        if (!(route_flags(search->outlook, at) & (ROUTE_CLEAR | CELL_SOLID)))
            consider(search, at, 0);
}

// A summons can be placed next to the hero, since it will walk to the foe.
static void consider_beside_hero(Search *search) {
    const Outlook *outlook = search->outlook;
    Point ahead = point_add(outlook->hero.at, point_toward(outlook->hero.at, outlook->foes.items[0].at));
    for (int i = 0; i < DIRECTION_COUNT && (route_flags(outlook, ahead) & (ROUTE_CLEAR | CELL_SOLID)); i++)
        ahead = point_add(outlook->hero.at, DIRECTIONS[i]);
    consider(search, ahead, 0);
}

static void consider_banks(Search *search, const ActorView *foe) {
    Uses banks = game_bank_options(search->outlook->game, search->view.power, foe->at);
    EACH (const Command, bank, banks)
        if (reaches(search, bank->at))
            weigh(search, *bank);
}

static void consider_aims(Search *search) {
    const Outlook *outlook = search->outlook;
    const PowerDef *power = search->power;
    bool is_wide = power->target == TARGET_AREA && (power->radius > 0 || power->needs_room);
    for (int i = 0; i < outlook->foes.count; i++) {
        const ActorView *foe = &outlook->foes.items[i];
        if (i >= MOST_AIMS && !foe->conjuring)
            continue;
        if (!power->needs_room && reaches(search, foe->at))
            consider(search, foe->at, foe->id);
        consider_banks(search, foe);
        if (power->needs_room && power->shape == SHAPE_BETWEEN)
            consider_beyond(search, foe);
        if (is_wide && i < 2)
            consider_beside(search, foe);
    }
    if (power->needs_room && effects_priced_as(power->effects, WORTH_SPAWN))
        consider_beside_hero(search);
    if (power->target == TARGET_ENTITY && (power->target_type & (WHO_SELF | WHO_FRIENDLY | WHO_PARTY)))
        EACH (const ActorView, actor, outlook->scene->actors)
            if (actor->side >= SIDE_ALLY && reaches(search, actor->at))
                consider(search, actor->at, actor->id);
    if ((power->target_type & (WHO_PLACEABLE | WHO_GROUND)) &&
        effects_priced_as(power->effects, WORTH_DAMAGE))
        EACH (const Point, prop, search->props)
            if (reaches(search, *prop))
                consider(search, *prop, 0);
}

static bool is_allowed(const Outlook *outlook, PowerRef ref) {
    const BotMemory *memory = outlook->memory;
    if (ref == outlook->hero.attack || bot_is_basic(content_power(outlook->content, ref)))
        return true;
    return memory->policy == BOT_ONE_POWER ? ref == memory->style.strongest : outlook_is_skilled(outlook);
}

// Spares the cost of a plan for what plainly has nobody to act on.
static bool could_matter(const Outlook *outlook, const PowerDef *power) {
    if (power->delay > LONGEST_DELAY)
        return false;
    if (power_is_aimed(power) || power->use == USE_SUSTAINED)
        return true;
    return power->affects == WHO_HOSTILE ? outlook_steps_to_foe(outlook, outlook->hero.at) <= power->radius
                                         : !outlook->calm && power->value_use != VALUE_MEND;
}

// What is found while its pouch is full has to be left behind.
static bool is_in_full_pouch(Outlook *outlook, PowerRef power) {
    ItemList bag = outlook_bag(outlook);
    EACH (const ItemView, held, bag) {
        const ItemDef *item = content_item(outlook->content, held->item);
        if (!item->pouch || (item->use_power != power && item->throw_power != power))
            continue;
        PouchView pouch = game_pouch(outlook->game, item->pouch);
        return pouch.used >= pouch.size && !content_pouch(outlook->content, item->pouch)->refills.count;
    }
    return false;
}

static void consider_power(Search *search, PowerRef ref) {
    Outlook *outlook = search->outlook;
    if (content_power(outlook->content, ref)->use == USE_PASSIVE || !is_allowed(outlook, ref))
        return;
    const PowerDef *power = search->power = outlook_form(outlook, ref);
    if (!could_matter(outlook, power))
        return;
    search->view = game_power(outlook->game, ref);
    if (search->view.count > 0 && search->view.count < PLENTY && is_in_full_pouch(outlook, ref))
        search->view.count = PLENTY;
    bool is_saved_for_later = search->view.count >= 0 && search->view.count < PLENTY && !outlook->stakes.hard;
    if (search->view.refusal != REFUSAL_NONE || search->view.sustained || is_saved_for_later)
        return;
    if (!power_is_aimed(power) || power->use == USE_SUSTAINED)
        consider(search, outlook->hero.at, outlook->self.id);
    else if (power->stroke.hazard)
        consider_strokes(search);
    else
        consider_aims(search);
}

static bool is_worth_a_blow(Outlook *outlook, Point at) {
    const CellView *cell = scene_cell(outlook->scene, at);
    if (cell->sight != SIGHT_VISIBLE || (!cell->prop && !cell->hazard))
        return false;
    const TerrainDef *prop = content_terrain(outlook->content, cell->prop);
    if (!prop->placeable && !content_hazard(outlook->content, cell->hazard)->placeable)
        return false;
    if (prop->opens_to && ground_worth_of_opening(outlook, at) > 0)
        return true;
    return (!prop->opens_to || prop->on_open.count) && outlook_steps_to_foe(outlook, at) <= PROP_REACH;
}

static void find_props(Search *search) {
    Outlook *outlook = search->outlook;
    Rect box = outlook_around(outlook, outlook->hero.at, outlook->memory->style.reach);
    EACH_POINT (at, box)
        if (search->props.count < MOST_PROPS && is_worth_a_blow(outlook, at))
            search->props.items[search->props.count++] = at;
}

// A step may shield a captive or change places with it, draw a chaser into paint, or carry an attack that
// follows the hero in among the foes.
static void consider_steps(Search *search) {
    Outlook *outlook = search->outlook;
    if (search->predicament.must_leave) {
        offer(search, (Command){COMMAND_WAIT}, NULL, 0);
        return;
    }
    bool is_open = prospect_is_open(outlook);
    if (outlook->hero.stats[STAT_ROOTED] > 0 || (!is_open && !prospect_minds_footwork(outlook)))
        return;
    bool hangs_on_steps = prospect_hangs_on_steps(outlook);
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        Point at = point_add(outlook->hero.at, DIRECTIONS[i]);
        const ActorView *there = scene_actor_at(outlook->scene, at);
        if (route_flags(outlook, at) & (ROUTE_UNHARMED | CELL_SOLID) ||
            (there && !worth_is_protected(outlook, there)))
            continue;
        Worth gain = is_open ? lure_gain_at(outlook, at) : footwork_worth_of_step(outlook, at);
        if (hangs_on_steps || gain > 0)
            offer(search, (Command){COMMAND_MOVE, DIRECTIONS[i]}, NULL, gain);
    }
}

// Turning a mirror sends a painted line or missile somewhere else.
static void consider_mirrors(Search *search) {
    Outlook *outlook = search->outlook;
    for (int i = 0; i < DIRECTION_COUNT && prospect_is_open(outlook); i++) {
        const CellView *cell = scene_cell(outlook->scene, point_add(outlook->hero.at, DIRECTIONS[i]));
        const TerrainDef *prop = content_terrain(outlook->content, cell->prop);
        if (prop->mirror && prop->opens_to)
            offer(search, (Command){COMMAND_MOVE, DIRECTIONS[i]}, NULL, 0);
    }
}

Attack attack_best(Outlook *outlook, Predicament predicament) {
    Search search = {outlook, predicament};
    if (outlook->foes.count == 0)
        return search.best;
    if (outlook_is_skilled(outlook))
        find_props(&search);
    EACH (const PowerRef, power, outlook->powers)
        consider_power(&search, *power);
    consider_steps(&search);
    consider_mirrors(&search);
    return search.best;
}

bool attack_make(Outlook *outlook, Attack attack) {
    if (attack.rate <= 0)
        return false;
    outlook->memory->last_use = attack.use;
    if (attack.use.target && attack.use.target != outlook->self.id)
        outlook->memory->here.waits = outlook->memory->here.dodges = outlook->memory->here.decisions_blocked =
            0;
    return outlook_choose(outlook, attack.use);
}
