#include "rules/ai/companions.h"

Party companions_of(const World *world) {
    Party party = {0};
    EACH (const CreatureHandle, handle, world->level.friends) {
        StatBlock *block = level_living(&world->level, *handle);
        if (block && block->side == SIDE_PARTY && !stat_block_is_hero(block) && party.count < MOST_COMPANIONS)
            party.items[party.count++] = block;
    }
    return party;
}

int companions_room(const World *world) {
    return int_max(0, world_rules(world)->party_size - companions_of(world).count);
}

bool companions_include(const World *world, MonsterRef monster) {
    Party party = companions_of(world);
    EACH (StatBlock *, member, party)
        if ((*member)->monster == monster)
            return true;
    return false;
}
