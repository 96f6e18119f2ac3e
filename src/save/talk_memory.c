#include "save/talk_memory.h"

#include "base/platform/files.h"
#include "save/stored_file.h"
#include "world/serial/state_json.h"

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
    if (!stored_record_read(path, &reader, MEMORY_FIELDS, memory,
                            MSG_PATTERN("{file} is unusable ({cause}), so all dialogue counts as new."),
                            notice))
        VEC_FREE(memory->exchanges);
    arena_free(&arena);
}

static Exchange *find_exchange(const TalkMemory *memory, uint64_t line) {
    EACH (Exchange, exchange, memory->exchanges)
        if (exchange->line == line)
            return exchange;
    return NULL;
}

// Returns whether the exchange was new.
static bool learn(TalkMemory *memory, Exchange exchange) {
    Exchange *known = find_exchange(memory, exchange.line);
    bool is_news = !known || known->answer != exchange.answer;
    if (known)
        *known = exchange;
    else
        VEC_PUSH(memory->exchanges, exchange);
    return is_news;
}

void talk_memory_save(Exchanges *unsaved, const char *folder, SaveNotice *notice) {
    if (!unsaved->count)
        return;
    Arena arena = {0};
    const char *path = memory_path(folder, &arena);
    int lock = -1;
    if (files_await_lock(path, &lock) || save_notice_unwritten(notice, path)) {
        TalkMemory merged = {0};
        talk_memory_load(&merged, folder, notice);
        EACH (const Exchange, exchange, *unsaved)
            learn(&merged, *exchange);
        char *text = state_to_text(NULL, MEMORY_FIELDS, &merged);
        if (stored_text_write(folder, path, NULL, text, notice))
            VEC_FREE(*unsaved);
        free(text);
        talk_memory_free(&merged);
    }
    files_unlock(lock);
    arena_free(&arena);
}

void talk_memory_free(TalkMemory *memory) {
    VEC_FREE(memory->exchanges);
    VEC_FREE(memory->unsaved);
}

static uint64_t hash_of(const ChoiceView *choice) {
    const char *english = choice->words.text ? choice->words.text : "";
    return hash_bytes(HASH_START, english, strlen(english));
}

void talk_memory_note(TalkMemory *memory, const PromptView *prompt, int choice) {
    Exchange exchange = {prompt->line, hash_of(&prompt->choices.items[choice])};
    if (learn(memory, exchange))
        VEC_PUSH(memory->unsaved, exchange);
}

int talk_memory_recall(const TalkMemory *memory, const PromptView *prompt) {
    const Exchange *known = prompt->kind == PROMPT_DIALOGUE ? find_exchange(memory, prompt->line) : NULL;
    for (int i = 0; known && i < prompt->choices.count; i++)
        if (!prompt->choices.items[i].closed && hash_of(&prompt->choices.items[i]) == known->answer)
            return i;
    return -1;
}
