#include "menus/screens/title/history.h"

#include "base/platform/files.h"
#include "base/text.h"
#include "menus/core/browser.h"
#include "menus/core/screen.h"
#include "menus/hud/hud.h"
#include "protocol/hero_name.h"
#include "save/history.h"

#include <string.h>

enum { FILM_HEIGHT = 64, FILM_BUTTON = 150, KIB = 1024 };

static int by_date(const void *a, const void *b) {
    int order = strcmp(((const PastRun *)b)->date, ((const PastRun *)a)->date);
    return order ? order : ((const PastRun *)b)->number - ((const PastRun *)a)->number;
}

static int by_score(const void *a, const void *b) {
    int order = ((const PastRun *)b)->score - ((const PastRun *)a)->score;
    return order ? order : by_date(a, b);
}

static void choose(HistoryScreen *menu, const char *folder, int index) {
    free(menu->summary);
    menu->on_show = index;
    menu->summary = history_summary(folder, menu->history.runs.items[index].number, &menu->trouble);
    Arena arena = {0};
    menu->film_size = files_size(film_path(folder, menu->history.runs.items[index].number, &arena));
    menu->copied = false;
    arena_free(&arena);
}

static void load(HistoryScreen *menu, const char *folder, HistoryOrder order, SaveNotice *notice) {
    history_load(&menu->history, folder, notice);
    menu->order = order;
    if (!menu->history.runs.count)
        return;
    qsort(menu->history.runs.items, (size_t)menu->history.runs.count, sizeof(PastRun),
          order == HISTORY_BEST ? by_score : by_date);
    choose(menu, folder, 0);
}

static void free_state(void *state) {
    HistoryScreen *menu = state;
    history_free(&menu->history);
    save_notice_clear(&menu->trouble);
    free(menu->summary);
}

static void draw_summary(Ui *ui, Rect page, const char *summary) {
    Arena arena = {0};
    Point at = {page.x, page.y};
    for (const char *rest = summary; *rest;) {
        size_t length = strcspn(rest, "\n");
        const char *line = arena_copy_text(&arena, rest, length);
        TextStyle style =
            length && line[length - 1] == ':' ? style_heavy(13, HUE_BRASS) : style_text(14, INK_PLAIN);
        if (rest == summary)
            style = style_heavy(22, INK_GOLD);
        int height = length ? canvas_paragraph(ui->canvas, line, at, page.width, style, false) : 10;
        if (at.y + height > rect_bottom(page))
            break;
        canvas_paragraph(ui->canvas, line, at, page.width, style, true);
        at.y += height;
        rest += length + (rest[length] == '\n');
    }
    arena_free(&arena);
}

static bool draw_run(Ui *ui, const Browser *browser, int place, const PastRun *run, bool on_show,
                     bool has_film) {
    const CreatureDef *class =
        content_class(ui->content, content_find(ui->content, KIND_CLASS, run->class_id));
    const char *score = ui_words(ui, msg_int(run->score));
    Message name = msg_hero_name(ui->content, run->name);
    const char *label = ui_words(ui, run->daily ? MSG("{name} (daily)", name) : name);
    if (run->revision)
        label = ui_words(ui, MSG("{name}, revision {number}", msg_verbatim(label), msg_int(run->revision)));
    return browser_row(ui, browser, place,
                       &(BrowserRow){class->sprite,
                                     label,
                                     ui_words(ui, run->fate->message),
                                     score,
                                     run->won ? INK_GOLD : INK_PLAIN,
                                     {has_film ? INTENT_WATCH : INTENT_NONE, run->number}},
                       on_show);
}

static const char *film_on_show(const MenuContext *menus, const HistoryScreen *menu) {
    return film_path(menus->setup.saves, menu->history.runs.items[menu->on_show].number,
                     ui_arena(&menus->ui));
}

