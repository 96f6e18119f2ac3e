// Reads the bytes of pictures, sounds and music, which loading only lists.
#pragma once

#include "content/content.h"

typedef struct {
    AssetKind kind;
    AssetFormat format;
    void *bytes; // NULL, with a size of 0, if it cannot be read
    size_t size;
} AssetFile;

// The caller frees its bytes.
AssetFile content_read_asset(const Content *content, AssetKind kind, AssetRef ref);
// The sprite named SPRITE.VARIANT, or 0. A mod that redraws a sprite does not inherit the old one's variants.
SpriteRef content_find_sprite_variant(const Content *content, SpriteRef sprite, const char *variant);
typedef void (*AssetVisitor)(void *context, const AssetFile *file, Place place, bool in_mod);
// Reads each asset of the mods in turn, and with `base_too` those of the base game that they leave in use.
void content_visit_assets(const Content *content, bool base_too, AssetVisitor visit, void *context);
