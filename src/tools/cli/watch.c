#include "save/film/survey.h"
#include "tools/cli/commands.h"
#include "tools/cli/support.h"

static CliStatus read_through(const CliOptions *options, const Content *content) {
    FilmSurvey survey = {0};
    SaveNotice notice = {0};
    Film *film = film_open(options->operands.items[0], content, &survey, &notice);
    if (options->given[OPTION_JSON]) {
        cJSON *json = cJSON_CreateObject();
        cJSON_AddBoolToObject(json, "ok", film != NULL);
        cJSON_AddNumberToObject(json, "turns", film ? film_facts(film)->turn : 0);
        cli_print_json(json);
    }
    CliStatus status = film ? CLI_OK : cli_fail("%s", save_notice_english(&notice));
    save_notice_clear(&notice);
    film_survey_free(&survey);
    film_free(film);
    return status;
}

// A bad film is refused before any window opens.
static CliStatus run(const CliOptions *options) {
    CliStatus status = cli_with_content(options, NULL, read_through);
    if (status != CLI_OK || options->given[OPTION_JSON])
        return status;
    return cli_open_window(&(PlayOptions){.sources = cli_sources(options),
                                          .saves = options->saves,
                                          .width = options->size.width,
                                          .height = options->size.height,
                                          .language = options->language,
                                          .film = options->operands.items[0]});
}

const CliCommand CLI_WATCH = {
    .name = "watch",
    .operands = "FILE",
    .summary = "Watch the film of a run. With --json, only read it through.",
    .least_operands = 1,
    .most_operands = 1,
    .options = OPTION_BIT(JSON) | OPTION_BIT(SAVES) | OPTION_BIT(SIZE) | OPTION_BIT(LANGUAGE),
    .conflicts = {[OPTION_JSON] = OPTION_BIT(SIZE)},
    .run = run,
};
