// Every sprite of a source folder, as grids of palette characters. docs/art.md describes the format.
#pragma once

#include "bake/sprite_palette.h"
#include "bake/sprite_text.h"

#include <stddef.h>

enum { SPRITE_SMALL = 16, SPRITE_LARGE = 32, PICTURE_WIDTH = 320, PICTURE_HEIGHT = 180 };
enum { SPRITE_NAME_SIZE = 64, SPRITE_STILL = -1 };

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
    int width, height;
    int row_count;
    char *pixels;              // row after row; NULL until its size is known
    char swaps[UCHAR_MAX + 1]; // what each character becomes
} Sprite;

typedef struct {
    SpritePalette palette;
    Sprite *sprites;
    size_t count;
} SpriteSet;

// Parses FOLDER/palette.txt and FOLDER/sprites/*.txt into a zeroed set. Reports the cause and returns
// false on failure. The caller frees the set either way.
bool sprites_parse(SpriteSet *set, const char *folder);

// Applies bases, swaps and outlines, and checks sizes and frame numbers. Reports as sprites_parse does.
bool sprites_finish(SpriteSet *set);

void sprites_free(SpriteSet *set);
// Gives a sprite its pixels. Reports and returns false if there is no memory.
bool sprite_allocate(Sprite *sprite, int width, int height);

static inline char *sprite_pixel(const Sprite *sprite, int x, int y) {
    return &sprite->pixels[y * sprite->width + x];
}

// NULL if there is no such sprite.
Sprite *sprites_find(const SpriteSet *set, const char *name, int frame);
