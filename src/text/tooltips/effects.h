// Lists of effects, and traits, as the sentences of a card.
#pragma once

#include "text/tooltips/effect_words.h"

// Effects that always happen share a sentence: "Deals 5 fire damage to everyone hit and pushes them back."
// One with a chance or a condition has a sentence of its own.
Message effects_sentences(const Perspective *perspective, EffectList effects);
// The modifiers, then each hook, as sentences.
Message traits_sentences(const Perspective *perspective, const Traits *traits);
// What an overlay adds to the way that a power travels.
Message overlay_flight_sentences(const Perspective *perspective, const OverlayDef *overlay);
// What it fits, changes and adds.
Message overlay_sentences(const Perspective *perspective, CarriedOverlay carried);

// How far a status stacks; empty if it does not.
Message stacking_sentence(Arena *arena, const StatusDef *status);
// Whose missiles a hazard reflects; empty if nobody's.
Message reflection_sentence(const HazardDef *hazard);
// What moves it bars, and the status that it ends with.
Message aura_sentences(Arena *arena, const Content *content, const HazardDef *hazard);
Message fence_sentences(Arena *arena, const Content *content, const HazardDef *hazard);
// Whom a power picks, and what its missile does besides flying straight and bursting; empty if nothing.
Message flight_sentences(const Perspective *perspective, const PowerDef *power);

// A line for each effect.
void card_effects(Card *card, const Perspective *perspective, EffectList effects);
// A line for the modifiers, and one for each hook.
void card_traits(Card *card, const Perspective *perspective, const Traits *traits);
void card_hooks(Card *card, const Perspective *perspective, const Traits *traits);
// What an interrupt of that level breaks; nothing for 0.
void card_interrupt(Card *card, int level);
// Whom a status makes its bearer fight, and which powers it forbids.
Message restraint_sentences(const Perspective *perspective, const StatusDef *status);
