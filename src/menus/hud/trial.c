#include "menus/hud/trial.h"

#include "menus/hud/hint.h"
#include "menus/hud/hud.h"

enum { BUTTON_HEIGHT = 28, GAP = 4, INSET = 10 };

// clang-format off
static const struct {
    Message label;
    Action key, on_pad, also;
} CONTROLS[] = {
    [TRIAL_UNDO] = {MSG_INIT_C("button", "Undo"), ACTION_EXPLORE, ACTION_EXPLORE, ACTION_DISCARD},
    [TRIAL_RETRY] = {MSG_INIT_C("button", "Retry"), ACTION_REST, ACTION_REST, ACTION_REST},
    [TRIAL_HINT] = {MSG_INIT_C("button", "Hint"), ACTION_ORDER_HOLD, ACTION_DESCEND, ACTION_QUESTS},
};
// clang-format on

static Intent intent_of(const HudTrial *trial, TrialControl control) {
    if (control == TRIAL_HINT)
        return (Intent){INTENT_TRIAL_HINT};
    return (Intent){INTENT_TAKE_BACK, control == TRIAL_UNDO ? int_max(0, trial->view.moves - 1) : 0};
}

Intent hud_trial_key(const HudTrial *trial, Action action) {
    for (TrialControl i = 0; trial->view.def && i < COUNT_OF(CONTROLS); i++)
        if (action == CONTROLS[i].key || action == CONTROLS[i].on_pad || action == CONTROLS[i].also)
            return intent_of(trial, i);
    return (Intent){INTENT_NONE};
}

// After the last hint comes the lesson again.
void hud_trial_next_hint(HudTrial *trial) {
    if (trial->view.def)
        trial->hint = (trial->hint + 1) % (trial->view.def->hints.count + 1);
}

void hud_trial_button(Ui *ui, Spot spot, Message label, Action key) {
    Rect rect = spot.rect;
    bool pointed = ui_add_spot(ui, spot);
    skin_frame(ui, rect, pointed ? FRAME_BUTTON_LIT : FRAME_BUTTON);
    int cap = widget_key(ui, (Point){rect_right(rect) - 6, rect_centre(rect).y - 8}, ALIGN_RIGHT,
                         key ? ui->keys.of[key] : "", rect.width / 2);
    widget_message(ui, (Rect){rect.x + INSET, rect.y, rect.width - cap - 2 * INSET, rect.height},
                   style_text(15, pointed ? HUE_WHITE : INK_PLAIN), label);
}

void hud_trial_control(const HudTrial *trial, Ui *ui, Spot spot, TrialControl control) {
    Action key = ui->on_pad ? CONTROLS[control].on_pad : CONTROLS[control].key;
    spot.press = intent_of(trial, control);
    hud_trial_button(ui, spot, CONTROLS[control].label, *ui->keys.of[key] ? key : CONTROLS[control].also);
}

static void draw_buttons(const HudTrial *trial, Ui *ui, Rect first) {
    Spot spot = {.id.kind = SPOT_HUD, .rect = first};
    // A click between two of them must not walk the hero to whatever lies behind.
    int count = trial->view.def->hints.count ? 5 : 4;
    ui_add_spot(ui, (Spot){.id.kind = SPOT_PANEL,
                           .rect = {first.x, first.y - GAP, first.width, count * (first.height + GAP)}});
    spot.press = intent_command((Command){COMMAND_WAIT});
    hud_trial_button(ui, spot, MSG_C("button", "Wait"), ACTION_WAIT);
    for (TrialControl control = 0; (int)control < count - 2; control++) {
        spot.rect.y += first.height + GAP;
        hud_trial_control(trial, ui, spot, control);
    }
    spot.rect.y += first.height + GAP;
    spot.press = (Intent){INTENT_OPEN, SCREEN_PAUSE};
    hud_trial_button(ui, spot, MSG_C("button", "Menu"), ui->on_pad ? ACTION_PAUSE : ACTION_BACK);
}

void hud_trial_draw(const HudTrial *trial, Ui *ui, bool has_buttons) {
    const TrialView *view = &trial->view;
    const char *task =
        *view->def->task ? ui_data(ui, view->def->task) : ui_words(ui, MSG("Defeat every foe."));
    TextStyle style = style_text(14, INK_PLAIN);
    Rect panel = hud_map_rect(ui);
    Rect inner = rect_inset(panel, INSET);
    int foot = panel.y + 42 + canvas_paragraph(ui->canvas, task, (Point){0}, inner.width, style, false);
    panel.height = foot + 40 - panel.y;
    widget_panel(ui, panel);
    widget_message(ui, (Rect){inner.x, panel.y + 3, inner.width, 26}, centred(style_title(17, INK_GOLD)),
                   MSG("Task"));
    widget_rule(ui, (Point){inner.x, panel.y + 29}, inner.width);
    canvas_paragraph(ui->canvas, task, (Point){inner.x, panel.y + 36}, inner.width, style, true);
    widget_rule(ui, (Point){inner.x, foot}, inner.width);
    widget_message(ui, (Rect){inner.x, foot + 4, inner.width, 30},
                   centred(style_heavy(17, view->moves > view->def->par ? INK_BAD : INK_PLAIN)),
                   view->def->par == NO_PAR ? MSG_N("{n} move", "{n} moves", msg_int(view->moves))
                                            : MSG_N("{n} move, par {par}", "{n} moves, par {par}",
                                                    msg_int(view->moves), msg_int(view->def->par)));
    if (has_buttons && view->state == TRIAL_OPEN)
        draw_buttons(trial, ui, (Rect){panel.x, rect_bottom(panel) + GAP, panel.width, BUTTON_HEIGHT});
}

int hud_trial_draw_lesson(const HudTrial *trial, Ui *ui) {
    const TrialDef *def = trial->view.def;
    if (!trial->hint)
        return hud_hint_draw_card(ui, skin_sprite(ui, "ui_journal"), ui_data(ui, def->room.head.name),
                                  hint_with_keys(ui, def->room.head.description), INK_SIGIL)
            .y;
    Message heading = MSG("Hint {number} of {count}", msg_int(trial->hint), msg_int(def->hints.count));
    return hud_hint_draw_card(ui, skin_sprite(ui, "ui_examine"), ui_words(ui, heading),
                              hint_with_keys(ui, def->hints.items[trial->hint - 1]), INK_GOLD)
        .y;
}

void hud_trial_draw_controls(const HudTrial *trial, Ui *ui) {
    static const KeyHint hints[] = {
        {ACTION_ANY_MOVE, .does = MSG_INIT_C("key hint", "or click to move")},
        {.key = MSG_INIT_C("gesture", "Bump"), .does = MSG_INIT_C("key hint", "to attack")},
        {ACTION_ANY_SLOT, .does = MSG_INIT_C("key hint", "powers")},
        {ACTION_TRY, .does = MSG_INIT_C("key hint", "try a move")},
        {0}};
    if (trial->view.def->is_tutorial)
        hud_draw_hint_strip(ui, hints);
}
