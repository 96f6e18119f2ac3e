#include "content/reference.h"
#include "content/describe.h"
#include "rules/effects/effect_types.h"
#include "tools/cli/commands.h"

static CliStatus run(const CliOptions *options) {
    (void)options;
    content_write_reference(stdout, &EFFECT_TYPES);
    return CLI_OK;
}

const CliCommand CLI_REFERENCE = {
    .name = "reference",
    .summary = "Print every kind of record and its keys, as Markdown.",
    .run = run,
};
