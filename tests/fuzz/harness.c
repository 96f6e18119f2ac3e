#include "base/platform/files.h"
#include "content/load/load.h"
#include "fuzz/fuzz.h"
#include "rules/effects/effect_types.h"
#include "support/fixtures.h"
#include "text/tooltips/cards.h"
#include "tools/bot/bot.h"
#include "tools/scenario/scenario.h"

#include <stdio.h>
#include <string.h>

enum { COMMANDS = 12, SCENARIO_STEPS = 40 };

static ScratchPath tiny_game;

static void remove_tiny_game(void) {
    scratch_remove(&tiny_game);
}

static void make_tiny_game(void) {
    static const char *const PICTURES[] = {
        "assets/sprites/rune_trap.png", "assets/sprites/unknown_creature.png",
        "assets/sprites/unknown_item.png", "assets/sprites/unknown_power.png"};
    tiny_game = scratch_make();
    atexit(remove_tiny_game);
    for (int i = 0; i < COUNT_OF(PICTURES); i++)
        scratch_write(&tiny_game, PICTURES[i], "");
    char *records = files_read(SOURCE_DIR "/tests/fuzz/tiny_game.txt", SIZE_MAX, NULL);
    scratch_write(&tiny_game, "data/game.txt", records);
    free(records);
    Diagnostics diagnostics = {0};
    content_free(content_load(&(ContentSources){tiny_game.text, .effects = &EFFECT_TYPES}, &diagnostics));
    fixture_expect_no_errors(&diagnostics);
}

const char *fuzz_tiny_game(void) {
    if (!tiny_game.text[0])
        make_tiny_game();
    return tiny_game.text;
}

Content *fuzz_load(const char *name, const char *text, size_t size) {
    fuzz_tiny_game();
    ScratchPath mod = scratch_path(&tiny_game, "mod");
    files_append(scratch_write(&mod, name, "").text, text, size);
    Diagnostics diagnostics = {0};
    Content *content = content_load(
        &(ContentSources){tiny_game.text, (const char *[]){mod.text}, 1, .effects = &EFFECT_TYPES},
        &diagnostics);
    EACH (const Problem, problem, diagnostics.problems) {
        char line[1024];
        diagnostics_format(problem, line, sizeof line);
    }
    diagnostics_free(&diagnostics);
    return content;
}

void fuzz_play(Game *game) {
    Bot *bot = bot_new(BOT_SKILLED);
    Refusal last = REFUSAL_NONE;
    for (int i = 0; i < COMMANDS && game_run(game).state == RUN_PLAYING; i++)
        last = game_submit(game, bot_decide(bot, game, last));
    bot_free(bot);
}

void fuzz_exercise(const Content *content) {
    Diagnostics diagnostics = {0};
    for (DefRef ref = 1; ref <= content_count(content, KIND_SCENARIO); ref++) {
        ScenarioRun *run = scenario_start(content, ref);
        for (int step = 0; step < SCENARIO_STEPS && scenario_step(run, &diagnostics); step++)
            continue;
        scenario_free(run);
    }
    Game *game = game_new(content, &(RunSetup){1, 1}, &diagnostics);
    for (PowerRef power = 1; game && power <= content_count(content, KIND_POWER); power++) {
        Card card = card_of_power(game, power);
        card_free(&card);
    }
    if (game)
        fuzz_play(game);
    game_free(game);
    diagnostics_free(&diagnostics);
}

const Content *fuzz_fixed_content(void) {
    static Content *content;
    if (content)
        return content;
    size_t size = 0;
    char *records = files_read(SOURCE_DIR "/tests/fuzz/seeds/records/power.txt", SIZE_MAX, &size);
    content = fuzz_load("data/a.txt", records, size);
    free(records);
    assert_non_null(content);
    return content;
}

int feed(const uint8_t *bytes, size_t size) __asm__("LLVMFuzzerTestOneInput");

int feed(const uint8_t *bytes, size_t size) {
    char *text = memcpy(memory_alloc(1, size + 1), bytes, size);
    fuzz_one(text, size);
    free(text);
    return 0;
}

#ifndef SIGILDEEP_FUZZ
// Without libFuzzer it feeds the files that it is given, so that past findings run as tests.
int main(int count, char **paths) {
    for (int i = 1; i < count; i++) {
        size_t size = 0;
        char *text = files_read(paths[i], SIZE_MAX, &size);
        if (!text) {
            perror(paths[i]);
            return EXIT_FAILURE;
        }
        feed((const uint8_t *)text, size);
        free(text);
    }
    return count > 1 ? EXIT_SUCCESS : EXIT_FAILURE;
}
#endif
