#include "render/installed.h"

#include "base/files.h"

#include <SDL.h>

char *installed_path(const char *name) {
    char *program_folder = SDL_GetBasePath();
    char *path = NULL;
    if (program_folder)
        SDL_asprintf(&path, "%s../share/sigildeep/%s", program_folder, name);
    SDL_free(program_folder);
    if (path && files_exist(path))
        return path;
    SDL_free(path);
    return NULL;
}
