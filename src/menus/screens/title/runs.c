#include "menus/screens/title/runs.h"

#include "menus/core/portrait.h"
#include "menus/core/screen.h"
#include "menus/screens/title/run_summary.h"
#include "protocol/hero_name.h"

enum { RUNS_A_PAGE = 6, RUN_PITCH = 70 };

static void draw_run(Ui *ui, Rect row, const SavedRun *run) {
    ClassRef class = content_find(ui->content, KIND_CLASS, run->class_id);
    bool pointed = ui_add_spot(ui, menu_spot(row, (Intent){INTENT_CONTINUE, run->number}));
    widget_well(ui, row, pointed);
    portrait_draw(ui, (Rect){row.x + 6, row.y + 6, 52, 52}, hud_portrait(content_class(ui->content, class)),
                  HUE_BRASS);
    widget_label(ui, (Rect){row.x + 72, row.y + 6, 260, 28}, style_title(20, pointed ? INK_GOLD : INK_PLAIN),
                 ui_words(ui, msg_hero_name(ui->content, run->name)));
    widget_label(ui, (Rect){row.x + 72, row.y + 34, 260, 20}, style_text(14, INK_QUIET),
                 run_summary(ui, run));
    widget_label(
        ui, (Rect){rect_right(row) - 222, row.y + 10, 210, 22}, flush_right(style_text(15, INK_PLAIN)),
        ui_data(ui, content_floor(ui->content, content_floor_at(ui->content, run->depth))->head.name));
    widget_say(ui, (Point){rect_right(row) - 12, row.y + 36}, flush_right(style_text(13, INK_QUIET)),
               MSG("Run {number}, turn {turn}", msg_int(run->number), msg_int(run->turn)));
}

static void draw(MenuContext *menus) {
    Ui *ui = &menus->ui;
    const RunsScreen *runs = menus_state(menus, SCREEN_RUNS);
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

static void begin(MenuContext *menus) {
    RunsScreen *runs = menus_state(menus, SCREEN_RUNS);
    runs->in_doubt = 0;
    int count = run_store_count(menus->setup.saves);
    free(runs->items);
    runs->items = memory_alloc(count, sizeof(SavedRun));
    runs->count = run_store_list(menus->setup.saves, runs->items, count);
}

// The value is the number of the run to give up.
static void act(MenuContext *menus, Intent intent) {
    RunsScreen *runs = menus_state(menus, SCREEN_RUNS);
    SaveNotice notice = {0};
    if (runs->in_doubt != intent.value)
        runs->in_doubt = intent.value;
    else if (run_store_abandon(menus->setup.saves, intent.value, &notice))
        menus_act(menus, (Intent){INTENT_LEAVE_RUN, runs->count > 1 ? SCREEN_RUNS : SCREEN_TITLE});
    else
        menus_notify(menus, notice.message);
    save_notice_clear(&notice);
}

static void free_state(void *state) {
    RunsScreen *runs = state;
    free(runs->items);
}

const Screen RUNS_SCREEN = {
    .state_size = sizeof(RunsScreen),
    .free_state = free_state,
    .draw = draw,
    .covers_map = true,
    .back = {INTENT_OPEN, SCREEN_TITLE},
    .open = begin,
    .act = act,
};
