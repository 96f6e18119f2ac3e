// Effects on ground that carries.
#include "rules/map/belts.h"

#include "rules/effects/effect_definition.h"

static void lurch(const EffectCall *call) {
    for (int cells = 0; cells < (int)call->effect->number; cells++)
        belts_lurch(call->world);
}

static Message lurch_words(const EffectWording *w) {
    return MSG_IN(w->arena, "runs every belt on by {distance}",
                  MSG_N("{n} cell", "{n} cells", msg_int((int)w->effect->number)));
}

DEFINE_EFFECT(EFFECT_RUN_BELTS) = {
    .name = "run_belts",
    .parts = PARTS({"CELLS", EFFECT_AT(number), AS_INT(1, 12), "1"}),
    .help = "All ground that `carries` does so now, that many times, and takes walkers too.",
    .stage = STAGE_ONCE,
    .needs = NEEDS_NOBODY,
    .apply = lurch,
    .words = lurch_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_NOTHING,
};

static void reverse(const EffectCall *call) {
    belts_reverse(call->world);
}

static Message reverse_words(const EffectWording *w) {
    return MSG_IN(w->arena, "reverses every belt");
}

DEFINE_EFFECT(EFFECT_REVERSE_BELTS) = {
    .name = "reverse_belts",
    .parts = NO_PARTS,
    .help = "All the floor's ground turns into its `reverses_to`.",
    .stage = STAGE_ONCE,
    .needs = NEEDS_NOBODY,
    .apply = reverse,
    .words = reverse_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_NOTHING,
};
