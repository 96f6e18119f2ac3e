#include "tools/workshop/painting/painting.h"

#include "tools/workshop/painting/trial_plan.h"

#include <string.h>

enum { MOST_UNDOS = 200 };

Ingredient ingredient_of(LegendKind kind, const char *id) {
    Ingredient part = {kind};
    text_copy_whole(part.id, sizeof part.id, id);
    return part;
}

static bool ingredient_equal(const Ingredient *a, const Ingredient *b) {
    return a->kind == b->kind && a->is_way == b->is_way && strcmp(a->id, b->id) == 0 &&
           strcmp(a->choices ? a->choices : "", b->choices ? b->choices : "") == 0;
}

bool recipe_equal(const Recipe *a, const Recipe *b) {
    bool equal = a->is_wall == b->is_wall && a->parts.count == b->parts.count;
    for (int i = 0; equal && i < a->parts.count; i++)
        equal = ingredient_equal(&a->parts.items[i], &b->parts.items[i]);
    return equal;
}

RecipeIndex painting_add_recipe(Painting *painting, Recipe recipe) {
    Ingredient *parts = arena_alloc(&painting->arena, (size_t)(recipe.parts.count + 1) * sizeof *parts);
    for (int i = 0; i < recipe.parts.count; i++) {
        parts[i] = recipe.parts.items[i];
        if (parts[i].choices)
            parts[i].choices = span_copy(span_of(parts[i].choices), &painting->arena);
    }
    recipe.parts.items = parts;
    VEC_PUSH(painting->recipes, recipe);
    return (RecipeIndex)(painting->recipes.count - 1);
}

RecipeIndex painting_intern(Painting *painting, Recipe recipe) {
    for (int i = 0; i < painting->recipes.count; i++)
        if (recipe_equal(&painting->recipes.items[i], &recipe))
            return (RecipeIndex)i;
    return painting_add_recipe(painting, recipe);
}

// From the end, since a legend may have given `#` or `.` another meaning.
RecipeIndex painting_find_symbol(const Painting *painting, char symbol) {
    int index = painting->recipes.count - 1;
    while (index > RECIPE_FLOOR && painting->recipes.items[index].symbol != symbol)
        index--;
    return (RecipeIndex)index;
}

DefRef painting_record(const Painting *painting, const Content *content) {
    const PaintingLabel *label = &painting->label;
    return label->id[0] && label->kind == label->saved_kind ? content_find(content, label->kind, label->id)
                                                            : 0;
}

static FloorRef first_of_dungeon(const Content *content) {
    FloorRef floor = content_floor_at(content, 1);
    while (floor && content_floor(content, floor)->drawing.rows.count) // a drawn floor takes no rooms
        floor = content_floor_at(content, content_floor(content, floor)->depth + 1);
    return floor ? floor : content_floor_at(content, 0);
}

ThemeRef painting_theme(const Painting *painting, const Content *content) {
    ThemeRef theme = content_find(content, KIND_THEME, painting->label.theme);
    return theme ? theme : content_rules(content)->theme;
}

FloorRef painting_host(const Painting *painting, const Content *content) {
    FloorRef floor = content_find(content, KIND_FLOOR, painting->label.host);
    if (floor)
        return floor;
    return painting->label.kind == KIND_VAULT || painting->label.is_branch ? first_of_dungeon(content)
                                                                           : content_floor_at(content, 0);
}

static void take_theme(Painting *painting, const Content *content, FloorRef floor) {
    text_copy_whole(painting->label.theme, sizeof painting->label.theme,
                    content_theme(content, content_floor(content, floor)->theme)->head.id);
}

void painting_set_host(Painting *painting, const Content *content, FloorRef floor) {
    text_copy_whole(painting->label.host, sizeof painting->label.host,
                    content_floor(content, floor)->head.id);
    if (painting->label.kind == KIND_VAULT)
        take_theme(painting, content, floor);
}

