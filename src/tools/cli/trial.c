#include "tools/scenario/trial.h"
#include "base/platform/files.h"
#include "base/platform/system.h"
#include "tools/cli/commands.h"
#include "tools/cli/support.h"
#include "tools/lsp/home.h"
#include "tools/lsp/uri.h"
#include "tools/scenario/trial_search.h"

#include <string.h>

// NULL if the operand is an id, or there is none.
static const char *file_of(const CliOptions *options) {
    const char *operand = options->operands.count ? options->operands.items[0] : NULL;
    return operand && (strpbrk(operand, "./\\") || files_exist(operand)) ? operand : NULL;
}

static void search(const CliOptions *options, const Content *content, const TrialDef *def) {
    SearchResult found = trial_search(content, def, (SearchLimits){def->par, options->positions});
    printf("  in %d positions: ", found.positions);
    if (found.ways)
        printf("the shortest solution takes %d, and %d were found\n", found.solution.count, found.ways);
    else
        printf("no solution takes %d or fewer\n", found.ruled_out);
    Arena arena = {0};
    EACH (const Command, command, found.solution)
        printf("  do=%s\n", trial_search_step_text(content, *command, &arena));
    arena_free(&arena);
    VEC_FREE(found.solution);
}

static bool check(const CliOptions *options, const Content *content, TrialRef ref) {
    const TrialDef *def = content_trial(content, ref);
    Diagnostics failures = {0};
    int moves = def->is_spoilt ? 0 : trial_check(content, def, &failures);
    content_quote(content, &failures);
    cli_report(stdout, &failures);
    if (moves)
        printf("%s: the solution holds, in %d of par %d\n", def->room.head.id, moves, def->par);
    else
        printf("%s: the solution does not hold\n", def->room.head.id);
    if (options->given[OPTION_SEARCH] && !def->is_spoilt)
        search(options, content, def);
    return moves > 0;
}

static CliStatus check_all(const CliOptions *options, const Content *content) {
    const char *file = file_of(options);
    if (!file && options->operands.count) {
        TrialRef ref = cli_find_choice(options, content, KIND_TRIAL, options->operands.items[0]);
        if (!ref)
            return CLI_BAD_USAGE;
        return check(options, content, ref) ? CLI_OK : CLI_FAILED;
    }
    bool all_hold = true;
    for (TrialRef ref = trial_after(content, 0, file); ref; ref = trial_after(content, ref, file))
        all_hold &= check(options, content, ref);
    return all_hold ? CLI_OK : CLI_FAILED;
}

static CliStatus check_file(const CliOptions *options, const Content *content) {
    const char *file = file_of(options);
    if (file && !trial_after(content, 0, file))
        return cli_fail("there is no [trial] in %s", file);
    return check_all(options, content);
}

// A file that lies in a mod is checked with that mod, and with those that it requires.
static CliStatus check_at_home(const CliOptions *options, const char *file) {
    Arena arena = {0};
    char *whole = file && files_exist(file) ? system_whole_path(file) : NULL;
    Text path = whole ? uri_plain_path(whole, &arena) : "";
    free(whole);
    Home home = home_of((DataText){path, span_of("")}, options->base, &arena);
    CliOptions at_home = *options;
    if (home.mod && files_is_folder(home.mod)) {
        ContentSources given = cli_sources(options);
        ContentSources sources = home_sources(home, &given, options->saves, (DataTextList){0}, &arena);
        at_home.mods.items = memcpy(arena_alloc(&arena, (size_t)sources.mod_count * sizeof(Text)),
                                    sources.mods, (size_t)sources.mod_count * sizeof(Text));
        at_home.mods.count = sources.mod_count;
        at_home.operands.items = &path;
    }
    CliStatus status = cli_with_content(&at_home, file_of(&at_home), check_file);
    arena_free(&arena);
    return status;
}

// The window loads the mods that the player has switched on, so it is the window that tells of a fault.
static CliStatus run(const CliOptions *options) {
    const char *file = file_of(options);
    if (options->given[OPTION_CHECK])
        return check_at_home(options, file);
    if (!options->operands.count)
        return cli_bad_usage(options->command, "trial needs FILE or ID, unless it has --check");
    if (file && !files_exist(file))
        return cli_fail("there is no file '%s'", file);
    PlayOptions play = {.sources = cli_sources(options),
                        .saves = options->saves,
                        .width = options->size.width,
                        .height = options->size.height,
                        .language = options->language,
                        .trial_id = file ? NULL : options->operands.items[0],
                        .trial_file = file};
    return cli_open_window(&play);
}

const CliCommand CLI_TRIAL = {
    .name = "trial",
    .operands = "[FILE|ID]",
    .summary = "Play a trial, or check its solution. --check alone checks them all.",
    .most_operands = 1,
    .options =
        OPTION_BIT(CHECK) | OPTION_BIT(SEARCH) | OPTION_BIT(SAVES) | OPTION_BIT(SIZE) | OPTION_BIT(LANGUAGE),
    .conflicts = {[OPTION_CHECK] = OPTION_BIT(SAVES) | OPTION_BIT(SIZE) | OPTION_BIT(LANGUAGE)},
    .needs = {[OPTION_SEARCH] = OPTION_BIT(CHECK)},
    .run = run,
};
