// Finds effects that cannot work where they are written.
#pragma once

#include "content/defs/effect_def.h"
#include "content/load/loader.h"

// `field` is the key that the effect is written under, which may be a power's own `effect`. False after an
// error.
bool effect_checks_pass(Loader *loader, const Field *field, const Effect *effect, bool is_of_power);
