#include "tools/workshop/painting/mod_files.h"

#include "base/platform/files.h"
#include "content/content.h"
#include "content/load/data_line.h"

#include <errno.h>
#include <string.h>

enum { LONGEST_FILE = 16 << 20, DEEPEST_FOLDER = 16 };

static const char NEW_FILE[] = "data/painted.txt";
static const char BYTE_ORDER_MARK[] = "\xef\xbb\xbf";

static void split_lines(ModFile *file) {
    for (const char *at = file->before ? file->before : ""; *at;) {
        const char *stop = at + strcspn(at, "\r\n");
        const char *next = stop + (*stop != '\0') + (stop[0] == '\r' && stop[1] == '\n');
        if (!file->lines.count && *stop)
            file->line_end = span_copy(span_between(stop, next), file->arena);
        VEC_PUSH(file->lines, span_copy(span_between(at, next), file->arena));
        at = next;
    }
}

typedef struct {
    ModFiles *files;
    const char *folder;
    int depth;
    SaveNotice *notice;
    bool *ok;
} Search;

static void read_file(const Search *search, const char *path) {
    ModFile file = {path, .line_end = "\n", .arena = search->files->arena};
    size_t size = 0;
    char *bytes = files_read(path, LONGEST_FILE, &size);
    if (bytes ? strlen(bytes) != size : files_exist(path)) {
        errno = bytes ? EILSEQ : errno;
        *search->ok = save_notice_unwritten(search->notice, path);
    }
    file.before = bytes ? span_copy(span_of(bytes), file.arena) : NULL;
    free(bytes);
    split_lines(&file);
    VEC_PUSH(search->files->files, file);
}

static void visit(void *context, const char *name) {
    Search search = *(const Search *)context;
    const char *path = text_format(search.files->arena, "%s/%s", search.folder, name);
    Span stem = span_of(name);
    search.folder = path;
    if (files_is_folder(path) && search.depth++ < DEEPEST_FOLDER)
        files_list(path, visit, &search);
    else if (span_take_suffix(&stem, ".txt") && strcmp(path, search.files->files.items[0].path) != 0)
        read_file(&search, path);
}

bool mod_files_read(ModFiles *files, const char *mod, Arena *arena, SaveNotice *notice) {
    bool ok = true;
    Span stem = span_of(mod);
    bool is_one_file = span_take_suffix(&stem, ".txt");
    *files = (ModFiles){.arena = arena};
    Search search = {files, text_format(arena, "%s/data", mod), 0, notice, &ok};
    read_file(&search, is_one_file ? mod : text_format(arena, "%s/%s", mod, NEW_FILE));
    if (!is_one_file)
        files_list(search.folder, visit, &search);
    return ok;
}

void mod_files_free(ModFiles *files) {
    EACH (ModFile, file, files->files)
        VEC_FREE(file->lines);
    VEC_FREE(files->files);
}

// NULL if it is as it was read.
static const char *new_text(const ModFile *file) {
    TextBuffer text = {0};
    EACH (const Text, line, file->lines)
        text_add(&text, "%s", *line);
    const char *now = span_copy(span_of(text.items ? text.items : ""), file->arena);
    VEC_FREE(text);
    return strcmp(now, file->before ? file->before : "") != 0 ? now : NULL;
}

static void restore_first(const ModFiles *files, int count) {
    for (int i = 0; i < count; i++) {
        const ModFile *file = &files->files.items[i];
        if (new_text(file) && file->before)
            files_write_durably(file->path, NULL, file->before, strlen(file->before));
        else if (new_text(file))
            files_remove(file->path);
    }
}

void mod_files_restore(const ModFiles *files) {
    restore_first(files, files->files.count);
}

bool mod_files_write(const ModFiles *files, SaveNotice *notice) {
    for (int i = 0; i < files->files.count; i++) {
        const char *path = files->files.items[i].path;
        const char *text = new_text(&files->files.items[i]);
        if (!text || (files_make_folder(files_folder_of(path, files->arena)) &&
                      files_write_durably(path, NULL, text, strlen(text))))
            continue;
        save_notice_unwritten(notice, path);
        restore_first(files, i);
        return false;
    }
    return true;
}

// Without its comment, or the space around it.
static Span code_of(const ModFile *file, int number) {
    Span line = span_of(file->lines.items[number]);
    span_take_prefix(&line, BYTE_ORDER_MARK);
    return data_line_without_comment(line);
}

static bool is_header(const ModFile *file, int number) {
    Span code = code_of(file, number);
    return span_take_prefix(&code, "[");
}

// The number of the block's last line that is more than a comment.
static int last_line(TextBlock block) {
    int last = block.header;
    for (int i = last + 1; i < block.file->lines.count && !is_header(block.file, i); i++)
        last = code_of(block.file, i).length ? i : last;
    return last;
}

