// The table of every kind of record. To add a kind, give it a DefKind, a schema and a row here.
#pragma once

#include "content/load/kind_table.h"

extern const KindInfo *const KINDS[KIND_COUNT + 1];
