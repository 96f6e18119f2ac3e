// Every sprite of a source folder, as grids of palette characters. docs/art.md describes the format.
#pragma once

#include "bake/sprite_palette.h"
#include "bake/sprite_text.h"

#include <stddef.h>

enum { SPRITE_SMALL = 16, SPRITE_LARGE = 32, SPRITE_NAME_SIZE = 64, SPRITE_STILL = -1 };

typedef enum { SPRITE_PARSED, SPRITE_FINISHING, SPRITE_FINISHED } SpriteStage;

typedef struct {
    char name[SPRITE_NAME_SIZE]; // without the frame number
    int frame;                   // from 0, or SPRITE_STILL
} SpriteId;

typedef struct {
    SpriteId id;
    SpriteId base; // the name is empty unless this is a variant
    TextPlace place;
    SpriteStage stage;
    bool outlined;
    int size;
    int row_count;
    char pixels[SPRITE_LARGE][SPRITE_LARGE];
    char swaps[UCHAR_MAX + 1]; // what each character becomes
} Sprite;

typedef struct {
    SpritePalette palette;
    Sprite *sprites;
    size_t count;
} SpriteSet;

// Parses FOLDER/palette.txt and FOLDER/sprites/*.txt into a zeroed set. Reports the cause and returns
// false on failure. The caller frees set->sprites either way.
bool sprites_parse(SpriteSet *set, const char *folder);

// Applies bases, swaps and outlines, and checks sizes and frame numbers. Reports as sprites_parse does.
bool sprites_finish(SpriteSet *set);

// NULL if there is no such sprite.
Sprite *sprites_find(const SpriteSet *set, const char *name, int frame);
