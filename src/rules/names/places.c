// NOLINTBEGIN(misc-no-recursion): no deeper than DEEPEST_PLACE
#include "rules/names/places.h"

#include "rules/names/finding.h"
#include "rules/preview/viewer.h"

typedef struct {
    const Subjects *subjects;
    Evaluator value_of;
    Viewer viewer;
    int depth;
} Survey;

static bool recall(Survey survey, MarkRef mark, Mark *value);

static const Point *aim_of(const Subjects *subjects) {
    if (subjects->aim)
        return subjects->aim;
    if (subjects->struck)
        return subjects->struck;
    if (subjects->in_hand)
        return &subjects->in_hand->aim.cell;
    return subjects->target ? &subjects->target->at : NULL;
}

static const Point *place_of(const StatBlock *block) {
    return block ? &block->at : NULL;
}

static const Point *named_cell(const Subjects *subjects, BaseKind kind) {
    const Release *release = subjects->in_hand;
    switch (kind) {
    case BASE_SELF:
        return place_of(subjects->user);
    case BASE_TARGET:
        return subjects->target ? &subjects->target->at : subjects->struck;
    case BASE_AIM:
        return aim_of(subjects);
    case BASE_SECOND:
        return !subjects->second && release && release->aim.has_second ? &release->aim.second_cell
                                                                       : subjects->second;
    case BASE_SOURCE:
        return place_of(subjects_source(subjects));
    case BASE_LAST_CELL:
        return subjects->user && subjects->user->trail.count ? subjects->user->trail.items : NULL;
    case BASE_BLOCKER:
        return subjects->tally ? place_of(level_living(&subjects->world->level, subjects->tally->blocker))
                               : NULL;
    default:
        return NULL;
    }
}

static bool find_base(Survey survey, PlaceBase base, Point *at) {
    if (base.kind == BASE_MARK) {
        Mark value = {0};
        survey.depth++;
        bool is_set = recall(survey, base.mark, &value);
        *at = value.at;
        return is_set;
    }
    const Point *cell = named_cell(survey.subjects, base.kind);
    *at = cell ? *cell : *at;
    return cell && level_contains(&survey.subjects->world->level, *cell);
}

// Which way is ahead, at any length. Zero if there is no telling.
static Point way_ahead(Survey survey, PlaceBase toward, Point start) {
    const Subjects *subjects = survey.subjects;
    if (toward.kind == BASE_NORTH)
        return (Point){0, -1};
    if (toward.kind == BASE_ALONG_AIM)
        return subjects->user && aim_of(subjects) ? point_subtract(*aim_of(subjects), subjects->user->at)
                                                  : (Point){0};
    if (toward.kind == BASE_FACING) {
        const StatBlock *block = viewer_creature_at(&survey.viewer, start);
        return block ? stat_block_facing(block) : (Point){0};
    }
    if (!toward.kind && subjects->user && !point_equal(subjects->user->at, start))
        return point_subtract(start, subjects->user->at);
    if (!toward.kind)
        toward.kind = subjects->target && !point_equal(subjects->target->at, start) ? BASE_TARGET : BASE_AIM;
    Point end = start;
    return find_base(survey, toward, &end) ? point_subtract(end, start) : (Point){0};
}

static int share_of(int length, int part, int whole) {
    return int_sign(length * part) * ((2 * abs(length * part) + whole) / (2 * whole));
}

static Point along(Point start, Point way, int steps) {
    int whole = point_steps(way, (Point){0});
    return point_add(start, (Point){share_of(way.x, steps, whole), share_of(way.y, steps, whole)});
}

static bool passes(const Survey *survey, const Formula *test, Point at) {
    Subjects cell = *survey->subjects;
    cell.is_in_place = true;
    cell.target = viewer_creature_at(&survey->viewer, at);
    cell.cell = at;
    cell.struck = &at;
    return survey->value_of(test, &cell);
}

