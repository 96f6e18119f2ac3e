// The stats' names, ranges and defaults.
#pragma once

#include "content/load/codec.h"

extern const Field STAT_FIELDS[], MODIFIER_PARTS[];
extern const Codec STAT_CODEC;

// Makes every stat's name known, before any value is read. Disciplines, schools and damage types each add
// one.
void stats_declare_names(Loader *loader);
