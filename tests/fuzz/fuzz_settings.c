#include "fuzz/fuzz.h"

#include "menus/input/settings.h"

#include <string.h>

// Whatever was read must be written as a file without mistakes that reads the same.
void fuzz_one(char *text, size_t size) {
    Settings read;
    Settings again;
    Diagnostics problems = {0};
    settings_read(&read, "settings.txt", span_between(text, text + size), &problems);
    int mistakes = problems.error_count;
    char *written = settings_write(&read);
    settings_read(&again, "written.txt", span_of(written), &problems);
    if (problems.error_count != mistakes || memcmp(&read, &again, sizeof read) != 0)
        abort();
    free(written);
    diagnostics_free(&problems);
}
