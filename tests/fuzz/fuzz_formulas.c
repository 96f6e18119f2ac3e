#include "fuzz/fuzz.h"

#include "base/text.h"

#include <string.h>

void fuzz_one(char *text, size_t size) {
    (void)size;
    text[strcspn(text, "\r\n")] = '\0';
    Arena arena = {0};
    const char *records =
        text_format(&arena, "[power]\nkey=zap\ncost=mana,%s\neffect=damage,fire,%s\n", text, text);
    Content *content = fuzz_load("data/a.txt", records, strlen(records));
    arena_free(&arena);
    if (content)
        fuzz_exercise(content);
    content_free(content);
}
