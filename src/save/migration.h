// Brings a snapshot that an earlier version wrote up to today's format, before it is read.
#pragma once

#include <cJSON.h>

// Leaves alone whatever it does not recognise, NULL included, for the reader to report.
void migrate_snapshot(cJSON *snapshot);
