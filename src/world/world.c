#include "world/world.h"

#include <string.h>

static void free_cache(LevelCache *cache) {
    VEC_FREE(cache->schedule);
    free(cache->visible);
    free(cache->threats);
    VEC_FREE(cache->threatened);
    for (int i = 0; i < COUNT_OF(cache->chases); i++)
        path_free(&cache->chases[i].map);
    path_free(&cache->scratch);
}

void world_free(World *world) {
    VEC_FREE(world->avatar.raised);
    VEC_FREE(world->avatar.bought);
    VEC_FREE(world->avatar.slotted);
    VEC_FREE(world->avatar.lapsed);
    level_free(&world->level);
    items_free(&world->items);
    VEC_FREE(world->avatar.identified);
    VEC_FREE(world->flags);
    VEC_FREE(world->journal);
    VEC_FREE(world->jobs.waiting);
    free_cache(&world->cache);
    VEC_FREE(world->events);
    scene_free(&world->shown);
}

void world_reset_cache(World *world) {
    int area = world->level.width * world->level.height;
    free_cache(&world->cache);
    world->cache = (LevelCache){.visible = memory_alloc(area, 1),
                                .threats = memory_alloc(area, sizeof(Threat)),
                                .threats_stale = true};
}

// Where the key is among the flags, or would go.
static int flag_position(const World *world, FlagKey key) {
    int position = 0;
    while (position < world->flags.count && world->flags.items[position] < key)
        position++;
    return position;
}

bool world_flag_is_stored(const World *world, FlagKey key) {
    int position = flag_position(world, key);
    return position < world->flags.count && world->flags.items[position] == key;
}

bool world_store_flag(World *world, FlagKey key, bool set) {
    if (world_flag_is_stored(world, key) == set)
        return false;
    int position = flag_position(world, key);
    if (set) {
        VEC_PUSH(world->flags, key);
        FlagKey *gap = &world->flags.items[position];
        memmove(gap + 1, gap, (size_t)(world->flags.count - 1 - position) * sizeof *gap);
        *gap = key;
    } else {
        REMOVE_AT(world->flags, position);
    }
    return true;
}

bool world_can_respec(const World *world) {
    const Avatar *avatar = &world->avatar;
    bool has_build = avatar->raised.count || avatar->bought.count || world_hero(world)->specialisation;
    return has_build && world->record.bosses_slain > avatar->respec_season;
}

bool world_knows_item(const World *world, ItemRef item) {
    return !content_item(world->content, item)->looks.count || REFS_INCLUDE(world->avatar.identified, item);
}

ItemRef world_apparent_item(const World *world, ItemRef item) {
    return world_knows_item(world, item) ? item : item_look(world->content, item, world->seed);
}
