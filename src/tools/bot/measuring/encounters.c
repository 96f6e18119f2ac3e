#include "tools/bot/measuring/encounters.h"

#include "game/builds.h"
#include "tools/bot/outlook.h"

static const DefKind KINDS[] = {KIND_POWER, KIND_GLYPH, KIND_ITEM, KIND_MONSTER};

void encounters_start(Encounters *encounters, const Content *content) {
    for (int i = 0; i < COUNT_OF(KINDS); i++)
        encounters->of[KINDS[i]] = memory_alloc(content_count(content, KINDS[i]) + 1, sizeof(Encounter));
}

static void note(Encounter *encounter, const Game *game) {
    if (!encounter->had)
        encounter->depth = game_run(game).deepest;
    encounter->had = true;
}

void encounters_look(Encounters *encounters, const Game *game) {
    BoonOffer offer = game_boon_offer(game);
    EACH (const Boon, boon, offer)
        encounters->of[boon->kind][boon->ref].offered = true;
    EACH (const ActorView, actor, game_scene(game)->actors)
        if (actor->side == SIDE_HOSTILE)
            note(&encounters->of[KIND_MONSTER][actor->monster], game);
}

void encounters_take_stock(Encounters *encounters, const Game *game) {
    PowerRef powers[BOT_MOST_POWERS];
    for (int i = game_usable_powers(game, powers, BOT_MOST_POWERS) - 1; i >= 0; i--)
        note(&encounters->of[KIND_POWER][powers[i]], game);
    GlyphList glyphs;
    game_glyphs(game, &glyphs);
    EACH (const HeldGlyph, held, glyphs)
        note(&encounters->of[KIND_GLYPH][held->glyph], game);
    int capacity = game_item_count(game);
    ItemView *items = memory_alloc(capacity + 1, sizeof *items);
    for (int i = game_bag(game, items, capacity) - 1; i >= 0; i--)
        if (items[i].worn || !content_item(game_content(game), items[i].item)->slot)
            note(&encounters->of[KIND_ITEM][items[i].item], game);
    free(items);
}

void encounters_free(Encounters *encounters) {
    for (int i = 0; i < COUNT_OF(KINDS); i++)
        free(encounters->of[KINDS[i]]);
}
