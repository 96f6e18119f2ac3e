// The painter on the largest floor allowed, from an SDL event to the finished frame.
#include "bench/inputs.h"
#include "support/ui_painter.h"

enum { REPEATS = 20 };

static void note_since(Bench *bench, const char *row, double start) {
    bench_note(bench, row, 0, cpu_ms() - start);
}

static void drag_about(Bench *bench, Player *player, const char *row, Tool tool) {
    Rect cells = painter_choices(player_menus(player))->view.cells;
    Point from = {cells.x + 1, cells.y + 1};
    painter_click(player, PAINTER_TOOL, (int)tool);
    player_button(player, SDL_MOUSEBUTTONDOWN, painter_point(player, from), SDL_BUTTON_LEFT);
    for (int i = 1; i <= REPEATS; i++) {
        double start = cpu_ms();
        player_point(player, painter_point(player, (Point){rect_right(cells) - 1 - i % 5,
                                                           rect_bottom(cells) - 1 - i % 7}));
        note_since(bench, row, start);
    }
    player_button(player, SDL_MOUSEBUTTONUP, painter_point(player, from), SDL_BUTTON_LEFT);
    player_tap(player, SDL_SCANCODE_L);
}

static void fill_and_undo(Bench *bench, Player *player) {
    Point at = painter_point(player, (Point){100, 100});
    painter_click(player, PAINTER_TOOL, TOOL_FILL);
    for (int i = 0; i < REPEATS; i++) {
        double start = cpu_ms();
        player_button(player, SDL_MOUSEBUTTONDOWN, at, SDL_BUTTON_LEFT);
        note_since(bench, "Filling all of it", start);
        start = cpu_ms();
        player_button(player, SDL_MOUSEBUTTONUP, at, SDL_BUTTON_LEFT);
        note_since(bench, "Letting go, which writes the draft", start);
        bench_note(bench, "Undoing", 0, timed_key(player, SDL_SCANCODE_L, 0));
    }
}

static void grow(Player *player, PainterButton side) {
    EACH (const Spot, spot, player_ui(player)->spots)
        if (spot->press.kind == INTENT_OWN && spot->press.value == (int)side &&
            spot->press.command.index > 0) {
            Point at = rect_centre(spot->rect);
            for (int i = 0; i < MAX_FLOOR_SIDE / 10; i++)
                player_click(player, at, SDL_BUTTON_RIGHT);
            return;
        }
}

static void run(Bench *bench) {
    void *state = NULL;
    player_set_up(&state);
    Player *player = state;
    player->options.width = 1920;
    player->options.height = 1080;
    painter_launch(player);
    painter_click(player, PAINTER_KIND, KIND_FLOOR);
    grow(player, PAINTER_WIDTH);
    grow(player, PAINTER_HEIGHT);
    painter_find(player, "water");
    fill_and_undo(bench, player);
    drag_about(bench, player, "Dragging a block over all of it", TOOL_BLOCK);
    while (painter_choices(player_menus(player))->view.cell < 16)
        painter_click(player, PAINTER_ZOOM, 1);
    drag_about(bench, player, "Dragging the brush, in the widest view that has pictures", TOOL_BRUSH);
    while (painter_choices(player_menus(player))->view.cell < 48)
        painter_click(player, PAINTER_ZOOM, 1);
    drag_about(bench, player, "Dragging the brush, at the usual zoom", TOOL_BRUSH);
    painter_click(player, PAINTER_DIALOG, DIALOG_SAVE);
    double start = cpu_ms();
    painter_click(player, PAINTER_SAVE, 0);
    note_since(bench, "Saving, checking and reloading", start);
    assert_false(painter_in_hand(player)->is_unsaved);
    player_tear_down(&state);
}

const Section BENCH_PAINTER = {"painter",
                               "The painter on a floor of 200x200 cells, at 1920x1080, in milliseconds",
                               run,
                               {{"Median", MEDIAN}, {"Slowest", SLOWEST}}};