static bool may_host(const Painting *painting, const FloorDef *floor) {
    return painting->label.kind != KIND_VAULT || !floor->drawing.rows.count;
}

// Those that may be its host, by depth, for the caller to free.
typedef VEC(FloorRef) Hosts;
static Hosts list_hosts(const Painting *painting, const Content *content) {
    Hosts hosts = {0};
    for (int depth = 0; content_floor_at(content, depth); depth++)
        for (FloorRef ref = 1; ref <= content_count(content, KIND_FLOOR); ref++)
            if (content_floor(content, ref)->depth == depth &&
                may_host(painting, content_floor(content, ref)))
                VEC_PUSH(hosts, ref);
    return hosts;
}

void painting_choose_region(Painting *painting, const Content *content, ThemeRef theme) {
    Hosts hosts = list_hosts(painting, content);
    for (int i = hosts.count - 1; i >= 0 && painting->label.kind == KIND_VAULT; i--)
        if (content_floor(content, hosts.items[i])->theme == theme)
            painting_set_host(painting, content, hosts.items[i]);
    VEC_FREE(hosts);
    text_copy_whole(painting->label.theme, sizeof painting->label.theme,
                    content_theme(content, theme)->head.id);
    painting->revision++;
}

void painting_step_region(Painting *painting, const Content *content, int steps) {
    painting_choose_region(
        painting, content,
        1 + int_wrap(painting_theme(painting, content) - 1 + steps, content_count(content, KIND_THEME)));
    painting->is_unsaved |= painting->label.kind != KIND_VAULT && painting_record(painting, content);
}

void painting_step_host(Painting *painting, const Content *content, int steps) {
    Hosts hosts = list_hosts(painting, content);
    if (hosts.count)
        painting_set_host(
            painting, content,
            hosts.items[int_wrap(REFS_INDEX(hosts, painting_host(painting, content)) + steps, hosts.count)]);
    VEC_FREE(hosts);
    painting->revision++;
}

void painting_touch(Painting *painting) {
    painting->revision++;
    painting->is_unsaved = true;
    painting->label.trial.par = 0;
}

Painting painting_blank(const Content *content, DefKind kind, Size size) {
    Painting painting = {.label.kind = kind, .revision = 1};
    painting.sheet =
        (Sheet){size.width, size.height, memory_alloc(size.width * size.height, sizeof(RecipeIndex))};
    for (int i = 0; i < size.width * size.height; i++)
        painting.sheet.cells[i] = RECIPE_WALL;
    painting_add_recipe(&painting, (Recipe){.symbol = '.'});
    painting_add_recipe(&painting, (Recipe){.is_wall = true, .symbol = '#'});
    take_theme(&painting, content, first_of_dungeon(content));
    trial_plan_set_class(&painting.label.trial, content, content_class_at(content, 0));
    return painting;
}

static void put_mark(Painting *painting, Point at, LegendKind kind) {
    *painting_cell(painting, at) = painting_intern(painting, (Recipe){{&(Ingredient){kind}, 1}});
}

Painting painting_new(const Content *content, DefKind kind) {
    Painting painting = painting_blank(content, kind, kind == KIND_FLOOR ? (Size){25, 15} : (Size){13, 9});
    Rect inside = rect_inset(painting_bounds(&painting), 1);
    EACH_POINT (at, inside)
        *painting_cell(&painting, at) = RECIPE_FLOOR;
    painting.sheet.start = (Point){2, painting.sheet.height / 2};
    if (kind != KIND_VAULT)
        put_mark(&painting, painting.sheet.start, LEGEND_ENTRY);
    if (kind == KIND_FLOOR)
        put_mark(&painting, (Point){painting.sheet.width - 3, painting.sheet.start.y}, LEGEND_EXIT);
    return painting;
}

static void forget_undone(Painting *painting) {
    while (painting->undone.count)
        free(painting->undone.items[--painting->undone.count].cells);
}

