#include "support/bot_stage.h"

#include <stdio.h>

static const char *const CAST =
    "[rules]\nturned_percent=100\n"
    "[class]\nid=tester\nmax_hp=100\nmax_mana=50\nhit=100\np=8\n"
    "[power]\nkey=slam\nconjure=20\npoise=3\ncooldown=50\ntarget=area\nrange=6\nradius=1\n"
    "affects=hostile\neffect=damage,physical,60\n"
    "[power]\nkey=doom\nconjure=20\ncooldown=50\nrange=6\neffect=damage,spirit,60\n"
    "[power]\nkey=jolt\nuse=instant\nrange=6\ncooldown=9\ninterrupt=2\neffect=damage,spirit,1\n"
    "[power]\nkey=hop\nuse=instant\ntarget=area\nrange=4\nneeds_room=true\neffect=teleport\n"
    "[monster]\nid=slammer\nmax_hp=300\nrooted=1\npower=slam\n"
    "[monster]\nid=doomer\nmax_hp=300\nrooted=1\npower=doom\n"
    "[monster]\nid=brute\nmax_hp=120\np=8\n";

Stage stage_start(BotPolicy policy, const char *records) {
    char text[4096];
    snprintf(text, sizeof text, "%s%sclass=tester\n", CAST, records);
    Stage staged = {fixture_content(text), .bot = bot_new(policy)};
    staged.run = scenario_start(staged.content, 1);
    Diagnostics failures = {0};
    while (scenario_step(staged.run, &failures))
        continue;
    fixture_expect_no_errors(&failures);
    staged.game = scenario_game(staged.run);
    return staged;
}

int stage_play(Stage *staged, int commands, const char *key) {
    int uses = 0;
    Refusal refusal = REFUSAL_NONE;
    while (commands > 0 && game_run(staged->game).state == RUN_PLAYING) {
        Command command = bot_decide(staged->bot, staged->game, refusal);
        refusal = game_submit(staged->game, command);
        commands -= refusal == REFUSAL_NONE;
        uses +=
            key && refusal == REFUSAL_NONE && command.power == fixture_find(staged->content, KIND_POWER, key);
    }
    game_hero(staged->game, &staged->hero);
    return uses;
}

void stage_free(Stage *staged) {
    bot_free(staged->bot);
    scenario_free(staged->run);
    content_free(staged->content);
}

int stage_health_after(BotPolicy policy, int commands, const char *records) {
    Stage staged = stage_start(policy, records);
    stage_play(&staged, commands, NULL);
    stage_free(&staged);
    return staged.hero.pools[POOL_HEALTH].current;
}

int stage_uses_of(const char *key, int commands, const char *records) {
    Stage staged = stage_start(BOT_SKILLED, records);
    int uses = stage_play(&staged, commands, key);
    stage_free(&staged);
    return uses;
}
