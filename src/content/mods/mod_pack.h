// Making a zip of a mod's folder.
#pragma once

#include "base/diagnostics.h"

enum { MOST_PACKED_BYTES = 512 << 20 }; // of a mod that is packed or installed

// Leaves out hidden files, editors' backups, links and other zips. The zip is whole or absent: false, with
// the cause in `problems`, leaves none.
bool mod_pack(const char *folder, const char *zip, Diagnostics *problems);
