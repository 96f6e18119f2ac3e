#include "save/stored_file.h"

#include "base/platform/files.h"
#include "base/text.h"
#include "world/serial/state_json.h"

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

const char *stored_set_aside(const char *stem, Arena *arena) {
    const char *aside = text_format(arena, "%s.damaged.json", stem);
    for (int copy = 2; files_exist(aside); copy++)
        aside = text_format(arena, "%s.damaged-%d.json", stem, copy);
    return files_rename(text_format(arena, "%s.json", stem), aside) ? aside : NULL;
}

bool stored_file_read(const StoredFile *file, const char *folder, void *record, SaveNotice *notice) {
    Arena arena = {0};
    StateReader reader = {0};
    const char *path = path_of(file, folder, "", &arena);
    Reading reading = read_one(file, files_current(path, &arena), record, &reader);
    bool restored =
        (reading == READ_ABSENT || reading == READ_DAMAGED) &&
        read_one(file, path_of(file, folder, ".backup", &arena), record, &(StateReader){0}) == READ_WHOLE;
    bool writable = reading != READ_NEWER;
    if (reading == READ_NEWER) {
        save_notice_tell(notice, MSG("{file} is from a newer version of the game, so it is left alone.",
                                     msg_verbatim(path)));
    } else if (reading == READ_DAMAGED) {
        const char *aside = stored_set_aside(text_format(&arena, "%s/%s", folder, file->name), &arena);
        writable = aside != NULL;
        Message sentence =
            restored
                ? MSG_PATTERN("{file} is damaged ({cause}), so its backup was opened. It is kept as {copy}.")
                : MSG_PATTERN("{file} is damaged ({cause}), and has no usable backup. It is kept as {copy}.");
        save_notice_tell(notice, MSG_WITH(sentence, msg_verbatim(path), msg_verbatim(reader.cause),
                                          msg_verbatim(aside ? aside : path)));
    }
    arena_free(&arena);
    return writable;
}

bool stored_text_write(const char *folder, const char *path, const char *backup, const char *text,
                       SaveNotice *notice) {
    return (files_make_folder(folder) && files_write_durably(path, backup, text, strlen(text))) ||
           save_notice_unwritten(notice, path);
}

bool stored_record_read(const char *path, StateReader *reader, const Field *fields, void *record,
                        Message loss, SaveNotice *notice) {
    char *text = files_read(path, LARGEST_FILE, NULL);
    bool ok = text ? state_from_text(reader, fields, text, record)
                   : errno == ENOENT || state_fail(reader, "%s", strerror(errno));
    free(text);
    if (ok)
        return true;
    Arena arena = {0};
    Span stem = span_of(path);
    span_take_suffix(&stem, ".json");
    const char *aside = stored_set_aside(span_copy(stem, &arena), &arena);
    save_notice_tell(notice, MSG_WITH(loss, msg_verbatim(path), msg_verbatim(reader->cause)));
    save_notice_add(notice, MSG("It is kept as {copy}.", msg_verbatim(aside ? aside : path)));
    arena_free(&arena);
    return false;
}

bool stored_file_update(const StoredFile *file, const char *folder, void *record,
                        void (*change)(void *record, const void *context), const void *context,
                        SaveNotice *notice) {
    Arena arena = {0};
    const char *path = path_of(file, folder, "", &arena);
    int lock = -1;
    bool ok = (files_await_lock(path, &lock) || save_notice_unwritten(notice, path)) &&
              stored_file_read(file, folder, record, notice);
    if (ok) {
        change(record, context);
        *(int *)record = file->format;
        char *text = state_to_text(NULL, file->fields, record);
        ok = stored_text_write(folder, path, path_of(file, folder, ".backup", &arena), text, notice);
        free(text);
    }
    files_unlock(lock);
    file->clear(record);
    arena_free(&arena);
    return ok;
}
