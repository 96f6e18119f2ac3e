#include "tools/workshop/painting/lettering.h"

#include <limits.h>
#include <string.h>

// None of these means anything in a row or a legend line.
static const char SYMBOLS[] =
    "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789!$%&*+-/:;<>?^_{|}~`'=@\\";

typedef struct {
    const Painting *painting;
    Lettering result;
    bool *is_used; // by recipe
    bool is_taken[SCHAR_MAX + 1];
} Letterer;

static void mark_used(Letterer *letterer, RecipeIndex index) {
    if (letterer->is_used[index])
        return;
    letterer->is_used[index] = true;
    EACH (const Ingredient, part, letterer->painting->recipes.items[index].parts)
        for (const char *choice = part->choices; choice && *choice; choice++)
            mark_used(letterer, painting_find_symbol(letterer->painting, *choice));
}

// The character that already means it, and for choice the one that it was read as; 0 if none does.
static char known_symbol(const Recipe *recipe, const Painting *kept) {
    char found = 0;
    if (!kept && !recipe->parts.count)
        return recipe->symbol;
    if (!kept)
        return found;
    EACH (const Recipe, other, kept->recipes)
        if (recipe_equal(recipe, other) && (!found || other->symbol == recipe->symbol) &&
            other == &kept->recipes.items[painting_find_symbol(kept, other->symbol)])
            found = other->symbol;
    return found;
}

static void offer(Letterer *letterer, int index, char symbol) {
    if (!letterer->is_used[index] || letterer->result.symbols[index] || symbol <= 0 ||
        letterer->is_taken[(int)symbol])
        return;
    letterer->result.symbols[index] = symbol;
    letterer->result.is_new[index] = letterer->is_taken[(int)symbol] = true;
}

// The usual sign for what is uppermost, or else a letter of its id: small for creatures, capital for the
// rest.
static void offer_reminders(Letterer *letterer, int index) {
    const Recipe *recipe = &letterer->painting->recipes.items[index];
    if (!recipe->parts.count)
        return;
    const Ingredient *top = &recipe->parts.items[recipe->parts.count - 1];
    static const char *const SIGNS[] = {
        [LEGEND_ITEM] = "!$", [LEGEND_HAZARD] = "^", [LEGEND_ENTRY] = "<", [LEGEND_EXIT] = ">"};
    for (const char *sign = (int)top->kind < COUNT_OF(SIGNS) ? SIGNS[top->kind] : NULL; sign && *sign; sign++)
        offer(letterer, index, *sign);
    const char *last_word = strrchr(top->id, '_');
    for (const char *letter = last_word ? last_word : top->id; *letter; letter++)
        if (char_is_letter(*letter))
            offer(letterer, index, (char)(top->kind == LEGEND_MONSTER ? *letter : *letter - 'a' + 'A'));
}

// A trial's hero is always `@`, whatever that stood on before.
static void letter_hero(Letterer *letterer, const Painting *kept) {
    const Painting *painting = letterer->painting;
    letterer->is_taken['@'] = true;
    for (int i = 0; i < painting->recipes.count; i++) {
        const Recipe *recipe = &painting->recipes.items[i];
        if (!letterer->is_used[i] || !recipe_has(recipe, LEGEND_ENTRY))
            continue;
        letterer->result.symbols[i] = '@';
        letterer->result.is_new[i] =
            !kept || !recipe_equal(recipe, &kept->recipes.items[painting_find_symbol(kept, '@')]);
    }
}

static bool choose_symbols(Letterer *letterer, const Painting *kept) {
    const Painting *painting = letterer->painting;
    letterer->is_taken['#'] = letterer->is_taken['.'] = true;
    if (painting->label.kind == KIND_TRIAL)
        letter_hero(letterer, kept);
    for (int i = 0; kept && i < kept->recipes.count; i++)
        letterer->is_taken[(int)kept->recipes.items[i].symbol] = true;
    for (int i = 0; i < painting->recipes.count; i++) {
        if (letterer->is_used[i] && !letterer->result.symbols[i])
            letterer->result.symbols[i] = known_symbol(&painting->recipes.items[i], kept);
        offer(letterer, i, painting->recipes.items[i].symbol);
    }
    for (int i = 0; i < painting->recipes.count; i++)
        offer_reminders(letterer, i);
    for (int i = 0; i < painting->recipes.count; i++) {
        for (const char *symbol = SYMBOLS; *symbol; symbol++)
            offer(letterer, i, *symbol);
        if (letterer->is_used[i] && !letterer->result.symbols[i])
            return false;
    }
    return true;
}

Lettering lettering_make(const Painting *painting, const Painting *kept, Arena *arena) {
    size_t count = (size_t)painting->recipes.count;
    Letterer letterer = {
        painting,
        {.symbols = arena_alloc(arena, count), .is_new = arena_alloc(arena, count * sizeof(bool))},
        arena_alloc(arena, count * sizeof(bool))};
    Rect whole = painting_bounds(painting);
    EACH_POINT (at, whole)
        mark_used(&letterer, *painting_cell(painting, at));
    if (!choose_symbols(&letterer, kept))
        return letterer.result;
    Text *rows = (Text *)arena_alloc(arena, (size_t)whole.height * sizeof *rows);
    for (int y = 0; y < whole.height; y++) {
        char *row = arena_alloc(arena, (size_t)whole.width + 1);
        for (int x = 0; x < whole.width; x++)
            row[x] = letterer.result.symbols[*painting_cell(painting, (Point){x, y})];
        rows[y] = row;
    }
    letterer.result.rows = (TextList){rows, whole.height};
    return letterer.result;
}
