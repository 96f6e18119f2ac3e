// The append-only record of a run's commands, a line of JSON each, after a snapshot of its start. A
// segment starts at every later snapshot.
#pragma once

#include "game/recap.h"
#include "game/snapshot.h"

// Raise this with any change that could make the same commands play out differently.
enum { RULES_VERSION = 2 };
enum { LONGEST_JOURNAL = 64 << 20 };

// Where appending goes on.
typedef struct {
    const char *path;
    int commands;        // in the whole run
    bool starts_segment; // the next command does, from a game with `state_hash`
    uint64_t state_hash;
} Journal;

void journal_start_segment(Journal *journal, const Game *game);
// If one of these three fails, `errno` says why.
bool journal_begin(const Journal *journal, const Game *game);
// `command` has just been played.
bool journal_append(Journal *journal, const Content *content, Command command);
// Stamps the final state.
bool journal_end(Journal *journal, const Game *game);

typedef enum { REPLAY_COMPLETE, REPLAY_OTHER_RULES, REPLAY_DAMAGED, REPLAY_DIFFERENT } ReplayOutcome;

typedef VEC(Command) CommandVec;

typedef struct {
    Game *game;
    Recap *recap;       // notes each command that is played; may be NULL
    CommandVec foreign; // those that come next but were played under other rules; the caller frees it
    int recorded;       // commands in the whole run, going by the last line
} Replay;

// Plays what was recorded after `mark` on the game that was saved there, as far as it is sure to go as it
// did, and sets `journal->commands`.
ReplayOutcome journal_replay(Journal *journal, JournalMark mark, Replay *replay);
// The same for lines in memory, which it cuts apart, going on from `journal->commands`.
ReplayOutcome journal_replay_text(Journal *journal, char *text, size_t size, Replay *replay);
