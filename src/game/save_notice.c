#include "game/save_notice.h"

#include "base/text.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void save_notice_tell(SaveNotice *notice, const char *format, ...) {
    char text[2 * sizeof notice->text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    text_copy_whole(notice->text, sizeof notice->text, text);
}

void save_notice_add(SaveNotice *notice, const char *format, ...) {
    char more[2 * sizeof notice->text];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(more, sizeof more, format, arguments);
    va_end(arguments);
    save_notice_tell(notice, "%s%s%s", notice->text, *notice->text ? " " : "", more);
}

bool save_notice_unwritten(SaveNotice *notice, const char *path) {
    save_notice_tell(notice, "Could not save to %s: %s.", path, strerror(errno));
    return false;
}
