// Makes a Game of a run's files: the latest snapshot that can be read, and then the journal as far as it is
// certain. It writes nothing, and never plays a command under other rules than the player chose it by.
#pragma once

#include "save/run_files.h"

typedef struct {
    Game *game;            // NULL if it cannot be opened; otherwise the caller's
    int commands;          // in the whole run
    int draft;             // the one that it came from, or NO_DRAFT
    bool replayed;         // some of its commands are in no snapshot
    bool snapshot_damaged; // so that file must be moved aside, not replaced
    bool may_get_more;     // with other data, or once a sync has finished, more of it would be there
} LoadedRun;

// `notice` says why it failed, or what was damaged, lost or missing.
LoadedRun run_load(const RunFiles *files, const Content *content, SaveNotice *notice);
