#include "tools/cli/simulate_fights.h"

#include "tools/cli/simulate_sums.h"

#include <stdio.h>

enum { LAST_OPENING_DEPTH = 3, POWERS_LISTED = 8 };
enum { HEAVY_PERCENT = 35 }; // of full health: an attack whose mean is less is not listed

typedef struct {
    double part, whole;
} Share;

static void count_toward(Share *share, bool counts, bool is_part) {
    share->whole += counts;
    share->part += counts && is_part;
}

// Null, where there was nothing to measure.
static void add_percent(cJSON *row, const char *key, Share share) {
    if (share.whole > 0)
        cJSON_AddNumberToObject(row, key, sums_ratio(100 * share.part, share.whole));
    else
        cJSON_AddNullToObject(row, key);
}

static void add_shares(const Batch *batch, cJSON *row) {
    Share empowered = {0};
    Share turned = {0};
    Share moved = {0};
    Share overlapping = {0};
    Share unhurt = {0};
    Share outside = {0};
    EACH (const RunOutcome, outcome, batch->outcomes) {
        const Tally *tally = &outcome->tally;
        empowered = (Share){empowered.part + tally->empowered, empowered.whole + tally->casts};
        turned.part += (double)tally->fights.turned_damage;
        turned.whole += (double)tally->fights.foe_damage;
        EACH (const EndedTelegraph, ended, tally->endings.ended)
            count_toward(&moved, ended->in_arena, ended->ending == ENDING_MOVED);
        EACH (const Fight, fight, tally->fights.ended) {
            int depth = content_stated_depth(batch->content, fight->depth);
            count_toward(&overlapping, depth >= 1 && depth <= LAST_OPENING_DEPTH, fight->most_windups >= 2);
            count_toward(&unhurt, !fight->in_arena, !fight->health_lost);
        }
        count_toward(&outside, tally->run.state == RUN_LOST, !tally->died_in_arena);
    }
    add_percent(row, "casts_empowered_percent", empowered);
    add_percent(row, "damage_to_foes_by_foes_percent", turned);
    add_percent(row, "boss_telegraphs_moved_from_percent", moved);
    add_percent(row, "opening_fights_with_two_windups_percent", overlapping);
    add_percent(row, "ordinary_fights_unhurt_percent", unhurt);
    add_percent(row, "deaths_outside_arenas_percent", outside);
}

static int by_size(const void *left, const void *right) {
    int a = *(const int *)left;
    int b = *(const int *)right;
    return (a > b) - (a < b);
}

// `offset` is of an int in a Tally.
static void add_winners_median(const Batch *batch, cJSON *row, const char *key, size_t offset) {
    VEC(int) values = {0};
    EACH (const RunOutcome, outcome, batch->outcomes)
        if (outcome->tally.run.state == RUN_WON)
            VEC_PUSH(values, *(const int *)((const char *)&outcome->tally + offset));
    if (!values.count) {
        cJSON_AddNullToObject(row, key);
        return;
    }
    qsort(values.items, (size_t)values.count, sizeof(int), by_size);
    int middle = values.count / 2;
    cJSON_AddNumberToObject(row, key, (values.items[middle] + values.items[values.count - 1 - middle]) / 2.0);
    VEC_FREE(values);
}

static void add_ending(cJSON *row, Ending ending) {
    sums_add(row, "count", 1);
    for (Ending each = 0; each < ENDING_COUNT; each++)
        sums_add(row, ENDING_NAMES[each], each == ending ? 100 : 0);
}

static void finish_endings(cJSON *table) {
    for (cJSON *row = table->child; row; row = row->next)
        for (Ending each = 0; each < ENDING_COUNT; each++)
            sums_average(row, ENDING_NAMES[each], sums_get(row, "count"));
}

static void add_telegraphs(const Batch *batch, cJSON *table) {
    EACH (const RunOutcome, outcome, batch->outcomes)
        EACH (const EndedTelegraph, ended, outcome->tally.endings.ended)
            add_ending(sums_row(table, ended->in_arena ? "boss" : "ordinary"), ended->ending);
    finish_endings(table);
}

static cJSON *attack_row(const Content *content, cJSON *table, const EndedTelegraph *ended) {
    char key[256];
    snprintf(key, sizeof key, "%s/%s", content_monster(content, ended->monster)->head.id,
             content_power(content, ended->power)->head.id);
    return sums_row(table, key);
}

