#include "base/system.h"

#include "base/geometry.h"

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

void system_start(void) {
}

void system_use_slashes(char *path) { // NOLINT(readability-non-const-parameter): Windows writes to it
    (void)path;
}

int system_core_count(void) {
    return int_max(1, (int)sysconf(_SC_NPROCESSORS_ONLN));
}

const void *system_load(const char *module, const char *symbol, const char **cause) {
    void *loaded = dlopen(module, RTLD_LAZY); // found by the program's run path
    const void *address = loaded ? dlsym(loaded, symbol) : NULL;
    *cause = dlerror();
    return address;
}

bool system_is_plain_folder(const char *path) {
    struct stat status;
    return lstat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

bool system_is_same_folder(const char *one, const char *other) {
    struct stat a;
    struct stat b;
    return stat(one, &a) == 0 && stat(other, &b) == 0 && a.st_dev == b.st_dev && a.st_ino == b.st_ino;
}

bool system_make_folder(const char *path) {
    return mkdir(path, 0777) == 0;
}

bool system_rename(const char *from, const char *to) {
    return rename(from, to) == 0;
}

bool system_sync_file(int file) {
    return fsync(file) == 0;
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
