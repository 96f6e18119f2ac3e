#include "menus/menu_powers.h"

enum {
    COLUMN_PITCH = 170,
    COLUMN_WIDTH = 162,
    HEAD_HEIGHT = 66,
    ROW_PITCH = 43,
    ROWS = 7,
    OTHERS_ACROSS = 16
};

static int requirement(const Content *content, PowerRef power) {
    return content_power(content, power)->requirement.amount;
}

static void insert_by_requirement(PowerViews *column, const Content *content, PowerView view) {
    VEC_PUSH(*column, view);
    int at = column->count - 1;
    for (; at > 0 && requirement(content, column->items[at - 1].power) > requirement(content, view.power);
         at--)
        column->items[at] = column->items[at - 1];
    column->items[at] = view;
}

void menu_powers_refresh(MenuPowers *menu, const Game *game) {
    const Content *content = game_content(game);
    menu->others.count = 0;
    for (int i = 0; i < MAX_DISCIPLINES; i++)
        menu->columns[i].count = 0;
    for (PowerRef power = 1; power <= content_count(content, KIND_POWER); power++) {
        PowerView view = game_power(game, power);
        DisciplineRef discipline = content_power(content, power)->requirement.ref;
        if (view.in_tree && discipline)
            insert_by_requirement(&menu->columns[discipline - 1], content, view);
        else if (view.known)
            VEC_PUSH(menu->others, view);
    }
}

void menu_powers_free(MenuPowers *menu) {
    for (int i = 0; i < MAX_DISCIPLINES; i++)
        VEC_FREE(menu->columns[i]);
    VEC_FREE(menu->others);
}

static Spot power_spot(const Ui *ui, Rect rect, const PowerView *view) {
    const PowerDef *def = content_power(ui->content, view->power);
    Spot spot = menu_spot(rect, intent_command((Command){.kind = COMMAND_LEARN, .power = view->power}));
    spot.topic = (Topic){TOPIC_POWER, view->power};
    if (view->known)
        spot.press = spot.second = (Intent){INTENT_FIRE, view->power};
    if (view->known && def->use != USE_PASSIVE) {
        spot.power = view->power;
        spot.dragged = def->icon;
    }
    return spot;
}

static void draw_standing(Ui *ui, Rect rect, const PowerView *view) {
    const PowerDef *def = content_power(ui->content, view->power);
    Point at = {rect.x, rect.y};
    if (view->known) {
        const char *standing = def->use == USE_PASSIVE ? "Passive" : "Known";
        canvas_text(ui->canvas, view->sustained ? "Running" : standing, at,
                    style_text(12, view->sustained ? INK_SUSTAINED : INK_GOOD));
    } else if (!view->to_learn) {
        Rect button = {at.x, at.y + 1, 50, 15};
        canvas_gradient(ui->canvas, button, paint_opaque(0xa86f1c), paint_opaque(0x744714));
        widget_label(ui, button, centred(style_heavy(12, HUE_WHITE)), "Learn");
    } else if (ui->hero.stats[stat_discipline(def->requirement.ref)] < def->requirement.amount) {
        widget_text(ui, at, style_text(12, HUE_DIM), "Needs rank %d", def->requirement.amount);
    } else {
        canvas_text(ui->canvas, "Needs a point", at, style_text(12, INK_QUIET));
    }
}

static void draw_node(Ui *ui, Rect rect, const PowerView *view, const MenuActionBar *bar) {
    const PowerDef *def = content_power(ui->content, view->power);
    bool lit = view->known || !view->to_learn;
    Rect icon = {rect.x + 1, rect.y + 1, 36, 36};
    widget_well(ui, rect, ui_add_spot(ui, power_spot(ui, rect, view)));
    canvas_sprite(ui->canvas, def->icon, icon, paint_opaque(lit ? HUE_WHITE : 0x6e6880));
    widget_label(ui, (Rect){rect.x + 40, rect.y + 2, rect.width - 43, 18},
                 style_text(13, lit ? INK_PLAIN : INK_QUIET), def->head.name);
    draw_standing(ui, (Rect){rect.x + 40, rect.y + 19, rect.width - 43, 16}, view);
    menu_action_bar_tag(bar, ui, icon, view->power);
}

static void draw_discipline(Ui *ui, Rect rect, DisciplineRef discipline) {
    const DisciplineDef *def = content_discipline(ui->content, discipline);
    Spot spot = menu_spot(rect, intent_command((Command){.kind = COMMAND_RAISE, .index = discipline}));
    spot.topic = (Topic){TOPIC_DISCIPLINE, discipline};
    widget_well(ui, rect, ui_add_spot(ui, spot));
    widget_label(ui, (Rect){rect.x + 8, rect.y + 2, rect.width - 16, 24}, style_title(16, INK_PLAIN),
                 def->head.name);
    canvas_sprite(ui->canvas, def->icon, (Rect){rect.x + 8, rect.y + 30, 18, 18}, paint_opaque(HUE_WHITE));
    widget_text(ui, (Point){rect.x + (def->icon ? 31 : 8), rect.y + 30}, style_heavy(14, INK_GOLD), "Rank %d",
                ui->hero.stats[stat_discipline(discipline)]);
    Rect button = {rect_right(rect) - 66, rect.y + 29, 58, 20};
    bool affordable = ui->hero.discipline_points > 0;
    canvas_gradient(ui->canvas, button, paint_opaque(affordable ? 0xa86f1c : HUE_INK),
                    paint_opaque(affordable ? 0x744714 : HUE_INK));
    widget_label(ui, button, centred(style_heavy(12, affordable ? HUE_WHITE : HUE_DIM)), "Raise");
}

