// Looks through creatures, cells, powers or statuses for those of which a mark's `finds` is true.
#pragma once

#include "rules/names/marks.h"
#include "rules/preview/viewer.h"
#include "rules/subjects.h"

typedef struct {
    const Subjects *subjects;
    Evaluator value_of;
    const Viewer *viewer;
    MarkRef mark;
    Point centre; // powers and statuses are those of whoever is here
} Search;

// As many as the mark keeps, each with its `best` as its number. The highest come first, then the nearest.
void finding_list(const Search *search, MarkValues *values);
