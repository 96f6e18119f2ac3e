// Times whole frames, HUD and all, while the bot plays. The bot, the rules and showing the window are not
// included.
#include "app/game_engine.h"
#include "bench/timing.h"
#include "support/played.h"

enum { FRAMES = 6000, FRAME_MS = 48 };

static double playing_ms; // within the frame in hand

static bool step(void *context, Game **game, EventList *events) {
    Played *played = context;
    if (played_is_over(played))
        return false;
    double start = cpu_ms();
    if (*game)
        played_step(played);
    playing_ms = cpu_ms() - start;
    *game = played->game;
    *events = game_events(*game);
    return true;
}

static void measure(const Content *content, int width, int height) {
    static double costs[FRAMES];
    static double fight_costs[FRAMES];
    int fights = 0;
    Played played = played_start(content, content_count(content, KIND_CLASS), 1);
    PlayOptions options = {.driver = {step, &played, content}};
    SDL_Window *window = SDL_CreateWindow("", 0, 0, width, height, 0);
    GameEngine *engine = game_engine_new(&options, (PlayData){0});
    assert_true(game_engine_open(engine, window));
    int frames = 0;
    for (; frames < FRAMES && !played_is_over(&played); frames++) {
        double start = cpu_ms();
        game_engine_draw(engine, (Millis)frames * FRAME_MS);
        costs[frames] = cpu_ms() - start - playing_ms;
        playing_ms = 0;
        if (game_targets(played.game, 0, &(ActorId){0}, 1))
            fight_costs[fights++] = costs[frames];
    }
    printf("all frames     ");
    report_frames(width, height, costs, frames);
    printf("a foe in view  ");
    report_frames(width, height, fight_costs, fights);
    game_engine_free(engine);
    SDL_DestroyWindow(window);
    played_free(&played);
}

int main(void) {
    SDL_setenv("SDL_VIDEODRIVER", "dummy", 1);
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
    Content *content = fixture_content(NULL);
    measure(content, 1280, 720);
    measure(content, 1920, 1080);
    content_free(content);
    SDL_Quit();
    return 0;
}
