// No text is cut short, outside its box or the window, or over other text, in any language at either size.
// SIGILDEEP_SHOTS names a folder for pictures of the screens, and an argument such as 'ru_*' chooses tests.
#include "menus/screens/modding/workshop_lists.h"
#include "menus/screens/title/codex.h"
#include "proof.h"
#include "specimens.h"
#include "support/made_up.h"
#include "support/ui_painter.h"
#include "support/ui_tour.h"
#include "tools/scenario/trial.h"

#include <SDL_image.h>
#include <string.h>

typedef struct {
    const char *language;
    int width, height;
} Edition;

#define SCREEN_NAME(name) #name,
static const char *const SCREEN_NAMES[] = {SCREEN_LIST(SCREEN_NAME)};

static struct {
    const Player *player;
    const char *folder; // for pictures; may be NULL
    NameMap kinds;      // of specimen, that have been seen
    int faults, pictures;
} reading;

static void judge(const char *where, bool is_worth_a_picture) {
    const PlayOptions *options = &reading.player->options;
    int faults = proof_judge(where);
    reading.faults += faults;
    if (!reading.folder || !(faults || is_worth_a_picture))
        return;
    char path[600];
    snprintf(path, sizeof path, "%s/%s-%d-%03d-%s%s.png", reading.folder, options->language, options->width,
             ++reading.pictures, where, faults ? "-fault" : "");
    const SDL_Surface *frame = game_engine_frame(reading.player->engine);
    SDL_Surface *view = SDL_CreateRGBSurfaceWithFormatFrom(frame->pixels, frame->w, frame->h, 32,
                                                           frame->pitch, frame->format->format);
    assert_int_equal(IMG_SavePNG(view, path), 0);
    SDL_FreeSurface(view);
}

static void see_screen(const Tour *tour, bool is_first) {
    judge(SCREEN_NAMES[player_screen(tour->player)], is_first);
}

static void see_specimen(const char *kind) {
    judge(kind, !name_map_get(&reading.kinds, span_of(kind)));
    name_map_set(&reading.kinds, kind, 1);
}

static void choose_and_look(Tour *tour, Intent intent, ScreenId screen) {
    player_choose(tour->player, BY_MOUSE, intent);
    tour_look_over(tour, screen);
}

// The hints differ for the keyboard, and the second slot aims.
static void walk_a_fight(Tour *tour) {
    static const SDL_Scancode KEYS[] = {SDL_SCANCODE_2, SDL_SCANCODE_L, SDL_SCANCODE_B, SDL_SCANCODE_I};
    Player *player = tour->player;
    for (int i = 0; i < COUNT_OF(KEYS); i++) {
        player_tap(player, KEYS[i]);
        see_screen(tour, true);
        player_tap(player, SDL_SCANCODE_ESCAPE);
    }
    player_tap(player, SDL_SCANCODE_F3);
    for (CodexTab tab = CODEX_MONSTERS; tab < CODEX_TABS; tab++) {
        player_choose(player, BY_MOUSE, intent_own((int)tab, 0));
        see_screen(tour, tab == CODEX_MONSTERS);
    }
}

static void leave_for(Player *player, ScreenId screen) {
    player_tap(player, SDL_SCANCODE_F10);
    player_choose(player, BY_MOUSE, (Intent){INTENT_LEAVE_RUN, (int)screen});
}

static void walk_a_class(Tour *tour, ClassRef class) {
    Player *player = tour->player;
    player_choose(player, BY_MOUSE, (Intent){INTENT_OPEN, SCREEN_CLASSES});
    player_point(player, rect_centre(player_intent_spot(player, INTENT_NEW_RUN, class).rect));
    for (KitRef kit = 0; (kit = content_next_kit(player_ui(player)->content, class, kit));) {
        see_screen(tour, false);
        player_tap(player, SDL_SCANCODE_TAB);
    }
    player_choose(player, BY_MOUSE, (Intent){INTENT_NEW_RUN, class});
    see_screen(tour, true);
    player_tap(player, SDL_SCANCODE_P);
    for (PowersTab tab = 0; tab < TAB_COUNT; tab++) {
        see_screen(tour, true);
        player_tap(player, SDL_SCANCODE_TAB);
    }
    player_tap(player, SDL_SCANCODE_I);
    see_screen(tour, true);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    leave_for(player, SCREEN_TITLE);
}

// Each has a lesson, hints and a task, and tags over what is about to be struck or what a power would do.
static void walk_the_trials(Tour *tour, int stride) {
    Player *player = tour->player;
    const Content *content = player_ui(player)->content;
    player_choose(player, BY_MOUSE, (Intent){INTENT_OPEN, SCREEN_TRIALS});
    int place = 0;
    for (TrialRef ref = trial_after(content, 0, NULL); ref; ref = trial_after(content, ref, NULL)) {
        if (place++ % stride)
            continue;
        player_choose(player, BY_MOUSE, (Intent){INTENT_TRIAL, ref});
        for (int hint = 0; hint <= content_trial(content, ref)->hints.count; hint++) {
            see_screen(tour, hint == 0 && place % 8 == 1);
            player_tap(player, SDL_SCANCODE_H);
        }
        for (int slot = 0; slot < BAR_SLOTS; slot++)
            if (player_slot_spot(player, slot).power) {
                player_point(player, rect_centre(player_slot_spot(player, slot).rect));
                see_screen(tour, false);
            }
        leave_for(player, SCREEN_TRIALS);
    }
    player_tap(player, SDL_SCANCODE_ESCAPE);
}

