// Adds up the runs of a batch. The members of each row are the columns of the printed report.
#include "tools/cli/simulate_fights.h"
#include "tools/cli/simulate_report.h"
#include "tools/cli/simulate_sums.h"
#include "tools/cli/support.h"

#include <inttypes.h>

static DefRef choice_of(const Tally *tally, DefKind kind) {
    if (kind == KIND_CLASS)
        return tally->run.hero_class;
    return kind == KIND_KIT ? tally->run.terms.kit : tally->specialisation;
}

static void add_heroes(const Batch *batch, cJSON *table, DefKind kind) {
    for (DefRef ref = 1; ref <= content_count(batch->content, kind); ref++) {
        cJSON *row = NULL;
        EACH (const RunOutcome, outcome, batch->outcomes) {
            const Tally *tally = &outcome->tally;
            if (choice_of(tally, kind) != ref)
                continue;
            bool won = tally->run.state == RUN_WON;
            row = sums_row(table, content_head(batch->content, kind, ref)->id);
            sums_add(row, "runs", 1);
            sums_add(row, "wins", won);
            sums_add(row, "died", tally->run.state == RUN_LOST);
            sums_add(row, "win_percent", won ? 100 : 0);
            sums_add(row, "depth", tally->run.deepest);
            sums_add(row, "foe_turns_a_win", won ? tally->foe_turns : 0);
            sums_add(row, "basic_percent", 100.0 * tally->basic_attacks);
            sums_add(row, "foe_turns", tally->foe_turns);
        }
        if (!row)
            continue;
        sums_average(row, "win_percent", sums_get(row, "runs"));
        sums_average(row, "depth", sums_get(row, "runs"));
        sums_average(row, "foe_turns_a_win", sums_get(row, "wins"));
        sums_average(row, "basic_percent", sums_take(row, "foe_turns"));
    }
}

// Fights are noted by depth, so those of a side way count toward the floor that it leaves.
static void add_floor(cJSON *row, const RunOutcome *outcome, FloorRef ref, bool arrives, int depth) {
    const Tally *tally = &outcome->tally;
    const FloorTally *floor = &tally->floors[ref];
    bool died = tally->run.state == RUN_LOST && tally->floor == ref;
    sums_add(row, "arrived", arrives);
    sums_add(row, "died", died);
    sums_add(row, "death_percent", died ? 100 : 0);
    sums_add(row, "survival_percent", 100 * (arrives - (died || (outcome->stuck && tally->floor == ref))));
    sums_add(row, "level", arrives ? floor->level : 0);
    sums_add(row, "health", arrives ? floor->health : 0);
    sums_add(row, "potions", arrives ? floor->potions : 0);
    sums_add(row, "fights", 0);
    sums_add(row, "actions_a_fight", 0);
    EACH (const Fight, fight, tally->fights.ended) {
        if (fight->depth != depth || fight->has_champion || !fight->kills || !fight->actions)
            continue;
        sums_add(row, "fights", 1);
        sums_add(row, "actions_a_fight", fight->actions);
    }
}

// Whether the run had been on another floor of that theme, or else of that depth, before this one.
static bool follows_its_like(const Content *content, const Tally *tally, FloorRef ref, bool by_theme) {
    const FloorDef *floor = content_floor(content, ref);
    for (const FloorRef *each = tally->floors_entered.items; *each != ref; each++)
        if (by_theme ? content_floor(content, *each)->theme == floor->theme
                     : content_floor(content, *each)->depth == floor->depth)
            return true;
    return false;
}

static void add_visits(const Batch *batch, cJSON *table, FloorRef ref, bool by_theme) {
    const Content *content = batch->content;
    const FloorDef *floor = content_floor(content, ref);
    char number[16];
    snprintf(number, sizeof number, "%d", floor->depth);
    const char *key = by_theme ? content_theme(content, floor->theme)->head.id : number;
    EACH (const RunOutcome, outcome, batch->outcomes)
        if (outcome->tally.floors[ref].level)
            add_floor(sums_row(table, key), outcome, ref,
                      !follows_its_like(content, &outcome->tally, ref, by_theme),
                      follows_its_like(content, &outcome->tally, ref, false) ? -1 : floor->depth);
}

