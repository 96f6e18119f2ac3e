#include "game/run_store.h"

#include "base/field.h"
#include "base/files.h"
#include "game/journal.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

enum { SNAPSHOT_INTERVAL = 200, LARGEST_SNAPSHOT = 256 << 20, LAST_RUN_NUMBER = 999999999 };

struct RunStore {
    Arena arena;
    const char *folder, *stem; // the files of a run are `stem` and an ending
    const char *snapshot, *backup, *ended;
    Journal journal;
    int snapshot_commands, snapshot_depth;
    bool snapshot_due;
    bool journal_has_gap;  // so appending is useless until a snapshot succeeds
    bool snapshot_damaged; // it must be moved aside, not replaced
};

__attribute__((format(printf, 2, 3))) static void tell(SaveNotice *notice, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(notice->text, sizeof notice->text, format, arguments);
    va_end(arguments);
}

static bool tell_unwritten(SaveNotice *notice, const char *path) {
    tell(notice, "Could not save to %s: %s.", path, strerror(errno));
    return false;
}

static RunStore *store_new(const char *folder, int number) {
    RunStore *store = memory_alloc(1, sizeof *store);
    Arena *arena = &store->arena;
    store->folder = span_copy(span_of(folder), arena);
    store->stem = text_format(arena, "%s/run-%d", folder, number);
    store->snapshot = text_format(arena, "%s.json", store->stem);
    store->backup = text_format(arena, "%s.backup.json", store->stem);
    store->ended = text_format(arena, "%s.ended.json", store->stem);
    store->journal.path = text_format(arena, "%s.journal", store->stem);
    return store;
}

void run_store_close(RunStore *store) {
    if (store)
        arena_free(&store->arena);
    free(store);
}

// Runs are numbered as they are started.
typedef struct {
    const char *folder;
    int newest, newest_open;
} Census;

static void count_file(void *context, const char *name) {
    Census *census = context;
    Span rest = span_of(name);
    Span digits;
    uint64_t number = 0;
    if (!span_take_prefix(&rest, "run-") || !span_cut(rest, '.', &digits, &rest) ||
        !span_to_unsigned(digits, 10, &number) || number > LAST_RUN_NUMBER)
        return;
    census->newest = int_max(census->newest, (int)number);
    if ((int)number <= census->newest_open || span_index(rest, NAMES("json", "backup.json")) < 0)
        return;
    RunStore *run = store_new(census->folder, (int)number);
    if (!files_exist(run->ended))
        census->newest_open = (int)number;
    run_store_close(run);
}

static Census take_census(const char *folder) {
    Census census = {folder};
    files_list(folder, count_file, &census);
    return census;
}

static bool read_summary(const char *path, RunSummary *summary) {
    char *text = files_read(path, LARGEST_SNAPSHOT, NULL);
    bool ok = text && snapshot_summary(text, summary);
    free(text);
    return ok;
}

// A run too damaged to describe is still offered, so that opening it can say what is wrong.
bool run_store_latest(const char *folder, RunSummary *summary) {
    int number = take_census(folder).newest_open;
    *summary = (RunSummary){0};
    if (!number)
        return false;
    RunStore *store = store_new(folder, number);
    if (!read_summary(store->snapshot, summary))
        read_summary(store->backup, summary);
    run_store_close(store);
    return true;
}

static bool set_damaged_aside(RunStore *store) {
    const char *path = text_format(&store->arena, "%s.damaged.json", store->stem);
    for (int copy = 2; files_exist(path); copy++)
        path = text_format(&store->arena, "%s.damaged-%d.json", store->stem, copy);
    store->snapshot_damaged = !files_rename(store->snapshot, path) && errno != ENOENT;
    return !store->snapshot_damaged;
}

bool run_store_snapshot(RunStore *store, const Game *game, SaveNotice *notice) {
    RunView run = game_run(game);
    bool has_ended = run.state != RUN_PLAYING;
    const char *path = has_ended ? store->ended : store->snapshot;
    char *text =
        snapshot_write_marked(game, (JournalMark){store->journal.commands, files_size(store->journal.path)});
    bool ok = (files_make_folder(store->folder) && (!store->snapshot_damaged || set_damaged_aside(store)) &&
               files_write_durably(path, has_ended ? NULL : store->backup, text, strlen(text))) ||
              tell_unwritten(notice, path);
    free(text);
    store->snapshot_due = !ok;
    if (!ok)
        return false;
    if (has_ended) {
        files_remove(store->snapshot);
        files_remove(store->backup);
        return true;
    }
    store->snapshot_commands = store->journal.commands;
    store->snapshot_depth = run.depth;
    store->journal_has_gap = false;
    journal_start_segment(&store->journal, game);
    return true;
}

