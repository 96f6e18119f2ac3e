#include "save/progress.h"

#include "base/text.h"
#include "save/stored_file.h"

#include <string.h>

enum { PROGRESS_FORMAT = 1 };

// clang-format off
#define RECORD ProgressEntry
static const Field ENTRY_PARTS[] = {{"id", AT(id), AS_TEXT}, {"best", AT(best), AS_INT(1, STATE_LIMIT)}, {0}};
#undef RECORD

#define RECORD Progress
static const Field PROGRESS_FIELDS[] = {
    {"format", AT(format), AS_INT(1, PROGRESS_FORMAT)},
    {"deeds", VEC_AT(sections[PROGRESS_DEEDS]), AS_TUPLE(ENTRY_PARTS)},
    {"deed_counts", VEC_AT(sections[PROGRESS_DEED_COUNTS]), AS_TUPLE(ENTRY_PARTS)},
    {"trials", VEC_AT(sections[PROGRESS_TRIALS]), AS_TUPLE(ENTRY_PARTS)},
    {0}};
#undef RECORD
// clang-format on

static void clear(void *record) {
    progress_free(record);
}

static const StoredFile PROGRESS_FILE = {"progress", PROGRESS_FORMAT, PROGRESS_FIELDS, clear};

static ProgressEntry *find(const ProgressEntries *entries, const char *id) {
    EACH (ProgressEntry, entry, *entries)
        if (strcmp(entry->id, id) == 0)
            return entry;
    return NULL;
}

int progress_best(const Progress *progress, ProgressSection section, const char *id) {
    const ProgressEntry *entry = find(&progress->sections[section], id);
    return entry ? entry->best : 0;
}

bool progress_note(Progress *progress, ProgressSection section, const char *id, int figure) {
    ProgressEntry noted = {.best = figure < STATE_LIMIT ? figure : STATE_LIMIT};
    if (figure <= 0 || strlen(id) >= sizeof noted.id)
        return false;
    ProgressEntry *known = find(&progress->sections[section], id);
    if (known && (section == PROGRESS_TRIALS ? known->best <= noted.best : known->best >= noted.best))
        return false;
    text_copy_whole(noted.id, sizeof noted.id, id);
    if (known)
        *known = noted;
    else
        VEC_PUSH(progress->sections[section], noted);
    progress->unsaved = true;
    return true;
}

void progress_merge(Progress *progress, const Progress *other) {
    for (ProgressSection section = 0; section < PROGRESS_SECTION_COUNT; section++)
        EACH (const ProgressEntry, entry, other->sections[section])
            progress_note(progress, section, entry->id, entry->best);
}

void progress_load(Progress *progress, const char *folder, SaveNotice *notice) {
    progress->read_only = !stored_file_read(&PROGRESS_FILE, folder, progress, notice);
}

static void merge_into_file(void *record, const void *context) {
    progress_merge(record, context);
}

void progress_save(Progress *progress, const char *folder, SaveNotice *notice) {
    if (progress->unsaved && !progress->read_only)
        progress->unsaved =
            !stored_file_update(&PROGRESS_FILE, folder, &(Progress){0}, merge_into_file, progress, notice);
}

void progress_free(Progress *progress) {
    for (ProgressSection section = 0; section < PROGRESS_SECTION_COUNT; section++)
        VEC_FREE(progress->sections[section]);
    *progress = (Progress){0};
}
