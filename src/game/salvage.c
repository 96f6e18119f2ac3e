#include "game/salvage.h"

static bool plays_safely(Game *game, Command command) {
    int deaths = game_run(game).deaths;
    return game_submit(game, command) == REFUSAL_NONE && game_run(game).state == RUN_PLAYING &&
           game_run(game).deaths == deaths;
}

static int count_fitting(Game *trial, const CommandVec *commands) {
    int calm = 0;
    for (int played = 1; played <= commands->count; played++) {
        if (!plays_safely(trial, commands->items[played - 1]))
            return calm;
        HeroView hero;
        game_hero(trial, &hero);
        calm = hero.hunted ? calm : played;
    }
    return commands->count;
}

int salvage_commands(Game *game, Game *trial, const CommandVec *commands) {
    int kept = trial ? count_fitting(trial, commands) : 0;

    for (int i = 0; i < kept; i++)
        game_submit(game, commands->items[i]);
    return kept;
}
