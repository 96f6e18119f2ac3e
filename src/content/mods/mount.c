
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

bool mount_is_litter(const char *name) {
    return name[0] == '.' || strcmp(name, "__MACOSX") == 0;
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

char *mount_fetch(const char *source, bool follow_links, const char *path, int limit, size_t *size) {
    if (!mount_source(source))
        return NULL;
    PHYSFS_permitSymbolicLinks(follow_links);
    char *bytes = mount_read_file(path, limit, size);
    PHYSFS_unmount(source);
    return bytes;
}

static uint64_t little_endian_at(const char *bytes, int width) {
    uint64_t number = 0;
    while (width--)
        number = number << 8 | (unsigned char)bytes[width];
    return number;
}

// A zip closes with a record that holds the count, and then a comment. In the 64-bit format a wider record
// and a pointer to it come just before.
int mount_count_zip_entries(const char *path) {
    enum { RECORD_BYTES = 22, COUNT_AT = 10, WIDE_BYTES = 56 + 20, WIDE_COUNT_AT = 32 };
    enum { TAIL_BYTES = WIDE_BYTES + RECORD_BYTES + UINT16_MAX };
    size_t size = files_is_folder(path) ? 0 : files_size(path);
    char *tail =
        size ? files_read_from(path, size > TAIL_BYTES ? size - TAIL_BYTES : 0, TAIL_BYTES, &size) : NULL;
    int at = tail ? (int)size - RECORD_BYTES : -1;
    while (at >= 0 && memcmp(tail + at, "PK\5\6", 4) != 0)
        at--;
    uint64_t count = at >= 0 ? little_endian_at(tail + at + COUNT_AT, 2) : 0;
    if (at >= WIDE_BYTES && memcmp(tail + at - WIDE_BYTES, "PK\6\6", 4) == 0)
        count = little_endian_at(tail + at - WIDE_BYTES + WIDE_COUNT_AT, 8);
    free(tail);
    return count > INT32_MAX ? INT32_MAX : (int)count;
}
