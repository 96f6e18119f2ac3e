#include "content/link/plot_link_dialogue.h"

static void link_choices(Loader *loader, const DialogueNode *node, const Entry *entry, const NameMap *nodes) {
    Entry *const *elements = entries_of_array(entry->children, "choices");
    DialogueChoice *choices = loader_writable(node->choices.items);
    if (node->choices.count > MAX_CHOICES)
        loader_error(loader, elements[MAX_CHOICES]->value_place, "a node may have at most %d choices",
                     MAX_CHOICES);
    for (int i = 0; i < node->choices.count; i++) {
        choices[i].next_node = name_map_get(nodes, span_of(choices[i].next)) - 1;
        if (choices[i].next_node < 0 && *choices[i].next)
            loader_unknown_in(loader, entry_member_place(elements[i], "next"), "dialogue node",
                              span_of(choices[i].next), nodes);
        if (entries_find(elements[i]->children, "needs") && !*choices[i].why)
            loader_error(loader, entry_member_place(elements[i], "needs"),
                         "a choice with \"needs\" must tell the player what it needs, in \"why\"");
    }
}

static void check_reachable(Loader *loader, const PlotDef *plot, Entry *const *elements) {
    bool *reached = memory_alloc(plot->dialogue.count, sizeof *reached);
    VEC(int) open = {0};
    for (int i = 0; i < plot->dialogue.count; i++)
        if (entries_find(elements[i]->children, "speaker"))
            VEC_PUSH(open, i);
    while (open.count) {
        int node = open.items[--open.count];
        if (node < 0 || reached[node])
            continue;
        reached[node] = true;
        EACH (const DialogueChoice, choice, plot->dialogue.items[node].choices)
            VEC_PUSH(open, choice->next_node);
    }
    for (int i = 0; i < plot->dialogue.count; i++)
        if (!reached[i])
            loader_error(
                loader, entry_member_place(elements[i], "id"),
                "dialogue node '%s' is unreachable: give it a \"speaker\", or a choice that leads here",
                plot->dialogue.items[i].id);
    VEC_FREE(open);
    free(reached);
}

static bool leads_out(const DialogueNode *node, const bool *can_be_left) {
    EACH (const DialogueChoice, choice, node->choices)
        if (choice->next_node < 0 || can_be_left[choice->next_node])
            return true;
    return node->choices.count == 0;
}

static void check_exits(Loader *loader, const PlotDef *plot, Entry *const *elements) {
    bool *can_be_left = memory_alloc(plot->dialogue.count, sizeof *can_be_left);
    for (bool spreading = true; spreading;) {
        spreading = false;
        for (int i = plot->dialogue.count - 1; i >= 0; i--)
            if (!can_be_left[i] && leads_out(&plot->dialogue.items[i], can_be_left))
                spreading = can_be_left[i] = true;
    }
    for (int i = 0; i < plot->dialogue.count; i++)
        if (!can_be_left[i])
            loader_error(loader, entry_member_place(elements[i], "id"),
                         "dialogue node '%s' cannot be left: no choices from here end the talk",
                         plot->dialogue.items[i].id);
    free(can_be_left);
}

static void tell_of_node(const Loader *loader, const PlotDef *plot, const Entry *name, bool declares) {
    if (name)
        loader_tell(loader, name->value,
                    (Lookup){AMONG_NODES, plot, .declares = declares, .place = name->value_place});
}

static void tell_of_nodes(const Loader *loader, const PlotDef *plot, Entry *const *elements) {
    for (int i = 0; i < plot->dialogue.count; i++) {
        tell_of_node(loader, plot, entries_find(elements[i]->children, "id"), true);
        EACH_ENTRY (choice, elements[i]->children)
            tell_of_node(loader, plot, entries_find(choice->children, "next"), false);
    }
}

void plot_link_dialogue(Loader *loader, const PlotDef *plot, Entry *const *elements) {
    int errors_before = loader->diagnostics->error_count;
    NameMap nodes = {0};
    if (loader->listener)
        tell_of_nodes(loader, plot, elements);
    for (int i = 0; i < plot->dialogue.count; i++) {
        const char *id = plot->dialogue.items[i].id;
        if (name_map_get(&nodes, span_of(id)))
            loader_error(loader, entry_member_place(elements[i], "id"), "duplicate dialogue node '%s'", id);
        else if (*id)
            name_map_set(&nodes, id, i + 1);
    }
    for (int i = 0; i < plot->dialogue.count; i++)
        link_choices(loader, &plot->dialogue.items[i], elements[i], &nodes);
    name_map_free(&nodes);
    if (loader->diagnostics->error_count != errors_before)
        return;
    check_reachable(loader, plot, elements);
    check_exits(loader, plot, elements);
}
