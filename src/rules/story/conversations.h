// Which conversation a creature would open with, and what else it could be asked.
#pragma once

#include "world/world.h"

typedef struct {
    PlotRef plot; // 0 for none
    int node;
} NodeRef;

// What a speaker has to say just now.
typedef struct {
    NodeRef opening;
    struct {
        NodeRef items[MAX_CHOICES];
        int count;
    } topics;
    bool has_news;
} Conversations;

// `speaker` is who formulas call the target, and may be NULL.
Conversations conversations_of(const World *world, MonsterRef voice, const StatBlock *speaker);

static inline const DialogueNode *conversations_node(const World *world, NodeRef ref) {
    return &content_plot(world->content, ref.plot)->dialogue.items[ref.node];
}
