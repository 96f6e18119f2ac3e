// The action bar as last arranged, one small file for each class.
#include "game/game_state.h"
#include "game/run_store.h"
#include "game/stored_file.h"
#include "world/state_json.h"

#include <string.h>

typedef struct {
    PowerRef bar[BAR_SLOTS];
} BarLayout;

#define RECORD BarLayout
static const Field LAYOUT_FIELDS[] = {{"bar", ARRAY_AT(bar), AS_REF(KIND_POWER)}, {0}};
#undef RECORD

// An id is only letters, digits, `_` and `-`, so it is safe in a file name.
static const char *layout_path(const char *folder, const Content *content, ClassRef hero_class,
                               Arena *arena) {
    return text_format(arena, "%s/bar-%s.json", folder, content_class(content, hero_class)->head.id);
}

void bar_layout_load(const char *folder, const Content *content, ClassRef hero_class,
                     PowerRef layout[BAR_SLOTS], SaveNotice *notice) {
    Arena arena = {0};
    const char *path = layout_path(folder, content, hero_class, &arena);
    StateReader reader = {content, .forgives_missing = true};
    BarLayout saved = {0};
    bool ok =
        stored_record_read(path, &reader, LAYOUT_FIELDS, &saved, "the bar has its usual layout", notice);
    for (int slot = 0; slot < BAR_SLOTS; slot++)
        layout[slot] = ok ? saved.bar[slot] : 0;
    arena_free(&arena);
}

bool bar_layout_save(const char *folder, const Game *game, SaveNotice *notice) {
    const World *world = &game->world;
    const Avatar *avatar = &world->avatar;
    BarLayout layout = {0};
    // An empty slot stays kept for a power that this run has not come by yet.
    for (int slot = 0; slot < BAR_SLOTS; slot++) {
        PowerRef awaited = REFS_INCLUDE(avatar->slotted, avatar->layout[slot]) ? 0 : avatar->layout[slot];
        layout.bar[slot] = avatar->bar[slot].power ? avatar->bar[slot].power : awaited;
    }
    Arena arena = {0};
    const char *path = layout_path(folder, world->content, world_hero(world)->hero_class, &arena);
    char *text = state_to_text(world->content, LAYOUT_FIELDS, &layout);
    bool ok = stored_text_write(folder, path, NULL, text, notice);
    free(text);
    arena_free(&arena);
    return ok;
}
