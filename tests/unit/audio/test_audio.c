// Sound, from the files to what the device is given. tests/fixtures/sounds holds two seconds of 440 Hz in
// each format.
#include "app/checks/asset_decoding.h"
#include "audio/audio.h"
#include "audio/device.h"
#include "audio/voices.h"
#include "base/platform/files.h"
#include "content/load/load.h"
#include "rules/effects/effect_types.h"
#include "support/listening.h"

#include <stdio.h>

enum { LENGTH = DEVICE_RATE / 2, LEVEL = 10000, GAP = VOICE_REPEAT_MS + 1 };

static const char *const TONES[] = {"tone.wav", "tone.ogg", "tone.opus", "tone.flac", "tone.mp3"};

// A sound of one steady level, so that each sample that is heard shows a gain.
typedef struct {
    Voices voices;
    int16_t samples[2 * LENGTH];
    Mix_Chunk steady;
} Desk;

static int set_up(void **state) {
    Desk *desk = *state = memory_alloc(1, sizeof *desk);
    desk->voices.level = 1;
    for (int i = 0; i < 2 * LENGTH; i++)
        desk->samples[i] = LEVEL;
    desk->steady = (Mix_Chunk){.abuf = (Uint8 *)desk->samples, .alen = sizeof desk->samples};
    return !device_open_silent();
}

static int tear_down(void **state) {
    voices_stop(&((Desk *)*state)->voices);
    device_close();
    free(*state);
    return 0;
}

// Keeps the first frame that is not silent, and passes nothing on.
static void listen(void *frame, Uint8 *stream, int bytes) {
    const int16_t *samples = (void *)stream;
    SDL_AtomicCAS(frame, 0, samples[0] << 16 | samples[1]);
    memset(stream, 0, (size_t)bytes);
}

static bool has_heard(void *frame) {
    return SDL_AtomicGet(frame) != 0;
}

// The left and right levels that SDL2_mixer gives for one play.
static Point heard(Desk *desk, Delivery delivery) {
    static SDL_atomic_t frame;
    SDL_AtomicSet(&frame, 0);
    Mix_SetPostMix(listen, &frame);
    voices_play(&desk->voices, 1, &desk->steady, delivery, 0);
    await(has_heard, &frame, true);
    voices_stop(&desk->voices);
    return (Point){SDL_AtomicGet(&frame) >> 16, SDL_AtomicGet(&frame) & 0xffff};
}

