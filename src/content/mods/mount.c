
#include "content/mods/mount.h"

#include "base/platform/files.h"

#include <physfs.h>
#include <string.h>

const char *mount_last_error(void) {
    return PHYSFS_getErrorByCode(PHYSFS_getLastErrorCode());
}

bool mount_source(const char *path) {
    if (!PHYSFS_isInit() && !PHYSFS_init(NULL))
        return false;
    PHYSFS_permitSymbolicLinks(1); // so that links are listed, and can be reported rather than hidden
    return PHYSFS_mount(path, MOUNT_POINT, 0);
}

char *mount_read_file(const char *path, int limit, size_t *size) {
    PHYSFS_File *file = PHYSFS_openRead(path);
    if (!file)
        return NULL;
    PHYSFS_sint64 length = PHYSFS_fileLength(file);
    char *bytes = length >= 0 && length <= limit ? memory_alloc((int)length, 1) : NULL;
    if (bytes && PHYSFS_readBytes(file, bytes, (PHYSFS_uint64)length) != length) {
        free(bytes);
        bytes = NULL;
    }
    PHYSFS_close(file);
    *size = (size_t)length;
    return bytes;
}

// The number of entries that a zip's closing record states, up to 65,535; 0 for anything else. PhysicsFS
// tells it only after indexing them all, in quadratic time.
int mount_count_zip_entries(const char *path) {
    enum { RECORD_BYTES = 22, COUNT_AT = 10 };
    size_t size = files_is_folder(path) ? 0 : files_size(path);
    char *end = size >= RECORD_BYTES ? files_read_from(path, size - RECORD_BYTES, RECORD_BYTES, &size) : NULL;
    bool found = end && size == RECORD_BYTES && memcmp(end, "PK\5\6", 4) == 0;
    int count = found ? (unsigned char)end[COUNT_AT] + 256 * (unsigned char)end[COUNT_AT + 1] : 0;
    free(end);
    return count;
}
