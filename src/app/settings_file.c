#include "app/settings_file.h"

#include "base/platform/files.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

enum { LARGEST_SETTINGS = 1 << 20 };

static const char *settings_path(const char *folder, Arena *arena) {
    return text_format(arena, "%s/settings.txt", folder);
}

// False if there is no file.
static bool read_file(const char *path, Settings *settings, Diagnostics *problems) {
    Arena arena = {0};
    size_t size = 0;
    char *text = files_read(files_current(path, &arena), LARGEST_SETTINGS, &size);
    bool exists = text || (errno != ENOENT && errno != ENOTDIR);
    if (!text && exists)
        diagnostics_add(problems, SEVERITY_ERROR, (Place){path, 1, 1}, "it cannot be read (%s)",
                        strerror(errno));
    settings_read(settings, path, (Span){text ? text : "", text ? (int)size : 0}, problems);
    free(text);
    arena_free(&arena);
    return exists;
}

void settings_load(const char *folder, Settings *settings, SaveNotice *notice) {
    Arena arena = {0};
    Diagnostics problems = {0};
    read_file(settings_path(folder, &arena), settings, &problems);
    if (problems.problems.count) {
        const Problem *first = &problems.problems.items[0];
        int others = problems.error_count - 1;
        const char *stop = span_end(span_of(first->message))[-1] == '?' ? "" : ".";
        save_notice_tell(notice, MSG("{file}, line {line}: {mistake}", msg_verbatim(first->place.file),
                                     msg_int(first->place.line),
                                     msg_verbatim(text_format(&arena, "%s%s", first->message, stop))));
        if (others)
            save_notice_add(notice, MSG("Mistakes after it: {count}.", msg_int(others)));
        save_notice_add(notice, MSG("Defaults stand in, and the file is kept."));
    }
    diagnostics_free(&problems);
    arena_free(&arena);
}

static Bindings merge_bindings(const Bindings *ours, const Bindings *saved, const Bindings *edited) {
    if (memcmp(edited, saved, sizeof *saved) == 0)
        return *ours;
    Bindings merged = *edited;
    for (Action action = 0; action < ACTION_COUNT; action++)
        for (int place = 0; place < PLACES; place++) {
            Chord chord = ours->of[action][place];
            if (memcmp(&chord, &saved->of[action][place], sizeof chord) != 0)
                bindings_swap(&merged, (Binding){action, place}, chord);
        }
    return merged;
}

static void take_up_edits(Settings *settings, const Settings *saved, const Settings *edited) {
    for (Setting setting = 0; setting < SETTING_COUNT; setting++)
        if (settings->of[setting] == saved->of[setting])
            settings->of[setting] = edited->of[setting];
    if (strcmp(settings->language, saved->language) == 0)
        settings_set_language(settings, span_of(edited->language));
    settings->bindings = merge_bindings(&settings->bindings, &saved->bindings, &edited->bindings);
}

static const char *unused_path(const char *folder, Arena *arena) {
    for (int number = 1;; number++) {
        const char *path = text_format(arena, "%s/settings-kept-%d.txt", folder, number);
        if (!files_exist(path))
            return path;
    }
}

void settings_save(const char *folder, Settings *settings, Settings *saved, SaveNotice *notice) {
    if (memcmp(settings, saved, sizeof *saved) == 0)
        return;
    Arena arena = {0};
    Diagnostics problems = {0};
    Settings on_disk;
    const char *path = settings_path(folder, &arena);
    int lock = -1;
    bool has_turn = files_await_lock(path, &lock);
    if (has_turn && read_file(path, &on_disk, &problems) && !problems.error_count)
        take_up_edits(settings, saved, &on_disk);
    const char *kept = problems.error_count ? unused_path(folder, &arena) : NULL;
    char *text = settings_write(settings);
    bool written =
        has_turn && files_make_folder(folder) && files_write_durably(path, kept, text, strlen(text));
    if (!written)
        save_notice_tell(notice, MSG("Could not save the settings to {file}: {cause}.", msg_verbatim(path),
                                     msg_verbatim(strerror(errno))));
    else if (kept)
        save_notice_tell(notice,
                         MSG("The settings file had mistakes, so it is kept as {file}.", msg_verbatim(kept)));
    if (written)
        *saved = *settings;
    files_unlock(lock);
    free(text);
    diagnostics_free(&problems);
    arena_free(&arena);
}
