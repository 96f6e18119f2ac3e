#include "menus/core/menu_manager.h"

#include "game/alerts.h"
#include "menus/core/menu_frame.h"
#include "menus/core/menu_input.h"
#include "menus/core/screen.h"
#include "menus/hud/warnings.h"

struct MenuManager {
    MenuContext context;
    MenuFrame frame;
};

static void announce(MenuContext *menus, MenuNews news) {
    for (ScreenId id = 0; id < SCREEN_COUNT; id++)
        if (SCREENS[id]->hear)
            SCREENS[id]->hear(menus, &news);
}

MenuManager *menu_manager_new(const MenuSetup *setup) {
    MenuManager *manager = memory_alloc(1, sizeof *manager);
    MenuContext *menus = &manager->context;
    menus->setup = *setup;
    menus->ui.canvas = setup->canvas;
    menus->ui.content = setup->content;
    menus->ui.settings = setup->settings;
    menus->screens = SCREENS;
    for (ScreenId id = 0; id < SCREEN_COUNT; id++)
        if (SCREENS[id]->state_size)
            menus->states[id] = memory_alloc(1, SCREENS[id]->state_size);
    if (setup->content)
        menus->new_run.terms = profile_terms(setup->profile, setup->content);
    menus_open(menus, setup->problems->error_count ? SCREEN_PROBLEMS : SCREEN_TITLE);
    return manager;
}

void menu_manager_free(MenuManager *manager) {
    if (!manager)
        return;
    MenuContext *menus = &manager->context;
    for (ScreenId id = 0; id < SCREEN_COUNT; id++) {
        if (SCREENS[id]->free_state)
            SCREENS[id]->free_state(menus->states[id]);
        free(menus->states[id]);
    }
    item_lists_free(&menus->item_lists);
    save_notice_clear(&menus->notice.words);
    VEC_FREE(menus->ui.spots);
    VEC_FREE(menus->requests);
    VEC_FREE(menus->toasts.waiting);
    VEC_FREE(manager->frame.covers);
    free(manager);
}

void menu_manager_notify(MenuManager *manager, Message message) {
    menus_notify(&manager->context, message);
}

bool menu_manager_notifying(const MenuManager *manager, Millis now) {
    return menu_frame_shows_notice(&manager->context, now);
}

ScreenId menu_manager_screen(const MenuManager *manager) {
    return manager->context.screen;
}

const Ui *menu_manager_ui(const MenuManager *manager) {
    return &manager->context.ui;
}

const MenuContext *menu_manager_context(const MenuManager *manager) {
    return &manager->context;
}

bool menu_manager_sound(const MenuManager *manager, Soundscape *sound) {
    const Screen *screen = menus_screen(&manager->context);
    if (screen->sound)
        *sound = screen->sound(&manager->context);
    return screen->sound != NULL;
}

void menu_manager_watch(MenuManager *manager, const char *path) {
    announce(&manager->context, (MenuNews){NEWS_FILM_CHOSEN, .path = path});
}

void menu_manager_fill_setup(const MenuManager *manager, const History *history, RunSetup *setup) {
    const NewRun *run = &manager->context.new_run;
    setup->terms = run->terms;
    setup->has_locks = menus_next_run_has_locks(&manager->context);
    setup->terms.revision =
        int_min(run->terms.revision, menus_highest_revision(&manager->context, history, setup->hero_class));
    if (run->has_seed)
        setup->seed = run->seed;
}

void menu_manager_leave_run(MenuManager *manager, ScreenId screen, const SavedRun *saved) {
    MenuContext *menus = &manager->context;
    menus->ui.game = NULL;
    menus->ui.in_workshop = false;
    menus->trial = (HudTrial){0};
    menus->banner = (Banner){0};
    menus->boss_bar = (BossBar){0};
    announce(menus, (MenuNews){NEWS_RUN_LEFT, .saved = saved});
    menus_open(menus, screen);
}

static void refresh(MenuContext *menus) {
    const Game *game = menus->ui.game;
    foresight_forget(&menus->targeting.foresight);
    game_hero(game, &menus->ui.hero);
    menu_action_bar_refresh(&menus->action_bar, game);
    item_lists_refresh(&menus->item_lists, game);
    menus->foes = game_foes(game);
}

