#include "tools/cli/commands.h"
#include "tools/cli/support.h"

static CliStatus run(const CliOptions *options) {
    PlayOptions play = {.sources = cli_sources(options),
                        .saves = options->saves,
                        .width = options->size.width,
                        .height = options->size.height,
                        .class_id = options->class_id,
                        .language = options->language,
                        .has_seed = options->given[OPTION_SEED],
                        .seed = options->seed,
                        .workshop = options->given[OPTION_WORKSHOP],
                        .resume = options->given[OPTION_CONTINUE]};
    return cli_open_window(&play);
}

const CliCommand CLI_PLAY = {
    .name = "play",
    .summary = "Open the game. --class starts a new run at once.",
    .options = OPTION_BIT(CLASS) | OPTION_BIT(SEED) | OPTION_BIT(CONTINUE) | OPTION_BIT(SAVES) |
               OPTION_BIT(SIZE) | OPTION_BIT(LANGUAGE) | OPTION_BIT(WORKSHOP) | OPTION_BIT(VERSION),
    .conflicts = {[OPTION_CONTINUE] = OPTION_BIT(WORKSHOP) | OPTION_BIT(CLASS) | OPTION_BIT(SEED)},
    .run = run,
};
