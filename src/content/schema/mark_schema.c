#include "content/schema/mark_schema.h"

#include "content/defs/effect_type.h"
#include "content/load/record_ids.h"
#include "content/load/values.h"
#include "content/schema/head_schema.h"
#include "content/schema/look_schema.h"

static const char *const RECIPIENT_NAMES[] = {"default", "self",   "target", "attacker",
                                              "cell",    "second", NULL};

static bool read_recipient(Loader *loader, const Field *field, Span text, void *value) {
    Effect *effect = value;
    Span word = span_unquote(text);
    int to = span_index(word, RECIPIENT_NAMES);
    effect->to_mark = to < 0 ? record_ids_find(loader, KIND_MARK, word, loader->entry->layer) : 0;
    if (to >= 0 || effect->to_mark) {
        effect->to = effect->to_mark ? TO_MARK : (Recipient)to;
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

const Codec RECIPIENT_CODEC = {"default, self, target, attacker, cell, second, or a [mark] id",
                               read_recipient};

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
    if (effect->at_mark && !effect_has_fact(effect, FACT_GOES_TO_MARK)) {
        if (effect->to != TO_DEFAULT)
            return refuse(loader, effect, "at", "it acts in one place, which 'to' already gives");
        effect->to = TO_MARK;
        effect->to_mark = effect->at_mark;
        effect->at_mark = 0;
    }
    if (effect->from_mark && !effect_has_fact(effect, FACT_STARTS_AT_MARK))
        return refuse(loader, effect, "from", "only power, push and pull start from a mark");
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
    {"drawn", AT(drawn), AS_BOOL, "true", "Whether the map shows it."},
    {"colour", AT(colour), AS_COLOUR, "7fe3ff", "Of its brackets on the map."},
    {"hud", AT(on_hud), AS_BOOL, "false", "Whether the HUD shows the hero's, with its number."},
    {"icon", AT(icon), AS_SPRITE, "unknown_power", "Its picture on the HUD."},
    {0}};
#undef RECORD

const KindInfo MARK_KIND = {"mark", {MARK_FIELDS, sizeof(MarkDef)}, MAX_RECORDS,
    "A name under which a creature remembers a cell, a creature or a number.", link_mark};
// clang-format on
