#include "rules/avatar.h"

#include "protocol/refusals.h"
#include "rules/ai/enemy_motion.h"
#include "rules/combat/combat.h"
#include "rules/combat/movement.h"
#include "rules/combat/pools.h"
#include "rules/combat/stats.h"
#include "rules/items/belongings.h"
#include "rules/items/gear.h"
#include "rules/items/identification.h"
#include "rules/items/shop.h"
#include "rules/items/tomes.h"
#include "rules/map/terrain.h"
#include "rules/narration.h"
#include "rules/powers/hazard_manager.h"
#include "rules/powers/powers.h"
#include "rules/report.h"
#include "rules/story/dialogue.h"
#include "rules/timeline.h"

Refusal avatar_wait(World *world) {
    StatBlock *hero = world_hero(world);
    timeline_spend_delay(world, hero, STEP_DELAY);
    return REFUSAL_NONE;
}

static Refusal step(World *world, Point to) {
    StatBlock *hero = world_hero(world);
    if (stat_block_is(hero, STAT_ROOTED))
        return REFUSAL_ROOTED;
    if (movement_is_barred(world, hero, to))
        return REFUSAL_BLOCKED;
    movement_step(world, hero, to);
    report_rules_cue(world, CUE_STEP, to);
    return REFUSAL_NONE;
}

static Refusal pass_friend(World *world, StatBlock *other) {
    const StatBlock *hero = world_hero(world);
    Point to = other->at;
    if (stat_block_is(hero, STAT_ROOTED))
        return REFUSAL_ROOTED;
    if (movement_is_barred(world, hero, to) || movement_is_barred(world, other, hero->at))
        return REFUSAL_BLOCKED;
    return enemy_make_way(world, other, hero->at) ? step(world, to) : REFUSAL_BLOCKED;
}

static Refusal bump_creature(World *world, StatBlock *other) {
    StatBlock *hero = world_hero(world);
    if (sides_hostile(hero->side, other->side))
        return powers_activate(world, hero, known_powers_plain_attack(world, hero),
                               (Aim){other->self, other->at});
    if (side_is_heros(other->side))
        return pass_friend(world, other);
    bool answers = stat_block_is_bystander(other) &&
                   (dialogue_begin(world, other->monster, other) || shop_begin(world, other->self));
    return answers ? REFUSAL_NONE : REFUSAL_BLOCKED;
}

// A door is opened and entered in one step.
static Refusal bump_terrain(World *world, Point to) {
    const Level *level = &world->level;
    if (terrain_is_locked(world, terrain_openable(world->content, *level_cell(level, to)), to))
        return REFUSAL_LOCKED;
    if (!terrain_open(world, to, world_hero(world)->self))
        return REFUSAL_BLOCKED;
    bool walks_in = !grid_has(&level->grid, to, CELL_SOLID) && step(world, to) == REFUSAL_NONE;
    return walks_in ? REFUSAL_NONE : avatar_wait(world);
}

Refusal avatar_bump(World *world, Point to) {
    const Level *level = &world->level;
    if (!level_inside(level, to))
        return REFUSAL_BLOCKED;
    if (level_creature_at(level, to))
        return bump_creature(world, level_creature_at(level, to));
    return grid_has(&level->grid, to, CELL_SOLID) ? bump_terrain(world, to) : step(world, to);
}

void avatar_rest_round(World *world) {
    timeline_spend(world, world_hero(world), ROUND_TICKS);
    EACH (const CreatureHandle, handle, world->level.friends) {
        StatBlock *member = level_living(&world->level, *handle);
        for (Pool pool = 0; pool < POOL_COUNT; pool++)
            if (pools_rest_fills(world, member, pool))
                member->pools[pool] += combat_room_for(
                    member, pool,
                    int_divide_up(stat_block_max(member, pool) * world_rules(world)->rest_percent, 100));
    }
}

bool avatar_is_rested(const World *world) {
    EACH (const CreatureHandle, handle, world->level.friends)
        for (Pool pool = 0; pool < POOL_COUNT; pool++)
            if (combat_room_for(level_living(&world->level, *handle), pool, 1) &&
                pools_rest_fills(world, level_living(&world->level, *handle), pool))
                return false;
    return true;
}

Refusal avatar_pick_up(World *world) {
    Refusal refusal = belongings_pick_up(world, world_hero(world)->at, true);
    return refusal ? refusal : avatar_wait(world);
}

static Item *find_in_bag(const World *world, ItemId id) {
    return inventory_find(&world->items, world_hero(world)->inventory, id);
}

// The loader has checked that an unknown item's power cannot be refused.
static Refusal try_unknown(World *world, const Item *item) {
    StatBlock *hero = world_hero(world);
    identification_announce(world, item->def);
    return powers_activate(world, hero, content_item(world->content, item->def)->use_power,
                           (Aim){hero->self, hero->at});
}

Refusal avatar_use_item(World *world, ItemId id) {
    Item *item = find_in_bag(world, id);
    if (!item)
        return REFUSAL_INVALID;
    const ItemDef *def = content_item(world->content, item->def);
    if (def->slot)
        return gear_toggle_worn(world, item);
    if (!world_knows_item(world, item->def))
        return try_unknown(world, item);
    return def->teaches || def->offers ? tomes_read(world, item) : REFUSAL_NOT_USABLE;
}

Refusal avatar_drop(World *world, ItemId id) {
    Item *item = find_in_bag(world, id);
    return item ? belongings_drop(world, item) : REFUSAL_INVALID;
}

void avatar_on_enter(World *world) {
    Point at = world_hero(world)->at;
    if (belongings_pick_up(world, at, false) == REFUSAL_BAG_FULL)
        NARRATE(world, INK_QUIET, msg_refusal(REFUSAL_BAG_FULL));
    if (level_charges(&world->level, world->content, at))
        NARRATE(world, INK_SIGIL, MSG("You stand on a sigil. It will empower your next casts."));
    hazard_manager_spot_traps(world);
    terrain_find_secrets(world);
}
