#include "render/map/figures.h"

#include "render/map/actor.h"
#include "render/map/brush.h"
#include "render/map/cues/loot.h"

enum { PROP_LIFT = 1, SEE_THROUGH = 170, STUMP_DROP = 5, IN_FRONT = TILE + 1 };
enum { EMBERS = 3, EMBER_STEPS = 9 };

static Brush standing_brush(const Viewport *viewport, Point cell, bool bright) {
    bool visible = viewport_tile(viewport, cell)->sight == SIGHT_VISIBLE;
    return visible && bright ? brush_figure(viewport, position_of(cell))
                             : (Brush){.material = MATERIAL_WALL | MATERIAL_FIGURE, .shows_glow = visible};
}

static bool hides_something(const Viewport *viewport, Point cell) {
    Point behind = {cell.x, cell.y - 1};
    const CellView *view = scene_cell(viewport->scene, behind);
    return view->loot || view->danger_at || (view->hazard && viewport_is_harmful(viewport, behind)) ||
           scene_actor_at(viewport->scene, behind);
}

static const Sprite *prop_sprite(Viewport *viewport, const TerrainDef *prop, Point cell) {
    bool walled = tile_is_wall(viewport_tile(viewport, (Point){cell.x, cell.y - 1})) &&
                  tile_is_wall(viewport_tile(viewport, (Point){cell.x, cell.y + 1}));
    bool flanked = tile_is_wall(viewport_tile(viewport, (Point){cell.x - 1, cell.y})) &&
                   tile_is_wall(viewport_tile(viewport, (Point){cell.x + 1, cell.y}));
    return prop->side_sprite && walled && !flanked ? sprites_get(&viewport->sprites, prop->side_sprite)
                                                   : viewport_variant(viewport, prop->sprites, cell);
}

// A door fills its gap in the wall; anything else stands a little above its shadow.
static bool stands_free(const TerrainDef *prop) {
    return prop->look == LOOK_PROP && !prop->side_sprite;
}

static void draw_embers(const Viewport *viewport, Point cell, Point flame, Colour colour) {
    for (int i = 0; i < EMBERS; i++) {
        int step = viewport_loop_frame(viewport, (Point){cell.x, cell.y + i * MAX_FLOOR_SIDE}, FLAME_MS);
        int age = step % EMBER_STEPS;
        int drift = (int)(scatter_signed(step / EMBER_STEPS, i) * (4 + (float)age / 2));
        brush_dot(viewport, (Point){flame.x + drift, flame.y - 4 - age * 3 / 2},
                  paint_mix(0xffec8f, colour, age * 256 / EMBER_STEPS), MATERIAL_UNLIT | MATERIAL_FIGURE);
    }
}

static void draw_flame(Viewport *viewport, Point cell) {
    const Tile *tile = viewport_tile(viewport, cell);
    const TerrainDef *prop = content_terrain(viewport->content, tile->cell->prop);
    if (!prop->flame || tile->sight != SIGHT_VISIBLE)
        return;
    Point at = point_add(viewport_centre(viewport, position_of(cell)), (Point){0, -prop->flame_lift});
    Brush brush = brush_glowing(tile->sight, MATERIAL_FIGURE);
    brush_standing(viewport, sprites_get(&viewport->sprites, prop->flame),
                   viewport_loop_frame(viewport, cell, FLAME_MS), at, &brush);
    draw_embers(viewport, cell, at, prop->light.colour);
}

// A tall prop is cut down to a stump within its own cell while it would hide something. Were only its top
// faded, a creature behind it would seem to stand on it.
static void draw_stump(const Viewport *viewport, const Sprite *base, const Sprite *top, Point at,
                       const Brush *brush) {
    Point corner = {at.x - TILE / 2, at.y - TILE / 2};
    int cap = int_min(TILE / 2 - 1, top->strip.height - top->headroom);
    int cut = STUMP_DROP + cap;
    brush_part(viewport, base, (Rect){0, cut, TILE, TILE - cut}, (Point){corner.x, corner.y + cut}, brush);
    brush_part(viewport, top, (Rect){0, top->headroom, TILE, cap}, (Point){corner.x, corner.y + STUMP_DROP},
               brush);
}

// A prop bursts if a blow would set off a power, and is usable if walking into it does more than break it or
// open a way. Returns NULL for any other.
static const Sprite *prop_mark(Viewport *viewport, Point cell) {
    TerrainRef own = viewport_tile(viewport, cell)->cell->prop;
    const TerrainDef *prop = content_terrain(viewport->content, own);
    if (!prop->solid)
        return NULL;
    if (prop->opens_to && !prop->side_sprite && !prop->choice && !prop->breakable)
        return viewport_cue_sprite(viewport, CUE_SPRITE_USABLE);
    if (viewport_tile(viewport, (Point){cell.x + 1, cell.y})->cell->prop == own)
        return NULL; // one mark serves a row of shelves or barrels
    for (ReactionRef ref = prop->first_reaction; ref; ref = content_reaction(viewport->content, ref)->next)
        if (content_reaction(viewport->content, ref)->power)
            return viewport_cue_sprite(viewport, CUE_SPRITE_BURSTS);
    return NULL;
}

