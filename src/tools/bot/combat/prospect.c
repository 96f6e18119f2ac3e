#include "tools/bot/combat/prospect.h"

#include "content/defs/effect_type.h"
#include "tools/bot/combat/belt_sense.h"
#include "tools/bot/combat/danger.h"
#include "tools/bot/judging/worth_direct.h"
#include "tools/bot/judging/worth_foe.h"
#include "tools/bot/judging/worth_traits.h"
#include "tools/bot/route.h"

enum { STATUS_ROUNDS = 2 };                // a preview does not say how long one lasts
static const double PRICE_OF_DEATH = 1000; // in blows
static const double BLOWS_IN_A_LIFE = 12;
static const double PRICE_OF_AFFLICTION = 0.75; // in blows, beyond what the status is known to do

static bool is_winding_up_harm(const Outlook *outlook, const ActorView *actor) {
    return actor->side == SIDE_HOSTILE && actor->conjuring &&
           content_power(outlook->content, actor->conjuring)->affects & WHO_HOSTILE;
}

static bool is_threatened_stake(const Outlook *outlook, const ActorView *actor) {
    return worth_is_protected(outlook, actor) && scene_cell(outlook->scene, actor->at)->danger_at;
}

// When the last attack that is known lands; 0 if there is none.
static Tick horizon_of(const Outlook *outlook) {
    Tick horizon = scene_cell(outlook->scene, outlook->hero.at)->danger_at;
    EACH (const ActorView, actor, outlook->scene->actors) {
        if (is_winding_up_harm(outlook, actor))
            horizon = int_max(horizon, actor->lands_at);
        if (actor->side == SIDE_HOSTILE || is_threatened_stake(outlook, actor))
            horizon = int_max(horizon, scene_cell(outlook->scene, actor->at)->danger_at);
    }
    return horizon;
}

bool prospect_is_open(const Outlook *outlook) {
    return outlook_is_skilled(outlook) && outlook->prompt.kind == PROMPT_NONE && horizon_of(outlook) != 0;
}

// Every command is followed equally far, so that what happens anyway, such as burning, cancels out.
static const TurnPreview *preview(Outlook *outlook, Command command, PreviewScope scope) {
    BotMemory *memory = outlook->memory;
    if (!memory->preview)
        memory->preview = memory_alloc_unset(1, sizeof *memory->preview);
    scope.until_paint_lands = true;
    scope.until = horizon_of(outlook);
    scope.left_out.items = memory->oversight.unnoticed.items;
    scope.left_out.count = memory->oversight.unnoticed.count;
    game_preview_scoped(outlook->game, command, scope, memory->preview);
    return memory->preview->refusal ? NULL : memory->preview;
}

static const Victim *victim_in(const Plan *plan, ActorId actor) {
    static const Victim UNTOUCHED;
    if (!plan)
        return &UNTOUCHED;
    EACH (const Victim, victim, plan->victims)
        if (victim->actor == actor)
            return victim;
    EACH (const Victim, victim, plan->bystanders)
        if (victim->actor == actor)
            return victim;
    return &UNTOUCHED;
}

static Worth worth_of_gains(Outlook *outlook, const ActorView *actor, const Fate *fate,
                            const Victim *direct) {
    Worth worth = 0;
    EACH (const StatusRef, status, fate->gains) {
        if (REFS_INCLUDE(direct->gains, *status) || !content_status(outlook->content, *status)->harmful)
            continue;
        Guess guess = guess_for(outlook, &outlook->self, actor);
        worth += worth_of_status(&guess, *status, actor, STATUS_ROUNDS);
        worth -= worth_is_hero(outlook, actor) ? PRICE_OF_AFFLICTION * outlook->stakes.blow : 0;
    }
    return worth;
}

static Worth worth_of_fate(Outlook *outlook, const ActorView *actor, const Fate *fate, const Victim *direct) {
    if (direct->kill == KILL_SURE)
        return 0;
    int left = actor->hp + actor->barrier - direct->damage.low;
    int damage = int_clamp(fate->damage.high - direct->damage.low, 0, int_max(0, left));
    Worth worth = actor->side == SIDE_HOSTILE ? worth_of_damage_to_foe(outlook, actor, damage)
                                              : worth_of_harm(outlook, actor, damage);
    return worth + worth_of_gains(outlook, actor, fate, direct);
}

static Worth worth_of_restoring(const Outlook *outlook, const TurnPreview *turn) {
    Worth worth = 0;
    for (Pool pool = 0; pool < POOL_COUNT; pool++)
        if (turn->restored[pool].low)
            worth += turn->restored[pool].low * worth_of_point(outlook, pool);
    return worth;
}

