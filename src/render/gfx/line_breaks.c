#include "render/gfx/line_breaks.h"

#include "base/text.h"

#include <linebreak.h>

// The alphabets that put spaces between words, and common signs.
static bool is_spaced(uint32_t character) {
    enum { THAI = 0xe00, MORE_LATIN = 0x1e00, ZERO_WIDTH_SPACE = 0x200b, FIRST_CJK = 0x2e80 };
    return character < THAI ||
           (character >= MORE_LATIN && character < FIRST_CJK && character != ZERO_WIDTH_SPACE);
}

// What Unicode allows after each byte. Its rules for Chinese differ only in knowing which way quotes face.
static char *unicode_breaks(Span text) {
    char *after = memory_alloc(text.length, 1);
    init_linebreak();
    set_linebreaks_utf8((const utf8_t *)text.start, (size_t)text.length, "zh", after);
    return after;
}

// Spaced scripts break only at spaces, since Unicode would also part "3–5" and "wind-up".
bool *line_breaks_find(const char *text) {
    Span whole = span_of(text);
    bool *begins = memory_alloc(whole.length + 1, sizeof *begins);
    char *after = NULL;
    uint32_t previous = 0;
    for (Span rest = whole; rest.length;) {
        int at = whole.length - rest.length;
        uint32_t character = span_take_character(&rest);
        if (is_spaced(previous) && is_spaced(character)) {
            begins[at] = previous == ' ' && character != ' ';
        } else if (at) {
            after = after ? after : unicode_breaks(whole);
            begins[at] = after[at - 1] <= LINEBREAK_ALLOWBREAK;
        }
        previous = character;
    }
    free(after);
    return begins;
}
