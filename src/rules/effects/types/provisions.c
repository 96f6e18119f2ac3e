// Effects that change the rules for the rest of a run, or lay something by for later. Shops sell them as
// services.
#include "base/formula_step.h"
#include "rules/effects/effect_definition.h"
#include "rules/items/gear.h"
#include "rules/items/pouches.h"
#include "rules/narration.h"

enum { MOST_REDRAWS = 99 };

static bool is_not_for_the_hero(const EffectCall *call) {
    return !call->recipient || !stat_block_is_hero(call->recipient) || effect_pays_nothing(call);
}

static void temper(const EffectCall *call) {
    gear_temper(call->world, call->recipient, call->effect->ref);
}

static bool has_nothing_to_temper(const EffectCall *call) {
    return !call->recipient || !gear_to_temper(call->world, call->recipient, call->effect->ref);
}

static Message temper_words(const EffectWording *w) {
    const World *world = w->subjects->world;
    const Item *item = w->is_on_you ? gear_to_temper(world, world_hero(world), w->effect->ref) : NULL;
    if (item)
        return MSG_IN(w->arena, "makes your {item} {affix}",
                      msg_item(w->arena, w->content, item_as_stack(item)), w->record);
    return MSG_IN(w->arena, "makes a worn, untempered artifact {affix}, unless one is already", w->record);
}

DEFINE_EFFECT(EFFECT_TEMPER) = {
    .name = "temper",
    .parts = PARTS(PART_RECORD("AFFIX", KIND_AFFIX)),
    .help = "Gives the affix to the first worn artifact, by slot, that it fits and that has none in its "
            "place. It does "
            "nothing if something worn has it already.",
    .stage = STAGE_ONCE,
    .needs = NEEDS_CREATURE,
    .apply = temper,
    .is_withheld = has_nothing_to_temper,
    .words = temper_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_NOTHING,
    .facts = FACT_LASTING_GOOD | FACT_GLOSSED,
};

static void widen(const EffectCall *call) {
    World *world = call->world;
    PouchRef pouch = call->effect->ref;
    VEC_PUSH(world->avatar.widened, pouch);
    NARRATE(world, INK_GOOD,
            MSG("Your {pouch} now holds {size}.", msg_record(world->content, KIND_POUCH, pouch),
                msg_int(pouches_view(world, pouch).size)));
}

static bool cannot_widen(const EffectCall *call) {
    return is_not_for_the_hero(call) || pouches_view(call->world, call->effect->ref).size >= MAX_POUCH_SIZE;
}

static Message widen_words(const EffectWording *w) {
    return MSG_IN(w->arena, "makes your {pouch} hold one more, for good", w->record);
}

DEFINE_EFFECT(EFFECT_WIDEN) = {
    .name = "widen",
    .parts = PARTS(PART_RECORD("POUCH", KIND_POUCH)),
    .help = "The hero's pouch holds one more, up to 99.",
    .stage = STAGE_ONCE,
    .needs = NEEDS_CREATURE,
    .apply = widen,
    .is_withheld = cannot_widen,
    .words = widen_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_NOTHING,
    .facts = FACT_LASTING_GOOD,
};

static void add_redraw(const EffectCall *call) {
    int redraws = ++call->world->avatar.redraws;
    NARRATE(
        call->world, INK_GOOD,
        MSG_N("You can redraw an offer {n} time.", "You can redraw an offer {n} times.", msg_int(redraws)));
}

static bool cannot_add_redraw(const EffectCall *call) {
    return is_not_for_the_hero(call) || call->world->avatar.redraws >= MOST_REDRAWS;
}

static Message redraw_words(const EffectWording *w) {
    return MSG_IN(w->arena, "lets you once trade what a boon or a tome offers for other choices");
}

DEFINE_EFFECT(EFFECT_REDRAW) = {
    .name = "redraw",
    .parts = NO_PARTS,
    .help = "Gives the hero a redraw, which turns the offer of a boon or a tome into other choices. They "
            "keep, up to 99.",
    .stage = STAGE_ONCE,
    .needs = NEEDS_CREATURE,
    .apply = add_redraw,
    .is_withheld = cannot_add_redraw,
    .words = redraw_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_NOTHING,
    .facts = FACT_LASTING_GOOD,
};

static void prepare(const EffectCall *call) {
    World *world = call->world;
    VEC_PUSH(world->avatar.prepared, call->effect->ref);
    NARRATE(world, INK_SIGIL,
            MSG("{power} awaits you in the next arena.",
                msg_record(world->content, KIND_POWER, call->effect->ref)));
}

static bool cannot_prepare(const EffectCall *call) {
    return is_not_for_the_hero(call) || REFS_INCLUDE(call->world->avatar.prepared, call->effect->ref);
}

static Message prepare_words(const EffectWording *w) {
    return MSG_IN(w->arena, "sets off {power} when the next boss's arena shuts behind you", w->record);
}

DEFINE_EFFECT(EFFECT_PREPARE) = {
    .name = "prepare",
    .parts = PARTS(PART_RECORD("POWER", KIND_POWER)),
    .help = "When an arena next shuts, the hero sets off the power where they stand. Each power can wait "
            "only once at a time.",
    .stage = STAGE_ONCE,
    .needs = NEEDS_CREATURE,
    .apply = prepare,
    .is_withheld = cannot_prepare,
    .words = prepare_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_NOTHING,
    .facts = FACT_LASTING_GOOD | FACT_GLOSSED,
};

static void add_chisel(const EffectCall *call) {
    int chisels = ++call->world->avatar.chisels;
    NARRATE(call->world, INK_GOOD,
            MSG_N("You can move {n} glyph.", "You can move {n} glyphs.", msg_int(chisels)));
}

static bool cannot_add_chisel(const EffectCall *call) {
    return is_not_for_the_hero(call) || call->world->avatar.chisels >= call->recipient->glyphs.count;
}

static Message chisel_words(const EffectWording *w) {
    (void)w;
    return MSG("lets you move one glyph to another power");
}

DEFINE_EFFECT(EFFECT_CHISEL) = {
    .name = "chisel",
    .parts = NO_PARTS,
    .help = "Lets the hero move one bound glyph, at any time. They keep, up to one for each glyph.",
    .stage = STAGE_ONCE,
    .needs = NEEDS_CREATURE,
    .apply = add_chisel,
    .is_withheld = cannot_add_chisel,
    .words = chisel_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_NOTHING,
};

static void add_boon(const EffectCall *call) {
    call->world->avatar.boons_won = int_min(call->world->avatar.boons_won + 1, FORMULA_LIMIT);
    NARRATE(call->world, INK_GOLD, MSG("You have earned a boon."));
}

static Message boon_words(const EffectWording *w) {
    (void)w;
    return MSG("gives you a boon");
}

DEFINE_EFFECT(EFFECT_BOON) = {
    .name = "boon",
    .parts = NO_PARTS,
    .help = "Gives the hero a choice of three powers, glyphs and artifacts.",
    .stage = STAGE_ONCE,
    .needs = NEEDS_CREATURE,
    .apply = add_boon,
    .is_withheld = is_not_for_the_hero,
    .words = boon_words,
    .monster_worth = WANTED_ALWAYS,
    .bot_worth = WORTH_NOTHING,
    .facts = FACT_LASTING_GOOD,
};
