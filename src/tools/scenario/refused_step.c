#include "tools/scenario/refused_step.h"

#include "base/text.h"
#include "protocol/refusals.h"
#include "text/rich_text.h"

const char *refused_step_text(const Content *content, const ScenarioStep *step, Refusal refusal,
                              Arena *arena) {
    PowerRef power = step->kind == STEP_USE || step->kind == STEP_BEGIN ? step->ref : 0;
    Message why = msg_power_refusal(arena, content, refusal, content_power(content, power));
    return text_format(arena, "the game refuses '%s' (%s)", step->text, rich_text(NULL, why, arena).text);
}
