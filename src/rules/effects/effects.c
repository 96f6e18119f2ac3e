#include "rules/effects/effects.h"

#include "rules/ai/awareness.h"
#include "rules/combat/bookkeeping.h"
#include "rules/effects/effect_call.h"
#include "rules/effects/impact.h"
#include "rules/map/terrain.h"
#include "rules/narration.h"
#include "rules/powers/conjure.h"
#include "rules/powers/flight.h"
#include "rules/powers/marks.h"
#include "rules/powers/release_aim.h"
#include "rules/powers/sustain.h"
#include "rules/powers/turning.h"
#include "rules/report.h"
#include "rules/symbols.h"

// The type's stage, unless the way that the effect is written asks for another.
static EffectStage stage_of(const Effect *effect) {
    const EffectType *type = effect->type;
    if (effect->to == TO_SECOND)
        return STAGE_LAST;
    if (effect->to == TO_TARGET || effect->to == TO_ATTACKER)
        return STAGE_VICTIM;
    EffectStage special = type->stage_for ? type->stage_for(effect) : STAGE_UNSET;
    if (special != STAGE_UNSET)
        return special;
    if (effect->to == TO_CELL)
        return STAGE_CELL;
    if (effect->to == TO_MARK)
        return type->stage == STAGE_LAST ? STAGE_LAST : STAGE_ONCE;
    return effect->to == TO_SELF && type->stage == STAGE_CELL ? STAGE_ONCE : type->stage;
}

// Effects pass over those whom the story cannot do without.
static StatBlock *creature_in(World *world, Point at) {
    StatBlock *block = level_creature_at(&world->level, at);
    return block && !world_def(world, block)->essential ? block : NULL;
}

// Follows `to=second` and `aim=second`. False if there is no second aim, as when another power sets this off.
static bool use_second_aim(EffectCall *call) {
    if (!call->release->aim.has_second)
        return false;
    Point second = release_second_cell(call->world, call->release);
    if (call->effect->uses_second_aim)
        call->centre = second;
    if (call->effect->to == TO_SECOND) {
        call->cell = second;
        call->struck = &call->cell;
        call->target = call->recipient = creature_in(call->world, second);
        call->damage_percent = 100;
    }
    return true;
}

// Follows the effect's `to` option. False if that names a creature and there is none.
static bool choose_recipient(EffectCall *call) {
    Recipient to = call->effect->to;
    if ((to == TO_SECOND || call->effect->uses_second_aim) && !use_second_aim(call))
        return false;
    if (to == TO_CELL || to == TO_MARK) {
        call->recipient = creature_in(call->world, call->cell);
    } else if (to != TO_DEFAULT && to != TO_SECOND) {
        StatBlock *const named[] = {
            [TO_SELF] = call->user, [TO_TARGET] = call->target, [TO_ATTACKER] = call->attacker};
        call->recipient = named[to];
        if (!call->recipient)
            return false;
        call->cell = call->recipient->at;
    }
    return true;
}

// Follows the effect's `at` and `from` options, keeping the latter in `from`. False if either mark is unset.
static bool follow_marks(EffectCall *call, Mark *from) {
    const Effect *effect = call->effect;
    Mark at = {.at = call->centre};
    if ((effect->at_mark && !marks_recall(call->world, call->user, effect->at_mark, call->cell, &at)) ||
        (effect->from_mark && !marks_recall(call->world, call->user, effect->from_mark, call->cell, from)))
        return false;
    call->centre = at.at;
    call->from = effect->from_mark ? &from->at : NULL;
    return true;
}

static void run_in_cell(const Effect *effect, EffectCall call) {
    Mark from;
    const EffectType *type = effect->type;
    call.effect = effect;
    if (!choose_recipient(&call) || !follow_marks(&call, &from) ||
        (type->is_withheld && type->is_withheld(&call)))
        return;
    if (type->needs == NEEDS_CREATURE && (!call.recipient || call.recipient->dead))
        return;
    if (call.pending_damage)
        call.trigger_amount = *call.pending_damage;
    Rng *dice = &call.world->combat;
    Subjects subjects = {call.world, call.user,           call.target,          &call.release->caster,
                         call.cell,  call.trigger_amount, .struck = call.struck};
    subjects.in_hand = call.in_hand;
    subjects.blow_type = call.blow_type;
    subjects.status_in_hand = call.status_in_hand;
    if (formula_given(&effect->condition) && !symbols_roll(&effect->condition, &subjects, dice))
        return;
    if (!rng_percent(dice, symbols_number(effect->chance, effect->varying_chance, &subjects)))
        return;
    Effect counted;
    if (effect->varying_number) {
        counted = *effect;
        counted.number = int_clamp(symbols_roll(&effect->varying_number->formula, &subjects, dice),
                                   effect->varying_number->low, effect->varying_number->high);
        call.effect = &counted;
        if (!counted.number)
            return;
    }
    call.amount = symbols_roll(&effect->amount, &subjects, dice);
    call.passed =
        formula_given(&effect->passed) ? symbols_roll(&effect->passed, &subjects, dice) : call.trigger_amount;
    type->apply(&call);
    if (call.recipient && call.recipient->stats_vary)
        sustain_settle_varying(call.world);
}

