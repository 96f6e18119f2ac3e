// Effects on what the hero and the monsters know of their surroundings.
#include "rules/ai/awareness.h"
#include "rules/effects/effect_definition.h"
#include "rules/map/terrain.h"

static void reveal(const EffectCall *call) {
    terrain_reveal(call->world, call->cell, int_clamp(call->amount, 0, 2 * MAX_FLOOR_SIDE));
}

static Message reveal_words(const EffectWording *w) {
    return MSG_IN(w->arena, "reveals the map and its traps within {distance}", wording_cells(w));
}

DEFINE_EFFECT(EFFECT_REVEAL) = {
    .name = "reveal",
    .parts = PARTS(PART_AMOUNT("FORMULA")),
    .help = "Maps that radius and shows its traps.",
    .stage = STAGE_ONCE,
    .needs = NEEDS_NOBODY,
    .apply = reveal,
    .words = reveal_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_NOTHING,
    .facts = FACT_LASTING_GOOD,
};

static void make_noise(const EffectCall *call) {
    awareness_noise(call->world, call->cell, int_clamp(call->amount, 0, 2 * MAX_FLOOR_SIDE));
}

static Message noise_words(const EffectWording *w) {
    return MSG_IN(w->arena, "wakes and draws monsters within {distance}", wording_cells(w));
}

DEFINE_EFFECT(EFFECT_NOISE) = {
    .name = "noise",
    .parts = PARTS(PART_AMOUNT("RADIUS")),
    .help = "Wakes and draws the monsters that near.",
    .stage = STAGE_ONCE,
    .needs = NEEDS_NOBODY,
    .apply = make_noise,
    .words = noise_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_NOTHING,
};
