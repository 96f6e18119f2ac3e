#include "content/link/aim_link.h"

#include "content/defs/varying.h"

#include <string.h>

static const char HIT_MARKS[] = "xX#*", ANCHOR_MARKS[] = "@*", OTHER_MARKS[] = ". @";

// Where the form's Nth row was written; a sigil's rows are not among the record's own.
static Place row_place(const Record *record, EntryList entries, int index) {
    EACH_ENTRY (entry, entries)
        if (entry_is(entry, "row") && !entry_is_blank(entry) && index-- == 0)
            return entry->value_place;
    return record_place(record, "row");
}

static bool rows_are_sound(Loader *loader, const Record *record, EntryList entries, TextList rows) {
    enum { WIDEST = 2 * MAX_RADIUS + 1 };
    for (int y = 0; y < rows.count; y++) {
        Place place = row_place(record, entries, y);
        const char *row = rows.items[y];
        for (int x = 0; row[x]; x++) {
            if (!strchr(HIT_MARKS, row[x]) && !strchr(OTHER_MARKS, row[x])) {
                place.column += x + 1;
                loader_error(loader, place,
                             "a drawn area has only 'x' for a cell that is hit, '.' for one that is not, and "
                             "'@' or '*' for its anchor");
                return false;
            }
        }
        if (y >= WIDEST || strlen(row) > WIDEST) {
            loader_error(loader, place, "a drawn area may be at most %d cells each way", WIDEST);
            return false;
        }
    }
    return true;
}

// The cell marked as the anchor, or else the middle one. False after an error.
static bool find_anchor(Loader *loader, const Record *record, EntryList entries, TextList rows,
                        Point *anchor) {
    int width = (int)strlen(rows.items[0]);
    bool has_middle = width % 2 && rows.count % 2;
    bool is_marked = false;
    *anchor = (Point){width / 2, rows.count / 2};
    for (int y = 0; y < rows.count; y++) {
        const char *row = rows.items[y];
        has_middle &= (int)strlen(row) == width;
        for (const char *at = strpbrk(row, ANCHOR_MARKS); at; at = strpbrk(at + 1, ANCHOR_MARKS)) {
            if (is_marked) {
                loader_error(loader, row_place(record, entries, y), "a drawn area has only one '@' or '*'");
                return false;
            }
            is_marked = true;
            *anchor = (Point){(int)(at - row), y};
        }
    }
    if (!is_marked && !has_middle)
        loader_error(loader, row_place(record, entries, 0),
                     "this drawing has no middle cell: mark its anchor with '@', or with '*' if that is hit");
    return is_marked || has_middle;
}

static int range_that_covers(const DrawnArea *drawn) {
    int range = 1;
    EACH (const Point, cell, drawn->cells)
        while (range < MAX_RANGE && !point_within((Point){0}, *cell, range))
            range++;
    return range;
}

// The radius becomes the drawing's reach, which is all that rough judgements of an area go by.
static void link_drawing(Loader *loader, const Record *record, EntryList entries, PowerDef *power) {
    TextList rows = {power->drawn.rows.items, power->drawn.rows.count};
    Point anchor;
    if (!rows.count) {
        loader_error(loader, record_place(record, "shape"), "shape=drawn needs a 'row', such as row=\"xxx\"");
        return;
    }
    if (!rows_are_sound(loader, record, entries, rows) ||
        !find_anchor(loader, record, entries, rows, &anchor))
        return;
    Point *cells = arena_alloc(loader->arena, (size_t)rows.count * (2 * MAX_RADIUS + 1) * sizeof *cells);
    int count = 0;
    int reach = 0;
    for (int y = 0; y < rows.count; y++) {
        for (int x = 0; rows.items[y][x]; x++) {
            if (strchr(HIT_MARKS, rows.items[y][x])) {
                cells[count++] = point_subtract((Point){x, y}, anchor);
                reach = int_max(reach, point_steps((Point){x, y}, anchor));
            }
        }
    }
    if (!count)
        loader_error(loader, row_place(record, entries, 0),
                     "this drawing hits nothing: mark a cell with 'x'");
    else if (reach > MAX_RADIUS)
        loader_error(loader, row_place(record, entries, 0),
                     "a drawn area may reach at most %d cells from its anchor", MAX_RADIUS);
    power->drawn.cells.items = cells;
    power->drawn.cells.count = count;
    power->radius = int_min(reach, MAX_RADIUS);
    if (power->target == TARGET_DIRECTION && power->drawn.anchor == ANCHOR_USER &&
        !entries_find(entries, "range"))
        power->range = range_that_covers(&power->drawn);
}

static bool goes_by_aimed_cell(const Effect *effect) {
    return effect->kind == EFFECT_PUSH || effect->kind == EFFECT_PULL || effect->kind == EFFECT_RUSH ||
           effect->kind == EFFECT_THROW || effect->kind == EFFECT_POWER || effect->kind == EFFECT_REDIRECT ||
           (effect->kind == EFFECT_TELEPORT && !formula_given(&effect->amount));
}

