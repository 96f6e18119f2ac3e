// Runs in the workshop, which can be edited and rewound, and are never saved but as scenarios.
#pragma once

#include "app/active_run.h"
#include "app/live_data.h"
#include "tools/workshop/painting/easel.h"

// Zero it and give the run, which must outlive it.
typedef struct {
    ActiveRun *run;
    char *last_set_up; // the game as its last edit left it
    Easel easel;
} WorkshopRun;

// `hero_class` 0 takes the first.
void workshop_run_start(WorkshopRun *workshop, ClassRef hero_class, Millis now);
void workshop_run_free(WorkshopRun *workshop);

// These three do nothing to a run that is being saved.
void workshop_run_edit(WorkshopRun *workshop, Edit edit, Millis now);
void workshop_run_rewind(WorkshopRun *workshop, Millis now);
// Takes the hero, as last set up, into the painting, and opens a screen there.
void workshop_run_fight(WorkshopRun *workshop, ScreenId screen, Millis now);
// The file in which to play a painted trial. NULL, which the player is told, if it cannot be played.
const char *workshop_run_write_trial(WorkshopRun *workshop, Arena *arena);
// Call after each move in a trial. If it has solved the painted one, those moves become its solution.
void workshop_run_note_attempt(WorkshopRun *workshop);
// Makes a reload due if it succeeds.
void workshop_run_save_painting(WorkshopRun *workshop, LiveData *data);
// Writes the hero's surroundings to a new file in the saves folder.
void workshop_run_save_scenario(const WorkshopRun *workshop);
