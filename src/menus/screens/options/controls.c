#include "menus/screens/options/controls.h"

#include "menus/core/screen.h"

// A sentence that can be kept without an arena. It takes the chord, then the name, of those that are set.
typedef struct {
    Message words;
    Chord chord;
    Message name;
} ControlsRemark;

typedef struct {
    Binding listening;        // for the chord to put there
    ControlsRemark outcome;   // of the last change or attempt
    ControlsRemark displaced; // what became of the action that had the chord
    bool can_undo;
    Bindings before;
} ControlsScreen;

enum { WIDEST_PITCH = 22, CELL_PITCH = 104, FOOT_HEIGHT = 26, COLUMN_GAP = 28 };

static Intent request(ControlsRequest kind, Binding binding) {
    return (Intent){INTENT_OWN, (int)kind, {.at = {(int)binding.action, binding.place}}};
}

// A group's actions, and its heading.
static int group_rows(ActionGroup group) {
    int rows = 1;
    for (Action action = 1; action < ACTION_COUNT; action++)
        rows += ACTIONS[action].group == group;
    return rows;
}

static Rect cell_rect(Rect row, int place) {
    return (Rect){rect_right(row) - (PLACES - place) * CELL_PITCH + 4, row.y, CELL_PITCH - 4, row.height};
}

static void draw_action(const ControlsScreen *controls, Ui *ui, Rect row, Action action) {
    bool lit = false;
    for (int place = 0; place < PLACES; place++) {
        Binding binding = {action, place};
        Spot spot = menu_spot(cell_rect(row, place), request(CONTROLS_LISTEN, binding));
        spot.discard = spot.second = request(CONTROLS_CLEAR, binding);
        widget_button(ui, spot, chord_label(ui->settings->bindings.of[action][place]).text,
                      style_heavy(12, place == PAD_PLACE ? INK_MANA : INK_PLAIN));
        lit |= !ui->inert && spot_id_equal(ui->pointed, ui->spots.items[ui->spots.count - 1].id);
        if (controls->listening.action == action && controls->listening.place == place)
            widget_halo(ui, spot.rect, INK_GOLD);
    }
    row.width -= PLACES * CELL_PITCH;
    widget_message(ui, row, style_text(13, lit ? INK_GOLD : INK_PLAIN), ACTIONS[action].name);
}

static void draw_heading(Ui *ui, Rect row, ActionGroup group, bool titles) {
    widget_message(ui, row, style_title(16, INK_GOLD), GROUP_NAMES[group]);
    if (!titles)
        return;
    Rect keys = cell_rect(row, 0);
    keys.width += (KEY_PLACES - 1) * CELL_PITCH;
    widget_label(ui, keys, centred(style_text(12, INK_QUIET)), ui_words(ui, MSG("Keys and mouse")));
    widget_label(ui, cell_rect(row, PAD_PLACE), centred(style_text(12, INK_QUIET)),
                 ui_words(ui, MSG("Gamepad")));
}

static void draw_actions(const ControlsScreen *controls, Ui *ui, Rect room) {
    int rows[2] = {0};
    for (ActionGroup group = 0; group < GROUP_COUNT; group++)
        rows[group >= GROUP_SLOTS] += group_rows(group);
    int pitch = int_min(WIDEST_PITCH, room.height / int_max(rows[0], rows[1]));
    Rect row = {room.x, room.y, (room.width - COLUMN_GAP) / 2, pitch - 2};
    for (ActionGroup group = 0; group < GROUP_COUNT; group++) {
        if (group == GROUP_SLOTS)
            row = (Rect){rect_right(room) - row.width, room.y, row.width, row.height};
        draw_heading(ui, row, group, row.y == room.y);
        row.y += pitch;
        for (Action action = 1; action < ACTION_COUNT; action++)
            if (ACTIONS[action].group == group) {
                draw_action(controls, ui, row, action);
                row.y += pitch;
            }
    }
}

static Message remark_words(Arena *arena, ControlsRemark remark) {
    ChordName key = chord_label(remark.chord);
    Message arguments[2];
    int count = 0;
    if (remark.chord.device)
        arguments[count++] = msg_verbatim(key.text);
    if (!message_is_empty(remark.name))
        arguments[count++] = remark.name;
    return message_copy(arena, message_with(remark.words, arguments, count));
}

const char *controls_screen_outcome(const MenuContext *menus) {
    const Ui *ui = &menus->ui;
    const ControlsScreen *controls = menus_state(menus, SCREEN_CONTROLS);
    return ui_words(ui, MSG_SENTENCES(remark_words(ui_arena(ui), controls->outcome),
                                      remark_words(ui_arena(ui), controls->displaced)));
}

