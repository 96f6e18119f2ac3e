#include "tools/bot/roaming/talk.h"

// These limits stop a dialogue that loops from holding the bot for ever.
enum { MOST_TALKS = 2, MOST_TALKS_TO_FIND_WARES = 5, MOST_ANSWERS = 10, MOST_APPROACHES = 60 };

static TalkRecord *talk_record(FloorMemory *here, ActorId actor) {
    EACH (TalkRecord, known, here->met)
        if (known->actor == actor)
            return known;
    VEC_PUSH(here->met, (TalkRecord){actor});
    return &here->met.items[here->met.count - 1];
}

TalkRecord *talk_speaker(Outlook *outlook) {
    EACH (const ActorView, actor, outlook->scene->actors)
        if (actor->monster == outlook->prompt.speaker && point_steps(actor->at, outlook->hero.at) <= 1)
            return talk_record(&outlook->memory->here, actor->id);
    return talk_record(&outlook->memory->here, 0);
}

static bool is_worth_talking_to(Outlook *outlook, const ActorView *actor) {
    bool sells = content_monster(outlook->content, actor->monster)->stock;
    if (!(actor->talks || sells) || actor->side != SIDE_NEUTRAL)
        return false;
    const TalkRecord *known = talk_record(&outlook->memory->here, actor->id);
    if (known->approaches >= MOST_APPROACHES)
        return false;
    if (sells && !known->shopped)
        return known->talks < MOST_TALKS_TO_FIND_WARES;
    return actor->talks &&
           known->talks < (actor->has_news ? MOST_TALKS : outlook->run.depth == outlook->run.deepest);
}

bool bot_greet(Outlook *outlook) {
    EACH (const ActorView, actor, outlook->scene->actors) {
        if (is_worth_talking_to(outlook, actor) &&
            outlook_choose(outlook, (Command){COMMAND_TRAVEL, actor->at})) {
            talk_record(&outlook->memory->here, actor->id)->approaches++;
            return true;
        }
    }
    return false;
}

// A player can tell from its words that a choice opens a shop or undoes a build; the bot looks it up.
static bool choice_does(const Content *content, const char *text, EffectKind kind) {
    for (PlotRef plot = 1; plot <= content_count(content, KIND_PLOT); plot++)
        EACH (const DialogueNode, node, content_plot(content, plot)->dialogue)
            EACH (const DialogueChoice, choice, node->choices)
                if (choice->text == text)
                    return effects_find(choice->actions, kind);
    return false;
}

// Unless it wants the shop, the bot answers at random, so that different seeds take different branches of a
// quest.
static int pick_answer(Outlook *outlook, bool seeks_wares) {
    int answer = -1;
    int options = 0;
    for (int i = 0; i < outlook->prompt.choices.count; i++) {
        const char *text = outlook->prompt.choices.items[i].words.text;
        if (outlook->prompt.choices.items[i].closed)
            continue;
        if (seeks_wares && choice_does(outlook->content, text, EFFECT_SHOP))
            return i;
        if (!choice_does(outlook->content, text, EFFECT_RESPEC) &&
            rng_below(&outlook->memory->rng, ++options) == 0)
            answer = i;
    }
    return answer;
}

bool bot_converse(Outlook *outlook) {
    BotMemory *memory = outlook->memory;
    if (outlook->prompt.kind != PROMPT_DIALOGUE) {
        memory->answers = 0;
        return false;
    }
    TalkRecord *known = talk_speaker(outlook);
    if (memory->answers++ == 0)
        known->talks++;
    bool has_heard_enough = memory->answers > MOST_ANSWERS && !outlook->prompt.binding;
    int answer = has_heard_enough ? -1 : pick_answer(outlook, !known->shopped);
    return (answer >= 0 && outlook_choose(outlook, (Command){COMMAND_CHOOSE, .index = answer})) ||
           outlook_choose(outlook, (Command){COMMAND_CANCEL});
}
