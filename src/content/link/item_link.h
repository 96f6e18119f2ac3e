// Derives and checks what follows from the keys of items, affixes, loot tables and pouches.
#pragma once

#include "content/load/loader.h"

void item_link(Loader *loader, const Record *record, void *def);
void items_link_all(Loader *loader);
void affix_link(Loader *loader, const Record *record, void *def);
void loot_link_all(Loader *loader);
void pouches_link_all(Loader *loader);