static void follow_hints(MenuContext *menus) {
    if (menus->ui.settings->of[SETTING_HINTS] && !menus->trial.view.def)
        hud_hint_follow(&menus->hint, &menus->ui, menus->setup.profile);
}

void menu_manager_enter_run(MenuManager *manager, const Game *game) {
    MenuContext *menus = &manager->context;
    menus->ui.game = game;
    new_run_forget_seed(&menus->new_run);
    menus->targeting.selected = 0;
    menus->lost_defence = NULL;
    menus->refusal = REFUSAL_NONE;
    menus->halted = true;
    refresh(menus);
    item_lists_note_seen(&menus->item_lists);
    if (!menus->setup.watching) {
        menus->hint = (HudHint){0};
        follow_hints(menus);
    }
    announce(menus, (MenuNews){NEWS_RUN_ENTERED});
    menus_open(menus, menus_due_screen(game));
}

void menu_manager_enter_workshop(MenuManager *manager, const Game *game, ActorId subject) {
    MenuContext *menus = &manager->context;
    int page = menus->screen == SCREEN_WORKSHOP ? menus->ui.page : 0;
    SpotId pointed = menus->screen == SCREEN_WORKSHOP ? menus->ui.pointed : (SpotId){SPOT_MENU, 0};
    menus->ui.in_workshop = true;
    announce(menus, (MenuNews){NEWS_WORKSHOP_SET_UP, .subject = subject});
    menu_manager_enter_run(manager, game);
    if (menus->screen != SCREEN_PLAY)
        return;
    menus_open(menus, SCREEN_WORKSHOP);
    menus->ui.page = page;
    menus->ui.pointed = pointed;
}

void menu_manager_follow_trial(MenuManager *manager, TrialView view) {
    HudTrial *trial = &manager->context.trial;
    *trial = (HudTrial){view, view.def == trial->view.def ? trial->hint : 0};
}

void menu_manager_scenario_saved(MenuManager *manager, const char *path) {
    announce(&manager->context, (MenuNews){NEWS_SCENARIO_SAVED, .path = path});
}

void menu_manager_painting_saved(MenuManager *manager) {
    announce(&manager->context, (MenuNews){NEWS_PAINTING_SAVED});
}

void menu_manager_open(MenuManager *manager, ScreenId screen) {
    menus_open(&manager->context,
               screen == SCREEN_PLAY ? menus_due_screen(manager->context.ui.game) : screen);
}

void menu_manager_deed_done(MenuManager *manager, DeedRef deed) {
    VEC_PUSH(manager->context.toasts.waiting, deed);
}

void menu_manager_reloaded(MenuManager *manager, Millis now) {
    announce(&manager->context, (MenuNews){NEWS_DATA_RELOADED, .time = now});
}

void menu_manager_mod_refused(MenuManager *manager, const Diagnostics *problems) {
    announce(&manager->context, (MenuNews){NEWS_MOD_REFUSED, .problems = problems});
}

void menu_manager_return_to(MenuManager *manager, const MenuManager *before) {
    MenuContext *menus = &manager->context;
    const MenuContext *old = &before->context;
    const Screen *screen = menus_screen(old);
    menus->ui.pointer = old->ui.pointer;
    menus->ui.in_workshop = old->ui.in_workshop;
    menus->words = old->words;
    menus->ui.mouse_in_use = old->ui.mouse_in_use;
    menus->banner = old->banner;
    menus->boss_bar = old->boss_bar;
    if (menu_frame_shows_notice(old, old->ui.now))
        menus_notify(menus, old->notice.words.message);
    if (screen->reload == RELOAD_USUAL ? !old->ui.game || screen->key : screen->reload != RELOAD_CLOSES)
        menus_open(menus, old->screen);
    for (ScreenId id = 0; id < SCREEN_COUNT; id++)
        if (SCREENS[id]->inherit)
            SCREENS[id]->inherit(menus->states[id], old->states[id]);
    if (menus->screen != old->screen)
        return;
    menus->ui.page = screen->reload == RELOAD_KEEPS_PAGE ? old->ui.page : 0;
    menus->ui.pointed = old->ui.pointed;
}

static bool has_new_foe(const Targets *before, const Targets *after) {
    EACH (const ActorId, foe, *after)
        if (!REFS_INCLUDE(*before, *foe))
            return true;
    return false;
}

