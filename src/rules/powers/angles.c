#include "rules/powers/angles.h"

// Compares cosines, by Bhaskara's approximation, so that rules need no floating point.
bool angle_is_within(Point axis, Point offset, int degrees) {
    int64_t narrow = degrees > 180 ? 360 - degrees : degrees;
    int64_t cosine = (129600 - 4 * narrow * narrow) * (degrees > 180 ? -1 : 1);
    int64_t dot = (axis.x * offset.x + axis.y * offset.y) * (129600 + narrow * narrow);
    int64_t lengths =
        (int64_t)point_distance_squared(axis, (Point){0}) * point_distance_squared(offset, (Point){0});
    return dot * llabs(dot) >= cosine * llabs(cosine) * lengths;
}

Point angle_turn_an_eighth(Point offset) {
    int ring = point_steps(offset, (Point){0});
    for (int step = 0; step < ring; step++) {
        if (offset.y == -ring && offset.x < ring)
            offset.x++;
        else if (offset.x == ring && offset.y < ring)
            offset.y++;
        else if (offset.y == ring && offset.x > -ring)
            offset.x--;
        else
            offset.y--;
    }
    return offset;
}
