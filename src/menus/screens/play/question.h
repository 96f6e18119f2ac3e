// Asks for a yes before a risky command is given. Its state is the Risk that it asks about.
#pragma once

#include "game/risks.h"
#include "protocol/message.h"

Message question_about(Arena *arena, const Risk *risk);
