#include "tools/cli/compare.h"

#include "content/load/load.h"
#include "content/mods/mod_info.h"

#include <math.h>
#include <string.h>

enum { WITHOUT, WITH, SIDES, MOST_POWERS_LISTED = 12 };

typedef struct {
    const char *id;
    double uses[SIDES]; // a run
    bool modded;
} PowerChange;
typedef VEC(PowerChange) PowerChanges;

static const cJSON *member(const cJSON *object, const char *key) {
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

static double number(const cJSON *object, const char *key) {
    return member(object, key) ? member(object, key)->valuedouble : 0;
}

static void print_row(const char *label, const double values[SIDES], const char *note) {
    printf("%-28s%10.1f%10.1f%+10.1f%s\n", label, values[WITHOUT], values[WITH],
           values[WITH] - values[WITHOUT], note);
}

static double win_rate(const cJSON *figures) {
    return number(figures, "runs") > 0 ? 100 * number(figures, "wins") / number(figures, "runs") : 0;
}

// Half the width of a 95% interval for the change, in points. One more win and one more loss on each side
// keep it honest for few runs and for rates near 0 or 100 (Agresti and Caffo).
static double margin(cJSON *const figures[SIDES]) {
    double variance = 0;
    for (int side = 0; side < SIDES; side++) {
        double runs = number(figures[side], "runs") + 2;
        double rate = (number(figures[side], "wins") + 1) / runs;
        variance += rate * (1 - rate) / runs;
    }
    return 196 * sqrt(variance);
}

static void print_outcomes(cJSON *const figures[SIDES]) {
    double runs = number(figures[WITH], "runs");
    double rates[] = {win_rate(figures[WITHOUT]), win_rate(figures[WITH])};
    printf("%-28s%10s%10s%10s\n", "", "without", "with", "change");
    print_row("won, %", rates, "");
    for (const cJSON *class = member(figures[WITH], "classes")->child; class; class = class->next)
        if (member(member(figures[WITHOUT], "classes"), class->string)) {
            TextBuffer label = {0};
            text_add(&label, "  as %s", class->string);
            print_row(label.items,
                      (double[]){win_rate(member(member(figures[WITHOUT], "classes"), class->string)),
                                 win_rate(class)},
                      "");
            VEC_FREE(label);
        }
    print_row("stuck, %",
              (double[]){100 * number(figures[WITHOUT], "stuck") / runs,
                         100 * number(figures[WITH], "stuck") / runs},
              "");
    print_row("turns a run",
              (double[]){number(figures[WITHOUT], "turns") / runs, number(figures[WITH], "turns") / runs},
              "");
    printf("With %.0f runs each, chance alone can move the win rate by %.0f points.\n", runs,
           margin(figures));
}

static int compare_changes(const void *left, const void *right) {
    const PowerChange *a = left;
    const PowerChange *b = right;
    double excess = fabs(b->uses[WITH] - b->uses[WITHOUT]) - fabs(a->uses[WITH] - a->uses[WITHOUT]);
    if (a->modded != b->modded)
        return b->modded - a->modded;
    return excess != 0 ? (excess > 0) - (excess < 0) : strcmp(a->id, b->id);
}

static bool is_heros_power(const cJSON *figures, const char *id) {
    for (int i = 0; i < 2; i++)
        for (const cJSON *each = member(figures, i ? "powers_never_used" : "powers_never_learnt")->child;
             each; each = each->next)
            if (strcmp(each->valuestring, id) == 0)
                return true;
    return member(member(figures, "power_uses"), id) != NULL;
}

// Every hero's power that a mod touches, and then those whose use has changed most.
static void print_powers(Content *const contents[SIDES], cJSON *const figures[SIDES]) {
    PowerChanges changes = {0};
    for (int side = 0; side < SIDES; side++)
        for (PowerRef ref = 1; ref <= content_count(contents[side], KIND_POWER); ref++) {
            PowerChange change = {content_power(contents[side], ref)->head.id};
            if (side == WITHOUT && content_find(contents[WITH], KIND_POWER, change.id))
                continue;
            for (int i = 0; i < SIDES; i++)
                change.uses[i] =
                    number(member(figures[i], "power_uses"), change.id) / number(figures[i], "runs");
            change.modded = content_is_modded(contents[side], KIND_POWER, ref) &&
                            is_heros_power(figures[side], change.id);
            if (change.modded || change.uses[WITH] != change.uses[WITHOUT])
                VEC_PUSH(changes, change);
        }
    if (!changes.count) {
        puts("\nEvery power was used as often as before.");
        return;
    }
    qsort(changes.items, (size_t)changes.count, sizeof(PowerChange), compare_changes);
    puts("\nUses a run");
    int others = 0;
    EACH (const PowerChange, change, changes)
        if (change->modded || others++ < MOST_POWERS_LISTED)
            print_row(change->id, change->uses, change->modded ? "  modded" : "");
    VEC_FREE(changes);
}

static void report(const CliOptions *options, Content *const contents[SIDES], cJSON *const figures[SIDES]) {
    if (!options->given[OPTION_JSON]) {
        print_outcomes(figures);
        print_powers(contents, figures);
        return;
    }
    cJSON *both = cJSON_CreateObject();
    cJSON_AddItemReferenceToObject(both, "without", figures[WITHOUT]);
    cJSON_AddItemReferenceToObject(both, "with", figures[WITH]);
    cJSON_AddNumberToObject(both, "win_rate_change", win_rate(figures[WITH]) - win_rate(figures[WITHOUT]));
    cJSON_AddNumberToObject(both, "margin", margin(figures));
    cli_print_json(both);
}

CliStatus cli_compare(const CliOptions *options, BatchPlayer *play) {
    Content *contents[SIDES];
    cJSON *figures[SIDES] = {0};
    Diagnostics diagnostics = {0};
    for (int side = 0; side < SIDES; side++) {
        ContentSources sources = cli_sources(options);
        sources.mod_count -= side == WITHOUT;
        contents[side] = content_load(&sources, &diagnostics);
    }
    cli_report(stderr, &diagnostics);
    CliStatus status = contents[WITHOUT] && contents[WITH] ? CLI_OK : CLI_FAILED;
    for (int side = 0; side < SIDES && status == CLI_OK; side++)
        status = play(options, contents[side], &figures[side]);
    if (status == CLI_OK)
        report(options, contents, figures);
    for (int side = 0; side < SIDES; side++) {
        cJSON_Delete(figures[side]);
        content_free(contents[side]);
    }
    return status;
}