static void run_at_mark(const Effect *effect, EffectCall call) {
    MarkValues values;
    if (content_mark(call.world->content, effect->to_mark)->recalls == RECALL_EACH)
        marks_values(call.world, call.user, effect->to_mark, &values);
    else
        values.count = marks_recall(call.world, call.user, effect->to_mark, call.cell, values.items);
    EACH (const Mark, value, values) {
        call.cell = value->at;
        run_in_cell(effect, call);
    }
}

static void run_one(const Effect *effect, const EffectCall *call) {
    (effect->to == TO_MARK ? run_at_mark : run_in_cell)(effect, *call);
}

static void run_stage(EffectList effects, EffectStage stage, const EffectCall *call) {
    EACH (const Effect, effect, effects)
        if (stage_of(effect) == stage)
            run_one(effect, call);
}

static void run_all(EffectList effects, const EffectCall *call) {
    EACH (const Effect, effect, effects)
        run_one(effect, call);
}

// Rolls to hit the target. A hit also interrupts it, if the power can.
static bool try_to_hit(const EffectCall *call) {
    World *world = call->world;
    const Release *release = call->release;
    const PowerDef *power = release_power(world, release);
    StatBlock *target = call->target;
    bool is_supposed_to_hit = world->is_scratch && release->power == world->notes.power &&
                              release->caster.creature.generation == world->notes.user;
    is_supposed_to_hit |= world->notes.foes_hit && !side_is_heros(release->caster.side);
    if (stat_block_is_hero(target))
        bookkeeping_note_release(world, LEDGER_REACHED, release);
    if (power->rolls && target != call->user && !is_supposed_to_hit &&
        !combat_lands(rng_below(&world->combat, 100), release->caster.stats[STAT_HIT],
                      target->stats[STAT_DEFENSE])) {
        if (stat_block_is_hero(target))
            bookkeeping_note_release(world, LEDGER_EVADED, release);
        combat_report_miss(world, target, (Cause){&release->caster, release->power});
        awareness_on_hurt(world, target, &release->caster);
        jobs_push_hook_for(&world->jobs, target, HOOK_DODGE,
                           (Occasion){release->caster.creature, .in_hand = release});
        return false;
    }
    conjure_interrupt(world, target, power->interrupt, release->caster.creature);
    return true;
}

// A blow has hurt its dealer's own side, which concerns every foe of theirs who sees it.
static void tell_of_turned_blow(World *world, const StatBlock *victim, Occasion occasion) {
    turning_note_blow(world, victim, occasion.in_hand);
    if (occasion.in_hand->caster.creature.generation == stat_block_id(victim))
        return;
    EACH_CREATURE (block, &world->level)
        if (block->hooks & 1U << HOOK_TURNED && sides_hostile(block->side, victim->side) &&
            perception_sees(world, block, victim->at) && perception_discerns(block, victim))
            jobs_push_hook_for(&world->jobs, block, HOOK_TURNED, occasion);
}

static void strike_victim(const PowerDef *power, const EffectCall *call) {
    if (!call->target || call->target->dead || !try_to_hit(call))
        return;
    int health = call->target->pools[POOL_HEALTH];
    run_stage(power->effects, STAGE_VICTIM, call);
    if (call->release->indirect || !terrain_damage_of(power, &call->release->caster))
        return;
    Occasion blow = {call->target->self, int_max(0, health - call->target->pools[POOL_HEALTH]),
                     call->release};
    if (!sides_friendly(call->release->caster.side, call->target->side))
        jobs_push_hook_for(&call->world->jobs, call->user, HOOK_HIT, blow);
    else if (blow.amount)
        tell_of_turned_blow(call->world, call->target, blow);
}

// Terrain reacts to the power in each cell before the effects there run.
static void strike_cells(const PowerDef *power, const Plan *area, EffectCall *call) {
    const Caster *caster = &call->release->caster;
    bool affects_cells = false;
    int reacted = 0;
    EACH (const Effect, effect, power->effects)
        affects_cells |= stage_of(effect) == STAGE_CELL;
    EACH (const PlanCell, cell, area->cells) {
        reacted += terrain_react(call->world, cell->at, terrain_damage_of(power, caster), caster, false);
        if (!affects_cells)
            continue;
        call->target = call->recipient = creature_in(call->world, cell->at);
        call->cell = cell->at;
        call->struck = &cell->at;
        call->damage_percent = cell->percent;
        run_stage(power->effects, STAGE_CELL, call);
    }
    if (reacted)
        jobs_push_hook_for(&call->world->jobs, level_living(&call->world->level, caster->creature),
                           HOOK_REACTION, (Occasion){.amount = reacted, call->release});
}

