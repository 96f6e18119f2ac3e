#include "dungeon/site.h"

#include "content/loot.h"
#include "dungeon/seed_choices.h"
#include "dungeon/steps/sketch.h"

#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>

enum { MOST_REROLLS = 20 };

void site_open(Site *site, Size size) {
    int count = size.width * size.height;
    Blueprint *blueprint = site->blueprint;
    blueprint->width = size.width;
    blueprint->height = size.height;
    blueprint->ground = memory_alloc(count, sizeof *blueprint->ground);
    blueprint->props = memory_alloc(count, sizeof *blueprint->props);
    for (int i = 0; i < count; i++)
        blueprint->ground[i] = site->theme->wall;
    site->grid = (Grid){size.width, size.height, memory_alloc(count, 1)};
    site->marks = (Grid){size.width, size.height, memory_alloc(count, 1)};
    memset(site->grid.cells, (int)content_terrain_flags(site->content, site->theme->wall), (size_t)count);
    memset(site->marks.cells, MARK_WALL, (size_t)count);
    site->room_at = memory_alloc(count, sizeof *site->room_at);
    VEC_PUSH(site->rooms, (Room){.closed = true});
}

void site_close(Site *site) {
    free(site->grid.cells);
    free(site->marks.cells);
    free(site->room_at);
    VEC_FREE(site->rooms);
    VEC_FREE(site->floor_cells);
    path_free(&site->from_entry);
    path_free(&site->scratch);
}

bool site_fail(Site *site, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(site->failure, sizeof site->failure, format, arguments);
    va_end(arguments);
    return false;
}

bool site_includes(const Site *site, const DefHead *subject, int percent) {
    return site->includes_everything ? percent > 0 : seed_passes_chance(site->seed, subject, percent);
}

bool site_keeps_monster(const Site *site, MonsterRef monster) {
    return site->theme->draw == 100 || seed_keeps_monster(site->content, site->theme, monster, site->seed);
}

static void set_cell(Site *site, Point at, TerrainRef ground, TerrainRef prop) {
    int index = grid_index(&site->grid, at);
    site->blueprint->ground[index] = ground;
    site->blueprint->props[index] = prop;
    site->grid.cells[index] = (uint8_t)(content_cell_flags(site->content, ground, prop));
}

void site_paint(Site *site, Point at, TerrainRef terrain) {
    if (!terrain)
        return;
    if (terrain_is_prop(content_terrain(site->content, terrain)))
        set_cell(site, at, site_ground(site, at), terrain);
    else
        set_cell(site, at, terrain, site_prop(site, at));
}

void site_dig(Site *site, Point at) {
    set_cell(site, at, site->theme->floor, 0);
    site->marks.cells[grid_index(&site->marks, at)] &= (uint8_t)~MARK_WALL;
}

static void add(Site *site, Placement placement) {
    VEC_PUSH(site->blueprint->placements, placement);
    site_mark(site, placement.at, MARK_TAKEN);
}

Placement *site_add_monster(Site *site, Point at, MonsterRef monster) {
    const CreatureDef *creature = content_monster(site->content, monster);
    bool hostile = side_is_foes(creature->side);
    bool asleep = hostile && rng_percent(site->rng, creature->sleep_chance);
    add(site, (Placement){KIND_MONSTER, monster, at, 1, asleep ? AWARE_ASLEEP : AWARE_WANDERING});
    site_mark(site, at, hostile ? 0 : MARK_BLOCKED);
    site_room(site, at)->monsters++;
    return &site->blueprint->placements.items[site->blueprint->placements.count - 1];
}

void site_form_band(Site *site, int first) {
    const Placement *leader = NULL;
    for (int i = first; i < site->blueprint->placements.count; i++) {
        Placement *thing = &site->blueprint->placements.items[i];
        const CreatureDef *creature =
            content_monster(site->content, thing->kind == KIND_MONSTER ? thing->ref : 0);
        if (thing->kind != KIND_MONSTER || !(side_is_foes(creature->side) || creature->stake))
            continue;
        if (!leader) {
            leader = thing;
            site->bands++;
        }
        thing->band = site->bands;
        if (side_is_foes(creature->side) && creature->sleep_chance)
            thing->awareness = leader->awareness;
    }
}

bool site_is_native(const Site *site, const CreatureDef *creature, Point at) {
    return REFS_INCLUDE(creature->native, site_ground(site, at)) ||
           REFS_INCLUDE(creature->native, site_prop(site, at));
}

// A replacement for a vault's monster that this seed leaves out: of the theme's monsters that can live at the
// cell, the nearest in experience. 0 for none.
static MonsterRef stand_in_for(Site *site, MonsterRef dropped, Point at) {
    MonsterRef chosen = 0;
    int least = INT_MAX;
    int ties = 0;
    EACH (const RefAmount, monster, site->theme->monsters) {
        const CreatureDef *creature = content_monster(site->content, monster->ref);
        bool can_live = site_is_native(site, creature, at) ||
                        !(creature->confined || grid_has(&site->grid, at, CELL_HARMFUL));
        int gap = abs(creature->xp - content_monster(site->content, dropped)->xp);
        if (gap > least || !can_live || !site_keeps_monster(site, monster->ref))
            continue;
        ties = gap < least ? 1 : ties + 1;
        least = gap;
        chosen = rng_below(site->rng, ties) ? chosen : monster->ref;
    }
    return chosen;
}

