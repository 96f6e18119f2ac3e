// Effects on the map, and on what lies or stands in its cells.
#include "rules/effects/effect_definition.h"
#include "rules/map/terrain.h"
#include "rules/map/timed_terrain.h"
#include "rules/powers/area.h"
#include "rules/report.h"

// Whether something made in a cell is made under a creature, and not where the power was aimed.
static bool is_underfoot(const EffectWording *w) {
    return w->effect->to != TO_DEFAULT && w->effect->to != TO_CELL &&
           (w->effect->to != TO_MARK ||
            content_mark(w->content, w->effect->to_mark)->holds == HOLDS_CREATURE);
}

static void spawn(const EffectCall *call) {
    const Effect *effect = call->effect;
    Job job = {effect->ref_kind == KIND_HAZARD ? JOB_SPAWN_HAZARD : JOB_SPAWN_MONSTER, .at = call->cell,
               .ref = effect->ref, .amount = (int)effect->number, .release = *call->release};
    job.release.amount = call->passed;
    jobs_push(&call->world->jobs, &job);
}

// With a count, it makes that many in all, and not one in every cell.
static EffectStage spawn_stage(const Effect *effect) {
    return effect->number ? STAGE_ONCE : STAGE_UNSET;
}

static Message spawn_words(const EffectWording *w) {
    if (w->effect->ref_kind == KIND_MONSTER)
        return is_underfoot(w)
                   ? MSG_IN(w->arena, "summons {monsters} beside {who}", wording_counted_record(w), w->who)
                   : MSG_IN(w->arena, "summons {monsters}", wording_counted_record(w));
    return is_underfoot(w)
               ? MSG_IN(w->arena, "creates {hazards} under {who}", wording_counted_record(w), w->who)
               : MSG_IN(w->arena, "creates {hazards}", wording_counted_record(w));
}

DEFINE_EFFECT(EFFECT_SPAWN) = {
    .name = "spawn",
    .parts = PARTS(PART_SPAWNED,
                   {"COUNT", EFFECT_AT(number), AS_EFFECT_NUMBER(0, 100, VARY_ROLLS | VARY_AIMS), "0"}),
    .help = "Makes hazards or monsters: one in every cell, unless COUNT is given. ID may be a mark that "
            "holds a monster.",
    .stage = STAGE_CELL,
    .stage_for = spawn_stage,
    .needs = NEEDS_NOBODY,
    .apply = spawn,
    .words = spawn_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_SPAWN,
    .facts = FACT_GLOSSED,
};

static void change_terrain(const EffectCall *call) {
    if (call->amount > 0 || !formula_given(&call->effect->amount))
        timed_terrain_lay(call->world, call->cell, call->effect->ref, call->amount);
}

static Message terrain_words(const EffectWording *w) {
    Message words = is_underfoot(w) ? MSG_IN(w->arena, "leaves {terrain} under {who}", w->record, w->who)
                                    : MSG_IN(w->arena, "leaves {terrain}", w->record);
    return formula_given(&w->effect->amount)
               ? MSG_IN(w->arena, "{effect} for {time}", words, wording_rounds(w))
               : words;
}

DEFINE_EFFECT(EFFECT_TERRAIN) = {
    .name = "terrain",
    .parts = PARTS(PART_RECORD("TERRAIN", KIND_TERRAIN), {"ROUNDS", EFFECT_AT(amount), AS_FORMULA, ""}),
    .help = "Changes the terrain. With ROUNDS, the cell then goes back to what it was. To change a wall, the "
            "power needs `through_walls` and, if it has an area, `to=cell`. Stairs and the edge of the map "
            "never change.",
    .stage = STAGE_CELL,
    .needs = NEEDS_NOBODY,
    .apply = change_terrain,
    .words = terrain_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_TERRAIN,
};

static void siege(const EffectCall *call) {
    terrain_siege(call->world, call->cell);
}

static Message siege_words(const EffectWording *w) {
    return MSG_IN(w->arena, "breaks walls");
}

DEFINE_EFFECT(EFFECT_SIEGE) = {
    .name = "siege",
    .parts = NO_PARTS,
    .help = "Breaks every breakable wall in the area.",
    .stage = STAGE_CELL,
    .needs = NEEDS_NOBODY,
    .apply = siege,
    .words = siege_words,
    .monster_worth = WANTED_BY_FORECAST,
    .bot_worth = WORTH_NOTHING,
};

static void replace(const EffectCall *call) {
    EACH_POINT (at, level_bounds(&call->world->level))
        if (level_has_terrain(&call->world->level, at, call->effect->ref))
            terrain_replace(call->world, at, call->effect->ref, call->effect->replacement);
}