static void strike_area(World *world, const Release *release, const Plan *area) {
    const PowerDef *power = release_power(world, release);
    StatBlock *user = level_creature(&world->level,
                                     release->bearer.generation ? release->bearer : release->caster.creature);
    // Victims are fetched first, since effects move them.
    StatBlock *victims[PLAN_CELLS];
    int victim_count = area->victims.count;
    for (int i = 0; i < victim_count; i++)
        victims[i] = creature_in(world, area->victims.items[i].at);

    EffectCall call = {world,
                       release,
                       .user = user,
                       .target = creature_in(world, area->centre),
                       .attacker = user,
                       .recipient = user,
                       .cell = area->centre,
                       .centre = area->centre,
                       .struck = &area->centre,
                       .damage_percent = 100,
                       .trigger_amount = release->amount,
                       .in_hand = release};
    run_stage(power->effects, STAGE_ONCE, &call);
    for (int i = 0; i < victim_count; i++) {
        call.target = call.recipient = victims[i];
        call.cell = area->victims.items[i].at;
        call.damage_percent = area->victims.items[i].percent;
        strike_victim(power, &call);
    }
    strike_cells(power, area, &call);
    call.target = NULL;
    call.recipient = user;
    call.cell = area->centre;
    call.struck = &area->centre;
    run_stage(power->effects, STAGE_LAST, &call);
}

// Turns a missile back, and returns who did so; NULL if it lands as usual.
static const StatBlock *reflect_missile(World *world, const Release *release, Point centre) {
    Viewer viewer = viewer_of(world, VIEW_ALL);
    const StatBlock *mirror = flight_mirror_at(&viewer, release, centre);
    if (!mirror)
        return NULL;
    Release back = {release->caster,
                    release->power,
                    release->empowered,
                    true,
                    centre,
                    {release->caster.creature, release->origin},
                    .form = release->form};
    back.caster.creature = mirror->self;
    back.caster.monster = mirror->monster;
    back.caster.side = mirror->side;
    jobs_push(&world->jobs, &(Job){JOB_RELEASE, .release = back});
    return mirror;
}

void effects_strike(World *world, const Release *release, Point centre) {
    const StatBlock *mirror = reflect_missile(world, release, centre);
    if (mirror) {
        world_note_outcome(world, mirror, OUTCOME_FAILURE, FAIL_REFLECTED);
        if (stat_block_is_hero(mirror))
            bookkeeping_note_release(world, LEDGER_EVADED, release);
        NARRATE_DEED(world, mirror, MSG_PATTERN("You reflect {power}!"),
                     MSG_PATTERN("{who:capital} reflects {power}!"),
                     msg_name(INK_GOLD, &release_power(world, release)->head));
        report_rules_cue(world, CUE_INTERRUPT, centre);
        return;
    }
    Plan area;
    Viewer viewer = viewer_of(world, VIEW_ALL);
    area_fill(&viewer, release, centre, &area);
    impact_report(world, release, &area);
    bookkeeping_note_release(world, LEDGER_LANDED, release);
    strike_area(world, release, &area);
    if (side_is_heros(release->caster.side) &&
        terrain_damage_of(release_power(world, release), &release->caster))
        awareness_noise(world, centre, release_power(world, release)->noise);
}

static StatusRef status_of(const Job *hook) {
    return hook->hook == HOOK_GAIN || hook->hook == HOOK_LOSE || hook->hook == HOOK_END ? hook->ref : 0;
}

// A status that has gone still answers to its own going.
static void list_hook_sources(const World *world, const Job *job, const StatBlock *owner,
                              TraitList *sources) {
    sources->count = 0;
    if (job->hook != HOOK_END)
        stats_trait_sources(world, owner, sources);
    bool has_gone =
        job->hook == HOOK_END || (job->hook == HOOK_LOSE && stat_block_find_status(owner, job->ref) < 0);
    if (has_gone && sources->count < MAX_TRAIT_SOURCES)
        sources->items[sources->count++] =
            (TraitSource){&content_status(world->content, job->ref)->traits, job->ref};
}

