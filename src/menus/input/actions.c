// Every action: its name in the settings file and on screen, and what it is bound to at first.
#include "menus/input/bindings.h"

#define LT(name) ON_PAD_WITH(LT, name)
#define RT(name) ON_PAD_WITH(RT, name)

// clang-format off
const ActionInfo ACTIONS[ACTION_COUNT] = {
    [ACTION_NORTH]      = {"north", MSG_INIT_C("action", "North"), GROUP_MOVING, {ON_KEY(W), ON_KEY(UP), ON_KEY(KP_8)}, ON_PAD(DPAD_UP)},
    [ACTION_WEST]       = {"west", MSG_INIT_C("action", "West"), GROUP_MOVING, {ON_KEY(A), ON_KEY(LEFT), ON_KEY(KP_4)}, ON_PAD(DPAD_LEFT)},
    [ACTION_SOUTH]      = {"south", MSG_INIT_C("action", "South"), GROUP_MOVING, {ON_KEY(S), ON_KEY(DOWN), ON_KEY(KP_2)}, ON_PAD(DPAD_DOWN)},
    [ACTION_EAST]       = {"east", MSG_INIT_C("action", "East"), GROUP_MOVING, {ON_KEY(D), ON_KEY(RIGHT), ON_KEY(KP_6)}, ON_PAD(DPAD_RIGHT)},
    [ACTION_NORTH_WEST] = {"north_west", MSG_INIT_C("action", "North-west"), GROUP_MOVING, {ON_KEY(Q), ON_KEY(KP_7)}},
    [ACTION_NORTH_EAST] = {"north_east", MSG_INIT_C("action", "North-east"), GROUP_MOVING, {ON_KEY(E), ON_KEY(KP_9)}},
    [ACTION_SOUTH_WEST] = {"south_west", MSG_INIT_C("action", "South-west"), GROUP_MOVING, {ON_KEY(Z), ON_KEY(KP_1)}},
    [ACTION_SOUTH_EAST] = {"south_east", MSG_INIT_C("action", "South-east"), GROUP_MOVING, {ON_KEY(C), ON_KEY(KP_3)}},

    [ACTION_WAIT]    = {"wait", MSG_INIT_C("action", "Wait a turn"), GROUP_EXPLORING, {ON_KEY(SPACE), ON_KEY(PERIOD), ON_KEY(KP_5)}, ON_PAD(X)},
    [ACTION_EXPLORE] = {"explore", MSG_INIT_C("action", "Explore"), GROUP_EXPLORING, {ON_KEY(X), ON_KEY(O)}, ON_PAD(Y)},
    [ACTION_REST]    = {"rest", MSG_INIT_C("action", "Rest"), GROUP_EXPLORING, {ON_KEY(R)}, ON_PAD(LEFTSTICK)},
    [ACTION_PICK_UP] = {"pick_up", MSG_INIT_C("action", "Pick up"), GROUP_EXPLORING, {ON_KEY(G)}},
    [ACTION_DESCEND] = {"descend", MSG_INIT_C("action", "Go downstairs"), GROUP_EXPLORING, {ON_KEY_WITH(SHIFT, PERIOD)}, ON_PAD(RIGHTSTICK)},
    [ACTION_ASCEND]  = {"ascend", MSG_INIT_C("action", "Go upstairs"), GROUP_EXPLORING, {ON_KEY_WITH(SHIFT, COMMA)}},
    [ACTION_LOOK]    = {"look", MSG_INIT_C("action", "Look about"), GROUP_EXPLORING, {ON_KEY(L)}, ON_PAD(LEFTSHOULDER)},

    [ACTION_TRY]             = {"try", MSG_INIT_C("action", "Try a move"), GROUP_FIGHTING, {ON_KEY(B), ON_KEY(KP_PERIOD)}, RT(RIGHTSTICK)},
    [ACTION_NEXT_TARGET]     = {"next_target", MSG_INIT_C("action", "Next target or tab"), GROUP_FIGHTING, {ON_KEY(TAB)}, ON_PAD(RIGHTSHOULDER)},
    [ACTION_ORDER_ATTACK]    = {"order_attack", MSG_INIT_C("action", "Order: attack"), GROUP_FIGHTING, {ON_KEY(F)}},
    [ACTION_ORDER_HOLD]      = {"order_hold", MSG_INIT_C("action", "Order: hold"), GROUP_FIGHTING, {ON_KEY(H)}},
    [ACTION_ORDER_FALL_BACK] = {"order_fall_back", MSG_INIT_C("action", "Order: fall back"), GROUP_FIGHTING, {ON_KEY(V)}},

    [ACTION_INVENTORY] = {"inventory", MSG_INIT_C("action", "Inventory"), GROUP_SCREENS, {ON_KEY(I)}, RT(DPAD_UP)},
    [ACTION_POWERS]    = {"powers", MSG_INIT_C("action", "Powers"), GROUP_SCREENS, {ON_KEY(P)}, RT(DPAD_RIGHT)},
    [ACTION_QUESTS]    = {"journal", MSG_INIT_C("action", "Journal"), GROUP_SCREENS, {ON_KEY(J)}, RT(DPAD_LEFT)},
    [ACTION_PARTY]     = {"party", MSG_INIT_C("action", "Companions"), GROUP_SCREENS, {ON_KEY(T)}},
    [ACTION_EXAMINE]   = {"examine", MSG_INIT_C("action", "Examine"), GROUP_SCREENS, {ON_KEY(SLASH), ON_MOUSE(SDL_BUTTON_MIDDLE)}, RT(BACK)},
    [ACTION_LOG]       = {"log", MSG_INIT_C("action", "Log"), GROUP_SCREENS, {ON_KEY(F2)}, LT(BACK)},
    [ACTION_CODEX]     = {"codex", MSG_INIT_C("action", "Guide and codex"), GROUP_SCREENS, {ON_KEY(F3)}},
    [ACTION_MAP]       = {"map", MSG_INIT_C("action", "Map and travel"), GROUP_SCREENS, {ON_KEY(M)}, ON_PAD(BACK)},
    [ACTION_ROUTE]     = {"route", MSG_INIT_C("action", "Route"), GROUP_SCREENS, {ON_KEY(F6)}},
    [ACTION_WORKSHOP]  = {"workshop", MSG_INIT_C("action", "Workshop panel"), GROUP_SCREENS, {ON_KEY(F4)}},
    [ACTION_PAINTER]   = {"painter", MSG_INIT_C("action", "Workshop painter"), GROUP_SCREENS, {ON_KEY(F5)}},
    [ACTION_HELP]      = {"help", MSG_INIT_C("action", "All actions"), GROUP_SCREENS, {ON_KEY(F1), ON_KEY_WITH(SHIFT, SLASH)}, RT(DPAD_DOWN)},
    [ACTION_PAUSE]     = {"pause", MSG_INIT_C("action", "Pause"), GROUP_SCREENS, {ON_KEY(F10)}, ON_PAD(START)},

    [ACTION_ZOOM_IN]     = {"zoom_in", MSG_INIT_C("action", "Zoom in"), GROUP_VIEW, {ON_KEY(RIGHTBRACKET), ON_MOUSE(MOUSE_WHEEL_UP), ON_KEY(KP_PLUS)}, RT(RIGHTSHOULDER)},
    [ACTION_ZOOM_OUT]    = {"zoom_out", MSG_INIT_C("action", "Zoom out"), GROUP_VIEW, {ON_KEY(LEFTBRACKET), ON_MOUSE(MOUSE_WHEEL_DOWN), ON_KEY(KP_MINUS)}, RT(LEFTSHOULDER)},
    [ACTION_FULL_SCREEN] = {"switch_full_screen", MSG_INIT_C("action", "Full screen"), GROUP_VIEW, {ON_KEY(F11), ON_KEY_WITH(ALT, RETURN)}},

    [ACTION_CONFIRM] = {"confirm", MSG_INIT_C("action", "Confirm"), GROUP_MENUS, {ON_KEY(RETURN), ON_KEY(KP_ENTER)}, ON_PAD(A)},
    [ACTION_BACK]    = {"back", MSG_INIT_C("action", "Back out"), GROUP_MENUS, {ON_KEY(ESCAPE)}, ON_PAD(B)},
    [ACTION_DISCARD] = {"discard", MSG_INIT_C("action", "Drop, or clear a slot"), GROUP_MENUS, {ON_KEY(DELETE), ON_KEY(BACKSPACE)}, LT(LEFTSHOULDER)},
    [ACTION_LOCK]    = {"lock", MSG_INIT_C("action", "Lock a slot"), GROUP_MENUS, {ON_KEY(K)}, LT(RIGHTSHOULDER)},

    [ACTION_SLOT]      = {"slot_1", MSG_INIT_C("action", "Slot 1"), GROUP_SLOTS, {ON_KEY(1)}, LT(A)},
    [ACTION_SLOT + 1]  = {"slot_2", MSG_INIT_C("action", "Slot 2"), GROUP_SLOTS, {ON_KEY(2)}, LT(B)},
    [ACTION_SLOT + 2]  = {"slot_3", MSG_INIT_C("action", "Slot 3"), GROUP_SLOTS, {ON_KEY(3)}, LT(X)},
    [ACTION_SLOT + 3]  = {"slot_4", MSG_INIT_C("action", "Slot 4"), GROUP_SLOTS, {ON_KEY(4)}, LT(Y)},
    [ACTION_SLOT + 4]  = {"slot_5", MSG_INIT_C("action", "Slot 5"), GROUP_SLOTS, {ON_KEY(5)}, RT(A)},
    [ACTION_SLOT + 5]  = {"slot_6", MSG_INIT_C("action", "Slot 6"), GROUP_SLOTS, {ON_KEY(6)}, RT(B)},
    [ACTION_SLOT + 6]  = {"slot_7", MSG_INIT_C("action", "Slot 7"), GROUP_SLOTS, {ON_KEY(7)}, RT(X)},
    [ACTION_SLOT + 7]  = {"slot_8", MSG_INIT_C("action", "Slot 8"), GROUP_SLOTS, {ON_KEY(8)}, RT(Y)},
    [ACTION_SLOT + 8]  = {"slot_9", MSG_INIT_C("action", "Slot 9"), GROUP_SLOTS, {ON_KEY(9)}, LT(DPAD_UP)},
    [ACTION_SLOT + 9]  = {"slot_10", MSG_INIT_C("action", "Slot 10"), GROUP_SLOTS, {ON_KEY(0)}, LT(DPAD_DOWN)},
    [ACTION_SLOT + 10] = {"slot_11", MSG_INIT_C("action", "Slot 11"), GROUP_SLOTS, {ON_MOUSE(SDL_BUTTON_LEFT), ON_KEY(MINUS)}, LT(DPAD_LEFT)},
    [ACTION_SLOT + 11] = {"slot_12", MSG_INIT_C("action", "Slot 12"), GROUP_SLOTS, {ON_MOUSE(SDL_BUTTON_RIGHT), ON_KEY(EQUALS)}, LT(DPAD_RIGHT)},
};

