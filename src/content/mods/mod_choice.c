#include "content/mods/mod_choice.h"

#include "base/platform/files.h"

static bool switch_over(ModList *list, const ListedMod *mod) {
    int at = mod_list_find(list, mod->path);
    return at < 0 || list->mods.items[at].on != mod->on || mod_list_change(list, at, MOD_SWITCH);
}

static bool move_past(ModList *list, const ListedMod *mod, const ListedMod *neighbour, ModChange change) {
    int step = change == MOD_LATER ? 1 : -1;
    int goal = mod_list_find(list, neighbour->path);
    bool ok = true;
    for (int at = mod_list_find(list, mod->path); ok && at >= 0 && goal >= 0 && (goal - at) * step > 0;
         at += step)
        ok = mod_list_change(list, at, change);
    return ok;
}

bool mod_choice_make(const ModList *shown, int index, ModChange change, const char *base, const char *saves) {
    const ListedMod *mods = shown->mods.items;
    int neighbour = index + (change == MOD_LATER) - (change == MOD_EARLIER);
    if (neighbour < 0 || neighbour >= shown->mods.count || mods[index].pinned || mods[neighbour].pinned)
        return true;
    int lock = -1;
    if (!files_await_lock(shown->choices_file, &lock))
        return false;
    ModList list = {0};
    mod_list_read(&list, &(ContentSources){base}, saves);
    bool ok = change == MOD_SWITCH ? switch_over(&list, &mods[index])
                                   : move_past(&list, &mods[index], &mods[neighbour], change);
    mod_list_free(&list);
    files_unlock(lock);
    return ok;
}
