#include "render/gfx/narrowing.h"

// Each new pixel is the mean of the old ones that it spans. A stem gets thinner, so a little cover is added.
static void narrow_row(uint8_t *to, int count, const uint8_t *from, int from_count) {
    for (int x = 0; x < count; x++) {
        int start = x * from_count; // in parts, of which an old pixel has `count`
        int end = start + from_count;
        int sum = 0;
        for (int old = start / count; old * count < end; old++)
            sum += from[old] * (int_min(end, (old + 1) * count) - int_max(start, old * count));
        to[x] = (uint8_t)int_min(UINT8_MAX, 2 * sum / (from_count + count));
    }
}

void narrowing_apply(Lettering *letters, int percent) {
    if (!percent)
        return;
    Rect box = letters->box;
    int width = narrowing_width(box.width, percent);
    uint8_t *cover = memory_alloc(width, (size_t)box.height);
    for (int y = 0; y < box.height; y++)
        narrow_row(&cover[(ptrdiff_t)y * width], width, &letters->cover[(ptrdiff_t)y * box.width], box.width);
    free(letters->cover);
    *letters = (Lettering){cover, {box.x, box.y, width, box.height}};
}
