#include "content/schema/mark_schema.h"

#include "content/defs/effect_type.h"
#include "content/load/record_ids.h"
#include "content/load/values.h"
#include "content/schema/head_schema.h"
#include "content/schema/look_schema.h"

static const char *const RECIPIENT_NAMES[] = {"default", "self",   "target",  "attacker", "cell",
                                              "second",  "source", "blocker", NULL};

static bool read_named(Loader *loader, const Field *field, Span text, Recipient *named, MarkRef *mark) {
    Span word = span_unquote(text);
    int index = span_index(word, RECIPIENT_NAMES);
    *mark = index < 0 ? record_ids_find(loader, KIND_MARK, word, loader->entry->layer) : 0;
    if (index >= 0 || *mark) {
        *named = *mark ? TO_MARK : (Recipient)index;
        return true;
    }
    Suggestion suggestion = {word};
    name_map_suggest(&loader->store->kinds[KIND_MARK].ids, &suggestion);
    if (suggestion.best)
        loader_unknown(loader, loader_place(loader, text), "mark", suggestion);
    else
        value_choose(loader, field->key, text, RECIPIENT_NAMES);
    return false;
}

static bool read_recipient(Loader *loader, const Field *field, Span text, void *value) {
    Effect *effect = value;
    return read_named(loader, field, text, &effect->to, &effect->to_mark);
}

static bool read_place(Loader *loader, const Field *field, Span text, void *value) {
    Effect *effect = value;
    Span key = span_of(field->key);
    if (span_is(span_unquote(text), "first"))
        return true;
    if (span_is(key, "aim") && span_is(span_unquote(text), "second"))
        return effect->uses_second_aim = true;
    bool is_start =
        span_is(key, "from") || (span_is(key, "aim") && !effect_has_fact(effect, FACT_GOES_TO_MARK));
    return is_start ? read_named(loader, field, text, &effect->from, &effect->from_mark)
                    : read_named(loader, field, text, &effect->at, &effect->at_mark);
}

static bool read_doer(Loader *loader, const Field *field, Span text, void *value) {
    static const Recipient doers[] = {TO_DEFAULT, TO_TARGET, TO_ATTACKER, TO_SOURCE};
    int index = value_choose(loader, field->key, text, NAMES("self", "target", "attacker", "source"));
    ((Effect *)value)->by = doers[int_max(0, index)];
    return index >= 0;
}

const Codec RECIPIENT_CODEC = {
    "default, self, target, attacker, cell, second, source, blocker, or a [mark] id", read_recipient};
const Codec PLACE_CODEC = {"as for `to`", read_place};
const Codec DOER_CODEC = {"self, target, attacker, source", read_doer};

static bool refuse(Loader *loader, const Effect *effect, const char *option, const char *instead) {
    loader_error(loader, effect->place, "'%s' takes no '%s': %s", effect->type->name, option, instead);
    return false;
}

static bool names_places(Loader *loader, const Effect *effect) {
    const MarkRef named[] = {effect->to_mark, effect->at_mark, effect->from_mark};
    for (int i = 0; i < COUNT_OF(named); i++) {
        const MarkDef *mark = content_mark(loader->content, named[i]);
        if (named[i] && mark->holds == HOLDS_NUMBER) {
            loader_error(loader, effect->place,
                         "the mark '%s' holds only a number, so it is nowhere: read it with mark(%s)",
                         mark->head.id, mark->head.id);
            return false;
        }
    }
    return true;
}

bool mark_schema_finish_effect(Loader *loader, Effect *effect) {
    if (effect->at && !effect_has_fact(effect, FACT_GOES_TO_MARK)) {
        if (effect->to != TO_DEFAULT)
            return refuse(loader, effect, "at", "it acts in one place, which 'to' already gives");
        effect->to = effect->at;
        effect->at = TO_DEFAULT;
        effect->to_mark = effect->at_mark;
        effect->at_mark = 0;
    }
    if (effect->from && !effect_has_fact(effect, FACT_STARTS_AT_MARK))
        return refuse(loader, effect, "from", "only power, push and pull start from a mark");
    if (effect->at == TO_SECOND || effect->from == TO_SECOND) {
        effect->uses_second_aim = true;
        *(effect->at == TO_SECOND ? &effect->at : &effect->from) = TO_DEFAULT;
    }
    if (effect->order == RUNS_LAST && effect->kind != EFFECT_POWER)
        return refuse(loader, effect, "order=last", "move its line to the end");
    if (effect->counts && effect->kind != EFFECT_STATUS && effect->kind != EFFECT_STACKS)
        return refuse(loader, effect, "counts", "only status and stacks can count turns");
    if (effect->pure && effect->kind != EFFECT_DAMAGE)
        return refuse(loader, effect, "pure", "only damage can be pure");
    if (formula_given(&effect->passed) && effect->kind != EFFECT_POWER && effect->ref_kind != KIND_HAZARD)
        return refuse(loader, effect, "amount", "only a power or a hazard can be given one");
    if (effect->kind != EFFECT_MARK)
        return names_places(loader, effect);
    const MarkDef *mark = content_mark(loader->content, effect->ref);
    effect->number = mark->holds;
    if (mark->holds != HOLDS_NUMBER || formula_given(&effect->amount))
        return names_places(loader, effect);
    loader_error(loader, effect->place, "the mark '%s' holds a number: write mark,%s,FORMULA", mark->head.id,
                 mark->head.id);
    return false;
}

static void link_mark(Loader *loader, const Record *record, void *def) {
    const MarkDef *mark = def;
    if (span_index(span_of(record->id), RECIPIENT_NAMES) >= 0)
        loader_error(loader, record->place, "'to=%s' has a meaning already: give the mark another id",
                     record->id);
    if (mark->recalls == RECALL_NEXT && (mark->keeps < 2 || mark->holds == HOLDS_NUMBER))
        loader_error(loader, record_place(record, "recalls"),
                     "'next' needs a mark that keeps 2 or more cells or creatures");
}

// clang-format off
#define RECORD MarkDef
static const Field MARK_FIELDS[] = {
    HEAD_ROWS,
    {"holds", AT(holds), AS_ENUM(NAMES("cell", "creature", "number")), "cell", "What it remembers. A cell or a creature can carry a number too."},
    {"duration", AT(duration), AS_INT(0, 100000), "0", "Rounds that each value lasts; 0 lasts until `unmark`."},
    {"keeps", AT(keeps), AS_INT(1, MOST_MARK_VALUES), "1", "How many of its latest values it keeps."},
    {"recalls", AT(recalls), AS_ENUM(NAMES("newest", "oldest", "next", "each")), "newest",
     "Which of them it stands for. `next` follows the one where the effect happens, in a ring. With `each`, `to=` acts on them all."},
    {"per_floor", AT(per_floor), AS_BOOL, "false", "Its values count only on the floor where they were set."},
    {"drawn", AT(drawn), AS_BOOL, "true", "Whether the map shows it."},
    {"colour", AT(colour), AS_COLOUR, "7fe3ff", "Of its brackets on the map."},
    {"hud", AT(on_hud), AS_BOOL, "false", "Whether the HUD shows the hero's, with its number."},
    {"icon", AT(icon), AS_SPRITE, "unknown_power", "Its picture on the HUD."},
    {0}};
#undef RECORD

const KindInfo MARK_KIND = {"mark", {MARK_FIELDS, sizeof(MarkDef)}, MAX_RECORDS,
    "A name under which a creature remembers a cell, a creature or a number.", link_mark};
// clang-format on
