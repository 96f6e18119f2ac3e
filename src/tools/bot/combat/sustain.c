#include "tools/bot/combat/sustain.h"

#include "tools/bot/judging/worth_traits.h"

static const double MOST_RESERVED = 0.55; // of a pool
static const double KEEP_RUNNING_BONUS =
    1.3; // favours the running power, so that two that exclude each other do not alternate

Worth sustain_gain(Outlook *outlook, const Plan *plan) {
    const PowerDef *power = outlook_form(outlook, plan->power);
    const PoolView *pool = &outlook->hero.pools[plan->upkeep_pool];
    Worth gain = worth_of_sustaining(outlook, power);
    bool replaces = false;
    EACH (const ConditionView, condition, outlook->hero.conditions) {
        const PowerDef *running = content_power(outlook->content, condition->sustained);
        if ((power->ends_bits & running->group_bits) || (running->ends_bits & power->group_bits)) {
            gain -= KEEP_RUNNING_BONUS * real_max(0, worth_of_sustaining(outlook, running));
            replaces = true;
        }
    }
    // Each of two may look better while the other runs, so the bot does not go back to one in the same fight.
    if (replaces && REFS_INCLUDE(outlook->memory->here.sustained, plan->power))
        return 0;
    bool is_affordable =
        replaces || pool->reserved + plan->upkeep <= MOST_RESERVED * (pool->max + pool->reserved);
    return is_affordable && !plan->dismisses ? gain : 0;
}

void sustain_note(Outlook *outlook, Command chosen) {
    FloorMemory *here = &outlook->memory->here;
    if (chosen.kind == COMMAND_USE && content_power(outlook->content, chosen.power)->use == USE_SUSTAINED &&
        !REFS_INCLUDE(here->sustained, chosen.power))
        VEC_PUSH(here->sustained, chosen.power);
}

// A power that only a companion can bear goes on the first of them.
static Command use_of(const Outlook *outlook, PowerRef ref) {
    const PowerDef *power = content_power(outlook->content, ref);
    if (power->target == TARGET_ENTITY && !(power->target_type & WHO_SELF))
        EACH (const ActorView, actor, outlook->scene->actors)
            if (actor->side == SIDE_PARTY && actor->id != outlook->self.id)
                return (Command){COMMAND_USE, actor->at, ref, actor->id};
    return outlook_on_self(outlook, ref);
}

bool bot_sustain(Outlook *outlook) {
    Command best = {0};
    Worth most = 0;
    EACH (const PowerRef, ref, outlook->powers) {
        if (content_power(outlook->content, *ref)->use != USE_SUSTAINED ||
            outlook->memory->policy == BOT_ONE_POWER)
            continue;
        Command use = use_of(outlook, *ref);
        const Plan *plan = outlook_plan(outlook, use);
        Worth gain = plan && game_power(outlook->game, *ref).count < 0 ? sustain_gain(outlook, plan) : 0;
        if (gain > most) {
            most = gain;
            best = use;
        }
    }
    return most > 0 && outlook_choose(outlook, best);
}
