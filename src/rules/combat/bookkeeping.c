#include "rules/combat/bookkeeping.h"

#include "rules/powers/power_now.h"

static LedgerEntry entry_by(const World *world, LedgerKind kind, const Caster *caster, PowerRef power) {
    return (LedgerEntry){kind,
                         world->clock,
                         caster->creature.generation,
                         caster->monster,
                         power,
                         .by_foe = power && side_is_foes(caster->side) && caster->monster};
}

static bool was_painted(const World *world, const Release *release) {
    const PowerDef *power = release_power(world, release);
    return (power->conjure.base && !release->indirect) || power->handler == HANDLER_TIMED;
}

void bookkeeping_note_release(const World *world, LedgerKind kind, const Release *release) {
    if (!world->ledger)
        return;
    LedgerEntry entry = entry_by(world, kind, &release->caster, release->power);
    entry.painted = was_painted(world, release);
    VEC_PUSH(world->ledger->entries, entry);
}

void bookkeeping_note_conjure(const World *world, LedgerKind kind, const StatBlock *block) {
    if (!world->ledger || !block->conjure.power)
        return;
    Caster caster = caster_of(world->content, block);
    VEC_PUSH(world->ledger->entries, entry_by(world, kind, &caster, block->conjure.power));
}

// A creature that bursts, or pays in blood, is not attacking itself.
static bool is_attack(const World *world, const StatBlock *victim, Cause cause) {
    if (cause.status || cause.terrain)
        return false;
    return cause.caster->creature.generation != stat_block_id(victim) ||
           power_is_aimed(content_power(world->content, cause.power));
}

void bookkeeping_note_harm(const World *world, const StatBlock *victim, Cause cause, int planned, int dealt) {
    if (!world->ledger)
        return;
    LedgerEntry entry = entry_by(world, LEDGER_HARM, cause.caster, cause.power);
    int guard = int_clamp(victim->stats[STAT_DAMAGE_TAKEN], -99, 0);
    entry.by_foe = entry.by_foe && is_attack(world, victim, cause);
    entry.victim = stat_block_id(victim);
    entry.to_foe = side_is_foes(victim->side);
    entry.taken = int_min(dealt, victim->barrier + victim->pools[POOL_HEALTH]);
    entry.lost = int_max(0, entry.taken - victim->barrier);
    entry.dealt = dealt;
    entry.unguarded = (int)((int64_t)planned * 100 / (100 + guard));
    VEC_PUSH(world->ledger->entries, entry);
}
