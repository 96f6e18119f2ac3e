#include "content/mods/mod_list.h"

#include "base/field.h"
#include "base/platform/files.h"
#include "content/load/load.h"

#include <string.h>

enum { LONGEST_CHOICES = 1 << 20 };

typedef struct {
    ModList *list;
    const char *folder;
} Search;

static int find_named(const ModList *list, Span name) {
    for (int i = 0; i < list->mods.count; i++) {
        Span other = mod_file_name(list->mods.items[i].path);
        if (other.length == name.length && memcmp(other.start, name.start, (size_t)name.length) == 0)
            return i;
    }
    return -1;
}

static void move(ModList *list, int from, int to) {
    ListedMod moved = list->mods.items[from];
    for (int step = to > from ? 1 : -1; from != to; from += step)
        list->mods.items[from] = list->mods.items[from + step];
    list->mods.items[to] = moved;
}

static void add_found(void *context, const char *name) {
    const Search *search = context;
    ModList *list = search->list;
    const char *path = text_format(&list->arena, "%s/%s", search->folder, name);
    Span stem = span_of(name);
    bool is_mod = span_take_suffix(&stem, ".zip") || span_take_suffix(&stem, ".txt") || files_is_folder(path);
    if (is_mod && find_named(list, span_of(name)) < 0)
        VEC_PUSH(list->mods, (ListedMod){path});
}

static int compare_names(const void *left, const void *right) {
    return strcmp(mod_file_name(((const ListedMod *)left)->path).start,
                  mod_file_name(((const ListedMod *)right)->path).start);
}

// A name may have been typed in quotes, in another letter case, or with a comment after it.
static Span name_meant(const ModList *list, Span written) {
    if (find_named(list, written) >= 0)
        return written;
    Span comment;
    span_cut(written, '#', &written, &comment);
    written = span_unquote(written);
    span_take_suffix(&written, "/");
    if (find_named(list, written) < 0)
        EACH (const ListedMod, mod, list->mods)
            if (span_is(written, mod_file_name(mod->path).start))
                return mod_file_name(mod->path);
    return written;
}

// A mod that is on stays listed even if it has gone, so that its loss is reported.
static void apply_choices(ModList *list) {
    size_t size = 0;
    char *bytes = files_read(list->choices_file, LONGEST_CHOICES, &size);
    char *text =
        bytes ? span_copy(span_copy_plain((Span){bytes, (int)size}, &list->arena), &list->arena) : NULL;
    free(bytes);
    int placed = 0;
    for (char *rest = NULL, *line = text ? strtok_r(text, "\r\n", &rest) : NULL; line;
         line = strtok_r(NULL, "\r\n", &rest)) {
        Span state;
        Span name;
        if (!span_cut(span_of(line), '=', &state, &name))
            continue;
        if (span_index(name, NAMES("on", "off")) >= 0 && span_index(state, NAMES("on", "off")) < 0)
            span_cut(span_of(line), '=', &name, &state);
        bool on = span_is(span_unquote(state), "on");
        name = name_meant(list, name);
        if (!name.length || (!on && !span_is(span_unquote(state), "off")))
            continue;
        if (on && find_named(list, name) < 0)
            VEC_PUSH(list->mods, (ListedMod){text_format(&list->arena, "%s/%.*s", list->folder, name.length,
                                                         name.start)});
        int index = find_named(list, name);
        if (index < placed)
            continue;
        list->mods.items[index].on = on;
        move(list, index, placed++);
    }
}

static void gather_paths(ModList *list, bool all) {
    list->paths.count = 0;
    EACH (const ListedMod, mod, list->mods)
        if (all || mod->on)
            VEC_PUSH(list->paths, mod->path);
}

ContentSources mod_list_read(ModList *list, const ContentSources *given, const char *saves) {
    mod_list_free(list);
    list->folder = text_format(&list->arena, "%s/mods", saves);
    list->choices_file = text_format(&list->arena, "%s/mods.txt", saves);
    Search searches[] = {{list, list->folder}, {list, text_format(&list->arena, "%s/mods", given->base)}};
    for (int i = 0; i < COUNT_OF(searches); i++)
        files_list(searches[i].folder, add_found, &searches[i]);
    if (list->mods.count)
        qsort(list->mods.items, (size_t)list->mods.count, sizeof(ListedMod), compare_names);
    apply_choices(list);
    for (int i = 0; i < given->mod_count; i++) {
        int twin = find_named(list, mod_file_name(given->mods[i]));
        if (twin >= 0 && !list->mods.items[twin].pinned)
            REMOVE_AT(list->mods, twin);
        VEC_PUSH(list->mods, (ListedMod){given->mods[i], .on = true, .pinned = true});
    }
    gather_paths(list, true);
    list->survey = content_survey_mods(list->paths.items, list->paths.count);
    for (int i = 0; i < list->mods.count; i++)
        list->mods.items[i].info = content_mod(list->survey, i);
    gather_paths(list, false);
    return (ContentSources){given->base, list->paths.items, list->paths.count, given->extra_file,
                            given->effects};
}

int mod_list_find(const ModList *list, const char *path) {
    for (int i = 0; i < list->mods.count; i++)
        if (strcmp(list->mods.items[i].path, path) == 0)
            return i;
    return -1;
}

static bool follows(const ListedMod *later, const ListedMod *earlier) {
    return mod_needs(later->info, earlier->info) ||
           (earlier->on && mod_is_among(earlier->info, later->info->after));
}

// Each pass switches on the direct needs of the mods that are on. Passes are counted, so a loop of needs
// ends.
static void bring_needs(ModList *list, int index) {
    ListedMod *mods = list->mods.items;
    mods[index].on = true;
    for (int pass = 0; pass < list->mods.count; pass++)
        for (int i = 0; i < list->mods.count; i++)
            for (int j = 0; j < list->mods.count && mods[i].on && !mods[i].pinned; j++) {
                if (mods[j].pinned || !follows(&mods[i], &mods[j]))
                    continue;
                mods[j].on = true;
                if (j > i)
                    move(list, j, i++);
            }
}

static void switch_off(ModList *list, ListedMod *mod) {
    mod->on = false;
    EACH (ListedMod, other, list->mods)
        if (other->on && !other->pinned && mod_needs(other->info, mod->info))
            switch_off(list, other);
}

static bool write_choices(ModList *list) {
    const char *text = "# Written by the Mods menu. Later mods win.\n";
    EACH (const ListedMod, mod, list->mods)
        if (!mod->pinned)
            text = text_format(&list->arena, "%s%s=%s\n", text, mod->on ? "on" : "off",
                               mod_file_name(mod->path).start);
    return files_make_folder(list->folder) &&
           files_write_durably(list->choices_file, NULL, text, strlen(text));
}

bool mod_list_change(ModList *list, int index, ModChange change) {
    ListedMod *mods = list->mods.items;
    int neighbour = index + (change == MOD_LATER) - (change == MOD_EARLIER);
    if (change != MOD_SWITCH)
        move(list, index, neighbour);
    else if (mods[index].on)
        switch_off(list, &mods[index]);
    else
        bring_needs(list, index);
    return write_choices(list);
}

void mod_list_free(ModList *list) {
    content_free(list->survey);
    VEC_FREE(list->mods);
    VEC_FREE(list->paths);
    arena_free(&list->arena);
    *list = (ModList){0};
}