static Message replace_words(const EffectWording *w) {
    return MSG_IN(w->arena, "turns all {terrain} into {replacement}", w->record,
                  msg_record(w->content, KIND_TERRAIN, w->effect->replacement));
}

DEFINE_EFFECT(EFFECT_REPLACE) = {
    .name = "replace",
    .parts = PARTS(PART_RECORD("FROM", KIND_TERRAIN),
                   {"TO", EFFECT_AT(replacement), AS_REF(KIND_TERRAIN), REQUIRED}),
    .help = "Changes one terrain to another all over the floor.",
    .stage = STAGE_ONCE,
    .needs = NEEDS_NOBODY,
    .apply = replace,
    .words = replace_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_REPLACEMENT,
    .facts = FACT_CLEARS_UP,
};

static Hazard *find_cleared(const EffectCall *call, Point at) {
    Level *level = &call->world->level;
    if (call->effect->variant == CLEARS_ONE_KIND)
        return level_find_hazard(level, at, call->effect->ref);
    EACH_HAZARD_AT (Hazard, hazard, level, at)
        if (call->effect->variant == CLEARS_HAZARDS
                ? hazard->def != 0
                : hazard_is_missile_against(hazard, call->release->caster.side))
            return hazard;
    return NULL;
}

static void clear_hazard(const EffectCall *call) {
    Level *level = &call->world->level;
    int left = call->effect->number ? (int)call->effect->number : MAX_HAZARDS;
    call->world->cache.threats_stale |= call->effect->variant != CLEARS_ONE_KIND;
    int reach = call->effect->number ? release_power(call->world, call->release)->radius : 0;
    for (int radius = 0; radius <= reach; radius++) {
        Rect box = level_around(level, call->cell, radius);
        EACH_POINT (at, box) {
            Hazard *hazard = point_within(call->cell, at, reach) ? find_cleared(call, at) : NULL;
            for (; hazard && left > 0; hazard = find_cleared(call, at), left--)
                level_remove_hazard(level, call->world->content, hazard);
        }
    }
}

// With a count it comes last, so that the other effects can read what the hazards hold.
static EffectStage clear_stage(const Effect *effect) {
    return effect->number ? STAGE_LAST : STAGE_UNSET;
}

static Message clear_words(const EffectWording *w) {
    Message things = w->effect->variant == CLEARS_HAZARDS ? MSG("hazards") : MSG("hostile missiles");
    if (w->effect->variant != CLEARS_ONE_KIND)
        return w->effect->number ? MSG_IN(w->arena, "destroys the nearest {things}, up to {count}", things,
                                          msg_int((int)w->effect->number))
                                 : MSG_IN(w->arena, "destroys all {things} there", things);
    return w->effect->number ? MSG_IN(w->arena, "uses up the nearest {hazards}", wording_counted_record(w))
                             : MSG_IN(w->arena, "clears away {hazard}", w->record);
}

DEFINE_EFFECT(EFFECT_CLEAR) = {
    .name = "clear",
    .parts = PARTS(
        {"HAZARD", EFFECT_AT(ref), {FIELD_CUSTOM, .table = KIND_HAZARD, .codec = &CLEARED_CODEC}, REQUIRED},
        {"COUNT", EFFECT_AT(number), AS_INT(0, 100), "0"}),
    .help = "Removes a hazard, all `hazards` or foes' `missiles` from every cell. With COUNT, removes only "
            "that many within the radius, nearest "
            "first, after all other effects.",
    .stage = STAGE_CELL,
    .stage_for = clear_stage,
    .needs = NEEDS_NOBODY,
    .apply = clear_hazard,
    .words = clear_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_NOTHING,
    .facts = FACT_CLEARS_UP,
};

static void drain_sigil(const EffectCall *call) {
    if (!level_charges(&call->world->level, call->world->content, call->cell))
        return;
    level_spend_charge(&call->world->level, call->world->content, call->cell);
    report_rules_cue(call->world, CUE_SIGIL, call->cell);
}

static Message drain_sigil_words(const EffectWording *w) {
    return MSG_IN(w->arena, "drains a charge from a sigil");
}

DEFINE_EFFECT(EFFECT_DRAIN_SIGIL) = {
    .name = "drain_sigil",
    .parts = NO_PARTS,
    .help = "Spends one charge of a sigil.",
    .stage = STAGE_CELL,
    .needs = NEEDS_NOBODY,
    .apply = drain_sigil,
    .words = drain_sigil_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_NOTHING,
};
