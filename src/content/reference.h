// The modding reference, written from the same tables that the loader reads with.
#pragma once

#include "content/defs/effect_type.h"

#include <stdio.h>

// Writes docs/reference.md.
void content_write_reference(FILE *out, const EffectTypes *effects);
