// Declared in game.h: whether a potion, a bandage or the like would be spent for nothing.
#include "content/defs/effect_type.h"
#include "game/game_state.h"
#include "rules/combat/stats.h"
#include "rules/powers/planner.h"

bool game_use_is_needless(const Game *game, Command use) {
    const World *world = &game->world;
    const StatBlock *hero = world_hero(world);
    if (!known_powers_consumable(world, hero, use.power))
        return false;
    Plan plan;
    game_plan(game, use, &plan);
    const PowerDef *power = power_as(world, hero, use.power, plan.empowered);
    if (plan.refusal || !point_equal(plan.aim, hero->at) || power->use == USE_SUSTAINED ||
        !power->effects.count)
        return false;
    EACH (const Victim, victim, plan.victims)
        if (victim->relation != WHO_SELF)
            return false;
    EACH (const Effect, effect, power->effects)
        if (!effect->type->is_needed || effect->type->is_needed(world->content, effect, hero))
            return false;
    return true;
}
