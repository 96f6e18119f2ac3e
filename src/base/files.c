#include "base/files.h"

#include "base/text.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

enum { READ_CHUNK = 64 * 1024 };

// Closes a file, keeping the cause of an earlier failure.
static bool finish(int file, bool ok) {
    int cause = errno;
    bool closed = close(file) == 0;
    if (!ok)
        errno = cause;
    return ok && closed;
}

char *files_read(const char *path, size_t limit, size_t *size) {
    return files_read_from(path, 0, limit, size);
}

char *files_read_from(const char *path, size_t offset, size_t limit, size_t *size) {
    int file = open(path, O_RDONLY);
    if (file < 0)
        return NULL;
    if (offset && lseek(file, (off_t)offset, SEEK_SET) < 0) {
        finish(file, false);
        return NULL;
    }
    VEC(char) bytes = {0};
    ssize_t got = 0;
    do {
        bytes.count += (int)got;
        VEC_RESERVE(bytes, bytes.count + READ_CHUNK + 1);
        errno = EFBIG;
        got = (size_t)bytes.count > limit ? -1 : read(file, bytes.items + bytes.count, READ_CHUNK);
    } while (got > 0);
    if (!finish(file, got == 0)) {
        VEC_FREE(bytes);
        return NULL;
    }
    bytes.items[bytes.count] = '\0';
    if (size)
        *size = (size_t)bytes.count;
    return bytes.items;
}

static bool write_all(int file, const char *bytes, size_t size) {
    while (size > 0) {
        ssize_t written = write(file, bytes, size);
        if (written < 0)
            return false;
        bytes += written;
        size -= (size_t)written;
    }
    return true;
}

// A rename is durable only once its folder is.
static bool sync_folder_of(const char *path, Arena *arena) {
    const char *slash = strrchr(path, '/');
    int folder = open(slash ? span_copy(span_between(path, slash + 1), arena) : ".", O_RDONLY);
    return folder >= 0 && finish(folder, fsync(folder) == 0);
}

bool files_write_durably(const char *path, const char *backup, const void *bytes, size_t size) {
    Arena arena = {0};
    const char *temporary = text_format(&arena, "%s.tmp", path);
    int file = open(temporary, O_WRONLY | O_CREAT | O_TRUNC, 0666);
    bool ok = file >= 0 && finish(file, write_all(file, bytes, size) && fsync(file) == 0) &&
              (!backup || files_rename(path, backup) || errno == ENOENT) && files_rename(temporary, path) &&
              sync_folder_of(path, &arena);
    int cause = errno;
    if (!ok && file >= 0)
        unlink(temporary);
    arena_free(&arena);
    errno = cause;
    return ok;
}

bool files_append(const char *path, const void *bytes, size_t size) {
    int file = open(path, O_WRONLY | O_CREAT | O_APPEND, 0666);
    return file >= 0 && finish(file, write_all(file, bytes, size));
}

int files_lock(const char *path) {
    int file = open(path, O_RDONLY | O_CREAT, 0666);
    if (file < 0 || flock(file, LOCK_EX | LOCK_NB) == 0)
        return file;
    finish(file, false);
    return -1;
}

void files_unlock(int lock) {
    if (lock >= 0)
        close(lock);
}

bool files_exist(const char *path) {
    return access(path, F_OK) == 0;
}

size_t files_size(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? (size_t)status.st_size : 0;
}

bool files_remove(const char *path) {
    return unlink(path) == 0;
}

bool files_rename(const char *from, const char *to) {
    return rename(from, to) == 0;
}

bool files_make_folder(const char *path) {
    Arena arena = {0};
    bool ok = true;
    for (const char *at = path; ok && *at; at++)
        if (at[1] == '/' || !at[1])
            ok = mkdir(span_copy(span_between(path, at + 1), &arena), 0777) == 0 || errno == EEXIST;
    arena_free(&arena);
    return ok;
}

bool files_list(const char *folder, void (*visit)(void *context, const char *name), void *context) {
    DIR *listing = opendir(folder);
    if (!listing)
        return false;
    for (const struct dirent *entry = readdir(listing); entry; entry = readdir(listing))
        if (entry->d_name[0] != '.')
            visit(context, entry->d_name);
    closedir(listing);
    return true;
}
