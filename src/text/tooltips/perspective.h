// Whom a card's words are about, and what they call each of them.
#pragma once

#include "protocol/card.h"
#include "protocol/phrases.h"
#include "rules/symbols.h"

typedef enum {
    ROLE_YOU,
    ROLE_IT,     // the creature that the card is about
    ROLE_BEARER, // whoever may come to bear a status, so that nothing of theirs is known
    ROLE_TARGET,
    ROLE_ATTACKER,
    ROLE_VICTIM,    // any one of those in an area
    ROLE_SOURCE,    // of a status
    ROLE_MAKER,     // who applied the status, or summoned the creature, that the words are about
    ROLE_VISITOR,   // to a hazard
    ROLE_FOE_THERE, // in the cell where something is set off
    ROLE_AT_CENTRE, // of an area
    ROLE_AT_SECOND, // aim
    ROLE_BLOCKER,   // of a push
    ROLE_MARKED,    // whom `marked` names, where its own words cannot be used
    ROLE_IN_CELL,   // any cell of an area
    ROLE_CELL,      // that a mark is trying
    ROLE_FOES,      // this and the rest are those in an area
    ROLE_ALLIES,
    ROLE_ITS_FOES,
    ROLE_ITS_ALLIES,
    ROLE_BEARERS_FOES,
    ROLE_BEARERS_ALLIES,
    ROLE_YOU_AND_ALLIES,
    ROLE_IT_AND_ALLIES,
    ROLE_BEARER_AND_ALLIES,
    ROLE_EVERYONE,
    ROLE_THEM, // those whom the sentence has just named
    ROLE_COUNT
} Role;

typedef struct {
    Arena *arena;      // owns the messages made in this perspective
    Subjects subjects; // numbers are those of the user, against the target if there is one
    Role user, target, attacker;
    Role recipient;    // of an effect that names none
    Role doer;         // whose stats count, if `has_doer`
    bool has_doer;     // the effect is done `by` another
    bool arrives;      // the power moves its user to the aimed cell
    bool is_one_power; // hooks answer only to the power that is being described
    bool is_in_hook;
    bool is_of_aim;        // the words are about what is aimed at, and not about a victim
    MarkRef doer_mark;     // that names the doer, if one does
    bool is_unaimed;       // so the aimed cell is the user's own
    bool is_of_any_power;  // in a hook that answers to all its owner's powers, whichever of them has it
    bool is_casting;       // in an on_cast hook, where `amount` is what the power cost
    const PowerDef *power; // that is being described; in a hook, only if no other can set that off
    Message amount;        // what `amount` stands for, if neither that nor a blow's damage
} Perspective;

// For what a creature simply has, or does to itself.
Perspective perspective_of(Arena *arena, Subjects subjects, Role user);
Perspective perspective_for_power(Perspective perspective, const PowerDef *power);
Perspective perspective_for_hook(Perspective perspective, Hook hook);

// An effect on the user's own cell has the user as its target.
Perspective perspective_for_effect(Perspective perspective, const Effect *effect);

Role perspective_role(const Perspective *perspective, int subject);     // of a Symbol.subject
Role perspective_named(const Perspective *perspective, Recipient name); // a creature that an option names
Role perspective_recipient(const Perspective *perspective, const Effect *effect);

static inline const Content *perspective_content(const Perspective *perspective) {
    return perspective->subjects.world->content;
}

// Whether the effects being told are those of a power with an area.
static inline bool perspective_has_area(const Perspective *perspective) {
    return perspective->power && !perspective->is_in_hook && power_has_area(perspective->power);
}

Message role_subject(Role role);                                // "it"
Message role_object(Role role);                                 // "itself"
Message role_owning(Arena *arena, Role role, Message quantity); // "its health"

// A lower-case clause, or a mod's text, as a sentence with a capital and a full stop. Empty stays empty.
Message sentence_of(Arena *arena, Message clause);
// "Burning: deals 2 damage."
Message sentence_about(Arena *arena, Message name, Message clause);
// Adds an item to a list that may be empty.
Message list_with(Arena *arena, Message list, Message item);
