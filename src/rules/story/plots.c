#include "rules/story/plots.h"

#include "rules/narration.h"
#include "rules/report.h"
#include "rules/story/conversations.h"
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

void plots_announce_news(World *world) {
    EACH_CREATURE (block, &world->level)
        if (block->side == SIDE_NEUTRAL && repertoire_of(world, block->monster, block).has_news)
            narrate_text(world, INK_GOLD, narration_subject(world, block, "", " has news.").text);
}
