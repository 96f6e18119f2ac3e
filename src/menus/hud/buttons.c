// The buttons under the minimap, which stand in for keys and show them.
#include "menus/hud/hud.h"

enum { ACROSS = 4, WIDTH = 42, HEIGHT = 38, GAP = 4, NAME_HEIGHT = 22 };

typedef struct {
    Message name;
    const char *icon;
    Action key;
    Intent intent;
} Button;

// clang-format off
static const Button STAIRS_BUTTON =
    {MSG_INIT_C("button", "Stairs"), "ui_stairs", ACTION_DESCEND, {INTENT_COMMAND, .command.kind = COMMAND_DESCEND}};
static const Button BUTTONS[] = {
    {MSG_INIT_C("button", "Bag"), "ui_bag", ACTION_INVENTORY, {INTENT_OPEN, SCREEN_INVENTORY}},
    {MSG_INIT_C("button", "Powers"), "ui_powers", ACTION_POWERS, {INTENT_OPEN, SCREEN_POWERS}},
    {MSG_INIT_C("button", "Journal"), "ui_journal", ACTION_QUESTS, {INTENT_OPEN, SCREEN_QUESTS}},
    {MSG_INIT_C("button", "Map"), "ui_map", ACTION_MAP, {INTENT_OPEN, SCREEN_MAP}},
    {MSG_INIT_C("button", "Explore"), "ui_explore", ACTION_EXPLORE, {INTENT_COMMAND, .command.kind = COMMAND_EXPLORE}},
    {MSG_INIT_C("button", "Rest"), "ui_rest", ACTION_REST, {INTENT_COMMAND, .command.kind = COMMAND_REST}},
    {MSG_INIT_C("button", "Wait"), "ui_wait", ACTION_WAIT, {INTENT_COMMAND, .command.kind = COMMAND_WAIT}},
    {MSG_INIT_C("button", "Examine"), "ui_examine", ACTION_EXAMINE, {INTENT_OPEN, SCREEN_EXAMINE}},
    {MSG_INIT_C("button", "Actions"), "ui_actions", ACTION_HELP, {INTENT_OPEN, SCREEN_HELP}},
    {MSG_INIT_C("button", "Log"), "ui_log", ACTION_LOG, {INTENT_OPEN, SCREEN_LOG}},
    {MSG_INIT_C("button", "Codex"), "ui_codex", ACTION_CODEX, {INTENT_OPEN, SCREEN_CODEX}},
    {MSG_INIT_C("button", "Menu"), "ui_menu", ACTION_PAUSE, {INTENT_OPEN, SCREEN_PAUSE}},
};
// clang-format on

// Returns whether it is pointed at.
static bool draw_button(Ui *ui, Rect rect, const Button *button) {
    bool pointed = ui_add_spot(ui, (Spot){.id.kind = SPOT_HUD, .rect = rect, .press = button->intent});
    skin_frame(ui, rect, pointed || button == &STAIRS_BUTTON ? FRAME_BUTTON_LIT : FRAME_BUTTON);
    canvas_sprite(ui->canvas, skin_sprite(ui, button->icon), (Rect){rect.x, rect.y, HEIGHT, HEIGHT},
                  paint_opaque(HUE_WHITE));
    widget_key(ui, (Point){rect_right(rect), rect_bottom(rect) - 13}, ALIGN_RIGHT, ui->keys.of[button->key],
               WIDTH);
    return pointed;
}

void hud_draw_buttons(Ui *ui, bool explored) {
    Rect all = {ui->bounds.width - MARGIN - MINIMAP_SIDE, MARGIN + MINIMAP_SIDE + 2 * GAP, MINIMAP_SIDE,
                COUNT_OF(BUTTONS) / ACROSS * (HEIGHT + GAP) - GAP};
    // A click between two of them must not walk the hero to whatever lies behind.
    ui_add_spot(
        ui, (Spot){.id.kind = SPOT_PANEL, .rect = {all.x, all.y - 2 * GAP, all.width, all.height + 2 * GAP}});
    for (int i = 0; i < COUNT_OF(BUTTONS); i++) {
        const Button *button = explored && BUTTONS[i].key == ACTION_EXPLORE ? &STAIRS_BUTTON : &BUTTONS[i];
        Rect rect = {all.x + i % ACROSS * (WIDTH + GAP), all.y + i / ACROSS * (HEIGHT + GAP), WIDTH, HEIGHT};
        if (!draw_button(ui, rect, button))
            continue;
        Rect plate = {all.x, rect_bottom(all) + 2 * GAP, all.width, NAME_HEIGHT};
        skin_frame(ui, plate, FRAME_WELL);
        widget_message(ui, plate, centred(style_title(15, INK_GOLD)), button->name);
    }
}
