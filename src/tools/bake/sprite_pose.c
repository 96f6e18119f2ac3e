#include "tools/bake/sprite_pose.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static const double RADIANS_IN_A_DEGREE = 0.017453292519943295;

static Rect bounds_of(PoseCanvas canvas) {
    return (Rect){-POSE_MARGIN, -2 * POSE_MARGIN, canvas.side, canvas.side};
}

// NULL off the canvas.
static char *pixel_at(PoseCanvas canvas, Point at) {
    Rect bounds = bounds_of(canvas);
    return rect_contains(bounds, at) ? &canvas.pixels[(at.y - bounds.y) * canvas.side + at.x - bounds.x]
                                     : NULL;
}

static int share_of(int amount, int part, int whole) {
    return whole ? (int)lround((double)amount * part / whole) : 0;
}

static Point before_turning(const PoseStep *step, Point at) {
    double sine = sin(step->amount * RADIANS_IN_A_DEGREE);
    double cosine = cos(step->amount * RADIANS_IN_A_DEGREE);
    Point out = point_subtract(at, step->at);
    return point_add(step->at, (Point){(int)lround(out.x * cosine + out.y * sine),
                                       (int)lround(out.y * cosine - out.x * sine)});
}

static int rescaled(int offset, int new_length, int old_length) {
    return (int)floor((offset + 0.5) * old_length / new_length);
}

// The part keeps its bottom centre.
static Point before_stretching(const PoseStep *step, Point at) {
    Rect part = step->part;
    return (Point){part.x + rescaled(at.x - part.x + step->at.x / 2, part.width + step->at.x, part.width),
                   part.y + rescaled(at.y - part.y + step->at.y, part.height + step->at.y, part.height)};
}

// Where the pixel that ends at `at` comes from. Working backward leaves no holes.
static Point origin_of(const PoseStep *step, Point at) {
    Rect part = step->part;
    int right = part.x + part.width - 1;
    int bottom = part.y + part.height - 1;
    at = point_subtract(at, step->shift);
    switch (step->kind) {
    case POSE_STEP_FLIP:
        return (Point){part.x + right - at.x, at.y};
    case POSE_STEP_FLOP:
        return (Point){at.x, part.y + bottom - at.y};
    case POSE_STEP_TURN:
        return before_turning(step, at);
    case POSE_STEP_LEAN:
        return (Point){at.x - share_of(step->amount, bottom - at.y, part.height - 1), at.y};
    case POSE_STEP_TILT:
        return (Point){at.x, at.y - share_of(step->amount, at.x - part.x, part.width - 1)};
    case POSE_STEP_STRETCH:
        return before_stretching(step, at);
    default:
        return at;
    }
}

static void erase(PoseCanvas canvas, Rect part) {
    EACH_POINT (at, part)
        if (pixel_at(canvas, at))
            *pixel_at(canvas, at) = PIXEL_CLEAR;
}

static void carry(const PoseStep *step, PoseCanvas canvas) {
    PoseCanvas before = {memory_alloc(canvas.side, (size_t)canvas.side), canvas.side};
    memcpy(before.pixels, canvas.pixels, (size_t)canvas.side * (size_t)canvas.side);
    if (step->kind != POSE_STEP_COPY)
        erase(canvas, step->part);
    Rect bounds = bounds_of(canvas);
    EACH_POINT (at, bounds) {
        Point origin = origin_of(step, at);
        const char *pixel = rect_contains(step->part, origin) ? pixel_at(before, origin) : NULL;
        if (pixel && *pixel != PIXEL_CLEAR)
            *pixel_at(canvas, at) = *pixel;
    }
    free(before.pixels);
}

static void recolour(const PoseStep *step, PoseCanvas canvas) {
    EACH_POINT (at, step->part) {
        char *pixel = pixel_at(canvas, at);
        const char *match = pixel ? strchr(step->words[0], *pixel) : NULL;
        if (match)
            *pixel = step->words[1][match - step->words[0]];
    }
}

static void draw(const PoseStep *step, PoseCanvas canvas) {
    for (int y = 0; y < step->word_count; y++)
        for (int x = 0; step->words[y][x]; x++) {
            char *pixel = pixel_at(canvas, point_add(step->at, (Point){x, y}));
            if (pixel && step->words[y][x] != PIXEL_CLEAR)
                *pixel = step->words[y][x];
        }
}

void pose_step_apply(const PoseStep *step, PoseCanvas canvas) {
    if (step->kind == POSE_STEP_ERASE)
        erase(canvas, step->part);
    else if (step->kind == POSE_STEP_RECOLOUR)
        recolour(step, canvas);
    else if (step->kind == POSE_STEP_DRAW || step->kind == POSE_STEP_SHINE)
        draw(step, canvas);
    else
        carry(step, canvas);
}
