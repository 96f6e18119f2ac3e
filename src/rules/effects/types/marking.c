// Effects that set and clear their user's marks.
#include "rules/effects/effect_definition.h"
#include "rules/effects/naming.h"
#include "rules/names/marks.h"

// The loader copies it from the record, since a stage is chosen from the effect alone.
static MarkHolds holds_of(const Effect *effect) {
    return (MarkHolds)effect->number;
}

static PowerRef power_to_note(const EffectCall *call) {
    if (call->hook && call->effect->to == TO_DEFAULT)
        return call->in_hand ? release_root(call->in_hand) : 0;
    return call->recipient ? naming_last_power(call, call->recipient) : 0;
}

static MonsterRef monster_to_note(const EffectCall *call) {
    const StatBlock *model = call->recipient;
    return model && !content_is_boss(call->world->content, world_def(call->world, model)) ? model->monster
                                                                                          : 0;
}

static void mark(const EffectCall *call) {
    bool is_on_creature = holds_of(call->effect) == HOLDS_CREATURE;
    if (!call->user || (is_on_creature && (!call->recipient || call->recipient->dead)))
        return;
    MarkHolds holds = holds_of(call->effect);
    Mark value = {call->effect->ref,
                  .at = call->cell,
                  .creature = is_on_creature ? stat_block_id(call->recipient) : 0,
                  .number = call->amount,
                  .power = holds == HOLDS_POWER ? power_to_note(call) : 0,
                  .monster = holds == HOLDS_MONSTER ? monster_to_note(call) : 0};
    if (holds == HOLDS_STATUS)
        value.status = call->status_in_hand;
    if (call->each && (call->each->power || call->each->status || call->each->monster))
        value = (Mark){value.mark,
                       .at = value.at,
                       .number = value.number,
                       .power = call->each->power,
                       .monster = call->each->monster,
                       .status = call->each->status};
    if (holds <= HOLDS_NUMBER || value.power || value.monster || value.status)
        marks_set(call->world, call->user, value);
}

// Names that also describe an empty cell do not count, since there may be no victim.
static bool reads_victim(const Formula *formula) {
    static const SymbolKind OF_CELLS[] = {
        SYMBOL_X,         SYMBOL_Y,      SYMBOL_ON_SIGIL,      SYMBOL_ON_BELT,   SYMBOL_IN,
        SYMBOL_TERRAIN,   SYMBOL_BARE,   SYMBOL_HELD,          SYMBOL_FREE,      SYMBOL_NEAR,
        SYMBOL_BY,        SYMBOL_MARKED, SYMBOL_MARK_DISTANCE, SYMBOL_ALIVE,     SYMBOL_MARK_FREE,
        SYMBOL_AT_CENTRE, SYMBOL_SOLID,  SYMBOL_MISSILES,      SYMBOL_THREATENED};
    for (int i = 0; i < formula->step_count; i++) {
        const Symbol *symbol = formula_symbol(formula, i);
        bool reads = symbol && (symbol->subject == SUBJECT_TARGET || symbol->kind == SYMBOL_INDEX);
        for (int k = 0; reads && k < COUNT_OF(OF_CELLS); k++)
            reads = symbol->kind != (int)OF_CELLS[k];
        if (reads)
            return true;
    }
    return false;
}

// Each victim keeps marks of its own, and is known only while the power is on it.
static bool is_by_victim(const Effect *effect) {
    return effect->by == TO_TARGET || effect->by == TO_BLOCKER;
}

static EffectStage mark_stage(const Effect *effect) {
    bool is_each =
        holds_of(effect) == HOLDS_CREATURE || holds_of(effect) > HOLDS_NUMBER ||
        (holds_of(effect) == HOLDS_NUMBER &&
         (is_by_victim(effect) || reads_victim(&effect->amount) || reads_victim(&effect->condition)));
    return is_each && effect->to == TO_DEFAULT ? STAGE_VICTIM : STAGE_ONCE;
}

