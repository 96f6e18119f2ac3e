// Completes the parsed sprites: copies each variant from its base, then swaps colours and draws outlines.
#include "tools/bake/sprite_set.h"

#include <string.h>

enum { TO_BE_INKED = ' ' }; // no row can hold it

static void finish_sprite(SpriteSet *set, SpriteSource *sprite);

static bool is_drawn(const SpriteSource *sprite, int x, int y) {
    if (x < 0 || y < 0 || x >= sprite->width || y >= sprite->height)
        return false;
    char pixel = *sprite_pixel(sprite, x, y);
    return pixel != PIXEL_CLEAR && pixel != PIXEL_NEVER_INKED && pixel != TO_BE_INKED;
}

static bool touches_drawing(const SpriteSource *sprite, int x, int y) {
    return is_drawn(sprite, x - 1, y) || is_drawn(sprite, x + 1, y) || is_drawn(sprite, x, y - 1) ||
           is_drawn(sprite, x, y + 1);
}

static void apply_outline(SpriteSource *sprite) {
    for (int y = 0; y < sprite->height; y++)
        for (int x = 0; x < sprite->width; x++)
            if (*sprite_pixel(sprite, x, y) == PIXEL_CLEAR && touches_drawing(sprite, x, y))
                *sprite_pixel(sprite, x, y) = TO_BE_INKED;
    for (int i = 0; i < sprite->width * sprite->height; i++)
        if (sprite->pixels[i] == TO_BE_INKED)
            sprite->pixels[i] = PIXEL_INK;
}

static void apply_swaps(SpriteSource *sprite) {
    for (int i = 0; i < sprite->width * sprite->height; i++)
        sprite->pixels[i] = sprite->swaps[(unsigned char)sprite->pixels[i]];
}

static void copy_base(SpriteSet *set, SpriteSource *sprite) {
    SpriteSource *base = sprite_set_find(set, sprite->base.name, sprite->base.frame);
    if (!base && sprite->base.frame != SPRITE_STILL)
        source_fail(sprite->place, "unknown base '%s.%d'", sprite->base.name, sprite->base.frame);
    if (!base)
        source_fail(sprite->place, "unknown base '%s'", sprite->base.name);
    finish_sprite(set, base);
    sprite_allocate(set, sprite, base->width, base->height);
    sprite->row_count = base->height;
    memcpy(sprite->pixels, base->pixels, (size_t)base->width * (size_t)base->height);
}

static void finish_sprite(SpriteSet *set, SpriteSource *sprite) {
    if (sprite->progress == SPRITE_FINISHED)
        return;
    if (sprite->progress == SPRITE_FINISHING)
        source_fail(sprite->place, "the bases of %s lead back to it", sprite->id.name);
    sprite->progress = SPRITE_FINISHING;
    if (sprite->base.name[0])
        copy_base(set, sprite);
    if (sprite->row_count == 0)
        source_fail(sprite->place, "%s has no rows", sprite->id.name);
    if (sprite->row_count != sprite->height)
        source_fail(sprite->place, "%s has %d rows, not %d", sprite->id.name, sprite->row_count,
                    sprite->height);
    apply_swaps(sprite);
    if (sprite->outlined)
        apply_outline(sprite);
    sprite->progress = SPRITE_FINISHED;
}

static void check_frame(const SpriteSet *set, const SpriteSource *sprite) {
    const SpriteId *id = &sprite->id;
    if (id->frame == SPRITE_STILL)
        return;
    if (sprite_set_find(set, id->name, SPRITE_STILL))
        source_fail(sprite->place, "%s is drawn both with and without frames", id->name);
    if (id->frame == 0)
        return;
    const SpriteSource *previous = sprite_set_find(set, id->name, id->frame - 1);
    if (!previous)
        source_fail(sprite->place, "%s.%d is missing", id->name, id->frame - 1);
    if (previous->width != sprite->width)
        source_fail(sprite->place, "the frames of %s differ in size", id->name);
}

void sprite_set_finish(SpriteSet *set) {
    EACH (SpriteSource, sprite, set->sprites)
        finish_sprite(set, sprite);
    EACH (const SpriteSource, sprite, set->sprites)
        check_frame(set, sprite);
}
