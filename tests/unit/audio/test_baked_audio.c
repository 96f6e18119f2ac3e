// Measures every shipped effect and piece of music, decoded as the game decodes it.
#include "audio/danger.h"
#include "audio/device.h"
#include "audio/recording.h"
#include "content/mods/asset_files.h"
#include "render/playback/footsteps.h"
#include "support/fixtures.h"

#include <ftw.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#define FULL_SCALE 32768.0

enum { CHANNELS = 2, SECOND = CHANNELS * DEVICE_RATE, SEAM_SAMPLES = SECOND / 50, OPEN_FOLDERS = 8 };

// Interleaved stereo.
typedef struct {
    const char *name;
    const int16_t *samples;
    int count;
} Take;

static void expect_between(Take take, const char *what, double value, double low, double high) {
    if (getenv("SIGILDEEP_FIGURES"))
        printf("%s\t%s\t%.2f\n", take.name, what, value);
    if (!(value >= low && value <= high))
        fail_msg("%s: %s is %.2f, outside %g to %g", take.name, what, value, low, high);
}

static double decibels(double level) {
    return 20 * log10(fmax(1, level) / FULL_SCALE);
}

static double peak_db(const int16_t *samples, int count) {
    int peak = 0;
    for (int i = 0; i < count; i++)
        peak = int_max(peak, abs(samples[i]));
    return decibels(peak);
}

static double rms_db(const int16_t *samples, int count) {
    int64_t energy = 0;
    for (int i = 0; i < count; i++)
        energy += (int64_t)samples[i] * samples[i];
    return decibels(sqrt((double)energy / count));
}

typedef struct {
    double quietest, loudest;
} Levels;

static Levels levels(Take take, int window) {
    Levels found = {0, -INFINITY};
    window = int_min(window, take.count);
    for (int at = 0; at + window <= take.count; at += window / 2) {
        double level = rms_db(take.samples + at, window);
        found = (Levels){fmin(found.quietest, level), fmax(found.loudest, level)};
    }
    return found;
}

// `at` counts from the seam, and is negative before it.
static int looped(Take loop, int at) {
    return loop.samples[at < 0 ? loop.count + at : at];
}

// A click is a bend in the wave far sharper than those around it.
static int bend(Take loop, int at) {
    return abs(looped(loop, at - CHANNELS) + looped(loop, at + CHANNELS) - 2 * looped(loop, at));
}

static double seam_sharpness(Take loop) {
    int at_seam = 0;
    int nearby = 1;
    for (int at = -SEAM_SAMPLES; at < SEAM_SAMPLES; at++) {
        int *sharpest = at >= -CHANNELS && at < CHANNELS ? &at_seam : &nearby;
        *sharpest = int_max(*sharpest, bend(loop, at));
    }
    return (double)at_seam / nearby;
}

static void check_effect(Take effect) {
    expect_between(effect, "peak", peak_db(effect.samples, effect.count), -30, -0.5);
    expect_between(effect, "loudness", levels(effect, SECOND / 10).loudest, -35, -9);
    expect_between(effect, "first sample", peak_db(effect.samples, CHANNELS), -INFINITY, -40);
    expect_between(effect, "last sample", peak_db(effect.samples + effect.count - CHANNELS, CHANNELS),
                   -INFINITY, -60);
}

// A loop under the music.
static void check_loop(Take loop, double quietest, double loudest) {
    expect_between(loop, "seconds", (double)loop.count / SECOND, 4, 10);
    expect_between(loop, "peak", peak_db(loop.samples, loop.count), -30, -3);
    expect_between(loop, "loudness", rms_db(loop.samples, loop.count), quietest, loudest);
    expect_between(loop, "seam", seam_sharpness(loop), 0, 2);
}

static void check_sound(Take sound) {
    if (strstr(sound.name, "_danger"))
        check_loop(sound, -28, -22);
    else if (strstr(sound.name, "_ambience"))
        check_loop(sound, -42, -34);
    else
        check_effect(sound);
}

static void check_piece(Take piece) {
    Levels passages = levels(piece, 4 * SECOND);
    expect_between(piece, "seconds", (double)piece.count / SECOND, 60, 180);
    expect_between(piece, "peak", peak_db(piece.samples, piece.count), -20, -3);
    expect_between(piece, "loudness", rms_db(piece.samples, piece.count), -29, -23);
    expect_between(piece, "range", passages.loudest - passages.quietest, 2, 14);
    expect_between(piece, "seam", seam_sharpness(piece), 0, 2);
}

static void check_each(const Content *content, AssetKind kind, int fewest, void (*check)(Take)) {
    assert_true(content_asset_count(content, kind) >= fewest);
    assert_true(device_open_silent());
    for (AssetRef asset = 1; asset <= content_asset_count(content, kind); asset++) {
        AssetFile file = content_read_asset(content, kind, asset);
        Mix_Chunk *whole = recording_load(&file);
        assert_non_null(whole);
        check((Take){content_asset_name(content, kind, asset), (void *)whole->abuf,
                     (int)(whole->alen / sizeof(int16_t))});
        Mix_FreeChunk(whole);
        free(file.bytes);
    }
    device_close();
}

static void effects_neither_clip_nor_click(void **state) {
    check_each(*state, ASSET_SOUND, 100, check_sound);
}

static void music_is_long_even_and_seamless(void **state) {
    check_each(*state, ASSET_MUSIC, 12, check_piece);
}

