#include "menus/input/chord.h"

#include <stdio.h>
#include <string.h>

// In the order of the Held bits.
static const char *const HELD_NAMES[] = {"Ctrl", "Alt", "Shift", "LT", "RT"};

static const char *const MOUSE_NAMES[MOUSE_CODES] = {
    [SDL_BUTTON_LEFT] = "M1",         [SDL_BUTTON_RIGHT] = "M2", [SDL_BUTTON_MIDDLE] = "M3",
    [SDL_BUTTON_X1] = "M4",           [SDL_BUTTON_X2] = "M5",    [MOUSE_WHEEL_UP] = "Wheel Up",
    [MOUSE_WHEEL_DOWN] = "Wheel Down"};

// In SDL's order.
static const char *const PAD_NAMES[PAD_CODES] = {"A",     "B",     "X",  "Y",  "View", "Guide", "Start",
                                                 "LS",    "RS",    "LB", "RB", "Up",   "Down",  "Left",
                                                 "Right", "Share", "P1", "P2", "P3",   "P4",    "Touch"};

// Where SDL's name is not the one on the key.
static const char *const KEY_LABELS[SDL_NUM_SCANCODES] = {
    [SDL_SCANCODE_RETURN] = "Enter", [SDL_SCANCODE_ESCAPE] = "Esc", [SDL_SCANCODE_DELETE] = "Del"};

// Other names that people use. The file has the first for the keys that its own syntax needs.
static const struct {
    const char *name;
    Chord chord;
} ALIASES[] = {
    {"Comma", ON_KEY(COMMA)},
    {"Period", ON_KEY(PERIOD)},
    {"Minus", ON_KEY(MINUS)},
    {"Equals", ON_KEY(EQUALS)},
    {"Semicolon", ON_KEY(SEMICOLON)},
    {"Slash", ON_KEY(SLASH)},
    {"Enter", ON_KEY(RETURN)},
    {"Full Stop", ON_KEY(PERIOD)},
    {"Esc", ON_KEY(ESCAPE)},
    {"Del", ON_KEY(DELETE)},
    {"Space Bar", ON_KEY(SPACE)},
    {"PgUp", ON_KEY(PAGEUP)},
    {"PgDn", ON_KEY(PAGEDOWN)},
    {"Left Click", ON_MOUSE(SDL_BUTTON_LEFT)},
    {"Right Click", ON_MOUSE(SDL_BUTTON_RIGHT)},
    {"Middle Click", ON_MOUSE(SDL_BUTTON_MIDDLE)},
};
enum { WRITTEN_ALIASES = 7 };

// A `-` parts words only between two of them, since it is also a key.
static const char *skip_gaps(const char *at, Span text) {
    for (; at < span_end(text); at++) {
        bool hyphen = *at == '-' && at > text.start && at + 1 < span_end(text) && char_is_word(at[1]);
        if (!char_is_space(*at) && *at != '_' && !hyphen)
            break;
    }
    return at;
}

bool names_match(Span typed, const char *name) {
    Span known = span_of(name);
    const char *left = skip_gaps(typed.start, typed);
    const char *right = skip_gaps(known.start, known);
    while (left < span_end(typed) && right < span_end(known) && char_lower(*left) == char_lower(*right)) {
        left = skip_gaps(left + 1, typed);
        right = skip_gaps(right + 1, known);
    }
    return known.length && left == span_end(typed) && right == span_end(known);
}

// -1 if it is none of them.
static int find_name(Span typed, const char *const *names, int count) {
    for (int i = 0; i < count; i++)
        if (names[i] && names_match(typed, names[i]))
            return i;
    return -1;
}

// 0 if there is no such key.
static int find_key(Span name) {
    char spelt[32];
    uint64_t number = 0;
    if (span_take_prefix(&name, "Scancode"))
        return span_to_unsigned(span_trim(name), 10, &number) && number < SDL_NUM_SCANCODES ? (int)number : 0;
    if (span_take_prefix(&name, "Numpad") || span_take_prefix(&name, "KP")) {
        snprintf(spelt, sizeof spelt, "Keypad%.*s", SPAN_SHOWN(name));
        name = span_of(spelt);
    }
    for (int code = 1; code < SDL_NUM_SCANCODES; code++)
        if (names_match(name, SDL_GetScancodeName((SDL_Scancode)code)))
            return code;
    return 0;
}

static bool take_modifier(Span *text, const char *word) {
    Span rest = *text;
    if (!span_take_prefix(&rest, word))
        return false;
    Span joined = span_trim(rest);
    if (joined.length > 1 && (*joined.start == '+' || *joined.start == '-'))
        joined = span_trim(span_between(joined.start + 1, span_end(joined)));
    if (joined.start == rest.start || !joined.length)
        return false;
    *text = joined;
    return true;
}

static unsigned take_modifiers(Span *text) {
    if (take_modifier(text, "Control"))
        return HELD_CTRL;
    for (int i = 0; i < COUNT_OF(HELD_NAMES); i++)
        if (take_modifier(text, HELD_NAMES[i]))
            return 1U << i;
    return 0;
}

static Chord find_key_or_button(Span name) {
    for (int i = 0; i < COUNT_OF(ALIASES); i++)
        if (names_match(name, ALIASES[i].name))
            return ALIASES[i].chord;
    int button = find_name(name, MOUSE_NAMES, MOUSE_CODES);
    return button > 0 ? (Chord){DEVICE_MOUSE, button} : (Chord){DEVICE_KEYBOARD, find_key(name)};
}

