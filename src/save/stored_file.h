// A small JSON file that outlives runs: NAME.json, with the one before it as NAME.backup.json.
#pragma once

#include "base/field.h"
#include "save/run_store.h"
#include "world/serial/state_json.h"

// Its record starts with an `int format`, which `fields` has a row for.
typedef struct {
    const char *name;
    int format;
    const Field *fields;
    void (*clear)(void *record); // frees and zeroes it
} StoredFile;

// Fills a zeroed record, which stays empty if there is no file. A damaged file is moved aside for its backup,
// with a notice. Returns false if what is there must not be written over, as when a newer version wrote it.
bool stored_file_read(const StoredFile *file, const char *folder, void *record, SaveNotice *notice);
// Reads it afresh into a zeroed record, has `change` alter that, writes it and clears the record, while other
// copies of the game wait their turn. False, with a notice, if it was not written.
bool stored_file_update(const StoredFile *file, const char *folder, void *record,
                        void (*change)(void *record, const void *context), const void *context,
                        SaveNotice *notice);
// Writes any text file so that it survives a crash. `backup` may be NULL.
bool stored_text_write(const char *folder, const char *path, const char *backup, const char *text,
                       SaveNotice *notice);

// Moves STEM.json to an unused name that says it is damaged, and returns that. NULL, with the cause in
// `errno`, if it cannot.
const char *stored_set_aside(const char *stem, Arena *arena);
// Reads a minor file that has no format number or backup. A missing file leaves the zeroed record alone and
// is no failure. An unusable one is moved aside, with a notice of the `loss`, which is given the file and the
// cause.
bool stored_record_read(const char *path, StateReader *reader, const Field *fields, void *record,
                        Message loss, SaveNotice *notice);
