// The names of notes and chords, and the pitches that a chord offers an accompaniment.
#include "tools/bake/sound.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

#define A4 440.0
#define TRIAD(third, fifth) (1U | 1U << (third) | 1U << (fifth))

enum { OCTAVE = 12, FIFTH = 7 };

static const struct {
    const char *suffix;
    unsigned intervals;
} QUALITIES[] = {
    {"", TRIAD(4, 7)},
    {"m", TRIAD(3, 7)},
    {"dim", TRIAD(3, 6)},
    {"aug", TRIAD(4, 8)},
    {"sus", TRIAD(5, 7)},
    {"5", TRIAD(0, 7)},
    {"7", TRIAD(4, 7) | 1U << 10},
    {"m7", TRIAD(3, 7) | 1U << 10},
    {"maj7", TRIAD(4, 7) | 1U << 11},
};

// Reads a letter and its accidental, as semitones from the A of its octave. NULL when there is no letter.
static const char *read_letter(const char *name, int *semitones) {
    static const int SEMITONES_FROM_A[] = {0, 2, -9, -7, -5, -4, -2};
    if (name[0] < 'A' || name[0] > 'G')
        return NULL;
    int accidental = (name[1] == '#') - (name[1] == 'b');
    *semitones = SEMITONES_FROM_A[name[0] - 'A'] + accidental;
    return name + 1 + abs(accidental);
}

double sound_pitch(Origin place, const char *name) {
    int semitones = 0;
    const char *octave = read_letter(name, &semitones);
    if (!octave || octave[0] < '0' || octave[0] > '8' || octave[1])
        source_fail(place, "'%s' is not a note such as C4, F#3 or Bb2", name);
    return A4 * synth_interval(semitones + OCTAVE * (octave[0] - '4'));
}

Chord sound_chord(Origin place, char *name) {
    Chord chord = {0};
    char *bass = strchr(name, '/');
    if (bass)
        *bass++ = '\0';
    const char *suffix = read_letter(name, &chord.root);
    for (int i = 0; suffix && i < COUNT_OF(QUALITIES); i++)
        if (strcmp(suffix, QUALITIES[i].suffix) == 0)
            chord.intervals = QUALITIES[i].intervals;
    if (!chord.intervals)
        source_fail(place, "'%s' is not a chord such as D, F#m or Bbmaj7", name);
    chord.bass = chord.root;
    const char *rest = bass ? read_letter(bass, &chord.bass) : "";
    if (!rest || *rest)
        source_fail(place, "'%s' is not a bass note such as A or F#", bass);
    return chord;
}

// Semitones up from `from` to the next note with the pitch class of `to`.
static int rise(int from, int to) {
    return ((to - from) % OCTAVE + OCTAVE) % OCTAVE;
}

static bool holds(const Chord *chord, int note) {
    return chord->intervals >> rise(chord->root, note) & 1;
}

double sound_chord_pitch(const Chord *chord, char tone, double above) {
    int note = (int)lround(OCTAVE * log2(above / A4));
    if (tone >= '1' && tone <= '9') {
        for (int left = tone - '0' - holds(chord, note); left > 0; left -= holds(chord, note))
            note++;
        return A4 * synth_interval(note);
    }
    note += rise(note, chord->bass);
    if (tone == 'o')
        note += OCTAVE;
    if (tone == 'f') {
        int fifth = chord->root + FIFTH;
        if (!holds(chord, fifth))
            fifth += holds(chord, fifth + 1) ? 1 : -1;
        note += rise(note, fifth);
    }
    return A4 * synth_interval(note);
}
