// Sample buffers and the units of sound.
#include "tools/bake/synth.h"

#include "base/memory.h"

#include <math.h>

Signal synth_signal(double seconds, double rate) {
    Signal signal = {.count = (size_t)lround(seconds * rate), .rate = rate};
    signal.samples = memory_alloc((int)signal.count + 1, sizeof *signal.samples);
    return signal;
}

double synth_peak(Signal signal) {
    double peak = 0;
    for (size_t i = 0; i < signal.count; i++)
        if (fabs(signal.samples[i]) > peak)
            peak = fabs(signal.samples[i]);
    return peak;
}

void synth_scale(Signal signal, double factor) {
    for (size_t i = 0; i < signal.count; i++)
        signal.samples[i] *= factor;
}

double synth_amplitude(double decibels) {
    return pow(10, decibels / 20);
}

double synth_interval(double semitones) {
    return exp2(semitones / 12);
}

double synth_random(uint32_t *state) {
    *state = *state * 1664525U + 1013904223U;
    return *state / 2147483648.0 - 1;
}
