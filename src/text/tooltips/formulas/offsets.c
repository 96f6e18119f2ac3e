#include "text/tooltips/formulas/offsets.h"

#include "base/formula_step.h"
#include "rules/symbols.h"

// A test is tried on every cell as far as PROBED, and is put into words only if it fails beyond FARTHEST.
enum { FARTHEST = 8, PROBED = 20, MOST_NAMED = 3 };

// Whether the steps from `first` take the user's column or row from the target's, or the reverse.
static bool is_difference(const Formula *test, int first) {
    if (first + 2 >= test->step_count || test->steps[first + 2].op != OP_SUBTRACT)
        return false;
    const Symbol *one = formula_symbol(test, first);
    const Symbol *other = formula_symbol(test, first + 1);
    return other && one->kind == other->kind && (one->kind == SYMBOL_X || one->kind == SYMBOL_Y) &&
           ((one->subject == SUBJECT_USER && other->subject == SUBJECT_TARGET) ||
            (one->subject == SUBJECT_TARGET && other->subject == SUBJECT_USER));
}

static bool reads_only_offsets(const Formula *test) {
    int differences = 0;
    for (int i = 0; i < test->step_count; i++) {
        if (test->steps[i].op == OP_DICE || (formula_symbol(test, i) && !is_difference(test, i)))
            return false;
        if (formula_symbol(test, i)) {
            differences++;
            i++;
        }
    }
    return differences > 0;
}

static int64_t read_offset(const void *offset, Symbol symbol) {
    const Point *at = offset;
    if (symbol.subject == SUBJECT_USER)
        return 0;
    return symbol.kind == SYMBOL_X ? at->x : at->y;
}

static bool holds_at(const Formula *test, Point offset) {
    return formula_evaluate(test, &(FormulaScope){read_offset, &offset}).low != 0;
}

// In how many of the offset's eight turns and reflections it holds.
static int count_holding(const Formula *test, int along, int across) {
    int count = 0;
    for (int way = 0; way < 4; way++) {
        Point at = {way % 2 ? -along : along, way / 2 ? -across : across};
        count += holds_at(test, at) + holds_at(test, (Point){at.y, at.x});
    }
    return count;
}

static Message offset_words(Arena *arena, int along, int across) {
    Message distance = msg_cells(arena, msg_int(along));
    if (!across)
        return MSG_IN(arena, "{distance} away in a row or column", distance);
    if (across == along)
        return MSG_IN(arena, "{distance} away diagonally", distance);
    return MSG_IN(arena, "{distance} away in one direction and {across} to the side", distance,
                  msg_int(across));
}

Message offsets_words(Arena *arena, const Formula *test) {
    if (!reads_only_offsets(test))
        return (Message){0};
    Message words = {0};
    int named = 0;
    for (int along = 1; along <= PROBED; along++)
        for (int across = 0; across <= along; across++) {
            int holding = count_holding(test, along, across);
            if (!holding)
                continue;
            if (holding < 8 || along > FARTHEST || ++named > MOST_NAMED)
                return (Message){0};
            Message place = offset_words(arena, along, across);
            words = named > 1 ? MSG_IN(arena, "{first} or {second}", words, place) : place;
        }
    return words;
}
