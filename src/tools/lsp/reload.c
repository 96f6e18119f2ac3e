#include "tools/lsp/reload.h"

#include "content/load/idle.h"
#include "dungeon/dungeon.h"

// As `check` does, except for what needs fonts, decoders or catalogues. `scenario` asks none of this of its
// file.
static void check_further(const Reload *reload) {
    const Content *content = study_content(reload->study);
    if (!content || reload->home.extra_file)
        return;
    dungeon_check(content, 1, study_problems(reload->study));
    idle_check(content, study_problems(reload->study));
}

void reload_run(Reload *reload) {
    const LspSetup *setup = reload->setup;
    DataTextList unsaved = {reload->unsaved.items, reload->unsaved.count};
    pthread_mutex_lock(reload->turn);
    ContentSources sources =
        home_sources(reload->home, &setup->sources, setup->saves, unsaved, &reload->arena);
    reload->study = study_load(&sources, unsaved);
    if (reload->wants_sound && !study_content(reload->study) && (reload->home.mod || sources.extra_file)) {
        sources.mod_count -= !sources.extra_file;
        sources.extra_file = NULL;
        reload->sound = study_load(&sources, unsaved);
    }
    pthread_mutex_unlock(reload->turn);
    check_further(reload);
}

void reload_free(Reload *reload) {
    study_free(reload->study);
    study_free(reload->sound);
    VEC_FREE(reload->unsaved);
    arena_free(&reload->arena);
    free(reload);
}
