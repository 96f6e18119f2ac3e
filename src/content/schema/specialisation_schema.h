// The keys of a specialisation.
#pragma once

#include "content/load/codec.h"

extern const KindInfo SPECIALISATION_KIND;
