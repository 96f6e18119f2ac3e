// Asks for a yes before a risky command is given. Its state is the Risk that it asks about.
#pragma once

#include "game/risks.h"

Line question_about(const Risk *risk);
