// The entry points of the module that needs SDL.
#include "app/floor_picture.h"
#include "app/game_engine.h"
#include "app/window.h"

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

static bool play(const PlayOptions *options, PlayDataReading *reading) {
    SDL_Window *window = window_open(options->width, options->height);
    GameEngine *engine = game_engine_new(options, play_data_take(reading));
    bool opened = window && game_engine_open(engine, window);
    if (opened)
        run_main_loop(engine);
    else
        fprintf(stderr, "sigildeep: cannot start: %s\n", SDL_GetError());
    game_engine_free(engine);
    window_close(window);
    return opened;
}

__attribute__((visibility("default"))) const Frontend SIGILDEEP_FRONTEND = {play, floor_picture_write};
