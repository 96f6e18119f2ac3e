// What is heard all the time: the layer that answers danger, ambience, footsteps and the key of tuned sounds.
#include "audio/backdrop.h"
#include "audio/device.h"
#include "audio/recording.h"
#include "base/platform/files.h"
#include "render/playback/footsteps.h"
#include "support/listening.h"

enum { LEVEL = 10000, FULL = LEVEL / DEVICE_HEADROOM, TENTH = DEVICE_RATE / 10 };

static int16_t steady[] = {LEVEL, LEVEL};

// What the layer adds after so many more tenths of a second.
static int danger_after(Danger *danger, int tenths) {
    int16_t mix[2 * TENTH];
    for (int i = 0; i < tenths; i++) {
        memset(mix, 0, sizeof mix);
        danger_mix(danger, mix, TENTH);
    }
    return mix[2 * TENTH - 1];
}

static void danger_rises_quickly_lingers_and_falls_slowly(void **state) {
    (void)state;
    Danger danger = {{steady, 2}, DEVICE_RATE, .volume = 1};
    assert_int_equal(danger_after(&danger, 10), 0);
    danger.wanted = 1;
    assert_in_range(danger_after(&danger, 5), FULL / 4, FULL * 3 / 4);
    assert_int_equal(danger_after(&danger, 10), FULL);
    danger.volume = 0.25F;
    assert_int_equal(danger_after(&danger, 1), FULL / 4);
    danger.volume = 1;
    danger.wanted = 0;
    assert_int_equal(danger_after(&danger, 25), FULL);
    assert_in_range(danger_after(&danger, 25), FULL / 4, FULL * 3 / 4);
    assert_int_equal(danger_after(&danger, 25), 0);
}

static void a_layer_that_cannot_keep_time_is_silent(void **state) {
    (void)state;
    static int16_t second[DEVICE_RATE] = {[TENTH - 1] = LEVEL};
    for (int tenths = 1; tenths <= 40; tenths++) {
        Danger danger = {{second, DEVICE_RATE}, tenths * TENTH, .wanted = 1, .volume = 1};
        assert_int_equal(danger_after(&danger, 1) > 0, tenths % 10 == 0);
    }
}

static void ambience_swells_and_rests_without_a_jump(void **state) {
    (void)state;
    Ambience ambience = {{steady, 2, 1}, .volume = 1};
    int rests = 0;
    int silent_frames = 0;
    int last = 0;
    for (int i = 0; i < 150 * DEVICE_RATE; i++) {
        int16_t frame[2] = {0};
        ambience_mix(&ambience, frame, 1);
        assert_true(abs(frame[0] - last) <= 1);
        if (frame[0] && silent_frames > TENTH) {
            assert_in_range(silent_frames / DEVICE_RATE, SHORTEST_REST_SECONDS - 1, LONGEST_REST_SECONDS);
            rests++;
        }
        silent_frames = frame[0] ? 0 : silent_frames + 1;
        last = frame[0];
    }
    assert_in_range(rests, 3, 7);
}

static void only_hunting_foes_raise_the_layer_and_only_over_its_own_piece(void **state) {
    (void)state;
    Content *content = fixture_content("[floor]\nid=crypt_2\nmusic=camp\nboss=bone_king\nboss_music=boss\n");
    ActorView actors[] = {{.side = SIDE_PARTY},
                          {.monster = 1, .side = SIDE_PARTY},
                          {.monster = 1, .side = SIDE_HOSTILE, .awareness = AWARE_ASLEEP},
                          {.monster = 1, .side = SIDE_HOSTILE, .awareness = AWARE_WANDERING}};
    Scene scene = {fixture_find(content, KIND_FLOOR, "crypt_1"), fixture_find(content, KIND_THEME, "crypt"),
                   .actors = {.items = actors, .count = COUNT_OF(actors)}};
    assert_int_equal(soundscape_of(content, &scene, false).danger_percent, 0);
    actors[2].awareness = AWARE_HUNTING;
    Soundscape one = soundscape_of(content, &scene, false);
    assert_true(one.danger && one.ambience && one.danger_percent > 0);
    actors[3].awareness = AWARE_HUNTING;
    assert_in_range(soundscape_of(content, &scene, false).danger_percent, one.danger_percent + 1, 100);
    scene.floor = fixture_find(content, KIND_FLOOR, "crypt_2");
    assert_false(soundscape_of(content, &scene, false).danger);
    assert_int_equal(soundscape_of(content, &scene, true).music,
                     content_find_asset(content, ASSET_MUSIC, "boss"));
    content_free(content);
}

