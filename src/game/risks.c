#include "game/risks.h"

#include "game/aiming.h"
#include "game/turn_preview.h"

// A command being judged.
typedef struct {
    const Game *game;
    const Content *content;
    const Scene *scene;
    HeroView hero;
    const CellView *here; // under the hero
    Command command;
    Plan plan; // of the command, if it uses a power
} Judged;

static const char *power_name(const Judged *judged) {
    return content_power(judged->content, judged->command.power)->head.name;
}

// The name of what would hurt the hero in a cell, unless the hero is in the same already; otherwise NULL.
static const char *harm_in(const Judged *judged, const CellView *cell) {
    const CellView *here = judged->here;
    bool flying = judged->hero.stats[STAT_FLYING] > 0;
    const HazardDef *hazard = content_hazard(judged->content, cell->hazard);
    const TerrainDef *ground = content_terrain(judged->content, cell->ground);
    const TerrainDef *prop = content_terrain(judged->content, cell->prop);
    if (cell->hazard && hazard->harmful && cell->hazard != here->hazard && !(flying && hazard->grounded))
        return hazard->head.name;
    if (prop->harmful && cell->prop != here->prop && !flying)
        return prop->head.name;
    return ground->harmful && cell->ground != here->ground && !flying ? ground->head.name : NULL;
}

static bool is_walkable(const Content *content, const Scene *scene, Point at) {
    const CellView *cell = scene_cell(scene, at);
    const ActorView *actor = scene_actor_at(scene, at);
    return !content_terrain(content, cell->ground)->solid && !content_terrain(content, cell->prop)->solid &&
           (!actor || side_is_heros(actor->side));
}

static bool is_struck_this_turn(const Judged *judged, Point at) {
    TurnPreview turn;
    game_preview_turn(judged->game, judged->command, &turn);
    EACH (const PreviewCell, cell, turn.cells)
        if (point_equal(cell->at, at))
            return cell->struck != ODDS_NO;
    return false;
}

// In a fight such a step is more often a dodge than a wish to leave.
static bool leaves_a_fight(const Judged *judged, const CellView *cell) {
    bool is_stairs = content_terrain(judged->content, cell->ground)->stairs ||
                     content_terrain(judged->content, cell->prop)->stairs;
    if (!is_stairs || !(judged->here->danger_at || game_targets(judged->game, 0, &(ActorId){0}, 1)))
        return false;
    TurnPreview turn;
    game_preview_turn(judged->game, judged->command, &turn);
    return turn.leaves_floor;
}

static Risk risk_of_step(const Judged *judged) {
    Point to = point_add(judged->hero.at, judged->command.at);
    const CellView *cell = scene_cell(judged->scene, to);
    if (!is_walkable(judged->content, judged->scene, to))
        return (Risk){RISK_NONE};
    if (harm_in(judged, cell))
        return (Risk){RISK_STEP_INTO_HARM, .thing = harm_in(judged, cell)};
    if (leaves_a_fight(judged, cell))
        return (Risk){RISK_STEP_OFF_FLOOR};
    bool walks_under = cell->danger_at && !judged->here->danger_at && is_struck_this_turn(judged, to);
    return (Risk){walks_under ? RISK_STEP_UNDER_BLOW : RISK_NONE};
}

// Walking into a brazier or the like offers the attack that would set it off.
static Risk risk_of_strike(Judged *judged) {
    Point at = point_add(judged->hero.at, judged->command.at);
    if (!game_plan_strike(judged->game, at, &judged->plan))
        return (Risk){RISK_NONE};
    Risk risk = {RISK_STRIKE,
                 .thing = content_terrain(judged->content, scene_cell(judged->scene, at)->prop)->head.name};
    EACH (const AftermathCell, cell, judged->plan.aftermath)
        if (point_equal(cell->at, judged->hero.at))
            risk.kind = RISK_STRIKE_CATCHES_HERO;
    judged->command = game_use_at(judged->game, judged->hero.attack, at);
    return risk;
}

static const char *name_of(const Judged *judged, const ActorView *actor) {
    return scene_actor_def(judged->scene, judged->content, actor)->head.name;
}

// The friend who would stop a missile that is meant for a foe; NULL if there is none.
static const ActorView *friend_in_the_way(const Judged *judged) {
    const Plan *plan = &judged->plan;
    const ActorView *meant = scene_actor(judged->scene, judged->command.target);
    const ActorView *met = scene_actor_at(judged->scene, plan->centre);
    if (!plan->path.count || !meant || !actor_is_foe(meant) || !met || !side_is_heros(met->side) ||
        met->id == judged->scene->hero)
        return NULL;
    EACH (const Victim, victim, plan->victims)
        if (victim->actor == meant->id)
            return NULL;
    return met;
}

// As when lightning runs through water, or fire through oil, to where the player was not looking.
static bool sets_off_ground(const Plan *plan) {
    EACH (const PlanCell, cell, plan->cells)
        if (cell->reaction)
            return true;
    return false;
}

