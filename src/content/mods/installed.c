#include "content/mods/installed.h"

#include "base/platform/files.h"
#include "base/platform/system.h"
#include "base/text.h"

#include <physfs.h>
#include <string.h>

static bool is_ready(void) {
    return PHYSFS_isInit() || PHYSFS_init(NULL);
}

// PhysicsFS ends a folder's path with the system's separator.
static const char *plain_folder(const char *path, Arena *arena) {
    if (!path)
        return NULL;
    char *plain = arena_copy_text(arena, path, strlen(path) - 1);
    system_use_slashes(plain);
    return plain;
}

const char *installed_path(const char *name, Arena *arena) {
    if (!is_ready())
        return NULL;
    const char *path = text_format(arena, "%s%s%s%s", plain_folder(PHYSFS_getBaseDir(), arena),
                                   SHARE_FROM_PROGRAM, *name ? "/" : "", name);
    return files_exist(path) ? path : NULL;
}

const char *installed_user_folder(Arena *arena) {
    return is_ready() ? plain_folder(PHYSFS_getPrefDir("sigildeep", "sigildeep"), arena) : NULL;
}
