#include "tools/workshop/painting/survey.h"

typedef struct {
    const Painting *painting;
    const Content *content;
    const CellLook *looks;
    Rect walkable; // a room's edge may have gaps, but a floor's is always wall
    int *regions;  // by cell, from 1
    Point *queue;
} Surveyor;

static const CellLook *look_at(const Surveyor *surveyor, Point at) {
    return &surveyor->looks[*painting_cell(surveyor->painting, at)];
}

static int index_of(const Surveyor *surveyor, Point at) {
    return at.y * surveyor->painting->sheet.width + at.x;
}

static bool is_unclaimed(const Surveyor *surveyor, Point at) {
    return rect_contains(surveyor->walkable, at) && !surveyor->regions[index_of(surveyor, at)] &&
           look_at(surveyor, at)->is_passable;
}

// Returns how many cells the region has.
static int claim_region(Surveyor *surveyor, Point from, int region) {
    int count = 1;
    surveyor->queue[0] = from;
    surveyor->regions[index_of(surveyor, from)] = region;
    for (int head = 0; head < count; head++)
        for (int i = 0; i < DIRECTION_COUNT; i++) {
            Point next = point_add(surveyor->queue[head], DIRECTIONS[i]);
            if (!is_unclaimed(surveyor, next))
                continue;
            surveyor->regions[index_of(surveyor, next)] = region;
            surveyor->queue[count++] = next;
        }
    return count;
}

static int claim_largest_region(Surveyor *surveyor) {
    int largest = 0;
    int most = 0;
    int region = 0;
    EACH_POINT (at, surveyor->walkable) {
        int size = is_unclaimed(surveyor, at) ? claim_region(surveyor, at, ++region) : 0;
        largest = size > most ? region : largest;
        most = int_max(most, size);
    }
    return largest;
}

static bool has_standing_room(const Surveyor *surveyor, Point at) {
    if (!rect_contains(surveyor->walkable, at))
        return false;
    const CellLook *look = look_at(surveyor, at);
    return !look->varies && !look->monster && !look->hazard &&
           !(content_cell_flags(surveyor->content, look->ground, look->prop) & ~(unsigned)CELL_OPAQUE);
}

static void find_given_start(const Surveyor *surveyor, Survey *survey) {
    survey->start = surveyor->painting->sheet.start;
    survey->has_start = has_standing_room(surveyor, survey->start) && survey->start.x + survey->start.y > 0;
    EACH_POINT (at, surveyor->walkable)
        if (look_has(look_at(surveyor, at), LEGEND_ENTRY)) {
            survey->start = at;
            survey->has_start = true;
            return;
        }
}

static void choose_start(const Surveyor *surveyor, Survey *survey, int region) {
    Point sum = {0};
    int monsters = 0;
    EACH_POINT (at, surveyor->walkable)
        if (look_at(surveyor, at)->monster) {
            sum = point_add(sum, at);
            monsters++;
        }
    Point middle = monsters ? (Point){sum.x / monsters, sum.y / monsters} : rect_centre(surveyor->walkable);
    int farthest = -1;
    EACH_POINT (at, surveyor->walkable)
        if (surveyor->regions[index_of(surveyor, at)] == region && has_standing_room(surveyor, at) &&
            point_distance_squared(at, middle) > farthest) {
            farthest = point_distance_squared(at, middle);
            survey->start = at;
            survey->has_start = true;
        }
}

static bool is_within(const Surveyor *surveyor, Point at, int reach, int region) {
    Rect around = rect_overlap(rect_grown((Rect){at.x, at.y, 1, 1}, reach), surveyor->walkable);
    EACH_POINT (near, around)
        if (region && surveyor->regions[index_of(surveyor, near)] == region)
            return true;
    return false;
}

static void judge_cell(const Surveyor *surveyor, Survey *survey, Point at, int region) {
    const Content *content = surveyor->content;
    const CellLook *look = look_at(surveyor, at);
    bool is_stairs = content_cell_stairs(content, look->ground, look->prop) != STAIRS_NONE;
    bool is_wanted = is_stairs || look->item || look_has(look, LEGEND_LOOT) ||
                     content_terrain(content, look->prop)->opens_to ||
                     (look->monster && !content_monster(content, look->monster)->confined);
    survey->missing = look->missing ? look->missing : survey->missing;
    if (look->varies || !(look->is_passable || is_wanted))
        return;
    // What cannot be stood on need only be stood beside.
    int reach = !look->is_passable && rect_contains(surveyor->walkable, at);
    if (is_within(surveyor, at, reach, region))
        return;
    survey->cut_off[index_of(surveyor, at)] = true;
    survey->cut_off_count++;
    survey->stairs_cut_off |= is_stairs;
}

void survey_make(Survey *survey, const Painting *painting, const Content *content) {
    Arena arena = {0};
    Rect whole = painting_bounds(painting);
    int cells = whole.width * whole.height;
    Surveyor surveyor = {painting,
                         content,
                         painting_looks(painting, content, &arena),
                         rect_inset(whole, painting->label.kind != KIND_VAULT),
                         memory_alloc(cells, sizeof(int)),
                         memory_alloc_unset(cells, sizeof(Point))};
    survey_free(survey);
    survey->cut_off = memory_alloc(cells, sizeof(bool));
    find_given_start(&surveyor, survey);
    int region = survey->has_start ? 1 : claim_largest_region(&surveyor);
    if (survey->has_start)
        claim_region(&surveyor, survey->start, region);
    else if (region)
        choose_start(&surveyor, survey, region);
    EACH_POINT (at, whole)
        judge_cell(&surveyor, survey, at, region);
    free(surveyor.regions);
    free(surveyor.queue);
    arena_free(&arena);
}

void survey_free(Survey *survey) {
    free(survey->cut_off);
    *survey = (Survey){0};
}