// By caster, so that each boss's attacks are together.
static void add_boss_attacks(const Batch *batch, cJSON *table) {
    const Content *content = batch->content;
    for (MonsterRef monster = 1; monster <= content_count(content, KIND_MONSTER); monster++) {
        EACH (const RunOutcome, outcome, batch->outcomes) {
            EACH (const EndedTelegraph, ended, outcome->tally.endings.ended)
                if (ended->in_arena && ended->monster == monster)
                    add_ending(attack_row(content, table, ended), ended->ending);
        }
    }
    finish_endings(table);
}

static void add_largest_blow(const Batch *batch, cJSON *table, int depth, bool in_arena) {
    EndedTelegraph largest = {0};
    double sum = 0;
    int count = 0;
    EACH (const RunOutcome, outcome, batch->outcomes) {
        EACH (const EndedTelegraph, ended, outcome->tally.endings.ended) {
            if (ended->depth != depth || ended->in_arena != in_arena || !ended->percent)
                continue;
            sum += ended->percent;
            count++;
            largest = ended->percent > largest.percent ? *ended : largest;
        }
    }
    if (!count)
        return;
    char key[32];
    snprintf(key, sizeof key, "%d%s", depth, in_arena ? " arena" : "");
    cJSON *row = cJSON_AddObjectToObject(table, key);
    cJSON_AddNumberToObject(row, "blows", count);
    cJSON_AddNumberToObject(row, "mean_percent", sums_ratio(sum, count));
    cJSON_AddNumberToObject(row, "largest_percent", largest.percent);
    cJSON_AddStringToObject(row, "power", content_power(batch->content, largest.power)->head.id);
}

static void add_heavy_blows(const Batch *batch, cJSON *table) {
    EACH (const RunOutcome, outcome, batch->outcomes) {
        EACH (const EndedTelegraph, ended, outcome->tally.endings.ended) {
            if (!ended->percent || !ended->monster)
                continue;
            cJSON *row = attack_row(batch->content, table, ended);
            sums_add(row, "blows", 1);
            sums_add(row, "mean_percent", ended->percent);
        }
    }
    for (cJSON *row = table->child, *next = NULL; row; row = next) {
        next = row->next;
        sums_average(row, "mean_percent", sums_get(row, "blows"));
        if (sums_get(row, "mean_percent") < HEAVY_PERCENT)
            cJSON_Delete(cJSON_DetachItemViaPointer(table, row));
    }
}

static void add_most_pressed(const Batch *batch, cJSON *table, ClassRef hero_class) {
    int powers = content_count(batch->content, KIND_POWER);
    double *presses = memory_alloc(powers + 1, sizeof *presses);
    double all = 0;
    EACH (const RunOutcome, outcome, batch->outcomes) {
        for (PowerRef ref = 1; outcome->tally.run.hero_class == hero_class && ref <= powers; ref++) {
            presses[ref] += outcome->tally.presses[ref];
            all += outcome->tally.presses[ref];
        }
    }
    for (int listed = 0; listed < POWERS_LISTED; listed++) {
        PowerRef most = 0;
        for (PowerRef ref = 1; ref <= powers; ref++)
            most = presses[ref] > presses[most] ? ref : most;
        if (!most)
            break;
        sums_add(sums_row(table, content_class(batch->content, hero_class)->head.id),
                 content_power(batch->content, most)->head.id, sums_ratio(100 * presses[most], all));
        presses[most] = 0;
    }
    free(presses);
}

void cli_add_fight_figures(const Batch *batch, cJSON *json) {
    cJSON *fights = cJSON_AddObjectToObject(json, "fights");
    add_shares(batch, fights);
    add_winners_median(batch, fights, "median_consumables_in_a_win", offsetof(Tally, consumables));
    add_winners_median(batch, fights, "median_gold_in_a_win", offsetof(Tally, gold));
    add_winners_median(batch, fights, "median_foe_turns_in_a_win", offsetof(Tally, foe_turns));
    add_telegraphs(batch, cJSON_AddObjectToObject(json, "telegraphs"));
    add_boss_attacks(batch, cJSON_AddObjectToObject(json, "boss_attacks"));
    cJSON *blows = cJSON_AddObjectToObject(json, "largest_blows");
    for (int depth = 0; depth < content_count(batch->content, KIND_FLOOR); depth++) {
        add_largest_blow(batch, blows, depth, false);
        add_largest_blow(batch, blows, depth, true);
    }
    add_heavy_blows(batch, cJSON_AddObjectToObject(json, "heavy_blows"));
    cJSON *pressed = cJSON_AddObjectToObject(json, "most_pressed");
    for (ClassRef ref = 1; ref <= content_count(batch->content, KIND_CLASS); ref++)
        add_most_pressed(batch, pressed, ref);
}
