#include "tools/cli/simulate_report.h"

#include "base/geometry.h"
#include "base/memory.h"

#include <stdio.h>
#include <string.h>

enum { NAME_WIDTH = 22, CELL_WIDTH = 4, LINE_WIDTH = 100 };

static const cJSON *member(const cJSON *json, const char *key) {
    return cJSON_GetObjectItemCaseSensitive(json, key);
}

static void print_words(const char *key) {
    for (; *key; key++)
        putchar(*key == '_' ? ' ' : *key);
}

static void print_cell(const cJSON *cell, int width) {
    if (cJSON_IsNumber(cell))
        printf("  %*g", width, cell->valuedouble);
    else
        printf("  %s", cJSON_IsString(cell) ? cell->valuestring : "not measured");
}

void cli_print_table(const char *title, const cJSON *table) {
    if (!table->child)
        return;
    int width = NAME_WIDTH;
    for (const cJSON *row = table->child; row; row = row->next)
        width = int_max(width, (int)strlen(row->string));
    printf("\n%-*s", width, title);
    for (const cJSON *column = table->child->child; column; column = column->next) {
        printf("  %*s", int_max(0, CELL_WIDTH - (int)strlen(column->string)), "");
        print_words(column->string);
    }
    for (const cJSON *row = table->child; row; row = row->next) {
        printf("\n%-*s", width, row->string);
        for (const cJSON *cell = row->child; cell; cell = cell->next)
            print_cell(cell, int_max(CELL_WIDTH, (int)strlen(cell->string)));
    }
    putchar('\n');
}

static void print_figures(const char *title, const cJSON *figures) {
    printf("\n%s\n", title);
    for (const cJSON *figure = figures->child; figure; figure = figure->next) {
        fputs("  ", stdout);
        print_words(figure->string);
        printf("%*s", 2 * NAME_WIDTH - (int)strlen(figure->string), "");
        print_cell(figure, 0);
        putchar('\n');
    }
}

static void print_presses(const cJSON *classes) {
    printf("\nMost pressed, %% of presses\n");
    for (const cJSON *row = classes->child; row; row = row->next) {
        printf("  %s:", row->string);
        for (const cJSON *power = row->child; power; power = power->next)
            printf(" %s %g%s", power->string, power->valuedouble, power->next ? "," : "\n");
    }
}

static int by_falling_count(const void *a, const void *b) {
    const cJSON *first = a;
    const cJSON *second = b;
    int order = (first->valuedouble < second->valuedouble) - (first->valuedouble > second->valuedouble);
    return order || !first->string ? order : strcmp(first->string, second->string);
}

// Counts, largest first, or else names in their own order, wrapped to the line.
static void print_list(const char *title, const cJSON *list) {
    VEC(cJSON) entries = {0};
    for (const cJSON *entry = list->child; entry; entry = entry->next)
        VEC_PUSH(entries, *entry);
    if (entries.count && cJSON_IsObject(list))
        qsort(entries.items, (size_t)entries.count, sizeof *entries.items, by_falling_count);
    printf("\n%s:%s", title, entries.count ? "" : " none");
    int column = LINE_WIDTH;
    EACH (const cJSON, entry, entries) {
        const char *name = entry->string ? entry->string : entry->valuestring;
        if (column + (int)strlen(name) >= LINE_WIDTH)
            column = printf("\n ");
        column += entry->string ? printf(" %s %.0f", name, entry->valuedouble) : printf(" %s", name);
        column += entry + 1 < entries.items + entries.count ? printf(",") : 0;
    }
    putchar('\n');
    VEC_FREE(entries);
}

void cli_print_report(const cJSON *figures) {
    printf("The bot won %d of %d runs. The longest win had %d turns with a foe in view.\n",
           member(figures, "wins")->valueint, member(figures, "runs")->valueint,
           member(figures, "most_foe_turns_in_a_win")->valueint);
    cli_print_table("Class", member(figures, "classes"));
    cli_print_table("Kit", member(figures, "kits"));
    cli_print_table("Specialisation", member(figures, "specialisations"));
    cli_print_table("Theme", member(figures, "themes"));
    cli_print_table("Depth", member(figures, "depths"));
    cli_print_table("Boss", member(figures, "bosses"));
    print_figures("Fights", member(figures, "fights"));
    cli_print_table("Telegraphs ended, %", member(figures, "telegraphs"));
    cli_print_table("Boss attacks ended, %", member(figures, "boss_attacks"));
    cli_print_table("Painted blows by depth", member(figures, "largest_blows"));
    cli_print_table("Heavy painted blows", member(figures, "heavy_blows"));
    print_presses(member(figures, "most_pressed"));
    print_list("Deaths by killer", member(figures, "deaths_by_killer"));
    print_list("Deaths from full health with no telegraph", member(figures, "unwarned_deaths"));
    printf("Times left with one point instead: %d\n", member(figures, "close_calls")->valueint);
    print_list("Power uses", member(figures, "power_uses"));
    print_list("Learnt but never used", member(figures, "powers_never_used"));
    print_list("Never learnt", member(figures, "powers_never_learnt"));
    print_list("Stuck", member(figures, "stuck_runs"));
    double turns = member(figures, "turns")->valuedouble;
    double seconds = member(figures, "seconds")->valuedouble;
    printf("\n%.0f turns in %.2f s (%.0f a second), %d stuck, hash %s\n", turns, seconds, turns / seconds,
           member(figures, "stuck")->valueint, member(figures, "hash")->valuestring);
}
