// One picture of the world at art resolution, and the passes that compose it. The passes run in the order in
// which they are declared here.
#pragma once

#include "render/renderer.h"
#include "render/sprites.h"
#include "render/animator.h"

enum {
    TILE = 16,
    SAMPLE = 4, // art pixels between samples of light
    TILE_SAMPLES = TILE / SAMPLE,
    ACTOR_LIFT = 3,  // art pixels that a creature stands above its tile
    SHADOW_DROP = 5, // art pixels from a cell's centre down to that of a shadow
    FLAME_MS = 140
};

// In the art image, a pixel's top byte says how it is to be lit. With no bit set it is floor.
typedef enum {
    MATERIAL_WALL = 1 << 24,
    MATERIAL_UNLIT = 1 << 25,
    MATERIAL_GLOW = 1 << 26,  // bleeds into its surroundings
    MATERIAL_FIGURE = 1 << 27 // covers the marks on the ground
} Material;

// Red, green and blue from 0 to 1, and a fourth number that rides along.
typedef float Rgb __attribute__((vector_size(16)));

static inline Rgb rgb_of(Colour colour) {
    return (Rgb){(float)(colour >> 16 & 0xff), (float)(colour >> 8 & 0xff), (float)(colour & 0xff), 0} / 255;
}

typedef enum {
    TILE_OPEN,
    TILE_PILLAR, // dims the light behind it
    TILE_SHUT,   // a prop that stops light
    TILE_FACE,
    TILE_TOP // also wherever nothing is known
} TileForm;

// A cell as it is drawn.
typedef struct {
    const CellView *cell;
    TerrainRef ground;
    CellSight sight;
    TileForm form;
    Clarity clarity;
    unsigned regions; // scratch for the ground marks
} Tile;

typedef struct {
    Rgb light; // fourth: how far the place is in sight
    Rgb halo;  // fourth: how far it is known
} Sample;

typedef enum { FIGURE_PROP, FIGURE_LOOT, FIGURE_GHOST, FIGURE_ACTOR } FigureKind;

// Something that stands, and is drawn from back to front.
typedef struct {
    int depth;
    FigureKind kind;
    Point cell;
    int index; // of an actor or a ghost
} Figure;

// Owns its lists, which are kept from frame to frame.
typedef struct {
    const Content *content;
    Sprites sprites;
    const Stage *stage;
    const Scene *scene;
    const MapMarks *marks;
    Millis now;
    Rect cells;    // those covered, some of which may be off the map
    Rect in_sight; // the part of them that light can change
    Image art;
    VEC(uint32_t) pixels;
    VEC(Tile) tiles;
    VEC(Sample) samples;
    VEC(Figure) figures;
} View;

void view_survey(View *view);
void view_cast_lights(View *view);
void view_draw_terrain(View *view);
void view_draw_figures(View *view);
void view_draw_flourishes(View *view);
void view_draw_weather(View *view);
void view_shade(View *view);
void view_mark_ground(View *view);
void view_draw_veils(View *view, Rect shown); // `shown` is the part of the art image on screen

// Beyond the view's cells lies unseen wall.
static inline const Tile *view_tile(const View *view, Point cell) {
    static const CellView unseen;
    static const Tile outside = {.cell = &unseen, .form = TILE_TOP};
    if (!rect_contains(view->cells, cell))
        return &outside;
    return &view->tiles.items[(cell.y - view->cells.y) * view->cells.width + cell.x - view->cells.x];
}

static inline bool tile_is_wall(const Tile *tile) {
    return tile->form >= TILE_FACE;
}

// The art pixel at a cell's top left, and at a position's centre.
static inline Point view_corner(const View *view, Point cell) {
    return (Point){(cell.x - view->cells.x) * TILE, (cell.y - view->cells.y) * TILE};
}
static inline Point view_centre(const View *view, Position position) {
    return (Point){(int)floorf(position.x * TILE + 0.5F) - view->cells.x * TILE + TILE / 2,
                   (int)floorf(position.y * TILE + 0.5F) - view->cells.y * TILE + TILE / 2};
}

// Of a looping strip. Each cell keeps its own phase.
static inline int view_loop_frame(const View *view, Point cell, int frame_ms) {
    return (int)((view->now / (Millis)int_max(1, frame_ms) + scatter(cell.x, cell.y)) & 0xffffff);
}

// Ground moves in step, so that neighbouring cells meet. What is only remembered is still.
static inline int view_terrain_frame(const View *view, const TerrainDef *terrain, Point cell) {
    if (view_tile(view, cell)->sight != SIGHT_VISIBLE)
        return 0;
    return view_loop_frame(view, terrain_is_prop(terrain) ? cell : (Point){0}, terrain->frame_ms);
}

// What multiplies the colours of a creature there. Valid between view_cast_lights and view_shade.
Rgb view_figure_light(const View *view, Position position);
// One of some weighted pictures, always the same for a cell. NULL if there are none.
const Sprite *view_variant(View *view, RefAmountList variants, Point cell);
// What the theme draws on the bare floor there, or 0.
TerrainRef view_trim(const View *view, Point at);
// The animations that loop on a creature: at most MOST_AURAS, and returns how many.
enum { MOST_AURAS = VIEW_STATUSES + 4 };
int view_auras(const View *view, const ActorView *actor, AnimationRef *auras);
const Sprite *view_actor_sprite(View *view, const ActorView *actor); // may be NULL
// The aimed plan's entry for a creature, or NULL.
const Victim *view_victim(const View *view, ActorId actor);
Colour victim_colour(const Plan *plan, const Victim *victim);
