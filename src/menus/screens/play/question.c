#include "menus/screens/play/question.h"

#include "menus/core/menu_input.h"
#include "menus/core/screen.h"

Message question_about(Arena *arena, const Risk *risk) {
    Message power = msg_data(risk->power);
    Message thing = msg_data(risk->thing);
    switch (risk->kind) {
    case RISK_STEP_INTO_HARM:
        return MSG_IN(arena, "{harm} ahead. Step in?", thing);
    case RISK_STEP_UNDER_BLOW:
        return MSG("A blow is about to land there. Step in?");
    case RISK_STEP_OFF_FLOOR:
        return MSG("Leave the fight by the stairs?");
    case RISK_STRIKE:
        return MSG_IN(arena, "Strike the {thing}?", thing);
    case RISK_STRIKE_CATCHES_HERO:
        return MSG_IN(arena, "Strike the {thing}? It would catch you too.", thing);
    case RISK_KILLS_HERO:
        return MSG_IN(arena, "{power} could kill you. Use it?", power);
    case RISK_HURTS_ONLY_HERO:
        return MSG_IN(arena, "{power} would hurt only you. Use it?", power);
    case RISK_SPREADS_TO_HERO:
        return MSG_IN(arena, "{power} would hurt you too. Use it?", power);
    case RISK_FRIEND_IN_THE_WAY:
        return MSG_IN(arena, "{power} would hit {friend}, who is in the way. Use it?", power, thing);
    case RISK_HURTS_FRIEND:
        return MSG_IN(arena, "{power} would hurt {friend}. Use it?", power, thing);
    case RISK_WASTES_ITEM:
        return MSG_IN(arena, "{power} would do nothing for you. Use it?", power);
    case RISK_WALKS_UNDER_BLOW:
        return MSG_IN(arena, "{power} would walk you under a blow. Use it?", power);
    case RISK_ENDS_IN_HARM:
        return MSG_IN(arena, "{power} would put you in {harm}. Use it?", power, thing);
    case RISK_ENDS_UNDER_BLOW:
        return MSG_IN(arena, "{power} would put you under a blow. Use it?", power);
    case RISK_GUARD_ENDS_EARLY:
        return message_copy(arena, MSG_N("{power} may end at the first of {n} blow. Use it?",
                                         "{power} may end at the first of {n} blows. Use it?", power,
                                         msg_int(risk->blows)));
    case RISK_AWAITS_DEATH:
        return MSG("A blow that could kill you is about to land. Stay?");
    case RISK_NONE:
        break;
    }
    return (Message){0};
}

static void draw(MenuContext *menus) {
    Ui *ui = &menus->ui;
    const Risk *risk = menus_state(menus, SCREEN_QUESTION);
    Rect bar = menu_action_bar_rect(ui);
    Rect strip = {bar.x, bar.y - 60, bar.width, 50};
    widget_panel(ui, strip);
    widget_halo(ui, strip, INK_BAD);
    widget_message(ui, (Rect){strip.x + PADDING, strip.y, strip.width - 270, strip.height},
                   style_heavy(16, INK_PLAIN), question_about(ui_arena(ui), risk));
    for (int i = 0; i < 2; i++) {
        Message label =
            i ? MSG("No ({key})", ui_key(ui, ACTION_BACK)) : MSG("Yes ({key})", ui_key(ui, ACTION_CONFIRM));
        Spot spot = menu_spot((Rect){rect_right(strip) - 238 + 116 * i, strip.y + 10, 110, 30},
                              i ? (Intent){INTENT_OPEN, SCREEN_PLAY} : intent_go(risk->command));
        spot.shortcut = i ? ACTION_NONE : ACTION_CONFIRM;
        widget_button(ui, spot, ui_words(ui, label), style_text(14, INK_PLAIN));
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
