// A whole run played by the bot, a command at a time.
#pragma once

#include "tools/bot/bot.h"

// A run is stuck after this many commands in a row that gain neither depth nor experience.
enum { AUTOPLAY_PATIENCE = 3000 };

// Owns its game and its bot.
typedef struct {
    Game *game;
    Bot *bot;
    Command command; // the latest
    Refusal refusal; // the answer to it
    int progress, idle_commands;
    bool stuck;
} Autoplay;

// False, with the cause in `diagnostics` and nothing to free, if the game cannot be made.
bool autoplay_start(Autoplay *autoplay, const Content *content, const RunSetup *setup, BotPolicy policy,
                    Diagnostics *diagnostics);
void autoplay_free(Autoplay *autoplay);

// Plays until the game accepts one command. Returns false instead once the run is over or stuck.
bool autoplay_step(Autoplay *autoplay);
