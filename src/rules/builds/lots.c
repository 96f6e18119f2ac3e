#include "rules/builds/lots.h"

#include "rules/combat/progress.h"

DefRef lots_draw(const World *world, const Lottery *lottery) {
    DefRef best = 0;
    uint64_t best_lot = 0;
    for (DefRef ref = 1; ref <= content_count(world->content, lottery->kind); ref++) {
        Rng rng = rng_stream(lottery->seed, content_head(world->content, lottery->kind, ref)->id);
        bool is_wanted = lottery->kind == KIND_POWER && progress_in_tree(world, ref) == lottery->wants_own;
        uint64_t lot = (uint64_t)is_wanted << 63 | rng_next(&rng) >> 1;
        if (lot > best_lot && refs_index(lottery->taken, lottery->taken_count, ref) < 0 &&
            lottery->suits(world, ref)) {
            best_lot = lot;
            best = ref;
        }
    }
    return best;
}
