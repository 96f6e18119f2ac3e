// POSIX has no call that counts cores. Every system has one anyway, which the BSDs hide from strict programs.
#ifndef __linux__
#undef _POSIX_C_SOURCE
#endif

#include "base/platform/system.h"

#include "base/geometry.h"
#include "base/rng.h"
#include "base/text.h"

#include <errno.h>
#include <fcntl.h>
#include <pwd.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>
#ifdef __GLIBC__
#include <malloc.h>
#endif

#ifdef __APPLE__
#define st_mtim st_mtimespec
#define st_ctim st_ctimespec
#endif

void system_start(void) {
    signal(SIGXFSZ, SIG_IGN); // so that a write past `ulimit -f` fails like any other
    // The XDG specification has an empty or relative path ignored. PhysicsFS would use it.
    const char *data_home = getenv("XDG_DATA_HOME");
    if (data_home && data_home[0] != '/')
        unsetenv("XDG_DATA_HOME");
    // PhysicsFS reads nothing at all for a user who has neither a home nor an account.
    const char *home = getenv("HOME");
    FileStatus status = {0};
    if (!(home && system_file_status(home, &status) && status.is_folder) && !getpwuid(getuid()))
        setenv("HOME", "/", true);
}

void system_use_slashes(char *path) { // NOLINT(readability-non-const-parameter): Windows writes to it
    (void)path;
}

void system_release_memory(void) {
#ifdef __GLIBC__
    malloc_trim(0);
#endif
}

int system_core_count(void) {
    return int_max(1, (int)sysconf(_SC_NPROCESSORS_ONLN));
}

bool system_file_status(const char *path, FileStatus *status) {
    struct stat about;
    if (stat(path, &about) != 0)
        return false;
    int64_t marks[] = {(int64_t)about.st_ino, about.st_size,        about.st_mtim.tv_sec,
                       about.st_mtim.tv_nsec, about.st_ctim.tv_sec, about.st_ctim.tv_nsec};
    *status = (FileStatus){S_ISDIR(about.st_mode), hash_bytes(HASH_START, marks, sizeof marks)};
    return true;
}

bool system_is_same_folder(const char *one, const char *other) {
    struct stat a;
    struct stat b;
    return stat(one, &a) == 0 && stat(other, &b) == 0 && a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

char *system_whole_path(const char *path) {
    char folder[4096] = "";
    TextBuffer whole = {0};
    if (path[0] == '/' || getcwd(folder, sizeof folder))
        text_add(&whole, "%s%s%s", folder, *folder ? "/" : "", path);
    return whole.items;
}

bool system_make_folder(const char *path) {
    return mkdir(path, 0777) == 0;
}

bool system_rename(const char *from, const char *to) {
    return rename(from, to) == 0;
}

bool system_sync_file(int file) {
    return fsync(file) == 0 || errno == EINVAL || errno == ENOTSUP;
}

bool system_sync_folder(const char *path) {
    int folder = open(path, O_RDONLY);
    if (folder < 0)
        return false;
    bool ok = system_sync_file(folder);
    int cause = errno;
    close(folder);
    errno = cause;
    return ok;
}

bool system_lock(int file) {
    return flock(file, LOCK_EX | LOCK_NB) == 0;
}
