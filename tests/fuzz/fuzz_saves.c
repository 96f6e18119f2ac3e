#include "fuzz/fuzz.h"

#include "save/snapshot.h"

void fuzz_one(char *text, size_t size) {
    (void)size;
    snapshot_read_head(text, &(SnapshotHead){0});
    Game *game = snapshot_read_marked(fuzz_fixed_content(), text).game;
    if (game) {
        fuzz_play(game);
        free(snapshot_write(game));
    }
    game_free(game);
}
