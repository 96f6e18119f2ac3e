#include "game/revenant.h"

#include "base/text.h"
#include "game/game_state.h"
#include "protocol/hero_name.h"
#include "rules/combat/population.h"
#include "rules/combat/stats.h"
#include "rules/items/belongings.h"
#include "rules/items/prizes.h"
#include "rules/narration.h"

enum { UNFIT_CELLS = CELL_SOLID | CELL_HARMFUL | CELL_STAIRS, FAR_ENOUGH = 9 };

static void keep_powers(const World *world, Grave *grave) {
    StatBlock bare = *world_hero(world); // without what gear, statuses and a form lend
    bare.inventory = (InventoryHandle){0};
    bare.statuses.count = 0;
    bare.guise.form = 0;
    PowerList powers;
    known_powers_list(world, &bare, &powers);
    for (int i = 0; i < int_min(powers.count, GRAVE_POWERS); i++)
        grave->powers.items[grave->powers.count++] = powers.items[i];
    EACH (const HeldGlyph, held, bare.glyphs)
        if (REFS_INCLUDE(grave->powers, held->power) && grave->glyphs.count < MOST_GLYPHS)
            grave->glyphs.items[grave->glyphs.count++] = *held;
}

static void keep_gear(const World *world, Grave *grave) {
    const Content *content = world->content;
    InventoryHandle bag = world_hero(world)->inventory;
    int best = -1;
    for (int i = 0; i < inventory_size(&world->items, bag); i++) {
        const Item *item = inventory_at(&world->items, bag, i);
        const ItemDef *def = content_item(content, item->def);
        if (!item->worn)
            continue;
        grave->weapon = content_slot(content, def->slot)->weapon ? item->def : grave->weapon;
        grave->armour = *def->outfit ? item->def : grave->armour;
        grave->attack = def->attack ? def->attack : grave->attack;
        if (!def->quest && item_value(content, item_as_stack(item)) > best) {
            grave->heirloom = item_as_stack(item);
            best = item_value(content, grave->heirloom);
        }
    }
}

Grave game_make_grave(const Game *game) {
    const World *world = &game->world;
    const StatBlock *hero = world_hero(world);
    Grave grave = {.seed = world->seed,
                   .hero_class = hero->hero_class,
                   .level = hero->stats[STAT_LEVEL],
                   .floor = world->level.floor,
                   .killer = world->record.killer,
                   .attack = world_def(world, hero)->attack};
    text_copy_whole(grave.name, sizeof grave.name, game_run(game).terms.name);
    keep_powers(world, &grave);
    keep_gear(world, &grave);
    return grave;
}

const Grave *game_grave_at_rest(const Game *game) {
    return game->world.record.grave_at_rest ? &game->world.record.grave : NULL;
}

const char *game_revenant_name(const Game *game, MonsterRef monster) {
    const Grave *grave = world_grave_of(&game->world, monster);
    return grave ? grave->name : NULL;
}

void revenant_foretell(World *world) {
    const Grave *grave = world_grave_of(world, world_rules(world)->revenant);
    const FloorDef *floor = content_floor(world->content, world->record.grave.floor);
    if (grave)
        NARRATE(world, INK_SIGIL,
                MSG("They say that {name} has been seen in {floor}, on depth {depth}, and is still dead.",
                    msg_hero_name(world->content, grave->name), msg_name(INK_GOLD, &floor->head),
                    msg_int(floor->stated_depth)));
}

// The best cell is in the open and far from everyone, the hero too, so that the fight is theirs alone.
static int seclusion_of(const Level *level, Point at) {
    int gap = FAR_ENOUGH;
    EACH_CREATURE (block, level)
        gap = int_min(gap, point_steps(at, block->at));
    int open = 0;
    for (int side = 0; side < DIRECTION_COUNT; side++)
        open += !grid_has(&level->grid, point_add(at, DIRECTIONS[side]), UNFIT_CELLS);
    return gap + open;
}

static bool find_place(const Level *level, Point *found) {
    DistanceMap steps = {0};
    path_flood(&steps, &level->grid, (Flood){&level->entry, 1, CELL_BARRIER | CELL_HARMFUL});
    int best = 0;
    EACH_POINT (at, level_bounds(level)) {
        if (path_distance(&steps, at) == PATH_UNREACHED || !level_is_free(level, at) ||
            grid_has(&level->grid, at, UNFIT_CELLS) || level_first_hazard(level, at) ||
            (level->arena.width && rect_contains(rect_inset(level->arena, -1), at)))
            continue;
        int seclusion = seclusion_of(level, at);
        if (seclusion > best) {
            best = seclusion;
            *found = at;
        }
    }
    path_free(&steps);
    return best > 0;
}

void revenant_raise(World *world) {
    MonsterRef monster = world_rules(world)->revenant;
    const Grave *grave = world_grave_of(world, monster);
    Point at = {0};
    if (!grave || grave->floor != world->level.floor || !find_place(&world->level, &at))
        return;
    StatBlock *block = population_add(world, monster, 0, at, AWARE_ASLEEP);
    block->likeness = (Likeness){.hero_class = grave->hero_class, .attack = grave->attack};
    EACH (const PowerRef, power, grave->powers)
        VEC_PUSH(block->learned, *power);
    EACH (const HeldGlyph, held, grave->glyphs)
        VEC_PUSH(block->glyphs, *held);
    ItemRef heirloom = grave->heirloom.def;
    if (heirloom && !(content_item(world->content, heirloom)->artifact && prizes_was_had(world, heirloom)))
        belongings_receive(world, block, (ItemStack){heirloom, 1, grave->heirloom.make});
    stats_refresh(world, block);
    population_raise_to_level(world, block, world_floor(world)->stated_depth);
}

void revenant_announce(World *world) {
    EACH_CREATURE (block, &world->level)
        if (world_grave_of(world, block->monster) && world->record.grave.floor == world->level.floor)
            NARRATE(
                world, INK_SIGIL,
                MSG("{name} fell on this floor, and has not left.", msg_verbatim(world->record.grave.name)));
}
