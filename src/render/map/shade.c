#include "render/map/shade.h"

#include "render/gfx/quad.h"

typedef int32_t Ints __attribute__((vector_size(16)));
typedef float Floats __attribute__((vector_size(16))); // one channel of four pixels

typedef struct {
    Rgb floor, wall; // multiply colours; the fourth of `floor` multiplies brightness, for the remembered look
    Rgb halo;        // is added
} Factors;

static const float BLOOM = 0.3F;
static const float VIVID_MEMORY = 0.6F; // the brightness of what keeps its hue in memory

static inline float larger(float a, float b) {
    return a > b ? a : b;
}

static inline Floats pick(Ints mask, Floats yes, Floats no) {
    return (Floats)((mask & (Ints)yes) | (~mask & (Ints)no));
}

static inline Floats channel(Quad pixels, int shift) {
    return __builtin_convertvector((Ints)(pixels >> shift & 0xff), Floats);
}

// The pixels of a block, ORed together: which materials it holds, and 0 if it is empty.
static uint32_t bits_of(const Image *block) {
    Quad any = {0};
    for (int y = 0; y < SAMPLE; y++)
        any |= quad_load(image_row(block, y));
    return any[0] | any[1] | any[2] | any[3];
}

// Adds the colour of glowing pixels to their sample's halo, which the blur then spreads.
static void gather_bloom(Viewport *viewport) {
    Point first = viewport_corner(viewport, (Point){viewport->in_sight.x, viewport->in_sight.y});
    Rect area = {first.x / SAMPLE, first.y / SAMPLE, viewport->in_sight.width * TILE_SAMPLES,
                 viewport->in_sight.height * TILE_SAMPLES};
    EACH_POINT (at, area) {
        const Image block = {image_row(&viewport->art, at.y * SAMPLE) + (ptrdiff_t)at.x * SAMPLE, SAMPLE,
                             SAMPLE, viewport->art.pitch};
        if (!(bits_of(&block) & MATERIAL_GLOW))
            continue;
        Quad red_blue = {0};
        Quad green = {0};
        for (int y = 0; y < SAMPLE; y++) {
            Quad pixels = quad_load(image_row(&block, y));
            pixels &= (Quad)((pixels & MATERIAL_GLOW) != 0);
            red_blue += pixels & 0xff00ff;
            green += pixels >> 8 & 0xff;
        }
        uint32_t both = red_blue[0] + red_blue[1] + red_blue[2] + red_blue[3];
        Rgb sum = {(float)(both >> 16), (float)(green[0] + green[1] + green[2] + green[3]),
                   (float)(both & 0xffff), 0};
        viewport->samples.items[at.y * (viewport->art.width / SAMPLE) + at.x].halo +=
            sum * (BLOOM / 255 / SAMPLE / SAMPLE);
    }
}

static inline LightSample blend(const LightSample *before, const LightSample *middle,
                                const LightSample *after) {
    return (LightSample){(before->light + after->light + middle->light) * (1.0F / 3),
                         (before->halo + after->halo + middle->halo) * (1.0F / 3)};
}

// Blurs one row of samples, down and then across, into `out`. `column` is scratch of the same length.
static void blur_row(const Viewport *viewport, int y, LightSample *column, LightSample *out) {
    int width = viewport->art.width / SAMPLE;
    const LightSample *row = &viewport->samples.items[(ptrdiff_t)y * width];
    const LightSample *above = y > 0 ? row - width : row;
    const LightSample *below = y + 1 < viewport->art.height / SAMPLE ? row + width : row;
    for (int x = 0; x < width; x++)
        column[x] = blend(&above[x], &row[x], &below[x]);
    for (int x = 0; x < width; x++)
        out[x] = blend(&column[int_max(0, x - 1)], &column[x], &column[int_min(width - 1, x + 1)]);
}

// Close to 1 + tanh(m - 1), which lets bright light level off at 2.
static float level_off(float m) {
    float over = m - 1 < 3 ? m - 1 : 3;
    return 1 + over * (27 + over * over) / (27 + 9 * over * over);
}

