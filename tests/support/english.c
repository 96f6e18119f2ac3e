#include "support/english.h"

#include "protocol/phrases.h"
#include "text/rich_text.h"

#include <string.h>

const char *english(Message message) {
    static Arena arena;
    arena_free(&arena);
    return rich_text(NULL, message, &arena).text;
}

bool log_says(const Game *game, const char *words) {
    for (int age = 0; scene_log_line(game_scene(game), age); age++)
        if (strstr(english(*scene_log_line(game_scene(game), age)), words))
            return true;
    return false;
}

const char *english_item(const Content *content, ItemStack item) {
    ItemNameParts parts;
    return english(msg_item_from(&parts, content, item));
}
