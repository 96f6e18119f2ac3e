#include "save/run_files.h"

#include "base/platform/files.h"
#include "save/journal.h"

#include <errno.h>
#include <limits.h>
#include <string.h>

enum { LAST_RUN_NUMBER = 999999999, LARGEST_SNAPSHOT = 256 << 20 };

RunFiles run_files(const char *folder, int number, Arena *arena) {
    const char *stem = text_format(arena, "%s/run-%d", folder, number);
    RunFiles files = {stem, text_format(arena, "%s.json", stem), text_format(arena, "%s.backup.json", stem),
                      text_format(arena, "%s.ended.json", stem), text_format(arena, "%s.journal", stem)};
    files.unlisted = text_format(arena, "%s.unlisted", stem);
    for (int i = 0; i < DRAFTS; i++)
        files.drafts[i] = text_format(arena, "%s.draft-%d.json", stem, i + 1);
    return files;
}

// Only a name just as run_files spells it counts, so a stray `run-02.json` or `Run-2.JSON` is passed over.
static void note_file(void *traces, const char *name) {
    if (strncmp(name, "run-", 4) != 0 || name[4] < '1' || name[4] > '9')
        return;
    char *ending = NULL;
    long long number = strtoll(name + 4, &ending, 10);
    if (number > LAST_RUN_NUMBER || *ending != '.')
        return;
    bool is_snapshot = !strcmp(ending, ".json") || !strcmp(ending, ".backup.json") ||
                       (!strncmp(ending, ".draft-", 7) && ending[7] >= '1' && ending[7] < '1' + DRAFTS &&
                        !strcmp(ending + 8, ".json"));
    VEC_PUSH(*(FoundRuns *)traces, (FoundRun){(int)number, is_snapshot, !strcmp(ending, ".journal"),
                                              !strcmp(ending, ".ended.json"), !strcmp(ending, ".summary.txt"),
                                              !strncmp(ending, ".rushes-", 8), !strcmp(ending, ".unlisted")});
}

static int latest_first(const void *a, const void *b) {
    return ((const FoundRun *)b)->number - ((const FoundRun *)a)->number;
}

FoundRuns run_files_list(const char *folder) {
    FoundRuns files = {0};
    FoundRuns runs = {0};
    files_list(folder, note_file, &files);
    if (files.count)
        qsort(files.items, (size_t)files.count, sizeof(FoundRun), latest_first);
    EACH (const FoundRun, file, files) {
        if (!runs.count || runs.items[runs.count - 1].number != file->number)
            VEC_PUSH(runs, *file);
        FoundRun *run = &runs.items[runs.count - 1];
        run->has_snapshot |= file->has_snapshot;
        run->has_journal |= file->has_journal;
        run->has_ended |= file->has_ended;
        run->has_summary |= file->has_summary;
        run->has_rushes |= file->has_rushes;
        run->has_unlisted |= file->has_unlisted;
    }
    VEC_FREE(files);
    return runs;
}

int run_files_next_number(const char *folder) {
    FoundRuns runs = run_files_list(folder);
    int newest = runs.count ? runs.items[0].number : 0;
    VEC_FREE(runs);
    return newest + 1;
}

char *run_files_read_snapshot(const char *path) {
    return files_read(path, LARGEST_SNAPSHOT, NULL);
}

char *run_files_read_start(const RunFiles *files) {
    char *text = files_read(files->journal, LONGEST_JOURNAL, NULL);
    if (text)
        text[strcspn(text, "\n")] = '\0';
    return text;
}

// Frees the text, which may be NULL.
static bool take_head(char *text, SnapshotHead *head) {
    bool ok = text && snapshot_read_head(text, head);
    free(text);
    return ok;
}

bool run_files_read_head(const char *path, SnapshotHead *head) {
    return take_head(run_files_read_snapshot(path), head);
}

int run_files_latest_draft(const RunFiles *files) {
    int latest = NO_DRAFT;
    int commands = -1;
    SnapshotHead head;
    for (int i = 0; i < DRAFTS; i++)
        if (run_files_read_head(files->drafts[i], &head) && head.mark.commands > commands) {
            latest = i;
            commands = head.mark.commands;
        }
    bool is_stale =
        latest != NO_DRAFT && run_files_read_head(files->snapshot, &head) && head.mark.commands >= commands;
    return is_stale ? NO_DRAFT : latest;
}

