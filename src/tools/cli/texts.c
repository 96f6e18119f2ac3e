#include "text/template.h"
#include "tools/cli/commands.h"
#include "tools/cli/support.h"
#include "tools/cli/wordings.h"

static CliStatus list(const CliOptions *options, const Content *content) {
    (void)options;
    Wordings wordings = {0};
    wordings_gather(&wordings, content);
    int translated = 0;
    puts("# Fill in each `text`, and save this in a mod's data folder. See docs/translating.md.");
    EACH (const Wording, wording, wordings.list) {
        printf("\n[text]\nenglish=%s\ntext=%s\n", wording->english, wording->text);
        translated += wording->text[0] != '\0';
    }
    fprintf(stderr, "%d of %d texts are translated\n", translated, wordings.list.count);
    wordings_free(&wordings);
    return CLI_OK;
}

static CliStatus print_template(const CliOptions *options, const Content *content) {
    (void)options;
    char *template = template_write(content);
    fputs(template, stdout);
    free(template);
    return CLI_OK;
}

static CliStatus run(const CliOptions *options) {
    return cli_with_content(options, NULL, options->given[OPTION_POT] ? print_template : list);
}

const CliCommand CLI_TEXTS = {
    .name = "texts",
    .summary = "Print all that there is to translate, as a data file or a gettext template.",
    .options = OPTION_BIT(POT),
    .run = run,
};
