// The sources of raw sound: oscillators, noise, plucked strings and struck bodies.
#include "tools/bake/synth.h"

#include "base/memory.h"

#include <math.h>
#include <string.h>

enum { BODY_MODES = 8 };

// One resonance of a struck body: its pitch as a multiple of the note, its strength, and how much faster
// than the layer's envelope it dies.
typedef struct {
    double ratio, level, damping;
} Mode;

typedef struct {
    double cycles; // since the voice began
    double step;   // cycles a sample
    double progress;
} Phase;

struct SynthSource {
    const char *name;
    void (*play)(const Voice *voice, Signal out);
    double (*wave)(const Voice *voice, Phase phase);
    Mode modes[BODY_MODES];
};

static double wave_sine(const Voice *voice, Phase phase) {
    const Layer *layer = voice->layer;
    double depth = layer->index * (1 - phase.progress) * (1 - phase.progress);
    return sin(SYNTH_TAU * phase.cycles + depth * sin(SYNTH_TAU * phase.cycles * layer->mod));
}

// The jump is rounded over one sample each side (polyBLEP), or high notes would alias.
static double wave_saw(const Voice *voice, Phase phase) {
    (void)voice;
    double at = phase.cycles - floor(phase.cycles);
    double after = at < phase.step ? 1 - at / phase.step : 0;
    double before = 1 - at < phase.step ? 1 - (1 - at) / phase.step : 0;
    return 2 * at - 1 + after * after - before * before;
}

static double wave_square(const Voice *voice, Phase phase) {
    double rising = wave_saw(voice, phase);
    phase.cycles += 0.5;
    return rising - wave_saw(voice, phase);
}

static double wave_noise(const Voice *voice, Phase phase) {
    (void)phase;
    return synth_random(voice->random);
}

// Clicks at random moments; the pitch is how many come in a second.
static double wave_crackle(const Voice *voice, Phase phase) {
    return fabs(synth_random(voice->random)) < phase.step ? synth_random(voice->random) : 0;
}

// The bend in semitones, before roughness. Vibrato eases in, as a player's does.
static double bend_at(const Layer *layer, double time, double progress) {
    double glide = layer->glide > 0 ? 1 - exp(-3 * time / layer->glide) : progress;
    double sweep = layer->to > 0 ? 12 * log2(layer->to / layer->freq) * glide : 0;
    double vibrato = layer->vibrato * fmin(1, 4 * progress) * sin(SYNTH_TAU * layer->rate * time);
    return sweep + vibrato + layer->arch * sin(SYNTH_TAU / 2 * sqrt(progress));
}

static void play_wave(const Voice *voice, Signal out) {
    const Layer *layer = voice->layer;
    size_t wander_period = (size_t)(out.rate / 120);
    double wander = 0;
    Phase phase = {0};
    for (size_t i = 0; i < out.count; i++) {
        if (i % wander_period == 0)
            wander = layer->rough * synth_random(voice->random);
        phase.progress = (double)i / (double)out.count;
        if (i % SYNTH_CONTROL_STEP == 0) {
            double bend = wander + bend_at(layer, (double)i / out.rate, phase.progress);
            phase.step = fmin(0.45, voice->freq * synth_interval(bend) / out.rate);
        }
        out.samples[i] = layer->source->wave(voice, phase);
        phase.cycles += phase.step;
    }
}

// Karplus-Strong: a string pulled aside near one end, whose shape goes round a slightly lossy loop.
static void play_pluck(const Voice *voice, Signal out) {
    const double pluck_point = 0.16;
    double delay = fmax(2, out.rate / voice->freq - 0.5); // averaging adds the other half sample
    size_t whole = (size_t)delay;
    double part = delay - (double)whole;
    for (size_t i = 0; i < out.count; i++) {
        if (i < whole + 2) {
            double along = (double)i / (double)(whole + 2);
            double shape = fmin(along / pluck_point, (1 - along) / (1 - pluck_point));
            out.samples[i] = shape - 0.5 + 0.12 * synth_random(voice->random);
        } else {
            const double *past = &out.samples[i - whole - 2];
            out.samples[i] = (part * past[0] + past[1] + (1 - part) * past[2]) / 2;
        }
    }
}

static void play_body(const Voice *voice, Signal out) {
    const Mode *modes = voice->layer->source->modes;
    for (const Mode *mode = modes; mode < modes + BODY_MODES && mode->level > 0; mode++) {
        double step = voice->freq * mode->ratio / out.rate;
        if (step > 0.45)
            continue;
        double level = copysign(mode->level, synth_random(voice->random));
        double loss = exp(-mode->damping / (voice->layer->decay * out.rate));
        // A damped sine follows from its last two samples.
        double feedback = 2 * loss * cos(SYNTH_TAU * step);
        double now = 0;
        double next = level * loss * sin(SYNTH_TAU * step);
        for (size_t i = 0; i < out.count; i++) {
            out.samples[i] += now;
            double after = feedback * next - loss * loss * now;
            now = next;
            next = after;
        }
    }
}

// clang-format off
static const SynthSource SOURCES[] = {
    {"sine", play_wave, wave_sine},
    {"saw", play_wave, wave_saw},
    {"square", play_wave, wave_square},
    {"noise", play_wave, wave_noise},
    {"crackle", play_wave, wave_crackle},
    {"pluck", play_pluck},
    {"wood", play_body, NULL, {{1, 1, 0}, {1.58, .5, 3}, {2.57, .6, 5}, {4.1, .4, 9}, {6.3, .25, 14}}},
    {"stone", play_body, NULL, {{1, 1, 0}, {1.31, .8, 1}, {1.87, .7, 2}, {2.43, .7, 3}, {3.19, .5, 4},
                                {4.57, .4, 6}}},
    {"drum", play_body, NULL, {{1, 1, 0}, {1.59, .6, 4}, {2.14, .45, 6}, {2.3, .35, 7}, {2.65, .3, 9},
                               {2.92, .2, 11}, {3.5, .15, 14}}},
    {"metal", play_body, NULL, {{1, 1, 0}, {1.47, .7, 1}, {2.09, .8, 1}, {2.76, .7, 2}, {3.61, .5, 3},
                                {5.4, .5, 4}, {6.83, .3, 6}, {8.93, .3, 8}}},
    {"glass", play_body, NULL, {{1, 1, 0}, {1.004, .4, 0}, {2.32, .4, 4}, {4.25, .2, 9}, {6.63, .1, 15}}},
    {"bell", play_body, NULL, {{.5, .45, 0}, {1, 1, 1}, {1.003, .4, 1}, {1.189, .35, 3}, {1.5, .2, 4},
                               {2, .6, 4}, {3.01, .3, 8}, {4.16, .2, 13}}},
};
// clang-format on

const SynthSource *synth_source_find(const char *name) {
    for (int i = 0; i < COUNT_OF(SOURCES); i++)
        if (strcmp(SOURCES[i].name, name) == 0)
            return &SOURCES[i];
    return NULL;
}

void synth_source_play(const Voice *voice, Signal out) {
    voice->layer->source->play(voice, out);
}
