// A floor's record as a stair's Promise changes it, so that the build steps need know nothing of stairs.
#pragma once

#include "content/content.h"

typedef struct {
    FloorDef floor;
    ThemeDef theme;
} PromisedFloor;

// The floor's own unique that is in its theme's pool, and so can be drawn anew; 0 if it has none.
MonsterRef promised_floor_usual_unique(const Content *content, const FloorDef *floor);

// Its lists belong to the arena. Without `has_lair`, the unique stands in any room.
PromisedFloor promised_floor_make(const Content *content, FloorRef floor, Promise promise, bool has_lair,
                                  Arena *arena);
