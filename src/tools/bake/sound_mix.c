// Lays a recipe's layers and notes out in time.
#include "tools/bake/sound.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>

// Seconds that a sound may last, and that notes may ring past the end of a piece.
#define LONGEST_TAIL 20
#define BEAT_SLACK 0.001

typedef struct {
    Mix mix;
    const Recipe *recipe;
    uint32_t random;
} Mixer;

// When and how a set of layers sounds. A `freq` of 0 leaves each layer its own.
typedef struct {
    double at, seconds, freq, gain, pan;
} Sounding;

static void add_signal(Mixer *mixer, Signal signal, Sounding sounding) {
    size_t start = (size_t)lround(sounding.at * signal.rate);
    for (int channel = 0; channel < mixer->mix.channel_count; channel++) {
        Signal out = mixer->mix.channels[channel];
        if (start + signal.count > out.count - (size_t)(mixer->recipe->ring * out.rate))
            source_fail(mixer->recipe->place, "something is still sounding after %g seconds",
                        (double)out.count / out.rate - mixer->recipe->ring);
        double side = channel == 0 ? -sounding.pan : sounding.pan;
        double level = synth_amplitude(sounding.gain) * sqrt(1 + side);
        for (size_t i = 0; i < signal.count; i++)
            out.samples[start + i] += level * signal.samples[i];
    }
}

static void play_layer(Mixer *mixer, const Layer *layer, Sounding sounding) {
    double freq = layer->ratio * (sounding.freq > 0 ? sounding.freq : layer->freq);
    double hold = layer->hold + layer->sustain * fmax(0, sounding.seconds - layer->attack);
    for (int i = 0; i < (int)layer->repeat; i++) {
        double detune = i * layer->climb + layer->scatter * synth_random(&mixer->random);
        double stagger = i > 0 && layer->scatter > 0 ? 0.45 * synth_random(&mixer->random) : 0;
        Voice voice = {layer, fmin(20000, freq * synth_interval(detune)), hold, &mixer->random};
        Signal signal = synth_voice(&voice, mixer->mix.channels[0].rate);
        Sounding strike = sounding;
        strike.at += layer->at + (i + stagger) * layer->every;
        strike.pan = fmax(-1, fmin(1, sounding.pan + layer->pan));
        strike.gain += layer->gain + i * layer->fade;
        add_signal(mixer, signal, strike);
        free(signal.samples);
    }
}

static void play_layers(Mixer *mixer, const Recipe *recipe, Sounding sounding) {
    for (int i = 0; i < recipe->layer_count; i++)
        play_layer(mixer, &recipe->layers[i], sounding);
}

static double pitch_of(const Recipe *recipe, const Part *part, const Note *note, double beat) {
    if (!note->tone)
        return note->freq;
    for (const Chord *chord = recipe->chords; chord < recipe->chords + recipe->chord_count; chord++)
        if (beat + BEAT_SLACK < chord->ends * recipe->bar)
            return sound_chord_pitch(chord, note->tone, part->above);
    source_fail(part->place, "the chords end before beat %g", beat);
}

static void play_part(Mixer *mixer, const Part *part, const Recipe *recipes) {
    const Recipe *recipe = mixer->recipe;
    const Recipe *instrument = sound_find(recipes, RECIPE_INSTRUMENT, part->instrument);
    if (!instrument)
        source_fail(part->place, "no instrument is named '%s'", part->instrument);
    double steps = part->steps * floor(part->repeat);
    double end = part->at + steps * part->step;
    if (sound_repeats(recipe) && end > recipe->bars * recipe->bar + BEAT_SLACK)
        source_fail(part->place, "this part ends on beat %g of %g", end, recipe->bars * recipe->bar);
    double beat_seconds = 60 / recipe->tempo;
    for (int pass = 0; pass < (int)part->repeat; pass++)
        for (const Note *note = part->notes; note < part->notes + part->note_count; note++) {
            double step = pass * part->steps + note->at;
            double beat = part->at + step * part->step;
            double late = 0.025 * part->loose * fabs(synth_random(&mixer->random));
            double force = 3 * part->loose * synth_random(&mixer->random);
            play_layers(
                mixer, instrument,
                (Sounding){.at = beat * beat_seconds + late,
                           .seconds = note->steps * part->step * beat_seconds,
                           .freq = pitch_of(recipe, part, note, beat) * synth_interval(part->transpose),
                           .gain = part->gain + part->swell * step / steps + note->gain + force,
                           .pan = part->pan});
        }
}

Mix sound_mix(const Recipe *recipe, const Recipe *recipes) {
    bool repeats = sound_repeats(recipe);
    Mixer mixer = {.mix.channel_count = recipe->kind == RECIPE_MUSIC ? 2 : 1, .recipe = recipe};
    // Seeded by name, so that editing one recipe changes no other file.
    for (const char *letter = recipe->name; *letter; letter++)
        mixer.random = mixer.random * 31 + (unsigned char)*letter;
    double seconds = LONGEST_TAIL + recipe->ring + (repeats ? sound_loop_seconds(recipe) : 0);
    for (int channel = 0; channel < mixer.mix.channel_count; channel++)
        mixer.mix.channels[channel] = synth_signal(seconds, repeats ? 44100 : 22050);
    play_layers(&mixer, recipe, (Sounding){0});
    for (int i = 0; i < recipe->part_count; i++)
        play_part(&mixer, &recipe->parts[i], recipes);
    return mixer.mix;
}

double sound_loop_seconds(const Recipe *recipe) {
    return recipe->bars * recipe->bar * 60 / recipe->tempo;
}