RunStore *run_store_create(const char *folder, const Game *game, SaveNotice *notice) {
    RunStore *store = store_new(folder, take_census(folder).newest + 1);
    store->journal_has_gap = true;
    run_store_snapshot(store, game, notice);
    return store;
}

static bool append_command(RunStore *store, const Game *game, Command command, SaveNotice *notice) {
    if (store->journal_has_gap) {
        store->journal.commands++;
        return true;
    }
    store->journal_has_gap = !journal_append(&store->journal, game_content(game), command);
    return !store->journal_has_gap || tell_unwritten(notice, store->journal.path);
}

bool run_store_record(RunStore *store, const Game *game, Command command, SaveNotice *notice) {
    RunView run = game_run(game);
    if (run.state != RUN_PLAYING) {
        // The ending goes first, or a kill in between would leave on offer a run that cannot go on.
        bool ended = run_store_snapshot(store, game, notice);
        return append_command(store, game, command, notice) && ended;
    }
    bool ok = append_command(store, game, command, notice);
    if (store->snapshot_due || store->journal_has_gap || run.depth != store->snapshot_depth ||
        store->journal.commands - store->snapshot_commands >= SNAPSHOT_INTERVAL)
        ok &= run_store_snapshot(store, game, notice);
    return ok;
}

static SnapshotResult read_snapshot(const char *path, const Content *content) {
    char *text = files_read(path, LARGEST_SNAPSHOT, NULL);
    SnapshotResult result = {.damaged = true};
    if (text)
        result = snapshot_read_marked(content, text);
    else
        snprintf(result.error, sizeof result.error, "%s", strerror(errno));
    free(text);
    return result;
}

// Missing content is not damage: the backup would only turn the clock back past it.
static SnapshotResult read_snapshot_or_backup(RunStore *store, const Content *content, SaveNotice *notice) {
    SnapshotResult newest = read_snapshot(store->snapshot, content);
    if (newest.game)
        return newest;
    SnapshotResult backup = newest.damaged ? read_snapshot(store->backup, content) : newest;
    store->snapshot_damaged = true;
    if (backup.game)
        tell(notice, "%s is damaged (%s), so its backup was opened.", store->snapshot, newest.error);
    else if (newest.damaged)
        tell(notice, "%s is damaged (%s), and has no usable backup.", store->snapshot, newest.error);
    else
        tell(notice, "%s cannot be opened: %s.", store->snapshot, newest.error);
    return backup;
}

static void tell_of_lost_commands(const RunStore *store, ReplayOutcome outcome, int turn,
                                  SaveNotice *notice) {
    SaveNotice before = *notice;
    tell(notice, "%s%sThe run resumes at turn %d: the rest of %s %s.", before.text, *before.text ? " " : "",
         turn, store->journal.path,
         outcome == REPLAY_OTHER_RULES ? "was played with other data or another version" : "is damaged");
}

// A loaded game's events build its whole scene; after a replay they are only the last command's.
static Game *reopen(Game *replayed) {
    char *text = snapshot_write(replayed);
    Game *fresh = snapshot_read_marked(game_content(replayed), text).game;
    free(text);
    if (fresh)
        game_free(replayed);
    return fresh ? fresh : replayed;
}

RunStore *run_store_open(const char *folder, const Content *content, Game **game, SaveNotice *notice) {
    int number = take_census(folder).newest_open;
    *game = NULL;
    *notice = (SaveNotice){0};
    if (!number) {
        tell(notice, "There is no run to continue in %s.", folder);
        return NULL;
    }
    RunStore *store = store_new(folder, number);
    SnapshotResult saved = read_snapshot_or_backup(store, content, notice);
    ReplayOutcome outcome =
        saved.game ? journal_replay(&store->journal, saved.mark, saved.game) : REPLAY_COMPLETE;
    if (saved.game && game_run(saved.game).state != RUN_PLAYING) {
        tell(notice, "The run in %s has ended.", store->snapshot);
        game_free(saved.game);
        saved.game = NULL;
    }
    if (!saved.game) {
        run_store_close(store);
        return NULL;
    }
    if (outcome != REPLAY_COMPLETE)
        tell_of_lost_commands(store, outcome, game_run(saved.game).turn, notice);
    *game = store->journal.commands > saved.mark.commands ? reopen(saved.game) : saved.game;
    // The first command takes a snapshot, so that no later load meets the lines that this one passed over.
    store->snapshot_due = true;
    journal_start_segment(&store->journal, *game);
    return store;
}
