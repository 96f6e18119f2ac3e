// Draws the lit map, its creatures and the marks over it.
#pragma once

#include "protocol/turn_preview.h"
#include "protocol/views.h"
#include "render/gfx/canvas.h"
#include "render/playback/playback.h"

typedef struct Renderer Renderer;

// What the player is pointing at. Zeroed shows nothing.
typedef struct {
    const Plan *plan;            // being aimed: its walk, path, cells, reactions and victims
    const TurnPreview *turn;     // of what is pointed at, if it is not refused; may be NULL
    LIST(Point) range;           // cells within reach, outlined as one area
    LIST(Point) route;           // where a click would walk
    LIST(Rect) covers;           // what the HUD hides, in layout units
    Rect hidden;                 // what will be wholly drawn over, and so is left as it is
    const MarkViews *remembered; // what powers have marked; may be NULL
    bool has_cursor;
    Point cursor;
    ActorId selected;
    Peril peril;
    Tick next_turn_in; // until the hero decides again; 0 takes a round
    Rect arena;        // that the hero is shut in
    bool is_puzzle;    // the `arena` is the whole map: it is shown close up
    bool is_bare;      // it has no trim, which would mislead in a puzzle or a painting
    Paint dim_paint;   // laid over the map, to dim it behind a menu
    bool frameless;    // no health bars or marks
} MapMarks;

Renderer *renderer_new(const Content *content);
void renderer_free(Renderer *renderer);

// Covers the whole canvas, but for what the marks say is hidden.
void renderer_draw(Renderer *renderer, Canvas *canvas, const Playback *playback, const MapMarks *marks,
                   Millis now);

// Whether the camera is turning toward foes, which needs every frame.
bool renderer_moving(const Renderer *renderer, Millis now);

// The cell under a point in layout units, as last drawn. It may be off the map.
Point renderer_cell_at(const Renderer *renderer, Point point);

// Some cells of a scene, stretched over a rectangle that lies within the canvas.
void renderer_draw_chart(Renderer *renderer, Canvas *canvas, const Scene *scene, Rect cells, Rect rect);
// The same in an even light, for drawing on.
void renderer_draw_plan(Renderer *renderer, Canvas *canvas, const Scene *scene, Rect cells, Rect rect);
// A whole scene at art resolution, for the caller to free with SDL_FreeSurface.
SDL_Surface *renderer_draw_sheet(Renderer *renderer, const Scene *scene);
