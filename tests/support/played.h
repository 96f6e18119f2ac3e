// A run that the bot plays.
#pragma once

#include "support/fixtures.h"
#include "tools/bot/bot.h"

typedef struct {
    Game *game;
    Bot *bot;
} Played;

Played played_start(const Content *content, ClassRef hero_class, uint64_t seed);
// Submits the bot's commands until one is accepted, and returns that one.
Command played_step(Played *played);
bool played_is_over(const Played *played);
void played_free(Played *played);
