// What a mod says of itself in its mod.txt.
#pragma once

#include "content/content.h"

typedef struct {
    Text id;
    Text version; // the least that will do; "" for any
} ModNeed;

// No text is NULL. `id` and `name` default to the name of its folder or zip.
typedef struct {
    Text id, name, description, author, version;
    LIST(ModNeed) needs;
    TextList replaces, after, conflicts;
    Text game; // the version that it was written for
    LIST(struct CatalogueFile) catalogues;
    LIST(struct FontFile) fonts;
} ModInfo;

// `index` counts from 0, in the order that they were given.
const ModInfo *content_mod(const Content *content, int index);
bool mod_is_among(const ModInfo *mod, TextList ids);
// Whether `mod` names `other` under `requires`.
bool mod_needs(const ModInfo *mod, const ModInfo *other);
// The last part of a path.
Span mod_file_name(const char *path);
// Who gave the record or last changed it: 0 for the base game, and 1 for the first mod.
int content_last_layer(const Content *content, DefKind kind, DefRef ref);
static inline bool content_is_modded(const Content *content, DefKind kind, DefRef ref) {
    return content_last_layer(content, kind, ref) > 0;
}

// Whether the mod in `layer` names the one in `earlier` under `requires` or `after`, itself or through
// others. The first mod is layer 1.
bool content_mod_builds_on(const Content *content, int layer, int earlier);

// A version is numbers joined by dots.
bool version_is_valid(Span version);
bool version_is_below(Text version, Text other);