static Message place_words(const EffectWording *w) {
    if (w->effect->to_mark && !mark_is_somewhere(content_mark(w->content, w->effect->to_mark)))
        return MSG_IN(w->arena, "notes {other} as {mark}",
                      msg_record(w->content, KIND_MARK, w->effect->to_mark), w->record);
    if (holds_of(w->effect) == HOLDS_STATUS)
        return MSG_IN(w->arena, "notes that status as {mark}", w->record);
    if (holds_of(w->effect) == HOLDS_CREATURE)
        return MSG_IN(w->arena, "marks {who} as {mark}", w->who, w->record);
    if (holds_of(w->effect) == HOLDS_MONSTER)
        return MSG_IN(w->arena, "notes what kind of creature {who} is (never a boss) as {mark}", w->who,
                      w->record);
    if (holds_of(w->effect) == HOLDS_POWER)
        return MSG_IN(w->arena, "notes {power} as {mark}",
                      w->is_in_hook && w->effect->to == TO_DEFAULT ? MSG("that power")
                                                                   : w->recipients(w, MSG("last power")),
                      w->record);
    if (w->is_at_place)
        return MSG_IN(w->arena, "marks that cell as {mark}", w->record);
    if (w->effect->spread == SPREAD_CELLS)
        return MSG_IN(w->arena, "marks each cell of its area as {mark}", w->record);
    bool is_aimed = w->effect->to == TO_CELL || (w->effect->to == TO_DEFAULT && !w->is_on_user);
    return is_aimed && !w->is_on_user
               ? MSG_IN(w->arena, "marks the aimed cell as {mark}", w->record)
               : MSG_IN(w->arena, "marks the cell under {who} as {mark}", w->who, w->record);
}

static Message mark_words(const EffectWording *w) {
    Message number = wording_number(w, INK_GOLD);
    if (holds_of(w->effect) == HOLDS_NUMBER)
        return MSG_IN(w->arena, "sets {mark} to {amount}", w->record, number);
    return formula_given(&w->effect->amount)
               ? MSG_IN(w->arena, "{effect}, noting {amount}", place_words(w), number)
               : place_words(w);
}

DEFINE_EFFECT(EFFECT_MARK) = {
    .name = "mark",
    .parts = PARTS(PART_RECORD("MARK", KIND_MARK), {"FORMULA", EFFECT_AT(amount), AS_FORMULA, ""}),
    .help = "The user remembers the aimed cell or each victim, its kind or its last power, as the mark asks, "
            "and the number FORMULA. In a hook, a power or a status is the one in hand. With `to=OTHER`, it "
            "copies that mark.",
    .stage = STAGE_ONCE,
    .stage_for = mark_stage,
    .needs = NEEDS_NOBODY,
    .apply = mark,
    .words = mark_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_MARK,
    .facts = FACT_GLOSSED,
};

static void unmark(const EffectCall *call) {
    Forgets which = (Forgets)call->effect->variant;
    if (call->user && which == FORGETS_ALL)
        marks_clear(call->user, call->effect->ref);
    MarkValues values;
    marks_values(call->world, call->user, call->effect->ref, &values);
    for (int i = 0; i < values.count; i++)
        if (which == FORGETS_HERE ? point_equal(values.items[i].at, call->cell)
                                  : i == (which == FORGETS_OLDEST ? 0 : values.count - 1))
            marks_forget(call->world, call->user, &values.items[i]);
}

// One value goes where the line is written, so that the lines below see the next.
static EffectStage unmark_stage(const Effect *effect) {
    if (is_by_victim(effect) && effect->to == TO_DEFAULT)
        return STAGE_VICTIM;
    if (effect->variant == FORGETS_ALL)
        return STAGE_LAST;
    return effect->variant == FORGETS_HERE && effect->to == TO_DEFAULT ? STAGE_VICTIM : STAGE_ONCE;
}

static Message unmark_words(const EffectWording *w) {
    if (w->effect->variant == FORGETS_HERE)
        return MSG_IN(w->arena, "clears the mark {mark} from {who}", w->record, w->who);
    if (w->effect->variant == FORGETS_ALL)
        return MSG_IN(w->arena, "clears the mark {mark}", w->record);
    return w->effect->variant == FORGETS_OLDEST
               ? MSG_IN(w->arena, "clears the oldest {mark} mark", w->record)
               : MSG_IN(w->arena, "clears the newest {mark} mark", w->record);
}

DEFINE_EFFECT(EFFECT_UNMARK) = {
    .name = "unmark",
    .parts = PARTS(PART_RECORD("MARK", KIND_MARK),
                   {"WHICH", EFFECT_AT(variant), AS_ENUM(NAMES("all", "oldest", "newest", "here")), "all"}),
    .help = "After all other effects, the user forgets every value of the mark. Or, where it is written, "
            "only the `oldest`, the `newest`, or those `here` at the recipient.",
    .stage = STAGE_LAST,
    .stage_for = unmark_stage,
    .needs = NEEDS_NOBODY,
    .apply = unmark,
    .words = unmark_words,
    .monster_worth = WANTED_BY_FORECAST,
    .bot_worth = WORTH_NOTHING,
};
