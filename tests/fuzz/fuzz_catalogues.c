#include "fuzz/fuzz.h"
#include "text/rich_text.h"

// Whatever a catalogue holds, a message must come out as UTF-8 with its colours inside it.
static void show(const Translator *translator, Message message) {
    Arena arena = {0};
    RichText words = rich_text(translator, message, &arena);
    Span text = span_of(words.text);
    if (span_find_invalid_utf8(text))
        abort();
    EACH (const InkSpan, span, words.spans)
        if (span->start >= span->end || span->end > text.length)
            abort();
    arena_free(&arena);
}

void fuzz_one(char *text, size_t size) {
    Content *content = fuzz_load("locale/xx.po", text, size);
    if (!content)
        abort(); // a catalogue never stops the data from loading
    Diagnostics problems = {0};
    Translator *translator = translator_new(content, "xx", &problems);
    for (int n = 0; n < 25; n++) {
        Message time = MSG_N("{n} round", "{n} rounds", msg_ink(INK_GOLD, msg_tenths(5 * n)));
        show(translator, MSG("{clause:capital}.", MSG_LIST(time, msg_data("Rat"), MSG_C("pace", "Faster"))));
    }
    translator_free(translator);
    diagnostics_free(&problems);
    content_free(content);
}
