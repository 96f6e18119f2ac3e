#include "menus/input/settings.h"

#include "base/field.h"

static const char *const SWITCH[] = {"off", "on", NULL};
#define PERCENT(least, most) .low = (least), .high = (most), .step = 10, .unit = "%"

const SettingInfo SETTINGS[SETTING_COUNT] = {
    [SETTING_FULL_SCREEN] = {"full_screen", "Full screen", "Fills the screen, at the desktop's resolution.",
                             false, .words = SWITCH, .heading = "Picture"},
    [SETTING_HIGH_DPI] = {"high_dpi", "HiDPI",
                          "Off draws a window of 2560×1440 or more at half resolution, which is faster.",
                          true, .words = SWITCH},
    [SETTING_INTERFACE_SCALE] =
        {"interface_scale", "Interface scale",
         "Less leaves more room for the map. More enlarges the HUD; menus fill the window already.", 100,
         PERCENT(60, 130)},
    [SETTING_ZOOM] = {"zoom", "Zoom", "How large the map is drawn.", 3, .low = 2, .high = 6, .step = 1,
                      .unit = "×"},
    [SETTING_COLOUR_SAFE] = {"colour_safe", "Colour-safe cues",
                             "Friends and good news are blue, so that nothing sets green against red.", false,
                             .words = SWITCH},
    [SETTING_ANIMATION] = {"animation", "Animation speed", "At any speed, the next key skips ahead.",
                           SPEED_NORMAL, .words = NAMES("slow", "normal", "fast", "faster", "instant"),
                           .heading = "Motion"},
    [SETTING_SHAKE] = {"shake", "Screen shake", "Heavy blows shake the map.", true, .words = SWITCH},
    [SETTING_FLASHES] = {"flashes", "Flashes", "Blows and blasts flash.", true, .words = SWITCH},
    [SETTING_MUSIC_VOLUME] = {"music_volume", "Music", "The volume of the music.", 100, PERCENT(0, 100),
                              .heading = "Sound"},
    [SETTING_EFFECTS_VOLUME] = {"effects_volume", "Effects", "The volume of blows, spells and menus.", 100,
                                PERCENT(0, 100)},
    [SETTING_AIMING] = {"aiming", "Aiming",
                        "Quick fires at the target, or when you let go. Confirm waits for a second press.",
                        AIMING_QUICK, .words = NAMES("quick", "confirm"), .heading = "Play"},
    [SETTING_ASK_BEFORE_HARM] =
        {"ask_before_harm", "Ask before a step into harm",
         "Fire, gas, a drop or a blow that is about to land, and staying under one that could kill.", true,
         .words = SWITCH},
    [SETTING_ASK_BEFORE_FRIENDLY_FIRE] = {"ask_before_friendly_fire", "Ask before friendly fire",
                                          "A power that would hurt a friend, or could kill you.", true,
                                          .words = SWITCH},
    [SETTING_LOW_HEALTH] = {"low_health_warning", "Low-health warning",
                            "The screen's edges redden at this much health. 0 is never.", 30, PERCENT(0, 70)},
    [SETTING_HINTS] = {"hints", "Hints", "Each idea is explained once, when you first meet it.", true,
                       .words = SWITCH},
};

void settings_reset(Settings *settings) {
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        settings->of[setting] = SETTINGS[setting].initial;
    bindings_reset(&settings->bindings, 0);
}

int setting_highest(Setting setting) {
    const SettingInfo *info = &SETTINGS[setting];
    int highest = info->high;
    while (info->words && info->words[highest + 1])
        highest++;
    return highest;
}

void settings_adjust(Settings *settings, Setting setting, int direction) {
    const SettingInfo *info = &SETTINGS[setting];
    int highest = setting_highest(setting);
    int *value = &settings->of[setting];
    int step = int_max(1, info->step) * (direction < 0 ? -1 : 1);
    *value = !direction && *value == highest ? info->low : int_clamp(*value + step, info->low, highest);
}
