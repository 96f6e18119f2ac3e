// Effects that hurt or kill.
#include "rules/combat/bookkeeping.h"
#include "rules/combat/combat.h"
#include "rules/combat/status.h"
#include "rules/effects/effect_definition.h"
#include "rules/effects/effect_hooks.h"
#include "rules/effects/effect_run.h"
#include "rules/powers/sustain.h"
#include "rules/powers/turning.h"
#include "rules/report.h"

static void deal_damage(const EffectCall *call) {
    const Caster *caster = &call->release->caster;
    Blow blow = {caster, caster_damage_type(caster, call->effect), call->amount, call->damage_percent};
    StatBlock *block = call->recipient;
    blow.percent = blow.percent * turning_damage_percent(call->world, call->release, block) / 100;
    blow.percent = blow.percent * (100 - call->release->faded) / 100;
    int planned = call->effect->pure ? (int)((int64_t)int_max(0, blow.base) * blow.percent / 100)
                                     : combat_damage_to(call->world, block, blow);
    int damage = effect_hooks_before_damage(call, blow.type, planned);
    if (block->dead)
        return;
    bookkeeping_note_harm(call->world, block, effect_cause(call), planned, damage);
    damage = combat_land_blow(call->world, block, blow.type, damage, effect_cause(call));
    if (!block->pools[POOL_HEALTH])
        effect_hooks_save_life(call, blow.type, damage);
    combat_follow_blow(call->world, block, blow.type, damage, effect_cause(call));
}

static void take_life(const EffectCall *call) {
    StatBlock *block = call->recipient;
    int health = block->pools[POOL_HEALTH];
    block->pools[POOL_HEALTH] = 0;
    if (!effect_hooks_save_life(call, 0, health) && !block->dead)
        combat_take_life(call->world, block, effect_cause(call));
}

static Message damage_words(const EffectWording *w) {
    const Subjects *subjects = w->subjects;
    const World *world = subjects->world;
    Caster caster = subjects->caster ? *subjects->caster : caster_of(world->content, subjects->user);
    DamageTypeRef type = caster_damage_type(&caster, w->effect);
    Message name = msg_record(world->content, KIND_DAMAGE_TYPE, type);
    Interval span = w->amount;
    if (w->effect->named.how)
        return w->is_vague ? MSG_IN(w->arena, "deals damage of the same type to {who} equal to {amount}",
                                    w->who, w->number)
                           : MSG_IN(w->arena, "deals {amount} damage of the same type to {who}",
                                    wording_number(w, INK_GOLD), w->who);
    if (w->is_vague)
        return MSG_IN(w->arena, "deals {type:lower} damage to {who} equal to {amount}", name, w->who,
                      w->number);
    if (subjects->target && w->is_on_you && !w->effect->pure) {
        span.low = combat_damage_to(world, subjects->target, (Blow){&caster, type, span.low, 100});
        span.high = combat_damage_to(world, subjects->target, (Blow){&caster, type, span.high, 100});
    }
    return MSG_IN(w->arena, "deals {amount} {type:lower} damage to {who}",
                  msg_ink(name.colour, msg_interval(span)), name, w->who);
}

DEFINE_EFFECT(EFFECT_DAMAGE) = {
    .name = "damage",
    .parts = PARTS(PART_DAMAGE_TYPE, PART_AMOUNT("FORMULA")),
    .help = "Deals damage. The type `weapon` is that of the user's weapon, and `in_hand` that of the damage "
            "that set off the hook.",
    .stage = STAGE_VICTIM,
    .needs = NEEDS_CREATURE,
    .apply = deal_damage,
    .words = damage_words,
    .monster_worth = WANTED_BY_FORECAST,
    .bot_worth = WORTH_DAMAGE,
    .facts = FACT_HARMS,
};

static void set_damage(const EffectCall *call) {
    *call->pending = int_max(0, call->amount);
}

static Message set_damage_words(const EffectWording *w) {
    if (formula_is_always_zero(&w->effect->amount))
        return MSG("cancels the damage");
    return MSG_IN(w->arena, "changes the damage to {amount}", wording_number(w, INK_GOLD));
}

DEFINE_EFFECT(EFFECT_SET_DAMAGE) = {
    .name = "set_damage",
    .parts = PARTS(PART_AMOUNT("FORMULA")),
    .help = "In `before_damage` or `before_hurt`, replaces the damage, which is `amount`. 0 cancels it.",
    .stage = STAGE_VICTIM,
    .needs = NEEDS_NOBODY,
    .apply = set_damage,
    .words = set_damage_words,
    .monster_worth = WANTED_BY_FORECAST,
    .bot_worth = WORTH_NEW_DAMAGE,
};

