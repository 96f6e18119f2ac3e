#include "rules/names/marks.h"

static bool has_run_out(const World *world, const Mark *value) {
    return value->ends_at && value->ends_at <= world->clock;
}

// Whether it is set. If so, a marked creature's place is brought up to date.
static bool locate(const World *world, Mark *value) {
    MarkHolds holds = content_mark(world->content, value->mark)->holds;
    if (has_run_out(world, value) ||
        (content_mark(world->content, value->mark)->per_floor && value->floor != world->level.floor))
        return false;
    if (holds == HOLDS_CELL)
        return value->floor == world->level.floor && level_contains(&world->level, value->at);
    if (holds != HOLDS_CREATURE)
        return true;
    const StatBlock *block = value->creature ? level_find_actor(&world->level, value->creature) : NULL;
    if (!block || block->dead)
        return false;
    value->at = block->at;
    return true;
}

void marks_values(const World *world, const StatBlock *owner, MarkRef mark, MarkValues *values) {
    values->count = 0;
    for (int i = 0; owner && i < owner->marks.count && values->count < MOST_MARK_VALUES; i++) {
        Mark value = owner->marks.items[i];
        if (value.mark == mark && locate(world, &value))
            values->items[values->count++] = value;
    }
}

// -1 if none is there.
static int index_at(const MarkValues *values, Point at) {
    for (int i = 0; i < values->count; i++)
        if (point_equal(values->items[i].at, at))
            return i;
    return -1;
}

bool marks_recall(const World *world, const StatBlock *owner, MarkRef mark, Point here, Mark *value) {
    MarkRecall recalls = content_mark(world->content, mark)->recalls;
    MarkValues values;
    marks_values(world, owner, mark, &values);
    int left = recalls == RECALL_NEXT ? index_at(&values, here) : -1;
    if (values.count <= (left >= 0))
        return false;
    int usual = recalls == RECALL_OLDEST ? 0 : values.count - 1;
    *value = values.items[left >= 0 ? (left + 1) % values.count : usual];
    return true;
}

bool marks_lie_at(const World *world, const StatBlock *owner, MarkRef mark, Point at) {
    MarkValues values;
    marks_values(world, owner, mark, &values);
    return mark_is_somewhere(content_mark(world->content, mark)) && index_at(&values, at) >= 0;
}

// `next`, `each` and `random` go through a set of places, so marking one again renews it. The others keep a
// history.
static bool is_renewed(const MarkDef *def, const Mark *old, const Mark *value) {
    if (def->repeats || def->holds == HOLDS_NUMBER || def->recalls == RECALL_NEWEST ||
        def->recalls == RECALL_OLDEST)
        return false;
    return def->holds == HOLDS_CELL ? point_equal(old->at, value->at)
                                    : old->creature == value->creature && old->power == value->power &&
                                          old->monster == value->monster && old->status == value->status;
}

void marks_set(const World *world, StatBlock *owner, Mark value) {
    const MarkDef *def = content_mark(world->content, value.mark);
    value.floor = world->level.floor;
    value.ends_at = def->duration ? world->clock + def->duration * ROUND_TICKS : 0;
    int kept = 1;
    for (int i = owner->marks.count - 1; i >= 0; i--) {
        Mark old = owner->marks.items[i];
        if (old.mark == value.mark &&
            (!locate(world, &old) || is_renewed(def, &old, &value) || ++kept > def->keeps))
            REMOVE_AT(owner->marks, i);
    }
    VEC_PUSH(owner->marks, value);
}

void marks_forget(const World *world, StatBlock *owner, const Mark *value) {
    for (int i = 0; i < owner->marks.count; i++) {
        Mark old = owner->marks.items[i];
        if (old.mark == value->mark && locate(world, &old) && point_equal(old.at, value->at) &&
            old.number == value->number && old.ends_at == value->ends_at && old.creature == value->creature &&
            old.power == value->power && old.monster == value->monster && old.status == value->status) {
            REMOVE_AT(owner->marks, i);
            return;
        }
    }
}

void marks_clear(StatBlock *owner, MarkRef mark) {
    for (int i = owner->marks.count - 1; i >= 0; i--)
        if (owner->marks.items[i].mark == mark)
            REMOVE_AT(owner->marks, i);
}
