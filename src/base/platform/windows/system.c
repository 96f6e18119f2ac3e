// Paths and arguments are UTF-8 here too, because packaging/sigildeep.manifest asks for that.
#include "base/platform/system.h"

#include "base/rng.h"

#include <errno.h>
#include <fcntl.h>
#include <io.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <windows.h>

int _dowildcard = 1; // the C runtime expands tests/*.txt, since no shell does

static UINT console_code_page;

static void restore_console(void) {
    fflush(NULL);
    SetConsoleOutputCP(console_code_page);
}

void system_start(void) {
    _fmode = _O_BINARY;
    _setmode(_fileno(stdout), _O_BINARY);
    console_code_page = GetConsoleOutputCP();
    if (SetConsoleOutputCP(CP_UTF8))
        atexit(restore_console);
}

void system_use_slashes(char *path) {
    while ((path = strchr(path, '\\')))
        *path = '/';
}

// Windows' heap does so by itself.
void system_release_memory(void) {
}

int system_core_count(void) {
    SYSTEM_INFO about;
    GetSystemInfo(&about);
    return (int)about.dwNumberOfProcessors;
}

// Passes on whether a Windows call worked, with the cause of a failure in `errno`.
static bool worked(BOOL result) {
    if (result)
        return true;
    switch (GetLastError()) {
    case ERROR_FILE_NOT_FOUND:
    case ERROR_PATH_NOT_FOUND:
        errno = ENOENT;
        break;
    case ERROR_ACCESS_DENIED:
    case ERROR_SHARING_VIOLATION:
        errno = EACCES;
        break;
    case ERROR_LOCK_VIOLATION:
        errno = EWOULDBLOCK;
        break;
    case ERROR_DISK_FULL:
        errno = ENOSPC;
        break;
    default:
        errno = EIO;
    }
    return false;
}

bool system_file_status(const char *path, FileStatus *status) {
    WIN32_FILE_ATTRIBUTE_DATA about;
    if (!worked(GetFileAttributesExA(path, GetFileExInfoStandard, &about)))
        return false;
    DWORD marks[] = {about.nFileSizeLow, about.ftLastWriteTime.dwHighDateTime,
                     about.ftLastWriteTime.dwLowDateTime};
    *status = (FileStatus){about.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY,
                           hash_bytes(HASH_START, marks, sizeof marks)};
    return true;
}

static bool describe_folder(const char *path, BY_HANDLE_FILE_INFORMATION *about) {
    HANDLE folder = CreateFileA(path, 0, FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE, NULL,
                                OPEN_EXISTING, FILE_FLAG_BACKUP_SEMANTICS, NULL);
    if (folder == INVALID_HANDLE_VALUE)
        return false;
    bool described = GetFileInformationByHandle(folder, about);
    CloseHandle(folder);
    return described;
}

bool system_is_same_folder(const char *one, const char *other) {
    BY_HANDLE_FILE_INFORMATION a;
    BY_HANDLE_FILE_INFORMATION b;
    return describe_folder(one, &a) && describe_folder(other, &b) &&
           a.dwVolumeSerialNumber == b.dwVolumeSerialNumber && a.nFileIndexHigh == b.nFileIndexHigh &&
           a.nFileIndexLow == b.nFileIndexLow;
}

char *system_whole_path(const char *path) {
    char *whole = _fullpath(NULL, path, 0);
    if (whole)
        system_use_slashes(whole);
    return whole;
}

bool system_make_folder(const char *path) {
    return mkdir(path) == 0;
}

bool system_rename(const char *from, const char *to) {
    return worked(MoveFileExA(from, to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH));
}

bool system_sync_file(int file) {
    return _commit(file) == 0;
}

bool system_sync_folder(const char *path) {
    (void)path;
    return true; // system_rename has waited
}

// A lock here bars others from the bytes it covers, so it covers one that no file reaches.
bool system_lock(int file) {
    OVERLAPPED far_byte = {.OffsetHigh = MAXLONG};
    return worked(LockFileEx((HANDLE)_get_osfhandle(file),
                             LOCKFILE_EXCLUSIVE_LOCK | LOCKFILE_FAIL_IMMEDIATELY, 0, 1, 0, &far_byte));
}
