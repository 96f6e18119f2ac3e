#include "rules/names/finding.h"

#include "rules/combat/known_powers.h"

static const MarkDef *mark_of(const Search *search) {
    return content_mark(search->subjects->world->content, search->mark);
}

static bool precedes(const Search *search, const Mark *a, const Mark *b) {
    return a->number != b->number ? a->number > b->number
                                  : point_distance_squared(search->centre, a->at) <
                                        point_distance_squared(search->centre, b->at);
}

// Of equals, the first to be offered stays ahead.
static void offer(const Search *search, const Subjects *candidate, Mark value, MarkValues *values) {
    const MarkDef *def = mark_of(search);
    if (!search->value_of(&def->place.finds, candidate))
        return;
    value.mark = search->mark;
    value.number = search->value_of(&def->place.best, candidate);
    int place = values->count;
    values->count = int_min(values->count + 1, def->keeps);
    for (; place > 0 && precedes(search, &value, &values->items[place - 1]); place--)
        if (place < values->count)
            values->items[place] = values->items[place - 1];
    if (place < values->count)
        values->items[place] = value;
}

static void search_around(const Search *search, MarkValues *values) {
    const PlaceDef *place = &mark_of(search)->place;
    Subjects candidate = *search->subjects;
    candidate.centre = &search->centre;
    Rect box = level_around(&candidate.world->level, search->centre, place->within);
    EACH_POINT (at, box) {
        bool is_in_line =
            !place->along || (!point_equal(at, search->centre) &&
                              aim_lines_allow(place->along, point_subtract(at, search->centre)));
        if (!point_within(search->centre, at, place->within) || !is_in_line)
            continue;
        const StatBlock *block = viewer_creature_at(search->viewer, at);
        Subjects here = candidate;
        here.target = block;
        if (place->among == FINDS_CELLS && !grid_has(search->viewer->grid, at, CELL_UNKNOWN)) {
            here.cell = at;
            here.struck = &here.cell;
            offer(search, &here, (Mark){.at = at}, values);
        } else if (block && block != here.user && !world_def(here.world, block)->essential) {
            offer(search, &here, (Mark){.at = at, .creature = stat_block_id(block)}, values);
        }
    }
}

static void search_powers(const Search *search, Subjects candidate, MarkValues *values) {
    PowerList powers;
    known_powers_list(candidate.world, candidate.user, &powers);
    Release release = {caster_of(candidate.world->content, candidate.user)};
    candidate.in_hand = &release;
    candidate.blow_type = 0;
    EACH (const PowerRef, power, powers) {
        release.power = *power;
        offer(search, &candidate, (Mark){.at = search->centre, .power = *power}, values);
    }
}

// One that is `lasting` is part of its bearer, and cannot be singled out.
static void search_statuses(const Search *search, Subjects candidate, MarkValues *values) {
    EACH (const ActiveStatus, active, candidate.user->statuses) {
        candidate.status_in_hand = active->status;
        candidate.source = &active->source;
        if (!content_status(candidate.world->content, active->status)->lasting)
            offer(search, &candidate, (Mark){.at = search->centre, .status = active->status}, values);
    }
}

// Whoever has just died there still has its powers and statuses.
static const StatBlock *holder_of(const Search *search) {
    const StatBlock *const candidates[] = {viewer_creature_at(search->viewer, search->centre),
                                           search->subjects->target, search->subjects->user};
    for (int i = 0; i < COUNT_OF(candidates); i++)
        if (candidates[i] && point_equal(candidates[i]->at, search->centre))
            return candidates[i];
    return NULL;
}

void finding_list(const Search *search, MarkValues *values) {
    Findable among = mark_of(search)->place.among;
    if (among <= FINDS_CELLS) {
        search_around(search, values);
        return;
    }
    Subjects holder = *search->subjects;
    holder.user = holder.target = holder_of(search);
    holder.caster = NULL;
    if (holder.user)
        (among == FINDS_POWERS ? search_powers : search_statuses)(search, holder, values);
}
