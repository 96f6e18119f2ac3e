// Times frames: of the map alone in a staged fight, and whole ones while the bot plays.
#include "bench/inputs.h"
#include "support/brawl.h"
#include "support/played.h"

enum { BRAWL_FRAMES = 600, BRAWL_FRAME_MS = 16, FOES = 24 };
enum { STRETCHES = 20, STRETCH_FRAMES = 300, PLAY_FRAME_MS = 48, UNSEEN_COMMANDS = 250 };

static void time_brawl(Bench *bench, int width, int height) {
    const char *row = text_format(&bench->arena, "The map alone, fighting 24 foes, %dx%d", width, height);
    Brawl brawl;
    brawl_begin(&brawl, FOES);
    SDL_Surface *surface = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888);
    Canvas *canvas = canvas_new(brawl.content);
    Renderer *renderer = renderer_new(brawl.content);
    Playback *playback = playback_new(brawl.content, (SoundSink){0});
    canvas_begin(canvas, surface);
    Plan plan;
    for (Millis now = 0; now < BRAWL_FRAMES * BRAWL_FRAME_MS; now += BRAWL_FRAME_MS) {
        if (!playback_waiting(playback))
            brawl_round(&brawl);
        brawl_plan(&brawl, point_add(brawl_place(&brawl, BRAWL_HERO), (Point){-4, 0}), &plan);
        double start = cpu_ms();
        if (!playback_waiting(playback))
            playback_queue(playback, brawl_take(&brawl), now);
        playback_advance(playback, now);
        renderer_draw(renderer, canvas, playback, &(MapMarks){.plan = &plan}, now);
        bench_note(bench, row, 0, cpu_ms() - start);
    }
    playback_free(playback);
    renderer_free(renderer);
    canvas_free(canvas);
    SDL_FreeSurface(surface);
    brawl_free(&brawl);
}

typedef struct {
    const Content *content;
    Played played;
    uint64_t seed; // of the next run
    bool skip_due;
    double playing_ms; // within the frame in hand
} Show;

static void start_run(Show *show) {
    ClassRef class = 1 + (int)(show->seed % (uint64_t)content_count(show->content, KIND_CLASS));
    show->played = played_start(show->content, class, show->seed++);
}

// Plays on unseen, so that a few frames take in every depth. A copy of a game has events that build its
// scene.
static void skip_ahead(Show *show) {
    for (int i = 0; i < UNSEEN_COMMANDS && !played_is_over(&show->played); i++)
        played_step(&show->played);
    if (played_is_over(&show->played)) {
        played_free(&show->played);
        start_run(show);
        return;
    }
    Game *copy = run_carry_over(show->played.game, show->content, NULL);
    game_free(show->played.game);
    show->played.game = copy;
}

static bool step(void *context, Game **game, EventList *events) {
    Show *show = context;
    double start = cpu_ms();
    if (show->skip_due || played_is_over(&show->played))
        skip_ahead(show);
    else if (*game)
        played_step(&show->played);
    show->skip_due = false;
    show->playing_ms = cpu_ms() - start;
    *game = show->played.game;
    *events = game_events(*game);
    return true;
}

static void time_play(Bench *bench) {
    Content *content = fixture_content(NULL);
    Show show = {content, .seed = bench->seed};
    start_run(&show);
    Player *player = bench_player(bench, "");
    player->options.driver = (PlayDriver){step, &show, content};
    player_launch(player);
    for (int frame = 1; frame < STRETCHES * STRETCH_FRAMES; frame++) {
        show.skip_due |= frame % STRETCH_FRAMES == 0;
        show.playing_ms = 0;
        double start = cpu_ms();
        game_engine_draw(player->engine, player->now += PLAY_FRAME_MS);
        double ms = cpu_ms() - start - show.playing_ms;
        bench_note(bench, "Whole frames while the bot plays, talks and shops included, 1920x1080", 0, ms);
        if (game_targets(show.played.game, 0, &(ActorId){0}, 1))
            bench_note(bench, "Those with a foe in view", 0, ms);
    }
    bench_player_free(player);
    played_free(&show.played);
    content_free(content);
}

static void run(Bench *bench) {
    time_brawl(bench, 1280, 720);
    time_brawl(bench, 1920, 1080);
    time_brawl(bench, 3840, 2160);
    time_play(bench);
}

const Section BENCH_FRAMES = {
    "frames",
    "One frame, without the rules. Whole frames are drawn on a window's surface, as without a GPU.",
    run,
    {{"Median", MEDIAN}, {"99%", SLOW}}};
