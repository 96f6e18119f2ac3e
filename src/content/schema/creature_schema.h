// The keys of monsters and classes, and of the ranks, damage types, schools and disciplines that they use.
#pragma once

#include "content/load/codec.h"

extern const KindInfo MONSTER_KIND, CLASS_KIND, RANK_KIND, DAMAGE_TYPE_KIND, SCHOOL_KIND, DISCIPLINE_KIND;
extern const Field HELD_GLYPH_PARTS[];

// Reports each of a record's `gear` that cannot be worn.
void creature_check_gear(Loader *loader, const Record *record, RefList gear);