static bool hero_has_cast(const Game *game) {
    EACH (const Event, event, game_events(game))
        if (event->kind == EVENT_CAST && event->actor == game_scene(game)->hero)
            return true;
    return false;
}

static bool hero_came_back(const Game *game) {
    EACH (const Event, event, game_events(game))
        if (event_is_heros_death(event, game_scene(game)))
            return game_run(game).state == RUN_PLAYING;
    return false;
}

// A key that was held down before such a moment must not skip it.
static bool has_met_or_slain_boss(const MenuContext *menus) {
    const Content *content = menus->ui.content;
    EACH (const Event, event, game_events(menus->ui.game))
        if (event->kind == EVENT_ENTRANCE || (event->kind == EVENT_DEATH && event->ref &&
                                              content_is_boss(content, content_monster(content, event->ref))))
            return true;
    return false;
}

// One boon follows another. Nothing else opens their page unasked, since it would open under a click.
static bool leads_to_boon(const MenuContext *menus, Command command) {
    bool is_of_boon =
        command.kind == COMMAND_TAKE_BOON || (command.kind == COMMAND_REDRAW && menus->screen == SCREEN_BOON);
    return is_of_boon && menus->ui.hero.boons > 0;
}

// A screen that the player opened by its key stays open, unless something has happened that must be seen.
static void open_due_screen(MenuContext *menus, Command command, bool alarmed) {
    const Game *game = menus->ui.game;
    bool shows_death = hero_came_back(game) && menus->screens[SCREEN_FILM]->may_open(menus);
    ScreenId due = shows_death ? SCREEN_FILM : menus_due_screen(game);
    if (menus->trial.view.state != TRIAL_OPEN)
        due = SCREEN_TRIAL_END;
    if (due == SCREEN_PLAY && !alarmed && leads_to_boon(menus, command))
        due = SCREEN_BOON;
    bool browsing = due == SCREEN_PLAY && menus_screen(menus)->key && !alarmed && !hero_has_cast(game);
    bool changes = due != menus->screen && !browsing;
    menus->halted |= alarmed || changes;
    if (changes || command.kind == COMMAND_CHOOSE || command.kind == COMMAND_TAKE_BOON)
        menus_open(menus, due);
}

void menu_manager_answer(MenuManager *manager, Command command, Refusal refusal) {
    static const char *const sounds[COMMAND_KIND_COUNT] = {
        [COMMAND_BIND] = "ui_slot",          [COMMAND_LOCK] = "ui_slot",
        [COMMAND_RAISE] = "ui_confirm",      [COMMAND_LEARN] = "ui_confirm",
        [COMMAND_CHOOSE] = "ui_confirm",     [COMMAND_BUY] = "ui_confirm",
        [COMMAND_CANCEL] = "ui_back",        [COMMAND_ORDER] = "ui_confirm",
        [COMMAND_ARRANGE] = "ui_slot",       [COMMAND_SORT] = "ui_slot",
        [COMMAND_SPECIALISE] = "ui_confirm", [COMMAND_TAKE_BOON] = "ui_confirm"};
    MenuContext *menus = &manager->context;
    const Game *game = menus->ui.game;
    announce(menus, (MenuNews){NEWS_COMMAND_ANSWERED, .refusal = refusal});
    if (refusal) {
        menus_refuse(menus, refusal, command.power);
        return;
    }
    if (sounds[command.kind])
        menus_sound(menus, sounds[command.kind]);
    Targets foes_before = menus->foes;
    HeroView hero_before = menus->ui.hero;
    bool was_low = hud_health_is_low(&menus->ui);
    menus->refusal = REFUSAL_NONE;
    refresh(menus);
    menus->lost_defence = game_lost_defence(game, &hero_before, &menus->ui.hero, command);
    menus->halted |= menus->lost_defence || has_met_or_slain_boss(menus);
    if (menus->lost_defence || (!was_low && hud_health_is_low(&menus->ui)))
        menus_sound(menus, "low_health");
    targeting_follow(&menus->targeting, &menus->ui, command);
    if (game_run(game).state == RUN_PLAYING)
        follow_hints(menus);
    open_due_screen(menus, command, has_new_foe(&foes_before, &menus->foes) || game_was_alarming(game));
}

