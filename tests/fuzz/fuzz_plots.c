#include "fuzz/fuzz.h"

void fuzz_one(char *text, size_t size) {
    Content *content = fuzz_load("data/plots/777.json", text, size);
    if (content)
        fuzz_exercise(content);
    content_free(content);
}
