
#include "content/load/record_text.h"

#include "content/load/data_line.h"
#include "content/load/flare_dialect.h"
#include "content/load/record_merge.h"
#include "content/load/value_walk.h"
#include "content/load/values.h"
#include "content/mods/mod_txt.h"
#include "content/schema/effect_schema.h"
#include "content/schema/floor_schema.h"
#include "content/schema/resource_schema.h"

#include <string.h>

enum { NO_BLOCK = -1, UNKNOWN_BLOCK = -2 };

typedef struct {
    Loader *loader;
    Place line;
    const char *line_start, *line_end;
    bool is_mod_info;
    int kind; // a DefKind, KIND_MOD_INFO or one of the two marks
    Place header;
    EntryVec block;
} Reader;

static Place place_at(const Reader *reader, const char *at) {
    Place place = reader->line;
    place.column += span_characters(span_between(reader->line_start, at));
    return place;
}

Span data_line_without_comment(Span line) {
    if (!memchr(line.start, '#', (size_t)line.length))
        return span_trim(line);
    for (const char *at = line.start; at < span_end(line); at++) {
        if (*at == '#' && (at == line.start || char_is_space(at[-1])))
            return span_trim(span_between(line.start, at));
        // A lone quote, as in `a 6" nail`, quotes nothing.
        const char *closing = *at == '"' ? memchr(at + 1, '"', (size_t)(span_end(line) - at - 1)) : NULL;
        at = closing ? closing : at;
    }
    return span_trim(line);
}

static void end_block(Reader *reader) {
    EntryList block = entries_of(reader->block);
    if (reader->kind == KIND_MOD_INFO && !reader->loader->draft_file)
        mod_txt_read(reader->loader, block);
    else if (reader->kind >= 0)
        records_merge(reader->loader, (DefKind)reader->kind, reader->header, block);
    reader->block.count = 0;
    reader->loader->block_number++;
}

static void start_block(Reader *reader, Span line) {
    Loader *loader = reader->loader;
    end_block(reader);
    reader->header = place_at(reader, line.start);
    Span name = {line.start + 1, line.length - 1};
    Span after = {0};
    if (!span_cut(name, ']', &name, &after))
        loader_error(loader, place_at(reader, span_end(line)), "expected ']' after the record's kind");
    else if (after.length)
        loader_error(loader, place_at(reader, after.start),
                     "nothing may follow ']': put each key on its own line");
    name = span_trim(name);
    const char *word = span_copy(name, loader->lines);
    loader_tell(loader, name, (Lookup){AMONG_KINDS, .place = place_at(reader, name.start)});
    reader->kind = (int)kind_table_find(loader->store->kind_table, word);
    if (reader->kind == KIND_PLOT) {
        loader_error(loader, reader->header, "plots are JSON files in data/plots");
        reader->kind = UNKNOWN_BLOCK;
    } else if (reader->kind == KIND_MOD_INFO && !(reader->is_mod_info && span_is(name, "mod"))) {
        loader_unknown(loader, place_at(reader, name.start), "record kind",
                       (Suggestion){name, kind_table_nearest(loader->store->kind_table, word)});
        reader->kind = UNKNOWN_BLOCK;
    } else if (reader->kind != KIND_MOD_INFO && reader->is_mod_info) {
        loader_error(loader, reader->header, "records go in a file under data/, not in mod.txt");
        reader->kind = UNKNOWN_BLOCK;
    }
}

static void report_unknown_key(const Reader *reader, Span key, Span bare_key) {
    Loader *loader = reader->loader;
    Suggestion suggestion = {bare_key};
    name_map_suggest(&loader->store->kinds[reader->kind].keys, &suggestion);
    if (suggestion.best && bare_key.length < key.length)
        suggestion.best = text_format(loader->arena, "empowered_%s", suggestion.best);
    suggestion.word = key;
    // As when a line is added at the end of a file, under some other record.
    for (DefKind kind = KIND_POWER; kind < KIND_COUNT && !suggestion.best; kind++)
        if (name_map_get(&loader->store->kinds[kind].keys, key)) {
            loader_error(loader, place_at(reader, key.start),
                         "'%.*s' is a key of [%s], but this line is in a [%s] record", SPAN_SHOWN(key),
                         loader_kind(loader, kind)->name, loader_kind(loader, (DefKind)reader->kind)->name);
            return;
        }
    loader_unknown(loader, place_at(reader, key.start),
                   text_format(loader->arena, "[%s] key", loader_kind(loader, (DefKind)reader->kind)->name),
                   suggestion);
}

static bool starts_with_colour(Span text) {
    uint64_t colour = 0;
    return text.length >= 7 && span_to_unsigned((Span){text.start + 1, 6}, 16, &colour) &&
           (text.length == 7 || !char_is_word(text.start[7]));
}

static bool holds_colours(const Field *field) {
    for (const Field *part = field->type.kind == FIELD_TUPLE ? field->type.fields : NO_PARTS; part->key;
         part++)
        if (holds_colours(part))
            return true;
    return field->type.codec == &COLOUR_CODEC;
}

static bool ends_in_prose(const Field *field, Span value) {
    if (value_codec(field)->blank != EFFECT_CODEC.blank)
        return field->type.kind == FIELD_TEXT && span_unquote(value).start == value.start;
    bool is_prose = span_take_prefix(&value, "say") || span_take_prefix(&value, "journal");
    for (Span piece; span_next_piece(&value, ",", &piece);)
        is_prose |= span_take_prefix(&piece, "says");
    return is_prose;
}

