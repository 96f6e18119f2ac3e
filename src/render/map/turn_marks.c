// The turn preview on the map: the cells that are struck, the paint that is left, and a ghost wherever a
// creature ends up.
#include "render/gfx/canvas_state.h"
#include "render/map/costume.h"
#include "render/map/overlay.h"

enum { STRUCK_WHITE = 0xfff3d0, PAINT_RED = 0xff5a50, FIRE_ORANGE = 0xff9a3c };
enum { GHOST_SHADE = 0x2a4a9c, GHOST_LIGHT = 0xe4f8ff };

// What the turn makes of a cell, as bits.
enum { LOOK_STRUCK = 1, LOOK_NEWLY_PAINTED = 2, LOOK_PAINTED = 4, LOOK_SURE = 8, LOOK_KEPT = 16 };

typedef struct {
    Overlay *overlay;
    uint8_t *looks; // for each cell of the viewport
} Marking;

static uint8_t *look_at(const Marking *marking, Point at) {
    Rect cells = marking->overlay->viewport->cells;
    return rect_contains(cells, at) ? &marking->looks[(at.y - cells.y) * cells.width + at.x - cells.x] : NULL;
}

static Rect cell_pixels(const Overlay *overlay, Point at) {
    Point corner = overlay_point(overlay, position_of(at), -CELL_DOTS / 2, -CELL_DOTS / 2);
    return (Rect){corner.x, corner.y, TILE * overlay->zoom, TILE * overlay->zoom};
}

static void draw_edge(const Overlay *overlay, Rect cell, Point side, Colour colour, bool is_dashed) {
    enum { PARTS = 8 };
    int thick = overlay_pixels(overlay, 3);
    int offset = side.x + side.y > 0 ? cell.width - thick : 0;
    Paint paint = paint_cue(paint_opaque(colour), overlay->colour_safe);
    for (int part = 0; part < PARTS; part += 1 + is_dashed) {
        int from = cell.width * part / PARTS;
        int length = cell.width * (part + 1) / PARTS - from;
        image_fill(&overlay->screen,
                   side.x ? (Rect){cell.x + offset, cell.y + from, thick, length}
                          : (Rect){cell.x + from, cell.y + offset, length, thick},
                   paint);
    }
}

// Cells that have the same look are outlined as one area, with dashes if it is up to chance.
static void draw_patch_cell(const Marking *marking, Point at, unsigned look, Colour colour, int opacity) {
    const Overlay *overlay = marking->overlay;
    Rect cell = cell_pixels(overlay, at);
    if (!scene_actor_at(overlay->viewport->scene, at))
        image_fill(&overlay->screen, cell, paint_cue(paint_faded(colour, opacity), overlay->colour_safe));
    for (int side = 0; side < 4; side++) {
        const uint8_t *other = look_at(marking, point_add(at, DIRECTIONS[side]));
        if (!other || !(*other & look))
            draw_edge(overlay, cell, DIRECTIONS[side], colour, !(*look_at(marking, at) & LOOK_SURE));
    }
}

// Paint that will never land, because its wind-up is broken or taken elsewhere.
static void draw_cancelled(const Overlay *overlay, Point at) {
    if (scene_actor_at(overlay->viewport->scene, at))
        return;
    image_fill(&overlay->screen, cell_pixels(overlay, at), paint_faded(0x2a2738, 72));
}

static void classify(const Marking *marking, const PreviewCell *cell) {
    uint8_t *look = look_at(marking, cell->at);
    Tick before = scene_cell(marking->overlay->viewport->scene, cell->at)->danger_at;
    bool is_new = cell->painted && !before;
    bool is_kept = cell->painted && cell->danger_at <= before; // or else only a later attack is left there
    if (look)
        *look = (uint8_t)((cell->struck ? LOOK_STRUCK : 0) | (cell->painted ? LOOK_PAINTED : 0) |
                          (is_new ? LOOK_NEWLY_PAINTED : 0) | (is_kept ? LOOK_KEPT : 0) |
                          ((cell->struck ? cell->struck : cell->painted) == ODDS_SURE ? LOOK_SURE : 0));
}

