// One language: the catalogues that the game and its mods have for it, and the [text] records.
#pragma once

#include "content/content.h"

typedef struct Translator Translator;

// `language` is a code such as ru, pt-BR or zh_CN.UTF-8; NULL is English. Mistakes in its catalogues are
// added to `diagnostics`, and those entries stay in English. The content must outlive the translator.
Translator *translator_new(const Content *content, const char *language, Diagnostics *diagnostics);
void translator_free(Translator *translator);

#define NO_SUCH_LANGUAGE "neither the game nor a mod has a locale/%s.po"

// Whether it is English, or there is a catalogue for it.
bool translator_knows(const Content *content, const char *language);
// Whether two codes differ only as pt_BR and pt-br.UTF-8 do.
bool translator_is_same_language(const char *one, const char *other);
// Reports the mistakes in the catalogues of every language.
void translator_check_all(const Content *content, Diagnostics *diagnostics);

typedef struct {
    const char *context; // may be NULL
    const char *english;
    const char *plural; // may be NULL
    unsigned n;
} TextKey;

// The translation, still with its placeholders; NULL if there is none. `translator` may be NULL.
const char *translator_find(const Translator *translator, TextKey key, Arena *arena);
// The same from the catalogues alone.
const char *translator_find_in_catalogues(const Translator *translator, TextKey key);
