// `key~=value` gives new numbers to one line that a record already has. It cannot add or alter a behaviour,
// so a scenario can state the numbers that it depends on and still test the shipped record.
#pragma once

#include "content/load/loader.h"

// Applies the record's `~=` lines, and takes them out. Inheritance must be done.
void record_retune(Loader *loader, Record *record);
