// All that `check` looks at, for commands that check a mod before they act on it.
#pragma once

#include "tools/cli/support.h"

// Prints the problems to stderr, and returns whether none was an error.
bool cli_check_passes(const CliOptions *options, const ContentSources *sources);
