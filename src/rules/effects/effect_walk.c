#include "rules/effects/effect_walk.h"

#include "rules/combat/movement.h"
#include "rules/map/terrain.h"

typedef enum { STAGE_ONCE, STAGE_VICTIM, STAGE_CELL, STAGE_LAST, STAGE_ANY } Stage;

static const Stage NATURAL_STAGES[EFFECT_KIND_COUNT] = {
    [EFFECT_DAMAGE] = STAGE_VICTIM,     [EFFECT_HEAL] = STAGE_VICTIM,    [EFFECT_MEND] = STAGE_VICTIM,
    [EFFECT_RESTORE] = STAGE_VICTIM,    [EFFECT_DRAIN] = STAGE_VICTIM,   [EFFECT_STATUS] = STAGE_VICTIM,
    [EFFECT_CURE] = STAGE_VICTIM,       [EFFECT_PUSH] = STAGE_VICTIM,    [EFFECT_PULL] = STAGE_VICTIM,
    [EFFECT_DELAY] = STAGE_VICTIM,      [EFFECT_HASTEN] = STAGE_VICTIM,  [EFFECT_POWER] = STAGE_VICTIM,
    [EFFECT_SPAWN] = STAGE_CELL,        [EFFECT_TERRAIN] = STAGE_CELL,   [EFFECT_SIEGE] = STAGE_CELL,
    [EFFECT_ECHO] = STAGE_VICTIM,       [EFFECT_BARRIER] = STAGE_VICTIM, [EFFECT_RECHARGE] = STAGE_VICTIM,
    [EFFECT_CLEANSE] = STAGE_VICTIM,    [EFFECT_DISPEL] = STAGE_VICTIM,  [EFFECT_SLAY] = STAGE_VICTIM,
    [EFFECT_MORPH] = STAGE_VICTIM,      [EFFECT_SWAP] = STAGE_VICTIM,    [EFFECT_STEAL] = STAGE_VICTIM,
    [EFFECT_STEAL_GOLD] = STAGE_VICTIM, [EFFECT_CLEAR] = STAGE_CELL,     [EFFECT_DRAIN_SIGIL] = STAGE_CELL,
    [EFFECT_RUSH] = STAGE_LAST,
};

static Stage stage_of(const Effect *effect) {
    Stage natural = NATURAL_STAGES[effect->kind];
    if (effect->kind == EFFECT_TELEPORT && formula_given(&effect->amount))
        natural = STAGE_VICTIM;
    if (effect->to == TO_TARGET || effect->to == TO_ATTACKER)
        return STAGE_VICTIM;
    if (effect->kind == EFFECT_SLAY && effect->to == TO_SELF)
        return STAGE_LAST;
    if (effect->kind == EFFECT_SPAWN && effect->number)
        return STAGE_ONCE;
    if (effect->to == TO_CELL)
        return STAGE_CELL;
    return effect->to == TO_SELF && natural == STAGE_CELL ? STAGE_ONCE : natural;
}

static StatBlock *creature_in(EffectRunner *runner, Point at) {
    const StatBlock *block = viewer_creature_at(&runner->viewer, at);
    return block && !world_def(runner->viewer.world, block)->essential ? runner->creature(runner, block->self)
                                                                       : NULL;
}

// An echo repeats what a power does, but not what using it did to the first user: the burden that comes with
// an attack, a change of shape, a death. Nor does it echo again.
static bool is_lost_in_echo(const Content *content, const Effect *effect, const EffectContext *context) {
    if (!context->release->echo)
        return false;
    if (effect->kind == EFFECT_ECHO || context->recipient != context->user)
        return effect->kind == EFFECT_ECHO;
    if (effect->kind == EFFECT_STATUS)
        return context->release->echo == ECHO_ATTACK ? effect->to == TO_SELF
                                                     : content_status(content, effect->ref)->harmful;
    return effect->kind == EFFECT_SLAY || effect->kind == EFFECT_MORPH;
}

static bool has_worthless_target(const EffectContext *context) {
    return context->target && context->target->worthless && context->user &&
           side_is_heros(context->user->side);
}

// Summoned, split and risen creatures give nothing to a hook, or to a power that it sets off.
static bool pays_nothing(const EffectContext *context) {
    const Release *release = context->release;
    return release->unpaid ||
           (release->indirect && !release->bearer.generation && has_worthless_target(context));
}

static bool is_unearned(const Effect *effect, const EffectContext *context) {
    if (effect->kind == EFFECT_STEAL)
        return has_worthless_target(context);
    return (effect->kind == EFFECT_GOLD || effect->kind == EFFECT_XP || effect->kind == EFFECT_GIVE) &&
           pays_nothing(context);
}

