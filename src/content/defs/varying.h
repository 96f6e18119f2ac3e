// What the loader, the rules and cards all need to know about a formula that stands for a number.
#pragma once

#include "content/defs/stats.h"

bool formula_has_dice(const Formula *formula);
// Whether it reads the target or the distance.
bool formula_reads_aim(const Formula *formula);
// Whether it reads that kind of name.
bool formula_reads(const Formula *formula, SymbolKind kind);
// Whether a mark is the subject of any of its names.
bool formula_reads_marks(const Formula *formula);
// Whether it has neither names nor dice.
bool formula_is_constant(const Formula *formula);
