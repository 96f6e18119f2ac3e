// Runs that have ended: a list with scores, and a summary of each as plain text.
#pragma once

#include "save/film/film.h"
#include "save/run_files.h"
#include "save/run_store.h"

#include <time.h>

typedef struct {
    int number; // of the run, within its folder
    char name[HERO_NAME_BYTES], class_id[64];
    char date[16];     // on which it ended, as YYYY-MM-DD
    KeptMessage *fate; // "Killed by Rat on depth 2"; its History holds it
    uint64_t seed;
    bool won, daily;
    int score;
    int revision;
    char *grave;  // see save/graves.h; its History owns it. NULL if the hero left none
    bool at_rest; // they have risen, and been slain
} PastRun;

// Zeroed is empty.
typedef struct {
    int format;
    VEC(PastRun) runs; // oldest first
} History;

// The score of the run as it stands; 0 for a run that is not scored.
int history_score(const Game *game);
// What killed the hero, if the run names anything.
Message history_killer(const Game *game, Arena *arena);
// Adds a run that has ended, and writes its summary. One that is not scored leaves no trace. `film`
// may be NULL.
void history_record(const char *folder, int number, const Game *game, Film *film, time_t now,
                    SaveNotice *notice);

// Finishes the ending of any run that a kill cut short: its journal, its film, its deeds, its summary and its
// place in the history. One that needs data that is not loaded waits until it is.
void history_finish_endings(const char *folder, const Content *content, SaveNotice *notice);

// The same in two steps, of which the first needs no data and so can be taken while that loads.
typedef struct {
    History history;
    FoundRuns unfinished;
} Endings;
Endings history_find_endings(const char *folder, SaveNotice *notice);
void history_finish_found(Endings *endings, const char *folder, const Content *content, SaveNotice *notice);
void history_free_endings(Endings *endings);

// Notes for good that the hero of this grave has been slain again.
void history_lay_to_rest(const char *folder, const Grave *grave, SaveNotice *notice);

// The highest revision that wins with the class have opened; 0 for none.
RevisionRef history_opened_revision(const History *history, const Content *content, ClassRef hero_class);
// The one that this run, which is in the history, was the first to open for its class; 0 if none.
RevisionRef history_newly_opened(const History *history, const Content *content, const RunView *run);

void history_load(History *history, const char *folder, SaveNotice *notice);
void history_free(History *history);
// A run's summary without its heading, for the caller to free. NULL, with a notice, if it cannot be read.
char *history_summary(const char *folder, int number, SaveNotice *notice);
