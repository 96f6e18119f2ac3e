// Places the camera, runs the passes and enlarges the result. The map is drawn small and unlit, lit in one
// pass, and enlarged by a whole number, which keeps drawing on the CPU cheap. Labels go on last, at the
// screen's resolution.
#include "render/gfx/canvas_state.h"
#include "render/map/camera_offset.h"
#include "render/map/camera_stage.h"
#include "render/map/cues/flourishes.h"
#include "render/map/cues/pageant.h"
#include "render/map/cues/pen_lines.h"
#include "render/map/cues/telegraphs.h"
#include "render/map/cues/vapour.h"
#include "render/map/figures.h"
#include "render/map/ground_marks.h"
#include "render/map/lights.h"
#include "render/map/overlay.h"
#include "render/map/shade.h"
#include "render/map/terrain.h"
#include "render/map/vfx.h"
#include "render/map/vignette.h"
#include "render/map/weather.h"

enum { SHAKE_STEP_MS = 30, CHART_BAND = 19 };

static const char *const ICON_NAMES[ICON_COUNT] = {"mark_sleep",  "mark_talk",  "mark_alert",
                                                   "mark_skull",  "mark_heart", "mark_broken",
                                                   "mark_turned", "mark_sigil", "mark_choice"};

struct Renderer {
    Viewport viewport;
    Overlay overlay;
    Point camera; // the enlarged map's pixel at the screen's top left, without any shake
    float scale;  // pixels to a layout unit
    Glide camera_offset;
    CameraStage stage;
};

Renderer *renderer_new(const Content *content) {
    Renderer *renderer = memory_alloc(1, sizeof *renderer);
    viewport_init(&renderer->viewport, content);
    renderer->overlay.viewport = &renderer->viewport;
    for (int i = 0; content && i < ICON_COUNT; i++)
        renderer->overlay.icons[i] = content_find_asset(content, ASSET_SPRITE, ICON_NAMES[i]);
    return renderer;
}

void renderer_free(Renderer *renderer) {
    if (!renderer)
        return;
    viewport_free(&renderer->viewport);
    VEC_FREE(renderer->overlay.taken);
    free(renderer);
}

static void compose(Viewport *viewport, const Animator *animator, const MapMarks *marks, Rect cells) {
    viewport->animator = animator;
    viewport->scene = &animator->scene;
    viewport->marks = marks;
    viewport->cells = cells;
    VEC_RESERVE(viewport->pixels, cells.width * TILE * cells.height * TILE);
    viewport->art =
        (Image){viewport->pixels.items, cells.width * TILE, cells.height * TILE, cells.width * TILE};
    sprites_set_theme(&viewport->sprites, animator->scene.theme);
    viewport_classify_cells(viewport);
    telegraphs_gather(viewport);
    lights_cast(viewport);
    pageant_light(viewport);
    terrain_draw(viewport);
    figures_draw(viewport);
    vfx_draw(viewport);
    flourishes_draw(viewport);
    pageant_draw(viewport);
    weather_draw(viewport);
    shade_apply(viewport);
    vapour_draw_clouds(viewport);
    if (!marks->frameless)
        ground_marks_draw(viewport);
    pen_lines_draw(viewport);
    vapour_draw_blasts(viewport);
    pageant_drain(viewport);
}

// 3 at 720p, 4 at 1080p, 5 at 1440p and 6 at 2160p: a larger screen shows both larger cells and more of them.
static int zoom_for(const Canvas *canvas) {
    return int_max(1, (int)lroundf((float)(3 + canvas->style.zoom) * powf(canvas->fit, 0.63F)));
}

static Point shaken(Point camera, const Playback *playback, int zoom, Millis now) {
    const Animator *animator = playback_animator(playback);
    float strength = (float)animator->shake * (1 - period_progress(animator->shaking, now));
    if (!animator->style.no_shake)
        strength = (float)zoom * fmaxf(strength, pageant_shake(playback_ceremonies(playback), now));
    int step = (int)(now / SHAKE_STEP_MS);
    return point_add(camera, (Point){(int)lroundf(strength * (step % 2 ? 1.0F : -1.0F)),
                                     (int)lroundf(strength * scatter_signed(step, 0))});
}

static Point cell_under(Point pixel, int zoom) {
    float cell = (float)(TILE * zoom);
    return (Point){(int)floorf((float)pixel.x / cell), (int)floorf((float)pixel.y / cell)};
}

// The camera moves by screen pixels, because whole art pixels would look jerky as it comes to rest.
static Point place_camera(Renderer *renderer, const Canvas *canvas, const Animator *animator,
                          const MapMarks *marks, int zoom, Millis now) {
    Position resting =
        camera_stage_focus(&renderer->stage, animator, canvas, TILE * zoom, animator->camera.to, 1);
    camera_offset_update(&renderer->camera_offset, animator, canvas, marks, resting, TILE * zoom, now);
    Position offset = glide_at(&renderer->camera_offset, now);
    Position focus =
        camera_stage_focus(&renderer->stage, animator, canvas, TILE * zoom, animator_focus(animator, now),
                           period_progress(renderer->stage.turning, now));
    focus = (Position){focus.x + offset.x, focus.y + offset.y};
    float cell = (float)(TILE * zoom);
    return (Point){(int)lroundf((focus.x + 0.5F) * cell) - canvas->image.width / 2,
                   (int)lroundf((focus.y + 0.5F) * cell) - canvas->image.height / 2};
}

