#pragma once

// The path of `name` in share/sigildeep/, found from where the program is, so that an installed copy can be
// moved. The caller frees it with SDL_free. NULL if there is no such thing, as in a checkout.
char *installed_path(const char *name);
