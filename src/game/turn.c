#include "game/turn.h"

#include "game/floors.h"
#include "game/resolver.h"
#include "rules/ai/awareness.h"
#include "rules/avatar.h"
#include "rules/moments.h"
#include "rules/powers/powers.h"
#include "rules/preview/threats.h"

// In one turn, so that floors which send the hero to one another cannot do so for ever.
enum { MOST_JOURNEYS = 8 };

static void count_action(World *world) {
    const StatBlock *hero = world_hero(world);
    world->record.turn++;
    world->avatar.fleeing = hero->trail.count && awareness_nearest_hunter(world, hero->at) >
                                                     awareness_nearest_hunter(world, hero->trail.items[0]);
}

void turn_finish(Game *game, int order_before) {
    if (world_hero(&game->world)->acted_order != order_before)
        count_action(&game->world);
    resolver_run(&game->world);
    for (int journeys = 1; floors_follow_effect(game, journeys <= MOST_JOURNEYS); journeys++)
        resolver_run(&game->world);
}

Refusal turn_bump(Game *game, Point to) {
    World *world = &game->world;
    int order = world_hero(world)->acted_order;
    Refusal refusal = avatar_bump(world, to);
    if (refusal)
        return refusal;
    moments_settle(world);
    bool has_entered = world->record.state == RUN_PLAYING && point_equal(world_hero(world)->at, to);
    if (has_entered && world->is_scratch && floors_lead_on(world)) {
        world_note_outcome(world, world_hero(world), OUTCOME_STAIRS, 0);
        return REFUSAL_NONE;
    }
    if (has_entered)
        floors_take_stairs(game);
    turn_finish(game, order);
    return REFUSAL_NONE;
}

Refusal turn_use(Game *game, PowerRef power, Aim aim) {
    World *world = &game->world;
    StatBlock *hero = world_hero(world);
    int order = hero->acted_order;
    Refusal refusal = powers_activate(world, hero, power, aim);
    if (refusal)
        return refusal;
    // Danger that the player could see when choosing the action raises no alarm.
    world->avatar.alarms = 0;
    world->avatar.answered = threats_at(world, hero->at)->by_foes ? 1U << ALARM_DANGER : 0U;
    world->avatar.answered |= resolver_conjure_backfires(world) ? 1U << ALARM_BACKFIRE : 0U;
    turn_finish(game, order);
    return REFUSAL_NONE;
}
