#include "rules/ai/orders.h"

#include "rules/ai/companions.h"
#include "rules/map/perception.h"
#include "rules/narration.h"

static StatBlock *foe_in_sight(const World *world, ActorId id) {
    StatBlock *foe = id ? level_find_actor(&world->level, id) : NULL;
    return foe && !foe->dead && sides_hostile(SIDE_PARTY, foe->side) && perception_shows(world, foe) ? foe
                                                                                                     : NULL;
}

StatBlock *orders_target(const World *world, const StatBlock *companion) {
    return companion->mind.order == ORDER_ATTACK ? foe_in_sight(world, companion->mind.quarry) : NULL;
}

Order orders_in_force(const World *world, const StatBlock *companion) {
    bool is_over = companion->mind.order == ORDER_ATTACK && !orders_target(world, companion);
    return is_over ? ORDER_FOLLOW : companion->mind.order;
}

Refusal orders_give(World *world, Command command) {
    static const Message OBEYS[ORDER_COUNT] = {
        MSG_INIT("{who:capital} follows you."), MSG_INIT("{who:capital} holds this ground."),
        MSG_INIT("{who:capital} falls back to you."), MSG_INIT("{who:capital} attacks your target.")};
    if (command.index < 0 || command.index >= ORDER_COUNT)
        return REFUSAL_INVALID;
    Party party = companions_of(world);
    bool attacks = command.index == ORDER_ATTACK;
    if (party.count && attacks && !foe_in_sight(world, command.target))
        return REFUSAL_NO_TARGET;
    Refusal refusal = REFUSAL_ALONE;
    EACH (StatBlock *, member, party) {
        if (level_inside(&world->level, command.at) && !point_equal(command.at, (*member)->at))
            continue;
        (*member)->mind.order = (Order)command.index;
        (*member)->mind.quarry = attacks ? command.target : 0;
        NARRATE_SEEN(world, *member, INK_MANA, MSG_WITH(OBEYS[command.index], MSG_WHO(world, *member)));
        refusal = REFUSAL_NONE;
    }
    return refusal;
}
