#include "support/ui_pad.h"

// The newest device, since the machine may have real ones.
static SDL_Joystick *stick(void) {
    SDL_Joystick *joystick =
        SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(SDL_NumJoysticks() - 1));
    assert_non_null(joystick);
    return joystick;
}

static void deliver(Player *player) {
    enum { POLL_TIME = 10 };
    game_engine_wake(player->engine, player->now += POLL_TIME);
    for (SDL_Event event; SDL_PollEvent(&event);)
        if (event.type >= SDL_CONTROLLERAXISMOTION && event.type <= SDL_CONTROLLERDEVICEREMOVED)
            player_send(player, event);
}

void pad_plug_in(Player *player) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    game_engine_warm_up(player->engine, player->now);
    assert_true(SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                                          SDL_CONTROLLER_BUTTON_DPAD_RIGHT + 1, 0) >= 0);
    deliver(player);
    pad_set_trigger(player, SDL_CONTROLLER_AXIS_TRIGGERLEFT, false);
    pad_set_trigger(player, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, false);
}

void pad_unplug(Player *player) {
    assert_int_equal(SDL_JoystickDetachVirtual(SDL_NumJoysticks() - 1), 0);
    deliver(player);
}

void pad_set_button(Player *player, SDL_GameControllerButton button, bool down) {
    assert_int_equal(SDL_JoystickSetVirtualButton(stick(), button, down), 0);
    deliver(player);
}

void pad_set_trigger(Player *player, SDL_GameControllerAxis trigger, bool down) {
    assert_int_equal(SDL_JoystickSetVirtualAxis(stick(), trigger, down ? INT16_MAX : INT16_MIN), 0);
    deliver(player);
}

// A stick's upright axis follows its level one.
static void set_axes(Player *player, SDL_GameControllerAxis level, Point lean) {
    enum { FAR = 23000 };
    SDL_JoystickSetVirtualAxis(stick(), level, (Sint16)(lean.x * FAR));
    SDL_JoystickSetVirtualAxis(stick(), level + 1, (Sint16)(lean.y * FAR));
    deliver(player);
}

void pad_set_stick(Player *player, Point lean) {
    set_axes(player, SDL_CONTROLLER_AXIS_LEFTX, lean);
}

void pad_set_right_stick(Player *player, Point lean) {
    set_axes(player, SDL_CONTROLLER_AXIS_RIGHTX, lean);
}

void pad_tap(Player *player, SDL_GameControllerButton button) {
    pad_set_button(player, button, true);
    pad_set_button(player, button, false);
}

void pad_play(Player *player, Chord chord) {
    pad_set_trigger(player, SDL_CONTROLLER_AXIS_TRIGGERLEFT, chord.held & HELD_LT);
    pad_set_trigger(player, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, chord.held & HELD_RT);
    pad_tap(player, chord.code);
    pad_set_trigger(player, SDL_CONTROLLER_AXIS_TRIGGERLEFT, false);
    pad_set_trigger(player, SDL_CONTROLLER_AXIS_TRIGGERRIGHT, false);
}

static void step_by_pad(Player *player, Point step) {
    pad_tap(player, ACTIONS[action_for_step(step)].pad.code);
}

void pad_focus(Player *player, Spot spot) {
    player_focus_by(player, spot, step_by_pad);
}

void pad_choose(Player *player, Spot spot) {
    pad_focus(player, spot);
    pad_tap(player, SDL_CONTROLLER_BUTTON_A);
}
