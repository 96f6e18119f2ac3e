#include "game/run_store.h"

#include "base/files.h"
#include "game/journal.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

static const char *const FAULTS[] = {[REPLAY_OTHER_RULES] =
                                         "it goes on with other data or another version of the rules",
                                     [REPLAY_DAMAGED] = "the next line is damaged or missing",
                                     [REPLAY_DIFFERENT] = "the run has gone differently"};

static Game *read_start(const Content *content, char *text, char **rest, SaveNotice *notice) {
    *rest = text + strcspn(text, "\n");
    if (**rest)
        *(*rest)++ = '\0';
    SnapshotResult start = snapshot_read_marked(content, text);
    if (!start.game)
        snprintf(notice->text, sizeof notice->text, "its first line is not the start of a run: %s",
                 start.error);
    return start.game;
}

RunView run_replay(const char *path, const Content *content, SaveNotice *notice) {
    size_t size = 0;
    char *text = files_read(path, LONGEST_JOURNAL, &size);
    if (!text)
        snprintf(notice->text, sizeof notice->text, "%s", strerror(errno));
    char *rest = NULL;
    Game *game = text ? read_start(content, text, &rest, notice) : NULL;
    RunView run = {0};
    if (game) {
        Journal journal = {path};
        ReplayOutcome outcome = journal_replay_text(&journal, rest, size - (size_t)(rest - text), game);
        run = game_run(game);
        if (outcome != REPLAY_COMPLETE)
            snprintf(notice->text, sizeof notice->text, "after command %d, at turn %d, %s", journal.commands,
                     run.turn, FAULTS[outcome]);
    }
    game_free(game);
    free(text);
    return run;
}
