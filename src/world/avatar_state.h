// What the hero has beyond a StatBlock.
#pragma once

#include "protocol/views.h"
#include "world/handles.h"
#include "world/stat_block.h"

// What changed while the hero was conjuring or walking.
typedef enum {
    ALARM_NONE,
    ALARM_HURT,
    ALARM_NEW_FOE,
    ALARM_TARGET_GONE,
    ALARM_DANGER,    // the hero's own cell is painted
    ALARM_CHANNEL,   // a channel is ready to repeat
    ALARM_TELEGRAPH, // a foe in view began to conjure
    ALARM_ROUSED,    // a foe in view woke or began to hunt
    ALARM_BACKFIRE,  // what is being conjured would now hurt the hero
    ALARM_COUNT
} Alarm;

// A choice that the game is waiting for.
typedef struct {
    PromptKind kind;
    CreatureHandle speaker;
    PlotRef plot;
    int node; // an index into the plot's dialogue; saves name it by its id
    Alarm alarm;
    MonsterRef voice; // who is talking, since the speaker may be gone
    ItemId tome;
} Prompt;

typedef struct {
    int xp, gold;
    int discipline_points, power_points;
    VEC(DisciplineRef) raised; // one for each point spent
    VEC(PowerRef) bought;      // the learnt powers that took a point
    int respec_season;         // bosses slain at the last respec
    int tomes_read;            // of those that offer a choice
    BarSlot bar[BAR_SLOTS];
    PowerRef layout[BAR_SLOTS]; // where powers go when they are first had
    VEC(PowerRef) slotted;      // powers that have been offered a slot, so that a cleared one stays clear
    PowerRef attack;            // the plain attack that the bar last followed
    VEC(ItemRef) identified;    // of the items that start unknown
    VEC(ItemRef) outgrown;      // gear that was worn and has come off, and artifacts that have left the bag
    VEC(PowerRef) lapsed;       // sustained powers that could not be paid for; resting restarts them
    VEC(ItemRef) services;      // one for each purchase of a service whose price rises
    VEC(PouchRef) widened;      // one for each place added to a pouch
    VEC(PowerRef) prepared;     // these go off as the next arena shuts
    int redraws;                // left to spend on tomes
    int offers_redrawn;         // since a tome was last read
    int boons_won;              // besides those that levels bring
    int boons_taken, boons_redrawn;
    int sigils_since_kill; // earned ones
    int chisels;           // each lifts one glyph
    Prompt prompt;
    struct {
        StatusRef items[MAX_STATUSES];
        int count;
    } seen_statuses;   // that the hero bore as this command began; not saved
    unsigned alarms;   // a bit for each Alarm raised during this command; not saved
    bool unwarned;     // this command began at full health, with no attack about to land; not saved
    unsigned answered; // a bit for each Alarm that has already paused this conjure
    bool fleeing;      // the last action was a step away from a hunter
} Avatar;
