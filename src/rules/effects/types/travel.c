// The effect that takes the hero to another floor. The game makes the journey once the rules have settled.
#include "rules/effects/effect_definition.h"
#include "rules/narration.h"

static void travel(const EffectCall *call) {
    World *world = call->world;
    if (!stat_block_is_hero(call->recipient) || call->effect->ref == world->level.floor)
        return;
    if (world->level.seals.count) {
        NARRATE(world, INK_QUIET, MSG("Nothing leaves a sealed arena."));
        return;
    }
    world->record.bound_for = call->effect->ref;
    world_note_outcome(world, call->recipient, OUTCOME_STAIRS, 0);
}

static Message travel_words(const EffectWording *w) {
    return MSG_IN(w->arena, "carries you to {floor}", w->record);
}

DEFINE_EFFECT(EFFECT_TRAVEL) = {
    .name = "travel",
    .parts = PARTS(PART_RECORD("FLOOR", KIND_FLOOR)),
    .help =
        "If it falls on the hero, carries the party to the entry of that floor. It fails in a sealed arena.",
    .stage = STAGE_VICTIM,
    .needs = NEEDS_CREATURE,
    .apply = travel,
    .words = travel_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_NOTHING,
    .facts = FACT_TAKES_AWAY,
};
