// The keys of a [mark], and the options by which an effect names one.
#pragma once

#include "content/load/values.h"

extern const KindInfo MARK_KIND;

// Reads an effect's `to`: one of RECIPIENT_NAMES, or a mark. Its value is the whole Effect.
extern const Codec RECIPIENT_CODEC, PLACE_CODEC, DOER_CODEC;
// Reads the power or monster of an effect, by id or in any of the ways that Named has. Its value is the
// effect's `ref`.
extern const Codec NAMED_CODEC;
// Whether the word names the power or monster in one of those ways, which is then noted in the effect.
bool mark_schema_read_named(Loader *loader, DefKind kind, Span word, Effect *effect);
// Whether it reads a place that is worked out, and so may go by the aim.
bool mark_schema_reads_place(const Content *content, const Formula *formula);

// Settles and checks what an effect says about marks, once all of its line has been read.
bool mark_schema_finish_effect(Loader *loader, Effect *effect);
