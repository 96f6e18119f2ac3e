#include "menus/screens/title/title.h"

#include "menus/hud/hud.h"
#include "menus/screens/title/new_run.h"

enum { RUNS_A_PAGE = 6, RUN_PITCH = 70 };

// Those that start no run, in two columns under those that do.
static const struct {
    Message label;
    Intent intent;
} LESSER_ENTRIES[] = {
    {MSG_INIT("Past runs"), {INTENT_OPEN, SCREEN_HISTORY}}, {MSG_INIT("Mods"), {INTENT_OPEN, SCREEN_MODS}},
    {MSG_INIT("Codex"), {INTENT_OPEN, SCREEN_CODEX}},       {MSG_INIT("Workshop"), {INTENT_WORKSHOP}},
    {MSG_INIT("Options"), {INTENT_OPEN, SCREEN_OPTIONS}},   {MSG_INIT("Quit"), {INTENT_QUIT}},
};

static const char *describe_run(const Ui *ui, const SavedRun *run) {
    ClassRef class = content_find(ui->content, KIND_CLASS, run->class_id);
    Message name =
        class ? msg_data(content_class(ui->content, class)->head.name) : msg_verbatim(run->class_id);
    return ui_words(ui, MSG("{class}, level {level}, depth {depth}", name, msg_int(run->level),
                            msg_int(content_stated_depth(ui->content, run->depth))));
}

static void draw_run(Ui *ui, Rect row, const SavedRun *run) {
    ClassRef class = content_find(ui->content, KIND_CLASS, run->class_id);
    bool pointed = ui_add_spot(ui, menu_spot(row, (Intent){INTENT_CONTINUE, run->number}));
    widget_well(ui, row, pointed);
    widget_icon(ui, (Rect){row.x + 6, row.y + 6, 52, 52}, hud_portrait(content_class(ui->content, class)),
                HUE_BRASS);
    widget_label(ui, (Rect){row.x + 72, row.y + 6, 260, 28}, style_title(20, pointed ? INK_GOLD : INK_PLAIN),
                 run->name);
    widget_label(ui, (Rect){row.x + 72, row.y + 34, 260, 20}, style_text(14, INK_QUIET),
                 describe_run(ui, run));
    widget_label(
        ui, (Rect){rect_right(row) - 222, row.y + 10, 210, 22}, flush_right(style_text(15, INK_PLAIN)),
        ui_data(ui, content_floor(ui->content, content_floor_at(ui->content, run->depth))->head.name));
    widget_say(ui, (Point){rect_right(row) - 12, row.y + 36}, flush_right(style_text(13, INK_QUIET)),
               MSG("Run {number}, turn {turn}", msg_int(run->number), msg_int(run->turn)));
}

void menu_runs_draw(Ui *ui, const MenuRuns *runs) {
    int first = ui->page * RUNS_A_PAGE;
    int pages = int_divide_up(runs->count, RUNS_A_PAGE);
    Rect sheet = rect_centred(rect_centre(ui->bounds), BAR_WIDTH,
                              (pages > 1 ? 96 : 64) + int_min(runs->count, RUNS_A_PAGE) * RUN_PITCH);
    widget_picture(ui, "picture_title", 60);
    Rect room = widget_sheet_begin(ui, sheet, ui_words(ui, MSG("Saved runs")));
    for (int i = first; i < int_min(runs->count, first + RUNS_A_PAGE); i++) {
        Rect row = {room.x, room.y + (i - first) * RUN_PITCH, room.width - 108, RUN_PITCH - 6};
        bool in_doubt = runs->items[i].number == runs->in_doubt;
        draw_run(ui, row, &runs->items[i]);
        widget_button(
            ui,
            menu_spot((Rect){rect_right(row) + 8, row.y + 16, 100, 32}, intent_own(runs->items[i].number, 0)),
            ui_words(ui, in_doubt ? MSG("For good?") : MSG("Give up")),
            in_doubt ? style_heavy(14, INK_BAD) : style_text(14, INK_QUIET));
        if (in_doubt)
            canvas_frame(ui->canvas, row, 2, paint_opaque(INK_BAD));
    }
    widget_pager(ui, (Point){rect_right(room), rect_bottom(room) - 24}, pages);
    widget_sheet_end(ui, sheet, (Intent){INTENT_OPEN, SCREEN_TITLE});
}

static void draw_lesser_entries(Ui *ui, Rect first) {
    for (int i = 0; i < COUNT_OF(LESSER_ENTRIES); i++) {
        Rect rect = {first.x + i % 2 * first.width, first.y + i / 2 * first.height, first.width,
                     first.height};
        bool pointed = ui_add_spot(ui, menu_spot(rect, LESSER_ENTRIES[i].intent));
        if (pointed)
            canvas_diamond(ui->canvas, (Point){rect.x + 10, rect_centre(rect).y}, 5, paint_opaque(INK_GOLD));
        widget_label(ui, (Rect){rect.x + 28, rect.y, rect.width - 32, rect.height},
                     style_title(20, pointed ? INK_GOLD : 0xc4b9b0), ui_words(ui, LESSER_ENTRIES[i].label));
    }
}

void menu_title_draw(Ui *ui, const SavedRun *saved) {
    static const KeyHint hints[] = {{ACTION_ANY_MOVE, .does = MSG_INIT_C("key hint", "choose")},
                                    {ACTION_CONFIRM, .does = MSG_INIT_C("key hint", "confirm")},
                                    {0}};
    Point at = {ui->bounds.width / 14, ui->bounds.height / 2 - 290};
    widget_picture(ui, "picture_title", 0);
    canvas_text(ui->canvas, "Sigildeep", (Point){at.x, at.y + 3}, style_title(92, 0x744714));
    int width = canvas_text(ui->canvas, "Sigildeep", at, style_title(92, 0xffd27a));
    widget_rule(ui, (Point){at.x, at.y + 132}, width);
    canvas_diamond(ui->canvas, (Point){at.x + width / 2, at.y + 132}, 5, paint_opaque(INK_SIGIL));
    canvas_text(ui->canvas, ui_words(ui, MSG("What was written in the rock is climbing out.")),
                (Point){at.x + width / 2, at.y + 143}, centred(style_title(19, 0xc4b9b0)));

    Rect entry = {at.x, at.y + 214, 400, 42};
    if (saved)
        widget_entry(ui, &entry, (Intent){INTENT_CONTINUE}, ui_words(ui, MSG("Continue")),
                     describe_run(ui, saved));
    widget_entry(ui, &entry, (Intent){INTENT_OPEN, SCREEN_CLASSES}, ui_words(ui, MSG("New run")), "");
    widget_entry(ui, &entry, intent_own(NEW_RUN_DAILY, 0), ui_words(ui, MSG("Daily run")), "");
    if (saved)
        widget_entry(ui, &entry, (Intent){INTENT_OPEN, SCREEN_RUNS}, ui_words(ui, MSG("Saved runs")), "");
    widget_rule(ui, (Point){at.x, entry.y + 12}, width);
    draw_lesser_entries(ui, (Rect){at.x, entry.y + 28, entry.width / 2, 34});
    widget_hints(ui, (Point){at.x + 28, ui->bounds.height - 48}, hints, 13);
}
