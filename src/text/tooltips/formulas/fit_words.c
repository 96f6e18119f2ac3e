// NOLINTBEGIN(misc-no-recursion): no deeper than a formula has steps
#include "text/tooltips/formulas/fit_words.h"

#include "base/formula_step.h"
#include "text/tooltips/formulas/formula_words.h"

// Translators: each of these follows "powers that".
static const Message KINDS_OF_POWER[] = {MSG_INIT("are skills"), MSG_INIT("are talents"),
                                         MSG_INIT("are spells")};
static const Message SHAPES[] = {MSG_INIT("burst in a ball"), MSG_INIT("spread in a cone"),
                                 MSG_INIT("run in a line"),   MSG_INIT("form a ring"),
                                 MSG_INIT("leap in a chain"), MSG_INIT("have a pattern of their own"),
                                 MSG_INIT("join two cells"),  MSG_INIT("cover the floor")};
static const Message QUALITIES[QUALITY_COUNT] = {[QUALITY_EMPOWERED] = MSG_INIT("are empowered"),
                                                 [QUALITY_AIMED] = MSG_INIT("are aimed"),
                                                 [QUALITY_DAMAGING] = MSG_INIT("deal damage"),
                                                 [QUALITY_WIDE] = MSG_INIT("have an area"),
                                                 [QUALITY_MISSILE] = MSG_INIT("fly as a missile"),
                                                 [QUALITY_SUSTAINED] = MSG_INIT("are sustained"),
                                                 [QUALITY_WOUND_UP] = MSG_INIT("wind up"),
                                                 [QUALITY_MELEE] = MSG_INIT("strike in melee"),
                                                 [QUALITY_RANGED] = MSG_INIT("strike at range"),
                                                 [QUALITY_ATTACK] = MSG_INIT("are plain attacks"),
                                                 [QUALITY_OFFENSIVE] = MSG_INIT("act on foes"),
                                                 [QUALITY_MOVING] = MSG_INIT("move you"),
                                                 [QUALITY_SHOVING] = MSG_INIT("shove"),
                                                 [QUALITY_CREATING] = MSG_INIT("make something"),
                                                 [QUALITY_PLACED] = MSG_INIT("are aimed at a free cell"),
                                                 [QUALITY_CHANNELLED] = MSG_INIT("are channelled"),
                                                 [QUALITY_INTERRUPTING] = MSG_INIT("interrupt"),
                                                 [QUALITY_COOLING] = MSG_INIT("have a cooldown"),
                                                 [QUALITY_PAID] = MSG_INIT("have a cost"),
                                                 [QUALITY_EMPOWERABLE] = MSG_INIT("change on a sigil"),
                                                 [QUALITY_TWICE_AIMED] = MSG_INIT("take two aims"),
                                                 [QUALITY_TIMED] = MSG_INIT("have a fuse")};

typedef struct {
    Message items[FORMULA_MOST_STEPS];
    int count;
} Qualities;

// One quality, or a choice of them. Empty for any other test.
static Message quality_words(Arena *arena, const Formula *test) {
    FormulaParts parts = formula_parts(test);
    Message none = {0};
    if (parts.root->op == OP_OR) {
        Message first = quality_words(arena, &parts.left);
        Message second = quality_words(arena, &parts.right);
        return message_is_empty(first) || message_is_empty(second)
                   ? none
                   : MSG_IN(arena, "either {first} or {second}", first, second);
    }
    Symbol name = parts.root->symbol;
    if (parts.root->op != OP_SYMBOL || name.subject != SUBJECT_USER)
        return none;
    if (name.kind == SYMBOL_POWER_IS)
        return QUALITIES[name.argument];
    if (name.kind == SYMBOL_SHAPE)
        return SHAPES[name.argument];
    return name.kind == SYMBOL_POWER_KIND ? KINDS_OF_POWER[name.argument] : none;
}

// False if a part of the test is no quality.
static bool sort_qualities(Arena *arena, const Formula *test, Qualities *needed, Qualities *barred) {
    FormulaParts parts = formula_parts(test);
    if (parts.root->op == OP_AND)
        return sort_qualities(arena, &parts.left, needed, barred) &&
               sort_qualities(arena, &parts.right, needed, barred);
    Formula quality = *test;
    Qualities *list = condition_strip_negations(&quality) ? barred : needed;
    list->items[list->count] = quality_words(arena, &quality);
    return !message_is_empty(list->items[list->count++]);
}

// `last` joins the last one to the rest.
static Message listed(Arena *arena, const Qualities *list, Message last) {
    if (list->count <= 1)
        return list->count ? list->items[0] : (Message){0};
    return message_copy(arena,
                        MSG_WITH(last, msg_list(list->items, list->count - 1), list->items[list->count - 1]));
}

Message fit_words(const Perspective *perspective, const Formula *fits) {
    Arena *arena = perspective->arena;
    Qualities needed = {0};
    Qualities barred = {0};
    if (!formula_given(fits) || !sort_qualities(arena, fits, &needed, &barred))
        return (Message){0};
    Message all = listed(arena, &needed, MSG_PATTERN("{first} and {second}"));
    Message any = listed(arena, &barred, MSG_PATTERN("{first} or {second}"));
    if (!barred.count)
        return MSG_IN(arena, "powers that {needed}", all);
    return needed.count ? MSG_IN(arena, "powers that {needed}, but not those that {barred}", all, any)
                        : MSG_IN(arena, "all powers but those that {barred}", any);
}
// NOLINTEND(misc-no-recursion)
