// The keys of difficulties, hints and reworded texts.
#pragma once

#include "content/load/codec.h"

extern const KindInfo DIFFICULTY_KIND, REVISION_KIND, HINT_KIND, TEXT_KIND;
