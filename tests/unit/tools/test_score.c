// How the baker reads a score's harmony.
#include "support/fixtures.h"
#include "tools/bake/sound.h"

#include <stdlib.h>

static void chord_tones_are_the_right_notes(void **state) {
    (void)state;
    struct {
        char chord[SOUND_NAME_SIZE];
        char tone;
        const char *above, *note;
    } cases[] = {{"Dm", '1', "D3", "D3"},   {"Dm", '2', "D3", "F3"},     {"Dm", '4', "D3", "D4"},
                 {"C", '1', "D3", "E3"},    {"Bbmaj7", '3', "D3", "A3"}, {"F#m", 'r', "A1", "F#2"},
                 {"F/A", 'r', "A1", "A1"},  {"F/A", 'f', "A1", "C2"},    {"G", 'o', "A1", "G3"},
                 {"Bdim", 'f', "A1", "F2"}, {"Caug", 'f', "A1", "G#2"}};
    Origin place = {"test"};
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        Chord chord = sound_chord(place, cases[i].chord);
        double pitch = sound_chord_pitch(&chord, cases[i].tone, sound_pitch(place, cases[i].above));
        assert_float_equal(pitch, sound_pitch(place, cases[i].note), 0.01);
    }
}

static void again_copies_a_part_and_changes_what_it_names(void **state) {
    (void)state;
    ScratchPath folder = scratch_make();
    ScratchPath file = scratch_write(&folder, "score.txt",
                                     "music tune bars=2\nchords Dm:0.5 A:1.5\n"
                                     "play harp step=0.5 gain=-3\nnotes D4:2 1+2:6 |\nagain horn at=4\n");
    Recipe *tune = sound_read(file.text, NULL, NULL);
    assert_float_equal(tune->chords[1].ends, 2, 0);
    const Part *copy = &tune->parts[1];
    assert_string_equal(copy->instrument, "horn");
    assert_float_equal(copy->at, 4, 0);
    assert_float_equal(copy->gain, -3, 0);
    assert_int_equal(copy->note_count, 3);
    assert_int_equal(copy->notes[2].tone, '2');
    free(tune);
    scratch_remove(&folder);
}

static void include_reads_a_file_from_the_same_folder(void **state) {
    (void)state;
    ScratchPath folder = scratch_make();
    Arena arena = {0};
    scratch_write(&folder, "band/drums.txt", "instrument tom\ndrum\n");
    ScratchPath file = scratch_write(&folder, "score.txt", "include band/drums.txt\nloop beat bars=2\n");
    Recipe *beat = sound_read(file.text, NULL, &arena);
    assert_ptr_equal(sound_find(beat, RECIPE_LOOP, "beat"), beat);
    assert_ptr_equal(sound_find(beat, RECIPE_INSTRUMENT, "tom"), beat->next);
    assert_int_equal(beat->next->layer_count, 1);
    free(beat->next);
    free(beat);
    arena_free(&arena);
    scratch_remove(&folder);
}

int main(void) {
    const struct CMUnitTest tests[] = {cmocka_unit_test(chord_tones_are_the_right_notes),
                                       cmocka_unit_test(include_reads_a_file_from_the_same_folder),
                                       cmocka_unit_test(again_copies_a_part_and_changes_what_it_names)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
