// A journal can be replayed only under the rules that it was played by, so the snapshot is kept fresh: it is
// all that a run has if the game is killed and then updated.
#include "save/run_store.h"

#include "base/platform/background_write.h"
#include "base/platform/files.h"
#include "game/game_state.h"
#include "rules/ai/awareness.h"
#include "save/journal.h"
#include "save/run_load.h"
#include "save/stored_file.h"

#include <errno.h>
#include <string.h>

// These bound what a load has to replay.
enum { SNAPSHOT_COMMANDS = 200, SNAPSHOT_TURNS = 500 };
// Milliseconds: after the last command, and after the first that is in no snapshot.
enum { PAUSE_TIME = 1000, UNBROKEN_TIME = 3000 };

struct RunStore {
    Arena arena;
    const char *folder;
    RunFiles files;
    int number;
    int lock; // -1 for none
    Journal journal;
    bool journal_has_gap; // so appending is useless until a snapshot succeeds
    bool was_hunted;      // before the command in hand

    // The last snapshot
    RunView snapshot_run;
    int snapshot_commands;
    bool snapshot_due;     // at the next command
    bool unsaved;          // leaving the run must take a snapshot
    bool snapshot_damaged; // the file must be moved aside, not replaced
    JournalMark ending;    // once the run is over

    BackgroundWrite commit;
    int committing;   // the draft that the background write has
    int latest_draft; // which must outlast any failure to write the next
    bool draft_waits; // for its commit

    // What run_store_update has seen
    int timed_commands;
    bool timing; // a snapshot will fall due
    uint32_t first_command_at, last_command_at;
};

static RunStore *store_new(const char *folder, int number) {
    RunStore *store = memory_alloc(1, sizeof *store);
    store->folder = span_copy(span_of(folder), &store->arena);
    store->files = run_files(folder, number, &store->arena);
    store->journal.path = store->files.journal;
    store->lock = -1;
    store->latest_draft = NO_DRAFT;
    store->number = number;
    return store;
}

static bool commit_draft(void *context) {
    const RunStore *store = context;
    const RunFiles *files = &store->files;
    return files_commit_draft(files->drafts[store->committing], files->snapshot, files->backup);
}

// Reports a failed snapshot. The next command tries again.
static bool tell_unsaved(RunStore *store, const char *path, SaveNotice *notice) {
    store->snapshot_due = store->unsaved = true;
    return save_notice_unwritten(notice, path);
}

static bool finish_commit(RunStore *store, SaveNotice *notice) {
    return background_write_finish(&store->commit) || tell_unsaved(store, store->files.snapshot, notice);
}

static bool start_commit(RunStore *store, SaveNotice *notice) {
    if (!store->draft_waits)
        return true;
    store->draft_waits = false;
    if (store->snapshot_damaged && !stored_set_aside(store->files.stem, &store->arena) && errno != ENOENT)
        return tell_unsaved(store, store->files.snapshot, notice);
    store->snapshot_damaged = false;
    store->committing = store->latest_draft;
    background_write_start(&store->commit, commit_draft, store);
    return true;
}

// Finishes the background commit if it is done, and starts the next. It never waits.
static bool advance_commits(RunStore *store, SaveNotice *notice) {
    if (background_write_is_busy(&store->commit))
        return true;
    bool ok = finish_commit(store, notice);
    return start_commit(store, notice) && ok;
}

bool run_store_flush(RunStore *store, SaveNotice *notice) {
    bool ok = finish_commit(store, notice);
    return start_commit(store, notice) && finish_commit(store, notice) && ok;
}

static bool is_needed(const RunStore *store, int draft) {
    return draft == store->latest_draft || (store->commit.under_way && draft == store->committing);
}

