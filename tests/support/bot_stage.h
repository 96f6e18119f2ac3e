// Small staged fights for the bot. The powers are made up, so it cannot know them by name.
#pragma once

#include "support/fixtures.h"
#include "tools/bot/bot.h"
#include "tools/scenario/scenario.h"

#define WINDING_UP "do=wait\nexpect=a.conjuring\n"
#define CORRIDOR(row) "[scenario]\nrow=\"##########\"\nrow=\"" row "\"\nrow=\"##########\"\n"

typedef struct {
    Content *content;
    ScenarioRun *run;
    Game *game;
    Bot *bot;
    HeroView hero;
} Stage;

// `records` ends with a [scenario], whose steps are played before the bot takes over.
Stage stage_start(BotPolicy policy, const char *records);
// Returns how many of the commands used the power with that key, which may be NULL.
int stage_play(Stage *staged, int commands, const char *key);
void stage_free(Stage *staged);

// Each of these plays a whole scene.
int stage_health_after(BotPolicy policy, int commands, const char *records);
int stage_uses_of(const char *key, int commands, const char *records);
