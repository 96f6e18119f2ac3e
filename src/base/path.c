#include "base/path.h"

#include "base/memory.h"

// Blocked cells are marked in the map itself, so that spreading makes one comparison a neighbour. Every
// distance is below PATH_UNREACHED, and BLOCKED is above it.
enum { BLOCKED = 0xffff };

// One step raises A*'s estimate of a whole path by 0, 1 or 2, so three stacks serve as its priority queue.
enum { STACK_COUNT = 3 };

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
    map->width = grid->width;
    map->height = grid->height;
    map->steps = memory_alloc_unset(total, sizeof *map->steps);
    map->queue = memory_alloc_unset(STACK_COUNT * total, sizeof *map->queue);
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

// A* from one source, which is already marked. The newest of equally good cells goes first, so open ground is
// crossed in a line.
static void search(const DistanceMap *map, Point source, Point goal, int limit) {
    uint16_t *steps = first_cell(map);
    int width = map->width;
    int32_t *stacks[STACK_COUNT];
    int heights[STACK_COUNT] = {0};
    for (int i = 0; i < STACK_COUNT; i++)
        stacks[i] = map->queue + (ptrdiff_t)i * width * map->height;
    int length = point_steps(source, goal);
    stacks[length % STACK_COUNT][heights[length % STACK_COUNT]++] = source.y * width + source.x;
    while (steps[goal.y * width + goal.x] == PATH_UNREACHED && heights[0] + heights[1] + heights[2] > 0) {
        int current = length % STACK_COUNT;
        if (heights[current] == 0) {
            length++;
            continue;
        }
        int from = stacks[current][--heights[current]];
        Point at = {from % width, from / width};
        int distance = steps[from] + 1;
        if (steps[from] + point_steps(at, goal) != length || distance > limit)
            continue;
        for (int i = DIRECTION_COUNT - 1; i >= 0; i--) {
            int next = from + DIRECTIONS[i].y * width + DIRECTIONS[i].x;
            if (steps[next] <= distance || steps[next] == BLOCKED)
                continue;
            steps[next] = (uint16_t)distance;
            int stack = (distance + point_steps(point_add(at, DIRECTIONS[i]), goal)) % STACK_COUNT;
            stacks[stack][heights[stack]++] = next;
        }
    }
}

// Marks and queues the sources, and returns how many different ones there are.
static int start(const DistanceMap *map, const Grid *grid, Flood flood) {
    uint16_t *steps = first_cell(map);
    int count = 0;
    for (int i = 0; i < flood.source_count; i++) {
        if (!grid_contains(grid, flood.sources[i]) || steps[grid_index(grid, flood.sources[i])] == 0)
            continue;
        map->queue[count] = grid_index(grid, flood.sources[i]);
        steps[map->queue[count++]] = 0;
    }
    return count;
}

static int most_steps(int limit) {
    return limit > 0 ? int_min(limit, PATH_UNREACHED - 1) : PATH_UNREACHED - 1;
}

void path_flood_on(DistanceMap *map, const Point *until, int limit) {
    const uint16_t *awaited = until ? &first_cell(map)[until->y * map->width + until->x] : NULL;
    while (map->reach < most_steps(limit) && map->head < map->tail &&
           (!awaited || *awaited == PATH_UNREACHED)) {
        int end = spread(map, map->head, map->tail, (uint16_t)++map->reach);
        map->head = map->tail;
        map->tail = end;
    }
}

void path_flood(DistanceMap *map, const Grid *grid, Flood flood) {
    fit_storage(map, grid);
    clear(first_cell(map), grid, (uint8_t)flood.blocked);
    bool has_goal = flood.goal && is_inner(grid, *flood.goal);
    if (has_goal)
        first_cell(map)[grid_index(grid, *flood.goal)] = PATH_UNREACHED;
    map->head = map->reach = 0;
    map->tail = start(map, grid, flood);
    if (has_goal && flood.source_count == 1 && map->tail == 1) {
        search(map, flood.sources[0], *flood.goal, most_steps(flood.limit));
        map->head = map->tail;
    } else {
        path_flood_on(map, has_goal ? flood.goal : NULL, flood.limit);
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
