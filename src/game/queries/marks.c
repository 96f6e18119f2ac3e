// Declared in game.h: the marks that the player knows of.
#include "rules/names/marks.h"
#include "game/game_state.h"
#include "rules/map/perception.h"

// The hero's marks on cells are known out of sight too. A marked creature has to be seen.
static bool is_known(const World *world, const StatBlock *owner, const Mark *value) {
    if (content_mark(world->content, value->mark)->holds == HOLDS_CREATURE)
        return perception_shows(world, level_find_actor(&world->level, value->creature));
    return stat_block_is_hero(owner) || perception_in_view(world, value->at);
}

// The values of one mark that are drawn: those that an effect could go to.
static void list_drawn(const World *world, const StatBlock *owner, MarkRef mark, MarkViews *views) {
    const MarkDef *def = content_mark(world->content, mark);
    if (!def->drawn || !mark_is_somewhere(def))
        return;
    MarkValues values;
    marks_values(world, owner, mark, &values);
    if (def->recalls == RECALL_NEWEST || def->recalls == RECALL_OLDEST)
        values.count = marks_recall(world, owner, mark, owner->at, values.items);
    EACH (const Mark, value, values)
        if (is_known(world, owner, value) && views->count < VIEW_MARKS)
            views->items[views->count++] =
                (MarkView){mark, value->at, value->creature, stat_block_is_hero(owner)};
}

void game_marks(const Game *game, MarkViews *views) {
    const World *world = &game->world;
    views->count = 0;
    EACH_CREATURE (owner, &world->level)
        for (MarkRef mark = 1; owner->marks.count && mark <= content_count(world->content, KIND_MARK); mark++)
            list_drawn(world, owner, mark, views);
}

bool game_hero_mark(const Game *game, MarkRef mark, int *number) {
    const StatBlock *hero = world_hero(&game->world);
    Mark value = {0};
    bool is_set = marks_recall(&game->world, hero, mark, hero->at, &value);
    *number = value.number;
    return is_set;
}

Rect game_sealed_arena(const Game *game) {
    return game->world.level.seals.count ? game->world.level.arena : (Rect){0};
}