// Once this returns, a kill cannot lose the game's state, however slow the disk is.
static bool write_draft(RunStore *store, const Game *game, SaveNotice *notice) {
    int draft = 0;
    while (is_needed(store, draft))
        draft++;
    JournalMark mark = {store->journal.commands, files_size(store->journal.path)};
    char *text = snapshot_write_marked(game, &mark);
    bool ok =
        files_make_folder(store->folder) && files_write_draft(store->files.drafts[draft], text, strlen(text));
    free(text);
    store->timing = false;
    store->timed_commands = mark.commands;
    journal_start_segment(&store->journal, game); // even on failure, since the data may have been reloaded
    if (!ok)
        return tell_unsaved(store, store->files.snapshot, notice);
    store->latest_draft = draft;
    for (int other = 0; other < DRAFTS; other++)
        if (!is_needed(store, other))
            files_remove(store->files.drafts[other]);
    store->draft_waits = true;
    store->snapshot_due = store->unsaved = store->journal_has_gap = false;
    store->snapshot_commands = mark.commands;
    store->snapshot_run = game_run(game);
    return true;
}

// The ending goes first, so that no kill leaves on offer a run that cannot go on. It holds all that
// history_finish_endings needs to do the rest.
static bool write_ending(RunStore *store, const Game *game, SaveNotice *notice) {
    run_store_flush(store, NULL);
    char *text = snapshot_write_marked(game, &store->ending);
    store->unsaved = !stored_text_write(store->folder, store->files.ended, NULL, text, notice);
    store->timing = false;
    store->timed_commands = store->journal.commands;
    free(text);
    bool journalled = journal_complete(store->journal.path, &store->ending) ||
                      save_notice_unwritten(notice, store->journal.path);
    if (!store->unsaved)
        run_files_remove_snapshots(&store->files);
    return journalled && !store->unsaved;
}

bool run_store_snapshot(RunStore *store, const Game *game, SaveNotice *notice) {
    if (game_run(game).state != RUN_PLAYING)
        return write_ending(store, game, notice);
    finish_commit(store, NULL); // this one takes its place
    return write_draft(store, game, notice) && run_store_flush(store, notice);
}

bool run_store_snapshot_if_changed(RunStore *store, const Game *game, SaveNotice *notice) {
    return store->unsaved ? run_store_snapshot(store, game, notice) : run_store_flush(store, notice);
}

// Any kill counts as the end of a fight, since something far off may be hunting the hero still.
static bool has_reached_milestone(const RunStore *store, RunView run, bool hunted) {
    const RunView *saved = &store->snapshot_run;
    return (store->was_hunted && !hunted) || run.kills != saved->kills ||
           run.bosses_slain != saved->bosses_slain || run.deaths != saved->deaths ||
           run.depth != saved->depth;
}

static bool is_snapshot_due(const RunStore *store, RunView run, bool hunted) {
    return store->snapshot_due || store->journal_has_gap || has_reached_milestone(store, run, hunted) ||
           run.turn - store->snapshot_run.turn >= SNAPSHOT_TURNS ||
           store->journal.commands - store->snapshot_commands >= SNAPSHOT_COMMANDS;
}

static bool append_command(RunStore *store, const Game *game, Command command, SaveNotice *notice) {
    if (store->journal_has_gap) {
        store->journal.commands++;
        return true;
    }
    store->journal_has_gap = !journal_append(&store->journal, game_content(game), command);
    return !store->journal_has_gap || save_notice_unwritten(notice, store->journal.path);
}

bool run_store_record(RunStore *store, const Game *game, Command command, SaveNotice *notice) {
    RunView run = game_run(game);
    if (run.state != RUN_PLAYING) {
        store->ending = journal_close(&store->journal, game, command);
        return write_ending(store, game, notice);
    }
    store->unsaved = true;
    bool ok = append_command(store, game, command, notice);
    bool hunted = awareness_hunted(&game->world);
    if (is_snapshot_due(store, run, hunted))
        ok &= write_draft(store, game, notice);
    store->was_hunted = hunted;
    return advance_commits(store, notice) && ok;
}

static int time_left(uint32_t since, uint32_t now, uint32_t allowed) {
    return now - since < allowed ? (int)(allowed - (now - since)) : 0;
}

static int time_to_snapshot(const RunStore *store, uint32_t now) {
    return int_min(time_left(store->last_command_at, now, PAUSE_TIME),
                   time_left(store->first_command_at, now, UNBROKEN_TIME));
}

