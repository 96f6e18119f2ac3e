// The append-only record of a run's commands, a line of JSON each, after a snapshot of its start. A
// segment starts at every later snapshot.
#pragma once

#include "game/game.h"
#include "save/snapshot.h"

// Raise this with any change that could make the same commands play out differently.
enum { RULES_VERSION = 5 };
enum { LONGEST_JOURNAL = 64 << 20 };

// A journal file that is being appended to.
typedef struct {
    const char *path;
    int commands;        // in the whole run
    bool starts_segment; // the next command does, from a game with this journal_state_hash
    uint64_t state_hash;
} Journal;

// A hash of all the state that the rules read. The log and the quest notes are left out.
uint64_t journal_state_hash(const Game *game);

void journal_start_segment(Journal *journal, const Game *game);
// If one of these two fails, `errno` says why.
bool journal_begin(const Journal *journal, const Game *game);
// `command` has just been played.
bool journal_append(Journal *journal, const Content *content, Command command);
// Takes the command that ended the run, and writes nothing: the mark holds the lines for journal_complete.
JournalMark journal_close(Journal *journal, const Game *game, Command command);
// Appends as much of the closing lines as the file still lacks.
bool journal_complete(const char *path, const JournalMark *mark);

typedef enum {
    REPLAY_COMPLETE,
    REPLAY_OTHER_RULES,
    REPLAY_DAMAGED,
    REPLAY_DIFFERENT,
    REPLAY_SHORT // the file ends before the mark
} ReplayOutcome;

// The counts are of commands in the whole run.
typedef struct {
    Game *game;
    int limit;     // it plays none beyond this many; 0 for no limit
    int recorded;  // going by the last line that can be read
    int confirmed; // at the last heading whose stamps the game matched
    bool diverged; // since then it has gone differently, so `game` is in a state that was never played
} Replay;

// Plays what was recorded after `mark` on the game that was saved there, as far as the stamps allow, and sets
// `journal->commands`.
ReplayOutcome journal_replay(Journal *journal, const JournalMark *mark, Replay *replay);
// The same for lines in memory, which it cuts apart, going on from `journal->commands`.
ReplayOutcome journal_replay_text(Journal *journal, char *text, size_t size, Replay *replay);
