#include "app/language.h"

#include <SDL.h>

// NULL if the game has none of the system's languages.
static const char *system_language(const Content *content, Arena *arena) {
    SDL_Locale *locales = SDL_GetPreferredLocales();
    const char *found = NULL;
    for (const SDL_Locale *locale = locales; !found && locale && locale->language; locale++) {
        const char *code = locale->country ? text_format(arena, "%s_%s", locale->language, locale->country)
                                           : text_format(arena, "%s", locale->language);
        found = translator_knows(content, code) ? code : NULL;
    }
    SDL_free(locales);
    return found;
}

void language_apply(Canvas *canvas, const Content *content, const char *asked) {
    if (!content)
        return;
    Arena arena = {0};
    Diagnostics problems = {0};
    if (asked && !translator_knows(content, asked))
        fprintf(stderr, "sigildeep: " NO_SUCH_LANGUAGE ", so the game is in English\n", asked);
    canvas_set_translator(
        canvas, translator_new(content, asked ? asked : system_language(content, &arena), &problems));
    diagnostics_print(&problems, stderr);
    diagnostics_free(&problems);
    arena_free(&arena);
}
