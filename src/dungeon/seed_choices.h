// What a seed settles for a whole run. Each answer depends only on the seed and ids, so floors agree on it.
#pragma once

#include "content/content.h"

// Holds for `percent` of seeds.
bool seed_passes_chance(uint64_t seed, const DefHead *subject, int percent);
// False for those of a theme's monsters that this seed leaves out.
bool seed_keeps_monster(const Content *content, const ThemeDef *theme, MonsterRef monster, uint64_t seed);
// These two return 0 for none.
MonsterRef seed_boss(const FloorDef *floor, uint64_t seed);
TwistRef seed_twist(const Content *content, const FloorDef *floor, uint64_t seed);
