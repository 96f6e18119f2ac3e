#include "bot/route.h"

static unsigned cell_flags(const Content *content, const CellView *cell) {
    if (cell->sight == SIGHT_UNSEEN)
        return CELL_UNKNOWN;
    unsigned flags = content_terrain_flags(content, cell->ground);
    if (cell->prop)
        flags |= content_terrain_flags(content, cell->prop);
    if (cell->hazard && content_hazard(content, cell->hazard)->harmful)
        flags |= CELL_HARMFUL;
    return cell->danger_at ? flags | CELL_PAINTED : flags;
}

unsigned route_flags(const Outlook *outlook, Point at) {
    return cell_flags(outlook->content, scene_cell(outlook->scene, at)) |
           (scene_actor_at(outlook->scene, at) ? CELL_OCCUPIED : 0U);
}

static const Grid *known_grid(Outlook *outlook) {
    Grid *grid = &outlook->memory->grid;
    if (outlook->mapped)
        return grid;
    for (int i = 0; i < grid->width * grid->height; i++)
        grid->cells[i] = (uint8_t)cell_flags(outlook->content, &outlook->scene->cells[i]);
    EACH (const ActorView, actor, outlook->scene->actors) {
        // Bumping a neutral starts a talk, so there is no way through one.
        unsigned flags = actor->side == SIDE_NEUTRAL ? CELL_BARRIER : CELL_OCCUPIED;
        grid->cells[grid_index(grid, actor->at)] |= (uint8_t)flags;
    }
    outlook->mapped = true;
    return grid;
}

const DistanceMap *route_survey(Outlook *outlook, unsigned blocked, int limit) {
    Flood flood = {.sources = &outlook->hero.at, .source_count = 1, .blocked = blocked, .limit = limit};
    path_flood(&outlook->memory->distances, known_grid(outlook), flood);
    return &outlook->memory->distances;
}

Point route_next(Outlook *outlook, Point goal, unsigned blocked) {
    Flood flood = {.sources = &goal, .source_count = 1, .blocked = blocked, .goal = &outlook->hero.at};
    path_flood(&outlook->memory->distances, known_grid(outlook), flood);
    return path_step(&outlook->memory->distances, outlook->hero.at);
}

bool route_force(Outlook *outlook, Point goal) {
    return outlook_step(outlook, route_next(outlook, goal, ROUTE_ANY | CELL_HARMFUL)) ||
           outlook_step(outlook, route_next(outlook, goal, ROUTE_ANY));
}
