#include "bot/growth.h"

#include "bot/worth.h"

#include <limits.h>

enum { SPARE_STACKS = 3 };

// Toward the power that is fewest points away; with nothing left to reach, for the discipline's own sake.
static DisciplineRef best_discipline(const Outlook *outlook) {
    const Content *content = outlook->content;
    DisciplineRef best = 0;
    int best_score = INT_MIN;
    for (DisciplineRef ref = 1; ref <= content_count(content, KIND_DISCIPLINE); ref++) {
        enum { FAR = 10, WORTH_OF_A_STEP = 1000 };
        int gap = FAR;
        for (PowerRef power = 1; power <= content_count(content, KIND_POWER); power++) {
            RefAmount needs = content_power(content, power)->requirement;
            if (needs.ref == ref && game_power(outlook->game, power).in_tree &&
                needs.amount > outlook->hero.stats[stat_discipline(ref)])
                gap = int_min(gap, needs.amount - outlook->hero.stats[stat_discipline(ref)]);
        }
        Traits traits = {.modifiers = content_discipline(content, ref)->modifiers};
        int score = worth_of_traits(outlook, &traits) - gap * WORTH_OF_A_STEP;
        if (score > best_score) {
            best_score = score;
            best = ref;
        }
    }
    return best;
}

// One of the most demanding on offer, drawn at random so that a batch of runs tries the whole tree.
static PowerRef best_lesson(const Outlook *outlook) {
    PowerRef best = 0;
    int best_score = -1;
    for (PowerRef power = 1; power <= content_count(outlook->content, KIND_POWER); power++) {
        int demand = content_power(outlook->content, power)->requirement.amount;
        if (game_power(outlook->game, power).to_learn != REFUSAL_NONE)
            continue;
        int score = demand * 100 + rng_below(&outlook->memory->rng, 150);
        if (score > best_score) {
            best_score = score;
            best = power;
        }
    }
    return best;
}

// The one asked for, or else one drawn by the seed.
static SpecialisationRef best_specialisation(const Outlook *outlook) {
    RunView run = game_run(outlook->game);
    Rng rng = rng_stream(run.seed, "specialisation");
    SpecialisationRef best = 0;
    int seen = 0;
    for (SpecialisationRef ref = 0;
         (ref = content_next_specialisation(outlook->content, run.hero_class, ref));) {
        if (ref == outlook->memory->specialisation)
            return ref;
        if (rng_below(&rng, ++seen) == 0)
            best = ref;
    }
    return best;
}

bool bot_study(Outlook *outlook) {
    PromptView prompt = game_prompt(outlook->game);
    return prompt.kind == PROMPT_TOME &&
           outlook_choose(outlook, (Command){COMMAND_CHOOSE,
                                             .index = rng_below(&outlook->memory->rng, prompt.offers.count)});
}

bool bot_spend_points(Outlook *outlook) {
    if (outlook->hero.may_specialise &&
        outlook_choose(outlook, (Command){COMMAND_SPECIALISE, .index = best_specialisation(outlook)}))
        return true;
    if (outlook->hero.discipline_points > 0 &&
        outlook_choose(outlook, (Command){COMMAND_RAISE, .index = best_discipline(outlook)}))
        return true;
    PowerRef lesson = outlook->hero.power_points > 0 ? best_lesson(outlook) : 0;
    return lesson && outlook_choose(outlook, (Command){COMMAND_LEARN, .power = lesson});
}

bool bot_sort_bag(Outlook *outlook) {
    bool crowded = outlook->bag.count + SPARE_STACKS > content_rules(outlook->content)->bag_size;
    EACH (const ItemView, held, outlook->bag) {
        const ItemDef *item = content_item(outlook->content, held->item);
        if (held->worn || (!item->teaches && !item->offers && !item->slot))
            continue;
        bool useful = item->teaches ? !game_power(outlook->game, item->teaches).known
                                    : item->offers || worth_of_wearing(outlook, held->item) > 0;
        if ((useful || (crowded && !item->quest)) &&
            outlook_choose(outlook, (Command){useful ? COMMAND_USE_ITEM : COMMAND_DROP, .item = held->id}))
            return true;
    }
    return false;
}

static int worth_of_sustaining(const Outlook *outlook, const PowerDef *power) {
    Modifier fatigue = {STAT_FATIGUE, power->fatigue};
    return worth_of_traits(outlook, &power->traits) +
           worth_of_traits(outlook, &(Traits){.modifiers = {&fatigue, 1}});
}

static bool has_better_rival(const Outlook *outlook, const PowerDef *power) {
    EACH (const ConditionView, condition, outlook->hero.conditions) {
        const PowerDef *running = content_power(outlook->content, condition->sustained);
        bool clash = (power->ends_bits & running->group_bits) || (running->ends_bits & power->group_bits);
        if (clash && worth_of_sustaining(outlook, running) >= worth_of_sustaining(outlook, power))
            return true;
    }
    return false;
}

bool bot_sustain(Outlook *outlook) {
    EACH (const PowerRef, ref, outlook->powers) {
        const PowerDef *power = content_power(outlook->content, *ref);
        if (power->use != USE_SUSTAINED || game_power(outlook->game, *ref).sustained ||
            worth_of_sustaining(outlook, power) <= 0 || has_better_rival(outlook, power))
            continue;
        Command use = outlook_on_self(outlook, *ref);
        const Plan *plan = outlook_plan(outlook, use);
        if (!plan)
            continue;
        const PoolView *pool = &outlook->hero.pools[plan->upkeep_pool];
        bool leaves_half = pool->reserved + plan->upkeep <= pool->max - plan->upkeep;
        if (leaves_half && outlook_choose(outlook, use))
            return true;
    }
    return false;
}
