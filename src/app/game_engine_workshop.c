// Workshop runs, which have a Game but no store.
#include "app/game_engine_state.h"
#include "base/files.h"

#include <errno.h>
#include <string.h>

static void show_set_up(GameEngine *engine, ActorId subject) {
    if (game_run(engine->game).state == RUN_PLAYING) {
        free(engine->last_set_up);
        engine->last_set_up = workshop_remember(engine->game);
    }
    menu_manager_enter_workshop(engine->menus, engine->game, subject);
}

void engine_open_workshop(GameEngine *engine, Intent request) {
    engine->game =
        workshop_new(engine->content, request.value ? request.value : content_class_at(engine->content, 0),
                     engine->options->seed);
    engine_show_run(engine);
    show_set_up(engine, game_scene(engine->game)->hero);
}

void engine_edit(GameEngine *engine, Intent request) {
    if (engine->store)
        return;
    ActorId subject = workshop_edit(&engine->game, request.edit);
    playback_queue(engine->playback, game_events(engine->game), engine->now);
    show_set_up(engine, subject);
}

void engine_rewind(GameEngine *engine, Intent request) {
    if (engine->store)
        return;
    request.value = game_run(engine->game).hero_class;
    game_free(engine->game);
    engine->game = workshop_recall(engine->content, engine->last_set_up);
    if (!engine->game) {
        engine_open_workshop(engine, request);
        return;
    }
    engine_show_run(engine);
    show_set_up(engine, 0);
}

void engine_save_scenario(GameEngine *engine, Intent request) {
    (void)request;
    Arena arena = {0};
    const char *folder = text_format(&arena, "%s/scenarios", engine->options->saves);
    const char *path = NULL;
    for (int number = 1; !path || files_exist(path); number++)
        path = text_format(&arena, "%s/workshop-%d.txt", folder, number);
    char *text = workshop_write_scenario(engine->game);
    if (files_make_folder(folder) && files_write_durably(path, NULL, text, strlen(text)))
        menu_manager_scenario_saved(engine->menus, path);
    else
        menu_manager_notify(engine->menus,
                            text_format(&arena, "Could not save to %s: %s.", path, strerror(errno)));
    free(text);
    arena_free(&arena);
}
