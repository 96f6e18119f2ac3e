#include "rules/powers/action_bar.h"

#include "rules/combat/stats.h"
#include "rules/narration.h"

static int slot_holding(const Avatar *avatar, PowerRef power) {
    for (int slot = 0; slot < BAR_SLOTS; slot++)
        if (avatar->bar[slot].power == power)
            return slot;
    return -1;
}

static int slot_meant_for(const Avatar *avatar, PowerRef power) {
    return refs_index(avatar->layout, BAR_SLOTS, power);
}

void action_bar_start(World *world, const PowerRef layout[BAR_SLOTS]) {
    Avatar *avatar = &world->avatar;
    for (int slot = 0; slot < BAR_SLOTS; slot++)
        avatar->layout[slot] = layout[slot];
    EACH (const RefAmount, place, world_def(world, world_hero(world))->bar) {
        int slot = int_clamp(place->amount, 1, BAR_SLOTS) - 1;
        if (!avatar->layout[slot] && slot_meant_for(avatar, place->ref) < 0)
            avatar->layout[slot] = place->ref;
    }
}

// Puts a power in its own slot of the layout, else in one that no other is meant for, else in any of the
// first `slots`.
static bool place(Avatar *avatar, PowerRef power, int slots) {
    const PowerRef preferences[] = {power, 0, -1};
    for (int i = 0; i < COUNT_OF(preferences); i++) {
        for (int slot = 0; slot < (i ? slots : BAR_SLOTS); slot++) {
            bool suits = preferences[i] < 0 || avatar->layout[slot] == preferences[i];
            if (suits && !avatar->bar[slot].power && !avatar->bar[slot].locked) {
                avatar->bar[slot].power = power;
                return true;
            }
        }
    }
    return false;
}

// A consumable that has run out keeps its slot, but a power that went with an item or a quest makes way.
static bool replace_lost(World *world, PowerRef power, int slots) {
    for (int slot = 0; slot < slots; slot++) {
        BarSlot held = world->avatar.bar[slot];
        if (!held.power || held.locked || item_supplies_power(world->content, held.power) ||
            held.power == world->avatar.attack ||
            held.power == known_powers_own_attack(world, world_hero(world)) ||
            known_powers_include(world, world_hero(world), held.power))
            continue;
        action_bar_withdraw(world, held.power);
        world->avatar.bar[slot].power = power;
        return true;
    }
    return false;
}

// Consumables must not keep a power off the bar. The power takes the slot of the consumable that the hero has
// fewest of.
static void displace_consumable(World *world, PowerRef power) {
    Avatar *avatar = &world->avatar;
    const StatBlock *hero = world_hero(world);
    BarSlot *chosen = NULL;
    for (BarSlot *slot = avatar->bar; slot < avatar->bar + BAR_SLOTS; slot++) {
        if (slot->locked || slot_meant_for(avatar, slot->power) >= 0 ||
            !item_supplies_power(world->content, slot->power) ||
            known_powers_include(world, hero, slot->power))
            continue;
        if (!chosen || known_powers_uses_left(world, hero, slot->power) <
                           known_powers_uses_left(world, hero, chosen->power))
            chosen = slot;
    }
    Message name = msg_data(content_power(world->content, power)->head.name);
    if (chosen) {
        NARRATE(world, INK_GOLD,
                MSG("{power} replaces {other} on the bar.", name,
                    msg_data(content_power(world->content, chosen->power)->head.name)));
        chosen->power = power;
    } else {
        NARRATE(world, INK_GOLD, MSG("The bar has no room for {power}.", name));
    }
}

// The slot that held the plain attack goes on holding it, whatever weapon supplies it.
static void follow_attack(World *world) {
    Avatar *avatar = &world->avatar;
    PowerRef old = avatar->attack;
    avatar->attack = known_powers_plain_attack(world, world_hero(world));
    int slot = old && old != avatar->attack ? slot_holding(avatar, old) : -1;
    int other = slot_holding(avatar, avatar->attack);
    if (slot < 0 || avatar->bar[slot].locked || (other >= 0 && avatar->bar[other].locked))
        return;
    if (other >= 0)
        avatar->bar[other].power = 0;
    avatar->bar[slot].power = avatar->attack;
    int home = slot_meant_for(avatar, old);
    if (home >= 0 && !avatar->bar[home].power && !avatar->bar[home].locked &&
        old == known_powers_own_attack(world, world_hero(world)))
        avatar->bar[home].power = old;
}

void action_bar_offer_new(World *world) {
    Avatar *avatar = &world->avatar;
    follow_attack(world);
    PowerList powers;
    known_powers_usable(world, world_hero(world), &powers);
    EACH (const PowerRef, power, powers) {
        if (content_power(world->content, *power)->use == USE_PASSIVE ||
            REFS_INCLUDE(avatar->slotted, *power))
            continue;
        VEC_PUSH(avatar->slotted, *power);
        bool is_known = known_powers_include(world, world_hero(world), *power);
        // A stray click must not spend a potion, so consumables keep off the mouse's buttons.
        int slots = is_known || !item_supplies_power(world->content, *power) ? BAR_SLOTS : BAR_SLOT_M1;
        // A form passes, so its powers take only empty slots.
        bool may_evict = !world_hero(world)->guise.form;
        if (slot_holding(avatar, *power) < 0 && !place(avatar, *power, slots) && may_evict &&
            !replace_lost(world, *power, slots) && is_known)
            displace_consumable(world, *power);
    }
}

Refusal action_bar_bind(World *world, int slot, PowerRef power) {
    Avatar *avatar = &world->avatar;
    if (slot < 0 || slot >= BAR_SLOTS)
        return REFUSAL_INVALID;
    int source = power ? slot_holding(avatar, power) : -1;
    if (avatar->bar[slot].locked || (source >= 0 && avatar->bar[source].locked))
        return REFUSAL_SLOT_LOCKED;
    if (power && content_power(world->content, power)->use == USE_PASSIVE)
        return REFUSAL_PASSIVE;
    if (power && source < 0 && !REFS_INCLUDE(avatar->slotted, power))
        return REFUSAL_UNKNOWN_POWER;
    if (source >= 0)
        avatar->bar[source].power = avatar->bar[slot].power;
    avatar->bar[slot].power = power;
    return REFUSAL_NONE;
}

Refusal action_bar_toggle_lock(World *world, int slot) {
    if (slot < 0 || slot >= BAR_SLOTS)
        return REFUSAL_INVALID;
    world->avatar.bar[slot].locked = !world->avatar.bar[slot].locked;
    return REFUSAL_NONE;
}

void action_bar_withdraw(World *world, PowerRef power) {
    Avatar *avatar = &world->avatar;
    int slot = slot_holding(avatar, power);
    if (slot >= 0)
        avatar->bar[slot] = (BarSlot){0};
    for (int i = avatar->slotted.count - 1; i >= 0; i--)
        if (avatar->slotted.items[i] == power)
            REMOVE_AT(avatar->slotted, i);
}