static Worth worth_for_others(Outlook *outlook, const TurnPreview *turn, const Plan *plan) {
    Worth worth = 0;
    bool fight_goes_on = false;
    EACH (const Fate, fate, turn->fates) {
        const ActorView *actor = scene_actor(outlook->scene, fate->actor);
        if (!actor || worth_is_hero(outlook, actor))
            continue;
        worth += worth_of_fate(outlook, actor, fate, victim_in(plan, actor->id));
        fight_goes_on |= actor->side == SIDE_HOSTILE && !fate->dies;
    }
    if (fight_goes_on && (!plan || turn->near_miss)) // a power's own gains are counted with its plan
        worth += worth_of_restoring(outlook, turn);
    return worth + (turn->sigil && fight_goes_on ? worth_of_sigil(outlook, 1) : 0);
}

// Health is dearer the less of it would be left, since the next blow may not be one that can be dodged.
Worth prospect_price_of_blow(const Outlook *outlook, double damage) {
    damage -= real_min(damage, outlook->self.barrier) / 2;
    double left = (outlook->self.hp - damage) / int_max(1, outlook->self.max_hp);
    if (left <= 0)
        return PRICE_OF_DEATH * outlook->stakes.blow;
    Worth point = real_max(1.5 * outlook->stakes.health,
                           BLOWS_IN_A_LIFE * outlook->stakes.blow / int_max(1, outlook->self.max_hp) / left);
    return damage * point;
}

static Tick struck_at(const TurnPreview *turn, Point at) {
    EACH (const PreviewCell, cell, turn->cells)
        if (point_equal(cell->at, at))
            return cell->struck_at;
    return 0;
}

// The same for a hero who stands there from `since`, and goes where any belt takes them.
static Tick struck_riding(const Outlook *outlook, const TurnPreview *turn, Point at, Tick since) {
    if (point_equal(belt_sense_next(outlook, at), at))
        return struck_at(turn, at);
    EACH (const PreviewCell, cell, turn->cells)
        if (cell->struck_at && point_equal(cell->at, belt_sense_at(outlook, at, since, cell->struck_at)))
            return cell->struck_at;
    return 0;
}

static bool is_taken(const TurnPreview *turn, Point at) {
    EACH (const Fate, fate, turn->fates)
        if (point_equal(fate->ends_at, at))
            return true;
    return false;
}

static bool has_way_out(const Outlook *outlook, const TurnPreview *turn, Point from) {
    if (outlook->hero.stats[STAT_ROOTED] > 0 || outlook->peril.following.high > 0)
        return false;
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        Point at = point_add(from, DIRECTIONS[i]);
        if (!(route_flags(outlook, at) & (ROUTE_UNHARMED | CELL_SOLID)) && !struck_at(turn, at) &&
            !is_taken(turn, at))
            return true;
    }
    return false;
}

static bool pins_down(const Outlook *outlook, const StatusGains *gains) {
    EACH (const StatusRef, status, *gains)
        EACH (const Modifier, modifier, content_status(outlook->content, *status)->traits.modifiers)
            if ((modifier->stat == STAT_ROOTED || modifier->stat == STAT_STUNNED) && modifier->amount > 0)
                return true;
    return false;
}

static Point hero_after(const Outlook *outlook, Command command, const Victim *direct) {
    if (command.kind == COMMAND_MOVE)
        return point_add(outlook->hero.at, command.at);
    return direct->actor ? direct->ends_at : outlook->hero.at;
}

static Prospect foresee(Outlook *outlook, Command command, const Plan *plan) {
    const TurnPreview *turn = preview(outlook, command, (PreviewScope){.one_pass = true});
    if (!turn)
        return (Prospect){.is_refused = true};
    const Victim *direct = victim_in(plan, outlook->self.id);
    const Fate *hero = turn->fates.items;
    Prospect prospect = {worth_for_others(outlook, turn, plan), .at = hero_after(outlook, command, direct)};
    Tick walk = command.kind == COMMAND_MOVE ? stats_step_ticks(outlook->hero.stats, STEP_DELAY) : 0;
    prospect.struck_at = struck_riding(outlook, turn, prospect.at, outlook->scene->clock + walk);
    if (!prospect.struck_at)
        return prospect;
    prospect.has_way_out = has_way_out(outlook, turn, prospect.at) && !pins_down(outlook, &direct->gains);
    prospect.harm = hero->dies
                        ? PRICE_OF_DEATH * outlook->stakes.blow
                        : prospect_price_of_blow(outlook, int_max(0, hero->damage.high - direct->damage.low));
    prospect.harm -= worth_of_gains(outlook, &outlook->self, hero, direct);
    if (!point_equal(hero->ends_at, prospect.at) &&
        point_equal(belt_sense_next(outlook, prospect.at), prospect.at))
        prospect.harm += PRICE_OF_AFFLICTION * outlook->stakes.blow;
    return prospect;
}

