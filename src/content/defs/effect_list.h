// Every kind of effect, in the order of the reference. The EffectKind enum and the table of types are made
// from this list. Each line needs a DEFINE_EFFECT in rules/effects/types/, or the program does not link.
#pragma once

#define EFFECT_LIST(X)                                                                                       \
    X(EFFECT_DAMAGE)                                                                                         \
    X(EFFECT_SET_DAMAGE)                                                                                     \
    X(EFFECT_SET_AMOUNT)                                                                                     \
    X(EFFECT_CANCEL)                                                                                         \
    X(EFFECT_HEAL)                                                                                           \
    X(EFFECT_MEND)                                                                                           \
    X(EFFECT_RESTORE)                                                                                        \
    X(EFFECT_DRAIN)                                                                                          \
    X(EFFECT_SET)                                                                                            \
    X(EFFECT_MODIFY)                                                                                         \
    X(EFFECT_STATUS)                                                                                         \
    X(EFFECT_STACKS)                                                                                         \
    X(EFFECT_CURE)                                                                                           \
    X(EFFECT_SPAWN)                                                                                          \
    X(EFFECT_CLONE)                                                                                          \
    X(EFFECT_PUSH)                                                                                           \
    X(EFFECT_THROW)                                                                                          \
    X(EFFECT_PULL)                                                                                           \
    X(EFFECT_TURN)                                                                                           \
    X(EFFECT_REDIRECT)                                                                                       \
    X(EFFECT_BREAK)                                                                                          \
    X(EFFECT_PULSE)                                                                                          \
    X(EFFECT_DELAY_PULSE)                                                                                    \
    X(EFFECT_TELEPORT)                                                                                       \
    X(EFFECT_MARK)                                                                                           \
    X(EFFECT_UNMARK)                                                                                         \
    X(EFFECT_TERRAIN)                                                                                        \
    X(EFFECT_SIEGE)                                                                                          \
    X(EFFECT_REVEAL)                                                                                         \
    X(EFFECT_DELAY)                                                                                          \
    X(EFFECT_ACT_AGAIN)                                                                                      \
    X(EFFECT_HASTEN)                                                                                         \
    X(EFFECT_POWER)                                                                                          \
    X(EFFECT_ECHO)                                                                                           \
    X(EFFECT_COPY_POWER)                                                                                     \
    X(EFFECT_RECAST)                                                                                         \
    X(EFFECT_BARRIER)                                                                                        \
    X(EFFECT_RECHARGE)                                                                                       \
    X(EFFECT_CLEANSE)                                                                                        \
    X(EFFECT_DISPEL)                                                                                         \
    X(EFFECT_MOVE_STATUS)                                                                                    \
    X(EFFECT_COPY_STATUS)                                                                                    \
    X(EFFECT_SLAY)                                                                                           \
    X(EFFECT_BANISH)                                                                                         \
    X(EFFECT_MORPH)                                                                                          \
    X(EFFECT_SWAP)                                                                                           \
    X(EFFECT_RUSH)                                                                                           \
    X(EFFECT_STEAL)                                                                                          \
    X(EFFECT_STEAL_GOLD)                                                                                     \
    X(EFFECT_NOISE)                                                                                          \
    X(EFFECT_REPLACE)                                                                                        \
    X(EFFECT_CLEAR)                                                                                          \
    X(EFFECT_DRAIN_SIGIL)                                                                                    \
    X(EFFECT_FLAG)                                                                                           \
    X(EFFECT_CLEAR_FLAG)                                                                                     \
    X(EFFECT_GIVE)                                                                                           \
    X(EFFECT_TAKE)                                                                                           \
    X(EFFECT_IDENTIFY)                                                                                       \
    X(EFFECT_REFILL)                                                                                         \
    X(EFFECT_UPGRADE)                                                                                        \
    X(EFFECT_ENCHANT)                                                                                        \
    X(EFFECT_TEMPER)                                                                                         \
    X(EFFECT_WIDEN)                                                                                          \
    X(EFFECT_REDRAW)                                                                                         \
    X(EFFECT_PREPARE)                                                                                        \
    X(EFFECT_GOLD)                                                                                           \
    X(EFFECT_XP)                                                                                             \
    X(EFFECT_LEARN)                                                                                          \
    X(EFFECT_FORGET)                                                                                         \
    X(EFFECT_RESPEC)                                                                                         \
    X(EFFECT_SIDE)                                                                                           \
    X(EFFECT_DISMISS)                                                                                        \
    X(EFFECT_BECOME)                                                                                         \
    X(EFFECT_TALK)                                                                                           \
    X(EFFECT_MARKUP)                                                                                         \
    X(EFFECT_SAY)                                                                                            \
    X(EFFECT_QUEST_NOTE)                                                                                     \
    X(EFFECT_SHOP)

#define EFFECT_ENUMERATOR(kind) kind,
typedef enum { EFFECT_LIST(EFFECT_ENUMERATOR) EFFECT_KIND_COUNT } EffectKind;
#undef EFFECT_ENUMERATOR
