#include "world/world.h"

#include <string.h>

static void free_scratch(World *scratch) {
    scratch->cache.visible = scratch->notes.sight; // the rest of these are borrowed from the real world
    scratch->cache.forms = NULL;
    scratch->level.known.cells = NULL;
    scratch->level.remembered = NULL;
    scratch->shown = (Scene){0};
    world_free(scratch);
}

static void free_cache(LevelCache *cache) {
    VEC_FREE(cache->schedule);
    free(cache->visible);
    free(cache->threats);
    free(cache->unwatched);
    VEC_FREE(cache->threatened);
    for (int i = 0; i < COUNT_OF(cache->paths_to_hero); i++)
        path_free(&cache->paths_to_hero[i].map);
    path_free(&cache->scratch);
    for (int i = 0; cache->scratch_worlds && i < SCRATCH_MAP_COUNT; i++)
        free_scratch(&cache->scratch_worlds[i]);
    free(cache->scratch_worlds);
    power_forms_free(cache->forms);
}

void world_forget_events(World *world) {
    while (world->said.count)
        message_release(world->said.items[--world->said.count]);
    world->events.count = 0;
}

static void free_words(World *world) {
    EACH (const QuestNote, entry, world->quest_notes)
        message_release(entry->said);
    VEC_FREE(world->quest_notes);
    while (world->log.count)
        message_release(world->log.items[--world->log.count]);
    world_forget_events(world);
    VEC_FREE(world->said);
}

void world_free(World *world) {
    VEC_FREE(world->avatar.raised);
    VEC_FREE(world->avatar.bought);
    VEC_FREE(world->avatar.slotted);
    VEC_FREE(world->avatar.lapsed);
    VEC_FREE(world->avatar.services);
    VEC_FREE(world->avatar.widened);
    VEC_FREE(world->avatar.prepared);
    level_free(&world->level);
    items_free(&world->items);
    VEC_FREE(world->avatar.identified);
    VEC_FREE(world->avatar.outgrown);
    VEC_FREE(world->flags);
    VEC_FREE(world->visits);
    VEC_FREE(world->deeds.done_before);
    VEC_FREE(world->deeds.locked_glyphs);
    VEC_FREE(world->deeds.locked_ways);
    VEC_FREE(world->deeds.counts);
    free_words(world);
    VEC_FREE(world->jobs.waiting);
    free_cache(&world->cache);
    VEC_FREE(world->events);
    scene_free(&world->shown);
    VEC_FREE(world->notes.outcomes);
    VEC_FREE(world->notes.cells);
}

void world_reset_cache(World *world) {
    int area = world->level.width * world->level.height;
    free_cache(&world->cache);
    world->cache = (LevelCache){.size = {world->level.width, world->level.height},
                                .visible = memory_alloc(area, 1),
                                .threats = memory_alloc(area, sizeof(Threat)),
                                .threats_stale = true,
                                .unwatched = memory_alloc(MAX_CREATURES, sizeof(bool)),
                                .forms = power_forms_new(),
                                .scratch_worlds = memory_alloc(SCRATCH_MAP_COUNT, sizeof(World))};
}

bool world_is_laid_out(const World *world, Point at) {
    const Level *level = &world->level;
    return level->creatures.count && level_contains(level, at) &&
           point_equal(world->cache.size, (Point){level->width, level->height});
}

bool world_has_plot(const World *world, PlotRef plot) {
    const PlotDef *def = content_plot(world->content, plot);
    if (*def->one_of && !world->record.has_forks)
        return def->usual && !content_plot_is_replaced(world->content, plot);
    return content_plot_in_play(world->content, plot, world->seed);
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

bool world_hero_is_unwarned(const World *world) {
    if (world->combat.is_even) // a trial hides nothing, and mercy would be a way through it
        return false;
    const StatBlock *hero = world_hero(world);
    return hero->pools[POOL_HEALTH] == stat_block_max(hero, POOL_HEALTH) &&
           !scene_cell(&world->shown, hero->at)->danger_at;
}

void world_note_warnings(const World *world, Avatar *avatar) {
    avatar->unwarned = world_hero_is_unwarned(world);
    avatar->seen_statuses.count = 0;
    EACH (const ActiveStatus, active, world_hero(world)->statuses)
        avatar->seen_statuses.items[avatar->seen_statuses.count++] = active->status;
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
