// One voice from start to end: source, drive, filters, envelope.
#include "tools/bake/synth.h"

#include <math.h>
#include <stdlib.h>
#include <string.h>

static void normalise(Signal signal) {
    double peak = synth_peak(signal);
    if (peak > 0)
        synth_scale(signal, 1 / peak);
}

static void saturate(Signal signal, double drive) {
    normalise(signal);
    for (size_t i = 0; i < signal.count; i++)
        signal.samples[i] = tanh(drive * signal.samples[i]);
}

// A second resonance beside the first makes a vowel.
static void resonate(Signal signal, const Layer *layer) {
    Signal upper = synth_signal((double)signal.count / signal.rate, signal.rate);
    if (layer->formant > 0) {
        memcpy(upper.samples, signal.samples, upper.count * sizeof *upper.samples);
        synth_filter(upper, FILTER_BAND, layer->formant, layer->formant * layer->band_to / layer->band,
                     layer->q);
    }
    synth_filter(signal, FILTER_BAND, layer->band, layer->band_to, layer->q);
    for (size_t i = 0; i < signal.count; i++)
        signal.samples[i] -= upper.samples[i];
    free(upper.samples);
}

// The decay falls by 36 dB and is lowered to end on zero, so that no voice ends in a click.
static double envelope_at(const Voice *voice, double time) {
    const Layer *layer = voice->layer;
    const double last = 1.0 / 64;
    if (time < layer->attack)
        return 0.5 - 0.5 * cos(SYNTH_TAU / 2 * time / layer->attack);
    double decayed = fmax(0, time - layer->attack - voice->hold) / layer->decay;
    return (pow(last, decayed) - last) / (1 - last);
}

static double level_at(const Voice *voice, double time) {
    double dip = voice->layer->tremolo * (0.5 - 0.5 * cos(SYNTH_TAU * voice->layer->rate * time));
    return fmax(0, envelope_at(voice, time)) * (1 - dip);
}

static void shape(Signal signal, const Voice *voice) {
    double level = 0;
    double slope = 0;
    for (size_t i = 0; i < signal.count; i++) {
        if (i % SYNTH_CONTROL_STEP == 0) {
            double ahead = level_at(voice, (double)(i + SYNTH_CONTROL_STEP) / signal.rate);
            slope = (ahead - level) / SYNTH_CONTROL_STEP;
        }
        signal.samples[i] *= level;
        level += slope;
    }
}

Signal synth_voice(const Voice *voice, double rate) {
    const Layer *layer = voice->layer;
    Signal signal = synth_signal(layer->attack + voice->hold + layer->decay, rate);
    synth_source_play(voice, signal);
    if (layer->band > 0)
        resonate(signal, layer);
    if (layer->drive > 0)
        saturate(signal, layer->drive);
    if (layer->low > 0)
        synth_filter(signal, FILTER_LOW, layer->low, layer->low_to, SYNTH_FLAT_Q);
    if (layer->high > 0)
        synth_filter(signal, FILTER_HIGH, layer->high, 0, SYNTH_FLAT_Q);
    shape(signal, voice);
    normalise(signal);
    return signal;
}
