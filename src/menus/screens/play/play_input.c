// What keys and clicks mean while the map is in front.
#include "menus/core/menu_state.h"

// A slot's key that is let go sooner than this was tapped, not held.
enum { HOLD_TIME = 250 };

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

// A person's head, and the mark over it, reach into the cell above.
static Point cell_meant(const MenuManager *menus, Point at) {
    enum { HEAD_ROOM = 28 };
    const Scene *scene = game_scene(menus->ui.game);
    Point cell = renderer_cell_at(menus->setup.renderer, at);
    const ActorView *below =
        scene_actor_at(scene, renderer_cell_at(menus->setup.renderer, (Point){at.x, at.y + HEAD_ROOM}));
    return below && below->talks && !menus->targeting.mode && !scene_actor_at(scene, cell) ? below->at : cell;
}

bool menus_pointed_cell(const MenuManager *menus, Point *cell) {
    const Ui *ui = &menus->ui;
    *cell = cell_meant(menus, ui->pointer);
    return ui->mouse_in_use && !menus->grab.spot.id.kind && !ui_spot_at(ui, ui->pointer);
}

static int clicked_slot(const MenuManager *menus) {
    return action_slot(bindings_find(&menus->ui.settings->bindings, (Chord)ON_MOUSE(SDL_BUTTON_LEFT)).action);
}

// M1 and the slot of the left click fall back on the plain attack. A negative slot is the plain attack.
static PowerRef slot_power(const MenuManager *menus, int slot) {
    if (slot < 0)
        return menus->ui.hero.attack;
    PowerRef power = menus->action_bar.powers[slot].power;
    return !power && (slot == BAR_SLOT_M1 || slot == clicked_slot(menus)) ? menus->ui.hero.attack : power;
}

PowerRef menus_primary_power(const MenuManager *menus) {
    return slot_power(menus, clicked_slot(menus));
}

static bool aims_quickly(const MenuManager *menus) {
    return menus->ui.settings->of[SETTING_AIMING] == AIMING_QUICK;
}

static void confirm(MenuManager *menus) {
    menus_act(menus, targeting_confirm(&menus->targeting, &menus->ui));
}

static void cancel(MenuManager *menus) {
    menus_sound(menus, "ui_back");
    menus->refusal = REFUSAL_NONE;
    targeting_cancel(&menus->targeting);
}

// A mouse that has been left lying on the map while the keys are used points at nobody.
static const ActorView *pointed_foe(const MenuManager *menus) {
    const Ui *ui = &menus->ui;
    if (!menus->targeting.by_pointer || ui_spot_at(ui, ui->pointer))
        return NULL;
    return targeting_foe_at(ui, cell_meant(menus, ui->pointer));
}

// A mouse button brings its own aim.
static void press_slot(MenuManager *menus, const Input *input) {
    Targeting *targeting = &menus->targeting;
    PowerRef power = slot_power(menus, action_slot(input->action));
    Point cell;
    bool pointed = input->chord.device == DEVICE_MOUSE && menus_pointed_cell(menus, &cell);
    if (!power)
        return;
    if (power == targeting->power) {
        confirm(menus);
        return;
    }
    menus->refusal = REFUSAL_NONE;
    if (pointed && aims_quickly(menus)) {
        menus_act(menus, targeting_fire_unseen(targeting, &menus->ui, power, cell));
        return;
    }
    menus_act(menus, targeting_press(targeting, &menus->ui, power, pointed_foe(menus)));
    if (pointed)
        targeting->cursor = cell;
    if (targeting->mode != CURSOR_AIMING || !aims_quickly(menus))
        return;
    targeting->held = input->action;
    targeting->held_since = input->time;
    if (!input->chord.device || input->chord.device == DEVICE_MOUSE) // no release will come
        menus_act(menus, targeting_release(targeting, &menus->ui, true));
}

static void release_key(MenuManager *menus, const Input *input) {
    Targeting *targeting = &menus->targeting;
    if (input->action == targeting->held)
        menus_act(menus,
                  targeting_release(targeting, &menus->ui, input->time - targeting->held_since < HOLD_TIME));
}

static void press_with_cursor(MenuManager *menus, Action action) {
    if (action_is_move(action))
        targeting_steer(&menus->targeting, &menus->ui, action_step(action));
    else if (action == ACTION_CONFIRM || action == ACTION_WAIT)
        confirm(menus);
    else if (action == ACTION_BACK || action == ACTION_LOOK)
        cancel(menus);
    else
        menus_act(menus, KEY_INTENTS[action]);
}

static void press_key(MenuManager *menus, const Input *input) {
    Action action = input->action;
    if (menus_handle_spot_key(menus, action))
        return;
    menus->ui.pointed = (SpotId){SPOT_NONE};
    if (action_is_move(action) || action == ACTION_NEXT_TARGET || action == ACTION_LOOK || input->on_pad)
        menus->targeting.by_pointer = false;
    if (menus_toggle(menus, action))
        return;
    const Spot *shortcut = ui_spot_for_key(&menus->ui, action);
    if (action_slot(action) >= 0)
        press_slot(menus, input);
    else if (shortcut && shortcut->id.kind == SPOT_HUD)
        menus_act(menus, shortcut->press);
    else if (action == ACTION_NEXT_TARGET)
        targeting_cycle(&menus->targeting, &menus->ui);
    else if (menus->targeting.mode)
        press_with_cursor(menus, action);
    else if (action == ACTION_LOOK)
        targeting_look(&menus->targeting, &menus->ui);
    else if (action_is_move(action))
        menus_act(menus, intent_command((Command){.kind = COMMAND_MOVE, .at = action_step(action)}));
    else
        menus_act(menus, KEY_INTENTS[action]);
}

// A click on the hero stands in for the keys that act on the spot.
static CommandKind command_underfoot(const Ui *ui) {
    const CellView *cell = scene_cell(game_scene(ui->game), ui->hero.at);
    Stairs stairs = content_cell_stairs(ui->content, cell->ground, cell->prop);
    if (cell->loot)
        return COMMAND_PICK_UP;
    if (stairs)
        return stairs == STAIRS_DOWN ? COMMAND_DESCEND : COMMAND_ASCEND;
    return COMMAND_WAIT;
}

static void click_map(MenuManager *menus, Point cell, bool shift) {
    const ActorView *foe = targeting_foe_at(&menus->ui, cell);
    if (foe)
        menus->targeting.selected = foe->id;
    if (foe) // pointing at it has shown the preview, with any walk
        menus_act(menus, targeting_fire_at(&menus->ui, menus_primary_power(menus), cell));
    else if (shift)
        menus_act(menus,
                  targeting_fire_unseen(&menus->targeting, &menus->ui, menus_primary_power(menus), cell));
    else if (point_equal(cell, menus->ui.hero.at))
        menus_act(menus, intent_command((Command){.kind = command_underfoot(&menus->ui)}));
    else
        menus_act(menus, targeting_go_to(&menus->ui, cell));
}

static void use_mouse_on_map(MenuManager *menus, const Input *input) {
    Point cell = cell_meant(menus, input->at);
    menus->targeting.by_pointer = true;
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

void menus_handle_play(MenuManager *menus, const Input *input) {
    if (input->kind == INPUT_PRESS)
        press_key(menus, input);
    else if (input->kind == INPUT_RELEASE)
        release_key(menus, input);
    else if (input->kind == INPUT_RIGHT_DOWN && menus->targeting.mode)
        cancel(menus);
    else if (!menus_handle_mouse(menus, input))
        use_mouse_on_map(menus, input);
}
