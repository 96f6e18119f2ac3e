#include "content/mods/mod_install.h"

#include "base/platform/files.h"
#include "content/mods/mod_order.h"
#include "content/mods/mod_pack.h"

#include <errno.h>
#include <string.h>

ContentSources mod_install_sources(ModList *list, ModArrival arrival, const EffectTypes *effects) {
    mod_list_read(list, &(ContentSources){arrival.base, &arrival.path, 1}, arrival.saves);
    list->paths.count = 0;
    EACH (const ListedMod, mod, list->mods)
        VEC_PUSH(list->paths, mod->path);
    TextList all = {list->paths.items, list->paths.count};
    TextList order = mod_order_with_needs(list->survey, all, all.count - 1, all.count, &list->arena);
    return (ContentSources){arrival.base, order.items, order.count, .effects = effects};
}

static bool fail(Diagnostics *problems, const char *path, const char *verb) {
    diagnostics_add(problems, SEVERITY_ERROR, (Place){path}, "cannot %s this: %s", verb, strerror(errno));
    return false;
}

static bool copy_in(const char *from, const char *to, Diagnostics *problems) {
    if (files_is_folder(from))
        return mod_pack(from, to, problems);
    size_t size = 0;
    char *bytes = files_read(from, MOST_PACKED_BYTES, &size);
    bool is_copied = bytes ? files_write_durably(to, NULL, bytes, size) || fail(problems, to, "write")
                           : fail(problems, from, "read");
    free(bytes);
    return is_copied;
}

static const char *free_place_aside(const char *saves, Span name, Arena *arena) {
    for (int number = 1;; number++) {
        const char *path =
            text_format(arena, "%s/replaced-mods/%d/%.*s", saves, number, name.length, name.start);
        if (!files_exist(path))
            return path;
    }
}

// The copy is made beside its place under a hidden name, so that the game never sees half a mod.
static InstalledMod put_in_place(ModArrival arrival, Diagnostics *problems, Arena *arena) {
    Span name = mod_file_name(arrival.path);
    const char *folder = text_format(arena, "%s/mods", arrival.saves);
    const char *arriving = text_format(arena, "%s/.arriving", folder);
    const char *path = text_format(arena, "%s/%.*s%s", folder, name.length, name.start,
                                   files_is_folder(arrival.path) ? ".zip" : "");
    if (!(files_make_folder(folder) || fail(problems, folder, "make")) ||
        !copy_in(arrival.path, arriving, problems))
        return (InstalledMod){0};
    const char *aside =
        files_exist(path) ? free_place_aside(arrival.saves, mod_file_name(path), arena) : NULL;
    if ((!aside || (files_make_folder(files_folder_of(aside, arena)) && files_rename(path, aside))) &&
        files_rename(arriving, path))
        return (InstalledMod){path, aside};
    fail(problems, path, "replace");
    if (aside)
        files_rename(aside, path);
    files_remove(arriving);
    return (InstalledMod){0};
}

static bool switch_on_alone(ModList *list, const char *path) {
    int index = mod_list_find(list, path);
    if (index < 0)
        return false;
    EACH (ListedMod, other, list->mods)
        other->on &= strcmp(other->info->id, list->mods.items[index].info->id) != 0;
    return mod_list_change(list, index, MOD_SWITCH);
}

static bool has_usable_name(const char *path) {
    Span name = mod_file_name(path);
    return name.length && name.start[0] != '.' &&
           (files_is_folder(path) || span_take_suffix(&name, ".zip") || span_take_suffix(&name, ".txt"));
}

InstalledMod mod_install(ModArrival arrival, Diagnostics *problems, Arena *arena) {
    if (!has_usable_name(arrival.path)) {
        diagnostics_add(problems, SEVERITY_ERROR, (Place){arrival.path},
                        "name a folder, a .zip or a .txt file whose name does not start with a dot");
        return (InstalledMod){0};
    }
    const char *choices = text_format(arena, "%s/mods.txt", arrival.saves);
    int lock = -1;
    if (!files_make_folder(arrival.saves) || !files_await_lock(choices, &lock)) {
        fail(problems, choices, "write");
        return (InstalledMod){0};
    }
    InstalledMod installed = put_in_place(arrival, problems, arena);
    if (installed.path && arrival.switch_on) {
        ModList list = {0};
        mod_list_read(&list, &(ContentSources){arrival.base}, arrival.saves);
        if (!switch_on_alone(&list, installed.path))
            fail(problems, choices, "write");
        mod_list_free(&list);
    }
    files_unlock(lock);
    return installed;
}
