#include "game/promises.h"

#include "content/loot.h"
#include "dungeon/promised_floor.h"

typedef VEC(RefAmount) Bag;

static void take_out(Bag *bag, DefRef ref) {
    for (int i = bag->count - 1; i >= 0; i--)
        if (bag->items[i].ref == ref)
            REMOVE_AT(*bag, i);
}

// When the bag runs out, the last is drawn again.
static DefRef draw_next(Bag *bag, Rng *rng, DefRef last) {
    DefRef drawn = weighted_pick((RefAmountList){bag->items, bag->count}, rng);
    take_out(bag, drawn);
    return drawn ? drawn : last;
}

static bool plot_names(const PlotDef *plot, MonsterRef monster) {
    EACH (const PlotTrigger, trigger, plot->triggers)
        if (REFS_INCLUDE(trigger->monsters, monster))
            return true;
    EACH (const PlotText, step, plot->steps)
        if (step->face == monster)
            return true;
    EACH (const DialogueNode, node, plot->dialogue)
        if (node->speaker == monster)
            return true;
    return false;
}

static bool is_needed_by_a_quest(const World *world, MonsterRef unique) {
    for (PlotRef plot = 1; plot <= content_count(world->content, KIND_PLOT); plot++)
        if (plot_names(content_plot(world->content, plot), unique) && world_has_plot(world, plot))
            return true;
    return false;
}

// Whether the hero has met it on another floor, or is bound to.
static bool is_elsewhere(const World *world, MonsterRef unique) {
    EACH (const Visit, visit, world->visits)
        if (visit->promise.is_drawn
                ? visit->promise.unique == unique
                : REFS_INCLUDE(content_floor(world->content, visit->floor)->uniques, unique))
            return true;
    for (FloorRef ref = 1; ref <= content_count(world->content, KIND_FLOOR); ref++) {
        const FloorDef *floor = content_floor(world->content, ref);
        if (REFS_INCLUDE(floor->uniques, unique) &&
            (!floor->offers || promised_floor_usual_unique(world->content, floor) != unique ||
             is_needed_by_a_quest(world, unique)))
            return true;
    }
    return false;
}

static Bag bag_of_uniques(const World *world, const FloorDef *floor) {
    MonsterRef usual = promised_floor_usual_unique(world->content, floor);
    Bag bag = {0};
    if (usual && is_needed_by_a_quest(world, usual))
        VEC_PUSH(bag, (RefAmount){usual, 1});
    else if (usual)
        EACH (const PooledUnique, pooled, content_theme(world->content, floor->theme)->uniques)
            if (pooled->monster && pooled->from_depth <= floor->stated_depth &&
                !is_elsewhere(world, pooled->monster))
                VEC_PUSH(bag, (RefAmount){pooled->monster, 1});
    return bag;
}

// The last floor's twist does not come again at once, if there are enough others.
static Bag bag_of_twists(const World *world, const FloorDef *floor, int count) {
    Bag bag = {0};
    if (floor->may_twist)
        EACH (const RefAmount, twist, content_theme(world->content, floor->theme)->twists)
            VEC_PUSH(bag, *twist);
    if (bag.count > count && world->visits.count)
        take_out(&bag, world->visits.items[world->visits.count - 1].promise.twist);
    return bag;
}

static Bag bag_of_rewards(const Content *content, const FloorDef *floor) {
    Bag bag = {0};
    for (RewardRef ref = 1; ref <= content_count(content, KIND_REWARD); ref++)
        if (content_reward(content, ref)->from_depth <= floor->stated_depth)
            VEC_PUSH(bag, (RefAmount){ref, content_reward(content, ref)->weight});
    return bag;
}

// A wager is no wager on a floor that has no hunter to send, or no group to guard its stake.
static WagerRef draw_wager(const Content *content, const FloorDef *floor, Rng *rng) {
    Bag bag = {0};
    for (WagerRef ref = 1; ref <= content_count(content, KIND_WAGER); ref++) {
        const WagerDef *wager = content_wager(content, ref);
        if (wager->from_depth <= floor->stated_depth && (floor->hunter || !wager->hunter_rounds) &&
            (floor->stake_chance || !wager->stake))
            VEC_PUSH(bag, (RefAmount){ref, wager->weight});
    }
    WagerRef drawn = rng_percent(rng, floor->wager_chance) ? draw_next(&bag, rng, 0) : 0;
    VEC_FREE(bag);
    return drawn;
}

void promises_draw(const World *world, FloorRef floor, Promise *promises, int count) {
    const FloorDef *def = content_floor(world->content, floor);
    for (int i = 0; i < count; i++)
        promises[i] = (Promise){0};
    if (!def->offers || !world->record.has_forks)
        return;
    Rng of_promises = rng_stream(world->seed, "offers");
    Rng rng = rng_stream(rng_next(&of_promises), def->head.id);
    Bag uniques = bag_of_uniques(world, def);
    Bag twists = def->offers > 1 ? bag_of_twists(world, def, count) : (Bag){0};
    Bag rewards = def->offers > 1 ? bag_of_rewards(world->content, def) : (Bag){0};
    Promise promise = {.is_drawn = true};
    for (int i = 0; i < count; i++) {
        promise.unique = draw_next(&uniques, &rng, promise.unique);
        promise.twist = draw_next(&twists, &rng, 0);
        promise.reward = draw_next(&rewards, &rng, promise.reward);
        promises[i] = promise;
    }
    if (count > 1)
        promises[count - 1].wager = draw_wager(world->content, def, &rng);
    VEC_FREE(uniques);
    VEC_FREE(twists);
    VEC_FREE(rewards);
}
