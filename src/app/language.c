#include "app/language.h"

#include <SDL.h>
#include <string.h>

// NULL if none of the variables is set. SDL reads only LANG and LANGUAGE, and in the wrong order.
static const char *environments_languages(Arena *arena) {
    static const char *const VARIABLES[] = {"LANG", "LC_MESSAGES", "LC_ALL"}; // later wins
    const char *locale = NULL;
    for (int i = 0; i < COUNT_OF(VARIABLES); i++) {
        const char *value = SDL_getenv(VARIABLES[i]);
        locale = value && *value ? text_format(arena, "%s", value) : locale;
    }
    if (locale && (strcmp(locale, "C") == 0 || strcmp(locale, "POSIX") == 0))
        return "en";
    const char *preferred = SDL_getenv("LANGUAGE");
    return preferred && *preferred ? text_format(arena, "%s:%s", preferred, locale ? locale : "") : locale;
}

static const char *desktops_languages(Arena *arena) {
    SDL_Locale *locales = SDL_GetPreferredLocales();
    const char *list = "";
    for (const SDL_Locale *locale = locales; locale && locale->language; locale++)
        list = text_format(arena, "%s:%s%s%s", list, locale->language, locale->country ? "_" : "",
                           locale->country ? locale->country : "");
    SDL_free(locales);
    return list;
}

// NULL if the game has none of the system's languages.
static const char *system_language(const Content *content, Arena *arena) {
    const char *list = environments_languages(arena);
    for (Span rest = span_of(list ? list : desktops_languages(arena)), piece;
         span_next_piece(&rest, ":", &piece);) {
        const char *code = span_copy(piece, arena);
        if (*code && translator_knows(content, code))
            return code;
    }
    return NULL;
}

void language_apply(LanguageInUse *use, Canvas *canvas, const Content *content, const char *set) {
    const char *wanted = use->asked ? use->asked : set;
    if (!content || (use->canvas == canvas && strncmp(use->given, wanted, sizeof use->given - 1) == 0))
        return;
    use->canvas = canvas;
    text_copy_whole(use->given, sizeof use->given, wanted);
    Arena arena = {0};
    Diagnostics problems = {0};
    bool is_known = *wanted && translator_knows(content, wanted);
    if (use->asked && !is_known)
        fprintf(stderr, "sigildeep: " NO_SUCH_LANGUAGE ", so the game is in English\n", wanted);
    const char *code = is_known || use->asked ? wanted : system_language(content, &arena);
    canvas_set_translator(canvas, translator_new(content, code, &problems));
    diagnostics_print(&problems, stderr);
    diagnostics_free(&problems);
    arena_free(&arena);
}
