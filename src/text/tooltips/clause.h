// A condition as a clause, such as "the target is asleep", and the joining of two.
#pragma once

#include "base/formula_step.h"
#include "text/tooltips/perspective.h"

// The story's flags are not the player's to read, so a card shows what follows from them as they stand.
typedef enum { TRUTH_VARIES, TRUTH_ALWAYS, TRUTH_NEVER } Truth;

// These stand for a Role in a clause about the cell or the power in hand.
enum { THE_GROUND = ROLE_COUNT, THE_POWER, THE_DAMAGE, THE_STATUS };

// Either the `state` of a subject, which can be joined to another of the same subject, or else just `words`.
typedef struct {
    Message words, state;
    int subject;
    bool negated;
    bool is_had;      // the state is a status, which its subject has
    FormulaOp joiner; // OP_AND or OP_OR if it has several parts
    Truth truth;
    bool names_subject; // `words` are all about `subject`, which a further part need not name again
} Clause;

Message clause_words(Arena *arena, Clause clause);
// `joiner` is OP_AND or OP_OR.
Clause clause_join(Arena *arena, FormulaOp joiner, Clause first, Clause second);
