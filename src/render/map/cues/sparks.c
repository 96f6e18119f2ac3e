#include "render/map/cues/sparks.h"

#include "render/map/brush.h"

Position sparks_heading(float turn) {
    return (Position){arch_of(2 * turn), -arch_of(2 * turn + 0.5F)};
}

Point sparks_out_from(Point centre, Position heading, float pixels) {
    return (Point){centre.x + (int)floorf(heading.x * pixels), centre.y + (int)floorf(heading.y * pixels)};
}

void sparks_bead(const Viewport *viewport, Point at, Colour colour) {
    for (int side = 0; side < 4; side++)
        brush_dot(viewport, point_add(at, DIRECTIONS[side]), colour, SPARK);
    brush_dot(viewport, at, WHITE, SPARK);
}

void sparks_rays(const Viewport *viewport, Point centre, float progress, float reach, Colour colour) {
    for (int i = 0; i < RAYS && progress > 0 && progress < 1; i++) {
        Position heading = sparks_heading(((float)i + 0.5F) / RAYS);
        float length = i % 2 ? reach * 0.65F : reach;
        int tail = 9 + (int)(length * progress * progress);
        int tip = 9 + (int)(length * sqrtf(progress));
        for (int out = tail; out <= tip; out++) {
            Point at = sparks_out_from(centre, heading, (float)out);
            brush_dot(viewport, at, 2 * out > tail + tip ? WHITE : colour, SPARK);
            if (i % 2 == 0 && 2 * out <= tail + tip)
                brush_dot(viewport,
                          point_add(at, fabsf(heading.x) > fabsf(heading.y) ? (Point){0, 1} : (Point){1, 0}),
                          colour, SPARK);
        }
    }
}
