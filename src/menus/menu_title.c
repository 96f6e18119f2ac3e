#include "menus/menu_title.h"

enum { PROBLEMS_A_PAGE = 5 };

void menu_title_draw(Ui *ui, const RunSummary *saved) {
    static const KeyHint hints[] = {
        {.key = "Arrows", .does = "choose"}, {ACTION_CONFIRM, .does = "confirm"}, {0}};
    Point at = {ui->bounds.width / 14, ui->bounds.height / 2 - 210};
    widget_picture(ui, "picture_title", 0);
    canvas_text(ui->canvas, "Sigildeep", (Point){at.x, at.y + 3}, style_title(92, 0x744714));
    int width = canvas_text(ui->canvas, "Sigildeep", at, style_title(92, 0xffd27a));
    widget_rule(ui, (Point){at.x, at.y + 132}, width);
    canvas_diamond(ui->canvas, (Point){at.x + width / 2, at.y + 132}, 5, paint_opaque(INK_SIGIL));
    canvas_text(ui->canvas, "What was written in the rock is climbing out.",
                (Point){at.x + width / 2, at.y + 143}, centred(style_title(19, 0xc4b9b0)));

    Rect entry = {at.x, at.y + 230, 400, 44};
    if (saved) {
        ClassRef class = content_find(ui->content, KIND_CLASS, saved->class_id);
        Line detail = {0};
        line_add(&detail, INK_PLAIN, "%s, level %d, depth %d",
                 class ? content_class(ui->content, class)->head.name : saved->class_id, saved->level,
                 saved->depth);
        widget_entry(ui, &entry, (Intent){INTENT_CONTINUE}, "Continue", detail.text);
    }
    widget_entry(ui, &entry, (Intent){INTENT_OPEN, SCREEN_CLASSES}, "New run", "");
    widget_entry(ui, &entry, (Intent){INTENT_QUIT}, "Quit", "");
    widget_hints(ui, (Point){at.x + 28, ui->bounds.height - 48}, hints, 13);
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
    widget_picture(ui, "picture_title", 65);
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
