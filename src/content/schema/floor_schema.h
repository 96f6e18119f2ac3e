// The keys of terrain, themes, vaults and floors.
#pragma once

#include "content/load/codec.h"

extern const KindInfo TERRAIN_KIND, THEME_KIND, VAULT_KIND, FLOOR_KIND;
extern const Field DRAWING_FIELDS[];
extern const Codec ROW_CODEC, LEGEND_CODEC;
