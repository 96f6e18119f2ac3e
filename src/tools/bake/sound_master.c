// Finishes a mix: room, length and loudness.
#include "tools/bake/sound.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

#define CEILING_DB (-2)
#define INAUDIBLE_DB (-50)
#define SEAM_IN_SECONDS 0.004
#define SEAM_OUT_SECONDS 0.04

// The end of the last sample that is audible beside the peak.
static size_t audible_count(Signal signal) {
    double threshold = synth_peak(signal) * synth_amplitude(INAUDIBLE_DB);
    while (signal.count > 0 && fabs(signal.samples[signal.count - 1]) <= threshold)
        signal.count--;
    return signal.count;
}

static void fade_out(Signal signal) {
    size_t length = signal.count / 8;
    for (size_t i = 0; i < length; i++)
        signal.samples[signal.count - 1 - i] *= (double)i / (double)length;
}

// What rings past the end is heard over the start, as it would be on a second time through.
static void close_loop(Signal *signal, double seconds) {
    size_t length = (size_t)lround(seconds * signal->rate);
    for (size_t i = length; i < signal->count; i++)
        signal->samples[i % length] += signal->samples[i];
    signal->count = length;
}

static double ease_in(double progress) {
    return progress < 1 ? 0.5 - 0.5 * cos(SYNTH_TAU / 2 * progress) : 1;
}

// Vorbis blurs each end of a file in its own way, which clicks unless both are near zero. So a loop fades out
// and in very briefly before its first beat: briefer still for a short loop, whose seam comes round often.
static void fade_loop_ends(Signal signal, double out_seconds) {
    for (size_t i = 0; i < (size_t)(out_seconds * signal.rate); i++) {
        double time = (double)i / signal.rate;
        signal.samples[i] *= ease_in(time / SEAM_IN_SECONDS);
        signal.samples[signal.count - 1 - i] *= ease_in(time / out_seconds);
    }
}

// The RMS of the loudest `seconds`. Deep bass is left out, as the ear and small speakers leave it out.
static double loudest_level(Signal signal, double seconds) {
    Signal heard = synth_signal((double)signal.count / signal.rate, signal.rate);
    memcpy(heard.samples, signal.samples, heard.count * sizeof *heard.samples);
    synth_filter(heard, FILTER_HIGH, 100, 0, 0.5);
    size_t window = (size_t)lround(seconds * signal.rate);
    double energy = 0;
    double most = 0;
    for (size_t i = 0; i < heard.count; i++) {
        energy += heard.samples[i] * heard.samples[i];
        if (i >= window)
            energy -= heard.samples[i - window] * heard.samples[i - window];
        most = fmax(most, energy);
    }
    free(heard.samples);
    return sqrt(most / (double)window);
}

static void set_loudness(Mix *mix, const Recipe *recipe) {
    double window = sound_repeats(recipe) ? sound_loop_seconds(recipe) : 0.1;
    double level = 0;
    double peak = 0;
    for (int channel = 0; channel < mix->channel_count; channel++) {
        level = fmax(level, loudest_level(mix->channels[channel], window));
        peak = fmax(peak, synth_peak(mix->channels[channel]));
    }
    if (level == 0)
        source_fail(recipe->place, "'%s' is silent", recipe->name);
    double factor = fmin(synth_amplitude(recipe->loudness) / level, synth_amplitude(CEILING_DB) / peak);
    for (int channel = 0; channel < mix->channel_count; channel++)
        synth_scale(mix->channels[channel], factor);
}

void sound_master(Mix *mix, const Recipe *recipe) {
    for (int channel = 0; channel < mix->channel_count; channel++) {
        Signal *signal = &mix->channels[channel];
        if (recipe->kind == RECIPE_SOUND)
            signal->count = audible_count(*signal) + (size_t)(recipe->ring * signal->rate);
        synth_filter(*signal, FILTER_HIGH, 30, 0, SYNTH_FLAT_Q);
        synth_reverb(*signal, recipe->room, recipe->ring, 1 + 0.13 * channel);
        if (sound_repeats(recipe)) {
            close_loop(signal, sound_loop_seconds(recipe));
            fade_loop_ends(*signal, recipe->kind == RECIPE_MUSIC ? SEAM_OUT_SECONDS : SEAM_IN_SECONDS);
        } else {
            signal->count = audible_count(*signal);
            fade_out(*signal);
        }
    }
    set_loudness(mix, recipe);
}
