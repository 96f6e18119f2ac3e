// The keys of resources, and the stats and creature keys that each resource brings.
#pragma once

#include "content/load/codec.h"

extern const KindInfo RESOURCE_KIND;
extern const Codec POOL_CODEC; // reads a resource's id as a Pool

// Room that a creature kind's fields must keep for the keys below, since entries point into them.
enum { MOST_RESOURCE_KEYS = 128 };

// A creature's `max_ID`, `regen_ID` or `cost_ID` may be read before its resource, so any key of that form is
// taken on trust. Returns its index among the kind's fields, or -1 if it is no such key.
int resource_key_admit(Loader *loader, int kind, Span key);
// Once stats are named: gives those keys their stats, and reports the ones that name no resource.
void resource_keys_bind(Loader *loader);
// Works out which resources a monster or a class has and lacks.
void resource_link_creature(Loader *loader, const Record *record, CreatureDef *creature);
