// How the mouse and the keyboard work any screen's spots.
#include "menus/core/menu_state.h"

enum { DRAG_DISTANCE = 6 };

bool menus_map_is_live(const MenuManager *menus) {
    return SCREENS[menus->screen].on_map && SCREENS[menus->screen].hud == HUD_LIVE;
}

static void point_at(MenuManager *menus, const Spot *spot) {
    bool playing = menus_map_is_live(menus);
    if (!spot || spot->id.kind == SPOT_PANEL) {
        // In a menu the focus stays where it was, so that the keyboard can carry on from there.
        if (playing)
            menus->ui.pointed = (SpotId){SPOT_NONE};
        return;
    }
    if (!playing && !spot_id_equal(spot->id, menus->ui.pointed))
        menus_sound(menus, "ui_move");
    menus->ui.pointed = spot->id;
}

// A slot is cleared by dropping it anywhere off the bar, but an item only clear of every panel.
static void drop(MenuManager *menus, const Spot *dragged, const Spot *onto) {
    bool off_bar = !rect_contains(menu_action_bar_rect(&menus->ui), menus->ui.pointer);
    if (onto && onto->id.kind == SPOT_SLOT)
        menus_act(menus, dragged->power ? intent_bind(onto->id.index, dragged->power)
                                        : (Intent){INTENT_REFUSE, REFUSAL_NOT_USABLE});
    else if (onto && onto->berth.kind && dragged->berth.kind)
        menus_act(menus, item_cell_drop(dragged, onto));
    else if (!onto || (dragged->id.kind == SPOT_SLOT && off_bar))
        menus_act(menus, dragged->discard);
}

static void release(MenuManager *menus, const Spot *under) {
    Grab grab = menus->grab;
    menus->grab = (Grab){0};
    // Spots are known here by their place, since foes that come and go renumber them.
    bool in_place = under && under->id.kind == grab.spot.id.kind &&
                    point_equal(rect_centre(under->rect), rect_centre(grab.spot.rect));
    if (in_place && !grab.dragging)
        menus_act(menus, under->press);
    else if (grab.dragging && !in_place)
        drop(menus, &grab.spot, under);
}

bool menus_handle_mouse(MenuManager *menus, const Input *input) {
    const Spot *under = ui_spot_at(&menus->ui, input->at);
    Grab *grab = &menus->grab;
    bool was_held = grab->spot.id.kind != SPOT_NONE;
    point_at(menus, under);
    if (grab->spot.dragged && point_steps(grab->from, input->at) >= DRAG_DISTANCE)
        grab->dragging = true;
    if (input->kind == INPUT_LEFT_UP)
        release(menus, under);
    else if (input->kind == INPUT_RIGHT_DOWN && was_held)
        *grab = (Grab){0};
    else if (input->kind == INPUT_RIGHT_DOWN && under)
        menus_act(menus, under->second);
    else if (input->kind == INPUT_LEFT_DOWN && under)
        *grab = (Grab){.spot = *under, .from = input->at};
    return under || was_held;
}

bool menus_handle_spot_key(MenuManager *menus, Action action) {
    const Spot *spot = ui_spot(&menus->ui, menus->ui.pointed);
    if (spot && action == ACTION_DISCARD)
        menus_act(menus, spot->discard);
    else if (spot && action == ACTION_LOCK && spot->id.kind == SPOT_SLOT)
        menus_act(menus, spot->second);
    return action == ACTION_DISCARD || action == ACTION_LOCK;
}

static void handle_focus_key(MenuManager *menus, const Spot *focus, Action action) {
    if (action_is_move(action))
        point_at(menus, ui_spot_toward(&menus->ui, focus, action_step(action)));
    else if (action == ACTION_CONFIRM)
        menus_act(menus, focus->press);
    else if (action_slot(action) >= 0 && focus->power)
        menus_act(menus, intent_bind(action_slot(action), focus->power));
    else
        menus_handle_spot_key(menus, action);
}

static void handle_key(MenuManager *menus, Action action) {
    const Screen *screen = &SCREENS[menus->screen];
    const Spot *shortcut = ui_spot_for_key(&menus->ui, action);
    const Spot *focus = ui_spot(&menus->ui, menus->ui.pointed);
    if (screen->key && menus->ui.game && menus_toggle(menus, action))
        return;
    if (action == ACTION_BACK || (action == ACTION_PAUSE && menus->screen == SCREEN_PAUSE))
        menus_act(menus, menus->ui.detail ? (Intent){INTENT_DETAIL, 0} : screen->back);
    else if (shortcut)
        menus_act(menus, shortcut->press);
    else if (focus)
        handle_focus_key(menus, focus, action);
}

void menus_handle_menu(MenuManager *menus, const Input *input) {
    if (input->kind == INPUT_PRESS)
        handle_key(menus, input->action);
    else if (input->kind != INPUT_RELEASE && !menus_handle_mouse(menus, input) &&
             input->kind == INPUT_RIGHT_DOWN)
        menus_act(menus, SCREENS[menus->screen].back);
}

// The screens that help to decide can be opened meanwhile.
void menus_handle_conjure(MenuManager *menus, const Input *input) {
    Action action = input->kind == INPUT_PRESS ? input->action : ACTION_NONE;
    if (action == ACTION_CONFIRM || action == ACTION_WAIT) {
        menus_act(menus, intent_command((Command){.kind = COMMAND_CONTINUE}));
    } else if (action_is_move(action)) {
        menus_act(menus, intent_command((Command){.kind = COMMAND_CANCEL}));
        menus_act(menus, intent_command((Command){.kind = COMMAND_MOVE, .at = action_step(action)}));
    } else if (!action || !menus_toggle(menus, action)) {
        menus_handle_menu(menus, input);
    }
}

// Any other action drops the question and is done instead. A click elsewhere only drops it.
void menus_handle_question(MenuManager *menus, const Input *input) {
    Action action = input->kind == INPUT_PRESS ? input->action : ACTION_NONE;
    if (action && action != ACTION_CONFIRM && action != ACTION_BACK)
        menus_act(menus, (Intent){INTENT_PERFORM, (int)action});
    else if (input->kind == INPUT_LEFT_DOWN && !ui_spot_at(&menus->ui, input->at))
        menus_act(menus, SCREENS[menus->screen].back);
    else
        menus_handle_menu(menus, input);
}

void menus_dispatch(MenuManager *menus, Input input) {
    bool on_map = SCREENS[menus->screen].on_map;
    if (menus->controls.listening.action) {
        menus_listen(menus, &input);
        return;
    }
    if (input.menu_action && (!on_map || (!input.action && !action_is_move(input.menu_action))))
        input.action = input.menu_action;
    if (input.repeat && !action_repeats(input.action))
        return;
    if (input.kind == INPUT_PRESS && input.action == ACTION_FULL_SCREEN)
        menus_act(menus, intent_adjust(SETTING_FULL_SCREEN, 0));
    else if (input.action || (input.kind != INPUT_PRESS && input.kind != INPUT_RELEASE))
        SCREENS[menus->screen].handle(menus, &input);
}