static void draw_foot(MenuContext *menus, Rect foot) {
    Ui *ui = &menus->ui;
    const ControlsScreen *controls = menus_state(menus, SCREEN_CONTROLS);
    static const KeyHint hints[] = {
        {ACTION_CONFIRM, .does = MSG_INIT_C("key hint", "or click to bind")},
        {ACTION_DISCARD, .does = MSG_INIT_C("key hint", "or right-click to clear")},
        {0}};
    Rect button = {foot.x, foot.y, 112, foot.height};
    for (int preset = 0; preset < PRESET_COUNT; preset++, button.x += button.width + 6)
        widget_button(ui, menu_spot(button, (Intent){INTENT_OWN, CONTROLS_PRESET, {.index = preset}}),
                      ui_words(ui, preset ? PRESETS[preset].name : MSG("Reset")), style_text(14, INK_PLAIN));
    if (!message_is_empty(controls->outcome.words) && !controls->listening.action)
        widget_label(ui, (Rect){button.x + 10, foot.y, rect_right(foot) - button.x - 100, foot.height},
                     style_text(14, INK_GOLD), controls_screen_outcome(menus));
    else
        widget_hints(ui, (Point){button.x + 10, foot.y + 5}, rect_right(foot) - button.x - 100, hints, 13);
    if (controls->can_undo)
        widget_button(ui,
                      menu_spot((Rect){rect_right(foot) - 80, foot.y, 80, foot.height},
                                (Intent){INTENT_OWN, CONTROLS_UNDO}),
                      ui_words(ui, MSG("Undo")), style_text(14, INK_PLAIN));
}

static Rect listening_rect(const Ui *ui) {
    return rect_centred(rect_centre(ui->bounds), 560, 164);
}

// Its buttons are not the menu's spots, so the focus keeps its place in the list.
static void draw_listening(MenuContext *menus) {
    Ui *ui = &menus->ui;
    const ControlsScreen *controls = menus_state(menus, SCREEN_CONTROLS);
    Binding binding = controls->listening;
    Rect panel = listening_rect(ui);
    Rect line = {panel.x + PADDING, panel.y + 12, panel.width - 2 * PADDING, 32};
    canvas_fill(ui->canvas, ui->bounds, paint_faded(HUE_INK, 55));
    canvas_fill(ui->canvas, panel, paint_opaque(HUE_INK));
    widget_panel(ui, panel);
    widget_message(ui, line, centred(style_title(22, INK_GOLD)), ACTIONS[binding.action].name);
    line.y += 36;
    widget_message(ui, line, centred(style_text(15, INK_PLAIN)),
                   binding.place == PAD_PLACE
                       ? MSG("Press a gamepad button, with LT or RT if you like.")
                       : MSG("Press a key or a mouse button, with Ctrl, Alt or Shift if you like."));
    line.y += 26;
    widget_label(ui, line, centred(style_text(14, INK_BAD)), controls_screen_outcome(menus));
    for (int i = 0; i < 2; i++) {
        Rect button = {rect_centre(panel).x - 146 + 152 * i, rect_bottom(panel) - 44, 140, 28};
        Message cancel = ui->on_pad ? MSG("Cancel (Start)") : MSG("Cancel (Esc)");
        widget_button(ui, (Spot){{SPOT_HUD}, button, request(i ? CONTROLS_CANCEL : CONTROLS_CLEAR, binding)},
                      ui_words(ui, i ? cancel : MSG_C("verb", "Clear")), style_text(14, INK_PLAIN));
    }
}

static Rect sheet_rect(const Ui *ui) {
    return rect_centred(rect_centre(ui->bounds), 1200, 700);
}

static void draw(MenuContext *menus) {
    Ui *ui = &menus->ui;
    const ControlsScreen *controls = menus_state(menus, SCREEN_CONTROLS);
    if (!ui->game)
        widget_picture(ui, "picture_title", 55);
    Rect sheet = sheet_rect(ui);
    Rect room = widget_sheet_begin(ui, sheet, ui_words(ui, MSG("Controls")));
    draw_actions(controls, ui, (Rect){room.x, room.y - 6, room.width, room.height - FOOT_HEIGHT});
    draw_foot(menus, (Rect){room.x, rect_bottom(room) - FOOT_HEIGHT, room.width, FOOT_HEIGHT});
    widget_sheet_end(ui, sheet, (Intent){INTENT_OPEN, SCREEN_PAUSE});
    if (controls->listening.action)
        draw_listening(menus);
}