const Message GROUP_NAMES[GROUP_COUNT] = {
    MSG_INIT("Moving"), MSG_INIT("Getting about"), MSG_INIT("Fighting"), MSG_INIT("In menus"),
    MSG_INIT("The action bar"), MSG_INIT("Screens"), MSG_INIT("The view")};

const Preset PRESETS[PRESET_COUNT] = {
    {MSG_INIT_C("keys", "Standard")},
    {MSG_INIT_C("keys", "vi keys"),
     {{ACTION_NORTH, ON_KEY(K)}, {ACTION_WEST, ON_KEY(H)}, {ACTION_SOUTH, ON_KEY(J)}, {ACTION_EAST, ON_KEY(L)},
      {ACTION_NORTH_WEST, ON_KEY(Y)}, {ACTION_NORTH_EAST, ON_KEY(U)},
      {ACTION_SOUTH_WEST, ON_KEY(B)}, {ACTION_SOUTH_EAST, ON_KEY(N)},
      {ACTION_LOOK, ON_KEY(SEMICOLON)}, {ACTION_QUESTS, ON_KEY(Q)}}},
    {MSG_INIT_C("keys", "Left-handed"),
     {{ACTION_NORTH, ON_KEY(I)}, {ACTION_WEST, ON_KEY(J)}, {ACTION_SOUTH, ON_KEY(K)}, {ACTION_EAST, ON_KEY(L)},
      {ACTION_NORTH_WEST, ON_KEY(U)}, {ACTION_NORTH_EAST, ON_KEY(O)},
      {ACTION_SOUTH_WEST, ON_KEY(M)}, {ACTION_SOUTH_EAST, ON_KEY(PERIOD)},
      {ACTION_LOOK, ON_KEY(SEMICOLON)}, {ACTION_EXPLORE, ON_KEY(SLASH)}}},
    {MSG_INIT_C("keys", "Slots on QWE"),
     {{ACTION_SLOT + 4, ON_KEY(Q)}, {ACTION_SLOT + 5, ON_KEY(W)}, {ACTION_SLOT + 6, ON_KEY(E)},
      {ACTION_SLOT + 7, ON_KEY(A)}, {ACTION_SLOT + 8, ON_KEY(S)}, {ACTION_SLOT + 9, ON_KEY(D)}}},
};
// clang-format on
