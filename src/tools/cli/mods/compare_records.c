#include "tools/cli/mods/compare_records.h"

#include "content/mods/mod_info.h"
#include "tools/cli/simulate_sums.h"

#include <math.h>
#include <string.h>

enum { TELLING_MARGIN = 15 }; // in points: with a wider one, no difference proves nothing

// One more success and one more failure keep it honest for few trials and for rates near 0 or 100 (Agresti
// and Caffo).
static double variance_of(double successes, double trials) {
    double rate = (successes + 1) / (trials + 2);
    return rate * (1 - rate) / (trials + 2);
}

double compare_margin(double successes, double trials, double other_successes, double other_trials) {
    return 196 * sqrt(variance_of(successes, trials) + variance_of(other_successes, other_trials));
}

// Either it won, or it was stopped at the last depth asked for.
static bool came_through(const RunOutcome *outcome) {
    return outcome->tally.run.state != RUN_LOST && !outcome->stuck;
}

// How a class's runs without the mod went, by the depth that they reached.
typedef struct {
    int runs, wins;
} Peers;

typedef struct {
    const Batch *without, *with;
    Peers *peers; // by the ClassRef in `with`, then by depth; class 0 is all of them together
    int depths;
} Comparison;

static void count_peer(const Comparison *comparison, ClassRef hero_class, const RunOutcome *outcome) {
    int reached = came_through(outcome) ? comparison->depths : outcome->tally.run.deepest + 1;
    for (int depth = 0; depth < int_min(reached, comparison->depths); depth++) {
        Peers *peers = &comparison->peers[hero_class * comparison->depths + depth];
        peers->runs++;
        peers->wins += came_through(outcome);
    }
}

static void count_peers(Comparison *comparison) {
    const Batch *without = comparison->without;
    const Content *modded = comparison->with->content;
    comparison->depths = content_count(modded, KIND_FLOOR) + 1;
    comparison->peers =
        memory_alloc((content_count(modded, KIND_CLASS) + 1) * comparison->depths, sizeof(Peers));
    EACH (const RunOutcome, outcome, without->outcomes) {
        const char *id = content_class(without->content, outcome->tally.run.hero_class)->head.id;
        ClassRef own = content_find(modded, KIND_CLASS, id);
        count_peer(comparison, 0, outcome);
        if (own)
            count_peer(comparison, own, outcome);
    }
}

// Whoever has a thing has lived to get it, so their wins are set against those of heroes who came as far.
static Peers peers_of(const Comparison *comparison, ClassRef hero_class, int depth) {
    Peers alike = comparison->peers[hero_class * comparison->depths + depth];
    return alike.runs ? alike : comparison->peers[depth];
}

typedef struct {
    int offered, taken, had, wins, uses, peers;
    double usual_wins;
} Holders;

static Holders count_holders(const Comparison *comparison, DefKind kind, DefRef ref) {
    Holders holders = {0};
    bool *counted = memory_alloc(content_count(comparison->with->content, KIND_CLASS) + 1, sizeof(bool));
    EACH (const RunOutcome, outcome, comparison->with->outcomes) {
        const Tally *tally = &outcome->tally;
        Encounter encounter = tally->encounters.of[kind][ref];
        holders.offered += encounter.offered;
        holders.taken += encounter.offered && encounter.had;
        if (!encounter.had)
            continue;
        Peers peers = peers_of(comparison, tally->run.hero_class, encounter.depth);
        holders.had++;
        holders.wins += came_through(outcome);
        holders.uses += kind == KIND_POWER ? tally->presses[ref] : 0;
        holders.usual_wins += peers.runs ? (double)peers.wins / peers.runs : 0;
        holders.peers += counted[tally->run.hero_class] ? 0 : peers.runs;
        counted[tally->run.hero_class] = true;
    }
    holders.peers = int_min(holders.peers, comparison->without->outcomes.count);
    free(counted);
    return holders;
}

