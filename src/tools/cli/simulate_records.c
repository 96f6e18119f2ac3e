#include "tools/cli/simulate_records.h"

#include "base/platform/files.h"
#include "tools/cli/support.h"

#include <string.h>

static cJSON *id_or_null(const Content *content, DefKind kind, DefRef ref) {
    return ref ? cJSON_CreateString(content_head(content, kind, ref)->id) : cJSON_CreateNull();
}

static void add_ids(cJSON *record, const char *key, const Content *content, DefKind kind, RefVec refs) {
    cJSON *list = cJSON_AddArrayToObject(record, key);
    EACH (const DefRef, ref, refs)
        cJSON_AddItemToArray(list, id_or_null(content, kind, *ref));
}

static void add_presses(cJSON *record, const Content *content, const Tally *tally) {
    cJSON *presses = cJSON_AddObjectToObject(record, "presses");
    for (PowerRef ref = 1; ref <= content_count(content, KIND_POWER); ref++)
        if (tally->presses[ref])
            cJSON_AddNumberToObject(presses, content_power(content, ref)->head.id, tally->presses[ref]);
    cJSON_AddNumberToObject(record, "casts", tally->casts);
    cJSON_AddNumberToObject(record, "empowered", tally->empowered);
}

static void add_endings(cJSON *counts, const Tally *tally, bool in_arena) {
    for (Ending ending = 0; ending < ENDING_COUNT; ending++) {
        int count = 0;
        EACH (const EndedTelegraph, ended, tally->endings.ended)
            count += ended->ending == ending && ended->in_arena == in_arena;
        cJSON_AddNumberToObject(counts, ENDING_NAMES[ending], count);
    }
}

static void add_fights(cJSON *record, const Content *content, const Tally *tally) {
    cJSON *telegraphs = cJSON_AddObjectToObject(record, "telegraphs");
    add_endings(cJSON_AddObjectToObject(telegraphs, "ordinary"), tally, false);
    add_endings(cJSON_AddObjectToObject(telegraphs, "boss"), tally, true);
    cJSON_AddNumberToObject(record, "foe_damage", (double)tally->fights.foe_damage);
    cJSON_AddNumberToObject(record, "turned_damage", (double)tally->fights.turned_damage);
    cJSON *fights = cJSON_AddArrayToObject(record, "fights");
    EACH (const Fight, fight, tally->fights.ended) {
        cJSON *entry = cJSON_CreateObject();
        cJSON_AddNumberToObject(entry, "depth", content_stated_depth(content, fight->depth));
        cJSON_AddBoolToObject(entry, "boss", fight->in_arena);
        cJSON_AddNumberToObject(entry, "most_windups", fight->most_windups);
        cJSON_AddNumberToObject(entry, "health_lost", fight->health_lost);
        cJSON_AddItemToArray(fights, entry);
    }
}

static void add_end(cJSON *record, const Content *content, const Tally *tally) {
    cJSON *glyphs = cJSON_AddArrayToObject(record, "glyphs");
    EACH (const HeldGlyph, held, tally->glyphs) {
        const char *pair[] = {content_power(content, held->power)->head.id,
                              content_head(content, KIND_GLYPH, held->glyph)->id};
        if (held->power)
            cJSON_AddItemToArray(glyphs, cJSON_CreateStringArray(pair, COUNT_OF(pair)));
    }
    add_ids(record, "worn", content, KIND_ITEM, tally->worn);
    add_ids(record, "deeds", content, KIND_DEED, tally->deeds);
    cJSON_AddNumberToObject(record, "consumables", tally->consumables);
    cJSON_AddNumberToObject(record, "gold", tally->gold);
    if (tally->run.state != RUN_LOST) {
        cJSON_AddNullToObject(record, "death");
        return;
    }
    cJSON *death = cJSON_AddObjectToObject(record, "death");
    cJSON_AddItemToObject(death, "floor", id_or_null(content, KIND_FLOOR, tally->floor));
    cJSON_AddBoolToObject(death, "arena", tally->died_in_arena);
}

static cJSON *record_of(const Content *content, const RunOutcome *outcome) {
    const Tally *tally = &outcome->tally;
    cJSON *record = cJSON_CreateObject();
    cli_add_wide(record, "seed", tally->run.seed);
    cJSON_AddItemToObject(record, "class", id_or_null(content, KIND_CLASS, tally->run.hero_class));
    cJSON_AddItemToObject(record, "specialisation",
                          id_or_null(content, KIND_SPECIALISATION, tally->specialisation));
    cJSON_AddItemToObject(record, "kit", id_or_null(content, KIND_KIT, tally->run.terms.kit));
    cJSON_AddNumberToObject(record, "revision", tally->run.terms.revision);
    cJSON_AddBoolToObject(record, "won", tally->run.state == RUN_WON);
    cJSON_AddBoolToObject(record, "stuck", outcome->stuck);
    add_ids(record, "floors", content, KIND_FLOOR, tally->floors_entered);
    add_ids(record, "themes", content, KIND_THEME, tally->themes_entered);
    add_ids(record, "uniques", content, KIND_MONSTER, tally->uniques_met);
    cJSON_AddNumberToObject(record, "foe_turns", tally->foe_turns);
    add_presses(record, content, tally);
    add_fights(record, content, tally);
    add_end(record, content, tally);
    return record;
}

bool cli_write_records(const Batch *batch, const char *path) {
    bool written = files_write_draft(path, "", 0);
    for (int i = 0; i < batch->outcomes.count && written; i++) {
        cJSON *record = record_of(batch->content, &batch->outcomes.items[i]);
        char *line = cJSON_PrintUnformatted(record);
        written = files_append(path, line, strlen(line)) && files_append(path, "\n", 1);
        cJSON_free(line);
        cJSON_Delete(record);
    }
    return written;
}
