// The result of a trial. It keeps to the side, so that the room can be seen as it ended.
#include "menus/core/screen.h"

enum { WIDTH = 250, PITCH = 38, HEAD = 84 };

typedef struct {
    bool is_shown;
} TrialEndScreen;

static Message heading_of(const TrialView *view) {
    if (view->state == TRIAL_FAILED)
        return MSG_PATTERN("Failed");
    if (view->def->par == NO_PAR)
        return MSG_PATTERN("Solved");
    if (view->moves < view->def->par)
        return MSG_PATTERN("Under par!");
    return view->moves == view->def->par ? MSG_PATTERN("Solved at par") : MSG_PATTERN("Solved");
}

static bool ends_tutorial(const Ui *ui, const TrialView *view) {
    return view->state == TRIAL_SOLVED && view->def->is_tutorial &&
           !content_trial(ui->content, view->next)->is_tutorial;
}

static const char *remark_on(const Ui *ui, const TrialView *view) {
    if (view->state == TRIAL_FAILED)
        return ui_words(ui, game_run(ui->game).state != RUN_LOST ? MSG("The task is lost.")
                                                                 : MSG("You have fallen."));
    if (ends_tutorial(ui, view))
        return ui_words(ui, MSG("That ends the tutorial."));
    if (view->moves > view->def->par)
        return ui_words(ui, MSG_N("It can be done in {n} move.", "It can be done in {n} moves.",
                                  msg_int(view->def->par)));
    if (view->moves < view->best)
        return ui_words(ui, MSG("Your best was {best}.", msg_int(view->best)));
    return ui_words(ui, MSG_N("In {n} move.", "In {n} moves.", msg_int(view->moves)));
}

static Spot next_button(Rect *rect, Intent intent) {
    rect->y += PITCH;
    return menu_spot(*rect, intent);
}

// The first has the focus.
static void draw_buttons(MenuContext *menus, Rect rect) {
    Ui *ui = &menus->ui;
    const TrialView *view = &menus->trial.view;
    bool is_solved = view->state == TRIAL_SOLVED;
    Intent leave = TRIAL_END_SCREEN.back;
    Message way_out = menus_paints_trial(menus) ? MSG_PATTERN("Back to painting") : MSG_PATTERN("All trials");
    if (ends_tutorial(ui, view))
        hud_trial_button(ui, next_button(&rect, (Intent){INTENT_LEAVE_RUN, SCREEN_CLASSES}), MSG("New run"),
                         0);
    if (is_solved && view->next)
        hud_trial_button(ui, next_button(&rect, (Intent){INTENT_TRIAL, view->next}), MSG("Next trial"),
                         ends_tutorial(ui, view) ? ACTION_NONE : ACTION_CONFIRM);
    if (is_solved)
        hud_trial_button(ui, next_button(&rect, leave), way_out, ACTION_BACK);
    hud_trial_control(&menus->trial, ui, next_button(&rect, leave), TRIAL_UNDO);
    hud_trial_control(&menus->trial, ui, next_button(&rect, leave), TRIAL_RETRY);
    if (!is_solved && view->def->hints.count)
        hud_trial_control(&menus->trial, ui, next_button(&rect, leave), TRIAL_HINT);
    if (!is_solved)
        hud_trial_button(ui, next_button(&rect, leave), way_out, ACTION_BACK);
}

static void draw(MenuContext *menus) {
    Ui *ui = &menus->ui;
    const TrialView *view = &menus->trial.view;
    bool is_solved = view->state == TRIAL_SOLVED;
    int buttons = 3 + (is_solved ? view->next > 0 : view->def->hints.count > 0) + ends_tutorial(ui, view);
    int height = HEAD + buttons * PITCH + PADDING - 4;
    Rect panel = {ui->bounds.width - MARGIN - WIDTH, (ui->bounds.height - height) / 2, WIDTH, height};
    Rect inner = rect_inset(panel, PADDING);
    Colour colour = is_solved ? INK_GOLD : INK_BAD;
    canvas_glow(ui->canvas, panel, 12, paint_faded(colour, 40));
    widget_panel(ui, panel);
    widget_message(ui, (Rect){inner.x, panel.y + 10, inner.width, 38}, centred(style_title(28, colour)),
                   heading_of(view));
    widget_label(ui, (Rect){inner.x, panel.y + 50, inner.width, 22}, centred(style_text(14, INK_PLAIN)),
                 remark_on(ui, view));
    draw_buttons(menus, (Rect){inner.x, panel.y + HEAD - PITCH, inner.width, PITCH - 6});
}

static void begin(MenuContext *menus) {
    *(TrialEndScreen *)menus_state(menus, SCREEN_TRIAL_END) = (TrialEndScreen){0};
}

// It waits for the last move to be seen.
static bool is_ready(MenuContext *menus, Millis now) {
    (void)now;
    TrialEndScreen *screen = menus_state(menus, SCREEN_TRIAL_END);
    if (!screen->is_shown && !playback_waiting(menus->setup.playback)) {
        screen->is_shown = true;
        menus_sound(menus, menus->trial.view.state == TRIAL_SOLVED ? "quest" : "ui_refuse");
    }
    return screen->is_shown;
}

static bool ignores(MenuContext *menus, const Input *input) {
    (void)menus;
    return input->repeat;
}

const Screen TRIAL_END_SCREEN = {
    .state_size = sizeof(TrialEndScreen),
    .draw = draw,
    .hud = HUD_BEHIND,
    .back = {INTENT_LEAVE_RUN, SCREEN_TRIALS},
    .open = begin,
    .ignores = ignores,
    .is_ready = is_ready,
};
