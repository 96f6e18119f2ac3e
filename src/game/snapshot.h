// A whole Game as text.
#pragma once

#include "game/run_store.h"

// For the caller to free.
char *snapshot_write(const Game *game);

// NULL, with the cause in `error`, if the text is damaged or names content that is missing.
Game *snapshot_read(const Content *content, const char *text, char *error, size_t error_size);

// How far a run's journal had got when a snapshot was taken.
typedef struct {
    int commands;
    uint64_t bytes;
} JournalMark;

typedef struct {
    Game *game; // NULL on failure
    JournalMark mark;
    bool damaged; // if it failed: as opposed to needing other content or a newer game
    char error[400];
} SnapshotResult;

// The same two, for a stored run.
char *snapshot_write_marked(const Game *game, JournalMark mark);
SnapshotResult snapshot_read_marked(const Content *content, const char *text);

// Needs no content. False if the text is damaged.
bool snapshot_summary(const char *text, SavedRun *summary);