static void draw_prop(Viewport *viewport, Point cell) {
    const Tile *tile = viewport_tile(viewport, cell);
    const TerrainDef *prop = content_terrain(viewport->content, tile->cell->prop);
    Point centre = viewport_centre(viewport, position_of(cell));
    int frame = viewport_terrain_frame(viewport, prop, cell);
    if (prop->look == LOOK_PROP || prop->side_sprite) {
        const Sprite *sprite = prop_sprite(viewport, prop, cell);
        Brush brush = prop->glows ? brush_glowing(tile->sight, MATERIAL_FIGURE)
                                  : standing_brush(viewport, cell, prop->bright);
        if (!prop->solid)
            brush.material &= ~(unsigned)MATERIAL_FIGURE;
        Point at = {centre.x, centre.y - (stands_free(prop) ? PROP_LIFT : 0)};
        brush.material |= prop->harmful || prop->light.radius ? MATERIAL_VIVID : 0;
        brush.material |= MATERIAL_SHEER;
        const Sprite *top = sprites_get(&viewport->sprites, prop->top);
        bool hides = (top || (sprite && sprite->strip.height > TILE)) && hides_something(viewport, cell);
        bool is_handle = top && prop->opens_to; // what the hero may need to use stays in view
        if (hides && !is_handle && top && sprite && top->strip.height == TILE &&
            sprite->strip.height == TILE) {
            draw_stump(viewport, sprite, top, at, &brush);
        } else {
            brush.fade = hides && !is_handle ? SEE_THROUGH : 0;
            brush_standing(viewport, sprite, frame, at, &brush);
            brush.fade = hides ? SEE_THROUGH : 0;
            brush_standing(viewport, top, frame, (Point){at.x, at.y - TILE}, &brush);
        }
        brush = standing_brush(viewport, cell, false);
        brush.material |= tile->sight == SIGHT_VISIBLE ? MATERIAL_UNLIT : MATERIAL_VIVID;
        brush_standing(viewport, prop_mark(viewport, cell), 0, (Point){centre.x + 1, centre.y}, &brush);
    }
    draw_flame(viewport, cell);
}

static void add_figure(Viewport *viewport, FigureKind kind, Position position, int index) {
    VEC_PUSH(
        viewport->figures,
        (Figure){viewport_centre(viewport, position).y, kind, {(int)position.x, (int)position.y}, index});
}

static void gather_scenery(Viewport *viewport, Point cell) {
    const Tile *tile = viewport_tile(viewport, cell);
    const TerrainDef *prop = content_terrain(viewport->content, tile->cell->prop);
    Point centre = viewport_centre(viewport, position_of(cell));
    if (tile->cell->prop && tile->form != TILE_TOP)
        add_figure(viewport, FIGURE_PROP, position_of(cell), 0);
    if (stands_free(prop) && prop->solid)
        brush_drop_shadow(viewport, viewport_variant(viewport, prop->sprites, cell),
                          (Point){centre.x, centre.y + 1});
    if (tile->cell->loot) {
        add_figure(viewport, FIGURE_LOOT, position_of(cell), 0);
        brush_shadow(viewport, (Point){centre.x, centre.y + SHADOW_DROP}, 5);
    }
}

// Lists the figures to draw, and draws their shadows and bases now, so that none falls over a figure. Whoever
// a large creature would cover is brought in front of it.
static void gather(Viewport *viewport) {
    viewport->figures.count = 0;
    EACH_POINT (cell, viewport->cells)
        gather_scenery(viewport, cell);
    for (int i = 0; i < viewport->scene->actors.count; i++) {
        const ActorView *actor = &viewport->scene->actors.items[i];
        if (!rect_contains(rect_grown(viewport->cells, 1), actor->at))
            continue;
        ActorMovement movement = animator_movement(viewport->animator, actor);
        add_figure(viewport, FIGURE_ACTOR, glide_at(&movement.glide, viewport->now), i);
        if (actor_is_hidden(viewport, actor))
            viewport->figures.items[viewport->figures.count - 1].depth += IN_FRONT;
        brush_drop_shadow(viewport, viewport_actor_sprite(viewport, actor), actor_feet(viewport, &movement));
        if (!viewport->marks->frameless)
            actor_draw_base(viewport, actor);
    }
    for (int i = 0; i < viewport->animator->fading_actors.count; i++)
        add_figure(viewport, FIGURE_FADING_ACTOR,
                   viewport->animator->fading_actors.items[i].movement.glide.to, i);
}

static int by_depth(const void *left, const void *right) {
    const Figure *a = left;
    const Figure *b = right;
    if (a->depth != b->depth)
        return a->depth - b->depth;
    return a->kind != b->kind ? (int)a->kind - (int)b->kind : a->cell.x - b->cell.x;
}

void figures_draw(Viewport *viewport) {
    gather(viewport);
    if (viewport->figures.count)
        qsort(viewport->figures.items, (size_t)viewport->figures.count, sizeof(Figure), by_depth);
    EACH (const Figure, figure, viewport->figures) {
        if (figure->kind == FIGURE_PROP)
            draw_prop(viewport, figure->cell);
        else if (figure->kind == FIGURE_LOOT)
            loot_draw(viewport, figure->cell);
        else if (figure->kind == FIGURE_FADING_ACTOR)
            actor_draw_fading(viewport, &viewport->animator->fading_actors.items[figure->index]);
        else
            actor_draw(viewport, &viewport->scene->actors.items[figure->index]);
    }
}
