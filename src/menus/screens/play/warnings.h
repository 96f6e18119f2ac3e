// Second thoughts: a question before a step into harm or a blast on a friend, and a warning at low health.
#pragma once

#include "menus/core/widgets.h"

typedef struct {
    Line text;
    Command command; // that a yes gives
} Question;

// Whether the command should wait for a yes. `plan` is only room to work in.
bool question_raise(Question *question, const Ui *ui, Command command, Plan *plan);
void question_draw(const Question *question, Ui *ui);

bool health_is_low(const Ui *ui);
void warning_draw_low_health(Ui *ui);
