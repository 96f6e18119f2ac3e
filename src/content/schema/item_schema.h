// The keys of items, slots, affixes and loot tables.
#pragma once

#include "content/load/codec.h"

extern const KindInfo SLOT_KIND, ITEM_KIND, AFFIX_KIND, LOOT_KIND, POUCH_KIND;
