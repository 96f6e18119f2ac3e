// The marks that are drawn over the enlarged world, at the screen's full resolution.
#pragma once

#include "render/gfx/typeset.h"
#include "render/map/viewport.h"

typedef enum {
    ICON_SLEEP,
    ICON_TALK,
    ICON_NEWS,
    ICON_SKULL,
    ICON_HEART,
    ICON_BROKEN,
    ICON_TURNED,
    ICON_SIGIL,
    ICON_CHOICE,
    ICON_COUNT
} Icon;

// Sizes are in dots: a third of an art pixel, so a cell is 48 of them at any zoom.
enum { DOTS_PER_PIXEL = 3, CELL_DOTS = TILE * DOTS_PER_PIXEL, ICON_SIDE = 8 };

typedef struct {
    Viewport *viewport;
    Image screen;
    Typeset *typeset;
    const Translator *translator;
    Arena *arena; // for the words of this frame
    Point corner; // the enlarged art image's pixel at the screen's top left
    int zoom;
    int label_zoom; // more than `zoom` where an arena has shrunk the map so far that words would be too small
    bool colour_safe;
    bool shuns_harm; // labels keep off harmful cells
    int ceiling;     // labels stay below this row of pixels, clear of the HUD
    SpriteRef icons[ICON_COUNT];
    VEC(Rect) taken; // the places that labels have filled in this frame
} Overlay;

// The overlay's passes. renderer.c has their order.
void overlay_draw_turn(Overlay *overlay);
void overlay_draw_aim(Overlay *overlay);
void overlay_draw_badges(Overlay *overlay);
void overlay_draw_telegraphs(Overlay *overlay);
void overlay_draw_stakes(Overlay *overlay);
void overlay_draw_tags(Overlay *overlay);
void overlay_draw_bubbles(Overlay *overlay, Canvas *canvas);
void overlay_draw_floating_texts(Overlay *overlay);

static inline int overlay_pixels(const Overlay *overlay, int dots) {
    return dots * overlay->zoom / DOTS_PER_PIXEL;
}
// The same for the parts of a label.
static inline int overlay_label_pixels(const Overlay *overlay, int dots) {
    return dots * overlay->label_zoom / DOTS_PER_PIXEL;
}
// The screen pixel some dots away from the centre of a position.
Point overlay_point(const Overlay *overlay, Position position, int dots_right, int dots_down);
Position overlay_actor_position(const Overlay *overlay, const ActorView *actor);
int overlay_actor_top(const Overlay *overlay,
                      const ActorView *actor); // dots down from its position: negative

// A message in the player's language, for this frame.
const char *overlay_words(const Overlay *overlay, Message message);
TextStyle overlay_style(const Overlay *overlay, int dots, Paint paint);
int overlay_text_width(const Overlay *overlay, const char *text, TextStyle style);
void overlay_text(const Overlay *overlay, const char *text, Point centre, TextStyle style);
void overlay_icon(const Overlay *overlay, Icon icon, Point centre, int zoom, Paint tint);
// A diamond with an ink edge.
void overlay_gem(const Overlay *overlay, Point centre, int dots, Colour colour);
// A number of turns in a diamond. "!" is the last chance to act.
void overlay_countdown(Overlay *overlay, Point centre, int turns, Colour colour);
// From now on in this frame, labels keep off creatures, and off harmful cells where they can.
void overlay_keep_clear(Overlay *overlay);
bool overlay_is_free(const Overlay *overlay, Rect rect); // of labels and creatures
// Reserves for a label the free place nearest to `wanted`, and returns it.
Rect overlay_claim(Overlay *overlay, Rect wanted);
