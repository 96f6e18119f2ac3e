#include "content/schema/mark_schema.h"

#include "content/defs/effect_type.h"
#include "content/defs/varying.h"
#include "content/load/formula_names.h"
#include "content/load/record_ids.h"
#include "content/load/values.h"
#include "content/schema/head_schema.h"
#include "content/schema/look_schema.h"

const char *const AIM_LINES_NAMES[] = {"any", "straight", "orthogonal", "diagonal", NULL};

static const char *const RECIPIENT_NAMES[] = {"default", "self",   "target",  "attacker", "cell",
                                              "second",  "source", "blocker", NULL};

static bool read_named(Loader *loader, const Field *field, Span text, Recipient *named, MarkRef *mark) {
    Span word = span_unquote(text);
    int index = value_find_word(loader, word, RECIPIENT_NAMES);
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
        span_is(key, "from") ||
        (span_is(key, "aim") && (effect->kind == EFFECT_PUSH || !effect_has_fact(effect, FACT_GOES_TO_MARK)));
    return is_start ? read_named(loader, field, text, &effect->from, &effect->from_mark)
                    : read_named(loader, field, text, &effect->at, &effect->at_mark);
}

static bool read_doer(Loader *loader, const Field *field, Span text, void *value) {
    Effect *effect = value;
    bool ok = read_named(loader, field, text, &effect->by, &effect->by_mark);
    effect->by = effect->by == TO_SELF ? TO_DEFAULT : effect->by;
    return ok;
}

// Effects are read before marks are linked.
static MarkHolds holds_of(const MarkDef *mark) {
    static const MarkHolds FOUND[] = {HOLDS_CREATURE, HOLDS_CELL, HOLDS_POWER, HOLDS_STATUS};
    if (formula_given(&mark->place.finds))
        return FOUND[mark->place.among];
    return mark_is_worked_out(mark) ? HOLDS_CELL : mark->holds;
}

bool mark_schema_read_named(Loader *loader, DefKind kind, Span word, Effect *effect) {
    Named named = {.of_target = span_take_prefix(&word, "target.")};
    named.mark = record_ids_find(loader, KIND_MARK, word, loader->entry->layer);
    MarkHolds wanted = kind == KIND_POWER ? HOLDS_POWER : kind == KIND_STATUS ? HOLDS_STATUS : HOLDS_MONSTER;
    if (holds_of(content_mark(loader->content, named.mark)) == wanted)
        named.how = NAMED_BY_MARK;
    else if (kind == KIND_STATUS && span_is(word, "in_hand"))
        named.how = NAMED_IN_HAND;
    else if (kind == KIND_POWER)
        named.how = (Naming)(1 + value_find_word(loader, word, NAMES("attack", "in_hand", "last", "random")));
    if (named.how)
        effect->named = named;
    return named.how != NAMED_BY_ID;
}

// A record's own id comes first, since a mod may have called a power `attack`.
static bool read_named_record(Loader *loader, const Field *field, Span text, void *value) {
    Effect *effect = (Effect *)(void *)((char *)value - offsetof(Effect, ref));
    DefKind kind = (DefKind)field->type.table;
    Span word = span_unquote(text);
    return (!record_ids_find(loader, kind, word, loader->entry->layer) &&
            mark_schema_read_named(loader, kind, word, effect)) ||
           value_read_ref(loader, field, text, value);
}

static bool read_base(Loader *loader, const Field *field, Span text, void *value) {
    const char *const *names = NAMES("self", "target", "aim", "second", "source", "blocker", "last_cell",
                                     "along_aim", "facing", "north");
    Span word = span_unquote(text);
    MarkRef mark =
        span_index(word, names) < 0 ? record_ids_find(loader, KIND_MARK, word, loader->entry->layer) : 0;
    BaseKind kind = mark ? BASE_MARK : (BaseKind)(1 + value_choose(loader, field->key, text, names));
    *(PlaceBase *)value = (PlaceBase){kind, mark};
    loader->content->has_facing |= kind == BASE_FACING;
    return kind != BASE_NONE;
}

static const Codec BASE_CODEC = {"self, target, aim, second, source, blocker, last_cell, or a [mark] id",
                                 read_base};
static const Codec WAY_CODEC = {"as for `from`, or along_aim, facing or north", read_base};
const Codec NAMED_CODEC = {"id", read_named_record};
const Codec RECIPIENT_CODEC = {
    "default, self, target, attacker, cell, second, source, blocker, or a [mark] id", read_recipient};