static Message set_amount_words(const EffectWording *w) {
    return MSG_IN(w->arena, "changes the amount to {amount}", wording_number(w, INK_GOLD));
}

DEFINE_EFFECT(EFFECT_SET_AMOUNT) = {
    .name = "set_amount",
    .parts = PARTS(PART_AMOUNT("FORMULA")),
    .help = "As `set_damage`, but also for the healing in `before_heal`, the rounds in `before_status`, the "
            "health in `before_drain` and the cells in `before_displaced`.",
    .stage = STAGE_VICTIM,
    .needs = NEEDS_NOBODY,
    .apply = set_damage,
    .words = set_amount_words,
    .monster_worth = WANTED_BY_FORECAST,
    .bot_worth = WORTH_NEW_DAMAGE,
};

static Message cancel_words(const EffectWording *w) {
    (void)w;
    return MSG("prevents that");
}

// Having no formula, it sets the amount to 0.
DEFINE_EFFECT(EFFECT_CANCEL) = {
    .name = "cancel",
    .parts = NO_PARTS,
    .help = "In a `before_` hook, stops the damage, healing, status, power, drain, move or death.",
    .stage = STAGE_VICTIM,
    .needs = NEEDS_NOBODY,
    .apply = set_damage,
    .words = cancel_words,
    .monster_worth = WANTED_BY_FORECAST,
    .bot_worth = WORTH_NEW_DAMAGE,
};

static void drain(const EffectCall *call) {
    StatBlock *block = call->recipient;
    Pool pool = call->effect->pool;
    bool is_own_upkeep = call->source.sustainer == stat_block_id(block);
    int amount = pool == POOL_HEALTH && !is_own_upkeep
                     ? effect_hooks_before(call, HOOK_BEFORE_DRAIN, call->amount, 0)
                     : call->amount;
    if (block->dead || (call->amount && !amount))
        return;
    bool emptied = combat_drain(block, pool, amount, is_own_upkeep);
    report_actor(call->world, block, MOVE_WALK);
    if (emptied && is_own_upkeep)
        sustain_lapse(call->world, block, call->source.power);
    else if (emptied && pool == POOL_HEALTH)
        take_life(call);
    combat_queue_phases(call->world, &call->world->jobs, block);
}

static Message drain_words(const EffectWording *w) {
    Message pool = msg_pool(w->content, w->effect->pool);
    return w->is_vague
               ? MSG_IN(w->arena, "drains {pool} from {who} equal to {amount}", pool, w->who, w->number)
               : MSG_IN(w->arena, "drains {amount} {pool} from {who}", wording_number(w, INK_BAD), pool,
                        w->who);
}

DEFINE_EFFECT(EFFECT_DRAIN) = {
    .name = "drain",
    .parts = PARTS(PART_POOL, PART_AMOUNT("FORMULA")),
    .help = "Takes from a pool, down to 0. It is not damage: for a loss that barriers and `on_hurt` see, use "
            "`damage` with `pure=true`.",
    .stage = STAGE_VICTIM,
    .needs = NEEDS_CREATURE,
    .apply = drain,
    .words = drain_words,
    .monster_worth = WANTED_BY_FORECAST,
    .bot_worth = WORTH_POOL_LOSS,
    .facts = FACT_HARMS,
};

// A move that comes back on its maker is measured from the one who sent it back, and is noted by its own
// effect.
static void pass_on_move(const EffectCall *held, StatBlock *other, int cells) {
    EffectCall again = *held;
    Point from = other->at;
    again.recipient = other;
    again.cell = from;
    again.tally = NULL;
    if (held->effect->kind != EFFECT_TELEPORT)
        again.amount = held->amount < 0 ? -cells : cells;
    if (other == held->user && !held->from && !held->effect->at)
        again.from = &held->recipient->at;
    held->effect->type->apply(&again);
    if (other != held->user)
        effect_run_note_move(&again, other, from);
}

