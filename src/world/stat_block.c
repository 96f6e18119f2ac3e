#include "world/stat_block.h"

#include <string.h>

void stat_block_free(StatBlock *block) {
    VEC_FREE(block->gifts);
    VEC_FREE(block->learned);
    VEC_FREE(block->given_up);
    VEC_FREE(block->glyphs);
    VEC_FREE(block->marks);
    VEC_FREE(block->cooldowns);
}

int stat_block_ceiling(const StatBlock *block, Pool pool) {
    return pool == POOL_HEALTH ? int_max(1, stat_block_max(block, pool) - block->wounds)
                               : stat_block_max(block, pool);
}

int stat_block_reserved(const StatBlock *block, Pool pool) {
    int reserved = 0;
    EACH (const Sustained, running, block->sustained)
        reserved += running->pool == pool ? running->reserved : 0;
    return reserved;
}

int stat_block_find_status(const StatBlock *block, StatusRef status) {
    for (int i = 0; i < block->statuses.count; i++)
        if (block->statuses.items[i].status == status)
            return i;
    return -1;
}

int stat_block_find_sustained(const StatBlock *block, PowerRef power) {
    for (int i = 0; i < block->sustained.count; i++)
        if (block->sustained.items[i].power == power)
            return i;
    return -1;
}

bool stat_block_is_intangible(const Content *content, const StatBlock *block) {
    EACH (const ActiveStatus, active, block->statuses)
        if (content_status(content, active->status)->intangible)
            return true;
    return false;
}

bool stat_block_is_untargetable(const Content *content, const StatBlock *block) {
    EACH (const ActiveStatus, active, block->statuses)
        if (content_status(content, active->status)->untargetable)
            return true;
    return stat_block_is_intangible(content, block);
}

int stat_block_stacks(const Content *content, const StatBlock *block, StatusRef status) {
    int index = stat_block_find_status(block, status);
    return index < 0 ? 0 : active_stacks(content, &block->statuses.items[index]);
}

static Cooldown *find_cooldown(const StatBlock *block, PowerRef power) {
    EACH (Cooldown, cooldown, block->cooldowns)
        if (cooldown->power == power)
            return cooldown;
    return NULL;
}

int stat_block_cooldown_rounds(const StatBlock *block, PowerRef power, Tick now) {
    const Cooldown *cooldown = find_cooldown(block, power);
    if (cooldown && cooldown->turns)
        return cooldown->turns;
    if (!cooldown || cooldown->ready_at <= now)
        return 0;
    return rounds_until(cooldown->ready_at - now, cooldown->spares * cooldown->period);
}

static void set_cooldown(StatBlock *block, Cooldown cooldown) {
    Cooldown *running = find_cooldown(block, cooldown.power);
    if (running)
        *running = cooldown;
    else
        VEC_PUSH(block->cooldowns, cooldown);
}

void stat_block_start_cooldown(StatBlock *block, PowerRef power, Tick ready_at) {
    set_cooldown(block, (Cooldown){power, ready_at});
}

void stat_block_cool_for_turns(StatBlock *block, PowerRef power, int turns, Tick now) {
    set_cooldown(block, (Cooldown){power, now + turns * ROUND_TICKS, .turns = turns});
    block->counts_turns = true;
}

Charges stat_block_charges(const StatBlock *block, PowerRef power, int most, Tick now) {
    const Cooldown *cooldown = find_cooldown(block, power);
    if (!cooldown || cooldown->ready_at <= now)
        return (Charges){most};
    Tick owed = cooldown->ready_at - now;
    int queued = cooldown->period ? int_min((owed - 1) / cooldown->period, cooldown->spares) : 0;
    int left = queued == cooldown->spares ? 0 : int_max(1, most - 1 - queued);
    return (Charges){left, owed - queued * cooldown->period};
}

void stat_block_spend_charge(StatBlock *block, PowerRef power, int charges, Tick period, Tick now) {
    if (charges <= 1) {
        stat_block_start_cooldown(block, power, now + period);
        return;
    }
    period = int_min(period, LONGEST_TICKS / MAX_POWER_CHARGES);
    Charges had = stat_block_charges(block, power, charges, now);
    Tick next_in = had.next_in ? int_min(had.next_in, period) : period;
    int queued = int_min(charges - had.left, charges - 1);
    set_cooldown(block, (Cooldown){power, now + next_in + queued * period, charges - 1, period});
}

void stat_block_gift(StatBlock *block, Stat stat, int amount) {
    EACH (Modifier, gift, block->gifts) {
        if (gift->stat == stat) {
            gift->amount += amount;
            return;
        }
    }
    VEC_PUSH(block->gifts, (Modifier){stat, amount});
}

