#include "bot/talk.h"

#include "bot/worth.h"

// The limits are what keep a dialogue that loops from holding the bot.
enum { MOST_TALKS = 2, MOST_TALKS_TO_FIND_WARES = 6, MOST_ANSWERS = 8, POTIONS_WANTED = 5 };

static Acquaintance *acquaintance(BotMemory *memory, ActorId actor) {
    EACH (Acquaintance, known, memory->met)
        if (known->actor == actor)
            return known;
    VEC_PUSH(memory->met, (Acquaintance){actor});
    return &memory->met.items[memory->met.count - 1];
}

static Acquaintance *speaker(const Outlook *outlook, const PromptView *prompt) {
    EACH (const ActorView, actor, outlook->scene->actors)
        if (actor->monster == prompt->speaker)
            return acquaintance(outlook->memory, actor->id);
    return acquaintance(outlook->memory, 0);
}

static bool worth_a_word(const Outlook *outlook, const ActorView *actor) {
    if (!actor->talks || actor->side != SIDE_NEUTRAL)
        return false;
    const Acquaintance *known = acquaintance(outlook->memory, actor->id);
    if (content_monster(outlook->content, actor->monster)->stock && !known->shopped)
        return known->talks < MOST_TALKS_TO_FIND_WARES;
    return known->talks < (actor->has_news ? MOST_TALKS : 1);
}

bool bot_greet(Outlook *outlook) {
    EACH (const ActorView, actor, outlook->scene->actors)
        if (worth_a_word(outlook, actor) && outlook_choose(outlook, (Command){COMMAND_TRAVEL, actor->at}))
            return true;
    return false;
}

// The bot cannot read, so it answers at random, and different seeds take different branches of a quest.
bool bot_converse(Outlook *outlook) {
    BotMemory *memory = outlook->memory;
    PromptView prompt = game_prompt(outlook->game);
    if (prompt.kind != PROMPT_DIALOGUE) {
        memory->answers = 0;
        return false;
    }
    Acquaintance *known = speaker(outlook, &prompt);
    if (memory->answers++ == 0)
        known->talks++;
    if (memory->answers > MOST_ANSWERS && !prompt.binding)
        return outlook_choose(outlook, (Command){COMMAND_CANCEL});
    bool seeks_wares = content_monster(outlook->content, prompt.speaker)->stock && !known->shopped;
    int choice = seeks_wares ? (known->talks + memory->answers - 2) % prompt.choices.count
                             : rng_below(&memory->rng, prompt.choices.count);
    while (prompt.choices.items[choice].closed)
        choice = (choice + 1) % prompt.choices.count;
    return outlook_choose(outlook, (Command){COMMAND_CHOOSE, .index = choice});
}

static bool wants(const Outlook *outlook, ItemRef ref) {
    const ItemDef *item = content_item(outlook->content, ref);
    if (item->price > outlook->hero.gold)
        return false;
    int carried = 0;
    EACH (const ItemView, held, outlook->bag)
        carried += held->item == ref ? held->count : 0;
    if (item->use_power)
        return carried < POTIONS_WANTED &&
               effects_find(content_power(outlook->content, item->use_power)->effects, EFFECT_HEAL);
    return carried == 0 && worth_of_wearing(outlook, ref) > 0;
}

bool bot_shop(Outlook *outlook) {
    PromptView prompt = game_prompt(outlook->game);
    if (prompt.kind != PROMPT_SHOP)
        return false;
    speaker(outlook, &prompt)->shopped = true;
    ItemView wares[BOT_MOST_ITEMS];
    int count = game_wares(outlook->game, wares, BOT_MOST_ITEMS);
    for (int i = 0; i < count; i++)
        if (wants(outlook, wares[i].item) &&
            outlook_choose(outlook, (Command){COMMAND_BUY, .item = wares[i].id}))
            return true;
    return outlook_choose(outlook, (Command){COMMAND_CANCEL});
}
