#include "rules/combat/watched.h"

#include <string.h>

static bool is_watched(const Content *content, const StatBlock *block) {
    const HookBits of_witnesses =
        hook_bit(HOOK_TURNED) | hook_bit(HOOK_FOE_MOVE) | hook_bit(HOOK_FOE_CAST) | hook_bit(HOOK_SEE_DEATH);
    if (block->varied_count || block->hooks & (of_witnesses | TRAITS_HAVE_AURAS))
        return true;
    EACH (const ActiveStatus, active, block->statuses)
        if (active->from_aura || content_status(content, active->status)->holds)
            return true;
    return false;
}

// A copy may be refreshed too, and says nothing against its original.
void watched_note(const World *world, const StatBlock *block) {
    const StatBlock *original = level_creature(&world->level, block->self);
    if (!original || !world->cache.unwatched || block->self.slot >= MAX_CREATURES)
        return;
    bool *unwatched = &world->cache.unwatched[block->self.slot];
    *unwatched = (*unwatched || block == original) && !is_watched(world->content, block);
}

static int skip_unwatched(const World *world, int slot) {
    const bool *unwatched = world->cache.unwatched;
    int end = int_min(world->level.creatures.count, MAX_CREATURES);
    if (!unwatched || slot >= end)
        return slot;
    if (!unwatched[slot])
        return slot; // as the hero often is
    const bool *found = memchr(unwatched + slot, false, (size_t)(end - slot));
    return found ? (int)(found - unwatched) : end;
}

StatBlock *watched_after(const World *world, const StatBlock *block) {
    StatBlock *creatures = world->level.creatures.items;
    int slot = block ? (int)(block - creatures) + 1 : 0;
    for (; (slot = skip_unwatched(world, slot)) < world->level.creatures.count; slot++)
        if (creatures[slot].self.generation && !creatures[slot].dead)
            return &creatures[slot];
    return NULL;
}
