// Works out where a mark is: from what it remembers or, if it has `from`, from how things stand now.
#pragma once

#include "rules/subjects.h"

typedef int (*PlaceFormulas)(const Formula *formula, const Subjects *subjects);

// The value of the user's mark, for an effect in `subjects->cell`. False if there is none.
bool places_recall(const Subjects *subjects, PlaceFormulas value_of, MarkRef mark, Mark *value);
