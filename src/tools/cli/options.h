// What a command accepts, and reading it from the arguments.
#pragma once

#include <stdarg.h>

#include "base/geometry.h"
#include "tools/bot/bot.h"

typedef enum { CLI_OK, CLI_FAILED, CLI_BAD_USAGE } CliStatus;

// In the order that --help lists them.
typedef enum {
    OPTION_RUNS,
    OPTION_CLASS,
    OPTION_KIT,
    OPTION_SPECIALISATION,
    OPTION_DIFFICULTY,
    OPTION_REVISION,
    OPTION_SEED,
    OPTION_CONTINUE,
    OPTION_WORKSHOP,
    OPTION_COMPARE,
    OPTION_CHECK,
    OPTION_SEARCH,
    OPTION_DEPTH,
    OPTION_FLOOR,
    OPTION_COUNT,
    OPTION_PNG,
    OPTION_POLICY,
    OPTION_WAY,
    OPTION_JOBS,
    OPTION_RECORDS,
    OPTION_FILMS,
    OPTION_LAST_DEPTH,
    OPTION_UNTIL_DEPTH,
    OPTION_SAVES,
    OPTION_WATCH,
    OPTION_SIZE,
    OPTION_LANGUAGE,
    OPTION_POT,
    OPTION_STRICT,
    OPTION_JSON,
    OPTION_MOD,
    OPTION_VERSION,
    OPTION_HELP,
    OPTION_TOTAL
} Option;

#define OPTION_BIT(name) (UINT64_C(1) << OPTION_##name)

// Text points into the arguments.
typedef struct {
    const struct CliCommand *command;
    bool given[OPTION_TOTAL];
    VEC(Text) operands;
    VEC(Text) mods;
    const char *base, *saves, *class_id, *floor_id, *version, *specialisation_id, *difficulty_id, *png,
        *language, *records, *kit_id;
    const char *ways, *films;
    int positions;
    uint64_t seed;
    int runs, depth, count, jobs, until_depth, last_depth;
    int revision;
    BotPolicy policy;
    Size size;
} CliOptions;

typedef struct CliCommand {
    const char *name;
    const char *operands; // as --help shows them; may be NULL
    const char *summary;
    int least_operands, most_operands;
    uint64_t options;                 // OPTION_BITs; every command also takes --mod and --help
    uint64_t required;                // those that must be given
    uint64_t conflicts[OPTION_TOTAL]; // for each option, those that cannot come with it
    uint64_t needs[OPTION_TOTAL];     // and those that must
    CliStatus (*run)(const CliOptions *options);
} CliCommand;

// Reads the words after the command's name over the defaults in `options`, whose `command` is set. Prints
// what is wrong, if anything. Free the options either way.
bool cli_options_read(CliOptions *options, int count, char *const *words);
void cli_options_free(CliOptions *options);

void cli_print_help(const CliCommand *command);
// Prints the message and where to find help, and returns CLI_BAD_USAGE.
__attribute__((format(printf, 2, 3))) CliStatus cli_bad_usage(const CliCommand *command, const char *format,
                                                              ...);
// Prints a line to standard error. What users typed may be in it, so nothing in it can act on the terminal.
__attribute__((format(printf, 1, 0))) void cli_complain(const char *format, va_list arguments);
