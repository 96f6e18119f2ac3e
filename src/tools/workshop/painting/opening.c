#include "tools/workshop/painting/opening.h"

#include "content/legend.h"
#include "dungeon/dungeon.h"
#include "tools/workshop/painting/trial_plan.h"

#include <limits.h>
#include <string.h>

typedef VEC(Ingredient) Ingredients;

const Drawing *record_drawing(const Content *content, DefKind kind, DefRef ref) {
    if (kind == KIND_VAULT)
        return &content_vault(content, ref)->drawing;
    if (kind == KIND_TRIAL)
        return &content_trial(content, ref)->room.drawing;
    return kind == KIND_FLOOR ? &content_floor(content, ref)->drawing : NULL;
}

const char *painting_way_id(const char *from, const char *to, Arena *arena) {
    return text_format(arena, "%s_to_%s", from, to);
}

static bool lists(RefAmountList list, DefRef ref) {
    EACH (const RefAmount, listed, list)
        if (listed->ref == ref)
            return true;
    return false;
}

static ThemeRef theme_of_vault(const Content *content, VaultRef vault) {
    for (FloorRef ref = 1; ref <= content_count(content, KIND_FLOOR); ref++) {
        const FloorDef *floor = content_floor(content, ref);
        if (lists(floor->vaults, vault) || lists(floor->approaches, vault))
            return floor->theme;
    }
    for (ThemeRef ref = 1; ref <= content_count(content, KIND_THEME); ref++) {
        const ThemeDef *theme = content_theme(content, ref);
        bool has_it =
            lists(theme->rooms, vault) || lists(theme->entry_rooms, vault) || lists(theme->arenas, vault);
        EACH (const PooledUnique, unique, theme->uniques)
            has_it |= unique->lair == vault;
        if (has_it)
            return ref;
    }
    return content_rules(content)->theme;
}

static Ingredient ingredient_for(const Content *content, LegendKind kind, DefRef ref) {
    return ingredient_of(kind, ref ? content_head(content, legend_names(kind), ref)->id : "");
}

static Ingredient read_entry(Painting *painting, const Content *content, const LegendEntry *entry) {
    Ingredient part = ingredient_for(content, entry->kind, entry->ref);
    part.choices = entry->choices;
    Span to = span_of(part.id);
    if (painting->label.kind == KIND_FLOOR && entry->kind == LEGEND_TERRAIN &&
        span_take_prefix(&to, painting_way_id(painting->label.id, "", &painting->arena)) &&
        content_find(content, KIND_FLOOR, to.start)) {
        Ingredient way = ingredient_of(LEGEND_TERRAIN, to.start);
        way.is_way = true;
        return way;
    }
    return part;
}

// Whom a trial's own keys put at a character. False if they put nobody there.
static bool find_cast(const Painting *painting, const Content *content, int symbol, Ingredient *part) {
    if (painting->label.kind != KIND_TRIAL)
        return false;
    *part = (Ingredient){LEGEND_ENTRY};
    EACH (const ScenarioSpawn, spawn, content_trial(content, painting_record(painting, content))->room.spawns)
        if (spawn->letter == symbol)
            *part = ingredient_for(content, LEGEND_MONSTER, spawn->monster);
    return symbol == '@' || part->kind == LEGEND_MONSTER;
}

// Each character gets a recipe of its own, so that it is saved as that character again.
static void read_legends(Painting *painting, const Content *content, const Drawing *drawing) {
    const Legend legends[] = {drawing->legend,
                              content_theme(content, painting_theme(painting, content))->legend,
                              content_rules(content)->legend};
    Ingredients parts = {0};
    for (int symbol = 1; symbol <= SCHAR_MAX; symbol++) {
        parts.count = 0;
        Ingredient cast;
        bool is_cast = find_cast(painting, content, symbol, &cast);
        for (int i = 0; i < (is_cast ? 1 : COUNT_OF(legends)) && !parts.count; i++)
            EACH (const LegendEntry, entry, legends[i])
                if (entry->symbol == symbol)
                    VEC_PUSH(parts, read_entry(painting, content, entry));
        if (is_cast)
            VEC_PUSH(parts, cast);
        if (parts.count)
            painting_add_recipe(painting, (Recipe){{parts.items, parts.count}, symbol == '#', (char)symbol});
    }
    VEC_FREE(parts);
}

static Painting labelled(const Content *content, DefKind kind, DefRef ref, Size size) {
    Painting painting = painting_blank(content, kind, size);
    PaintingLabel *label = &painting.label;
    ThemeRef theme = kind == KIND_VAULT ? theme_of_vault(content, ref) : content_rules(content)->theme;
    if (kind == KIND_FLOOR)
        theme = content_floor(content, ref)->theme;
    if (kind == KIND_TRIAL) {
        theme = content_trial(content, ref)->room.theme ? content_trial(content, ref)->room.theme : theme;
        label->trial = trial_plan_read(content, ref);
    }
    text_copy_whole(label->theme, sizeof label->theme, content_theme(content, theme)->head.id);
    text_copy_whole(label->name, sizeof label->name, content_head(content, kind, ref)->name);
    return painting;
}

