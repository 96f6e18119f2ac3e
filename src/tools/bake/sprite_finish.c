// Completes the parsed sprites: copies each variant from its base, poses it, swaps colours and draws
// outlines.
#include "tools/bake/sprite_set.h"

#include <stdio.h>
#include <string.h>

enum { TO_BE_INKED = ' ' }; // no row can hold it

static void finish_sprite(SpriteSet *set, SpriteSource *sprite);

static bool is_drawn(const SpriteSource *sprite, int x, int y) {
    if (x < 0 || y < 0 || x >= sprite->width || y >= sprite->height)
        return false;
    char pixel = *sprite_pixel(sprite, x, y);
    if (pixel == PIXEL_INK && sprite->margin) // it parted two forms, which the pose has drawn apart
        return false;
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
    for (int i = 0; i < sprite->width * sprite->height; i++) {
        sprite->pixels[i] = sprite->swaps[(unsigned char)sprite->pixels[i]];
        sprite->bare[i] = sprite->swaps[(unsigned char)sprite->bare[i]];
    }
}

static size_t area_of(const SpriteSource *sprite) {
    return (size_t)sprite->width * (size_t)sprite->height;
}

// `shine` is drawn after the outline, and every other step before it.
static void apply_steps(const SpriteSet *set, SpriteSource *sprite, bool shining) {
    for (int i = sprite->first_step; i < sprite->first_step + sprite->step_count; i++)
        if ((set->steps.items[i].kind == POSE_STEP_SHINE) == shining)
            pose_step_apply(&set->steps.items[i], (PoseCanvas){sprite->pixels, sprite->width});
}

static void pose_base(SpriteSet *set, SpriteSource *sprite, const SpriteSource *base) {
    if (base->width != base->height)
        source_fail(sprite->place, "only a square sprite can be posed");
    int added = POSE_MARGIN - base->margin;
    sprite->margin = POSE_MARGIN;
    sprite->outlined = sprite->bare_is_outlined;
    sprite_allocate(set, sprite, base->width + 2 * added, base->height + 2 * added);
    memset(sprite->pixels, PIXEL_CLEAR, area_of(sprite));
    for (int y = 0; y < base->height; y++)
        memcpy(sprite_pixel(sprite, added, y + 2 * added), &base->bare[(size_t)y * (size_t)base->width],
               (size_t)base->width);
    apply_steps(set, sprite, false);
    memcpy(sprite->bare, sprite->pixels, area_of(sprite));
}

static void copy_base(SpriteSet *set, SpriteSource *sprite) {
    SpriteSource *base = sprite_set_find(set, sprite->base.name, sprite->base.frame);
    if (!base && sprite->base.frame != SPRITE_STILL)
        source_fail(sprite->place, "unknown base '%s.%d'", sprite->base.name, sprite->base.frame);
    if (!base)
        source_fail(sprite->place, "unknown base '%s'", sprite->base.name);
    finish_sprite(set, base);
    sprite->bare_is_outlined |= base->bare_is_outlined;
    if (sprite->step_count) {
        pose_base(set, sprite, base);
    } else {
        sprite->margin = base->margin;
        sprite_allocate(set, sprite, base->width, base->height);
        memcpy(sprite->pixels, base->pixels, area_of(base));
        memcpy(sprite->bare, base->bare, area_of(base));
    }
    sprite->row_count = sprite->height;
}

static void finish_sprite(SpriteSet *set, SpriteSource *sprite) {
    if (sprite->progress == SPRITE_FINISHED)
        return;
    if (sprite->progress == SPRITE_FINISHING)
        source_fail(sprite->place, "the bases of %s lead back to it", sprite->id.name);
    sprite->progress = SPRITE_FINISHING;
    sprite->bare_is_outlined = sprite->outlined;
    if (sprite->base.name[0])
        copy_base(set, sprite);
    else if (sprite->row_count)
        memcpy(sprite->bare, sprite->pixels, area_of(sprite));
    if (sprite->row_count == 0)
        source_fail(sprite->place, "%s has no rows", sprite->id.name);
    if (sprite->row_count != sprite->height)
        source_fail(sprite->place, "%s has %d rows, not %d", sprite->id.name, sprite->row_count,
                    sprite->height);
    apply_swaps(sprite);
    if (sprite->outlined)
        apply_outline(sprite);
    apply_steps(set, sprite, true);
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
    if (sprite_own_width(previous) != sprite_own_width(sprite))
        source_fail(sprite->place, "the frames of %s differ in size", id->name);
}

// Gives `id` to the owner, if it names the sprite that the owner is like, or one of that sprite's clips.
static bool adopt(SpriteId *id, const SpriteSource *owner) {
    SpriteId old = *id;
    size_t length = strlen(owner->like.name);
    if (strncmp(old.name, owner->like.name, length) != 0 || (old.name[length] && old.name[length] != '.'))
        return false;
    if (snprintf(id->name, sizeof id->name, "%s%s", owner->id.name, old.name + length) >= SPRITE_NAME_SIZE)
        source_fail(owner->place, "the names of the clips of %s would be too long", owner->id.name);
    return true;
}

// Repeats each frame of the other sprite's clips, but for those that the owner has already.
static void repeat_clips(SpriteSet *set, SpriteSource owner, int written) {
    bool found = false;
    for (int i = 0; i < written; i++) {
        SpriteSource frame = set->sprites.items[i];
        if (strcmp(frame.id.name, owner.like.name) == 0 || !adopt(&frame.id, &owner))
            continue;
        found = true;
        if (adopt(&frame.base, &owner) && !sprite_set_find(set, frame.id.name, frame.id.frame))
            VEC_PUSH(set->sprites, frame);
    }
    if (!found)
        source_fail(owner.place, "'%s' has no clips", owner.like.name);
}

void sprite_set_finish(SpriteSet *set) {
    for (int i = 0, written = set->sprites.count; i < written; i++)
        if (set->sprites.items[i].like.name[0])
            repeat_clips(set, set->sprites.items[i], written);
    EACH (SpriteSource, sprite, set->sprites)
        finish_sprite(set, sprite);
    EACH (const SpriteSource, sprite, set->sprites)
        check_frame(set, sprite);
}
