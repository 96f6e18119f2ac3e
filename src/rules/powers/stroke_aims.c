#include "rules/powers/stroke_aims.h"

#include "base/sight.h"
#include "rules/powers/aim_options.h"
#include "rules/powers/enclosure.h"

#include <stdlib.h>

// Strokes are tried within ASIDE cells of the nearest few foes. Only a few are tried in pairs.
enum { FOES_TRIED = 3, ASIDE = 3, MOST_PAIRED = 32 };
// A stroke that catches nobody yet is worth this share of its promise, since the foes may move first. One
// that is only drawn under a foe is worth a little.
enum { PROMISE_PERCENT = 35, WORTH_OF_CROSSING = 12 };

typedef struct {
    StrokeAim judged;
    int crossed; // foes under it
    Stroke stroke;
} Draft;

typedef struct {
    Draft items[MOST_PAIRED];
    int count;
} Drafts;

typedef struct {
    const Viewer *viewer;
    const StatBlock *user;
    const PowerDef *power;
    Release release;
    AimOptions foes;
    Sheet sheet;
    Drafts open; // those that catch nobody, to be paired
    StrokeAims best;
    int ranks[MOST_STROKE_AIMS];
    Plan plan;
} Search;

static void rank(Search *search, const Draft *draft) {
    int worth = draft->judged.caught + draft->judged.promise * PROMISE_PERCENT / 100 +
                draft->crossed * WORTH_OF_CROSSING;
    StrokeAims *best = &search->best;
    int place = best->count;
    while (place > 0 && search->ranks[place - 1] < worth)
        place--;
    if (place == MOST_STROKE_AIMS || !worth || (place > 0 && search->ranks[place - 1] == worth))
        return; // one of equal worth is most likely the same shape
    best->count = int_min(best->count + 1, MOST_STROKE_AIMS);
    for (int i = best->count - 1; i > place; i--) {
        best->items[i] = best->items[i - 1];
        search->ranks[i] = search->ranks[i - 1];
    }
    best->items[place] = draft->judged;
    search->ranks[place] = worth;
}

static bool is_foe_at(const Search *search, Point at) {
    EACH (const Aim, foe, search->foes)
        if (point_equal(foe->cell, at))
            return true;
    return false;
}

// -1 if it closes a shape with nobody in it, which wastes the lines.
static int catch_of(Search *search, const Stroke *stroke, const Stroke *earlier) {
    Enclosure closed;
    enclosure_find(&search->sheet, stroke, earlier, search->power->stroke.most, &closed);
    int caught = 0;
    EACH (const EnclosedCell, cell, closed)
        caught += is_foe_at(search, cell->at) ? enclosure_percent(search->power, cell->size) : 0;
    return closed.count && !caught ? -1 : caught;
}

static void try_aim(Search *search, Aim aim, bool is_paired) {
    search->release.aim = aim;
    area_fill_stroke(search->viewer, &search->release, &search->plan);
    Draft draft = {{aim, catch_of(search, &search->plan.stroke, NULL)}};
    if (draft.judged.caught < 0)
        return;
    EACH (const Point, at, search->plan.stroke)
        draft.crossed += !draft.judged.caught && is_foe_at(search, *at);
    if (draft.judged.caught || !is_paired || search->open.count == MOST_PAIRED) {
        rank(search, &draft);
        return;
    }
    draft.stroke = search->plan.stroke;
    search->open.items[search->open.count++] = draft;
}

static bool is_seen(const Search *search, Point at) {
    const World *world = search->viewer->world;
    return level_contains(&world->level, at) &&
           (stat_block_is_hero(search->user) ? perception_in_view(world, at)
                                             : perception_sees(world, search->user, at));
}

static bool is_open(const Search *search, Point at) {
    return is_seen(search, at) && !grid_has(search->viewer->grid, at, CELL_SOLID);
}

static bool can_start_at(const Search *search, Point at) {
    const PowerDef *power = search->power;
    if (power->target == TARGET_DIRECTION)
        return is_seen(search, at) && !point_equal(at, search->user->at);
    return is_open(search, at) && planner_reaches(search->viewer, power, search->user->at, at) &&
           planner_qualifies(search->viewer, search->user, power, at) &&
           (!power->needs_room || viewer_is_free(search->viewer, at));
}

static bool can_end_at(const Search *search, Point first, Point at) {
    const SecondAimDef *second = &search->power->second;
    Point from = second->from == ANCHOR_USER ? search->user->at : first;
    return is_seen(search, at) && point_within(from, at, second->range) &&
           sight_clear(search->viewer->grid, from, at);
}

