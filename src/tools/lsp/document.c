#include "tools/lsp/document.h"

#include "tools/lsp/uri.h"
#include "tools/lsp/wire.h"

#include <string.h>

static void find_lines(Document *document) {
    lines_free(&document->lines);
    document->lines = lines_of((Span){document->text.items, document->text.count});
}

Document *document_new(const char *uri) {
    Document *document = memory_alloc(1, sizeof *document);
    document->uri = span_copy(span_of(uri), &document->names);
    document->now = (DataText){uri_to_path(uri, &document->names), span_of("")};
    text_add(&document->text, "%s", "");
    find_lines(document);
    return document;
}

void document_free(Document *document) {
    VEC_FREE(document->text);
    lines_free(&document->lines);
    arena_free(&document->names);
    arena_free(&document->plain);
    free(document);
}

bool document_change(Document *document, const cJSON *change) {
    const cJSON *range = json_member(change, "range");
    const char *added = json_text(change, "text");
    Span old = document->lines.text;
    bool is_whole = !range || cJSON_IsNull(range);
    const char *start = is_whole ? old.start : lines_find(&document->lines, json_member(range, "start"));
    const char *end = is_whole ? span_end(old) : lines_find(&document->lines, json_member(range, "end"));
    if (!added || !start || !end || end < start)
        return false;
    size_t head = (size_t)(start - old.start);
    size_t tail = (size_t)(span_end(old) - end);
    size_t size = strlen(added);
    if (head + size + tail > LONGEST_DOCUMENT)
        return false;
    TextBuffer *text = &document->text;
    VEC_RESERVE(*text, (int)(head + size + tail + 1));
    memmove(text->items + head + size, text->items + text->count - tail, tail + 1);
    memcpy(text->items + head, added, size); // NOLINT(bugprone-not-null-terminated-result): the tail has it
    text->count = (int)(head + size + tail);
    find_lines(document);
    return true;
}

void document_settle(Document *document) {
    arena_free(&document->plain);
    document->now.text = span_copy_plain(document->lines.text, &document->plain);
}
