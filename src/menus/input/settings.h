// The player's options and bindings, and the text in which they are kept.
#pragma once

#include "base/diagnostics.h"
#include "menus/input/bindings.h"
#include "text/languages.h"

enum { SETTINGS_FORMAT = 1 };

// In the order in which they are listed.
typedef enum {
    SETTING_FULL_SCREEN,
    SETTING_HIGH_DPI,
    SETTING_INTERFACE_SCALE,
    SETTING_ZOOM,
    SETTING_COLOUR_SAFE,
    SETTING_ANIMATION,
    SETTING_SHAKE,
    SETTING_FLASHES,
    SETTING_MUSIC_VOLUME,
    SETTING_EFFECTS_VOLUME,
    SETTING_AIMING,
    SETTING_ASK_BEFORE_HARM,
    SETTING_ASK_BEFORE_FRIENDLY_FIRE,
    SETTING_LOW_HEALTH,
    SETTING_HINTS,
    SETTING_OPEN_EVERYTHING,
    SETTING_COUNT
} Setting;

typedef enum { AIMING_QUICK, AIMING_CONFIRM } Aiming;
typedef enum { SPEED_SLOW, SPEED_NORMAL, SPEED_FAST, SPEED_FASTER, SPEED_INSTANT, SPEED_COUNT } Speed;

// Either one of `words`, held as its index, or a number.
typedef struct {
    const char *key;
    Message name, help;
    int initial, low, high, step;
    const char *const *words; // ends with NULL
    const char *unit;
    const Message *labels; // on screen: one for each word, or one that takes the number
    Message heading;       // that starts here, if any
} SettingInfo;

extern const SettingInfo SETTINGS[SETTING_COUNT];

typedef struct {
    int of[SETTING_COUNT];
    char language[LANGUAGE_CODE_BYTES]; // empty follows the system
    Bindings bindings;
} Settings;

void settings_reset(Settings *settings);
// `code` is empty, or passes language_is_code.
void settings_set_language(Settings *settings, Span code);
// Moves a setting up or down a step, or with 0 up and from the last round to the first.
void settings_adjust(Settings *settings, Setting setting, int direction);
int setting_highest(Setting setting);
// A value as the screen shows it.
Message setting_value(Arena *arena, Setting setting, int value);

// What the text leaves out or gets wrong takes its default; each mistake is added to `problems`.
void settings_read(Settings *settings, const char *file, Span text, Diagnostics *problems);
// For the caller to free.
char *settings_write(const Settings *settings);
