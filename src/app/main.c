#include "app/cli.h"

int main(int argc, char **argv) {
    Installation installation = {.version = VERSION, .base = CHECKOUT_DIR, .saves = CHECKOUT_DIR "/saves"};
    return cli_run(&installation, argc - 1, argv + 1);
}
