// Workshop runs, which have a Game but no store.
#include "app/game_engine_state.h"
#include "base/files.h"

#include <errno.h>
#include <string.h>

static ClassRef first_class(const Content *content) {
    ClassRef first = 1;
    for (ClassRef ref = 2; ref <= content_count(content, KIND_CLASS); ref++)
        if (content_class(content, ref)->order < content_class(content, first)->order)
            first = ref;
    return first;
}

void engine_open_workshop(GameEngine *engine, Intent request) {
    engine->game = workshop_new(engine->content, request.value ? request.value : first_class(engine->content),
                                engine->options->seed);
    engine_show_run(engine);
    menu_manager_enter_workshop(engine->menus, engine->game, game_scene(engine->game)->hero);
}

void engine_edit(GameEngine *engine, Intent request) {
    if (engine->store)
        return;
    ActorId subject = workshop_edit(&engine->game, request.edit);
    playback_queue(engine->playback, game_events(engine->game), engine->now);
    menu_manager_enter_workshop(engine->menus, engine->game, subject);
}

void engine_save_scenario(GameEngine *engine, Intent request) {
    (void)request;
    Arena arena = {0};
    const char *folder = text_format(&arena, "%s/scenarios", engine->options->saves);
    const char *path = NULL;
    for (int number = 1; !path || files_exist(path); number++)
        path = text_format(&arena, "%s/workshop-%d.txt", folder, number);
    char *text = NULL;
    size_t size = 0;
    FILE *memory = open_memstream(&text, &size);
    if (memory)
        workshop_write_scenario(engine->game, memory);
    bool saved = memory && fclose(memory) == 0 && files_make_folder(folder) &&
                 files_write_durably(path, NULL, text, size);
    menu_manager_notify(engine->menus,
                        saved ? text_format(&arena, "Saved as %s", path)
                              : text_format(&arena, "Could not save to %s: %s.", path, strerror(errno)));
    free(text);
    arena_free(&arena);
}
