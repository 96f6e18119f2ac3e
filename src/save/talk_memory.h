// What the player has heard and answered, kept from run to run so that it can be skipped.
#pragma once

#include "save/run_store.h"

typedef struct {
    uint64_t line, answer; // hashes, so that reworded dialogue counts as new
} Exchange;

typedef VEC(Exchange) Exchanges;

// Zeroed is empty.
typedef struct {
    Exchanges exchanges;
    Exchanges unsaved; // oldest first
} TalkMemory;

// A missing file is an empty memory; an unusable one is too, with a notice.
void talk_memory_load(TalkMemory *memory, const char *folder, SaveNotice *notice);
// Adds the unsaved exchanges to the file as it now is, so that another copy of the game loses nothing, and
// empties the list if that works.
void talk_memory_save(Exchanges *unsaved, const char *folder, SaveNotice *notice);
void talk_memory_free(TalkMemory *memory);

void talk_memory_note(TalkMemory *memory, const PromptView *prompt, int choice);
// The choice that was last made here, or -1 if there was none or it is not open now.
int talk_memory_recall(const TalkMemory *memory, const PromptView *prompt);