// Gives an input to the open screen, with the meaning that it has there.
static void dispatch(MenuContext *menus, Input input) {
    const Screen *screen = menus_screen(menus);
    if (input.only_points && menus->screen != SCREEN_PLAY)
        return;
    if (screen->captures && screen->captures(menus, &input))
        return;
    if (input.menu_action && (!screen->on_map || (!input.action && !action_is_move(input.menu_action))))
        input.action = input.menu_action;
    if (input.repeat && !action_repeats(input.action))
        return;
    Intent of_trial = hud_trial_key(&menus->trial, input.action);
    if (input.kind == INPUT_PRESS && input.action == ACTION_FULL_SCREEN)
        menus_act(menus, intent_adjust(SETTING_FULL_SCREEN, 0));
    else if (input.kind == INPUT_PRESS && of_trial.kind &&
             (screen->on_map || menus->screen == SCREEN_TRIAL_END))
        menus_act(menus, of_trial);
    else if (input_is_press(&input) && input.action == ACTION_EXAMINE && menus->ui.card_folds)
        menus->ui.shows_small_print = !menus->ui.shows_small_print;
    else if (input.action || (input.kind != INPUT_PRESS && input.kind != INPUT_RELEASE))
        (screen->handle ? screen->handle : menus_handle_menu)(menus, &input);
}

// Any press on the map ends the ceremonies. Returns whether that is all that it does.
static bool skip_ceremony(MenuContext *menus, const Input *input) {
    if (!input_is_press(input) || !menus->ui.game || !menus_screen(menus)->on_map)
        return false;
    bool on_target =
        ui_spot_at(&menus->ui, input->at) || game_foe_at(menus->ui.game, menus_cell_at(menus, input->at));
    bool taken = menus->screen == SCREEN_PLAY && !menus->targeting.mode &&
                 herald_takes(&menus->herald, playback_ceremonies(menus->setup.playback), input, on_target);
    playback_skip_ceremony(menus->setup.playback, input->time);
    menus->halted |= taken;
    return taken;
}

void menu_manager_handle(MenuManager *manager, const Input *input) {
    MenuContext *menus = &manager->context;
    const Screen *screen = menus_screen(menus);
    if ((screen->ignores && screen->ignores(menus, input)) || (input->repeat && menus->halted) ||
        skip_ceremony(menus, input))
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
    else if (!menus->setup.watching || screen->serves_watcher || input->kind == INPUT_POINT)
        dispatch(menus, *input);
}

bool menu_manager_typing(const MenuManager *manager) {
    const Screen *screen = menus_screen(&manager->context);
    return screen->type && (!screen->is_typing || screen->is_typing(&manager->context));
}

void menu_manager_type(MenuManager *manager, const char *text) {
    if (menu_manager_typing(manager))
        menus_screen(&manager->context)->type(&manager->context, text);
}

bool menu_manager_next_request(MenuManager *manager, Intent *request) {
    MenuContext *menus = &manager->context;
    if (!menus->requests.count)
        return false;
    *request = menus->requests.items[0];
    REMOVE_AT(menus->requests, 0);
    if (request->kind != INTENT_COMMAND || request->value ||
        menus->trial.view.def) // a trial has undo instead
        return true;
    // A command's risk is judged only now, when the commands before it have been carried out.
    RiskChecks checks = {.harm = menus->ui.settings->of[SETTING_ASK_BEFORE_HARM],
                         .friendly_fire = menus->ui.settings->of[SETTING_ASK_BEFORE_FRIENDLY_FIRE]};
    Risk risk = game_risk(menus->ui.game, request->command, checks);
    if (!risk.kind)
        return true;
    menus->requests.count = 0;
    menus->halted = true;
    announce(menus, (MenuNews){NEWS_COMMAND_HELD, .risk = &risk});
    return false;
}

void menu_manager_draw(MenuManager *manager, Millis now) {
    menu_frame_draw(&manager->frame, &manager->context, now);
}

bool menu_manager_moving(const MenuManager *manager, Millis now) {
    const MenuContext *menus = &manager->context;
    if (menus_screen(menus)->is_moving)
        return menus_screen(menus)->is_moving(menus, now);
    return hud_banner_fading(&menus->banner, now) || hud_boss_moving(&menus->boss_bar, now) ||
           (menus_shows_toasts(menus) && deed_toast_moving(&menus->toasts, now)) ||
           (menus->ui.game && renderer_moving(menus->setup.renderer, now));
}
