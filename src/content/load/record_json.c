
#include "content/load/record_json.h"

#include "content/load/record_merge.h"

#include <cJSON.h>
#include <string.h>

typedef struct {
    Loader *loader;
    const char *at;
    Place place;
    int depth; // of objects
} Cursor;

static void advance(Cursor *cursor, const char *to) {
    for (; cursor->at < to; cursor->at++) {
        cursor->place.column += !char_continues(*cursor->at);
        if (*cursor->at == '\n' || (*cursor->at == '\r' && cursor->at[1] != '\n'))
            cursor->place = (Place){cursor->place.file, cursor->place.line + 1, 1};
    }
}

// Moves to the next key, value or closing bracket. cJSON takes every control character for a space.
static void seek_token(Cursor *cursor) {
    while (*cursor->at && ((unsigned char)*cursor->at <= ' ' || *cursor->at == ',' || *cursor->at == ':'))
        advance(cursor, cursor->at + 1);
}

// Passes a string, a number, a word or one bracket.
static Span take_token(Cursor *cursor) {
    seek_token(cursor);
    const char *start = cursor->at;
    const char *end = start + (*start != '\0');
    if (*start == '"') {
        while (*end && *end != '"')
            end += end[0] == '\\' && end[1] ? 2 : 1;
        end += *end == '"';
    } else if (!strchr("[]{}", *start)) {
        while (char_is_word(*end) || (*end && strchr("+-.", *end)))
            end++;
    }
    advance(cursor, end);
    return span_between(start, end);
}

static void skip_value(Cursor *cursor) {
    int depth = 0;
    do {
        char first = take_token(cursor).start[0];
        depth += (first == '[' || first == '{') - (first == ']' || first == '}');
    } while (depth > 0 && *cursor->at);
}

static EntryList read_object(Cursor *cursor, const cJSON *object, const Field *fields);

static const char *expected_instead(const Field *field, const cJSON *value) {
    if (field->type.kind == FIELD_RECORD)
        return cJSON_IsObject(value) ? NULL : "an object in { }";
    if (field->type.kind == FIELD_INT)
        return cJSON_IsNumber(value) ? NULL : "a whole number without quotes";
    if (field->type.kind == FIELD_BOOL)
        return cJSON_IsBool(value) ? NULL : "true or false without quotes";
    return cJSON_IsString(value) ? NULL : "text in double quotes";
}

static void read_value(Cursor *cursor, const cJSON *value, Entry entry, EntryVec *entries) {
    seek_token(cursor);
    entry.value_place = cursor->place;
    const char *expected = expected_instead(entry.field, value);
    if (expected) {
        loader_error(cursor->loader, cursor->place, "\"%s\" needs %s", entry.field->key, expected);
        skip_value(cursor);
        return;
    }
    if (cJSON_IsObject(value))
        entry.children = read_object(cursor, value, entry.field->type.fields);
    else
        entry.value = take_token(cursor);
    if (cJSON_IsString(value)) {
        entry.value = span_of(span_copy(span_of(value->valuestring), cursor->loader->lines));
        Span trimmed = entry.field->type.kind == FIELD_TEXT ? entry.value : span_trim(entry.value);
        entry.value_place.column += 1 + (int)(trimmed.start - entry.value.start);
        entry.value = trimmed;
        if (span_find_control(trimmed))
            loader_error(cursor->loader, entry.value_place, "this text holds an invisible control character");
    }
    VEC_PUSH(*entries, entry_copy(&entry, cursor->loader->lines));
}

static void read_array(Cursor *cursor, const cJSON *array, Entry entry, EntryVec *entries) {
    seek_token(cursor);
    entry.value_place = cursor->place;
    if (!cJSON_IsArray(array)) {
        loader_error(cursor->loader, cursor->place, "\"%s\" needs a list in [ ]", entry.field->key);
        skip_value(cursor);
        return;
    }
    take_token(cursor);
    entry.only_replaces = !array->child && entry.field->type.kind == FIELD_RECORD && cursor->depth == 1;
    if (entry.only_replaces)
        VEC_PUSH(*entries, entry_copy(&entry, cursor->loader->lines));
    for (const cJSON *element = array->child; element; element = element->next)
        read_value(cursor, element, entry, entries);
    take_token(cursor);
}

