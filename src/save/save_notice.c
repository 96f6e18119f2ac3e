#include "save/save_notice.h"

#include "base/text.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

// Keeps the first `kept` bytes of the notice.
__attribute__((format(printf, 3, 0))) static void write_after(SaveNotice *notice, int kept,
                                                              const char *format, va_list arguments) {
    char text[3 * sizeof notice->text];
    size_t start = (size_t)snprintf(text, sizeof text, "%.*s%s", kept, notice->text, kept ? " " : "");
    vsnprintf(text + start, sizeof text - start, format, arguments);
    text_copy_whole(notice->text, sizeof notice->text, text);
}

void save_notice_tell(SaveNotice *notice, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_after(notice, 0, format, arguments);
    va_end(arguments);
}

void save_notice_add(SaveNotice *notice, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    write_after(notice, (int)strlen(notice->text), format, arguments);
    va_end(arguments);
}

bool save_notice_unwritten(SaveNotice *notice, const char *path) {
    save_notice_tell(notice, "Could not save to %s: %s.", path, strerror(errno));
    return false;
}
