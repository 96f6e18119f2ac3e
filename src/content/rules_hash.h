// A hash of all in the data that can change how commands play out. Comments, layout, words, art and sound are
// left out, so that changing them leaves journals replayable.
#pragma once

#include "content/content.h"

uint64_t content_rules_hash(const Content *content);
// For the loader, while the records still have their lines.
void rules_hash_compute(Content *content);
