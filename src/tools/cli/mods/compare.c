#include "tools/cli/mods/compare.h"

#include "content/load/load.h"
#include "content/mods/mod_info.h"
#include "tools/cli/mods/compare_records.h"

#include <math.h>
#include <string.h>

enum { WITHOUT, WITH, SIDES, MOST_POWERS_LISTED = 12 };

typedef struct {
    const char *id;
    double uses[SIDES]; // a run
} PowerChange;
typedef VEC(PowerChange) PowerChanges;

static const cJSON *member(const cJSON *object, const char *key) {
    return cJSON_GetObjectItemCaseSensitive(object, key);
}

static double number(const cJSON *object, const char *key) {
    return member(object, key) ? member(object, key)->valuedouble : 0;
}

static void print_row(const char *label, const double values[SIDES]) {
    printf("%-28s%10.1f%10.1f%+10.1f\n", label, values[WITHOUT], values[WITH],
           values[WITH] - values[WITHOUT]);
}

static double win_rate(const cJSON *figures) {
    return number(figures, "runs") > 0 ? 100 * number(figures, "wins") / number(figures, "runs") : 0;
}

static double margin(cJSON *const figures[SIDES]) {
    return compare_margin(number(figures[WITHOUT], "wins"), number(figures[WITHOUT], "runs"),
                          number(figures[WITH], "wins"), number(figures[WITH], "runs"));
}

static double deaths(const cJSON *figures) {
    double sum = 0;
    for (const cJSON *class = member(figures, "classes")->child; class; class = class->next)
        sum += number(class, "died");
    return sum;
}

// A class that the mod adds is set against all those without it.
static void print_classes(cJSON *const figures[SIDES]) {
    for (const cJSON *class = member(figures[WITH], "classes")->child; class; class = class->next) {
        const cJSON *before = member(member(figures[WITHOUT], "classes"), class->string);
        TextBuffer label = {0};
        text_add(&label, "  as %s%s", class->string, before ? "" : ", against all");
        print_row(label.items, (double[]){win_rate(before ? before : figures[WITHOUT]), win_rate(class)});
        VEC_FREE(label);
    }
}

static void print_unplayed(const CliOptions *options, const Content *content, const cJSON *figures) {
    for (ClassRef ref = 1; ref <= content_count(content, KIND_CLASS); ref++) {
        const char *id = content_class(content, ref)->head.id;
        if (content_last_layer(content, KIND_CLASS, ref) == options->mods.count &&
            !member(member(figures, "classes"), id))
            printf("No run was played as the mod's %s; try --class %s.\n", id, id);
    }
}

static void print_outcomes(cJSON *const figures[SIDES]) {
    double runs = number(figures[WITH], "runs");
    double rates[] = {win_rate(figures[WITHOUT]), win_rate(figures[WITH])};
    printf("%-28s%10s%10s%10s\n", "", "without", "with", "change");
    print_row("won, %", rates);
    print_classes(figures);
    print_row("died, %",
              (double[]){100 * deaths(figures[WITHOUT]) / runs, 100 * deaths(figures[WITH]) / runs});
    print_row("stuck, %", (double[]){100 * number(figures[WITHOUT], "stuck") / runs,
                                     100 * number(figures[WITH], "stuck") / runs});
    print_row("turns a run",
              (double[]){number(figures[WITHOUT], "turns") / runs, number(figures[WITH], "turns") / runs});
    printf("With %.0f runs each, chance alone can move the win rate by %.0f points.\n", runs,
           margin(figures));
}

static int compare_changes(const void *left, const void *right) {
    const PowerChange *a = left;
    const PowerChange *b = right;
    double excess = fabs(b->uses[WITH] - b->uses[WITHOUT]) - fabs(a->uses[WITH] - a->uses[WITHOUT]);
    return excess != 0 ? (excess > 0) - (excess < 0) : strcmp(a->id, b->id);
}

// Those whose use has changed most.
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
            if (change.uses[WITH] != change.uses[WITHOUT])
                VEC_PUSH(changes, change);
        }
    if (!changes.count) {
        puts("\nEvery power was used as often as before.");
        return;
    }
    qsort(changes.items, (size_t)changes.count, sizeof(PowerChange), compare_changes);
    puts("\nUses a run, of the powers that changed most");
    for (int i = 0; i < int_min(changes.count, MOST_POWERS_LISTED); i++)
        print_row(changes.items[i].id, changes.items[i].uses);
    VEC_FREE(changes);
}

static void print_records(const cJSON *records) {
    cli_print_table("The mod's powers", member(records, "power"));
    cli_print_table("The mod's glyphs", member(records, "glyph"));
    cli_print_table("The mod's items", member(records, "item"));
    cli_print_table("The mod's monsters", member(records, "monster"));
    puts("\nOffered, taken, had, met and kills count runs. To outlive --last-depth counts as a win here.\n"
         "The usual wins are those of heroes who came as far without the mod.\n"
         "Chance alone can move a percentage by its margin.");
}

static void report(const CliOptions *options, Content *const contents[SIDES], const Batch batches[SIDES]) {
    cJSON *figures[] = {cli_batch_json(&batches[WITHOUT]), cli_batch_json(&batches[WITH])};
    cJSON *both = cJSON_CreateObject();
    cJSON_AddItemToObject(both, "without", figures[WITHOUT]);
    cJSON_AddItemToObject(both, "with", figures[WITH]);
    cJSON_AddNumberToObject(both, "win_rate_change", win_rate(figures[WITH]) - win_rate(figures[WITHOUT]));
    cJSON_AddNumberToObject(both, "margin", margin(figures));
    cJSON_AddItemToObject(both, "records",
                          compare_records(&batches[WITHOUT], &batches[WITH], options->mods.count));
    if (options->given[OPTION_JSON]) {
        cli_print_json(both);
        return;
    }
    print_outcomes(figures);
    print_unplayed(options, contents[WITH], figures[WITH]);
    print_powers(contents, figures);
    print_records(member(both, "records"));
    cJSON_Delete(both);
}

// The runs without the mod leave out whichever choices only the mod offers.
static CliOptions options_without(CliOptions options, const Content *without) {
    const char **ids[] = {&options.class_id, &options.kit_id, &options.specialisation_id};
    static const DefKind KINDS[] = {KIND_CLASS, KIND_KIT, KIND_SPECIALISATION};
    for (int i = 0; i < COUNT_OF(KINDS); i++)
        if (*ids[i] && !content_find(without, KINDS[i], *ids[i]))
            *ids[i] = NULL;
    return options;
}

CliStatus cli_compare(const CliOptions *options, BatchPlayer *play) {
    Content *contents[SIDES];
    Batch batches[SIDES] = {0};
    Diagnostics diagnostics = {0};
    for (int side = 0; side < SIDES; side++) {
        ContentSources sources = cli_sources(options);
        sources.mod_count -= side == WITHOUT;
        contents[side] = content_load(&sources, &diagnostics);
    }
    cli_report(stderr, &diagnostics);
    CliStatus status = contents[WITHOUT] && contents[WITH] ? CLI_OK : CLI_FAILED;
    if (status == CLI_OK) // first, so that a wrong id is refused at once
        status = play(options, contents[WITH], &batches[WITH]);
    if (status == CLI_OK) {
        CliOptions plain = options_without(*options, contents[WITHOUT]);
        status = play(&plain, contents[WITHOUT], &batches[WITHOUT]);
    }
    if (status == CLI_OK)
        report(options, contents, batches);
    for (int side = 0; side < SIDES; side++) {
        cli_batch_free(&batches[side]);
        content_free(contents[side]);
    }
    return status;
}