// The path is there so that the file can be found and sent.
static void draw_film(MenuContext *menus, const HistoryScreen *menu, Rect rect) {
    Ui *ui = &menus->ui;
    widget_rule(ui, (Point){rect.x, rect.y}, rect.width);
    Rect button = {rect.x, rect.y + 10, FILM_BUTTON, 30};
    if (!menu->film_size) {
        widget_message(ui, (Rect){rect.x, button.y, rect.width, button.height}, style_text(14, INK_QUIET),
                       MSG("This run has no film."));
        return;
    }
    widget_button(ui,
                  menu_spot(button, (Intent){INTENT_WATCH, menu->history.runs.items[menu->on_show].number}),
                  ui_words(ui, MSG("Watch the film")), style_heavy(15, INK_GOLD));
    button.x += FILM_BUTTON + 8;
    widget_button(ui, menu_spot(button, intent_own(HISTORY_COPY_PATH, 0)),
                  ui_words(ui, menu->copied ? MSG("Copied") : MSG("Copy its path")),
                  style_text(15, INK_PLAIN));
    button.x += FILM_BUTTON + 12;
    button.width = rect_right(rect) - button.x;
    widget_message(ui, button, style_text(13, INK_QUIET),
                   MSG("One file of {size} KiB, which you can send.",
                       msg_int((int)((menu->film_size + KIB - 1) / KIB))));
    widget_label(ui, (Rect){rect.x, rect.y + 44, rect.width, 18}, style_text(13, INK_QUIET),
                 span_copy_printable(span_of(film_on_show(menus, menu)), ui_arena(ui)));
}

static void draw(MenuContext *menus) {
    Ui *ui = &menus->ui;
    HistoryScreen *menu = menus_state(menus, SCREEN_HISTORY);
    widget_picture(ui, "picture_title", 60);
    Browser browser = browser_begin(ui, ui_words(ui, MSG("Past runs")));
    int count = menu->history.runs.count;
    int rows = browser_rows(&browser);
    int first = ui->page * rows;
    browser_tab(ui, &browser, 0, ui_words(ui, MSG_C("runs", "Best")), intent_own(HISTORY_BEST, 0),
                menu->order == HISTORY_BEST);
    browser_tab(ui, &browser, 1, ui_words(ui, MSG_C("runs", "Latest")), intent_own(HISTORY_LATEST, 0),
                menu->order == HISTORY_LATEST);
    browser_pager(ui, &browser, int_divide_up(count, rows));
    for (int i = first; i < int_min(count, first + rows); i++)
        if (draw_run(ui, &browser, i - first, &menu->history.runs.items[i], i == menu->on_show,
                     i != menu->on_show || menu->film_size) &&
            i != menu->on_show)
            choose(menu, menus->setup.saves, i);
    Rect page = browser.page;
    page.height -= FILM_HEIGHT;
    if (count) {
        draw_summary(ui, page, menu->summary ? menu->summary : ui_words(ui, menu->trouble.message));
        draw_film(menus, menu, (Rect){page.x, rect_bottom(page), page.width, FILM_HEIGHT});
    } else {
        browser_show_nothing(ui, &browser, ui_words(ui, MSG("No run has ended yet.")));
    }
    widget_sheet_end(ui, browser.sheet, (Intent){INTENT_OPEN, SCREEN_TITLE});
}

static void act(MenuContext *menus, Intent intent) {
    HistoryScreen *menu = menus_state(menus, SCREEN_HISTORY);
    if (intent.value == HISTORY_COPY_PATH) {
        menu->copied = SDL_SetClipboardText(film_on_show(menus, menu)) == 0;
        return;
    }
    SaveNotice notice = {0};
    menus->ui.page = 0;
    load(menu, menus->setup.saves, (HistoryOrder)intent.value, &notice);
    if (save_notice_english(&notice)[0])
        menus_notify(menus, notice.message);
    save_notice_clear(&notice);
}

static void begin(MenuContext *menus) {
    HistoryScreen *menu = menus_state(menus, SCREEN_HISTORY);
    if (menus->came_from != SCREEN_FILM || !menu->history.runs.count) {
        act(menus, intent_own(HISTORY_BEST, 0));
        return;
    }
    menus->ui.page = menu->page;
    menus->ui.pointed = menu->pointed;
}

static void end(MenuContext *menus) {
    HistoryScreen *menu = menus_state(menus, SCREEN_HISTORY);
    menu->page = menus->ui.page;
    menu->pointed = menus->ui.pointed;
}

const Screen HISTORY_SCREEN = {
    .state_size = sizeof(HistoryScreen),
    .free_state = free_state,
    .draw = draw,
    .covers_map = true,
    .back = {INTENT_OPEN, SCREEN_TITLE},
    .open = begin,
    .close = end,
    .act = act,
};
