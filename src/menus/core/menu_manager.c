#include "menus/core/menu_state.h"

// Keys struck in the last moments of a run must not dismiss its ending, nor those meant for a fight
// answer a binding question.
enum { GRACE_MS = 600 };

void menus_open(MenuManager *menus, ScreenId screen) {
    if (menus->screen == SCREEN_INVENTORY)
        shelves_note_seen(&menus->shelves);
    menus->asked_at = 0;
    menus->screen = screen;
    menus->ui.page = menus->ui.detail = 0;
    menus->powers.tab = menus->ui.hero.may_specialise ? TAB_PATHS : TAB_TREE;
    menus->ui.pointed = (SpotId){screen == SCREEN_PLAY ? SPOT_NONE : SPOT_MENU, 0};
    menus->grab = (Grab){0};
    menus->controls = (MenuControls){0};
    if (SCREENS[screen].open)
        SCREENS[screen].open(menus);
    targeting_cancel(&menus->targeting);
}

MenuManager *menu_manager_new(const MenuSetup *setup) {
    MenuManager *menus = memory_alloc(1, sizeof *menus);
    menus->setup = *setup;
    menus->ui.canvas = setup->canvas;
    menus->ui.content = setup->content;
    menus->ui.settings = setup->settings;
    if (setup->content)
        menus->new_run.terms = profile_terms(setup->profile, setup->content);
    menus_open(menus, setup->problems->error_count ? SCREEN_PROBLEMS : SCREEN_TITLE);
    return menus;
}

void menu_manager_free(MenuManager *menus) {
    if (!menus)
        return;
    VEC_FREE(menus->classes.heroes);
    free(menus->runs.items);
    menu_powers_free(&menus->powers);
    shelves_free(&menus->shelves);
    annals_free(&menus->annals);
    VEC_FREE(menus->ui.spots);
    VEC_FREE(menus->requests);
    VEC_FREE(menus->covers);
    free(menus);
}

void menu_manager_notify(MenuManager *menus, const char *text) {
    save_notice_tell(&menus->notice, "%s", text);
    menus->notice_shown = false;
}

ScreenId menu_manager_screen(const MenuManager *menus) {
    return menus->screen;
}

const Ui *menu_manager_ui(const MenuManager *menus) {
    return &menus->ui;
}

void menus_sound(MenuManager *menus, const char *name) {
    if (menus->setup.audio)
        audio_play_named(menus->setup.audio, name);
}

void menu_manager_leave_run(MenuManager *menus, ScreenId screen, const SavedRun *saved) {
    menus->ui.game = NULL;
    menus->has_saved = saved != NULL;
    if (saved)
        menus->saved = *saved;
    menus->bench = (Bench){0};
    menus->banner = (Banner){0};
    menus->boss_bar = (BossBar){0};
    menus_open(menus, screen);
}

ScreenId menus_due_screen(const Game *game) {
    static const ScreenId for_prompt[] = {[PROMPT_NONE] = SCREEN_PLAY,
                                          [PROMPT_DIALOGUE] = SCREEN_DIALOGUE,
                                          [PROMPT_SHOP] = SCREEN_SHOP,
                                          [PROMPT_TOME] = SCREEN_TOME,
                                          [PROMPT_CONJURE] = SCREEN_CONJURE};
    return game_run(game).state == RUN_PLAYING ? for_prompt[game_prompt(game).kind] : SCREEN_ENDING;
}

static void refresh(MenuManager *menus) {
    const Game *game = menus->ui.game;
    game_hero(game, &menus->ui.hero);
    menu_action_bar_refresh(&menus->action_bar, game);
    shelves_refresh(&menus->shelves, game);
    menus->foes.count = game_targets(game, 0, menus->foes.items, WATCHED_FOES);
}

void menu_manager_enter_run(MenuManager *menus, const Game *game) {
    menus->ui.game = game;
    new_run_forget_seed(&menus->new_run);
    menus->targeting.selected = 0;
    menus->defence_warning = (Line){0};
    menus->refusal = REFUSAL_NONE;
    menus->ending_shown = false;
    menus->ending_since = 0;
    menus->halted = true;
    refresh(menus);
    shelves_note_seen(&menus->shelves);
    annals_enter_run(menus);
    menus_open(menus, menus_due_screen(game));
}

static bool has_new_foe(const Foes *before, const Foes *after) {
    EACH (const ActorId, foe, *after)
        if (!REFS_INCLUDE(*before, *foe))
            return true;
    return false;
}

// Whether the last command brought the hero to harm, under a telegraph or to another floor.
static bool was_alarming(const Game *game) {
    const Scene *scene = game_scene(game);
    const ActorView *hero = scene_actor(scene, scene->hero);
    EACH (const Event, event, game_events(game))
        if (event->kind == EVENT_FLOOR || (event->kind == EVENT_DAMAGE && event->actor == scene->hero))
            return true;
    return hero && scene_cell(scene, hero->at)->danger_at;
}

static bool hero_has_cast(const Game *game) {
    EACH (const Event, event, game_events(game))
        if (event->kind == EVENT_CAST && event->actor == game_scene(game)->hero)
            return true;
    return false;
}

