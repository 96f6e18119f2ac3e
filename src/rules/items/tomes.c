#include "rules/items/tomes.h"

#include "rules/builds/lots.h"
#include "rules/combat/progress.h"
#include "rules/powers/costs.h"
#include "rules/powers/planner.h"
#include "rules/report.h"
#include "rules/timeline.h"

static bool could_pay(const StatBlock *hero, Pool pool, int amount) {
    return amount <= stat_block_max(hero, pool) + stat_block_reserved(hero, pool);
}

bool tomes_can_teach(const World *world, PowerRef ref) {
    const PowerDef *power = content_power(world->content, ref);
    const StatBlock *hero = world_hero(world);
    return power->requirement.ref && power->requirement.amount <= hero->stats[STAT_LEVEL] + 1 &&
           (!power->specialisation || power->specialisation == hero->specialisation) &&
           (power->in_tomes || progress_in_tree(world, ref)) && !progress_has_for_good(world, hero, ref) &&
           could_pay(hero, power->cost.pool, costs_of_power(world, hero, power)) &&
           could_pay(hero, power->upkeep.pool, planner_upkeep(world, hero, power));
}

// Powers of the hero's own tree take turns with the others.
static PowerRef next_offer(const World *world, const PowerRef *offers, int count) {
    Rng tome = rng_stream(world->seed + (uint64_t)world->avatar.tomes_read * HASH_START, "tome");
    return lots_draw(world,
                     &(Lottery){KIND_POWER, rng_next(&tome), count % 2 == 0, tomes_can_teach, offers, count});
}

Item *tomes_open(const World *world) {
    const Prompt *prompt = &world->avatar.prompt;
    return prompt->kind == PROMPT_TOME
               ? inventory_find(&world->items, world_hero(world)->inventory, prompt->tome)
               : NULL;
}

// Each redraw turns to the next powers in rank, so none is offered twice. Returns how many are on that page.
static int offers_on_page(const World *world, int page, PowerRef offers[MOST_OFFERS]) {
    const Item *tome = tomes_open(world);
    int wanted = tome ? content_item(world->content, tome->def)->offers : 0;
    VEC(PowerRef) ranked = {0};
    int count = 0;
    for (PowerRef next; count < wanted && (next = next_offer(world, ranked.items, ranked.count));) {
        if (ranked.count / wanted == page)
            offers[count++] = next;
        VEC_PUSH(ranked, next);
    }
    VEC_FREE(ranked);
    return count;
}

// A larger tome than the one that was redrawn may not have so many pages.
int tomes_offers(const World *world, PowerRef offers[MOST_OFFERS]) {
    int count = offers_on_page(world, world->avatar.offers_redrawn, offers);
    return count ? count : offers_on_page(world, 0, offers);
}

Refusal tomes_can_redraw(const World *world) {
    PowerRef offers[MOST_OFFERS];
    if (!world->avatar.redraws)
        return REFUSAL_NO_REDRAW;
    return offers_on_page(world, world->avatar.offers_redrawn + 1, offers) ? REFUSAL_NONE
                                                                           : REFUSAL_NO_OTHER_OFFER;
}

Refusal tomes_redraw(World *world) {
    Refusal refusal = tomes_can_redraw(world);
    if (refusal)
        return refusal;
    world->avatar.redraws--;
    world->avatar.offers_redrawn++;
    return REFUSAL_NONE;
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

Refusal tomes_choose(World *world, int index, PowerRef given_up) {
    PowerRef offers[MOST_OFFERS];
    if (index < 0 || index >= tomes_offers(world, offers))
        return REFUSAL_INVALID;
    Refusal refusal = progress_make_room(world, offers[index], given_up);
    if (refusal)
        return refusal;
    Item *tome = tomes_open(world);
    world->avatar.prompt = (Prompt){0};
    world->avatar.tomes_read++;
    world->avatar.offers_redrawn = 0;
    learn_from_tome(world, tome, offers[index]);
    return REFUSAL_NONE;
}
