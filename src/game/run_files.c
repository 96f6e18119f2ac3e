#include "game/run_files.h"

#include "base/field.h"
#include "base/files.h"
#include "game/snapshot.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

enum { LAST_RUN_NUMBER = 999999999 };

RunFiles run_files(const char *folder, int number, Arena *arena) {
    const char *stem = text_format(arena, "%s/run-%d", folder, number);
    return (RunFiles){stem, text_format(arena, "%s.json", stem), text_format(arena, "%s.backup.json", stem),
                      text_format(arena, "%s.ended.json", stem), text_format(arena, "%s.journal", stem)};
}

typedef struct {
    const char *folder;
    int before;
    int newest, newest_open;
} Census;

static void count_file(void *context, const char *name) {
    Census *census = context;
    Span rest = span_of(name);
    Span digits;
    uint64_t number = 0;
    if (!span_take_prefix(&rest, "run-") || !span_cut(rest, '.', &digits, &rest) ||
        !span_to_unsigned(digits, 10, &number) || number > LAST_RUN_NUMBER || (int)number >= census->before)
        return;
    census->newest = int_max(census->newest, (int)number);
    if ((int)number <= census->newest_open || span_index(rest, NAMES("json", "backup.json")) < 0)
        return;
    Arena arena = {0};
    if (!files_exist(run_files(census->folder, (int)number, &arena).ended))
        census->newest_open = (int)number;
    arena_free(&arena);
}

static Census take_census(const char *folder, int before) {
    Census census = {folder, before};
    files_list(folder, count_file, &census);
    return census;
}

int run_files_next_number(const char *folder) {
    return take_census(folder, INT_MAX).newest + 1;
}

int run_files_open_before(const char *folder, int before) {
    return take_census(folder, before).newest_open;
}

static bool read_summary(const char *path, SavedRun *summary) {
    char *text = files_read(path, LARGEST_SNAPSHOT, NULL);
    bool ok = text && snapshot_summary(text, summary);
    free(text);
    return ok;
}

// A run too damaged to describe is still offered, so that opening it can say what is wrong.
static SavedRun summarise(const char *folder, int number) {
    Arena arena = {0};
    RunFiles files = run_files(folder, number, &arena);
    SavedRun summary = {0};
    if (!read_summary(files.snapshot, &summary))
        read_summary(files.backup, &summary);
    summary.number = number;
    arena_free(&arena);
    return summary;
}

int run_store_list(const char *folder, SavedRun *summaries, int capacity) {
    int count = 0;
    for (int number = INT_MAX; count < capacity && (number = run_files_open_before(folder, number)); count++)
        summaries[count] = summarise(folder, number);
    return count;
}

bool run_store_describe(const char *folder, int number, SavedRun *summary) {
    bool is_open =
        number > 0 && number <= LAST_RUN_NUMBER && run_files_open_before(folder, number + 1) == number;
    if (is_open)
        *summary = summarise(folder, number);
    return is_open;
}

bool run_store_abandon(const char *folder, int number, SaveNotice *notice) {
    Arena arena = {0};
    RunFiles files = run_files(folder, number, &arena);
    int lock = files_lock(files.journal);
    bool ok =
        lock >= 0 && files_rename(files_exist(files.snapshot) ? files.snapshot : files.backup, files.ended);
    if (ok)
        files_remove(files.backup);
    else
        save_notice_tell(notice, "%s cannot be given up: %s.", files.snapshot,
                         errno == EWOULDBLOCK ? "another copy of the game is playing it" : strerror(errno));
    files_unlock(lock);
    arena_free(&arena);
    return ok;
}
