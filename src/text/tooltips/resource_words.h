// A resource in words: what fills it and what empties it.
#pragma once

#include "protocol/card.h"
#include "text/tooltips/perspective.h"

// Whole sentences, about the perspective's user. Empty for a pool that only regeneration and rest fill.
Message resource_sentences(const Perspective *perspective, Pool pool);
// A line for each resource that has such sentences.
void card_resources(Card *card, const Perspective *perspective, RefList resources);
