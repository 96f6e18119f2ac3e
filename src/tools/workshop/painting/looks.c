#include "tools/workshop/painting/looks.h"

#include "content/legend.h"

DefRef ingredient_ref(const Content *content, const Ingredient *part) {
    return part->id[0] ? content_find(content, part->is_way ? KIND_FLOOR : legend_names(part->kind), part->id)
                       : 0;
}

static void add_part(CellLook *look, const Content *content, const ThemeDef *theme, const Ingredient *part) {
    DefRef ref = ingredient_ref(content, part);
    DefKind kind = legend_names(part->kind);
    look->marks |= 1U << part->kind;
    if (part->id[0] && !ref) {
        look->missing = part->id;
        return;
    }
    if (part->is_way)
        look->leads_to = ref;
    if (part->is_way || part->kind == LEGEND_EXIT || part->kind == LEGEND_ENTRY) {
        kind = KIND_TERRAIN;
        ref = part->kind == LEGEND_ENTRY ? theme->stairs_up : theme->stairs_down;
    }
    if (kind == KIND_TERRAIN)
        *(terrain_is_prop(content_terrain(content, ref)) ? &look->prop : &look->ground) = ref;
    else if (kind == KIND_MONSTER)
        look->monster = ref;
    else if (kind == KIND_ITEM)
        look->item = ref;
    else if (kind == KIND_HAZARD)
        look->hazard = ref;
}

static CellLook plain_look(const Content *content, const ThemeDef *theme, const Recipe *recipe) {
    CellLook look = {recipe->is_wall ? theme->wall : theme->floor};
    EACH (const Ingredient, part, recipe->parts)
        add_part(&look, content, theme, part);
    const TerrainDef *prop = content_terrain(content, look.prop);
    if (prop->secret && look.ground == theme->floor)
        look.ground = theme->wall;
    look.is_passable =
        prop->key || prop->secret || content_terrain(content, look.ground)->key ||
        !(content_cell_flags(content, look.ground, look.prop) & (CELL_BARRIER | CELL_HARMFUL | CELL_STAIRS));
    return look;
}

static void follow_choices(const Painting *painting, CellLook *looks, int index) {
    EACH (const Ingredient, part, painting->recipes.items[index].parts)
        for (const char *choice = part->choices; choice && *choice; choice++) {
            CellLook chosen = looks[painting_find_symbol(painting, *choice)];
            if (choice == part->choices)
                looks[index] = chosen;
            looks[index].is_passable |= chosen.is_passable;
            looks[index].varies = true;
        }
}

const CellLook *painting_looks(const Painting *painting, const Content *content, Arena *arena) {
    const ThemeDef *theme = content_theme(content, painting_theme(painting, content));
    CellLook *looks = arena_alloc(arena, (size_t)painting->recipes.count * sizeof *looks);
    for (int i = 0; i < painting->recipes.count; i++)
        looks[i] = plain_look(content, theme, &painting->recipes.items[i]);
    for (int round = 0; round < MOST_NESTED_CHOICES; round++)
        for (int i = 0; i < painting->recipes.count; i++)
            follow_choices(painting, looks, i);
    for (int i = 0; i < painting->recipes.count; i++)
        if (painting->label.kind == KIND_TRIAL && look_has(&looks[i], LEGEND_ENTRY) &&
            looks[i].prop == theme->stairs_up)
            looks[i].prop = 0; // a trial's hero has come by no stairs
    return looks;
}
