// A rule of fit, as a description of the powers that pass it.
#pragma once

#include "text/tooltips/perspective.h"

// "powers that deal damage, but not those that are channelled". Empty unless the rule is a list of qualities
// that a power must have or lack.
Message fit_words(const Perspective *perspective, const Formula *fits);
