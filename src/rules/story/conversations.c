#include "rules/story/conversations.h"

#include "rules/symbols.h"

static void add_node(const World *world, Conversations *conversations, NodeRef ref) {
    const DialogueNode *node = conversations_node(world, ref);
    if (*node->topic && conversations->topics.count < MAX_CHOICES)
        conversations->topics.items[conversations->topics.count++] = ref;
    if (!*node->topic && (!conversations->opening.plot ||
                          node->news > conversations_node(world, conversations->opening)->news))
        conversations->opening = ref;
    conversations->has_news |= node->news;
}

// Within a plot the first opening wins, so that its last can be a fallback.
static void add_plot(const Subjects *subjects, PlotRef plot, MonsterRef voice, Conversations *conversations) {
    const World *world = subjects->world;
    bool has_opening = false;
    for (NodeRef ref = {plot}; ref.node < content_plot(world->content, plot)->dialogue.count; ref.node++) {
        const DialogueNode *node = conversations_node(world, ref);
        if (node->speaker != voice || (has_opening && !*node->topic) || !symbols_hold(&node->when, subjects))
            continue;
        if (!world_has_plot(world, plot))
            return;
        add_node(world, conversations, ref);
        has_opening |= !*node->topic;
    }
}

Conversations conversations_of(const World *world, MonsterRef voice, const StatBlock *speaker) {
    Conversations conversations = {0};
    Subjects subjects = symbols_about(world, world_hero(world), speaker);
    for (PlotRef plot = 1; voice && plot <= content_count(world->content, KIND_PLOT); plot++)
        add_plot(&subjects, plot, voice, &conversations);
    return conversations.opening.plot ? conversations : (Conversations){0};
}
