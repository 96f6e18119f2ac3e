// Decides what each cell in view is drawn as.
#include "render/viewport.h"

static bool is_wall(const View *view, const CellView *cell) {
    return cell->sight == SIGHT_UNSEEN || content_terrain(view->content, cell->ground)->look == LOOK_WALL;
}

static TileForm form_of(const View *view, Point at) {
    const CellView *cell = scene_cell(view->scene, at);
    if (cell->sight == SIGHT_UNSEEN)
        return TILE_TOP;
    if (is_wall(view, cell)) {
        const TerrainDef *wall = content_terrain(view->content, cell->ground);
        bool open_below = !is_wall(view, scene_cell(view->scene, (Point){at.x, at.y + 1}));
        return !wall->blob || (open_below && wall->sprites.count) ? TILE_FACE : TILE_TOP;
    }
    const TerrainDef *prop = content_terrain(view->content, cell->prop);
    if (prop->opaque && prop->solid && !prop->top)
        return TILE_SHUT;
    return prop->top ? TILE_PILLAR : TILE_OPEN;
}

// Nobody sees the top of a wall from below it, but a face looks cut off without one.
static void cap_face(View *view, Tile *tile, Point at) {
    for (int side = -1; side <= 1 && tile->form == TILE_TOP; side++) {
        const Tile *below = view_tile(view, (Point){at.x + side, at.y + 1});
        bool holds_up = below->form == TILE_FACE && content_terrain(view->content, below->ground)->blob;
        if (!holds_up)
            continue;
        if (tile->sight == SIGHT_UNSEEN)
            tile->ground = below->ground;
        tile->sight = below->sight > tile->sight ? below->sight : tile->sight;
        tile->clarity = (Clarity){fmaxf(tile->clarity.seen, below->clarity.seen),
                                  fmaxf(tile->clarity.known, below->clarity.known)};
    }
}

// A pillar hides the cell that its top is drawn over, and would be beheaded by the dark there.
static void back_pillar(View *view, Tile *tile, Point at) {
    const Tile *below = view_tile(view, (Point){at.x, at.y + 1});
    if (tile->sight != SIGHT_UNSEEN || below->form != TILE_PILLAR)
        return;
    *tile = (Tile){tile->cell, below->ground, below->sight, TILE_OPEN, below->clarity};
}

static Rect bound_sight(const View *view) {
    Point low = {view->cells.x + view->cells.width, view->cells.y + view->cells.height};
    Point high = {view->cells.x, view->cells.y};
    EACH_POINT (at, view->cells) {
        if (view_tile(view, at)->sight != SIGHT_VISIBLE && view_tile(view, at)->clarity.seen <= 0)
            continue;
        low = (Point){int_min(low.x, at.x), int_min(low.y, at.y)};
        high = (Point){int_max(high.x, at.x), int_max(high.y, at.y)};
    }
    return rect_overlap(view->cells,
                        rect_grown((Rect){low.x, low.y, high.x - low.x + 1, high.y - low.y + 1}, 1));
}

void view_survey(View *view) {
    view->tiles.count = 0;
    VEC_RESERVE(view->tiles, view->cells.width * view->cells.height);
    EACH_POINT (at, view->cells) {
        const CellView *cell = scene_cell(view->scene, at);
        view->tiles.items[view->tiles.count++] = (Tile){cell, cell->ground, cell->sight, form_of(view, at),
                                                        stage_clarity(view->stage, at, view->now)};
    }
    Tile *tile = view->tiles.items;
    EACH_POINT (at, view->cells) {
        back_pillar(view, tile, at);
        cap_face(view, tile++, at);
    }
    view->in_sight = bound_sight(view);
}

const Sprite *view_variant(View *view, RefAmountList variants, Point cell) {
    uint32_t total = 0;
    EACH (const RefAmount, variant, variants)
        total += (uint32_t)variant->amount;
    int pick = total ? (int)(scatter(cell.x, cell.y) % total) : 0;
    EACH (const RefAmount, variant, variants) {
        pick -= variant->amount;
        if (pick < 0)
            return sprites_get(&view->sprites, variant->ref);
    }
    return NULL;
}

int view_auras(const View *view, const ActorView *actor, AnimationRef *auras) {
    int count = 0;
    for (int i = 0; i < VIEW_STATUSES && actor->statuses[i]; i++)
        if (content_status(view->content, actor->statuses[i])->gfx)
            auras[count++] = content_status(view->content, actor->statuses[i])->gfx;
    if (!actor->conjuring)
        return count;
    const PowerDef *power = content_power(view->content, actor->conjuring);
    AnimationRef weapons = content_item(view->content, actor->weapon)->conjure_gfx;
    if (weapons && power->kind == POWER_SPELL)
        auras[count++] = weapons;
    for (int i = 0; i < power->conjure_gfx.count && count < MOST_AURAS; i++)
        auras[count++] = power->conjure_gfx.items[i];
    return count;
}

const Sprite *view_actor_sprite(View *view, const ActorView *actor) {
    return sprites_get(&view->sprites, scene_actor_def(view->scene, view->content, actor)->sprite);
}

const Victim *view_victim(const View *view, ActorId actor) {
    if (view->marks->plan)
        EACH (const Victim, victim, view->marks->plan->victims)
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
