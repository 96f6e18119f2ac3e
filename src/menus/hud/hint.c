#include "menus/hud/hint.h"

#include "base/text.h"
#include "menus/hud/action_bar.h"
#include "menus/input/bindings.h"

#include <string.h>

// A hint counts as read after both of the first two, and goes after both of the next two. Time is needed as
// well as commands because a held key gives many a second.
enum { READ_COMMANDS = 2, READ_TIME = 5000, STAY_COMMANDS = 8, STAY_TIME = 14000 };
// One whose cause the player has dealt with needs less.
enum { GLANCE_TIME = 2000 };
enum { CLEAR_OF_LOG = 152, INSET = 12, HEAD = 44 };

typedef struct {
    HintRef items[MOST_HINTS];
    int count;
} Hints;

static HintRef first_unread(const Hints *due, const Ui *ui, const Profile *profile, HintRef on_show) {
    EACH (const HintRef, hint, *due)
        if (*hint != on_show && !profile_find(profile, ui->content, KIND_HINT, *hint))
            return *hint;
    return 0;
}

// A hint goes with its cause. One that goes unread comes back when it next applies.
void hud_hint_follow(HudHint *panel, const Ui *ui, Profile *profile) {
    Hints due;
    due.count = game_hints(ui->game, due.items, MOST_HINTS);
    bool applies = REFS_INCLUDE(due, panel->hint);
    Millis age = ui->now - panel->since;
    panel->commands++;
    bool is_read = applies ? panel->commands >= READ_COMMANDS && age >= READ_TIME : age >= GLANCE_TIME;
    if (is_read)
        profile_meet(profile, ui->content, KIND_HINT, panel->hint);
    HintRef next = first_unread(&due, ui, profile, panel->hint);
    bool presses = content_hint(ui->content, next)->urgent && !content_hint(ui->content, panel->hint)->urgent;
    if (!applies || (next && (is_read || presses)))
        *panel = (HudHint){next, ui->now};
    else if (panel->commands >= STAY_COMMANDS && age >= STAY_TIME)
        *panel = (HudHint){0};
}

void hud_hint_dismiss(HudHint *panel, const Ui *ui, Profile *profile) {
    profile_meet(profile, ui->content, KIND_HINT, panel->hint);
    *panel = (HudHint){0};
}

// NULL if there is no such action.
static const char *key_for(const Ui *ui, Span name) {
    for (Action action = 1; action < ACTION_COUNT; action++)
        if (span_is(name, ACTIONS[action].key))
            return ui->keys.of[action];
    return NULL;
}

const char *hint_with_keys(const Ui *ui, const char *words) {
    TextBuffer filled = {0};
    for (const char *rest = ui_data(ui, words); *rest;) {
        const char *close = *rest == '{' ? strchr(rest, '}') : NULL;
        const char *key = close ? key_for(ui, span_between(rest + 1, close)) : NULL;
        size_t piece = key ? strlen(key) : 1 + strcspn(rest + 1, "{");
        text_add(&filled, "%.*s", (int)piece, key ? key : rest);
        rest = key ? close + 1 : rest + piece;
    }
    const char *text = text_format(ui_arena(ui), "%s", filled.items ? filled.items : "");
    VEC_FREE(filled);
    return text;
}

const char *hint_text(const Ui *ui, HintRef hint) {
    return hint_with_keys(ui, content_hint(ui->content, hint)->head.description);
}

static int card_foot(const Ui *ui) {
    return menu_action_bar_corner_foot(ui) - CLEAR_OF_LOG;
}

Rect hud_hint_draw_card(Ui *ui, SpriteRef icon, const char *heading, const char *text, Colour edge) {
    TextStyle style = style_text(14, INK_PLAIN);
    int width = SIDE_WIDTH - 16 - 2 * INSET;
    int height = HEAD + 8 + canvas_paragraph(ui->canvas, text, (Point){0}, width, style, false);
    Rect card = {MARGIN, card_foot(ui) - height, width + 2 * INSET, height};
    canvas_glow(ui->canvas, card, 8, paint_faded(edge, 30));
    widget_panel(ui, card);
    canvas_frame(ui->canvas, card, 1, paint_faded(edge, 70));
    canvas_sprite(ui->canvas, icon, (Rect){card.x + 8, card.y + 6, 32, 32}, paint_opaque(HUE_WHITE));
    widget_label(ui, (Rect){card.x + 46, card.y + 8, card.width - 84, 28}, style_title(18, edge), heading);
    canvas_paragraph(ui->canvas, text, (Point){card.x + INSET, card.y + HEAD - 2}, width, style, true);
    return card;
}

int hud_hint_draw(const HudHint *panel, Ui *ui) {
    if (!panel->hint)
        return card_foot(ui);
    const HintDef *hint = content_hint(ui->content, panel->hint);
    Rect card = hud_hint_draw_card(ui, hint->icon, ui_data(ui, hint->head.name), hint_text(ui, panel->hint),
                                   hint->urgent ? INK_BAD : INK_SIGIL);
    widget_button(ui,
                  (Spot){.id.kind = SPOT_HUD,
                         .rect = {rect_right(card) - 32, card.y + 10, 22, 22},
                         .press = {INTENT_DISMISS_HINT}},
                  "×", style_heavy(15, INK_QUIET));
    return card.y;
}
