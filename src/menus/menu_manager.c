#include "menus/menu_state.h"

#include <stdio.h>

// Keys struck in the last moments of a run must not dismiss its ending, nor those meant for a fight
// answer a binding question.
enum { ENDING_GRACE = 600 };

static void open_screen(MenuManager *menus, ScreenId screen) {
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

void menus_open(MenuManager *menus, ScreenId screen) {
    open_screen(menus, screen);
}

MenuManager *menu_manager_new(const MenuSetup *setup) {
    MenuManager *menus = memory_alloc(1, sizeof *menus);
    menus->setup = *setup;
    menus->ui.canvas = setup->canvas;
    menus->ui.content = setup->content;
    menus->ui.settings = setup->settings;
    if (setup->content)
        menus->new_run.terms = profile_terms(setup->profile, setup->content);
    open_screen(menus, setup->problems->error_count ? SCREEN_PROBLEMS : SCREEN_TITLE);
    return menus;
}

void menu_manager_free(MenuManager *menus) {
    if (!menus)
        return;
    VEC_FREE(menus->classes.heroes);
    menu_powers_free(&menus->powers);
    shelves_free(&menus->shelves);
    annals_free(&menus->annals);
    VEC_FREE(menus->ui.spots);
    VEC_FREE(menus->requests);
    VEC_FREE(menus->covers);
    free(menus);
}

void menu_manager_notify(MenuManager *menus, const char *text) {
    snprintf(menus->notice.text, sizeof menus->notice.text, "%s", text);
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

void menu_manager_leave_run(MenuManager *menus, ScreenId screen, const RunSummary *saved) {
    menus->ui.game = NULL;
    menus->has_saved = saved != NULL;
    if (saved)
        menus->saved = *saved;
    menus->bench = (Bench){0};
    menus->banner = (Banner){0};
    menus->boss_bar = (BossBar){0};
    open_screen(menus, screen);
}

// The screen that the state of the game calls for; SCREEN_PLAY if the player is free to choose.
static ScreenId due_screen(const Game *game) {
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
    menus->refusal = REFUSAL_NONE;
    menus->ending_shown = false;
    menus->ending_since = 0;
    menus->halted = true;
    refresh(menus);
    shelves_note_seen(&menus->shelves);
    annals_enter_run(menus);
    open_screen(menus, due_screen(game));
}

static bool has_new_foe(const Foes *before, const Foes *after) {
    EACH (const ActorId, foe, *after) {
        bool known = false;
        EACH (const ActorId, old, *before)
            known |= *old == *foe;
        if (!known)
            return true;
    }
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

// Closing a detail gives the focus back to what opened it.
static void show_detail(Ui *ui, int detail) {
    const Spot *pointed = ui_spot(ui, ui->pointed);
    if (detail && pointed)
        ui->detail_from = *pointed;
    ui->pointed = detail ? (SpotId){SPOT_MENU, 0} : ui->detail_from.id;
    ui->detail = detail;
}

static void refuse(MenuManager *menus, Refusal refusal) {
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
        show_detail(&menus->ui, 0);
    if (refusal) {
        refuse(menus, refusal);
        return;
    }
    if (sounds[command.kind])
        menus_sound(menus, sounds[command.kind]);
    Foes before = menus->foes;
    bool was_low = health_is_low(&menus->ui);
    menus->refusal = REFUSAL_NONE;
    refresh(menus);
    if (!was_low && health_is_low(&menus->ui))
        menus_sound(menus, "low_health");
    targeting_follow(&menus->targeting, &menus->ui, command);

    ScreenId due = annals_note(menus) ? SCREEN_RECAP : due_screen(menus->ui.game);
    bool alarmed = has_new_foe(&before, &menus->foes) || was_alarming(menus->ui.game);
    bool browsing =
        due == SCREEN_PLAY && SCREENS[menus->screen].key && !alarmed && !hero_has_cast(menus->ui.game);
    bool changes = due != menus->screen && !browsing;
    menus->halted |= alarmed || changes;
    if (changes || command.kind == COMMAND_CHOOSE)
        open_screen(menus, due);
}

static void act_open(MenuManager *menus, Intent intent) {
    if ((intent.value == SCREEN_PAUSE || intent.value == SCREEN_PLAY) && !menus->ui.game)
        intent.value = SCREEN_TITLE;
    if (intent.value == SCREEN_WORKSHOP && !menus->bench.in_use) {
        menu_manager_notify(menus, "The workshop has runs of its own. Open it from the title screen.");
        return;
    }
    bool closes = intent.value == SCREEN_PLAY || intent.value == SCREEN_TITLE;
    menus_sound(menus, closes ? "ui_back" : "ui_confirm");
    if (!menus->ui.content)
        menus_act(menus, (Intent){INTENT_QUIT});
    else
        open_screen(menus, intent.value == SCREEN_PLAY ? due_screen(menus->ui.game) : (ScreenId)intent.value);
}

static void act_page(MenuManager *menus, Intent intent) {
    menus_sound(menus, "ui_move");
    menus->ui.page = intent.value;
}

static void act_tab(MenuManager *menus, Intent intent) {
    menus_sound(menus, "ui_move");
    open_screen(menus, SCREEN_POWERS);
    menus->powers.tab = (PowersTab)intent.value;
}

static void act_detail(MenuManager *menus, Intent intent) {
    menus_sound(menus, intent.value ? "ui_confirm" : "ui_back");
    show_detail(&menus->ui, intent.value);
}

// A second press of what is being aimed casts it.
static void act_fire(MenuManager *menus, Intent intent) {
    if (intent.value == menus->targeting.power) {
        menus_act(menus, targeting_confirm(&menus->targeting, &menus->ui));
        return;
    }
    Refusal refusal = game_power(menus->ui.game, intent.value).refusal;
    if (!refusal && menus->screen != SCREEN_PLAY)
        open_screen(menus, due_screen(menus->ui.game));
    menus->refusal = REFUSAL_NONE;
    menus_act(menus, targeting_begin(&menus->targeting, &menus->ui, intent.value));
    menus->targeting.item = intent.command.item;
}

// An attack is on the selected foe, or else the nearest.
static void act_order(MenuManager *menus, Intent intent) {
    Command command = {COMMAND_ORDER, intent.command.at, .index = intent.value};
    EACH (const ActorId, foe, menus->foes)
        if (!command.target || *foe == menus->targeting.selected)
            command.target = *foe;
    menus_act(menus, intent_command(command));
}

static void act_own(MenuManager *menus, Intent intent) {
    menus_sound(menus, "ui_move");
    SCREENS[menus->screen].act(menus, intent);
}

static void act_go(MenuManager *menus, Intent intent) {
    open_screen(menus, due_screen(menus->ui.game));
    menus_act(menus, (Intent){INTENT_COMMAND, true, intent.command});
}

// It comes back as an input once the map has been drawn, since it may stand for a button of the HUD.
static void act_perform(MenuManager *menus, Intent intent) {
    open_screen(menus, due_screen(menus->ui.game));
    VEC_PUSH(menus->requests, intent);
}

static void act_refuse(MenuManager *menus, Intent intent) {
    refuse(menus, (Refusal)intent.value);
}

static void act_request(MenuManager *menus, Intent intent) {
    if (intent.kind != INTENT_COMMAND && intent.kind != INTENT_KEEP_SETTINGS)
        menus_sound(menus, "ui_confirm");
    if (intent.kind == INTENT_COMMAND) // whatever was being aimed, the player has thought better of it
        targeting_cancel(&menus->targeting);
    VEC_PUSH(menus->requests, intent);
}

void menus_act(MenuManager *menus, Intent intent) {
    static void (*const handlers[INTENT_KIND_COUNT])(MenuManager *, Intent) = {
        [INTENT_OPEN] = act_open,       [INTENT_PAGE] = act_page,
        [INTENT_TAB] = act_tab,         [INTENT_FIRE] = act_fire,
        [INTENT_REFUSE] = act_refuse,   [INTENT_ORDER] = act_order,
        [INTENT_DETAIL] = act_detail,   [INTENT_OWN] = act_own,
        [INTENT_GO] = act_go,           [INTENT_ADJUST] = menus_adjust,
        [INTENT_PERFORM] = act_perform, [INTENT_DISMISS_HINT] = annals_dismiss_hint};
    if (handlers[intent.kind])
        handlers[intent.kind](menus, intent);
    else if (intent.kind)
        act_request(menus, intent);
}

bool menus_toggle(MenuManager *menus, Action key) {
    for (ScreenId screen = 0; screen < SCREEN_COUNT; screen++)
        if (SCREENS[screen].key == key) {
            menus_act(menus, (Intent){INTENT_OPEN, (int)(screen == menus->screen ? SCREEN_PLAY : screen)});
            return true;
        }
    return false;
}

static bool is_unanswerable_yet(const MenuManager *menus, Millis now) {
    return menus->screen == SCREEN_DIALOGUE && game_prompt(menus->ui.game).binding &&
           (!menus->asked_at || now - menus->asked_at < ENDING_GRACE);
}

static bool is_ignored(const MenuManager *menus, const Input *input) {
    if (menus->screen == SCREEN_ENDING)
        return input->repeat || !menus->ending_shown || input->time - menus->ending_since < ENDING_GRACE;
    if (input->kind != INPUT_POINT && is_unanswerable_yet(menus, input->time))
        return true;
    return input->repeat && menus->halted;
}

void menu_manager_handle(MenuManager *menus, const Input *input) {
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
    open_screen(menus, SCREEN_QUESTION);
    return false;
}
