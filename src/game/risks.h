// Judges whether a command is risky enough that the player should be asked before it is given.
#pragma once

#include "game/game.h"

// The comments say what a Risk's `thing` names.
typedef enum {
    RISK_NONE,
    // Of a step
    RISK_STEP_INTO_HARM, // the hazard or terrain
    RISK_STEP_UNDER_BLOW,
    RISK_STEP_OFF_FLOOR,      // by stairs, from under a blow or with a foe in view
    RISK_STRIKE,              // the prop walked into, which an attack would set off
    RISK_STRIKE_CATCHES_HERO, // likewise
    // Of a power
    RISK_KILLS_HERO,
    RISK_HURTS_ONLY_HERO,
    RISK_SPREADS_TO_HERO,
    RISK_HURTS_FRIEND,      // the friend
    RISK_FRIEND_IN_THE_WAY, // likewise
    RISK_WASTES_ITEM,
    RISK_WALKS_UNDER_BLOW,
    RISK_ENDS_IN_HARM, // the hazard or terrain
    RISK_ENDS_UNDER_BLOW,
    RISK_GUARD_ENDS_EARLY,
    // Of anything that leaves the hero under a deadly blow
    RISK_AWAITS_DEATH
} RiskKind;

// The names belong to the Content.
typedef struct {
    RiskKind kind;
    Command command; // to give if the player accepts: the one judged, or for a strike the attack
    const char *power, *thing;
    int blows; // that are coming, for RISK_GUARD_ENDS_EARLY
} Risk;

// Which risks the player wants to hear of. Strikes and wasted items are always reported.
typedef struct {
    bool harm, friendly_fire;
} RiskChecks;

// The first risk found, or one of RISK_NONE.
Risk game_risk(const Game *game, Command command, RiskChecks checks);
