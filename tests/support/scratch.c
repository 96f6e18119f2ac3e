#include "support/fixtures.h"

#include <errno.h>
#include <ftw.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

ScratchPath scratch_make(void) {
    ScratchPath folder = {P_tmpdir "/sigildeep-test-XXXXXX"};
    assert_non_null(mkdtemp(folder.text));
    return folder;
}

static int remove_entry(const char *path, const struct stat *status, int type, struct FTW *walk) {
    (void)status, (void)type, (void)walk;
    return remove(path);
}

void scratch_remove(const ScratchPath *folder) {
    enum { OPEN_FOLDERS = 8 };
    assert_int_equal(nftw(folder->text, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS), 0);
}

ScratchPath scratch_path(const ScratchPath *folder, const char *name) {
    ScratchPath path;
    int length = snprintf(path.text, sizeof path.text, "%s/%s", folder->text, name);
    assert_in_range(length, 0, sizeof path.text - 1);
    return path;
}

ScratchPath scratch_write(const ScratchPath *folder, const char *name, const char *text) {
    ScratchPath path = scratch_path(folder, name);
    for (char *slash = strchr(path.text + strlen(folder->text), '/'); slash; slash = strchr(slash + 1, '/')) {
        *slash = '\0';
        assert_true(mkdir(path.text, S_IRWXU) == 0 || errno == EEXIST);
        *slash = '/';
    }
    FILE *file = fopen(path.text, "wb");
    assert_non_null(file);
    assert_true(fputs(text, file) >= 0);
    assert_int_equal(fclose(file), 0);
    return path;
}
