#include "tools/bot/bot.h"

#include "tools/bot/combat/bait.h"
#include "tools/bot/combat/dodge.h"
#include "tools/bot/combat/fight.h"
#include "tools/bot/combat/retreat.h"
#include "tools/bot/combat/survive.h"
#include "tools/bot/combat/sustain.h"
#include "tools/bot/combat/tricks.h"
#include "tools/bot/judging/price.h"
#include "tools/bot/judging/stakes.h"
#include "tools/bot/party.h"
#include "tools/bot/roaming/gear.h"
#include "tools/bot/roaming/growth.h"
#include "tools/bot/roaming/habits.h"
#include "tools/bot/roaming/roam.h"
#include "tools/bot/roaming/shop.h"
#include "tools/bot/roaming/talk.h"
#include "tools/bot/roaming/ways.h"

const char *const BOT_POLICY_NAMES[BOT_POLICY_COUNT] = {"skilled", "naive", "fallible", "kite",
                                                        "stairs",  "lure",  "one-power"};

struct Bot {
    BotMemory memory;
};

// Sets of BotPolicy.
enum { EVERYONE = (1 << BOT_POLICY_COUNT) - 1, THE_SKILLED = EVERYONE & ~(1 << BOT_NAIVE) };

typedef enum { WHENEVER, WHEN_CALM, WHEN_ALONE } Occasion;

// The behaviours in order of priority. The first that makes a choice decides the command.
static const struct {
    Behaviour *decide;
    unsigned policies;
    Occasion occasion;
} PRIORITIES[] = {
    {bot_converse, EVERYONE},
    {bot_choose_stair, EVERYONE},
    {bot_shop, EVERYONE},
    {bot_review_conjure, EVERYONE},
    {bot_choose_from_tome, EVERYONE},
    {bot_spend_points, EVERYONE},
    {bot_give_orders, THE_SKILLED},
    {bot_dodge, THE_SKILLED},
    {bot_drink, EVERYONE},
    {bot_retreat, THE_SKILLED},
    {bot_kite, 1 << BOT_KITE},
    {bot_escape_by_stairs, 1 << BOT_STAIRS},
    {bot_lure, 1 << BOT_LURE},
    {bot_rest, THE_SKILLED, WHEN_CALM},
    {bot_fight, EVERYONE},
    {bot_pursue, EVERYONE},
    {bot_sort_bag, EVERYONE, WHEN_ALONE},
    {bot_sustain, THE_SKILLED, WHEN_ALONE},
    {bot_rest, 1 << BOT_NAIVE, WHEN_ALONE},
    {bot_greet, EVERYONE, WHEN_ALONE},
    {bot_use_props, EVERYONE, WHEN_ALONE},
    {bot_explore, EVERYONE},
};

Bot *bot_new(BotPolicy policy) {
    Bot *bot = memory_alloc(1, sizeof *bot);
    bot->memory.policy = policy;
    return bot;
}

void bot_prefer(Bot *bot, SpecialisationRef specialisation) {
    bot->memory.specialisation = specialisation;
}

void bot_prefer_ways(Bot *bot, const char *ids) {
    bot->memory.ways = ids;
}

void bot_free(Bot *bot) {
    bot_memory_free(&bot->memory);
    free(bot);
}

static Command decide(Outlook *outlook) {
    const bool is_now[] = {true, outlook->calm, outlook->foes.count == 0 && !outlook->hero.sealed};
    for (int i = 0; i < COUNT_OF(PRIORITIES); i++)
        if ((PRIORITIES[i].policies >> outlook->memory->policy & 1U) && is_now[PRIORITIES[i].occasion] &&
            PRIORITIES[i].decide(outlook))
            return outlook->choice;
    return (Command){COMMAND_WAIT};
}

Command bot_decide(Bot *bot, const Game *game, Refusal last) {
    BotMemory *memory = &bot->memory;
    if (last == REFUSAL_NONE)
        memory->refused.count = 0;
    else
        VEC_PUSH(memory->refused, memory->last);
    Outlook outlook;
    outlook_take(&outlook, memory, game);
    outlook.price = price_of_effect;
    stakes_assess(&outlook);
    bait_watch(&outlook);
    memory->last = decide(&outlook);
    sustain_note(&outlook, memory->last);
    habits_note(&outlook, memory->last);
    return memory->last;
}
