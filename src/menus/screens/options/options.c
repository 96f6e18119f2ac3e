// The settings, each on a row. It opens from the title as well as from a run.
#include "menus/core/menu_input.h"
#include "menus/core/screen.h"
#include "menus/screens/options/language.h"

enum {
    WIDEST_PITCH = 28,
    VALUE_WIDTH = 190,
    ARROW_WIDTH = 30,
    FOOT_HEIGHT = 26,
    HELP_HEIGHT = 36,
    LANGUAGE_HEIGHT = 36
};

static void draw_value(Ui *ui, Rect rect, Setting setting) {
    const SettingInfo *info = &SETTINGS[setting];
    int value = ui->settings->of[setting];
    if (!info->words)
        widget_meter(ui, (Rect){rect.x, rect.y + 5, rect.width, rect.height - 10}, value, info->high,
                     (Ramp){0x8a6b42, 0x644b35, 0x45342c});
    widget_message(ui, rect, centred(style_heavy(13, INK_PLAIN)),
                   setting_value(ui_arena(ui), setting, value));
}

// A click on an arrow steps that way, and one elsewhere goes round. Returns whether it is pointed at.
static bool draw_setting(Ui *ui, Rect row, Setting setting) {
    Rect value = {rect_right(row) - VALUE_WIDTH + ARROW_WIDTH, row.y, VALUE_WIDTH - 2 * ARROW_WIDTH,
                  row.height};
    Rect arrows[] = {{value.x - ARROW_WIDTH, row.y, ARROW_WIDTH, row.height},
                     {rect_right(value), row.y, ARROW_WIDTH, row.height}};
    int ends[] = {SETTINGS[setting].low, setting_highest(setting)};
    Spot spot = menu_spot(row, (Intent){INTENT_ADJUST, (int)setting});
    if (ui->mouse_in_use && rect_contains(value, ui->pointer) && !SETTINGS[setting].words)
        spot.press.command.index = ui->pointer.x < rect_centre(value).x ? -1 : 1;
    for (int side = 0; side < 2; side++)
        if (ui->mouse_in_use && rect_contains(arrows[side], ui->pointer))
            spot.press.command.index = 2 * side - 1;
    bool pointed = ui_add_spot(ui, spot);
    widget_well(ui, row, pointed);
    widget_message(ui, (Rect){row.x + 10, row.y, row.width - VALUE_WIDTH - 10, row.height},
                   style_text(14, pointed ? INK_GOLD : INK_PLAIN), SETTINGS[setting].name);
    draw_value(ui, value, setting);
    for (int side = 0; side < 2; side++)
        widget_label(ui, arrows[side],
                     centred(style_heavy(18, ui->settings->of[setting] == ends[side] ? 0x3d3448 : INK_GOLD)),
                     side ? "›" : "‹");
    return pointed;
}

static void draw(MenuContext *menus) {
    Ui *ui = &menus->ui;
    if (!ui->game)
        widget_picture(ui, "picture_title", 55);
    Rect sheet = rect_centred(rect_centre(ui->bounds), 620, 692);
    Rect room = widget_sheet_begin(ui, sheet, ui_words(ui, MSG("Options")));
    int rows = SETTING_COUNT;
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        rows += SETTINGS[setting].heading.kind != MESSAGE_NONE;
    int pitch = int_min(WIDEST_PITCH, (room.height - LANGUAGE_HEIGHT - HELP_HEIGHT - FOOT_HEIGHT - 2) / rows);
    language_button(ui, (Rect){room.x, room.y - 2, room.width, LANGUAGE_HEIGHT - 2},
                    MSG("Language: {name}", language_own_name()));
    Rect row = {room.x, room.y + LANGUAGE_HEIGHT, room.width, pitch - 3};
    Rect foot = {room.x, rect_bottom(room) - FOOT_HEIGHT - 2, 150, FOOT_HEIGHT};
    for (Setting setting = 0; setting < SETTING_COUNT; setting++, row.y += pitch) {
        if (SETTINGS[setting].heading.kind) {
            widget_message(ui, row, style_title(17, INK_GOLD), SETTINGS[setting].heading);
            row.y += pitch;
        }
        if (draw_setting(ui, row, setting))
            widget_caption(ui, (Rect){room.x, foot.y - HELP_HEIGHT - 2, room.width, HELP_HEIGHT},
                           style_text(13, INK_QUIET), ui_words(ui, SETTINGS[setting].help));
    }
    widget_button(ui, menu_spot(foot, (Intent){INTENT_OPEN, SCREEN_CONTROLS}), ui_words(ui, MSG("Controls")),
                  style_text(14, INK_PLAIN));
    foot.x = rect_right(room) - foot.width;
    widget_button(ui, menu_spot(foot, (Intent){INTENT_ADJUST, SETTING_COUNT}),
                  ui_words(ui, MSG("Reset options")), style_text(14, INK_PLAIN));
    widget_sheet_end(ui, sheet, (Intent){INTENT_OPEN, SCREEN_PAUSE});
}

// Left and right step the setting that has the focus.
static void handle(MenuContext *menus, const Input *input) {
    const Spot *focus = ui_spot(&menus->ui, menus->ui.pointed);
    bool sideways =
        input->kind == INPUT_PRESS && (input->action == ACTION_WEST || input->action == ACTION_EAST);
    if (sideways && focus && focus->press.kind == INTENT_ADJUST && focus->press.value < SETTING_COUNT)
        menus_act(menus, intent_adjust(focus->press.value, action_step(input->action).x));
    else
        menus_handle_menu(menus, input);
}

const Screen OPTIONS_SCREEN = {
    .draw = draw,
    .hud = HUD_BEHIND,
    .is_tall = true,
    .dimming = 30,
    .back = {INTENT_OPEN, SCREEN_PAUSE},
    .handle = handle,
};