// A journal alone is enough, unless the game was killed before its first line was whole.
static bool is_open(const char *folder, const FoundRun *run) {
    if (run->has_ended || run->has_snapshot || !run->has_journal)
        return !run->has_ended && run->has_snapshot;
    Arena arena = {0};
    RunFiles files = run_files(folder, run->number, &arena);
    bool has_start = take_head(run_files_read_start(&files), &(SnapshotHead){0});
    arena_free(&arena);
    return has_start;
}

static FoundRuns survey_open(const char *folder) {
    FoundRuns runs = run_files_list(folder);
    int kept = 0;
    for (int i = 0; i < runs.count; i++)
        if (is_open(folder, &runs.items[i]))
            runs.items[kept++] = runs.items[i];
    runs.count = kept;
    return runs;
}

int run_files_find_open(const char *folder, int number) {
    FoundRuns runs = survey_open(folder);
    int found = 0;
    EACH (const FoundRun, run, runs)
        if (!found && (!number || run->number == number))
            found = run->number;
    VEC_FREE(runs);
    return found;
}

static const char *latest_path(const RunFiles *files) {
    int draft = run_files_latest_draft(files);
    return draft == NO_DRAFT ? files->snapshot : files->drafts[draft];
}

// A run too damaged to describe is still offered, so that opening it can say what is wrong.
static SavedRun summarise(const char *folder, int number) {
    Arena arena = {0};
    RunFiles files = run_files(folder, number, &arena);
    SnapshotHead head = {0};
    if (!run_files_read_head(latest_path(&files), &head) && !run_files_read_head(files.backup, &head))
        take_head(run_files_read_start(&files), &head);
    head.summary.number = number;
    arena_free(&arena);
    return head.summary;
}

int run_store_count(const char *folder) {
    FoundRuns runs = survey_open(folder);
    int count = runs.count;
    VEC_FREE(runs);
    return count;
}

int run_store_list(const char *folder, SavedRun *summaries, int capacity) {
    FoundRuns runs = survey_open(folder);
    int count = int_min(runs.count, capacity);
    for (int i = 0; i < count; i++)
        summaries[i] = summarise(folder, runs.items[i].number);
    VEC_FREE(runs);
    return count;
}

bool run_store_describe(const char *folder, int number, SavedRun *summary) {
    bool found = number > 0 && run_files_find_open(folder, number);
    if (found)
        *summary = summarise(folder, number);
    return found;
}

bool run_files_claim(const RunFiles *files, int *lock) {
    *lock = files_lock(files->stem);
    return *lock >= 0 || errno != EWOULDBLOCK;
}

void run_files_remove_snapshots(const RunFiles *files) {
    for (int i = 0; i < DRAFTS; i++)
        files_remove(files->drafts[i]);
    files_remove(files->snapshot);
    files_remove(files->backup);
}

// With no snapshot to keep, an empty `ended` file marks the run as ended.
static bool mark_as_ended(const RunFiles *files) {
    return files_rename(latest_path(files), files->ended) ||
           (errno == ENOENT && files_rename(files->backup, files->ended)) ||
           (errno == ENOENT && files_append(files->ended, "", 0));
}

bool run_store_abandon(const char *folder, int number, SaveNotice *notice) {
    Arena arena = {0};
    RunFiles files = run_files(folder, number, &arena);
    int lock = -1;
    bool ok = run_files_claim(&files, &lock) && (files_exist(files.ended) || mark_as_ended(&files));
    if (ok)
        run_files_remove_snapshots(&files);
    else
        save_notice_tell(notice,
                         errno == EWOULDBLOCK
                             ? MSG("{file} cannot be given up: another copy of the game is playing it.",
                                   msg_verbatim(files.snapshot))
                             : MSG("{file} cannot be given up: {cause}.", msg_verbatim(files.snapshot),
                                   msg_verbatim(strerror(errno))));
    files_unlock(lock);
    arena_free(&arena);
    return ok;
}
