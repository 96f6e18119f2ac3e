#include "bot/outlook.h"

static void enter_floor(BotMemory *memory, const Game *game) {
    const Scene *scene = game_scene(game);
    free(memory->grid.cells);
    free(memory->visited);
    memory->floor = scene->floor;
    memory->grid = (Grid){scene->width, scene->height, memory_alloc(scene->width * scene->height, 1)};
    memory->visited = memory_alloc(scene->width * scene->height, 1);
    memory->has_quarry = memory->has_patrol = false;
    memory->rng = rng_stream(game_run(game).seed, "bot");
}

void outlook_take(Outlook *outlook, BotMemory *memory, const Game *game) {
    outlook->memory = memory;
    outlook->game = game;
    outlook->content = game_content(game);
    outlook->scene = game_scene(game);
    outlook->mapped = false;
    if (!memory->visited || memory->floor != outlook->scene->floor)
        enter_floor(memory, game);
    game_hero(game, &outlook->hero);
    outlook->powers.count = game_usable_powers(game, outlook->powers.items, BOT_MOST_POWERS);
    outlook->bag.count = game_bag(game, outlook->bag.items, BOT_MOST_ITEMS);
    ActorId foes[BOT_MOST_FOES];
    outlook->foes.count = game_targets(game, 0, foes, BOT_MOST_FOES);
    for (int i = 0; i < outlook->foes.count; i++)
        outlook->foes.items[i] = *scene_actor(outlook->scene, foes[i]);
}

void bot_memory_free(BotMemory *memory) {
    VEC_FREE(memory->refused);
    VEC_FREE(memory->met);
    free(memory->grid.cells);
    free(memory->visited);
    path_free(&memory->distances);
}

static bool same_command(const Command *a, const Command *b) {
    return a->kind == b->kind && point_equal(a->at, b->at) && a->power == b->power &&
           a->target == b->target && a->item == b->item && a->index == b->index;
}

bool outlook_choose(Outlook *outlook, Command command) {
    EACH (const Command, refused, outlook->memory->refused)
        if (same_command(refused, &command))
            return false;
    outlook->choice = command;
    return true;
}

bool outlook_step(Outlook *outlook, Point neighbour) {
    return !point_equal(neighbour, outlook->hero.at) &&
           outlook_choose(outlook, (Command){COMMAND_MOVE, point_subtract(neighbour, outlook->hero.at)});
}

const Plan *outlook_plan(Outlook *outlook, Command use) {
    Plan *plan = &outlook->memory->plan;
    game_plan(outlook->game, use, plan);
    return plan->refusal == REFUSAL_NONE && plan->walk.count == 0 ? plan : NULL;
}

Command outlook_on_self(const Outlook *outlook, PowerRef power) {
    return (Command){COMMAND_USE, outlook->hero.at, power, outlook->scene->hero};
}

int outlook_pool_percent(const Outlook *outlook, Pool pool) {
    const PoolView *view = &outlook->hero.pools[pool];
    return view->max > 0 ? 100 * view->current / view->max : 100;
}

bool outlook_has_status(const ActorView *actor, StatusRef status) {
    for (int i = 0; i < VIEW_STATUSES; i++)
        if (actor->statuses[i] == status)
            return true;
    return false;
}

uint8_t *outlook_visited(const Outlook *outlook, Point at) {
    return &outlook->memory->visited[grid_index(&outlook->memory->grid, at)];
}
