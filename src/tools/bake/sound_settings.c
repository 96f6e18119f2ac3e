// Numbers, and the `key=value` settings that each kind of line accepts.
#include "tools/bake/sound.h"

#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    const char *key;
    size_t offset;
    double min, max, initial;
} Setting;

struct Settings {
    const Setting *rows;
    size_t count;
};

#define KEY(type, field) #field, offsetof(type, field)

// clang-format off
static const Setting RECIPE_ROWS[] = {
    {KEY(Recipe, loudness), -60, -6, -20},
    {KEY(Recipe, room), 0, 2, 0.15},
    {KEY(Recipe, ring), 0.1, 10, 0.5},
    {KEY(Recipe, tempo), 20, 600, 60},
    {KEY(Recipe, bar), 1, 16, 4},
    {KEY(Recipe, bars), 1, 256, 1},
    {KEY(Recipe, quality), 0, 1, 0.1},
};

static const Setting LAYER_ROWS[] = {
    {KEY(Layer, at), 0, 30, 0},
    {KEY(Layer, gain), -60, 20, 0},
    {KEY(Layer, pan), -1, 1, 0},
    {KEY(Layer, attack), 0.0005, 10, 0.001},
    {KEY(Layer, hold), 0, 30, 0},
    {KEY(Layer, sustain), 0, 1, 0},
    {KEY(Layer, decay), 0.005, 20, 0.2},
    {KEY(Layer, freq), 1, 20000, 440},
    {KEY(Layer, ratio), 0.1, 16, 1},
    {KEY(Layer, to), 1, 20000, 0},
    {KEY(Layer, glide), 0.001, 10, 0},
    {KEY(Layer, arch), -48, 48, 0},
    {KEY(Layer, vibrato), 0, 24, 0},
    {KEY(Layer, tremolo), 0, 1, 0},
    {KEY(Layer, rate), 0.01, 200, 5},
    {KEY(Layer, rough), 0, 24, 0},
    {KEY(Layer, mod), 0.1, 16, 1},
    {KEY(Layer, index), 0, 20, 0},
    {KEY(Layer, low), 20, 20000, 0},
    {KEY(Layer, low_to), 20, 20000, 0},
    {KEY(Layer, high), 20, 20000, 0},
    {KEY(Layer, band), 20, 20000, 0},
    {KEY(Layer, band_to), 20, 20000, 0},
    {KEY(Layer, formant), 20, 20000, 0},
    {KEY(Layer, q), 0.3, 60, 1},
    {KEY(Layer, drive), 0, 30, 0},
    {KEY(Layer, repeat), 1, 64, 1},
    {KEY(Layer, every), 0.001, 10, 0.1},
    {KEY(Layer, scatter), 0, 24, 0},
    {KEY(Layer, climb), -12, 12, 0},
    {KEY(Layer, fade), -20, 20, 0},
};

static const Setting PART_ROWS[] = {
    {KEY(Part, at), 0, 4096, 0},
    {KEY(Part, step), 0.01, 64, 1},
    {KEY(Part, gain), -60, 20, 0},
    {KEY(Part, pan), -1, 1, 0},
    {KEY(Part, transpose), -36, 36, 0},
    {KEY(Part, repeat), 1, 256, 1},
    {KEY(Part, loose), 0, 1, 0},
    {KEY(Part, swell), -40, 40, 0},
    {KEY(Part, above), 20, 8000, 196},
};
// clang-format on

const Settings RECIPE_SETTINGS = {RECIPE_ROWS, COUNT_OF(RECIPE_ROWS)};
const Settings LAYER_SETTINGS = {LAYER_ROWS, COUNT_OF(LAYER_ROWS)};
const Settings PART_SETTINGS = {PART_ROWS, COUNT_OF(PART_ROWS)};

double sound_number(Origin place, const char *what, const char *text, double min, double max) {
    char *end;
    double value = strtod(text, &end);
    if (end == text || *end || !(value >= min && value <= max))
        source_fail(place, "%s must be a number from %g to %g, not '%s'", what, min, max, text);
    return value;
}

static void store(void *record, const Setting *setting, double value) {
    memcpy((char *)record + setting->offset, &value, sizeof value);
}

void sound_settings_reset(const Settings *settings, void *record) {
    for (size_t i = 0; i < settings->count; i++)
        store(record, &settings->rows[i], settings->rows[i].initial);
}

void sound_settings_apply(const Settings *settings, void *record, Origin place, char *word) {
    char *value = strchr(word, '=');
    if (!value)
        source_fail(place, "expected key=value, not '%s'", word);
    *value++ = '\0';
    for (const Setting *row = settings->rows; row < settings->rows + settings->count; row++)
        if (strcmp(row->key, word) == 0) {
            bool named = strcmp(word, "above") == 0;
            store(record, row,
                  named ? sound_pitch(place, value) : sound_number(place, word, value, row->min, row->max));
            return;
        }
    source_fail(place, "'%s' is not a setting of this kind of line", word);
}
