#include "save/run_load.h"

#include "base/platform/files.h"
#include "save/journal.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    const RunFiles *files;
    const Content *content;
    SaveNotice *notice;
    LoadedRun run;
    const char *origin; // the file that `saved` was read from
    SnapshotResult saved;
    StateLosses losses; // what `saved` was read without
} Loading;

static bool lists(const char *names, Span wanted) {
    for (Span rest = span_of(names), name; span_next_piece(&rest, ",", &name);)
        if (name.length == wanted.length && memcmp(name.start, wanted.start, (size_t)name.length) == 0)
            return true;
    return false;
}

// Those of `mods` that are not on now, joined by commas.
static const char *missing_mods(const Content *content, const char *mods, Arena *arena) {
    const char *missing = "";
    for (Span rest = span_of(mods), name; span_next_piece(&rest, ",", &name);)
        if (name.length && !lists(content_mod_names(content), name))
            missing = text_format(arena, "%s%s%.*s", missing, *missing ? ", " : "", name.length, name.start);
    return missing;
}

// A record counts as removed only if the data has changed and all the run's mods are on. Otherwise the player
// can still have the run whole, and so it is refused.
static SnapshotResult read_text(Loading *loading, const char *text) {
    const Content *content = loading->content;
    state_losses_free(&loading->losses);
    loading->losses = (StateLosses){0};
    SnapshotResult whole = snapshot_read_marked(content, text);
    SnapshotHead head;
    if (whole.game || whole.damaged || !snapshot_read_head(text, &head) ||
        head.content_hash == content->hash || *missing_mods(content, head.mods, &loading->losses.arena))
        return whole;
    SnapshotResult pruned = snapshot_read_pruned(content, text, &loading->losses);
    return pruned.damaged ? whole : pruned;
}

static bool read_origin(Loading *loading, const char *path) {
    bool is_start = path == loading->files->journal;
    char *text = is_start ? run_files_read_start(loading->files) : run_files_read_snapshot(path);
    SnapshotResult *saved = &loading->saved;
    *saved = (SnapshotResult){.damaged = true};
    if (text)
        *saved = read_text(loading, text);
    else
        snprintf(saved->error, sizeof saved->error, "%s", strerror(errno));
    if (text && is_start)
        saved->head.mark.bytes = strlen(text);
    free(text);
    loading->origin = path;
    return saved->game != NULL;
}

// Missing content is not damage: an older snapshot would only turn the clock back past it.
static bool is_settled(Loading *loading, const char *path) {
    return read_origin(loading, path) || !loading->saved.damaged;
}

static void fall_back(Loading *loading) {
    const RunFiles *files = loading->files;
    SnapshotResult newest = loading->saved;
    loading->run.snapshot_damaged = files_exist(files->snapshot);
    bool has_backup = is_settled(loading, files->backup);
    if (!has_backup && !is_settled(loading, files->journal))
        save_notice_tell(loading->notice,
                         MSG("{file} is damaged ({cause}), and has no usable backup or journal.",
                             msg_verbatim(files->snapshot), msg_verbatim(newest.error)));
    else if (loading->run.snapshot_damaged || !has_backup)
        save_notice_tell(
            loading->notice,
            MSG_WITH(has_backup
                         ? MSG_PATTERN("{file} is damaged ({cause}), so its backup was opened.")
                         : MSG_PATTERN(
                               "{file} is damaged ({cause}), so the run was played again from its journal."),
                     msg_verbatim(files->snapshot), msg_verbatim(newest.error)));
}

static bool read_latest(Loading *loading) {
    const RunFiles *files = loading->files;
    int draft = run_files_latest_draft(files);
    if (draft != NO_DRAFT && is_settled(loading, files->drafts[draft])) {
        loading->run.draft = draft;
        loading->run.snapshot_damaged = !run_files_read_head(files->snapshot, &(SnapshotHead){0});
    } else if (!is_settled(loading, files->snapshot)) {
        fall_back(loading);
    }
    if (!loading->saved.game && !loading->saved.damaged)
        save_notice_tell(loading->notice,
                         MSG("{file} cannot be opened: {cause}.", msg_verbatim(files->snapshot),
                             msg_verbatim(loading->saved.error)));
    return loading->saved.game != NULL;
}

static void tell_of_missing_mods(Loading *loading) {
    Arena arena = {0};
    const char *missing = missing_mods(loading->content, loading->saved.head.mods, &arena);
    if (*missing)
        save_notice_add(loading->notice, MSG("This run was saved with mods that are not on now: {mods}.",
                                             msg_verbatim(missing)));
    loading->run.may_get_more |= *missing != '\0';
    arena_free(&arena);
}

