#include "text/tooltips/stake.h"

#include "text/tooltips/effects.h"

static void describe_peril(Card *card, const World *world, const StatBlock *stake) {
    const CreatureDef *def = world_def(world, stake);
    const PowerDef *peril = content_power(world->content, def->peril);
    Message name = msg_ink(INK_BAD, msg_record(world->content, KIND_POWER, def->peril));
    if (def->stake == STAKE_STOP)
        card_say(card,
                 MSG("Once the room wakes, it completes {power} in {time}. Destroy it or kill its guards "
                     "first. An interrupt makes it start again.",
                     name, msg_time(&card->arena, stat_block_ticks(stake, peril->conjure.base))));
    else if (def->peril)
        card_say(card,
                 MSG("Keep it alive until its guards are dead. They take turns to use {power} on it, unless "
                     "you stand beside them.",
                     name));
    else
        card_say(card, MSG("Keep it alive until its guards are dead."));
    Perspective own = perspective_of(&card->arena, symbols_about(world, stake, NULL), ROLE_IT);
    Perspective casting = perspective_for_power(own, peril);
    Message effects = effects_sentences(&casting, peril->effects);
    if (!message_is_empty(effects))
        card_say(card, MSG("{name}: {sentences}", name, effects));
}

void card_stake(Card *card, const World *world, const StatBlock *stake) {
    const CreatureDef *def = world_def(world, stake);
    describe_peril(card, world, stake);
    Perspective heros =
        perspective_of(&card->arena, symbols_about(world, world_hero(world), stake), ROLE_YOU);
    heros.target = ROLE_IT;
    Message treasure = def->loot || def->drops.count ? MSG("It leaves treasure.") : (Message){0};
    Message won = MSG_SENTENCES(treasure, effects_sentences(&heros, def->on_won));
    Message lost = effects_sentences(&heros, def->on_lost);
    if (!message_is_empty(won))
        card_say(card, MSG_SENTENCES(msg_ink(INK_GOOD, MSG("If you succeed:")), won));
    if (!message_is_empty(lost))
        card_say(card, MSG_SENTENCES(msg_ink(INK_BAD, MSG("If you fail:")), lost));
    Perspective own = perspective_of(&card->arena, symbols_about(world, stake, NULL), ROLE_IT);
    card_hooks(card, &own, &def->traits);
}
