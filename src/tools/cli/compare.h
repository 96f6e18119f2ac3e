// `simulate --compare`: the same seeds without and with a mod.
#pragma once

#include "tools/cli/support.h"

// Plays a batch, and hands over its figures if that went well.
typedef CliStatus BatchPlayer(const CliOptions *options, const Content *content, cJSON **figures);

// The mod is the last that the options give.
CliStatus cli_compare(const CliOptions *options, BatchPlayer *play);
