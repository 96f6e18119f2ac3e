#include "game/stored_file.h"

#include "base/files.h"
#include "base/text.h"
#include "world/state_json.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

enum { LARGEST_FILE = 64 << 20 };

typedef enum { READ_WHOLE, READ_ABSENT, READ_DAMAGED, READ_NEWER } Reading;

static const char *path_of(const StoredFile *file, const char *folder, const char *ending, Arena *arena) {
    return text_format(arena, "%s/%s%s.json", folder, file->name, ending);
}

static Reading read_one(const StoredFile *file, const char *path, void *record, StateReader *reader) {
    char *text = files_read(path, LARGEST_FILE, NULL);
    if (!text) {
        bool absent = errno == ENOENT || errno == ENOTDIR;
        state_fail(reader, "%s", strerror(errno));
        return absent ? READ_ABSENT : READ_DAMAGED;
    }
    cJSON *json = state_parse(reader, text);
    Reading reading = READ_DAMAGED;
    if (cJSON_GetNumberValue(cJSON_GetObjectItemCaseSensitive(json, "format")) > file->format)
        reading = READ_NEWER;
    else if (json && state_read_record(reader, file->fields, json, record))
        reading = READ_WHOLE;
    else
        file->clear(record);
    cJSON_Delete(json);
    free(text);
    return reading;
}

// Returns where it went, or NULL.
static const char *set_aside(const StoredFile *file, const char *folder, Arena *arena) {
    const char *aside = path_of(file, folder, ".damaged", arena);
    for (int copy = 2; files_exist(aside); copy++)
        aside = path_of(file, folder, text_format(arena, ".damaged-%d", copy), arena);
    return files_rename(path_of(file, folder, "", arena), aside) ? aside : NULL;
}

bool stored_file_read(const StoredFile *file, const char *folder, void *record, SaveNotice *notice) {
    Arena arena = {0};
    StateReader reader = {0};
    const char *path = path_of(file, folder, "", &arena);
    Reading reading = read_one(file, path, record, &reader);
    bool restored =
        (reading == READ_ABSENT || reading == READ_DAMAGED) &&
        read_one(file, path_of(file, folder, ".backup", &arena), record, &(StateReader){0}) == READ_WHOLE;
    bool writable = reading != READ_NEWER;
    if (reading == READ_NEWER) {
        snprintf(notice->text, sizeof notice->text,
                 "%s is from a newer version of the game, so it is left alone.", path);
    } else if (reading == READ_DAMAGED) {
        const char *aside = set_aside(file, folder, &arena);
        writable = aside != NULL;
        snprintf(notice->text, sizeof notice->text,
                 restored ? "%s is damaged (%s), so its backup was opened. It is kept as %s."
                          : "%s is damaged (%s), and has no usable backup. It is kept as %s.",
                 path, reader.cause, aside ? aside : path);
    }
    arena_free(&arena);
    return writable;
}

bool stored_text_write(const char *folder, const char *path, const char *backup, const char *text,
                       SaveNotice *notice) {
    bool ok = files_make_folder(folder) && files_write_durably(path, backup, text, strlen(text));
    if (!ok)
        snprintf(notice->text, sizeof notice->text, "Could not save to %s: %s.", path, strerror(errno));
    return ok;
}

bool stored_file_write(const StoredFile *file, const char *folder, void *record, SaveNotice *notice) {
    Arena arena = {0};
    *(int *)record = file->format;
    char *text = state_to_text(NULL, file->fields, record);
    bool ok = stored_text_write(folder, path_of(file, folder, "", &arena),
                                path_of(file, folder, ".backup", &arena), text, notice);
    free(text);
    arena_free(&arena);
    return ok;
}
