#include "menus/input/input.h"

Point action_step(Action action) {
    static const Point steps[ACTION_COUNT] = {
        [ACTION_NORTH] = {0, -1},      [ACTION_WEST] = {-1, 0},        [ACTION_SOUTH] = {0, 1},
        [ACTION_EAST] = {1, 0},        [ACTION_NORTH_WEST] = {-1, -1}, [ACTION_NORTH_EAST] = {1, -1},
        [ACTION_SOUTH_WEST] = {-1, 1}, [ACTION_SOUTH_EAST] = {1, 1},
    };
    return steps[action];
}

Action action_for_step(Point step) {
    for (Action move = ACTION_NORTH; action_is_move(move); move++)
        if (point_equal(action_step(move), step))
            return move;
    return ACTION_NONE;
}
