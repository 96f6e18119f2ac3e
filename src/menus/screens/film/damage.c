#include "menus/screens/film/damage.h"

enum { NAME_WIDTH = SIDE_WIDTH - 2 * PADDING - 48 - 44, HARM_FOOT = 28, HEAD = 90, STEP_PITCH = 26 };

// It takes as many lines as it needs. Returns their height.
static int flow_name(Ui *ui, Point at, const Harm *harm, bool paint) {
    return canvas_message(ui->canvas, harm_name(ui_arena(ui), ui->content, harm), at, NAME_WIDTH,
                          style_text(14, INK_PLAIN), paint);
}

// Returns its height.
static int draw_harm(Ui *ui, Rect row, const Harm *harm, int most) {
    int left = row.x + 48;
    int width = rect_right(row) - left;
    widget_icon(ui, (Rect){row.x, row.y, 40, 40}, harm_icon(ui->content, harm),
                harm->fatal ? INK_BAD : HUE_BORDER);
    int name = flow_name(ui, (Point){left, row.y}, harm, true);
    widget_line(ui, (Point){rect_right(row), row.y}, width - NAME_WIDTH,
                flush_right(style_heavy(16, INK_BAD)), msg_int(harm->damage));
    widget_meter(ui, (Rect){left, row.y + name + 7, 96, 7}, harm->damage, most,
                 pool_ramp(ui->content, POOL_HEALTH, false));
    Message count = msg_int(harm->hits);
    Message hits =
        harm->fatal ? MSG_N("{n} hit, fatal", "{n} hits, fatal", count) : MSG_N("{n} hit", "{n} hits", count);
    widget_label(ui, (Rect){left + 100, row.y + name + 1, width - 100, 18},
                 flush_right(style_text(12, harm->fatal ? INK_BAD : INK_QUIET)), ui_words(ui, hits));
    return name + HARM_FOOT;
}

// A mark for each step, red where the hero was hurt.
static void draw_steps(Ui *ui, Point centre, const LastTurns *last, int place) {
    int count = last->to - last->from;
    for (int i = 0; i < count; i++) {
        Point at = {centre.x + (2 * i + 1 - count) * STEP_PITCH / 2, centre.y};
        if (last->from + i + 1 == place)
            canvas_diamond(ui->canvas, at, 9, paint_opaque(INK_GOLD));
        canvas_diamond(ui->canvas, at, 5, paint_opaque(last->hurt[i] ? INK_BAD : HUE_DIM));
    }
}

void film_draw_damage(Ui *ui, Rect space, const LastTurns *last, int place) {
    Rect sheet = {space.x, space.y, SIDE_WIDTH, last->harms.count ? HEAD : HEAD + 40};
    int shown = 0;
    for (; shown < last->harms.count; shown++) {
        int height = flow_name(ui, (Point){0}, &last->harms.items[shown], false) + HARM_FOOT;
        if (sheet.height + height > space.height)
            break;
        sheet.height += height;
    }
    const char *heading = ui_words(ui, MSG("The damage"));
    Rect room = widget_sheet_begin(ui, sheet, heading);
    int left = last->to - place;
    widget_line(ui, (Point){rect_right(room), sheet.y + 16},
                rect_right(room) - widget_sheet_heading_end(ui, sheet, heading),
                flush_right(style_text(13, left ? INK_QUIET : INK_BAD)),
                left ? MSG_N("{n} to go", "{n} to go", msg_int(left)) : MSG("The end"));
    draw_steps(ui, (Point){rect_centre(room).x, room.y + 8}, last, place);
    room.y += 28;
    for (int i = 0; i < shown; i++)
        room.y += draw_harm(ui, room, &last->harms.items[i], last->harms.items[0].damage);
    if (!last->harms.count)
        widget_label(ui, (Rect){room.x, room.y, room.width, 32}, centred(style_text(14, INK_QUIET)),
                     ui_words(ui, MSG("None: it was over at once.")));
}