// A cell of margin holds whatever reaches into the picture from outside it.
static Rect cells_under(Point camera, const Image *screen, int zoom) {
    Point first = cell_under(camera, zoom);
    Point last = cell_under((Point){camera.x + screen->width - 1, camera.y + screen->height - 1}, zoom);
    return rect_grown((Rect){first.x, first.y, last.x - first.x + 1, last.y - first.y + 1}, 1);
}

// Those that lie wholly under some pixels of the screen.
static Rect cells_hidden(Point camera, Rect pixels, int zoom) {
    Point first = cell_under(point_add(camera, (Point){pixels.x - 1, pixels.y - 1}), zoom);
    Point last = cell_under(point_add(camera, (Point){rect_right(pixels), rect_bottom(pixels)}), zoom);
    return (Rect){first.x + 1, first.y + 1, int_max(0, last.x - first.x - 1),
                  int_max(0, last.y - first.y - 1)};
}

static void enlarge_around(const Image *screen, Rect hidden, const Image *art, Point corner, int zoom) {
    for (int strip = 0; strip < STRIPS_AROUND; strip++) {
        Rect rect = strip_around((Rect){0, 0, screen->width, screen->height}, hidden, strip);
        if (rect.width <= 0 || rect.height <= 0)
            continue;
        Image part = image_part(screen, rect);
        image_enlarge(&part, art, point_add(corner, (Point){rect.x, rect.y}), zoom);
    }
}

static bool shows_boss(const Animator *animator) {
    EACH (const ActorView, actor, animator->scene.actors)
        if (animator_is_boss(animator, actor))
            return true;
    return false;
}

static void draw_overlay(Overlay *overlay, Canvas *canvas, const MapMarks *marks) {
    overlay->taken.count = 0;
    overlay->shuns_harm = false;
    if (!marks->frameless) {
        overlay_draw_turn(overlay);
        overlay_draw_aim(overlay);
        overlay_draw_badges(overlay);
        overlay_draw_telegraphs(overlay);
    }
    // The forecast of an aim covers the numbers of past hits. Otherwise they are the news, and go on top.
    if (marks->plan)
        overlay_draw_floating_texts(overlay);
    overlay_keep_clear(overlay);
    if (!marks->frameless)
        overlay_draw_stakes(overlay);
    overlay_draw_tags(overlay);
    if (!marks->dim_paint)
        overlay_draw_bubbles(overlay, canvas);
    if (!marks->plan)
        overlay_draw_floating_texts(overlay);
}

void renderer_draw(Renderer *renderer, Canvas *canvas, const Playback *playback, const MapMarks *marks,
                   Millis now) {
    const Animator *animator = playback_animator(playback);
    Viewport *viewport = &renderer->viewport;
    if (!animator->scene.cells) {
        image_fill(&canvas->image, (Rect){0, 0, canvas->image.width, canvas->image.height}, paint_opaque(0));
        return;
    }
    viewport->ceremonies = playback_ceremonies(playback);
    if (!ceremonies_find(viewport->ceremonies, CEREMONY_BOSS_FALL, now) &&
        !ceremonies_find(viewport->ceremonies, CEREMONY_PAGE, now))
        camera_stage_update(&renderer->stage, animator, marks->arena,
                            now); // the gates open, but the camera stays
    int zoom = camera_stage_zoom(&renderer->stage, canvas, zoom_for(canvas));
    if (marks->is_puzzle)
        zoom = camera_stage_close_up(&renderer->stage, canvas, zoom);
    renderer->scale = canvas->scale;
    renderer->camera = place_camera(renderer, canvas, animator, marks, zoom, now);
    Point camera = shaken(renderer->camera, playback, zoom, now);
    viewport->real_now = now;
    viewport->now = animator_time(animator, ceremonies_time(viewport->ceremonies, now));
    Rect hidden = canvas_rect_pixels(canvas, marks->hidden);
    viewport->hidden = cells_hidden(camera, hidden, zoom);
    compose(viewport, animator, marks, cells_under(camera, &canvas->image, zoom));
    Overlay *overlay = &renderer->overlay;
    overlay->screen = canvas->image;
    overlay->screen.dim_paint = marks->dim_paint;
    overlay->typeset = canvas->typeset;
    Arena words = {0};
    overlay->translator = canvas->translator;
    overlay->arena = &words;
    overlay->zoom = zoom;
    overlay->label_zoom = zoom < DOTS_PER_PIXEL ? zoom_for(canvas) : zoom;
    overlay->colour_safe = canvas->style.colour_safe;
    overlay->ceiling = canvas_pixels(canvas, shows_boss(animator) ? BOSS_BAR_BOTTOM : TIMELINE_BOTTOM);
    overlay->corner =
        (Point){camera.x - viewport->cells.x * TILE * zoom, camera.y - viewport->cells.y * TILE * zoom};
    vignette_draw(viewport, (Rect){overlay->corner.x / zoom, overlay->corner.y / zoom,
                                   canvas->image.width / zoom + 2, canvas->image.height / zoom + 2});
    if (marks->dim_paint) // before enlarging, where it costs a sixteenth as much
        image_fill(&viewport->art, (Rect){0, 0, viewport->art.width, viewport->art.height}, marks->dim_paint);
    enlarge_around(&canvas->image, hidden, &viewport->art, overlay->corner, zoom);
    draw_overlay(overlay, canvas, marks);
    overlay->arena = NULL;
    arena_free(&words);
}

