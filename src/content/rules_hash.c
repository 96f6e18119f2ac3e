// A key is hashed unless it is known here to be only for show, so a new key errs toward refusing a replay.
#include "content/rules_hash.h"

#include "content/load/formula_names.h"
#include "content/load/values.h"
#include "content/schema/effect_schema.h"
#include "content/schema/look_schema.h"

#include <string.h>

static const char *const KEYS_FOR_SHOW[] = {
    "name",         "description", "text",      "why",     "outcome",  "noun",  "hero_name",  "sigil_text",
    "victory_text", "defeat_text", "proper",    "flows",   "frame_ms", "glows", "flame_lift", "steps",
    "epilogue",     "renowned",    "passed_by", "chapter", "line",     NULL};

static bool is_kind_for_show(DefKind kind) {
    return kind == KIND_ANIMATION || kind == KIND_HINT || kind == KIND_TEXT || kind == KIND_SCENARIO ||
           kind == KIND_TRIAL;
}

static bool is_art_or_sound(const FieldType *type) {
    if (type->kind == FIELD_TUPLE)
        type = &type->fields->type;
    return type->codec == &ASSET_CODEC || type->codec == &COLOUR_CODEC ||
           (type->kind == FIELD_REF && type->table == KIND_ANIMATION);
}

// Lit cells wake sleepers and steer furnishing, whatever the light's colour, strength and reach.
static bool gives_light(Span rest) {
    Span radius = span_of("");
    while (span_next_piece(&rest, ",", &radius))
        continue;
    int64_t number = 0;
    return span_to_integer(span_unquote(radius), &number) && number > 0;
}

static bool key_counts(const Field *field) {
    if (!field->slot.size)
        return false; // `base` and the like have had their effect on the other lines
    return span_index(span_of(field->key), KEYS_FOR_SHOW) < 0 && !is_art_or_sound(&field->type);
}

// What has been worked out about a key. Thousands of lines share each.
typedef struct {
    const Field *field;
    uint64_t hashes[2]; // of its name, and of its `empowered_` one
    bool counts;
} Key;

enum { KEYS_KEPT = 512 };

static Key key_of(Key *kept, const Field *field) {
    Key *key = &kept[(uintptr_t)field / sizeof *field % KEYS_KEPT];
    if (key->field != field)
        *key = (Key){field,
                     {hash_bytes(HASH_START, field->key, strlen(field->key)),
                      hash_bytes(HASH_START + 1, field->key, strlen(field->key))},
                     key_counts(field)};
    return *key;
}

static bool counts(const Entry *entry, const Entry *parent, Key key) {
    if (entry->field->type.fields == LIGHT_PARTS)
        return gives_light(entry->value);
    bool names_flag = parent && entry_is(parent, "flags") && entry_is(entry, "name"); // for formulas
    return key.counts || names_flag;
}

static uint64_t hash_number(uint64_t hash, uint64_t number) {
    Rng scrambler = {hash ^ number};
    return rng_next(&scrambler);
}

// Letter case and spaces make no difference. Eight characters are mixed in at a time, since every launch
// waits for this.
static uint64_t hash_loosely(uint64_t hash, Span text) {
    uint64_t word = 0;
    for (int i = 0; i < text.length; i++) {
        if (char_is_space(text.start[i]))
            continue;
        if (word >> 56) {
            hash = hash_number(hash, word);
            word = 0;
        }
        word = word << 8 | (unsigned char)char_lower(text.start[i]);
    }
    return hash_number(hash, word);
}

static bool is_option_for_show(Span piece) {
    Span name;
    Span value;
    return span_cut(piece, '=', &name, &value) && (span_is(name, "says") || span_is(name, "quiet"));
}

static bool is_option(Span piece) {
    Span name;
    Span value;
    if (!span_cut(piece, '=', &name, &value))
        return false;
    for (const Field *option = EFFECT_OPTIONS; option->key; option++)
        if (span_is(name, option->key))
            return true;
    return false;
}

static uint64_t hash_effect(uint64_t hash, Span rest) {
    bool takes_words = false;
    for (Span piece; span_next_piece(&rest, ",", &piece);) {
        if (!is_option_for_show(piece) && (!takes_words || is_option(piece)))
            hash = hash_loosely(hash, piece);
        takes_words |= span_is(piece, "say") || span_is(piece, "journal");
    }
    return hash;
}

static uint64_t hash_entries(Key *keys, EntryList entries, const Entry *parent);

// NOLINTNEXTLINE(misc-no-recursion): as deep as the tables nest
static uint64_t hash_value(Key *keys, uint64_t hash, const Entry *entry) {
    const FieldType *type = &entry->field->type;
    if (type->kind == FIELD_RECORD)
        return hash_number(hash, hash_entries(keys, entry->children, entry));
    if (type->fields == LIGHT_PARTS)
        return hash;
    if (entry_is(entry, "topic")) // only whether a node has a topic affects play
        return hash_number(hash, entry->value.length > 0);
    if (type->codec == &EFFECT_CODEC || type->codec == &POWER_EFFECT_CODEC)
        return hash_effect(hash, entry->value);
    if (type->kind == FIELD_TEXT || (type->kind == FIELD_CUSTOM && type->codec != &FORMULA_CODEC))
        return hash_bytes(hash, entry->value.start,
                          (size_t)entry->value.length); // letter case counts in maps
    return hash_loosely(hash, entry->value);
}

// The order of one key's lines counts, but not that of the keys, which a mod shuffles by restating one.
// NOLINTNEXTLINE(misc-no-recursion)
static uint64_t hash_entries(Key *keys, EntryList entries, const Entry *parent) {
    // If a kind had more keys than this allows for, the order of those that share a slot would count too.
    enum { KEY_SLOTS = 256 };
    unsigned short lines[KEY_SLOTS] = {0};
    uint64_t sum = 0;
    EACH_ENTRY (entry, entries) {
        Key key = key_of(keys, entry->field);
        if (!counts(entry, parent, key))
            continue;
        int slot = (entry->field_index * 2 + entry->empowered) % KEY_SLOTS;
        sum +=
            hash_number(hash_value(keys, hash_number(key.hashes[entry->empowered], lines[slot]++), entry), 0);
    }
    return sum;
}

void rules_hash_compute(Content *content) {
    Key keys[KEYS_KEPT] = {0};
    uint64_t hash = HASH_START;
    for (DefKind kind = 0; kind < KIND_COUNT; kind++) {
        if (is_kind_for_show(kind))
            continue;
        EACH (const Record, record, content->store->kinds[kind].records) {
            hash = hash_number(hash_loosely(hash, span_of(record->id)), (uint64_t)record->number);
            hash = hash_number(hash, hash_entries(keys, record->entries, NULL));
        }
        hash = hash_number(hash, '\n');
    }
    content->store->rules_hash = hash;
}

uint64_t content_rules_hash(const Content *content) {
    return content->store->rules_hash;
}