static void change_bindings(MenuContext *menus, const Bindings *changed, ControlsRemark outcome) {
    ControlsScreen *controls = menus_state(menus, SCREEN_CONTROLS);
    Bindings *bindings = &menus->setup.settings->bindings;
    *controls = (ControlsScreen){.outcome = outcome, .can_undo = true, .before = *bindings};
    menus->halted = true; // or the key that was just bound would repeat into the menu
    *bindings = *changed;
    menus_act(menus, (Intent){INTENT_KEEP_SETTINGS, SETTING_COUNT});
}

static void rebind(MenuContext *menus, Binding binding, Chord chord) {
    ControlsScreen *controls = menus_state(menus, SCREEN_CONTROLS);
    Bindings changed = menus->setup.settings->bindings;
    Binding taken = bindings_swap(&changed, binding, chord);
    Message outcome =
        chord.device ? MSG_PATTERN("{key} is now {action}.") : MSG_PATTERN("Cleared from {action}.");
    change_bindings(menus, &changed, (ControlsRemark){outcome, chord, ACTIONS[binding.action].name});
    if (!taken.action || taken.action == binding.action)
        return;
    Chord given = changed.of[taken.action][taken.place];
    Message displaced = given.device ? MSG_PATTERN("Swapped: {key} is now {action}.")
                                     : MSG_PATTERN("It was taken from {action}.");
    controls->displaced = (ControlsRemark){displaced, given, ACTIONS[taken.action].name};
}

static void act(MenuContext *menus, Intent intent) {
    ControlsScreen *controls = menus_state(menus, SCREEN_CONTROLS);
    Binding binding = {(Action)intent.command.at.x, intent.command.at.y};
    Bindings changed = controls->before;
    if (intent.value == CONTROLS_CLEAR) {
        rebind(menus, binding, (Chord){0});
    } else if (intent.value == CONTROLS_UNDO) {
        change_bindings(menus, &changed, (ControlsRemark){MSG("Undone.")});
    } else if (intent.value == CONTROLS_PRESET) {
        bindings_reset(&changed, intent.command.index);
        change_bindings(menus, &changed,
                        (ControlsRemark){MSG_PATTERN("Every binding now follows the preset {preset}."),
                                         .name = PRESETS[intent.command.index].name});
    } else {
        controls->listening = intent.value == CONTROLS_LISTEN ? binding : (Binding){ACTION_NONE};
        controls->outcome = controls->displaced = (ControlsRemark){0};
    }
}

static void take_chord(MenuContext *menus, const Input *input) {
    ControlsScreen *controls = menus_state(menus, SCREEN_CONTROLS);
    Chord chord = input->chord;
    const Spot *under = input->kind == INPUT_LEFT_DOWN ? ui_spot_at(&menus->ui, input->at) : NULL;
    if (!chord.device || input->repeat || input->kind == INPUT_RELEASE || input->kind == INPUT_LEFT_UP)
        return;
    Message objection = binding_objection(controls->listening, chord);
    bool backs_out = input->menu_action == ACTION_BACK && (objection.kind || !input->on_pad);
    bool clicks_away =
        input->kind == INPUT_LEFT_DOWN && !rect_contains(listening_rect(&menus->ui), input->at);
    bool leaves = backs_out || clicks_away || input->menu_action == ACTION_PAUSE;
    if (under && under->id.kind == SPOT_HUD) {
        menus_act(menus, under->press);
    } else if (leaves) {
        menus_act(menus, (Intent){INTENT_OWN, CONTROLS_CANCEL});
    } else if (objection.kind) {
        menus_sound(menus, "ui_refuse");
        controls->outcome = (ControlsRemark){objection, chord};
    } else {
        rebind(menus, controls->listening, chord);
    }
}

static bool captures(MenuContext *menus, const Input *input) {
    const ControlsScreen *controls = menus_state(menus, SCREEN_CONTROLS);
    if (!controls->listening.action)
        return false;
    take_chord(menus, input);
    return true;
}

static void begin(MenuContext *menus) {
    ControlsScreen *controls = menus_state(menus, SCREEN_CONTROLS);
    *controls = (ControlsScreen){0};
}

const Screen CONTROLS_SCREEN = {
    .state_size = sizeof(ControlsScreen),
    .draw = draw,
    .sheet = sheet_rect,
    .dimming = 60,
    .back = {INTENT_OPEN, SCREEN_PAUSE},
    .open = begin,
    .act = act,
    .captures = captures,
};
