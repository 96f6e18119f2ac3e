// Times recording the bot's runs, and opening their films and seeking in them.
#include "base/rng.h"
#include "bench/bench.h"
#include "menus/screens/film/projector.h"
#include "save/film/recorder.h"
#include "support/played.h"

enum { RUNS = 3, SEEKS = 300 };

static void record(Bench *bench, const Content *content, const char *folder, int number) {
    Played played = played_start(content, 1 + number % content_count(content, KIND_CLASS),
                                 bench->seed + (uint64_t)number);
    FilmRecorder *recorder = film_recorder_new();
    film_recorder_open(recorder, folder, number, NULL);
    film_recorder_cut(recorder, played.game);
    for (int commands = 0; commands < 10000 && !played_is_over(&played); commands++) {
        played_step(&played);
        double start = thread_ms();
        film_recorder_note(recorder, played.game, NULL);
        bench_note(bench, "Recording a command", 0, thread_ms() - start);
    }
    film_recorder_free(recorder);
    played_free(&played);
}

static void watch(Bench *bench, const Content *content, const char *path) {
    Projector projector = {0};
    FilmSurvey survey = {0};
    double start = cpu_ms();
    Film *film = film_open(path, content, &survey, NULL);
    assert_non_null(film);
    projector_load(&projector, film, survey, (PlaybackStyle){0}, NULL);
    bench_note(bench, "Opening a film", 0, cpu_ms() - start);
    SDL_Surface *frame = SDL_CreateRGBSurfaceWithFormat(0, 1920, 1080, 32, SDL_PIXELFORMAT_RGB888);
    Canvas *canvas = canvas_new(content);
    canvas_begin(canvas, frame);
    Rng rng = rng_stream(bench->seed, "seeks");
    for (int i = 0; i < SEEKS; i++) {
        start = cpu_ms();
        projector_seek(&projector, i ? rng_below(&rng, film_length(film)) : film_length(film));
        bench_note(bench, "Seeking anywhere", 0, cpu_ms() - start);
        renderer_draw(projector.renderer, canvas, projector.playback, &(MapMarks){0}, projector.clock);
        bench_note(bench, "The same, and drawing the map at 1920x1080", 0, cpu_ms() - start);
    }
    canvas_free(canvas);
    SDL_FreeSurface(frame);
    projector_free(&projector);
}

static void run(Bench *bench) {
    Content *content = fixture_content(NULL);
    ScratchPath folder = scratch_make();
    for (int number = 1; number <= fixture_repeats(RUNS); number++) {
        record(bench, content, folder.text, number);
        watch(bench, content, film_path(folder.text, number, &bench->arena));
    }
    scratch_remove(&folder);
    content_free(content);
}

const Section BENCH_FILMS = {"films",
                             "The bot's runs are recorded to disk and then watched.",
                             run,
                             {{"Median", MEDIAN}, {"99%", SLOW}, {"Slowest", SLOWEST}}};
