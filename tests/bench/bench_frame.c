// Times playback and the map's picture in a staged fight where the whole screen is in sight. The HUD and
// showing the window are not included.
#include "bench/timing.h"
#include "render/renderer.h"
#include "support/brawl.h"

enum { FRAMES = 1500, FRAME_MS = 16, FOES = 24 };

static void measure(int width, int height) {
    Brawl brawl;
    brawl_begin(&brawl, FOES);
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
    Canvas *canvas = canvas_new(brawl.content);
    Renderer *renderer = renderer_new(brawl.content);
    Playback *playback = playback_new(brawl.content, (SoundSink){0});
    canvas_begin(canvas, surface);
    Plan plan;
    double costs[FRAMES];
    for (int frame = 0; frame < FRAMES; frame++) {
        Millis now = (Millis)frame * FRAME_MS;
        if (!playback_waiting(playback))
            brawl_round(&brawl);
        brawl_plan(&brawl, point_add(brawl_place(&brawl, BRAWL_HERO), (Point){-4, 0}), &plan);
        double start = cpu_ms();
        if (!playback_waiting(playback))
            playback_queue(playback, brawl_take(&brawl), now);
        playback_advance(playback, now);
        renderer_draw(renderer, canvas, playback, &(MapMarks){.plan = &plan}, now);
        costs[frame] = cpu_ms() - start;
    }
    report_frames(width, height, costs, FRAMES);
    playback_free(playback);
    renderer_free(renderer);
    canvas_free(canvas);
    SDL_FreeSurface(surface);
    brawl_free(&brawl);
}

int main(void) {
    measure(1280, 720);
    measure(1920, 1080);
    measure(3840, 2160);
    return 0;
}
