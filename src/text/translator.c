#include "text/translator.h"

#include "content/mods/catalogue_files.h"
#include "text/catalogue.h"
#include "text/rewordings.h"

#include <string.h>

struct Translator {
    Rewordings rewordings;
    VEC(Catalogue) catalogues; // later wins
};

// How well a catalogue serves a language. For pt_BR, pt_BR.po is exact, pt.po general and pt_PT.po related.
typedef enum { FIT_NONE, FIT_RELATED, FIT_GENERAL, FIT_EXACT } Fit;

static char code_letter(char c) {
    return (char)(c == '-' ? '_' : strchr("./@", c) ? '\0' : char_lower(c));
}

// `name` is a path within locale/, such as ru.po or ru/cases.po, which reads as a code too.
static Fit fit_of(const char *name, const char *language) {
    Fit fit = FIT_NONE;
    for (; code_letter(*name) && code_letter(*name) == code_letter(*language); name++, language++)
        fit = code_letter(*name) == '_' ? FIT_RELATED : fit;
    if (!code_letter(*name) && !code_letter(*language))
        return FIT_EXACT;
    if (!code_letter(*name) && code_letter(*language) == '_')
        return FIT_GENERAL;
    return code_letter(*name) == '_' && !code_letter(*language) ? FIT_RELATED : fit;
}

// The language itself or else, if only another region's catalogue serves it, the first of those. NULL if none
// does.
static const char *served_as(const Content *content, const char *language) {
    const char *related = NULL;
    if (fit_of("en", language))
        return language;
    for (int i = 0; i < content_catalogue_count(content); i++) {
        const char *name = content_catalogue(content, i).name;
        Fit fit = fit_of(name, language);
        if (fit > FIT_RELATED)
            return language;
        related = fit && !related ? name : related;
    }
    return related;
}

bool translator_knows(const Content *content, const char *language) {
    return served_as(content, language) != NULL;
}

bool translator_is_same_language(const char *one, const char *other) {
    return fit_of(one, other) == FIT_EXACT;
}

static Catalogue load(const Content *content, int index, Diagnostics *diagnostics) {
    const char *file = content_catalogue(content, index).shown;
    size_t size = 0;
    char *bytes = content_read_catalogue(content, index, MAX_CATALOGUE_BYTES, &size);
    if (!bytes) {
        diagnostics_add(diagnostics, SEVERITY_ERROR, (Place){file, 1, 1}, "cannot read this file%s",
                        size > MAX_CATALOGUE_BYTES ? ": a catalogue may be at most 16 MiB" : "");
        return (Catalogue){0};
    }
    Catalogue catalogue = catalogue_read(file, (Span){bytes, (int)size}, diagnostics);
    free(bytes);
    return catalogue;
}

Translator *translator_new(const Content *content, const char *language, Diagnostics *diagnostics) {
    Translator *translator = memory_alloc(1, sizeof *translator);
    translator->rewordings = rewordings_new(content);
    language = served_as(content, language ? language : "en");
    for (Fit fit = FIT_GENERAL; language && fit <= FIT_EXACT; fit++)
        for (int i = 0; i < content_catalogue_count(content); i++)
            if (fit_of(content_catalogue(content, i).name, language) == fit)
                VEC_PUSH(translator->catalogues, load(content, i, diagnostics));
    return translator;
}

void translator_free(Translator *translator) {
    if (!translator)
        return;
    rewordings_free(&translator->rewordings);
    EACH (Catalogue, catalogue, translator->catalogues)
        catalogue_free(catalogue);
    VEC_FREE(translator->catalogues);
    free(translator);
}

void translator_check_all(const Content *content, Diagnostics *diagnostics) {
    for (int i = 0; i < content_catalogue_count(content); i++) {
        Catalogue catalogue = load(content, i, diagnostics);
        catalogue_free(&catalogue);
    }
}

// An entry made for another English plural is out of date.
static bool is_current(const CatalogueEntry *entry, TextKey key) {
    return entry->plural && key.plural ? strcmp(entry->plural, key.plural) == 0 : entry->plural == key.plural;
}

const char *translator_find_in_catalogues(const Translator *translator, TextKey key) {
    for (int i = translator ? translator->catalogues.count - 1 : -1; i >= 0; i--) {
        const Catalogue *catalogue = &translator->catalogues.items[i];
        const CatalogueEntry *entry = catalogue_find(catalogue, key.context, key.english);
        const char *text = entry && is_current(entry, key) ? catalogue_form(catalogue, entry, key.n) : NULL;
        if (text)
            return text;
    }
    return NULL;
}

const char *translator_find(const Translator *translator, TextKey key, Arena *arena) {
    const char *english = key.plural && key.n != 1 ? key.plural : key.english;
    const char *reworded = translator ? rewordings_find(&translator->rewordings, english, arena) : NULL;
    return reworded ? reworded : translator_find_in_catalogues(translator, key);
}
