#include "tools/cli/options.h"

#include "base/text.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MOST_RUNS = 1000000, MOST_DEPTH = 10000, MOST_JOBS = 256, LEAST_PIXELS = 320, MOST_PIXELS = 16384 };

typedef struct OptionSpec OptionSpec;
struct OptionSpec {
    const char *name, *value_name, *help;
    bool (*read)(const OptionSpec *spec, const char *text, CliOptions *options); // NULL if it takes no value
    size_t offset;
    int least, most;
};

static bool bad_value(const OptionSpec *spec, const char *text, const CliOptions *options,
                      const char *wanted) {
    cli_bad_usage(options->command, "%s takes %s, not '%s'", spec->name, wanted, text);
    return false;
}

static bool in_range(const OptionSpec *spec, uint64_t value) {
    return value >= (uint64_t)spec->least && value <= (uint64_t)spec->most;
}

static bool read_number(const OptionSpec *spec, const char *text, CliOptions *options) {
    uint64_t value = 0;
    if (span_to_unsigned(span_of(text), 10, &value) && in_range(spec, value)) {
        *(int *)((char *)options + spec->offset) = (int)value;
        return true;
    }
    char wanted[64];
    snprintf(wanted, sizeof wanted, "a whole number from %d to %d", spec->least, spec->most);
    return bad_value(spec, text, options, wanted);
}

static bool read_seed(const OptionSpec *spec, const char *text, CliOptions *options) {
    return span_to_unsigned(span_of(text), 10, &options->seed) ||
           bad_value(spec, text, options, "a whole number from 0 to 18446744073709551615");
}

static bool read_size(const OptionSpec *spec, const char *text, CliOptions *options) {
    uint64_t width = 0;
    uint64_t height = 0;
    Span left;
    Span right;
    if (span_cut(span_of(text), 'x', &left, &right) && span_to_unsigned(left, 10, &width) &&
        span_to_unsigned(right, 10, &height) && in_range(spec, width) && in_range(spec, height)) {
        options->size = (Size){(int)width, (int)height};
        return true;
    }
    char wanted[80];
    snprintf(wanted, sizeof wanted, "a size such as 1280x720, with sides from %d to %d", spec->least,
             spec->most);
    return bad_value(spec, text, options, wanted);
}

static bool read_policy(const OptionSpec *spec, const char *text, CliOptions *options) {
    for (options->policy = 0; options->policy < BOT_POLICY_COUNT; options->policy++)
        if (strcmp(text, BOT_POLICY_NAMES[options->policy]) == 0)
            return true;
    return bad_value(spec, text, options, spec->help);
}

static bool read_text(const OptionSpec *spec, const char *text, CliOptions *options) {
    *(const char **)((char *)options + spec->offset) = text;
    return true;
}

static bool read_mod(const OptionSpec *spec, const char *text, CliOptions *options) {
    (void)spec;
    VEC_PUSH(options->mods, text);
    return true;
}

