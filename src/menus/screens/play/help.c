// Every action with its keys, each a button that performs it.
#include "menus/core/screen.h"

enum { HELP_PITCH = 26, HELP_COLUMNS = 4, COLUMN_GAP = 18 };

// The groups of each column of the help, ending with GROUP_COUNT.
static const ActionGroup HELP_LAYOUT[HELP_COLUMNS][3] = {{GROUP_EXPLORING, GROUP_FIGHTING, GROUP_COUNT},
                                                         {GROUP_SCREENS, GROUP_COUNT},
                                                         {GROUP_SLOTS, GROUP_VIEW, GROUP_COUNT},
                                                         {GROUP_MOVING, GROUP_MENUS, GROUP_COUNT}};

static const KeyHint HELP_TIPS[][6] = {
    {{ACTION_ANY_MOVE, .does = MSG_INIT_C("key hint", "into a foe to attack, or a person to talk")},
     {ACTION_ANY_SLOT,
      .does = MSG_INIT_C(
          "key hint",
          "casts, or aims if it has a crosshair; hold to aim any; in a menu, slot what you point at")}},
    {{.key = MSG_INIT_C("gesture", "Click"),
      .does = MSG_INIT_C("key hint", "to travel, or on a foe to attack")},
     {.key = MSG_INIT_C("gesture", "Shift-click"), .does = MSG_INIT_C("key hint", "to attack anywhere")},
     {.key = MSG_INIT_C("gesture", "Drag"), .does = MSG_INIT_C("key hint", "to fill, swap or clear a slot")},
     {.key = MSG_INIT_C("gesture", "Right-click"), .does = MSG_INIT_C("key hint", "a slot to lock it")}},
    {{.key = MSG_INIT_C("gesture", "Point"),
      .does = MSG_INIT_C("key hint", "at a cell or a slot to see the turn before you take it")},
     {ACTION_TRY, .does = MSG_INIT_C(
                      "key hint", "then a step, a wait or a power does the same, as does the right stick")}},
    {{.does = MSG_INIT_C("key hint", "Strong moves wind up first: the timeline shows what lands when, and "
                                     "painted cells show where. Step out, break sight or "
                                     "interrupt.")}}};

static Message action_name(const Ui *ui, Action action) {
    PowerRef power = action_slot(action) >= 0 ? game_bar_slot(ui->game, action_slot(action)).power : 0;
    return power ? msg_data(content_power(ui->content, power)->head.name) : ACTIONS[action].name;
}

// Each is a button too, so every action can be reached on any device, bound or not.
static void draw_action(Ui *ui, Rect row, Action action) {
    bool pointed = ACTIONS[action].group != GROUP_MENUS &&
                   ui_add_spot(ui, menu_spot(row, (Intent){INTENT_PERFORM, (int)action}));
    if (ACTIONS[action].group != GROUP_MENUS)
        widget_well(ui, row, pointed);

    ChordName second = chord_label(ui->settings->bindings.of[action][1]);
    bool on_stick = ui->on_pad && action_is_move(action);
    Message key = ui_key(ui, on_stick ? ACTION_ANY_MOVE : action);
    bool has_two = !ui->on_pad && second.text[0] && ui->settings->bindings.of[action][0].device;
    widget_pair(ui, (Point){row.x + 8, row.y + 3}, row.width - 16,
                style_text(14, pointed ? INK_GOLD : INK_PLAIN), action_name(ui, action),
                style_heavy(12, 0xffe08a),
                has_two ? MSG("{key} or {other}", key, msg_verbatim(second.text)) : key);
}

// Moves `row` down past it.
static void draw_group(Ui *ui, Rect *row, ActionGroup group) {
    widget_message(ui, *row, style_title(17, INK_GOLD), GROUP_NAMES[group]);
    row->y += HELP_PITCH;
    for (Action action = 1; action < ACTION_COUNT; action++)
        if (ACTIONS[action].group == group) {
            draw_action(ui, *row, action);
            row->y += HELP_PITCH;
        }
    row->y += 6;
}

static Rect sheet_rect(const Ui *ui) {
    return rect_centred(rect_centre(ui->bounds), 1140, 620);
}

static void draw(MenuContext *menus) {
    Ui *ui = &menus->ui;
    Rect sheet = sheet_rect(ui);
    Rect room = widget_sheet_begin(ui, sheet, ui_words(ui, MSG("All actions")));
    int pitch = (room.width + COLUMN_GAP) / HELP_COLUMNS;
    for (int column = 0; column < HELP_COLUMNS; column++) {
        Rect row = {room.x + column * pitch, room.y - 2, pitch - COLUMN_GAP, HELP_PITCH - 3};
        for (const ActionGroup *group = HELP_LAYOUT[column]; *group != GROUP_COUNT; group++)
            draw_group(ui, &row, *group);
    }
    widget_rule(ui, (Point){room.x, rect_bottom(room) - 103}, room.width);
    for (int i = 0; i < COUNT_OF(HELP_TIPS); i++)
        widget_hints(ui, (Point){room.x, rect_bottom(room) - 93 + 23 * i}, room.width, HELP_TIPS[i], 14);
    widget_button(ui,
                  menu_spot((Rect){rect_right(room) - 200, sheet.y + 13, 128, 24},
                            (Intent){INTENT_OPEN, SCREEN_CONTROLS}),
                  ui_words(ui, MSG("Change controls")), style_text(13, INK_QUIET));
    widget_sheet_end(ui, sheet, (Intent){INTENT_OPEN, SCREEN_PLAY});
}

const Screen HELP_SCREEN = {
    .draw = draw,
    .sheet = sheet_rect,
    .dimming = 60,
    .key = ACTION_HELP,
    .back = {INTENT_OPEN, SCREEN_PLAY},
};