// The index of a key's row, or -1 after an error. `seen` has a bit for each row already given.
static int find_key(const Cursor *cursor, const char *key, const Field *fields, uint64_t *seen) {
    Suggestion suggestion = {span_of(key)};
    Place place = {cursor->place.file, cursor->place.line, cursor->place.column + 1};
    loader_tell(cursor->loader, suggestion.word, (Lookup){AMONG_KEYS, fields, .place = place});
    for (int i = 0; fields[i].key; i++) {
        if (!span_is(suggestion.word, fields[i].key))
            continue;
        bool repeated = *seen >> i & 1U;
        *seen |= UINT64_C(1) << i;
        if (repeated)
            loader_error(cursor->loader, cursor->place, "the key \"%s\" is given twice", fields[i].key);
        return repeated ? -1 : i;
    }
    for (const Field *field = fields; field->key; field++)
        suggestion_offer(&suggestion, field->key);
    loader_unknown(cursor->loader, cursor->place, "key", suggestion);
    return -1;
}

static EntryList read_object(Cursor *cursor, const cJSON *object, const Field *fields) {
    Loader *loader = cursor->loader;
    EntryVec entries = {0};
    uint64_t seen = 0;
    cursor->depth++;
    take_token(cursor);
    for (const cJSON *member = object->child; member; member = member->next) {
        seek_token(cursor);
        Entry entry = {.field_index = (short)find_key(cursor, member->string, fields, &seen),
                       .value = span_of(""),
                       .place = cursor->place,
                       .layer = loader->layer,
                       .block_number = loader->block_number,
                       .literal = true};
        take_token(cursor);
        if (entry.field_index < 0) {
            skip_value(cursor);
            continue;
        }
        entry.field = &fields[entry.field_index];
        (entry.field->slot.shape == SHAPE_OF_LIST ? read_array : read_value)(cursor, member, entry, &entries);
    }
    take_token(cursor);
    cursor->depth--;
    EntryList list = entries_copy(entries_of(entries), loader->lines);
    VEC_FREE(entries);
    return list;
}

// cJSON says only where it stopped, which may be a character past the fault.
static const char *explain_syntax(Span text, const char **at) {
    Span before = span_trim(span_between(text.start, *at));
    Span rest = span_between(*at, span_end(text));
    if (!span_trim(text).length)
        return "the file is empty, and a plot is a JSON object in { }";
    if (before.length > 1 && strchr("]}/", span_end(before)[-1]) && *at == span_end(before)) {
        Span earlier = span_trim((Span){before.start, before.length - 1});
        if (span_end(before)[-1] == '/' || span_end(earlier)[-1] == ',') {
            rest = span_between(span_end(before) - 1, span_end(text));
            before = earlier;
        }
    }
    if (rest.length && strchr("]}", *rest.start) && span_take_suffix(&before, ",")) {
        *at = span_end(before);
        return "JSON allows no comma after the last value: delete it";
    }
    if (rest.length && strchr("/#", *rest.start)) {
        *at = rest.start;
        return "JSON has no comments: delete this one";
    }
    return "this is not valid JSON: look for a missing or extra comma, quote or bracket";
}

void records_read_plot(Loader *loader, const char *file, Span text) {
    Cursor cursor = {loader, text.start, {file, 1, 1}};
    const char *end = text.start;
    cJSON *root = cJSON_ParseWithOpts(text.start, &end, false);
    Span rest = span_trim(span_between(end, span_end(text)));
    loader->has_unread_plot |= !cJSON_IsObject(root) || rest.length;
    if (!root || rest.length) {
        const char *cause =
            root ? "nothing may follow the plot's closing bracket" : explain_syntax(text, &end);
        advance(&cursor, root ? rest.start : end);
        loader_error(loader, cursor.place, "%s", cause);
    } else if (!cJSON_IsObject(root)) {
        loader_error(loader, cursor.place, "a plot is a JSON object in { }");
    } else {
        seek_token(&cursor);
        Place start = cursor.place;
        records_merge(loader, KIND_PLOT, start,
                      read_object(&cursor, root, loader_kind(loader, KIND_PLOT)->schema.fields));
        loader->block_number++;
    }
    cJSON_Delete(root);
}
