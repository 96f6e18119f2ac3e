#include "menus/screens/builds/pick_power.h"

#include "menus/core/sockets.h"
#include "menus/core/tooltip.h"
#include "protocol/phrases.h"
#include "protocol/refusals.h"

enum {
    LIST_WIDTH = 300,
    ROW_PITCH = 46,
    ROWS = 11,
    GAP = 28,
    ARROW = 56,
    HEADING = 92,
    SKETCH_CELL = 14,
    HEIGHT = 680
};

typedef struct {
    PowerPick pick;
    ScreenId came_from;
    PowerRef shown;
} PickPowerScreen;

void pick_power_open(MenuContext *menus, PowerPick pick) {
    PickPowerScreen *screen = menus_state(menus, SCREEN_PICK_POWER);
    *screen = (PickPowerScreen){pick, menus->screen};
    menus_act(menus, (Intent){INTENT_OPEN, SCREEN_PICK_POWER});
}

static Refusal why_not(const Ui *ui, const PowerPick *pick, PowerRef power) {
    return pick->glyph ? game_can_bind(ui->game, power, pick->glyph) : REFUSAL_NONE;
}

// Those that can be named come first. Returns how many there are in all.
static int list_powers(const Ui *ui, const PowerPick *pick, PowerRef listed[MAX_KNOWN_POWERS]) {
    PowerRef powers[MAX_KNOWN_POWERS];
    int known = game_pressed_powers(ui->game, powers);
    int count = 0;
    for (int refused = 0; refused <= 1; refused++)
        for (int i = 0; i < known; i++)
            if ((why_not(ui, pick, powers[i]) != REFUSAL_NONE) == refused)
                listed[count++] = powers[i];
    return count;
}

static void draw_row(Ui *ui, PickPowerScreen *screen, Rect row, PowerRef power) {
    const PowerDef *def = content_power(ui->content, power);
    Command command = screen->pick.command;
    command.power = power;
    bool fits = !why_not(ui, &screen->pick, power);
    bool pointed = ui_add_spot(ui, menu_spot(row, intent_command(command)));
    if (pointed || !screen->shown)
        screen->shown = power;
    widget_well(ui, row, pointed);
    canvas_sprite(ui->canvas, def->icon, (Rect){row.x + 2, row.y, row.height, row.height},
                  paint_opaque(fits ? HUE_WHITE : HUE_DIM));
    widget_label(ui, (Rect){row.x + 50, row.y, row.width - 132, row.height},
                 style_title(17, fits ? INK_PLAIN : HUE_DIM), ui_data(ui, def->head.name));
    sockets_draw(ui, (Rect){rect_right(row) - 76, row.y + 4, 34, 34}, power,
                 fits && pointed ? screen->pick.glyph : 0);
    if (screen->shown == power)
        canvas_frame(ui->canvas, row, 1, paint_opaque(fits ? INK_GOLD : HUE_DIM));
}

static void draw_sketch(Ui *ui, Point top_centre, AreaSketch sketch) {
    Point corner = {top_centre.x - SKETCH_WIDTH * SKETCH_CELL / 2, top_centre.y};
    EACH_POINT (at, ((Rect){0, 0, SKETCH_WIDTH, SKETCH_HEIGHT})) {
        Rect cell = {corner.x + at.x * SKETCH_CELL, corner.y + at.y * SKETCH_CELL, SKETCH_CELL - 1,
                     SKETCH_CELL - 1};
        canvas_fill(ui->canvas, cell, paint_opaque(sketch.is_hit[at.y][at.x] ? 0xd6701f : HUE_WELL));
        if (point_equal(at, sketch.user))
            canvas_diamond(ui->canvas, rect_centre(cell), 5, paint_opaque(INK_SIGIL));
        else if (point_equal(at, sketch.aim))
            canvas_frame(ui->canvas, cell, 2, paint_opaque(HUE_WHITE));
    }
}

static void draw_side(Ui *ui, Rect room, Message label, PowerRef power, GlyphRef glyph) {
    int sketch_room = 24 + SKETCH_HEIGHT * SKETCH_CELL + 10;
    widget_message(ui, (Rect){room.x, room.y, room.width, 20},
                   centred(style_heavy(14, glyph ? INK_SIGIL : INK_QUIET)), label);
    draw_sketch(ui, (Point){rect_centre(room).x, room.y + 24}, game_sketch_area(ui->game, power, glyph));
    Card card = card_of_power_with(ui->game, power, glyph);
    WordedCard worded = ui_word_card(ui, &card);
    Rect rect = {room.x, room.y + sketch_room, TOOLTIP_WIDTH,
                 tooltip_height(ui, &worded, room.height - sketch_room)};
    tooltip_draw_in(ui, &worded, rect);
    if (glyph)
        widget_halo(ui, rect, INK_SIGIL);
    card_free(&card);
}

