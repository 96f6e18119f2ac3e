// Warns of a quest or a key that some route takes up and then leaves with nowhere to go.
#pragma once

#include "content/load/loader.h"

void strand_check_all(Loader *loader);
