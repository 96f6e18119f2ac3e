
#include "content/load/record_retune.h"

#include <string.h>

// `12`, `2d6` or `d6`.
static bool is_number(Span word) {
    int letters = 0;
    for (int i = 0; i < word.length; i++)
        if (!char_is_digit(word.start[i]) && (char_lower(word.start[i]) != 'd' || letters++))
            return false;
    return char_is_digit(word.start[word.length - 1]);
}

// The next word or sign that is not mere arithmetic, or nothing at the end. A minus counts, since it turns a
// bonus into a penalty.
static Span take_term(Span *rest) {
    while (rest->length) {
        Span term = {rest->start, 1};
        while (char_is_word(term.start[0]) && term.length < rest->length &&
               char_is_word(term.start[term.length]))
            term.length++;
        *rest = span_between(span_end(term), span_end(*rest));
        if (!is_number(term) && !char_is_space(term.start[0]) && !strchr("+*/%()", term.start[0]))
            return term;
    }
    return *rest;
}

static bool have_same_terms(Span first, Span second) {
    while (first.length || second.length) {
        Span one = take_term(&first);
        Span other = take_term(&second);
        if (one.length != other.length)
            return false;
        for (int i = 0; i < one.length; i++)
            if (char_lower(one.start[i]) != char_lower(other.start[i]))
                return false;
    }
    return true;
}

// Passes over `says=`, which is only wording and may spell the numbers out.
static bool take_part(Span *rest, Span *part) {
    Span name;
    Span words;
    while (span_next_piece(rest, ",", part))
        if (!span_cut(*part, '=', &name, &words) || !span_is(span_trim(name), "says"))
            return true;
    return false;
}

static bool differ_only_in_numbers(Span first, Span second) {
    Span one;
    Span other;
    while (take_part(&first, &one))
        if (!take_part(&second, &other) || !have_same_terms(one, other))
            return false;
    return !take_part(&second, &other);
}

static void apply(Loader *loader, const Record *record, EntryVec earlier, const Entry *change) {
    for (int i = 0; i < earlier.count; i++) {
        Entry *line = earlier.items[i];
        if (line->field_index != change->field_index || line->empowered != change->empowered ||
            line->retuned_by == change->block_number || !differ_only_in_numbers(line->value, change->value))
            continue;
        line = earlier.items[i] = entry_copy(line, loader->lines); // other records may have the same one
        line->elements = NULL;
        line->value = change->value;
        line->place = change->place;
        line->value_place = change->value_place;
        line->retuned_by = change->block_number;
        return;
    }
    loader_error(
        loader, change->value_place,
        "'~=' changes only numbers, and the %s '%s' has no '%s%s' line left that is otherwise the same",
        loader_kind(loader, record->kind)->name, record->id, change->empowered ? "empowered_" : "",
        change->field->key);
}

void record_retune(Loader *loader, Record *record) {
    bool has_any = false;
    EACH_ENTRY (entry, record->own)
        has_any |= entry->retunes;
    if (!has_any)
        return;
    EntryVec all = record->own;
    record->own.count = 0;
    EACH_ENTRY (entry, all) {
        if (entry->retunes)
            apply(loader, record, record->own, entry);
        else
            record->own.items[record->own.count++] = entry;
    }
    record->entries.count = record->own.count;
}