bool renderer_moving(const Renderer *renderer, Millis now) {
    return period_holds(renderer->camera_offset.period, now) || period_holds(renderer->stage.turning, now);
}

Point renderer_cell_at(const Renderer *renderer, Point point) {
    Point pixel = {(int)(((float)point.x + 0.5F) * renderer->scale),
                   (int)(((float)point.y + 0.5F) * renderer->scale)};
    return cell_under(point_add(renderer->camera, pixel), int_max(1, renderer->overlay.zoom));
}

// Draws a scene with nothing moving and no marks. The art image has a cell of margin around `cells`.
static void compose_still(Viewport *viewport, const Scene *scene, Rect cells) {
    const Animator still = {.content = viewport->content, .scene = *scene}; // borrows the scene's lists
    const MapMarks none = {.frameless = true};
    static const Ceremonies no_ceremonies;
    viewport->ceremonies = &no_ceremonies;
    viewport->now = 0;
    viewport->hidden = (Rect){0};
    compose(viewport, &still, &none, rect_grown(cells, 1));
}

static SDL_Surface *surface_of(const Image *image, Rect part) {
    Image inside = image_part(image, image_clip(image, part));
    return SDL_CreateRGBSurfaceWithFormatFrom(inside.pixels, inside.width, inside.height, 32,
                                              inside.pitch * 4, SDL_PIXELFORMAT_RGB888);
}

// `pixels` is where the cells go on the canvas.
static void draw_chart_band(Viewport *viewport, const Canvas *canvas, const Scene *scene, Rect cells,
                            Rect pixels) {
    compose_still(viewport, scene, cells);
    SDL_Surface *art =
        surface_of(&viewport->art, (Rect){TILE, TILE, cells.width * TILE, cells.height * TILE});
    SDL_Surface *chart = surface_of(&canvas->image, pixels);
    if (art && chart && chart->w > 0 && chart->h > 0)
        (chart->w < 2 * art->w ? SDL_SoftStretchLinear : SDL_SoftStretch)(art, NULL, chart, NULL);
    SDL_FreeSurface(art);
    SDL_FreeSurface(chart);
}

// A whole floor's art image would take megabytes, so the chart is drawn in bands of rows. One band is centred
// on the hero, so that no seam crosses the hero's light.
void renderer_draw_chart(Renderer *renderer, Canvas *canvas, const Scene *scene, Rect cells, Rect rect) {
    const ActorView *hero = scene_actor(scene, scene->hero);
    Point corner = canvas_to_pixels(canvas, (Point){rect.x, rect.y});
    int height = canvas_pixels(canvas, rect.height);
    int rows = cells.height > CHART_BAND + CHART_BAND / 4 ? CHART_BAND : cells.height;
    int first = hero && rows < cells.height ? (hero->at.y - cells.y + rows / 2 + 1) % rows - rows : 0;
    for (int y = first; y < cells.height; y += rows) {
        Rect band = rect_overlap(cells, (Rect){cells.x, cells.y + y, cells.width, rows});
        if (!band.height)
            continue;
        int top = height * (band.y - cells.y) / cells.height;
        int bottom = height * (band.y + band.height - cells.y) / cells.height;
        draw_chart_band(&renderer->viewport, canvas, scene, band,
                        (Rect){corner.x, corner.y + top, canvas_pixels(canvas, rect.width), bottom - top});
    }
}

void renderer_draw_plan(Renderer *renderer, Canvas *canvas, const Scene *scene, Rect cells, Rect rect) {
    renderer->viewport.is_floodlit = true;
    draw_chart_band(&renderer->viewport, canvas, scene, cells, canvas_rect_pixels(canvas, rect));
    renderer->viewport.is_floodlit = false;
}

SDL_Surface *renderer_draw_sheet(Renderer *renderer, const Scene *scene) {
    SDL_Surface *sheet = SDL_CreateRGBSurfaceWithFormat(0, scene->width * TILE, scene->height * TILE, 32,
                                                        SDL_PIXELFORMAT_RGB888);
    if (!sheet)
        return NULL;
    compose_still(&renderer->viewport, scene, scene_bounds(scene));
    Image image = image_of_surface(sheet);
    image_enlarge(&image, &renderer->viewport.art, (Point){TILE, TILE}, 1);
    return sheet;
}
