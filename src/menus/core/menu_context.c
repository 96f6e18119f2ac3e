#include "menus/core/menu_context.h"

#include "menus/core/screen.h"
#include "tools/workshop/painting/easel.h"

bool menus_paints_trial(const MenuContext *menus) {
    return menus->setup.easel && menus->setup.easel->is_on_trial;
}

void menus_sound(MenuContext *menus, const char *name) {
    if (menus->setup.audio)
        audio_play_named(menus->setup.audio, name);
}

void menus_notify(MenuContext *menus, Message message) {
    save_notice_tell(&menus->notice.words, message);
    menus->notice.shown = false;
}

bool menus_shows_toasts(const MenuContext *menus) {
    bool awaits_calm = !menus->toasts.is_shown && menus->ui.hero.hunted;
    return menus->toasts.waiting.count && menus->ui.game && menus_screen(menus)->on_map && !awaits_calm;
}

bool menus_next_run_has_locks(const MenuContext *menus) {
    return !menus->ui.settings->of[SETTING_OPEN_EVERYTHING] && !menus_next_run_has_seed(menus);
}

bool menus_next_run_has_seed(const MenuContext *menus) {
    return menus->new_run.has_seed || menus->setup.has_seed;
}

RevisionRef menus_highest_revision(const MenuContext *menus, const History *history, ClassRef hero_class) {
    return menus_next_run_has_locks(menus) ? history_opened_revision(history, menus->ui.content, hero_class)
                                           : content_count(menus->ui.content, KIND_REVISION);
}

void menus_load_history(MenuContext *menus, History *history) {
    SaveNotice notice = {0};
    history_load(history, menus->setup.saves, &notice);
    if (save_notice_english(&notice)[0])
        menus_notify(menus, notice.message);
    save_notice_clear(&notice);
}

void menus_refuse(MenuContext *menus, Refusal refusal, PowerRef power) {
    menus->refusal = refusal;
    menus->refused_power = refusal == REFUSAL_NEEDS ? power : 0;
    menus->halted = true;
    menus_sound(menus, "ui_refuse");
}

void menus_show_detail(MenuContext *menus, int detail) {
    Ui *ui = &menus->ui;
    const Spot *pointed = ui_spot(ui, ui->pointed);
    if (detail && pointed)
        ui->detail_from = *pointed;
    ui->pointed = detail ? (SpotId){SPOT_MENU, 0} : ui->detail_from.id;
    ui->detail = detail;
}

ScreenId menus_due_screen(const Game *game) {
    static const ScreenId for_prompt[] = {
        [PROMPT_NONE] = SCREEN_PLAY, [PROMPT_DIALOGUE] = SCREEN_DIALOGUE, [PROMPT_SHOP] = SCREEN_SHOP,
        [PROMPT_TOME] = SCREEN_TOME, [PROMPT_FORK] = SCREEN_FORK,         [PROMPT_CONJURE] = SCREEN_CONJURE};
    return game_run(game).state == RUN_PLAYING ? for_prompt[game_prompt(game).kind] : SCREEN_ENDING;
}

void menus_open(MenuContext *menus, ScreenId screen) {
    if (menus->trial.view.state != TRIAL_OPEN && (menus->screens[screen]->on_map || screen == SCREEN_ENDING))
        screen = SCREEN_TRIAL_END;
    if (menus_screen(menus)->close)
        menus_screen(menus)->close(menus);
    menus->came_from = menus->screen;
    menus->screen = screen;
    menus->ui.page = menus->ui.card_page = menus->ui.detail = 0;
    menus->ui.pointed = (SpotId){screen == SCREEN_PLAY ? SPOT_NONE : SPOT_MENU, 0};
    menus->grab = (Grab){0};
    if (menus_screen(menus)->open)
        menus_screen(menus)->open(menus);
    targeting_cancel(&menus->targeting); // last, since a screen may open on what the cursor was over
}

void menus_tell(MenuContext *menus, Intent intent) {
    menus_screen(menus)->act(menus, intent);
}

static void act_open(MenuContext *menus, Intent intent) {
    if ((intent.value == SCREEN_PAUSE || intent.value == SCREEN_PLAY) && !menus->ui.game)
        intent.value = SCREEN_TITLE;
    const Screen *screen = menus->screens[intent.value];
    if (screen->may_open && !screen->may_open(menus))
        return;
    bool closes = intent.value == SCREEN_PLAY || intent.value == SCREEN_TITLE;
    menus_sound(menus, closes ? "ui_back" : "ui_confirm");
    if (!menus->ui.content)
        menus_act(menus, (Intent){INTENT_QUIT});
    else
        menus_open(menus,
                   intent.value == SCREEN_PLAY ? menus_due_screen(menus->ui.game) : (ScreenId)intent.value);
}

static void act_page(MenuContext *menus, Intent intent) {
    menus_sound(menus, "ui_move");
    menus->ui.page = intent.value;
}

