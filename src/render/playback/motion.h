// Time and movement as the picture sees them: fractions of a cell, and milliseconds that may wrap around.
#pragma once

#include "render/playback/playback.h"

#include <math.h>

// A place in cells; whole numbers are the centres of cells.
typedef struct {
    float x, y;
} Position;

// A stretch of time. Zeroed has never begun.
typedef struct {
    Millis start;
    int length;
} Period;

typedef struct {
    Position from, to;
    Period period;
    bool steady; // keeps one speed, to join the next glide; otherwise it starts fast and settles
} Glide;

static inline Position position_of(Point cell) {
    return (Position){(float)cell.x, (float)cell.y};
}
static inline Position position_between(Position from, Position to, float share) {
    return (Position){from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share};
}
static inline float position_distance(Position a, Position b) {
    return sqrtf((a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y));
}
// One cell long; zero if the two are the same place.
static inline Position position_heading(Position from, Position to) {
    float distance = position_distance(from, to);
    return distance > 0 ? (Position){(to.x - from.x) / distance, (to.y - from.y) / distance} : (Position){0};
}

static inline int millis_since(Millis now, Millis then) {
    return (int32_t)(now - then);
}
static inline bool period_holds(Period period, Millis now) {
    return millis_since(now, period.start) >= 0 && millis_since(now, period.start) < period.length;
}
// 0 before it and 1 after it.
static inline float period_progress(Period period, Millis now) {
    if (period.length <= 0)
        return 1;
    return (float)int_clamp(millis_since(now, period.start), 0, period.length) / (float)period.length;
}

// 0 at both ends of a progress from 0 to 1, and 1 in the middle.
static inline float arch_of(float progress) {
    return sinf(progress * 3.14159265F);
}

static inline Position glide_at(const Glide *glide, Millis now) {
    float progress = period_progress(glide->period, now);
    return position_between(glide->from, glide->to,
                            glide->steady ? progress : progress * (1.5F - progress * progress / 2));
}

// Evenly scattered bits from a place or a moment, so that decoration needs no stored random stream.
static inline uint32_t scatter(int a, int b) {
    uint32_t bits = (uint32_t)a * 0x9e3779b1U ^ (uint32_t)b * 0x85ebca77U;
    bits = (bits ^ bits >> 15) * 0x2c1b3c6dU;
    bits = (bits ^ bits >> 12) * 0x297a2d39U;
    return bits ^ bits >> 15;
}
// From -1 to 1.
static inline float scatter_signed(int a, int b) {
    return (float)(scatter(a, b) & 0xffff) / 32767.5F - 1;
}
