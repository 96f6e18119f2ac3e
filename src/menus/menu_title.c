#include "menus/menu_title.h"

#include "menus/hud.h"

enum {
    CARD_WIDTH = 290,
    CARD_HEIGHT = 470,
    CARD_GAP = 18,
    CARDS_ACROSS = 4,
    CARD_POWERS = 5,
    PROBLEMS_A_PAGE = 5
};

// Darkens the backdrop toward the left, where the words are.
static void draw_shade(Ui *ui) {
    enum { STRIPS = 64 };
    int reach = ui->bounds.width * 5 / 8;
    for (int i = 0; i < STRIPS; i++) {
        int left = reach * i / STRIPS;
        canvas_fill(ui->canvas, (Rect){left, 0, reach * (i + 1) / STRIPS - left, ui->bounds.height},
                    paint_faded(HUE_INK, int_min(90, 150 * (STRIPS - i) / STRIPS)));
    }
}

static void draw_entry(Ui *ui, Rect *rect, Intent intent, const char *label, const char *detail) {
    bool pointed = ui_add_spot(ui, menu_spot(*rect, intent));
    if (pointed)
        canvas_diamond(ui->canvas, (Point){rect->x + 8, rect_centre(*rect).y}, 6, paint_opaque(INK_GOLD));
    int width = canvas_text(ui->canvas, label, (Point){rect->x + 28, rect->y + 3},
                            style_title(28, pointed ? INK_GOLD : INK_PLAIN));
    canvas_text(ui->canvas, detail, (Point){rect->x + 44 + width, rect->y + 15}, style_text(14, INK_QUIET));
    rect->y += rect->height + 4;
}

void menu_title_draw(Ui *ui, const RunSummary *saved) {
    static const KeyHint hints[] = {
        {.key = "Arrows", .does = "choose"}, {ACTION_CONFIRM, .does = "confirm"}, {0}};
    Point at = {ui->bounds.width / 14, ui->bounds.height / 2 - 210};
    draw_shade(ui);
    canvas_text(ui->canvas, "Sigildeep", (Point){at.x, at.y + 3}, style_title(92, 0x744714));
    int width = canvas_text(ui->canvas, "Sigildeep", at, style_title(92, 0xffd27a));
    widget_rule(ui, (Point){at.x, at.y + 132}, width);
    canvas_diamond(ui->canvas, (Point){at.x + width / 2, at.y + 132}, 5, paint_opaque(INK_SIGIL));
    canvas_text(ui->canvas, "What was written in the rock is climbing out.",
                (Point){at.x + width / 2, at.y + 146}, centred(style_text(16, INK_QUIET)));

    Rect entry = {at.x, at.y + 230, 400, 44};
    if (saved) {
        ClassRef class = content_find(ui->content, KIND_CLASS, saved->class_id);
        Line detail = {0};
        line_add(&detail, INK_PLAIN, "%s, level %d, depth %d",
                 class ? content_class(ui->content, class)->head.name : saved->class_id, saved->level,
                 saved->depth);
        draw_entry(ui, &entry, (Intent){INTENT_CONTINUE}, "Continue", detail.text);
    }
    draw_entry(ui, &entry, (Intent){INTENT_OPEN, SCREEN_CLASSES}, "New run", "");
    draw_entry(ui, &entry, (Intent){INTENT_QUIT}, "Quit", "");
    widget_hints(ui, (Point){at.x + 28, ui->bounds.height - 48}, hints, 13);
}

static void draw_starting_powers(Ui *ui, Rect room, const CreatureDef *class) {
    widget_rule(ui, (Point){room.x, room.y}, room.width);
    for (int i = 0; i < int_min(class->powers.count, CARD_POWERS); i++) {
        const PowerDef *power = content_power(ui->content, class->powers.items[i]);
        int top = room.y + 10 + i * 38;
        widget_icon(ui, (Rect){room.x, top, 34, 34}, power->icon, HUE_BORDER);
        widget_label(ui, (Rect){room.x + 44, top, room.width - 44, 18}, style_heavy(13, INK_PLAIN),
                     power->head.name);
        widget_label(ui, (Rect){room.x + 44, top + 17, room.width - 44, 16}, style_text(11, INK_QUIET),
                     power->head.description);
    }
}

