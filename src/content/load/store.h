// What a Content owns besides its definitions. Private to content/.
#pragma once

#include "base/field.h"
#include "content/mods/mod_info.h"

typedef VEC(struct Entry) EntryVec;
typedef LIST(struct Entry) EntryList;

// One `key=value` line, or one member or array element of a plot.
typedef struct Entry {
    const Field *field;
    int field_index;
    Span value;
    Place place; // of the key
    Place value_place;
    int layer; // 0 for the base game, then each mod, then the extra file
    int patch; // numbers the `[kind]` blocks, so that lines written together stay together
    bool appends, empowered;
    bool retunes;       // written with `~=`; it also `appends`, until it is applied
    int retuned_by;     // the `patch` that last gave it new numbers, or 0
    bool literal;       // JSON has removed its quotes already
    bool empties;       // stands for a plot's `[]`, only to replace an earlier list
    EntryList children; // of a FIELD_RECORD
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
    int last_patch;         // of the last block
    const char *new_ids[2]; // for its word and its number, if a later record has taken them
    bool removed;
    bool is_base;      // another record inherits from it
    bool is_used;      // some other data names it
    EntryVec own;      // every line given for it, until inheriting makes them `entries`
    EntryList entries; // those in force, with what `base` and `type` supply
} Record;

typedef struct {
    const char *name;
    const char *path; // within its source
    int layer;
} Asset;

// A record that gave up its id to one that a later layer added.
typedef struct {
    const char *new_id;
    int layer;   // the later one
    int earlier; // the index, plus one, of the Rename before this for the same id
} Rename;

typedef struct {
    FieldVec fields;
    NameMap keys;        // to an index in `fields`, plus one
    VEC(Record) records; // once numbered, the record of a DefRef is at that index less one
    NameMap ids;         // to an index in `records`, plus one
    int first_layer;     // a mod has replaced all the records of those before it
    VEC(Rename) renames;
    NameMap latest_renames; // from the id given up to an index in `renames`, plus one
    NameMap removed_by;     // from the id of each removed record to the layer that removed it
} KindStore;

typedef struct {
    VEC(Asset) files;
    NameMap names; // to an AssetRef
} AssetStore;

typedef struct {
    const char *file;
    Span text;
} DataText;

// mod.txt is read like a kind, but defines nothing.
enum { KIND_MOD_INFO = KIND_COUNT };

typedef struct ContentStore {
    Arena arena;
    VEC(const char *) sources; // by layer, as the user typed them
    VEC(ModInfo) mods;         // by layer; the base game has one too
    VEC(DataText) texts;
    const char *mod_names;
    uint64_t rules_hash;
    KindStore kinds[KIND_COUNT + 1];
    AssetStore assets[ASSET_KIND_COUNT];
    const char *stat_names[STAT_COUNT];
    NameMap stats;      // to a Stat, plus one
    VEC(FlagDef) flags; // of every plot, by rising key
} ContentStore;