// The floor that follows `ref` when they are listed by depth; 0 comes before the first and after the last.
static FloorRef next_floor(const Content *content, FloorRef ref) {
    for (int depth = ref ? content_floor(content, ref)->depth : 0; content_floor_at(content, depth);
         depth++, ref = 0)
        while (++ref <= content_count(content, KIND_FLOOR))
            if (content_floor(content, ref)->depth == depth)
                return ref;
    return 0;
}

// A row for each depth, or for each theme.
static void add_floors(const Batch *batch, cJSON *table, bool by_theme) {
    for (FloorRef ref = 0; (ref = next_floor(batch->content, ref));)
        add_visits(batch, table, ref, by_theme);
    static const char *const BY_ARRIVAL[] = {"death_percent", "survival_percent", "level", "health",
                                             "potions"};
    for (cJSON *row = table->child; row; row = row->next) {
        for (int i = 0; i < COUNT_OF(BY_ARRIVAL); i++)
            sums_average(row, BY_ARRIVAL[i], sums_get(row, "arrived"));
        sums_average(row, "actions_a_fight", sums_take(row, "fights"));
    }
}

static void add_bosses(const Batch *batch, cJSON *table) {
    for (FloorRef ref = 0; (ref = next_floor(batch->content, ref));) {
        EACH (const RunOutcome, outcome, batch->outcomes) {
            const FloorTally *floor = &outcome->tally.floors[ref];
            if (!floor->boss)
                continue;
            cJSON *row = sums_row(table, content_monster(batch->content, floor->boss)->head.id);
            sums_add(row, "fought", 1);
            sums_add(row, "slain", floor->boss_slain);
            sums_add(row, "actions", floor->boss_slain ? floor->boss_actions : 0);
        }
    }
    for (cJSON *row = table->child; row; row = row->next)
        sums_average(row, "actions", sums_get(row, "slain"));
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
            known |= outcome->tally.encounters.of[KIND_POWER][ref].had;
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
        sums_add(json, "runs", 1);
        sums_add(json, "wins", tally->run.state == RUN_WON);
        sums_add(json, "stuck", outcome->stuck);
        sums_add(json, "turns", tally->run.turn);
        sums_add(json, "close_calls", tally->close_calls);
        longest = tally->run.state == RUN_WON ? int_max(longest, tally->foe_turns) : longest;
        if (tally->run.state == RUN_LOST)
            sums_add(killers, tally->run.killer_id, 1);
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
        if (sums_get(row, "died") > 0)
            cJSON_AddNumberToObject(counts, row->string, sums_get(row, "died"));
}

cJSON *cli_batch_json(const Batch *batch) {
    cJSON *json = cJSON_CreateObject();
    add_runs(batch, json);
    add_heroes(batch, cJSON_AddObjectToObject(json, "classes"), KIND_CLASS);
    add_heroes(batch, cJSON_AddObjectToObject(json, "kits"), KIND_KIT);
    add_heroes(batch, cJSON_AddObjectToObject(json, "specialisations"), KIND_SPECIALISATION);
    add_floors(batch, cJSON_AddObjectToObject(json, "themes"), true);
    cJSON *depths = cJSON_AddObjectToObject(json, "depths");
    add_floors(batch, depths, false);
    add_deaths(cJSON_AddObjectToObject(json, "deaths_by_depth"), depths);
    add_bosses(batch, cJSON_AddObjectToObject(json, "bosses"));
    add_powers(batch, json);
    cli_add_fight_figures(batch, json);
    return json;
}

void cli_batch_free(Batch *batch) {
    EACH (RunOutcome, outcome, batch->outcomes)
        tally_free(&outcome->tally);
    VEC_FREE(batch->outcomes);
}