// A stem runs down from the discipline, gold as far as its rank reaches, with each power's requirement on it.
static void draw_column(Ui *ui, Point top, const PowerViews *column, int rank, const MenuActionBar *bar) {
    int first = ui->page * ROWS;
    int last = int_min(column->count, first + ROWS) - 1;
    for (int i = first; i <= last; i++) {
        int needs = requirement(ui->content, column->items[i].power);
        Rect row = {top.x + 23, top.y + (i - first) * ROW_PITCH, COLUMN_WIDTH - 23, 38};
        Point knot = {top.x + 10, rect_centre(row).y};
        Paint paint = paint_opaque(rank >= needs ? HUE_BRASS : 0x3d3448);
        int from = i == first ? top.y - 10 : knot.y - ROW_PITCH + 9;
        canvas_fill(ui->canvas, (Rect){knot.x - 1, from, 2, knot.y - from}, paint);
        canvas_diamond(ui->canvas, knot, 11, paint);
        canvas_diamond(ui->canvas, knot, 9, paint_opaque(HUE_INK));
        widget_text(ui, (Point){knot.x, knot.y - 7},
                    centred(style_heavy(11, rank >= needs ? INK_GOLD : INK_QUIET)), "%d", needs);
        draw_node(ui, row, &column->items[i], bar);
    }
}

static void draw_others(Ui *ui, Rect room, const PowerViews *others, const MenuActionBar *bar) {
    int first = others->count > OTHERS_ACROSS ? ui->page * OTHERS_ACROSS : 0;
    widget_rule(ui, (Point){room.x, room.y}, room.width);
    canvas_text(ui->canvas, "Other powers", (Point){room.x, room.y + 4}, style_text(12, INK_QUIET));
    for (int i = first; i < int_min(others->count, first + OTHERS_ACROSS); i++) {
        const PowerView *view = &others->items[i];
        Rect rect = {room.x + (i - first) * 42, room.y + 24, 38, 38};
        widget_well(ui, rect, ui_add_spot(ui, power_spot(ui, rect, view)));
        canvas_sprite(ui->canvas, content_power(ui->content, view->power)->icon, rect,
                      paint_opaque(HUE_WHITE));
        menu_action_bar_tag(bar, ui, rect, view->power);
    }
}

static void draw_points(Ui *ui, Point at) {
    const HeroView *hero = &ui->hero;
    at.x += widget_text(ui, at, style_text(14, hero->discipline_points ? INK_GOLD : INK_QUIET),
                        "Discipline points: %d", hero->discipline_points);
    widget_text(ui, (Point){at.x + 24, at.y}, style_text(14, hero->power_points ? INK_GOLD : INK_QUIET),
                "Power points: %d", hero->power_points);
}

void menu_powers_draw(const MenuPowers *menu, Ui *ui, const MenuActionBar *bar) {
    static const KeyHint hints[] = {{ACTION_CONFIRM, .does = "raise, learn or use"},
                                    {.key = "Drag", .does = "to the bar, or point and press a slot's key"},
                                    {.key = "Right-click", .does = "use"},
                                    {0}};
    Rect sheet = widget_sheet_rect(ui);
    Rect room = widget_sheet_begin(ui, sheet, "Powers");
    int pages = int_divide_up(menu->others.count, OTHERS_ACROSS);
    draw_points(ui, (Point){room.x + 170, sheet.y + 15});
    for (int i = 0; i < content_count(ui->content, KIND_DISCIPLINE); i++) {
        int left = room.x + i * COLUMN_PITCH;
        draw_discipline(ui, (Rect){left, room.y, COLUMN_WIDTH, HEAD_HEIGHT - 10}, i + 1);
        draw_column(ui, (Point){left, room.y + HEAD_HEIGHT}, &menu->columns[i],
                    ui->hero.stats[stat_discipline(i + 1)], bar);
        pages = int_max(pages, int_divide_up(menu->columns[i].count, ROWS));
    }
    draw_others(ui, (Rect){room.x, room.y + HEAD_HEIGHT + ROWS * ROW_PITCH, room.width, 62}, &menu->others,
                bar);
    widget_hints(ui, (Point){room.x, rect_bottom(room) - 12}, hints, 12);
    widget_pager(ui, (Point){rect_right(room), rect_bottom(room) - 17}, pages);
    widget_sheet_end(ui, sheet, (Intent){INTENT_OPEN, SCREEN_PLAY});
}
