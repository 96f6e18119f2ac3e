#include "dungeon/piece.h"

#include "dungeon/steps/sketch.h"

#include <limits.h>
#include <string.h>

enum { CHARACTER_COUNT = UCHAR_MAX + 1, SMALLEST_CUT_ROOM = 6 };

// What each character means, worked out when it is first met.
typedef struct {
    const Content *content;
    const ThemeDef *theme;
    Rng *rng;
    const Legend *legends[CHARACTER_COUNT];
    struct {
        PieceTile tile;
        const char *choices; // what it may stand for; NULL if it stands for itself
        int choice_count;
    } meanings[CHARACTER_COUNT];
} Reader;

static void adopt_legend(Reader *reader, const Legend *legend) {
    EACH (const LegendEntry, entry, *legend)
        reader->legends[(unsigned char)entry->symbol] = legend;
}

static void apply_entry(Reader *reader, const LegendEntry *entry) {
    unsigned char symbol = (unsigned char)entry->symbol;
    PieceTile *tile = &reader->meanings[symbol].tile;
    if (entry->kind == LEGEND_MIX || entry->kind == LEGEND_PICK) {
        int count = (int)strlen(entry->choices);
        bool once = entry->kind == LEGEND_PICK;
        reader->meanings[symbol].choices = entry->choices + (once ? rng_below(reader->rng, count) : 0);
        reader->meanings[symbol].choice_count = once ? 1 : count;
    } else if (entry->kind != LEGEND_TERRAIN) {
        tile->places_things = true;
    } else if (terrain_is_prop(content_terrain(reader->content, entry->ref))) {
        tile->prop = entry->ref;
    } else {
        tile->ground = entry->ref;
    }
}

static void learn(Reader *reader, unsigned char symbol) {
    const Legend *legend = reader->legends[symbol];
    PieceTile *tile = &reader->meanings[symbol].tile;
    *tile = (PieceTile){.ground = symbol == '#' ? reader->theme->wall : reader->theme->floor,
                        .symbol = (char)symbol,
                        .legend = legend};
    if (legend)
        EACH (const LegendEntry, entry, *legend)
            if (entry->symbol == tile->symbol)
                apply_entry(reader, entry);
    if (content_terrain(reader->content, tile->prop)->secret && tile->ground == reader->theme->floor)
        tile->ground = reader->theme->wall;
    tile->wall = tile->ground == reader->theme->wall ||
                 content_terrain(reader->content, tile->ground)->look == LOOK_WALL;
}

static PieceTile read_tile(Reader *reader, unsigned char symbol) {
    for (int depth = 0;; depth++) {
        if (!reader->meanings[symbol].tile.symbol)
            learn(reader, symbol);
        const char *choices = reader->meanings[symbol].choices;
        if (!choices || depth == MOST_NESTED_CHOICES)
            return reader->meanings[symbol].tile;
        symbol = (unsigned char)choices[rng_below(reader->rng, reader->meanings[symbol].choice_count)];
    }
}

Piece piece_blank(const ThemeDef *theme, int width, int height) {
    Piece piece = {width, height, memory_alloc(width * height, sizeof(PieceTile))};
    for (int i = 0; i < width * height; i++)
        piece.tiles[i] = (PieceTile){.ground = theme->wall, .wall = true};
    return piece;
}

Piece piece_from_drawing(const Content *content, const ThemeDef *theme, const Drawing *drawing,
                         const char *bare, Rng *rng) {
    Reader reader = {content, theme, rng};
    adopt_legend(&reader, &content_rules(content)->legend);
    adopt_legend(&reader, &theme->legend);
    for (; *bare; bare++)
        reader.legends[(unsigned char)*bare] = NULL;
    adopt_legend(&reader, &drawing->legend);
    const TextList *rows = &drawing->rows;
    Piece piece = piece_blank(theme, rows->count ? (int)strlen(rows->items[0]) : 0, rows->count);
    piece.together = drawing->together;
    EACH_POINT (at, piece_bounds(&piece))
        *piece_tile(&piece, at) = read_tile(&reader, (unsigned char)rows->items[at.y][at.x]);
    return piece;
}

Piece piece_plain(const ThemeDef *theme, Size inside) {
    Piece piece = piece_blank(theme, inside.width + 2, inside.height + 2);
    piece.kind = ROOM_GENERATED;
    bool cut = int_min(inside.width, inside.height) >= SMALLEST_CUT_ROOM;
    EACH_POINT (at, piece_bounds(&piece)) {
        int from_side = int_min(at.x, piece.width - 1 - at.x);
        int from_end = int_min(at.y, piece.height - 1 - at.y);
        bool wall = from_side == 0 || from_end == 0 || (cut && from_side == 1 && from_end == 1);
        *piece_tile(&piece, at) = (PieceTile){.ground = wall ? theme->wall : theme->floor, .wall = wall};
    }
    return piece;
}

void piece_free(Piece *piece) {
    free(piece->tiles);
    *piece = (Piece){0};
}
