// What the parts of the painter's screen share.
#include "menus/screens/modding/painter/painter.h"
#include "text/letter_case.h"

#include <string.h>

enum { GAP = 4, ARROW = 26, KEYS_WIDTH = 40, BIG_STEP = 10 };

void control_button(Ui *ui, Rect *row, int width, Message label, Intent intent) {
    widget_button(ui, menu_spot((Rect){row->x, row->y, width, row->height}, intent), ui_words(ui, label),
                  label.colour ? style_heavy(14, label.colour) : style_text(14, INK_PLAIN));
    row->x += width + GAP;
}

void control_stepper(Ui *ui, Rect rect, Message value, PainterButton button) {
    bool counts = button == PAINTER_WIDTH || button == PAINTER_HEIGHT || button == PAINTER_ZOOM;
    canvas_fill(ui->canvas, rect, paint_faded(HUE_WELL, 70));
    widget_message(ui, (Rect){rect.x + ARROW + 2, rect.y, rect.width - 2 * ARROW - 4, rect.height},
                   centred(style_text(14, INK_PLAIN)), value);
    for (int step = -1; step <= 1; step += 2) {
        Spot spot =
            menu_spot((Rect){step < 0 ? rect.x : rect_right(rect) - ARROW, rect.y, ARROW, rect.height},
                      painter_intent(button, step));
        spot.second = painter_intent(button, BIG_STEP * step);
        const char *const signs[2][2] = {{"‹", "›"}, {"−", "+"}};
        widget_button(ui, spot, signs[counts][step > 0], style_heavy(16, INK_PLAIN));
    }
}

void control_field(Ui *ui, Rect rect, TextField field) {
    Rect box = {rect.x, rect.y, rect.width - KEYS_WIDTH - GAP, rect.height};
    Rect words = {box.x + 8, box.y, box.width - 16, box.height};
    TextStyle style = style_text(15, INK_PLAIN);
    bool pointed =
        ui_add_spot(ui, menu_spot(box, painter_intent(ui->on_pad ? PAINTER_KEYS : PAINTER_SEARCH, 0)));
    int width = int_min(words.width, canvas_text_width(ui->canvas, field.text, style));
    canvas_fill(ui->canvas, box, paint_opaque(HUE_INK));
    canvas_frame(ui->canvas, box, 1, paint_opaque(field.is_active || pointed ? INK_GOLD : HUE_BORDER));
    if (field.is_selected)
        canvas_fill(ui->canvas, (Rect){words.x - 2, box.y + 4, width + 4, box.height - 8},
                    paint_faded(INK_MANA, 35));
    if (*field.text)
        widget_label(ui, words, style, field.text);
    else
        widget_message(ui, (Rect){words.x + 4, words.y, words.width, words.height}, style_text(14, INK_QUIET),
                       field.hint);
    if (field.is_active)
        canvas_fill(ui->canvas, (Rect){words.x + width + 1, box.y + 6, 2, box.height - 12},
                    paint_opaque(INK_GOLD));
    Rect keys = {rect_right(box) + GAP, rect.y, 0, rect.height};
    // Translators: a button that opens keys drawn on the screen.
    control_button(ui, &keys, KEYS_WIDTH, MSG("abc"), painter_intent(PAINTER_KEYS, 0));
}

static char *lowered(const Ui *ui, const char *text) {
    char *copy = span_copy(span_trim(span_of(text)), ui_arena(ui));
    letter_case_lower(copy, (int)strlen(copy));
    return copy;
}

int control_match(const Ui *ui, const char *typed, const char *name, const char *id) {
    const char *wanted = lowered(ui, typed);
    const char *whole = lowered(ui, name);
    const char *found = strstr(whole, wanted);
    if (strcmp(whole, wanted) == 0 || strcmp(id, wanted) == 0 || !*wanted)
        return BEST_MATCH;
    if (!found)
        return strstr(id, wanted) != NULL;
    return found == whole ? BEST_MATCH - 1 : 1 + (found[-1] == ' ');
}

Message control_kind_name(DefKind kind) {
    static const Message NAMES[] = {MSG_INIT("Room"), MSG_INIT("Floor"), MSG_INIT("Trial")};
    return NAMES[(kind == KIND_FLOOR) + 2 * (kind == KIND_TRIAL)];
}

bool painter_keep_draft(MenuContext *menus) {
    SaveNotice notice = {0};
    bool kept = drafts_keep(painter_painting(menus), menus->setup.saves, &notice);
    if (!kept)
        menus_notify(menus, notice.message);
    save_notice_clear(&notice);
    return kept;
}
