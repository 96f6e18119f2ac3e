// Everything that stands: props, loot and creatures, from back to front.
#include "render/actor.h"
#include "render/brush.h"

enum { PROP_LIFT = 1, SEE_THROUGH = 170, MONSTER_THROUGH = 140, HERO_THROUGH = 45 };
enum { EMBERS = 3, EMBER_STEPS = 9 };

static Brush standing_brush(const View *view, Point cell, bool bright) {
    bool visible = view_tile(view, cell)->sight == SIGHT_VISIBLE;
    return visible && bright ? brush_figure(view, position_of(cell))
                             : (Brush){.material = MATERIAL_WALL | MATERIAL_FIGURE, .shows_glow = visible};
}

static bool hides_something(const View *view, Point cell) {
    Point behind = {cell.x, cell.y - 1};
    return scene_actor_at(view->scene, behind) || scene_cell(view->scene, behind)->loot;
}

static const Sprite *prop_sprite(View *view, const TerrainDef *prop, Point cell) {
    bool walled = tile_is_wall(view_tile(view, (Point){cell.x, cell.y - 1})) &&
                  tile_is_wall(view_tile(view, (Point){cell.x, cell.y + 1}));
    bool flanked = tile_is_wall(view_tile(view, (Point){cell.x - 1, cell.y})) &&
                   tile_is_wall(view_tile(view, (Point){cell.x + 1, cell.y}));
    return prop->side_sprite && walled && !flanked ? sprites_get(&view->sprites, prop->side_sprite)
                                                   : view_variant(view, prop->sprites, cell);
}

// A door fills its gap in the wall; anything else stands a little above its shadow.
static bool stands_free(const TerrainDef *prop) {
    return prop->look == LOOK_PROP && !prop->side_sprite;
}

static void draw_embers(const View *view, Point cell, Point flame, Colour colour) {
    for (int i = 0; i < EMBERS; i++) {
        int step = view_loop_frame(view, (Point){cell.x, cell.y + i * MAX_FLOOR_SIDE}, FLAME_MS);
        int age = step % EMBER_STEPS;
        int drift = (int)(scatter_signed(step / EMBER_STEPS, i) * (4 + (float)age / 2));
        brush_dot(view, (Point){flame.x + drift, flame.y - 4 - age * 3 / 2},
                  paint_mix(0xffec8f, colour, age * 256 / EMBER_STEPS), MATERIAL_UNLIT | MATERIAL_FIGURE);
    }
}

static void draw_flame(View *view, Point cell) {
    const Tile *tile = view_tile(view, cell);
    const TerrainDef *prop = content_terrain(view->content, tile->cell->prop);
    if (!prop->flame || tile->sight != SIGHT_VISIBLE)
        return;
    Point at = point_add(view_centre(view, position_of(cell)), (Point){0, -prop->flame_lift});
    Brush brush = brush_glowing(tile->sight, MATERIAL_FIGURE);
    brush_standing(view, sprites_get(&view->sprites, prop->flame), view_loop_frame(view, cell, FLAME_MS), at,
                   &brush);
    draw_embers(view, cell, at, prop->light.colour);
}

static void draw_prop(View *view, Point cell) {
    const Tile *tile = view_tile(view, cell);
    const TerrainDef *prop = content_terrain(view->content, tile->cell->prop);
    Point centre = view_centre(view, position_of(cell));
    int frame = view_terrain_frame(view, prop, cell);
    if (prop->look == LOOK_PROP || prop->side_sprite) {
        const Sprite *sprite = prop_sprite(view, prop, cell);
        Brush brush = prop->glows ? brush_glowing(tile->sight, MATERIAL_FIGURE)
                                  : standing_brush(view, cell, prop->bright);
        if (!prop->solid)
            brush.material &= ~(unsigned)MATERIAL_FIGURE;
        Point at = {centre.x, centre.y - (stands_free(prop) ? PROP_LIFT : 0)};
        int fade = hides_something(view, cell) ? SEE_THROUGH : 0;
        brush.fade = sprite && sprite->strip.height > TILE ? fade : 0;
        brush_standing(view, sprite, frame, at, &brush);
        brush.fade = fade;
        brush_standing(view, sprites_get(&view->sprites, prop->top), frame, (Point){at.x, at.y - TILE},
                       &brush);
    }
    draw_flame(view, cell);
}

