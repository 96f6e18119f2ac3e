// The keys of the one [rules] record.
#pragma once

#include "content/load/codec.h"

extern const KindInfo RULES_KIND;
