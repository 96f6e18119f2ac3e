// What a painted trial has besides its room: a hero, a hand, a goal, and the moves that solved it.
#pragma once

#include "tools/workshop/painting/mod_files.h"
#include "tools/workshop/painting/painting.h"

ClassRef trial_plan_class(const TrialPlan *plan, const Content *content);
// The hand becomes the powers that the class starts with.
void trial_plan_set_class(TrialPlan *plan, const Content *content, ClassRef hero_class);
bool trial_plan_holds(const TrialPlan *plan, const char *power);
// Adds the power to the hand, or takes it out.
void trial_plan_switch(TrialPlan *plan, const char *power);
TrialPlan trial_plan_read(const Content *content, TrialRef trial);

// What must be done before it can be played; empty if nothing.
Message trial_plan_objection(const Painting *painting);
// Writes the keys that differ from those of `kept`, which is zeroed for a new trial.
void trial_plan_write(const Painting *painting, const TrialPlan *kept, const Content *content,
                      TextBlock block);