static void run(EffectRunner *runner, EffectList effects, Stage stage, const EffectContext *given) {
    EACH (const Effect, effect, effects) {
        if (effect->kind == EFFECT_MODIFY || (stage != STAGE_ANY && stage_of(effect) != stage))
            continue;
        EffectContext context = *given;
        if (effect->to == TO_CELL) {
            context.recipient = creature_in(runner, context.cell);
        } else if (effect->to != TO_DEFAULT) {
            StatBlock *const named[] = {
                [TO_SELF] = context.user, [TO_TARGET] = context.target, [TO_ATTACKER] = context.attacker};
            context.recipient = named[effect->to];
            if (!context.recipient)
                continue;
            context.cell = context.recipient->at;
        }
        if (!is_lost_in_echo(runner->viewer.world->content, effect, &context) &&
            !is_unearned(effect, &context))
            runner->apply(runner, effect, &context);
    }
}

static void strike_victim(EffectRunner *runner, const PowerDef *power, const EffectContext *context) {
    if (!context->target || context->target->dead || !runner->connect(runner, context))
        return;
    int health = context->target->pools[POOL_HEALTH];
    run(runner, power->effects, STAGE_VICTIM, context);
    bool is_blow = terrain_damage_of(power, &context->release->caster) &&
                   !sides_friendly(context->release->caster.side, context->target->side);
    if (is_blow && !context->release->indirect)
        jobs_push_hook(runner->jobs, context->user, HOOK_HIT, context->target->self,
                       int_max(0, health - context->target->pools[POOL_HEALTH]), context->release->power);
}

const StatBlock *effect_walk_reflect(EffectRunner *runner, const Release *release, Point centre) {
    if (release->indirect || release_power(runner->viewer.world, release)->handler != HANDLER_MISSILE)
        return NULL;
    const StatBlock *mirror = creature_in(runner, centre);
    if (!mirror || !stat_block_is(mirror, STAT_REFLECT) || !sides_hostile(mirror->side, release->caster.side))
        return NULL;
    Release back = {release->caster,
                    release->power,
                    release->empowered,
                    true,
                    centre,
                    {release->caster.creature, release->origin}};
    back.caster.creature = mirror->self;
    back.caster.monster = mirror->monster;
    back.caster.side = mirror->side;
    jobs_push(runner->jobs, &(Job){JOB_RELEASE, .release = back});
    return mirror;
}

void effect_walk_strike(EffectRunner *runner, const Release *release, const Plan *area) {
    const PowerDef *power = release_power(runner->viewer.world, release);
    StatBlock *user =
        runner->creature(runner, release->bearer.generation ? release->bearer : release->caster.creature);
    // Victims are fetched first, since effects move them.
    StatBlock *victims[PLAN_CELLS];
    int victim_count = area->victims.count;
    for (int i = 0; i < victim_count; i++)
        victims[i] = creature_in(runner, area->victims.items[i].at);

    EffectContext context = {release,
                             user,
                             creature_in(runner, area->centre),
                             user,
                             user,
                             area->centre,
                             area->centre,
                             100,
                             release->amount,
                             .struck = &area->centre};
    run(runner, power->effects, STAGE_ONCE, &context);
    for (int i = 0; i < victim_count; i++) {
        context.target = context.recipient = victims[i];
        context.cell = area->victims.items[i].at;
        context.percent = area->victims.items[i].percent;
        strike_victim(runner, power, &context);
    }
    bool affects_cells = false;
    EACH (const Effect, effect, power->effects)
        affects_cells |= stage_of(effect) == STAGE_CELL;
    EACH (const PlanCell, cell, area->cells) {
        runner->react(runner, cell, release);
        if (!affects_cells)
            continue;
        context.target = context.recipient = creature_in(runner, cell->at);
        context.cell = cell->at;
        context.struck = &cell->at;
        context.percent = cell->percent;
        run(runner, power->effects, STAGE_CELL, &context);
    }
    context.target = NULL;
    context.recipient = user;
    context.cell = area->centre;
    context.struck = &area->centre;
    run(runner, power->effects, STAGE_LAST, &context);
}

static Release release_from(const World *world, const StatBlock *user, PowerRef power) {
    Caster caster = caster_of(world->content, user);
    return release_in_place(&caster, power, user->at);
}

void effect_walk_hook(EffectRunner *runner, const Job *job) {
    const World *world = runner->viewer.world;
    StatBlock *owner = runner->creature(runner, job->creature);
    if (!owner || (owner->dead && job->hook != HOOK_DEATH))
        return;
    StatBlock *other = runner->creature(runner, job->other);
    bool owner_attacks = job->hook == HOOK_HIT || job->hook == HOOK_KILL || job->hook == HOOK_INTERRUPT;
    TraitList sources;
    sources.count = 0;
    if (job->hook == HOOK_END) // the status has gone already
        sources.items[sources.count++] =
            (TraitSource){&content_status(world->content, job->ref)->traits, job->ref};
    else
        stats_trait_sources(world, owner, &sources);
    EACH (const TraitSource, source, sources) {
        if (!(source->traits->hook_bits & 1U << job->hook))
            continue;
        EffectList effects = stats_hook_effects(world, source, job->hook, job->ref);
        if (!effects.count)
            continue;
        Release release = release_from(world, owner, source->power);
        EffectContext context = {&release,    owner,     other,     owner_attacks ? owner : other,
                                 owner,       owner->at, owner->at, 100,
                                 job->amount, *source};
        run(runner, effects, STAGE_ANY, &context);
    }
}

