// Whole-number points, distances and byte grids. y grows downward.
#pragma once

#include <stdbool.h>
#include <stdint.h>
#include <stdlib.h>

typedef struct {
    int x, y;
} Point;

typedef struct {
    int x, y, width, height;
} Rect;

enum { DIRECTION_COUNT = 8 };

// The four straight steps come first, so searches that keep the first best step walk straight.
extern const Point DIRECTIONS[DIRECTION_COUNT];
extern const char *const DIRECTION_NAMES[DIRECTION_COUNT + 1]; // "n", "e", ..., then NULL

static inline int int_min(int a, int b) {
    return a < b ? a : b;
}
static inline int int_max(int a, int b) {
    return a > b ? a : b;
}
static inline int int_clamp(int value, int low, int high) {
    return int_max(low, int_min(value, high));
}
static inline int int_sign(int value) {
    return (value > 0) - (value < 0);
}
// For a dividend of zero or more.
static inline int int_divide_up(int dividend, int divisor) {
    return (dividend + divisor - 1) / divisor;
}

static inline bool point_equal(Point a, Point b) {
    return a.x == b.x && a.y == b.y;
}
static inline Point point_add(Point a, Point b) {
    return (Point){a.x + b.x, a.y + b.y};
}
static inline Point point_subtract(Point a, Point b) {
    return (Point){a.x - b.x, a.y - b.y};
}

// Walking distance on open ground: a diagonal counts as one.
static inline int point_steps(Point a, Point b) {
    return int_max(abs(a.x - b.x), abs(a.y - b.y));
}

static inline int point_distance_squared(Point a, Point b) {
    return (a.x - b.x) * (a.x - b.x) + (a.y - b.y) * (a.y - b.y);
}

// Ranges and radii are round, and radius 1 is the full 3x3.
static inline bool point_within(Point a, Point b, int radius) {
    return point_distance_squared(a, b) <= radius * radius + radius;
}

// The one of the eight steps that points most nearly from `from` to `to`; zero if they are equal.
Point point_toward(Point from, Point to);

static inline bool rect_contains(Rect rect, Point at) {
    return at.x >= rect.x && at.y >= rect.y && at.x < rect.x + rect.width && at.y < rect.y + rect.height;
}

static inline int rect_right(Rect rect) {
    return rect.x + rect.width;
}
static inline int rect_bottom(Rect rect) {
    return rect.y + rect.height;
}
static inline Point rect_centre(Rect rect) {
    return (Point){rect.x + rect.width / 2, rect.y + rect.height / 2};
}
static inline Rect rect_centred(Point centre, int width, int height) {
    return (Rect){centre.x - width / 2, centre.y - height / 2, width, height};
}
static inline Rect rect_grown(Rect rect, int by) {
    return (Rect){rect.x - by, rect.y - by, rect.width + 2 * by, rect.height + 2 * by};
}
static inline Rect rect_inset(Rect rect, int by) {
    return rect_grown(rect, -by);
}
// Width and height are both 0 if they do not meet.
static inline Rect rect_overlap(Rect a, Rect b) {
    int x = int_max(a.x, b.x);
    int y = int_max(a.y, b.y);
    int width = int_min(a.x + a.width, b.x + b.width) - x;
    int height = int_min(a.y + a.height, b.y + b.height) - y;
    return width > 0 && height > 0 ? (Rect){x, y, width, height} : (Rect){0};
}

// The square that holds a circle, cut to a width x height map.
Rect rect_around(Point centre, int radius, int width, int height);

// Visits a rectangle row by row. `rect` is evaluated many times.
// NOLINTBEGIN(bugprone-macro-parentheses): `name` is a declarator
#define EACH_POINT(name, rect)                                                                               \
    for (Point name = {(rect).x, (rect).y}; (rect).width > 0 && name.y < (rect).y + (rect).height;           \
         name = name.x + 1 < (rect).x + (rect).width ? (Point){name.x + 1, name.y}                           \
                                                     : (Point){(rect).x, name.y + 1})
// NOLINTEND(bugprone-macro-parentheses)

// What sight and paths need to know of a cell.
typedef enum {
    CELL_SOLID = 1 << 0,   // cannot be stood in as it is
    CELL_OPAQUE = 1 << 1,  // blocks sight; with CELL_SOLID it stops missiles too
    CELL_BARRIER = 1 << 2, // solid, and a bump does not open it
    CELL_HARMFUL = 1 << 3, // hurts or drops a walker
    CELL_STAIRS = 1 << 4,  // stepping here leaves the floor
    CELL_UNKNOWN = 1 << 5, // only in the hero's memory: never seen
} CellFlag;

// One byte of CellFlag bits a cell, row by row. Whoever made it owns `cells`.
typedef struct {
    int width, height;
    uint8_t *cells;
} Grid;

static inline bool grid_contains(const Grid *grid, Point at) {
    return at.x >= 0 && at.y >= 0 && at.x < grid->width && at.y < grid->height;
}
static inline int grid_index(const Grid *grid, Point at) {
    return at.y * grid->width + at.x;
}
// `at` must be on the grid.
static inline bool grid_has(const Grid *grid, Point at, unsigned any_of) {
    return (grid->cells[grid_index(grid, at)] & any_of) != 0;
}
