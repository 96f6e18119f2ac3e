#include "content/mods/mod_list.h"
#include "save/run_store.h"
#include "tools/cli/commands.h"
#include "tools/cli/support.h"

#include <inttypes.h>

static cJSON *flags_json(const Game *game) {
    int capacity = content_count(game_content(game), KIND_PLOT) * FIRST_DEFINED_FLAG;
    FlagKey *keys = memory_alloc(capacity, sizeof *keys);
    int count = game_flags(game, keys, capacity);
    cJSON *flags = cJSON_CreateArray();
    for (int i = 0; i < count; i++) {
        char digits[24]; // cJSON would print a long key with an exponent
        snprintf(digits, sizeof digits, "%" PRId64, keys[i]);
        cJSON_AddItemToArray(flags, cJSON_CreateRaw(digits));
    }
    free(keys);
    return flags;
}

static cJSON *run_json(const Game *game) {
    const Content *content = game_content(game);
    RunView run = game_run(game);
    HeroView hero;
    game_hero(game, &hero);
    int bar[BAR_SLOTS];
    for (int slot = 0; slot < BAR_SLOTS; slot++) {
        PowerRef power = game_bar_slot(game, slot).power;
        bar[slot] = power ? content_power(content, power)->number : 0;
    }
    cJSON *json = cJSON_CreateObject();
    cli_add_wide(json, "seed", run.seed);
    cJSON_AddStringToObject(json, "class", content_class(content, run.hero_class)->head.id);
    cJSON_AddNumberToObject(json, "depth", run.depth);
    cJSON_AddNumberToObject(json, "turn", run.turn);
    cli_add_point(json, "position", hero.at);
    cJSON_AddItemToObject(json, "bar", cJSON_CreateIntArray(bar, BAR_SLOTS));
    cJSON_AddItemToObject(json, "flags", flags_json(game));
    return json;
}

static CliStatus inspect(const CliOptions *options, const Content *content) {
    SaveNotice notice = {0};
    Game *game = run_store_peek(options->saves, content, &notice);
    if (save_notice_english(&notice)[0])
        fprintf(stderr, "sigildeep: %s\n", save_notice_english(&notice));
    save_notice_clear(&notice);
    if (!game)
        return CLI_FAILED;
    (options->given[OPTION_JSON] ? cli_print_json : cli_print_members)(run_json(game));
    game_free(game);
    return CLI_OK;
}

static CliStatus run(const CliOptions *options) {
    ModList mods = {0};
    ContentSources given = cli_sources(options);
    ContentSources sources = mod_list_read(&mods, &given, options->saves);
    CliOptions with_mods = *options;
    with_mods.mods.items = mods.paths.items;
    with_mods.mods.count = sources.mod_count;
    CliStatus status = cli_with_content(&with_mods, NULL, inspect);
    mod_list_free(&mods);
    return status;
}

const CliCommand CLI_INSPECT = {
    .name = "inspect",
    .summary = "Open the latest run as --continue would, and describe it. Changes nothing.",
    .options = OPTION_BIT(SAVES) | OPTION_BIT(JSON),
    .run = run,
};
