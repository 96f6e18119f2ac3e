#include "menus/screens/hero/powers_tabs.h"

static const struct {
    Message word;
    Colour ink, icon, wash;
} LOOKS[NODE_STATE_COUNT] = {
    [NODE_LOCKED] = {MSG_INIT_C("power", "Locked"), 0x908799, 0x77718e},
    [NODE_OPEN] = {MSG_INIT_C("power", "Unlocked"), INK_QUIET, 0xc4bed0},
    [NODE_LEARNABLE] = {MSG_INIT_C("verb", "Learn"), INK_GOLD, HUE_WHITE, 0x5c3c10},
    [NODE_KNOWN] = {MSG_INIT_C("power", "Known"), INK_GOOD, HUE_WHITE, 0x24562a},
    [NODE_RUNNING] = {MSG_INIT_C("power", "Running"), INK_SUSTAINED, HUE_WHITE, 0x562c82},
};

NodeState power_node_state(const PowerView *view) {
    if (view->sustained)
        return NODE_RUNNING;
    if (!view->to_learn)
        return NODE_LEARNABLE;
    if (view->known)
        return NODE_KNOWN;
    return view->to_learn == REFUSAL_NO_POINTS ? NODE_OPEN : NODE_LOCKED;
}

Message power_node_word(NodeState state) {
    return LOOKS[state].word;
}

Message power_node_requirement(const Ui *ui, PowerRef power) {
    RefAmount needs = content_power(ui->content, power)->requirement;
    return MSG_IN(ui_arena(ui), "{discipline} {points}",
                  msg_data(content_discipline(ui->content, needs.ref)->head.name), msg_int(needs.amount));
}

Colour power_node_colour(NodeState state) {
    return LOOKS[state].ink;
}

// A plus, a tick or a diamond on the top right corner.
static void draw_mark(Ui *ui, Point at, NodeState state) {
    Paint ink = paint_opaque(HUE_INK);
    canvas_diamond(ui->canvas, at, 9, ink);
    canvas_diamond(ui->canvas, at, 8, paint_opaque(LOOKS[state].ink));
    if (state == NODE_LEARNABLE) {
        canvas_fill(ui->canvas, rect_centred(at, 8, 2), ink);
        canvas_fill(ui->canvas, rect_centred(at, 2, 8), ink);
    } else if (state == NODE_KNOWN) {
        canvas_line(ui->canvas, (Point){at.x - 4, at.y}, (Point){at.x - 1, at.y + 3}, 2, ink);
        canvas_line(ui->canvas, (Point){at.x - 1, at.y + 3}, (Point){at.x + 3, at.y - 3}, 2, ink);
    } else {
        canvas_diamond(ui->canvas, at, 4, ink);
    }
}

void power_node_frame(Ui *ui, Rect rect, NodeState state, bool pointed) {
    if (state == NODE_LEARNABLE || state == NODE_RUNNING)
        canvas_glow(ui->canvas, rect, 4, paint_faded(LOOKS[state].ink, 30));
    skin_frame(ui, rect, state == NODE_LOCKED ? FRAME_WELL : FRAME_BUTTON);
    if (state == NODE_LOCKED)
        canvas_fill(ui->canvas, rect, paint_faded(HUE_INK, 35));
    else if (LOOKS[state].wash)
        canvas_fill(ui->canvas, rect, paint_faded(LOOKS[state].wash, 62));
    if (pointed || state == NODE_LEARNABLE || state == NODE_RUNNING)
        canvas_frame(ui->canvas, rect, pointed ? 2 : 1, paint_opaque(pointed ? HUE_WHITE : LOOKS[state].ink));
    if (state >= NODE_LEARNABLE)
        draw_mark(ui, (Point){rect_right(rect) - 7, rect.y + 5}, state);
}

Spot power_node_spot(const Ui *ui, Rect rect, const PowerView *view) {
    const PowerDef *def = content_power(ui->content, view->power);
    Spot spot = menu_spot(rect, intent_command((Command){.kind = COMMAND_LEARN, .power = view->power}));
    spot.topic = (Topic){TOPIC_POWER, view->power};
    if (!view->known)
        return spot;
    spot.second = (Intent){INTENT_FIRE, view->power};
    if (view->to_learn)
        spot.press = spot.second;
    if (def->use != USE_PASSIVE) {
        spot.power = view->power;
        spot.dragged = def->icon;
    }
    return spot;
}

Rect power_node_draw(Ui *ui, Rect rect, const PowerView *view, const MenuActionBar *bar) {
    NodeState state = power_node_state(view);
    Rect icon = {rect.x, rect_centre(rect).y - NODE_SIZE / 2, NODE_SIZE, NODE_SIZE};
    power_node_frame(ui, rect, state, ui_add_spot(ui, power_node_spot(ui, rect, view)));
    canvas_sprite(ui->canvas, content_power(ui->content, view->power)->icon, icon,
                  paint_opaque(LOOKS[state].icon));
    menu_action_bar_tag(bar, ui, icon, view->power);
    return (Rect){rect.x + NODE_SIZE + 1, rect.y, rect.width - NODE_SIZE - 4, rect.height};
}
