// Painting with the mouse, the keyboard and the gamepad.
#include "menus/screens/modding/painter/painter.h"

static const SpotId BOARD_SPOT = {SPOT_MENU, 0};

static void begin(MenuContext *menus, bool rubs_out) {
    PainterChoices *now = painter_choices(menus);
    Easel *easel = menus->setup.easel;
    if (stroke_is_open(&easel->stroke) || !rect_contains(now->view.cells, now->cursor))
        return;
    if (now->tool == TOOL_PICK && !rubs_out) {
        now->in_hand = swatch_at(&easel->painting, now->cursor);
        now->tool = now->tool_before_picking;
        menus_sound(menus, "ui_slot");
        return;
    }
    BrushStroke stroke = {now->tool == TOOL_PICK ? TOOL_BRUSH : now->tool,
                          rubs_out ? (Swatch){SWATCH_WHOLE, RECIPE_FLOOR} : now->in_hand, now->cursor};
    easel->stroke = stroke_begin(&easel->painting, menus->ui.content, stroke);
    menus_sound(menus, "ui_move");
}

static void pick(MenuContext *menus) {
    PainterChoices *now = painter_choices(menus);
    if (!rect_contains(now->view.cells, now->cursor))
        return;
    now->in_hand = swatch_at(painter_painting(menus), now->cursor);
    menus_sound(menus, "ui_slot");
}

static void move_to(MenuContext *menus, Point cell) {
    PainterChoices *now = painter_choices(menus);
    Easel *easel = menus->setup.easel;
    now->cursor = cell;
    if (!stroke_is_open(&easel->stroke))
        return;
    // A drag that leaves the view scrolls it a cell at a time.
    Rect near = rect_grown(now->view.cells, 1);
    if (rect_contains(painting_bounds(&easel->painting), cell))
        cell = (Point){int_clamp(cell.x, near.x, rect_right(near) - 1),
                       int_clamp(cell.y, near.y, rect_bottom(near) - 1)};
    stroke_move(&easel->stroke, &easel->painting, menus->ui.content, cell);
    board_show_cell(&now->view, easel->stroke.last);
}

static void let_go(MenuContext *menus) {
    PainterChoices *now = painter_choices(menus);
    Easel *easel = menus->setup.easel;
    stroke_end(&easel->stroke, &easel->painting);
    if (now->edge.x || now->edge.y)
        painting_resize(&easel->painting, board_dragged_bounds(&easel->painting, now->edge, now->cursor));
    now->edge = (Point){0};
    now->is_panning = false;
    painter_keep_draft(menus);
}

static bool is_holding(const MenuContext *menus) {
    const PainterChoices *now = painter_choices(menus);
    return stroke_is_open(&menus->setup.easel->stroke) || now->edge.x || now->edge.y || now->is_panning;
}

static void pan(PainterChoices *now, Point pointer) {
    Point cells = {(pointer.x - now->held_at.x) / now->view.cell,
                   (pointer.y - now->held_at.y) / now->view.cell};
    now->view.first = point_subtract(now->view.first, cells);
    now->held_at = point_add(now->held_at, (Point){cells.x * now->view.cell, cells.y * now->view.cell});
}

static void press_mouse(MenuContext *menus, const Input *input) {
    PainterChoices *now = painter_choices(menus);
    int code = input->chord.code;
    now->is_searching = false;
    if (code == MOUSE_WHEEL_UP || code == MOUSE_WHEEL_DOWN) {
        board_zoom(&now->view, code == MOUSE_WHEEL_UP ? 1 : -1, menus->ui.pointer);
    } else if (code == SDL_BUTTON_MIDDLE) {
        now->is_panning = true;
        now->held_at = menus->ui.pointer;
    } else if (code == SDL_BUTTON_LEFT && input->chord.held & (HELD_ALT | HELD_CTRL)) {
        pick(menus);
    } else if (code == SDL_BUTTON_LEFT && !rect_contains(now->view.cells, now->cursor)) {
        now->edge = board_edge_at(painter_painting(menus), now->cursor);
    } else if (code == SDL_BUTTON_LEFT || code == SDL_BUTTON_RIGHT) {
        begin(menus, code == SDL_BUTTON_RIGHT);
    }
}

static bool take_mouse(MenuContext *menus, const Input *input) {
    Ui *ui = &menus->ui;
    PainterChoices *now = painter_choices(menus);
    bool was_holding = is_holding(menus);
    if (!was_holding && (menus->grab.spot.id.kind || !rect_contains(now->view.area, ui->pointer)))
        return false;
    ui->pointed = BOARD_SPOT;
    ui->mouse_in_use = true;
    if (now->is_panning)
        pan(now, ui->pointer);
    else
        move_to(menus, board_cell_at(&now->view, ui->pointer));
    if (was_holding && (input->kind == INPUT_LEFT_UP || input->kind == INPUT_RELEASE))
        let_go(menus);
    else if (!was_holding && input_is_press(input))
        press_mouse(menus, input);
    return true;
}

// A step off the edge is left to move the focus.
static bool step(MenuContext *menus, Point by) {
    PainterChoices *now = painter_choices(menus);
    Rect whole = painting_bounds(painter_painting(menus));
    Point from = {int_clamp(now->cursor.x, 0, whole.width - 1),
                  int_clamp(now->cursor.y, 0, whole.height - 1)};
    if (!rect_contains(whole, point_add(from, by)))
        return is_holding(menus);
    move_to(menus, point_add(from, by));
    board_show_cell(&now->view, now->cursor);
    return true;
}

static void give_up(MenuContext *menus) {
    stroke_cancel(&menus->setup.easel->stroke, painter_painting(menus));
    painter_choices(menus)->edge = (Point){0};
    painter_choices(menus)->is_panning = false;
}

// A key that paints is held down like a button of the mouse.
static bool take_key(MenuContext *menus, const Input *input) {
    Action action = input->action ? input->action : input->menu_action;
    bool paints = action == ACTION_CONFIRM || action == ACTION_DISCARD || action == ACTION_WAIT;
    bool was_holding = is_holding(menus);
    if (!was_holding && (input->kind == INPUT_RELEASE || !spot_id_equal(menus->ui.pointed, BOARD_SPOT)))
        return false;
    if (input->kind == INPUT_RELEASE) {
        if (paints)
            let_go(menus);
    } else if (action_is_move(action)) {
        return step(menus, action_step(action));
    } else if (was_holding && action == ACTION_BACK) {
        give_up(menus);
    } else if (paints && !input->repeat) {
        begin(menus, action == ACTION_DISCARD || (action == ACTION_WAIT && input->on_pad));
    } else if (!was_holding && action == ACTION_EXPLORE) {
        pick(menus);
    } else {
        return was_holding || paints;
    }
    return true;
}

bool board_take(MenuContext *menus, const Input *input) {
    if (input->kind == INPUT_POINT || input->chord.device == DEVICE_MOUSE)
        return take_mouse(menus, input);
    bool is_shortcut = input->chord.held & HELD_CTRL && input->kind == INPUT_PRESS;
    return is_shortcut ? is_holding(menus) : take_key(menus, input);
}
