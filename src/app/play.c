#include "app/play.h"

#include "app/game_engine.h"
#include "app/window.h"
#include "base/platform/system.h"

// False if a frame could not be shown.
static bool run_main_loop(GameEngine *engine) {
    game_engine_draw(engine, SDL_GetTicks());
    system_release_memory(); // reading the data leaves megabytes of scratch
    game_engine_warm_up(engine, SDL_GetTicks());
    while (game_engine_running(engine)) {
        // A frame that is due still lets waiting events go first, so a burst of motion costs one frame.
        SDL_Event event;
        if (SDL_WaitEventTimeout(&event, game_engine_wait(engine, SDL_GetTicks())))
            game_engine_handle(engine, &event, SDL_GetTicks());
        else
            game_engine_wake(engine, SDL_GetTicks());
    }
    return !game_engine_failure(engine);
}

bool play_in_window(const PlayOptions *options) {
    PlayDataReading reading = {0};
    if (!options->driver.step)
        play_data_start(&reading, &options->sources, options->saves);
    SDL_Window *window = window_open(options->width, options->height, options->sources.base);
    GameEngine *engine = game_engine_new(options);
    bool opened = window && game_engine_open(engine, window, &reading);
    bool played = opened && run_main_loop(engine);

    // The run is saved and the window closed before a message box waits for the player.
    char *cause = played ? NULL : SDL_strdup(opened ? game_engine_failure(engine) : SDL_GetError());
    game_engine_free(engine);
    PlayData untaken = play_data_take(&reading);
    play_data_free(&untaken);
    window_close(window);
    if (!played)
        window_report_failure(opened ? "cannot show the picture" : "cannot start", cause);
    SDL_free(cause);
    return played;
}
