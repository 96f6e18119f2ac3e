#include "tools/bot/route.h"

enum { DESPERATE = 100, PAINT_PATIENCE = 6 };

static int terrain_count(const Outlook *outlook) {
    return content_count(outlook->content, KIND_TERRAIN) + 1;
}

// Two tables by TerrainRef: the flags as they are, and then with harmful terrain as a barrier.
static const uint8_t *terrain_flags(const Outlook *outlook) {
    BotMemory *memory = outlook->memory;
    for (int i = memory->terrain_flags.count, count = terrain_count(outlook); i < 2 * count; i++) {
        unsigned flags = i % count ? content_terrain_flags(outlook->content, i % count) : 0;
        VEC_PUSH(memory->terrain_flags,
                 (uint8_t)(i >= count && (flags & CELL_HARMFUL) ? flags | CELL_BARRIER : flags));
    }
    return memory->terrain_flags.items;
}

// Gas and traps may be crossed. Harmful terrain such as lava is crossed only if the hero is in it, or has no
// other way.
static bool may_cross_harmful_ground(const Outlook *outlook) {
    const CellView *cell = scene_cell(outlook->scene, outlook->hero.at);
    return outlook->memory->here.decisions_blocked > DESPERATE ||
           content_terrain(outlook->content, cell->ground)->harmful;
}

static inline unsigned cell_flags(const Content *content, const uint8_t *terrain, const CellView *cell) {
    if (cell->sight == SIGHT_UNSEEN)
        return CELL_UNKNOWN;
    unsigned flags = terrain[cell->ground] | terrain[cell->prop];
    if (cell->hazard && content_hazard(content, cell->hazard)->harmful)
        flags |= CELL_HARMFUL;
    return cell->danger_at ? flags | CELL_PAINTED : flags;
}

unsigned route_flags(const Outlook *outlook, Point at) {
    return cell_flags(outlook->content, terrain_flags(outlook), scene_cell(outlook->scene, at)) |
           (scene_actor_at(outlook->scene, at) ? CELL_OCCUPIED : 0U);
}

const Grid *route_known_grid(Outlook *outlook) {
    Grid *grid = &outlook->memory->here.grid;
    if (outlook->mapped)
        return grid;
    const uint8_t *terrain =
        terrain_flags(outlook) + (may_cross_harmful_ground(outlook) ? 0 : terrain_count(outlook));
    const Content *content = outlook->content;
    const CellView *cells = outlook->scene->cells;
    uint8_t *restrict flags = grid->cells;
    for (int i = 0, area = grid->width * grid->height; i < area; i++)
        flags[i] = (uint8_t)cell_flags(content, terrain, &cells[i]);
    // Bumping a neutral starts a talk, so there is no way through one; a friend changes places.
    EACH (const ActorView, actor, outlook->scene->actors)
        if (actor->side < SIDE_ALLY)
            flags[grid_index(grid, actor->at)] |= actor->side == SIDE_NEUTRAL ? CELL_BARRIER : CELL_OCCUPIED;
    outlook->mapped = true;
    return grid;
}

const DistanceMap *route_survey(Outlook *outlook, unsigned blocked, int limit) {
    Flood flood = {.sources = &outlook->hero.at, .source_count = 1, .blocked = blocked, .limit = limit};
    path_flood(&outlook->memory->distances, route_known_grid(outlook), flood);
    return &outlook->memory->distances;
}

int route_steps_beside(const DistanceMap *distances, Point at) {
    int least = PATH_UNREACHED;
    for (int i = 0; i < DIRECTION_COUNT; i++)
        least = int_min(least, path_distance(distances, point_add(at, DIRECTIONS[i])));
    return least;
}

Point route_next(Outlook *outlook, Point goal, unsigned blocked) {
    Flood flood = {.sources = &goal, .source_count = 1, .blocked = blocked, .goal = &outlook->hero.at};
    path_flood(&outlook->memory->distances, route_known_grid(outlook), flood);
    return path_step(&outlook->memory->distances, outlook->hero.at);
}

bool route_force(Outlook *outlook, Point goal) {
    static const unsigned WAYS[] = {ROUTE_CLEAR, ROUTE_UNHARMED | CELL_OCCUPIED, ROUTE_UNHARMED, ROUTE_ANY};
    for (int i = 0; i < COUNT_OF(WAYS); i++) {
        Point step = route_next(outlook, goal, WAYS[i]);
        const ActorView *there = scene_actor_at(outlook->scene, step);
        if (point_equal(step, outlook->hero.at) || (there && there->side == SIDE_NEUTRAL))
            continue;
        outlook->memory->here.crossing_harm = WAYS[i] == ROUTE_ANY;
        bool is_caught = scene_cell(outlook->scene, outlook->hero.at)->danger_at ||
                         (route_flags(outlook, outlook->hero.at) & CELL_HARMFUL);
        Tick lands_at = is_caught ? 0 : scene_cell(outlook->scene, step)->danger_at;
        bool is_soon =
            lands_at && lands_at - outlook->scene->clock <= STEP_DELAY * outlook->hero.stats[STAT_SPEED];
        if (outlook_is_skilled(outlook) &&
            (is_soon || (lands_at && outlook->memory->here.waits++ % PAINT_PATIENCE < PAINT_PATIENCE - 1)))
            return outlook_choose(outlook, (Command){COMMAND_WAIT});
        return outlook_step(outlook, step);
    }
    return false;
}

int route_find_nearest(Outlook *outlook, CellTest *wanted, unsigned blocked, Point *found) {
    const Scene *scene = outlook->scene;
    const DistanceMap *distances = NULL;
    int least = PATH_UNREACHED;
    EACH_POINT (at, ((Rect){1, 1, scene->width - 2, scene->height - 2})) {
        if (!wanted(outlook, &scene->cells[at.y * scene->width + at.x], at) ||
            point_steps(at, outlook->hero.at) > least)
            continue;
        if (!distances)
            distances = route_survey(outlook, blocked, 0);
        int steps = route_steps_beside(distances, at);
        if (steps < least) {
            least = steps;
            *found = at;
        }
    }
    return least;
}
