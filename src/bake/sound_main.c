// bake-sounds: turns a folder of text recipes into WAV effects and OGG music.
#include "bake/sound.h"

#include <dirent.h>
#include <errno.h>
#include <fnmatch.h>
#include <limits.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static int is_recipe_file(const struct dirent *entry) {
    return fnmatch("*.txt", entry->d_name, FNM_PERIOD) == 0;
}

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
        sound_fail(folder, "no sound or music is named '%s'", name);
    return recipe;
}

int main(int argc, char **argv) {
    if (argc < 3) {
        fputs("usage: bake-sounds SOURCE_DIR OUT_DIR [NAME...]\n", stderr);
        return 2;
    }
    Origin folder = {argv[1]};
    struct dirent **entries;
    int count = scandir(folder.file, &entries, is_recipe_file, alphasort);
    if (count <= 0)
        sound_fail(folder, "%s", count < 0 ? strerror(errno) : "holds no .txt file");

    // Recipes borrow these paths for their errors.
    char(*paths)[PATH_MAX] = calloc((size_t)count, sizeof *paths);
    if (!paths)
        sound_fail(folder, "out of memory");
    Recipe *book = NULL;
    for (int i = 0; i < count; i++) {
        if (snprintf(paths[i], PATH_MAX, "%s/%s", folder.file, entries[i]->d_name) >= PATH_MAX)
            sound_fail(folder, "the path is too long");
        book = sound_read(paths[i], book);
        free(entries[i]);
    }
    free(entries);

    for (int i = 3; i < argc; i++)
        bake(named(book, folder, argv[i]), book, argv[2]);
    for (const Recipe *recipe = book; recipe && argc == 3; recipe = recipe->next)
        if (recipe->kind != RECIPE_INSTRUMENT)
            bake(recipe, book, argv[2]);
    free_book(book);
    free(paths);
    return EXIT_SUCCESS;
}
