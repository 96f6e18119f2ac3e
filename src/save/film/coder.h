// The values that a reel is made of. Each function both writes and reads, so that the two cannot disagree:
// it is given the value to write, which a reader ignores, and returns the value that the film holds.
#pragma once

#include "content/stand_ins.h"
#include "save/film/format.h"

// What a ref can be in besides a DefKind.
enum { TABLE_SPRITES = KIND_COUNT + ASSET_SPRITE, TABLE_SOUNDS = KIND_COUNT + ASSET_SOUND };

typedef struct {
    const char *text;
    uint64_t hash; // only for writing
    int length;
} GlossaryText;

typedef struct {
    int table;
    DefRef ref;
} GlossaryRef;

// A reel spells out each text and definition once, and gives its number after that. Zeroed is empty.
typedef struct {
    VEC(GlossaryText) texts;
    VEC(GlossaryRef) refs;
} Glossary;

void glossary_free(Glossary *glossary);

typedef struct {
    const Content *content;
    StandIns *stand_ins; // NULL to write
    Bytes bytes;
    int at;             // the next byte to read
    Glossary *glossary; // a reader's may be filled already, by an earlier reading of the reel
    Arena *arena;       // for its texts
    int texts_met, refs_met;
    int work;
    bool damaged; // all values are then their least, and nothing more is read
    Message parts[MOST_MESSAGE_PARTS];
    int parts_used;
} Coder;

static inline bool coder_reads(const Coder *coder) {
    return coder->stand_ins != NULL;
}

int code_byte(Coder *coder, int byte);
uint64_t code_bits(Coder *coder, uint64_t bits, uint64_t most); // of at most 63
// It is shortest near `usual`. A writer clamps it.
int code_int(Coder *coder, int value, int usual, int least, int most);
// `text` may be NULL, and a long one is cut. What is read belongs to the arena.
const char *code_text(Coder *coder, const char *text);
DefRef code_ref(Coder *coder, int table, DefRef ref);
// What is read lasts until the next message.
Message code_message(Coder *coder, Message message);