bool chord_read(Span name, Chord *chord) {
    const unsigned pad_modifiers = HELD_LT | HELD_RT;
    bool on_pad = take_modifier(&name, "Pad") || take_modifier(&name, "Gamepad");
    unsigned held = 0;
    for (unsigned bit = take_modifiers(&name); bit; bit = take_modifiers(&name))
        held |= bit;
    if (on_pad || held & pad_modifiers) {
        *chord = (Chord){DEVICE_PAD, find_name(name, PAD_NAMES, PAD_CODES), held};
        return chord->code >= 0 && !(held & ~pad_modifiers);
    }
    *chord = find_key_or_button(name);
    chord->held = held;
    return chord->code && !key_is_modifier(chord->code);
}

static ChordName spell(const char *prefix, unsigned held, const char *button) {
    ChordName name = {0};
    SDL_strlcat(name.text, prefix, sizeof name.text);
    for (int i = 0; i < COUNT_OF(HELD_NAMES); i++)
        if (held & 1U << i) {
            SDL_strlcat(name.text, HELD_NAMES[i], sizeof name.text);
            SDL_strlcat(name.text, "+", sizeof name.text);
        }
    SDL_strlcat(name.text, button, sizeof name.text);
    return name;
}

// A key whose own name would not read back as it goes by its number.
static ChordName key_name(Chord key) {
    char number[24];
    for (int i = 0; i < WRITTEN_ALIASES; i++)
        if (ALIASES[i].chord.code == key.code)
            return spell("", key.held, ALIASES[i].name);
    const char *name = SDL_GetScancodeName((SDL_Scancode)key.code);
    snprintf(number, sizeof number, "Scancode %d", key.code);
    bool reads_back = !strpbrk(name, ",#()") && find_key(span_of(name)) == key.code;
    return spell("", key.held, reads_back ? name : number);
}

ChordName chord_name(Chord chord) {
    if (chord.device == DEVICE_KEYBOARD)
        return key_name(chord);
    return chord.device == DEVICE_PAD ? spell("Pad ", chord.held, PAD_NAMES[chord.code]) : chord_label(chord);
}

// SDL cannot say what Shift makes of a key. A layout with these three where a US one has them shifts them as
// it does. NULL for any other key or layout.
static const char *shifted_sign(Chord chord) {
    static const struct {
        SDL_Scancode place;
        SDL_Keycode plain;
        const char *shifted;
    } signs[] = {
        {SDL_SCANCODE_COMMA, ',', "<"}, {SDL_SCANCODE_PERIOD, '.', ">"}, {SDL_SCANCODE_SLASH, '/', "?"}};
    const char *sign = NULL;
    for (int i = 0; i < COUNT_OF(signs); i++) {
        if (SDL_GetKeyFromScancode(signs[i].place) != signs[i].plain)
            return NULL;
        if (chord.held == HELD_SHIFT && chord.code == (int)signs[i].place)
            sign = signs[i].shifted;
    }
    return sign;
}

// Latin, Greek and Cyrillic letters, and signs.
static bool is_readable(SDL_Keycode key) {
    enum { FIRST_ACCENT = 0x2b0, FIRST_GREEK = 0x384, PAST_CYRILLIC = 0x500 };
    return (key > ' ' && key < FIRST_ACCENT && key != SDLK_DELETE) ||
           (key >= FIRST_GREEK && key < PAST_CYRILLIC);
}

// What the layout writes with a key. Keyboards for other scripts carry the US letters too, so those serve
// there.
static const char *printed_name(SDL_Scancode place) {
    SDL_Keycode key = SDL_GetKeyFromScancode(place);
    bool readable = is_readable(key) && is_readable(SDL_GetKeyFromScancode(SDL_SCANCODE_D));
    return readable ? SDL_GetKeyName(key) : SDL_GetScancodeName(place);
}

ChordName chord_label(Chord chord) {
    if (chord.device == DEVICE_MOUSE)
        return spell("", chord.held, MOUSE_NAMES[chord.code]);
    if (chord.device == DEVICE_PAD)
        return spell("", chord.held, PAD_NAMES[chord.code]);
    if (!chord.device)
        return (ChordName){0};
    const char *sign = shifted_sign(chord);
    if (sign)
        return spell("", 0, sign);
    const char *printed =
        KEY_LABELS[chord.code] ? KEY_LABELS[chord.code] : printed_name((SDL_Scancode)chord.code);
    return *printed ? spell("", chord.held, printed) : key_name(chord);
}

ChordName chord_brief(Chord chord) {
    enum { LONGEST = 8 };
    ChordName label = chord_label(chord);
    if (span_characters(span_of(label.text)) <= LONGEST || chord.device == DEVICE_PAD)
        return label;
    ChordName bare = chord_label((Chord){chord.device, chord.code});
    Span key = span_of(bare.text);
    const char *kind = span_take_prefix(&key, "Keypad ") ? "KP" : "";
    snprintf(label.text, sizeof label.text, "%s%s%s%s%.*s", chord.held & HELD_CTRL ? "C+" : "",
             chord.held & HELD_ALT ? "A+" : "", chord.held & HELD_SHIFT ? "S+" : "", kind, SPAN_SHOWN(key));
    return label;
}