static void draw_cells(Overlay *overlay, const TurnPreview *turn) {
    const Viewport *viewport = overlay->viewport;
    Marking marking = {overlay, memory_alloc(viewport->cells.width * viewport->cells.height, 1)};
    EACH (const PreviewCell, cell, turn->cells)
        classify(&marking, cell);
    EACH_POINT (at, viewport->cells) {
        unsigned look = *look_at(&marking, at);
        if (look & LOOK_STRUCK)
            draw_patch_cell(&marking, at, LOOK_STRUCK, STRUCK_WHITE, 14);
        else if (look & LOOK_NEWLY_PAINTED)
            draw_patch_cell(&marking, at, LOOK_PAINTED, PAINT_RED, 30);
        else if (!(look & LOOK_KEPT) && scene_cell(viewport->scene, at)->danger_at)
            draw_cancelled(overlay, at);
    }
    EACH (const PreviewCell, cell, turn->cells)
        if (cell->reaction && !viewport->marks->plan)
            overlay_gem(overlay, overlay_point(overlay, position_of(cell->at), 0, 0), 4, FIRE_ORANGE);
    free(marking.looks);
}

// A copy in pale blue that keeps the picture's light and shade. Free its pixels.
static Image paled(const Image *picture) {
    Image pale = image_new(picture->width, picture->height);
    for (int y = 0; y < pale.height; y++) {
        for (int x = 0; x < pale.width; x++) {
            uint32_t pixel = image_row(picture, y)[x];
            int light = (int)((pixel >> 16 & 0xff) + (pixel >> 8 & 0xff) + (pixel & 0xff)) / 2;
            Paint shade =
                paint_mix(paint_opaque(GHOST_SHADE), paint_opaque(GHOST_LIGHT), int_min(light, 256));
            image_row(&pale, y)[x] = pixel_premultiply((shade & WHITE) | (pixel & ~(uint32_t)WHITE));
        }
    }
    return pale;
}

static void draw_ghost(const Overlay *overlay, SpriteRef layer, const Fate *fate) {
    const Sprite *sprite = sprites_get(&overlay->viewport->sprites, layer);
    if (!sprite)
        return;
    Image frame = sprite_frame(sprite, 0);
    Image picture = paled(&frame);
    Point feet =
        overlay_point(overlay, position_of(fate->ends_at), 0, (TILE / 2 - ACTOR_LIFT) * DOTS_PER_PIXEL);
    image_draw(&overlay->screen, &picture,
               (Point){feet.x - picture.width * overlay->zoom / 2, feet.y - picture.height * overlay->zoom},
               overlay->zoom, paint_faded(WHITE, fate->moves == ODDS_SURE ? 82 : 55));
    free(picture.pixels);
}

void overlay_draw_turn(Overlay *overlay) {
    const TurnPreview *turn = overlay->viewport->marks->turn;
    if (!turn)
        return;
    draw_cells(overlay, turn);
    EACH (const Fate, fate, turn->fates) {
        const ActorView *actor = scene_actor(overlay->viewport->scene, fate->actor);
        if (actor && !point_equal(fate->at, fate->ends_at)) {
            Costume costume = costume_of(overlay->viewport->scene, overlay->viewport->content, actor);
            draw_ghost(overlay, costume.body, fate);
            draw_ghost(overlay, costume.held, fate);
        }
        if (actor && fate->chooses && actor_is_foe(actor))
            overlay_icon(
                overlay, ICON_CHOICE,
                overlay_point(overlay, position_of(fate->at), -17, overlay_actor_top(overlay, actor) + 9),
                overlay->zoom, paint_opaque(WHITE));
    }
}