BlockLine block_next(TextBlock block, const char *key, int after) {
    for (int i = (after > block.header ? after : block.header) + 1;
         i < block.file->lines.count && !is_header(block.file, i); i++) {
        Span name;
        Span value;
        if (!span_cut(code_of(block.file, i), '=', &name, &value))
            continue;
        span_take_suffix(&name, "+");
        if (span_is(span_trim(name), key))
            return (BlockLine){i, value};
    }
    return (BlockLine){0};
}

bool block_has(TextBlock block, const char *key, const char *value) {
    for (BlockLine line = {0}; (line = block_next(block, key, line.number)).number;)
        if (span_is(span_unquote(line.value), value))
            return true;
    return false;
}

TextBlock mod_files_find(const ModFiles *files, DefKind kind, const char *key, const char *value) {
    EACH (ModFile, file, files->files)
        for (int i = 0; i < file->lines.count; i++) {
            Span name = code_of(file, i);
            if (span_take_prefix(&name, "[") && span_take_suffix(&name, "]") &&
                span_is(span_trim(name), content_kind_name(kind)) &&
                block_has((TextBlock){file, i}, key, value))
                return (TextBlock){file, i};
        }
    return (TextBlock){0};
}

static void insert(ModFile *file, int number, const char *text) {
    Text *before = number ? &file->lines.items[number - 1] : NULL;
    if (before && !strpbrk(*before, "\r\n"))
        *before = text_format(file->arena, "%s%s", *before, file->line_end);
    VEC_PUSH(file->lines, NULL);
    for (int i = file->lines.count - 1; i > number; i--)
        file->lines.items[i] = file->lines.items[i - 1];
    file->lines.items[number] = text_format(file->arena, "%s%s", text, file->line_end);
}

TextBlock mod_files_add(const ModFiles *files, DefKind kind, const char *id, const char *mode) {
    ModFile *file = &files->files.items[0];
    if (file->lines.count && span_trim(span_of(file->lines.items[file->lines.count - 1])).length)
        insert(file, file->lines.count, "");
    TextBlock block = {file, file->lines.count};
    insert(file, file->lines.count, text_format(file->arena, "[%s]", content_kind_name(kind)));
    block_set(block, "id", id);
    block_set(block, "mode", mode);
    return block;
}

TextBlock mod_files_copy(const ModFiles *files, TextBlock source, DefKind kind, const char *id) {
    TextBlock block = mod_files_add(files, kind, id, "add");
    for (int i = source.header + 1; i <= last_line(source); i++)
        if (i != block_next(source, "id", 0).number && i != block_next(source, "mode", 0).number)
            insert(block.file, block.file->lines.count,
                   span_copy(span_trim(span_of(source.file->lines.items[i])), files->arena));
    return block;
}

void block_add(TextBlock block, const char *key, const char *line) {
    int last = 0;
    for (int next = 0; (next = block_next(block, key, last).number) != 0;)
        last = next;
    insert(block.file, (last ? last : last_line(block)) + 1, line);
}

static void replace_value(TextBlock block, BlockLine line, const char *value, bool starts_list) {
    const char *old = block.file->lines.items[line.number];
    Span head = span_between(old, line.value.start);
    const char *plus = starts_list ? memchr(head.start, '+', (size_t)head.length) : NULL;
    Span key = span_between(old, plus ? plus : span_end(head));
    Span rest = span_between(plus ? plus + 1 : span_end(head), span_end(head));
    block.file->lines.items[line.number] =
        text_format(block.file->arena, "%.*s%.*s%s%s", key.length, key.start, rest.length, rest.start, value,
                    span_end(line.value));
}

void block_set_list(TextBlock block, const char *key, TextList values) {
    int last = 0;
    for (int i = 0; i < values.count; i++) {
        BlockLine line = block_next(block, key, last);
        if (line.number && line.value.length) {
            replace_value(block, line, values.items[i], i == 0);
            last = line.number;
            continue;
        }
        last = line.number ? line.number : (last ? last : last_line(block));
        insert(block.file, ++last, text_format(block.file->arena, "%s=%s", key, values.items[i]));
    }
    for (int spare = 0; (spare = block_next(block, key, last).number) != 0;)
        block_remove_line(block, spare);
}

void block_set(TextBlock block, const char *key, const char *value) {
    block_set_list(block, key, (TextList){&value, 1});
}

void block_remove_line(TextBlock block, int number) {
    const char *comment = strchr(span_end(code_of(block.file, number)), '#');
    if (comment)
        block.file->lines.items[number] = comment;
    else
        REMOVE_AT(block.file->lines, number);
}

void block_remove(TextBlock block) {
    for (int i = last_line(block); i >= block.header; i--)
        if (code_of(block.file, i).length)
            block_remove_line(block, i);
    if (block.header && !span_trim(span_of(block.file->lines.items[block.header - 1])).length)
        REMOVE_AT(block.file->lines, block.header - 1);
}
