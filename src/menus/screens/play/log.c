#include "menus/screens/play/log.h"

#include <string.h>

enum { WIDTH = 800, HEIGHT = 620, GUTTER = 58, RAIL = 30 };

void menu_log_note(MenuLog *log, const Game *game, int turn) {
    EACH (const Event, event, game_events(game)) {
        if (event->kind != EVENT_MESSAGE)
            continue;
        LogEntry entry = {event->line, 1, turn};
        if (log->entries.count &&
            strcmp(log->entries.items[log->entries.count - 1].line.text, entry.line.text) == 0)
            entry.times += log->entries.items[--log->entries.count].times;
        if (log->entries.count == LOG_KEPT)
            REMOVE_AT(log->entries, 0);
        VEC_PUSH(log->entries, entry);
    }
}

void menu_log_scroll(MenuLog *log, int lines) {
    log->hidden = int_clamp(log->hidden + lines, 0, int_max(0, log->entries.count - log->shown));
}

Line log_line_folded(const Line *line, int times) {
    Line folded = *line;
    if (times > 1)
        line_add(&folded, INK_MANA, " ×%d", times);
    return folded;
}

static void draw_rail(const MenuLog *log, Ui *ui, Rect rail) {
    Rect track = {rail.x + 11, rail.y + RAIL + 4, RAIL - 22, rail.height - 2 * RAIL - 8};
    int count = int_max(1, log->entries.count);
    int length = int_max(16, track.height * log->shown / count);
    int above = (track.height - length) * log->hidden / int_max(1, count - log->shown);
    canvas_fill(ui->canvas, track, paint_opaque(HUE_WELL));
    canvas_fill(ui->canvas, (Rect){track.x, rect_bottom(track) - length - above, track.width, length},
                paint_opaque(HUE_BRASS));
    widget_button(ui, menu_spot((Rect){rail.x, rail.y, RAIL, RAIL}, intent_own(1, 0)), "↑",
                  style_heavy(16, INK_PLAIN));
    widget_button(ui, menu_spot((Rect){rail.x, rect_bottom(rail) - RAIL, RAIL, RAIL}, intent_own(-1, 0)), "↓",
                  style_heavy(16, INK_PLAIN));
}

// Upward from the bottom of `room`, for as long as they fit. Returns the height left over.
static int flow_entries(MenuLog *log, Ui *ui, Rect room, bool draw) {
    TextStyle style = style_text(15, INK_PLAIN);
    Point at = {room.x, rect_bottom(room)};
    log->shown = 0;
    for (int i = log->entries.count - 1 - log->hidden; i >= 0; i--, log->shown++) {
        const LogEntry *entry = &log->entries.items[i];
        Line line = log_line_folded(&entry->line, entry->times);
        at.y -= canvas_rich_paragraph(ui->canvas, &line, at, room.width, style, false) + 2;
        if (at.y < room.y)
            return 0;
        canvas_rich_paragraph(ui->canvas, &line, at, room.width, style, draw);
        if (draw && entry->turn && (i == 0 || entry[-1].turn != entry->turn))
            widget_text(ui, (Point){at.x - 14, at.y + 3}, flush_right(style_text(12, INK_QUIET)), "%d",
                        entry->turn);
    }
    return at.y - room.y;
}

void menu_log_draw(MenuLog *log, Ui *ui) {
    Rect sheet = rect_centred(rect_centre(ui->bounds), WIDTH, HEIGHT);
    Rect room = widget_sheet_begin(ui, sheet, "Log");
    Rect lines = {room.x + GUTTER, room.y, room.width - GUTTER - RAIL - PADDING, room.height};
    widget_sheet_end(ui, sheet,
                     (Intent){INTENT_OPEN, SCREEN_PLAY}); // it has the focus, since the arrows scroll
    lines.height -= flow_entries(log, ui, lines, false);
    flow_entries(log, ui, lines, true);
    draw_rail(log, ui, (Rect){rect_right(room) - RAIL, room.y, RAIL, room.height});
}
