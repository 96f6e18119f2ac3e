
#include "content/load/values.h"

#include "content/load/record_ids.h"

#include <inttypes.h>
#include <string.h>

const Field NO_PARTS[] = {{0}};

static const char *why_not_whole(Span text) {
    Span digits = text;
    span_take_prefix(&digits, "-");
    int length = 0;
    while (length < digits.length && char_is_digit(digits.start[length]))
        length++;
    if (length == digits.length)
        return "";
    if (digits.start[length] == '.')
        return ", which is a decimal";
    if (digits.start[length] == ',')
        return ", which is too many values";
    Span rest = span_trim(span_between(digits.start + length, span_end(digits)));
    bool is_formula = rest.length > 1 && char_lower(rest.start[0]) == 'd' && char_is_digit(rest.start[1]);
    for (int i = 0; i < rest.length; i++)
        is_formula |= strchr("+-*/(", rest.start[i]) != NULL;
    if (is_formula)
        return ": it takes a plain number, not a formula";
    return length ? ": leave out the unit" : ", which is text";
}

bool value_read_int(Loader *loader, const Field *field, Span text, void *value) {
    int64_t number = 0;
    bool whole = span_to_integer(span_unquote(text), &number);
    if (!whole || number < field->type.low || number > field->type.high) {
        const char *why =
            whole && number < 0 && field->type.low >= 0 ? ", which is negative" : why_not_whole(text);
        loader_error(loader, loader_place(loader, text),
                     "'%s' needs a whole number from %d to %d, not '%.*s'%s", field->key, field->type.low,
                     field->type.high, SPAN_SHOWN(text), why);
        return false;
    }
    if (field->slot.size == sizeof number)
        *(int64_t *)value = number;
    else
        *(int *)value = (int)number;
    return true;
}

// Reports a comma in what should be one word.
static bool is_single(Loader *loader, const char *key, Span text) {
    Span first;
    Span extra;
    if (!span_cut(text, ',', &first, &extra))
        return true;
    loader_error(loader, loader_place(loader, extra), "too many values: '%s' takes one", key);
    return false;
}

int value_find_word(const Loader *loader, Span word, const char *const *names) {
    loader_tell(loader, word, (Lookup){AMONG_WORDS, names});
    return span_index(word, names);
}

int value_choose(Loader *loader, const char *what, Span word, const char *const *names) {
    int index = value_find_word(loader, span_unquote(word), names);
    if (index >= 0 || !is_single(loader, what, word))
        return index;
    Suggestion suggestion = {word};
    const char *list = "";
    for (int i = 0; names[i]; i++) {
        suggestion_offer(&suggestion, names[i]);
        const char *joint = names[i + 1] ? ", " : " or ";
        list = text_format(loader->arena, "%s%s%s", list, i ? joint : "", names[i]);
    }
    loader_error(loader, loader_place(loader, word), "'%s' is %s, not '%.*s'%s", what, list, SPAN_SHOWN(word),
                 suggestion.best ? text_format(loader->arena, "; did you mean '%s'?", suggestion.best) : "");
    return -1;
}

int value_choose_form(Loader *loader, const char *what, Span word, const Form *forms) {
    loader_tell(loader, word, (Lookup){AMONG_FORMS, forms});
    for (int i = 0; forms[i].name; i++)
        if (span_is(word, forms[i].name))
            return i;
    Suggestion suggestion = {word};
    for (const Form *form = forms; form->name; form++)
        suggestion_offer(&suggestion, form->name);
    loader_unknown(loader, loader_place(loader, word), what, suggestion);
    return -1;
}

bool value_read_bool(Loader *loader, const Field *field, Span text, void *value) {
    int index = value_choose(loader, field->key, text, NAMES("true", "false", "1", "0"));
    *(bool *)value = index == 0 || index == 2;
    return index >= 0;
}

static bool read_enum(Loader *loader, const Field *field, Span text, void *value) {
    int index = value_choose(loader, field->key, text, field->type.names);
    *(int *)value = int_max(index, 0);
    return index >= 0;
}

static const char *show_enum(const Content *content, const Field *field, const void *value, Arena *arena) {
    (void)content, (void)arena;
    return field->type.names[*(const int *)value];
}

static bool read_uint64(Loader *loader, const Field *field, Span text, void *value) {
    if (span_to_unsigned(span_unquote(text), 10, value))
        return true;
    loader_error(loader, loader_place(loader, text),
                 "'%s' needs a whole number from 0 to %" PRIu64 ", not '%.*s'", field->key, UINT64_MAX,
                 SPAN_SHOWN(text));
    return false;
}

static bool read_text(Loader *loader, const Field *field, Span text, void *value) {
    bool literal = loader->entry->literal && loader->entry->field == field;
    bool unclosed = !literal && text.length && text.start[0] == '"' &&
                    !memchr(text.start + 1, '"', (size_t)text.length - 1);
    if (unclosed)
        loader_error(loader, loader_place(loader, text), "this quote is never closed");
    *(Text *)value = span_copy(literal ? text : span_unquote(text), loader->arena);
    return !unclosed;
}

