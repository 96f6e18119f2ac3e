#include "tools/workshop/painting/stroke.h"

#include "tools/workshop/painting/survey.h"

typedef struct {
    Painting *painting;
    const Content *content;
    const Swatch *swatch;
    int known;    // recipes when it began
    int *results; // by recipe: what the swatch makes of it, plus one
} Dabber;

static void dab(Dabber *dabber, Point at) {
    RecipeIndex *cell = painting_cell(dabber->painting, at);
    if (*cell >= dabber->known) // it was made just now
        return;
    if (!dabber->results[*cell])
        dabber->results[*cell] = 1 + swatch_apply(dabber->swatch, dabber->painting, dabber->content, *cell);
    *cell = (RecipeIndex)(dabber->results[*cell] - 1);
}

static int rounded(int dividend, int divisor) {
    return int_sign(dividend) * ((2 * abs(dividend) + divisor) / (2 * divisor));
}

static void dab_line(Dabber *dabber, Point from, Point to) {
    int steps = point_steps(from, to);
    dab(dabber, from);
    for (int i = 1; i <= steps; i++)
        dab(dabber, (Point){from.x + rounded((to.x - from.x) * i, steps),
                            from.y + rounded((to.y - from.y) * i, steps)});
}

static void dab_box(Dabber *dabber, Point from, Point to, bool is_hollow) {
    Rect box = {int_min(from.x, to.x), int_min(from.y, to.y), abs(to.x - from.x) + 1, abs(to.y - from.y) + 1};
    EACH_POINT (at, box)
        if (!is_hollow || !rect_contains(rect_inset(box, 1), at))
            dab(dabber, at);
}

// It spreads only by straight steps, so that a slanting line holds it.
static void dab_region(Dabber *dabber, Point from) {
    enum { STRAIGHT_STEPS = 4 };
    Painting *painting = dabber->painting;
    RecipeIndex old = *painting_cell(painting, from);
    dab(dabber, from);
    if (*painting_cell(painting, from) == old)
        return;
    VEC(Point) open = {0};
    VEC_PUSH(open, from);
    while (open.count) {
        Point at = open.items[--open.count];
        for (int i = 0; i < STRAIGHT_STEPS; i++) {
            Point next = point_add(at, DIRECTIONS[i]);
            if (!rect_contains(painting_bounds(painting), next) || *painting_cell(painting, next) != old)
                continue;
            dab(dabber, next);
            VEC_PUSH(open, next);
        }
    }
    VEC_FREE(open);
}

static void dab_single(Dabber *dabber, Point at) {
    Painting *painting = dabber->painting;
    if (dabber->swatch->kind == SWATCH_START) {
        painting->sheet.start = at;
        return;
    }
    painting_remove_mark(painting, dabber->swatch->part.kind);
    *painting_cell(painting, at) =
        swatch_apply(dabber->swatch, painting, dabber->content, *painting_cell(painting, at));
}

static void draw_to(BrushStroke *stroke, Painting *painting, const Content *content, Point to) {
    bool is_single = swatch_is_single(&stroke->swatch);
    if (stroke->tool != TOOL_BRUSH || is_single)
        painting_revert(painting, sheet_copy(&stroke->before));
    Dabber dabber = {painting, content, &stroke->swatch, painting->recipes.count,
                     memory_alloc(painting->recipes.count, sizeof(int))};
    if (is_single)
        dab_single(&dabber, to);
    else if (stroke->tool == TOOL_FILL)
        dab_region(&dabber, stroke->from);
    else if (stroke->tool == TOOL_OUTLINE || stroke->tool == TOOL_BLOCK)
        dab_box(&dabber, stroke->from, to, stroke->tool == TOOL_OUTLINE);
    else
        dab_line(&dabber, stroke->tool == TOOL_LINE ? stroke->from : stroke->last, to);
    free(dabber.results);
    stroke->last = to;
    painting->revision++;
}

BrushStroke stroke_begin(Painting *painting, const Content *content, BrushStroke stroke) {
    stroke.before = sheet_copy(&painting->sheet);
    stroke.last = stroke.from;
    draw_to(&stroke, painting, content, stroke.from);
    return stroke;
}

// A hand that overshoots the room should not paint its outer wall away, so only a stroke that began on that
// wall, or a pointer that is right on it, reaches it.
void stroke_move(BrushStroke *stroke, Painting *painting, const Content *content, Point to) {
    Rect limits = painting_bounds(painting);
    if (!rect_contains(limits, to) && rect_contains(rect_inset(limits, 1), stroke->from))
        limits = rect_inset(limits, 1);
    to = (Point){int_clamp(to.x, limits.x, rect_right(limits) - 1),
                 int_clamp(to.y, limits.y, rect_bottom(limits) - 1)};
    if (!point_equal(to, stroke->last))
        draw_to(stroke, painting, content, to);
}

void stroke_end(BrushStroke *stroke, Painting *painting) {
    if (stroke_is_open(stroke))
        painting_commit(painting, stroke->before);
    *stroke = (BrushStroke){0};
}

void stroke_cancel(BrushStroke *stroke, Painting *painting) {
    if (stroke_is_open(stroke))
        painting_revert(painting, stroke->before);
    *stroke = (BrushStroke){0};
}

void painting_change_kind(Painting *painting, const Content *content, DefKind kind) {
    if (kind == painting->label.kind)
        return;
    Sheet before = sheet_copy(&painting->sheet);
    Survey survey = {0};
    survey_make(&survey, painting, content);
    if (survey.has_start && kind == KIND_VAULT) {
        painting->sheet.start = survey.start;
        painting_remove_mark(painting, LEGEND_ENTRY);
        painting_remove_mark(painting, LEGEND_EXIT);
    } else if (survey.has_start) {
        dab_single(&(Dabber){painting, content, &(Swatch){SWATCH_PART, .part.kind = LEGEND_ENTRY}},
                   survey.start);
    }
    survey_free(&survey);
    painting_commit(painting, before);
    painting->label.kind = kind;
    painting->label.host[0] = '\0';
    if (!painting_record(painting, content))
        painting_set_host(painting, content, painting_host(painting, content));
    painting_touch(painting);
}
