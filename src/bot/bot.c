#include "bot/bot.h"

#include "bot/fight.h"
#include "bot/growth.h"
#include "bot/roam.h"
#include "bot/survive.h"
#include "bot/talk.h"

struct Bot {
    BotMemory memory;
};

// The first to make a choice has its way.
static const struct {
    Behaviour *decide;
    bool needs_calm, needs_skill;
} PRIORITIES[] = {
    {bot_converse},
    {bot_shop},
    {bot_review_conjure},
    {bot_study},
    {bot_spend_points},
    {bot_dodge, .needs_skill = true},
    {bot_recover},
    {bot_fight},
    {bot_pursue},
    {bot_sort_bag, .needs_calm = true},
    {bot_sustain, .needs_calm = true, .needs_skill = true},
    {bot_rest, .needs_calm = true},
    {bot_greet, .needs_calm = true},
    {bot_touch, .needs_calm = true},
    {bot_press_on},
};

Bot *bot_new(BotPolicy policy) {
    Bot *bot = memory_alloc(1, sizeof *bot);
    bot->memory.skilled = policy == BOT_SKILLED;
    return bot;
}

void bot_prefer(Bot *bot, SpecialisationRef specialisation) {
    bot->memory.specialisation = specialisation;
}

void bot_free(Bot *bot) {
    bot_memory_free(&bot->memory);
    free(bot);
}

static Command decide(Outlook *outlook) {
    for (int i = 0; i < COUNT_OF(PRIORITIES); i++) {
        bool barred = (PRIORITIES[i].needs_calm && outlook->foes.count > 0) ||
                      (PRIORITIES[i].needs_skill && !outlook->memory->skilled);
        if (!barred && PRIORITIES[i].decide(outlook))
            return outlook->choice;
    }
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
    memory->last = decide(&outlook);
    return memory->last;
}
