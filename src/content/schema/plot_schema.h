// The keys of a plot's JSON file.
#pragma once

#include "content/load/codec.h"

extern const KindInfo PLOT_KIND;
