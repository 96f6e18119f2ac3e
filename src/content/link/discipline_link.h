// Gives each class its disciplines, and checks its tree against them.
#pragma once

#include "content/load/loader.h"

void disciplines_link(Loader *loader);
