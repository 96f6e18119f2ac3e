// A data file's lines (entries) and the records that they add up to, before any value is read, with the ways
// to find a line by its key.
#pragma once

#include "base/field.h"
#include "content/content.h"

#include <string.h>

// A line is kept once, however many records inherit it, so lists hold pointers.
typedef VEC(struct Entry *) EntryVec;
typedef struct {
    struct Entry *const *items;
    int count;
} EntryList;

// NOLINTBEGIN(bugprone-macro-parentheses): the argument is a declarator
#define EACH_ENTRY(name, list)                                                                               \
    for (Entry *const *name##_at = (list).count ? (list).items : NULL, *name;                                \
         name##_at && (name = *name##_at);                                                                   \
         name##_at = name##_at + 1 < (list).items + (list).count ? name##_at + 1 : NULL)
// NOLINTEND(bugprone-macro-parentheses)

// One `key=value` line, or one member or array element of a plot.
typedef struct Entry {
    const Field *field;
    Span value;
    Place place; // of the key
    Place value_place;
    EntryList children;          // of a FIELD_RECORD
    const FieldValues *elements; // of a list's line that `is_inherited`, once it has been read
    int layer;                   // 0 for the base game, then each mod, then the extra file
    int block_number;            // numbers the `[kind]` blocks, so that lines written together stay together
    int retuned_by;              // the `block_number` that last gave it new numbers, or 0
    short field_index;
    bool appends : 1, empowered : 1;
    bool retunes : 1;       // written with `~=`; it also `appends`, until it is applied
    bool literal : 1;       // JSON has removed its quotes already
    bool only_replaces : 1; // a plot's `[]`, which is left out once it has replaced the lines before it
    bool is_inherited : 1;  // by a record of the same kind
} Entry;

// Every block that shares one id.
typedef struct {
    DefKind kind;
    const char *id;
    int number; // a power's
    Place place;
    Place latest; // of the last block, which is in `layer`; no file if that layer only `replaces` it
    int layer;
    int owner;              // the layer that added it
    int last_block;         // of the last block
    const char *new_ids[2]; // for its word and its number, if a later record has taken them
    bool removed;
    bool is_base;      // another record inherits from it
    bool is_used;      // some other data names it
    EntryVec own;      // every line given for it, until inheriting makes them `entries`
    EntryList entries; // those in force, with what `base` and `type` supply
} Record;

// Whether the entry has that key, and not its `empowered_` form.
static inline bool entry_is(const Entry *entry, const char *key) {
    return entry->field->key[0] == key[0] && !entry->empowered && strcmp(entry->field->key, key) == 0;
}

static inline EntryList entries_of(EntryVec entries) {
    return (EntryList){entries.items, entries.count};
}

// A copy of the list, though not of its entries.
EntryList entries_copy(EntryList entries, Arena *arena);
Entry *entry_copy(const Entry *entry, Arena *arena);
// The last entry with the key, or NULL.
const Entry *entries_find(EntryList entries, const char *key);
// The entries of a JSON array, one for each element. NULL if there are none.
Entry *const *entries_of_array(EntryList entries, const char *key);
// Where the value of a JSON object's member is, or else the object.
Place entry_member_place(const Entry *object, const char *key);
// Whether its value is empty or `none`.
bool entry_is_blank(const Entry *entry);
// The key's entry, unless there is none or it is blank. Tells a missing value from a faulty one.
const Entry *record_gives(const Record *record, const char *key);
// Where a key's value is, or else the record.
Place record_place(const Record *record, const char *key);
// Where the value is of the line numbered `index`, from 0, among a list key's.
Place record_place_of(const Record *record, const char *key, int index);
