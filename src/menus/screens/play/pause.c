// The menu that interrupts a run.
#include "menus/core/menu_input.h"
#include "menus/core/screen.h"
#include "menus/hud/hud.h"

#include <inttypes.h>

enum { BUTTON_PITCH = 44 };

typedef struct {
    Message label;
    Intent intent;
    Message unsaved_label; // in a run that is not kept; may be empty
} Entry;

static const Entry PAUSE_ENTRIES[] = {
    {MSG_INIT("Resume"), {INTENT_OPEN, SCREEN_PLAY}},
    {MSG_INIT("All actions"), {INTENT_OPEN, SCREEN_HELP}},
    {MSG_INIT("Guide and codex"), {INTENT_OPEN, SCREEN_CODEX}},
    {MSG_INIT("Deeds"), {INTENT_OPEN, SCREEN_DEEDS}},
    {MSG_INIT("Options"), {INTENT_OPEN, SCREEN_OPTIONS}},
    {MSG_INIT("Controls"), {INTENT_OPEN, SCREEN_CONTROLS}},
    {MSG_INIT("Save and go to the title"), {INTENT_LEAVE_RUN, SCREEN_TITLE}, MSG_INIT("Leave the workshop")},
    {MSG_INIT("Save and quit"), {INTENT_QUIT}, MSG_INIT("Quit")},
};

static Entry entry_at(const MenuContext *menus, int index) {
    Entry entry = PAUSE_ENTRIES[index];
    bool in_trial = menus->trial.view.def != NULL;
    if (in_trial && entry.intent.kind == INTENT_LEAVE_RUN)
        return (Entry){menus_paints_trial(menus) ? MSG_PATTERN("Back to painting")
                                                 : MSG_PATTERN("All trials"),
                       {INTENT_LEAVE_RUN, SCREEN_TRIALS}};
    if (entry.unsaved_label.kind && (in_trial || game_run(menus->ui.game).terms.unscored))
        entry.label = entry.unsaved_label;
    return entry;
}

static void draw(MenuContext *menus) {
    Ui *ui = &menus->ui;
    Rect panel = rect_centred(rect_centre(ui->bounds), 300, 104 + COUNT_OF(PAUSE_ENTRIES) * BUTTON_PITCH);
    Rect inner = rect_inset(panel, 24);
    widget_panel(ui, panel);
    widget_label(ui, (Rect){inner.x, panel.y + 10, inner.width, 40}, centred(style_title(26, INK_GOLD)),
                 ui_words(ui, MSG("Paused")));
    widget_rule(ui, (Point){inner.x, panel.y + 54}, inner.width);
    for (int i = 0; i < COUNT_OF(PAUSE_ENTRIES); i++) {
        Rect rect = {inner.x, panel.y + 68 + i * BUTTON_PITCH, inner.width, BUTTON_PITCH - 8};
        Entry entry = entry_at(menus, i);
        widget_button(ui, menu_spot(rect, entry.intent), ui_words(ui, entry.label),
                      style_text(16, INK_PLAIN));
    }
    if (menus->trial.view.def)
        return;
    const char *seed = text_format(ui_arena(ui), "%" PRIu64, game_run(ui->game).seed);
    widget_say(ui, (Point){rect_centre(panel).x, rect_bottom(panel) - 28}, centred(style_text(12, INK_QUIET)),
               MSG("Seed {seed}", msg_verbatim(seed)));
}

// The key that pauses also resumes.
static void handle(MenuContext *menus, const Input *input) {
    if (input->kind == INPUT_PRESS && input->action == ACTION_PAUSE)
        menus_act(menus, PAUSE_SCREEN.back);
    else
        menus_handle_menu(menus, input);
}

const Screen PAUSE_SCREEN = {
    .draw = draw,
    .hud = HUD_BEHIND,
    .dimming = 60,
    .back = {INTENT_OPEN, SCREEN_PLAY},
    .reload = RELOAD_REOPENS,
    .handle = handle,
};
