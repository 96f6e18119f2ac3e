#include "tools/cli/commands.h"
#include "tools/cli/describe.h"
#include "tools/cli/support.h"
#include "tools/lsp/serve.h"

#include <unistd.h>

static CliStatus run(const CliOptions *options) {
    if (isatty(STDIN_FILENO))
        fputs("This is for an editor to start: see docs/modding/editors.md. Ctrl+C ends it.\n", stderr);
    LspSetup setup = {cli_sources(options), options->saves, options->version, cli_describe_tooltip};
    Served served = lsp_serve(&setup, stdin, stdout);
    if (served == SERVED_UNTIL_GARBLED)
        return cli_fail("a message must start with a Content-Length header and an empty line");
    return served == SERVED_TO_SHUTDOWN ? CLI_OK : CLI_FAILED;
}

const CliCommand CLI_LSP = {
    .name = "lsp",
    .summary = "Be an editor's language server, on standard input and output.",
    .options = OPTION_BIT(SAVES),
    .run = run,
};
