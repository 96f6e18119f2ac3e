// Derives and checks what follows from a power's keys.
#pragma once

#include "content/load/loader.h"

void power_link(Loader *loader, const Record *record, void *def);
void powers_check_loops(Loader *loader);
// Warns of each power that the monster conjures too fast to be answered.
void powers_check_telegraphs(Loader *loader, const Record *record, const CreatureDef *monster);
