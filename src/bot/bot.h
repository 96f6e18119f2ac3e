// A player that knows only what the game shows, and judges powers by their plans rather than their names.
#pragma once

#include "game/game.h"

// Naive explores, equips and levels, but fights only with its plain attack and healing potions.
typedef enum { BOT_SKILLED, BOT_NAIVE } BotPolicy;

typedef struct Bot Bot;

Bot *bot_new(BotPolicy policy);
// Without this, the seed picks.
void bot_prefer(Bot *bot, SpecialisationRef specialisation);
void bot_free(Bot *bot);

// `last` is what game_submit answered to the previous command.
Command bot_decide(Bot *bot, const Game *game, Refusal last);
