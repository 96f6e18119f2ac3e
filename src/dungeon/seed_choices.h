// The choices that a seed makes for a whole run: bosses, twists, and which monsters and vaults appear. Each
// depends only on the seed and on ids, so every floor gets the same answer in whatever order they are built.
#pragma once

#include "content/content.h"

// True for `percent` of seeds, and always the same for one seed and subject.
bool seed_passes_chance(uint64_t seed, const DefHead *subject, int percent);
// False for those of a theme's monsters that this seed leaves out.
bool seed_keeps_monster(const Content *content, const ThemeDef *theme, MonsterRef monster, uint64_t seed);
// These two return 0 for none.
MonsterRef seed_boss(const FloorDef *floor, uint64_t seed);
TwistRef seed_twist(const Content *content, const FloorDef *floor, uint64_t seed);