static Factors factors_of(const LightSample *sample, Rgb remembered) {
    // The edge of the known falls to black inside the last known cell, since nothing is drawn beyond it.
    float known = larger(0, 1.5F * sample->halo[3] - 0.5F);
    known *= known;
    if (known == 0)
        return (Factors){0};
    float seen = sample->light[3] / sample->halo[3] * known;
    Rgb light = sample->light;
    float peak = larger(light[0], larger(light[1], light[2]));
    if (peak > 1) {
        light *= level_off(peak) / peak;
        peak = level_off(peak);
    }
    Rgb memory = remembered * (0.2F * (known - seen));
    Factors factors = {light * seen + memory,
                       (0.75F * light + 0.25F * peak) * (seen / larger(1, peak / 1.25F)) + memory,
                       sample->halo * (255 * seen)};
    factors.floor[3] = 0.8F * (known - seen);
    return factors;
}

// Light that would overflow is scaled down by its largest channel: clipping would turn firelight green.
static inline Quad pack(Floats red, Floats green, Floats blue) {
    Floats limit = {255, 255, 255, 255};
    Floats peak = pick(red > green, red, green);
    peak = pick(peak > blue, peak, blue);
    Floats scale = limit / pick(peak > limit, peak, limit);
    return (Quad)(__builtin_convertvector(red * scale, Ints) << 16 |
                  __builtin_convertvector(green * scale, Ints) << 8 |
                  __builtin_convertvector(blue * scale, Ints));
}

// Each factor for a row of four pixels.
typedef struct {
    Floats floor[3], wall[3], halo[3], memory;
} Spread;

static inline Spread spread(const Factors *left, const Factors *right) {
    const Floats across = {0.125F, 0.375F, 0.625F, 0.875F};
    Spread out;
    for (int i = 0; i < 3; i++) {
        out.floor[i] = left->floor[i] + (right->floor[i] - left->floor[i]) * across;
        out.wall[i] = left->wall[i] + (right->wall[i] - left->wall[i]) * across;
        out.halo[i] = left->halo[i] + (right->halo[i] - left->halo[i]) * across;
    }
    out.memory = left->floor[3] + (right->floor[3] - left->floor[3]) * across;
    return out;
}

// What a block holds besides lit floor. Most hold nothing else, and each case is compiled apart.
enum { HAS_WALL = 1, HAS_MEMORY = 2, HAS_VIVID = 4 };

static inline Quad shade_quad(Quad pixels, const Spread *by, Rgb remembered, int has) {
    Floats art[3] = {channel(pixels, 16), channel(pixels, 8), channel(pixels, 0)};
    Floats memory = (0.3F * art[0] + 0.59F * art[1] + 0.11F * art[2]) * by->memory;
    Ints wall = (pixels & MATERIAL_WALL) != 0;
    for (int i = 0; i < 3; i++) {
        Floats recalled = memory * remembered[i];
        if (has & HAS_VIVID)
            recalled = pick((pixels & MATERIAL_VIVID) != 0, art[i] * by->memory * VIVID_MEMORY, recalled);
        art[i] *= has & HAS_WALL ? pick(wall, by->wall[i], by->floor[i]) : by->floor[i];
        art[i] = (has & HAS_MEMORY ? art[i] + recalled : art[i]) + by->halo[i];
    }
    Quad kept = (Quad)((pixels & MATERIAL_UNLIT) != 0) | 0xff000000U;
    return (pixels & kept) | (pack(art[0], art[1], art[2]) & ~kept);
}

static inline Factors between(const Factors *top, const Factors *bottom, float share) {
    return (Factors){top->floor + (bottom->floor - top->floor) * share,
                     top->wall + (bottom->wall - top->wall) * share,
                     top->halo + (bottom->halo - top->halo) * share};
}

// How much the factors change from one row of pixels to the next.
static inline Factors step_between(const Factors *top, const Factors *bottom) {
    return (Factors){(bottom->floor - top->floor) * (1.0F / SAMPLE),
                     (bottom->wall - top->wall) * (1.0F / SAMPLE),
                     (bottom->halo - top->halo) * (1.0F / SAMPLE)};
}

static bool is_all_unlit(const Image *block) {
    Quad all = quad_load(block->pixels);
    for (int y = 1; y < SAMPLE; y++)
        all &= quad_load(image_row(block, y));
    return all[0] & all[1] & all[2] & all[3] & MATERIAL_UNLIT;
}

