#include "text/languages.h"

#include "content/mods/catalogue_files.h"

#include <string.h>

// Translators: not the word for English, but the name of your own language, as its speakers write it.
static const Message OWN_NAME = MSG_INIT_C("the name of this language", "English");
// Translators: shown under that name. Say how your translation was made, or by whom.
static const Message ORIGIN = MSG_INIT_C("the origin of this translation", "The original text");

Message language_own_name(void) {
    return OWN_NAME;
}

bool language_is_code(Span text) {
    for (const char *at = text.start; at < span_end(text); at++)
        if (!char_is_word(*at) && *at != '-')
            return false;
    return text.length > 0 && text.length < LANGUAGE_CODE_BYTES;
}

static const char *translated(const Translator *translator, Message message, const char *otherwise,
                              Arena *arena) {
    const char *text = translator_find_in_catalogues(translator, (TextKey){message.context, message.text});
    return text ? span_copy(span_of(text), arena) : otherwise;
}

static LanguageEntry describe(const Content *content, const char *code, Arena *arena) {
    Diagnostics unheeded = {0}; // choosing the language tells of them
    Translator *translator = translator_new(content, code, &unheeded);
    LanguageEntry entry = {code, translated(translator, OWN_NAME, code, arena),
                           translated(translator, ORIGIN, "", arena)};
    translator_free(translator);
    diagnostics_free(&unheeded);
    return entry;
}

static bool is_listed(const Languages *languages, const char *code) {
    EACH (const LanguageEntry, entry, *languages)
        if (translator_is_same_language(entry->code, code))
            return true;
    return false;
}

Languages languages_list(const Content *content, Arena *arena) {
    Languages languages = {0};
    VEC_PUSH(languages, (LanguageEntry){"en", OWN_NAME.text, ORIGIN.text});
    for (int i = 0; i < content_catalogue_count(content); i++) {
        const char *name = content_catalogue(content, i).name;
        const char *code = arena_copy_text(arena, name, strcspn(name, "./@"));
        if (language_is_code(span_of(code)) && !is_listed(&languages, code))
            VEC_PUSH(languages, describe(content, code, arena));
    }
    return languages;
}
