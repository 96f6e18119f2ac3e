// The stages of loading and what they share. Private to content/.
//
// Files become entries, entries merge into records, each record's entries are read through its field table,
// and each kind's link functions derive and check the rest. Every stage runs whatever errors came before.
#pragma once

#include "content/load/store.h"

enum { MAX_DATA_FILE_BYTES = 16 << 20, MAX_ID_LENGTH = 63, MAX_RECORDS = 100000, DEEPEST_CHAIN = 64 };

// What the data does with one flag.
typedef struct {
    FlagKey key;
    Place read_at; // first; no file if it is never read
    bool is_set;
} FlagUse;

// What a block's `mode` says.
typedef enum { MODE_UNSTATED, MODE_ADD, MODE_CHANGE, MODE_CHANGE_IF_PRESENT } Mode;

// One `[kind]` and its lines, or one plot file.
typedef struct {
    DefKind kind;
    Place place;
    EntryList entries;
    Mode mode;
} Block;

typedef struct {
    Content *content;
    ContentStore *store;
    Arena *arena;
    Diagnostics *diagnostics;
    bool surveying; // only each mod.txt is read
    int layer, patch;
    const Record *record; // being read
    const Entry *entry;   // being read
    NameMap flag_names;   // keys and PLOT:NAME, to an index in `flag_uses`, plus one
    VEC(FlagUse) flag_uses;
    VEC(Block) blocks;    // of the mod being read, until they are merged
    NameMap mod_words;    // the words in their values, once asked for
    VEC(Text) releases;   // versions of the game, once asked for
    NameMap released_ids; // `KIND ID` to the index of the release that brought it
    bool lost_a_plot;     // to a syntax error, so a flag that is unknown may be one of its own
} Loader;

// Not the base game, and not the extra file.
static inline bool loader_is_mod(const Loader *loader, int layer) {
    return layer > 0 && layer < loader->store->sources.count;
}

typedef struct {
    const char *name;
    Schema schema;
    int most;
    const char *help;
    void (*link)(Loader *loader, const Record *record, void *def); // once every record is read; may be NULL
    void (*link_all)(Loader *loader);                              // after each `link`; may be NULL
} KindInfo;

extern const KindInfo *const KINDS[KIND_COUNT + 1];
extern const char *const ASSET_KIND_NAMES[ASSET_KIND_COUNT];

// loader.c: reporting and looking up

__attribute__((format(printf, 3, 4))) void loader_error(Loader *loader, Place place, const char *format, ...);
__attribute__((format(printf, 3, 4))) void loader_warn(Loader *loader, Place place, const char *format, ...);
// Where `text`, a part of the value being read, is.
Place loader_place(const Loader *loader, Span text);
// The base game's data folder, for what is missing altogether.
Place loader_base_place(Loader *loader);
// "unknown WHAT 'word'; did you mean 'nearest'?"
void loader_unknown(Loader *loader, Place place, const char *what, Suggestion suggestion);
void loader_unknown_in(Loader *loader, Place place, const char *what, Span word, const NameMap *valid);
// Reports an id that is not letters, digits and underscores.
bool loader_check_id(Loader *loader, Place place, Span id);
void *loader_def(const Loader *loader, DefKind kind, DefRef ref);
// The loader owns the lists that it links, though definitions show them as read-only.
void *loader_writable(const void *items);
const Record *loader_record(const Loader *loader, DefKind kind, DefRef ref);

bool entry_is(const Entry *entry, const char *key);
const Entry *entries_find(EntryList entries, const char *key); // the last, or NULL; never an empowered one
// The entries of a JSON array lie together, one for each element of the list that they were read into.
const Entry *entries_first(EntryList entries, const char *key);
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

// loops.c

typedef struct {
    int from, to; // nodes count from 1
    Place place;
    const char *name; // of `to`
    bool cut;
} Link;
typedef VEC(Link) LinkVec;

// Reports and cuts each link that closes a loop or makes a chain longer than DEEPEST_CHAIN. `links` are in
// rising order of `from`.
void loops_cut(Loader *loader, LinkVec links, int node_count, const char *what);

// mod_info.c

// Gives the source that is about to be read its defaults.
void mod_info_begin(Loader *loader, const char *path);
// Takes in a mod.txt, checks what it needs and drops what it replaces.
void mod_info_read(Loader *loader, EntryList block);
// Reports mods that conflict or are out of order, once all are read.
void mod_info_check_all(Loader *loader);
// Whether the mod in `layer` names the one in `earlier` under `requires` or `after`, itself or through
// others.
bool mod_info_builds_on(const ContentStore *store, int layer, int earlier);
bool version_is_below(Text version, Text other);

// record_ids.c

// The record that data in `layer` means by an id, which then counts as used; 0 if there is none.
DefRef record_ids_find(Loader *loader, DefKind kind, Span id, int layer);
// Whether a layer after `layer` removed a class or a specialisation of that id. What named it then does
// without.
bool record_ids_left_out(const Loader *loader, DefKind kind, Span id, int layer);
// Frees one of a record's ids for the layer being read, and returns the id that now stands for it.
const char *record_ids_vacate(Loader *loader, const Record *record, const char *id);

// record_retune.c
// Applies the record's `~=` lines, and takes them out. Inheritance must be done.
void record_retune(Loader *loader, Record *record);

// record_intent.c

Mode record_mode(Loader *loader, EntryList block);
// Whether the block is a record of its own, though `other` has the `id` that it gives `at` that place. Warns
// if that is in doubt.
bool record_is_apart(Loader *loader, const Block *block, const Record *other, Place at, const char *id);
// Whether anything names the record, or its own keys bring it into a run.
bool record_is_in_play(const Record *record);
// The id most like its own among the records of earlier layers.
Suggestion record_nearest_earlier(const ContentStore *store, const Record *record);
// Reports new records that can only be changes with a misspelt id. Every reference must have been read.
void records_check_spelling(Loader *loader, DefKind kind);

// sources.c, data_text.c, record_text.c, record_json.c

// Reads the data files of a folder or zip into records and lists its assets.
void source_read(Loader *loader, const char *path);
// Reports a mod's asset that could not be used. `start` is the first bytes of it.
void asset_check(Loader *loader, Place place, AssetKind kind, Span start);
// Warns of a picture or a sound in a format that is not read.
void asset_check_ending(Loader *loader, Place place, AssetKind kind);
void source_read_file(Loader *loader, const char *path);
// Keeps a terminated copy of a data file and hashes it. False, with an error, if it is not plain UTF-8.
bool data_text_adopt(Loader *loader, const char *file, Span bytes, Span *text);
void records_read_text(Loader *loader, const char *file, Span text, bool is_mod_info);
void records_read_plot(Loader *loader, const char *file, Span text);

// flare_dialect.c

// Whether the text is a data file of the Flare engine, which gets one error.
bool flare_dialect_report(Loader *loader, const char *file, Span text);

// record_merge.c, record_inherit.c

// Adds one block to the record that has its id. A mod's blocks wait for records_finish_mod.
void records_merge(Loader *loader, DefKind kind, Place place, EntryList block);
void records_finish_mod(Loader *loader);
// Drops removed records and gives the rest their DefRefs.
void records_number(Loader *loader, DefKind kind);
// Fills Record.entries. Types come before powers.
void records_inherit(Loader *loader, DefKind kind);
// A power's entries with its `empowered_` keys applied; empty if it has none.
EntryList entries_empowered(Loader *loader, EntryList entries);
