#include "rules/combat/auras.h"

#include "base/sight.h"
#include "rules/combat/stats.h"
#include "rules/combat/status.h"
#include "rules/combat/watched.h"
#include "rules/powers/area.h"

typedef struct {
    const StatBlock *owner;
    Aura aura;
} Glow;

typedef VEC(Glow) Glows;

static Glows list_glows(const World *world) {
    Glows glows = {0};
    EACH_WATCHED (owner, world) {
        if (!(owner->hooks & TRAITS_HAVE_AURAS))
            continue;
        HookSources sources;
        stats_hook_sources(world, owner, TRAITS_HAVE_AURAS, &sources);
        EACH (const HookSource, source, sources) {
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
           !world_def(world, block)->essential && !stat_block_is_intangible(world->content, block) &&
           sight_clear(&world->level.grid, owner->at, block->at);
}

// The statuses that a creature has for being where it is: from the ground, a prop and the theme.
typedef struct {
    StatusRef items[3];
    int count;
} PlaceAuras;

static PlaceAuras auras_of_place(const World *world, const StatBlock *block) {
    const Content *content = world->content;
    PlaceAuras auras = {0};
    if (!level_contains(&world->level, block->at))
        return auras;
    const Cell *cell = level_cell(&world->level, block->at);
    const TerrainRef layers[] = {cell->ground, cell->prop};
    for (int i = 0; i < COUNT_OF(layers); i++) {
        StatusRef status = content_terrain(content, layers[i])->aura;
        if (status && !stat_block_is_native(content, block, layers[i]) && !world_def(world, block)->essential)
            auras.items[auras.count++] = status;
    }
    StatusRef of_theme = content_theme(content, world->level.theme)->hero_aura;
    if (of_theme && stat_block_is_hero(block))
        auras.items[auras.count++] = of_theme;
    return auras;
}

static bool is_kept_by_hazard(const World *world, const StatBlock *block, StatusRef status) {
    EACH_HAZARD_AT (const Hazard, hazard, &world->level, block->at)
        EACH (const Aura, aura, content_hazard(world->content, hazard->def)->auras)
            if (aura->status == status && area_aura_reaches(world, hazard, aura->reach, block))
                return true;
    return false;
}

static bool end_lapsed(World *world, Glows glows, PlaceAuras of_place, StatBlock *block) {
    bool changed = false;
    for (int i = block->statuses.count - 1; i >= 0; i--) {
        ActiveStatus active = block->statuses.items[i];
        bool lapses = active.from_aura && !REFS_INCLUDE(of_place, active.status) &&
                      !is_kept_by_hazard(world, block, active.status);
        EACH (const Glow, glow, glows)
            lapses = lapses && !(glow->aura.status == active.status && reaches(world, glow, block));
        if (lapses)
            status_cure(world, block, active.status);
        changed |= lapses;
    }
    return changed;
}

static bool give(World *world, StatBlock *block, StatusRef status, CreatureHandle source) {
    if (stat_block_find_status(block, status) >= 0 || block->statuses.count == MAX_STATUSES ||
        status_is_immune(world, block, status))
        return false;
    status_apply(world, block, status, ENDLESS_ROUNDS, source);
    int index = stat_block_find_status(block, status);
    if (index < 0)
        return false;
    block->statuses.items[index].from_aura = true;
    watched_note(world, block);
    return true;
}

// A status may end hazards as it comes, so the cell is searched afresh after each.
static bool give_from_hazard(World *world, StatBlock *block) {
    EACH_HAZARD_AT (const Hazard, hazard, &world->level, block->at)
        EACH (const Aura, aura, content_hazard(world->content, hazard->def)->auras)
            if (area_aura_reaches(world, hazard, aura->reach, block) &&
                give(world, block, aura->status, hazard->release.caster.creature))
                return true;
    return false;
}

static bool settle(World *world, Glows glows, StatBlock *block) {
    PlaceAuras of_place = auras_of_place(world, block);
    bool changed = end_lapsed(world, glows, of_place, block);
    EACH (const Glow, glow, glows)
        changed |= reaches(world, glow, block) && give(world, block, glow->aura.status, glow->owner->self);
    EACH (const StatusRef, status, of_place)
        changed |= give(world, block, *status, (CreatureHandle){0});
    for (int tries = 0;
         tries < MAX_STATUSES && level_contains(&world->level, block->at) && give_from_hazard(world, block);
         tries++)
        changed = true;
    return changed;
}

bool auras_settle(World *world) {
    Glows glows = list_glows(world);
    bool changed = false;
    if (glows.count || world->level.has_auras ||
        content_theme(world->content, world->level.theme)->hero_aura) {
        EACH_CREATURE (block, &world->level)
            changed |= settle(world, glows, block);
    } else { // one can only lapse
        EACH_WATCHED (block, world)
            changed |= end_lapsed(world, glows, (PlaceAuras){0}, block);
    }
    VEC_FREE(glows);
    return changed;
}
