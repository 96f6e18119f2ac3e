#include "menus/input/bindings.h"

#include <stdio.h>
#include <string.h>

// Each action's first for a device labels it when it is unbound.
static const struct {
    Chord chord;
    Action action;
} MENU_CHORDS[] = {
    {ON_KEY(UP), ACTION_NORTH},
    {ON_KEY(LEFT), ACTION_WEST},
    {ON_KEY(DOWN), ACTION_SOUTH},
    {ON_KEY(RIGHT), ACTION_EAST},
    {ON_KEY(RETURN), ACTION_CONFIRM},
    {ON_KEY(ESCAPE), ACTION_BACK},
    {ON_PAD(DPAD_UP), ACTION_NORTH},
    {ON_PAD(DPAD_LEFT), ACTION_WEST},
    {ON_PAD(DPAD_DOWN), ACTION_SOUTH},
    {ON_PAD(DPAD_RIGHT), ACTION_EAST},
    {ON_PAD(A), ACTION_CONFIRM},
    {ON_PAD(B), ACTION_BACK},
    {ON_PAD(START), ACTION_PAUSE},
    {ON_MOUSE(MOUSE_WHEEL_UP), ACTION_NORTH},
    {ON_MOUSE(MOUSE_WHEEL_DOWN), ACTION_SOUTH},
};

enum { NOT_ON_PAD, ONLY_ON_PAD, BACKS_OUT, PAUSES, POINTS };
static const Message OBJECTIONS[] = {
    [NOT_ON_PAD] = MSG_INIT("{key} is not on the gamepad."),
    [ONLY_ON_PAD] = MSG_INIT("{key} belongs in the gamepad's column."),
    [BACKS_OUT] = MSG_INIT("{key} always backs out."),
    [PAUSES] = MSG_INIT("{key} always pauses."),
    [POINTS] = MSG_INIT("{key} also points and travels, so it goes alone and on a slot."),
};

Binding bindings_find(const Bindings *bindings, Chord chord) {
    for (Action action = 1; chord.device && action < ACTION_COUNT; action++)
        for (int place = 0; place < PLACES; place++)
            if (chord_equal(bindings->of[action][place], chord))
                return (Binding){action, place};
    return (Binding){ACTION_NONE};
}

Action bindings_action(const Bindings *bindings, Chord chord) {
    Action exact = bindings_find(bindings, chord).action;
    chord.held &= ~(unsigned)HELD_SHIFT;
    return exact ? exact : bindings_find(bindings, chord).action;
}

Action chord_menu_action(Chord chord) {
    for (int i = 0; i < COUNT_OF(MENU_CHORDS); i++)
        if (chord_equal(MENU_CHORDS[i].chord, chord))
            return MENU_CHORDS[i].action;
    return ACTION_NONE;
}

Message binding_objection(Binding binding, Chord chord) {
    bool left_click = chord.device == DEVICE_MOUSE && chord.code == SDL_BUTTON_LEFT;
    if (chord.device && (chord.device == DEVICE_PAD) != (binding.place == PAD_PLACE))
        return OBJECTIONS[binding.place == PAD_PLACE ? NOT_ON_PAD : ONLY_ON_PAD];
    if (chord_equal(chord, (Chord)ON_KEY(ESCAPE)) && binding.action != ACTION_BACK)
        return OBJECTIONS[BACKS_OUT];
    if (chord_equal(chord, (Chord)ON_PAD(START)) && binding.action != ACTION_PAUSE)
        return OBJECTIONS[PAUSES];
    if (left_click && (chord.held || action_slot(binding.action) < 0))
        return OBJECTIONS[POINTS];
    return (Message){0};
}

Binding bindings_swap(Bindings *bindings, Binding binding, Chord chord) {
    Binding taken = bindings_find(bindings, chord);
    Chord *place = &bindings->of[binding.action][binding.place];
    if (taken.action)
        bindings->of[taken.action][taken.place] = binding_objection(taken, *place).kind ? (Chord){0} : *place;
    *place = chord;
    return taken;
}

// Closes the gap that a lost key leaves, and makes up for the loss of an only one.
static void make_good(Bindings *bindings, Action action) {
    Chord *keys = bindings->of[action];
    Chord shifted = ACTIONS[action].keys[0];
    shifted.held |= HELD_SHIFT;
    for (int place = 1; place < KEY_PLACES; place++)
        if (!keys[place - 1].device) {
            keys[place - 1] = keys[place];
            keys[place] = (Chord){0};
        }
    if (!keys[0].device && shifted.device && !bindings_find(bindings, shifted).action)
        keys[0] = shifted;
}

void bindings_reset(Bindings *bindings, int preset) {
    for (Action action = 0; action < ACTION_COUNT; action++) {
        memcpy(bindings->of[action], ACTIONS[action].keys, sizeof ACTIONS[action].keys);
        bindings->of[action][PAD_PLACE] = ACTIONS[action].pad;
    }
    for (int i = 0; i < PRESET_CHANGES && PRESETS[preset].changes[i].action; i++) {
        Binding first = {PRESETS[preset].changes[i].action, 0};
        bindings->of[first.action][0] = (Chord){0};
        bindings_swap(bindings, first, PRESETS[preset].changes[i].chord);
    }
    for (Action action = 1; action < ACTION_COUNT; action++)
        make_good(bindings, action);
}

static Chord first_chord(const Bindings *bindings, Action action, bool on_pad) {
    for (int place = on_pad ? PAD_PLACE : 0; place < (on_pad ? PLACES : KEY_PLACES); place++)
        if (bindings->of[action][place].device)
            return bindings->of[action][place];
    for (int i = 0; !action_is_move(action) && i < COUNT_OF(MENU_CHORDS); i++)
        if (MENU_CHORDS[i].action == action && (MENU_CHORDS[i].chord.device == DEVICE_PAD) == on_pad)
            return MENU_CHORDS[i].chord;
    return (Chord){0};
}

static void label_families(const Bindings *bindings, bool on_pad, KeyLabels *labels) {
    char moves[sizeof labels->of[0]] = "";
    bool letters = true;
    for (Action move = ACTION_NORTH; move <= ACTION_EAST; move++) {
        letters &= span_characters(span_of(labels->of[move])) == 1;
        SDL_strlcat(moves, labels->of[move], sizeof moves);
    }
    SDL_strlcpy(labels->of[ACTION_ANY_MOVE], letters && !on_pad ? moves : "", sizeof moves);
    bool digits = !on_pad;
    for (int slot = 0; slot < BAR_SLOT_M1; slot++)
        digits &= chord_equal(bindings->of[ACTION_SLOT + slot][0], ACTIONS[ACTION_SLOT + slot].keys[0]);
    char slots[sizeof moves];
    snprintf(slots, sizeof slots, "%s…", labels->of[ACTION_SLOT]);
    SDL_strlcpy(labels->of[ACTION_ANY_SLOT], digits ? "1–0" : slots, sizeof slots);
}

void bindings_label(const Bindings *bindings, bool on_pad, KeyLabels *labels) {
    for (Action action = 0; action < ACTION_COUNT; action++) {
        Chord chord = first_chord(bindings, action, on_pad);
        ChordName label = action_slot(action) >= 0 ? chord_brief(chord) : chord_label(chord);
        SDL_utf8strlcpy(labels->of[action], label.text, sizeof labels->of[action]);
    }
    label_families(bindings, on_pad, labels);
}
