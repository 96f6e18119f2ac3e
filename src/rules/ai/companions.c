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
    int count = 0;
    EACH_CREATURE (block, &world->level) // one who is turned against the hero keeps their place
        count += block->own_side == SIDE_PARTY && !stat_block_is_hero(block);
    return int_max(0, world_rules(world)->party_size - count);
}

bool companions_include(const World *world, MonsterRef monster) {
    EACH_CREATURE (block, &world->level)
        if (block->own_side == SIDE_PARTY && block->monster == monster)
            return true;
    return false;
}
