#include "menus/input/settings.h"

#include "base/field.h"

#include <string.h>

static const char *const SWITCH[] = {"off", "on", NULL};
static const Message SWITCH_LABELS[] = {MSG_INIT("Off"), MSG_INIT("On")};
static const Message SPEED_LABELS[] = {MSG_INIT_C("speed", "Slow"), MSG_INIT_C("speed", "Normal"),
                                       MSG_INIT_C("speed", "Fast"), MSG_INIT_C("speed", "Faster"),
                                       MSG_INIT_C("speed", "Instant")};
static const Message AIMING_LABELS[] = {MSG_INIT_C("way of aiming", "Quick"),
                                        MSG_INIT_C("way of aiming", "Confirm")};
static const Message PERCENT_LABEL = MSG_INIT("{number}%");
static const Message ZOOM_LABEL = MSG_INIT("{number}×");

#define SWITCHED .words = SWITCH, .labels = SWITCH_LABELS
#define PERCENT(least, most) .low = (least), .high = (most), .step = 10, .unit = "%", .labels = &PERCENT_LABEL

const SettingInfo SETTINGS[SETTING_COUNT] = {
    [SETTING_FULL_SCREEN] = {"full_screen", MSG_INIT_C("setting", "Full screen"),
                             MSG_INIT("Fills the screen, at the desktop's resolution."), false, SWITCHED,
                             .heading = MSG_INIT_C("group of settings", "Picture")},
    [SETTING_HIGH_DPI] = {"high_dpi", MSG_INIT_C("setting", "HiDPI"),
                          MSG_INIT(
                              "Off draws a window of 2560×1440 or more at half resolution, which is faster."),
                          true, SWITCHED},
    [SETTING_INTERFACE_SCALE] =
        {"interface_scale", MSG_INIT_C("setting", "Interface scale"),
         MSG_INIT("Less leaves more room for the map. More enlarges the HUD; menus fill the window already."),
         100, PERCENT(60, 130)},
    [SETTING_ZOOM] = {"zoom", MSG_INIT_C("setting", "Zoom"), MSG_INIT("How large the map is drawn."), 3,
                      .low = 2, .high = 6, .step = 1, .unit = "×", .labels = &ZOOM_LABEL},
    [SETTING_COLOUR_SAFE] = {"colour_safe", MSG_INIT_C("setting", "Colour-safe cues"),
                             MSG_INIT(
                                 "Friends and good news are blue, so that nothing sets green against red."),
                             false, SWITCHED},
    [SETTING_ANIMATION] = {"animation", MSG_INIT_C("setting", "Animation speed"),
                           MSG_INIT("At any speed, the next key skips ahead."), SPEED_NORMAL,
                           .words = NAMES("slow", "normal", "fast", "faster", "instant"),
                           .labels = SPEED_LABELS, .heading = MSG_INIT_C("group of settings", "Motion")},
    [SETTING_SHAKE] = {"shake", MSG_INIT_C("setting", "Screen shake"), MSG_INIT("Heavy blows shake the map."),
                       true, SWITCHED},
    [SETTING_FLASHES] = {"flashes", MSG_INIT_C("setting", "Flashes"), MSG_INIT("Blows and blasts flash."),
                         true, SWITCHED},
    [SETTING_MUSIC_VOLUME] = {"music_volume", MSG_INIT_C("setting", "Music"),
                              MSG_INIT("The volume of the music."), 100, PERCENT(0, 100),
                              .heading = MSG_INIT_C("group of settings", "Sound")},
    [SETTING_EFFECTS_VOLUME] = {"effects_volume", MSG_INIT_C("setting", "Effects"),
                                MSG_INIT("The volume of blows, spells, steps, ambience and menus."), 100,
                                PERCENT(0, 100)},
    [SETTING_AIMING] = {"aiming", MSG_INIT_C("setting", "Aiming"),
                        MSG_INIT("A slot with a crosshair waits for a second press. With Quick, one that is "
                                 "safe to fire at your target has none, and letting go of a held key casts."),
                        AIMING_QUICK, .words = NAMES("quick", "confirm"), .labels = AIMING_LABELS,
                        .heading = MSG_INIT_C("group of settings", "Play")},
    [SETTING_ASK_BEFORE_HARM] =
        {"ask_before_harm", MSG_INIT_C("setting", "Ask before a step into harm"),
         MSG_INIT(
             "Fire, gas, a drop or a blow that is about to land, and staying under one that could kill."),
         true, SWITCHED},
    [SETTING_ASK_BEFORE_FRIENDLY_FIRE] = {"ask_before_friendly_fire",
                                          MSG_INIT_C("setting", "Ask before friendly fire"),
                                          MSG_INIT("A power that would hurt a friend, or could kill you."),
                                          true, SWITCHED},
    [SETTING_LOW_HEALTH] = {"low_health_warning", MSG_INIT_C("setting", "Low-health warning"),
                            MSG_INIT("The screen's edges redden at this much health. 0 is never."), 30,
                            PERCENT(0, 70)},
    [SETTING_HINTS] = {"hints", MSG_INIT_C("setting", "Hints"),
                       MSG_INIT("Each idea is explained once, when you first meet it."), true, SWITCHED},
    [SETTING_OPEN_EVERYTHING] =
        {"open_everything", MSG_INIT_C("setting", "Open everything"),
         MSG_INIT("New runs have every kit, glyph, side way and revision. Deeds still count."), false,
         SWITCHED},
};

void settings_reset(Settings *settings) {
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        settings->of[setting] = SETTINGS[setting].initial;
    settings_set_language(settings, span_of(""));
    bindings_reset(&settings->bindings, 0);
}

// Settings are compared as bytes, so nothing of the old code is left.
void settings_set_language(Settings *settings, Span code) {
    memset(settings->language, 0, sizeof settings->language);
    memcpy(settings->language, code.start, (size_t)code.length);
}

int setting_highest(Setting setting) {
    const SettingInfo *info = &SETTINGS[setting];
    int highest = info->high;
    while (info->words && info->words[highest + 1])
        highest++;
    return highest;
}

Message setting_value(Arena *arena, Setting setting, int value) {
    const SettingInfo *info = &SETTINGS[setting];
    return info->words ? info->labels[value] : message_copy(arena, MSG_WITH(*info->labels, msg_int(value)));
}

void settings_adjust(Settings *settings, Setting setting, int direction) {
    const SettingInfo *info = &SETTINGS[setting];
    int highest = setting_highest(setting);
    int *value = &settings->of[setting];
    int step = int_max(1, info->step) * (direction < 0 ? -1 : 1);
    *value = !direction && *value == highest ? info->low : int_clamp(*value + step, info->low, highest);
}
