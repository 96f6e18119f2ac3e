// Plot flags, and which conversation a creature would open with.
#pragma once

#include "world/world.h"

// Queues the flag's actions if this changes it. Defined flags cannot be set.
void plots_set_flag(World *world, FlagKey key, bool set);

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
} Repertoire;

// `speaker` is who formulas call the target, and may be NULL.
Repertoire plots_repertoire(const World *world, MonsterRef voice, const StatBlock *speaker);
// The first that holds, or NULL.
const PlotText *plots_first_text(const World *world, PlotTextList texts);

void plots_write_journal(World *world, PlotRef plot, const char *text);

static inline const DialogueNode *plots_node(const World *world, NodeRef ref) {
    return &content_plot(world->content, ref.plot)->dialogue.items[ref.node];
}
