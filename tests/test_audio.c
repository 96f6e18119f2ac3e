// The mixer of effects, and the device above it.
#include "audio/audio.h"
#include "audio/mixer.h"
#include "audio/music.h"
#include "base/files.h"
#include "support/fixtures.h"

#include <SDL.h>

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

// Compares the next half second with the same piece played plainly, and returns its last level in percent.
static int share_of_plain(Music *music, Recording *plain) {
    static int16_t heard[2 * LENGTH + 2 * GAP];
    static int16_t whole[COUNT_OF(heard)];
    music_fill(music, heard, COUNT_OF(heard) / 2);
    recording_read(plain, whole, COUNT_OF(whole) / 2);
    int64_t sums[2] = {0, 1};
    for (int i = 2 * LENGTH + GAP; i < COUNT_OF(heard); i++) {
        sums[0] += abs(heard[i]);
        sums[1] += abs(whole[i]);
    }
    return (int)(100 * sums[0] / sums[1]);
}

static void music_fades_in_to_its_volume_and_out_to_nothing(void **state) {
    MusicRef boss = content_find_asset(*state, ASSET_MUSIC, "boss");
    Recording *plain = recording_open(*state, ASSET_MUSIC, boss, 2);
    Music music = {recording_open(*state, ASSET_MUSIC, boss, 2), 0.25F};
    assert_in_range(share_of_plain(&music, plain), 24, 25);
    music.leaving = true;
    assert_int_equal(share_of_plain(&music, plain), 0);
    assert_true(music.presence == 0);
    recording_close(music.recording);
    recording_close(plain);
}

// Whether the last of what the device has written to its file is sound.
static bool is_sounding(const char *path) {
    enum { TAIL = 1024 };
    size_t size = files_size(path);
    char *bytes = size < TAIL ? NULL : files_read_from(path, size - TAIL, 1 << 24, &size);
    bool sounding = bytes && memcmp(bytes, (char[TAIL]){0}, TAIL) != 0;
    free(bytes);
    return sounding;
}

static void await_sounding(const char *path, bool sounding) {
    for (int waits = 0; is_sounding(path) != sounding; waits++) {
        assert_in_range(waits, 0, 6000);
        SDL_Delay(10);
    }
}

static void music_fades_without_making_its_caller_wait(void **state) {
    const Content *content = *state;
    ScratchPath folder = scratch_make();
    ScratchPath mix = scratch_path(&folder, "mix.raw");
    SDL_setenv("SDL_AUDIODRIVER", "disk", true);
    SDL_setenv("SDL_DISKAUDIOFILE", mix.text, true);
    MusicRef boss = content_find_asset(content, ASSET_MUSIC, "boss");
    Audio *audio = audio_new(content);
    audio_set_volumes(audio, 50, 100); // there is no device yet
    audio_play_named(audio, "victory");
    assert_false(audio_music(audio, content_find_asset(content, ASSET_MUSIC, "camp")));
    audio_start(audio);
    await_sounding(mix.text, true);
    assert_true(audio_music(audio, 0));
    while (audio_music(audio, 0))
        SDL_Delay(10);
    await_sounding(mix.text, false);
    assert_false(audio_music(audio, boss));
    await_sounding(mix.text, true);
    audio_free(audio);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", true);
    scratch_remove(&folder);
}

static void a_damaged_file_gives_a_cause_or_ends_early(void **state) {
    (void)state;
    static const char *const FILES[] = {"sounds/victory.wav", "music/boss.ogg"};
    static const size_t KEPT[] = {0, 4, 44, 100, 5000, 9000};
    static int16_t samples[MIXER_RATE];
    ScratchPath mod = scratch_make();
    scratch_write(&mod, "assets/sounds/cut.wav", "RIFF");
    Content *content = fixture_content_with_mod(mod.text);
    int played = 0;
    for (int i = 0; i < COUNT_OF(FILES) * COUNT_OF(KEPT); i++) {
        char *bytes =
            files_read(scratch_path(&(ScratchPath){SOURCE_DIR "/assets"}, FILES[i % 2]).text, 1 << 24, NULL);
        assert_true(
            files_write_durably(scratch_path(&mod, "assets/sounds/cut.wav").text, NULL, bytes, KEPT[i / 2]));
        free(bytes);
        Recording *cut =
            recording_open(content, ASSET_SOUND, content_find_asset(content, ASSET_SOUND, "cut"), 1);
        if (cut)
            assert_in_range(recording_read(cut, samples, MIXER_RATE), 0, MIXER_RATE - 1);
        else
            assert_string_not_equal(SDL_GetError(), "");
        played += cut != NULL;
        recording_close(cut);
    }
    assert_in_range(played, 2, COUNT_OF(FILES) * COUNT_OF(KEPT) - 4);
    content_free(content);
    scratch_remove(&mod);
}

static void effects_load_on_demand_into_a_bounded_cache(void **state) {
    const Content *content = *state;
    Audio *audio = audio_new(content);
    audio_start(audio);
    assert_int_equal(audio_cached_bytes(audio), 0);
    for (int i = 1; i <= 60; i++)
        audio_play(audio, (SoundRef)i, (Point){0});
    // Those still playing are kept whatever their size, so there is some slack.
    assert_in_range(audio_cached_bytes(audio), AUDIO_CACHE_BYTES / 2, AUDIO_CACHE_BYTES + (1 << 20));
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
    const struct CMUnitTest device_tests[] = {
        cmocka_unit_test(music_fades_in_to_its_volume_and_out_to_nothing),
        cmocka_unit_test(a_damaged_file_gives_a_cause_or_ends_early),
        cmocka_unit_test(music_fades_without_making_its_caller_wait),
        cmocka_unit_test(effects_load_on_demand_into_a_bounded_cache)};
    return cmocka_run_group_tests(tests, NULL, NULL) +
           cmocka_run_group_tests(device_tests, fixture_setup, fixture_teardown);
}