static int frames_of(const Content *content, MusicRef piece) {
    AssetFile file = content_read_asset(content, ASSET_MUSIC, piece);
    Mix_Music *music = recording_open_music(&file);
    assert_non_null(music);
    int frames = (int)lround(Mix_MusicDuration(music) * DEVICE_RATE);
    Mix_FreeMusic(music);
    free(file.bytes);
    return frames;
}

static void each_region_has_a_layer_that_fits_and_each_boss_its_own_piece(void **state) {
    const Content *content = *state;
    int bosses = 0;
    assert_true(device_open_silent());
    for (FloorRef ref = 1; ref <= content_count(content, KIND_FLOOR); ref++) {
        const FloorDef *floor = content_floor(content, ref);
        const ThemeDef *theme = content_theme(content, floor->theme);
        assert_true(theme->ambience_sfx);
        if (!floor->bosses.count)
            continue;
        bosses++;
        assert_true(floor->boss_music);
        for (FloorRef other = 1; other < ref; other++)
            assert_int_not_equal(content_floor(content, other)->boss_music, floor->boss_music);
        Danger danger = {loop_load(content, theme->danger_sfx), frames_of(content, theme->music)};
        if (!danger_fits(&danger))
            fail_msg("%s: %d frames do not go into %d", theme->head.id, danger.loop.frames,
                     danger.piece_frames);
        free(danger.loop.samples);
    }
    device_close();
    assert_true(bosses >= 7);
}

static void the_seam_measure_finds_a_bad_cut(void **state) {
    (void)state;
    enum { PERIOD = 100 * CHANNELS, COUNT = 40 * PERIOD };
    int16_t tone[COUNT];
    for (int i = 0; i < COUNT; i++)
        tone[i] = (int16_t)(1000 * sin(2 * M_PI * (i - i % CHANNELS) / PERIOD));
    assert_true(seam_sharpness((Take){"whole", tone, COUNT}) < 2);
    assert_true(seam_sharpness((Take){"cut", tone, COUNT - PERIOD / 4}) > 2);
}

// nftw passes no context.
static struct {
    const Content *content;
    bool *used[ASSET_KIND_COUNT];
    off_t bytes;
} walk;

static void mark(AssetKind kind, const char *name) {
    walk.used[kind][content_find_asset(walk.content, kind, name)] = true;
}

static void mark_takes(const char *name) {
    for (int take = 2; take <= MOST_STEP_TAKES; take++) {
        char further[80];
        snprintf(further, sizeof further, "%s_%d", name, take);
        mark(ASSET_SOUND, further);
    }
}

static void mark_line(const char *line) {
    char key[64];
    char name[64];
    if (sscanf(line, "%63[a-z_]=%63[a-z0-9_]", key, name) == 2) {
        if (strstr(key, "music"))
            mark(ASSET_MUSIC, name);
        else if (strstr(key, "sfx") || strstr(key, "cue") == key)
            mark(ASSET_SOUND, name);
        if (strstr(key, "step"))
            mark_takes(name);
    }
    if (strstr(line, "menus_sound(") || strstr(line, "\"ui_"))
        for (const char *quote = strchr(line, '"'); quote; quote = strchr(quote + 1, '"'))
            if (sscanf(quote, "\"%63[a-z0-9_]", name) == 1)
                mark(ASSET_SOUND, name);
}

static int mark_file(const char *path, const struct stat *status, int type, struct FTW *place) {
    (void)status, (void)place;
    if (type != FTW_F)
        return 0;
    FILE *file = fopen(path, "r");
    if (!file)
        return -1;
    char line[1024];
    while (fgets(line, sizeof line, file))
        mark_line(line);
    return fclose(file);
}

static void every_file_is_used(void **state) {
    walk.content = *state;
    for (AssetKind kind = ASSET_SOUND; kind <= ASSET_MUSIC; kind++)
        walk.used[kind] = memory_alloc(content_asset_count(walk.content, kind) + 1, sizeof(bool));
    assert_int_equal(nftw(SOURCE_DIR "/data", mark_file, OPEN_FOLDERS, 0), 0);
    assert_int_equal(nftw(SOURCE_DIR "/src/menus", mark_file, OPEN_FOLDERS, 0), 0);
    for (AssetKind kind = ASSET_SOUND; kind <= ASSET_MUSIC; kind++) {
        for (int i = 1; i <= content_asset_count(walk.content, kind); i++)
            if (!walk.used[kind][i])
                fail_msg("nothing plays '%s'", content_asset_name(walk.content, kind, (AssetRef)i));
        free(walk.used[kind]);
    }
}

static int weigh_file(const char *path, const struct stat *status, int type, struct FTW *place) {
    (void)path, (void)place;
    walk.bytes += type == FTW_F ? status->st_size : 0;
    return 0;
}

static void the_assets_stay_under_45_mib(void **state) {
    (void)state;
    assert_int_equal(nftw(SOURCE_DIR "/assets", weigh_file, OPEN_FOLDERS, 0), 0);
    assert_in_range(walk.bytes, 1, 45 << 20);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(effects_neither_clip_nor_click),
        cmocka_unit_test(music_is_long_even_and_seamless),
        cmocka_unit_test(the_seam_measure_finds_a_bad_cut),
        cmocka_unit_test(every_file_is_used),
        cmocka_unit_test(each_region_has_a_layer_that_fits_and_each_boss_its_own_piece),
        cmocka_unit_test(the_assets_stay_under_45_mib)};
    return cmocka_run_group_tests(tests, fixture_setup, fixture_teardown);
}
