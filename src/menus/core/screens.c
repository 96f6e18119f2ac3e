// Every screen: what it draws, how it takes input and what backing out of it does.
#include "menus/core/menu_state.h"
#include "menus/core/screens_start.h"
#include "menus/screens/hero/party.h"
#include "menus/screens/hero/quests.h"
#include "menus/screens/play/ending.h"
#include "menus/screens/play/map.h"
#include "menus/screens/play/pause.h"
#include "menus/screens/play/prompts.h"
#include "menus/screens/play/shop.h"
#include "menus/screens/play/tome.h"
#include "menus/screens/title/title.h"

static void draw_title(MenuManager *menus) {
    menu_title_draw(&menus->ui, menus->has_saved ? &menus->saved : NULL);
}

static void draw_classes(MenuManager *menus) {
    menu_classes_draw(&menus->classes, &menus->ui, &menus->new_run);
}

static void draw_play(MenuManager *menus) {
    enum { FIRST_TURNS = 6 };
    hud_draw_banner(&menus->ui, &menus->banner, &menus->boss_bar);
    if (!menus->setup.watching && game_run(menus->ui.game).turn < FIRST_TURNS)
        hud_draw_controls(&menus->ui);
}

static void draw_conjure(MenuManager *menus) {
    menu_conjure_draw(&menus->ui);
}

static void draw_inventory(MenuManager *menus) {
    menu_inventory_draw(&menus->shelves, &menus->ui, &menus->action_bar);
}

static void open_powers(MenuManager *menus) {
    menus->ui.pointed.index = UNDECIDED_FOCUS;
}

static void draw_powers(MenuManager *menus) {
    menu_powers_refresh(&menus->powers, menus->ui.game);
    menu_powers_draw(&menus->powers, &menus->ui, &menus->action_bar);
}

static void draw_journal(MenuManager *menus) {
    menu_journal_draw(&menus->ui);
}

static void draw_party(MenuManager *menus) {
    menu_party_draw(&menus->ui);
}

static void draw_dialogue(MenuManager *menus) {
    if (!menus->asked_at)
        menus->asked_at = menus->ui.now;
    menu_dialogue_draw(&menus->ui, menus->setup.talks);
}

static void draw_shop(MenuManager *menus) {
    menu_shop_draw(&menus->shelves, &menus->ui);
}

static void draw_tome(MenuManager *menus) {
    menu_tome_draw(&menus->ui);
}

static void draw_pause(MenuManager *menus) {
    menu_pause_draw(&menus->ui);
}

static void draw_help(MenuManager *menus) {
    menu_help_draw(&menus->ui);
}

static void draw_options(MenuManager *menus) {
    menu_options_draw(&menus->ui);
}

static void draw_controls(MenuManager *menus) {
    menu_controls_draw(&menus->controls, &menus->ui);
}

static void draw_map(MenuManager *menus) {
    menu_map_draw(&menus->ui, menus->setup.renderer);
}

static void draw_question(MenuManager *menus) {
    question_draw(&menus->question, &menus->ui);
}

static void draw_ending(MenuManager *menus) {
    menu_ending_draw(&menus->ui, menus->setup.watching, menus->ui.now - menus->ending_since);
}

