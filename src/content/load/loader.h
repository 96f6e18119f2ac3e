// The state of one load, which every stage is passed, and how a stage reports a problem or reaches a record.
// load.h lists the stages. Private to content/.
#pragma once

#include "content/defs/effect_type.h"
#include "content/load/lookup.h"
#include "content/load/store.h"

enum { MAX_DATA_FILE_BYTES = 16 << 20, MAX_ID_LENGTH = 63, MAX_RECORDS = 100000, DEEPEST_CHAIN = 64 };

// What the data does with one flag.
typedef struct {
    FlagKey key;
    Place read_at; // first; no file if it is never read
    bool is_set;
} FlagUse;

// What a block's `mode` says.
typedef enum { MODE_UNSTATED, MODE_ADD, MODE_CHANGE, MODE_CHANGE_IF_PRESENT } BlockMode;

// One `[kind]` and its lines, or one plot file.
typedef struct {
    DefKind kind;
    Place place;
    EntryList entries;
    BlockMode mode;
} Block;

struct Loader {
    Content *content;
    ContentStore *store;
    Arena *arena;
    Arena *lines; // for what content_drop_lines frees
    Diagnostics *diagnostics;
    const EffectTypes *effects;
    bool surveying; // only each mod.txt is read
    int layer, block_number;
    const Record *record; // being read
    const Entry *entry;   // being read
    NameMap flag_names;   // keys and PLOT:NAME, to an index in `flag_uses`, plus one
    VEC(FlagUse) flag_uses;
    VEC(Block) blocks;    // of the mod being read, until they are merged
    NameMap mod_words;    // the words in their values, once asked for
    VEC(Text) releases;   // versions of the game, once asked for
    NameMap released_ids; // `KIND ID` to the index of the release that brought it
    bool has_unread_plot; // a plot has a syntax error, so an unknown flag may be one of its own

    // These are for editors. See study/.
    const LookupListener *listener;
    DataTextList unsaved; // read in place of the files of their names
    int spare_records;    // room that each kind's table leaves for drafts
    // With one, the rest is loaded already and blocks only gather in `blocks`. It is a copy, whose address
    // tells the draft's places from those of the file as it was. Only they get problems, and are told of.
    const char *draft_file;
};

void loader_tell_listener(const Loader *loader, Span word, Lookup lookup);
// Tells any listener of a lookup. Unless that has a place, `word` counts only as a part of the value being
// read.
static inline void loader_tell(const Loader *loader, Span word, Lookup lookup) {
    if (loader->listener)
        loader_tell_listener(loader, word, lookup);
}

// Whether the layer is a mod's, and not the base game's or the extra file's.
static inline bool loader_is_mod(const Loader *loader, int layer) {
    return layer > 0 && layer < loader->store->sources.count;
}

static inline const KindInfo *loader_kind(const Loader *loader, DefKind kind) {
    return loader->store->kind_table[kind];
}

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
