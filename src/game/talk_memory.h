// What the player has heard and answered, kept from run to run so that it can be skipped.
#pragma once

#include "game/run_store.h"

typedef struct {
    uint64_t line, answer; // hashes, so that reworded dialogue counts as new
} Exchange;

// Zeroed is empty.
typedef struct {
    VEC(Exchange) exchanges;
    bool unsaved;
} TalkMemory;

// A missing file is an empty memory; an unusable one is too, with a notice.
void talk_memory_load(TalkMemory *memory, const char *folder, SaveNotice *notice);
// Writes only if something is new.
void talk_memory_save(TalkMemory *memory, const char *folder, SaveNotice *notice);
void talk_memory_free(TalkMemory *memory);

void talk_memory_note(TalkMemory *memory, const PromptView *prompt, int choice);
// The choice that was last made here, or -1 if there was none or it is not open now.
int talk_memory_recall(const TalkMemory *memory, const PromptView *prompt);
