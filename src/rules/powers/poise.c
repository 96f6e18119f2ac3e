#include "rules/powers/poise.h"

#include "rules/powers/power_now.h"

static int chipped_this_moment(const World *world, const StatBlock *block) {
    return block->conjure.chipped_at == world->clock ? block->conjure.last_chip : 0;
}

int poise_left(const World *world, const StatBlock *block) {
    return int_max(0, power_conjured(world, block)->poise + block->stats[STAT_POISE] - block->chipped);
}

int poise_withstands(const World *world, const StatBlock *block) {
    return poise_left(world, block) + chipped_this_moment(world, block);
}

bool poise_chip(const World *world, StatBlock *block, int level) {
    int already = chipped_this_moment(world, block);
    int loss = int_min(level - already, poise_left(world, block));
    if (loss <= 0)
        return false;
    block->chipped += loss;
    block->conjure.last_chip = already + loss;
    block->conjure.chipped_at = world->clock;
    return true;
}
