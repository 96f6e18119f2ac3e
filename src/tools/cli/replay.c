#include "save/run_store.h"
#include "tools/cli/commands.h"
#include "tools/cli/support.h"

static CliStatus replay(const CliOptions *options, const Content *content) {
    const char *path = options->operands.items[0];
    SaveNotice notice = {0};
    double start = cli_seconds();
    RunView run = run_replay(path, content, &notice);
    cJSON *json = cJSON_CreateObject();
    cJSON_AddBoolToObject(json, "ok", !save_notice_english(&notice)[0]);
    cJSON_AddNumberToObject(json, "turns", run.turn);
    cJSON_AddNumberToObject(json, "seconds", cli_seconds() - start);
    (options->given[OPTION_JSON] ? cli_print_json : cli_print_members)(json);
    CliStatus status =
        save_notice_english(&notice)[0] ? cli_fail("%s: %s", path, save_notice_english(&notice)) : CLI_OK;
    save_notice_clear(&notice);
    return status;
}

static CliStatus run(const CliOptions *options) {
    return cli_with_content(options, NULL, replay);
}

const CliCommand CLI_REPLAY = {
    .name = "replay",
    .operands = "FILE",
    .summary = "Play a run's journal again from its start, and report the first difference.",
    .least_operands = 1,
    .most_operands = 1,
    .options = OPTION_BIT(JSON),
    .run = run,
};