static void run_hook(World *world, const Job *job, int *pending_damage) {
    StatBlock *owner = level_creature(&world->level, job->creature);
    if (!owner || (owner->dead && job->hook != HOOK_DEATH))
        return;
    StatBlock *other = level_creature(&world->level, job->other);
    StatBlock *attacker = hook_is_attackers(job->hook) ? owner : other;
    if (job->hook == HOOK_TURNED)
        attacker = level_creature(&world->level, job->release.caster.creature);
    TraitList sources;
    StatusRef status = status_of(job);
    list_hook_sources(world, job, owner, &sources);
    EACH (const TraitSource, source, sources) {
        if (!(source->traits->hook_bits & 1U << job->hook))
            continue;
        EffectList effects = stats_hook_effects(world, source, job->hook, job->ref);
        if (!effects.count)
            continue;
        Release release = effect_release_by(world, owner, source->power);
        EffectCall call = {world,
                           &release,
                           .user = owner,
                           .target = other,
                           .attacker = attacker,
                           .recipient = owner,
                           .cell = owner->at,
                           .centre = owner->at,
                           .damage_percent = 100,
                           .trigger_amount = job->amount,
                           .source = *source,
                           .status_in_hand = status,
                           .in_hand = job->release.power ? &job->release : NULL,
                           .blow_type = job->blow_type};
        call.pending_damage = pending_damage;
        run_all(effects, &call);
    }
}

void effects_cross(World *world, const Job *job) {
    const Release *release = &job->release;
    Viewer viewer = viewer_of(world, VIEW_ALL);
    StatBlock *user = level_creature(&world->level,
                                     release->bearer.generation ? release->bearer : release->caster.creature);
    bool is_met = flight_victim_at(&viewer, release, job->at) && !flight_mirror_at(&viewer, release, job->at);
    StatBlock *met = is_met ? creature_in(world, job->at) : NULL;
    EffectCall call = {world,
                       release,
                       .user = user,
                       .target = met,
                       .attacker = user,
                       .recipient = met,
                       .cell = job->at,
                       .centre = job->at,
                       .struck = &job->at,
                       .damage_percent = 100,
                       .trigger_amount = release->amount};
    run_all(release_power(world, release)->flight_effects, &call);
}

void effects_run_hook(World *world, const Job *job) {
    run_hook(world, job, NULL);
}

static void run_before(const EffectCall *call, const StatBlock *owner, Hook hook, DamageTypeRef type,
                       int *damage) {
    if (!owner || !(owner->hooks & 1U << hook) || *damage <= 0)
        return;
    CreatureHandle other =
        hook == HOOK_BEFORE_DAMAGE ? call->recipient->self : call->release->caster.creature;
    Job job = {JOB_HOOK, .creature = owner->self, .ref = call->release->power, .hook = hook,
               .blow_type = type};
    if (other.generation != stat_block_id(owner))
        job.other = other;
    if (call->in_hand == call->release)
        job.release = *call->release;
    run_hook(call->world, &job, damage);
}

// Damage that these hooks deal does not set them off in turn, so they cannot loop.
int effects_before_damage(const EffectCall *call, DamageTypeRef type, int damage) {
    if (call->pending_damage)
        return damage;
    const StatBlock *dealer = level_living(&call->world->level, call->release->caster.creature);
    if (dealer != call->recipient)
        run_before(call, dealer, HOOK_BEFORE_DAMAGE, type, &damage);
    run_before(call, call->recipient, HOOK_BEFORE_HURT, type, &damage);
    return damage;
}

void effects_begin_phase(World *world, const Job *job) {
    const StatBlock *owner = level_creature(&world->level, job->creature);
    if (owner && !owner->dead)
        jobs_push(&world->jobs, &(Job){JOB_RELEASE, .release = effect_release_by(world, owner, job->ref)});
}

void effects_run_list(World *world, EffectList effects, StatBlock *user, StatBlock *target,
                      TerrainRef terrain) {
    if (!effects.count)
        return;
    Release release = effect_release_by(world, user, 0);
    release.caster.creature = (CreatureHandle){0};
    release.caster.monster = 0;
    release.caster.side = SIDE_WILD;
    release.bearer = user->self;
    EffectCall call = {world,
                       &release,
                       .user = user,
                       .target = target,
                       .recipient = user,
                       .cell = user->at,
                       .centre = user->at,
                       .damage_percent = 100,
                       .terrain = terrain};
    run_all(effects, &call);
}

void effects_run_ground(World *world, StatBlock *block) {
    Cell cell = *level_cell(&world->level, block->at);
    const TerrainRef layers[] = {cell.ground, cell.prop};
    const Content *content = world->content;
    for (int i = 0; i < COUNT_OF(layers) && !stat_block_is(block, STAT_FLYING); i++)
        if (!stat_block_is_native(content, block, layers[i]))
            effects_run_list(world, content_terrain(content, layers[i])->on_enter, block, block, layers[i]);
}