static void draw_class(Ui *ui, Rect card, ClassRef ref, Action key) {
    const CreatureDef *class = content_class(ui->content, ref);
    Rect inner = rect_inset(card, PADDING);
    Spot spot = menu_spot(card, (Intent){INTENT_NEW_RUN, ref});
    spot.shortcut = key;
    widget_panel(ui, card);
    bool pointed = ui_add_spot(ui, spot);
    if (pointed) {
        canvas_glow(ui->canvas, card, 14, paint_faded(INK_GOLD, 40));
        canvas_frame(ui->canvas, card, 2, paint_opaque(INK_GOLD));
    }
    canvas_text(ui->canvas, ui->keys.of[key], (Point){card.x + 12, card.y + 8}, style_heavy(13, INK_QUIET));
    widget_icon(ui, (Rect){rect_centre(card).x - 68, inner.y + 2, 136, 136}, hud_portrait(class), HUE_BRASS);
    widget_label(ui, (Rect){inner.x, inner.y + 142, inner.width, 36},
                 centred(style_title(26, pointed ? INK_GOLD : INK_PLAIN)), class->head.name);
    for (Pool pool = 0; pool < POOL_COUNT; pool++)
        widget_text(ui,
                    (Point){inner.x + inner.width * (2 * (int)pool + 1) / (2 * POOL_COUNT), inner.y + 180},
                    centred(style_heavy(13, POOL_RAMPS[pool].light)), "%d %s",
                    class->stats[stat_pool_max(pool)], content_pool_name(pool));
    canvas_paragraph(ui->canvas, class->head.description, (Point){inner.x, inner.y + 204}, inner.width,
                     style_text(14, INK_PLAIN), true);
    inner.y = rect_bottom(inner) - 6 - 38 * int_clamp(class->powers.count, 4, CARD_POWERS);
    draw_starting_powers(ui, inner, class);
}

void menu_classes_draw(Ui *ui) {
    int classes = content_count(ui->content, KIND_CLASS);
    int first = ui->page * CARDS_ACROSS;
    int shown = int_min(CARDS_ACROSS, classes - first);
    Point centre = rect_centre(ui->bounds);
    Rect row = rect_centred((Point){centre.x, centre.y + 10}, shown * (CARD_WIDTH + CARD_GAP) - CARD_GAP,
                            CARD_HEIGHT);
    canvas_text(ui->canvas, "Who goes down?", (Point){centre.x, row.y - 78},
                outlined(centred(style_title(38, INK_PLAIN))));
    for (int i = 0; i < shown; i++)
        draw_class(ui, (Rect){row.x + i * (CARD_WIDTH + CARD_GAP), row.y, CARD_WIDTH, CARD_HEIGHT},
                   first + i + 1, action_for_slot(i));
    widget_button(
        ui,
        menu_spot((Rect){centre.x - 60, rect_bottom(row) + 24, 120, 30}, (Intent){INTENT_OPEN, SCREEN_TITLE}),
        "Back", style_text(15, INK_QUIET));
    widget_pager(ui, (Point){centre.x + 200, rect_bottom(row) + 27}, int_divide_up(classes, CARDS_ACROSS));
}

static void draw_problem(Ui *ui, Rect rect, const Problem *problem) {
    Line place = {0};
    line_add(&place, INK_PLAIN, "%s", problem->place.file ? problem->place.file : "");
    if (problem->place.line)
        line_add(&place, INK_PLAIN, ", line %d", problem->place.line);
    widget_label(ui, (Rect){rect.x, rect.y, rect.width, 20},
                 style_heavy(14, problem->severity == SEVERITY_ERROR ? INK_BAD : INK_GOLD), place.text);
    canvas_paragraph(ui->canvas, problem->message, (Point){rect.x, rect.y + 21}, rect.width,
                     style_text(14, INK_PLAIN), true);
}

void menu_problems_draw(Ui *ui, const Diagnostics *problems) {
    Rect sheet = rect_centred(rect_centre(ui->bounds), 1000, 520);
    Rect room = widget_sheet_begin(ui, sheet, "The game's data has mistakes");
    int first = ui->page * PROBLEMS_A_PAGE;
    int count = problems->problems.count;
    canvas_text(ui->canvas,
                ui->content ? "The base game is running without mods until these are put right."
                            : "The game cannot start until these are put right.",
                (Point){room.x, room.y}, style_text(15, INK_QUIET));
    for (int i = first; i < int_min(count, first + PROBLEMS_A_PAGE); i++)
        draw_problem(ui, (Rect){room.x, room.y + 36 + (i - first) * 74, room.width, 70},
                     &problems->problems.items[i]);
    Intent on = ui->content ? (Intent){INTENT_OPEN, SCREEN_TITLE} : (Intent){INTENT_QUIT};
    widget_button(ui, menu_spot((Rect){room.x, rect_bottom(room) - 32, 200, 30}, on),
                  ui->content ? "Play the base game" : "Quit", style_text(15, INK_PLAIN));
    widget_pager(ui, (Point){rect_right(room), rect_bottom(room) - 28},
                 int_divide_up(count, PROBLEMS_A_PAGE));
}