const Codec PLACE_CODEC = {"as for `to`", read_place};
const Codec DOER_CODEC = {"as for `to`", read_doer};

static bool refuse(Loader *loader, const Effect *effect, const char *option, const char *instead) {
    loader_error(loader, effect->place, "'%s' takes no '%s': %s", effect->type->name, option, instead);
    return false;
}

static bool names_places(Loader *loader, const Effect *effect) {
    const MarkRef named[] = {effect->to_mark, effect->at_mark, effect->from_mark, effect->by_mark};
    for (int i = 0; i < COUNT_OF(named); i++) {
        const MarkDef *mark = content_mark(loader->content, named[i]);
        MarkHolds holds = holds_of(mark);
        bool is_copied = !i && effect->kind == EFFECT_MARK && effect->number == holds;
        if (named[i] && holds > HOLDS_NUMBER && !is_copied) {
            loader_error(loader, effect->place,
                         "the mark '%s' is nowhere: write it in place of an id, as in %s,%s", mark->head.id,
                         NAMES("cast", "spawn", "cure")[holds - HOLDS_POWER], mark->head.id);
            return false;
        }
        if (named[i] && holds == HOLDS_NUMBER) {
            loader_error(loader, effect->place,
                         "the mark '%s' holds only a number, so it is nowhere: read it with mark(%s)",
                         mark->head.id, mark->head.id);
            return false;
        }
    }
    return true;
}

static bool settle_places(Loader *loader, Effect *effect) {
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
        if (effect->from == TO_SECOND || effect->kind != EFFECT_PUSH) // a push must know which way it goes
            *(effect->at == TO_SECOND ? &effect->at : &effect->from) = TO_DEFAULT;
    }
    return true;
}