static const char *verdict_on(Holders holders, bool is_pressed, double gain, double margin) {
    if (!holders.had)
        return holders.offered ? "offered, but never taken" : "never offered or found";
    if (is_pressed && !holders.uses)
        return "had, but never used";
    if (fabs(gain) > margin)
        return gain > 0 ? "its heroes win more" : "its heroes win less";
    return margin > TELLING_MARGIN ? "too few runs to tell" : "its heroes win as usual";
}

static void add_possession(const Comparison *comparison, cJSON *table, DefKind kind, DefRef ref) {
    const Content *content = comparison->with->content;
    Holders holders = count_holders(comparison, kind, ref);
    const PowerDef *power = kind == KIND_POWER ? content_power(content, ref) : NULL;
    if (power && !holders.had && !holders.offered && !power->requirement.ref)
        return; // a monster's, or a part of another
    double won = sums_ratio(100.0 * holders.wins, holders.had);
    double usual = sums_ratio(100 * holders.usual_wins, holders.had);
    double margin = compare_margin(holders.wins, holders.had, usual * holders.peers / 100, holders.peers);
    cJSON *row = sums_row(table, content_head(content, kind, ref)->id);
    sums_add(row, "offered", holders.offered);
    sums_add(row, "taken", holders.taken);
    sums_add(row, "had", holders.had);
    if (power)
        sums_add(row, "uses_a_run", sums_ratio(holders.uses, holders.had));
    sums_add(row, "win_percent", won);
    sums_add(row, "usual_percent", usual);
    sums_add(row, "margin", round(margin));
    cJSON_AddStringToObject(row, "verdict",
                            verdict_on(holders, power && power->use != USE_PASSIVE, won - usual, margin));
}

typedef struct {
    int met, kills;
} Toll;

static Toll toll_of(const Batch *batch, const char *id) {
    Toll toll = {0};
    MonsterRef ref = content_find(batch->content, KIND_MONSTER, id);
    for (const RunOutcome *outcome = batch->outcomes.items;
         ref && outcome < batch->outcomes.items + batch->outcomes.count; outcome++) {
        const Tally *tally = &outcome->tally;
        bool kills = tally->run.state == RUN_LOST && strcmp(tally->run.killer_id, id) == 0;
        toll.met += kills || tally->encounters.of[KIND_MONSTER][ref].had;
        toll.kills += kills;
    }
    return toll;
}

static void add_monster(const Comparison *comparison, cJSON *table, MonsterRef ref) {
    const char *id = content_monster(comparison->with->content, ref)->head.id;
    Toll toll = toll_of(comparison->with, id);
    Toll before = toll_of(comparison->without, id);
    cJSON *row = sums_row(table, id);
    sums_add(row, "met", toll.met);
    sums_add(row, "kills", toll.kills);
    sums_add(row, "kill_percent", sums_ratio(100.0 * toll.kills, toll.met));
    sums_add(row, "margin", round(196 * sqrt(variance_of(toll.kills, toll.met))));
    sums_add(row, "percent_without", sums_ratio(100.0 * before.kills, before.met));
}

cJSON *compare_records(const Batch *without, const Batch *with, int layer) {
    static const DefKind KINDS[] = {KIND_POWER, KIND_GLYPH, KIND_ITEM, KIND_MONSTER};
    Comparison comparison = {without, with};
    count_peers(&comparison);
    cJSON *tables = cJSON_CreateObject();
    for (const DefKind *kind = KINDS; kind < KINDS + COUNT_OF(KINDS); kind++) {
        cJSON *table = sums_row(tables, content_kind_name(*kind));
        for (DefRef ref = 1; ref <= content_count(with->content, *kind); ref++) {
            if (content_last_layer(with->content, *kind, ref) != layer)
                continue;
            if (*kind == KIND_MONSTER)
                add_monster(&comparison, table, ref);
            else
                add_possession(&comparison, table, *kind, ref);
        }
    }
    free(comparison.peers);
    return tables;
}
