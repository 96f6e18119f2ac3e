// A player that knows only what the game shows, and judges powers by their plans and definitions rather than
// their names.
#pragma once

#include "game/game.h"

typedef enum {
    BOT_SKILLED,
    BOT_NAIVE,    // explores, equips and levels, but fights only with basic attacks and healing potions
    BOT_FALLIBLE, // skilled, but it overlooks some telegraphs
    // The rest are skilled players who lean on one dull trick.
    BOT_KITE,
    BOT_STAIRS,
    BOT_LURE,
    BOT_ONE_POWER,
    BOT_POLICY_COUNT
} BotPolicy;
extern const char *const BOT_POLICY_NAMES[BOT_POLICY_COUNT];

typedef struct Bot Bot;

Bot *bot_new(BotPolicy policy);
// Sets the specialisation that the bot will choose. Otherwise the seed picks one.
void bot_prefer(Bot *bot, SpecialisationRef specialisation);
// At forks it will take the themes, floors and wagers whose ids are in this list, with commas between. The
// text must outlive the bot.
void bot_prefer_ways(Bot *bot, const char *ids);
void bot_free(Bot *bot);

// `last` is what game_submit answered to the previous command.
Command bot_decide(Bot *bot, const Game *game, Refusal last);

// Whether a power is a plain blow or shot: one that only deals its `value`, and can be repeated for nothing.
static inline bool bot_is_basic(const PowerDef *power) {
    return power->value_use == VALUE_DAMAGE && !power->cooldown && !formula_given(&power->cost.amount);
}
