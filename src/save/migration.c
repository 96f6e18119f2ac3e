#include "save/migration.h"

#include "base/text.h"
#include "protocol/message_json.h"

#include <string.h>

// A line of format 1 was finished text with up to six coloured spans, and so falls into at most 13 pieces.
static const char PIECES_IN_A_ROW[] = "{a}{b}{c}{d}{e}{f}{g}{h}{i}{j}{k}{l}{m}";
enum { PLACEHOLDER_BYTES = 3, MOST_PIECES = (sizeof PIECES_IN_A_ROW - 1) / PLACEHOLDER_BYTES };

typedef struct {
    const char *text;
    int length, reached;
    Message items[MOST_PIECES];
    int count;
    Arena arena;
} Pieces;

static cJSON *member(const cJSON *object, const char *key) {
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

static int number_at(const cJSON *array, int index) {
    const cJSON *item = cJSON_GetArrayItem(array, index);
    return cJSON_IsNumber(item) ? item->valueint : 0;
}

// An impossible cut is skipped, which loses a colour but no text.
static void cut_at(Pieces *pieces, int end, Colour colour) {
    if (end <= pieces->reached || end > pieces->length || char_continues(pieces->text[end]))
        return;
    Span piece = {pieces->text + pieces->reached, end - pieces->reached};
    pieces->items[pieces->count++] = msg_ink(colour, msg_verbatim(span_copy(piece, &pieces->arena)));
    pieces->reached = end;
}

// From {"text": ..., "spans": [[start, end, colour], ...]}.
static void make_verbatim(cJSON *parent, cJSON *line) {
    const char *text = cJSON_GetStringValue(member(line, "text"));
    Pieces pieces = {text, text ? (int)strlen(text) : 0};
    const cJSON *span = NULL;
    cJSON_ArrayForEach(span, member(line, "spans")) {
        if (pieces.count + 2 >= MOST_PIECES)
            break;
        cut_at(&pieces, number_at(span, 0), 0);
        cut_at(&pieces, number_at(span, 1), (Colour)number_at(span, 2));
    }
    cut_at(&pieces, pieces.length, 0);
    Message whole = pieces.items[0];
    if (pieces.count > 1) {
        const char *pattern =
            span_copy((Span){PIECES_IN_A_ROW, pieces.count * PLACEHOLDER_BYTES}, &pieces.arena);
        whole = message_with((Message){MESSAGE_WORDS, .text = pattern}, pieces.items, pieces.count);
    }
    if (cJSON_IsArray(parent))
        cJSON_ReplaceItemViaPointer(parent, line, message_to_json(whole));
    else
        cJSON_ReplaceItemInObjectCaseSensitive(parent, "line", message_to_json(whole));
    arena_free(&pieces.arena);
}

// Format 2 holds messages where format 1 held finished lines.
static void migrate_from_1(const cJSON *world) {
    cJSON *log = member(world, "log");
    for (cJSON *line = cJSON_IsArray(log) ? log->child : NULL, *next = NULL; line; line = next) {
        next = line->next;
        make_verbatim(log, line);
    }
    cJSON *entry = NULL;
    cJSON_ArrayForEach(entry, member(world, "journal")) {
        if (member(entry, "line"))
            make_verbatim(entry, member(entry, "line"));
    }
}

void migrate_snapshot(cJSON *snapshot) {
    cJSON *format = member(snapshot, "format");
    if (cJSON_GetNumberValue(format) != 1)
        return;
    migrate_from_1(member(snapshot, "world"));
    cJSON_SetNumberHelper(format, 2);
}
