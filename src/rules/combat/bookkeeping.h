// Writes the Ledger of a world that has one. Otherwise these do nothing.
#pragma once

#include "protocol/ledger.h"
#include "rules/combat/combat.h"

void bookkeeping_note_release(const World *world, LedgerKind kind, const Release *release);
// Does nothing unless the creature is winding up.
void bookkeeping_note_conjure(const World *world, LedgerKind kind, const StatBlock *block);
// Before the health is taken. `planned` is the damage before any hook changed it to `dealt`.
void bookkeeping_note_harm(const World *world, const StatBlock *victim, Cause cause, int planned, int dealt);