static Painting open_drawing(const Content *content, DefKind kind, DefRef ref) {
    const Drawing *drawing = record_drawing(content, kind, ref);
    Painting painting =
        labelled(content, kind, ref, (Size){(int)strlen(drawing->rows.items[0]), drawing->rows.count});
    painting.label.saved_kind = kind;
    text_copy_whole(painting.label.id, sizeof painting.label.id, content_head(content, kind, ref)->id);
    read_legends(&painting, content, drawing);
    Rect whole = painting_bounds(&painting);
    EACH_POINT (at, whole)
        *painting_cell(&painting, at) = painting_find_symbol(&painting, drawing->rows.items[at.y][at.x]);
    return painting;
}

static void gather_cell(const Content *content, const Blueprint *blueprint, Point at, Ingredients *parts) {
    const ThemeDef *theme = content_theme(content, blueprint->theme);
    TerrainRef ground = blueprint->ground[at.y * blueprint->width + at.x];
    TerrainRef prop = blueprint->props[at.y * blueprint->width + at.x];
    if (ground != theme->floor && (ground != theme->wall || prop))
        VEC_PUSH(*parts, ingredient_for(content, LEGEND_TERRAIN, ground));
    if (point_equal(at, blueprint->entry))
        VEC_PUSH(*parts, (Ingredient){LEGEND_ENTRY});
    else if (blueprint->has_exit && point_equal(at, blueprint->exit))
        VEC_PUSH(*parts, (Ingredient){LEGEND_EXIT});
    else if (prop)
        VEC_PUSH(*parts, ingredient_for(content, LEGEND_TERRAIN, prop));
    EACH (const Placement, thing, blueprint->placements) {
        LegendKind kind = thing->kind == KIND_HAZARD ? LEGEND_HAZARD : LEGEND_ITEM;
        if (point_equal(thing->at, at) && !thing->table) // containers fill themselves
            VEC_PUSH(*parts, ingredient_for(content, thing->kind == KIND_MONSTER ? LEGEND_MONSTER : kind,
                                            thing->ref));
    }
}

static Painting open_generated(const Content *content, FloorRef floor, uint64_t seed) {
    Blueprint blueprint = {0};
    Diagnostics problems = {0};
    bool is_built = dungeon_generate(content, floor, seed, &blueprint, &problems);
    diagnostics_free(&problems);
    if (!is_built)
        return (Painting){0};
    Painting painting = labelled(content, KIND_FLOOR, floor, (Size){blueprint.width, blueprint.height});
    painting_set_host(&painting, content, floor);
    TerrainRef wall = content_theme(content, blueprint.theme)->wall;
    Rect whole = painting_bounds(&painting);
    Ingredients parts = {0};
    EACH_POINT (at, whole) {
        parts.count = 0;
        gather_cell(content, &blueprint, at, &parts);
        bool is_wall = !parts.count && blueprint.ground[at.y * blueprint.width + at.x] == wall;
        *painting_cell(&painting, at) =
            painting_intern(&painting, (Recipe){{parts.items, parts.count}, is_wall});
    }
    VEC_FREE(parts);
    blueprint_free(&blueprint);
    return painting;
}

Painting painting_open(const Content *content, DefKind kind, DefRef ref, uint64_t seed) {
    return record_drawing(content, kind, ref)->rows.count ? open_drawing(content, kind, ref)
                                                          : open_generated(content, ref, seed);
}

bool painting_equal(const Painting *a, const Painting *b) {
    if (a->sheet.width != b->sheet.width || a->sheet.height != b->sheet.height)
        return false;
    Rect whole = painting_bounds(a);
    EACH_POINT (at, whole)
        if (!recipe_equal(painting_recipe(a, at), painting_recipe(b, at)))
            return false;
    return true;
}

bool painting_follow(Painting *painting, const Content *content) {
    DefRef ref = painting_record(painting, content);
    if (!ref || painting->is_unsaved || !record_drawing(content, painting->label.kind, ref)->rows.count)
        return false;
    Painting fresh = open_drawing(content, painting->label.kind, ref);
    bool differs = !painting_equal(painting, &fresh);
    if (painting->label.trial.goal != GOAL_EXIT) // that goal follows the exit as it is moved
        painting->label.trial = fresh.label.trial;
    if (differs) {
        Painting stale = *painting;
        fresh.sheet.start = stale.sheet.start;
        fresh.revision = stale.revision + 1;
        *painting = fresh;
        fresh = stale;
    }
    text_copy_whole(painting->label.name, sizeof painting->label.name,
                    content_head(content, painting->label.kind, ref)->name);
    painting_free(&fresh);
    return differs;
}
