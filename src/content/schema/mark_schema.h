// The keys of a [mark], and the options by which an effect names one.
#pragma once

#include "content/load/values.h"

extern const KindInfo MARK_KIND;

// Reads an effect's `to`: one of RECIPIENT_NAMES, or a mark. Its value is the whole Effect.
extern const Codec RECIPIENT_CODEC, PLACE_CODEC, DOER_CODEC;

// Settles and checks what an effect says about marks, once all of its line has been read.
bool mark_schema_finish_effect(Loader *loader, Effect *effect);
