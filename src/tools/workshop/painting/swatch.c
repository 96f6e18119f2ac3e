#include "tools/workshop/painting/swatch.h"

#include "content/legend.h"
#include "tools/workshop/painting/looks.h"

#include <string.h>

// A cell holds one thing of each, in this order.
typedef enum {
    LAYER_GROUND,
    LAYER_PROP,
    LAYER_HAZARD,
    LAYER_ITEM,
    LAYER_CREATURE,
    LAYER_MARK,
    LAYER_COUNT
} Layer;
enum { ALL_LAYERS = (1 << LAYER_COUNT) - 1 };

bool swatch_equal(const Swatch *a, const Swatch *b) {
    return a->kind == b->kind && a->recipe == b->recipe &&
           recipe_equal(&(Recipe){{&a->part, 1}}, &(Recipe){{&b->part, 1}});
}

static bool is_landmark(const Ingredient *part) {
    return part->kind == LEGEND_ENTRY || part->kind == LEGEND_EXIT || part->kind == LEGEND_BOSS;
}

bool swatch_is_single(const Swatch *swatch) {
    return swatch->kind == SWATCH_START || (swatch->kind == SWATCH_PART && is_landmark(&swatch->part));
}

Swatch swatch_at(const Painting *painting, Point at) {
    const Recipe *recipe = painting_recipe(painting, at);
    EACH (const Ingredient, part, recipe->parts)
        if (is_landmark(part) || (recipe->parts.count == 1 && !part->choices))
            return (Swatch){SWATCH_PART, .part = *part};
    return (Swatch){SWATCH_WHOLE, *painting_cell(painting, at)};
}

// The one that holds every default, unless the part is a terrain.
static const TerrainDef *terrain_of(const Content *content, const Ingredient *part) {
    return content_terrain(content,
                           part->kind == LEGEND_TERRAIN && !part->is_way ? ingredient_ref(content, part) : 0);
}

static Layer layer_of(const Content *content, const Ingredient *part) {
    switch (legend_names(part->kind)) {
    case KIND_TERRAIN:
        return part->is_way || terrain_is_prop(terrain_of(content, part)) ? LAYER_PROP : LAYER_GROUND;
    case KIND_HAZARD:
        return LAYER_HAZARD;
    case KIND_ITEM:
    case KIND_LOOT:
        return LAYER_ITEM;
    case KIND_MONSTER:
        return LAYER_CREATURE;
    default:
        return LAYER_MARK;
    }
}

static bool hangs_on_walls(const Content *content, const Ingredient *part) {
    TerrainRef ref = part->kind == LEGEND_TERRAIN && !part->is_way ? ingredient_ref(content, part) : 0;
    for (ThemeRef theme = 1; theme <= content_count(content, KIND_THEME); theme++)
        EACH (const RefAmount, scattered, content_theme(content, theme)->wall_scatter)
            if (scattered->ref == ref && content_terrain(content, ref)->look == LOOK_DECAL)
                return true;
    return content_terrain(content, ref)->secret;
}

// A bit for each layer that the part leaves no room for.
static unsigned crowds_out(const Content *content, const Ingredient *part) {
    const TerrainDef *terrain = terrain_of(content, part);
    if (terrain->solid && !terrain_is_prop(terrain))
        return ALL_LAYERS;
    if (part->is_way || is_landmark(part) || terrain->stairs)
        return ALL_LAYERS & ~(1U << LAYER_GROUND);
    unsigned own = 1U << layer_of(content, part);
    if (!terrain->solid)
        return own;
    return own | 1U << LAYER_HAZARD | 1U << LAYER_CREATURE | 1U << LAYER_MARK |
           (terrain->loot ? 0 : 1U << LAYER_ITEM);
}

static bool can_share(const Content *content, const Ingredient *old, const Ingredient *part) {
    if (old->choices || hangs_on_walls(content, old) || layer_of(content, old) == layer_of(content, part))
        return false;
    if (hangs_on_walls(content, part) && layer_of(content, old) == LAYER_GROUND)
        return true;
    return !(crowds_out(content, old) >> layer_of(content, part) & 1U) &&
           !(crowds_out(content, part) >> layer_of(content, old) & 1U);
}

RecipeIndex swatch_apply(const Swatch *swatch, Painting *painting, const Content *content,
                         RecipeIndex under) {
    if (swatch->kind != SWATCH_PART)
        return swatch->kind == SWATCH_WHOLE ? swatch->recipe : under;
    const Recipe *old = &painting->recipes.items[under];
    VEC(Ingredient) parts = {0};
    if (old->is_wall && !old->parts.count && hangs_on_walls(content, &swatch->part)) {
        TerrainRef wall = content_theme(content, painting_theme(painting, content))->wall;
        VEC_PUSH(parts, ingredient_of(LEGEND_TERRAIN, content_terrain(content, wall)->head.id));
    }
    for (Layer layer = 0; layer < LAYER_COUNT; layer++) {
        EACH (const Ingredient, part, old->parts)
            if (layer_of(content, part) == layer && can_share(content, part, &swatch->part))
                VEC_PUSH(parts, *part);
        if (layer_of(content, &swatch->part) == layer)
            VEC_PUSH(parts, swatch->part);
    }
    RecipeIndex mixed = painting_intern(painting, (Recipe){{parts.items, parts.count}});
    VEC_FREE(parts);
    return mixed;
}

void painting_remove_mark(Painting *painting, LegendKind mark) {
    Rect whole = painting_bounds(painting);
    EACH_POINT (at, whole) {
        if (!recipe_has(painting_recipe(painting, at), mark))
            continue;
        VEC(Ingredient) parts = {0};
        EACH (const Ingredient, part, painting_recipe(painting, at)->parts)
            if (part->kind != mark)
                VEC_PUSH(parts, *part);
        *painting_cell(painting, at) = painting_intern(painting, (Recipe){{parts.items, parts.count}});
        VEC_FREE(parts);
    }
}
