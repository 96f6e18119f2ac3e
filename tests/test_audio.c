// The mixer of effects, and the device above it.
#include "audio/audio.h"
#include "audio/mixer.h"
#include "support/fixtures.h"

#include <SDL.h>
#include <SDL_mixer.h>

enum { LENGTH = MIXER_RATE / 2, LEVEL = 10000, GAP = MIXER_REPEAT_GAP * 11 / 10 };

// Clips of one steady level, so that each output sample shows a gain.
typedef struct {
    Mixer mixer;
    Clip clips[MIXER_VOICES + 1];
    int16_t samples[LENGTH];
    int16_t out[4 * LENGTH];
} Desk;

static int set_up(void **state) {
    Desk *desk = *state = memory_alloc(1, sizeof *desk);
    desk->mixer.volume = 1;
    for (int i = 0; i < LENGTH; i++)
        desk->samples[i] = LEVEL;
    for (int i = 0; i <= MIXER_VOICES; i++)
        desk->clips[i] = (Clip){desk->samples, LENGTH};
    return 0;
}

static int tear_down(void **state) {
    free(*state);
    return 0;
}

// Mixes over music of a steady level.
static void run(Desk *desk, int frames, int16_t music) {
    for (int i = 0; i < 2 * frames; i++)
        desk->out[i] = music;
    mixer_add(&desk->mixer, desk->out, frames);
}

// The left and right levels of one whole play.
static Point heard_from(Desk *desk, Point offset) {
    mixer_play_at(&desk->mixer, desk->clips, offset);
    run(desk, 2 * LENGTH, 0);
    return (Point){desk->out[0], desk->out[1]};
}

static void a_sound_comes_from_its_side_and_fades_with_distance(void **state) {
    Point here = heard_from(*state, (Point){0, 0});
    Point west = heard_from(*state, (Point){-6, 0});
    Point east = heard_from(*state, (Point){6, 0});
    Point far = heard_from(*state, (Point){0, 12});
    assert_int_equal(here.x, here.y);
    assert_true(2 * west.x > 3 * west.y);
    assert_true(2 * east.y > 3 * east.x);
    assert_in_range(far.x, here.x / 4, here.x * 2 / 3);
}

static void repeats_differ_in_pitch_by_under_a_semitone(void **state) {
    Desk *desk = *state;
    int shortest = 2 * LENGTH;
    int longest = 0;
    for (int play = 0; play < 20; play++) {
        heard_from(desk, (Point){0});
        int frames = 0;
        for (const int16_t *left = desk->out; *left; left += 2)
            frames++;
        shortest = int_min(shortest, frames);
        longest = int_max(longest, frames);
    }
    assert_in_range(shortest, LENGTH * 94 / 100, LENGTH * 98 / 100);
    assert_in_range(longest, LENGTH * 102 / 100, LENGTH * 106 / 100);
}

static void one_sound_is_not_stacked_on_itself(void **state) {
    Desk *desk = *state;
    mixer_play(&desk->mixer, desk->clips);
    mixer_play(&desk->mixer, desk->clips);
    assert_int_equal(mixer_copies(&desk->mixer, desk->clips), 1);
    for (int i = 0; i < 2 * MIXER_COPIES; i++) {
        run(desk, GAP, 0);
        mixer_play(&desk->mixer, desk->clips);
    }
    assert_int_equal(mixer_copies(&desk->mixer, desk->clips), MIXER_COPIES);
}

static void a_full_mixer_drops_the_sound_nearest_its_end(void **state) {
    Desk *desk = *state;
    for (int i = 0; i <= MIXER_VOICES; i++) {
        mixer_play(&desk->mixer, &desk->clips[i]);
        run(desk, 10, 0);
    }
    for (int i = 0; i <= MIXER_VOICES; i++)
        assert_int_equal(mixer_copies(&desk->mixer, &desk->clips[i]), i > 0);
}

static void a_din_is_limited_and_the_music_recovers(void **state) {
    Desk *desk = *state;
    for (int i = 0; i < MIXER_VOICES; i++)
        mixer_play(&desk->mixer, &desk->clips[i]);
    run(desk, LENGTH - 1, LEVEL);
    for (int i = 0; i < 2 * (LENGTH - 1); i++)
        assert_in_range(desk->out[i], MIXER_CEILING - 2, MIXER_CEILING + 1);
    for (int i = 0; i < 3; i++)
        run(desk, 2 * LENGTH, LEVEL);
    assert_int_equal(desk->out[0], LEVEL);
}

static void the_volume_of_effects_leaves_music_alone(void **state) {
    Desk *desk = *state;
    desk->mixer.volume = 0.25F;
    mixer_play(&desk->mixer, desk->clips);
    run(desk, 1, LEVEL);
    assert_int_equal(desk->out[0], LEVEL + LEVEL / 4);
}

static void music_fades_without_making_its_caller_wait(void **state) {
    const Content *content = *state;
    MusicRef boss = content_find_asset(content, ASSET_MUSIC, "boss");
    Audio *audio = audio_new(content);
    audio_set_volumes(audio, 50, 100); // there is no device yet
    audio_play_named(audio, "victory");
    assert_false(audio_music(audio, content_find_asset(content, ASSET_MUSIC, "camp")));
    audio_start(audio);
    assert_true(Mix_PlayingMusic());
    while (Mix_FadingMusic() == MIX_FADING_IN)
        SDL_Delay(10);
    assert_int_equal(Mix_VolumeMusic(-1), MIX_MAX_VOLUME / 4);
    Mix_PauseMusic(); // so the fade cannot end, and a call that waited for it would never return
    assert_true(audio_music(audio, 0));
    assert_true(audio_music(audio, boss));
    Mix_ResumeMusic();
    while (audio_music(audio, boss))
        SDL_Delay(10);
    assert_true(Mix_PlayingMusic());
    while (audio_music(audio, 0))
        SDL_Delay(10);
    assert_false(Mix_PlayingMusic());
    audio_free(audio);
}

static void effects_load_on_demand_into_a_bounded_cache(void **state) {
    const Content *content = *state;
    Audio *audio = audio_new(content);
    audio_start(audio);
    assert_int_equal(audio_cached_bytes(audio), 0);
    for (int i = 1; i <= 60; i++)
        audio_play(audio, (SoundRef)i, (Point){0});
    // Those still playing are kept whatever their size, so there is some slack.
    assert_in_range(audio_cached_bytes(audio), AUDIO_CACHE_BYTES / 2, AUDIO_CACHE_BYTES * 3 / 2);
    audio_free(audio);
}

#define DESK_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {DESK_TEST(a_sound_comes_from_its_side_and_fades_with_distance),
                                       DESK_TEST(repeats_differ_in_pitch_by_under_a_semitone),
                                       DESK_TEST(one_sound_is_not_stacked_on_itself),
                                       DESK_TEST(a_full_mixer_drops_the_sound_nearest_its_end),
                                       DESK_TEST(a_din_is_limited_and_the_music_recovers),
                                       DESK_TEST(the_volume_of_effects_leaves_music_alone)};
    const struct CMUnitTest device_tests[] = {cmocka_unit_test(music_fades_without_making_its_caller_wait),
                                              cmocka_unit_test(effects_load_on_demand_into_a_bounded_cache)};
    return cmocka_run_group_tests(tests, NULL, NULL) +
           cmocka_run_group_tests(device_tests, fixture_setup, fixture_teardown);
}
