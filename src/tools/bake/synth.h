// The synthesiser: one layer of a recipe becomes samples. Times are seconds, pitches Hz, gains dB.
#pragma once

#include <stddef.h>
#include <stdint.h>

#define SYNTH_TAU 6.283185307179586
#define SYNTH_FLAT_Q 0.707

// Bends and envelopes move slowly, so they are worked out only this many samples apart.
enum { SYNTH_CONTROL_STEP = 16 };

typedef struct SynthSource SynthSource;

// A source, its pitch curve, its filters and its envelope. A filter or a `_to` target of 0 is unused.
typedef struct {
    const SynthSource *source;
    double at, gain, pan;
    double attack, hold, sustain, decay;
    double freq, ratio, to, glide, arch, vibrato, rough, rate, tremolo;
    double mod, index;
    double low, low_to, high, band, band_to, formant, q, drive;
    double repeat, every, scatter, climb, fade;
} Layer;

// One channel of audio. Whoever made it frees `samples`.
typedef struct {
    double *samples;
    size_t count;
    double rate;
} Signal;

// One sounding of a layer.
typedef struct {
    const Layer *layer;
    double freq;
    double hold;
    uint32_t *random;
} Voice;

// Silence. Ends the program when memory runs out.
Signal synth_signal(double seconds, double rate);
double synth_peak(Signal signal);
void synth_scale(Signal signal, double factor);
double synth_amplitude(double decibels);
double synth_interval(double semitones);
// Uniform in [-1, 1).
double synth_random(uint32_t *state);

// NULL when no source has that name.
const SynthSource *synth_source_find(const char *name);
// Fills `out` with the raw source, before filters and envelope.
void synth_source_play(const Voice *voice, Signal out);

typedef enum { FILTER_LOW, FILTER_BAND, FILTER_HIGH } FilterKind;

// Filters in place at 12 dB an octave, sweeping the cutoff from `from` to `to` (0 holds it still).
void synth_filter(Signal signal, FilterKind kind, double from, double to, double q);
// Adds to `signal` a room that rings for `seconds`. `stretch`, near 1, sets its size: give each ear its own.
void synth_reverb(Signal signal, double wet, double seconds, double stretch);

// The finished voice, with a peak of 1.
Signal synth_voice(const Voice *voice, double rate);
