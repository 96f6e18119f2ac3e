// Words for the side, form and behaviour that a status gives.
#pragma once

#include "text/tooltips/perspective.h"

// Empty if the status gives none.
Message guise_sentences(const Perspective *perspective, Guise guise);
