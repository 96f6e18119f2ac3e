// The painter's screen: its state, its buttons, and the parts that its files draw.
#pragma once

#include "menus/core/screen.h"
#include "tools/workshop/painting/drafts.h"
#include "tools/workshop/painting/easel.h"
#include "tools/workshop/painting/palette.h"
#include "tools/workshop/painting/survey.h"

// The values of its INTENT_OWNs, with what the index is.
typedef enum {
    PAINTER_BOARD,
    PAINTER_TOOL,   // a Tool
    PAINTER_SHELF,  // a Shelf
    PAINTER_SWATCH, // its place among those listed
    PAINTER_UNDO,
    PAINTER_REDO,
    PAINTER_WIDTH, // these five: by how many steps
    PAINTER_HEIGHT,
    PAINTER_ZOOM,
    PAINTER_REGION,
    PAINTER_HOST,
    PAINTER_PAN,    // an index in DIRECTIONS
    PAINTER_KIND,   // a DefKind
    PAINTER_SEARCH, // begins one
    PAINTER_KEYS,   // types on drawn keys
    PAINTER_DIALOG, // a PainterDialog
    PAINTER_POWER,  // a PowerRef
    PAINTER_CLASS,  // these two: by how many steps
    PAINTER_GOAL,
    PAINTER_NEW,
    PAINTER_OPEN, // these two: its place among those listed
    PAINTER_THROW_AWAY,
    PAINTER_WHERE, // these two: by how many steps
    PAINTER_MOD,
    PAINTER_AS_NEW,
    PAINTER_SAVE,
    PAINTER_BACK,
    PAINTER_BUTTON_COUNT
} PainterButton;

typedef enum { DIALOG_NONE, DIALOG_OPEN, DIALOG_SAVE, DIALOG_SAVED, DIALOG_HAND } PainterDialog;

// Which cells are shown, and where.
typedef struct {
    Rect area;    // of the screen, as last drawn
    int zoom;     // from 1, or 0 to fit the whole painting
    int cell;     // its side, as last drawn
    Rect cells;   // likewise
    Point first;  // the cell at the top left
    Point origin; // where the cell 0,0 would be on the screen
} BoardView;

// All that outlasts a reload.
typedef struct {
    Tool tool, tool_before_picking;
    Swatch in_hand;
    Shelf shelf;
    BoardView view;
    Point cursor;
    bool is_panning;
    Point held_at; // where the mouse took hold, to pan
    Point edge;    // of the painting, that is being dragged; zero for none
    PainterDialog dialog;
    bool is_searching;
    bool replaces_name; // the next letter typed does, as it is selected
    bool awaits_keys;   // the drawn keys have been opened
    bool was_refused;   // the last attempt to save was, since this dialog opened
    char search[PAINTING_NAME_BYTES];
    char home[PAINTING_NAME_BYTES]; // the mod that already holds the record, or empty
} PainterChoices;

typedef struct {
    PainterChoices now;
    Survey survey;
    int surveyed; // the revision that it is of
    Scene scene;
    Drafts drafts;
} PainterScreen;

static inline PainterChoices *painter_choices(const MenuContext *menus) {
    return &((PainterScreen *)menus_state(menus, SCREEN_PAINTER))->now;
}
static inline Painting *painter_painting(const MenuContext *menus) {
    return &menus->setup.easel->painting;
}
static inline Intent painter_intent(PainterButton button, int index) {
    return intent_own((int)button, index);
}

// bars.c
// Draws the whole screen.
void bars_draw(MenuContext *menus);
Intent bars_play_intent(const Painting *painting);
Intent bars_hero_intent(const Painting *painting);

// board.c
void board_draw(MenuContext *menus, Rect area);
const Survey *board_survey(const MenuContext *menus);
// It may be off the painting.
Point board_cell_at(const BoardView *view, Point at);
Rect board_cell_rect(const BoardView *view, Point cell);
// The side or corner that lies just inside a cell off the painting; zero if there is none.
Point board_edge_at(const Painting *painting, Point cell);
// What the painting's bounds become if that edge is dragged to the cell.
Rect board_dragged_bounds(const Painting *painting, Point edge, Point cell);
// Keeps what is at that point of the screen there.
void board_zoom(BoardView *view, int steps, Point about);
void board_show_cell(BoardView *view, Point cell);

// board_input.c: returns whether it has taken the input.
bool board_take(MenuContext *menus, const Input *input);

// shelves.c
void shelves_draw(MenuContext *menus, Rect panel);
// Those on the open shelf, or else those that the search finds, for the caller to free.
Palette shelves_list(const MenuContext *menus);
Topic shelves_topic(const PaletteEntry *entry);

// dialogs.c
void dialog_draw(MenuContext *menus);
void dialog_show(MenuContext *menus, PainterDialog dialog);
// For the buttons from PAINTER_NEW to PAINTER_SAVE.
void dialog_act(MenuContext *menus, PainterButton button, int index);

// hand.c
void hand_draw(MenuContext *menus);
// For the buttons from PAINTER_POWER to PAINTER_GOAL.
void hand_act(MenuContext *menus, PainterButton button, int index);

// controls.c
// Moves `row` on past the button.
void control_button(Ui *ui, Rect *row, int width, Message label, Intent intent);
// A value between two arrows. A right-click steps ten times as far.
void control_stepper(Ui *ui, Rect rect, Message value, PainterButton button);
// A line of text, with a button that opens the drawn keys. `hint` shows while it is empty.
typedef struct {
    const char *text;
    Message hint;
    bool is_active, is_selected;
} TextField;
void control_field(Ui *ui, Rect rect, TextField field);
// How well a name or an id matches what has been typed: 0 for not at all, and higher for better.
enum { BEST_MATCH = 4 };
int control_match(const Ui *ui, const char *typed, const char *name, const char *id);
Message control_kind_name(DefKind kind);
// Writes the painting's draft, or tells the player why it cannot.
bool painter_keep_draft(MenuContext *menus);
