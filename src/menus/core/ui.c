#include "menus/core/ui.h"

#include <limits.h>
#include <string.h>

void ui_begin_frame(Ui *ui, Millis now) {
    Rect bounds = canvas_bounds(ui->canvas);
    if (ui->bounds.width) // the unit may have changed under a still mouse
        ui->pointer = (Point){ui->pointer.x * bounds.width / ui->bounds.width,
                              ui->pointer.y * bounds.height / int_max(1, ui->bounds.height)};
    ui->bounds = bounds;
    ui->card = (Rect){0};
    ui->card_folds = false;
    ui->now = now;
    ui->spots.count = 0;
    memset(ui->spot_counts, 0, sizeof ui->spot_counts);
    arena_free(ui_arena(ui));
}

Arena *ui_arena(const Ui *ui) {
    return canvas_scratch(ui->canvas);
}

RichText ui_rich(const Ui *ui, Message message) {
    return canvas_words(ui->canvas, message, ui_arena(ui));
}

const char *ui_words(const Ui *ui, Message message) {
    return ui_rich(ui, message).text;
}

const char *ui_data(const Ui *ui, const char *text) {
    return ui_words(ui, msg_data(text));
}

WordedCard ui_word_card(const Ui *ui, const Card *card) {
    RichText *lines = arena_alloc(ui_arena(ui), (size_t)card->lines.count * sizeof *lines);
    for (int i = 0; i < card->lines.count; i++)
        lines[i] = ui_rich(ui, card->lines.items[i].text);
    return (WordedCard){
        card, ui_rich(ui, card->title), ui_rich(ui, card->description), {lines, card->lines.count}};
}

Message ui_key(const Ui *ui, Action action) {
    if (action == ACTION_ANY_MOVE && !*ui->keys.of[action])
        return ui->on_pad ? MSG_C("gamepad", "Stick") : MSG_C("keys", "Arrows");
    return msg_verbatim(ui->keys.of[action]);
}

bool ui_add_spot(Ui *ui, Spot spot) {
    if (ui->inert)
        return false;
    spot.id.index = ui->spot_counts[spot.id.kind]++;
    if (spot.takes_focus && ui->pointed.index == UNDECIDED_FOCUS)
        ui->pointed = spot.id;
    VEC_PUSH(ui->spots, spot);
    return spot_id_equal(spot.id, ui->pointed);
}

void ui_cover(Ui *ui, Rect sheet) {
    for (int i = ui->spots.count - 1; i >= 0; i--)
        if (rect_contains(sheet, rect_centre(ui->spots.items[i].rect)))
            REMOVE_AT(ui->spots, i);
}

const Spot *ui_spot(const Ui *ui, SpotId id) {
    EACH (const Spot, spot, ui->spots)
        if (spot_id_equal(spot->id, id))
            return spot;
    return NULL;
}

const Spot *ui_spot_at(const Ui *ui, Point at) {
    const Spot *uppermost = NULL;
    EACH (const Spot, spot, ui->spots)
        if (rect_contains(spot->rect, at))
            uppermost = spot;
    return uppermost;
}

const Spot *ui_spot_for_key(const Ui *ui, Action action) {
    EACH (const Spot, spot, ui->spots)
        if (spot->shortcut == action)
            return spot;
    return NULL;
}

// The space between two stretches of one axis; 0 if they overlap.
static int gap_between(int start, int length, int other_start, int other_length) {
    return int_max(0, int_max(other_start - start - length, start - other_start - other_length));
}

// Lower is nearer. Straying sideways counts for much more than distance, so rows and columns are kept to.
static int focus_distance(Rect from, Rect to, Point step) {
    Point offset = point_subtract(rect_centre(to), rect_centre(from));
    Point gap = {gap_between(from.x, from.width, to.x, to.width),
                 gap_between(from.y, from.height, to.y, to.height)};
    bool beyond_x = offset.x * step.x >= (from.width + to.width) / 2 - 1;
    bool beyond_y = offset.y * step.y >= (from.height + to.height) / 2 - 1;
    if ((step.x && !beyond_x) || (step.y && !beyond_y))
        return INT_MAX;
    return gap.x * (step.x ? 8 : 32) + gap.y * (step.y ? 8 : 32) + abs(offset.x) + abs(offset.y);
}

const Spot *ui_spot_toward(const Ui *ui, const Spot *from, Point step) {
    const Spot *nearest = NULL;
    int least = INT_MAX;
    EACH (const Spot, spot, ui->spots) {
        int distance = spot->id.kind > SPOT_HUD ? focus_distance(from->rect, spot->rect, step) : INT_MAX;
        if (distance < least) {
            least = distance;
            nearest = spot;
        }
    }
    return nearest;
}
