#include "game/talk_memory.h"

#include "base/files.h"
#include "world/state_json.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

enum { LARGEST_MEMORY = 4 << 20 };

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
    char *text = files_read(path, LARGEST_MEMORY, NULL);
    if (text ? !state_from_text(&reader, MEMORY_FIELDS, text, memory) : errno != ENOENT) {
        snprintf(notice->text, sizeof notice->text, "%s is unusable (%s), so all dialogue counts as new.",
                 path, text ? reader.cause : strerror(errno));
        talk_memory_free(memory);
    }
    free(text);
    arena_free(&arena);
}

void talk_memory_save(TalkMemory *memory, const char *folder, SaveNotice *notice) {
    if (!memory->unsaved)
        return;
    Arena arena = {0};
    const char *path = memory_path(folder, &arena);
    char *text = state_to_text(NULL, MEMORY_FIELDS, memory);
    memory->unsaved = !files_make_folder(folder) || !files_write_durably(path, NULL, text, strlen(text));
    if (memory->unsaved)
        snprintf(notice->text, sizeof notice->text, "Could not save to %s: %s.", path, strerror(errno));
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
