// bake-sounds: turns a folder of text recipes into WAV effects and OGG music.
#include "tools/bake/sound.h"

#include <stdio.h>
#include <stdlib.h>

static void free_recipes(Recipe *recipes) {
    while (recipes) {
        Recipe *next = recipes->next;
        free(recipes);
        recipes = next;
    }
}

static void bake(const Recipe *recipe, const Recipe *recipes, const char *folder) {
    Mix mix = sound_mix(recipe, recipes);
    sound_master(&mix, recipe);
    sound_write(&mix, recipe, folder);
    for (int channel = 0; channel < mix.channel_count; channel++)
        free(mix.channels[channel].samples);
}

static const Recipe *named(const Recipe *recipes, Origin folder, const char *name) {
    for (RecipeKind kind = 0; kind < RECIPE_INSTRUMENT; kind++) {
        const Recipe *recipe = sound_find(recipes, kind, name);
        if (recipe)
            return recipe;
    }
    source_fail(folder, "no sound, loop or music is named '%s'", name);
}

int main(int argc, char **argv) {
    if (argc < 3) {
        fputs("usage: bake-sounds SOURCE_DIR OUT_DIR [NAME...]\n", stderr);
        return 2;
    }
    Origin folder = {argv[1]};
    Arena arena = {0};
    SourcePaths paths = source_list(folder.file, &arena);
    Recipe *recipes = NULL;
    EACH (const char *, path, paths)
        recipes = sound_read(*path, recipes, &arena);
    for (int i = 3; i < argc; i++)
        bake(named(recipes, folder, argv[i]), recipes, argv[2]);
    for (const Recipe *recipe = recipes; recipe && argc == 3; recipe = recipe->next)
        if (recipe->kind != RECIPE_INSTRUMENT)
            bake(recipe, recipes, argv[2]);
    free_recipes(recipes);
    VEC_FREE(paths);
    arena_free(&arena);
    return EXIT_SUCCESS;
}
