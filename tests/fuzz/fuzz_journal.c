#include "fuzz/fuzz.h"

#include "content/rules_hash.h"
#include "save/journal.h"

#include <inttypes.h>
#include <string.h>

void fuzz_one(char *text, size_t size) {
    (void)size;
    Diagnostics diagnostics = {0};
    Game *game = game_new(fuzz_fixed_content(), &(RunSetup){1, 1}, &diagnostics);
    Arena arena = {0};
    char *lines = text_format(
        &arena, "{\"rules\":%d,\"content_hash\":\"%" PRIu64 "\",\"state_hash\":\"%" PRIu64 "\"}\n%s",
        RULES_VERSION, content_rules_hash(fuzz_fixed_content()), journal_state_hash(game), text);
    Replay replay = {game};
    journal_replay_text(&(Journal){0}, lines, strlen(lines), &replay);
    arena_free(&arena);
    game_free(game);
}
