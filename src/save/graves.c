#include "save/graves.h"

#include "world/serial/world_schema.h"

#include <string.h>

static bool write_text(StateWriter *writer, const Field *field, const void *value) {
    (void)field;
    const char *text = *(char *const *)value;
    state_put(writer, text ? text : "null");
    return text != NULL;
}

static bool read_text(StateReader *reader, const Field *field, const cJSON *json, void *value) {
    (void)reader;
    (void)field;
    char *text = json ? cJSON_PrintUnformatted(json) : NULL;
    if (text)
        *(char **)value = memcpy(memory_alloc(1, strlen(text) + 1), text, strlen(text));
    cJSON_free(text);
    return true;
}

const StateCodec GRAVE_TEXT_CODEC = {write_text, read_text};

char *graves_dig(const Game *game, int number) {
    Grave grave = game_make_grave(game);
    grave.number = number;
    return state_to_text(game_content(game), GRAVE_FIELDS, &grave);
}

static bool can_rise(const PastRun *past, const Content *content, Grave *grave) {
    return past->grave && !past->at_rest &&
           state_from_text(&(StateReader){content}, GRAVE_FIELDS, past->grave, grave) && grave->hero_class &&
           grave->floor &&
           content_floor(content, grave->floor)->stated_depth >= content_rules(content)->revenant_depth;
}

// A grave weighs as much as its hero's level, so that a few good runs are not lost among many short ones.
Grave graves_draw(const History *history, const Content *content, uint64_t seed) {
    Rng rng = rng_stream(seed, "grave");
    Grave drawn = {0};
    if (!content_rules(content)->revenant || !rng_percent(&rng, content_rules(content)->revenant_chance))
        return drawn;
    enum { HEAVIEST = 100 };
    int total = 0;
    EACH (const PastRun, past, history->runs) {
        Grave grave = {0};
        if (!can_rise(past, content, &grave))
            continue;
        int weight = int_clamp(grave.level, 1, HEAVIEST);
        total += weight;
        if (rng_below(&rng, total) < weight)
            drawn = grave;
    }
    return drawn;
}
