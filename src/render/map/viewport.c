// Decides what each cell in the viewport is drawn as, and answers the passes' common questions.
#include "render/map/viewport.h"

#include "content/defs/effect_type.h"

static const float DAYLIGHT = 0.85F; // how far a daylit cell that is out of sight looks as if it were in it

void viewport_init(Viewport *viewport, const Content *content) {
    viewport->content = viewport->sprites.content = content;
    if (!content)
        return;
    for (int i = 0; i < ALLEGIANCE_COUNT; i++) {
        viewport->cue_sprites[CUE_SPRITE_BASES + i] = allegiance_base(content, (Allegiance)i, false);
        viewport->cue_sprites[CUE_SPRITE_LARGE_BASES + i] = allegiance_base(content, (Allegiance)i, true);
    }
    viewport->cue_sprites[CUE_SPRITE_TURNED] = content_find_asset(content, ASSET_SPRITE, "fx_turned");
    viewport->cue_sprites[CUE_SPRITE_USABLE] = content_find_asset(content, ASSET_SPRITE, "mark_usable");
    viewport->cue_sprites[CUE_SPRITE_BURSTS] = content_find_asset(content, ASSET_SPRITE, "mark_bursts");
}

void viewport_free(Viewport *viewport) {
    sprites_free(&viewport->sprites);
    VEC_FREE(viewport->pixels);
    VEC_FREE(viewport->tiles);
    VEC_FREE(viewport->samples);
    VEC_FREE(viewport->figures);
    free(viewport->billows);
}

bool viewport_is_daylit(const Animator *animator) {
    const FloorDef *floor = content_floor(animator->content, animator->scene.floor);
    return floor->lit && floor->known;
}

static bool terrain_hurts(const TerrainDef *terrain) {
    EACH (const Effect, effect, terrain->on_enter)
        if (effect_has_fact(effect, FACT_HARMS))
            return true;
    return terrain->harmful && !terrain->solid;
}

Harm viewport_harm(const Viewport *viewport, const CellView *view) {
    const Content *content = viewport->content;
    if (view->hurts || (view->hazard && content_hazard(content, view->hazard)->harmful))
        return HARM_HAZARD;
    return terrain_hurts(content_terrain(content, view->ground)) ||
                   terrain_hurts(content_terrain(content, view->prop))
               ? HARM_TERRAIN
               : HARM_NONE;
}

bool viewport_is_harmful(const Viewport *viewport, Point cell) {
    const CellView *view = viewport_tile(viewport, cell)->cell;
    return view->missile || viewport_harm(viewport, view);
}

const HazardDef *viewport_written_sigil(const Viewport *viewport, const CellView *cell) {
    const HazardDef *top = content_hazard(viewport->content, cell->hazard);
    return top->sigil ? top
                      : content_hazard(viewport->content, content_rules(viewport->content)->earned_sigil);
}

float viewport_life_left(const Viewport *viewport, const CellView *cell) {
    int whole = cell->fades_at ? viewport_written_sigil(viewport, cell)->duration * ROUND_TICKS : 0;
    return whole ? fminf(1, (float)(cell->fades_at - viewport->scene->clock) / (float)whole) : 1;
}

static bool is_wall(const Viewport *viewport, const CellView *cell) {
    return cell->sight == SIGHT_UNSEEN || content_terrain(viewport->content, cell->ground)->look == LOOK_WALL;
}

static int repeated_edge(int at, int length, int depth) {
    if (at >= 0 && at < length)
        return at;
    return int_clamp((at < 0 ? 0 : length - depth) + abs(at < 0 ? at : at - length) % depth, 0, length - 1);
}

// The cell that is drawn at `at`. In daylight there is no dark for the map to end in, so on a screen that is
// wider than the map its border goes on outward: the outer two rings, where the inner one is a plain barrier.
static Point drawn_at(const Viewport *viewport, Point at) {
    const Scene *scene = viewport->scene;
    if (rect_contains(scene_bounds(scene), at) || !viewport_is_daylit(viewport->animator))
        return at;
    Point inner = {repeated_edge(at.x, scene->width, 2), repeated_edge(at.y, scene->height, 2)};
    const TerrainDef *prop = content_terrain(viewport->content, scene_cell(scene, inner)->prop);
    if (prop->solid && !prop->opens_to && !prop->light.radius)
        return inner;
    return (Point){repeated_edge(at.x, scene->width, 1), repeated_edge(at.y, scene->height, 1)};
}

static TileForm form_of(const Viewport *viewport, Point at) {
    const CellView *cell = scene_cell(viewport->scene, at);
    if (cell->sight == SIGHT_UNSEEN)
        return TILE_TOP;
    if (is_wall(viewport, cell)) {
        const TerrainDef *wall = content_terrain(viewport->content, cell->ground);
        bool open_below = !is_wall(viewport, scene_cell(viewport->scene, (Point){at.x, at.y + 1}));
        return !wall->blob || (open_below && wall->sprites.count) ? TILE_FACE : TILE_TOP;
    }
    const TerrainDef *prop = content_terrain(viewport->content, cell->prop);
    if (prop->opaque && prop->solid && !prop->top)
        return TILE_SHUT;
    return prop->top ? TILE_PILLAR : TILE_OPEN;
}

