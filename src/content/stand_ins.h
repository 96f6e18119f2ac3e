// A Content with stand-ins added for definitions that it lacks, so that what was recorded under other data
// can still be drawn. Stand-ins have looks and names, and are of no use to the rules.
#pragma once

#include "base/name_map.h"
#include "content/content.h"

// Enough about a definition to find it again, or else to make something like it.
typedef struct {
    const char *id, *name;
    const char *picture; // a sprite's name, or ""
    int trait;           // a floor's depth, a terrain's form, or whether it is a boss or does harm
} Likeness;

typedef struct {
    // It shares all else with the original, which must outlive it. Each stand-in may move the others of its
    // kind, so hold refs and not pointers.
    Content content;
    int capacities[KIND_COUNT]; // 0 while a table is the original's
    NameMap ids[KIND_COUNT];
    Arena arena;
    int count;
} StandIns;

Likeness likeness_of(const Content *content, DefKind kind, DefRef ref);

StandIns stand_ins_over(const Content *content);
// The definition with that id, or else a stand-in, which is the same one each time.
DefRef stand_ins_find(StandIns *all, DefKind kind, const Likeness *likeness);
void stand_ins_free(StandIns *all);
