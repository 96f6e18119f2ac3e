// Drawing at full resolution on a 32-bit surface, for the HUD and the marks over the map. Positions and sizes
// are in layout units: a canvas is at least 1280x720 of them, whatever its size in pixels.
#pragma once

#include "content/content.h"
#include "text/rich_text.h"

#include <SDL.h>

typedef struct Canvas Canvas;

typedef uint32_t Paint; // 0xAARRGGBB
static inline Paint paint_opaque(Colour colour) {
    return 0xff000000U | colour;
}
static inline Paint paint_faded(Colour colour, int percent) {
    return (uint32_t)(percent * 255 / 100) << 24 | colour;
}

typedef enum {
    FACE_TEXT,
    FACE_HEAVY,
    FACE_TITLE,
    FACE_COUNT
} Face; // Lato Medium, Lato Heavy, Vollkorn SemiBold
typedef enum { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } Align;

typedef struct {
    Face face;
    int size;
    Paint paint;
    Align align;     // about the x given
    bool outlined;   // an ink stroke in place of the usual ink shadow
    bool unshadowed; // for dark letters on a light ground
    int narrowed;    // percent taken off the width of the letters
} TextStyle;

// `content` may be NULL, when there is only an error to show; sprites then draw nothing. NULL if a font
// cannot be opened, with the cause in SDL_GetError.
Canvas *canvas_new(const Content *content);
void canvas_free(Canvas *canvas);

// How the player likes things to look. Zeroed is the usual.
typedef struct {
    int shrink;       // percent taken off the layout unit
    int zoom;         // steps by which the map is larger, each a third of its usual size
    bool colour_safe; // the interface's greens are drawn blue
} CanvasStyle;
// Takes effect at the next canvas_begin.
void canvas_set_style(Canvas *canvas, CanvasStyle style);

// Draw on this surface from now on. Call it again whenever the window's surface changes.
void canvas_begin(Canvas *canvas, SDL_Surface *target);
// Enlarges the layout unit until the next canvas_begin, for a layout that can do with less room.
void canvas_enlarge(Canvas *canvas, int percent);
Rect canvas_bounds(const Canvas *canvas);
Point canvas_from_pixels(const Canvas *canvas, Point pixel);

void canvas_fill(Canvas *canvas, Rect rect, Paint paint);
void canvas_fill_around(Canvas *canvas, Rect rect, Rect hole, Paint paint);
void canvas_grid(Canvas *canvas, Rect rect, int pitch, Paint paint); // the lines between its squares
void canvas_gradient(Canvas *canvas, Rect rect, Paint top, Paint bottom);
void canvas_frame(Canvas *canvas, Rect rect, int thickness, Paint paint); // inside the rectangle
void canvas_hatch(Canvas *canvas, Rect rect, Paint paint);                // diagonal stripes
void canvas_glow(Canvas *canvas, Rect rect, int reach, Paint paint);      // fades outward from the rectangle
void canvas_diamond(Canvas *canvas, Point centre, int radius, Paint paint);
void canvas_line(Canvas *canvas, Point from, Point to, int thickness, Paint paint);
void canvas_sweep(Canvas *canvas, Rect rect, int percent, Paint paint); // the last `percent` of a clock face

// The sprite's first frame, centred and multiplied by `tint`, as large as fits by a whole zoom. One that is
// larger than a tile is never shown smaller than a tile would be, and loses its sides and feet instead.
void canvas_sprite(Canvas *canvas, SpriteRef sprite, Rect rect, Paint tint);
// A bust, which is 48 pixels or more, takes the whole zoom that comes nearest to filling `rect`. It stands
// on the bottom edge, or loses its margins evenly. A smaller picture is drawn as canvas_sprite draws it.
void canvas_portrait(Canvas *canvas, SpriteRef sprite, Rect rect);
// All of a sprite, at the whole zoom that makes it nearest to `width`. Returns the width that it took.
int canvas_whole_sprite(Canvas *canvas, SpriteRef sprite, Point corner, int width);
// A square sprite, cut in three both ways and spread over `rect`. Its outer sixteenth lies beyond `rect`.
// False if there is no such sprite.
bool canvas_slices(Canvas *canvas, SpriteRef sprite, Rect rect);
// The part of `rect` in which that would let nothing show through. It may be empty.
Rect canvas_slices_solid(Canvas *canvas, SpriteRef sprite, Rect rect);
// The first frame with its transparency, at the whole zoom nearest to `side` units of a canvas that is
// `canvas_width` wide. For the caller to free; NULL if there is no such sprite.
SDL_Surface *canvas_sprite_surface(Canvas *canvas, SpriteRef sprite, int side, int canvas_width);

// The colour that stands out in a sprite.
Colour canvas_sprite_hue(Canvas *canvas, SpriteRef sprite);
// Covers the canvas, darker on the left and by `dimming` percent all over. `now` is in milliseconds.
void canvas_picture(Canvas *canvas, SpriteRef picture, int dimming, uint32_t now);

// `at.y` is the top of the line. These two return the width.
int canvas_text(Canvas *canvas, const char *text, Point at, TextStyle style);
int canvas_text_width(Canvas *canvas, const char *text, TextStyle style);

// Whether every face can draw the code point.
bool canvas_has_character(Canvas *canvas, uint32_t character);

// The language of messages. The canvas takes the translator over; until it has one, they are in English.
void canvas_set_translator(Canvas *canvas, Translator *translator);
// Room for the words of one frame. Whoever begins a frame empties it.
Arena *canvas_scratch(Canvas *canvas);
// A message in that language. The result belongs to the arena.
RichText canvas_words(const Canvas *canvas, Message message, Arena *arena);

// Wraps at `width` and returns the height. Only measures unless `draw`. Spans keep the style's opacity.
int canvas_message(Canvas *canvas, Message message, Point at, int width, TextStyle style, bool draw);
int canvas_rich_text(Canvas *canvas, RichText words, Point at, int width, TextStyle style, bool draw);
int canvas_paragraph(Canvas *canvas, const char *text, Point at, int width, TextStyle style, bool draw);
