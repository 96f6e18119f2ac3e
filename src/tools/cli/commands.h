// Each is defined in the file of its name.
#pragma once

#include "tools/cli/options.h"

extern const CliCommand CLI_PLAY, CLI_CHECK, CLI_DESCRIBE, CLI_REFERENCE, CLI_FLOOR, CLI_SCENARIO, CLI_TRIAL,
    CLI_SIMULATE, CLI_INSPECT, CLI_REPLAY, CLI_WATCH, CLI_TEXTS, CLI_NEW_MOD, CLI_PACK, CLI_INSTALL, CLI_LSP;
