#include "render/playback/footsteps.h"

#include "base/text.h"

static SoundRef sound_of(const Content *content, const CellView *cell) {
    SoundRef prop = content_terrain(content, cell->prop)->step_sfx;
    SoundRef ground = content_terrain(content, cell->ground)->step_sfx;
    if (prop || ground)
        return prop ? prop : ground;
    return content_rules(content)->cues[CUE_STEP].sfx;
}

static int find_takes(const Content *content, SoundRef first, SoundRef takes[MOST_STEP_TAKES]) {
    Arena arena = {0};
    const char *name = content_asset_name(content, ASSET_SOUND, first);
    int count = 0;
    for (SoundRef take = first; take && count < MOST_STEP_TAKES;) {
        takes[count++] = take;
        take = content_find_asset(content, ASSET_SOUND, text_format(&arena, "%s_%d", name, count + 1));
    }
    arena_free(&arena);
    return count;
}

SoundRef footsteps_next(Footsteps *footsteps, const Content *content, const CellView *cell) {
    SoundRef takes[MOST_STEP_TAKES] = {0};
    int count = find_takes(content, sound_of(content, cell), takes);
    if (count < 2)
        return takes[0];
    footsteps->take = (footsteps->take + rng_between(&footsteps->rng, 1, count - 1)) % count;
    return takes[footsteps->take];
}
