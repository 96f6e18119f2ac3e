// The screens for modders, and keeping the player's place while the data or the game changes under them.
#include "menus/core/menu_state.h"
#include "menus/screens/modding/mods.h"

enum { RELOAD_NEWS_TIME = 2500 };

// The others show something that has gone with the old menus, or that the game asks for again.
static bool can_reopen(const MenuManager *before) {
    ScreenId screen = before->screen;
    if (!before->ui.game)
        return screen != SCREEN_TYPING;
    return screen == SCREEN_PAUSE || screen == SCREEN_PROBLEMS ||
           (SCREENS[screen].key && screen != SCREEN_EXAMINE);
}

void menu_manager_return_to(MenuManager *menus, const MenuManager *before) {
    Ui *ui = &menus->ui;
    ui->pointer = before->ui.pointer;
    ui->mouse_in_use = before->ui.mouse_in_use;
    menus->banner = before->banner;
    menus->boss_bar = before->boss_bar;
    menus->bench = before->bench;
    menus->behind_problems = before->behind_problems;
    if (can_reopen(before))
        menus_open(menus, before->screen);
    if (menus->screen != before->screen)
        return;
    menus->powers.tab = before->powers.tab;
    ui->page = before->screen == SCREEN_WORKSHOP || before->screen == SCREEN_MODS ? before->ui.page : 0;
    ui->pointed = before->ui.pointed;
}

static Intent leave_problems(const MenuManager *menus) {
    if (menus->ui.game)
        return (Intent){INTENT_OPEN,
                        menus->behind_problems == SCREEN_WORKSHOP ? SCREEN_WORKSHOP : SCREEN_PLAY};
    return (Intent){INTENT_OPEN, menus->behind_problems == SCREEN_MODS ? SCREEN_MODS : SCREEN_TITLE};
}

void menu_manager_reloaded(MenuManager *menus, Millis now) {
    bool showing = menus->screen == SCREEN_PROBLEMS;
    menus->reloaded_at = now;
    if (!showing)
        menus->behind_problems = menus->screen;
    if (menus->setup.problems->error_count)
        menus_open(menus, SCREEN_PROBLEMS);
    else if (showing)
        menus_act(menus, leave_problems(menus));
}

void screen_problems_draw(MenuManager *menus) {
    menu_problems_draw(&menus->ui, menus->setup.problems, *menus->setup.data_state, leave_problems(menus));
}

void screen_problems_act(MenuManager *menus, Intent intent) {
    (void)intent;
    Intent leave = leave_problems(menus);
    menus->behind_problems = SCREEN_TITLE;
    menus_act(menus, leave);
}

void screen_mods_draw(MenuManager *menus) {
    menu_mods_draw(&menus->ui, menus->setup.mods);
}

void menus_draw_modding_badges(MenuManager *menus) {
    ScreenId screen = menus->screen;
    if (screen == SCREEN_PLAY && menus->bench.in_use)
        menu_workshop_draw_button(&menus->ui);
    if (screen == SCREEN_PLAY || screen == SCREEN_WORKSHOP || screen == SCREEN_TITLE || screen == SCREEN_MODS)
        menu_problems_draw_badge(&menus->ui, menus->setup.problems,
                                 menus->reloaded_at && menus->ui.now - menus->reloaded_at < RELOAD_NEWS_TIME);
}

void screen_workshop_draw(MenuManager *menus) {
    menu_workshop_draw(&menus->bench, &menus->ui);
}

void screen_workshop_handle(MenuManager *menus, const Input *input) {
    Point cell;
    if (input->kind == INPUT_LEFT_DOWN && menus_pointed_cell(menus, &cell))
        bench_choose_cell(&menus->bench, menus->ui.game, cell);
    else
        menus_handle_menu(menus, input);
}

void screen_workshop_act(MenuManager *menus, Intent intent) {
    Bench *bench = &menus->bench;
    if (bench->tab != (BenchTab)intent.value)
        menus->ui.page = 0;
    bench->tab = (BenchTab)intent.value;
    bench->saved[0] = '\0';
    bench->subject = intent.command.index ? intent.command.index : bench->subject;
}

void menu_manager_enter_workshop(MenuManager *menus, const Game *game, ActorId subject) {
    int page = menus->screen == SCREEN_WORKSHOP ? menus->ui.page : 0;
    SpotId pointed = menus->screen == SCREEN_WORKSHOP ? menus->ui.pointed : (SpotId){SPOT_MENU, 0};
    menus->bench.in_use = true;
    menus->bench.saved[0] = '\0';
    if (subject) {
        menus->bench.subject = subject;
        menus->bench.has_cell = false;
    }
    menu_manager_enter_run(menus, game);
    if (menus->screen != SCREEN_PLAY)
        return;
    menus_open(menus, SCREEN_WORKSHOP);
    menus->ui.page = page;
    menus->ui.pointed = pointed;
}

void menu_manager_scenario_saved(MenuManager *menus, const char *path) {
    text_copy_whole(menus->bench.saved, sizeof menus->bench.saved, path);
}
