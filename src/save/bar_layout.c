#include "save/bar_layout.h"

#include "base/platform/files.h"
#include "game/game_state.h"
#include "save/stored_file.h"

#include <string.h>

#define RECORD BarLayout
static const Field LAYOUT_FIELDS[] = {{"bar", ARRAY_AT(powers), AS_TEXT}, {0}};
#undef RECORD

// An id is only letters, digits, `_` and `-`, so it is safe in a file name.
static const char *layout_path(const char *folder, const char *class_id, Arena *arena) {
    return text_format(arena, "%s/bar-%s.json", folder, class_id);
}

static BarLayout read_layout(const char *path, SaveNotice *notice) {
    BarLayout saved = {0};
    bool ok = stored_record_read(
        path, &(StateReader){0}, LAYOUT_FIELDS, &saved,
        MSG_PATTERN("{file} is unusable ({cause}), so the bar has its usual layout."), notice);
    return ok ? saved : (BarLayout){0};
}

void bar_layout_load(const char *folder, const Content *content, ClassRef hero_class,
                     PowerRef layout[BAR_SLOTS], SaveNotice *notice) {
    Arena arena = {0};
    BarLayout saved =
        read_layout(layout_path(folder, content_class(content, hero_class)->head.id, &arena), notice);
    for (int slot = 0; slot < BAR_SLOTS; slot++)
        layout[slot] = content_find(content, KIND_POWER, saved.powers[slot]);
    arena_free(&arena);
}

BarLayout bar_layout_of(const Game *game) {
    const Avatar *avatar = &game->world.avatar;
    BarLayout layout = {0};
    // An empty slot stays kept for a power that this run has not come by yet.
    for (int slot = 0; slot < BAR_SLOTS; slot++) {
        PowerRef awaited = REFS_INCLUDE(avatar->slotted, avatar->layout[slot]) ? 0 : avatar->layout[slot];
        PowerRef power = avatar->bar[slot].power ? avatar->bar[slot].power : awaited;
        text_copy_whole(layout.powers[slot], BAR_ID_BYTES, content_power(game_content(game), power)->head.id);
    }
    return layout;
}

BarChange bar_change_since(const Game *game, const BarLayout *before) {
    BarChange change = {.before = *before, .after = bar_layout_of(game)};
    text_copy_whole(change.class_id, sizeof change.class_id,
                    content_class(game_content(game), game_run(game).hero_class)->head.id);
    return change;
}

static int slot_of(const BarLayout *layout, const char *power) {
    for (int slot = 0; *power && slot < BAR_SLOTS; slot++)
        if (strcmp(layout->powers[slot], power) == 0)
            return slot;
    return -1;
}

// The slots that were changed win. The rest of the bar only fills gaps.
static void merge(BarLayout *file, const BarChange *change) {
    for (int slot = 0; slot < BAR_SLOTS; slot++) {
        const char *power = change->after.powers[slot];
        if (strcmp(power, change->before.powers[slot]) == 0)
            continue;
        int elsewhere = slot_of(file, power);
        if (elsewhere >= 0 && strcmp(change->after.powers[elsewhere], power) != 0)
            file->powers[elsewhere][0] = '\0';
        memcpy(file->powers[slot], power, BAR_ID_BYTES);
    }
    for (int slot = 0; slot < BAR_SLOTS; slot++)
        if (!*file->powers[slot] && slot_of(file, change->after.powers[slot]) < 0)
            memcpy(file->powers[slot], change->after.powers[slot], BAR_ID_BYTES);
}

bool bar_layout_save(const char *folder, const BarChange *change, SaveNotice *notice) {
    Arena arena = {0};
    const char *path = layout_path(folder, change->class_id, &arena);
    int lock = -1;
    bool ok = files_await_lock(path, &lock) || save_notice_unwritten(notice, path);
    if (ok) {
        BarLayout merged = read_layout(path, notice);
        merge(&merged, change);
        char *text = state_to_text(NULL, LAYOUT_FIELDS, &merged);
        ok = stored_text_write(folder, path, NULL, text, notice);
        free(text);
    }
    files_unlock(lock);
    arena_free(&arena);
    return ok;
}
