#include "rules/powers/enclosure.h"

#include <string.h>

enum { SIDES_OF_A_CELL = 4 }; // the first of DIRECTIONS

typedef enum { SHEET_UNREAD, SHEET_OPEN, SHEET_SOLID, SHEET_LINE, SHEET_UNKNOWN } SheetCell;

// The hero's side draws only on what the player knows, or a preview could not say what a stroke will close.
void enclosure_begin(Sheet *sheet, const Viewer *viewer, const Release *release) {
    memset(sheet, 0, sizeof *sheet);
    sheet->side = release->caster.side;
    sheet->known = side_is_heros(sheet->side) ? viewer_of(viewer->world, VIEW_PLAYER) : *viewer;
    sheet->centre = release->origin;
    sheet->drawer = level_living(&viewer->world->level, release->caster.creature);
}

bool enclosure_is_line(const World *world, const Hazard *hazard, Side side) {
    return content_hazard(world->content, hazard->def)->line &&
           sides_friendly(hazard->release.caster.side, side);
}

static SheetCell read_cell(const Sheet *sheet, Point at) {
    const Viewer *known = &sheet->known;
    if (point_steps(at, sheet->centre) == SHEET_REACH)
        return SHEET_UNKNOWN;
    if (!grid_contains(known->grid, at))
        return SHEET_SOLID;
    if (grid_has(known->grid, at, CELL_UNKNOWN))
        return SHEET_UNKNOWN;
    if (grid_has(known->grid, at, CELL_SOLID))
        return SHEET_SOLID;
    EACH_HAZARD_AT (const Hazard, hazard, &known->world->level, at)
        if (enclosure_is_line(known->world, hazard, sheet->side) && viewer_knows_hazard(known, hazard))
            return SHEET_LINE;
    return sheet->drawer && point_equal(at, sheet->drawer->at) ? SHEET_SOLID : SHEET_OPEN;
}

// -1 beyond the sheet.
static int index_of(const Sheet *sheet, Point at) {
    Point offset = {at.x - sheet->centre.x + SHEET_REACH, at.y - sheet->centre.y + SHEET_REACH};
    return rect_contains((Rect){0, 0, SHEET_SIDE, SHEET_SIDE}, offset) ? offset.y * SHEET_SIDE + offset.x
                                                                       : -1;
}

static Point point_of(const Sheet *sheet, int index) {
    return point_add(sheet->centre,
                     (Point){index % SHEET_SIDE - SHEET_REACH, index / SHEET_SIDE - SHEET_REACH});
}

static int neighbour(int index, int side) {
    return index + DIRECTIONS[side].y * SHEET_SIDE + DIRECTIONS[side].x;
}

static inline SheetCell kind_at(Sheet *sheet, int index) {
    if (!sheet->kinds[index])
        sheet->kinds[index] = (uint8_t)read_cell(sheet, point_of(sheet, index));
    SheetCell kind = sheet->kinds[index];
    return kind == SHEET_OPEN && sheet->visits[index] == sheet->stroke_visit ? SHEET_LINE : kind;
}

// Fills `inside` from its first cell, and returns how many it holds; 0 if the shape is open or too large. To
// meet an earlier flood is to leak as that did, since nothing leads into a closed shape.
static int flood(Sheet *sheet, int *inside, int most) {
    int visit = ++sheet->last_visit;
    int count = 1;
    sheet->visits[inside[0]] = visit;
    for (int i = 0; i < count; i++) {
        for (int side = 0; side < SIDES_OF_A_CELL; side++) {
            int index = neighbour(inside[i], side);
            SheetCell kind = kind_at(sheet, index);
            if (kind == SHEET_UNKNOWN)
                return 0;
            if (kind != SHEET_OPEN || sheet->visits[index] == visit)
                continue;
            if (sheet->visits[index] > sheet->stroke_visit || count == most)
                return 0;
            sheet->visits[index] = visit;
            inside[count++] = index;
        }
    }
    return count;
}

static void add_cell(Enclosure *found, Point at, int size) {
    EACH (EnclosedCell, cell, *found) {
        if (point_equal(cell->at, at)) {
            cell->size = int_max(cell->size, size);
            return;
        }
    }
    if (found->count < PLAN_CELLS)
        found->items[found->count++] = (EnclosedCell){at, size};
}

static void add_shape(Sheet *sheet, const int *inside, int size, Enclosure *found) {
    for (int i = 0; i < size; i++) {
        add_cell(found, point_of(sheet, inside[i]), size);
        for (int side = 0; side < DIRECTION_COUNT; side++) {
            int index = neighbour(inside[i], side);
            if (kind_at(sheet, index) == SHEET_LINE)
                add_cell(found, point_of(sheet, index), size);
        }
    }
}

static void suppose_drawn(Sheet *sheet, const Stroke *stroke) {
    EACH (const Point, at, *stroke)
        if (index_of(sheet, *at) >= 0)
            sheet->visits[index_of(sheet, *at)] = sheet->stroke_visit;
}

void enclosure_find(Sheet *sheet, const Stroke *stroke, const Stroke *earlier, int most, Enclosure *found) {
    found->count = 0;
    sheet->stroke_visit = ++sheet->last_visit;
    suppose_drawn(sheet, stroke);
    if (earlier)
        suppose_drawn(sheet, earlier);
    int inside[MAX_ENCLOSED];
    EACH (const Point, drawn, *stroke) {
        for (int side = 0; side < SIDES_OF_A_CELL; side++) {
            int index = inside[0] = index_of(sheet, point_add(*drawn, DIRECTIONS[side]));
            if (index >= 0 && sheet->visits[index] < sheet->stroke_visit &&
                kind_at(sheet, index) == SHEET_OPEN)
                add_shape(sheet, inside, flood(sheet, inside, most), found);
        }
    }
}
