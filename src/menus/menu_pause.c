#include "menus/menu_pause.h"

#include "menus/hud.h"

#include <inttypes.h>

enum { BUTTON_PITCH = 44, HELP_PITCH = 25, HELP_KEY_WIDTH = 118 };

typedef struct {
    const char *label;
    Intent intent;
} Entry;

static const Entry PAUSE_ENTRIES[] = {
    {"Resume", {INTENT_OPEN, SCREEN_PLAY}},
    {"Keys", {INTENT_OPEN, SCREEN_HELP}},
    {"Save and go to the title", {INTENT_LEAVE_RUN, SCREEN_TITLE}},
    {"Save and quit", {INTENT_QUIT}},
};

// A line with neither action nor key is a heading.
static const KeyHint HELP_LEFT[] = {
    {.does = "Getting about"},
    {.key = "Arrows, keypad", .does = "move; bump to attack or talk"},
    {ACTION_WAIT, .does = "wait a turn"},
    {ACTION_EXPLORE, .does = "explore until something turns up"},
    {ACTION_REST, .does = "rest"},
    {ACTION_PICK_UP, .does = "pick up"},
    {ACTION_DESCEND, .does = "go to the stairs down"},
    {ACTION_ASCEND, .does = "go to the stairs up"},
    {ACTION_LOOK, .does = "look about, or travel by cursor"},
    {.does = "Menus"},
    {ACTION_INVENTORY, .does = "inventory and character"},
    {ACTION_POWERS, .does = "powers and levelling up"},
    {ACTION_JOURNAL, .does = "journal"},
    {ACTION_PARTY, .does = "companions and their orders"},
    {ACTION_BACK, .does = "back out, or pause"},
    {0},
};

static const KeyHint HELP_RIGHT[] = {
    {.does = "Fighting"},
    {.key = "1–0", .does = "use a slot; hold to aim, let go to cast"},
    {ACTION_NEXT_TARGET, .does = "next target"},
    {ACTION_CONFIRM, .does = "cast at the cursor"},
    {.key = "Click", .does = "M1 on a foe, or travel"},
    {.key = "Shift-click", .does = "M1 anywhere"},
    {.key = "Right-click", .does = "M2 at the pointer"},
    {ACTION_SLOT + BAR_SLOT_M1, .does = "M1 from the keyboard"},
    {ACTION_SLOT + BAR_SLOT_M2, .does = "M2 from the keyboard"},
    {.does = "The action bar"},
    {.key = "Drag", .does = "to fill or swap; drag off to clear"},
    {.key = "1–0", .does = "in a menu, slot what you point at"},
    {ACTION_LOCK, .does = "or right-click, lock a slot"},
    {ACTION_DISCARD, .does = "clear a slot"},
    {0},
};

void menu_pause_draw(Ui *ui) {
    Rect panel = rect_centred(rect_centre(ui->bounds), 300, 104 + COUNT_OF(PAUSE_ENTRIES) * BUTTON_PITCH);
    Rect inner = rect_inset(panel, 24);
    widget_panel(ui, panel);
    widget_label(ui, (Rect){inner.x, panel.y + 10, inner.width, 40}, centred(style_title(26, INK_GOLD)),
                 "Paused");
    widget_rule(ui, (Point){inner.x, panel.y + 54}, inner.width);
    for (int i = 0; i < COUNT_OF(PAUSE_ENTRIES); i++) {
        Rect rect = {inner.x, panel.y + 68 + i * BUTTON_PITCH, inner.width, BUTTON_PITCH - 8};
        widget_button(ui, menu_spot(rect, PAUSE_ENTRIES[i].intent), PAUSE_ENTRIES[i].label,
                      style_text(16, INK_PLAIN));
    }
    widget_text(ui, (Point){rect_centre(panel).x, rect_bottom(panel) - 28},
                centred(style_text(12, INK_QUIET)), "Seed %" PRIu64, game_run(ui->game).seed);
}

static void draw_help_column(Ui *ui, Rect room, const KeyHint *hints) {
    Rect row = {room.x, room.y, room.width, HELP_PITCH};
    for (const KeyHint *hint = hints; hint->does; hint++, row.y += HELP_PITCH) {
        const char *key = hint->action ? ui->keys.of[hint->action] : hint->key;
        if (key) {
            widget_label(ui, (Rect){row.x, row.y, HELP_KEY_WIDTH - 8, row.height}, style_heavy(14, INK_PLAIN),
                         key);
            widget_label(ui, (Rect){row.x + HELP_KEY_WIDTH, row.y, row.width - HELP_KEY_WIDTH, row.height},
                         style_text(14, INK_QUIET), hint->does);
        } else {
            row.y += hint == hints ? 0 : 10;
            widget_label(ui, row, style_title(17, INK_GOLD), hint->does);
        }
    }
}

// The letters that move, laid out as they lie on the keyboard.
static void draw_letter_keys(Ui *ui, Point at) {
    static const Action rows[3][3] = {{ACTION_NORTH_WEST, ACTION_NORTH, ACTION_NORTH_EAST},
                                      {ACTION_WEST, ACTION_SOUTH, ACTION_EAST},
                                      {ACTION_SOUTH_WEST, ACTION_NONE, ACTION_SOUTH_EAST}};
    for (int i = 0; i < 9; i++) {
        Action action = rows[i / 3][i % 3];
        Rect cap = {at.x + i % 3 * 27, at.y + i / 3 * 27, 24, 24};
        if (!action)
            continue;
        widget_well(ui, cap, false);
        widget_label(ui, cap, centred(style_heavy(13, INK_PLAIN)), ui->keys.of[action]);
    }
    canvas_paragraph(
        ui->canvas,
        "These move too, diagonals included. Strong moves wind up first: the timeline at the top shows "
        "what lands when, and red cells show where. Step out, break sight or interrupt.",
        (Point){at.x + HELP_KEY_WIDTH, at.y + 18}, 620, style_text(14, INK_QUIET), true);
}

void menu_help_draw(Ui *ui) {
    Rect sheet = rect_centred(rect_centre(ui->bounds), 800, 530);
    Rect room = widget_sheet_begin(ui, sheet, "Keys");
    int half = room.width / 2;
    draw_help_column(ui, (Rect){room.x, room.y, half - PADDING, room.height}, HELP_LEFT);
    draw_help_column(ui, (Rect){room.x + half, room.y, half, room.height}, HELP_RIGHT);
    widget_rule(ui, (Point){room.x, rect_bottom(room) - 94}, room.width);
    draw_letter_keys(ui, (Point){room.x, rect_bottom(room) - 82});
    widget_sheet_end(ui, sheet, (Intent){INTENT_OPEN, SCREEN_PLAY});
}