static void check_second_aim(Loader *loader, const Record *record, const PowerDef *power) {
    bool has_first = power_is_aimed(power) && power->target_type != WHO_SELF && power->use != USE_SUSTAINED;
    if (power->second.target && !has_first)
        loader_error(
            loader, record_place(record, "second_target"),
            "a second aim needs a first: the power must be cast at an entity, an area or a direction");
    if (power->shape == SHAPE_BETWEEN && !power_is_aimed(power))
        loader_error(loader, record_place(record, "shape"), "shape=between needs an aim");
    EACH (const Effect, effect, power->effects) {
        if ((effect->to == TO_SECOND || effect->by == TO_SECOND || effect->uses_second_aim) &&
            !power->second.target)
            loader_error(loader, effect->place, "this power has no second aim: give it a 'second_target'");
        else if (effect->uses_second_aim && !goes_by_aimed_cell(effect))
            loader_error(loader, effect->place,
                         "aim=second is for push, pull, rush, redirect, power, throw and a teleport without "
                         "a distance: "
                         "to land this there, write to=second");
    }
}

static void check_steering(Loader *loader, const Record *record, const PowerDef *power) {
    if (!power->steered || power->use != USE_CHANNEL)
        return;
    if (!power_is_aimed(power) || power->second.target)
        loader_error(loader, record_place(record, "steered"), "a steered channel needs exactly one aim");
    else if (power->steer_angle && power->target == TARGET_ENTITY)
        loader_error(
            loader, record_place(record, "steer_angle"),
            "an aim at a creature follows it, so 'steer_angle' needs target=direction or target=area");
}

// These keys are worked out before any effect has run.
static void check_tallies(Loader *loader, const Record *record, const char *key, const Formula *formula,
                          bool knows_index) {
    for (int i = 0; i < formula->step_count; i++) {
        const Symbol *name = formula_symbol(formula, i);
        if (name && symbol_asks_of_tally(name->kind) && !(knows_index && name->kind == SYMBOL_INDEX)) {
            loader_warn(loader, record_place(record, key),
                        "'%s' cannot read %s here: ask in an effect's 'if'", key,
                        name->kind == SYMBOL_INDEX ? "'index'" : "what the effects have done");
            return;
        }
    }
}

static void check_picking(Loader *loader, const Record *record, const PowerDef *power) {
    bool is_chain = power->shape == SHAPE_CHAIN;
    bool is_in_order =
        power->handler != HANDLER_MISSILE && !power->stroke.hazard && !formula_given(&power->picks);
    check_tallies(loader, record, "only", &power->only, is_chain || is_in_order);
    check_tallies(loader, record, "best", &power->best, is_chain);
    check_tallies(loader, record, "picks", &power->picks, false);
    check_tallies(loader, record, "needs", &power->needs, false);
    if (formula_has_dice(&power->only))
        loader_error(loader, record_place(record, "only"),
                     "'only' cannot roll dice: use pick_by=random, or an effect's 'chance'");
    if (formula_has_dice(&power->picks) || formula_reads_aim(&power->picks))
        loader_error(loader, record_place(record, "picks"), "'picks' cannot roll dice or read the target");
    if (formula_given(&power->best) && (formula_has_dice(&power->best) || power->pick_by))
        loader_error(loader, record_place(record, "best"),
                     "'best' can neither roll dice nor go with a 'pick_by'");
    if (formula_given(&power->best) && !formula_given(&power->picks) && power->shape != SHAPE_CHAIN)
        loader_warn(loader, record_place(record, "best"),
                    "'best' does nothing without 'picks' or shape=chain");
    if (power->pick_by == PICK_RANDOM && power->shape == SHAPE_CHAIN)
        loader_error(
            loader, record_place(record, "pick_by"),
            "a chain's path is shown beforehand, so it cannot be random: use a 'radius' with 'picks'");
}

static void check_stroke(Loader *loader, const Record *record, const PowerDef *power) {
    if (!power->stroke.hazard)
        return;
    const HazardDef *hazard = content_hazard(loader->content, power->stroke.hazard);
    if (!hazard->line)
        loader_error(loader, record_place(record, "draws"),
                     "the hazard '%s' cannot be the side of a shape: give it a colour with 'line'",
                     hazard->head.id);
    if (power->handler == HANDLER_MISSILE)
        loader_error(loader, record_place(record, "draws"),
                     "a missile cannot draw: to leave a line behind it, use 'flight_effect'");
}

void aim_link(Loader *loader, const Record *record, EntryList entries, PowerDef *power) {
    if (!entries_find(entries, "anchor") && power->target == TARGET_DIRECTION)
        power->drawn.anchor = ANCHOR_USER;
    if (!power->second.target_type)
        power->second.target_type = power->second.target == SECOND_ENTITY ? WHO_HOSTILE : WHO_ANY;
    if (power->shape == SHAPE_DRAWN)
        link_drawing(loader, record, entries, power);
    check_second_aim(loader, record, power);
    check_steering(loader, record, power);
    check_picking(loader, record, power);
    check_stroke(loader, record, power);
}