#define AT(member) offsetof(CliOptions, member)
static const OptionSpec SPECS[OPTION_TOTAL] = {
    [OPTION_RUNS] = {"--runs", "N", "how many runs to play (default 1)", read_number, AT(runs), 1, MOST_RUNS},
    [OPTION_CLASS] = {"--class", "ID", "the hero's class", read_text, AT(class_id)},
    [OPTION_KIT] = {"--kit", "ID", "the hero's starting kit; it sets the class", read_text, AT(kit_id)},
    [OPTION_SPECIALISATION] = {"--specialisation", "ID", "the one that the bot chooses; it sets the class",
                               read_text, AT(specialisation_id)},
    [OPTION_DIFFICULTY] = {"--difficulty", "ID", "easy, normal (default), hard or a mod's", read_text,
                           AT(difficulty_id)},
    [OPTION_REVISION] = {"--revision", "N", "play with the first N revisions (default 0)", read_number,
                         AT(revision), 0, MOST_REVISIONS},
    [OPTION_SEED] = {"--seed", "N", "the seed, or the first of several", read_seed},
    [OPTION_CONTINUE] = {"--continue", NULL, "resume the latest run"},
    [OPTION_WORKSHOP] = {"--workshop", NULL, "open the workshop"},
    [OPTION_COMPARE] = {"--compare", NULL, "play the same seeds without and with the last --mod"},
    [OPTION_CHECK] = {"--check", NULL, "open no window, but play the solution and say whether it holds"},
    [OPTION_SEARCH] = {"--search", "N", "also look through up to N positions for the shortest solution",
                       read_number, AT(positions), 1, MOST_RUNS},
    [OPTION_DEPTH] = {"--depth", "D", "which floor; the camp is 0", read_number, AT(depth), 0, MOST_DEPTH},
    [OPTION_FLOOR] = {"--id", "ID", "which floor, in place of --depth", read_text, AT(floor_id)},
    [OPTION_COUNT] = {"--count", "K", "how many seeds (default 1)", read_number, AT(count), 1, MOST_RUNS},
    [OPTION_PNG] = {"--png", "FILE", "also draw the floor into this picture", read_text, AT(png)},
    [OPTION_POLICY] = {"--policy", "NAME",
                       "skilled (default), fallible, naive, kite, stairs, lure or one-power", read_policy},
    [OPTION_JOBS] = {"--jobs", "J", "threads to play on (default: one a core)", read_number, AT(jobs), 1,
                     MOST_JOBS},
    [OPTION_WAY] = {"--way", "IDS", "at forks, take these themes, floors or wagers; put commas between",
                    read_text, AT(ways)},
    [OPTION_RECORDS] = {"--records", "FILE", "also write a line of JSON for each run", read_text,
                        AT(records)},
    [OPTION_FILMS] = {"--films", "DIR", "also leave each run's film in this folder", read_text, AT(films)},
    [OPTION_LAST_DEPTH] = {"--last-depth", "D", "end each run as it goes below that depth", read_number,
                           AT(last_depth), 1, MOST_DEPTH},
    [OPTION_UNTIL_DEPTH] = {"--until-depth", "D", "stop at the first run that gets there, and save it",
                            read_number, AT(until_depth), 0, MOST_DEPTH},
    [OPTION_SAVES] = {"--saves", "DIR", "the folder of saved runs", read_text, AT(saves)},
    [OPTION_WATCH] = {"--watch", NULL, "show it in a window"},
    [OPTION_SIZE] = {"--size", "WxH", "the window's size in pixels", read_size, 0, LEAST_PIXELS, MOST_PIXELS},
    [OPTION_LANGUAGE] = {"--language", "CODE", "the language, such as en or pt_BR", read_text, AT(language)},
    [OPTION_POT] = {"--pot", NULL, "print a gettext template"},
    [OPTION_STRICT] = {"--strict", NULL, "fail on warnings too"},
    [OPTION_JSON] = {"--json", NULL, "print JSON"},
    [OPTION_MOD] = {"--mod", "PATH", "load a mod's folder, zip or one file; repeatable, later wins",
                    read_mod},
    [OPTION_VERSION] = {"--version", NULL, "print the version"},
    [OPTION_HELP] = {"--help", NULL, "print this"},
};

static bool has_bit(uint64_t bits, int option) {
    return (bits >> option & 1U) != 0;
}

static bool accepts(const CliCommand *command, int option) {
    return has_bit(command->options | OPTION_BIT(MOD) | OPTION_BIT(HELP), option);
}

