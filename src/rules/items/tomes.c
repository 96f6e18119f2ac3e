#include "rules/items/tomes.h"

#include "rules/combat/progress.h"
#include "rules/powers/planner.h"
#include "rules/report.h"
#include "rules/timeline.h"

static bool could_pay(const StatBlock *hero, Pool pool, int amount) {
    return amount <= stat_block_max(hero, pool) + stat_block_reserved(hero, pool);
}

// Disciplines do not count, but no requirement may be more than one above the hero's level.
static bool is_teachable(const World *world, PowerRef ref) {
    const PowerDef *power = content_power(world->content, ref);
    const StatBlock *hero = world_hero(world);
    return power->requirement.ref && power->requirement.amount <= hero->stats[STAT_LEVEL] + 1 &&
           (!power->specialisation || power->specialisation == hero->specialisation) &&
           (power->in_tomes || progress_in_tree(world, ref)) && !progress_has_for_good(world, hero, ref) &&
           could_pay(hero, power->cost.pool, planner_cost(world, hero, power)) &&
           could_pay(hero, power->upkeep.pool, planner_upkeep(world, hero, power));
}

// Each power has its own random rank, so that learning one elsewhere leaves the rest of an offer as it was.
// The wanted sort, of the hero's own tree or not, always outranks the other.
static uint64_t random_rank_of(const World *world, PowerRef power, bool wants_own) {
    Rng tome = rng_stream(world->seed + (uint64_t)world->avatar.tomes_read * HASH_START, "tome");
    Rng lot = rng_stream(rng_next(&tome), content_power(world->content, power)->head.id);
    return (uint64_t)(progress_in_tree(world, power) == wants_own) << 63 | rng_next(&lot) >> 1;
}

static PowerRef next_offer(const World *world, const PowerRef *offers, int count) {
    PowerRef best = 0;
    uint64_t best_lot = 0;
    for (PowerRef power = 1; power <= content_count(world->content, KIND_POWER); power++) {
        bool open = is_teachable(world, power) && refs_index(offers, count, power) < 0;
        uint64_t lot = open ? random_rank_of(world, power, count % 2 == 0) : 0;
        if (lot > best_lot) {
            best_lot = lot;
            best = power;
        }
    }
    return best;
}

Item *tomes_open(const World *world) {
    const Prompt *prompt = &world->avatar.prompt;
    return prompt->kind == PROMPT_TOME
               ? inventory_find(&world->items, world_hero(world)->inventory, prompt->tome)
               : NULL;
}

int tomes_offers(const World *world, PowerRef offers[MOST_OFFERS]) {
    const Item *tome = tomes_open(world);
    int wanted = tome ? content_item(world->content, tome->def)->offers : 0;
    int count = 0;
    for (; count < wanted; count++) {
        offers[count] = next_offer(world, offers, count);
        if (!offers[count])
            break;
    }
    return count;
}

static void learn_from_tome(World *world, Item *tome, PowerRef power) {
    StatBlock *hero = world_hero(world);
    inventory_remove(&world->items, hero->inventory, tome, 1);
    timeline_spend_delay(world, hero, STEP_DELAY);
    progress_grant(world, hero, power);
    report_rules_cue(world, CUE_LEVEL_UP, hero->at);
}

Refusal tomes_read(World *world, Item *tome) {
    PowerRef fixed = content_item(world->content, tome->def)->teaches;
    if (fixed && progress_has_for_good(world, world_hero(world), fixed))
        return REFUSAL_ALREADY_KNOWN;
    if (!fixed && !next_offer(world, NULL, 0))
        return REFUSAL_NOTHING_TO_LEARN;
    if (fixed)
        learn_from_tome(world, tome, fixed);
    else
        world->avatar.prompt = (Prompt){PROMPT_TOME, .tome = tome->self.generation};
    return REFUSAL_NONE;
}

Refusal tomes_choose(World *world, int index) {
    PowerRef offers[MOST_OFFERS];
    if (index < 0 || index >= tomes_offers(world, offers))
        return REFUSAL_INVALID;
    Item *tome = tomes_open(world);
    world->avatar.prompt = (Prompt){0};
    world->avatar.tomes_read++;
    learn_from_tome(world, tome, offers[index]);
    return REFUSAL_NONE;
}