static void steps_follow_the_ground_and_never_repeat_a_take(void **state) {
    static const char *const CASES[][3] = {{"floor", NULL, "step"},
                                           {"water", NULL, "step_water"},
                                           {"planks", "sigil", "step_wood"},
                                           {"planks", "rubble", "step_gravel"}};
    const Content *content = *state;
    Footsteps footsteps = {0};
    for (int i = 0; i < COUNT_OF(CASES); i++) {
        CellView cell = {.ground = fixture_find(content, KIND_TERRAIN, CASES[i][0]),
                         .prop = CASES[i][1] ? fixture_find(content, KIND_TERRAIN, CASES[i][1]) : 0};
        SoundRef last = 0;
        for (int step = 0; step < 30; step++) {
            SoundRef sound = footsteps_next(&footsteps, content, &cell);
            const char *name = content_asset_name(content, ASSET_SOUND, sound);
            assert_memory_equal(name, CASES[i][2], strlen(CASES[i][2]));
            assert_in_range(strlen(name) - strlen(CASES[i][2]), 0, strlen("_2"));
            assert_int_not_equal(sound, last);
            last = sound;
        }
    }
}

static void a_step_with_one_take_is_always_that_one(void **state) {
    (void)state;
    Content *content = fixture_content("[rules]\ncue_step=splash\n");
    CellView cell = {.ground = fixture_find(content, KIND_TERRAIN, "floor")};
    Footsteps footsteps = {0};
    for (int step = 0; step < 3; step++)
        assert_int_equal(footsteps_next(&footsteps, content, &cell),
                         content_find_asset(content, ASSET_SOUND, "splash"));
    content_free(content);
}

// Music that is silent but for one click at its start, or a layer that is steady but for one gap there.
static void bring_marked_wave(const ScratchPath *mod, const char *name, int frames, int16_t first,
                              int16_t rest) {
    int16_t *samples = memory_alloc(frames, sizeof *samples);
    for (int i = 0; i < frames; i++)
        samples[i] = (int16_t)SDL_SwapLE16((Uint16)(i ? rest : first));
    bring_wave(mod, name, DEVICE_RATE, 16, samples, frames * (int)sizeof *samples);
    free(samples);
}

enum { BAR = 4099, PIECE = 3 * BAR }; // frames, which no buffer divides

static bool is_loud(void *path) {
    size_t size = files_size(path) / DEVICE_FRAME_BYTES * DEVICE_FRAME_BYTES;
    int16_t *last = size ? (void *)files_read_from(path, size - DEVICE_FRAME_BYTES, 1 << 28, &size) : NULL;
    bool loud = last && *last > LEVEL * 9 / 10;
    free(last);
    return loud;
}

typedef struct {
    const char *path;
    size_t size;
} Growth;

static bool has_grown(void *context) {
    const Growth *growth = context;
    return files_size(growth->path) >= growth->size;
}

