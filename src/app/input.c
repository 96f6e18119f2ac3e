#include "app/input.h"

#include <stdio.h>

typedef struct {
    SDL_Scancode key;
    Action action;
    bool shift; // only with Shift; such a line comes before the same key's plain one
} Binding;

// An action is labelled with its first key.
// clang-format off
static const Binding BINDINGS[] = {
    {SDL_SCANCODE_PERIOD, ACTION_DESCEND, true}, {SDL_SCANCODE_COMMA, ACTION_ASCEND, true},
    {SDL_SCANCODE_F1, ACTION_HELP},              {SDL_SCANCODE_SLASH, ACTION_HELP, true},

    {SDL_SCANCODE_W, ACTION_NORTH},      {SDL_SCANCODE_KP_8, ACTION_NORTH}, {SDL_SCANCODE_UP, ACTION_NORTH},
    {SDL_SCANCODE_A, ACTION_WEST},       {SDL_SCANCODE_KP_4, ACTION_WEST},  {SDL_SCANCODE_LEFT, ACTION_WEST},
    {SDL_SCANCODE_S, ACTION_SOUTH},      {SDL_SCANCODE_KP_2, ACTION_SOUTH}, {SDL_SCANCODE_DOWN, ACTION_SOUTH},
    {SDL_SCANCODE_D, ACTION_EAST},       {SDL_SCANCODE_KP_6, ACTION_EAST},  {SDL_SCANCODE_RIGHT, ACTION_EAST},
    {SDL_SCANCODE_Q, ACTION_NORTH_WEST}, {SDL_SCANCODE_KP_7, ACTION_NORTH_WEST},
    {SDL_SCANCODE_E, ACTION_NORTH_EAST}, {SDL_SCANCODE_KP_9, ACTION_NORTH_EAST},
    {SDL_SCANCODE_Z, ACTION_SOUTH_WEST}, {SDL_SCANCODE_KP_1, ACTION_SOUTH_WEST},
    {SDL_SCANCODE_C, ACTION_SOUTH_EAST}, {SDL_SCANCODE_KP_3, ACTION_SOUTH_EAST},
    {SDL_SCANCODE_SPACE, ACTION_WAIT},   {SDL_SCANCODE_KP_5, ACTION_WAIT},  {SDL_SCANCODE_PERIOD, ACTION_WAIT},

    {SDL_SCANCODE_X, ACTION_EXPLORE},       {SDL_SCANCODE_O, ACTION_EXPLORE},
    {SDL_SCANCODE_R, ACTION_REST},          {SDL_SCANCODE_G, ACTION_PICK_UP},
    {SDL_SCANCODE_I, ACTION_INVENTORY},     {SDL_SCANCODE_P, ACTION_POWERS},
    {SDL_SCANCODE_J, ACTION_JOURNAL},       {SDL_SCANCODE_L, ACTION_LOOK},
    {SDL_SCANCODE_T, ACTION_PARTY},         {SDL_SCANCODE_F, ACTION_ORDER_ATTACK},
    {SDL_SCANCODE_H, ACTION_ORDER_HOLD},    {SDL_SCANCODE_V, ACTION_ORDER_FALL_BACK},
    {SDL_SCANCODE_TAB, ACTION_NEXT_TARGET}, {SDL_SCANCODE_K, ACTION_LOCK},
    {SDL_SCANCODE_RETURN, ACTION_CONFIRM},  {SDL_SCANCODE_KP_ENTER, ACTION_CONFIRM},
    {SDL_SCANCODE_DELETE, ACTION_DISCARD},  {SDL_SCANCODE_BACKSPACE, ACTION_DISCARD},
    {SDL_SCANCODE_ESCAPE, ACTION_BACK},

    {SDL_SCANCODE_1, ACTION_SLOT},     {SDL_SCANCODE_2, ACTION_SLOT + 1}, {SDL_SCANCODE_3, ACTION_SLOT + 2},
    {SDL_SCANCODE_4, ACTION_SLOT + 3}, {SDL_SCANCODE_5, ACTION_SLOT + 4}, {SDL_SCANCODE_6, ACTION_SLOT + 5},
    {SDL_SCANCODE_7, ACTION_SLOT + 6}, {SDL_SCANCODE_8, ACTION_SLOT + 7}, {SDL_SCANCODE_9, ACTION_SLOT + 8},
    {SDL_SCANCODE_0, ACTION_SLOT + 9},
    {SDL_SCANCODE_MINUS, ACTION_SLOT + BAR_SLOT_M1}, {SDL_SCANCODE_EQUALS, ACTION_SLOT + BAR_SLOT_M2},
};
// clang-format on

// Where SDL's name is not the one on the key.
static const char *const KEY_NAMES[SDL_NUM_SCANCODES] = {
    [SDL_SCANCODE_RETURN] = "Enter", [SDL_SCANCODE_ESCAPE] = "Esc", [SDL_SCANCODE_DELETE] = "Del"};

static Action action_for(SDL_Scancode key, bool shift) {
    for (int i = 0; i < COUNT_OF(BINDINGS); i++)
        if (BINDINGS[i].key == key && (shift || !BINDINGS[i].shift))
            return BINDINGS[i].action;
    return ACTION_NONE;
}

static bool translate_key(const SDL_KeyboardEvent *key, Input *input) {
    input->kind = key->type == SDL_KEYDOWN ? INPUT_PRESS : INPUT_RELEASE;
    input->repeat = key->repeat != 0;
    input->action = action_for(key->keysym.scancode, (key->keysym.mod & KMOD_SHIFT) != 0);
    // Chords such as Alt-Tab belong to the desktop.
    bool chord = input->kind == INPUT_PRESS && key->keysym.mod & (KMOD_CTRL | KMOD_ALT | KMOD_GUI);
    return input->action && !chord;
}

static bool translate_button(const SDL_MouseButtonEvent *button, const Canvas *canvas, Input *input) {
    bool down = button->type == SDL_MOUSEBUTTONDOWN;
    input->at = canvas_from_pixels(canvas, (Point){button->x, button->y});
    input->shift = (SDL_GetModState() & KMOD_SHIFT) != 0;
    if (button->button == SDL_BUTTON_LEFT) {
        input->kind = down ? INPUT_LEFT_DOWN : INPUT_LEFT_UP;
        return true;
    }
    input->kind = INPUT_RIGHT_DOWN;
    return down && button->button == SDL_BUTTON_RIGHT;
}

bool input_translate(const SDL_Event *event, const Canvas *canvas, Millis now, Input *input) {
    *input = (Input){.kind = INPUT_POINT, .time = now};
    if (event->type == SDL_KEYDOWN || event->type == SDL_KEYUP)
        return translate_key(&event->key, input);
    if (event->type == SDL_MOUSEBUTTONDOWN || event->type == SDL_MOUSEBUTTONUP)
        return translate_button(&event->button, canvas, input);
    if (event->type != SDL_MOUSEMOTION)
        return false;
    input->at = canvas_from_pixels(canvas, (Point){event->motion.x, event->motion.y});
    return true;
}

void input_label_keys(KeyLabels *labels) {
    *labels = (KeyLabels){0};
    for (int i = COUNT_OF(BINDINGS) - 1; i >= 0; i--) {
        const Binding *binding = &BINDINGS[i];
        const char *name = KEY_NAMES[binding->key];
        snprintf(labels->of[binding->action], sizeof labels->of[0], "%s%s", binding->shift ? "Shift " : "",
                 name ? name : SDL_GetKeyName(SDL_GetKeyFromScancode(binding->key)));
    }
}
