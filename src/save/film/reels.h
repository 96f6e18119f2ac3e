// A film as it is in its file: reels that are packed one by one, so that seeking unpacks only one.
#pragma once

#include "save/film/format.h"
#include "save/save_notice.h"

typedef struct {
    int offset, packed_size; // in the Reels' bytes
    int size, steps, work;
    int first_step; // within the film
} PackedReel;

// Zeroed is empty.
typedef struct {
    Bytes bytes; // the whole file
    VEC(PackedReel) index;
    int size, steps, work; // of them all
    int rushes;            // the number of the last rushes that it holds
} Reels;

// These two fill empty Reels, and check all but what is inside each reel. If it is no film, or one beyond the
// limits, they leave them empty and `why` says so in a sentence. The first takes over the bytes.
bool reels_take(Reels *reels, Bytes bytes, SaveNotice *why);
bool reels_read(Reels *reels, const char *path, SaveNotice *why);
void reels_free(Reels *reels);
Reels reels_copy(const Reels *reels);

bool reels_have_room(const Reels *reels, const Reel *reel);
// `rushes` is the number of those that it was in, or 0.
void reels_add(Reels *reels, const Reel *reel, int rushes);
// Replaces the bytes. False if the reel is damaged.
bool reels_unpack(const Reels *reels, int index, Bytes *bytes);

// The framing that films and rushes share: numbers of four bytes, lowest first, and a checksum.
enum { WORD_BYTES = 4 };
void bytes_add(Bytes *bytes, const void *more, int size);
void bytes_add_word(Bytes *bytes, uint32_t word);
uint32_t bytes_word(const uint8_t *at);
uint32_t bytes_checksum(const uint8_t *bytes, int size);
