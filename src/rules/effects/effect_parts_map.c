#include "rules/effects/effect_parts.h"

#include "rules/ai/awareness.h"
#include "rules/map/terrain.h"
#include "rules/report.h"

static void spawn(const EffectCall *call) {
    const Effect *effect = call->effect;
    Job job = {effect->ref_kind == KIND_HAZARD ? JOB_SPAWN_HAZARD : JOB_SPAWN_MONSTER,
               .at = call->context->cell, .ref = effect->ref, .amount = (int)effect->number,
               .release = *call->context->release};
    jobs_push(&call->world->jobs, &job);
}

static void change_terrain(const EffectCall *call) {
    terrain_change(call->world, call->context->cell, call->effect->ref);
}

static void siege(const EffectCall *call) {
    terrain_siege(call->world, call->context->cell);
}

static void reveal(const EffectCall *call) {
    terrain_reveal(call->world, call->context->cell, int_clamp(call->amount, 0, 2 * MAX_FLOOR_SIDE));
}

static void make_noise(const EffectCall *call) {
    awareness_noise(call->world, call->context->cell, int_clamp(call->amount, 0, 2 * MAX_FLOOR_SIDE));
}

static void replace(const EffectCall *call) {
    EACH_POINT (at, level_bounds(&call->world->level))
        if (level_has_terrain(&call->world->level, at, call->effect->ref))
            terrain_replace(call->world, at, call->effect->ref, call->effect->replacement);
}

static void clear_hazard(const EffectCall *call) {
    Hazard *hazard = level_find_hazard(&call->world->level, call->context->cell, call->effect->ref);
    if (hazard)
        level_remove_hazard(&call->world->level, call->world->content, hazard);
}

static void drain_sigil(const EffectCall *call) {
    if (!level_cell(&call->world->level, call->context->cell)->charges)
        return;
    level_spend_charge(&call->world->level, call->world->content, call->context->cell);
    report_rules_cue(call->world, CUE_SIGIL, call->context->cell);
}

const EffectPart MAP_PARTS[EFFECT_KIND_COUNT] = {
    [EFFECT_SPAWN] = {spawn},        [EFFECT_TERRAIN] = {change_terrain},  [EFFECT_SIEGE] = {siege},
    [EFFECT_REVEAL] = {reveal},      [EFFECT_NOISE] = {make_noise},        [EFFECT_REPLACE] = {replace},
    [EFFECT_CLEAR] = {clear_hazard}, [EFFECT_DRAIN_SIGIL] = {drain_sigil},
};
