// Tells when a potion, a bandage or the like would be spent for nothing.
#include "game/game_state.h"
#include "rules/combat/combat.h"
#include "rules/combat/stats.h"
#include "rules/powers/planner.h"

static bool has_ailment(const World *world, const StatBlock *block) {
    EACH (const ActiveStatus, active, block->statuses)
        if (content_status(world->content, active->status)->harmful)
            return true;
    return false;
}

// Whatever is not a remedy is taken to be wanted.
static bool is_needless(const World *world, const StatBlock *hero, const Effect *effect) {
    switch (effect->kind) {
    case EFFECT_HEAL:
        return !combat_room_for(hero, POOL_HEALTH, 1);
    case EFFECT_RESTORE:
        return !combat_room_for(hero, effect->pool, 1);
    case EFFECT_MEND:
        return !hero->wounds;
    case EFFECT_CURE:
        return stat_block_find_status(hero, effect->ref) < 0;
    case EFFECT_CLEANSE:
        return !has_ailment(world, hero);
    default:
        return false;
    }
}

bool game_would_waste(const Game *game, Command use) {
    const World *world = &game->world;
    const StatBlock *hero = world_hero(world);
    if (!stats_consumable(world, hero, use.power))
        return false;
    Plan plan;
    game_plan(game, use, &plan);
    const PowerDef *power = power_form(world->content, use.power, plan.empowered);
    if (plan.refusal || !point_equal(plan.aim, hero->at) || power->use == USE_SUSTAINED ||
        !power->effects.count)
        return false;
    EACH (const Victim, victim, plan.victims)
        if (victim->relation != WHO_SELF)
            return false;
    EACH (const Effect, effect, power->effects)
        if (!is_needless(world, hero, effect))
            return false;
    return true;
}
