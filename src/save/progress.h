// What the player has achieved: their best figure for each id, in a few sections. Ids are plain text, so
// those of a mod that is switched off are kept. A figure only ever gets better, which makes it safe to merge
// the same progress twice, or that of two copies of the game in either order.
#pragma once

#include "save/save_notice.h"

// To add one, give it a row in PROGRESS_FIELDS, and raise PROGRESS_FORMAT if that format was released.
typedef enum {
    PROGRESS_DEEDS,       // 1 for a deed that is done
    PROGRESS_DEED_COUNTS, // the nearest that a deed has come
    PROGRESS_TRIALS,      // the fewest moves that solved a trial
    PROGRESS_SECTION_COUNT
} ProgressSection;

enum { PROGRESS_ID_BYTES = 128 };

typedef struct {
    char id[PROGRESS_ID_BYTES];
    int best;
} ProgressEntry;

typedef VEC(ProgressEntry) ProgressEntries;

// Zeroed is empty.
typedef struct {
    int format;
    ProgressEntries sections[PROGRESS_SECTION_COUNT];
    bool unsaved, read_only;
} Progress;

// 0 if there is none.
int progress_best(const Progress *progress, ProgressSection section, const char *id);
// Keeps a figure above 0 if it is the first or the best, and says whether it was. For trials the best is the
// lowest, and elsewhere the highest.
bool progress_note(Progress *progress, ProgressSection section, const char *id, int figure);
// Notes all that `other` has.
void progress_merge(Progress *progress, const Progress *other);

// Fills a zeroed Progress from progress.json. A Profile has one, which is loaded and saved with it.
void progress_load(Progress *progress, const char *folder, SaveNotice *notice);
// Merges it into the file as that now is, if anything is unsaved.
void progress_save(Progress *progress, const char *folder, SaveNotice *notice);
void progress_free(Progress *progress);
