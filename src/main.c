#include "base/platform/system.h"
#include "content/mods/installed.h"
#include "tools/cli/cli.h"

int main(int argc, char **argv) {
    system_start();
    for (int i = 1; i < argc; i++)
        system_use_slashes(argv[i]);
    Arena arena = {0};
    const char *base = installed_path("", &arena);
    Installation installation = {.version = VERSION, .base = CHECKOUT_DIR, .saves = CHECKOUT_DIR "/saves"};
    if (base) {
        const char *user_folder = installed_user_folder(&arena);
        installation.base = base;
        installation.saves = user_folder ? user_folder : "sigildeep-saves"; // a user may have no home
    }
    int status = cli_run(&installation, argc - 1, argv + 1);
    arena_free(&arena);
    return status;
}