static const Sprite *loot_sprite(View *view, Point cell) {
    ItemRef loot = view_tile(view, cell)->cell->loot;
    return loot ? sprites_get(&view->sprites, content_item(view->content, loot)->icon) : NULL;
}

static void draw_loot(View *view, Point cell) {
    Brush brush = standing_brush(view, cell, true);
    Point centre = view_centre(view, position_of(cell));
    bool on_offer = content_terrain(view->content, view_tile(view, cell)->cell->prop)->choice;
    int lift = PROP_LIFT + on_offer * TILE / 2; // it stands on its pedestal
    brush_standing(view, loot_sprite(view, cell), 0, (Point){centre.x, centre.y - lift}, &brush);
}

static void add_figure(View *view, FigureKind kind, Position position, int index) {
    VEC_PUSH(view->figures,
             (Figure){view_centre(view, position).y, kind, {(int)position.x, (int)position.y}, index});
}

static void gather_scenery(View *view, Point cell) {
    const Tile *tile = view_tile(view, cell);
    const TerrainDef *prop = content_terrain(view->content, tile->cell->prop);
    Point centre = view_centre(view, position_of(cell));
    if (tile->cell->prop && tile->form != TILE_TOP)
        add_figure(view, FIGURE_PROP, position_of(cell), 0);
    if (stands_free(prop) && prop->solid)
        brush_drop_shadow(view, view_variant(view, prop->sprites, cell), (Point){centre.x, centre.y + 1});
    if (tile->cell->loot) {
        add_figure(view, FIGURE_LOOT, position_of(cell), 0);
        brush_shadow(view, (Point){centre.x, centre.y + SHADOW_DROP}, 5);
    }
}

// Shadows are laid on the way, so that none falls over a figure.
static void gather(View *view) {
    view->figures.count = 0;
    EACH_POINT (cell, view->cells)
        gather_scenery(view, cell);
    for (int i = 0; i < view->scene->actors.count; i++) {
        const ActorView *actor = &view->scene->actors.items[i];
        if (!rect_contains(rect_grown(view->cells, 1), actor->at))
            continue;
        Puppet puppet = stage_puppet(view->stage, actor);
        add_figure(view, FIGURE_ACTOR, glide_at(&puppet.glide, view->now), i);
        brush_drop_shadow(view, view_actor_sprite(view, actor), actor_feet(view, &puppet));
    }
    for (int i = 0; i < view->stage->ghosts.count; i++)
        add_figure(view, FIGURE_GHOST, view->stage->ghosts.items[i].puppet.glide.to, i);
}

static int by_depth(const void *left, const void *right) {
    const Figure *a = left;
    const Figure *b = right;
    if (a->depth != b->depth)
        return a->depth - b->depth;
    return a->kind != b->kind ? (int)a->kind - (int)b->kind : a->cell.x - b->cell.x;
}

void view_draw_figures(View *view) {
    gather(view);
    if (view->figures.count)
        qsort(view->figures.items, (size_t)view->figures.count, sizeof(Figure), by_depth);
    EACH (const Figure, figure, view->figures) {
        if (figure->kind == FIGURE_PROP)
            draw_prop(view, figure->cell);
        else if (figure->kind == FIGURE_LOOT)
            draw_loot(view, figure->cell);
        else if (figure->kind == FIGURE_GHOST)
            actor_draw_ghost(view, &view->stage->ghosts.items[figure->index]);
        else
            actor_draw(view, &view->scene->actors.items[figure->index], 0);
    }
    EACH (const ActorView, actor, view->scene->actors)
        if (actor_is_hidden(view, actor))
            actor_draw(view, actor, actor->monster ? MONSTER_THROUGH : HERO_THROUGH);
}
