#include "rules/story/plots.h"

#include "rules/narration.h"
#include "rules/report.h"
#include "rules/story/conversations.h"
#include "rules/symbols.h"
#include "world/itinerary.h"

void plots_set_flag(World *world, FlagKey key, bool set) {
    const FlagDef *flag = content_flag(world->content, key);
    if (!flag || flag->id >= FIRST_DEFINED_FLAG || !world_store_flag(world, key, set))
        return;
    jobs_push(&world->jobs, &(Job){JOB_FLAG, .flag = key, .amount = set});
    if (set && *flag->outcome) {
        NARRATE(world, INK_GOLD, msg_data(flag->outcome));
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

const PlotText *plots_step(const World *world, const PlotDef *plot, bool *is_passed_by) {
    const PlotText *first = plots_first_text(world, plot->steps);
    *is_passed_by = false;
    if (!first || !first->floor || itinerary_allows(world, first->floor))
        return first;
    Subjects subjects = symbols_about(world, world_hero(world), NULL);
    int depth = content_floor(world->content, first->floor)->depth;
    EACH (const PlotText, step, plot->steps)
        if (step->floor && content_floor(world->content, step->floor)->depth == depth &&
            symbols_hold(&step->when, &subjects) && itinerary_allows(world, step->floor))
            return step;
    *is_passed_by = true;
    return first;
}

static bool is_written(const World *world, PlotRef plot, Message words) {
    EACH (const QuestNote, entry, world->quest_notes)
        if (entry->plot == plot && message_equal(entry->said->message, words))
            return true;
    return false;
}

// An entry is written once, so the journal cannot outgrow the data.
void plots_write_quest_note(World *world, PlotRef plot, const char *text) {
    if (!world->is_scratch && !is_written(world, plot, msg_data(text)))
        VEC_PUSH(world->quest_notes, (QuestNote){plot, message_keep(msg_data(text))});
    NARRATE(world, INK_GOLD, msg_data(text));
    report_event(world, &(Event){EVENT_NOTE, .ref = plot, .text = text});
    report_rules_cue(world, CUE_QUEST, world_hero(world)->at);
}

void plots_announce_news(World *world) {
    EACH_CREATURE (block, &world->level)
        if (stat_block_is_bystander(block) && conversations_of(world, block->monster, block).has_news)
            NARRATE(world, INK_GOLD, MSG("{who:capital} has news.", MSG_WHO(world, block)));
}
