// The part of the map that is being drawn, as one small picture (the "art image", 16 pixels a cell) and the
// working data that the drawing passes share. renderer.c runs the passes in order, and then enlarges the
// picture to the screen.
#pragma once

#include "render/gfx/sprites.h"
#include "render/map/cues/allegiance.h"
#include "render/map/renderer.h"
#include "render/playback/animator.h"
#include "render/playback/ceremony.h"

enum {
    TILE = 16,
    SAMPLE = 4, // art pixels between samples of light
    TILE_SAMPLES = TILE / SAMPLE,
    ACTOR_LIFT = 3,  // art pixels that a creature stands above its tile
    SHADOW_DROP = 5, // art pixels from a cell's centre down to that of a shadow
    FLAME_MS = 140,
    BILLOW_SIDE = 64,
    MOST_TELEGRAPHS = 32
};

// Layout units that the HUD covers along the top edge, and along the bottom.
enum { TIMELINE_BOTTOM = 82, BOSS_BAR_BOTTOM = 142, ACTION_BAR_HEIGHT = 80 };

// In the art image, a pixel's top byte says how it is to be lit. With no bit set it is floor.
typedef enum {
    MATERIAL_WALL = 1 << 24,
    MATERIAL_UNLIT = 1 << 25,
    MATERIAL_GLOW = 1 << 26,   // bleeds into its surroundings
    MATERIAL_FIGURE = 1 << 27, // covers the marks on the ground
    MATERIAL_SHEER = 1 << 28,  // a figure that danger shows through
    MATERIAL_VIVID = 1 << 29   // keeps its hue in memory
} Material;

// Red, green and blue from 0 to 1. The vector's fourth number is spare, and each user says what it keeps
// there.
typedef float Rgb __attribute__((vector_size(16)));

static inline Rgb rgb_of(Colour colour) {
    return (Rgb){(float)(colour >> 16 & 0xff), (float)(colour >> 8 & 0xff), (float)(colour & 0xff), 0} / 255;
}

// The map is seen from above and a little to the south. A wall with open ground below it shows its face, and
// any other wall shows its top.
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
    Visibility visibility;
    unsigned regions;    // scratch for the ground marks
    uint32_t telegraphs; // a bit for each that is painted here
    int shape;           // the latest cloud or blast to be drawn here
} Tile;

// A foe's attack, as far as it is in view.
typedef struct {
    const ActorView *caster; // NULL unless it is in sight and still winding up
    CellBlow source;
    Tick lands_at;
    int place; // in the order of landing, from 1
    int cells;
    Position middle;
    uint32_t overlaps; // a bit for each that shares a cell with it
    int layer;         // how far its outline is set in, to keep clear of theirs
} Telegraph;

// Pictures that the map finds by name. The bases are in the order of Allegiance.
typedef enum {
    CUE_SPRITE_BASES,
    CUE_SPRITE_LARGE_BASES = CUE_SPRITE_BASES + ALLEGIANCE_COUNT,
    CUE_SPRITE_TURNED = CUE_SPRITE_LARGE_BASES + ALLEGIANCE_COUNT,
    CUE_SPRITE_USABLE,
    CUE_SPRITE_BURSTS,
    CUE_SPRITE_COUNT
} CueSprite;

// Light is worked out on a grid coarser than the art, and blended between its points.
typedef struct {
    Rgb light; // fourth: how far the place is in sight
    Rgb halo;  // fourth: how far it is known
} LightSample;

typedef enum { FIGURE_PROP, FIGURE_LOOT, FIGURE_FADING_ACTOR, FIGURE_ACTOR } FigureKind;

// Something that stands, and is drawn from back to front.
typedef struct {
    int depth;
    FigureKind kind;
    Point cell;
    int index; // into the scene's actors, or the animator's fading actors
} Figure;

// Owns its lists, which are kept from frame to frame.
typedef struct {
    const Content *content;
    Sprites sprites;
    const Animator *animator;
    const Ceremonies *ceremonies;
    const Scene *scene;
    const MapMarks *marks;
    Millis now;       // which stands still through a held frame
    Millis real_now;  // which does not
    Rect cells;       // those covered, some of which may be off the map
    Rect in_sight;    // the part of them that light can change
    Rect hidden;      // the part that will not be shown, which passes may skip
    bool is_floodlit; // evenly and by nothing in it, with no trim or weather
    Image art;
    VEC(uint32_t) pixels;
    VEC(Tile) tiles;
    VEC(LightSample) samples;
    VEC(Figure) figures;
    uint8_t *billows; // the texture of clouds, made when it is first needed
    SpriteRef cue_sprites[CUE_SPRITE_COUNT];
    int shapes; // clouds and blasts drawn in this frame
    struct {
        Telegraph items[MOST_TELEGRAPHS];
        int count;
    } telegraphs;
} Viewport;

