#include "support/played.h"

enum { MOST_REFUSALS = 100 };

Played played_start(const Content *content, ClassRef hero_class, uint64_t seed) {
    Diagnostics diagnostics = {0};
    Game *game = game_new(content, &(RunSetup){seed, hero_class}, &diagnostics);
    fixture_expect_no_errors(&diagnostics);
    return (Played){game, bot_new(BOT_SKILLED)};
}

Command played_step(Played *played) {
    Refusal last = REFUSAL_NONE;
    Command command = {0};
    for (int attempt = 0; attempt < MOST_REFUSALS; attempt++) {
        command = bot_decide(played->bot, played->game, last);
        last = game_submit(played->game, command);
        if (!last)
            break;
    }
    assert_int_equal(last, REFUSAL_NONE);
    return command;
}

bool played_is_over(const Played *played) {
    return game_run(played->game).state != RUN_PLAYING;
}

void played_free(Played *played) {
    game_free(played->game);
    bot_free(played->bot);
}
