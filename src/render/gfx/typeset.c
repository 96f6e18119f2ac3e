#include "render/gfx/typeset.h"

#include "base/rng.h"
#include "render/gfx/narrowing.h"
#include "render/gfx/quad.h"

// A crowded screen has some 600 runs. Were a set to overflow, its runs would be rendered anew in every frame.
enum { SETS = 256, WAYS = 8 };
// Each time that so many bytes of masks are made, those unused for so many look-ups are dropped.
enum { SWEEP_BYTES = 128 << 10, STALE_USES = 1 << 14 };

// One string in one face, in no particular colour.
typedef struct {
    uint64_t key, last_used;
    int advance;
    Rect box;       // of the mask, from the text's top left
    uint16_t *mask; // NULL until drawn. Low byte: cover by the letters; high byte: by letters or ink
} Run;

struct Typeset {
    Fonts *fonts;
    Run runs[SETS][WAYS];
    uint64_t uses;
    int unswept_bytes;
};

Typeset *typeset_new(const Content *content) {
    Fonts *fonts = fonts_new(content);
    if (!fonts)
        return NULL;
    Typeset *typeset = memory_alloc(1, sizeof *typeset);
    typeset->fonts = fonts;
    return typeset;
}

void typeset_free(Typeset *typeset) {
    if (!typeset)
        return;
    fonts_free(typeset->fonts);
    for (int i = 0; i < SETS * WAYS; i++)
        free(typeset->runs[i / WAYS][i % WAYS].mask);
    free(typeset);
}

bool typeset_has(Typeset *typeset, uint32_t character) {
    return fonts_find(typeset->fonts, FACE_TEXT, character) != NO_FONT;
}

static Run *run_for(Typeset *typeset, const char *text, int length, TextStyle style) {
    int form[] = {(int)style.face, style.size, style.outlined, style.narrowed};
    uint64_t key = hash_bytes(hash_bytes(HASH_START, form, sizeof form), text, (size_t)length);
    Run *set = typeset->runs[(key ^ key >> 32) % SETS];
    Run *run = set;
    for (int way = 1; way < WAYS && run->key != key; way++)
        if (set[way].key == key || set[way].last_used < run->last_used)
            run = &set[way];
    if (run->key != key) {
        free(run->mask);
        int width = lettering_width(typeset->fonts, (Span){text, length}, style);
        *run = (Run){.key = key, .advance = narrowing_width(width, style.narrowed)};
    }
    run->last_used = ++typeset->uses;
    return run;
}

// Raises the mask's high bytes to the letters' cover, moved by `offset`.
static void stamp_ink(Run *run, const Lettering *letters, Point offset) {
    for (int y = 0; y < letters->box.height; y++) {
        const uint8_t *source = &letters->cover[(size_t)y * (size_t)letters->box.width];
        uint16_t *mask = &run->mask[(y + offset.y) * run->box.width + offset.x];
        for (int x = 0; x < letters->box.width; x++)
            mask[x] = (uint16_t)int_max(mask[x], source[x] << 8);
    }
}

static void build_mask(Run *run, const Lettering *letters, TextStyle style) {
    int reach = style.outlined ? int_clamp((style.size + 6) / 14, 1, 6) : int_max(1, style.size / 24);
    run->box = rect_grown(letters->box, reach);
    run->box.width = int_divide_up(run->box.width, QUAD) * QUAD;
    run->mask = memory_alloc(run->box.width * run->box.height, sizeof *run->mask);
    Rect around = {0, 0, 2 * reach + 1, 2 * reach + 1};
    EACH_POINT (offset, around)
        if (style.outlined ? point_within(offset, (Point){reach, reach}, reach)
                           : point_equal(offset, (Point){2 * reach, 2 * reach}))
            stamp_ink(run, letters, offset);
    for (int y = 0; y < letters->box.height; y++) {
        const uint8_t *source = &letters->cover[(size_t)y * (size_t)letters->box.width];
        uint16_t *mask = &run->mask[(y + reach) * run->box.width + reach];
        for (int x = 0; x < letters->box.width; x++) {
            int cover = source[x];
            mask[x] = (uint16_t)((cover + (mask[x] >> 8) * (255 - cover) / 255) << 8 | cover);
        }
    }
}

static void sweep(Typeset *typeset) {
    typeset->unswept_bytes = 0;
    for (int i = 0; i < SETS * WAYS; i++) {
        Run *run = &typeset->runs[i / WAYS][i % WAYS];
        if (run->last_used + STALE_USES < typeset->uses) {
            free(run->mask);
            run->mask = NULL;
        }
    }
}

static void render(Typeset *typeset, Run *run, const char *text, int length, TextStyle style) {
    Lettering letters = lettering_draw(typeset->fonts, (Span){text, length}, style);
    if (!letters.cover)
        return;
    narrowing_apply(&letters, style.narrowed);
    build_mask(run, &letters, style);
    free(letters.cover);
    typeset->unswept_bytes += run->box.width * run->box.height * (int)sizeof *run->mask;
    if (typeset->unswept_bytes > SWEEP_BYTES)
        sweep(typeset);
}

static inline Quad lettered(Quad below, Quad mask, Paint paint, Colour ink, bool inked) {
    Quad cover = mask & 0xff;
    Quad total = inked ? mask >> 8 : cover;
    Quad above = quad_scale(quad_of(paint & WHITE), cover) + quad_scale(quad_of(ink), total - cover);
    above |= total << 24;
    return quad_over(paint >> 24 == 0xff ? above : quad_scale(above, quad_of((paint >> 24) + 1)), below);
}

static void draw_row(uint32_t *row, const uint16_t *mask, int count, Paint paint, Colour ink, bool inked) {
    typedef uint16_t Masks __attribute__((vector_size(QUAD * sizeof(uint16_t))));
    int x = 0;
    for (; x + QUAD <= count; x += QUAD) {
        Masks masks;
        memcpy(&masks, mask + x, sizeof masks);
        if ((uint64_t)masks)
            quad_store(row + x,
                       lettered(quad_load(row + x), __builtin_convertvector(masks, Quad), paint, ink, inked));
    }
    for (; x < count; x++)
        row[x] = lettered(quad_of(row[x]), quad_of(mask[x]), paint, ink, inked)[0];
}

int typeset_width(Typeset *typeset, const char *text, int length, TextStyle style) {
    return run_for(typeset, text, length, style)->advance;
}

int typeset_draw(Typeset *typeset, const Image *image, const char *text, int length, Point at,
                 TextStyle style) {
    Run *run = run_for(typeset, text, length, style);
    if (!run->mask && run->advance)
        render(typeset, run, text, length, style);
    if (!run->mask)
        return run->advance;
    Rect box = {at.x + run->box.x, at.y + run->box.y, run->box.width, run->box.height};
    Rect area = image_clip(image, box);
    Paint paint =
        (style.paint & ~(Paint)WHITE) | (pixel_dimmed(paint_opaque(style.paint), image->dim_paint) & WHITE);
    Colour ink = pixel_dimmed(paint_opaque(INK), image->dim_paint) & WHITE;
    for (int y = area.y; y < area.y + area.height; y++)
        draw_row(image_row(image, y) + area.x, &run->mask[(y - box.y) * box.width + area.x - box.x],
                 area.width, paint, ink, !style.unshadowed);
    return run->advance;
}
