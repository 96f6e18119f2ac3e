#include "rules/effects/effects.h"

#include "rules/ai/awareness.h"
#include "rules/combat/combat.h"
#include "rules/effects/effect_parts.h"
#include "rules/map/terrain.h"
#include "rules/narration.h"
#include "rules/powers/conjure.h"
#include "rules/report.h"

typedef struct {
    EffectRunner runner; // first, so that a pointer to it leads back here
    World *world;
} Reality;

static World *world_of(EffectRunner *runner) {
    return ((Reality *)runner)->world;
}

static StatBlock *find_creature(EffectRunner *runner, CreatureHandle handle) {
    return level_creature(&world_of(runner)->level, handle);
}

static bool connect(EffectRunner *runner, const EffectContext *context) {
    World *world = world_of(runner);
    const Release *release = context->release;
    const PowerDef *power = release_power(world, release);
    StatBlock *target = context->target;
    bool is_supposed_to_hit = world->is_scratch && release->power == world->notes.power &&
                              release->caster.creature.generation == world->notes.user;
    if (power->rolls && target != context->user && !is_supposed_to_hit &&
        !combat_lands(rng_below(&world->combat, 100), release->caster.stats[STAT_HIT],
                      target->stats[STAT_DEFENSE])) {
        combat_report_miss(world, target, (Cause){&release->caster, release->power});
        awareness_on_hurt(world, target, &release->caster);
        jobs_push_hook(&world->jobs, target, HOOK_DODGE, release->caster.creature, 0, 0);
        return false;
    }
    conjure_interrupt(world, target, power->interrupt, release->caster.creature);
    return true;
}

static const EffectPart *effect_part(EffectKind kind) {
    if (CREATURE_PARTS[kind].apply)
        return &CREATURE_PARTS[kind];
    if (ITEM_PARTS[kind].apply)
        return &ITEM_PARTS[kind];
    return MAP_PARTS[kind].apply ? &MAP_PARTS[kind] : &STORY_PARTS[kind];
}

static void apply(EffectRunner *runner, const Effect *effect, const EffectContext *context) {
    World *world = world_of(runner);
    const EffectPart *part = effect_part(effect->kind);
    if (part->needs_creature && (!context->recipient || context->recipient->dead))
        return;
    Subjects subjects = effect_subjects(world, context);
    if (formula_given(&effect->condition) && !symbols_roll(&effect->condition, &subjects, &world->combat))
        return;
    if (rng_percent(&world->combat, effect->chance))
        part->apply(&(EffectCall){world, runner, effect, context,
                                  symbols_roll(&effect->amount, &subjects, &world->combat)});
}

static void react(EffectRunner *runner, const PlanCell *cell, const Release *release) {
    World *world = world_of(runner);
    terrain_react(world, cell->at, terrain_damage_of(release_power(world, release), &release->caster),
                  &release->caster, false);
}

static Reality reality_of(World *world) {
    return (Reality){{viewer_of(world, VIEW_ALL), &world->jobs, find_creature, connect, apply, react}, world};
}

static void report_impact(World *world, const Release *release, const Plan *area) {
    int shown = 0;
    EACH (const PlanCell, cell, area->cells)
        if (perception_in_view(world, cell->at))
            report_seen(world, (Event){EVENT_IMPACT, .from = cell->from, .at = cell->at,
                                       .power = release->power, .amount = shown++});
    const PowerDef *power = release_power(world, release);
    const StatBlock *hero = world_hero(world);
    bool is_heros_shot = power->handler == HANDLER_MISSILE && release->aim.target.generation &&
                         !release->indirect && release->caster.creature.generation == stat_block_id(hero);
    if (is_heros_shot && !area->victims.count && perception_in_view(world, area->centre))
        narrate_deed(world, hero, "r ", "'s ", INK_QUIET, power->head.name, " hits nobody.");
}

void effects_strike(World *world, const Release *release, Point centre) {
    Reality reality = reality_of(world);
    const StatBlock *mirror = effect_walk_reflect(&reality.runner, release, centre);
    if (mirror) {
        world_note_outcome(world, mirror, OUTCOME_SETBACK, SETBACK_REFLECTED);
        narrate_deed(world, mirror, " reflect ", " reflects ", INK_GOLD,
                     release_power(world, release)->head.name, "!");
        report_rules_cue(world, CUE_INTERRUPT, centre);
        return;
    }
    Plan area;
    area_fill(&reality.runner.viewer, release, centre, &area);
    if (!world->is_scratch)
        report_impact(world, release, &area);
    effect_walk_strike(&reality.runner, release, &area);
    if (side_is_heros(release->caster.side) &&
        terrain_damage_of(release_power(world, release), &release->caster))
        awareness_noise(world, centre, release_power(world, release)->noise);
}

void effects_run_hook(World *world, const Job *job) {
    Reality reality = reality_of(world);
    effect_walk_hook(&reality.runner, job);
}

void effects_begin_phase(World *world, const Job *job) {
    Reality reality = reality_of(world);
    effect_walk_phase(&reality.runner, job);
}

void effects_run_list(World *world, EffectList effects, StatBlock *user, StatBlock *target,
                      TerrainRef terrain) {
    Reality reality = reality_of(world);
    effect_walk_list(&reality.runner, effects, user, target, terrain);
}

void effects_run_ground(World *world, StatBlock *block) {
    Reality reality = reality_of(world);
    effect_walk_ground(&reality.runner, block);
}
