#include "game/run_store.h"

#include "base/background_write.h"
#include "base/files.h"
#include "game/journal.h"
#include "game/run_files.h"
#include "game/salvage.h"
#include "game/stored_file.h"

#include <errno.h>
#include <limits.h>
#include <stdio.h>
#include <string.h>

// These bound what a load has to replay.
enum { SNAPSHOT_COMMANDS = 200, SNAPSHOT_TURNS = 500 };

struct RunStore {
    Arena arena;
    const char *folder;
    RunFiles files;
    int number;
    int lock; // on the journal; -1 for none
    Journal journal;
    BackgroundWrite *writing;
    int snapshot_commands;
    RunView snapshot_run;
    bool snapshot_due;
    bool journal_has_gap;  // so appending is useless until a snapshot succeeds
    bool snapshot_damaged; // it must be moved aside, not replaced
};

static RunStore *store_new(const char *folder, int number) {
    RunStore *store = memory_alloc(1, sizeof *store);
    store->folder = span_copy(span_of(folder), &store->arena);
    store->files = run_files(folder, number, &store->arena);
    store->journal.path = store->files.journal;
    store->lock = -1;
    store->number = number;
    return store;
}

// False only if another copy of the game has the run. Any other trouble shows when it is written to.
static bool claim(RunStore *store) {
    store->lock = files_lock(store->files.journal);
    return store->lock >= 0 || errno != EWOULDBLOCK;
}

bool run_store_flush(RunStore *store, SaveNotice *notice) {
    bool ok = !store->writing || background_write_finish(store->writing) ||
              save_notice_unwritten(notice, store->files.snapshot);
    store->writing = NULL;
    store->snapshot_due |= !ok;
    return ok;
}

int run_store_number(const RunStore *store) {
    return store->number;
}

void run_store_recall(const RunStore *store, const Game *game, Recap *recap) {
    if (recap_falls_short(recap, game) && !store->journal_has_gap)
        run_replay_recap(store->files.journal, game_content(game), store->journal.commands, recap);
}

void run_store_close(RunStore *store) {
    if (!store)
        return;
    run_store_flush(store, &(SaveNotice){0});
    files_unlock(store->lock);
    arena_free(&store->arena);
    free(store);
}

static bool set_damaged_aside(RunStore *store) {
    store->snapshot_damaged = !stored_set_aside(store->files.stem, &store->arena) && errno != ENOENT;
    return !store->snapshot_damaged;
}

// Until it is on the disk, the snapshot before it and the journal hold the whole run.
static bool start_snapshot(RunStore *store, const Game *game, SaveNotice *notice) {
    RunView run = game_run(game);
    bool has_ended = run.state != RUN_PLAYING;
    store->snapshot_due =
        !files_make_folder(store->folder) || (store->snapshot_damaged && !set_damaged_aside(store));
    if (store->snapshot_due)
        return save_notice_unwritten(notice, store->files.snapshot);
    JournalMark mark = {store->journal.commands, files_size(store->journal.path)};
    store->writing =
        background_write_start(has_ended ? store->files.ended : store->files.snapshot,
                               has_ended ? NULL : store->files.backup, snapshot_write_marked(game, mark));
    store->snapshot_commands = mark.commands;
    store->snapshot_run = run;
    journal_start_segment(&store->journal, game);
    return true;
}

bool run_store_snapshot(RunStore *store, const Game *game, SaveNotice *notice) {
    run_store_flush(store, &(SaveNotice){0}); // this one takes its place
    if (!start_snapshot(store, game, notice) || !run_store_flush(store, notice))
        return false;
    if (game_run(game).state == RUN_PLAYING) {
        store->journal_has_gap = false;
        return true;
    }
    files_remove(store->files.snapshot);
    files_remove(store->files.backup);
    return true;
}

RunStore *run_store_create(const char *folder, const Game *game, SaveNotice *notice) {
    files_make_folder(folder);
    int number = run_files_next_number(folder);
    RunStore *store = store_new(folder, number);
    while (!claim(store)) {
        run_store_close(store);
        store = store_new(folder, ++number);
    }
    if (!journal_begin(&store->journal, game))
        save_notice_unwritten(notice, store->journal.path);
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
    return !store->journal_has_gap || save_notice_unwritten(notice, store->journal.path);
}

// The ending goes first, or a kill in between would leave on offer a run that cannot go on.
static bool record_ending(RunStore *store, const Game *game, Command command, SaveNotice *notice) {
    Journal before = store->journal;
    bool ended = run_store_snapshot(store, game, notice);
    store->journal = before;
    bool appended = append_command(store, game, command, notice);
    if (!store->journal_has_gap)
        journal_end(&store->journal, game);
    return appended && ended;
}

static bool is_snapshot_due(const RunStore *store, RunView run) {
    return store->snapshot_due || run.depth != store->snapshot_run.depth ||
           run.turn - store->snapshot_run.turn >= SNAPSHOT_TURNS ||
           store->journal.commands - store->snapshot_commands >= SNAPSHOT_COMMANDS;
}

