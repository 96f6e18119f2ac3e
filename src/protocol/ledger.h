// A true account of blows and wind-ups, seen or not, for tools that measure play. No player is shown it.
#pragma once

#include "content/content.h"
#include "protocol/command.h"

typedef enum {
    LEDGER_LANDED,  // `power` struck its cells
    LEDGER_REACHED, // the hero was in them
    LEDGER_EVADED,  // but it missed, or was reflected
    LEDGER_HARM,    // it dealt damage to `victim`
    LEDGER_BROKEN,  // it was interrupted as it wound up
    LEDGER_SLAIN    // its caster died as it wound up
} LedgerKind;

typedef struct {
    LedgerKind kind;
    Tick clock;
    ActorId caster;
    MonsterRef monster; // the caster's kind
    PowerRef power;
    // Of LEDGER_HARM:
    ActorId victim;
    int taken;     // from health and barrier; never more than the victim had
    int lost;      // from health alone
    int dealt;     // however little the victim had left
    int unguarded; // what it would have dealt but for the victim's `damage_taken` and hooks
    bool to_foe;

    bool by_foe;  // a foe's power, and no status or terrain
    bool painted; // it was wound up, or had a fuse
} LedgerEntry;

// Zeroed is empty.
typedef struct Ledger {
    VEC(LedgerEntry) entries;
} Ledger;