// It is still the doing of whoever caused it, and has been through resistance and armour already.
static void pass_on(const EffectCall *call, int amount) {
    EffectCall again = call->held ? *call->held : *call;
    Effect effect = *again.effect;
    effect.pure = true;
    again.effect = &effect;
    again.recipient = call->recipient;
    again.amount = amount;
    again.damage_percent = 100;
    if (effect_is_in_hook(call, HOOK_BEFORE_HEAL))
        combat_restore(call->world, call->recipient, POOL_HEALTH, amount);
    else if (effect_is_in_hook(call, HOOK_BEFORE_STATUS))
        status_apply_for(call->world, call->recipient, call->status_in_hand,
                         (StatusTime){amount, effect.counts}, again.release->caster.creature);
    else if (effect_is_in_hook(call, HOOK_BEFORE_DRAIN))
        drain(&again);
    else if (effect_is_in_hook(call, HOOK_BEFORE_DEATH))
        take_life(&again);
    else if (call->held && effect_is_in_hook(call, HOOK_BEFORE_DISPLACED))
        pass_on_move(call->held, call->recipient, amount);
    else
        deal_damage(&again);
}

static void divert(const EffectCall *call) {
    StatBlock *other = call->recipient && !call->recipient->dead ? call->recipient : NULL;
    bool is_cast = effect_is_in_hook(call, HOOK_BEFORE_CAST);
    if (!*call->pending ||
        (!is_cast && (!other || (call->held ? call->held->recipient : call->user) == other)))
        return;
    int share =
        formula_given(&call->effect->amount) ? int_clamp(call->amount, 0, *call->pending) : *call->pending;
    *call->pending -= is_cast ? 0 : share;
    if (call->diversion) {
        call->diversion->target = other ? other->self : (CreatureHandle){0};
        call->diversion->cell = call->cell;
    } else if (share && other) {
        pass_on(call, share);
    }
}

static Message divert_words(const EffectWording *w) {
    return formula_given(&w->effect->amount)
               ? MSG_IN(w->arena, "turns part of that ({amount}) on to {who} instead",
                        wording_number(w, INK_GOLD), w->who)
               : MSG_IN(w->arena, "turns that on to {who} instead", w->who);
}

DEFINE_EFFECT(EFFECT_DIVERT) = {
    .name = "divert",
    .parts = PARTS({"FORMULA", EFFECT_AT(amount), AS_FORMULA, ""}),
    .help = "In a `before_` hook, sends the damage, healing, status, drain, move, death or power to whoever "
            "`to` names. "
            "With FORMULA, sends only that much of its `amount`.",
    .stage = STAGE_VICTIM,
    .needs = NEEDS_NOBODY,
    .apply = divert,
    .words = divert_words,
    .monster_worth = WANTED_BY_FORECAST,
    .bot_worth = WORTH_NEW_DAMAGE,
};

static void set_pool(const EffectCall *call) {
    int gain = int_max(0, call->amount) - call->recipient->pools[call->effect->pool];
    EffectCall loss = *call;
    loss.amount = -gain;
    if (gain < 0)
        drain(&loss);
    else
        combat_restore(call->world, call->recipient, call->effect->pool, gain);
}

static Message set_pool_words(const EffectWording *w) {
    return MSG_IN(w->arena, "sets {pool} to {amount}",
                  w->recipients(w, msg_pool(w->content, w->effect->pool)), wording_number(w, INK_GOLD));
}

DEFINE_EFFECT(EFFECT_SET) = {
    .name = "set",
    .parts = PARTS(PART_POOL, PART_AMOUNT("FORMULA")),
    .help = "Sets a pool, up to what it can hold. It is neither damage nor healing. A health of 0 kills.",
    .stage = STAGE_VICTIM,
    .needs = NEEDS_CREATURE,
    .apply = set_pool,
    .words = set_pool_words,
    .monster_worth = WANTED_BY_FORECAST,
    .bot_worth = WORTH_POOL_SET,
    .facts = FACT_HARMS,
};

// A death that a plot calls for is final. Any other can be survived as a lethal blow can.
static void slay(const EffectCall *call) {
    bool is_story = call->release->bearer.generation && !call->release->power && !call->terrain;
    if (is_story)
        combat_kill(call->world, call->recipient, effect_cause(call));
    else
        take_life(call);
}

// A user that kills itself does so after the rest of its power.
static EffectStage slay_stage(const Effect *effect) {
    return effect->to == TO_SELF ? STAGE_LAST : STAGE_UNSET;
}

static Message slay_words(const EffectWording *w) {
    return MSG_IN(w->arena, "kills {who}", w->who);
}

DEFINE_EFFECT(EFFECT_SLAY) = {
    .name = "slay",
    .parts = NO_PARTS,
    .help = "Kills outright.",
    .stage = STAGE_VICTIM,
    .stage_for = slay_stage,
    .needs = NEEDS_CREATURE,
    .apply = slay,
    .is_withheld = effect_echoes_on_user,
    .words = slay_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_KILL,
    .facts = FACT_HARMS,
};
