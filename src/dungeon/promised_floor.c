#include "dungeon/promised_floor.h"

#include <string.h>

static const PooledUnique *find_in_pool(const ThemeDef *theme, MonsterRef monster) {
    EACH (const PooledUnique, pooled, theme->uniques)
        if (monster && pooled->monster == monster)
            return pooled;
    return NULL;
}

MonsterRef promised_floor_usual_unique(const Content *content, const FloorDef *floor) {
    EACH (const MonsterRef, unique, floor->uniques)
        if (find_in_pool(content_theme(content, floor->theme), *unique) && !floor->drawing.rows.count)
            return *unique;
    return 0;
}

static void *joined(Arena *arena, const void *first, size_t first_size, const void *second,
                    size_t second_size) {
    char *all = arena_alloc(arena, first_size + second_size);
    if (first_size)
        memcpy(all, first, first_size);
    if (second_size)
        memcpy(all + first_size, second, second_size);
    return all;
}

#define APPEND(arena, list, more)                                                                            \
    ((list).items = joined(arena, (list).items, (size_t)(list).count * sizeof *(list).items, (more).items,   \
                           (size_t)(more).count * sizeof *(more).items),                                     \
     (list).count += (more).count)

// The lair comes first, as the largest rooms fit best early.
static void swap_unique(PromisedFloor *made, MonsterRef usual, MonsterRef drawn, bool has_lair,
                        Arena *arena) {
    FloorDef *floor = &made->floor;
    MonsterRef *uniques = arena_alloc(arena, (size_t)floor->uniques.count * sizeof *uniques);
    int count = 0;
    EACH (const MonsterRef, unique, floor->uniques)
        if (*unique != usual || drawn)
            uniques[count++] = *unique == usual ? drawn : *unique;
    floor->uniques = (RefList){uniques, count};

    RefAmount *vaults = arena_alloc(arena, ((size_t)floor->vaults.count + 1) * sizeof *vaults);
    const PooledUnique *pooled = find_in_pool(&made->theme, drawn);
    count = 0;
    if (has_lair && pooled && pooled->lair)
        vaults[count++] = (RefAmount){pooled->lair, 100};
    EACH (const RefAmount, vault, floor->vaults)
        if (vault->ref != find_in_pool(&made->theme, usual)->lair)
            vaults[count++] = *vault;
    floor->vaults = (RefAmountList){vaults, count};
}

static void add_reward(FloorDef *floor, const RewardDef *reward, Arena *arena) {
    APPEND(arena, floor->prizes, reward->prizes);
    APPEND(arena, floor->items, reward->items);
}

PromisedFloor promised_floor_make(const Content *content, FloorRef floor, Promise promise, bool has_lair,
                                  Arena *arena) {
    const FloorDef *def = content_floor(content, floor);
    PromisedFloor made = {*def, *content_theme(content, def->theme)};
    if (!promise.is_drawn)
        return made;
    MonsterRef usual = promised_floor_usual_unique(content, def);
    if (usual && usual != promise.unique)
        swap_unique(&made, usual, promise.unique, has_lair, arena);
    const WagerDef *wager = content_wager(content, promise.wager);
    add_reward(&made.floor, content_reward(content, promise.reward), arena);
    add_reward(&made.floor, content_reward(content, wager->reward), arena);
    if (wager->stake) {
        RefAmount *stake = arena_alloc(arena, sizeof *stake);
        *stake = (RefAmount){wager->stake, 1};
        made.theme.stakes = (RefAmountList){stake, 1};
        made.floor.stake_chance = 100;
    }
    return made;
}
