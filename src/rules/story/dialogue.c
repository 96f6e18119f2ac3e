#include "rules/story/dialogue.h"

#include "rules/effects/effects.h"
#include "rules/items/shop.h"
#include "rules/report.h"
#include "rules/story/conversations.h"
#include "rules/symbols.h"

#include <string.h>

static StatBlock *speaker_of(const World *world) {
    return level_living(&world->level, world->avatar.prompt.speaker);
}

static void run_actions(World *world, EffectList actions) {
    StatBlock *speaker = speaker_of(world);
    effects_run_list(world, actions, world_hero(world), speaker, 0);
    if (speaker && world->avatar.prompt.kind == PROMPT_SHOP)
        shop_stock(world, speaker);
}

static NodeRef open_node(const World *world) {
    return (NodeRef){world->avatar.prompt.plot, world->avatar.prompt.node};
}

static void arrive_at(World *world, NodeRef node) {
    world->avatar.prompt.plot = node.plot;
    world->avatar.prompt.node = node.node;
    run_actions(world, conversations_node(world, node)->actions);
}

bool dialogue_begin(World *world, MonsterRef voice, const StatBlock *speaker) {
    NodeRef opening = conversations_of(world, voice, speaker).opening;
    if (!opening.plot)
        return false;
    world->avatar.prompt =
        (Prompt){PROMPT_DIALOGUE, speaker ? speaker->self : (CreatureHandle){0}, .voice = voice};
    report_rules_cue(world, CUE_TALK, (speaker ? speaker : world_hero(world))->at);
    arrive_at(world, opening);
    return true;
}

typedef struct {
    ChoiceView view;
    EffectList actions;
    NodeRef next;
} Answer;

typedef struct {
    Answer items[MAX_CHOICES];
    int count;
} Answers;

static void add_own_choices(const World *world, Answers *answers) {
    Subjects subjects = symbols_about(world, world_hero(world), speaker_of(world));
    NodeRef node = open_node(world);
    EACH (const DialogueChoice, choice, conversations_node(world, node)->choices)
        if (symbols_hold(&choice->when, &subjects))
            answers->items[answers->count++] =
                (Answer){{msg_data(choice->text), choice->why, !symbols_hold(&choice->needs, &subjects),
                          .weighty = choice->actions.count > 0},
                         choice->actions,
                         {choice->next_node < 0 ? 0 : node.plot, choice->next_node}};
}

static void ensure_way_out(Answers *answers) {
    EACH (const Answer, answer, *answers)
        if (!answer->view.closed)
            return;
    answers->count = int_min(answers->count + 1, MAX_CHOICES);
    answers->items[answers->count - 1] = (Answer){{MSG("Leave."), ""}};
}

// Other topics go before the last choice, which is usually the farewell.
static void add_topics(const World *world, Answers *answers) {
    Conversations conversations = conversations_of(world, world->avatar.prompt.voice, speaker_of(world));
    EACH (const NodeRef, topic, conversations.topics) {
        if (answers->count == MAX_CHOICES)
            return;
        const DialogueNode *node = conversations_node(world, *topic);
        answers->items[answers->count] = answers->items[answers->count - 1];
        answers->items[answers->count++ - 1] =
            (Answer){{msg_data(node->topic), "", .news = node->news, .weighty = node->actions.count > 0},
                     .next = *topic};
    }
}

static Answers answers_on_offer(const World *world) {
    const DialogueNode *node = conversations_node(world, open_node(world));
    Answers answers = {0};
    add_own_choices(world, &answers);
    ensure_way_out(&answers);
    if (node->speaker && !*node->topic)
        add_topics(world, &answers);
    return answers;
}

void dialogue_describe(const World *world, PromptView *view) {
    const DialogueNode *node = conversations_node(world, open_node(world));
    Answers answers = answers_on_offer(world);
    view->speaker = world->avatar.prompt.voice;
    view->words = msg_data(node->text);
    view->binding = node->binding;
    view->line = hash_bytes(content_plot(world->content, world->avatar.prompt.plot)->guid_hash, node->text,
                            strlen(node->text));
    EACH (const Answer, answer, answers)
        view->choices.items[view->choices.count++] = answer->view;
}

Refusal dialogue_choose(World *world, int index) {
    Answers answers = answers_on_offer(world);
    if (index < 0 || index >= answers.count)
        return REFUSAL_INVALID;
    const Answer *answer = &answers.items[index];
    if (answer->view.closed)
        return REFUSAL_CLOSED;
    run_actions(world, answer->actions);
    if (world->avatar.prompt.kind != PROMPT_DIALOGUE)
        return REFUSAL_NONE;
    if (answer->next.plot)
        arrive_at(world, answer->next);
    else
        world->avatar.prompt = (Prompt){0};
    return REFUSAL_NONE;
}

bool dialogue_is_binding(const World *world) {
    return world->avatar.prompt.kind == PROMPT_DIALOGUE &&
           conversations_node(world, open_node(world))->binding;
}
