#include "tools/lsp/uri.h"

#include "base/text.h"

#include <stdio.h>
#include <string.h>

static bool has_drive(const char *path) {
    return char_is_letter(path[0]) && path[1] == ':' && (!path[2] || path[2] == '/');
}

const char *uri_plain_path(const char *path, Arena *arena) {
    char *plain = arena_alloc(arena, strlen(path) + 1);
    bool is_share = strspn(path, "/") == 2;
    size_t root = (size_t)(has_drive(path) ? 2 + (path[2] != '\0') : (path[0] == '/') + is_share);
    memcpy(plain, path, root);
    plain[0] = char_lower(plain[0]);
    size_t length = root;
    for (const char *at = path + root; *at; at += *at == '/') {
        Span name = {at, (int)strcspn(at, "/")};
        at = span_end(name);
        if (span_is(name, "..") && root) {
            while (length > root && plain[--length] != '/')
                continue;
        } else if (name.length && !span_is(name, ".")) {
            if (length > root)
                plain[length++] = '/';
            memcpy(plain + length, name.start, (size_t)name.length);
            length += (size_t)name.length;
        }
    }
    plain[length] = '\0';
    return plain;
}

const char *uri_to_path(const char *uri, Arena *arena) {
    Span rest = span_of(uri);
    if (!span_take_prefix(&rest, "file:"))
        return span_copy(rest, arena);
    if (span_take_prefix(&rest, "//localhost/") || span_take_prefix(&rest, "///"))
        rest = span_between(rest.start - 1, span_end(rest));
    char *path = arena_alloc(arena, (size_t)rest.length + 1);
    char *out = path;
    for (const char *at = rest.start; *at; at++) {
        uint64_t byte = 0;
        bool is_escape =
            *at == '%' && at[1] && at[2] && span_to_unsigned((Span){at + 1, 2}, 16, &byte) && byte;
        *out++ = (char)(is_escape ? (char)byte : *at);
        at += is_escape ? 2 : 0;
    }
    bool is_windows = path[0] == '/' && char_is_letter(path[1]) && path[2] == ':';
    for (char *at = path; is_windows && (at = strchr(at, '\\'));)
        *at = '/';
    return uri_plain_path(path + is_windows, arena);
}

const char *uri_of_path(const char *path, Arena *arena) {
    char *escaped = arena_alloc(arena, 3 * strlen(path) + 1);
    char *out = escaped;
    for (const char *at = path; *at; at++) {
        if (char_is_word(*at) || strchr("/-.~", *at) || (at == path + 1 && has_drive(path)))
            *out++ = *at;
        else
            out += snprintf(out, sizeof "%00", "%%%02X", (unsigned char)*at);
    }
    const char *start = has_drive(path) ? "file:///" : "file://";
    return text_format(arena, "%s%s", strncmp(path, "//", 2) == 0 ? "file:" : start, escaped);
}