static void the_danger_layer_lines_up_with_the_piece_to_the_frame(void **state) {
    (void)state;
    ScratchPath mod = scratch_make();
    bring_marked_wave(&mod, "assets/music/click.wav", PIECE, -LEVEL, 0);
    bring_marked_wave(&mod, "assets/sounds/gap.wav", BAR, 0, LEVEL);
    Content *content = fixture_content_with_mod(mod.text);
    ScratchPath mix = record_into(&mod, "mix.raw");
    Audio *audio = audio_new(content);
    audio_start(audio);
    audio_follow(audio, (Soundscape){content_find_asset(content, ASSET_MUSIC, "click"),
                                     content_find_asset(content, ASSET_SOUND, "gap"), .danger_percent = 100});
    await(is_loud, mix.text, true);
    size_t from = files_size(mix.text) / DEVICE_FRAME_BYTES * DEVICE_FRAME_BYTES;
    await(has_grown, &(Growth){mix.text, from + (size_t)3 * PIECE * DEVICE_FRAME_BYTES}, true);
    size_t size = 0;
    int16_t *heard = (void *)files_read_from(mix.text, from, 1 << 28, &size);
    int clicks = 0;
    int gaps = 0;
    for (int i = 0; i < 2 * 3 * PIECE; i += 2) {
        clicks += heard[i] < -LEVEL * 9 / 10; // the layer would cancel one that missed its gap
        gaps += heard[i] < LEVEL / 2;
    }
    assert_int_equal(clicks, 3);
    assert_int_equal(gaps, 9);
    free(heard);
    stop_recording(audio, &mod);
    content_free(content);
}

static bool is_settling(void *audio) {
    return audio_follow(audio, (Soundscape){0});
}

static void ambience_follows_the_effects_volume_and_outlives_a_reload(void **state) {
    const Content *content = *state;
    Soundscape place = {.ambience = content_find_asset(content, ASSET_SOUND, "cistern_ambience")};
    ScratchPath folder = scratch_make();
    ScratchPath mix = record_into(&folder, "mix.raw");
    Audio *audio = audio_new(content);
    assert_false(audio_follow(audio, place)); // there is no device yet
    audio_start(audio);
    audio_set_volumes(audio, 0, 100);
    for (int reloads = 0; reloads < 2; reloads++) {
        assert_false(audio_follow(audio, place));
        await(is_sounding, mix.text, true);
        audio_set_content(audio, content);
        await(is_sounding, mix.text, false);
    }
    audio_follow(audio, place);
    await(is_sounding, mix.text, true);
    audio_set_volumes(audio, 100, 0);
    await(is_sounding, mix.text, false);
    await(is_settling, audio, false);
    stop_recording(audio, &folder);
}

static void a_tuned_sound_is_always_in_the_key_of_the_music(void **state) {
    (void)state;
    Content *content = fixture_content("[rules]\ntuned_sfx=victory\n");
    SoundRef tuned = content_find_asset(content, ASSET_SOUND, "victory");
    Audio *audio = audio_new(content);
    audio_start(audio);
    for (int octaves = 0; octaves <= 1; octaves++) {
        audio_set_content(audio, content);
        audio_follow(audio, (Soundscape){.transpose = 12 * octaves});
        audio_play(audio, tuned, (Point){5, 5});
        size_t expected = audio_cached_bytes(audio) >> octaves;
        assert_in_range(Mix_GetChunk(0)->alen, expected - DEVICE_FRAME_BYTES, expected + DEVICE_FRAME_BYTES);
    }
    audio_free(audio);
    content_free(content);
}

int main(void) {
    SDL_setenv("SDL_AUDIODRIVER", "dummy", true);
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(danger_rises_quickly_lingers_and_falls_slowly),
        cmocka_unit_test(a_layer_that_cannot_keep_time_is_silent),
        cmocka_unit_test(ambience_swells_and_rests_without_a_jump),
        cmocka_unit_test(only_hunting_foes_raise_the_layer_and_only_over_its_own_piece),
        cmocka_unit_test(steps_follow_the_ground_and_never_repeat_a_take),
        cmocka_unit_test(a_step_with_one_take_is_always_that_one),
        cmocka_unit_test(the_danger_layer_lines_up_with_the_piece_to_the_frame),
        cmocka_unit_test(ambience_follows_the_effects_volume_and_outlives_a_reload),
        cmocka_unit_test(a_tuned_sound_is_always_in_the_key_of_the_music)};
    return cmocka_run_group_tests(tests, fixture_setup, fixture_teardown);
}