// Goes on from `end` for as long as the ground is open and `other_end` is in range, but at most `steps`.
static Point extended(const Search *search, Point end, Point way, int steps, Point other_end) {
    for (Point next = point_add(end, way);
         steps > 0 && is_open(search, next) && point_within(other_end, next, search->power->second.range);
         next = point_add(next, way), steps--)
        end = next;
    return end;
}

// The line through a cell that starts `back` steps before it.
static void try_line(Search *search, Point through, Point way, int back, bool is_paired) {
    Point first = extended(search, through, (Point){-way.x, -way.y}, back, through);
    Point last = extended(search, through, way, MAX_RANGE, first);
    if (can_start_at(search, first) && can_end_at(search, first, last))
        try_aim(search, (Aim){.cell = first, .has_second = true, .second_cell = last}, is_paired);
    else if (can_start_at(search, last) && can_end_at(search, last, first))
        try_aim(search, (Aim){.cell = last, .has_second = true, .second_cell = first}, is_paired);
}

static void try_lines_near(Search *search, Point foe, bool is_paired) {
    static const Point WAYS[] = {{1, 0}, {0, 1}, {1, 1}, {1, -1}};
    for (const Point *way = WAYS; way < WAYS + COUNT_OF(WAYS); way++) {
        bool slants = way->x && way->y;
        int length =
            area_steps_in_range(search->viewer, foe, point_add(foe, *way), search->power->second.range);
        for (int aside = -ASIDE; aside <= ASIDE; aside++) {
            Point offset = slants ? (Point){aside - aside / 2, -way->y * (aside / 2)}
                                  : (Point){way->y * aside, way->x * aside};
            Point through = point_add(foe, offset);
            if (!is_open(search, through))
                continue;
            try_line(search, through, *way, length / 2, is_paired);
            try_line(search, through, *way, 0, false);
            try_line(search, through, *way, length, false);
        }
    }
}

// Nearer cells come first, since only so many are paired.
static void try_cells_near(Search *search, Point foe, bool is_paired) {
    for (int steps = 0; steps <= ASIDE; steps++) {
        Rect box = level_around(&search->viewer->world->level, foe, steps);
        EACH_POINT (at, box)
            if (point_steps(at, foe) == steps && can_start_at(search, at))
                try_aim(search, (Aim){.cell = at}, is_paired);
    }
}

static void try_near_foes(Search *search) {
    for (int i = 0; i < int_min(search->foes.count, FOES_TRIED); i++)
        (search->power->second.target ? try_lines_near : try_cells_near)(search, search->foes.items[i].cell,
                                                                         i == 0);
}

static void rank_pairs(Search *search) {
    Drafts *open = &search->open;
    EACH (Draft, one, *open) {
        for (Draft *other = one + 1; other < open->items + open->count; other++) {
            int caught = catch_of(search, &other->stroke, &one->stroke);
            one->judged.promise = int_max(one->judged.promise, caught);
            other->judged.promise = int_max(other->judged.promise, caught);
        }
        rank(search, one);
    }
}

// From a given first aim, every second is tried. The best that was found for that aim already stays among
// them.
static void try_seconds(Search *search, Aim first) {
    StrokeAims found = search->best;
    search->best.count = search->open.count = 0;
    EACH (const StrokeAim, earlier, found)
        if (point_equal(earlier->aim.cell, first.cell))
            rank(search, &(Draft){*earlier});
    Rect box = level_around(&search->viewer->world->level, first.cell, MAX_RANGE);
    EACH_POINT (at, box)
        if (is_open(search, at) && can_end_at(search, first.cell, at))
            try_aim(search, (Aim){first.target, first.cell, true, .second_cell = at}, false);
}

static AimOptions foes_in_sight(const Viewer *viewer, const StatBlock *user) {
    AimOptions foes = aim_options_creatures(viewer, user, user->at, MAX_RANGE);
    while (foes.count &&
           !sides_hostile(user->side, viewer_creature_at(viewer, foes.items[foes.count - 1].cell)->side))
        foes.count--;
    return foes;
}

StrokeAims stroke_aims_find(const Viewer *viewer, const PlanRequest *request, bool keeps_first) {
    Search *search = memory_alloc_unset(1, sizeof *search);
    search->viewer = viewer;
    search->user = request->user;
    search->release = planner_prepare(
        viewer, &(PlanRequest){request->user, request->power, {.cell = request->user->at}}, &search->plan);
    search->power = release_power(viewer->world, &search->release);
    search->foes = foes_in_sight(viewer, request->user);
    search->open.count = search->best.count = 0;
    enclosure_begin(&search->sheet, viewer, &search->release);
    try_near_foes(search);
    rank_pairs(search);
    if (keeps_first)
        try_seconds(search, request->aim);
    StrokeAims best = search->best;
    free(search);
    return best;
}
