#include "rules/effects/effect_wording.h"

Message wording_number(const EffectWording *w, Colour colour) {
    return w->is_vague ? w->number : msg_ink(colour, w->number);
}

Message wording_cells(const EffectWording *w) {
    return w->is_vague ? MSG_IN(w->arena, "as many cells as {amount}", w->number)
                       : msg_cells(w->arena, wording_number(w, INK_GOLD));
}

Message wording_rounds(const EffectWording *w) {
    return w->is_vague ? MSG_IN(w->arena, "as many rounds as {amount}", w->number)
                       : message_copy(w->arena, MSG_N("{n} round", "{n} rounds", w->number));
}

Message wording_ticks(const EffectWording *w) {
    return w->is_vague ? MSG_IN(w->arena, "as many ticks as {amount}", w->number)
                       : msg_time(w->arena, w->amount.high);
}

Message wording_counted_record(const EffectWording *w) {
    return w->effect->number > 1
               ? MSG_IN(w->arena, "{count} × {name}", msg_int((int)w->effect->number), w->record)
               : w->record;
}
