#include "rules/names/creature_names.h"

#include "rules/combat/known_powers.h"

// The user is turned to its target, and anyone else to the user.
static bool is_turned(const NameLookup *lookup) {
    const StatBlock *other =
        lookup->symbol.subject == SUBJECT_USER ? lookup->subjects->target : lookup->subjects->user;
    if (!lookup->who || !other || point_equal(other->at, lookup->who->at))
        return false;
    Point facing = stat_block_facing(lookup->who);
    Point way = point_toward(lookup->who->at, other->at);
    return FACES_ACROSS - int_sign(facing.x * way.x + facing.y * way.y) == lookup->ref;
}

static int rounds_left(const World *world, const StatBlock *who, StatusRef status) {
    int index = stat_block_find_status(who, status);
    return index < 0 ? 0
                     : int_min(active_rounds(&who->statuses.items[index], world->clock), ENDLESS_ROUNDS - 1);
}

static int count_statuses(const World *world, const StatBlock *who, StatusSort sort) {
    int count = 0;
    EACH (const ActiveStatus, active, who->statuses)
        count += status_is_of_sort(content_status(world->content, active->status), sort);
    return count;
}

// The names that take a carried item: uses and upgrades.
static int64_t read_item(const NameLookup *lookup) {
    const World *world = lookup->world;
    const Item *item = inventory_find_def(&world->items, lookup->who->inventory, lookup->ref);
    if (!item)
        return 0;
    return lookup->symbol.kind == SYMBOL_USES ? item_uses(world->content, item_as_stack(item))
                                              : item->make.upgrade;
}

static bool is_related(const NameLookup *lookup) {
    const StatBlock *user = lookup->subjects->user;
    const StatBlock *who = lookup->who;
    if (!user || !who || stat_block_id(who) == stat_block_id(user))
        return false;
    if (lookup->symbol.kind == SYMBOL_IS_MINE)
        return who->summoner && who->summoner == stat_block_id(user);
    return (lookup->symbol.kind == SYMBOL_IS_FOE ? sides_hostile : sides_friendly)(user->side, who->side);
}

static int count_summons(const World *world, const StatBlock *summoner) {
    int count = 0;
    EACH_CREATURE (block, &world->level)
        count += block->summoner && block->summoner == stat_block_id(summoner);
    return count;
}

// An argument of 0 stands for the status or the power in hand.
static DefRef record_meant(const NameLookup *lookup) {
    const Subjects *subjects = lookup->subjects;
    if (!lookup->ref && symbol_takes_status(lookup->symbol.kind))
        return subjects->status_in_hand;
    if (!lookup->ref && symbol_takes_power(lookup->symbol.kind) && subjects->in_hand)
        return release_root(subjects->in_hand);
    return lookup->ref;
}

int64_t creature_names_read(const NameLookup *lookup) {
    const StatBlock *who = lookup->who;
    const World *world = lookup->world;
    DefRef ref = record_meant(lookup);
    // clang-format off
    switch (lookup->symbol.kind) {
    case SYMBOL_ALIVE:      return !stat_block_has_died(who);
    case SYMBOL_WOUNDS:     return who->wounds;
    case SYMBOL_CONJURING:  return who->conjure.power;
    case SYMBOL_DRAWN:      return who->drawn && who->weapon;
    case SYMBOL_ASLEEP:     return who->mind.awareness == AWARE_ASLEEP;
    case SYMBOL_HUNTING:    return who->mind.awareness == AWARE_HUNTING;
    case SYMBOL_HOSTILE:    return side_is_foes(who->side);
    case SYMBOL_PHASE:      return who->phase;
    case SYMBOL_BARRIER:    return who->barrier;
    case SYMBOL_STEPS:      return who->trail.count;
    case SYMBOL_IS:         return who->monster == ref;
    case SYMBOL_CLASS:      return who->hero_class == ref || who->likeness.hero_class == ref;
    case SYMBOL_RANK:       return world_def(world, who)->rank == ref;
    case SYMBOL_ROUNDS:     return rounds_left(world, who, ref);
    case SYMBOL_STACKS:     return stat_block_stacks(world->content, who, ref);
    case SYMBOL_HAS:        return stat_block_find_status(who, ref) >= 0;
    case SYMBOL_ACTIVE:     return stat_block_find_sustained(who, ref) >= 0 || (ref && who->conjure.power == ref);
    case SYMBOL_KNOWS:      return known_powers_include(world, who, ref);
    case SYMBOL_COOLDOWN:   return stat_block_cooldown_rounds(who, ref, world->clock);
    case SYMBOL_COUNT:      return inventory_count(&world->items, who->inventory, ref);
    case SYMBOL_USES:
    case SYMBOL_UPGRADES:   return read_item(lookup);
    case SYMBOL_SUMMONS:    return count_summons(world, who);
    case SYMBOL_STATUSES:   return count_statuses(world, who, (StatusSort)ref);
    case SYMBOL_FACES:      return is_turned(lookup);
    case SYMBOL_IS_FOE: case SYMBOL_IS_ALLY:
    case SYMBOL_IS_MINE:    return is_related(lookup);
    case SYMBOL_IS_SOURCE:  return subjects_source(lookup->subjects) == who;
    default:                return 0;
    }
    // clang-format on
}
