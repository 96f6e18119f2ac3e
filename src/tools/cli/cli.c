#include "tools/cli/cli.h"

#include "tools/cli/commands.h"
#include "tools/cli/support.h"

#include <errno.h>
#include <string.h>

static const CliCommand *const COMMANDS[] = {&CLI_PLAY,    &CLI_CHECK,    &CLI_DESCRIBE, &CLI_REFERENCE,
                                             &CLI_FLOOR,   &CLI_SCENARIO, &CLI_TRIAL,    &CLI_SIMULATE,
                                             &CLI_INSPECT, &CLI_REPLAY,   &CLI_WATCH,    &CLI_TEXTS,
                                             &CLI_NEW_MOD, &CLI_PACK,     &CLI_INSTALL,  &CLI_LSP};

static const CliCommand *find_command(const char *name) {
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        if (strcmp(COMMANDS[i]->name, name) == 0)
            return COMMANDS[i];
    return NULL;
}

static void list_commands(FILE *stream) {
    fputs("\nCommands, each with its own --help (play is the default):\n", stream);
    for (int i = 0; i < COUNT_OF(COMMANDS); i++)
        fprintf(stream, "  %-11s%s\n", COMMANDS[i]->name, COMMANDS[i]->summary);
}

static CliStatus carry_out(const Installation *installation, const CliOptions *options) {
    if (options->given[OPTION_HELP]) {
        cli_print_help(options->command);
        if (options->command == &CLI_PLAY)
            list_commands(stdout);
        return CLI_OK;
    }
    if (options->given[OPTION_VERSION]) {
        printf("sigildeep %s\n", installation->version);
        return CLI_OK;
    }
    return options->command->run(options);
}

int cli_run(const Installation *installation, int count, char *const *words) {
    int named = count > 0 && words[0][0] != '-';
    CliOptions options = {.command = named ? find_command(words[0]) : &CLI_PLAY,
                          .version = installation->version,
                          .base = installation->base,
                          .saves = installation->saves,
                          .seed = 1,
                          .runs = 1,
                          .count = 1};
    if (!options.command) {
        cli_fail("there is no command '%s'", words[0]);
        list_commands(stderr);
        return CLI_BAD_USAGE;
    }
    CliStatus status = CLI_BAD_USAGE;
    if (cli_options_read(&options, count - named, words + named))
        status = carry_out(installation, &options);
    cli_options_free(&options);
    if (fflush(stdout) != 0 || ferror(stdout))
        status = cli_fail("cannot write the output: %s", strerror(errno));
    return (int)status;
}
