// Declared in game.h: how a deed stands in this run.
#include "rules/story/deeds.h"

#include "game/game_state.h"

DeedView game_deed(const Game *game, DeedRef deed) {
    const World *world = &game->world;
    const DeedCount *count = deeds_find(world, deed);
    DeedView view = {.was_done = REFS_INCLUDE(world->deeds.done_before, deed)};
    view.best = count ? count->best : 0;
    view.is_done = view.best >= content_deed(world->content, deed)->goal;
    return view;
}
