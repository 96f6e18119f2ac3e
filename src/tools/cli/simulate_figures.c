// Adds up the runs of a batch. The members of each row are the columns of the printed report.
#include "tools/cli/simulate_report.h"
#include "tools/cli/support.h"

#include <inttypes.h>

static void add_to(cJSON *counts, const char *key, double amount) {
    cJSON *count = cJSON_GetObjectItemCaseSensitive(counts, key);
    if (count)
        cJSON_SetNumberHelper(count, count->valuedouble + amount);
    else
        cJSON_AddNumberToObject(counts, key, amount);
}

static double count_in(const cJSON *row, const char *key) {
    return cJSON_GetNumberValue(cJSON_GetObjectItemCaseSensitive(row, key));
}

static double take_from(cJSON *row, const char *key) {
    double value = count_in(row, key);
    cJSON_DeleteItemFromObjectCaseSensitive(row, key);
    return value;
}

// Replaces a sum with its mean, to one decimal.
static void average(cJSON *row, const char *key, double over) {
    double sum = take_from(row, key);
    cJSON_AddNumberToObject(row, key, over > 0 ? (double)(int64_t)(10 * sum / over + 0.5) / 10 : 0);
}

static cJSON *row_for(cJSON *table, const char *key) {
    cJSON *row = cJSON_GetObjectItemCaseSensitive(table, key);
    return row ? row : cJSON_AddObjectToObject(table, key);
}

static void add_heroes(const Batch *batch, cJSON *table, DefKind kind) {
    for (DefRef ref = 1; ref <= content_count(batch->content, kind); ref++) {
        cJSON *row = NULL;
        EACH (const RunOutcome, outcome, batch->outcomes) {
            const Tally *tally = &outcome->tally;
            if ((kind == KIND_CLASS ? tally->run.hero_class : tally->specialisation) != ref)
                continue;
            bool won = tally->run.state == RUN_WON;
            row = row_for(table, content_head(batch->content, kind, ref)->id);
            add_to(row, "runs", 1);
            add_to(row, "wins", won);
            add_to(row, "win_percent", won ? 100 : 0);
            add_to(row, "depth", tally->run.deepest);
            add_to(row, "foe_turns_a_win", won ? tally->foe_turns : 0);
            add_to(row, "basic_percent", 100.0 * tally->basic_attacks);
            add_to(row, "foe_turns", tally->foe_turns);
        }
        if (!row)
            continue;
        average(row, "win_percent", count_in(row, "runs"));
        average(row, "depth", count_in(row, "runs"));
        average(row, "foe_turns_a_win", count_in(row, "wins"));
        average(row, "basic_percent", take_from(row, "foe_turns"));
    }
}

static bool died_at(const Tally *tally, int depth) {
    return tally->run.state == RUN_LOST && tally->run.depth == depth;
}

static void add_floor(cJSON *row, const Tally *tally, int depth, bool arrives) {
    const FloorTally *floor = &tally->floors[depth];
    add_to(row, "arrived", arrives);
    add_to(row, "died", died_at(tally, depth));
    add_to(row, "death_percent", died_at(tally, depth) ? 100 : 0);
    add_to(row, "level", arrives ? floor->level : 0);
    add_to(row, "health", arrives ? floor->health : 0);
    add_to(row, "potions", arrives ? floor->potions : 0);
    add_to(row, "fights", floor->fights);
    add_to(row, "actions_a_fight", floor->fight_actions);
}

// A row for each depth, or for each theme, whose arrivals are those at its first floor.
static void add_floors(const Batch *batch, cJSON *table, bool by_theme) {
    const Content *content = batch->content;
    for (int depth = 0; depth < content_count(content, KIND_FLOOR); depth++) {
        ThemeRef theme = content_floor(content, content_floor_at(content, depth))->theme;
        char number[16];
        snprintf(number, sizeof number, "%d", depth);
        const char *key = by_theme ? content_theme(content, theme)->head.id : number;
        bool is_first = !cJSON_GetObjectItemCaseSensitive(table, key);
        EACH (const RunOutcome, outcome, batch->outcomes)
            if (outcome->tally.floors[depth].level)
                add_floor(row_for(table, key), &outcome->tally, depth, is_first);
    }
    static const char *const BY_ARRIVAL[] = {"death_percent", "level", "health", "potions"};
    for (cJSON *row = table->child; row; row = row->next) {
        for (int i = 0; i < COUNT_OF(BY_ARRIVAL); i++)
            average(row, BY_ARRIVAL[i], count_in(row, "arrived"));
        average(row, "actions_a_fight", take_from(row, "fights"));
    }
}

