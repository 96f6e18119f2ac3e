#include "content/mods/mod_pack.h"

#include "base/field.h"
#include "base/platform/files.h"
#include "content/mods/mount.h"

#include <errno.h>
#include <physfs.h>
#include <string.h>
#include <zip.h>

enum { UTF8_NAMES = 1 << 11 }; // a flag of the zip format

typedef struct {
    const char *folder;
    Diagnostics *problems;
    VEC(const char *) paths; // as mounted: folders to list, and files to pack
    size_t bytes;
    Arena arena;
} Packing;

static bool is_left_out(const char *name) {
    Span stem = span_of(name);
    return mount_is_litter(name) || span_take_suffix(&stem, "~") || span_take_suffix(&stem, ".zip") ||
           span_index(stem, NAMES("thumbs.db", "desktop.ini")) >= 0;
}

static PHYSFS_EnumerateCallbackResult add_path(void *context, const char *folder, const char *name) {
    Packing *packing = context;
    if (!is_left_out(name))
        VEC_PUSH(packing->paths, text_format(&packing->arena, "%s/%s", folder, name));
    return packing->paths.count > MOST_ZIP_ENTRIES ? PHYSFS_ENUM_STOP : PHYSFS_ENUM_OK;
}

static bool refuse(Packing *packing, const char *path, const char *cause) {
    Place place = {text_format(&packing->arena, "%s%s", packing->folder, path + strlen(MOUNT_POINT))};
    diagnostics_add(packing->problems, SEVERITY_ERROR, place, "cannot pack this: %s", cause);
    return false;
}

// Every entry has the same date, so that the same mod makes the same zip.
static bool add_file(Packing *packing, zipFile zip, const char *path) {
    size_t size = 0;
    char *bytes = mount_read_file(path, MAX_ASSET_BYTES, &size);
    if (!bytes)
        return refuse(packing, path,
                      size > MAX_ASSET_BYTES ? "a file may be at most 64 MiB" : mount_last_error());
    zip_fileinfo info = {.tmz_date = {.tm_mday = 1, .tm_year = 1980}};
    bool added = zipOpenNewFileInZip4(zip, path + strlen(MOUNT_POINT "/"), &info, NULL, 0, NULL, 0, NULL,
                                      Z_DEFLATED, Z_DEFAULT_COMPRESSION, 0, -MAX_WBITS, DEF_MEM_LEVEL,
                                      Z_DEFAULT_STRATEGY, NULL, 0, 0, UTF8_NAMES) == ZIP_OK &&
                 zipWriteInFileInZip(zip, bytes, (unsigned)size) == ZIP_OK &&
                 zipCloseFileInZip(zip) == ZIP_OK;
    free(bytes);
    return added || refuse(packing, path, strerror(errno));
}

static int compare_paths(const void *left, const void *right) {
    return strcmp(*(const char *const *)left, *(const char *const *)right);
}

// Leaves only files in `paths`, in order of name.
static bool find_files(Packing *packing) {
    int files = 0;
    PHYSFS_enumerate(MOUNT_POINT, add_path, packing);
    for (int i = 0; i < packing->paths.count && packing->paths.count <= MOST_ZIP_ENTRIES; i++) {
        const char *path = packing->paths.items[i];
        PHYSFS_Stat stat;
        if (!PHYSFS_stat(path, &stat) ||
            (stat.filetype == PHYSFS_FILETYPE_DIRECTORY && !PHYSFS_enumerate(path, add_path, packing)))
            return refuse(packing, path, mount_last_error());
        if (stat.filetype == PHYSFS_FILETYPE_REGULAR) {
            packing->bytes += (size_t)stat.filesize;
            packing->paths.items[files++] = path;
        }
    }
    if (packing->paths.count > MOST_ZIP_ENTRIES || packing->bytes > MOST_PACKED_BYTES)
        return refuse(packing, MOUNT_POINT,
                      "a packed mod may have at most 10,000 files and folders, and 512 MiB");
    packing->paths.count = files;
    if (files)
        qsort((void *)packing->paths.items, (size_t)files, sizeof(const char *), compare_paths);
    return true;
}

static bool write_zip(Packing *packing, const char *path) {
    const char *draft = text_format(&packing->arena, "%s.part", path);
    zipFile zip = zipOpen64(draft, APPEND_STATUS_CREATE);
    bool has_all = true;
    for (int i = 0; zip && has_all && i < packing->paths.count; i++)
        has_all = add_file(packing, zip, packing->paths.items[i]);
    bool is_written =
        zip && zipClose(zip, NULL) == ZIP_OK && has_all && files_commit_draft(draft, path, NULL);
    if (has_all && !is_written)
        diagnostics_add(packing->problems, SEVERITY_ERROR, (Place){path}, "cannot write this: %s",
                        strerror(errno));
    if (!is_written)
        files_remove(draft);
    return is_written;
}

bool mod_pack(const char *folder, const char *zip, Diagnostics *problems) {
    Packing packing = {folder, problems};
    bool is_packed = mount_source(folder) ? find_files(&packing) && write_zip(&packing, zip)
                                          : refuse(&packing, MOUNT_POINT, mount_last_error());
    PHYSFS_unmount(folder);
    VEC_FREE(packing.paths);
    arena_free(&packing.arena);
    return is_packed;
}
