// Changes records in the data files of one mod, and leaves every other byte as the modder wrote it.
#pragma once

#include "base/text.h"
#include "content/defs/refs.h"
#include "save/save_notice.h"

typedef struct {
    const char *path;
    const char *before;   // NULL if there was no such file
    const char *line_end; // as its first line has it
    VEC(Text) lines;      // each with its own end
    Arena *arena;
} ModFile;

typedef struct {
    VEC(ModFile) files; // the first takes new records
    Arena *arena;
} ModFiles;

// A `[kind]` line and those under it. `file` is NULL for none.
typedef struct {
    ModFile *file;
    int header;
} TextBlock;

// `mod` is a folder, which need not exist, or a single file. False, with a notice, if a file cannot be read.
// Either way, free the result.
bool mod_files_read(ModFiles *files, const char *mod, Arena *arena, SaveNotice *notice);
void mod_files_free(ModFiles *files);
// Writes those that have changed. If one fails, all are put back, and there is a notice.
bool mod_files_write(const ModFiles *files, SaveNotice *notice);
// Puts them back as they were read.
void mod_files_restore(const ModFiles *files);

// The first block of the kind in which `key` has that value, ignoring letter case.
TextBlock mod_files_find(const ModFiles *files, DefKind kind, const char *key, const char *value);
// `mode` is "add" or "change".
TextBlock mod_files_add(const ModFiles *files, DefKind kind, const char *id, const char *mode);

// Adds a copy of a block from any file, under another id.
TextBlock mod_files_copy(const ModFiles *files, TextBlock source, DefKind kind, const char *id);

// A line of a block, by its number in the file. That is 0 for none.
typedef struct {
    int number;
    Span value;
} BlockLine;

// The first line with the key, or with its `+=`, beyond the line numbered `after`.
BlockLine block_next(TextBlock block, const char *key, int after);
bool block_has(TextBlock block, const char *key, const char *value);
// Adds a line after the last that has `key`, or else at the end of the block.
void block_add(TextBlock block, const char *key, const char *line);
// Makes `values` the key's whole list. Lines that are there keep their spacing and their comments.
void block_set_list(TextBlock block, const char *key, TextList values);
void block_set(TextBlock block, const char *key, const char *value);
// These two keep any comments. Lines further on get new numbers.
void block_remove_line(TextBlock block, int number);
void block_remove(TextBlock block);
