#include "save/film/rushes.h"

#include "base/platform/files.h"
#include "save/film/reels.h"

#include <string.h>

// A record is these words, that many bytes of the reel, and a checksum. The counts are of the reel so far.
enum { WORD_FORMAT, WORD_SIZE, WORD_STEPS, WORD_WORK, HEAD_WORDS };
enum { HEAD_BYTES = HEAD_WORDS * WORD_BYTES, LAST_NUMBER = 999999990 };

const char *rushes_path(const char *stem, int number, Arena *arena) {
    return text_format(arena, "%s.rushes-%d", stem, number);
}

typedef struct {
    const char *prefix;
    RushesNumbers numbers;
} Search;

static void note_file(void *context, const char *name) {
    Search *search = context;
    Span rest = span_of(name);
    uint64_t number = 0;
    if (span_take_prefix(&rest, search->prefix) && span_to_unsigned(rest, 10, &number) &&
        number <= LAST_NUMBER)
        VEC_PUSH(search->numbers, (int)number);
}

static int rising(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

RushesNumbers rushes_list(const char *stem) {
    Arena arena = {0};
    const char *slash = strrchr(stem, '/');
    Search search = {text_format(&arena, "%s.rushes-", slash ? slash + 1 : stem)};
    files_list(files_folder_of(stem, &arena), note_file, &search);
    if (search.numbers.count)
        qsort(search.numbers.items, (size_t)search.numbers.count, sizeof(int), rising);
    arena_free(&arena);
    return search.numbers;
}

static Bytes make_record(const Reel *reel, int from) {
    const int head[HEAD_WORDS] = {FILM_FORMAT, reel->bytes.count - from, reel->steps, reel->work};
    Bytes record = {0};
    for (int i = 0; i < HEAD_WORDS; i++)
        bytes_add_word(&record, (uint32_t)head[i]);
    bytes_add(&record, reel->bytes.items + from, head[WORD_SIZE]);
    bytes_add_word(&record, bytes_checksum(record.items, record.count));
    return record;
}

bool rushes_append(const char *path, const Reel *reel, int written) {
    Bytes record = make_record(reel, written);
    bool ok = files_append(path, record.items, (size_t)record.count);
    VEC_FREE(record);
    return ok;
}

bool rushes_rewrite(const char *path, const Reel *reel) {
    Bytes record = make_record(reel, 0);
    bool ok = files_write_durably(path, NULL, record.items, (size_t)record.count);
    VEC_FREE(record);
    return ok;
}

// Returns its length, or 0 unless it is whole.
static int read_record(const uint8_t *record, int room, uint32_t *head) {
    if (room < HEAD_BYTES + WORD_BYTES)
        return 0;
    for (size_t i = 0; i < HEAD_WORDS; i++)
        head[i] = bytes_word(record + i * WORD_BYTES);
    if (head[WORD_SIZE] > (uint32_t)(room - HEAD_BYTES - WORD_BYTES) || head[WORD_STEPS] > MOST_FILM_STEPS ||
        head[WORD_WORK] > MOST_REEL_WORK)
        return 0;
    int length = HEAD_BYTES + (int)head[WORD_SIZE];
    return bytes_checksum(record, length) == bytes_word(record + length) ? length + WORD_BYTES : 0;
}

bool rushes_read(const char *path, Reel *reel) {
    size_t size = 0;
    uint8_t *bytes = (uint8_t *)files_read(path, MOST_REEL_BYTES, &size);
    bool usable = bytes != NULL;
    uint32_t head[HEAD_WORDS];
    for (int at = 0, length; usable && (length = read_record(bytes + at, (int)size - at, head));
         at += length) {
        usable = head[WORD_FORMAT] <= FILM_FORMAT;
        bytes_add(&reel->bytes, bytes + at + HEAD_BYTES, (int)head[WORD_SIZE]);
        reel->steps = (int)head[WORD_STEPS];
        reel->work = (int)head[WORD_WORK];
    }
    free(bytes);
    return usable;
}
