#include "render/gfx/sprites.h"

#include "content/mods/asset_files.h"
#include "render/gfx/png_file.h"

enum { PLACEHOLDER_SIDE = 16 };

static void unload(Sprite *sprite) {
    free(sprite->strip.pixels);
    free(sprite->glows);
    *sprite = (Sprite){0};
}

void sprites_free(Sprites *sprites) {
    for (int ref = 1; sprites->items && ref <= content_asset_count(sprites->content, ASSET_SPRITE); ref++)
        unload(&sprites->items[ref]);
    free(sprites->items);
    sprites->items = NULL;
}

void sprites_set_theme(Sprites *sprites, ThemeRef theme) {
    if (theme != sprites->theme)
        sprites_free(sprites);
    sprites->theme = theme;
}

static Image decode(const Content *content, SpriteRef ref) {
    AssetFile file = content_read_asset(content, ASSET_SPRITE, ref);
    Image image = png_file_decode(file.bytes, file.size);
    free(file.bytes);
    return image;
}

static Paint themed(const Sprites *sprites, Paint paint) {
    const RulesDef *rules = content_rules(sprites->content);
    const ThemeDef *theme = content_theme(sprites->content, sprites->theme);
    for (int i = 0; i < int_min(rules->stone.count, theme->stone.count); i++)
        if (rules->stone.items[i] == (paint & WHITE))
            return (paint & 0xff000000U) | theme->stone.items[i];
    return paint;
}

static bool glows(const Content *content, Paint paint) {
    EACH (const Colour, colour, content_rules(content)->glow)
        if (paint == paint_opaque(*colour))
            return true;
    return false;
}

// What becomes of one colour in a picture's file.
typedef struct {
    Paint paint;
    uint32_t pixel;
    bool glows;
} Look;

static Look look_of(const Sprites *sprites, Paint paint) {
    return (Look){paint, pixel_premultiply(themed(sprites, paint)), glows(sprites->content, paint)};
}

static Paint chequer(Point at) {
    return paint_opaque((at.x / 4 + at.y / 4) % 2 ? 0xff00ff : INK);
}

static Colour hue_of(const Image *frame) {
    int64_t sums[4] = {0, 0, 0, 1};
    Rect whole = {0, 0, frame->width, frame->height};
    EACH_POINT (at, whole) {
        uint32_t pixel = image_row(frame, at.y)[at.x];
        int parts[4] = {(int)(pixel >> 16 & 0xff), (int)(pixel >> 8 & 0xff), (int)(pixel & 0xff), 1};
        int64_t vividness = abs(parts[0] - parts[1]) + abs(parts[1] - parts[2]) + abs(parts[2] - parts[0]);
        for (int i = 0; i < 4; i++)
            sums[i] += parts[i] * vividness * vividness;
    }
    return (Colour)(sums[0] / sums[3] << 16 | sums[1] / sums[3] << 8 | sums[2] / sums[3]);
}

static void measure(Sprite *sprite, const Image *frame) {
    Rect whole = {0, 0, frame->width, frame->height};
    sprite->headroom = frame->height;
    EACH_POINT (at, whole) {
        if (!image_row(frame, at.y)[at.x])
            continue;
        sprite->headroom = int_min(sprite->headroom, at.y);
        sprite->reach = int_max(sprite->reach, abs(at.x - frame->width / 2));
    }
}

static void load(const Sprites *sprites, SpriteRef ref, Sprite *sprite) {
    Image source = decode(sprites->content, ref);
    if (!source.pixels) {
        fprintf(stderr, "assets/sprites/%s.png: cannot be drawn: %s\n",
                content_asset_name(sprites->content, ASSET_SPRITE, ref), SDL_GetError());
        source.width = source.height = PLACEHOLDER_SIDE;
    }
    // A picture narrower than it is tall is centred in one square frame.
    int margin = int_max(0, source.height - source.width) / 2;
    sprite->strip = image_new(int_max(source.width, source.height), source.height);
    sprite->glows = memory_alloc(sprite->strip.width * source.height, 1);
    sprite->frames = sprite->strip.width / source.height;
    Rect whole = {0, 0, source.width, source.height};
    Look look = look_of(sprites, 0);
    EACH_POINT (at, whole) {
        Paint paint = source.pixels ? image_row(&source, at.y)[at.x] : chequer(at);
        int index = at.y * sprite->strip.pitch + at.x + margin;
        if (paint != look.paint) // pixel art has long runs of one colour
            look = look_of(sprites, paint);
        sprite->strip.pixels[index] = look.pixel;
        sprite->glows[index] = look.glows;
        sprite->has_glow |= look.glows;
    }
    Image first = sprite_frame(sprite, 0);
    sprite->hue = hue_of(&first);
    measure(sprite, &first);
    free(source.pixels);
}

const Sprite *sprites_get(Sprites *sprites, SpriteRef ref) {
    if (!ref || !sprites->content)
        return NULL;
    if (!sprites->items)
        sprites->items =
            memory_alloc(content_asset_count(sprites->content, ASSET_SPRITE) + 1, sizeof(Sprite));
    if (!sprites->items[ref].frames)
        load(sprites, ref, &sprites->items[ref]);
    return &sprites->items[ref];
}

Rect sprite_frame_rect(const Sprite *sprite, int frame) {
    int side = sprite->strip.height;
    return (Rect){frame % sprite->frames * side, 0, side, side};
}

Image sprite_frame(const Sprite *sprite, int frame) {
    return image_part(&sprite->strip, sprite_frame_rect(sprite, frame));
}
