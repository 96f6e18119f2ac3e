#include "base/platform/files.h"

#include "base/platform/system.h"
#include "base/text.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum { READ_CHUNK = 64 * 1024 };
enum { LOCK_TRIES = 1000, LOCK_PAUSE_NANOSECONDS = 5000000 };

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
        ssize_t written = write(file, bytes, (unsigned)(size < INT_MAX ? size : INT_MAX));
        if (written < 0)
            return false;
        bytes += written;
        size -= (size_t)written;
    }
    return true;
}

const char *files_folder_of(const char *path, Arena *arena) {
    const char *slash = strrchr(path, '/');
    return slash ? span_copy(span_between(path, slash + 1), arena) : ".";
}

static bool write_new(const char *path, const void *bytes, size_t size, bool syncs) {
    int file = open(path, O_WRONLY | O_CREAT | O_TRUNC, 0666);
    if (file < 0)
        return false;
    if (finish(file, write_all(file, bytes, size) && (!syncs || system_sync_file(file))))
        return true;
    int cause = errno;
    unlink(path);
    errno = cause;
    return false;
}

static bool move_into_place(const char *from, const char *path, const char *backup) {
    Arena arena = {0};
    bool ok = (!backup || files_rename(path, backup) || errno == ENOENT) && files_rename(from, path) &&
              system_sync_folder(files_folder_of(path, &arena));
    arena_free(&arena);
    return ok;
}

static const char *waiting_path(const char *path, Arena *arena) {
    return text_format(arena, "%s.new", path);
}

bool files_write_durably(const char *path, const char *backup, const void *bytes, size_t size) {
    Arena arena = {0};
    const char *temporary = text_format(&arena, "%s.tmp", path);
    const char *whole = backup ? waiting_path(path, &arena) : temporary;
    bool ok = write_new(temporary, bytes, size, true) && (!backup || files_rename(temporary, whole)) &&
              move_into_place(whole, path, backup);
    int cause = errno;
    if (!ok)
        unlink(temporary);
    arena_free(&arena);
    errno = cause;
    return ok;
}

const char *files_current(const char *path, Arena *arena) {
    const char *waiting = waiting_path(path, arena);
    return !files_exist(path) && files_exist(waiting) ? waiting : path;
}

bool files_write_draft(const char *draft, const void *bytes, size_t size) {
    return write_new(draft, bytes, size, false);
}

bool files_commit_draft(const char *draft, const char *path, const char *backup) {
    int file = open(draft, O_WRONLY);
    return file >= 0 && finish(file, system_sync_file(file)) && move_into_place(draft, path, backup);
}

bool files_append(const char *path, const void *bytes, size_t size) {
    int file = open(path, O_WRONLY | O_CREAT | O_APPEND, 0666);
    return file >= 0 && finish(file, write_all(file, bytes, size));
}

// The lock is on a file of its own, because SMB bars writing to a locked file through any other descriptor.
// It is opened for writing, because NFS grants no exclusive lock otherwise.
int files_lock(const char *path) {
    Arena arena = {0};
    const char *slash = strrchr(path, '/');
    const char *folder = text_format(&arena, "%s%slocks", files_folder_of(path, &arena), slash ? "" : "/");
    const char *token = text_format(&arena, "%s/%s.lock", folder, slash ? slash + 1 : path);
    int file = files_make_folder(folder) ? open(token, O_RDWR | O_CREAT, 0666) : -1;
    arena_free(&arena);
    if (file < 0 || system_lock(file))
        return file;
    finish(file, false);
    return -1;
}

bool files_await_lock(const char *path, int *lock) {
    for (int tries = 0; tries < LOCK_TRIES; tries++) {
        *lock = files_lock(path);
        if (*lock >= 0 || errno != EWOULDBLOCK)
            return true;
        nanosleep(&(struct timespec){0, LOCK_PAUSE_NANOSECONDS}, NULL);
    }
    errno = EBUSY;
    return false;
}

void files_unlock(int lock) {
    if (lock >= 0)
        finish(lock, false);
}

bool files_exist(const char *path) {
    return access(path, F_OK) == 0;
}

bool files_is_folder(const char *path) {
    DIR *listing = opendir(path);
    return listing && closedir(listing) == 0;
}

size_t files_size(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? (size_t)status.st_size : 0;
}

time_t files_changed_at(const char *path) {
    struct stat status;
    return stat(path, &status) == 0 ? status.st_mtime : 0;
}

bool files_remove(const char *path) {
    return unlink(path) == 0;
}

bool files_rename(const char *from, const char *to) {
    return system_rename(from, to);
}

// From the inside out, since the first names of a path, such as C: or //server, may be no folders.
bool files_make_folder(const char *path) {
    if (files_exist(path) || system_make_folder(path) || errno == EEXIST)
        return true;
    const char *slash = strrchr(path, '/');
    if (errno != ENOENT || !slash)
        return false;
    Arena arena = {0};
    bool ok = files_make_folder(span_copy(span_between(path, slash), &arena)) &&
              (system_make_folder(path) || errno == EEXIST);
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
