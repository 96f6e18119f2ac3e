#include "base/path.h"

#include "base/memory.h"

// Blocked cells are marked in the map itself, so that spreading makes one comparison a neighbour. Every
// distance is below PATH_UNREACHED, and BLOCKED is above it.
enum { BLOCKED = 0xffff };

// `steps` has a blocked margin before and after the cells, so a source on the outer ring needs no bounds
// test.
static uint16_t *first_cell(const DistanceMap *map) {
    return map->steps + map->width + 1;
}

static bool is_inner(const Grid *grid, Point at) {
    return at.x > 0 && at.y > 0 && at.x < grid->width - 1 && at.y < grid->height - 1;
}

static void fit_storage(DistanceMap *map, const Grid *grid) {
    if (map->steps && map->width == grid->width && map->height == grid->height)
        return;
    path_free(map);
    int total = grid->width * grid->height + 2 * (grid->width + 1);
    *map = (DistanceMap){grid->width, grid->height, memory_alloc(total, sizeof *map->steps),
                         memory_alloc(total, sizeof *map->queue)};
    for (int i = 0; i < total; i++)
        map->steps[i] = BLOCKED;
}

static void clear(uint16_t *restrict steps, const Grid *grid, uint8_t blocked) {
    const uint8_t *restrict cells = grid->cells;
    int width = grid->width;
    int count = width * grid->height;
    for (int i = 0; i < count; i++)
        steps[i] = cells[i] & blocked ? BLOCKED : PATH_UNREACHED;
    for (int x = 0; x < width; x++)
        steps[x] = steps[count - width + x] = BLOCKED;
    for (int row = 0; row < count; row += width)
        steps[row] = steps[row + width - 1] = BLOCKED;
}

// Queues the fresh neighbours of queue[head..tail) and returns the new tail. Whether a neighbour is fresh
// cannot be predicted, so this does not branch on it: the queue is always written and only sometimes grows.
static int spread(const DistanceMap *map, int head, int tail, uint16_t distance) {
    uint16_t *steps = first_cell(map);
    int32_t *queue = map->queue;
    int width = map->width;
    const int offsets[DIRECTION_COUNT] = {-width - 1, -width, -width + 1, -1, 1, width - 1, width, width + 1};
    int end = tail;
    for (; head < tail; head++) {
        int from = queue[head];
        for (int i = 0; i < DIRECTION_COUNT; i++) {
            int next = from + offsets[i];
            int fresh = steps[next] == PATH_UNREACHED;
            steps[next] = (uint16_t)(steps[next] - (-fresh & (PATH_UNREACHED - distance)));
            queue[end] = next;
            end += fresh;
        }
    }
    return end;
}

void path_flood(DistanceMap *map, const Grid *grid, Flood flood) {
    fit_storage(map, grid);
    uint16_t *steps = first_cell(map);
    clear(steps, grid, (uint8_t)flood.blocked);
    const uint16_t *goal = NULL;
    if (flood.goal && is_inner(grid, *flood.goal)) {
        steps[grid_index(grid, *flood.goal)] = PATH_UNREACHED;
        goal = &steps[grid_index(grid, *flood.goal)];
    }
    int tail = 0;
    for (int i = 0; i < flood.source_count; i++) {
        if (!grid_contains(grid, flood.sources[i]) || steps[grid_index(grid, flood.sources[i])] == 0)
            continue;
        map->queue[tail] = grid_index(grid, flood.sources[i]);
        steps[map->queue[tail++]] = 0;
    }
    int limit = flood.limit > 0 ? int_min(flood.limit, PATH_UNREACHED - 1) : PATH_UNREACHED - 1;
    int head = 0;
    for (int distance = 1; distance <= limit && head < tail; distance++) {
        if (goal && *goal != PATH_UNREACHED)
            break;
        int end = spread(map, head, tail, (uint16_t)distance);
        head = tail;
        tail = end;
    }
}

void path_free(DistanceMap *map) {
    free(map->steps);
    free(map->queue);
    *map = (DistanceMap){0};
}

int path_distance(const DistanceMap *map, Point at) {
    if (!rect_contains((Rect){0, 0, map->width, map->height}, at))
        return PATH_UNREACHED;
    return int_min(first_cell(map)[at.y * map->width + at.x], PATH_UNREACHED);
}

Point path_step(const DistanceMap *map, Point from) {
    Point best = from;
    int nearest = path_distance(map, from);
    for (int i = 0; i < DIRECTION_COUNT; i++) {
        Point next = point_add(from, DIRECTIONS[i]);
        int distance = path_distance(map, next);
        if (distance < nearest) {
            nearest = distance;
            best = next;
        }
    }
    return best;
}
