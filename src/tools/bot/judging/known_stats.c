#include "tools/bot/judging/known_stats.h"

#include <string.h>

enum { LARGEST_GUESS = 1000000 };

static void add_modifiers(int *stats, ModifierList modifiers, int times) {
    EACH (const Modifier, modifier, modifiers)
        stats[modifier->stat] = (int)real_clamp(stats[modifier->stat] + (double)modifier->amount * times,
                                                -LARGEST_GUESS, LARGEST_GUESS);
}

static void look_up(const Outlook *outlook, MonsterRef monster, Beast *beast) {
    const Content *content = outlook->content;
    const CreatureDef *def = content_monster(content, monster);
    beast->stats_edition = outlook->memory->style.edition;
    memcpy(beast->stats, def->stats, sizeof beast->stats);
    add_modifiers(beast->stats, def->traits.modifiers, 1);
    add_modifiers(beast->stats, def->per_level, outlook->hero.stats[STAT_LEVEL] - 1);
    EACH (const ItemRef, item, def->gear)
        add_modifiers(beast->stats, content_item(content, *item)->traits.modifiers, 1);
}

Beast *known_stats_entry(Outlook *outlook, MonsterRef monster) {
    BotMemory *memory = outlook->memory;
    while (memory->beasts.count <= content_count(outlook->content, KIND_MONSTER))
        VEC_PUSH(memory->beasts, (Beast){.edition = -1, .stats_edition = -1});
    Beast *beast = &memory->beasts.items[monster];
    if (beast->stats_edition != memory->style.edition)
        look_up(outlook, monster, beast);
    return beast;
}

const int *known_stats_of(Outlook *outlook, const ActorView *actor) {
    return actor->id == outlook->self.id ? outlook->hero.stats
                                         : known_stats_entry(outlook, actor->monster)->stats;
}
