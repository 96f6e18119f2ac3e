#include "save/film/reels.h"

#include "base/platform/files.h"

#include <errno.h>
#include <string.h>
#include <zlib.h>

static const char SIGNATURE[] =
    "Sigildeep film\r\n"; // whose line end shows a transfer that changed such things

enum { SIGNATURE_BYTES = sizeof SIGNATURE - 1, HEAD_BYTES = SIGNATURE_BYTES + WORD_BYTES };
// After the reels come the number of the last rushes, and a checksum of all before it.
enum { REEL_HEAD_BYTES = 4 * WORD_BYTES, FOOT_BYTES = 2 * WORD_BYTES, LAST_RUSHES = 1000000000 };

void bytes_add(Bytes *bytes, const void *more, int size) {
    VEC_RESERVE(*bytes, bytes->count + size);
    if (size)
        memcpy(bytes->items + bytes->count, more, (size_t)size);
    bytes->count += size;
}

void bytes_add_word(Bytes *bytes, uint32_t word) {
    for (int i = 0; i < WORD_BYTES; i++)
        VEC_PUSH(*bytes, (uint8_t)(word >> 8 * i));
}

uint32_t bytes_word(const uint8_t *at) {
    return at[0] | (uint32_t)at[1] << 8 | (uint32_t)at[2] << 16 | (uint32_t)at[3] << 24;
}

uint32_t bytes_checksum(const uint8_t *bytes, int size) {
    return (uint32_t)crc32(0, bytes, (uInt)size);
}

void reels_free(Reels *reels) {
    VEC_FREE(reels->bytes);
    VEC_FREE(reels->index);
    *reels = (Reels){0};
}

Reels reels_copy(const Reels *reels) {
    Reels copy = {.size = reels->size, reels->steps, reels->work, reels->rushes};
    bytes_add(&copy.bytes, reels->bytes.items, reels->bytes.count);
    EACH (const PackedReel, reel, reels->index)
        VEC_PUSH(copy.index, *reel);
    return copy;
}

static bool is_within_limits(const Reels *reels, int64_t size, int64_t steps, int64_t work) {
    return reels->index.count < MOST_REELS && size <= MOST_REEL_BYTES && work <= MOST_REEL_WORK &&
           reels->size + size <= MOST_UNPACKED_BYTES && reels->steps + steps <= MOST_FILM_STEPS &&
           reels->work + work <= MOST_FILM_WORK;
}

bool reels_have_room(const Reels *reels, const Reel *reel) {
    uLong most = compressBound((uLong)reel->bytes.count) + HEAD_BYTES + REEL_HEAD_BYTES + FOOT_BYTES;
    return is_within_limits(reels, reel->bytes.count, reel->steps, reel->work) &&
           (uLong)reels->bytes.count + most <= MOST_FILM_BYTES;
}

static void list_reel(Reels *reels, PackedReel reel) {
    reel.first_step = reels->steps;
    VEC_PUSH(reels->index, reel);
    reels->size += reel.size;
    reels->steps += reel.steps;
    reels->work += reel.work;
}

void reels_add(Reels *reels, const Reel *reel, int rushes) {
    Bytes *bytes = &reels->bytes;
    uLongf size = compressBound((uLong)reel->bytes.count);
    uint8_t *packed = memory_alloc_unset((int)size, 1);
    if (compress(packed, &size, reel->bytes.items, (uLong)reel->bytes.count) != Z_OK)
        abort(); // it had room enough, so memory has run out
    if (bytes->count) {
        bytes->count -= FOOT_BYTES;
    } else {
        bytes_add(bytes, SIGNATURE, SIGNATURE_BYTES);
        bytes_add_word(bytes, FILM_FORMAT);
    }
    const int head[] = {(int)size, reel->bytes.count, reel->steps, reel->work};
    for (int i = 0; i < COUNT_OF(head); i++)
        bytes_add_word(bytes, (uint32_t)head[i]);
    list_reel(reels, (PackedReel){bytes->count, (int)size, reel->bytes.count, reel->steps, reel->work});
    bytes_add(bytes, packed, (int)size);
    free(packed);
    reels->rushes = int_max(reels->rushes, rushes);
    bytes_add_word(bytes, (uint32_t)reels->rushes);
    bytes_add_word(bytes, bytes_checksum(bytes->items, bytes->count));
}

bool reels_unpack(const Reels *reels, int index, Bytes *bytes) {
    const PackedReel *reel = &reels->index.items[index];
    uLongf size = (uLongf)reel->size;
    VEC_RESERVE(*bytes, reel->size);
    bool whole = uncompress(bytes->items, &size, reels->bytes.items + reel->offset,
                            (uLong)reel->packed_size) == Z_OK &&
                 size == (uLongf)reel->size;
    bytes->count = whole ? reel->size : 0;
    return whole;
}

static const Message DAMAGED = MSG_INIT("It is damaged, or not all of it is here.");
static const Message TOO_LARGE = MSG_INIT("It is larger than a film may be.");

// These two return what is wrong, or an empty message.
static Message list_reels(Reels *reels) {
    int end = reels->bytes.count - FOOT_BYTES;
    for (int at = HEAD_BYTES; at < end || !reels->index.count;) {
        if (end - at < REEL_HEAD_BYTES)
            return DAMAGED;
        int64_t head[4];
        for (int i = 0; i < COUNT_OF(head); i++, at += WORD_BYTES)
            head[i] = bytes_word(reels->bytes.items + at);
        if (head[0] > end - at || !head[2])
            return DAMAGED;
        if (!is_within_limits(reels, head[1], head[2], head[3]))
            return TOO_LARGE;
        list_reel(reels, (PackedReel){at, (int)head[0], (int)head[1], (int)head[2], (int)head[3]});
        at += (int)head[0];
    }
    uint32_t rushes = bytes_word(reels->bytes.items + end);
    reels->rushes = (int)(rushes % LAST_RUSHES);
    return rushes < LAST_RUSHES ? (Message){0} : DAMAGED;
}

static Message check_file(Reels *reels) {
    const uint8_t *bytes = reels->bytes.items;
    int size = reels->bytes.count;
    if (size < SIGNATURE_BYTES - 2 || memcmp(bytes, SIGNATURE, SIGNATURE_BYTES - 2) != 0)
        return MSG("It is not a film.");
    if (size < HEAD_BYTES + FOOT_BYTES || memcmp(bytes, SIGNATURE, SIGNATURE_BYTES) != 0)
        return DAMAGED;
    if (bytes_word(bytes + SIGNATURE_BYTES) > FILM_FORMAT)
        return MSG("It is from a newer version of the game.");
    if (bytes_checksum(bytes, size - WORD_BYTES) != bytes_word(bytes + size - WORD_BYTES))
        return DAMAGED;
    return list_reels(reels);
}

bool reels_take(Reels *reels, Bytes bytes, SaveNotice *why) {
    reels->bytes = bytes;
    Message fault = check_file(reels);
    if (!fault.kind)
        return true;
    reels_free(reels);
    save_notice_tell(why, fault);
    return false;
}

bool reels_read(Reels *reels, const char *path, SaveNotice *why) {
    size_t size = 0;
    char *bytes = files_read(path, MOST_FILM_BYTES, &size);
    if (bytes)
        return reels_take(reels, (Bytes){(uint8_t *)bytes, (int)size, (int)size}, why);
    save_notice_tell(why, errno == EFBIG ? TOO_LARGE
                                         : MSG("It cannot be read: {cause}.", msg_verbatim(strerror(errno))));
    return false;
}