void menus_show_detail(MenuManager *menus, int detail) {
    Ui *ui = &menus->ui;
    const Spot *pointed = ui_spot(ui, ui->pointed);
    if (detail && pointed)
        ui->detail_from = *pointed;
    ui->pointed = detail ? (SpotId){SPOT_MENU, 0} : ui->detail_from.id;
    ui->detail = detail;
}

void menus_refuse(MenuManager *menus, Refusal refusal) {
    menus->refusal = refusal;
    menus->halted = true;
    menus_sound(menus, "ui_refuse");
}

void menu_manager_answer(MenuManager *menus, Command command, Refusal refusal) {
    static const char *const sounds[COMMAND_KIND_COUNT] = {
        [COMMAND_BIND] = "ui_slot",     [COMMAND_LOCK] = "ui_slot",         [COMMAND_RAISE] = "ui_confirm",
        [COMMAND_LEARN] = "ui_confirm", [COMMAND_CHOOSE] = "ui_confirm",    [COMMAND_BUY] = "ui_confirm",
        [COMMAND_CANCEL] = "ui_back",   [COMMAND_ORDER] = "ui_confirm",     [COMMAND_ARRANGE] = "ui_slot",
        [COMMAND_SORT] = "ui_slot",     [COMMAND_SPECIALISE] = "ui_confirm"};
    if (menus->screen == SCREEN_INVENTORY && menus->ui.detail)
        menus_show_detail(menus, 0);
    if (refusal) {
        menus_refuse(menus, refusal);
        return;
    }
    if (sounds[command.kind])
        menus_sound(menus, sounds[command.kind]);
    Foes before = menus->foes;
    bool was_low = health_is_low(&menus->ui);
    menus->refusal = REFUSAL_NONE;
    HeroView hero_before = menus->ui.hero;
    refresh(menus);
    menus->defence_warning = defence_warning_after(&menus->ui, &hero_before, command);
    menus->halted |= menus->defence_warning.text[0] != 0;
    if (menus->defence_warning.text[0] || (!was_low && health_is_low(&menus->ui)))
        menus_sound(menus, "low_health");
    targeting_follow(&menus->targeting, &menus->ui, command);

    ScreenId due = annals_note(menus) ? SCREEN_RECAP : menus_due_screen(menus->ui.game);
    bool alarmed = has_new_foe(&before, &menus->foes) || was_alarming(menus->ui.game);
    bool browsing =
        due == SCREEN_PLAY && SCREENS[menus->screen].key && !alarmed && !hero_has_cast(menus->ui.game);
    bool changes = due != menus->screen && !browsing;
    menus->halted |= alarmed || changes;
    if (changes || command.kind == COMMAND_CHOOSE)
        menus_open(menus, due);
}

static bool is_unanswerable_yet(const MenuManager *menus, Millis now) {
    return menus->screen == SCREEN_DIALOGUE && game_prompt(menus->ui.game).binding &&
           (!menus->asked_at || now - menus->asked_at < GRACE_MS);
}

static bool is_ignored(const MenuManager *menus, const Input *input) {
    if (menus->screen == SCREEN_ENDING)
        return input->repeat || !menus->ending_shown || input->time - menus->ending_since < GRACE_MS;
    if (input->kind != INPUT_POINT && is_unanswerable_yet(menus, input->time))
        return true;
    return input->repeat && menus->halted;
}

void menu_manager_handle(MenuManager *menus, const Input *input) {
    // A player who is still hammering a slot's key has not seen the question, however long it has been up.
    if (input->kind == INPUT_PRESS && menus->asked_at && is_unanswerable_yet(menus, input->time))
        menus->asked_at = input->time;
    if (is_ignored(menus, input))
        return;
    if (input->kind != INPUT_RELEASE && (input->chord.device || input->on_pad))
        menus->ui.on_pad = input->on_pad;
    if (input->kind == INPUT_PRESS) {
        menus->halted = false;
        menus->ui.mouse_in_use = input->chord.device == DEVICE_MOUSE && menus->screen == SCREEN_PLAY;
    } else if (input->kind != INPUT_RELEASE) {
        menus->ui.pointer = input->at;
        menus->ui.mouse_in_use = true;
    }
    if (menus->setup.watching && input->action == ACTION_BACK)
        menus_act(menus, (Intent){INTENT_QUIT});
    else if (!menus->setup.watching || menus->screen == SCREEN_ENDING || input->kind == INPUT_POINT)
        menus_dispatch(menus, *input);
}

bool menu_manager_next_request(MenuManager *menus, Intent *request) {
    if (!menus->requests.count)
        return false;
    *request = menus->requests.items[0];
    REMOVE_AT(menus->requests, 0);
    // Asked only now, when the commands before it have been carried out.
    if (request->kind != INTENT_COMMAND || request->value ||
        !question_raise(&menus->question, &menus->ui, request->command, &menus->targeting.plan))
        return true;
    menus->requests.count = 0;
    menus->halted = true;
    menus_sound(menus, "ui_refuse");
    menus_open(menus, SCREEN_QUESTION);
    return false;
}
