// Reads a recipe file, one statement a line.
#include "tools/bake/sound.h"

#include "base/text.h"

#include <math.h>
#include <stdbool.h>
#include <stdlib.h>
#include <string.h>

typedef struct {
    Origin place;
    const SourceLine *line;
    int next;        // word
    Recipe *recipes; // every recipe so far
    Recipe *recipe;  // the one being read, NULL before this file's first
    Arena *arena;    // keeps the paths that places point to
    bool included;
} Reader;

static void read_line(const SourceLine *line, void *context);

// NULL at the end of the line. Only a `#` that starts a word starts a comment, because F#3 is a note.
static char *next_word(Reader *reader) {
    char *word = reader->next < reader->line->words.count ? reader->line->words.items[reader->next++] : NULL;
    return word && word[0] != '#' ? word : NULL;
}

static void read_name(Reader *reader, char name[SOUND_NAME_SIZE]) {
    const char *word = next_word(reader);
    if (!word || strlen(word) >= SOUND_NAME_SIZE ||
        word[strspn(word, "abcdefghijklmnopqrstuvwxyz0123456789_")])
        source_fail(reader->place, "expected a name of up to %d characters from a-z, 0-9 and _",
                    SOUND_NAME_SIZE - 1);
    memcpy(name, word, strlen(word) + 1);
}

static void apply_settings(Reader *reader, const Settings *settings, void *record) {
    for (char *word = next_word(reader); word; word = next_word(reader))
        sound_settings_apply(settings, record, reader->place, word);
}

static void read_settings(Reader *reader, const Settings *settings, void *record) {
    sound_settings_reset(settings, record);
    apply_settings(reader, settings, record);
}

const Recipe *sound_find(const Recipe *recipes, RecipeKind kind, const char *name) {
    while (recipes && (recipes->kind != kind || strcmp(recipes->name, name) != 0))
        recipes = recipes->next;
    return recipes;
}

static void read_recipe(Reader *reader, RecipeKind kind) {
    Recipe *recipe = memory_alloc(1, sizeof *recipe);
    recipe->next = reader->recipes;
    recipe->place = reader->place;
    recipe->kind = kind;
    reader->recipes = reader->recipe = recipe;
    read_name(reader, recipe->name);
    const Recipe *duplicate = sound_find(recipe->next, kind, recipe->name);
    if (duplicate)
        source_fail(reader->place, "'%s' is already defined at %s:%d", duplicate->name, duplicate->place.file,
                    duplicate->place.line);
    if (kind != RECIPE_INSTRUMENT)
        read_settings(reader, &RECIPE_SETTINGS, recipe);
    else if (next_word(reader))
        source_fail(reader->place, "an instrument's settings belong on its layers");
}

static void read_layer(Reader *reader, const char *source_name) {
    Recipe *recipe = reader->recipe;
    const SynthSource *source = synth_source_find(source_name);
    if (!source)
        source_fail(reader->place, "'%s' is neither a statement nor a source", source_name);
    if (recipe->layer_count == SOUND_LAYERS)
        source_fail(reader->place, "more than %d layers", SOUND_LAYERS);
    Layer *layer = &recipe->layers[recipe->layer_count++];
    layer->source = source;
    read_settings(reader, &LAYER_SETTINGS, layer);
    if (layer->low_to > 0 && layer->low == 0)
        source_fail(reader->place, "low_to needs low");
    if (layer->band_to + layer->formant > 0 && layer->band == 0)
        source_fail(reader->place, "band_to and formant need band");
}

// With `again`, the part starts as a copy of the one above it, notes and settings alike.
static void read_part(Reader *reader, bool again) {
    Recipe *recipe = reader->recipe;
    if (recipe->kind == RECIPE_INSTRUMENT)
        source_fail(reader->place, "an instrument holds only layers");
    if (recipe->part_count == SOUND_PARTS)
        source_fail(reader->place, "more than %d parts", SOUND_PARTS);
    if (again && recipe->part_count == 0)
        source_fail(reader->place, "again needs a play line above it");
    Part *part = &recipe->parts[recipe->part_count++];
    if (again)
        *part = part[-1];
    else
        sound_settings_reset(&PART_SETTINGS, part);
    part->place = reader->place;
    read_name(reader, part->instrument);
    apply_settings(reader, &PART_SETTINGS, part);
}

