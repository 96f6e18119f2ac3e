// Runs in the workshop, which can be edited and rewound, and are never saved but as scenarios.
#pragma once

#include "app/active_run.h"

// Zero it and give the run, which must outlive it.
typedef struct {
    ActiveRun *run;
    char *last_set_up; // the game as its last edit left it
} WorkshopRun;

// `hero_class` 0 takes the first.
void workshop_run_start(WorkshopRun *workshop, ClassRef hero_class, Millis now);
void workshop_run_free(WorkshopRun *workshop);

// These two do nothing to a run that is being saved.
void workshop_run_edit(WorkshopRun *workshop, Edit edit, Millis now);
void workshop_run_rewind(WorkshopRun *workshop, Millis now);
// Writes the hero's surroundings to a new file in the saves folder.
void workshop_run_save_scenario(const WorkshopRun *workshop);
