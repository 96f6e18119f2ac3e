#include "content/mods/mod_order.h"

#include "content/mods/mod_info.h"

typedef struct {
    const Content *survey;
    TextList paths;
    bool *is_taken;
    Text *order;
    int count;
} Ordering;

// NOLINTNEXTLINE(misc-no-recursion): each mod is taken once
static void take_mod(Ordering *ordering, int index) {
    if (ordering->is_taken[index])
        return;
    ordering->is_taken[index] = true;
    EACH (const ModNeed, need, content_mod(ordering->survey, index)->needs) {
        int found = 0;
        while (found < ordering->paths.count &&
               !span_is(span_of(need->id), content_mod(ordering->survey, found)->id))
            found++;
        if (found < ordering->paths.count)
            take_mod(ordering, found);
    }
    ordering->order[ordering->count++] = ordering->paths.items[index];
}

TextList mod_order_with_needs(const Content *survey, TextList paths, int first, int end, Arena *arena) {
    size_t count = (size_t)paths.count;
    Ordering ordering = {survey, paths, arena_alloc(arena, count * sizeof(bool)),
                         arena_alloc(arena, count * sizeof(Text))};
    for (int i = first; i < end; i++)
        take_mod(&ordering, i);
    return (TextList){ordering.order, ordering.count};
}
