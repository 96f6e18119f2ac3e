#include "rules/dialogue.h"

#include "rules/effects.h"
#include "rules/plots.h"
#include "rules/report.h"
#include "rules/shop.h"
#include "rules/symbols.h"

static StatBlock *speaker_of(const World *world) {
    return level_living(&world->level, world->avatar.prompt.speaker);
}

static void run_actions(World *world, EffectList actions) {
    StatBlock *speaker = speaker_of(world);
    effects_run_list(world, actions, world_hero(world), speaker, 0);
    if (speaker && world->avatar.prompt.kind == PROMPT_SHOP)
        shop_stock(world, speaker);
}

static void arrive_at(World *world, int node) {
    world->avatar.prompt.node = node;
    run_actions(world, plots_node(world, world->avatar.prompt.plot, node)->actions);
}

bool dialogue_begin(World *world, const StatBlock *speaker) {
    Opening opening = plots_opening(world, speaker);
    if (!opening.plot)
        return false;
    world->avatar.prompt = (Prompt){PROMPT_DIALOGUE, speaker->self, opening.plot};
    report_rules_cue(world, CUE_TALK, speaker->at);
    arrive_at(world, opening.node);
    return true;
}

int dialogue_choices(const World *world, const DialogueChoice *choices[MAX_CHOICES]) {
    const Prompt *prompt = &world->avatar.prompt;
    Subjects subjects = symbols_about(world, world_hero(world), speaker_of(world));
    int count = 0;
    EACH (const DialogueChoice, choice, plots_node(world, prompt->plot, prompt->node)->choices)
        if (count < MAX_CHOICES && symbols_hold(&choice->when, &subjects))
            choices[count++] = choice;
    return count;
}

Refusal dialogue_choose(World *world, int index) {
    const DialogueChoice *choices[MAX_CHOICES];
    int count = dialogue_choices(world, choices);
    if (index < 0 || index >= int_max(1, count))
        return REFUSAL_INVALID;
    if (count)
        run_actions(world, choices[index]->actions);
    if (world->avatar.prompt.kind != PROMPT_DIALOGUE)
        return REFUSAL_NONE;
    if (count && choices[index]->next_node >= 0)
        arrive_at(world, choices[index]->next_node);
    else
        world->avatar.prompt = (Prompt){0};
    return REFUSAL_NONE;
}
