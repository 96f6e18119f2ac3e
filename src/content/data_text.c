// A data file's bytes become text.
#include "content/loader.h"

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

// They cannot be seen in an editor, and would act on the terminal that a message is printed to.
static bool check_control_characters(Loader *loader, const char *file, Span text) {
    for (const char *at = text.start; at < span_end(text); at++)
        if ((unsigned char)*at < ' ' && !char_is_space(*at)) {
            loader_error(loader, place_in_text(file, text, at),
                         "delete the invisible control character 0x%02x here", (unsigned char)*at);
            return false;
        }
    return true;
}

bool data_text_adopt(Loader *loader, const char *file, Span bytes, Span *text) {
    *text = span_copy_plain(bytes, loader->arena);
    loader->content->hash = hash_bytes(loader->content->hash, text->start, (size_t)text->length + 1);
    if (!memchr(text->start, '\0', (size_t)text->length))
        VEC_PUSH(loader->store->texts, (DataText){file, *text});
    return check_encoding(loader, file, *text) && check_control_characters(loader, file, *text);
}
