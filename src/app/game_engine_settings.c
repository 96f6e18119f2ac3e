// Puts the settings into effect, and keeps them.
#include "app/game_engine_state.h"

#include "app/settings_file.h"

static void apply(GameEngine *engine) {
    static const int hastes[SPEED_COUNT] = {
        [SPEED_SLOW] = -100, [SPEED_FAST] = 35, [SPEED_FASTER] = 65, [SPEED_INSTANT] = 100};
    const int *of = engine->settings.of;
    display_set_style(&engine->display, of[SETTING_FULL_SCREEN], of[SETTING_HIGH_DPI]);
    canvas_set_style(engine->canvas, (CanvasStyle){.shrink = int_max(0, 100 - of[SETTING_INTERFACE_SCALE]),
                                                   .zoom = of[SETTING_ZOOM] - SETTINGS[SETTING_ZOOM].initial,
                                                   .colour_safe = of[SETTING_COLOUR_SAFE]});
    if (!engine->content)
        return;
    playback_set_style(engine->playback, (PlaybackStyle){hastes[of[SETTING_ANIMATION]], !of[SETTING_SHAKE],
                                                         !of[SETTING_FLASHES]});
    audio_set_volumes(engine->audio, of[SETTING_MUSIC_VOLUME], of[SETTING_EFFECTS_VOLUME]);
}

void engine_load_settings(GameEngine *engine) {
    SaveNotice notice = {0};
    if (engine->options->saves)
        settings_load(engine->options->saves, &engine->settings, &notice);
    else
        settings_reset(&engine->settings);
    engine->saved_settings = engine->settings;
    engine_report(engine, &notice);
    apply(engine);
}

void engine_keep_settings(GameEngine *engine, Intent request) {
    SaveNotice notice = {0};
    if (engine->options->saves)
        settings_save(engine->options->saves, &engine->settings, &engine->saved_settings, &notice);
    engine_report(engine, &notice);
    apply(engine);
    if (engine->content && request.value != SETTING_ZOOM) // after the change, so that a volume can be judged
        audio_play_named(engine->audio, "ui_move");
}
