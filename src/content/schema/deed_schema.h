// The keys of a deed.
#pragma once

#include "content/load/codec.h"

extern const KindInfo DEED_KIND;