static void draw_comparison(Ui *ui, const PickPowerScreen *screen, Rect room) {
    const PowerPick *pick = &screen->pick;
    Rect after = {room.x + TOOLTIP_WIDTH + ARROW, room.y, TOOLTIP_WIDTH, room.height};
    Refusal refusal = why_not(ui, pick, screen->shown);
    draw_side(ui, room, pick->glyph ? MSG("Now") : MSG("Give up"), screen->shown, 0);
    if (refusal) {
        canvas_message(ui->canvas, msg_refusal(refusal), (Point){after.x, after.y + 140}, after.width,
                       style_text(15, INK_QUIET), true);
        return;
    }
    Point tip = {after.x - 16, room.y + 24 + SKETCH_HEIGHT * SKETCH_CELL / 2};
    for (int side = -1; side <= 1; side += 2)
        canvas_line(ui->canvas, (Point){tip.x - 16, tip.y + 14 * side}, tip, 4, paint_opaque(INK_GOLD));
    draw_side(ui, after, pick->glyph ? MSG("With the glyph") : MSG("Learn"),
              pick->glyph ? screen->shown : pick->gained, pick->glyph);
}

static void draw_heading(Ui *ui, const PowerPick *pick, Rect whole) {
    const OverlayDef *glyph = &content_glyph(ui->content, pick->glyph)->overlay;
    const PowerDef *gained = content_power(ui->content, pick->gained);
    widget_crest(ui, (Rect){whole.x, whole.y + 4, 72, 72}, pick->glyph ? glyph->icon : gained->icon, true);
    Rect words = {whole.x + 90, whole.y + 4, whole.width - 90, 40};
    widget_message(ui, words, outlined(style_title(30, INK_GOLD)),
                   pick->glyph ? MSG("Bind {glyph}", msg_data(glyph->head.name))
                               : MSG("Make room for {power}", msg_data(gained->head.name)));
    Message advice = pick->glyph ? msg_data(glyph->head.description)
                                 : MSG("You know as many powers as you can. The glyphs of the "
                                       "one that you give up come loose, to be bound again.");
    widget_paragraph(ui, (Rect){words.x, rect_bottom(words) + 2, words.width, HEADING - 48},
                     style_text(15, INK_PLAIN), ui_rich(ui, advice));
}

static void draw(MenuContext *menus) {
    Ui *ui = &menus->ui;
    PickPowerScreen *screen = menus_state(menus, SCREEN_PICK_POWER);
    Rect whole = rect_centred(rect_centre(ui->bounds), LIST_WIDTH + GAP + 2 * TOOLTIP_WIDTH + ARROW,
                              int_min(ui->bounds.height, HEIGHT + 80) - 20);
    draw_heading(ui, &screen->pick, whole);
    PowerRef powers[MAX_KNOWN_POWERS];
    int count = list_powers(ui, &screen->pick, powers);
    Rect row = {whole.x, whole.y + HEADING, LIST_WIDTH, ROW_PITCH - 4};
    for (int i = ui->page * ROWS; i < int_min(count, (ui->page + 1) * ROWS); i++, row.y += ROW_PITCH)
        draw_row(ui, screen, row, powers[i]);
    Rect button = {whole.x, row.y + 8, LIST_WIDTH / 2 - 4, 30};
    Spot back = menu_spot(button, PICK_POWER_SCREEN.back);
    back.takes_focus = true;
    widget_button(ui, back, ui_words(ui, MSG_C("go back", "Back")), style_text(14, INK_QUIET));
    button.x += LIST_WIDTH / 2 + 4;
    if (screen->pick.glyph && screen->pick.command.kind == COMMAND_TAKE_BOON)
        widget_button(ui, menu_spot(button, intent_command(screen->pick.command)),
                      ui_words(ui, MSG("Take it unbound")), style_text(14, INK_QUIET));
    widget_pager(ui, (Point){rect_right(button), rect_bottom(button) + 8}, int_divide_up(count, ROWS));
    if (screen->shown)
        draw_comparison(
            ui, screen,
            (Rect){whole.x + LIST_WIDTH + GAP, whole.y + HEADING, TOOLTIP_WIDTH, whole.height - HEADING});
}

// So that a hasty Enter gives up no power.
static void begin(MenuContext *menus) {
    const PickPowerScreen *screen = menus_state(menus, SCREEN_PICK_POWER);
    if (!screen->pick.glyph)
        menus->ui.pointed.index = UNDECIDED_FOCUS;
}

static void go_back(MenuContext *menus, Intent intent) {
    (void)intent;
    const PickPowerScreen *screen = menus_state(menus, SCREEN_PICK_POWER);
    menus_act(menus, screen->came_from == SCREEN_POWERS ? (Intent){INTENT_TAB, TAB_GLYPHS}
                                                        : (Intent){INTENT_OPEN, (int)screen->came_from});
}

const Screen PICK_POWER_SCREEN = {
    .state_size = sizeof(PickPowerScreen),
    .draw = draw,
    .dimming = 82,
    .back = {INTENT_OWN},
    .open = begin,
    .act = go_back,
};