static inline bool factors_equal(const Factors *a, const Factors *b) {
    Ints differs = (a->floor != b->floor) | (a->wall != b->wall) | (a->halo != b->halo);
    return !(differs[0] | differs[1] | differs[2] | differs[3]);
}

__attribute__((always_inline)) static inline void
shade_unevenly(const Image *block, const Factors *top, const Factors *bottom, Rgb remembered, int has) {
    Factors left = between(&top[0], &bottom[0], 0.5F / SAMPLE);
    Factors right = between(&top[1], &bottom[1], 0.5F / SAMPLE);
    Spread by = spread(&left, &right);
    left = step_between(&top[0], &bottom[0]);
    right = step_between(&top[1], &bottom[1]);
    const Spread step = spread(&left, &right);
    for (int y = 0; y < SAMPLE; y++) {
        quad_store(image_row(block, y), shade_quad(quad_load(image_row(block, y)), &by, remembered, has));
        for (int i = 0; i < 3; i++) {
            by.floor[i] += step.floor[i];
            by.wall[i] += step.wall[i];
            by.halo[i] += step.halo[i];
        }
        by.memory += step.memory;
    }
}

// A block lies between the centres of four samples: two in `top` and two in `bottom`.
static void shade_block(const Image *block, const Factors *top, const Factors *bottom, Rgb remembered) {
    uint32_t bits = bits_of(block);
    if (!bits || (bits & MATERIAL_UNLIT && is_all_unlit(block)))
        return;
    if (top[0].floor[3] == 0 && top[1].floor[3] == 0 && bottom[0].floor[3] == 0 && bottom[1].floor[3] == 0) {
        if (bits & MATERIAL_WALL)
            shade_unevenly(block, top, bottom, remembered, HAS_WALL);
        else
            shade_unevenly(block, top, bottom, remembered, 0);
    } else if (bits & MATERIAL_VIVID) {
        shade_unevenly(block, top, bottom, remembered, HAS_WALL | HAS_MEMORY | HAS_VIVID);
    } else if (factors_equal(&top[0], &top[1]) && factors_equal(&top[0], &bottom[0]) &&
               factors_equal(&top[0], &bottom[1])) {
        Spread even = spread(top, top);
        for (int y = 0; y < SAMPLE; y++)
            quad_store(image_row(block, y),
                       shade_quad(quad_load(image_row(block, y)), &even, remembered, HAS_WALL | HAS_MEMORY));
    } else {
        shade_unevenly(block, top, bottom, remembered, HAS_WALL | HAS_MEMORY);
    }
}

// The blocks that lie wholly in hidden cells, by the numbers that shade_apply gives them.
static Rect hidden_blocks(const Viewport *viewport) {
    Point corner = viewport_corner(viewport, (Point){viewport->hidden.x, viewport->hidden.y});
    return (Rect){corner.x / SAMPLE, corner.y / SAMPLE + 1, viewport->hidden.width * TILE_SAMPLES - 1,
                  viewport->hidden.height * TILE_SAMPLES - 1};
}

// The outermost half sample of the image is left unshaded; the viewport's margin keeps it off screen.
void shade_apply(Viewport *viewport) {
    gather_bloom(viewport);
    int width = viewport->art.width / SAMPLE;
    Rgb remembered = rgb_of(content_theme(viewport->content, viewport->scene->theme)->remembered);
    Rect hidden = hidden_blocks(viewport);
    LightSample *scratch = memory_alloc(2 * width, sizeof *scratch);
    Factors *rows = memory_alloc(2 * width, sizeof *rows);
    for (int y = 0; y < viewport->art.height / SAMPLE; y++) {
        Factors *bottom = y % 2 ? rows + width : rows;
        const Factors *top = y % 2 ? rows : rows + width;
        blur_row(viewport, y, scratch + width, scratch);
        for (int x = 0; x < width; x++)
            bottom[x] = factors_of(&scratch[x], remembered);
        for (int x = 0; y > 0 && x + 1 < width; x++) {
            Image block = {image_row(&viewport->art, y * SAMPLE - SAMPLE / 2) + (ptrdiff_t)x * SAMPLE +
                               SAMPLE / 2,
                           SAMPLE, SAMPLE, viewport->art.pitch};
            if (!rect_contains(hidden, (Point){x, y}))
                shade_block(&block, &top[x], &bottom[x], remembered);
        }
    }
    free(scratch);
    free(rows);
}