static void add_dweller(Site *site, Point at, MonsterRef meant, bool is_lair) {
    MonsterRef monster = site_keeps_monster(site, meant) ? meant : stand_in_for(site, meant, at);
    if (monster)
        site_add_monster(site, at, monster)->is_lair = is_lair;
}

void site_add_item(Site *site, Point at, RefAmount stack) {
    add(site, (Placement){KIND_ITEM, stack.ref, at, stack.amount});
    site_room(site, at)->items++;
}

static bool is_on_offer(const Site *site, ItemRef item) {
    EACH (const Placement, other, site->blueprint->placements)
        if (other->kind == KIND_ITEM && other->ref == item && site_prop_def(site, other->at)->choice)
            return true;
    return false;
}

void site_add_loot(Site *site, Point at, LootRef table) {
    if (!table)
        return;
    int depth = site->floor ? site->floor->loot_depth : 0;
    LootDrop drop = loot_roll(site->content, table, depth, site->rng);
    // Items on pedestals are offered as a choice, so an empty roll or a repeat is rolled again.
    for (int i = 0; i < MOST_REROLLS && site_prop_def(site, at)->choice &&
                    (!drop.count || is_on_offer(site, drop.items[0].stack.ref));
         i++)
        drop = loot_roll(site->content, table, depth, site->rng);
    EACH (const LootFind, find, drop) {
        site_add_item(site, at, find->stack);
        site->blueprint->placements.items[site->blueprint->placements.count - 1].table = find->table;
    }
}

void site_add_hazard(Site *site, Point at, HazardRef hazard) {
    add(site, (Placement){KIND_HAZARD, hazard, at, 1});
    site_mark(site, at, MARK_BLOCKED);
}

// The first drawing to name a landmark's cell keeps it.
static void choose_once(Site *site, Point at, Point *landmark, bool *chosen) {
    if (*chosen)
        return;
    *landmark = at;
    *chosen = true;
    site_mark(site, at, MARK_TAKEN);
}

static void apply_entry(Site *site, Point at, const LegendEntry *entry) {
    switch (entry->kind) {
    case LEGEND_MONSTER:
        site_add_monster(site, at, entry->ref);
        break;
    case LEGEND_DWELLER:
    case LEGEND_LAIR:
        add_dweller(site, at, entry->ref, entry->kind == LEGEND_LAIR);
        break;
    case LEGEND_ITEM:
        site_add_item(site, at, (RefAmount){entry->ref, 1});
        break;
    case LEGEND_LOOT:
        site_add_loot(site, at, entry->ref);
        break;
    case LEGEND_HAZARD:
        site_add_hazard(site, at, entry->ref);
        break;
    case LEGEND_ENTRY:
        choose_once(site, at, &site->blueprint->entry, &site->entry_chosen);
        break;
    case LEGEND_EXIT:
        choose_once(site, at, &site->blueprint->exit, &site->exit_chosen);
        break;
    case LEGEND_BOSS:
        choose_once(site, at, &site->boss_at, &site->boss_chosen);
        break;
    case LEGEND_SPOT:
        site_mark(site, at, MARK_SPOT);
        break;
    default: // terrain and choices are already in the tile
        break;
    }
}

static void stamp_open_tile(Site *site, const PieceTile *tile, Point at) {
    bool inside = rect_contains(site_inside(site), at);
    unsigned flags = content_cell_flags(site->content, tile->ground, tile->prop);
    if (!inside && !(flags & CELL_BARRIER))
        return;
    site_dig(site, at);
    set_cell(site, at, tile->ground, tile->prop);
    site->room_at[grid_index(&site->grid, at)] = site->rooms.count - 1;
    site_room(site, at)->sigils += content_terrain(site->content, tile->prop)->charges > 0;
    if (tile->places_things && inside)
        EACH (const LegendEntry, entry, *tile->legend)
            if (entry->symbol == tile->symbol)
                apply_entry(site, at, entry);
    site_add_loot(site, at, content_terrain(site->content, tile->prop)->loot);
}

void site_stamp(Site *site, const Piece *piece, Point origin) {
    int first = site->blueprint->placements.count;
    VEC_PUSH(site->rooms, (Room){{origin.x, origin.y, piece->width, piece->height}, piece->kind});
    EACH_POINT (from, piece_bounds(piece)) {
        const PieceTile *tile = piece_tile(piece, from);
        Point at = point_add(origin, from);
        if (!tile->wall)
            stamp_open_tile(site, tile, at);
        else if (tile->legend && grid_contains(&site->grid, at) && site_marked(site, at, MARK_WALL))
            set_cell(site, at, tile->ground, tile->prop);
    }
    if (piece->together)
        site_form_band(site, first);
}

void site_divide_room(Site *site, int side) {
    int whole = site->rooms.count - 1;
    Room room = site->rooms.items[whole];
    for (int y = room.bounds.y; y < room.bounds.y + room.bounds.height; y += side) {
        for (int x = room.bounds.x; x < room.bounds.x + room.bounds.width; x += side) {
            Rect part = {x, y, int_min(side, site->grid.width - x), int_min(side, site->grid.height - y)};
            VEC_PUSH(site->rooms, (Room){part, room.kind});
            EACH_POINT (at, part)
                if (site->room_at[grid_index(&site->grid, at)] == whole)
                    site->room_at[grid_index(&site->grid, at)] = site->rooms.count - 1;
        }
    }
}
