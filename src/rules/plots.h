// Plot flags, and which conversation a creature would open with.
#pragma once

#include "world/world.h"

// Queues the flag's actions if this changes it. Defined flags cannot be set.
void plots_set_flag(World *world, FlagKey key, bool set);

typedef struct {
    PlotRef plot; // 0 if it has nothing to say
    int node;
} Opening;

Opening plots_opening(const World *world, const StatBlock *speaker);

static inline const DialogueNode *plots_node(const World *world, PlotRef plot, int node) {
    return &content_plot(world->content, plot)->dialogue.items[node];
}
