#include "menus/core/menu_state.h"

enum { WHEEL_LINES = 3 };

static void follow_hints(MenuManager *menus) {
    if (menus->ui.settings->of[SETTING_HINTS])
        hud_hint_follow(&menus->annals.hint, &menus->ui, menus->setup.profile);
}

void annals_enter_run(MenuManager *menus) {
    Annals *annals = &menus->annals;
    if (menus->setup.watching)
        return;
    annals->hint = (HudHint){0};
    annals->log.entries.count = 0;
    menu_log_note(&annals->log, menus->ui.game, 0);
    recap_begin(&annals->recap, menus->ui.game);
    follow_hints(menus);
}

bool annals_note(MenuManager *menus) {
    Annals *annals = &menus->annals;
    RunView run = game_run(menus->ui.game);
    menu_log_note(&annals->log, menus->ui.game, run.turn);
    recap_note(&annals->recap, menus->ui.game);
    if (run.state == RUN_PLAYING)
        follow_hints(menus);
    return annals->recap.ends_in_death && run.state == RUN_PLAYING;
}

void annals_free(Annals *annals) {
    VEC_FREE(annals->examine.sightings);
    VEC_FREE(annals->log.entries);
    menu_codex_free(&annals->codex);
    menu_history_free(&annals->history);
    recap_free(&annals->recap);
    playback_free(annals->replay.playback);
}

void annals_draw_hud(MenuManager *menus, int top) {
    if (!menus->ui.settings->of[SETTING_HINTS])
        menus->annals.hint = (HudHint){0};
    if (SCREENS[menus->screen].on_map)
        hud_draw_foes(&menus->ui, top, hud_hint_draw(&menus->annals.hint, &menus->ui),
                      menus->targeting.selected);
}

void annals_dismiss_hint(MenuManager *menus, Intent intent) {
    (void)intent;
    menus_sound(menus, "ui_back");
    hud_hint_dismiss(&menus->annals.hint, &menus->ui, menus->setup.profile);
}

Recap *menu_manager_recap(MenuManager *menus) {
    return &menus->annals.recap;
}

// The cursor, or else what the mouse is over, or else the selected foe.
static Point cell_in_mind(const MenuManager *menus) {
    const Ui *ui = &menus->ui;
    const Spot *under = ui->mouse_in_use ? ui_spot_at(ui, ui->pointer) : NULL;
    Point cell;
    if (menus->targeting.mode)
        return menus->targeting.cursor;
    if (menus_pointed_cell(menus, &cell))
        return cell;
    const ActorView *actor =
        scene_actor(game_scene(ui->game),
                    under && under->topic.kind == TOPIC_ACTOR ? under->topic.ref : menus->targeting.selected);
    return actor ? actor->at : (Point){-1, -1};
}

void screen_examine_open(MenuManager *menus) {
    menu_examine_open(&menus->annals.examine, &menus->ui, cell_in_mind(menus));
}

void screen_examine_draw(MenuManager *menus) {
    menu_examine_draw(&menus->annals.examine, &menus->ui);
}

void screen_log_open(MenuManager *menus) {
    menus->annals.log.hidden = 0;
}

void screen_log_draw(MenuManager *menus) {
    menu_log_draw(&menus->annals.log, &menus->ui);
}

// Up, down and the wheel go by lines, and left and right by pages.
void screen_log_handle(MenuManager *menus, const Input *input) {
    MenuLog *log = &menus->annals.log;
    Point step = action_step(input->action);
    bool is_wheel = input->chord.device == DEVICE_MOUSE &&
                    (input->chord.code == MOUSE_WHEEL_UP || input->chord.code == MOUSE_WHEEL_DOWN);
    if (input->kind == INPUT_PRESS && is_wheel)
        menu_log_scroll(log, input->chord.code == MOUSE_WHEEL_UP ? WHEEL_LINES : -WHEEL_LINES);
    else if (input->kind == INPUT_PRESS && action_is_move(input->action))
        menu_log_scroll(log, step.x ? -step.x * int_max(1, log->shown - 1) : -step.y);
    else
        menus_handle_menu(menus, input);
}

void screen_log_act(MenuManager *menus, Intent intent) {
    menu_log_scroll(&menus->annals.log, intent.value * int_max(1, menus->annals.log.shown - 1));
}

void screen_codex_open(MenuManager *menus) {
    menu_codex_open(&menus->annals.codex, &menus->ui, menus->setup.profile, CODEX_GUIDE);
}

void screen_codex_draw(MenuManager *menus) {
    if (!menus->ui.game)
        widget_picture(&menus->ui, "picture_title", 60);
    menu_codex_draw(&menus->annals.codex, &menus->ui, menus->setup.profile, SCREENS[SCREEN_CODEX].back);
}

void screen_codex_act(MenuManager *menus, Intent intent) {
    if (intent.value != CODEX_REPEAT_HINTS) {
        menu_codex_open(&menus->annals.codex, &menus->ui, menus->setup.profile, (CodexTab)intent.value);
        return;
    }
    profile_forget_all(menus->setup.profile, KIND_HINT);
    menus->annals.codex.hints_repeat = true;
}

void screen_history_act(MenuManager *menus, Intent intent) {
    SaveNotice notice = {0};
    menus->ui.page = 0;
    menu_history_open(&menus->annals.history, menus->setup.saves, (HistoryOrder)intent.value, &notice);
    if (notice.text[0])
        menu_manager_notify(menus, notice.text);
}

void screen_history_open(MenuManager *menus) {
    screen_history_act(menus, intent_own(HISTORY_BEST, 0));
}

void screen_history_draw(MenuManager *menus) {
    menu_history_draw(&menus->annals.history, &menus->ui, menus->setup.saves);
}

void screen_recap_act(MenuManager *menus, Intent intent) {
    menu_recap_act(&menus->annals.replay, &menus->ui, &menus->annals.recap, (RecapDeed)intent.value);
}

void screen_recap_open(MenuManager *menus) {
    screen_recap_act(menus, intent_own(RECAP_REPLAY, 0));
}

void screen_recap_draw(MenuManager *menus) {
    menu_recap_draw(&menus->annals.replay, &menus->ui, &menus->annals.recap, menus->setup.renderer);
}
