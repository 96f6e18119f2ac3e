// One name in a formula, as it is being looked up.
#pragma once

#include "rules/preview/viewer.h"
#include "rules/subjects.h"

typedef struct {
    const World *world;
    const Subjects *subjects;
    const StatBlock *who;
    Symbol symbol;
    DefRef ref; // the argument, where that is a ref, stat or pool
    Evaluator value_of;
    const Point *marked; // the place of a mark that is the subject
} NameLookup;

static inline Viewer lookup_viewer(const NameLookup *lookup) {
    return viewer_of(lookup->world, lookup->subjects->as_known ? VIEW_PLAYER : VIEW_ALL);
}

// Where the subject is; NULL if nowhere.
static inline const Point *lookup_place(const NameLookup *lookup) {
    if (lookup->who)
        return &lookup->who->at;
    return lookup->symbol.subject == SUBJECT_TARGET ? lookup->subjects->struck : lookup->marked;
}

// With no prefix, where the power has landed.
static inline const Point *lookup_affected_cell(const NameLookup *lookup) {
    const Point *landed = lookup->subjects->struck ? lookup->subjects->struck : &lookup->subjects->cell;
    return lookup->symbol.subject == SUBJECT_USER ? landed : lookup_place(lookup);
}
