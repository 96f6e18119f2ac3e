#include "menus/screens/play/question.h"

#include "menus/core/menu_input.h"
#include "menus/core/screen.h"

Line question_about(const Risk *risk) {
    Line text = {0};
    switch (risk->kind) {
    case RISK_STEP_INTO_HARM:
        line_add(&text, INK_PLAIN, "%s ahead. Step in?", risk->thing);
        break;
    case RISK_STEP_UNDER_BLOW:
        line_add(&text, INK_PLAIN, "A blow is about to land there. Step in?");
        break;
    case RISK_STRIKE:
        line_add(&text, INK_PLAIN, "Strike the %s?", risk->thing);
        break;
    case RISK_STRIKE_CATCHES_HERO:
        line_add(&text, INK_PLAIN, "Strike the %s? It would catch you too.", risk->thing);
        break;
    case RISK_KILLS_HERO:
        line_add(&text, INK_PLAIN, "%s could kill you. Use it?", risk->power);
        break;
    case RISK_HURTS_ONLY_HERO:
        line_add(&text, INK_PLAIN, "%s would hurt only you. Use it?", risk->power);
        break;
    case RISK_HURTS_FRIEND:
        line_add(&text, INK_PLAIN, "%s would hurt %s. Use it?", risk->power, risk->thing);
        break;
    case RISK_WASTES_ITEM:
        line_add(&text, INK_PLAIN, "%s would do nothing for you. Use it?", risk->power);
        break;
    case RISK_WALKS_UNDER_BLOW:
        line_add(&text, INK_PLAIN, "%s would walk you under a blow. Use it?", risk->power);
        break;
    case RISK_ENDS_IN_HARM:
        line_add(&text, INK_PLAIN, "%s would put you in %s. Use it?", risk->power, risk->thing);
        break;
    case RISK_ENDS_UNDER_BLOW:
        line_add(&text, INK_PLAIN, "%s would put you under a blow. Use it?", risk->power);
        break;
    case RISK_GUARD_ENDS_EARLY:
        line_add(&text, INK_PLAIN, "%s may end at the first of %d blows. Use it?", risk->power, risk->blows);
        break;
    case RISK_AWAITS_DEATH:
        line_add(&text, INK_PLAIN, "A blow that could kill you is about to land. Stay?");
        break;
    case RISK_NONE:
        break;
    }
    return text;
}

static void draw(MenuContext *menus) {
    Ui *ui = &menus->ui;
    const Risk *risk = menus_state(menus, SCREEN_QUESTION);
    Rect bar = menu_action_bar_rect(ui);
    Rect strip = {bar.x, bar.y - 60, bar.width, 50};
    widget_panel(ui, strip);
    widget_halo(ui, strip, INK_BAD);
    widget_label(ui, (Rect){strip.x + PADDING, strip.y, strip.width - 270, strip.height},
                 style_heavy(16, INK_PLAIN), question_about(risk).text);
    for (int i = 0; i < 2; i++) {
        Line label = {0};
        line_add(&label, INK_PLAIN, "%s (%s)", i ? "No" : "Yes",
                 ui->keys.of[i ? ACTION_BACK : ACTION_CONFIRM]);
        Spot spot = menu_spot((Rect){rect_right(strip) - 238 + 116 * i, strip.y + 10, 110, 30},
                              i ? (Intent){INTENT_OPEN, SCREEN_PLAY} : intent_go(risk->command));
        spot.shortcut = i ? ACTION_NONE : ACTION_CONFIRM;
        widget_button(ui, spot, label.text, style_text(14, INK_PLAIN));
    }
}

static void mark_map(MenuContext *menus, MapMarks *marks) {
    const Risk *risk = menus_state(menus, SCREEN_QUESTION);
    targeting_preview_command(&menus->targeting, &menus->ui, risk->command, marks);
}

// Any other action drops the question and is done instead. A click elsewhere only drops it.
static void handle(MenuContext *menus, const Input *input) {
    Action action = input->kind == INPUT_PRESS ? input->action : ACTION_NONE;
    if (action && action != ACTION_CONFIRM && action != ACTION_BACK)
        menus_act(menus, (Intent){INTENT_PERFORM, (int)action});
    else if (input->kind == INPUT_LEFT_DOWN && !ui_spot_at(&menus->ui, input->at))
        menus_act(menus, menus_screen(menus)->back);
    else
        menus_handle_menu(menus, input);
}

static void hear(MenuContext *menus, const MenuNews *news) {
    if (news->kind != NEWS_COMMAND_HELD)
        return;
    Risk *risk = menus_state(menus, SCREEN_QUESTION);
    *risk = *news->risk;
    menus_sound(menus, "ui_refuse");
    menus_open(menus, SCREEN_QUESTION);
}

const Screen QUESTION_SCREEN = {
    .state_size = sizeof(Risk),
    .draw = draw,
    .hud = HUD_BEHIND,
    .on_map = true,
    .back = {INTENT_OPEN, SCREEN_PLAY},
    .handle = handle,
    .mark_map = mark_map,
    .hear = hear,
};