// A moment long past stays past, and never turns into the 0 that means none.
static void shift_moment(Tick *moment, Tick by) {
    *moment = by < 0 ? int_max(1, *moment + by) : *moment + by;
}

void stat_block_shift_time(StatBlock *block, Tick by) {
    shift_moment(&block->acts_at, by);
    shift_moment(&block->mind.noticed_at, by);
    EACH (Mark, mark, block->marks)
        if (mark->ends_at)
            shift_moment(&mark->ends_at, by);
    if (block->extra_actions)
        shift_moment(&block->extra_actions_at, by);
    if (block->left_until)
        shift_moment(&block->left_until, by);
    if (block->idle_at)
        shift_moment(&block->idle_at, by);
    if (block->returns_at)
        shift_moment(&block->returns_at, by);
    if (block->resolute_until)
        shift_moment(&block->resolute_until, by);
    if (block->barrier_until)
        shift_moment(&block->barrier_until, by);
    if (block->expires_at)
        shift_moment(&block->expires_at, by);
    if (block->stunned_until)
        shift_moment(&block->stunned_until, by);
    EACH (Cooldown, cooldown, block->cooldowns)
        shift_moment(&cooldown->ready_at, by);
    EACH (ActiveStatus, active, block->statuses)
        if (active->ends_at != NEVER)
            shift_moment(&active->ends_at, by);
}

// A companion who is won over to the hero's side is still a companion.
void stat_block_derive_side(StatBlock *block) {
    bool is_turned = block->guise.has_side && !stat_block_is_hero(block) &&
                     !sides_friendly(block->guise.side, block->own_side);
    block->side = is_turned ? block->guise.side : block->own_side;
}

SpriteRef stat_block_borrowed_sprite(const Content *content, const StatBlock *block) {
    MonsterRef monster = block->guise.form ? block->guise.form : block->likeness.monster;
    if (monster)
        return content_monster(content, monster)->sprite;
    return block->likeness.hero_class ? content_class(content, block->likeness.hero_class)->sprite : 0;
}

bool stat_block_is_native(const Content *content, const StatBlock *block, TerrainRef terrain) {
    return REFS_INCLUDE(stat_block_body(content, block)->native, terrain);
}

Caster caster_of(const Content *content, const StatBlock *block) {
    DamageTypeRef type = content_item(content, block->weapon)->damage_type;
    Caster caster; // not zeroed: every hook and every plan makes one
    caster.creature = block->self;
    caster.monster = block->monster;
    caster.side = block->side;
    caster.weapon_type = type ? type : content_rules(content)->unarmed_type;
    memcpy(caster.pools, block->pools, sizeof caster.pools);
    memcpy(caster.stats, block->stats, sizeof caster.stats);
    return caster;
}

Caster caster_wild(const Content *content) {
    Caster caster = {.side = SIDE_WILD, .weapon_type = content_rules(content)->unarmed_type};
    memcpy(caster.stats, content_monster(content, 0)->stats, sizeof caster.stats);
    return caster;
}

bool sides_friendly(Side a, Side b) {
    return a != SIDE_WILD && (a == b || (side_is_heros(a) && side_is_heros(b)));
}

bool sides_hostile(Side a, Side b) {
    return a != SIDE_NEUTRAL && b != SIDE_NEUTRAL && !sides_friendly(a, b);
}

unsigned relation_to(CreatureHandle user, Side user_side, const StatBlock *other) {
    unsigned party = user_side == SIDE_PARTY && other->side == SIDE_PARTY ? WHO_PARTY : 0U;
    if (user.generation == other->self.generation)
        return WHO_SELF | party;
    if (sides_friendly(user_side, other->side))
        return WHO_FRIENDLY | party;
    return sides_hostile(user_side, other->side) ? WHO_HOSTILE : 0U;
}

bool relation_affected(unsigned mask, unsigned relation) {
    const unsigned others = WHO_FRIENDLY | WHO_HOSTILE;
    return relation ? (mask & relation) != 0 : (mask & others) == others;
}

void cooldown_shorten(Cooldown *cooldown, int rounds, Tick now) {
    cooldown->ready_at = now + int_clamp(cooldown->ready_at - now - rounds * ROUND_TICKS, 0, LONGEST_TICKS);
    if (!cooldown->turns)
        return;
    cooldown->turns = int_clamp(cooldown->turns - rounds, 0, ENDLESS_ROUNDS - 1);
    cooldown->ready_at = now + cooldown->turns * ROUND_TICKS;
}
