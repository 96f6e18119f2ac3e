// Between `file:` URIs and paths as the game has them. Drive letters and shares are known on every system.
#pragma once

#include "base/memory.h"

// A URI of another scheme, such as an unnamed buffer's, comes back as it is.
const char *uri_to_path(const char *uri, Arena *arena);
const char *uri_of_path(const char *path, Arena *arena);
// The one spelling that paths are compared in: without `.`, `..` or spare slashes, and with a small drive
// letter.
const char *uri_plain_path(const char *path, Arena *arena);