static const char *show_text(const Content *content, const Field *field, const void *value, Arena *arena) {
    (void)content, (void)field, (void)arena;
    return *(const Text *)value;
}

bool value_read_ref(Loader *loader, const Field *field, Span text, void *value) {
    const KindStore *kind = &loader->store->kinds[field->type.table];
    const NameMap *ids = &kind->ids;
    DefRef ref = *(DefRef *)value =
        record_ids_find(loader, (DefKind)field->type.table, span_unquote(text), loader->entry->layer);
    // What a mod has replaced wholesale is no mistake in the data that came before it.
    bool is_explained = loader->entry->layer < kind->first_layer ||
                        (field->type.table == KIND_PLOT && loader->has_unread_plot);
    is_explained |= !ref && record_ids_left_out(loader, (DefKind)field->type.table, span_unquote(text),
                                                loader->entry->layer);
    bool is_vital = !field->initial && loader->record && loader->record->kind == KIND_RULES &&
                    loader->entry->field == field;
    if (!ref && (!is_explained || is_vital) && is_single(loader, field->key, text))
        loader_unknown_in(loader, loader_place(loader, text),
                          loader_kind(loader, (DefKind)field->type.table)->name, text, ids);
    return ref != 0;
}

static const char *show_ref(const Content *content, const Field *field, const void *value, Arena *arena) {
    (void)arena;
    return content_head(content, (DefKind)field->type.table, *(const DefRef *)value)->id;
}

// Asset names are file names, so their letter case counts on some systems and is checked on all.
static bool read_asset(Loader *loader, const Field *field, Span text, void *value) {
    AssetKind kind = (AssetKind)field->type.table;
    const NameMap *names = &loader->store->assets[kind].names;
    Span name = span_unquote(text);
    AssetRef asset = *(AssetRef *)value = record_ids_find_asset(loader, kind, name, loader->entry->layer);
    const char *actual = content_asset_name(loader->content, kind, asset);
    if (asset && memcmp(actual, name.start, (size_t)name.length) == 0)
        return true;
    if (asset)
        loader_error(loader, loader_place(loader, text),
                     "the %s '%.*s' is in the wrong letter case; did you mean '%s'?", ASSET_KIND_NAMES[kind],
                     SPAN_SHOWN(name), actual);
    else if (is_single(loader, field->key, text))
        loader_unknown_in(loader, loader_place(loader, text), ASSET_KIND_NAMES[kind], name, names);
    return false;
}

static const char *show_asset(const Content *content, const Field *field, const void *value, Arena *arena) {
    (void)arena;
    return content_asset_name(content, (AssetKind)field->type.table, *(const AssetRef *)value);
}

static bool read_colour(Loader *loader, const Field *field, Span text, void *value) {
    Span digits = span_unquote(text);
    uint64_t colour = 0;
    span_take_prefix(&digits, "#");
    if (digits.length == 6 && span_to_unsigned(digits, 16, &colour)) {
        *(Colour *)value = (Colour)colour;
        return true;
    }
    loader_error(loader, loader_place(loader, text), "'%s' needs six hex digits such as ffa040, not '%.*s'",
                 field->key, SPAN_SHOWN(text));
    return false;
}

static const char *show_colour(const Content *content, const Field *field, const void *value, Arena *arena) {
    (void)content, (void)field;
    return text_format(arena, "%06" PRIx32, *(const Colour *)value);
}

static bool read_character(Loader *loader, const Field *field, Span text, void *value) {
    Span symbol = span_unquote(text);
    if (symbol.length == 1) {
        *(char *)value = symbol.start[0];
        return true;
    }
    loader_error(loader, loader_place(loader, text),
                 "'%s' needs one ASCII character, not '%.*s'; quote a \",\" or a \"#\"", field->key,
                 SPAN_SHOWN(text));
    return false;
}

static const Text NO_TEXT = "";
const Codec PLAIN_CODECS[FIELD_KIND_COUNT] = {[FIELD_INT] = {"number", value_read_int, .joins = true},
                                              [FIELD_BOOL] = {"truth value", value_read_bool},
                                              [FIELD_ENUM] = {"word", read_enum, show_enum},
                                              [FIELD_UINT64] = {"64-bit number", read_uint64},
                                              [FIELD_TEXT] = {"text", read_text, show_text, &NO_TEXT},
                                              [FIELD_REF] = {"id", value_read_ref, show_ref, .joins = true}};

const Codec IDENTITY_CODEC = {"word"};
const Codec ASSET_CODEC = {"file name", read_asset, show_asset, .joins = true};
const Codec COLOUR_CODEC = {"colour", read_colour, show_colour, .joins = true};
const Codec CHARACTER_CODEC = {"character", read_character};
