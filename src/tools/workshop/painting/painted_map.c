#include "tools/workshop/painting/painted_map.h"

#include "dungeon/drawn_map.h"
#include "tools/workshop/painting/lettering.h"
#include "tools/workshop/painting/survey.h"

#include <string.h>

typedef VEC(LegendEntry) LegendEntries;

static void add_entries(LegendEntries *legend, const Painting *painting, const Content *content, int index,
                        char symbol) {
    DefRef floor = painting->label.kind == KIND_FLOOR ? painting_record(painting, content) : 0;
    RefList bosses = content_floor(content, floor)->bosses;
    EACH (const Ingredient, part, painting->recipes.items[index].parts) {
        LegendEntry entry = {symbol, part->kind, ingredient_ref(content, part), part->choices};
        if (part->is_way)
            entry.ref = content_theme(content, painting_theme(painting, content))->stairs_down;
        if (part->kind == LEGEND_BOSS && bosses.count)
            entry = (LegendEntry){symbol, LEGEND_MONSTER, bosses.items[0]};
        if (entry.ref || !part->id[0])
            VEC_PUSH(*legend, entry);
    }
}

// A room's gaps and the top of its north wall need rock around them.
static TextList walled_in(TextList rows, Point margin, Arena *arena) {
    size_t inner = strlen(rows.items[0]);
    size_t width = inner + 2 * (size_t)margin.x;
    TextList all = {.count = rows.count + 2 * margin.y};
    Text *items = (Text *)arena_alloc(arena, (size_t)all.count * sizeof *items);
    for (int y = 0; y < all.count; y++) {
        char *row = memset(arena_alloc(arena, width + 1), '#', width);
        if (y >= margin.y && y < margin.y + rows.count)
            memcpy(row + margin.x, rows.items[y - margin.y],
                   inner); // NOLINT(bugprone-not-null-terminated-result)
        items[y] = row;
    }
    all.items = items;
    return all;
}

bool painted_map_build(const Painting *painting, const Content *content, uint64_t seed,
                       Blueprint *blueprint) {
    Arena arena = {0};
    Survey survey = {0};
    survey_make(&survey, painting, content);
    Lettering lettering = lettering_make(painting, NULL, &arena);
    bool can_build = survey.has_start && lettering.rows.count;
    if (can_build) {
        LegendEntries legend = {0};
        for (int i = 0; i < painting->recipes.count; i++)
            if (lettering.is_new[i])
                add_entries(&legend, painting, content, i, lettering.symbols[i]);
        bool is_room = painting->label.kind == KIND_VAULT;
        Point margin = {is_room && painting->sheet.width + 2 <= MAX_FLOOR_SIDE,
                        is_room && painting->sheet.height + 2 <= MAX_FLOOR_SIDE};
        Drawing drawing = {walled_in(lettering.rows, margin, &arena), {legend.items, legend.count}};
        drawn_map_build(content, painting_theme(painting, content), &drawing, seed, blueprint);
        Point start = point_add(survey.start, margin);
        blueprint->entry = (Point){int_clamp(start.x, 1, blueprint->width - 2),
                                   int_clamp(start.y, 1, blueprint->height - 2)};
        VEC_FREE(legend);
    }
    survey_free(&survey);
    arena_free(&arena);
    return can_build;
}
