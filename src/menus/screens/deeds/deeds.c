// Every deed as a medal, by chapter, and a page about the one pointed at.
#include "content/unlocks.h"
#include "menus/core/medal.h"
#include "menus/core/screen.h"
#include "save/deed_progress.h"

#include <string.h>

enum { WIDTH = 1220, HEIGHT = 690, ACROSS = 8, DOWN = 5, PITCH = 98, ROW_HEIGHT = 124, HEADING = 22 };

typedef struct {
    DeedRef deeds[ACROSS]; // of one chapter
    int count;
} Shelf;

typedef struct {
    VEC(Shelf) shelves;
    DeedRef on_show;
} DeedsScreen;

static const char *chapter_of(const Content *content, const Shelf *shelf) {
    return content_deed(content, shelf->deeds[0])->chapter;
}

// On its chapter's last shelf, or on a new one after that.
static void shelve(DeedsScreen *screen, const Content *content, DeedRef ref) {
    int last = screen->shelves.count - 1;
    while (last >= 0 && strcmp(chapter_of(content, &screen->shelves.items[last]),
                               content_deed(content, ref)->chapter) != 0)
        last--;
    if (last < 0 || screen->shelves.items[last].count == ACROSS) {
        last = last < 0 ? screen->shelves.count : last + 1;
        VEC_PUSH(screen->shelves, (Shelf){0});
        Shelf *added = &screen->shelves.items[last];
        memmove(added + 1, added, (size_t)(screen->shelves.count - 1 - last) * sizeof *added);
        *added = (Shelf){0};
    }
    Shelf *shelf = &screen->shelves.items[last];
    shelf->deeds[shelf->count++] = ref;
}

static void begin(MenuContext *menus) {
    DeedsScreen *screen = menus_state(menus, SCREEN_DEEDS);
    const Content *content = menus->ui.content;
    screen->shelves.count = screen->on_show = 0;
    for (DeedRef ref = 1; ref <= content_count(content, KIND_DEED); ref++)
        if (content_deed(content, ref)->on)
            shelve(screen, content, ref);
}

static void draw_shelf(MenuContext *menus, const Shelf *shelf, Point at) {
    Ui *ui = &menus->ui;
    DeedsScreen *screen = menus_state(menus, SCREEN_DEEDS);
    const char *chapter = chapter_of(ui->content, shelf);
    int width = canvas_text(ui->canvas, *chapter ? ui_data(ui, chapter) : ui_words(ui, MSG("Other deeds")),
                            (Point){at.x + 6, at.y - 2}, style_title(17, HUE_BRASS));
    canvas_fill(ui->canvas, (Rect){at.x + width + 18, at.y + 11, ACROSS * PITCH - width - 26, 1},
                paint_faded(HUE_BRASS, 22));
    for (int i = 0; i < shelf->count; i++) {
        const DeedDef *deed = content_deed(ui->content, shelf->deeds[i]);
        int count = deed_progress_count(&menus->setup.profile->progress, deed);
        Rect cell = {at.x + i * PITCH, at.y + HEADING, MEDAL_LARGE, MEDAL_LARGE};
        bool pointed = ui_add_spot(ui, menu_spot(cell, (Intent){0}));
        if (pointed || !screen->on_show)
            screen->on_show = shelf->deeds[i];
        if (screen->on_show == shelf->deeds[i])
            widget_well(ui, cell, pointed);
        medal_draw(ui, cell, deed, count);
        if (count && count < deed->goal)
            medal_meter(ui, (Rect){cell.x + 20, rect_bottom(cell) - 12, cell.width - 40, 6}, deed, count);
    }
}

// Writes a paragraph down the middle of `room`, and takes it off the top.
static void write_line(Ui *ui, Rect *room, const char *text, TextStyle style, int gap) {
    int height = gap + canvas_paragraph(ui->canvas, text, (Point){rect_centre(*room).x, room->y}, room->width,
                                        on_paper(centred(style)), true);
    room->y += height;
    room->height -= height;
}

static void write_standing(MenuContext *menus, Rect *room, DeedRef ref, int count) {
    Ui *ui = &menus->ui;
    const DeedDef *deed = content_deed(ui->content, ref);
    if (count >= deed->goal || deed->goal == 1) {
        write_line(ui, room, ui_words(ui, count ? MSG_C("a deed", "Done") : MSG("Not yet done")),
                   style_heavy(15, count ? QUILL_GREEN : QUILL_QUIET), 0);
        return;
    }
    medal_meter(ui, rect_centred((Point){rect_centre(*room).x, room->y + 6}, 220, 10), deed, count);
    room->y += 18;
    write_line(ui, room,
               ui_words(ui, MSG("Your best: {count} of {goal}", msg_int(count), msg_int(deed->goal))),
               style_heavy(15, QUILL_QUIET), 2);
    if (ui->game && !game_run(ui->game).terms.unscored)
        write_line(ui, room,
                   ui_words(ui, MSG("In this run: {count}", msg_int(game_deed(ui->game, ref).best))),
                   style_text(14, QUILL_QUIET), 0);
}

