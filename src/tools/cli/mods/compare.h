// `simulate --compare`: the same seeds without and with a mod.
#pragma once

#include "tools/cli/simulate_report.h"
#include "tools/cli/support.h"

// Plays a batch and hands it over, to be freed whatever the status.
typedef CliStatus BatchPlayer(const CliOptions *options, const Content *content, Batch *batch);

// The mod is the last that the options give.
CliStatus cli_compare(const CliOptions *options, BatchPlayer *play);