// A power that is aimed at a friend on purpose is no risk to that friend.
static Risk risk_of_friendly_fire(const Judged *judged) {
    const PowerDef *power = game_power_now(judged->game, 0, judged->command.power);
    bool hits_only_one = judged->plan.victims.count == 1 && power->target == TARGET_AREA;
    const ActorView *blocker = friend_in_the_way(judged);
    Risk risk = {RISK_NONE};
    EACH (const Victim, victim, judged->plan.victims) {
        const ActorView *actor = scene_actor(judged->scene, victim->actor);
        if (!actor || victim->relation == WHO_HOSTILE || victim->damage.high <= 0)
            continue;
        if (victim->relation == WHO_SELF && victim->kill)
            return (Risk){RISK_KILLS_HERO};
        if (victim->relation == WHO_SELF && hits_only_one)
            return (Risk){RISK_HURTS_ONLY_HERO};
        if (victim->relation == WHO_SELF && sets_off_ground(&judged->plan))
            risk = (Risk){RISK_SPREADS_TO_HERO};
        else if (victim->relation != WHO_SELF && power->target_type != WHO_FRIENDLY && !risk.kind)
            risk = (Risk){RISK_HURTS_FRIEND, .thing = name_of(judged, actor)};
    }
    return blocker && risk.kind != RISK_SPREADS_TO_HERO
               ? (Risk){RISK_FRIEND_IN_THE_WAY, .thing = name_of(judged, blocker)}
               : risk;
}

// What the power would do to the hero; NULL for nothing.
static const Victim *hero_in(const Plan *plan) {
    EACH (const Victim, victim, plan->victims)
        if (victim->relation == WHO_SELF)
            return victim;
    EACH (const Victim, bystander, plan->bystanders)
        if (bystander->relation == WHO_SELF)
            return bystander;
    return NULL;
}

// A walk into range is a risk even from under another blow, since it is no attempt to get away.
static Risk risk_of_route(const Judged *judged) {
    const Plan *plan = &judged->plan;
    if (plan->dismisses)
        return (Risk){RISK_NONE};
    EACH (const Point, step, plan->walk)
        if (scene_cell(judged->scene, *step)->danger_at)
            return (Risk){RISK_WALKS_UNDER_BLOW};
    const CellView *end = scene_cell(judged->scene, hero_in(plan) ? hero_in(plan)->ends_at : plan->origin);
    if (harm_in(judged, end))
        return (Risk){RISK_ENDS_IN_HARM, .thing = harm_in(judged, end)};
    return (Risk){end->danger_at && !judged->here->danger_at ? RISK_ENDS_UNDER_BLOW : RISK_NONE};
}

static bool is_spent_by_a_blow(const Game *game, StatusRef status) {
    EACH (const Effect, effect, traits_hook(&content_status(game_content(game), status)->traits, HOOK_HURT))
        if (effect->kind == EFFECT_CURE && effect->ref == status)
            return true;
    return false;
}

// A guard such as a parry looks like an answer to a deadly volley, but ends with the first blow of it.
static Risk risk_of_guard(const Judged *judged) {
    Peril peril = game_peril(judged->game);
    const Victim *hero = hero_in(&judged->plan);
    for (int i = 0; peril.kill && peril.blows >= 2 && hero && i < hero->gains.count; i++)
        if (is_spent_by_a_blow(judged->game, hero->gains.items[i]))
            return (Risk){RISK_GUARD_ENDS_EARLY, .blows = peril.blows};
    return (Risk){RISK_NONE};
}

static Risk risk_of_power(Judged *judged, RiskChecks checks) {
    Risk risk = {RISK_NONE};
    game_plan(judged->game, judged->command, &judged->plan);
    if (judged->plan.refusal)
        return risk;
    if (checks.friendly_fire)
        risk = risk_of_friendly_fire(judged);
    if (!risk.kind && game_use_is_needless(judged->game, judged->command))
        risk.kind = RISK_WASTES_ITEM;
    if (!risk.kind && checks.harm)
        risk = risk_of_route(judged);
    if (!risk.kind && checks.harm)
        risk = risk_of_guard(judged);
    risk.power = power_name(judged);
    return risk;
}

// Whether the command leaves the hero under a blow that could kill before the next decision. A step is an
// attempt to get away, and is not questioned.
static bool awaits_death(const Judged *judged, Command command) {
    bool is_step =
        command.kind == COMMAND_MOVE && !game_foe_at(judged->game, point_add(judged->hero.at, command.at));
    bool is_exposed =
        judged->here->danger_at || content_terrain(judged->content, judged->here->ground)->carries;
    if (!is_exposed || is_step || command.kind == COMMAND_TRAVEL || command.kind == COMMAND_CONTINUE)
        return false;
    TurnPreview turn;
    game_preview_turn(judged->game, command, &turn);
    return !turn.refusal && (turn.fates.items[0].dies || (turn.unseen_blow && game_peril(judged->game).kill));
}

Risk game_risk(const Game *game, Command command, RiskChecks checks) {
    Judged judged = {game, game_content(game), game_scene(game), .command = command};
    game_hero(game, &judged.hero);
    judged.here = scene_cell(judged.scene, judged.hero.at);
    Risk risk = {RISK_NONE};
    if (command.kind == COMMAND_MOVE && checks.harm)
        risk = risk_of_step(&judged);
    if (command.kind == COMMAND_MOVE && !risk.kind)
        risk = risk_of_strike(&judged);
    if (command.kind == COMMAND_USE)
        risk = risk_of_power(&judged, checks);
    if (!risk.kind && checks.harm && awaits_death(&judged, command))
        risk.kind = RISK_AWAITS_DEATH;
    risk.command = judged.command;
    return risk;
}
