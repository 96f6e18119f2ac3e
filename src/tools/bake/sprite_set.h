// Every sprite of a source folder, as grids of palette characters. docs/contributing/sprites.md describes the
// format.
#pragma once

#include "tools/bake/source.h"
#include "tools/bake/sprite_palette.h"
#include "tools/bake/sprite_pose.h"

enum {
    SPRITE_SMALL = 16,
    SPRITE_LARGE = 32,
    SPRITE_BUST = 48,
    SPRITE_PATTERN = 64,
    LOGO_WIDTH = 160,
    LOGO_HEIGHT = 64,
    PICTURE_WIDTH = 320,
    PICTURE_HEIGHT = 180
};
enum { SPRITE_NAME_SIZE = 64, SPRITE_STILL = -1 };

typedef enum { SPRITE_PARSED, SPRITE_FINISHING, SPRITE_FINISHED } SpriteProgress;

typedef struct {
    char name[SPRITE_NAME_SIZE]; // without the frame number
    int frame;                   // from 0, or SPRITE_STILL
} SpriteId;

typedef struct {
    SpriteId id;
    SpriteId base; // the name is empty unless this is a variant
    SpriteId like; // the sprite whose clips are repeated for this one; the name may be empty
    Origin place;
    SpriteProgress progress;
    bool outlined;
    bool bare_is_outlined;      // it or a base has an outline, which a pose must draw again
    int margin;                 // POSE_MARGIN in a pose, and otherwise 0
    int first_step, step_count; // in the set's steps
    int width, height;
    int row_count;
    char *pixels;              // row after row; NULL until its size is known
    char *bare;                // the pixels before any outline
    char swaps[UCHAR_MAX + 1]; // what each character becomes
} SpriteSource;

typedef struct {
    SpritePalette palette;
    VEC(SpriteSource) sprites;
    VEC(PoseStep) steps;
    Arena arena; // owns paths and pixels
} SpriteSet;

// Parses FOLDER/palette.txt and FOLDER/sprites/*.txt into a zeroed set. Every failure goes to source_fail.
void sprite_set_parse(SpriteSet *set, const char *folder);

// Applies bases, steps, swaps and outlines, and checks sizes and frame numbers.
void sprite_set_finish(SpriteSet *set);

void sprite_set_free(SpriteSet *set);
void sprite_allocate(SpriteSet *set, SpriteSource *sprite, int width, int height);

static inline char *sprite_pixel(const SpriteSource *sprite, int x, int y) {
    return &sprite->pixels[y * sprite->width + x];
}

// Without a pose's margins.
static inline int sprite_own_width(const SpriteSource *sprite) {
    return sprite->width - 2 * sprite->margin;
}

// NULL if there is no such sprite.
SpriteSource *sprite_set_find(const SpriteSet *set, const char *name, int frame);
