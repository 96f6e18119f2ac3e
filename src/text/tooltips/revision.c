#include "text/tooltips/revision.h"

#include "game/game_state.h"
#include "rules/combat/revisions.h"
#include "text/tooltips/cards.h"
#include "text/tooltips/effect_words.h"

static void state_rule(Card *card, const RevisionDef *revision) {
    card_say(card, MSG("{name}: {sentences}", msg_ink(INK_SUSTAINED, msg_data(revision->head.name)),
                       msg_data(revision->head.description)));
}

void card_revisions(Card *card, const World *world, const StatBlock *block, CreatureDetail detail) {
    Message names = {0};
    for (RevisionRef ref = 1; ref <= world->record.terms.revision; ref++) {
        const RevisionDef *revision = content_revision(world->content, ref);
        if (!stat_block_is_hero(block) && !revisions_bind(world, ref, block))
            continue;
        if (detail == DETAIL_BRIEF)
            names = list_with(&card->arena, names, msg_data(revision->head.name));
        else
            state_rule(card, revision);
    }
    if (!message_is_empty(names))
        card_say(card, msg_ink(INK_SUSTAINED, MSG("Revisions: {names}.", names)));
}

Card card_of_revisions_in_force(const Game *game) {
    RevisionRef top = game->world.record.terms.revision;
    Card card = {0};
    card.title = MSG_IN(&card.arena, "Revision {number}", msg_int(top));
    card.icon = content_revision(game_content(game), top)->icon;
    for (RevisionRef ref = 1; ref <= top; ref++)
        state_rule(&card, content_revision(game_content(game), ref));
    return card;
}
