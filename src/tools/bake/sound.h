// Recipes and scores: reading them, mixing them and writing the result. docs/contributing/audio.md gives the
// format. Every failure goes to source_fail.
#pragma once

#include "tools/bake/source.h"
#include "tools/bake/synth.h"

#include <stdbool.h>

enum {
    SOUND_NAME_SIZE = 32,
    SOUND_LAYERS = 16,
    SOUND_PARTS = 48,
    SOUND_NOTES = 512,
    SOUND_CHORDS = 256,
    SOUND_CHANNELS = 2
};

// `at` and `steps` count steps from the start of the part.
typedef struct {
    double at, steps, freq, gain;
    char tone; // if set, the chord of the moment gives the pitch: see sound_chord_pitch
} Note;

// Pitch classes count semitones up from A.
typedef struct {
    double ends; // in bars from the start of the piece
    int root, bass;
    unsigned intervals; // a bit for each number of semitones above the root
} Chord;

typedef struct Recipe Recipe;

// A run of notes for one instrument.
typedef struct {
    Origin place;
    char instrument[SOUND_NAME_SIZE];
    double at, step, gain, pan, transpose, repeat, loose, swell, above;
    double steps; // the length of one pass
    Note notes[SOUND_NOTES];
    int note_count;
} Part;

// A loop is an effect that repeats as music does.
typedef enum { RECIPE_SOUND, RECIPE_LOOP, RECIPE_MUSIC, RECIPE_INSTRUMENT, RECIPE_KINDS } RecipeKind;

struct Recipe {
    Recipe *next;
    Origin place;
    RecipeKind kind;
    char name[SOUND_NAME_SIZE];
    double loudness, room, ring, tempo, bar, bars, quality;
    Layer layers[SOUND_LAYERS];
    int layer_count;
    Part parts[SOUND_PARTS];
    int part_count;
    Chord chords[SOUND_CHORDS];
    int chord_count;
};

typedef struct {
    Signal channels[SOUND_CHANNELS];
    int channel_count;
} Mix;

// A number in [min, max]; `what` names it in the error.
double sound_number(Origin place, const char *what, const char *text, double min, double max);

// The pitch in Hz of a name such as C4, F#3 or Bb2.
double sound_pitch(Origin place, const char *name);

// A name such as Dm, Bbmaj7 or F/A, which is cut up.
Chord sound_chord(Origin place, char *name);
// The pitch of a `tone`, at or over the pitch `above`: '1' to '9' count the chord's notes upwards, 'r' is its
// bass, 'o' the octave of that, and 'f' its fifth.
double sound_chord_pitch(const Chord *chord, char tone, double above);

typedef struct Settings Settings;
extern const Settings RECIPE_SETTINGS, LAYER_SETTINGS, PART_SETTINGS;

// `record` is the Recipe, Layer or Part that `settings` describes.
void sound_settings_reset(const Settings *settings, void *record);
// Applies one `key=value`, cutting `word` in two.
void sound_settings_apply(const Settings *settings, void *record, Origin place, char *word);

// Puts the file's recipes in front of the list `recipes` and returns its new head. The caller frees each one.
Recipe *sound_read(const char *path, Recipe *recipes, Arena *arena);
// NULL when there is none.
const Recipe *sound_find(const Recipe *recipes, RecipeKind kind, const char *name);

static inline bool sound_repeats(const Recipe *recipe) {
    return recipe->kind != RECIPE_SOUND;
}

double sound_loop_seconds(const Recipe *recipe);
// Plays every layer and part, dry, and leaves time for the room to ring. The caller frees the channels.
Mix sound_mix(const Recipe *recipe, const Recipe *recipes);
// Adds the room, trims a sound or closes a piece's loop, and sets the loudness.
void sound_master(Mix *mix, const Recipe *recipe);
// Writes NAME.wav for a sound or NAME.ogg for a loop or music.
void sound_write(const Mix *mix, const Recipe *recipe, const char *folder);
