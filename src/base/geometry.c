#include "base/geometry.h"

const Point DIRECTIONS[DIRECTION_COUNT] = {{0, -1}, {1, 0}, {0, 1},  {-1, 0},
                                           {1, -1}, {1, 1}, {-1, 1}, {-1, -1}};
const char *const DIRECTION_NAMES[DIRECTION_COUNT + 1] = {"n", "e", "s", "w", "ne", "se", "sw", "nw", NULL};

Point point_toward(Point from, Point to) {
    Point gap = point_subtract(to, from);
    return (Point){2 * abs(gap.x) >= abs(gap.y) ? int_sign(gap.x) : 0,
                   2 * abs(gap.y) >= abs(gap.x) ? int_sign(gap.y) : 0};
}

Rect rect_around(Point centre, int radius, int width, int height) {
    int left = int_max(0, centre.x - radius);
    int top = int_max(0, centre.y - radius);
    return (Rect){left, top, int_min(width, centre.x + radius + 1) - left,
                  int_min(height, centre.y + radius + 1) - top};
}
