#include "app/play.h"

#include "app/game_engine.h"
#include "app/window.h"

#include <pthread.h>
#include <stdio.h>

static void run_main_loop(GameEngine *engine) {
    game_engine_draw(engine, SDL_GetTicks());
    game_engine_warm_up(engine, SDL_GetTicks());
    while (game_engine_running(engine)) {
        // A frame that is due still lets waiting events go first, so a burst of motion costs one frame.
        SDL_Event event;
        if (SDL_WaitEventTimeout(&event, game_engine_frame_wait(engine, SDL_GetTicks())))
            game_engine_handle(engine, &event, SDL_GetTicks());
        else
            game_engine_draw(engine, SDL_GetTicks());
    }
}

typedef struct {
    const PlayOptions *options;
    GameEngine *engine;
} Loading;

static void *load(void *context) {
    Loading *loading = context;
    loading->engine = game_engine_load(loading->options);
    return NULL;
}

int play_run(const PlayOptions *options) {
    // Reading the data and opening the window take about as long as each other, so they are done at once.
    Loading loading = {options};
    pthread_t loader;
    bool threaded = pthread_create(&loader, NULL, load, &loading) == 0;
    SDL_Window *window = window_open(options->width, options->height);
    if (threaded)
        pthread_join(loader, NULL);
    else
        load(&loading);
    bool opened = window && game_engine_open(loading.engine, window);
    if (opened)
        run_main_loop(loading.engine);
    else
        fprintf(stderr, "sigildeep: cannot start: %s\n", SDL_GetError());
    game_engine_free(loading.engine);
    window_close(window);
    return opened ? EXIT_SUCCESS : EXIT_FAILURE;
}
