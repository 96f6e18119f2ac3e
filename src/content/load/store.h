// What a Content owns besides its definitions. Private to content/.
//
// A layer is the number of a source in loading order: 0 for the base game, then each mod, then the extra
// file.
#pragma once

#include "content/load/data_text.h"
#include "content/load/kind_table.h"
#include "content/mods/mod_info.h"

typedef struct {
    const char *name;
    const char *path; // within its source
    int layer;
    AssetRef namesake; // a mod's own file, whose name the base game took later
    int namesake_from; // the layer of the first mod that brought it
} Asset;

// A record that gave up its id to one that a later layer added.
typedef struct {
    const char *new_id;
    int layer;   // the later one
    int earlier; // the index, plus one, of the Rename before this for the same id
} Rename;

typedef struct {
    FieldVec fields;
    FieldVec required;                // those of `fields` that have no default
    NameMap keys;                     // to an index in `fields`, plus one
    VEC(Record) records;              // once numbered, the record of a DefRef is at that index less one
    NameMap ids;                      // to an index in `records`, plus one
    bool has_retunes, has_former_ids; // few kinds do, and looking through every line for them is slow
    int first_layer;                  // a mod has replaced all the records of those before it
    VEC(Rename) renames;
    NameMap latest_renames; // from the id given up to an index in `renames`, plus one
    NameMap removed_by;     // from the id of each removed record to the layer that removed it
} KindStore;

typedef struct {
    VEC(Asset) files;
    NameMap names; // to an AssetRef
} AssetStore;

typedef struct ContentStore {
    Arena arena;
    Arena lines; // the files' texts and their entries, which play does not need
    KindTable kind_table;
    VEC(const char *) sources; // by layer, as the user typed them
    VEC(ModInfo) mods;         // by layer; the base game has one too
    VEC(EntryList) mod_lines;  // that each of those was read from
    VEC(DataText) texts;
    const char *mod_names;
    uint64_t rules_hash;
    KindStore kinds[KIND_COUNT + 1];
    AssetStore assets[ASSET_KIND_COUNT];
    const char *pool_names[POOL_COUNT + 1]; // ids, then NULL
    const char *stat_names[STAT_COUNT];
    NameMap stats;      // to a Stat, plus one
    VEC(FlagDef) flags; // of every plot, by rising key
} ContentStore;