static void tell_of_removals(Loading *loading) {
    enum { MOST_NAMED = 8 };
    StateLosses *losses = &loading->losses;
    const char *names = "";
    for (int i = 0; i < int_min(losses->names.count, MOST_NAMED); i++)
        names = text_format(&losses->arena, "%s%s%s", names, i ? ", " : "", losses->names.items[i]);
    if (*names)
        save_notice_add(loading->notice,
                        MSG("The run goes on without what the game and its mods no longer have: {records}.",
                            msg_verbatim(names)));
    if (losses->names.count > MOST_NAMED)
        save_notice_add(loading->notice, MSG_N("One more is gone too.", "{n} more are gone too.",
                                               msg_int(losses->names.count - MOST_NAMED)));
    loading->run.may_get_more |= *names != '\0';
}

static void tell_of_loss(Loading *loading, ReplayOutcome outcome, int lost) {
    int turn = game_run(loading->saved.game).turn;
    const char *journal = loading->files->journal;
    if (outcome == REPLAY_SHORT)
        save_notice_add(
            loading->notice,
            MSG("The run resumes at turn {turn}: {file} is missing or shorter than it was, so any later "
                "turns are not here. If this folder is being synced, quit and let that finish.",
                msg_int(turn), msg_verbatim(journal)));
    else if (outcome == REPLAY_OTHER_RULES && lost > 0)
        save_notice_add(loading->notice, MSG("The run resumes at turn {turn}, the last point that is "
                                             "certain: the game or its data changed after it was cut short.",
                                             msg_int(turn)));
    else if (outcome == REPLAY_DAMAGED || outcome == REPLAY_DIFFERENT)
        save_notice_add(
            loading->notice,
            MSG_WITH(outcome == REPLAY_DAMAGED
                         ? MSG_PATTERN("The run resumes at turn {turn}: the rest of {file} is damaged.")
                         : MSG_PATTERN(
                               "The run resumes at turn {turn}: the rest of {file} does not play as it did."),
                     msg_int(turn), msg_verbatim(journal)));
    if (lost > 0)
        save_notice_add(loading->notice,
                        MSG_N("Your last command is lost.",
                              "Your last {n} commands are lost, with all that came of them.", msg_int(lost)));
}

// A replay shows only later that it has diverged, so the game is read again and played to the last hash that
// matched.
static bool go_back(Loading *loading, Journal *journal, int confirmed) {
    game_free(loading->saved.game);
    if (!read_origin(loading, loading->origin))
        return false;
    journal->commands = loading->saved.head.mark.commands;
    if (confirmed > journal->commands)
        journal_replay(journal, &loading->saved.head.mark,
                       &(Replay){loading->saved.game, .limit = confirmed});
    return true;
}

static bool catch_up(Loading *loading) {
    Journal journal = {loading->files->journal};
    Replay replay = {loading->saved.game};
    ReplayOutcome outcome = journal_replay(&journal, &loading->saved.head.mark, &replay);
    if (replay.diverged && !go_back(loading, &journal, replay.confirmed)) {
        save_notice_tell(loading->notice,
                         MSG("{file} changed while it was being opened.", msg_verbatim(loading->origin)));
        return false;
    }
    int lost = replay.recorded - journal.commands;
    tell_of_loss(loading, outcome, lost);
    loading->run.commands = journal.commands;
    loading->run.replayed = journal.commands > loading->saved.head.mark.commands;
    loading->run.may_get_more = outcome == REPLAY_SHORT || (lost > 0 && loading->origin == journal.path);
    return true;
}

Game *run_carry_over(const Game *game, const Content *content, SaveNotice *notice) {
    char *text = snapshot_write(game);
    SnapshotResult copy = snapshot_read_marked(content, text);
    if (!copy.game)
        save_notice_tell(notice, msg_verbatim(copy.error));
    free(text);
    return copy.game;
}

// A loaded game's events build its whole scene; after a replay they are only the last command's.
static Game *reopen(Game *replayed) {
    Game *fresh = run_carry_over(replayed, game_content(replayed), NULL);
    if (fresh)
        game_free(replayed);
    return fresh ? fresh : replayed;
}

LoadedRun run_load(const RunFiles *files, const Content *content, SaveNotice *notice) {
    Loading loading = {files, content, notice, {.draft = NO_DRAFT}};
    bool is_open = read_latest(&loading) && catch_up(&loading);
    if (is_open)
        tell_of_removals(&loading);
    state_losses_free(&loading.losses);
    if (!is_open)
        return loading.run;
    // The mods of a run's start say nothing of those that it was last played with.
    if (loading.origin != files->journal || !loading.run.replayed)
        tell_of_missing_mods(&loading);
    loading.run.game = loading.run.replayed ? reopen(loading.saved.game) : loading.saved.game;
    return loading.run;
}
