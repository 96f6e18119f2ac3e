// Finds what a mod says to no effect: records that nothing uses, and keys that mean nothing where they stand.
// It all loads, so only `check` asks.
#pragma once

#include "content/content.h"

void idle_check(const Content *content, Diagnostics *diagnostics);
