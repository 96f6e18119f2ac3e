#include "tools/lsp/home.h"

#include "base/platform/files.h"
#include "base/platform/system.h"
#include "content/mods/mod_info.h"
#include "content/mods/mod_order.h"
#include "tools/lsp/uri.h"

#include <string.h>

// A folder called `data` that is further up than this, with no mod.txt beside it, is taken for someone
// else's.
enum { DEEPEST_IN_BARE_MOD = 3, DEEPEST_IN_MOD = 20 };

static bool holds(const char *folder, const char *name, Arena *arena) {
    return files_exist(text_format(arena, "%s/%s", folder, name));
}

static bool has_ending(const char *path, const char *ending) {
    Span name = span_of(path);
    return span_take_suffix(&name, ending);
}

Home home_of(DataText file, const char *base, Arena *arena) {
    const char *path = span_copy(span_of(file.file), arena);
    bool is_txt = has_ending(path, ".txt");
    Span folder = span_of(path);
    for (int depth = 0; depth < DEEPEST_IN_MOD; depth++) {
        while (folder.length && folder.start[--folder.length] != '/')
            continue;
        if (!folder.length)
            break;
        const char *root = span_copy(folder, arena);
        Span within = span_of(path + folder.length);
        bool is_info = strcmp(within.start, "/mod.txt") == 0;
        bool is_data = strncmp(within.start, "/data/", strlen("/data/")) == 0 &&
                       (is_txt || (has_ending(path, ".json") && span_take_prefix(&within, "/data/plots/")));
        if (holds(root, "data/.released_ids", arena)) { // only a copy of the game has that
            if (is_data)
                return (Home){root};
            base = root;
            break;
        }
        if (is_info || holds(root, "mod.txt", arena) || (is_data && depth <= DEEPEST_IN_BARE_MOD))
            return (Home){base, root, is_data || is_info ? NULL : path};
    }
    return is_txt && !strstr(file.text.start, "[scenario]") ? (Home){base, path} : (Home){base, NULL, path};
}

typedef struct {
    Arena *arena;
    const char *folder;
    bool holds_only_mods;
    const ModInfo *own;
    VEC(const char *) paths;
} Search;

static bool is_named_as_needed(const Search *search, const char *name) {
    Span stem = span_of(name);
    if (!span_take_suffix(&stem, ".zip"))
        span_take_suffix(&stem, ".txt");
    EACH (const ModNeed, need, search->own->needs)
        if (span_is(stem, need->id))
            return true;
    return false;
}

// A mod may lie among all sorts of other things, which are left unopened.
static void add_candidate(void *context, const char *name) {
    Search *search = context;
    const char *path = text_format(search->arena, "%s/%s", search->folder, name);
    if (search->holds_only_mods || is_named_as_needed(search, name) || holds(path, "mod.txt", search->arena))
        VEC_PUSH(search->paths, uri_plain_path(path, search->arena));
}

static void find_candidates(Search *search, Home home, const char *saves, DataTextList unsaved) {
    Content *own = content_survey_unsaved(&home.mod, 1, unsaved);
    const char *folders[] = {files_folder_of(home.mod, search->arena),
                             text_format(search->arena, "%s/mods", saves),
                             text_format(search->arena, "%s/mods", home.base)};
    search->own = content_mod(own, 0);
    for (int i = 0; i < COUNT_OF(folders) && search->own->needs.count; i++) {
        search->folder = folders[i];
        search->holds_only_mods = i > 0;
        files_list(folders[i], add_candidate, search);
    }
    content_free(own);
}

ContentSources home_sources(Home home, const ContentSources *given, const char *saves, DataTextList unsaved,
                            Arena *arena) {
    Search search = {arena};
    for (int i = 0; i < given->mod_count; i++)
        if (!home.mod || !system_is_same_folder(given->mods[i], home.mod))
            VEC_PUSH(search.paths, given->mods[i]);
    int wanted = search.paths.count + (home.mod != NULL);
    if (home.mod) {
        VEC_PUSH(search.paths, home.mod);
        find_candidates(&search, home, saves, unsaved);
    }
    Content *survey = content_survey_unsaved(search.paths.items, search.paths.count, unsaved);
    TextList order =
        mod_order_with_needs(survey, (TextList){search.paths.items, search.paths.count}, 0, wanted, arena);
    content_free(survey);
    VEC_FREE(search.paths);
    return (ContentSources){home.base, order.items, order.count, home.extra_file, given->effects};
}