static void write_options(Ui *ui, Rect room, const DeedDef *deed, bool is_done) {
    enum { MOST_NAMED = 5 };
    int middle = rect_centre(room).x;
    canvas_fill(ui->canvas, rect_centred((Point){middle, room.y}, 220, 1), paint_opaque(QUILL_QUIET));
    canvas_diamond(ui->canvas, (Point){middle, room.y}, 4, paint_opaque(QUILL_RED));
    room.y += 16;
    write_line(ui, &room, ui_words(ui, is_done ? MSG("It has opened") : MSG("It opens")),
               style_text(14, QUILL_QUIET), 2);
    for (int i = 0; i < int_min(deed->opens.count, MOST_NAMED); i++)
        write_line(ui, &room, ui_words(ui, medal_option(ui, deed->opens.items[i])),
                   style_title(21, QUILL_RED), 4);
    if (deed->opens.count == 1)
        write_line(ui, &room, ui_data(ui, unlocks_head(ui->content, deed->opens.items[0])->description),
                   style_text(15, QUILL_PLAIN), 0);
    else if (deed->opens.count > MOST_NAMED)
        write_line(ui, &room, text_format(ui_arena(ui), "+%d", deed->opens.count - MOST_NAMED),
                   style_text(15, QUILL_PLAIN), 0);
}

static void draw_page(MenuContext *menus, Rect page, DeedRef ref) {
    enum { CREST = 2 * MEDAL_SMALL, OPTIONS_AT = 380 };
    Ui *ui = &menus->ui;
    const DeedDef *deed = content_deed(ui->content, ref);
    int count = deed_progress_count(&menus->setup.profile->progress, deed);
    Rect room = rect_inset(page, 30);
    skin_frame(ui, page, FRAME_PARCHMENT);
    medal_draw(ui, (Rect){rect_centre(page).x - CREST / 2, room.y, CREST, CREST}, deed, count);
    room.y += CREST + 8;
    write_line(ui, &room, ui_data(ui, deed->head.name), style_title(29, QUILL_PLAIN), 8);
    write_line(ui, &room, ui_data(ui, deed->head.description), style_text(17, QUILL_PLAIN), 16);
    write_standing(menus, &room, ref, count);
    room.y = int_max(room.y + PADDING, page.y + OPTIONS_AT);
    if (deed->opens.count)
        write_options(ui, room, deed, count >= deed->goal);
}

static void draw(MenuContext *menus) {
    Ui *ui = &menus->ui;
    const DeedsScreen *screen = menus_state(menus, SCREEN_DEEDS);
    if (!ui->game)
        widget_picture(ui, "picture_title", 60);
    Rect sheet = rect_centred(rect_centre(ui->bounds), WIDTH, HEIGHT);
    Rect room = widget_sheet_begin(ui, sheet, ui_words(ui, MSG("Deeds")));
    int first = ui->page * DOWN;
    for (int i = first; i < int_min(screen->shelves.count, first + DOWN); i++)
        draw_shelf(menus, &screen->shelves.items[i], (Point){room.x, room.y + (i - first) * ROW_HEIGHT});
    int left = room.x + ACROSS * PITCH + MARGIN;
    if (screen->on_show)
        draw_page(menus, (Rect){left, room.y + 4, rect_right(room) - left - 4, room.height - 12},
                  screen->on_show);
    Message tally = medal_tally(ui, &menus->setup.profile->progress);
    widget_message(ui, (Rect){room.x + 200, sheet.y + 12, 380, 26}, centred(style_text(15, INK_PLAIN)),
                   tally);
    if (ui->settings->of[SETTING_OPEN_EVERYTHING])
        widget_message(ui, (Rect){left, sheet.y + 12, rect_right(room) - left - 60, 26},
                       centred(style_text(14, INK_SIGIL)), MSG("Everything is open, done or not."));
    widget_pager(ui, (Point){left - MARGIN, sheet.y + 13}, int_divide_up(screen->shelves.count, DOWN));
    widget_sheet_end(ui, sheet, DEEDS_SCREEN.back);
}

// Only once the picture has shown what did it.
static void draw_badge(MenuContext *menus) {
    if (menus_shows_toasts(menus) && (menus->toasts.is_shown || !playback_waiting(menus->setup.playback)) &&
        deed_toast_draw(&menus->toasts, &menus->ui))
        menus_sound(menus, "deed");
}

static void hear(MenuContext *menus, const MenuNews *news) {
    if (news->kind == NEWS_RUN_ENTERED) {
        menus->toasts.waiting.count = 0;
        menus->toasts.is_shown = false;
    }
}

static void free_state(void *state) {
    DeedsScreen *screen = state;
    VEC_FREE(screen->shelves);
}

const Screen DEEDS_SCREEN = {
    .state_size = sizeof(DeedsScreen),
    .free_state = free_state,
    .draw = draw,
    .dimming = 60,
    .back = {INTENT_OPEN, SCREEN_PLAY},
    .open = begin,
    .hear = hear,
    .draw_badge = draw_badge,
};
