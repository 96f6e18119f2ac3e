#include "world/status_guise.h"

Side status_guise_side(const Content *content, const ActiveStatus *active) {
    Side asked = content_status(content, active->status)->guise.side;
    bool is_for_hero = side_is_heros(active->source_side) || active->source_side == SIDE_WILD;
    return asked != SIDE_ALLY || is_for_hero ? asked : active->source_side;
}

void status_guise_derive(const Content *content, StatBlock *block) {
    Guise guise = {0};
    EACH (const ActiveStatus, active, block->statuses) {
        const Guise *laid = &content_status(content, active->status)->guise;
        MonsterRef form = laid->form_mark ? active->form : laid->form;
        guise.form = form ? form : guise.form;
        guise.keeps = form ? laid->keeps : guise.keeps;
        guise.side = laid->has_side ? status_guise_side(content, active) : guise.side;
        guise.ai = laid->has_ai ? laid->ai : guise.ai;
        guise.has_side |= laid->has_side;
        guise.has_ai |= laid->has_ai;
    }
    block->guise = guise;
    stat_block_derive_side(block);
}
