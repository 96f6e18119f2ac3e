// Rotating and mirroring vaults. Only walls with open ground to their south show a face, so what is drawn on
// walls has to move to the new north side.
#include "dungeon/piece.h"
#include "dungeon/steps/sketch.h"

// Any rotation or mirroring is some of these three, applied in this order.
typedef struct {
    bool transpose, flip_x, flip_y;
} Orientation;

static bool is_face(const Piece *piece, Point at) {
    return piece_tile(piece, at)->wall && !piece_is_wall(piece, (Point){at.x, at.y + 1});
}

// A wall that differs from the theme's only in its looks.
static bool is_ornament(const Content *content, const PieceTile *tile) {
    return tile->wall && tile->legend && !tile->places_things &&
           !content_terrain(content, tile->ground)->opens_to &&
           !content_terrain(content, tile->prop)->opens_to;
}

// Counts the walls that are one cell from north to south. They look wrong, as faces with no top.
static int count_thin_walls(const Piece *piece) {
    int count = 0;
    EACH_POINT (at, piece_bounds(piece))
        count += is_face(piece, at) && !piece_is_wall(piece, (Point){at.x, at.y - 1});
    return count;
}

static Piece oriented(const ThemeDef *theme, const Piece *piece, Orientation how) {
    Piece turned = how.transpose ? piece_blank(theme, piece->height, piece->width)
                                 : piece_blank(theme, piece->width, piece->height);
    EACH_POINT (from, piece_bounds(piece)) {
        Point to = how.transpose ? (Point){from.y, from.x} : from;
        to.x = how.flip_x ? turned.width - 1 - to.x : to.x;
        to.y = how.flip_y ? turned.height - 1 - to.y : to.y;
        *piece_tile(&turned, to) = *piece_tile(piece, from);
    }
    return turned;
}

// The northmost face of a column, if it is an ornament; otherwise NULL.
static const PieceTile *ornament_in_column(const Content *content, const Piece *piece, int x) {
    for (Point at = {x, 0}; rect_contains(piece_bounds(piece), at); at.y++)
        if (is_face(piece, at))
            return is_ornament(content, piece_tile(piece, at)) ? piece_tile(piece, at) : NULL;
    return NULL;
}

// Each ornament keeps its distance from the middle, so a symmetric wall stays symmetric.
static void move_ornaments(const Content *content, const ThemeDef *theme, const Piece *drawn, Piece *turned) {
    EACH_POINT (at, piece_bounds(turned)) {
        PieceTile *tile = piece_tile(turned, at);
        if (is_ornament(content, tile))
            *tile = (PieceTile){.ground = theme->wall, .wall = true};
        if (tile->legend || !is_face(turned, at))
            continue;
        int from_side = int_min(at.x, turned->width - 1 - at.x) + (drawn->width - turned->width) / 2;
        const PieceTile *ornament = ornament_in_column(
            content, drawn, 2 * at.x < turned->width ? from_side : drawn->width - 1 - from_side);
        if (ornament)
            *tile = *ornament;
    }
}

// One flip makes each slanted mirror lie the other way, so that what was drawn to line up still does.
static void flip_mirrors(const Content *content, Piece *piece) {
    EACH_POINT (at, piece_bounds(piece)) {
        PieceTile *tile = piece_tile(piece, at);
        const TerrainDef *prop = content_terrain(content, tile->prop);
        if (prop->mirror && content_terrain(content, prop->opens_to)->mirror)
            tile->prop = prop->opens_to;
    }
}

// Gates, locks and secrets mean nothing without the walls around them.
static bool needs_walls(const TerrainDef *terrain) {
    return terrain->seals_to || terrain->key || terrain->secret;
}

static Turn turn_allowed_by(const TerrainDef *terrain) {
    return terrain->seals_to && terrain->turn == TURN_ANY ? TURN_MIRROR : terrain->turn;
}

Piece piece_from_vault(const Content *content, const ThemeDef *theme, const VaultDef *vault, Rng *rng) {
    Piece drawn = piece_from_drawing(content, theme, &vault->drawing, "", rng);
    Turn turn = vault->turn;
    bool walled = vault->walled || vault->entrance;
    for (int i = 0; i < 2 * drawn.width * drawn.height; i++) {
        const TerrainDef *terrain =
            content_terrain(content, i % 2 ? drawn.tiles[i / 2].prop : drawn.tiles[i / 2].ground);
        turn = turn_allowed_by(terrain) > turn ? turn_allowed_by(terrain) : turn;
        walled |= needs_walls(terrain);
    }
    // Half of all rooms stay upright, as they were composed.
    Orientation how = {0};
    how.flip_x = turn != TURN_NEVER && rng_percent(rng, 50);
    if (turn == TURN_ANY && rng_percent(rng, 50)) {
        how.transpose = rng_percent(rng, 67);
        how.flip_y = !how.transpose || rng_percent(rng, 50);
    }
    Piece turned = oriented(theme, &drawn, how);
    turned.together = drawn.together;
    if (how.transpose && count_thin_walls(&turned) > count_thin_walls(&drawn)) {
        piece_free(&turned);
        how.transpose = false;
        turned = oriented(theme, &drawn, how);
    }
    if (how.transpose || how.flip_y)
        move_ornaments(content, theme, &drawn, &turned);
    if (how.flip_x != how.flip_y)
        flip_mirrors(content, &turned);
    piece_free(&drawn);
    turned.kind = walled ? ROOM_WALLED : ROOM_DRAWN;
    turned.entrance = vault->entrance;
    return turned;
}
