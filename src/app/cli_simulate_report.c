#include "app/cli_simulate_report.h"

#include "app/cli_support.h"

#include <inttypes.h>

static void add_to(cJSON *counts, const char *key, double amount) {
    cJSON *count = cJSON_GetObjectItemCaseSensitive(counts, key);
    if (count)
        cJSON_SetNumberHelper(count, count->valuedouble + amount);
    else
        cJSON_AddNumberToObject(counts, key, amount);
}

static cJSON *deaths_by_depth(const Batch *batch) {
    cJSON *counts = cJSON_CreateObject();
    for (int depth = 0; depth < content_count(batch->content, KIND_FLOOR); depth++) {
        char key[16];
        snprintf(key, sizeof key, "%d", depth);
        EACH (const RunOutcome, outcome, batch->outcomes)
            if (outcome->run.state == RUN_LOST && outcome->run.depth == depth)
                add_to(counts, key, 1);
    }
    return counts;
}

static cJSON *deaths_by_killer(const Batch *batch) {
    cJSON *counts = cJSON_CreateObject();
    EACH (const RunOutcome, outcome, batch->outcomes)
        if (outcome->run.state == RUN_LOST)
            add_to(counts, outcome->run.killer_id, 1);
    return counts;
}

static cJSON *power_uses(const Batch *batch) {
    cJSON *counts = cJSON_CreateObject();
    for (PowerRef power = 1; power <= content_count(batch->content, KIND_POWER); power++)
        if (batch->power_uses[power])
            add_to(counts, content_power(batch->content, power)->head.id, (double)batch->power_uses[power]);
    return counts;
}

static cJSON *batch_json(const Batch *batch) {
    cJSON *json = cJSON_CreateObject();
    uint64_t hash = HASH_START;
    EACH (const RunOutcome, outcome, batch->outcomes) {
        add_to(json, "runs", 1);
        add_to(json, "wins", outcome->run.state == RUN_WON);
        add_to(json, "stuck", outcome->stuck);
        add_to(json, "turns", outcome->run.turn);
        hash = hash_bytes(hash, &outcome->hash, sizeof outcome->hash);
    }
    cJSON_AddNumberToObject(json, "seconds", batch->seconds);
    cJSON_AddItemToObject(json, "deaths_by_depth", deaths_by_depth(batch));
    cJSON_AddItemToObject(json, "deaths_by_killer", deaths_by_killer(batch));
    cJSON_AddItemToObject(json, "power_uses", power_uses(batch));
    cli_add_wide(json, "hash", hash);
    return json;
}

static void print_wins(const Batch *batch) {
    for (ClassRef ref = 1; ref <= content_count(batch->content, KIND_CLASS); ref++) {
        int runs = 0;
        int wins = 0;
        EACH (const RunOutcome, outcome, batch->outcomes) {
            runs += outcome->run.hero_class == ref;
            wins += outcome->run.hero_class == ref && outcome->run.state == RUN_WON;
        }
        if (runs)
            printf("%s won %d of %d (%d%%)\n", content_class(batch->content, ref)->head.name, wins, runs,
                   100 * wins / runs);
    }
    EACH (const RunOutcome, outcome, batch->outcomes)
        if (outcome->stuck)
            printf("Stuck: --seed %" PRIu64 " --class %s, at depth %d\n", outcome->run.seed,
                   content_class(batch->content, outcome->run.hero_class)->head.id, outcome->run.depth);
}

// Largest first. Empties `counts`.
static void print_ranking(const char *title, cJSON *counts) {
    if (counts->child)
        printf("\n%s\n", title);
    while (counts->child) {
        cJSON *largest = counts->child;
        for (cJSON *count = largest; count; count = count->next)
            if (count->valuedouble > largest->valuedouble)
                largest = count;
        printf("%9.0f  %s\n", largest->valuedouble, largest->string);
        cJSON_Delete(cJSON_DetachItemViaPointer(counts, largest));
    }
}

void cli_print_batch(const Batch *batch, bool as_json) {
    cJSON *json = batch_json(batch);
    if (as_json) {
        cli_print_json(json);
        return;
    }
    print_wins(batch);
    print_ranking("Deaths by depth", cJSON_GetObjectItem(json, "deaths_by_depth"));
    print_ranking("Deaths by killer", cJSON_GetObjectItem(json, "deaths_by_killer"));
    print_ranking("Power uses", cJSON_GetObjectItem(json, "power_uses"));
    double turns = cJSON_GetObjectItem(json, "turns")->valuedouble;
    printf("\n%.0f turns in %.2f s (%.0f a second), %d stuck, hash %s\n", turns, batch->seconds,
           turns / batch->seconds, cJSON_GetObjectItem(json, "stuck")->valueint,
           cJSON_GetObjectItem(json, "hash")->valuestring);
    cJSON_Delete(json);
}
