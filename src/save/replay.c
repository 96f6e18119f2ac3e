// Declared in run_store.h: playing a whole journal again from the start of its run.
#include "save/run_store.h"

#include "base/platform/files.h"
#include "save/journal.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static const Message FAULTS[] = {
    [REPLAY_OTHER_RULES] = MSG_INIT("after command {command}, at turn {turn}, it goes on with other data or "
                                    "another version of the rules"),
    [REPLAY_DAMAGED] =
        MSG_INIT("after command {command}, at turn {turn}, the next line is damaged or missing"),
    [REPLAY_DIFFERENT] = MSG_INIT("after command {command}, at turn {turn}, the run has gone differently")};

static Game *read_start(const Content *content, char *text, char **rest, SaveNotice *notice) {
    *rest = text + strcspn(text, "\n");
    if (**rest)
        *(*rest)++ = '\0';
    SnapshotResult start = snapshot_read_marked(content, text);
    if (!start.game)
        save_notice_tell(notice,
                         MSG("its first line is not the start of a run: {cause}", msg_verbatim(start.error)));
    return start.game;
}

// Returns whether it all went as recorded. `replay->game` is the caller's to free, and NULL if it never
// began.
static bool replay_file(Journal *journal, const Content *content, Replay *replay, SaveNotice *notice) {
    size_t size = 0;
    char *text = files_read(journal->path, LONGEST_JOURNAL, &size);
    if (!text)
        save_notice_tell(notice, msg_verbatim(strerror(errno)));
    char *rest = NULL;
    ReplayOutcome outcome = REPLAY_DAMAGED;
    replay->game = text ? read_start(content, text, &rest, notice) : NULL;
    if (replay->game) {
        outcome = journal_replay_text(journal, rest, size - (size_t)(rest - text), replay);
        if (outcome != REPLAY_COMPLETE)
            save_notice_tell(notice, MSG_WITH(FAULTS[outcome], msg_int(journal->commands),
                                              msg_int(game_run(replay->game).turn)));
    }
    free(text);
    return outcome == REPLAY_COMPLETE;
}

RunView run_replay(const char *path, const Content *content, SaveNotice *notice) {
    Replay replay = {0};
    replay_file(&(Journal){path}, content, &replay, notice);
    RunView run = replay.game ? game_run(replay.game) : (RunView){0};
    game_free(replay.game);
    return run;
}
