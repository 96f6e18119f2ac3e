#include "menus/core/medal.h"

#include "content/unlocks.h"
#include "save/deed_progress.h"

enum { UNEARNED_TINT = 0x9a94ac, INDENT = MEDAL_SMALL + 10, TASK_HEIGHT = 34 };

// The medal and its icon take one whole zoom between them, so the medal may lie a little beyond `rect`.
void medal_draw(Ui *ui, Rect rect, const DeedDef *deed, int count) {
    enum { ICON_PIXELS = 16, MEDAL_PIXELS = 32, LEEWAY = 14, RULER = 1000 };
    bool is_done = count >= deed->goal;
    int pixels = rect.width * RULER / canvas_from_pixels(ui->canvas, (Point){RULER, 0}).x;
    int zoom = int_max(1, (pixels + LEEWAY) / MEDAL_PIXELS);
    int side = canvas_from_pixels(ui->canvas, (Point){zoom * ICON_PIXELS, 0}).x + 2;
    canvas_sprite(ui->canvas, skin_sprite(ui, is_done ? "ui_medal" : "ui_medal_unearned"),
                  rect_centred(rect_centre(rect), 2 * side - 1, 2 * side - 1), paint_opaque(HUE_WHITE));
    canvas_sprite(ui->canvas, deed->icon, rect_centred(rect_centre(rect), side, side),
                  paint_opaque(is_done ? HUE_WHITE : UNEARNED_TINT));
}

void medal_meter(Ui *ui, Rect rect, const DeedDef *deed, int count) {
    enum { MOST_NOTCHES = 8 };
    widget_meter(ui, rect, count, deed->goal, (Ramp){0xffec8f, INK_GOLD, 0xd6701f});
    for (int notch = 1; notch < deed->goal && deed->goal <= MOST_NOTCHES; notch++)
        canvas_fill(ui->canvas, (Rect){rect.x + rect.width * notch / deed->goal - 1, rect.y, 2, rect.height},
                    paint_opaque(HUE_BORDER));
}

Message medal_option(const Ui *ui, Unlock option) {
    Message name = msg_data(unlocks_head(ui->content, option)->name);
    if (option.kind == KIND_GLYPH)
        return MSG_IN(ui_arena(ui), "Glyph: {glyph}", name);
    if (option.kind == KIND_WAY)
        return MSG_IN(ui_arena(ui), "Side way: {floor}", name);
    const CreatureDef *class = content_class(ui->content, content_kit(ui->content, option.ref)->hero_class);
    return MSG_IN(ui_arena(ui), "{class} kit: {kit}", msg_data(class->head.name), name);
}

static TextStyle task_style(void) {
    return style_text(12, INK_PLAIN);
}

static int task_height(Ui *ui, int width, const DeedDef *deed) {
    return canvas_paragraph(ui->canvas, ui_data(ui, deed->head.description), (Point){0}, width - INDENT,
                            task_style(), false);
}

int medal_entry_height(Ui *ui, int width, const DeedDef *deed) {
    return MEDAL_ENTRY_HEIGHT + int_max(0, task_height(ui, width, deed) - TASK_HEIGHT);
}

void medal_draw_entry(Ui *ui, Rect rect, const DeedDef *deed, int count) {
    enum { FIGURES = 40 };
    bool is_done = count >= deed->goal;
    bool is_counted = !is_done && deed->goal > 1;
    Rect words = {rect.x + INDENT, rect.y - 2, rect.width - INDENT, 22};
    medal_draw(ui, (Rect){rect.x, rect.y + 2, MEDAL_SMALL, MEDAL_SMALL}, deed, count);
    widget_label(ui, (Rect){words.x, words.y, words.width - (is_counted ? FIGURES : 0), words.height},
                 style_title(18, is_done ? INK_GOLD : INK_PLAIN), ui_data(ui, deed->head.name));
    Rect task = {words.x, rect.y + 19, words.width, TASK_HEIGHT + rect.height - MEDAL_ENTRY_HEIGHT};
    int spare = int_max(0, task.height - task_height(ui, rect.width, deed));
    widget_paragraph(ui, (Rect){task.x, task.y + spare / 2, task.width, task.height}, task_style(),
                     (RichText){ui_data(ui, deed->head.description)});
    if (deed->opens.count)
        widget_message(ui, (Rect){words.x, rect_bottom(task), words.width, 18},
                       is_done ? style_heavy(13, INK_SIGIL) : style_text(12, INK_QUIET),
                       medal_option(ui, deed->opens.items[0]));
    if (!is_counted)
        return;
    medal_meter(ui, (Rect){rect.x + 10, rect.y + 60, MEDAL_SMALL - 20, 6}, deed, count);
    widget_text(ui, (Point){rect_right(rect), rect.y + 1}, flush_right(style_heavy(13, INK_GOLD)), "%d/%d",
                count, deed->goal);
}

Message medal_tally(const Ui *ui, const Progress *progress) {
    int done = 0;
    int all = 0;
    for (DeedRef ref = 1; ref <= content_count(ui->content, KIND_DEED); ref++) {
        const DeedDef *deed = content_deed(ui->content, ref);
        all += deed->on != FEAT_NEVER;
        done += deed->on && deed_progress_is_done(progress, deed);
    }
    return MSG_IN(ui_arena(ui), "{count} of {all}", msg_int(done), msg_int(all));
}

void medal_padlock(Ui *ui, Point centre) {
    canvas_sprite(ui->canvas, skin_sprite(ui, "ui_padlock"), rect_centred(centre, 32, 32),
                  paint_opaque(HUE_WHITE));
}
