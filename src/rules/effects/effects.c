#include "rules/effects/effects.h"

#include "base/formula_step.h"
#include "rules/ai/awareness.h"
#include "rules/combat/bookkeeping.h"
#include "rules/combat/near_miss.h"
#include "rules/combat/witnesses.h"
#include "rules/effects/effect_hooks.h"
#include "rules/effects/effect_run.h"
#include "rules/effects/impact.h"
#include "rules/effects/strokes.h"
#include "rules/map/terrain.h"
#include "rules/narration.h"
#include "rules/powers/conjure.h"
#include "rules/powers/flight.h"
#include "rules/powers/picking.h"
#include "rules/powers/turning.h"
#include "rules/report.h"
#include "rules/story/deeds.h"

// The type's stage, unless the way that the effect is written asks for another.
static EffectStage stage_of(const Effect *effect) {
    const EffectType *type = effect->type;
    if (effect->order == RUNS_FIRST)
        return STAGE_FIRST;
    if (effect->order == RUNS_ONCE || effect->spread)
        return effect->spread == SPREAD_VICTIMS ? STAGE_VICTIM : STAGE_ONCE;
    if (effect->to == TO_SECOND)
        return STAGE_LAST;
    if (effect->to == TO_TARGET || effect->to == TO_ATTACKER || effect->to == TO_BLOCKER)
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

static void run_stage(EffectList effects, EffectStage stage, const EffectCall *call) {
    EACH (const Effect, effect, effects)
        if (stage_of(effect) == stage)
            effect_run(effects, effect, call);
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
        jobs_push_hook_for(&world->jobs, level_living(&world->level, release->caster.creature), HOOK_MISS,
                           (Occasion){target->self, .in_hand = release});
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
    witnesses_tell(world, HOOK_TURNED, victim, occasion);
}

// One victim of a power that is landing.
typedef struct {
    StatBlock *block; // NULL once it has escaped
    Tally tally;
    int lost; // health, less any that the power gave back
} Struck;

typedef struct {
    Struck *items; // in the order of the plan's victims
    int count;
} StruckList;

// Gives the target's hooks their chance to ward the power off, or to pass it to another. Returns whether it
// then hits.
static bool reaches_victim(EffectCall *call) {
    if (!call->target || call->target->dead)
        return false;
    StatBlock *victim = sides_friendly(call->release->caster.side, call->target->side)
                            ? call->target
                            : effect_hooks_choose_victim(call);
    if (victim != call->target) {
        NARRATE_DEED(call->world, call->target, MSG_PATTERN("You ward off {power}."),
                     MSG_PATTERN("{who:capital} wards off {power}."),
                     msg_name(INK_GOLD, &release_power(call->world, call->release)->head));
        call->cell = victim ? victim->at : call->cell;
    }
    call->target = call->recipient = victim;
    return victim && try_to_hit(call);
}

static void follow_hit(const PowerDef *power, const EffectCall *call, int lost) {
    if (!call->release->indirect && call->target != call->user)
        jobs_push_hook_for(&call->world->jobs, call->target, HOOK_STRUCK,
                           (Occasion){call->release->caster.creature, int_max(0, lost), call->release});
    if (call->release->indirect || !terrain_damage_of(power, &call->release->caster))
        return;
    Occasion blow = {call->target->self, int_max(0, lost), call->release};
    deeds_note_by_hero(call->world, (Feat){FEAT_HIT, call->release->caster.creature, call->target,
                                           blow.amount, call->release});
    if (!sides_friendly(call->release->caster.side, call->target->side))
        jobs_push_hook_for(&call->world->jobs, call->user, HOOK_HIT, blow);
    else if (blow.amount)
        tell_of_turned_blow(call->world, call->target, blow);
}

static void tell_of_reactions(World *world, const Release *release, int cells) {
    if (!cells)
        return;
    deeds_note_by_hero(world, (Feat){FEAT_REACTION, release->caster.creature, NULL, cells, release});
    jobs_push_hook_for(&world->jobs, level_living(&world->level, release->caster.creature), HOOK_REACTION,
                       (Occasion){.amount = cells, release});
}

// Terrain reacts to the power in each cell before the effects there run.
static void strike_cells(const PowerDef *power, const Plan *area, EffectCall *call) {
    const Caster *caster = &call->release->caster;
    bool affects_cells = false;
    int reacted = 0;
    DamageSet damage = terrain_damage_of(power, caster);
    EACH (const Effect, effect, power->effects)
        affects_cells |= stage_of(effect) == STAGE_CELL;
    EACH (const PlanCell, cell, area->cells) {
        if (cell->glances)
            continue;
        reacted += terrain_react(call->world, cell->at, damage, caster, false);
        if (!affects_cells)
            continue;
        call->target = call->recipient = effect_run_creature_in(call->world, cell->at);
        call->cell = cell->at;
        call->struck = &cell->at;
        call->damage_percent = cell->percent;
        run_stage(power->effects, STAGE_CELL, call);
    }
    tell_of_reactions(call->world, call->release, reacted);
}

// The power's effects from `first` up to the next that runs once. Returns that one, or the end of the list.
static const Effect *strike_victims(const PowerDef *power, const Effect *first, bool is_first,
                                    const Plan *area, StruckList struck, EffectCall call) {
    const Effect *end = power->effects.items + power->effects.count;
    const Effect *stop = first;
    while (stop < end && stage_of(stop) != STAGE_ONCE)
        stop++;
    Tally *total = call.tally;
    for (int i = 0; i < struck.count; i++) {
        Struck *victim = &struck.items[i];
        call.target = call.recipient = victim->block;
        call.cell = area->victims.items[i].at;
        call.damage_percent = area->victims.items[i].percent;
        call.tally = &victim->tally;
        if (is_first)
            victim->block = reaches_victim(&call) ? call.target : NULL;
        if (!victim->block)
            continue;
        Tally before = victim->tally;
        victim->lost += call.target->pools[POOL_HEALTH];
        for (const Effect *effect = first; effect < stop; effect++)
            if (stage_of(effect) == STAGE_VICTIM)
                effect_run(power->effects, effect, &call);
        victim->lost -= call.target->pools[POOL_HEALTH];
        total->dealt = int_min(FORMULA_LIMIT, total->dealt + victim->tally.dealt - before.dealt);
        total->moved += victim->tally.moved - before.moved;
        total->slain += victim->tally.slain - before.slain;
        total->slammed += victim->tally.slammed - before.slammed;
        total->blocked += victim->tally.blocked - before.blocked;
        if (stop == end)
            follow_hit(power, &call, victim->lost);
    }
    return stop;
}

static void run_over_cells(const PowerDef *power, const Effect *effect, const Plan *area, EffectCall call) {
    EACH (const PlanCell, cell, area->cells) {
        call.target = effect_run_creature_in(call.world, cell->at);
        call.cell = cell->at;
        call.centre = effect->at == TO_CELL ? cell->at : area->centre;
        call.struck = &cell->at;
        call.damage_percent = cell->percent;
        effect_run(power->effects, effect, &call);
    }
}

// An effect that runs once does so after those above it have reached every victim.
static void run_in_order(const PowerDef *power, const Plan *area, StruckList struck, const EffectCall *call) {
    const Effect *next = power->effects.items;
    const Effect *end = next + power->effects.count;
    bool is_first = true;
    do {
        for (; next < end && stage_of(next) != STAGE_VICTIM; next++)
            if (next->spread == SPREAD_CELLS)
                run_over_cells(power, next, area, *call);
            else if (stage_of(next) == STAGE_ONCE)
                effect_run(power->effects, next, call);
        next = strike_victims(power, next, is_first, area, struck, *call);
        is_first = false;
    } while (next < end);
}

// A chain's jumps to placeable things count too.
static int index_of(const PowerDef *power, const Plan *area, int victim) {
    if (power->shape != SHAPE_CHAIN || power->revisits || !power_seeks_placeables(power))
        return victim;
    int jump = 0;
    while (jump < area->cells.count &&
           !point_equal(area->cells.items[jump].at, area->victims.items[victim].at))
        jump++;
    return jump;
}

static void strike_area(World *world, const Release *release, const Plan *area) {
    const PowerDef *power = release_power(world, release);
    StatBlock *user = level_creature(&world->level,
                                     release->bearer.generation ? release->bearer : release->caster.creature);
    // Victims are fetched first, since effects move them.
    Struck struck[PLAN_CELLS];
    int count = area->victims.count;
    Tally total = {.victims = count};
    for (int i = 0; i < count; i++)
        struck[i] = (Struck){effect_run_creature_in(world, area->victims.items[i].at),
                             {release->pierced + index_of(power, area, i), count}};

    EffectCall call = {world,
                       release,
                       .user = user,
                       .target = effect_run_creature_in(world, area->centre),
                       .attacker = user,
                       .recipient = user,
                       .cell = area->centre,
                       .centre = area->centre,
                       .struck = &area->centre,
                       .damage_percent = 100,
                       .trigger_amount = release->amount,
                       .in_hand = release};
    call.tally = &total;
    call.aim = &area->centre;
    const Release *outer = world->jobs.landing;
    world->jobs.landing = release;
    run_stage(power->effects, STAGE_FIRST, &call);
    run_in_order(power, area, (StruckList){struck, count}, &call);
    strike_cells(power, area, &call);
    call.target = NULL;
    call.recipient = user;
    call.cell = area->centre;
    call.struck = &area->centre;
    run_stage(power->effects, STAGE_LAST, &call);
    world->jobs.landing = outer;
    world->jobs.last_dealt = total.dealt;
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
    if (release_power(world, release)->revisits)
        area_list_victims(&viewer, release, true, &area);
    picking_land(world, release, &area);
    impact_report(world, release, &area);
    bookkeeping_note_release(world, LEDGER_LANDED, release);
    strokes_land(world, release, &area);
    near_miss_note_blow(world, release, &area);
    strike_area(world, release, &area);
    if (side_is_heros(release->caster.side) &&
        terrain_damage_of(release_power(world, release), &release->caster))
        awareness_noise(world, centre, release_power(world, release)->noise);
}

void effects_cross(World *world, const Job *job) {
    const Release *release = &job->release;
    Viewer viewer = viewer_of(world, VIEW_ALL);
    StatBlock *user = level_creature(&world->level,
                                     release->bearer.generation ? release->bearer : release->caster.creature);
    bool is_met = flight_victim_at(&viewer, release, job->at) && !flight_mirror_at(&viewer, release, job->at);
    StatBlock *met = is_met ? effect_run_creature_in(world, job->at) : NULL;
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
    call.aim = &job->at;
    EffectList effects = release_power(world, release)->flight_effects;
    int reacted =
        terrain_react(world, job->at, terrain_damage_in(effects, &release->caster), &release->caster, false);
    tell_of_reactions(world, release, reacted);
    effect_run_all(effects, &call);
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
    effect_run_all(effects, &call);
}

void effects_run_ground(World *world, StatBlock *block) {
    Cell cell = *level_cell(&world->level, block->at);
    const TerrainRef layers[] = {cell.ground, cell.prop};
    const Content *content = world->content;
    for (int i = 0; i < COUNT_OF(layers) && !stat_block_is(block, STAT_FLYING); i++)
        if (!stat_block_is_native(content, block, layers[i]))
            effects_run_list(world, content_terrain(content, layers[i])->on_enter, block, block, layers[i]);
}
