// The files of the runs in a folder. Runs are numbered as they are started.
#pragma once

#include "save/snapshot.h"

// A snapshot starts as a draft. One may be on its way to the disk and one waiting while a third is written.
enum { DRAFTS = 3, NO_DRAFT = -1 };

typedef struct {
    const char *stem; // each file is this and an ending
    const char *snapshot, *backup, *ended, *journal, *drafts[DRAFTS];
    const char *unlisted; // an empty file, for an ended run that was found to have no place in the history
} RunFiles;

RunFiles run_files(const char *folder, int number, Arena *arena);

// What a folder holds of one run.
typedef struct {
    int number;
    bool has_snapshot; // or a draft or a backup
    bool has_journal, has_ended, has_summary, has_rushes, has_unlisted;
} FoundRun;

typedef VEC(FoundRun) FoundRuns;

// Lists every run that has a file, latest first, for the caller to free.
FoundRuns run_files_list(const char *folder);
// The number for a new run: one more than that of any run that has a file.
int run_files_next_number(const char *folder);
// `number` if that run has not ended, or for 0 the latest such; otherwise 0.
int run_files_find_open(const char *folder, int number);

// For the caller to free; NULL, with the cause in `errno`, if it cannot be read.
char *run_files_read_snapshot(const char *path);
// The same for the journal's first line, which is the snapshot of the run's start.
char *run_files_read_start(const RunFiles *files);
bool run_files_read_head(const char *path, SnapshotHead *head);
// The latest draft that is whole and later than the snapshot, or NO_DRAFT.
int run_files_latest_draft(const RunFiles *files);

// False only if another copy of the game has the run. Any other trouble shows when it is written to.
bool run_files_claim(const RunFiles *files, int *lock);
// Removes the snapshot, its backup and its drafts, which the `ended` file replaces.
void run_files_remove_snapshots(const RunFiles *files);
