// The data under a running game: loading it, watching it, and swapping it between two commands.
#include "app/game_engine_state.h"
#include "app/language.h"
#include "base/field.h"
#include "content/mod_choice.h"
#include "dungeon/dungeon.h"

#include <errno.h>
#include <string.h>

enum { WATCHED_DEPTH = 18 };

static ContentSources find_sources(GameEngine *engine) {
    return mod_list_read(&engine->mods, &engine->options->sources, engine->options->saves);
}

static void announce_change(void *context) {
    (void)context;
    SDL_PushEvent(&(SDL_Event){.type = GAME_ENGINE_DATA_CHANGED});
}

static void watch_sources(GameEngine *engine) {
    if (!engine->watch)
        return;
    Arena arena = {0};
    const char *base = engine->options->sources.base;
    folder_watch_add(engine->watch, text_format(&arena, "%s/data", base), WATCHED_DEPTH);
    for (const char *const *kind = NAMES("sprites", "sounds", "music"); *kind; kind++)
        folder_watch_add(engine->watch, text_format(&arena, "%s/assets/%s", base, *kind), WATCHED_DEPTH);
    if (engine->mods.folder)
        folder_watch_add(engine->watch, engine->mods.folder, 0);
    EACH (const Text, path, engine->mods.paths)
        folder_watch_add(engine->watch, *path, WATCHED_DEPTH);
    arena_free(&arena);
}

void engine_watch_data(GameEngine *engine) {
    if (engine->options->driver.step || engine->watch)
        return;
    engine->watch = folder_watch_start(announce_change, NULL, engine->options->saves);
    if (!engine->watch)
        fprintf(stderr, "sigildeep: data files will not reload when they are saved: %s\n", strerror(errno));
    watch_sources(engine);
}

// NULL, with an error, if the run holds something that the new data lacks.
static Game *carry_run(GameEngine *engine, const Content *fresh) {
    SaveNotice notice = {0};
    Game *game = run_carry_over(engine->game, fresh, &notice);
    if (!game)
        diagnostics_add(&engine->problems, SEVERITY_ERROR, (Place){"The run in progress"},
                        "it cannot go on with the new data: %s", notice.text);
    return game;
}

// Whatever holds a definition or a picture is made anew, so that nothing of the old data can linger.
static void swap(GameEngine *engine, Content *fresh, Game *game, Canvas *canvas) {
    MenuManager *old_menus = engine->menus;
    if (engine->playback) {
        renderer_free(engine->renderer);
        playback_free(engine->playback);
        audio_set_content(engine->audio, fresh);
    }
    canvas_free(engine->canvas);
    game_free(engine->game);
    Content *old = engine->own_content;
    engine->content = engine->own_content = fresh;
    engine->canvas = canvas;
    engine->game = game;
    engine_assemble(engine);
    if (game)
        engine_show_run(engine);
    else
        engine_leave_run(engine, SCREEN_TITLE);
    menu_manager_return_to(engine->menus, old_menus);
    menu_manager_free(old_menus);
    content_free(old);
}

// False, changing nothing but `problems`, if the data has errors.
static bool reload(GameEngine *engine) {
    ContentSources sources = find_sources(engine);
    watch_sources(engine);
    diagnostics_free(&engine->problems);
    Content *fresh = content_load_for_play(&sources, &engine->problems);
    if (!fresh)
        return false;
    if (!engine->content || fresh->hash != engine->content->hash) // or else only an asset has changed
        dungeon_check(fresh, engine->game ? game_run(engine->game).seed : 1, &engine->problems);
    content_quote(fresh, &engine->problems);
    Game *game = engine->game && !engine->problems.error_count ? carry_run(engine, fresh) : NULL;
    Canvas *canvas = engine->problems.error_count ? NULL : canvas_new(fresh);
    if (canvas) {
        language_apply(canvas, fresh, engine->options->language);
        swap(engine, fresh, game, canvas);
    } else {
        game_free(game);
        content_free(fresh);
    }
    return canvas != NULL;
}

bool engine_reload_if_due(GameEngine *engine) {
    if (!engine->reload_due || (engine->game && game_run(engine->game).state != RUN_PLAYING))
        return false;
    engine->reload_due = false;
    bool swapped = reload(engine);
    if (swapped)
        engine->data_state = DATA_CURRENT;
    else if (engine->data_state == DATA_CURRENT)
        engine->data_state = DATA_LAST_GOOD;
    diagnostics_print(&engine->problems, stderr);
    menu_manager_reloaded(engine->menus, engine->now);
    // A journal is replayed only with the data that it was played with, so what follows needs a snapshot.
    engine->reloaded_run |= swapped && engine->store;
    return true;
}

void engine_finish_reload(GameEngine *engine) {
    engine_snapshot(engine);
    if (engine->content)
        audio_start(engine->audio);
}

void engine_change_mod(GameEngine *engine, Intent request) {
    const PlayOptions *options = engine->options;
    if (mod_choice_make(&engine->mods, request.value, (ModChange)request.command.index, options->sources.base,
                        options->saves)) {
        engine->reload_due = true;
    } else {
        SaveNotice notice;
        save_notice_unwritten(&notice, engine->mods.choices_file);
        menu_manager_notify(engine->menus, notice.text);
    }
    find_sources(engine);
}
