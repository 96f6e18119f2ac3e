#include "menus/core/menu_input.h"

#include "menus/core/screen.h"

enum { DRAG_DISTANCE = 6 };

bool menus_map_is_live(const MenuContext *menus) {
    return menus_screen(menus)->on_map && menus_screen(menus)->hud == HUD_LIVE;
}

static void point_at(MenuContext *menus, const Spot *spot) {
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
static void drop(MenuContext *menus, const Spot *dragged, const Spot *onto) {
    bool off_bar = !rect_contains(menu_action_bar_rect(&menus->ui), menus->ui.pointer);
    if (onto && onto->id.kind == SPOT_SLOT)
        menus_act(menus, dragged->power ? intent_bind(onto->id.index, dragged->power)
                                        : (Intent){INTENT_REFUSE, REFUSAL_NOT_USABLE});
    else if (onto && onto->item_place.kind && dragged->item_place.kind)
        menus_act(menus, item_cell_drop(dragged, onto));
    else if (!onto || (dragged->id.kind == SPOT_SLOT && off_bar))
        menus_act(menus, dragged->discard);
}

static void release(MenuContext *menus, const Spot *under) {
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

bool menus_handle_mouse(MenuContext *menus, const Input *input) {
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

bool menus_handle_spot_key(MenuContext *menus, Action action) {
    const Spot *spot = ui_spot(&menus->ui, menus->ui.pointed);
    if (spot && action == ACTION_DISCARD)
        menus_act(menus, spot->discard);
    else if (spot && action == ACTION_LOCK && spot->id.kind == SPOT_SLOT)
        menus_act(menus, spot->second);
    return action == ACTION_DISCARD || action == ACTION_LOCK;
}

static void handle_focus_key(MenuContext *menus, const Spot *focus, Action action) {
    if (action_is_move(action))
        point_at(menus, ui_spot_toward(&menus->ui, focus, action_step(action)));
    else if (action == ACTION_CONFIRM)
        menus_act(menus, focus->press);
    else if (action_slot(action) >= 0 && focus->power)
        menus_act(menus, intent_bind(action_slot(action), focus->power));
    else
        menus_handle_spot_key(menus, action);
}

static void handle_key(MenuContext *menus, Action action) {
    const Screen *screen = menus_screen(menus);
    const Spot *shortcut = ui_spot_for_key(&menus->ui, action);
    const Spot *focus = ui_spot(&menus->ui, menus->ui.pointed);
    if (screen->key && menus->ui.game && menus_toggle(menus, action))
        return;
    if (action == ACTION_BACK)
        menus_act(menus, menus->ui.detail ? (Intent){INTENT_DETAIL, 0} : screen->back);
    else if (shortcut)
        menus_act(menus, shortcut->press);
    else if (focus)
        handle_focus_key(menus, focus, action);
}

void menus_handle_menu(MenuContext *menus, const Input *input) {
    if (input->kind == INPUT_PRESS)
        handle_key(menus, input->action);
    else if (input->kind != INPUT_RELEASE && !menus_handle_mouse(menus, input) &&
             input->kind == INPUT_RIGHT_DOWN)
        menus_act(menus, menus_screen(menus)->back);
}

// A person's head, and the mark over it, reach into the cell above.
Point menus_cell_at(const MenuContext *menus, Point at) {
    enum { HEAD_ROOM = 28 };
    const Scene *scene = game_scene(menus->ui.game);
    Point cell = renderer_cell_at(menus->setup.renderer, at);
    const ActorView *below =
        scene_actor_at(scene, renderer_cell_at(menus->setup.renderer, (Point){at.x, at.y + HEAD_ROOM}));
    return below && below->talks && !menus->targeting.mode && !scene_actor_at(scene, cell) ? below->at : cell;
}

bool menus_pointed_cell(const MenuContext *menus, Point *cell) {
    const Ui *ui = &menus->ui;
    *cell = menus_cell_at(menus, ui->pointer);
    return ui->mouse_in_use && !menus->grab.spot.id.kind && !ui_spot_at(ui, ui->pointer);
}

// A mouse that has been left lying on the map while the keys are used points at nobody.
const ActorView *menus_pointed_foe(const MenuContext *menus) {
    const Ui *ui = &menus->ui;
    if (!menus->targeting.by_pointer || ui_spot_at(ui, ui->pointer))
        return NULL;
    return game_foe_at(ui->game, menus_cell_at(menus, ui->pointer));
}

static int clicked_slot(const MenuContext *menus) {
    return action_slot(bindings_find(&menus->ui.settings->bindings, (Chord)ON_MOUSE(SDL_BUTTON_LEFT)).action);
}

// M1 and the slot of the left click fall back on the plain attack. A negative slot is the plain attack.
PowerRef menus_slot_power(const MenuContext *menus, int slot) {
    if (slot < 0)
        return menus->ui.hero.attack;
    PowerRef power = menus->action_bar.powers[slot].power;
    return !power && (slot == BAR_SLOT_M1 || slot == clicked_slot(menus)) ? menus->ui.hero.attack : power;
}

PowerRef menus_primary_power(const MenuContext *menus) {
    return menus_slot_power(menus, clicked_slot(menus));
}
