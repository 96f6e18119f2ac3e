#include "rules/preview/turn_results.h"

#include "rules/preview/threats.h"
#include "rules/preview/viewer.h"

// The first pass has everything hit, and gives the places that are shown. The next two are the hero's worst
// case and best, since a foe whom the hero misses is still there to strike.
static const Dice DICE[MOST_PASSES] = {{LUCK_MOST, LUCK_MOST},
                                       {LUCK_LEAST, LUCK_MOST},
                                       {LUCK_MOST, LUCK_LEAST},
                                       {LUCK_LEAST, LUCK_LEAST},
                                       {LUCK_MIXED, LUCK_MIXED}};

typedef struct CellTally {
    int16_t listed;          // its index among the preview's cells, plus one
    uint8_t struck, painted; // a bit for each pass
} CellTally;

void turn_results_init(TurnResults *results, const World *real, TurnPreview *preview) {
    Rect box = real->cache.visible_box;
    *results =
        (TurnResults){real, preview, .tallies = memory_alloc(box.width * box.height, sizeof(CellTally))};
}

static bool rolls_alike(Luck a, Luck b, uint64_t decided) {
    bool chances_differ = (a == LUCK_LEAST) != (b == LUCK_LEAST);
    bool amounts_differ = (a == LUCK_MOST) != (b == LUCK_MOST);
    return !(chances_differ && decided & DECIDED_CHANCE) && !(amounts_differ && decided & DECIDED_AMOUNT);
}

static bool repeats_a_pass(const TurnResults *results, Dice dice) {
    for (int i = 0; i < results->passes.count; i++) {
        Dice earlier = results->passes.items[i].dice;
        if (rolls_alike(dice.heros, earlier.heros, results->passes.items[i].heros) &&
            rolls_alike(dice.others, earlier.others, results->passes.items[i].others))
            return true;
    }
    return false;
}

bool turn_results_next_dice(TurnResults *results, Dice *dice) {
    while (results->tried < MOST_PASSES) {
        *dice = DICE[results->tried++];
        if (!repeats_a_pass(results, *dice))
            return true;
    }
    return false;
}

static void find_paint_from_nowhere(TurnResults *results, World *scratch) {
    const World *real = results->real;
    if (!real->cache.threatened.count)
        return;
    threats_repaint(scratch);
    EACH (const int, index, real->cache.threatened) {
        Tick shown = real->shown.cells[*index].danger_at;
        Tick known = scratch->cache.threats[*index].by_foes;
        if (shown && (!known || shown < known))
            VEC_PUSH(results->paint_from_nowhere,
                     (Point){*index % real->level.width, *index / real->level.width});
    }
}

void turn_results_begin(TurnResults *results, World *scratch) {
    if (!results->passes.count)
        find_paint_from_nowhere(results, scratch);
    pass_results_begin(&results->creatures, scratch);
}

static CellTally *tally_at(const TurnResults *results, Point at) {
    Rect box = results->real->cache.visible_box;
    return &results->tallies[(at.y - box.y) * box.width + at.x - box.x];
}

static PreviewCell *list_cell(const TurnResults *results, Point at) {
    TurnPreview *preview = results->preview;
    CellTally *tally = tally_at(results, at);
    if (!tally->listed) {
        preview->cells.items[preview->cells.count++] = (PreviewCell){at};
        tally->listed = (int16_t)preview->cells.count;
    }
    return &preview->cells.items[tally->listed - 1];
}

static bool can_list(const TurnResults *results, Point at) {
    return perception_in_view(results->real, at) &&
           (tally_at(results, at)->listed || results->preview->cells.count < PREVIEW_CELLS);
}

static Tick sooner(Tick a, Tick b) {
    return a && b ? int_min(a, b) : a + b;
}

static void note_paint(const TurnResults *results, Point at, Tick lands_at) {
    if (!lands_at || !can_list(results, at))
        return;
    PreviewCell *cell = list_cell(results, at);
    cell->danger_at = sooner(cell->danger_at, lands_at);
    tally_at(results, at)->painted |= (uint8_t)(1U << results->passes.count);
}

static void note_strike(const TurnResults *results, Point at, Tick when) {
    if (!can_list(results, at))
        return;
    PreviewCell *cell = list_cell(results, at);
    cell->struck_at = sooner(cell->struck_at, int_max(1, when));
    tally_at(results, at)->struck |= (uint8_t)(1U << results->passes.count);
}

