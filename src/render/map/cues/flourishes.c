#include "render/map/cues/flourishes.h"

#include "render/map/brush.h"
#include "render/map/cues/sparks.h"

enum { MOTES = 7, SPENT_FADE = 190 };

// The share of a sigil's flourish that passes before its tracing is done, and it flares.
static const float TRACED = 0.45F;

// A point on a curve between the flourish's two ends, which swings `bow` cells to one side.
static Point along_curve(const Viewport *viewport, const Flourish *flourish, float share, float bow) {
    Position from = position_of(flourish->from);
    Position heading = position_heading(from, position_of(flourish->at));
    Position at = position_between(from, position_of(flourish->at), share);
    float aside = bow * arch_of(share);
    return viewport_centre(viewport, (Position){at.x + heading.y * aside, at.y - heading.x * aside});
}

// The blow's path bends round to its new victim, and two arrows wheel about them.
static void draw_turned(Viewport *viewport, const Flourish *flourish, float progress) {
    Point centre = viewport_centre(viewport, position_of(flourish->at));
    int beads = point_steps(flourish->from, flourish->at) * TILE;
    for (int i = (int)((float)beads * share_between(progress, 0.1F, 0.55F)); i < beads; i++)
        brush_dot(viewport, along_curve(viewport, flourish, (float)i / (float)beads, 0.6F), INK_GOLD, SPARK);
    centre.y -= ACTOR_LIFT;
    sparks_rays(viewport, centre, share_between(progress, -0.05F, 0.6F), 24, INK_GOLD);
    Brush brush = brush_glowing(SIGHT_VISIBLE, MATERIAL_FIGURE);
    brush.fade = (int)(256 * share_between(progress, 0.7F, 1));
    float left = 1 - share_between(progress, 0, 0.7F);
    brush_turned(viewport, viewport_cue_sprite(viewport, CUE_SPRITE_TURNED), 0, centre,
                 sparks_heading(0.25F - 0.75F * left * left), &brush);
}

// Motes stream from the beaten foe while the sigil is traced, and then it flares.
static void draw_earned(const Viewport *viewport, const Flourish *flourish, float progress) {
    Point centre = viewport_centre(viewport, position_of(flourish->at));
    for (int i = 0; i < MOTES && !point_equal(flourish->from, flourish->at); i++) {
        float share = share_between(progress, 0.025F * (float)i, TRACED - 0.02F * (float)(MOTES - i));
        if (share > 0 && share < 1)
            sparks_bead(viewport, along_curve(viewport, flourish, share, scatter_signed(i, 1)), INK_SIGIL);
    }
    if (progress < TRACED) {
        sparks_bead(viewport, sparks_out_from(centre, sparks_heading(progress / TRACED), TILE - 3), INK_GOLD);
        return;
    }
    float flare = share_between(progress, TRACED, 1);
    for (int behind = 0; behind < 2; behind++)
        brush_ring(viewport, centre, TILE - 2 + 12 * flare * (2 - flare) - (float)behind,
                   behind ? INK_SIGIL : WHITE, (int)(256 * (1 - flare * flare)));
    for (int i = 0; i < RAYS; i++) {
        Point foot = sparks_out_from(centre, sparks_heading((float)i / RAYS), TILE - 3);
        int top = (int)((24 + 10 * scatter_signed(i, 2)) * sqrtf(flare));
        for (int up = (int)((float)top * flare); up < top && abs(foot.x - centre.x) > 4; up++)
            brush_dot(viewport, (Point){foot.x, foot.y - up}, up + 3 > top ? WHITE : INK_SIGIL, SPARK);
    }
}

void flourishes_draw(Viewport *viewport) {
    EACH (const Flourish, flourish, viewport->animator->flourishes) {
        if (!period_holds(flourish->period, viewport->now))
            continue;
        float progress = period_progress(flourish->period, viewport->now);
        if (flourish->kind == FLOURISH_TURNED)
            draw_turned(viewport, flourish, progress);
        else
            draw_earned(viewport, flourish, progress);
    }
}

void flourishes_draw_sigil(Viewport *viewport, Point cell) {
    const CellView *view = viewport_tile(viewport, cell)->cell;
    const Sprite *sprite = sprites_get(&viewport->sprites, viewport_written_sigil(viewport, view)->sprite);
    if (!sprite)
        return;
    float traced = 1;
    EACH (const Flourish, flourish, viewport->animator->flourishes)
        if (flourish->kind == FLOURISH_SIGIL && point_equal(flourish->at, cell))
            traced = share_between(period_progress(flourish->period, viewport->now), 0, TRACED);
    float left = viewport_life_left(viewport, view);
    bool last_turn = view->fades_at - viewport->scene->clock <= ROUND_TICKS;
    Rect whole = sprite_frame_rect(sprite, viewport_loop_frame(viewport, cell, FLAME_MS));
    Point centre = viewport_centre(viewport, position_of(cell));
    Brush bright = brush_glowing(SIGHT_VISIBLE, MATERIAL_FIGURE | MATERIAL_SHEER);
    bright.fade = last_turn && viewport_loop_frame(viewport, cell, 2 * FLAME_MS) % 2 ? 90 : 0;
    const Brush spent = {.fade = SPENT_FADE};
    EACH_POINT (at, whole) {
        if (!image_row(&sprite->strip, at.y)[at.x])
            continue;
        Point out = {at.x - whole.x - whole.width / 2, at.y - whole.height / 2};
        float turn = 0.5F - atan2f((float)out.x + 0.5F, (float)out.y + 0.5F) / (2 * 3.14159265F);
        if (turn <= traced)
            brush_part(viewport, sprite, (Rect){at.x, at.y, 1, 1}, point_add(centre, out),
                       1 - turn <= left ? &bright : &spent);
    }
}
