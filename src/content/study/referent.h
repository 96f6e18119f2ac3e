// Tells whether two lookups are of the same thing, though one is a draft's and the other a whole load's.
#pragma once

#include "content/load/loader.h"
#include "content/study/study.h"

Referent referent_of(const Loader *loader, const Lookup *lookup);
