#include "save/journal.h"

#include "base/platform/files.h"
#include "content/rules_hash.h"
#include "game/game_state.h"
#include "world/serial/state_json.h"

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
    "move",    "wait",     "use",      "travel",    "explore",    "descend", "ascend",  "rest",
    "pick_up", "use_item", "drop",     "bind",      "lock",       "raise",   "learn",   "specialise",
    "choose",  "buy",      "continue", "cancel",    "sell",       "upgrade", "arrange", "sort",
    "talk",    "order",    "redraw",   "take_boon", "bind_glyph", NULL};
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
    {"has_second", AT(command.has_second), AS_BOOL},
    {"second_x", AT(command.second_at.x), AS_ANY_INT},
    {"second_y", AT(command.second_at.y), AS_ANY_INT},
    {"second_target", AT(command.second_target), AS_ANY_INT},
    {0}};
#undef RECORD
// clang-format on

uint64_t journal_state_hash(const Game *game) {
    Game wordless = *game;
    wordless.world.log.count = 0;
    wordless.world.quest_notes.count = 0;
    return game_hash(&wordless);
}

void journal_start_segment(Journal *journal, const Game *game) {
    journal->starts_segment = true;
    journal->state_hash = journal_state_hash(game);
}

static void put_line(StateWriter *writer, JournalLine line) {
    state_write_record(writer, LINE_FIELDS, &line);
    state_put(writer, "\n");
}

static void put_heading(StateWriter *writer, Journal *journal) {
    state_put(writer, "\n"); // ends any torn line
    put_line(writer, (JournalLine){journal->commands, RULES_VERSION, content_rules_hash(writer->content),
                                   journal->state_hash});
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

static void put_command(StateWriter *writer, Journal *journal, Command command) {
    if (journal->starts_segment)
        put_heading(writer, journal);
    put_line(writer, (JournalLine){journal->commands++, .command = command});
}

bool journal_append(Journal *journal, const Content *content, Command command) {
    StateWriter writer = {content};
    put_command(&writer, journal, command);
    return append(journal, &writer);
}

JournalMark journal_close(Journal *journal, const Game *game, Command command) {
    StateWriter writer = {game_content(game)};
    put_command(&writer, journal, command);
    journal_start_segment(journal, game);
    put_heading(&writer, journal);
    JournalMark mark = {journal->commands, files_size(journal->path)};
    VEC_PUSH(writer.text, '\0');
    text_copy_whole(mark.closing, sizeof mark.closing, writer.text.items);
    VEC_FREE(writer.text);
    return mark;
}

bool journal_complete(const char *path, const JournalMark *mark) {
    uint64_t size = files_size(path);
    size_t length = strlen(mark->closing);
    if (size < mark->bytes || size - mark->bytes >= length)
        return true;
    size_t written = (size_t)(size - mark->bytes);
    return files_append(path, mark->closing + written, length - written);
}

static ReplayOutcome check_heading(Journal *journal, Replay *replay, const JournalLine *line) {
    if (line->rules != RULES_VERSION || line->content_hash != content_rules_hash(game_content(replay->game)))
        return REPLAY_OTHER_RULES;
    journal->starts_segment = false;
    if (line->number != journal->commands)
        return REPLAY_DAMAGED;
    replay->diverged = line->state_hash != journal_state_hash(replay->game);
    if (replay->diverged)
        return REPLAY_DIFFERENT;
    replay->confirmed = journal->commands;
    return REPLAY_COMPLETE;
}

// Takes the outcome so far and returns the new one. Once lines have been missed, only a heading that matches
// the game as it stands makes it whole again.
static ReplayOutcome replay_line(Journal *journal, Replay *replay, const char *text, ReplayOutcome outcome) {
    Game *game = replay->game;
    // Lines that are only counted may name powers that have gone.
    StateReader reader = {game_content(game), .forgives_missing = outcome != REPLAY_COMPLETE};
    JournalLine line = {0};
    bool readable = state_from_text(&reader, LINE_FIELDS, text, &line);
    if (readable)
        replay->recorded = line.number + !line.rules;
    if (readable && line.rules) {
        ReplayOutcome found = check_heading(journal, replay, &line); // the first fault explains any later gap
        return found == REPLAY_DAMAGED && outcome != REPLAY_COMPLETE ? outcome : found;
    }
    if (outcome != REPLAY_COMPLETE || (replay->limit && journal->commands == replay->limit))
        return outcome;
    if (!readable || journal->starts_segment || line.number != journal->commands)
        return REPLAY_DAMAGED;
    replay->diverged = game_submit(game, line.command) != REFUSAL_NONE;
    if (replay->diverged)
        return REPLAY_DIFFERENT;
    journal->commands++;
    return REPLAY_COMPLETE;
}

ReplayOutcome journal_replay_text(Journal *journal, char *text, size_t size, Replay *replay) {
    ReplayOutcome outcome = REPLAY_COMPLETE;
    journal->starts_segment = true;
    replay->recorded = replay->confirmed = journal->commands;
    // A last line with no end was torn by a crash.
    for (char *line = text, *end; (end = memchr(line, '\n', size - (size_t)(line - text))); line = end + 1) {
        *end = '\0';
        if (end > line)
            outcome = replay_line(journal, replay, line, outcome);
    }
    return outcome;
}

ReplayOutcome journal_replay(Journal *journal, const JournalMark *mark, Replay *replay) {
    journal->commands = mark->commands;
    if (files_size(journal->path) < mark->bytes)
        return REPLAY_SHORT;
    size_t size = 0;
    char *tail = files_read_from(journal->path, (size_t)mark->bytes, LONGEST_JOURNAL, &size);
    if (!tail)
        return errno == ENOENT ? REPLAY_COMPLETE : REPLAY_DAMAGED;
    ReplayOutcome outcome = journal_replay_text(journal, tail, size, replay);
    free(tail);
    return outcome;
}
