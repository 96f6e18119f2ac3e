#include "menus/menu_title.h"

#include "menus/hud.h"
#include "menus/new_run.h"

enum { PROBLEMS_A_PAGE = 5, RUNS_A_PAGE = 6, RUN_PITCH = 70 };

static const struct {
    const char *label;
    Intent intent;
    bool needs_run;
} ENTRIES[] = {
    {"New run", {INTENT_OPEN, SCREEN_CLASSES}},
    {"Daily run", {INTENT_OWN, NEW_RUN_DAILY}},
    {"Saved runs", {INTENT_OPEN, SCREEN_RUNS}, true},
    {"Past runs", {INTENT_OPEN, SCREEN_HISTORY}},
    {"Codex", {INTENT_OPEN, SCREEN_CODEX}},
    {"Options", {INTENT_OPEN, SCREEN_OPTIONS}},
    {"Quit", {INTENT_QUIT}},
};

static Line describe_run(const Ui *ui, const RunSummary *run) {
    ClassRef class = content_find(ui->content, KIND_CLASS, run->class_id);
    Line line = {0};
    line_add(&line, INK_PLAIN, "%s, level %d, depth %d",
             class ? content_class(ui->content, class)->head.name : run->class_id, run->level, run->depth);
    return line;
}

static void draw_run(Ui *ui, Rect row, const RunSummary *run) {
    ClassRef class = content_find(ui->content, KIND_CLASS, run->class_id);
    bool pointed = ui_add_spot(ui, menu_spot(row, (Intent){INTENT_CONTINUE, run->number}));
    widget_well(ui, row, pointed);
    widget_icon(ui, (Rect){row.x + 6, row.y + 6, 52, 52}, hud_portrait(content_class(ui->content, class)),
                HUE_BRASS);
    widget_label(ui, (Rect){row.x + 72, row.y + 6, 320, 28}, style_title(20, pointed ? INK_GOLD : INK_PLAIN),
                 run->name);
    widget_label(ui, (Rect){row.x + 72, row.y + 34, 320, 20}, style_text(14, INK_QUIET),
                 describe_run(ui, run).text);
    widget_label(ui, (Rect){rect_right(row) - 252, row.y + 10, 240, 22},
                 flush_right(style_text(15, INK_PLAIN)),
                 content_floor(ui->content, content_floor_at(ui->content, run->depth))->head.name);
    widget_text(ui, (Point){rect_right(row) - 12, row.y + 36}, flush_right(style_text(13, INK_QUIET)),
                "Run %d, turn %d", run->number, run->turn);
}

void menu_runs_draw(Ui *ui, const MenuRuns *runs) {
    int first = ui->page * RUNS_A_PAGE;
    int pages = int_divide_up(runs->count, RUNS_A_PAGE);
    Rect sheet = rect_centred(rect_centre(ui->bounds), BAR_WIDTH,
                              (pages > 1 ? 96 : 64) + int_min(runs->count, RUNS_A_PAGE) * RUN_PITCH);
    widget_picture(ui, "picture_title", 60);
    Rect room = widget_sheet_begin(ui, sheet, "Saved runs");
    for (int i = first; i < int_min(runs->count, first + RUNS_A_PAGE); i++)
        draw_run(ui, (Rect){room.x, room.y + (i - first) * RUN_PITCH, room.width, RUN_PITCH - 6},
                 &runs->items[i]);
    widget_pager(ui, (Point){rect_right(room), rect_bottom(room) - 24}, pages);
    widget_sheet_end(ui, sheet, (Intent){INTENT_OPEN, SCREEN_TITLE});
}

void menu_title_draw(Ui *ui, const RunSummary *saved) {
    static const KeyHint hints[] = {
        {ACTION_ANY_MOVE, .does = "choose"}, {ACTION_CONFIRM, .does = "confirm"}, {0}};
    Point at = {ui->bounds.width / 14, ui->bounds.height / 2 - 290};
    widget_picture(ui, "picture_title", 0);
    canvas_text(ui->canvas, "Sigildeep", (Point){at.x, at.y + 3}, style_title(92, 0x744714));
    int width = canvas_text(ui->canvas, "Sigildeep", at, style_title(92, 0xffd27a));
    widget_rule(ui, (Point){at.x, at.y + 132}, width);
    canvas_diamond(ui->canvas, (Point){at.x + width / 2, at.y + 132}, 5, paint_opaque(INK_SIGIL));
    canvas_text(ui->canvas, "What was written in the rock is climbing out.",
                (Point){at.x + width / 2, at.y + 143}, centred(style_title(19, 0xc4b9b0)));

    Rect entry = {at.x, at.y + 200, 400, 38};
    if (saved)
        widget_entry(ui, &entry, (Intent){INTENT_CONTINUE}, "Continue", describe_run(ui, saved).text);
    for (int i = 0; i < COUNT_OF(ENTRIES); i++)
        if (saved || !ENTRIES[i].needs_run)
            widget_entry(ui, &entry, ENTRIES[i].intent, ENTRIES[i].label, "");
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
