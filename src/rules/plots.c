#include "rules/plots.h"

#include "rules/narration.h"
#include "rules/report.h"
#include "rules/symbols.h"

void plots_set_flag(World *world, FlagKey key, bool set) {
    const FlagDef *flag = content_flag(world->content, key);
    if (!flag || flag->id >= FIRST_DEFINED_FLAG || !world_store_flag(world, key, set))
        return;
    jobs_push(&world->jobs, &(Job){JOB_FLAG, .flag = key, .amount = set});
    if (set && *flag->outcome) {
        narrate_text(world, INK_GOLD, flag->outcome);
        report_rules_cue(world, CUE_QUEST, world_hero(world)->at);
    }
}

static void add_node(const World *world, Repertoire *repertoire, NodeRef ref) {
    const DialogueNode *node = plots_node(world, ref);
    if (*node->topic && repertoire->topics.count < MAX_CHOICES)
        repertoire->topics.items[repertoire->topics.count++] = ref;
    if (!*node->topic &&
        (!repertoire->opening.plot || node->news > plots_node(world, repertoire->opening)->news))
        repertoire->opening = ref;
    repertoire->has_news |= node->news;
}

// Within a plot the first opening wins, so that its last can be a fallback.
static void add_plot(const Subjects *subjects, PlotRef plot, MonsterRef voice, Repertoire *repertoire) {
    const World *world = subjects->world;
    bool has_opening = false;
    for (NodeRef ref = {plot}; ref.node < content_plot(world->content, plot)->dialogue.count; ref.node++) {
        const DialogueNode *node = plots_node(world, ref);
        if (node->speaker != voice || (has_opening && !*node->topic) || !symbols_hold(&node->when, subjects))
            continue;
        if (!content_plot_in_play(world->content, plot, world->seed))
            return;
        add_node(world, repertoire, ref);
        has_opening |= !*node->topic;
    }
}

Repertoire plots_repertoire(const World *world, MonsterRef voice, const StatBlock *speaker) {
    Repertoire repertoire = {0};
    Subjects subjects = symbols_about(world, world_hero(world), speaker);
    for (PlotRef plot = 1; voice && plot <= content_count(world->content, KIND_PLOT); plot++)
        add_plot(&subjects, plot, voice, &repertoire);
    return repertoire.opening.plot ? repertoire : (Repertoire){0};
}

const PlotText *plots_first_text(const World *world, PlotTextList texts) {
    Subjects subjects = symbols_about(world, world_hero(world), NULL);
    EACH (const PlotText, text, texts)
        if (symbols_hold(&text->when, &subjects))
            return text;
    return NULL;
}

void plots_write_journal(World *world, PlotRef plot, const char *text) {
    JournalEntry entry = {plot};
    line_add(&entry.line, INK_GOLD, "%s", text);
    VEC_PUSH(world->journal, entry);
    narrate(world, &entry.line);
    report_rules_cue(world, CUE_QUEST, world_hero(world)->at);
}
