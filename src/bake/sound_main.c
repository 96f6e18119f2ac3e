// bake-sounds: turns a folder of text recipes into WAV effects and OGG music.
#include "bake/sound.h"

#include <stdio.h>
#include <stdlib.h>

static void free_book(Recipe *book) {
    while (book) {
        Recipe *next = book->next;
        free(book);
        book = next;
    }
}

static void bake(const Recipe *recipe, const Recipe *book, const char *folder) {
    Mix mix = sound_mix(recipe, book);
    sound_master(&mix, recipe);
    sound_write(&mix, recipe, folder);
    for (int channel = 0; channel < mix.channel_count; channel++)
        free(mix.channels[channel].samples);
}

static const Recipe *named(const Recipe *book, Origin folder, const char *name) {
    const Recipe *recipe = sound_find(book, RECIPE_SOUND, name);
    if (!recipe)
        recipe = sound_find(book, RECIPE_MUSIC, name);
    if (!recipe)
        source_fail(folder, "no sound or music is named '%s'", name);
    return recipe;
}

int main(int argc, char **argv) {
    if (argc < 3) {
        fputs("usage: bake-sounds SOURCE_DIR OUT_DIR [NAME...]\n", stderr);
        return 2;
    }
    Origin folder = {argv[1]};
    Arena arena = {0};
    SourcePaths paths = source_list(folder.file, &arena);
    Recipe *book = NULL;
    EACH (const char *, path, paths)
        book = sound_read(*path, book);
    for (int i = 3; i < argc; i++)
        bake(named(book, folder, argv[i]), book, argv[2]);
    for (const Recipe *recipe = book; recipe && argc == 3; recipe = recipe->next)
        if (recipe->kind != RECIPE_INSTRUMENT)
            bake(recipe, book, argv[2]);
    free_book(book);
    VEC_FREE(paths);
    arena_free(&arena);
    return EXIT_SUCCESS;
}