bool run_store_record(RunStore *store, const Game *game, Command command, SaveNotice *notice) {
    RunView run = game_run(game);
    if (run.state != RUN_PLAYING)
        return record_ending(store, game, command, notice);
    bool ok = append_command(store, game, command, notice);
    if (store->writing && background_write_is_done(store->writing))
        ok &= run_store_flush(store, notice);
    if (store->journal_has_gap)
        return run_store_snapshot(store, game, notice) && ok;
    return (store->writing || !is_snapshot_due(store, run) || start_snapshot(store, game, notice)) && ok;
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
    SnapshotResult newest = read_snapshot(store->files.snapshot, content);
    if (newest.game)
        return newest;
    SnapshotResult backup = newest.damaged ? read_snapshot(store->files.backup, content) : newest;
    store->snapshot_damaged = true;
    if (backup.game && !files_exist(store->files.snapshot))
        return backup; // killed between two renames, so the journal has all the rest
    if (backup.game)
        save_notice_tell(notice, "%s is damaged (%s), so its backup was opened.", store->files.snapshot,
                         newest.error);
    else if (newest.damaged)
        save_notice_tell(notice, "%s is damaged (%s), and has no usable backup.", store->files.snapshot,
                         newest.error);
    else
        save_notice_tell(notice, "%s cannot be opened: %s.", store->files.snapshot, newest.error);
    return backup;
}

// After whatever the notice says already.
static void tell_also(SaveNotice *notice, const SaveNotice *more) {
    SaveNotice before = *notice;
    save_notice_tell(notice, "%s%s%s", before.text, *before.text ? " " : "", more->text);
}

static void salvage(RunStore *store, const Replay *replay, SaveNotice *notice) {
    int recorded = replay->recorded - store->journal.commands;
    Game *trial = run_carry_over(replay->game, game_content(replay->game), &(SaveNotice){0});
    int kept = salvage_commands(replay->game, trial, &replay->foreign);
    game_free(trial);
    store->journal.commands += kept;
    SaveNotice told = {0};
    save_notice_tell(
        &told,
        "The game or its data changed after this run was cut short. %d of its last %d commands were played "
        "again, perhaps with other results, and it resumes at turn %d.",
        kept, recorded, game_run(replay->game).turn);
    tell_also(notice, &told);
}

static void catch_up(RunStore *store, SnapshotResult saved, SaveNotice *notice) {
    Replay replay = {saved.game};
    ReplayOutcome outcome = journal_replay(&store->journal, saved.mark, &replay);
    if (outcome == REPLAY_OTHER_RULES && replay.foreign.count) {
        salvage(store, &replay, notice);
    } else if (outcome != REPLAY_COMPLETE) {
        SaveNotice told = {0};
        save_notice_tell(&told, "The run resumes at turn %d: the rest of %s %s.", game_run(saved.game).turn,
                         store->journal.path,
                         outcome == REPLAY_OTHER_RULES ? "was played with other data or another version"
                                                       : "is damaged");
        tell_also(notice, &told);
    }
    VEC_FREE(replay.foreign);
}

Game *run_carry_over(const Game *game, const Content *content, SaveNotice *notice) {
    char *text = snapshot_write(game);
    Game *copy = snapshot_read(content, text, notice->text, sizeof notice->text);
    free(text);
    return copy;
}

// A loaded game's events build its whole scene; after a replay they are only the last command's.
static Game *reopen(Game *replayed) {
    Game *fresh = run_carry_over(replayed, game_content(replayed), &(SaveNotice){0});
    if (fresh)
        game_free(replayed);
    return fresh ? fresh : replayed;
}

static Game *load(RunStore *store, const Content *content, SaveNotice *notice) {
    SnapshotResult saved = read_snapshot_or_backup(store, content, notice);
    if (!saved.game)
        return NULL;
    catch_up(store, saved, notice);
    if (game_run(saved.game).state != RUN_PLAYING) {
        save_notice_tell(notice, "The run in %s has ended.", store->files.snapshot);
        game_free(saved.game);
        return NULL;
    }
    return store->journal.commands > saved.mark.commands ? reopen(saved.game) : saved.game;
}

static RunStore *find_run(const char *folder, int number, SaveNotice *notice) {
    *notice = (SaveNotice){0};
    int found = run_files_open_before(folder, number ? number + 1 : INT_MAX);
    if (found && (!number || found == number))
        return store_new(folder, found);
    save_notice_tell(notice, "There is no run to continue in %s.", folder);
    return NULL;
}

Game *run_store_peek(const char *folder, const Content *content, SaveNotice *notice) {
    RunStore *store = find_run(folder, 0, notice);
    Game *game = store ? load(store, content, notice) : NULL;
    run_store_close(store);
    return game;
}

RunStore *run_store_open_run(const char *folder, int number, const Content *content, Game **game,
                             SaveNotice *notice) {
    RunStore *store = find_run(folder, number, notice);
    *game = NULL;
    if (store && claim(store))
        *game = load(store, content, notice);
    else if (store)
        save_notice_tell(notice, "%s is being played in another copy of the game.", store->files.snapshot);
    if (!*game) {
        run_store_close(store);
        return NULL;
    }
    // The first command takes a snapshot, so that no later load meets the lines that this one passed over.
    store->snapshot_due = true;
    journal_start_segment(&store->journal, *game);
    return store;
}
