#include "render/map/camera_stage.h"

#include "render/gfx/canvas_state.h"
#include "render/map/viewport.h"

enum { TURN_MS = 420, LEAST_ZOOM = 2 };

void camera_stage_update(CameraStage *stage, const Animator *animator, Rect arena, Millis now) {
    if (stage->sealed != (arena.width > 0))
        stage->turning = (Period){now, TURN_MS * (100 - animator->style.haste) / 100};
    stage->sealed = arena.width > 0;
    stage->arena = stage->sealed ? arena : stage->arena;
}

// The pixels between the boss's bar and the action bar.
static Rect clear_of_hud(const Canvas *canvas) {
    int top = canvas_pixels(canvas, BOSS_BAR_BOTTOM);
    return (Rect){0, top, canvas->image.width,
                  canvas->image.height - top - canvas_pixels(canvas, ACTION_BAR_HEIGHT)};
}

// It may overrun by less than a cell, since each outermost cell is then still more than half in the clear.
static bool fits(Rect cells, Rect room, int cell) {
    return (cells.width - 1) * cell < room.width && (cells.height - 1) * cell < room.height;
}

int camera_stage_zoom(const CameraStage *stage, const Canvas *canvas, int zoom) {
    bool shrinks =
        stage->sealed && !canvas->style.zoom && !fits(stage->arena, clear_of_hud(canvas), TILE * zoom);
    return shrinks && zoom > LEAST_ZOOM ? zoom - 1 : zoom;
}

int camera_stage_close_up(const CameraStage *stage, const Canvas *canvas, int zoom) {
    enum { SIDE_PANELS = 590 };
    Rect room = clear_of_hud(canvas);
    room.width -= canvas_pixels(canvas, SIDE_PANELS);
    int closer = canvas->style.zoom ? zoom : zoom * 5 / 3;
    while (closer > zoom && !fits(stage->arena, room, TILE * closer))
        closer--;
    return closer;
}

// Along one axis: centres a span that fits in the room, and otherwise keeps the room inside the span.
static float held(float focus, int first, int cells, float room) {
    float middle = (float)first + (float)(cells - 1) / 2;
    float play = fmaxf(0, (float)cells - room) / 2;
    return fminf(middle + play, fmaxf(middle - play, focus));
}

static Position held_on(Rect cells, Rect room, const Canvas *canvas, int cell, Position focus) {
    float low = (float)(2 * room.y + room.height - canvas->image.height) / (float)(2 * cell);
    return (Position){held(focus.x, cells.x, cells.width, (float)room.width / (float)cell),
                      held(focus.y, cells.y, cells.height, (float)room.height / (float)cell) - low};
}

Position camera_stage_focus(const CameraStage *stage, const Animator *animator, const Canvas *canvas,
                            int cell, Position focus, float turned) {
    if (viewport_is_daylit(animator))
        focus = held_on(scene_bounds(&animator->scene),
                        (Rect){0, 0, canvas->image.width, canvas->image.height}, canvas, cell, focus);
    Rect room = clear_of_hud(canvas);
    Position framed = held_on(stage->arena, fits(stage->arena, room, cell) ? rect_grown(room, cell) : room,
                              canvas, cell, focus);
    float eased = turned * (2 - turned);
    return position_between(focus, framed, stage->sealed ? eased : 1 - eased);
}
