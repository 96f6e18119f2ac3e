// What most tests start from. Anything that goes wrong here fails the running test.
#pragma once

#include "content/content.h"

// cmocka.h needs these first.
#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

typedef struct {
    char text[512];
} ScratchPath;

// A new, empty folder. It is left behind if the test fails before removing it.
ScratchPath scratch_make(void);
void scratch_remove(const ScratchPath *folder);
// `name` is relative, and may have slashes.
ScratchPath scratch_path(const ScratchPath *folder, const char *name);
// Makes the folders on the way, and returns the file's path.
ScratchPath scratch_write(const ScratchPath *folder, const char *name, const char *text);

// The base game, for the caller to free. `records` is the text of one more data file, or NULL.
Content *fixture_content(const char *records);
// For a group of tests whose state is a Content.
int fixture_setup(void **state);
int fixture_teardown(void **state);
// The same, with the file given by its path.
Content *fixture_content_with_file(const char *path);
// The base game under one mod, a folder or a zip.
Content *fixture_content_with_mod(const char *mod);
Content *fixture_content_with_mods(const char *const *mods, int count);
// content_find for a record that must exist.
DefRef fixture_find(const Content *content, DefKind kind, const char *id);
// Fails the test if there are errors, printing every problem. Frees the diagnostics.
void fixture_expect_no_errors(Diagnostics *diagnostics);
// How often a long test repeats: `quick`, unless the environment gives SIGILDEEP_SOAK.
int fixture_repeats(int quick);
