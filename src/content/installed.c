#include "content/installed.h"

#include "base/files.h"
#include "base/text.h"

#include <physfs.h>

static bool is_ready(void) {
    return PHYSFS_isInit() || PHYSFS_init(NULL);
}

const char *installed_path(const char *name, Arena *arena) {
    if (!is_ready())
        return NULL;
    const char *path = text_format(arena, "%s../share/sigildeep/%s", PHYSFS_getBaseDir(), name);
    return files_exist(path) ? path : NULL;
}

const char *installed_user_folder(void) {
    return is_ready() ? PHYSFS_getPrefDir("sigildeep", "sigildeep") : NULL;
}