void viewport_init(Viewport *viewport, const Content *content); // on a zeroed one; `content` may be NULL
void viewport_free(Viewport *viewport);

// The first pass of a frame: fills `tiles` and `in_sight` for the rectangle `cells`.
void viewport_classify_cells(Viewport *viewport);

// A cell outside the viewport reads as unseen wall.
static inline const Tile *viewport_tile(const Viewport *viewport, Point cell) {
    static const CellView unseen;
    static const Tile outside = {.cell = &unseen, .form = TILE_TOP};
    if (!rect_contains(viewport->cells, cell))
        return &outside;
    return &viewport->tiles
                .items[(cell.y - viewport->cells.y) * viewport->cells.width + cell.x - viewport->cells.x];
}

static inline bool tile_is_wall(const Tile *tile) {
    return tile->form >= TILE_FACE;
}

// The art pixel at a cell's top left, and at a position's centre.
static inline Point viewport_corner(const Viewport *viewport, Point cell) {
    return (Point){(cell.x - viewport->cells.x) * TILE, (cell.y - viewport->cells.y) * TILE};
}
static inline Point viewport_centre(const Viewport *viewport, Position position) {
    return (Point){(int)floorf(position.x * TILE + 0.5F) - viewport->cells.x * TILE + TILE / 2,
                   (int)floorf(position.y * TILE + 0.5F) - viewport->cells.y * TILE + TILE / 2};
}

// The frame to show of a looping animation. Each cell has its own phase, so that neighbours do not move as
// one.
static inline int viewport_loop_frame(const Viewport *viewport, Point cell, int frame_ms) {
    return (int)((viewport->now / (Millis)int_max(1, frame_ms) + scatter(cell.x, cell.y)) & 0xffffff);
}

// The frame to show of a terrain. Ground animates in step, so that neighbouring cells match. Terrain out of
// sight does not animate.
static inline int viewport_terrain_frame(const Viewport *viewport, const TerrainDef *terrain, Point cell) {
    if (viewport_tile(viewport, cell)->sight != SIGHT_VISIBLE)
        return 0;
    return viewport_loop_frame(viewport, terrain_is_prop(terrain) ? cell : (Point){0}, terrain->frame_ms);
}

static inline const Sprite *viewport_cue_sprite(Viewport *viewport, CueSprite sprite) {
    return sprites_get(&viewport->sprites, viewport->cue_sprites[sprite]);
}

// Whether the floor is lit and mapped, so that none of it lies in the dark of memory.
bool viewport_is_daylit(const Animator *animator);
// What would hurt the hero for standing in a cell.
typedef enum { HARM_NONE, HARM_HAZARD, HARM_TERRAIN } Harm;
Harm viewport_harm(const Viewport *viewport, const CellView *view);
// Whether a cell is known to hold ground, a hazard or a missile that harms.
bool viewport_is_harmful(const Viewport *viewport, Point cell);
// The sigil that fades in a cell. One that lies under another hazard is taken for the rules' earned sigil.
const HazardDef *viewport_written_sigil(const Viewport *viewport, const CellView *cell);
// The share of its time that a written sigil has left; 1 for any other cell.
float viewport_life_left(const Viewport *viewport, const CellView *cell);
// Picks one of a terrain's weighted pictures, always the same for a cell. NULL if there are none.
const Sprite *viewport_variant(Viewport *viewport, RefAmountList variants, Point cell);
enum { MOST_AURAS = VIEW_STATUSES + 4 };
// Fills `auras` with the animations that loop on a creature, at most MOST_AURAS, and returns how many.
int viewport_auras(const Viewport *viewport, const ActorView *actor, AnimationRef *auras);
const Sprite *viewport_actor_sprite(Viewport *viewport, const ActorView *actor); // may be NULL
// The aimed plan's entry for a creature, or NULL.
const Victim *viewport_victim(const Viewport *viewport, ActorId actor);
Colour victim_colour(const Plan *plan, const Victim *victim);
