#include "tools/bot/judging/known_stats.h"

MonsterFacts *known_stats_entry(Outlook *outlook, MonsterRef monster) {
    BotMemory *memory = outlook->memory;
    while (memory->monster_facts.count <= content_count(outlook->content, KIND_MONSTER))
        VEC_PUSH(memory->monster_facts, (MonsterFacts){.version = -1, .stats_version = -1});
    MonsterFacts *facts = &memory->monster_facts.items[monster];
    if (facts->stats_version != memory->style.version)
        game_monster_stats(outlook->game, monster, facts->stats);
    facts->stats_version = memory->style.version;
    return facts;
}

const int *known_stats_of(Outlook *outlook, const ActorView *actor) {
    return actor->id == outlook->self.id
               ? outlook->hero.stats
               : known_stats_entry(outlook, actor->form ? actor->form : actor->monster)->stats;
}