bool mark_schema_finish_effect(Loader *loader, Effect *effect) {
    if (!settle_places(loader, effect))
        return false;
    if (effect->order == RUNS_LAST && effect->kind != EFFECT_POWER)
        return refuse(loader, effect, "order=last", "move its line to the end");
    if (effect->counts && effect->kind != EFFECT_STATUS && effect->kind != EFFECT_STACKS)
        return refuse(loader, effect, "counts", "only status and stacks can count turns");
    if (effect->pure && effect->kind != EFFECT_DAMAGE)
        return refuse(loader, effect, "pure", "only damage can be pure");
    if (formula_given(&effect->passed) && effect->kind != EFFECT_POWER && effect->ref_kind != KIND_HAZARD)
        return refuse(loader, effect, "amount", "only a power or a hazard can be given one");
    if ((effect->kind == EFFECT_MARK || effect->kind == EFFECT_UNMARK) &&
        mark_is_worked_out(content_mark(loader->content, effect->ref))) {
        loader_error(loader, effect->place,
                     "this mark has 'from', so it is worked out and never set: to keep its place, write "
                     "mark,OTHER,to=%s",
                     content_mark(loader->content, effect->ref)->head.id);
        return false;
    }
    if (effect->kind == EFFECT_UNMARK && effect->variant == FORGETS_HERE &&
        !mark_is_somewhere(content_mark(loader->content, effect->ref)))
        return refuse(loader, effect, "here", "this mark holds no cell or creature");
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

bool mark_schema_reads_place(const Content *content, const Formula *formula) {
    for (int i = 0; i < formula->step_count; i++) {
        const Symbol *symbol = formula_symbol(formula, i);
        if (!symbol)
            continue;
        if (mark_is_worked_out(content_mark(content, subject_mark(symbol->subject))) ||
            mark_is_worked_out(content_mark(content, subject_mark(symbol_object(*symbol)))) ||
            (symbol_takes_mark(symbol->kind) &&
             mark_is_worked_out(content_mark(content, (MarkRef)symbol->argument))))
            return true;
    }
    return false;
}

static void link_search(Loader *loader, const Record *record, MarkDef *mark) {
    bool finds = formula_given(&mark->place.finds);
    for (const char *const *key = NAMES("best", "among", "along", "keeps", "recalls"); *key && !finds; key++)
        if (record_gives(record, *key))
            loader_error(loader, record_place(record, *key),
                         "'%s' needs 'finds', such as finds=target.is_foe", *key);
    if (finds && (mark->recalls == RECALL_OLDEST || mark->recalls == RECALL_NEXT))
        loader_error(loader, record_place(record, "recalls"),
                     "a mark that 'finds' stands for its best, or else recalls 'each' or 'random'");
    if (finds && record_gives(record, "keeps") && !mark_is_a_set(mark))
        loader_error(loader, record_place(record, "keeps"),
                     "to find more than one, add recalls=each or recalls=random");
    for (const char *const *key = NAMES("within", "along"); *key; key++)
        if (mark->place.among > FINDS_CELLS && record_gives(record, *key))
            loader_error(loader, record_place(record, *key),
                         "powers and statuses are those of one creature, at 'from', so there is no '%s'",
                         *key);
    if (formula_given(&mark->place.passes) && !record_gives(record, "ahead") &&
        !record_gives(record, "right"))
        loader_error(loader, record_place(record, "while"),
                     "'while' needs the most cells to go, such as ahead=12");
    if (mark_is_a_set(mark) && !record_gives(record, "keeps"))
        mark->keeps = MOST_MARK_VALUES;
    MarkHolds found = holds_of(mark);
    if (finds && record_gives(record, "holds") && mark->holds != found)
        loader_error(loader, record_place(record, "holds"),
                     "a mark that 'finds' holds what it looks 'among': write that in place of 'holds'");
    mark->holds = found;
}

static void link_place(Loader *loader, const Record *record, MarkDef *mark) {
    PlaceDef *place = &mark->place;
    if (!place->from.kind && formula_given(&place->finds))
        place->from.kind = BASE_SELF;
    bool is_place = mark_is_worked_out(mark);
    const char *const *strangers =
        is_place ? NAMES("duration", "repeats", "per_floor", "hud")
                 : NAMES("toward", "ahead", "right", "stops", "while", "along", "among", "best", "within");
    for (; *strangers; strangers++)
        if (record_gives(record, *strangers))
            loader_error(loader, record_place(record, *strangers),
                         is_place ? "a mark with 'from' remembers nothing, so it takes no '%s'"
                                  : "'%s' needs a 'from', such as from=target",
                         *strangers);
    if (place->from.kind >= BASE_ALONG_AIM && place->from.kind <= BASE_NORTH)
        loader_error(loader, record_place(record, "from"), "that is a direction: write it as 'toward'");
    if (is_place)
        link_search(loader, record, mark);
}

// NOLINTNEXTLINE(misc-no-recursion): no deeper than DEEPEST_PLACE
static bool can_be_found(const Content *content, MarkRef ref, int depth) {
    const MarkDef *mark = content_mark(content, ref);
    if (!mark_is_worked_out(mark) || (depth && !mark_is_somewhere(mark)))
        return mark_is_somewhere(mark);
    return depth < DEEPEST_PLACE && can_be_found(content, mark->place.from.mark, depth + 1) &&
           can_be_found(content, mark->place.toward.mark, depth + 1);
}

static void check_places(Loader *loader) {
    MarkRef ref = 0;
    EACH (const Record, record, loader->store->kinds[KIND_MARK].records) {
        const MarkDef *mark = content_mark(loader->content, ++ref);
        if (mark_is_worked_out(mark) && !can_be_found(loader->content, ref, 0))
            loader_error(loader, record_place(record, "from"),
                         "'from' and 'toward' must lead to a cell or a creature, through at most %d marks "
                         "and with no loop",
                         DEEPEST_PLACE);
        const Formula *formulas[] = {&mark->place.ahead, &mark->place.right, &mark->place.finds,
                                     &mark->place.best, &mark->place.passes};
        for (int i = 0; i < COUNT_OF(formulas); i++) {
            Place place = record_place(record, NAMES("ahead", "right", "finds", "best", "while")[i]);
            if (formula_has_dice(formulas[i]) || mark_schema_reads_place(loader->content, formulas[i]))
                loader_error(loader, place,
                             "this can neither roll dice nor read a mark that has 'from': set an ordinary "
                             "mark first, and read that");
        }
    }
}

static void link_mark(Loader *loader, const Record *record, void *def) {
    MarkDef *mark = def;
    link_place(loader, record, mark);
    if (span_index(span_of(record->id), RECIPIENT_NAMES) >= 0)
        loader_error(loader, record->place, "'to=%s' has a meaning already: give the mark another id",
                     record->id);
    if (mark->repeats && mark->recalls != RECALL_EACH)
        loader_error(loader, record_place(record, "repeats"), "'repeats' needs recalls=each");
    if (mark->recalls == RECALL_NEXT && (mark->keeps < 2 || !mark_is_somewhere(mark)))
        loader_error(loader, record_place(record, "recalls"),
                     "'next' needs a mark that keeps 2 or more cells or creatures");
}

// clang-format off
#define RECORD MarkDef
static const Field MARK_FIELDS[] = {
    HEAD_ROWS,
    {"holds", AT(holds), AS_ENUM(NAMES("cell", "creature", "number", "power", "monster", "status")), "cell", "What it remembers. `monster` is a kind of monster. All can carry a number too."},
    {"duration", AT(duration), AS_INT(0, 100000), "0", "Rounds that each value lasts; 0 lasts until `unmark`."},
    {"keeps", AT(keeps), AS_INT(1, MOST_MARK_VALUES), "1", "How many of its latest values it keeps. With `recalls=next` or `each`, one that is set again is renewed, and kept once. With `finds`, the most that it finds: by default all, if it recalls `each` or `random`."},
    {"repeats", AT(repeats), AS_BOOL, "false", "With `recalls=each`, a value that is set again is kept twice, and acted on twice."},
    {"recalls", AT(recalls), AS_ENUM(NAMES("newest", "oldest", "next", "each", "random")), "newest",
     "Which of them it stands for. `next` follows the one where the effect happens, in a ring. With `each`, effects act on them all, and with `random` on one by chance."},
    {"per_floor", AT(per_floor), AS_BOOL, "false", "Its values count only on the floor where they were set."},
    {"drawn", AT(drawn), AS_BOOL, "true", "Whether the map shows it."},
    {"colour", AT(colour), AS_COLOUR, "7fe3ff", "Of its brackets on the map."},
    {"hud", AT(on_hud), AS_BOOL, "false", "Whether the HUD shows the hero's, with its number."},
    {"icon", AT(icon), AS_SPRITE, "unknown_power", "Its picture on the HUD."},
    {"from", AT(place.from), AS_CUSTOM(BASE_CODEC), "", "Makes it a place that is never set, but is worked out from here each time that it is named. `last_cell` is the one that the user has just stepped from."},
    {"toward", AT(place.toward), AS_CUSTOM(WAY_CODEC), "", "Which way is ahead. By default away from the user or, from the user's own cell, toward the target. `facing` is the way that whoever is there faces."},
    {"ahead", AT(place.ahead), AS_FORMULA, "", "Cells that way, or back if negative."},
    {"right", AT(place.right), AS_FORMULA, "", "Cells to the right of that way, or to the left if negative. They are taken first."},
    {"stops", AT(place.stops), AS_ENUM(NAMES("never", "before_wall", "before_anything", "at_anything", "at_free")), "never",
     "What cuts the way short. `anything` is solid terrain or a creature. With `at_free` it is the first free cell, or else unset."},
    {"while", AT(place.passes), AS_FORMULA, "", "The way ends before the first cell of which, as the `target`, this is false."},
    {"finds", AT(place.finds), AS_FORMULA, "", "It is then the nearest thing to there of which this is true. `from` is then `self` by default."},
    {"among", AT(place.among), AS_ENUM(NAMES("creatures", "cells", "powers", "statuses")), "creatures",
     "What `finds` looks through. Each creature but the user, or each cell, is the `target`. Powers and statuses are those of whoever is at `from`: each is in hand, and the formulas are about its holder."},
    {"within", AT(place.within), AS_INT(0, 20), "8", "How far `finds` looks, through walls too."},
    {"along", AT(place.along), AS_ENUM(AIM_LINES_NAMES), "any", "`finds` looks only along these lines from there, and not at that cell itself. Straight is any of the eight directions."},
    {"best", AT(place.best), AS_FORMULA, "", "`finds` takes those for which this is highest, and only then the nearest. It is also the number of each, for `mark` and `total`."},
    {0}};
#undef RECORD

const KindInfo MARK_KIND = {"mark", {MARK_FIELDS, sizeof(MarkDef)}, MAX_RECORDS,
    "A name under which a creature remembers a cell, a creature, a number, a power, a status or a kind of monster. With `from` or `finds`, a place or a selection that is worked out.", link_mark, check_places};
// clang-format on
