#include "rules/names/mark_names.h"

#include "rules/names/places.h"

// The user's mark, as seen from `here`.
static bool find_users_mark(const NameLookup *lookup, Point here, Mark *value) {
    Subjects subjects = *lookup->subjects;
    subjects.cell = here;
    return mark_is_somewhere(content_mark(lookup->world->content, lookup->ref)) &&
           places_recall(&subjects, lookup->value_of, lookup->ref, value);
}

static bool is_mark_free(const NameLookup *lookup) {
    const Point *at = lookup->symbol.subject == SUBJECT_USER ? &lookup->subjects->cell : lookup_place(lookup);
    Viewer viewer = lookup_viewer(lookup);
    Mark value = {0};
    return at && find_users_mark(lookup, *at, &value) && viewer_is_free(&viewer, value.at);
}

// Whether the user's mark is at the subject, or holds its kind of monster or what is in hand.
static bool is_marked(const NameLookup *lookup, Point at) {
    const Subjects *subjects = lookup->subjects;
    bool is_somewhere = mark_is_somewhere(content_mark(lookup->world->content, lookup->ref));
    MarkValues values;
    places_values(subjects, lookup->value_of, lookup->ref, &values);
    EACH (const Mark, value, values)
        if ((is_somewhere && point_equal(value->at, at)) ||
            (value->power && subjects->in_hand && value->power == release_root(subjects->in_hand)) ||
            (value->status && value->status == subjects->status_in_hand) ||
            (value->monster && lookup->who && value->monster == lookup->who->monster))
            return true;
    return false;
}

// A mark that is set is the subject's own. One that is worked out is always the user's.
static int64_t read_values(const NameLookup *lookup, Point at) {
    Subjects owner = *lookup->subjects;
    if (!mark_is_worked_out(content_mark(lookup->world->content, lookup->ref)) && owner.user != lookup->who) {
        owner.user = lookup->who;
        owner.each = owner.each_named = NULL;
    }
    owner.cell = at;
    Mark one = {0};
    if (lookup->symbol.kind == SYMBOL_MARK)
        return places_recall(&owner, lookup->value_of, lookup->ref, &one) ? one.number : 0;
    MarkValues values;
    places_values(&owner, lookup->value_of, lookup->ref, &values);
    int64_t total = 0;
    EACH (const Mark, value, values)
        total += lookup->symbol.kind == SYMBOL_TOTAL ? value->number : 1;
    return total;
}

int64_t mark_names_read(const NameLookup *lookup) {
    const Point *at = lookup_place(lookup);
    Mark value = {0};
    if (lookup->symbol.kind == SYMBOL_MARK_FREE)
        return is_mark_free(lookup);
    if (!at)
        return 0;
    if (lookup->symbol.kind == SYMBOL_MARK_DISTANCE)
        return find_users_mark(lookup, *at, &value) ? point_steps(*at, value.at) : 0;
    return lookup->symbol.kind == SYMBOL_MARKED ? is_marked(lookup, *at) : read_values(lookup, *at);
}
