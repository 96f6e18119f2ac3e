#include "rules/effect_parts.h"

#include "rules/appearance.h"
#include "rules/awareness.h"
#include "rules/report.h"
#include "rules/terrain.h"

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

static bool touches_open_ground(const Level *level, Point at) {
    Rect around = level_around(level, at, 1);
    EACH_POINT (cell, around)
        if (!grid_has(&level->grid, cell, CELL_BARRIER))
            return true;
    return false;
}

static void reveal(const EffectCall *call) {
    World *world = call->world;
    Level *level = &world->level;
    int radius = int_clamp(call->amount, 0, 2 * MAX_FLOOR_SIDE);
    Rect box = level_around(level, call->context->cell, radius);
    EACH_POINT (at, box) {
        if (!point_within(at, call->context->cell, radius) || !touches_open_ground(level, at))
            continue;
        for (Hazard *hazard = level_first_hazard(level, at); hazard;
             hazard = level_next_hazard(level, hazard))
            if (!hazard_is_apparent(world->content, hazard))
                level_reveal_hazard(level, world->content, hazard);
        level_recollect(level, world->content, at, appearance_recollect(world, at));
        report_cell(world, at);
    }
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
