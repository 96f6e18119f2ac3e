#include "tools/bot/autoplay.h"

bool autoplay_start(Autoplay *autoplay, const Content *content, const RunSetup *setup, BotPolicy policy,
                    Diagnostics *diagnostics) {
    *autoplay = (Autoplay){.game = game_new(content, setup, diagnostics)};
    if (autoplay->game)
        autoplay->bot = bot_new(policy);
    return autoplay->game != NULL;
}

void autoplay_free(Autoplay *autoplay) {
    bot_free(autoplay->bot);
    game_free(autoplay->game);
}

// Kills are no sign of progress, since summoners and hunters never run out.
static void watch_progress(Autoplay *autoplay) {
    HeroView hero;
    game_hero(autoplay->game, &hero);
    int progress = game_run(autoplay->game).deepest + hero.xp;
    autoplay->idle_commands = progress > autoplay->progress ? 0 : autoplay->idle_commands + 1;
    autoplay->progress = int_max(progress, autoplay->progress);
}

bool autoplay_step(Autoplay *autoplay) {
    while (game_run(autoplay->game).state == RUN_PLAYING) {
        autoplay->stuck = autoplay->idle_commands >= AUTOPLAY_PATIENCE;
        if (autoplay->stuck)
            break;
        autoplay->command = bot_decide(autoplay->bot, autoplay->game, autoplay->refusal);
        autoplay->refusal = game_submit(autoplay->game, autoplay->command);
        watch_progress(autoplay);
        if (autoplay->refusal == REFUSAL_NONE)
            return true;
    }
    return false;
}
