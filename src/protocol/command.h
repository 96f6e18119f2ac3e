// What a player or the bot asks of the game. Every change to a run is one of these.
#pragma once

#include "base/geometry.h"
#include "content/defs/stats.h"

enum { ROUND_TICKS = 50, STEP_DELAY = 10, BAR_SLOTS = 12, BAR_SLOT_M1 = 10, BAR_SLOT_M2 = 11 };

typedef int Tick;

// Nothing is put off for longer than this: a million rounds, the largest result of a formula.
enum { LONGEST_TICKS = 1000000 * ROUND_TICKS };

// Rounded up; 0 for a moment that has passed.
static inline int rounds_until(Tick moment, Tick now) {
    return int_divide_up(int_max(0, moment - now), ROUND_TICKS);
}

typedef int ActorId; // never reused within a run; 0 means none
typedef int ItemId;  // one stack; likewise

typedef enum {
    COMMAND_MOVE, // `at` is a step. Attacks a foe, talks to a neutral, swaps with a friend, opens, takes
                  // stairs
    COMMAND_WAIT,
    COMMAND_USE,     // `power`, at the creature `target` or else the cell `at`; walks into range if need be.
                     // To throw an unknown item, give its look's power and the `item`
    COMMAND_TRAVEL,  // to the known cell `at`, ending with a bump if something is there. One step if foes are
                     // in view
    COMMAND_EXPLORE, // until something is found
    COMMAND_DESCEND, // travels to the known stairs and takes them
    COMMAND_ASCEND,
    COMMAND_REST,
    COMMAND_PICK_UP,  // walking picks things up already, except what the hero dropped. If a pouch is full,
                      // trades its cheapest for the find
    COMMAND_USE_ITEM, // `item`: equips, unequips or reads it, or tries an unknown one. A known consumable is
                      // used with COMMAND_USE and its power
    COMMAND_DROP,     // `item`
    COMMAND_BIND,  // `power` (0 clears) to bar slot `index`; if it is on the bar already the two slots swap
    COMMAND_LOCK,  // locks or unlocks bar slot `index`
    COMMAND_RAISE, // spends a point on the DisciplineRef `index`
    COMMAND_LEARN, // spends a point on `power`
    COMMAND_SPECIALISE, // as the SpecialisationRef `index`
    COMMAND_CHOOSE,     // answers a talk, a tome or a fork with choice `index`. A tome's takes the place of
                        // `power` if there is no room
    COMMAND_BUY,        // one of `item`, at PROMPT_SHOP
    COMMAND_CONTINUE,   // answers PROMPT_CONJURE. With the `power` of a steered channel, aims it anew at
                        // `target` or `at`
    COMMAND_CANCEL,     // answers any prompt: stops the conjure or channel, leaves the talk or the shop
    COMMAND_SELL,       // one of `item`, at PROMPT_SHOP
    COMMAND_UPGRADE,    // `item`, at a smith's PROMPT_SHOP
    COMMAND_ARRANGE,    // `item` trades places in the bag with the ItemId `index`; with 0 it goes last
    COMMAND_SORT,
    COMMAND_TALK,   // to the companion `target`
    COMMAND_ORDER,  // the Order `index`, on the foe `target`, for the companion at `at`; for all if that is
                    // 0,0
    COMMAND_REDRAW, // spends a redraw on the offer at PROMPT_TOME, or else on a boon's
    COMMAND_TAKE_BOON,  // the choice `index`, or none for -1. A glyph goes into `power`, if given; a power
                        // takes its place if there is no room
    COMMAND_BIND_GLYPH, // the GlyphRef `index` into `power`
    COMMAND_KIND_COUNT
} CommandKind;

// What a companion has been told. An attack lasts while its foe is in sight.
typedef enum { ORDER_FOLLOW, ORDER_HOLD, ORDER_FALL_BACK, ORDER_ATTACK, ORDER_COUNT } Order;

typedef struct {
    CommandKind kind;
    Point at;
    PowerRef power;
    ActorId target;
    ItemId item;
    int index;
    // The second aim of a power that asks for one: the creature `second_target`, or else the cell `second_at`
    bool has_second;
    Point second_at;
    ActorId second_target;
} Command;

// Why a command was not carried out. A refused command costs no time and changes nothing.
typedef enum {
    REFUSAL_NONE,
    REFUSAL_INVALID,
    REFUSAL_RUN_OVER,
    REFUSAL_PROMPT_OPEN,
    REFUSAL_BLOCKED,
    REFUSAL_LOCKED,
    REFUSAL_ROOTED,
    REFUSAL_UNKNOWN_POWER,
    REFUSAL_PASSIVE,
    REFUSAL_NONE_LEFT,
    REFUSAL_COOLDOWN,
    REFUSAL_SILENCED,
    REFUSAL_FORBIDDEN,
    REFUSAL_WRONG_FORM,
    REFUSAL_CHARMED,
    REFUSAL_NO_HEALTH, // + Pool
    REFUSAL_NO_LAST_POOL = REFUSAL_NO_HEALTH + POOL_COUNT - 1,
    REFUSAL_NEEDS_SIGIL,
    REFUSAL_NEEDS, // the power's own condition
    REFUSAL_NO_TARGET,
    REFUSAL_BAD_TARGET,
    REFUSAL_UNSEEN,
    REFUSAL_OUT_OF_RANGE,
    REFUSAL_NO_ROOM,
    REFUSAL_TOO_CLOSE,
    REFUSAL_NOT_IN_LINE,
    REFUSAL_NO_ROUTE,
    REFUSAL_FOES_NEAR,
    REFUSAL_EXPLORED,
    REFUSAL_NO_STAIRS,
    REFUSAL_RESTED,
    REFUSAL_WAGERED_REST,
    REFUSAL_NOTHING_HERE,
    REFUSAL_BAG_FULL,
    REFUSAL_NOT_USABLE,
    REFUSAL_QUEST_ITEM,
    REFUSAL_CLOSED,
    REFUSAL_MUST_ANSWER,
    REFUSAL_ALONE,
    REFUSAL_SLOT_LOCKED,
    REFUSAL_NO_POINTS,
    REFUSAL_REQUIREMENT,
    REFUSAL_SPECIALISATION,
    REFUSAL_NOTHING_TO_LEARN,
    REFUSAL_ALREADY_KNOWN,
    REFUSAL_NO_GOLD,
    REFUSAL_WORN,
    REFUSAL_WRONG_SLOT,
    REFUSAL_NOT_WANTED,
    REFUSAL_NOT_IMPROVABLE,
    REFUSAL_BEYOND_SMITH,
    REFUSAL_POUCH_FULL,
    REFUSAL_NO_USE,
    REFUSAL_NO_REDRAW,
    REFUSAL_NO_OTHER_OFFER,
    REFUSAL_POWERS_FULL,
    REFUSAL_GLYPH_UNFIT,
    REFUSAL_GLYPHS_FULL,
    REFUSAL_GLYPHS_CLASH,
    REFUSAL_NO_CHISEL,
    REFUSAL_IN_TRIAL,
    REFUSAL_COUNT
} Refusal;