static void note_cells(const TurnResults *results, const World *scratch) {
    EACH (const CellOutcome, outcome, scratch->notes.cells) {
        if (outcome->reaction && can_list(results, outcome->at) && !list_cell(results, outcome->at)->reaction)
            list_cell(results, outcome->at)->reaction = outcome->reaction;
        if (outcome->by_foe)
            note_strike(results, outcome->at, outcome->when);
    }
    int width = scratch->level.width;
    EACH (const int, index, scratch->cache.threatened)
        note_paint(results, (Point){*index % width, *index / width}, scratch->cache.threats[*index].by_foes);
    EACH (const Point, at, results->paint_from_nowhere) {
        Tick lands_at = scene_cell(&results->real->shown, *at)->danger_at;
        (lands_at >= scratch->clock ? note_paint : note_strike)(results, *at, lands_at);
    }
}

// At the hero's own tick a hazard goes before the hero and a creature after, and paint does not say which
// laid it.
static bool meets_unseen_blow(const TurnResults *results, const World *scratch) {
    EACH (const Point, at, results->paint_from_nowhere)
        if (point_equal(*at, world_hero(scratch)->at) &&
            scene_cell(&results->real->shown, *at)->danger_at <= scratch->clock)
            return true;
    return false;
}

static void note_gains(TurnResults *results, const World *scratch) {
    int restored[POOL_COUNT] = {0};
    bool has_near_miss = false;
    EACH (const Outcome, outcome, scratch->notes.outcomes) {
        if (outcome->actor != stat_block_id(world_hero(scratch)))
            continue;
        has_near_miss |= outcome->kind == OUTCOME_NEAR_MISS;
        restored[outcome->pool] += outcome->kind == OUTCOME_RESTORED ? outcome->amount : 0;
    }
    results->near_misses += has_near_miss;
    for (Pool pool = 0; pool < POOL_COUNT; pool++)
        pass_results_widen(&results->preview->restored[pool], restored[pool], !results->passes.count);
}

static void note_turn(TurnResults *results, const World *scratch) {
    TurnPreview *preview = results->preview;
    bool has_sigil = false;
    EACH (const Outcome, outcome, scratch->notes.outcomes) {
        has_sigil |= outcome->kind == OUTCOME_SIGIL && outcome->actor == stat_block_id(world_hero(scratch));
        preview->has_choice |= outcome->kind == OUTCOME_CHOICE;
        preview->leaves_floor |= outcome->kind == OUTCOME_STAIRS;
    }
    results->sigils += has_sigil;
    pass_results_widen(&preview->ends_at, scratch->clock, !results->passes.count);
    preview->has_unknown |= scratch->notes.moments_left <= 0;
    preview->unseen_blow |= meets_unseen_blow(results, scratch);
}

void turn_results_end(TurnResults *results, World *scratch) {
    pass_results_end(&results->creatures, scratch, results->real);
    note_cells(results, scratch);
    note_turn(results, scratch);
    note_gains(results, scratch);
    scratch_use_dice(scratch, false);
    int pass = results->passes.count++;
    results->passes.items[pass].dice = DICE[results->tried - 1];
    results->passes.items[pass].heros = scratch->notes.idle_dice.state;
    results->passes.items[pass].others = scratch->combat.state;
}

static Odds odds_of_passes(const TurnResults *results, unsigned passes) {
    return (Odds)((passes != 0) + (passes == (1U << results->passes.count) - 1));
}

void turn_results_finish(TurnResults *results) {
    TurnPreview *preview = results->preview;
    pass_results_fill_fates(&results->creatures, preview);
    EACH (const Fate, fate, preview->fates) {
        const StatBlock *block = level_creature_at(&results->real->level, fate->at);
        preview->foes_choosing += fate->chooses && block && side_is_foes(block->side);
    }
    EACH (PreviewCell, cell, preview->cells) {
        cell->struck = odds_of_passes(results, tally_at(results, cell->at)->struck);
        cell->painted = odds_of_passes(results, tally_at(results, cell->at)->painted);
    }
    preview->sigil = odds_from_count(results->sigils, results->passes.count);
    preview->near_miss = odds_from_count(results->near_misses, results->passes.count);
    preview->has_chance = results->passes.items[0].heros || results->passes.items[0].others;
    pass_results_free(&results->creatures);
    free(results->tallies);
    VEC_FREE(results->paint_from_nowhere);
}