// False if it was to find a free cell, and there is none.
static bool walk(const Survey *survey, const PlaceDef *place, Point way, int steps, Point *at) {
    const Viewer *viewer = &survey->viewer;
    PlaceStop stops = place->stops;
    Point start = *at;
    for (int step = 1; step <= abs(steps); step++) {
        Point next = along(start, way, step * int_sign(steps));
        if (!grid_contains(viewer->grid, next) ||
            (formula_given(&place->passes) && !passes(survey, &place->passes, next)))
            break;
        bool is_free = viewer_is_free(viewer, next);
        if ((stops == STOPS_BEFORE_WALL && grid_has(viewer->grid, next, CELL_SOLID)) ||
            (stops == STOPS_BEFORE_ANYTHING && !is_free))
            break;
        *at = next;
        if (stops == (is_free ? STOPS_AT_FREE : STOPS_AT_ANYTHING))
            return true;
    }
    return stops != STOPS_AT_FREE;
}

static bool measure(Survey survey, const PlaceDef *place, const Subjects *inner, Point *at) {
    int ahead = int_clamp(survey.value_of(&place->ahead, inner), -MAX_FLOOR_SIDE, MAX_FLOOR_SIDE);
    int right = int_clamp(survey.value_of(&place->right, inner), -MAX_FLOOR_SIDE, MAX_FLOOR_SIDE);
    if (!ahead && !right)
        return true;
    Point way = way_ahead(survey, place->toward, *at);
    if (point_equal(way, (Point){0}))
        return false;
    Point step = point_toward((Point){0}, way);
    static const PlaceDef UNCHECKED = {0};
    walk(&survey, ahead ? &UNCHECKED : place, (Point){-step.y, step.x}, right, at);
    if (!ahead)
        return place->stops != STOPS_AT_FREE || viewer_is_free(&survey.viewer, *at);
    return walk(&survey, place, way, ahead, at);
}

static void work_out(Survey survey, MarkRef mark, MarkValues *values) {
    const MarkDef *def = content_mark(survey.subjects->world->content, mark);
    Subjects inner = *survey.subjects;
    inner.is_in_place = true;
    Point at = {0};
    values->count = 0;
    if (survey.subjects->is_in_place || survey.depth >= DEEPEST_PLACE ||
        !find_base(survey, def->place.from, &at) || !measure(survey, &def->place, &inner, &at))
        return;
    if (formula_given(&def->place.finds))
        finding_list(&(Search){&inner, survey.value_of, &survey.viewer, mark, at}, values);
    else
        values->items[values->count++] = (Mark){mark, .at = at};
}

static bool recall(Survey survey, MarkRef mark, Mark *value) {
    const Subjects *subjects = survey.subjects;
    if (subjects->each_named && subjects->each_named->mark == mark) {
        *value = *subjects->each_named;
        return true;
    }
    if (subjects->each && subjects->each->mark == mark) {
        const StatBlock *block = level_find_actor(&subjects->world->level, subjects->each->creature);
        *value = *subjects->each;
        value->at = value->creature && block ? block->at : value->at;
        return true;
    }
    if (!mark_is_worked_out(content_mark(subjects->world->content, mark)))
        return marks_recall(subjects->world, subjects->user, mark, subjects->cell, value);
    MarkValues values;
    work_out(survey, mark, &values);
    if (values.count)
        *value = values.items[0];
    return values.count > 0;
}

static Survey survey_for(const Subjects *subjects, Evaluator value_of) {
    return (Survey){subjects, value_of,
                    viewer_of(subjects->world, subjects->as_known ? VIEW_PLAYER : VIEW_ALL)};
}

bool places_recall(const Subjects *subjects, Evaluator value_of, MarkRef mark, Mark *value) {
    return recall(survey_for(subjects, value_of), mark, value);
}

void places_values(const Subjects *subjects, Evaluator value_of, MarkRef mark, MarkValues *values) {
    if (mark_is_worked_out(content_mark(subjects->world->content, mark)))
        work_out(survey_for(subjects, value_of), mark, values);
    else
        marks_values(subjects->world, subjects->user, mark, values);
}
// NOLINTEND(misc-no-recursion)
