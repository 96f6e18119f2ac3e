// The map in front, with the hero free to act: what keys and clicks mean there.
#include "menus/core/menu_input.h"
#include "menus/core/screen.h"

// A slot's key that is let go sooner than this was tapped, not held.
enum { HOLD_TIME = 400 };

static const Intent KEY_INTENTS[ACTION_COUNT] = {
    [ACTION_WAIT] = {INTENT_COMMAND, .command.kind = COMMAND_WAIT},
    [ACTION_EXPLORE] = {INTENT_COMMAND, .command.kind = COMMAND_EXPLORE},
    [ACTION_REST] = {INTENT_COMMAND, .command.kind = COMMAND_REST},
    [ACTION_PICK_UP] = {INTENT_COMMAND, .command.kind = COMMAND_PICK_UP},
    [ACTION_DESCEND] = {INTENT_COMMAND, .command.kind = COMMAND_DESCEND},
    [ACTION_ASCEND] = {INTENT_COMMAND, .command.kind = COMMAND_ASCEND},
    [ACTION_BACK] = {INTENT_OPEN, SCREEN_PAUSE},
    [ACTION_PAUSE] = {INTENT_OPEN, SCREEN_PAUSE},
    [ACTION_ZOOM_IN] = {INTENT_ADJUST, SETTING_ZOOM, .command.index = 1},
    [ACTION_ZOOM_OUT] = {INTENT_ADJUST, SETTING_ZOOM, .command.index = -1},
};

static bool aims_quickly(const MenuContext *menus) {
    return menus->ui.settings->of[SETTING_AIMING] == AIMING_QUICK;
}

static void confirm(MenuContext *menus) {
    menus_act(menus, targeting_confirm(&menus->targeting, &menus->ui));
}

static void cancel(MenuContext *menus) {
    menus_sound(menus, "ui_back");
    menus->refusal = REFUSAL_NONE;
    targeting_back_out(&menus->targeting);
}

// A mouse button brings its own aim.
static void press_slot(MenuContext *menus, const Input *input) {
    Targeting *targeting = &menus->targeting;
    PowerRef power = menus_slot_power(menus, action_slot(input->action));
    Point cell;
    bool pointed = input->chord.device == DEVICE_MOUSE && menus_pointed_cell(menus, &cell);
    if (!power)
        return;
    if (power == targeting->power) {
        confirm(menus);
        return;
    }
    menus->refusal = REFUSAL_NONE;
    if (targeting->mode == CURSOR_TRYING) {
        menus_act(menus, targeting_try_power(targeting, &menus->ui, power));
        return;
    }
    if (pointed && aims_quickly(menus)) {
        menus_act(menus, targeting_fire_unseen(targeting, &menus->ui, power, cell));
        return;
    }
    menus_act(menus, targeting_press(targeting, &menus->ui, power, menus_pointed_foe(menus)));
    if (pointed)
        targeting->cursor = cell;
    if (targeting->mode != CURSOR_AIMING || !aims_quickly(menus))
        return;
    targeting->held = input->action;
    targeting->held_since = input->time;
    if (!input->chord.device || input->chord.device == DEVICE_MOUSE) // no release will come
        menus_act(menus, targeting_release(targeting, &menus->ui, true));
}

static void release_key(MenuContext *menus, const Input *input) {
    Targeting *targeting = &menus->targeting;
    if (input->action == targeting->held)
        menus_act(menus,
                  targeting_release(targeting, &menus->ui, input->time - targeting->held_since < HOLD_TIME));
}

static void press_with_cursor(MenuContext *menus, Action action) {
    if (action_is_move(action))
        targeting_steer(&menus->targeting, &menus->ui, action_step(action));
    else if (action == ACTION_WAIT && menus->targeting.mode == CURSOR_TRYING)
        targeting_try(&menus->targeting, &menus->ui, (Point){0});
    else if (action == ACTION_CONFIRM || action == ACTION_WAIT)
        confirm(menus);
    else if (action == ACTION_BACK || action == ACTION_LOOK || action == ACTION_TRY)
        cancel(menus);
    else
        menus_act(menus, KEY_INTENTS[action]);
}

