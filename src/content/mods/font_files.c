#include "content/mods/font_files.h"

#include "content/load/store.h"
#include "content/mods/mount.h"

#include <string.h>

FontFile *content_fonts(const Content *content, int *count) {
    VEC(FontFile) files = {0};
    for (int layer = content->store->mods.count - 1; layer >= 0; layer--)
        EACH (const FontFile, file, content->store->mods.items[layer].fonts)
            VEC_PUSH(files, *file);
    *count = files.count;
    return files.items;
}

void *content_read_font(const Content *content, FontFile file, size_t *size) {
    return mount_fetch(content->store->sources.items[file.layer], file.layer == 0, file.path, MAX_FONT_BYTES,
                       size);
}

bool font_file_is_named(const char *path) {
    const char *ending = strrchr(path, '.');
    return ending && span_index(span_of(ending), NAMES(".ttf", ".otf", ".ttc")) >= 0;
}

bool font_file_starts(Span start) {
    static const char signatures[][4] = {
        {0, 1, 0, 0}, {'O', 'T', 'T', 'O'}, {'t', 't', 'c', 'f'}, {'t', 'r', 'u', 'e'}};
    for (int i = 0; i < COUNT_OF(signatures) && start.length >= (int)sizeof *signatures; i++)
        if (memcmp(start.start, signatures[i], sizeof *signatures) == 0)
            return true;
    return false;
}
