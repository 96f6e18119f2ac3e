// How trouble with the player's files reaches the player.
#pragma once

#include "protocol/message.h"

// Sentences that name the file and the cause. Zeroed is empty, as it stays if all goes well. It owns them
// until it is cleared.
typedef struct {
    Message message;
    const char *english; // read it with save_notice_english
    Arena arena;
} SaveNotice;

// These three accept a NULL notice, from a caller with nobody to tell.
// Replaces its sentences, which may be among the arguments.
void save_notice_tell(SaveNotice *notice, Message message);
// Adds a sentence after any that it has.
void save_notice_add(SaveNotice *notice, Message message);
// With the cause in `errno`. Returns false.
bool save_notice_unwritten(SaveNotice *notice, const char *path);
void save_notice_clear(SaveNotice *notice);

// For the terminal; "" if it is empty.
static inline const char *save_notice_english(const SaveNotice *notice) {
    return notice->english ? notice->english : "";
}