// The hero cannot see the cell behind a wall's face, but the face looks cut off without a top. So that cell
// is drawn as visible as the face is.
static void reveal_wall_top(Viewport *viewport, Tile *tile, Point at) {
    for (int side = -1; side <= 1 && tile->form == TILE_TOP; side++) {
        const Tile *below = viewport_tile(viewport, (Point){at.x + side, at.y + 1});
        bool has_face_below =
            below->form == TILE_FACE && content_terrain(viewport->content, below->ground)->blob;
        if (!has_face_below)
            continue;
        if (tile->sight == SIGHT_UNSEEN)
            tile->ground = below->ground;
        tile->sight = below->sight > tile->sight ? below->sight : tile->sight;
        tile->visibility = (Visibility){fmaxf(tile->visibility.seen, below->visibility.seen),
                                        fmaxf(tile->visibility.known, below->visibility.known)};
    }
}

// A pillar's top is drawn over the cell to its north, which the pillar hides. That cell takes the pillar's
// visibility, or the fog would black out the top.
static void reveal_behind_pillar(Viewport *viewport, Tile *tile, Point at) {
    const Tile *below = viewport_tile(viewport, (Point){at.x, at.y + 1});
    if (tile->sight != SIGHT_UNSEEN || below->form != TILE_PILLAR)
        return;
    *tile = (Tile){tile->cell, below->ground, below->sight, TILE_OPEN, below->visibility};
}

// The box around the cells that are in sight or still fading from it, with a margin of one.
static Rect bound_sight(const Viewport *viewport) {
    Point low = {viewport->cells.x + viewport->cells.width, viewport->cells.y + viewport->cells.height};
    Point high = {viewport->cells.x, viewport->cells.y};
    EACH_POINT (at, viewport->cells) {
        if (viewport_tile(viewport, at)->sight != SIGHT_VISIBLE &&
            viewport_tile(viewport, at)->visibility.seen <= 0)
            continue;
        low = (Point){int_min(low.x, at.x), int_min(low.y, at.y)};
        high = (Point){int_max(high.x, at.x), int_max(high.y, at.y)};
    }
    return rect_overlap(viewport->cells,
                        rect_grown((Rect){low.x, low.y, high.x - low.x + 1, high.y - low.y + 1}, 1));
}

void viewport_classify_cells(Viewport *viewport) {
    viewport->tiles.count = viewport->shapes = 0;
    VEC_RESERVE(viewport->tiles, viewport->cells.width * viewport->cells.height);
    EACH_POINT (at, viewport->cells) {
        Point source = drawn_at(viewport, at);
        const CellView *cell = scene_cell(viewport->scene, source);
        viewport->tiles.items[viewport->tiles.count++] =
            (Tile){cell, cell->ground, cell->sight, form_of(viewport, source),
                   animator_visibility(viewport->animator, source, viewport->now)};
    }
    Tile *tile = viewport->tiles.items;
    EACH_POINT (at, viewport->cells) {
        reveal_behind_pillar(viewport, tile, at);
        reveal_wall_top(viewport, tile++, at);
    }
    if (viewport_is_daylit(viewport->animator))
        EACH (Tile, each, viewport->tiles)
            each->visibility.seen = fmaxf(each->visibility.seen, DAYLIGHT * each->visibility.known);
    viewport->in_sight = bound_sight(viewport);
}

const Sprite *viewport_variant(Viewport *viewport, RefAmountList variants, Point cell) {
    uint32_t total = 0;
    EACH (const RefAmount, variant, variants)
        total += (uint32_t)variant->amount;
    int pick = total ? (int)(scatter(cell.x, cell.y) % total) : 0;
    EACH (const RefAmount, variant, variants) {
        pick -= variant->amount;
        if (pick < 0)
            return sprites_get(&viewport->sprites, variant->ref);
    }
    return NULL;
}

int viewport_auras(const Viewport *viewport, const ActorView *actor, AnimationRef *auras) {
    int count = 0;
    for (int i = 0; i < VIEW_STATUSES && actor->statuses[i]; i++)
        if (content_status(viewport->content, actor->statuses[i])->gfx)
            auras[count++] = content_status(viewport->content, actor->statuses[i])->gfx;
    if (!actor->conjuring)
        return count;
    const PowerDef *power = content_power(viewport->content, actor->conjuring);
    AnimationRef weapons = content_item(viewport->content, actor->weapon)->conjure_gfx;
    if (weapons && power->kind == POWER_SPELL)
        auras[count++] = weapons;
    for (int i = 0; i < power->conjure_gfx.count && count < MOST_AURAS; i++)
        auras[count++] = power->conjure_gfx.items[i];
    return count;
}

const Sprite *viewport_actor_sprite(Viewport *viewport, const ActorView *actor) {
    return sprites_get(&viewport->sprites, scene_actor_sprite(viewport->scene, viewport->content, actor));
}

const Victim *viewport_victim(const Viewport *viewport, ActorId actor) {
    if (viewport->marks->plan)
        EACH (const Victim, victim, viewport->marks->plan->victims)
            if (victim->actor == actor)
                return victim;
    return NULL;
}

Colour victim_colour(const Plan *plan, const Victim *victim) {
    if (plan->refusal)
        return INK_QUIET;
    if (victim->relation == WHO_HOSTILE)
        return INK_GOLD;
    return victim->damage.high > 0 ? INK_BAD : INK_GOOD;
}