// A '#' is no comment in `colour = #00ff00`, `name=Potion #9` or `legend = #,terrain,wall`. Where it could be
// either, as in `name=The #one`, it is a comment and gets a warning.
static void take_in_hashes(const Reader *reader, Entry *entry) {
    if (span_end(entry->value) == reader->line_end)
        return;
    bool is_prose = ends_in_prose(entry->field, entry->value);
    for (;;) {
        Span rest = span_trim(span_between(span_end(entry->value), reader->line_end));
        if (rest.length < 2 || char_is_space(rest.start[1]))
            return;
        bool wants_value = !entry->value.length || span_end(entry->value)[-1] == ',';
        if (!(is_prose && char_is_digit(rest.start[1])) &&
            !(wants_value && holds_colours(entry->field) && starts_with_colour(rest)) &&
            !(wants_value && entry->field->type.codec == &LEGEND_CODEC && rest.start[1] == ',')) {
            if (is_prose || !entry->value.length)
                loader_warn(
                    reader->loader, place_at(reader, rest.start),
                    "this '#' starts a comment: put the value in double quotes if it is part of it, or "
                    "else a space after the '#'");
            return;
        }
        if (!entry->value.length)
            entry->value_place = place_at(reader, entry->value.start = rest.start);
        Span more = data_line_without_comment(span_between(rest.start + 1, span_end(rest)));
        entry->value = span_between(entry->value.start, more.length ? span_end(more) : rest.start + 2);
    }
}

static void add_entry(Reader *reader, Span key, Span value) {
    Loader *loader = reader->loader;
    const KindStore *kind = &loader->store->kinds[reader->kind];
    Entry entry = {.value = value,
                   .place = place_at(reader, key.start),
                   .value_place = place_at(reader, value.start),
                   .layer = loader->layer,
                   .block_number = loader->block_number};
    entry.retunes = span_take_suffix(&key, "~");
    entry.appends = entry.retunes || span_take_suffix(&key, "+");
    Span bare_key = key = span_trim(key);
    bool may_be_empowered = reader->kind == KIND_POWER || reader->kind == KIND_TYPE;
    entry.empowered = may_be_empowered && span_take_prefix(&bare_key, "empowered_");
    loader_tell(loader, key,
                (Lookup){AMONG_KEYS, kind->fields.items, may_be_empowered, .place = entry.place});
    int index = name_map_get(&kind->keys, bare_key) - 1;
    if (index < 0)
        index = resource_key_admit(loader, reader->kind, key);
    if (index < 0) {
        report_unknown_key(reader, key, bare_key);
        return;
    }
    entry.field_index = (short)index;
    entry.field = &kind->fields.items[index];
    take_in_hashes(reader, &entry);
    Span bare = span_unquote(entry.value);
    if (bare.length < entry.value.length && entry.field->type.kind != FIELD_TEXT &&
        strcmp(entry.field->key, "row") != 0) {
        entry.value_place.column += (int)(bare.start - entry.value.start);
        entry.value = bare;
    }
    if (entry.appends && !entry.retunes && entry.field->slot.shape != SHAPE_OF_LIST)
        loader_error(loader, entry.place, "'%s' is not a list, so it takes '=' and not '+='",
                     entry.field->key);
    else if (entry.empowered && (!entry.field->slot.size || strcmp(entry.field->key, "type") == 0))
        loader_error(loader, entry.place, "a sigil cannot change '%s'", entry.field->key);
    else
        VEC_PUSH(reader->block, entry_copy(&entry, loader->lines));
}

static void report_missing_equals(Reader *reader, Span line) {
    Span key = {line.start, 0};
    while (key.length < line.length && char_is_word(key.start[key.length]))
        key.length++;
    Span value = span_trim(span_between(span_end(key), span_end(line)));
    span_take_prefix(&value, ":");
    if (reader->kind < 0 || !name_map_get(&reader->loader->store->kinds[reader->kind].keys, key)) {
        loader_error(reader->loader, place_at(reader, line.start),
                     "missing '=' in '%.*s': expected key=value, a [kind] or a # comment", SPAN_SHOWN(line));
        return;
    }
    value = span_trim(value);
    loader_error(reader->loader, place_at(reader, span_end(key)), "missing '='; did you mean '%.*s=%.*s'?",
                 SPAN_SHOWN(key), SPAN_SHOWN(value));
    if (value.length) // read as it was meant, so that one slip makes one error
        add_entry(reader, key, value);
}

static void read_line(Reader *reader, Span line) {
    Span key;
    Span value;
    if (line.start[0] == '[') {
        start_block(reader, line);
    } else if (!span_cut(line, '=', &key, &value)) {
        report_missing_equals(reader, line);
    } else if (reader->kind == NO_BLOCK) {
        loader_error(reader->loader, place_at(reader, line.start),
                     "'%.*s' comes before any record: start one with a line such as [power]",
                     SPAN_SHOWN(key));
        reader->kind = UNKNOWN_BLOCK;
    } else if (reader->kind != UNKNOWN_BLOCK) {
        add_entry(reader, key, value);
    }
}

void records_read_text(Loader *loader, const char *file, Span text, bool is_mod_info) {
    if (loader->layer && flare_dialect_report(loader, file, text))
        return;
    Reader reader = {loader, {file, 1, 1}, text.start,
                     NULL,   is_mod_info,  is_mod_info ? KIND_MOD_INFO : NO_BLOCK};
    for (; reader.line_start < span_end(text); reader.line.line++) {
        const char *end = reader.line_start + strcspn(reader.line_start, "\r\n");
        Span line = data_line_without_comment(span_between(reader.line_start, end));
        reader.line_end = end;
        if (line.length)
            read_line(&reader, line);
        reader.line_start = end + 1 + (end[0] == '\r' && end[1] == '\n');
    }
    end_block(&reader);
    VEC_FREE(reader.block);
}
