#include "content/mods/mod_install.h"
#include "tools/cli/check.h"
#include "tools/cli/commands.h"

static CliStatus run(const CliOptions *options) {
    if (!options->saves)
        return cli_fail("there is no folder for saves; name one with --saves");
    ModArrival arrival = {options->operands.items[0], options->base, options->saves, .switch_on = true};
    ModList list = {0};
    ContentSources sources = mod_install_sources(&list, arrival, cli_sources(options).effects);
    bool passes = cli_check_passes(options, &sources);
    mod_list_free(&list);
    if (!passes)
        return cli_fail("nothing was installed");
    Arena arena = {0};
    Diagnostics problems = {0};
    InstalledMod installed = mod_install(arrival, &problems, &arena);
    CliStatus status = problems.error_count ? CLI_FAILED : CLI_OK;
    cli_report(stderr, &problems);
    if (status == CLI_OK)
        printf("Installed %s, and switched it on.\n", installed.path);
    if (installed.replaced)
        printf("The one that it replaces is now %s.\n", installed.replaced);
    arena_free(&arena);
    return status;
}

const CliCommand CLI_INSTALL = {
    .name = "install",
    .operands = "MOD",
    .summary = "Check a mod's zip, folder or one file, copy it among your mods and switch it on.",
    .least_operands = 1,
    .most_operands = 1,
    .options = OPTION_BIT(SAVES),
    .run = run,
};
