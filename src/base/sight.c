// Shadowcasting over closed ranges of exact slopes. A run of open cells lets through every slope that touches
// it, ends included, which is the very test that sight_clear makes one line at a time.
#include "base/sight.h"

enum { WALL = CELL_SOLID | CELL_OPAQUE };

// Columns per row of depth. `over` is positive.
typedef struct {
    int across, over;
} Slope;

// A quarter of the view, as rows at growing depth with column 0 straight ahead.
typedef struct {
    const uint8_t *cells; // both point at the eye's cell
    uint8_t *visible;
    int row_stride, column_stride;
    int last_depth, first_column, last_column;
    int reach_squared;
} Quadrant;

static bool slope_below(Slope a, Slope b) {
    return a.across * b.over < b.across * a.over;
}

// The last column that a slope touches at this depth. Adding `depth` columns keeps the dividend positive.
static int column_touched(Slope slope, int depth) {
    return (2 * depth * (slope.across + slope.over) + slope.over) / (2 * slope.over) - depth;
}

static void scan_row(const Quadrant *view, int depth, Slope low, Slope high);

// Carries on behind the open cells from `first` to `last`.
static void scan_behind(const Quadrant *view, int depth, int first, int last, Slope low, Slope high) {
    if (first > last || depth == view->last_depth)
        return;
    Slope left = {2 * first - 1, 2 * depth};
    Slope right = {2 * last + 1, 2 * depth};
    scan_row(view, depth + 1, slope_below(low, left) ? left : low, slope_below(right, high) ? right : high);
}

static void scan_row(const Quadrant *view, int depth, Slope low, Slope high) {
    int first = int_max(view->first_column, -column_touched((Slope){-low.across, low.over}, depth));
    int last = int_min(view->last_column, column_touched(high, depth));
    // Only the two outer cells can be touched without their centres being in range.
    int first_centred = first + slope_below((Slope){first, depth}, low);
    int last_centred = last - slope_below(high, (Slope){last, depth});
    int room = view->reach_squared - depth * depth;
    int run = first;
    int index = depth * view->row_stride + first * view->column_stride;
    for (int column = first; column <= last; column++, index += view->column_stride) {
        unsigned cell = view->cells[index];
        bool shown = ((column >= first_centred) & (column <= last_centred)) | ((cell & WALL) == WALL);
        view->visible[index] |= (uint8_t)(shown & (column * column <= room));
        if (cell & CELL_OPAQUE) {
            scan_behind(view, depth, run, column - 1, low, high);
            run = column + 1;
        }
    }
    scan_behind(view, depth, run, last, low, high);
}

void sight_field(const Grid *grid, Point eye, int radius, uint8_t *visible) {
    int at = grid_index(grid, eye);
    visible[at] = 1;
    radius = int_min(radius, grid->width + grid->height);
    // Cells to the edge of the grid, in the order of DIRECTIONS.
    const int space[4] = {eye.y, grid->width - 1 - eye.x, grid->height - 1 - eye.y, eye.x};
    for (int side = 0; side < 4; side++) {
        int right = (side + 1) % 4;
        Quadrant view = {
            .cells = grid->cells + at,
            .visible = visible + at,
            .row_stride = grid_index(grid, DIRECTIONS[side]),
            .column_stride = grid_index(grid, DIRECTIONS[right]),
            .last_depth = int_min(radius, space[side]),
            .first_column = -space[(side + 3) % 4],
            .last_column = space[right],
            .reach_squared = radius * radius + radius,
        };
        if (view.last_depth > 0)
            scan_row(&view, 1, (Slope){-1, 1}, (Slope){1, 1});
    }
}

static bool is_open(const Grid *grid, Point at) {
    return grid_contains(grid, at) && !grid_has(grid, at, CELL_OPAQUE);
}

// gap * step / length, to the nearest whole number; a half goes away from zero only if `outward`.
static int scale(int gap, int step, int length, bool outward) {
    return int_sign(gap) * ((2 * abs(gap) * step + length - !outward) / (2 * length));
}

Point sight_line_cell(const Grid *grid, Point from, Point through, int step) {
    Point gap = point_subtract(through, from);
    int length = point_steps(from, through);
    Point near = {from.x + scale(gap.x, step, length, false), from.y + scale(gap.y, step, length, false)};
    if (is_open(grid, near))
        return near;
    Point far = {from.x + scale(gap.x, step, length, true), from.y + scale(gap.y, step, length, true)};
    return is_open(grid, far) ? far : near;
}

// Every area asks this for each of its cells, so the line's nearer cell is found by adding, not dividing.
bool sight_clear(const Grid *grid, Point from, Point to) {
    int length = point_steps(from, to);
    Point gap = point_subtract(to, from);
    Point near = from;
    Point error = {length - 1, length - 1};
    for (int step = 1; step < length; step++) {
        error.x += 2 * abs(gap.x);
        error.y += 2 * abs(gap.y);
        if (error.x >= 2 * length) {
            error.x -= 2 * length;
            near.x += int_sign(gap.x);
        }
        if (error.y >= 2 * length) {
            error.y -= 2 * length;
            near.y += int_sign(gap.y);
        }
        if (grid_has(grid, near, CELL_OPAQUE) &&
            grid_has(grid, sight_line_cell(grid, from, to, step), CELL_OPAQUE))
            return false;
    }
    return true;
}
