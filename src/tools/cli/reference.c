#include "content/reference.h"
#include "content/study/editor_files.h"
#include "rules/effects/effect_types.h"
#include "tools/cli/commands.h"

static CliStatus run(const CliOptions *options) {
    static cJSON *(*const MAKERS[])(const EffectTypes *) = {editor_files_grammar, editor_files_plot_schema};
    if (!options->operands.count) {
        content_write_reference(stdout, &EFFECT_TYPES);
        return CLI_OK;
    }
    int form = span_index(span_of(options->operands.items[0]), NAMES("grammar", "plot-schema"));
    if (form < 0)
        return cli_bad_usage(options->command, "there is no form '%s'; choose grammar or plot-schema",
                             options->operands.items[0]);
    cJSON *json = MAKERS[form](&EFFECT_TYPES);
    char *text = cJSON_Print(json);
    puts(text);
    cJSON_free(text);
    cJSON_Delete(json);
    return CLI_OK;
}

const CliCommand CLI_REFERENCE = {
    .name = "reference",
    .operands = "[grammar|plot-schema]",
    .summary = "Print every kind of record and its keys, as Markdown, a TextMate grammar or a JSON Schema.",
    .most_operands = 1,
    .run = run,
};