// Cuts `:4` off the word. Without one the length is 1.
static double cut_length(Origin place, char *word) {
    char *length = strchr(word, ':');
    if (!length)
        return 1;
    *length++ = '\0';
    return sound_number(place, "a length", length, 0.01, 256);
}

static void read_chords(Reader *reader) {
    Recipe *recipe = reader->recipe;
    for (char *word = next_word(reader); word; word = next_word(reader)) {
        if (recipe->chord_count == SOUND_CHORDS)
            source_fail(reader->place, "more than %d chords", SOUND_CHORDS);
        double bars = cut_length(reader->place, word);
        Chord *chord = &recipe->chords[recipe->chord_count++];
        *chord = sound_chord(reader->place, word);
        chord->ends = bars + (recipe->chord_count > 1 ? chord[-1].ends : 0);
    }
}

// A rest, a note or a chord: `-`, `D4`, `D4:3`, `>D4+F4:2`, `r+1+2`.
static void read_note(Origin place, Part *part, char *word) {
    const double accent = 5;
    Note note = {.at = part->steps, .steps = cut_length(place, word)};
    part->steps += note.steps;
    if (strcmp(word, "-") == 0)
        return;
    if (word[0] == '>') {
        note.gain = accent;
        word++;
    }
    while (word) {
        char *next = strchr(word, '+');
        if (next)
            *next++ = '\0';
        if (part->note_count == SOUND_NOTES)
            source_fail(place, "more than %d notes in one part", SOUND_NOTES);
        note.tone = '\0';
        if (strlen(word) == 1 && strchr("123456789rof", word[0]))
            note.tone = word[0];
        else
            note.freq = sound_pitch(place, word);
        part->notes[part->note_count++] = note;
        word = next;
    }
}

static void read_notes(Reader *reader) {
    Recipe *recipe = reader->recipe;
    if (recipe->part_count == 0)
        source_fail(reader->place, "notes need a play line above them");
    Part *part = &recipe->parts[recipe->part_count - 1];
    for (char *word = next_word(reader); word; word = next_word(reader)) {
        double beat = part->at + part->steps * part->step;
        if (strcmp(word, "|") != 0)
            read_note(reader->place, part, word);
        else if (fabs(remainder(beat, recipe->bar)) > 0.001)
            source_fail(reader->place, "a bar line falls %g beats into a bar of %g", fmod(beat, recipe->bar),
                        recipe->bar);
    }
}

// The file is named from the folder of the one that includes it.
static void read_include(Reader *reader) {
    const char *name = next_word(reader);
    if (!name)
        source_fail(reader->place, "include needs the name of a file");
    if (reader->included)
        source_fail(reader->place, "an included file cannot include another");
    const char *from = reader->place.file;
    int folder = (int)(strrchr(from, '/') - from);
    Reader inner = {.recipes = reader->recipes, .arena = reader->arena, .included = true};
    source_read(text_format(reader->arena, "%.*s/%s", folder, from, name), read_line, &inner);
    reader->recipes = inner.recipes;
    reader->recipe = NULL;
}

static void read_line(const SourceLine *line, void *context) {
    static const char *const HEADINGS[RECIPE_KINDS] = {[RECIPE_SOUND] = "sound",
                                                       [RECIPE_LOOP] = "loop",
                                                       [RECIPE_MUSIC] = "music",
                                                       [RECIPE_INSTRUMENT] = "instrument"};
    Reader *reader = context;
    reader->place = line->place;
    reader->line = line;
    reader->next = 0;
    const char *word = next_word(reader);
    if (!word)
        return;
    for (RecipeKind kind = 0; kind < RECIPE_KINDS; kind++)
        if (strcmp(word, HEADINGS[kind]) == 0) {
            read_recipe(reader, kind);
            return;
        }
    if (strcmp(word, "include") == 0) {
        read_include(reader);
        return;
    }
    if (!reader->recipe)
        source_fail(reader->place, "expected sound, loop, music or instrument, not '%s'", word);
    if (strcmp(word, "play") == 0 || strcmp(word, "again") == 0)
        read_part(reader, word[0] == 'a');
    else if (strcmp(word, "chords") == 0)
        read_chords(reader);
    else if (strcmp(word, "notes") == 0)
        read_notes(reader);
    else
        read_layer(reader, word);
}

Recipe *sound_read(const char *path, Recipe *recipes, Arena *arena) {
    Reader reader = {.recipes = recipes, .arena = arena};
    source_read(path, read_line, &reader);
    return reader.recipes;
}