// Dodging, footwork and luring all ask about the same steps.
Prospect prospect_of(Outlook *outlook, Command command, const Plan *plan) {
    if (command.kind != COMMAND_MOVE || point_steps(command.at, (Point){0}) > 1)
        return foresee(outlook, command, plan);
    Prospect *step = &outlook->steps[command.at.y + 1][command.at.x + 1];
    bool *is_known = &outlook->knows_step[command.at.y + 1][command.at.x + 1];
    if (!*is_known)
        *step = foresee(outlook, command, NULL);
    *is_known = true;
    return *step;
}

const Prospect *prospect_of_staying(Outlook *outlook) {
    if (!outlook->knows_staying)
        outlook->staying = prospect_of(outlook, (Command){COMMAND_WAIT}, NULL);
    outlook->knows_staying = true;
    return &outlook->staying;
}

bool prospect_may_kill(Outlook *outlook, Command command) {
    const TurnPreview *turn = preview(outlook, command, (PreviewScope){0});
    return turn && turn->fates.items[0].dies;
}

bool prospect_is_broken(Outlook *outlook, Command command) {
    const TurnPreview *turn = preview(outlook, command, (PreviewScope){.one_pass = true});
    return turn && turn->fates.items[0].breaks;
}

static bool is_disturbed(const Outlook *outlook, const Victim *victim) {
    const ActorView *actor = scene_actor(outlook->scene, victim->actor);
    bool moves = !point_equal(victim->at, victim->ends_at);
    if (actor && is_winding_up_harm(outlook, actor) &&
        (moves || victim->interrupts || victim->kill == KILL_SURE))
        return true;
    bool is_painted = scene_cell(outlook->scene, victim->at)->danger_at != 0;
    if (moves)
        return is_painted || scene_cell(outlook->scene, victim->ends_at)->danger_at;
    return is_painted && actor && actor->side != SIDE_HOSTILE;
}

static bool catches_a_caster(const Outlook *outlook, const Plan *plan) {
    EACH (const PlanCell, cell, plan->cells) {
        const ActorView *actor = scene_actor_at(outlook->scene, cell->at);
        if (actor && is_winding_up_harm(outlook, actor))
            return true;
    }
    return false;
}

static bool moves_pulse(EffectList effects) {
    return effects_find(effects, EFFECT_PULSE) || effects_find(effects, EFFECT_DELAY_PULSE);
}

// By itself, or by working a prop.
static bool may_move_pulse(const Outlook *outlook, const PowerDef *power, const Plan *plan) {
    if (!outlook->hero.pulse_at)
        return false;
    EACH (const PlanCell, cell, plan->cells)
        if (moves_pulse(
                content_terrain(outlook->content, scene_cell(outlook->scene, cell->at)->prop)->on_open))
            return true;
    return moves_pulse(power->effects);
}

bool prospect_may_change(const Outlook *outlook, const PowerDef *power, const Plan *plan) {
    if (may_move_pulse(outlook, power, plan))
        return true;
    EACH (const Victim, victim, plan->victims)
        if (is_disturbed(outlook, victim))
            return true;
    EACH (const Victim, victim, plan->bystanders)
        if (is_disturbed(outlook, victim))
            return true;
    if (effects_find(power->effects, EFFECT_TURN) || effects_find(power->effects, EFFECT_REDIRECT))
        return catches_a_caster(outlook, plan);
    bool builds =
        effects_priced_as(power->effects, WORTH_SPAWN) || effects_priced_as(power->effects, WORTH_TERRAIN);
    EACH (const PlanCell, cell, plan->cells)
        if ((builds || cell->reaction) && scene_cell(outlook->scene, cell->at)->danger_at)
            return true;
    return false;
}

bool prospect_minds_footwork(const Outlook *outlook) {
    HookBits hooks = outlook->hero.hooks;
    return outlook_is_skilled(outlook) && outlook->foes.count > 0 &&
           (hooks & hook_bit(HOOK_NEAR_MISS) ||
            (hooks & hook_bit(HOOK_MOVE) && outlook_steps_to_foe(outlook, outlook->hero.at) <= 2));
}

bool prospect_hangs_on_steps(const Outlook *outlook) {
    if (prospect_minds_footwork(outlook))
        return true;
    EACH (const ActorView, actor, outlook->scene->actors) {
        if (is_threatened_stake(outlook, actor))
            return true;
        if (!is_winding_up_harm(outlook, actor))
            continue;
        const PowerDef *power = content_power(outlook->content, actor->conjuring);
        bool spreads = power->radius || power->shape != SHAPE_BALL || power->handler == HANDLER_MISSILE;
        if (danger_follows_target(power) && (spreads || outlook->hero.sealed))
            return true;
    }
    return false;
}

Worth prospect_of_bait(Outlook *outlook, const ActorView *foe, PowerRef power, Point at) {
    const TurnPreview *turn = preview(outlook, (Command){COMMAND_WAIT},
                                      (PreviewScope){.bait = {foe->id, power, at}, .one_pass = true});
    return turn ? worth_for_others(outlook, turn, NULL) : 0;
}
