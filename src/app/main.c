#include "app/cli.h"
#include "render/installed.h"

#include <SDL.h>

int main(int argc, char **argv) {
    char *base = installed_path("");
    char *user_folder = base ? SDL_GetPrefPath(NULL, "sigildeep") : NULL;
    Installation installation = {.version = VERSION, .base = CHECKOUT_DIR, .saves = CHECKOUT_DIR "/saves"};
    if (base) {
        installation.base = base;
        installation.saves = user_folder ? user_folder : "sigildeep-saves"; // a user may have no home
    }
    int status = cli_run(&installation, argc - 1, argv + 1);
    SDL_free(base);
    SDL_free(user_folder);
    return status;
}