bool run_store_update(RunStore *store, const Game *game, uint32_t now, SaveNotice *notice) {
    if (store->timed_commands != store->journal.commands) {
        store->timed_commands = store->journal.commands;
        store->first_command_at = store->timing ? store->first_command_at : now;
        store->last_command_at = now;
        store->timing = true;
    }
    bool ok = !store->timing || time_to_snapshot(store, now) > 0 || write_draft(store, game, notice);
    return advance_commits(store, notice) && ok;
}

// A commit is no reason to wake: its draft already survives a kill, and frames go on for a while after any
// input.
int run_store_wait(const RunStore *store, uint32_t now) {
    if (store->timed_commands != store->journal.commands)
        return 0;
    return store->timing ? time_to_snapshot(store, now) : -1;
}

int run_store_number(const RunStore *store) {
    return store->number;
}

void run_store_close(RunStore *store) {
    if (!store)
        return;
    run_store_flush(store, NULL);
    files_unlock(store->lock);
    arena_free(&store->arena);
    free(store);
}

RunStore *run_store_create(const char *folder, const Game *game, SaveNotice *notice) {
    files_make_folder(folder);
    int number = run_files_next_number(folder);
    RunStore *store = store_new(folder, number);
    while (!run_files_claim(&store->files, &store->lock) || files_exist(store->files.journal)) {
        run_store_close(store); // another copy of the game has just taken that number
        store = store_new(folder, ++number);
    }
    if (!journal_begin(&store->journal, game))
        save_notice_unwritten(notice, store->journal.path);
    store->journal_has_gap = true;
    run_store_snapshot(store, game, notice);
    return store;
}

static RunStore *find_run(const char *folder, int number, SaveNotice *notice) {
    save_notice_clear(notice);
    int found = run_files_find_open(folder, number);
    if (found)
        return store_new(folder, found);
    save_notice_tell(notice, MSG("There is no run to continue in {folder}.", msg_verbatim(folder)));
    return NULL;
}

static Game *unless_over(const RunStore *store, Game *game, SaveNotice *notice) {
    if (!game || game_run(game).state == RUN_PLAYING)
        return game;
    save_notice_tell(notice, MSG("The run in {file} has ended.", msg_verbatim(store->files.snapshot)));
    game_free(game);
    return NULL;
}

Game *run_store_peek(const char *folder, const Content *content, SaveNotice *notice) {
    RunStore *store = find_run(folder, 0, notice);
    Game *game = store ? unless_over(store, run_load(&store->files, content, notice).game, notice) : NULL;
    run_store_close(store);
    return game;
}

static Game *resume_run(RunStore *store, const Content *content, SaveNotice *notice) {
    LoadedRun run = run_load(&store->files, content, notice);
    if (!run.game)
        return NULL;
    store->journal.commands = run.commands;
    store->latest_draft = run.draft;
    store->snapshot_damaged = run.snapshot_damaged;
    store->timed_commands = run.commands;
    store->unsaved = !run.may_get_more;
    journal_start_segment(&store->journal, run.game);
    SaveNotice trouble = {0};
    if (game_run(run.game).state != RUN_PLAYING)
        write_ending(store, run.game, &trouble); // only the journal had it
    else if (run.replayed && !run.may_get_more)
        write_draft(store, run.game, &trouble);
    if (*save_notice_english(&trouble))
        save_notice_add(notice, trouble.message);
    save_notice_clear(&trouble);
    // The first command takes a snapshot, so that no later load meets the lines that this one passed over.
    store->snapshot_due = true;
    return unless_over(store, run.game, notice);
}

RunStore *run_store_open_run(const char *folder, int number, const Content *content, Game **game,
                             SaveNotice *notice) {
    RunStore *store = find_run(folder, number, notice);
    *game = NULL;
    if (store && run_files_claim(&store->files, &store->lock))
        *game = resume_run(store, content, notice);
    else if (store)
        save_notice_tell(notice, MSG("{file} is being played in another copy of the game.",
                                     msg_verbatim(store->files.snapshot)));
    if (*game)
        return store;
    run_store_close(store);
    return NULL;
}