// Reads `--name`, `--name=value` or `--name value`. Returns how many words it took, or 0 after an error.
static int read_option(CliOptions *options, const char *word, const char *next) {
    size_t length = strcspn(word, "=");
    int option = 0;
    while (option < OPTION_TOTAL &&
           (strlen(SPECS[option].name) != length || strncmp(SPECS[option].name, word, length) != 0))
        option++;
    if (option == OPTION_TOTAL || !accepts(options->command, option)) {
        cli_bad_usage(options->command, "%s has no option '%.*s'", options->command->name, (int)length, word);
        return 0;
    }
    const OptionSpec *spec = &SPECS[option];
    bool joined = word[length] == '=';
    options->given[option] = true;
    if (!spec->read) {
        if (joined)
            cli_bad_usage(options->command, "%s takes no value", spec->name);
        return !joined;
    }
    const char *value = joined ? word + length + 1 : next;
    if (!value || !*value || (!joined && strncmp(value, "--", 2) == 0)) {
        cli_bad_usage(options->command, "%s needs a value: %s %s", spec->name, spec->name, spec->value_name);
        return 0;
    }
    if (!spec->read(spec, value, options))
        return 0;
    return joined ? 1 : 2;
}

static CliStatus check_partners(const CliOptions *options, int option) {
    const CliCommand *command = options->command;
    for (int other = 0; other < OPTION_TOTAL; other++) {
        if (has_bit(command->conflicts[option], other) && options->given[other])
            return cli_bad_usage(command, "%s cannot go with %s", SPECS[option].name, SPECS[other].name);
        if (has_bit(command->needs[option], other) && !options->given[other])
            return cli_bad_usage(command, "%s needs %s", SPECS[option].name, SPECS[other].name);
    }
    return CLI_OK;
}

static CliStatus check_whole(const CliOptions *options) {
    const CliCommand *command = options->command;
    if (options->operands.count < command->least_operands)
        return cli_bad_usage(command, "%s needs %s", command->name, command->operands);
    if (options->operands.count > command->most_operands)
        return cli_bad_usage(command, "unexpected '%s'", options->operands.items[command->most_operands]);
    for (int option = 0; option < OPTION_TOTAL; option++) {
        if (has_bit(command->required, option) && !options->given[option])
            return cli_bad_usage(command, "%s needs %s", command->name, SPECS[option].name);
        if (options->given[option] && check_partners(options, option) != CLI_OK)
            return CLI_BAD_USAGE;
    }
    return CLI_OK;
}

bool cli_options_read(CliOptions *options, int count, char *const *words) {
    for (int i = 0, taken = 1; i < count; i += taken) {
        taken = 1;
        if (words[i][0] == '-')
            taken = read_option(options, words[i], i + 1 < count ? words[i + 1] : NULL);
        else
            VEC_PUSH(options->operands, words[i]);
        if (!taken)
            return false;
    }
    return options->given[OPTION_HELP] || check_whole(options) == CLI_OK;
}

void cli_options_free(CliOptions *options) {
    VEC_FREE(options->operands);
    VEC_FREE(options->mods);
}

void cli_print_help(const CliCommand *command) {
    printf("Usage: sigildeep %s", command->name);
    if (command->operands)
        printf(" %s", command->operands);
    for (int option = 0; option < OPTION_TOTAL; option++)
        if (has_bit(command->required, option))
            printf(" %s %s", SPECS[option].name, SPECS[option].value_name);
    printf(" [OPTIONS]\n%s\n\nOptions:\n", command->summary);
    for (int option = 0; option < OPTION_TOTAL; option++) {
        const OptionSpec *spec = &SPECS[option];
        char form[32];
        snprintf(form, sizeof form, "%s %s", spec->name, spec->read ? spec->value_name : "");
        if (accepts(command, option))
            printf("  %-24s%s\n", form, spec->help);
    }
}

void cli_complain(const char *format, va_list arguments) {
    char message[4096];
    Arena arena = {0};
    vsnprintf(message, sizeof message, format, arguments);
    fprintf(stderr, "sigildeep: %s\n", span_copy_printable(span_of(message), &arena));
    arena_free(&arena);
}

CliStatus cli_bad_usage(const CliCommand *command, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    cli_complain(format, arguments);
    va_end(arguments);
    fprintf(stderr, "Try 'sigildeep %s --help'.\n", command->name);
    return CLI_BAD_USAGE;
}
