#include "text/tooltips/resource_words.h"

#include "protocol/phrases.h"
#include "text/tooltips/effects.h"
#include "text/tooltips/formulas/formula_words.h"

static Message round_sentence(const Perspective *perspective, const Formula *formula, Message pattern) {
    if (!formula_given(formula))
        return (Message){0};
    Amount amount = amount_of(perspective, formula);
    Message words = message_copy(perspective->arena, MSG_WITH(pattern, amount_lead(perspective, &amount)));
    return sentence_of(perspective->arena, amount_finish(perspective, &amount, words));
}

Message resource_sentences(const Perspective *perspective, Pool pool) {
    const ResourceDef *def = content_pool(perspective_content(perspective), pool);
    Perspective owner = *perspective;
    owner.is_one_power = false; // its hooks answer every power
    Perspective each_round = perspective_for_hook(owner, HOOK_ROUND);
    return message_copy(
        perspective->arena,
        MSG_SENTENCES(
            traits_sentences(&owner, &def->traits),
            round_sentence(&each_round, &def->gain, MSG_PATTERN("each round it rises by {amount}")),
            round_sentence(&each_round, &def->decay, MSG_PATTERN("each round it falls by {amount}")),
            def->rests ? (Message){0} : MSG("Resting does not fill it.")));
}

void card_resources(Card *card, const Perspective *perspective, RefList resources) {
    EACH (const DefRef, resource, resources) {
        const ResourceDef *def = content_pool(perspective_content(perspective), *resource - 1);
        Message name = msg_pool(perspective_content(perspective), *resource - 1);
        if (!def->rests || def->traits.hook_bits || def->traits.modifiers.count ||
            formula_given(&def->gain) || formula_given(&def->decay))
            card_say(card, MSG("{pool:capital}: {sentences}", name,
                               resource_sentences(perspective, *resource - 1)));
    }
}
