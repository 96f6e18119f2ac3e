#include "app/live_data.h"

#include "app/checks/full_check.h"
#include "base/field.h"
#include "content/load/load.h"
#include "content/mods/mod_choice.h"
#include "content/mods/mod_install.h"
#include "dungeon/dungeon.h"
#include "text/template.h"
#include "tools/scenario/trial.h"

#include <errno.h>
#include <string.h>

enum { WATCHED_DEPTH = 18 };

void live_data_take(LiveData *data, PlayData loaded) {
    if (loaded.content)
        template_check_rewordings(loaded.content, &loaded.problems);
    diagnostics_print(&loaded.problems, stderr);
    data->content = data->options->driver.step ? data->options->driver.content : loaded.content;
    data->owned = loaded.content;
    data->mods = loaded.mods;
    data->problems = loaded.problems;
    data->state = loaded.without_mods ? DATA_WITHOUT_MODS : DATA_CURRENT;
}

void live_data_free(LiveData *data) {
    folder_watch_stop(data->watch);
    content_free(data->owned);
    content_free(data->shelved);
    free(data->trial_file);
    diagnostics_free(&data->problems);
    diagnostics_free(&data->refused);
    mod_list_free(&data->mods);
}

static ContentSources find_sources(LiveData *data) {
    ContentSources sources = mod_list_read(&data->mods, &data->options->sources, data->options->saves);
    if (data->trial_file)
        sources.extra_file = data->trial_file;
    return sources;
}

static void announce_change(void *context) {
    (void)context;
    SDL_PushEvent(&(SDL_Event){.type = LIVE_DATA_CHANGED});
}

// Each kind of asset is a tree of its own, since a smaller tree is looked at more often.
static void watch_sources(LiveData *data) {
    if (!data->watch)
        return;
    Arena arena = {0};
    const char *base = data->options->sources.base;
    for (const char *const *folder = NAMES("data", "locale"); *folder; folder++)
        folder_watch_add(data->watch, text_format(&arena, "%s/%s", base, *folder), WATCHED_DEPTH);
    for (const char *const *folder = NAMES("sprites", "sounds", "music"); *folder; folder++)
        folder_watch_add_soon(data->watch, text_format(&arena, "%s/assets/%s", base, *folder), WATCHED_DEPTH);
    if (data->mods.folder)
        folder_watch_add(data->watch, data->mods.folder, 0);
    EACH (const Text, path, data->mods.paths)
        folder_watch_add(data->watch, *path, WATCHED_DEPTH);
    if (data->trial_file)
        folder_watch_add(data->watch, data->trial_file, 0);
    arena_free(&arena);
}

void live_data_watch(LiveData *data) {
    if (data->options->driver.step || data->watch)
        return;
    data->watch = folder_watch_start(announce_change, NULL, data->options->saves);
    if (!data->watch)
        fprintf(stderr, "sigildeep: data files will not reload when they are saved: %s\n", strerror(errno));
    watch_sources(data);
}

// NULL if there are errors.
static Content *load_and_try(const LiveData *data, const ContentSources *sources, uint64_t seed,
                             Diagnostics *problems) {
    diagnostics_free(problems);
    Content *fresh = content_load(sources, problems);
    if (!fresh)
        return NULL;
    if (!data->content || fresh->hash != data->content->hash) // otherwise no floor can have changed
        dungeon_check(fresh, seed, problems);
    template_check_rewordings(fresh, problems);
    content_quote(fresh, problems);
    content_drop_lines(fresh);
    if (!problems->error_count)
        return fresh;
    content_free(fresh);
    return NULL;
}

Content *live_data_read(LiveData *data, uint64_t seed) {
    data->reload_due = false;
    data->reloaded_in_trial = data->trial_file != NULL;
    ContentSources sources = find_sources(data);
    watch_sources(data);
    return load_and_try(data, &sources, seed, &data->problems);
}

Content *live_data_replace(LiveData *data, Content *fresh) {
    Content *old = data->owned;
    data->content = data->owned = fresh;
    data->state = DATA_CURRENT;
    if (!data->trial_file || data->shelved)
        return old;
    data->shelved = old;
    return NULL;
}

Content *live_data_read_trial(LiveData *data, const char *path, SaveNotice *notice) {
    ContentSources sources = find_sources(data);
    sources.extra_file = path;
    Diagnostics problems = {0};
    Content *fresh = content_load_for_play(&sources, &problems);
    if (fresh && !trial_after(fresh, 0, path)) {
        diagnostics_add(&problems, SEVERITY_ERROR, (Place){path, 1, 1}, "there is no [trial] in this file");
        content_free(fresh);
        fresh = NULL;
    }
    char cause[1024] = "";
    EACH (const Problem, problem, problems.problems)
        if (problem->severity == SEVERITY_ERROR && !*cause)
            diagnostics_format(problem, cause, sizeof cause);
    diagnostics_free(&problems);
    if (!fresh) {
        save_notice_tell(notice, MSG("That trial cannot be played: {cause}", msg_verbatim(cause)));
        return NULL;
    }
    free(data->trial_file);
    data->trial_file = memcpy(memory_alloc((int)strlen(path) + 1, 1), path, strlen(path) + 1);
    watch_sources(data);
    return fresh;
}

Content *live_data_drop_trial(LiveData *data) {
    Content *before = data->shelved;
    free(data->trial_file);
    data->trial_file = NULL;
    data->shelved = NULL;
    data->reload_due |= data->reloaded_in_trial;
    data->reloaded_in_trial = false;
    return before;
}

void live_data_keep_last_good(LiveData *data) {
    if (data->state == DATA_CURRENT)
        data->state = DATA_LAST_GOOD;
}

void live_data_change_mod(LiveData *data, int index, ModChange change, SaveNotice *notice) {
    if (mod_choice_make(&data->mods, index, change, data->options->sources.base, data->options->saves))
        data->reload_due = true;
    else
        save_notice_unwritten(notice, data->mods.choices_file);
    find_sources(data);
}

static void tell_of_install(InstalledMod installed, bool is_on, SaveNotice *notice) {
    Message name = msg_verbatim(mod_file_name(installed.path).start);
    save_notice_add(notice,
                    is_on ? MSG("{mod} is installed and switched on.", name)
                          : MSG("{mod} is installed. Switch it on under Mods, on the title screen.", name));
    if (installed.replaced)
        save_notice_add(notice,
                        MSG("The one that it replaces is now {path}.", msg_verbatim(installed.replaced)));
}

bool live_data_install_mod(LiveData *data, const char *path, bool switch_on, SaveNotice *notice) {
    ModArrival arrival = {path, data->options->sources.base, data->options->saves, switch_on};
    ModList list = {0};
    ContentSources sources = mod_install_sources(&list, arrival, data->options->sources.effects);
    diagnostics_free(&data->refused);
    content_free(full_check_load(&sources, 1, false, &data->refused));
    mod_list_free(&list);
    if (data->refused.error_count)
        return false;
    Arena arena = {0};
    InstalledMod installed = mod_install(arrival, &data->refused, &arena);
    if (installed.path)
        tell_of_install(installed, switch_on && !data->refused.error_count, notice);
    data->reload_due |= installed.path != NULL;
    arena_free(&arena);
    return installed.path != NULL;
}
