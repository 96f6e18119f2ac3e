// Each input is tried as a whole file, and as the inside of a reel, which a checksum would otherwise shield.
// One that opens with a zero chooses Events to be written, since few changes leave a reel sound and yet
// strange. What is accepted is played and drawn.
#include "fuzz/fuzz.h"

#include "menus/screens/film/picture.h"
#include "menus/screens/film/scrub_bar.h"
#include "save/film/steps.h"
#include "support/fixtures.h"

#include <limits.h>

enum { WIDTH = 320, HEIGHT = 180, MOST_PLAYED = 16, FRAME_TIME = 120 };

static const Content *content;
static SDL_Surface *frame;
static Canvas *canvas;
static Settings settings;

static void set_up(void) {
    content = fixture_content(NULL);
    canvas = canvas_new(content);
    frame = SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 32, SDL_PIXELFORMAT_RGB888);
    settings_reset(&settings);
}

static void draw(Projector *projector, FilmHud *hud) {
    Ui ui = {.canvas = canvas, .content = film_content(projector->film), .settings = &settings};
    Rect bar = {0, 0, 200, SCRUB_HEIGHT};
    canvas_begin(canvas, frame);
    ui_begin_frame(&ui, projector->real_time + FRAME_TIME);
    projector_advance(projector, ui.now);
    film_draw_picture(&ui, hud, projector, ui.bounds.height);
    scrub_bar_draw(&ui, bar, projector, false);
    scrub_bar_draw_tip(&ui, bar, projector);
    soundscape_of(ui.content, playback_scene(projector->playback), true);
}

static void watch(Reels reels) {
    Film *film = film_new(reels, content);
    FilmSurvey survey = {0};
    if (!film_survey(film, &survey, NULL)) {
        film_last_turns(film, film_length(film)); // a run's summary reads its film unsurveyed
        film_free(film);
        return;
    }
    Projector projector = {0};
    FilmHud hud = {0};
    projector_load(&projector, film, survey, (PlaybackStyle){0}, NULL);
    for (int i = 0; i < int_min(film_length(film), MOST_PLAYED); i++) {
        projector_step(&projector, 1);
        draw(&projector, &hud);
    }
    projector_seek(&projector, film_length(film));
    draw(&projector, &hud);
    projector_free(&projector);
}

static int choose(Span *choices, int count) {
    if (!choices->length)
        return 0;
    choices->length--;
    return (uint8_t)*choices->start++ % count;
}

static int any_number(Span *choices) {
    static const int extremes[] = {INT_MAX, -INT_MAX, -1, 999, 100000};
    int number = choose(choices, 20);
    return number < 20 - COUNT_OF(extremes) ? number : extremes[19 - number];
}

static DefRef any(Span *choices, DefKind kind) {
    int times = choose(choices, 4);
    return times * choose(choices, 256) % (content_count(content, kind) + 1);
}

// No order is set among an initialiser's calls, which only changes what an input stands for.
static Event any_event(Span *c, EventKind kind) {
    static const DefKind REFS[EVENT_KIND_COUNT] = {
        [EVENT_DAMAGE] = KIND_DAMAGE_TYPE, [EVENT_STATUS] = KIND_STATUS, [EVENT_DEATH] = KIND_MONSTER,
        [EVENT_ENTRANCE] = KIND_MONSTER,   [EVENT_DROP] = KIND_ITEM,     [EVENT_NOTE] = KIND_PLOT};
    Event event = {kind,
                   any_number(c),
                   choose(c, 4),
                   {any_number(c), any_number(c)},
                   {any_number(c), any_number(c)},
                   any(c, KIND_POWER),
                   any(c, REFS[kind]),
                   any_number(c),
                   (MoveKind)choose(c, 4)};
    unsigned bits = (unsigned)choose(c, 256);
    CellBlow blow = {bits & 3,      (unsigned)event.amount & LATEST_BLOW,
                     bits >> 2 & 1, bits >> 3 & 1,
                     bits >> 4 & 1, bits >> 5 & 1};
    // clang-format off
    if (kind == EVENT_FLOOR)
        event.floor = (FloorView){any(c, KIND_FLOOR), any(c, KIND_THEME), any(c, KIND_CLASS), choose(c, 2),
                                  any_number(c), any_number(c), any(c, KIND_TWIST)};
    else if (kind == EVENT_CELL)
        event.cell = (CellView){(CellSight)choose(c, 4), any(c, KIND_TERRAIN), any(c, KIND_TERRAIN),
                                any(c, KIND_HAZARD), any(c, KIND_ITEM), any_number(c), (Rarity)choose(c, 5),
                                event.power, any_number(c), any_number(c), any_number(c), any_number(c),
                                choose(c, 2), {blow, blow}};
    else if (kind == EVENT_ACTOR)
        event.view = (ActorView){event.actor, any(c, KIND_MONSTER), event.at, (Side)choose(c, 5),
                                 (Awareness)choose(c, 3), any_number(c), any_number(c), any_number(c),
                                 any_number(c), any_number(c), event.power, any_number(c), any_number(c),
                                 any_number(c), any(c, KIND_ITEM), any(c, KIND_ITEM), choose(c, 2), choose(c, 2),
                                 choose(c, 2), choose(c, 2), any(c, KIND_ELITE), choose(c, 2),
                                 any(c, KIND_MONSTER), .statuses = {any(c, KIND_STATUS)}};
    // clang-format on
    else if (kind == EVENT_CUE)
        event.cue = (Cue){.gfx = any(c, KIND_ANIMATION)};
    return event;
}

static Reels invent(Span choices) {
    Glossary glossary = {0};
    StepCoder steps = {{content, .glossary = &glossary}};
    int count = 0;
    code_text(&steps.coder, NULL);
    for (int kind = EVENT_FLOOR; count < 2 || choices.length; kind = choose(&choices, 2 * EVENT_KIND_COUNT)) {
        Event event =
            any_event(&choices, (EventKind)(kind < EVENT_KIND_COUNT ? kind : EVENT_CELL + kind % 2));
        if (event.kind != EVENT_MESSAGE)
            steps_write_event(&steps, &event);
        if (choose(&choices, 8) && choices.length)
            continue;
        steps_write_end(&steps, &(FilmFacts){.level = event.amount,
                                             .arena = {event.at.x, event.at.y, event.from.x, event.from.y}});
        count++;
    }
    Reels reels = {0};
    reels_add(&reels, &(Reel){steps.coder.bytes, count - 1, MOST_REEL_WORK}, 0);
    VEC_FREE(steps.coder.bytes);
    scene_free(&steps.scene);
    glossary_free(&glossary);
    return reels;
}

void fuzz_one(char *text, size_t size) {
    if (!content)
        set_up();
    Bytes file = {0};
    Reels reels = {0};
    bytes_add(&file, text, (int)size);
    if (reels_take(&reels, file, NULL)) {
        watch(reels);
    } else if (size > 1 && text[0]) { // the first byte counts the steps
        reels_add(&reels, &(Reel){{(uint8_t *)text + 1, (int)size - 1}, (uint8_t)text[0], MOST_REEL_WORK}, 0);
        watch(reels);
    } else if (size > 1) {
        watch(invent((Span){text + 1, (int)size - 1}));
    }
}
