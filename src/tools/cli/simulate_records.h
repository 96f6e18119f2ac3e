// One line of JSON for each run of a batch.
#pragma once

#include "tools/cli/simulate_report.h"

// False, with `errno` set, if they could not all be written.
bool cli_write_records(const Batch *batch, const char *path);
