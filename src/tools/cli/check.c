#include "tools/cli/check.h"

#include "app/checks/full_check.h"
#include "content/describe.h"
#include "content/load/load.h"
#include "tools/cli/commands.h"
#include "tools/cli/support.h"

#include <string.h>

// Kinds of record, and hero_power.
static const char *const COUNTED[] = {"power", "hero_power", "monster", "item",    "affix", "floor",
                                      "theme", "class",      "status",  "vault",   "plot",  "kit",
                                      "glyph", "deed",       "trial",   "revision"};

// Those that a hero starts with, or can learn by level or from a tome.
static int count_hero_powers(const Content *content) {
    int powers = content_count(content, KIND_POWER);
    bool *taught = memory_alloc(powers + 1, sizeof(bool));
    for (ClassRef ref = 1; ref <= content_count(content, KIND_CLASS); ref++)
        EACH (const DefRef, power, content_class(content, ref)->powers)
            taught[*power] = true;
    for (KitRef ref = 1; ref <= content_count(content, KIND_KIT); ref++)
        EACH (const DefRef, power, content_kit(content, ref)->hero.powers)
            taught[*power] = true;
    for (ItemRef ref = 1; ref <= content_count(content, KIND_ITEM); ref++)
        taught[content_item(content, ref)->teaches] = true;
    int count = 0;
    for (PowerRef ref = 1; ref <= powers; ref++)
        count += taught[ref] || content_power(content, ref)->requirement.ref;
    free(taught);
    return count;
}

// A look for unknown items is not an item itself.
static int count_real_items(const Content *content) {
    int count = 0;
    for (ItemRef ref = 1; ref <= content_count(content, KIND_ITEM); ref++)
        count += !*content_item(content, ref)->disguises;
    return count;
}

static int count_named(const Content *content, const char *name) {
    if (strcmp(name, "hero_power") == 0)
        return count_hero_powers(content);
    if (strcmp(name, "item") == 0)
        return count_real_items(content);
    return content_count(content, content_kind_named(name));
}

static cJSON *report_json(const Content *content, const Diagnostics *diagnostics, bool ok) {
    cJSON *report = cJSON_CreateObject();
    cJSON_AddBoolToObject(report, "ok", ok);
    cJSON *counts = cJSON_AddObjectToObject(report, "counts");
    for (int i = 0; i < COUNT_OF(COUNTED); i++)
        cJSON_AddNumberToObject(counts, COUNTED[i], content ? count_named(content, COUNTED[i]) : 0);
    cJSON *problems = cJSON_AddArrayToObject(report, "problems");
    EACH (const Problem, problem, diagnostics->problems) {
        cJSON *entry = cJSON_CreateObject();
        cJSON_AddStringToObject(entry, "severity", SEVERITY_NAMES[problem->severity]);
        cJSON_AddStringToObject(entry, "file", problem->place.file);
        cJSON_AddNumberToObject(entry, "line", problem->place.line);
        cJSON_AddNumberToObject(entry, "column", problem->place.column);
        cJSON_AddStringToObject(entry, "message", problem->message);
        Excerpt excerpt = problem->excerpt;
        TextBuffer text = {0};
        if (excerpt.word)
            text_add(&text, "%s%s%s", excerpt.before, excerpt.word, excerpt.after);
        cJSON_AddStringToObject(entry, "text", text.count ? text.items : "");
        VEC_FREE(text);
        cJSON_AddItemToArray(problems, entry);
    }
    return report;
}

static int count_warnings(const Diagnostics *diagnostics) {
    int warnings = 0;
    EACH (const Problem, problem, diagnostics->problems)
        warnings += problem->severity == SEVERITY_WARNING;
    return warnings;
}

static void print_report(const Content *content, Diagnostics *diagnostics) {
    int errors = diagnostics->error_count;
    int warnings = count_warnings(diagnostics);
    cli_report(stdout, diagnostics);
    for (int i = 0; content && i < COUNT_OF(COUNTED); i++)
        printf("%s %d%s", COUNTED[i], count_named(content, COUNTED[i]),
               i + 1 < COUNT_OF(COUNTED) ? ", " : "\n");
    printf("%d error%s, %d warning%s\n", errors, errors == 1 ? "" : "s", warnings, warnings == 1 ? "" : "s");
}

static Content *load_and_check(const CliOptions *options, const ContentSources *sources,
                               Diagnostics *diagnostics) {
    return full_check_load(sources, options->seed, options->given[OPTION_STRICT], diagnostics);
}

bool cli_check_passes(const CliOptions *options, const ContentSources *sources) {
    Diagnostics diagnostics = {0};
    content_free(load_and_check(options, sources, &diagnostics));
    bool passes = !diagnostics.error_count;
    cli_report(stderr, &diagnostics);
    return passes;
}

static CliStatus run(const CliOptions *options) {
    ContentSources sources = cli_sources(options);
    Diagnostics diagnostics = {0};
    Content *content = load_and_check(options, &sources, &diagnostics);
    bool ok = !diagnostics.error_count && !(options->given[OPTION_STRICT] && count_warnings(&diagnostics));
    if (options->given[OPTION_JSON]) {
        cli_print_json(report_json(content, &diagnostics, ok));
        diagnostics_free(&diagnostics);
    } else {
        print_report(content, &diagnostics);
    }
    content_free(content);
    return ok ? CLI_OK : CLI_FAILED;
}

const CliCommand CLI_CHECK = {
    .name = "check",
    .summary = "Load all data, decode the mods' assets, generate each floor, and print every problem.",
    .options = OPTION_BIT(STRICT) | OPTION_BIT(JSON),
    .run = run,
};