static void act_card_page(MenuContext *menus, Intent intent) {
    menus_sound(menus, "ui_move");
    menus->ui.card_page = intent.value;
}

static void act_tab(MenuContext *menus, Intent intent) {
    menus_sound(menus, "ui_move");
    menus_open(menus, SCREEN_POWERS);
    menus_tell(menus, intent);
}

static void act_detail(MenuContext *menus, Intent intent) {
    menus_sound(menus, intent.value ? "ui_confirm" : "ui_back");
    menus_show_detail(menus, intent.value);
}

// A second press of what is being aimed casts it.
static void act_fire(MenuContext *menus, Intent intent) {
    if (intent.value == menus->targeting.power) {
        menus_act(menus, targeting_confirm(&menus->targeting, &menus->ui));
        return;
    }
    Refusal refusal = game_power(menus->ui.game, intent.value).refusal;
    if (!refusal && menus->screen != SCREEN_PLAY)
        menus_open(menus, menus_due_screen(menus->ui.game));
    menus->refusal = REFUSAL_NONE;
    menus_act(menus, targeting_begin(&menus->targeting, &menus->ui, intent.value));
    menus->targeting.item = intent.command.item;
}

// An attack is on the selected foe, or else the nearest.
static void act_order(MenuContext *menus, Intent intent) {
    Command command = {COMMAND_ORDER, intent.command.at, .index = intent.value};
    EACH (const ActorId, foe, menus->foes)
        if (!command.target || *foe == menus->targeting.selected)
            command.target = *foe;
    menus_act(menus, intent_command(command));
}

static void act_own(MenuContext *menus, Intent intent) {
    menus_sound(menus, "ui_move");
    menus_tell(menus, intent);
}

static void act_go(MenuContext *menus, Intent intent) {
    menus_open(menus, menus_due_screen(menus->ui.game));
    menus_act(menus, (Intent){INTENT_COMMAND, true, intent.command});
}

// The engine sends the action back as an input after the next frame, since it may stand for a HUD button.
static void act_perform(MenuContext *menus, Intent intent) {
    menus_open(menus, menus_due_screen(menus->ui.game));
    VEC_PUSH(menus->requests, intent);
}

static void act_refuse(MenuContext *menus, Intent intent) {
    menus_refuse(menus, (Refusal)intent.value, intent.command.power);
}

static void act_request(MenuContext *menus, Intent intent) {
    if (intent.kind != INTENT_COMMAND && intent.kind != INTENT_KEEP_SETTINGS)
        menus_sound(menus, "ui_confirm");
    if (intent.kind == INTENT_COMMAND) // any command drops the aim in progress
        targeting_cancel(&menus->targeting);
    VEC_PUSH(menus->requests, intent);
}

static void act_adjust(MenuContext *menus, Intent intent) {
    Settings *settings = menus->setup.settings;
    if (intent.value < SETTING_COUNT)
        settings_adjust(settings, (Setting)intent.value, intent.command.index);
    for (Setting setting = 0; intent.value == SETTING_COUNT && setting < SETTING_COUNT; setting++)
        settings->of[setting] = SETTINGS[setting].initial;
    menus_act(menus, (Intent){INTENT_KEEP_SETTINGS, intent.value});
}

static void act_dismiss_hint(MenuContext *menus, Intent intent) {
    (void)intent;
    menus_sound(menus, "ui_back");
    hud_hint_dismiss(&menus->hint, &menus->ui, menus->setup.profile);
}

static void act_trial_hint(MenuContext *menus, Intent intent) {
    (void)intent;
    menus_sound(menus, "ui_move");
    hud_trial_next_hint(&menus->trial);
}

void menus_act(MenuContext *menus, Intent intent) {
    static void (*const handlers[INTENT_KIND_COUNT])(MenuContext *, Intent) = {
        [INTENT_OPEN] = act_open,
        [INTENT_PAGE] = act_page,
        [INTENT_CARD_PAGE] = act_card_page,
        [INTENT_TAB] = act_tab,
        [INTENT_FIRE] = act_fire,
        [INTENT_REFUSE] = act_refuse,
        [INTENT_ORDER] = act_order,
        [INTENT_DETAIL] = act_detail,
        [INTENT_OWN] = act_own,
        [INTENT_GO] = act_go,
        [INTENT_ADJUST] = act_adjust,
        [INTENT_PERFORM] = act_perform,
        [INTENT_DISMISS_HINT] = act_dismiss_hint,
        [INTENT_TRIAL_HINT] = act_trial_hint,
    };
    if (handlers[intent.kind])
        handlers[intent.kind](menus, intent);
    else if (intent.kind)
        act_request(menus, intent);
}

bool menus_toggle(MenuContext *menus, Action key) {
    for (ScreenId screen = 0; screen < SCREEN_COUNT; screen++)
        if (menus->screens[screen]->key == key) {
            menus_act(menus, (Intent){INTENT_OPEN, (int)(screen == menus->screen ? SCREEN_PLAY : screen)});
            return true;
        }
    return false;
}
