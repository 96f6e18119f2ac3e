// The swept filter and the reverb.
#include "tools/bake/synth.h"

#include <math.h>
#include <stdlib.h>

enum { ROOM_LINES = 8, ROOM_DIFFUSERS = 3 };

// A trapezoidal state-variable filter, which stays stable while its cutoff moves.
void synth_filter(Signal signal, FilterKind kind, double from, double to, double q) {
    double cutoff = from;
    double sweep = to > 0 ? pow(to / from, 1 / (double)signal.count) : 1;
    double band_state = 0;
    double low_state = 0;
    double g = 0;
    double scale = 0;
    for (size_t i = 0; i < signal.count; i++) {
        if (i == 0 || (to > 0 && i % SYNTH_CONTROL_STEP == 0)) {
            g = tan(SYNTH_TAU / 2 * fmin(0.47, cutoff / signal.rate));
            scale = 1 / (1 + g * (g + 1 / q));
        }
        double high = (signal.samples[i] - (g + 1 / q) * band_state - low_state) * scale;
        double band = g * high + band_state;
        double low = g * band + low_state;
        band_state = band + g * high;
        low_state = low + g * band;
        const double outputs[] = {[FILTER_LOW] = low, [FILTER_BAND] = band / q, [FILTER_HIGH] = high};
        signal.samples[i] = outputs[kind];
        cutoff *= sweep;
    }
}

static double *delay_tap(Signal line, size_t time) {
    return &line.samples[time % line.count];
}

// Allpasses smear a click, so that the first echoes do not flutter.
static double diffuse(const Signal *diffusers, size_t time, double sample) {
    for (int i = 0; i < ROOM_DIFFUSERS; i++) {
        double *tap = delay_tap(diffusers[i], time);
        double fed = sample + 0.6 * *tap;
        sample = *tap - 0.6 * fed;
        *tap = fed;
    }
    return sample;
}

// A feedback delay network with a Householder mix, in which high notes die first.
void synth_reverb(Signal signal, double wet, double seconds, double stretch) {
    static const double LENGTHS[ROOM_LINES + ROOM_DIFFUSERS] = {.0233, .0293, .0371, .0437, .0531, .0613,
                                                                .0719, .0839, .0031, .0073, .0113};
    Signal lines[ROOM_LINES + ROOM_DIFFUSERS];
    double kept[ROOM_LINES];
    double dulled[ROOM_LINES] = {0};
    double brightness = 1 - exp(-SYNTH_TAU * 4500 / signal.rate);
    for (int i = 0; i < ROOM_LINES + ROOM_DIFFUSERS; i++)
        lines[i] = synth_signal(LENGTHS[i] * stretch, signal.rate);
    for (int i = 0; i < ROOM_LINES; i++)
        kept[i] = synth_amplitude(-60 * LENGTHS[i] * stretch / seconds);

    for (size_t time = 0; time < signal.count; time++) {
        double input = diffuse(lines + ROOM_LINES, time, signal.samples[time]);
        double sum = 0;
        for (int i = 0; i < ROOM_LINES; i++) {
            dulled[i] += brightness * (kept[i] * *delay_tap(lines[i], time) - dulled[i]);
            sum += dulled[i];
        }
        for (int i = 0; i < ROOM_LINES; i++)
            *delay_tap(lines[i], time) = input + dulled[(i + 1) % ROOM_LINES] - sum * 2 / ROOM_LINES;
        signal.samples[time] += wet * sum / sqrt(ROOM_LINES);
    }
    for (int i = 0; i < ROOM_LINES + ROOM_DIFFUSERS; i++)
        free(lines[i].samples);
}
