// Works out where a mark is: from what it remembers or, if it has `from`, from how things stand now.
#pragma once

#include "rules/names/marks.h"
#include "rules/subjects.h"

// The value of the user's mark, for an effect in `subjects->cell`. False if there is none.
bool places_recall(const Subjects *subjects, Evaluator value_of, MarkRef mark, Mark *value);
// All its values.
void places_values(const Subjects *subjects, Evaluator value_of, MarkRef mark, MarkValues *values);
