
#include "content/load/data_text.h"

#include "content/load/loader.h"

#include <string.h>

static Place place_in_text(const char *file, Span text, const char *at) {
    Place place = {file, 1, 1};
    const char *line = text.start;
    for (const char *c = text.start; c < at; c++)
        if (*c == '\n') {
            place.line++;
            line = c + 1;
        }
    place.column += span_characters(span_between(line, at));
    return place;
}

static bool check_encoding(Loader *loader, const char *file, Span text) {
    const char *invalid = span_find_invalid_utf8(text);
    if (!invalid)
        return true;
    Place place = place_in_text(file, text, invalid);
    bool wide = !*invalid || span_take_prefix(&text, "\xff\xfe") || span_take_prefix(&text, "\xfe\xff");
    loader_error(loader, place, "the encoding is %s: save the file as UTF-8",
                 wide ? "UTF-16, or this is not text" : "not UTF-8 (perhaps Latin-1 or Windows-1252)");
    return false;
}

// Control characters cannot be seen in an editor, and would act on the terminal that a message is printed to.
static bool check_control_characters(Loader *loader, const char *file, Span text) {
    const char *at = span_find_control(text);
    if (at)
        loader_error(loader, place_in_text(file, text, at),
                     "delete the invisible control character 0x%02x here", (unsigned char)at[*at == '\xc2']);
    return !at;
}

// Nearly every file is plain ASCII, and this loop has no branch, so it runs many bytes at a time.
static bool is_plain_ascii(Span bytes) {
    unsigned char odd = 0;
    for (int i = 0; i < bytes.length; i++) {
        unsigned char byte = (unsigned char)bytes.start[i];
        odd |= (unsigned char)((byte > '~') | ((byte < ' ') & (byte != '\n')));
    }
    return !odd;
}

bool data_text_check(Loader *loader, const char *file, Span text) {
    return check_encoding(loader, file, text) && check_control_characters(loader, file, text);
}

const DataText *data_text_find(DataTextList texts, const char *file) {
    EACH (const DataText, text, texts)
        if (strcmp(text->file, file) == 0)
            return text;
    return NULL;
}

static uint64_t hash_text(uint64_t hash, Span text) {
    for (uint64_t word = 0; text.length >= (int)sizeof word;
         text = span_between(text.start + sizeof word, span_end(text))) {
        memcpy(&word, text.start, sizeof word);
        hash = hash_mix(hash, word);
    }
    return hash_bytes(hash, text.start, (size_t)text.length + 1);
}

bool data_text_adopt(Loader *loader, const char *file, Span bytes, Span *text) {
    bool plain = is_plain_ascii(bytes);
    *text =
        plain ? (Span){span_copy(bytes, loader->lines), bytes.length} : span_copy_plain(bytes, loader->lines);
    loader->content->hash = hash_text(loader->content->hash, *text);
    if (!memchr(text->start, '\0', (size_t)text->length))
        VEC_PUSH(loader->store->texts, (DataText){file, *text});
    return plain || data_text_check(loader, file, *text);
}