const Screen SCREENS[SCREEN_COUNT] = {
    [SCREEN_TITLE] = {draw_title, menus_handle_menu, HUD_HIDDEN, .covers_map = true,
                      .open = screen_title_open, .act = screen_new_run_act},
    [SCREEN_CLASSES] = {draw_classes,
                        menus_handle_menu,
                        HUD_HIDDEN,
                        0,
                        {INTENT_OPEN, SCREEN_TITLE},
                        .covers_map = true,
                        .act = screen_new_run_act},
    [SCREEN_TYPING] = {screen_typing_draw,
                       menus_handle_menu,
                       HUD_HIDDEN,
                       0,
                       {INTENT_OPEN, SCREEN_CLASSES},
                       .covers_map = true,
                       .act = screen_typing_act},
    [SCREEN_RUNS] = {screen_runs_draw,
                     menus_handle_menu,
                     HUD_HIDDEN,
                     0,
                     {INTENT_OPEN, SCREEN_TITLE},
                     .covers_map = true,
                     .open = screen_runs_open,
                     .act = screen_runs_act},
    [SCREEN_PROBLEMS] =
        {screen_problems_draw, menus_handle_menu, HUD_HIDDEN, 55, {INTENT_OWN}, .act = screen_problems_act},
    [SCREEN_MODS] =
        {screen_mods_draw, menus_handle_menu, HUD_HIDDEN, 0, {INTENT_OPEN, SCREEN_TITLE}, .covers_map = true},
    [SCREEN_WORKSHOP] = {screen_workshop_draw,
                         screen_workshop_handle,
                         HUD_LIVE,
                         0,
                         {INTENT_OPEN, SCREEN_PLAY},
                         ACTION_WORKSHOP,
                         .act = screen_workshop_act},
    [SCREEN_PLAY] = {draw_play, menus_handle_play, HUD_LIVE, 0, .on_map = true},
    [SCREEN_CONJURE] = {draw_conjure,
                        menus_handle_conjure,
                        HUD_LIVE,
                        0,
                        {INTENT_COMMAND, .command.kind = COMMAND_CANCEL},
                        .on_map = true},
    [SCREEN_INVENTORY] =
        {draw_inventory, menus_handle_menu, HUD_LIVE, 50, {INTENT_OPEN, SCREEN_PLAY}, ACTION_INVENTORY},
    [SCREEN_POWERS] = {draw_powers,
                       menus_handle_menu,
                       HUD_LIVE,
                       50,
                       {INTENT_OPEN, SCREEN_PLAY},
                       ACTION_POWERS,
                       .open = open_powers},
    [SCREEN_JOURNAL] =
        {draw_journal, menus_handle_menu, HUD_LIVE, 50, {INTENT_OPEN, SCREEN_PLAY}, ACTION_JOURNAL},
    [SCREEN_PARTY] =
        {draw_party, menus_handle_menu, HUD_BEHIND, 50, {INTENT_OPEN, SCREEN_PLAY}, ACTION_PARTY},
    [SCREEN_DIALOGUE] =
        {draw_dialogue, menus_handle_menu, HUD_BEHIND, 20, {INTENT_COMMAND, .command.kind = COMMAND_CANCEL}},
    [SCREEN_SHOP] =
        {draw_shop, menus_handle_menu, HUD_BEHIND, 50, {INTENT_COMMAND, .command.kind = COMMAND_CANCEL}},
    [SCREEN_TOME] =
        {draw_tome, menus_handle_menu, HUD_HIDDEN, 75, {INTENT_COMMAND, .command.kind = COMMAND_CANCEL}},
    [SCREEN_PAUSE] = {draw_pause, menus_handle_menu, HUD_BEHIND, 60, {INTENT_OPEN, SCREEN_PLAY}},
    [SCREEN_HELP] = {draw_help, menus_handle_menu, HUD_HIDDEN, 60, {INTENT_OPEN, SCREEN_PLAY}, ACTION_HELP},
    [SCREEN_OPTIONS] = {draw_options, menus_handle_options, HUD_BEHIND, 30, {INTENT_OPEN, SCREEN_PAUSE}},
    [SCREEN_CONTROLS] = {draw_controls,
                         menus_handle_menu,
                         HUD_HIDDEN,
                         60,
                         {INTENT_OPEN, SCREEN_PAUSE},
                         .act = menus_work_controls},
    [SCREEN_MAP] = {draw_map, menus_handle_menu, HUD_HIDDEN, 60, {INTENT_OPEN, SCREEN_PLAY}, ACTION_MAP},
    [SCREEN_QUESTION] =
        {draw_question, menus_handle_question, HUD_BEHIND, 0, {INTENT_OPEN, SCREEN_PLAY}, .on_map = true},
    [SCREEN_EXAMINE] = {screen_examine_draw,
                        menus_handle_menu,
                        HUD_HIDDEN,
                        60,
                        {INTENT_OPEN, SCREEN_PLAY},
                        ACTION_EXAMINE,
                        .open = screen_examine_open},
    [SCREEN_LOG] = {screen_log_draw,
                    screen_log_handle,
                    HUD_HIDDEN,
                    60,
                    {INTENT_OPEN, SCREEN_PLAY},
                    ACTION_LOG,
                    .open = screen_log_open,
                    .act = screen_log_act},
    [SCREEN_CODEX] = {screen_codex_draw,
                      menus_handle_menu,
                      HUD_HIDDEN,
                      60,
                      {INTENT_OPEN, SCREEN_PLAY},
                      ACTION_CODEX,
                      .open = screen_codex_open,
                      .act = screen_codex_act},
    [SCREEN_HISTORY] = {screen_history_draw,
                        menus_handle_menu,
                        HUD_HIDDEN,
                        0,
                        {INTENT_OPEN, SCREEN_TITLE},
                        .covers_map = true,
                        .open = screen_history_open,
                        .act = screen_history_act},
    [SCREEN_RECAP] = {screen_recap_draw,
                      menus_handle_menu,
                      HUD_HIDDEN,
                      0,
                      {INTENT_OPEN, SCREEN_PLAY},
                      .covers_map = true,
                      .open = screen_recap_open,
                      .act = screen_recap_act},
    [SCREEN_ENDING] = {draw_ending, menus_handle_menu, HUD_HIDDEN, .covers_map = true},
};
