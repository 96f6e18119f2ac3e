#include "menus/screens/deeds/gains.h"

#include "content/unlocks.h"
#include "menus/core/medal.h"
#include "save/deed_progress.h"

enum {
    ACROSS = 2,
    BUTTON_WIDTH = 100,
    TALLY_WIDTH = 100,
    HEADING = 26,
    CELL_HEIGHT = 76,
    SECTION = HEADING + CELL_HEIGHT,
    INDENT = MEDAL_SMALL + 8
};

typedef VEC(DeedRef) Deeds;

static Deeds find_gained(const Ui *ui) {
    Deeds gained = {0};
    for (DeedRef ref = 1; ref <= content_count(ui->content, KIND_DEED); ref++) {
        DeedView view = game_deed(ui->game, ref);
        if (view.is_done && !view.was_done)
            VEC_PUSH(gained, ref);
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

static Deeds find_nearest(const Ui *ui, const Progress *progress) {
    Deeds nearest = {0};
    while (nearest.count < ACROSS) {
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
        VEC_PUSH(nearest, found);
    }
    return nearest;
}

static void draw_cells(MenuContext *menus, Rect row, const Deeds *deeds) {
    Rect cell = {row.x, row.y, row.width / deeds->count - MARGIN, CELL_HEIGHT};
    EACH (const DeedRef, ref, *deeds) {
        const DeedDef *deed = content_deed(menus->ui.content, *ref);
        medal_draw_entry(&menus->ui, cell, deed, deed_progress_count(&menus->setup.profile->progress, deed));
        cell.x += cell.width + MARGIN;
    }
}

// Empty if they open none of that kind.
static Message list_opened(const Ui *ui, const Deeds *deeds, DefKind kind) {
    VEC(Message) names = {0};
    EACH (const DeedRef, ref, *deeds)
        EACH (const Unlock, option, content_deed(ui->content, *ref)->opens)
            if (option->kind == kind)
                VEC_PUSH(names, msg_data(unlocks_head(ui->content, *option)->name));
    Message list =
        names.count ? message_copy(ui_arena(ui), msg_list(names.items, names.count)) : (Message){0};
    VEC_FREE(names);
    return list;
}

// For more deeds than there are cells: their medals overlap, beside the names of all that they open.
static void draw_haul(Ui *ui, Rect row, const Deeds *deeds) {
    enum { MOST_SPREAD = 160, LINE = 22 };
    static const struct {
        DefKind kind;
        Message pattern;
    } LINES[] = {{KIND_KIT, MSG_INIT("Kits: {names}")},
                 {KIND_WAY, MSG_INIT("Side ways: {names}")},
                 {KIND_GLYPH, MSG_INIT("Glyphs: {names}")}};
    int spread = int_min(MOST_SPREAD, (deeds->count - 1) * MEDAL_SMALL * 3 / 4);
    for (int i = deeds->count - 1; i >= 0; i--) {
        const DeedDef *deed = content_deed(ui->content, deeds->items[i]);
        medal_draw(ui, (Rect){row.x + spread * i / (deeds->count - 1), row.y + 2, MEDAL_SMALL, MEDAL_SMALL},
                   deed, deed->goal);
    }
    Rect line = {row.x + spread + INDENT, row.y, row.width - spread - INDENT, LINE};
    for (int i = 0; i < COUNT_OF(LINES); i++) {
        Message names = list_opened(ui, deeds, LINES[i].kind);
        if (!names.kind)
            continue;
        widget_message(ui, line, style_heavy(14, INK_SIGIL), MSG_WITH(LINES[i].pattern, names));
        line.y += LINE;
    }
}

static void draw_section(MenuContext *menus, Rect *room, Message heading, const Deeds *deeds) {
    Ui *ui = &menus->ui;
    if (!deeds->count)
        return;
    widget_line(ui, (Point){room->x, room->y - 2}, room->width - BUTTON_WIDTH - TALLY_WIDTH - MARGIN,
                style_title(18, HUE_BRASS), heading);
    Rect row = {room->x, room->y + HEADING, room->width, CELL_HEIGHT};
    if (deeds->count > ACROSS)
        draw_haul(ui, row, deeds);
    else
        draw_cells(menus, row, deeds);
    room->y += SECTION;
}

static void draw_panel(MenuContext *menus, Rect panel, const Deeds *gained, const Deeds *nearest) {

    Ui *ui = &menus->ui;
    Rect room = {panel.x + PADDING, panel.y + MARGIN, panel.width - 2 * PADDING};
    Rect button = {rect_right(room) - BUTTON_WIDTH, panel.y + 10, BUTTON_WIDTH, 24};
    widget_panel(ui, panel);
    draw_section(menus, &room, MSG("Deeds done in this run"), gained);
    draw_section(menus, &room, MSG_C("deeds", "Within reach"), nearest);
    widget_message(ui, (Rect){button.x - TALLY_WIDTH - MARGIN, button.y, TALLY_WIDTH, button.height},
                   flush_right(style_text(13, INK_QUIET)), medal_tally(ui, &menus->setup.profile->progress));
    widget_button(ui, menu_spot(button, (Intent){INTENT_OPEN, SCREEN_DEEDS}), ui_words(ui, MSG("All deeds")),
                  style_text(14, INK_PLAIN));
}

void gains_draw(MenuContext *menus, Point corner, int width) {
    if (menus->setup.watching || game_run(menus->ui.game).terms.unscored)
        return;
    Deeds gained = find_gained(&menus->ui);
    Deeds nearest = find_nearest(&menus->ui, &menus->setup.profile->progress);
    int sections = (gained.count > 0) + (nearest.count > 0);
    if (sections)
        draw_panel(menus, (Rect){corner.x, corner.y, width, sections * SECTION + PADDING + 4}, &gained,
                   &nearest);
    VEC_FREE(gained);
    VEC_FREE(nearest);
}
