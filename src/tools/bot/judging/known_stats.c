#include "tools/bot/judging/known_stats.h"

Beast *known_stats_entry(Outlook *outlook, MonsterRef monster) {
    BotMemory *memory = outlook->memory;
    while (memory->monster_facts.count <= content_count(outlook->content, KIND_MONSTER))
        VEC_PUSH(memory->monster_facts, (Beast){.edition = -1, .stats_version = -1});
    Beast *beast = &memory->monster_facts.items[monster];
    if (beast->stats_version != memory->style.edition)
        game_monster_stats(outlook->game, monster, beast->stats);
    beast->stats_version = memory->style.edition;
    return beast;
}

const int *known_stats_of(Outlook *outlook, const ActorView *actor) {
    return actor->id == outlook->self.id ? outlook->hero.stats
                                         : known_stats_entry(outlook, actor->monster)->stats;
}
