// Declared in game.h: the queries about quests, companions and the ending.
#include "game/game_state.h"
#include "rules/ai/companions.h"
#include "rules/ai/orders.h"
#include "rules/story/conversations.h"
#include "rules/story/plots.h"
#include "rules/symbols.h"

static bool has_entries(const World *world, PlotRef plot) {
    EACH (const QuestNote, entry, world->quest_notes)
        if (entry->plot == plot)
            return true;
    return false;
}

static QuestView view_quest(const World *world, PlotRef ref) {
    const PlotDef *plot = content_plot(world->content, ref);
    bool is_passed_by = false;
    const PlotText *step = plots_step(world, plot, &is_passed_by);
    QuestView view = {ref, QUEST_OPEN, msg_data(step ? step->text : NULL), step ? step->floor : 0,
                      step ? step->face : 0};
    if (!world_has_plot(world, ref))
        return (QuestView){0};
    EACH (const FlagDef, flag, plot->flags)
        if (*flag->outcome && world_flag_is_stored(world, flag->key))
            return (QuestView){ref, QUEST_RESOLVED, msg_data(flag->outcome), .face = view.face};
    if (!step && !has_entries(world, ref))
        return (QuestView){0};
    Subjects hero = symbols_about(world, world_hero(world), NULL);
    if (is_passed_by)
        return (QuestView){ref, QUEST_LAPSED,
                           *plot->passed_by ? msg_data(plot->passed_by) : MSG("You went another way."),
                           .face = view.face};
    if (symbols_value(&plot->lapses, &hero))
        return (QuestView){ref, QUEST_LAPSED, MSG("It is too late for this now."), .face = view.face};
    return view;
}

int game_quests(const Game *game, QuestView *quests, int capacity) {
    const World *world = &game->world;
    int count = 0;
    // Plot 0 holds the entries that no plot wrote.
    for (QuestState state = QUEST_OPEN; state <= QUEST_LAPSED; state++)
        for (PlotRef plot = 0; plot <= content_count(world->content, KIND_PLOT) && count < capacity; plot++) {
            QuestView view = view_quest(world, plot);
            if (view.state == state)
                quests[count++] = view;
        }
    return count;
}

int game_quest_notes(const Game *game, PlotRef plot, Message *entries, int capacity) {
    int too_old = -capacity;
    EACH (const QuestNote, entry, game->world.quest_notes)
        too_old += entry->plot == plot;
    int count = 0;
    EACH (const QuestNote, entry, game->world.quest_notes)
        if (entry->plot == plot && too_old-- <= 0)
            entries[count++] = entry->said->message;
    return count;
}

static const PlotText *text_in_play(const World *world, PlotRef plot, PlotTextList texts) {
    return world_has_plot(world, plot) ? plots_first_text(world, texts) : NULL;
}

const PlotText *game_ending(const Game *game) {
    const World *world = &game->world;
    const PlotText *ending = NULL;
    for (PlotRef plot = content_count(world->content, KIND_PLOT); plot > 0 && !ending; plot--)
        ending = text_in_play(world, plot, content_plot(world->content, plot)->endings);
    return world->record.state == RUN_WON ? ending : NULL;
}

int game_epilogue(const Game *game, const PlotText **lines, int capacity) {
    const World *world = &game->world;
    int count = 0;
    for (PlotRef plot = 1; plot <= content_count(world->content, KIND_PLOT) && count < capacity; plot++) {
        lines[count] = text_in_play(world, plot, content_plot(world->content, plot)->epilogue);
        count += lines[count] != NULL;
    }
    return count;
}

People game_people(const Game *game) {
    return (People){game->world.level.people.items, game->world.level.people.count};
}

PartyView game_party(const Game *game) {
    const World *world = &game->world;
    Party party = companions_of(world);
    PartyView view = {0};
    EACH (StatBlock *, member, party) {
        const StatBlock *block = *member;
        view.items[view.count++] = (CompanionView){stat_block_id(block),
                                                   block->monster,
                                                   block->at,
                                                   block->pools[POOL_HEALTH],
                                                   stat_block_max(block, POOL_HEALTH),
                                                   orders_in_force(world, block),
                                                   conversations_of(world, block->monster, block).has_news};
    }
    return view;
}