static void walk_the_workshop(Tour *tour) {
    Player *player = tour->player;
    choose_and_look(tour, (Intent){INTENT_WORKSHOP}, SCREEN_PAINTER);
    choose_and_look(tour, painter_intent(PAINTER_DIALOG, DIALOG_OPEN), SCREEN_PAINTER);
    player_tap(player, SDL_SCANCODE_ESCAPE);
    player_choose(player, BY_MOUSE, (Intent){INTENT_FIGHT, SCREEN_WORKSHOP});
    for (WorkshopTab tab = 0; tab < WORKSHOP_TAB_COUNT; tab++) {
        player_tap(player, SDL_SCANCODE_TAB);
        see_screen(tour, true);
    }
}

static void walk_the_base_game(Tour *tour, int stride) {
    enum { CLASSES_SHOWN = 6 };
    Player *player = tour->player;
    for (int place = 0; place < CLASSES_SHOWN; place++)
        walk_a_class(tour, content_class_at(player_ui(player)->content, place));
    walk_the_trials(tour, stride);
    walk_the_workshop(tour);
    scratch_write(&player->mod, "data/wrong.txt", "[power]\nkey=test_bolt\nrnage=3\n");
    player_send(player, (SDL_Event){.type = LIVE_DATA_CHANGED});
    tour_look_over(tour, SCREEN_PROBLEMS);
}

static void write_long_language(Player *player) {
    tour_start(player);
    char *catalogue = made_up_catalogue(player_ui(player)->content, (MadeUp){.growth = 40});
    scratch_write(&player->mod, "locale/long.po", catalogue);
    free(catalogue);
}

static void all_text_fits(Player *player, Edition edition) {
    enum { QUICK_STRIDE = 8 };
    int stride = fixture_repeats(1) > 1 ? 1 : QUICK_STRIDE;
    reading.player = player;
    reading.folder = getenv("SIGILDEEP_SHOTS");
    proof_start(reading.folder != NULL);
    player->options.width = edition.width;
    player->options.height = edition.height;
    if (strcmp(edition.language, "long") == 0)
        write_long_language(player);
    player->options.language = edition.language;
    Tour tour = {player, see_screen};
    tour_start(player);
    assert_true(translator_knows(player_ui(player)->content, edition.language));
    walk_a_fight(&tour);
    specimens_draw(player, stride, see_specimen);
    tour_the_game(&tour);
    tour_the_files(&tour);
    walk_the_base_game(&tour, stride);
    tour_expect_every_screen(&tour);
    print_message("%d texts were read.\n", proof_texts_read());
    assert_int_equal(reading.faults, 0);
}

static int tear_down(void **state) {
    int status = player_tear_down(state);
    proof_free();
    name_map_free(&reading.kinds);
    memset(&reading, 0, sizeof reading);
    return status;
}

#define BOTH_SIZES(X, language) X(language, 1024, 600) X(language, 1280, 800)
#define EDITIONS(X) BOTH_SIZES(X, en) BOTH_SIZES(X, long) BOTH_SIZES(X, ru) BOTH_SIZES(X, zh_CN)
#define DEFINE_TEST(language, width, height)                                                                 \
    static void language##_at_##width(void **state) {                                                        \
        all_text_fits(*state, (Edition){#language, width, height});                                          \
    }
#define LIST_TEST(language, width, height)                                                                   \
    cmocka_unit_test_setup_teardown(language##_at_##width, player_set_up, tear_down),
EDITIONS(DEFINE_TEST)

// Each kind of fault is staged, so that a proofreader who saw nothing would not pass.
static void faults_are_noticed(void **state) {
    static const char WORDS[] = "Much too long for its place";
    Player *player = *state;
    proof_start(false);
    player_launch(player);
    Ui ui = {.canvas = player_ui(player)->canvas};
    TextStyle style = style_text(14, INK_PLAIN);
    ui_begin_frame(&ui, 0);
    widget_label(&ui, (Rect){0, 0, 30, 14}, style, WORDS);
    canvas_text(ui.canvas, WORDS, (Point){ui.bounds.width - 30, 0}, style);
    widget_panel(&ui, (Rect){0, 100, 400, 30});
    canvas_paragraph(ui.canvas, WORDS, (Point){0, 100}, 80, style, true);
    canvas_text(ui.canvas, "One", (Point){0, 300}, style);
    canvas_text(ui.canvas, "Other", (Point){10, 300}, style);
    canvas_text(ui.canvas, WORDS, (Point){0, 400}, style);
    widget_well(&ui, (Rect){50, 400, 30, 30}, false);
    canvas_paragraph(ui.canvas, "Unbreakable", (Point){0, 500}, 30, style, true);
    assert_int_equal(proof_judge("staged"), 6);
    VEC_FREE(ui.spots);
}

int main(int count, char **arguments) {
    const struct CMUnitTest tests[] = {
        EDITIONS(LIST_TEST) cmocka_unit_test_setup_teardown(faults_are_noticed, player_set_up, tear_down)};
#ifdef __SANITIZE_ADDRESS__
    cmocka_set_test_filter("*_at_1024"); // the other size runs the same code
#endif
    if (count > 1)
        cmocka_set_test_filter(arguments[1]);
    return cmocka_run_group_tests(tests, NULL, NULL);
}
