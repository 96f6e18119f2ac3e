#include "rules/combat/auras.h"

#include "base/sight.h"
#include "rules/combat/stats.h"
#include "rules/combat/status.h"

typedef struct {
    const StatBlock *owner;
    Aura aura;
} Glow;

typedef VEC(Glow) Glows;

static Glows list_glows(const World *world) {
    Glows glows = {0};
    EACH_CREATURE (owner, &world->level) {
        if (!(owner->hooks & TRAITS_HAVE_AURAS))
            continue;
        TraitList sources;
        sources.count = 0;
        stats_trait_sources(world, owner, &sources);
        EACH (const TraitSource, source, sources) {
            int index = stat_block_find_status(owner, source->status);
            if (index >= 0 && owner->statuses.items[index].from_aura)
                continue; // or two neighbours could keep each other's going for ever
            EACH (const Aura, aura, source->traits->auras)
                VEC_PUSH(glows, (Glow){owner, *aura});
        }
    }
    return glows;
}

static bool reaches(const World *world, const Glow *glow, const StatBlock *block) {
    const StatBlock *owner = glow->owner;
    AuraReach reach = glow->aura.reach;
    if (block == owner)
        return reach == AURA_SIDE;
    return point_within(owner->at, block->at, glow->aura.radius) &&
           (reach == AURA_OTHERS ||
            (reach == AURA_FOES ? sides_hostile : sides_friendly)(owner->side, block->side)) &&
           !world_def(world, block)->essential && sight_clear(&world->level.grid, owner->at, block->at);
}

static bool end_lapsed(World *world, Glows glows, StatBlock *block) {
    bool changed = false;
    for (int i = block->statuses.count - 1; i >= 0; i--) {
        ActiveStatus active = block->statuses.items[i];
        bool lapses = active.from_aura;
        EACH (const Glow, glow, glows)
            lapses = lapses && !(glow->aura.status == active.status && reaches(world, glow, block));
        if (lapses)
            status_cure(world, block, active.status);
        changed |= lapses;
    }
    return changed;
}

static bool give(World *world, const Glow *glow, StatBlock *block) {
    StatusRef status = glow->aura.status;
    if (!reaches(world, glow, block) || stat_block_find_status(block, status) >= 0 ||
        block->statuses.count == MAX_STATUSES || status_is_immune(world, block, status))
        return false;
    status_apply(world, block, status, ENDLESS_ROUNDS, glow->owner->self);
    int index = stat_block_find_status(block, status);
    if (index >= 0)
        block->statuses.items[index].from_aura = true;
    return index >= 0;
}

bool auras_settle(World *world) {
    if (!(world->content->hook_bits & TRAITS_HAVE_AURAS))
        return false;
    Glows glows = list_glows(world);
    bool changed = false;
    EACH_CREATURE (block, &world->level) {
        changed |= end_lapsed(world, glows, block);
        EACH (const Glow, glow, glows)
            changed |= give(world, glow, block);
    }
    VEC_FREE(glows);
    return changed;
}