void painting_free(Painting *painting) {
    forget_undone(painting);
    EACH (Sheet, sheet, painting->done)
        free(sheet->cells);
    free(painting->sheet.cells);
    VEC_FREE(painting->done);
    VEC_FREE(painting->undone);
    VEC_FREE(painting->recipes);
    arena_free(&painting->arena);
    *painting = (Painting){0};
}

static size_t bytes_of(const Sheet *sheet) {
    return (size_t)sheet->width * (size_t)sheet->height * sizeof *sheet->cells;
}

Sheet sheet_copy(const Sheet *sheet) {
    Sheet copy = *sheet;
    copy.cells = memcpy(memory_alloc_unset(1, bytes_of(sheet)), sheet->cells, bytes_of(sheet));
    return copy;
}

void painting_commit(Painting *painting, Sheet before) {
    const Sheet *now = &painting->sheet;
    if (before.width == now->width && before.height == now->height && point_equal(before.start, now->start) &&
        memcmp(before.cells, now->cells, bytes_of(now)) == 0) {
        free(before.cells);
        return;
    }
    if (painting->done.count == MOST_UNDOS) {
        free(painting->done.items[0].cells);
        REMOVE_AT(painting->done, 0);
    }
    VEC_PUSH(painting->done, before);
    forget_undone(painting);
    painting_touch(painting);
}

void painting_revert(Painting *painting, Sheet before) {
    free(painting->sheet.cells);
    painting->sheet = before;
    painting->revision++;
}

void painting_undo(Painting *painting) {
    if (!painting->done.count)
        return;
    VEC_PUSH(painting->undone, painting->sheet);
    painting->sheet = painting->done.items[--painting->done.count];
    painting_touch(painting);
}

void painting_redo(Painting *painting) {
    if (!painting->undone.count)
        return;
    VEC_PUSH(painting->done, painting->sheet);
    painting->sheet = painting->undone.items[--painting->undone.count];
    painting_touch(painting);
}

// Along one axis, the old place that a new one is copied from, or -1 for one that has been gained. The first
// and the last come from the old walls.
static int source_of(int place, int start, int length, int old_length) {
    if (place == 0 || place == length - 1)
        return place ? old_length - 1 : 0;
    return place + start > 0 && place + start < old_length - 1 ? place + start : -1;
}

// The nearest old cell tells whether gained ground is rock, so that a room stretches and a cave does not
// open.
static RecipeIndex gained_cell(const Painting *painting, Point at) {
    Point nearest = {int_clamp(at.x, 1, painting->sheet.width - 2),
                     int_clamp(at.y, 1, painting->sheet.height - 2)};
    return painting_recipe(painting, nearest)->is_wall ? RECIPE_WALL : RECIPE_FLOOR;
}

void painting_resize(Painting *painting, Rect bounds) {
    if (int_min(bounds.width, bounds.height) < SMALLEST_PAINTING ||
        int_max(bounds.width, bounds.height) > MAX_FLOOR_SIDE)
        return;
    Sheet before = painting->sheet;
    Point corner = {bounds.x, bounds.y};
    Sheet after = {bounds.width, bounds.height,
                   memory_alloc(bounds.width * bounds.height, sizeof(RecipeIndex)),
                   point_subtract(before.start, corner)};
    Rect whole = {0, 0, bounds.width, bounds.height};
    bool has_inside = int_min(before.width, before.height) >= SMALLEST_PAINTING;
    EACH_POINT (at, whole) {
        Point from = {source_of(at.x, bounds.x, bounds.width, before.width),
                      source_of(at.y, bounds.y, bounds.height, before.height)};
        RecipeIndex *cell = &after.cells[at.y * after.width + at.x];
        if (from.x >= 0 && from.y >= 0)
            *cell = *painting_cell(painting, from);
        else if (has_inside && rect_contains(rect_inset(whole, 1), at))
            *cell = gained_cell(painting, point_add(at, corner));
        else
            *cell = RECIPE_WALL;
    }
    painting->sheet = after;
    painting_commit(painting, before);
}
