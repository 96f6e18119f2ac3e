// A thin strip that offers to go on with the hero's conjure or to drop it. A steered channel keeps the cursor
// up.
#include "game/alerts.h"
#include "menus/core/menu_input.h"
#include "menus/core/screen.h"

static void draw_conjure_button(Ui *ui, Rect rect, Command answer, Message label) {
    widget_button(ui, menu_spot(rect, intent_command(answer)), ui_words(ui, label),
                  style_text(13, INK_PLAIN));
}

// The power's name, and under a painted blow whether finishing it leaves a turn in which to step away.
static Message conjure_heading(const Ui *ui, const PowerDef *power) {
    const Scene *scene = game_scene(ui->game);
    Tick lands_at = scene_cell(scene, ui->hero.at)->danger_at;
    Message name = msg_data(power->head.name);
    if (!lands_at || power->use == USE_CHANNEL)
        return name;
    Message gold = msg_ink(INK_GOLD, name);
    if (game_conjure_leaves_time(ui->game, lands_at))
        return msg_ink(INK_GOOD, MSG_IN(ui_arena(ui), "{power} · then time to move", gold));
    return msg_ink(INK_BAD, MSG_IN(ui_arena(ui), "{power} · then no time to move", gold));
}

static void draw(MenuContext *menus) {
    Ui *ui = &menus->ui;
    PromptView prompt = game_prompt(ui->game);
    const PowerDef *power = content_power(ui->content, prompt.power);
    Rect bar = menu_action_bar_rect(ui);
    Rect strip = {bar.x, bar.y - 52, bar.width, 44};
    widget_panel(ui, strip);
    widget_icon(ui, (Rect){strip.x + 6, strip.y + 5, 34, 34}, power->icon, INK_GOLD);
    widget_paragraph(ui, (Rect){strip.x + 48, strip.y + 5, strip.width - 290, 18}, style_heavy(13, INK_GOLD),
                     ui_rich(ui, conjure_heading(ui, power)));
    widget_label(ui, (Rect){strip.x + 48, strip.y + 21, strip.width - 290, 18}, style_text(13, INK_PLAIN),
                 ui_words(ui, prompt.steers ? MSG("Aim the next repeat.") : prompt.words));
    bool steers = menus->targeting.step == AIM_STEP_STEER;
    draw_conjure_button(ui, (Rect){rect_right(strip) - 234, strip.y + 9, 126, 26},
                        steers ? targeting_command(&menus->targeting, ui) : (Command){COMMAND_CONTINUE},
                        MSG("Go on ({key})", ui_key(ui, ACTION_CONFIRM)));
    draw_conjure_button(ui, (Rect){rect_right(strip) - 102, strip.y + 9, 92, 26}, (Command){COMMAND_CANCEL},
                        MSG("Stop ({key})", ui_key(ui, ACTION_BACK)));
}

// The cursor follows the mouse while that is in use. Off the map, it goes back to the channel's present aim.
static void keep_cursor_up(MenuContext *menus) {
    Targeting *targeting = &menus->targeting;
    Point cell;
    targeting_resume_channel(targeting, &menus->ui);
    if (targeting->step == AIM_STEP_STEER && targeting->by_pointer)
        targeting->cursor = menus_pointed_cell(menus, &cell) ? cell : game_prompt(menus->ui.game).aim;
}

static void mark_map(MenuContext *menus, MapMarks *marks) {
    keep_cursor_up(menus);
    if (!menus->targeting.mode)
        targeting_preview_turn(&menus->targeting, &menus->ui, (Command){COMMAND_CONTINUE}, marks);
}

// Returns whether the input was for the cursor.
static bool steer(MenuContext *menus, const Input *input, Action action) {
    Targeting *targeting = &menus->targeting;
    keep_cursor_up(menus);
    if (targeting->step != AIM_STEP_STEER)
        return false;
    bool clicks = input->kind == INPUT_LEFT_DOWN && !ui_spot_at(&menus->ui, input->at);
    if (input->kind != INPUT_PRESS && input->kind != INPUT_RELEASE)
        targeting->by_pointer = true;
    else if (action_is_move(action) || action == ACTION_NEXT_TARGET || input->on_pad)
        targeting->by_pointer = false;
    if (clicks)
        targeting->cursor = menus_cell_at(menus, input->at);
    if (action_is_move(action))
        targeting_steer(targeting, &menus->ui, action_step(action));
    else if (action == ACTION_NEXT_TARGET)
        targeting_cycle(targeting, &menus->ui);
    else if (clicks || action == ACTION_CONFIRM || action == ACTION_WAIT)
        menus_act(menus, targeting_confirm(targeting, &menus->ui));
    else
        return false;
    return true;
}

// The screens that help to decide can be opened meanwhile.
static void handle(MenuContext *menus, const Input *input) {
    Action action = input->kind == INPUT_PRESS ? input->action : ACTION_NONE;
    if (steer(menus, input, action))
        return;
    if (action == ACTION_CONFIRM || action == ACTION_WAIT) {
        menus_act(menus, intent_command((Command){.kind = COMMAND_CONTINUE}));
    } else if (action_is_move(action)) {
        menus_act(menus, intent_command((Command){.kind = COMMAND_CANCEL}));
        menus_act(menus, intent_command((Command){.kind = COMMAND_MOVE, .at = action_step(action)}));
    } else if (!action || !menus_toggle(menus, action)) {
        menus_handle_menu(menus, input);
    }
}

const Screen CONJURE_SCREEN = {
    .draw = draw,
    .hud = HUD_LIVE,
    .on_map = true,
    .back = {INTENT_COMMAND, .command.kind = COMMAND_CANCEL},
    .handle = handle,
    .mark_map = mark_map,
};
