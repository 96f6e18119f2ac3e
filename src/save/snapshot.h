// A whole Game as text.
#pragma once

#include "save/run_store.h"
#include "world/serial/state_json.h"

// For the caller to free.
char *snapshot_write(const Game *game);

// NULL, with the cause in `error`, if the text is damaged or names content that is missing.
Game *snapshot_read(const Content *content, const char *text, char *error, size_t error_size);

// How far a run's journal had got when a snapshot was taken.
typedef struct {
    int commands;
    uint64_t bytes;
    char closing[640]; // if the run has ended: the lines that follow those bytes and complete the journal
} JournalMark;

// What can be read without any content.
typedef struct {
    SavedRun summary;
    JournalMark mark;
    char mods[2000]; // as content_mod_names gives them
    uint64_t content_hash;
    uint64_t floors_hash; // so that floors left behind need parsing only if they were edited
    bool is_over;         // won or lost
} SnapshotHead;

typedef struct {
    Game *game; // NULL on failure
    SnapshotHead head;
    bool damaged; // if it failed: as opposed to needing other content or a newer game
    char error[400];
} SnapshotResult;

// Like snapshot_write and snapshot_read, with the journal's mark that a stored run needs.
char *snapshot_write_marked(const Game *game, const JournalMark *mark);
SnapshotResult snapshot_read_marked(const Content *content, const char *text);
// The same, but what the data no longer has is left out of the run and noted in `losses`.
SnapshotResult snapshot_read_pruned(const Content *content, const char *text, StateLosses *losses);

// False, leaving `head` alone, if the text is cut short or its head is damaged.
bool snapshot_read_head(const char *text, SnapshotHead *head);
