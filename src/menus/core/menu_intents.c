// What the menus do about each Intent. Those that they cannot serve become requests to the GameEngine.
#include "menus/core/menu_state.h"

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
        menus_open(menus,
                   intent.value == SCREEN_PLAY ? menus_due_screen(menus->ui.game) : (ScreenId)intent.value);
}

static void act_page(MenuManager *menus, Intent intent) {
    menus_sound(menus, "ui_move");
    menus->ui.page = intent.value;
}

static void act_tab(MenuManager *menus, Intent intent) {
    menus_sound(menus, "ui_move");
    menus_open(menus, SCREEN_POWERS);
    menus->powers.tab = (PowersTab)intent.value;
}

static void act_detail(MenuManager *menus, Intent intent) {
    menus_sound(menus, intent.value ? "ui_confirm" : "ui_back");
    menus_show_detail(menus, intent.value);
}

// A second press of what is being aimed casts it.
static void act_fire(MenuManager *menus, Intent intent) {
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
    menus_open(menus, menus_due_screen(menus->ui.game));
    menus_act(menus, (Intent){INTENT_COMMAND, true, intent.command});
}

// It comes back as an input once the map has been drawn, since it may stand for a button of the HUD.
static void act_perform(MenuManager *menus, Intent intent) {
    menus_open(menus, menus_due_screen(menus->ui.game));
    VEC_PUSH(menus->requests, intent);
}

static void act_refuse(MenuManager *menus, Intent intent) {
    menus_refuse(menus, (Refusal)intent.value);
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
