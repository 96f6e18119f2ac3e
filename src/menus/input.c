#include "menus/input.h"

Point action_step(Action action) {
    static const Point steps[ACTION_COUNT] = {
        [ACTION_NORTH] = {0, -1},      [ACTION_WEST] = {-1, 0},        [ACTION_SOUTH] = {0, 1},
        [ACTION_EAST] = {1, 0},        [ACTION_NORTH_WEST] = {-1, -1}, [ACTION_NORTH_EAST] = {1, -1},
        [ACTION_SOUTH_WEST] = {-1, 1}, [ACTION_SOUTH_EAST] = {1, 1},
    };
    return steps[action];
}
