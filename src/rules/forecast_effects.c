// What each effect would do to a StandIn.
#include "rules/forecast_pass.h"

#include "rules/combat.h"
#include "rules/conjure.h"
#include "rules/status.h"

static int extreme(Pass *pass, Interval span) {
    pass->met_chance |= span.low != span.high;
    return pass->highest ? span.high : span.low;
}

static void foresee_loss(Pass *pass, const EffectContext *context) {
    StatBlock *block = context->recipient;
    block->dead = block->pools[POOL_HEALTH] == 0;
    combat_queue_phases(pass->runner.viewer.world, &pass->jobs, block);
    if (block->dead)
        jobs_push(&pass->jobs,
                  &(Job){JOB_DEATH, .creature = block->self,
                         .other = combat_killer(block, &context->release->caster, context->source.status),
                         .ref = context->release->power});
}

static void foresee_damage(Pass *pass, const Effect *effect, const EffectContext *context, int amount) {
    const World *world = pass->runner.viewer.world;
    StandIn *victim = (StandIn *)context->recipient;
    int damage = combat_damage_to(world, &victim->block, effect_blow(effect, context, amount));
    victim->damage += damage;
    combat_take_health(world, &victim->block, damage);
    victim->block.dead = victim->block.pools[POOL_HEALTH] == 0;
    victim->interrupted |=
        victim->block.conjure.power && conjure_break_chance(world, &victim->block, damage) >= 100;
    combat_queue_hurt(&pass->jobs, &victim->block, &context->release->caster, damage);
    foresee_loss(pass, context);
}

static void foresee_restore(Pass *pass, const Effect *effect, const EffectContext *context, int amount) {
    (void)pass;
    Pool pool = effect->kind == EFFECT_HEAL ? POOL_HEALTH : effect->pool;
    int gain = combat_room_for(context->recipient, pool, amount);
    context->recipient->pools[pool] += gain;
    ((StandIn *)context->recipient)->healing += pool == POOL_HEALTH ? gain : 0;
}

static void foresee_mend(Pass *pass, const Effect *effect, const EffectContext *context, int amount) {
    (void)pass, (void)effect;
    combat_mend(context->recipient, amount);
}

static void foresee_drain(Pass *pass, const Effect *effect, const EffectContext *context, int amount) {
    StatBlock *block = context->recipient;
    int health = block->pools[POOL_HEALTH];
    combat_drain(block, effect->pool, amount, context->source.sustainer == stat_block_id(block));
    ((StandIn *)block)->damage += health - block->pools[POOL_HEALTH];
    foresee_loss(pass, context);
}

static void foresee_slaying(Pass *pass, const Effect *effect, const EffectContext *context, int amount) {
    (void)effect, (void)amount;
    ((StandIn *)context->recipient)->damage += context->recipient->pools[POOL_HEALTH];
    context->recipient->pools[POOL_HEALTH] = 0;
    foresee_loss(pass, context);
}

static void foresee_barrier(Pass *pass, const Effect *effect, const EffectContext *context, int amount) {
    (void)pass, (void)effect;
    context->recipient->barrier = int_max(context->recipient->barrier, amount);
}

static void foresee_purge(Pass *pass, const Effect *effect, const EffectContext *context, int amount) {
    (void)amount;
    StatBlock *block = context->recipient;
    if (effect->kind == EFFECT_DISPEL)
        block->barrier = block->sustained.count = 0;
    status_take_off_all(pass->runner.viewer.world, block, effect->kind == EFFECT_CLEANSE);
    stats_refresh(pass->runner.viewer.world, block);
}

static void foresee_status(Pass *pass, const Effect *effect, const EffectContext *context, int rounds) {
    const World *world = pass->runner.viewer.world;
    StandIn *victim = (StandIn *)context->recipient;
    if (effect->kind == EFFECT_CURE) {
        status_take_off(world, &victim->block, effect->ref);
    } else if (status_put(world, &victim->block, effect->ref, rounds,
                          effect_status_source(world, effect, context))) {
        victim->status = victim->status ? victim->status : effect->ref;
        victim->interrupted |=
            conjure_breaks_at(world, &victim->block, content_status(world->content, effect->ref)->interrupt);
    }
}

static void relocate(Pass *pass, StatBlock *block, Point to) {
    if (!point_equal(to, block->at))
        jobs_push(&pass->jobs, &(Job){JOB_ENTER, .creature = block->self, .at = to});
    block->at = to;
}

static void foresee_swap(Pass *pass, const Effect *effect, const EffectContext *context, int amount) {
    (void)effect, (void)amount;
    if (!effect_can_swap(context))
        return;
    Point left = context->user->at;
    relocate(pass, context->user, context->recipient->at);
    relocate(pass, context->recipient, left);
}

static void foresee_move(Pass *pass, const Effect *effect, const EffectContext *context, int cells) {
    StatBlock *block = context->recipient;
    if (effect->kind == EFFECT_TELEPORT && formula_given(&effect->amount))
        return; // anywhere
    Point end = effect->kind == EFFECT_TELEPORT ? effect_teleport_end(&pass->runner, context)
                                                : effect_skid(&pass->runner, effect, context, cells).end;
    relocate(pass, block, end);
}

typedef void Foresight(Pass *pass, const Effect *effect, const EffectContext *context, int amount);

// The effects that matter to a victim's health, statuses or place.
static Foresight *const FORESIGHT[EFFECT_KIND_COUNT] = {
    [EFFECT_DAMAGE] = foresee_damage, [EFFECT_HEAL] = foresee_restore,    [EFFECT_RESTORE] = foresee_restore,
    [EFFECT_MEND] = foresee_mend,     [EFFECT_DRAIN] = foresee_drain,     [EFFECT_STATUS] = foresee_status,
    [EFFECT_CURE] = foresee_status,   [EFFECT_PUSH] = foresee_move,       [EFFECT_PULL] = foresee_move,
    [EFFECT_TELEPORT] = foresee_move, [EFFECT_RUSH] = foresee_move,       [EFFECT_SWAP] = foresee_swap,
    [EFFECT_SLAY] = foresee_slaying,  [EFFECT_BARRIER] = foresee_barrier, [EFFECT_CLEANSE] = foresee_purge,
    [EFFECT_DISPEL] = foresee_purge,
};

static bool happens(Pass *pass, const Effect *effect, const Subjects *subjects) {
    Interval holds =
        formula_given(&effect->condition) ? symbols_span(&effect->condition, subjects) : (Interval){1, 1};
    bool certain = effect->chance >= 100 && (holds.low > 0 || holds.high < 0);
    bool possible = effect->chance > 0 && (holds.low != 0 || holds.high != 0);
    return extreme(pass, (Interval){certain, possible}) != 0;
}

void forecast_apply(EffectRunner *runner, const Effect *effect, const EffectContext *context) {
    Pass *pass = (Pass *)runner;
    Foresight *foresee = context->recipient && !context->recipient->dead ? FORESIGHT[effect->kind] : NULL;
    Subjects subjects = effect_subjects(runner->viewer.world, context);
    bool releases = effect->kind == EFFECT_POWER || effect->kind == EFFECT_ECHO;
    if ((!foresee && !releases) || !happens(pass, effect, &subjects))
        return;
    if (foresee)
        foresee(pass, effect, context, extreme(pass, symbols_span(&effect->amount, &subjects)));
    else if (effect->kind == EFFECT_ECHO)
        effect_echo(runner, context);
    else
        effect_release_power(runner, effect, context);
}
