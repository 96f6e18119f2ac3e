#include "game/journal.h"

#include "base/files.h"
#include "world/state_json.h"

#include <errno.h>
#include <string.h>

// A segment's heading if `rules` is set, else a command.
typedef struct {
    int number; // of commands before this line
    int rules;
    uint64_t content_hash, state_hash;
    Command command;
} JournalLine;

static const char *const COMMAND_NAMES[] = {
    "move",     "wait",   "use",  "travel",  "explore", "descend", "ascend",     "rest",   "pick_up",
    "use_item", "drop",   "bind", "lock",    "raise",   "learn",   "specialise", "choose", "buy",
    "continue", "cancel", "sell", "upgrade", "arrange", "sort",    "talk",       "order",  NULL};
_Static_assert(COUNT_OF(COMMAND_NAMES) == COMMAND_KIND_COUNT + 1, "every command needs a name");

// clang-format off
#define RECORD JournalLine
static const Field LINE_FIELDS[] = {
    {"n", AT(number), AS_NATURAL},
    {"rules", AT(rules), AS_NATURAL},
    {"content_hash", AT(content_hash), AS_UINT64},
    {"state_hash", AT(state_hash), AS_UINT64},
    {"do", AT(command.kind), AS_ENUM(COMMAND_NAMES)},
    {"x", AT(command.at.x), AS_ANY_INT},
    {"y", AT(command.at.y), AS_ANY_INT},
    {"power", AT(command.power), AS_REF(KIND_POWER)},
    {"target", AT(command.target), AS_ANY_INT},
    {"item", AT(command.item), AS_ANY_INT},
    {"index", AT(command.index), AS_ANY_INT},
    {0}};
#undef RECORD
// clang-format on

void journal_start_segment(Journal *journal, const Game *game) {
    journal->starts_segment = true;
    journal->state_hash = game_hash(game);
}

static void put_line(StateWriter *writer, JournalLine line) {
    state_write_record(writer, LINE_FIELDS, &line);
    state_put(writer, "\n");
}

static void put_heading(StateWriter *writer, Journal *journal) {
    state_put(writer, "\n"); // ends any torn line
    put_line(writer,
             (JournalLine){journal->commands, RULES_VERSION, writer->content->hash, journal->state_hash});
    journal->starts_segment = false;
}

static bool append(const Journal *journal, StateWriter *writer) {
    bool ok = files_append(journal->path, writer->text.items, (size_t)writer->text.count);
    int cause = errno;
    VEC_FREE(writer->text);
    errno = cause;
    return ok;
}

bool journal_begin(const Journal *journal, const Game *game) {
    StateWriter writer = {game_content(game)};
    char *start = snapshot_write(game);
    state_put(&writer, start);
    state_put(&writer, "\n");
    free(start);
    return append(journal, &writer);
}

bool journal_append(Journal *journal, const Content *content, Command command) {
    StateWriter writer = {content};
    if (journal->starts_segment)
        put_heading(&writer, journal);
    put_line(&writer, (JournalLine){journal->commands++, .command = command});
    return append(journal, &writer);
}

bool journal_end(Journal *journal, const Game *game) {
    StateWriter writer = {game_content(game)};
    journal_start_segment(journal, game);
    put_heading(&writer, journal);
    return append(journal, &writer);
}

static ReplayOutcome check_heading(Journal *journal, const Game *game, const JournalLine *line) {
    if (line->rules != RULES_VERSION || line->content_hash != game_content(game)->hash)
        return REPLAY_OTHER_RULES;
    journal->starts_segment = false;
    if (line->number != journal->commands)
        return REPLAY_DAMAGED;
    return line->state_hash == game_hash(game) ? REPLAY_COMPLETE : REPLAY_DIFFERENT;
}

// A line that repeats a number comes from a later session, which went on from there.
static void keep_foreign(const Journal *journal, Replay *replay, const JournalLine *line) {
    int index = line->number - journal->commands;
    replay->recorded = line->number + 1;
    if (index < 0 || index > replay->foreign.count)
        return;
    replay->foreign.count = index;
    VEC_PUSH(replay->foreign, line->command);
}

// Takes the outcome so far and returns the new one. Once lines have been missed, only a heading that matches
// the game as it stands makes it whole again.
static ReplayOutcome replay_line(Journal *journal, Replay *replay, const char *text, ReplayOutcome outcome) {
    Game *game = replay->game;
    StateReader reader = {game_content(game)};
    JournalLine line = {0};
    bool readable = state_from_text(&reader, LINE_FIELDS, text, &line);
    if (readable && line.rules) {
        ReplayOutcome found = check_heading(journal, game, &line); // the first fault explains any later gap
        return found == REPLAY_DAMAGED && outcome != REPLAY_COMPLETE ? outcome : found;
    }
    if (readable && outcome == REPLAY_OTHER_RULES)
        keep_foreign(journal, replay, &line);
    if (outcome != REPLAY_COMPLETE)
        return outcome;
    if (!readable || journal->starts_segment || line.number != journal->commands)
        return REPLAY_DAMAGED;
    if (game_submit(game, line.command) != REFUSAL_NONE)
        return REPLAY_DIFFERENT;
    if (replay->recap)
        recap_note(replay->recap, game);
    replay->foreign.count = 0;
    journal->commands++;
    return REPLAY_COMPLETE;
}

ReplayOutcome journal_replay_text(Journal *journal, char *text, size_t size, Replay *replay) {
    ReplayOutcome outcome = REPLAY_COMPLETE;
    journal->starts_segment = true;
    // A last line with no end was torn by a crash.
    for (char *line = text, *end; (end = memchr(line, '\n', size - (size_t)(line - text))); line = end + 1) {
        *end = '\0';
        if (end > line)
            outcome = replay_line(journal, replay, line, outcome);
    }
    return outcome;
}

ReplayOutcome journal_replay(Journal *journal, JournalMark mark, Replay *replay) {
    journal->commands = mark.commands;
    size_t size = 0;
    char *tail = files_read_from(journal->path, (size_t)mark.bytes, LONGEST_JOURNAL, &size);
    if (!tail)
        return errno == ENOENT ? REPLAY_COMPLETE : REPLAY_DAMAGED;
    ReplayOutcome outcome = journal_replay_text(journal, tail, size, replay);
    free(tail);
    return outcome;
}