static Point heard_from(Desk *desk, Point offset) {
    return heard(desk, voices_delivery(&desk->voices, offset));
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

static void effects_follow_their_volume(void **state) {
    Desk *desk = *state;
    desk->voices.level = 0.25F;
    assert_int_equal(heard(desk, DELIVERY_PLAIN).x * DEVICE_HEADROOM, LEVEL / 4);
}

static void repeats_differ_in_pitch_by_under_a_semitone(void **state) {
    Desk *desk = *state;
    int shortest = 2 * LENGTH;
    int longest = 0;
    for (int play = 0; play < 20; play++) {
        voices_play(&desk->voices, 1, &desk->steady, voices_delivery(&desk->voices, (Point){0}), 0);
        int frames = (int)Mix_GetChunk(0)->alen / DEVICE_FRAME_BYTES;
        shortest = int_min(shortest, frames);
        longest = int_max(longest, frames);
        voices_stop(&desk->voices);
    }
    assert_in_range(shortest, LENGTH * 94 / 100, LENGTH * 98 / 100);
    assert_in_range(longest, LENGTH * 102 / 100, LENGTH * 106 / 100);
}

static void one_sound_is_not_stacked_on_itself(void **state) {
    Desk *desk = *state;
    voices_play(&desk->voices, 1, &desk->steady, DELIVERY_PLAIN, 0);
    voices_play(&desk->voices, 1, &desk->steady, DELIVERY_PLAIN, 1);
    assert_int_equal(voices_copies(&desk->voices, 1), 1);
    for (int i = 1; i <= 2 * VOICE_COPIES; i++)
        voices_play(&desk->voices, 1, &desk->steady, DELIVERY_PLAIN, (uint64_t)i * GAP);
    assert_int_equal(voices_copies(&desk->voices, 1), VOICE_COPIES);
}

static void full_channels_drop_the_sound_nearest_its_end(void **state) {
    Desk *desk = *state;
    for (SoundRef sound = 1; sound <= VOICE_COUNT + 1; sound++)
        voices_play(&desk->voices, sound, &desk->steady, DELIVERY_PLAIN, (uint64_t)sound);
    for (SoundRef sound = 1; sound <= VOICE_COUNT + 1; sound++)
        assert_int_equal(voices_copies(&desk->voices, sound), sound > 1);
}

static int limited(float *squeeze, int16_t level) {
    int16_t frame[2] = {level, level};
    device_limit(squeeze, frame, 1);
    return frame[0];
}

static void a_din_is_limited_and_the_music_recovers(void **state) {
    (void)state;
    float squeeze = 0;
    assert_in_range(limited(&squeeze, INT16_MAX), DEVICE_CEILING - 2, DEVICE_CEILING + 1);
    assert_in_range(-limited(&squeeze, INT16_MIN), DEVICE_CEILING - 2, DEVICE_CEILING + 1);
    assert_true(limited(&squeeze, LEVEL) < LEVEL * DEVICE_HEADROOM);
    for (int i = 0; i < 3 * DEVICE_RATE; i++)
        limited(&squeeze, LEVEL);
    assert_int_equal(limited(&squeeze, LEVEL), LEVEL * DEVICE_HEADROOM);
}

static bool is_falling_silent(void *audio) {
    return audio_music(audio, 0);
}

static void music_fades_without_making_its_caller_wait(void **state) {
    const Content *content = *state;
    ScratchPath folder = scratch_make();
    ScratchPath mix = record_into(&folder, "mix.raw");
    MusicRef boss = content_find_asset(content, ASSET_MUSIC, "boss");
    Audio *audio = audio_new(content);
    audio_set_volumes(audio, 50, 100); // there is no device yet
    audio_play_named(audio, "victory");
    assert_false(audio_music(audio, content_find_asset(content, ASSET_MUSIC, "camp")));
    audio_start(audio);
    assert_int_equal(Mix_VolumeMusic(-1) * DEVICE_HEADROOM, MIX_MAX_VOLUME / 4);
    await(is_sounding, mix.text, true);
    assert_true(audio_music(audio, boss));
    await(is_falling_silent, audio, false);
    await(is_sounding, mix.text, false);
    assert_false(audio_music(audio, boss));
    await(is_sounding, mix.text, true);
    stop_recording(audio, &folder);
}

static void a_missing_device_is_told_of_once_and_sound_returns(void **state) {
    ScratchPath folder = scratch_make();
    Audio *audio = audio_new(*state);
    audio_music(audio, content_find_asset(*state, ASSET_MUSIC, "camp"));
    uint32_t now = 0;
    for (int outage = 0; outage < 2; outage++) {
        ScratchPath mix = record_into(&folder, outage ? "second/mix.raw" : "first/mix.raw");
        if (outage)
            audio_device_lost(audio);
        audio_start(audio);
        for (int try = 0; try < 6; try++) {
            assert_int_equal(audio_reconnect(audio, now), try == 0);
            audio_play_named(audio, "victory");
            assert_in_range(audio_wait(audio, now), 1000, 8000);
            now += (uint32_t)audio_wait(audio, now);
        }
        scratch_write(&folder, outage ? "second/mix.raw" : "first/mix.raw", "");
        assert_false(audio_reconnect(audio, now));
        assert_int_equal(audio_wait(audio, now), -1);
        await(is_sounding, mix.text, true);
    }
    stop_recording(audio, &folder);
}

static void effects_load_on_demand_into_a_bounded_cache(void **state) {
    Audio *audio = audio_new(*state);
    audio_start(audio);
    assert_int_equal(audio_cached_bytes(audio), 0);
    for (int i = 1; i <= 60; i++)
        audio_play(audio, (SoundRef)i, (Point){0});
    assert_in_range(audio_cached_bytes(audio), AUDIO_CACHE_BYTES / 2, AUDIO_CACHE_BYTES);
    audio_free(audio);
}

// Copies that share of a file, in thousandths, into a mod as assets/FOLDER/LABEL_NAME.
static void bring(const ScratchPath *mod, const char *folder, const char *label, const char *from,
                  int share) {
    char name[128];
    size_t size = 0;
    char *bytes = files_read(scratch_path(&(ScratchPath){SOURCE_DIR}, from).text, 1 << 24, &size);
    assert_non_null(bytes);
    snprintf(name, sizeof name, "assets/%s/%s%s", folder, label, strrchr(from, '.'));
    assert_true(files_append(scratch_write(mod, name, "").text, bytes, size * (size_t)share / 1000));
    free(bytes);
}

static void bring_tone(const ScratchPath *mod, const char *label, const char *tone, int share) {
    ScratchPath from = scratch_path(&(ScratchPath){"tests/fixtures/sounds"}, tone);
    bring(mod, "sounds", label, from.text, share);
    bring(mod, "music", label, from.text, share);
}

// What `check` finds in a mod.
static Diagnostics problems_of(const ScratchPath *mod) {
    Diagnostics found = {0};
    Content *content = content_load(
        &(ContentSources){SOURCE_DIR, (const char *[]){mod->text}, 1, .effects = &EFFECT_TYPES}, &found);
    assert_non_null(content);
    asset_decoding_check(content, false, &found);
    content_free(content);
    return found;
}

static void a_mod_may_bring_any_of_five_formats(void **state) {
    (void)state;
    ScratchPath mod = scratch_make();
    for (int i = 0; i < COUNT_OF(TONES); i++)
        bring_tone(&mod, strchr(TONES[i], '.') + 1, TONES[i], 1000);
    bring(&mod, "sounds", "adpcm", "tests/fixtures/sounds/adpcm.wav", 1000);
    assert_int_equal(problems_of(&mod).problems.count, 0);
    Content *content = fixture_content_with_mod(mod.text);
    ScratchPath mix = record_into(&mod, "mix.raw");
    Audio *audio = audio_new(content);
    audio_start(audio);
    for (int i = 0; i < COUNT_OF(TONES); i++) {
        const char *name = strchr(TONES[i], '.') + 1;
        audio_play_named(audio, name);
        await(is_sounding, mix.text, true);
        audio_set_content(audio, content);
        await(is_sounding, mix.text, false);
        audio_music(audio, content_find_asset(content, ASSET_MUSIC, name));
        await(is_sounding, mix.text, true);
        await(is_falling_silent, audio, false);
        await(is_sounding, mix.text, false);
    }
    stop_recording(audio, &mod);
    content_free(content);
}

static void check_finds_every_file_that_is_cut_short(void **state) {
    (void)state;
    static const int SHARES[] = {0, 1, 4, 10, 30, 100, 300, 500, 700, 900};
    ScratchPath mod = scratch_make();
    int files = 0;
    for (int i = 0; i < COUNT_OF(SHARES); i++) {
        char label[32];
        for (int tone = 0; tone < COUNT_OF(TONES); tone++, files += 2) {
            snprintf(label, sizeof label, "cut_%d_%d", tone, SHARES[i]);
            bring_tone(&mod, label, TONES[tone], SHARES[i]);
        }
        bring(&mod, "sprites", label, "assets/icon.png", SHARES[i]);
        files++;
    }
    Diagnostics found = problems_of(&mod);
    if (found.problems.count != files)
        diagnostics_print(&found, stderr);
    assert_int_equal(found.problems.count, files);
    EACH (const Problem, problem, found.problems)
        assert_non_null(strstr(problem->place.file, "/cut_"));
    diagnostics_free(&found);
    scratch_remove(&mod);
}

// An 8-bit WAV with one sample a second.
static void bring_slow_wave(const ScratchPath *mod, const char *name, int seconds) {
    enum { MOST_SECONDS = 2000 };
    bring_wave(mod, name, 1, 8, (uint8_t[MOST_SECONDS]){0}, seconds);
}

static void check_names_the_file_and_the_cause(void **state) {
    (void)state;
    static const char *const EXPECTED[][2] = {{"sounds/twice.ogg", "twice.wav has the same name"},
                                              {"sounds/doubles.wav", "kind of WAV that cannot be read"},
                                              {"sounds/empty.wav", "holds no sound"},
                                              {"sounds/long.wav", "61 seconds; the most is 60"},
                                              {"music/long.wav", "1201 seconds; the most is 1200"}};
    ScratchPath mod = scratch_make();
    bring(&mod, "sounds", "twice", "tests/fixtures/sounds/tone.ogg", 1000);
    bring(&mod, "sounds", "twice", "tests/fixtures/sounds/tone.wav", 1000);
    bring(&mod, "sounds", "doubles", "tests/fixtures/sounds/doubles.wav", 1000);
    bring_slow_wave(&mod, "assets/sounds/empty.wav", 0);
    bring_slow_wave(&mod, "assets/sounds/long.wav", LONGEST_EFFECT_SECONDS + 1);
    bring_slow_wave(&mod, "assets/music/long.wav", LONGEST_MUSIC_SECONDS + 1);
    Diagnostics found = problems_of(&mod);
    assert_int_equal(found.problems.count, COUNT_OF(EXPECTED));
    for (int i = 0; i < COUNT_OF(EXPECTED); i++) {
        const Problem *problem = &found.problems.items[i];
        if (!strstr(problem->place.file, EXPECTED[i][0]) || !strstr(problem->message, EXPECTED[i][1]))
            fail_msg("%s: %s", problem->place.file, problem->message);
    }
    diagnostics_free(&found);
    scratch_remove(&mod);
}

#define DESK_TEST(test) cmocka_unit_test_setup_teardown(test, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {DESK_TEST(a_sound_comes_from_its_side_and_fades_with_distance),
                                       DESK_TEST(effects_follow_their_volume),
                                       DESK_TEST(repeats_differ_in_pitch_by_under_a_semitone),
                                       DESK_TEST(one_sound_is_not_stacked_on_itself),
                                       DESK_TEST(full_channels_drop_the_sound_nearest_its_end),
                                       cmocka_unit_test(a_din_is_limited_and_the_music_recovers)};
    const struct CMUnitTest content_tests[] = {
        cmocka_unit_test(music_fades_without_making_its_caller_wait),
        cmocka_unit_test(a_missing_device_is_told_of_once_and_sound_returns),
        cmocka_unit_test(effects_load_on_demand_into_a_bounded_cache),
        cmocka_unit_test(a_mod_may_bring_any_of_five_formats),
        cmocka_unit_test(check_finds_every_file_that_is_cut_short),
        cmocka_unit_test(check_names_the_file_and_the_cause)};
    return cmocka_run_group_tests(tests, NULL, NULL) +
           cmocka_run_group_tests(content_tests, fixture_setup, fixture_teardown);
}
