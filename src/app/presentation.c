#include "app/presentation.h"

#include <stdio.h>

static void play_sound(void *audio, SoundRef sound, Point offset) {
    audio_play(audio, sound, offset);
}

static void free_picture(Presentation *shown) {
    if (shown->playback) {
        renderer_free(shown->renderer);
        playback_free(shown->playback);
    }
    canvas_free(shown->canvas);
}

MenuManager *presentation_open(Presentation *shown, MenuSetup setup) {
    MenuManager *old_menus = shown->menus;
    free_picture(shown);
    shown->content = setup.content;
    shown->canvas = setup.canvas;
    setup.recorder = shown->recorder = shown->recorder ? shown->recorder : film_recorder_new();
    if (setup.content) {
        if (shown->audio)
            audio_set_content(shown->audio, setup.content);
        else
            shown->audio = audio_new(setup.content);
        setup.audio = shown->audio;
        setup.playback = shown->playback = playback_new(setup.content, (SoundSink){play_sound, shown->audio});
        setup.renderer = shown->renderer = renderer_new(setup.content);
    }
    shown->menus = menu_manager_new(&setup);
    return old_menus;
}

void presentation_free(Presentation *shown) {
    menu_manager_free(shown->menus);
    film_recorder_free(shown->recorder);
    free_picture(shown);
    if (shown->audio)
        audio_free(shown->audio);
}

void presentation_apply_settings(Presentation *shown, const Settings *settings) {
    static const int hastes[SPEED_COUNT] = {
        [SPEED_SLOW] = -100, [SPEED_FAST] = 35, [SPEED_FASTER] = 65, [SPEED_INSTANT] = 100};
    const int *of = settings->of;
    canvas_set_style(shown->canvas, (CanvasStyle){.shrink = int_max(0, 100 - of[SETTING_INTERFACE_SCALE]),
                                                  .zoom = of[SETTING_ZOOM] - SETTINGS[SETTING_ZOOM].initial,
                                                  .colour_safe = of[SETTING_COLOUR_SAFE]});
    if (!shown->content)
        return;
    playback_set_style(shown->playback, (PlaybackStyle){hastes[of[SETTING_ANIMATION]], !of[SETTING_SHAKE],
                                                        !of[SETTING_FLASHES]});
    audio_set_volumes(shown->audio, of[SETTING_MUSIC_VOLUME], of[SETTING_EFFECTS_VOLUME]);
}

void presentation_report(Presentation *shown, SaveNotice *notice) {
    if (!save_notice_english(notice)[0])
        return;
    fprintf(stderr, "%s\n", save_notice_english(notice));
    menu_manager_notify(shown->menus, notice->message);
    save_notice_clear(notice);
}

void presentation_enter_run(Presentation *shown, const Game *game, Millis now) {
    film_recorder_cut(shown->recorder, game);
    playback_clear(shown->playback);
    playback_queue(shown->playback, game_events(game), now);
    playback_finish(shown->playback, now);
    menu_manager_enter_run(shown->menus, game);
}

// The notice waits its turn, so that it never hides one about a save.
static void keep_sound(Presentation *shown, Millis now) {
    shown->silence_untold |= audio_reconnect(shown->audio, now);
    shown->silence_untold &= audio_wait(shown->audio, now) >= 0;
    if (shown->silence_untold && !menu_manager_notifying(shown->menus, now)) {
        menu_manager_notify(shown->menus,
                            MSG("There is no sound device. Sound will return when there is one."));
        shown->silence_untold = false;
    }
}

void presentation_draw(Presentation *shown, SDL_Surface *frame, Millis now) {
    if (shown->content) {
        keep_sound(shown, now);
        playback_advance(shown->playback, now);
    }
    canvas_begin(shown->canvas, frame);
    menu_manager_draw(shown->menus, now);
}

static Soundscape due_sound(const Presentation *shown, const Game *game) {
    const RulesDef *rules = content_rules(shown->content);
    Soundscape own;
    if (menu_manager_sound(shown->menus, &own))
        return own;
    if (!game)
        return (Soundscape){.music = rules->title_music};
    if (game_run(game).state != RUN_PLAYING)
        return (Soundscape){.music = game_run(game).state == RUN_WON ? rules->victory_music : 0};
    return soundscape_of(shown->content, playback_scene(shown->playback),
                         menu_manager_ui(shown->menus)->hero.sealed);
}

bool presentation_follow(Presentation *shown, const Game *game, Millis now) {
    if (!shown->content)
        return false;
    bool fading = audio_follow(shown->audio, due_sound(shown, game));
    return fading || playback_moving(shown->playback, now) || menu_manager_moving(shown->menus, now);
}

int presentation_wait(const Presentation *shown, Millis now) {
    return shown->audio ? audio_wait(shown->audio, now) : -1;
}
