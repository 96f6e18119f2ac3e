#include "base/platform/files.h"
#include "content/mods/mod_info.h"
#include "content/mods/mod_pack.h"
#include "tools/cli/check.h"
#include "tools/cli/commands.h"

static bool is_sound(const CliOptions *options, const char *folder) {
    VEC(Text) mods = {0};
    EACH (const Text, needed, options->mods)
        VEC_PUSH(mods, *needed);
    VEC_PUSH(mods, folder);
    ContentSources sources = cli_sources(options);
    sources.mods = mods.items;
    sources.mod_count = mods.count;
    bool passes = cli_check_passes(options, &sources);
    VEC_FREE(mods);
    return passes;
}

static CliStatus pack(const CliOptions *options, const char *folder, const char *zip) {
    Span stem = mod_file_name(zip);
    if (!files_is_folder(folder))
        return cli_fail("%s is not a folder", folder);
    if (!span_take_suffix(&stem, ".zip") || stem.start[0] == '.')
        return cli_bad_usage(options->command, "name the zip too, as in: sigildeep pack %s NAME.zip", folder);
    if (files_exist(zip))
        return cli_fail("%s exists; remove it, or name another zip", zip);
    if (!is_sound(options, folder))
        return cli_fail("nothing was packed");
    Diagnostics problems = {0};
    bool is_packed = mod_pack(folder, zip, &problems);
    cli_report(stderr, &problems);
    if (is_packed)
        printf("Wrote %s. To install it, drop it on the game's window.\n", zip);
    return is_packed ? CLI_OK : CLI_FAILED;
}

static CliStatus run(const CliOptions *options) {
    Arena arena = {0};
    const char *folder = options->operands.items[0];
    Span name = mod_file_name(folder);
    CliStatus status =
        pack(options, folder,
             options->operands.count > 1 ? options->operands.items[1]
                                         : text_format(&arena, "%.*s.zip", name.length, name.start));
    arena_free(&arena);
    return status;
}

const CliCommand CLI_PACK = {
    .name = "pack",
    .operands = "DIR [ZIP]",
    .summary = "Check a mod and make a zip of it to share. Give the mods that it requires with --mod.",
    .least_operands = 1,
    .most_operands = 2,
    .run = run,
};
