// The menu that interrupts a run.
#include "menus/core/menu_input.h"
#include "menus/core/screen.h"
#include "menus/hud/hud.h"

#include <inttypes.h>

enum { BUTTON_PITCH = 44 };

typedef struct {
    const char *label;
    Intent intent;
    const char *unsaved_label; // in a run that is not kept; may be NULL
} Entry;

static const Entry PAUSE_ENTRIES[] = {
    {"Resume", {INTENT_OPEN, SCREEN_PLAY}},
    {"All actions", {INTENT_OPEN, SCREEN_HELP}},
    {"Guide and codex", {INTENT_OPEN, SCREEN_CODEX}},
    {"Options", {INTENT_OPEN, SCREEN_OPTIONS}},
    {"Controls", {INTENT_OPEN, SCREEN_CONTROLS}},
    {"Save and go to the title", {INTENT_LEAVE_RUN, SCREEN_TITLE}, "Leave the workshop"},
    {"Save and quit", {INTENT_QUIT}, "Quit"},
};

static void draw(MenuContext *menus) {
    Ui *ui = &menus->ui;
    Rect panel = rect_centred(rect_centre(ui->bounds), 300, 104 + COUNT_OF(PAUSE_ENTRIES) * BUTTON_PITCH);
    Rect inner = rect_inset(panel, 24);
    widget_panel(ui, panel);
    widget_label(ui, (Rect){inner.x, panel.y + 10, inner.width, 40}, centred(style_title(26, INK_GOLD)),
                 "Paused");
    widget_rule(ui, (Point){inner.x, panel.y + 54}, inner.width);
    for (int i = 0; i < COUNT_OF(PAUSE_ENTRIES); i++) {
        Rect rect = {inner.x, panel.y + 68 + i * BUTTON_PITCH, inner.width, BUTTON_PITCH - 8};
        const Entry *entry = &PAUSE_ENTRIES[i];
        bool unsaved = entry->unsaved_label && game_run(ui->game).terms.unscored;
        widget_button(ui, menu_spot(rect, entry->intent), unsaved ? entry->unsaved_label : entry->label,
                      style_text(16, INK_PLAIN));
    }
    widget_text(ui, (Point){rect_centre(panel).x, rect_bottom(panel) - 28},
                centred(style_text(12, INK_QUIET)), "Seed %" PRIu64, game_run(ui->game).seed);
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
