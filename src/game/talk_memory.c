#include "game/talk_memory.h"

#include "game/stored_file.h"
#include "world/state_json.h"

#include <string.h>

#define RECORD Exchange
static const Field EXCHANGE_PARTS[] = {{"line", AT(line), AS_UINT64}, {"answer", AT(answer), AS_UINT64}, {0}};
#undef RECORD

#define RECORD TalkMemory
static const Field MEMORY_FIELDS[] = {{"exchanges", VEC_AT(exchanges), AS_TUPLE(EXCHANGE_PARTS)}, {0}};
#undef RECORD

static const char *memory_path(const char *folder, Arena *arena) {
    return text_format(arena, "%s/talks.json", folder);
}

void talk_memory_load(TalkMemory *memory, const char *folder, SaveNotice *notice) {
    Arena arena = {0};
    const char *path = memory_path(folder, &arena);
    StateReader reader = {0};
    if (!stored_record_read(path, &reader, MEMORY_FIELDS, memory, "all dialogue counts as new", notice))
        talk_memory_free(memory);
    arena_free(&arena);
}

void talk_memory_save(TalkMemory *memory, const char *folder, SaveNotice *notice) {
    if (!memory->unsaved)
        return;
    Arena arena = {0};
    const char *path = memory_path(folder, &arena);
    char *text = state_to_text(NULL, MEMORY_FIELDS, memory);
    memory->unsaved = !stored_text_write(folder, path, NULL, text, notice);
    free(text);
    arena_free(&arena);
}

void talk_memory_free(TalkMemory *memory) {
    VEC_FREE(memory->exchanges);
    *memory = (TalkMemory){0};
}

static uint64_t hash_of(const ChoiceView *choice) {
    return hash_bytes(HASH_START, choice->text, strlen(choice->text));
}

static Exchange *find_exchange(const TalkMemory *memory, uint64_t line) {
    EACH (Exchange, exchange, memory->exchanges)
        if (exchange->line == line)
            return exchange;
    return NULL;
}

void talk_memory_note(TalkMemory *memory, const PromptView *prompt, int choice) {
    Exchange *known = find_exchange(memory, prompt->line);
    Exchange exchange = {prompt->line, hash_of(&prompt->choices.items[choice])};
    memory->unsaved |= !known || known->answer != exchange.answer;
    if (known)
        *known = exchange;
    else
        VEC_PUSH(memory->exchanges, exchange);
}

int talk_memory_recall(const TalkMemory *memory, const PromptView *prompt) {
    const Exchange *known = prompt->kind == PROMPT_DIALOGUE ? find_exchange(memory, prompt->line) : NULL;
    for (int i = 0; known && i < prompt->choices.count; i++)
        if (!prompt->choices.items[i].closed && hash_of(&prompt->choices.items[i]) == known->answer)
            return i;
    return -1;
}
