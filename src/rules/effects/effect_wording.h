// The pieces from which an effect makes its clause for a card. text/tooltips/effect_words.c fills them in,
// and afterwards adds the effect's chance, its condition and any part of its formula that is not yet known.
#pragma once

#include "protocol/phrases.h"
#include "rules/symbols.h"

typedef struct EffectWording {
    Arena *arena; // for the message that is returned
    const Content *content;
    const Effect *effect;
    const Subjects *subjects; // the user, and the target if there is one

    Interval amount; // as much of the formula as is known now
    bool is_vague;   // none of it is known, so `number` is words: "half of your missing health"
    bool is_loss;    // stacks are being taken, and the amount is how many
    Message number;  // the amount: "5–9"

    Message who;     // the recipient: "you", "the target"
    Message user;    // "you", "itself"
    Message place;   // the creature that `at` names, if it names one
    Message record;  // the name of the record in `ref`
    bool is_by_you;  // the user is the hero
    bool is_in_area; // it is an effect of a power that has an area
    bool is_in_hook;
    bool is_at_place;  // `to` names a cell by a mark, and the clause is told which
    bool goes_to_cell; // `place` is a cell, and not a creature
    bool is_on_you;    // the recipient is the hero
    bool is_on_user;   // the recipient is the user
    bool is_of_power;  // it comes of using a power, which may have a cooldown of its own
    // A thing of the recipient's: "your next action", "its next action".
    Message (*recipients)(const struct EffectWording *wording, Message thing);
} EffectWording;

// The amount in a colour, as a distance, as a number of rounds, and as a time that the data gave in ticks.
Message wording_number(const EffectWording *w, Colour colour);
Message wording_cells(const EffectWording *w);
Message wording_rounds(const EffectWording *w);
Message wording_ticks(const EffectWording *w);
// The record, with the effect's count if that is more than one: "2 × Wolf".
Message wording_counted_record(const EffectWording *w);
