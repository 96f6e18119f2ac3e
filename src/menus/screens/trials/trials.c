// The list of trials, with what is solved and what is at par.
#include "menus/core/screen.h"
#include "menus/screens/trials/trial_list.h"

enum { COLUMNS = 4, ROWS = 9, A_PAGE = COLUMNS * ROWS, PITCH = 46, GAP = 6, WIDTH = 940, FOOT = 62 };

typedef struct {
    int count, solved, at_par;
    int first_unsolved; // its place in the list, or -1
} Tally;

static Tally tally_up(const MenuContext *menus) {
    const Content *content = menus->ui.content;
    Tally tally = {.first_unsolved = -1};
    for (TrialRef ref = trial_after(content, 0, NULL); ref; ref = trial_after(content, ref, NULL)) {
        int best = trials_best(content, &menus->setup.profile->progress, ref);
        if (!best && tally.first_unsolved < 0)
            tally.first_unsolved = tally.count;
        tally.count++;
        tally.solved += best > 0;
        tally.at_par += best > 0 && best <= content_trial(content, ref)->par;
    }
    return tally;
}

// A small mark for solved, and a large gold one for par, so that colour is not all that tells them apart.
static void draw_mark(Ui *ui, Point centre, bool is_solved, bool is_at_par) {
    canvas_diamond(ui->canvas, centre, 9, paint_opaque(is_at_par ? INK_GOLD : HUE_DIM));
    if (!is_at_par)
        canvas_diamond(ui->canvas, centre, 7, paint_opaque(HUE_INK));
    if (is_solved && !is_at_par)
        canvas_diamond(ui->canvas, centre, 5, paint_opaque(INK_SIGIL));
}

static void draw_details(Ui *ui, Rect foot, const TrialDef *def, int best) {
    Message result = best ? MSG("Par {par}. Your best is {best}.", msg_int(def->par), msg_int(best))
                          : MSG("Par {par}. Not solved yet.", msg_int(def->par));
    Message hero = msg_data(content_class(ui->content, def->room.hero_class)->head.name);
    Message line = def->is_tutorial ? MSG("Tutorial") : hero;
    widget_message(ui, (Rect){foot.x, foot.y, 220, 24}, style_title(18, INK_GOLD), line);
    widget_message(ui, (Rect){foot.x, foot.y + 24, 220, 20}, style_text(14, INK_QUIET), result);
    widget_paragraph(ui, (Rect){foot.x + 230, foot.y + 3, foot.width - 350, foot.height - 2},
                     style_text(14, INK_PLAIN), (RichText){hint_with_keys(ui, def->room.head.description)});
}

static void draw_trial(MenuContext *menus, Rect room, TrialRef ref, int place) {
    Ui *ui = &menus->ui;
    const TrialDef *def = content_trial(ui->content, ref);
    int best = trials_best(ui->content, &menus->setup.profile->progress, ref);
    int width = (room.width + GAP) / COLUMNS;
    Rect rect = {room.x + place % COLUMNS * width, room.y + place % A_PAGE / COLUMNS * PITCH, width - GAP,
                 PITCH - GAP};
    bool pointed = ui_add_spot(ui, menu_spot(rect, (Intent){INTENT_TRIAL, ref}));
    widget_well(ui, rect, pointed);
    widget_text(ui, (Point){rect.x + 26, rect.y + 12}, flush_right(style_text(13, INK_QUIET)), "%d",
                place + 1);
    widget_label(ui, (Rect){rect.x + 34, rect.y, rect.width - 66, rect.height},
                 style_title(17, pointed ? INK_GOLD : INK_PLAIN), ui_data(ui, def->room.head.name));
    draw_mark(ui, (Point){rect_right(rect) - 18, rect_centre(rect).y}, best > 0,
              best > 0 && best <= def->par);
    if (pointed)
        draw_details(ui, (Rect){room.x, room.y + ROWS * PITCH + GAP, room.width, FOOT}, def, best);
}

static void draw(MenuContext *menus) {
    Ui *ui = &menus->ui;
    Tally tally = tally_up(menus);
    Rect sheet = rect_centred(rect_centre(ui->bounds), WIDTH, 70 + ROWS * PITCH + FOOT);
    widget_picture(ui, "picture_title", 60);
    Rect room = widget_sheet_begin(ui, sheet, ui_words(ui, MSG("Trials")));
    widget_message(ui, (Rect){room.x + 200, sheet.y + 13, room.width - 280, 24},
                   flush_right(style_text(14, INK_QUIET)),
                   MSG("Solved: {solved} of {count}. At par: {at_par}.", msg_int(tally.solved),
                       msg_int(tally.count), msg_int(tally.at_par)));
    TrialRef ref = trial_after(ui->content, 0, NULL);
    for (int place = 0; ref; place++, ref = trial_after(ui->content, ref, NULL))
        if (place / A_PAGE == ui->page)
            draw_trial(menus, room, ref, place);
    widget_pager(ui, (Point){rect_right(room), rect_bottom(room) - 24}, int_divide_up(tally.count, A_PAGE));
    widget_sheet_end(ui, sheet, TRIALS_SCREEN.back);
}

static void begin(MenuContext *menus) {
    int place = int_max(0, tally_up(menus).first_unsolved);
    menus->ui.page = place / A_PAGE;
    menus->ui.pointed.index = place % A_PAGE;
}

const Screen TRIALS_SCREEN = {
    .draw = draw,
    .covers_map = true,
    .back = {INTENT_OPEN, SCREEN_TITLE},
    .open = begin,
};
