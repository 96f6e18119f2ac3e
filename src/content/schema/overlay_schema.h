// The keys of an [overlay].
#pragma once

#include "content/load/kind_table.h"

extern const KindInfo OVERLAY_KIND, GLYPH_KIND;