static void press_key(MenuContext *menus, const Input *input) {
    Action action = input->action;
    if (menus_handle_spot_key(menus, action))
        return;
    menus->ui.pointed = (SpotId){SPOT_NONE};
    if (action_is_move(action) || action == ACTION_NEXT_TARGET || action == ACTION_LOOK ||
        action == ACTION_TRY || input->on_pad)
        menus->targeting.by_pointer = false;
    if (menus_toggle(menus, action))
        return;
    const Spot *shortcut = ui_spot_for_key(&menus->ui, action);
    if (action_slot(action) >= 0)
        press_slot(menus, input);
    else if (shortcut && shortcut->id.kind == SPOT_HUD && menus->targeting.mode != CURSOR_TRYING)
        menus_act(menus, shortcut->press);
    else if (action == ACTION_NEXT_TARGET)
        targeting_cycle(&menus->targeting, &menus->ui);
    else if (menus->targeting.mode)
        press_with_cursor(menus, action);
    else if (action == ACTION_TRY || input->only_points)
        targeting_try(&menus->targeting, &menus->ui, action_step(action));
    else if (action == ACTION_LOOK)
        targeting_look(&menus->targeting, &menus->ui);
    else if (action_is_move(action))
        menus_act(menus, intent_command((Command){.kind = COMMAND_MOVE, .at = action_step(action)}));
    else
        menus_act(menus, KEY_INTENTS[action]);
}

static void click_map(MenuContext *menus, Point cell, bool shift) {
    const ActorView *foe = game_foe_at(menus->ui.game, cell);
    if (foe)
        menus->targeting.selected = foe->id;
    if (foe) // pointing at it has shown the preview, with any walk
        menus_act(menus, targeting_fire_at(&menus->targeting, &menus->ui, menus_primary_power(menus), cell));
    else if (shift)
        menus_act(menus,
                  targeting_fire_unseen(&menus->targeting, &menus->ui, menus_primary_power(menus), cell));
    else if (point_equal(cell, menus->ui.hero.at))
        menus_act(menus, intent_command((Command){.kind = game_command_underfoot(menus->ui.game)}));
    else
        menus_act(menus, intent_command(game_go_to(menus->ui.game, cell)));
}

static void use_mouse_on_map(MenuContext *menus, const Input *input) {
    Point cell = menus_cell_at(menus, input->at);
    menus->targeting.by_pointer = true;
    if (menus->targeting.mode == CURSOR_TRYING) // the mouse tries whatever it is over
        targeting_cancel(&menus->targeting);
    if (menus->targeting.mode) {
        menus->targeting.cursor = cell;
        if (input->kind == INPUT_LEFT_DOWN)
            confirm(menus);
    } else if (input->kind == INPUT_LEFT_DOWN) {
        click_map(menus, cell, input->chord.held & HELD_SHIFT);
    } else if (input->kind == INPUT_RIGHT_DOWN && input->action) {
        press_key(menus, input);
    }
}

static void handle(MenuContext *menus, const Input *input) {
    if (input->kind == INPUT_PRESS)
        press_key(menus, input);
    else if (input->kind == INPUT_RELEASE)
        release_key(menus, input);
    else if (input->kind == INPUT_RIGHT_DOWN && menus->targeting.mode)
        cancel(menus);
    else if (!menus_handle_mouse(menus, input))
        use_mouse_on_map(menus, input);
}

static void draw(MenuContext *menus) {
    Ui *ui = &menus->ui;
    enum { FIRST_TURNS = 6, WATCHED_PAGE_MS = 5000 };
    hud_draw_banner(ui, &menus->banner, &menus->boss_bar);
    bool has_strip = !menus->setup.watching && menus->targeting.mode != CURSOR_TRYING;
    if (has_strip && menus->trial.view.def)
        hud_trial_draw_controls(&menus->trial, ui);
    else if (has_strip && game_run(ui->game).turn < FIRST_TURNS)
        hud_draw_controls(ui);
    const Ceremonies *ceremonies = playback_ceremonies(menus->setup.playback);
    const Ceremony *page = ceremonies_find(ceremonies, CEREMONY_PAGE, ui->now);
    if (page && menus->setup.watching && millis_since(ui->now, page->period.start) > WATCHED_PAGE_MS)
        playback_skip_ceremony(menus->setup.playback, ui->now); // nobody is there to press a key
    herald_draw(&menus->herald, ui, ceremonies, menus->setup.renderer);
}

const Screen PLAY_SCREEN = {
    .draw = draw,
    .hud = HUD_LIVE,
    .on_map = true,
    .handle = handle,
};
