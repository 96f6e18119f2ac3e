#include "rules/plots.h"

#include "rules/symbols.h"

void plots_set_flag(World *world, FlagKey key, bool set) {
    const FlagDef *flag = content_flag(world->content, key);
    if (flag && flag->id < FIRST_DEFINED_FLAG && world_store_flag(world, key, set))
        jobs_push(&world->jobs, &(Job){JOB_FLAG, .flag = key, .amount = set});
}

Opening plots_opening(const World *world, const StatBlock *speaker) {
    if (speaker->side != SIDE_NEUTRAL)
        return (Opening){0};
    Subjects subjects = symbols_about(world, world_hero(world), speaker);
    for (PlotRef plot = 1; plot <= content_count(world->content, KIND_PLOT); plot++) {
        for (int index = 0; index < content_plot(world->content, plot)->dialogue.count; index++) {
            const DialogueNode *node = plots_node(world, plot, index);
            if (node->speaker == speaker->monster && symbols_hold(&node->when, &subjects))
                return (Opening){plot, index};
        }
    }
    return (Opening){0};
}
