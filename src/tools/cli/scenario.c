#include "tools/scenario/scenario.h"
#include "tools/cli/commands.h"
#include "tools/cli/events.h"
#include "tools/cli/support.h"

#include <limits.h>
#include <string.h>

typedef struct {
    ScenarioRun *run;
    Diagnostics *failures;
    bool begun;
} Playing;

static bool step(void *context, Game **game, EventList *events) {
    Playing *playing = context;
    if (playing->begun && !scenario_step(playing->run, playing->failures))
        return false;
    playing->begun = true;
    *game = scenario_game(playing->run);
    *events = scenario_events(playing->run);
    return true;
}

// Closing the window early skips no expectation: the rest runs unseen. `log` may be NULL.
static CliStatus play(const CliOptions *options, const Content *content, DefRef scenario,
                      Diagnostics *failures, cJSON *log) {
    Playing playing = {scenario_start(content, scenario), failures};
    CliStatus status = CLI_OK;
    if (options->given[OPTION_WATCH])
        status = cli_watch(options, (PlayDriver){step, &playing, content});
    Game *game = NULL;
    EventList events = {0};
    while (step(&playing, &game, &events))
        if (log)
            cli_add_events(log, content, events);
    scenario_free(playing.run);
    return status;
}

static int count_expectations(const ScenarioDef *scenario) {
    int count = 0;
    EACH (const ScenarioStep, each, scenario->steps)
        count += each->kind == STEP_EXPECT;
    return count;
}

// The file is the one operand of `options`. Scenarios that a mod brings are not run.
static CliStatus play_file(const CliOptions *options, const Content *content) {
    const char *file = options->operands.items[0];
    cJSON *log = options->given[OPTION_JSON] ? cJSON_CreateArray() : NULL;
    Diagnostics failures = {0};
    bool shown = true;
    int expectations = 0;
    for (DefRef ref = 1; ref <= content_count(content, KIND_SCENARIO); ref++) {
        const ScenarioDef *scenario = content_scenario(content, ref);
        if (strcmp(scenario->head.place.file, file) != 0)
            continue;
        if (count_expectations(scenario) == 0)
            diagnostics_add(&failures, SEVERITY_ERROR, scenario->head.place,
                            "this scenario has no 'expect', so it checks nothing");
        expectations += count_expectations(scenario);
        shown &= play(options, content, ref, &failures, log) == CLI_OK;
    }
    if (expectations == 0 && failures.error_count == 0)
        diagnostics_add(&failures, SEVERITY_ERROR, (Place){file, 1, 1},
                        "there is no [scenario] in this file");
    bool passed = failures.error_count == 0;
    content_quote(content, &failures);
    cli_report(log ? stderr : stdout, &failures);
    if (log)
        cli_print_json(log);
    else if (passed)
        printf("%s: passed, %d expectation%s\n", file, expectations, expectations == 1 ? "" : "s");
    return passed && shown ? CLI_OK : CLI_FAILED;
}

static CliStatus run(const CliOptions *options) {
    int passed = 0;
    EACH (Text, file, options->operands) {
        CliOptions single = *options;
        single.operands.items = file;
        single.operands.count = 1;
        passed += cli_with_content(&single, *file, play_file) == CLI_OK;
    }
    if (options->operands.count > 1 && !options->given[OPTION_JSON])
        printf("%d of %d files passed\n", passed, options->operands.count);
    return passed == options->operands.count ? CLI_OK : CLI_FAILED;
}

const CliCommand CLI_SCENARIO = {
    .name = "scenario",
    .operands = "FILE...",
    .summary = "Run small scripted fights, and name each expectation that fails.",
    .least_operands = 1,
    .most_operands = INT_MAX,
    .options = OPTION_BIT(WATCH) | OPTION_BIT(SIZE) | OPTION_BIT(SAVES) | OPTION_BIT(JSON),
    .conflicts = {[OPTION_WATCH] = OPTION_BIT(JSON)},
    .needs = {[OPTION_SIZE] = OPTION_BIT(WATCH), [OPTION_SAVES] = OPTION_BIT(WATCH)},
    .run = run,
};
