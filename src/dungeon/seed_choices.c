#include "dungeon/seed_choices.h"

#include "content/loot.h"

static Rng stream(uint64_t seed, const char *question, const DefHead *subject) {
    Rng of_question = rng_stream(seed, question);
    return rng_stream(rng_next(&of_question), subject->id);
}

// A random number that is fixed for a seed, question and subject. Sorting subjects by it shuffles them, and
// adding a subject leaves the order of the others as it was.
static uint64_t ticket(uint64_t seed, const char *question, const DefHead *subject) {
    Rng rng = stream(seed, question, subject);
    return rng_next(&rng);
}

bool seed_passes_chance(uint64_t seed, const DefHead *subject, int percent) {
    Rng rng = stream(seed, "chance", subject);
    return rng_percent(&rng, percent);
}

bool seed_keeps_monster(const Content *content, const ThemeDef *theme, MonsterRef monster, uint64_t seed) {
    uint64_t own = ticket(seed, theme->head.id, &content_monster(content, monster)->head);
    bool listed = false;
    int lower = 0;
    EACH (const RefAmount, other, theme->monsters) {
        listed |= other->ref == monster;
        lower += ticket(seed, theme->head.id, &content_monster(content, other->ref)->head) < own;
    }
    return !listed || lower >= (theme->monsters.count * (100 - theme->draw) + 50) / 100;
}

MonsterRef seed_boss(const FloorDef *floor, uint64_t seed) {
    Rng rng = stream(seed, "boss", &floor->head);
    return floor->bosses.count ? floor->bosses.items[rng_below(&rng, floor->bosses.count)] : 0;
}

// Of a theme's floors that may have a twist, only the one with the lowest ticket does.
TwistRef seed_twist(const Content *content, const FloorDef *floor, uint64_t seed) {
    if (!floor->may_twist)
        return 0;
    for (FloorRef ref = 1; ref <= content_count(content, KIND_FLOOR); ref++) {
        const FloorDef *other = content_floor(content, ref);
        if (other->may_twist && other->theme == floor->theme &&
            ticket(seed, "twist", &other->head) < ticket(seed, "twist", &floor->head))
            return 0;
    }
    const ThemeDef *theme = content_theme(content, floor->theme);
    Rng rng = stream(seed, "which twist", &theme->head);
    return weighted_pick(theme->twists, &rng);
}