void effect_walk_phase(EffectRunner *runner, const Job *job) {
    const StatBlock *owner = runner->creature(runner, job->creature);
    if (owner && !owner->dead)
        jobs_push(runner->jobs,
                  &(Job){JOB_RELEASE, .release = release_from(runner->viewer.world, owner, job->ref)});
}

void effect_walk_list(EffectRunner *runner, EffectList effects, StatBlock *user, StatBlock *target,
                      TerrainRef terrain) {
    if (!effects.count)
        return;
    Release release = release_from(runner->viewer.world, user, 0);
    release.caster.creature = (CreatureHandle){0};
    release.caster.monster = 0;
    release.caster.side = SIDE_WILD;
    release.bearer = user->self;
    EffectContext context = {&release, user, target, NULL, user, user->at, user->at, 100, .terrain = terrain};
    run(runner, effects, STAGE_ANY, &context);
}

void effect_walk_ground(EffectRunner *runner, StatBlock *block) {
    Cell cell = viewer_cell(&runner->viewer, block->at);
    const TerrainRef layers[] = {cell.ground, cell.prop};
    const Content *content = runner->viewer.world->content;
    for (int i = 0; i < COUNT_OF(layers) && !stat_block_is(block, STAT_FLYING); i++)
        if (!stat_block_is_native(content, block, layers[i]))
            effect_walk_list(runner, content_terrain(content, layers[i])->on_enter, block, block, layers[i]);
}

Subjects effect_subjects(const World *world, const EffectContext *context) {
    return (Subjects){world,         context->user,   context->target,          &context->release->caster,
                      context->cell, context->amount, .struck = context->struck};
}

Blow effect_blow(const Effect *effect, const EffectContext *context, int amount) {
    const Caster *caster = &context->release->caster;
    return (Blow){caster, caster_damage_type(caster, effect), amount, context->percent};
}

CreatureHandle effect_status_source(const World *world, const Effect *effect, const EffectContext *context) {
    bool holds_on = content_status(world->content, effect->ref)->holds && context->recipient == context->user;
    return holds_on && context->target ? context->target->self : context->release->caster.creature;
}

// A blast drives creatures from its centre, anything else from its user. The user is driven from the centre.
static Skid shove(const EffectRunner *runner, const EffectContext *context, int cells) {
    const PowerDef *power = release_power(runner->viewer.world, context->release);
    Point at = context->recipient->at;
    bool is_blast =
        power->shape == SHAPE_BALL || power->shape == SHAPE_RING || context->recipient == context->user;
    Point from = is_blast && !point_equal(at, context->centre) ? context->centre : context->release->origin;
    return movement_shove(&runner->viewer, context->recipient, from, cells);
}

Skid effect_skid(EffectRunner *runner, const Effect *effect, const EffectContext *context, int cells) {
    Skid skid = effect->kind == EFFECT_RUSH
                    ? movement_rush(&runner->viewer, context->recipient, context->centre, cells)
                    : shove(runner, context, effect->kind == EFFECT_PULL ? -cells : cells);
    bool is_own_doing = context->recipient == context->user;
    if (skid.slams)
        jobs_push_hook(runner->jobs, context->recipient, HOOK_SLAM,
                       is_own_doing ? (CreatureHandle){0} : context->release->caster.creature, 0, 0);
    return skid;
}

bool effect_can_swap(const EffectContext *context) {
    return context->user && !context->user->dead && !stat_block_is(context->recipient, STAT_STEADY);
}

Point effect_teleport_end(const EffectRunner *runner, const EffectContext *context) {
    Point end = context->recipient->at;
    if (viewer_is_free(&runner->viewer, context->centre))
        return context->centre;
    if (point_steps(end, context->centre) > 1)
        viewer_find_room(&runner->viewer, context->centre, end, &end);
    return end;
}

void effect_release_power(EffectRunner *runner, const Effect *effect, const EffectContext *context) {
    Release release = *context->release;

    release.power = effect->ref;
    release.amount = context->amount;
    release.unpaid = pays_nothing(context);
    release.aim = (Aim){context->recipient ? context->recipient->self : (CreatureHandle){0}, context->cell};
    if (!power_is_aimed(content_power(runner->viewer.world->content, effect->ref)))
        release.origin = context->cell;
    else if (!point_equal(context->centre, context->cell))
        release.origin = context->centre;
    jobs_push(runner->jobs, &(Job){JOB_RELEASE, .release = release});
}

void effect_echo(EffectRunner *runner, const EffectContext *context) {
    const StatBlock *echoed = context->recipient;
    if (!echoed || !echoed->last_power || !context->user || context->user->dead)
        return;
    const PowerDef *power = content_power(runner->viewer.world->content, echoed->last_power);
    Release release = release_from(runner->viewer.world, context->user, echoed->last_power);
    release.echo = power_is_aimed(power) && power->target_type & WHO_HOSTILE ? ECHO_ATTACK : ECHO_BLESSING;
    if (release.echo == ECHO_ATTACK)
        release.aim = (Aim){echoed->self, echoed->at};
    jobs_push(runner->jobs, &(Job){JOB_RELEASE, .release = release});
}
