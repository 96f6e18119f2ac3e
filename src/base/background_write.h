// files_write_durably on a thread of its own, so that play never waits for the disk.
#pragma once

#include <stdbool.h>

typedef struct BackgroundWrite BackgroundWrite;

// Takes over `text`. The paths must last until it is finished.
BackgroundWrite *background_write_start(const char *path, const char *backup, char *text);
bool background_write_is_done(const BackgroundWrite *write);
// Waits for it and frees it. On failure `errno` says why.
bool background_write_finish(BackgroundWrite *write);