static void add_bosses(const Batch *batch, cJSON *table) {
    for (int depth = 0; depth < content_count(batch->content, KIND_FLOOR); depth++) {
        EACH (const RunOutcome, outcome, batch->outcomes) {
            const FloorTally *floor = &outcome->tally.floors[depth];
            if (!floor->boss)
                continue;
            cJSON *row = row_for(table, content_monster(batch->content, floor->boss)->head.id);
            add_to(row, "fought", 1);
            add_to(row, "slain", floor->boss_slain);
            add_to(row, "actions", floor->boss_slain ? floor->boss_actions : 0);
        }
    }
    for (cJSON *row = table->child; row; row = row->next)
        average(row, "actions", count_in(row, "slain"));
}

// A power that a hero can learn is unused if it is not passive and was never cast, or never even known.
static void add_powers(const Batch *batch, cJSON *json) {
    cJSON *uses = cJSON_AddObjectToObject(json, "power_uses");
    cJSON *unused = cJSON_AddArrayToObject(json, "powers_never_used");
    cJSON *unknown = cJSON_AddArrayToObject(json, "powers_never_learnt");
    for (PowerRef ref = 1; ref <= content_count(batch->content, KIND_POWER); ref++) {
        const PowerDef *power = content_power(batch->content, ref);
        double count = 0;
        bool known = false;
        EACH (const RunOutcome, outcome, batch->outcomes) {
            count += outcome->tally.power_uses[ref];
            known |= outcome->tally.power_known[ref];
        }
        if (count > 0)
            cJSON_AddNumberToObject(uses, power->head.id, count);
        else if (power->requirement.ref && (!known || power->use != USE_PASSIVE))
            cJSON_AddItemToArray(known ? unused : unknown, cJSON_CreateString(power->head.id));
    }
}

// As the options that play it again.
static void name_run(const Batch *batch, const Tally *tally, cJSON *list) {
    char text[200];
    snprintf(text, sizeof text, "--seed %" PRIu64 " --class %s (depth %d)", tally->run.seed,
             content_class(batch->content, tally->run.hero_class)->head.id, tally->run.depth);
    cJSON_AddItemToArray(list, cJSON_CreateString(text));
}

static void add_runs(const Batch *batch, cJSON *json) {
    cJSON *killers = cJSON_AddObjectToObject(json, "deaths_by_killer");
    cJSON *stuck = cJSON_AddArrayToObject(json, "stuck_runs");
    cJSON *ambushed = cJSON_AddArrayToObject(json, "unwarned_deaths");
    uint64_t hash = HASH_START;
    int longest = 0;
    EACH (const RunOutcome, outcome, batch->outcomes) {
        const Tally *tally = &outcome->tally;
        add_to(json, "runs", 1);
        add_to(json, "wins", tally->run.state == RUN_WON);
        add_to(json, "stuck", outcome->stuck);
        add_to(json, "turns", tally->run.turn);
        add_to(json, "close_calls", tally->close_calls);
        longest = tally->run.state == RUN_WON ? int_max(longest, tally->foe_turns) : longest;
        if (tally->run.state == RUN_LOST)
            add_to(killers, tally->run.killer_id, 1);
        if (outcome->stuck || tally->ambushed)
            name_run(batch, tally, outcome->stuck ? stuck : ambushed);
        hash = hash_bytes(hash, &outcome->hash, sizeof outcome->hash);
    }
    cJSON_AddNumberToObject(json, "most_foe_turns_in_a_win", longest);
    cJSON_AddNumberToObject(json, "seconds", batch->seconds);
    cli_add_wide(json, "hash", hash);
}

static void add_deaths(cJSON *counts, const cJSON *depths) {
    for (const cJSON *row = depths->child; row; row = row->next)
        if (count_in(row, "died") > 0)
            cJSON_AddNumberToObject(counts, row->string, count_in(row, "died"));
}

cJSON *cli_batch_json(const Batch *batch) {
    cJSON *json = cJSON_CreateObject();
    add_runs(batch, json);
    add_heroes(batch, cJSON_AddObjectToObject(json, "classes"), KIND_CLASS);
    add_heroes(batch, cJSON_AddObjectToObject(json, "specialisations"), KIND_SPECIALISATION);
    add_floors(batch, cJSON_AddObjectToObject(json, "themes"), true);
    cJSON *depths = cJSON_AddObjectToObject(json, "depths");
    add_floors(batch, depths, false);
    add_deaths(cJSON_AddObjectToObject(json, "deaths_by_depth"), depths);
    add_bosses(batch, cJSON_AddObjectToObject(json, "bosses"));
    add_powers(batch, json);
    return json;
}
