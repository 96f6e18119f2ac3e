// The keys of powers and their types, and of statuses, hazards and reactions.
#pragma once

#include "content/load/codec.h"

extern const KindInfo TYPE_KIND, POWER_KIND, CONJURE_KIND, GROUP_KIND, STATUS_KIND, HAZARD_KIND,
    REACTION_KIND;

// The row of the key that gives one of a power's numbers, and its value in a power.
const Field *power_number_field(PowerNumber number);
int power_number(const PowerDef *power, PowerNumber number);
