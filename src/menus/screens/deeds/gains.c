#include "menus/screens/deeds/gains.h"

#include "menus/core/medal.h"
#include "save/deed_progress.h"

enum { WIDTH = 440, ROW_HEIGHT = 76, HEADING = 32, FOOT = 48, MOST_GAINED = 4, MOST_ROWS = 6, MOST_NEAR = 3 };

typedef struct {
    DeedRef items[MOST_ROWS];
    int count, left_out;
} Rows;

static Rows find_gained(const Ui *ui) {
    Rows gained = {0};
    for (DeedRef ref = 1; ref <= content_count(ui->content, KIND_DEED); ref++) {
        DeedView view = game_deed(ui->game, ref);
        if (view.is_done && !view.was_done && gained.count < MOST_GAINED)
            gained.items[gained.count++] = ref;
        else
            gained.left_out += view.is_done && !view.was_done;
    }
    return gained;
}

// In percent, with a little more for one of the hero's own class. -1 for one that is not worth showing.
static int nearness(const Ui *ui, const Progress *progress, const DeedDef *deed) {
    enum { OWN_CLASS = 20 };
    bool suits = !deed->hero_class || deed->hero_class == game_run(ui->game).hero_class;
    if (!deed->on || !suits || deed_progress_is_done(progress, deed))
        return -1;
    return 100 * deed_progress_count(progress, deed) / deed->goal + (deed->hero_class ? OWN_CLASS : 0);
}

static Rows find_near(const Ui *ui, const Progress *progress, int most) {
    Rows nearest = {0};
    while (nearest.count < most) {
        int best = -1;
        DeedRef found = 0;
        for (DeedRef ref = 1; ref <= content_count(ui->content, KIND_DEED); ref++) {
            int value =
                REFS_INCLUDE(nearest, ref) ? -1 : nearness(ui, progress, content_deed(ui->content, ref));
            found = value > best ? ref : found;
            best = int_max(best, value);
        }
        if (!found)
            break;
        nearest.items[nearest.count++] = found;
    }
    return nearest;
}

static void draw_row(Ui *ui, Rect row, const DeedDef *deed, int count) {
    enum { INDENT = MEDAL_SMALL + 10, METER = 64, FIGURES = 46 };
    bool is_done = count >= deed->goal;
    bool has_meter = !is_done && deed->goal > 1;
    Rect words = {row.x + INDENT, row.y, row.width - INDENT, 24};
    medal_draw(ui, (Rect){row.x, row.y + 2, MEDAL_SMALL, MEDAL_SMALL}, deed, count);
    widget_label(ui, (Rect){words.x, words.y, words.width - (has_meter ? METER + FIGURES : 0), words.height},
                 style_title(19, is_done ? INK_GOLD : INK_PLAIN), ui_data(ui, deed->head.name));
    widget_label(ui, (Rect){words.x, row.y + 25, words.width, 20}, style_text(13, INK_PLAIN),
                 ui_data(ui, deed->head.description));
    if (deed->opens.count)
        widget_message(ui, (Rect){words.x, row.y + 45, words.width, 20},
                       is_done ? style_heavy(14, INK_SIGIL) : style_text(13, INK_QUIET),
                       medal_reward(ui, deed));
    if (!has_meter)
        return;
    medal_meter(ui, (Rect){rect_right(row) - METER, row.y + 9, METER, 7}, deed, count);
    widget_text(ui, (Point){rect_right(row) - METER - 8, row.y + 4}, flush_right(style_heavy(13, INK_GOLD)),
                "%d/%d", count, deed->goal);
}

static int height_of(const Rows *rows) {
    return rows->count ? HEADING + rows->count * ROW_HEIGHT : 0;
}

static void draw_section(MenuContext *menus, Rect room, Message heading, const Rows *rows) {
    Ui *ui = &menus->ui;
    if (!rows->count)
        return;
    int width = widget_say(ui, (Point){room.x, room.y}, style_title(18, HUE_BRASS), heading);
    if (rows->left_out)
        room.width -=
            10 + widget_say(ui, (Point){rect_right(room), room.y + 4}, flush_right(style_text(13, INK_GOLD)),
                            MSG("and {count} more", msg_int(rows->left_out)));
    canvas_fill(ui->canvas, (Rect){room.x + width + 10, room.y + 13, room.width - width - 10, 1},
                paint_faded(HUE_BRASS, 30));
    for (int i = 0; i < rows->count; i++) {
        const DeedDef *deed = content_deed(ui->content, rows->items[i]);
        draw_row(ui, (Rect){room.x, room.y + HEADING + i * ROW_HEIGHT, WIDTH - 2 * PADDING}, deed,
                 deed_progress_count(&menus->setup.profile->progress, deed));
    }
}

void gains_draw(MenuContext *menus, Point corner) {
    Ui *ui = &menus->ui;
    const Progress *progress = &menus->setup.profile->progress;
    if (menus->setup.watching || game_run(ui->game).terms.unscored)
        return;
    Rows gained = find_gained(ui);
    Rows nearest = find_near(ui, progress, int_min(MOST_NEAR, MOST_ROWS - gained.count));
    if (!gained.count && !nearest.count)
        return;
    int height = MARGIN + height_of(&gained) + height_of(&nearest) + FOOT;
    Rect panel = {corner.x - WIDTH, corner.y - height, WIDTH, height};
    Rect room = {panel.x + PADDING, panel.y + MARGIN, WIDTH - 2 * PADDING};
    widget_panel(ui, panel);
    draw_section(menus, room, MSG_C("deeds", "Gained"), &gained);
    room.y += height_of(&gained);
    draw_section(menus, room, MSG_C("deeds", "Within reach"), &nearest);
    Rect button = {rect_right(room) - 130, corner.y - FOOT + 4, 130, 30};
    widget_message(ui, (Rect){room.x, button.y, button.x - room.x, button.height}, style_text(14, INK_QUIET),
                   medal_tally(ui, progress));
    widget_button(ui, menu_spot(button, (Intent){INTENT_OPEN, SCREEN_DEEDS}), ui_words(ui, MSG("All deeds")),
                  style_text(15, INK_PLAIN));
}
