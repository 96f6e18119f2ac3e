#include "content/load/play_limits.h"

#include "content/load/store.h"
#include "content/loot.h"

static const Record *record_of(const Content *content, DefKind kind, DefRef ref) {
    return &content->store->kinds[kind].records.items[ref - 1];
}

static void check_count(const Content *content, DefKind kind, int most, Diagnostics *diagnostics) {
    if (content_count(content, kind) > most)
        diagnostics_add(diagnostics, SEVERITY_WARNING, content_head(content, kind, most + 1)->place,
                        "only %d %ss can be in play at once, so those from this one on may never show", most,
                        content->store->kind_table[kind]->name);
}

// Whether a square area of that side, spread by `conducts` cells all round, has too many cells.
static bool outgrows_area(int side, int conducts) {
    return (side + 2 * conducts) * (side + 2 * conducts) > MAX_AREA_CELLS;
}

// Of the smallest square that holds the power's area, roughly.
static int area_side(const PowerDef *power) {
    if (power->shape == SHAPE_CONE || power->shape == SHAPE_LINE)
        return power->range;
    return 2 * power->radius + 1;
}

// A narrower power would need hundreds of touching cells that conduct, so it is not worth a note.
static bool fills_half_the_limit(int side) {
    return side * side > MAX_AREA_CELLS / 2;
}

static void check_power_conduction(const PowerDef *power, const ReactionDef *const *farthest,
                                   Diagnostics *diagnostics) {
    EACH (const Effect, effect, power->effects) {
        const ReactionDef *reaction = effect->kind == EFFECT_DAMAGE ? farthest[effect->ref] : NULL;
        if (!reaction || !fills_half_the_limit(area_side(power)) ||
            !outgrows_area(area_side(power), reaction->conducts))
            continue;
        diagnostics_add(diagnostics, SEVERITY_NOTE, power->head.place,
                        "where '%s' conducts this power over wide ground, its area stops at %d cells",
                        reaction->head.id, MAX_AREA_CELLS);
        return;
    }
}

static void check_conduction(const Content *content, Diagnostics *diagnostics) {
    const ReactionDef *farthest[MAX_DAMAGE_TYPES + 1] = {0}; // that conducts each damage type
    for (ReactionRef ref = 1; ref <= content_count(content, KIND_REACTION); ref++) {
        const ReactionDef *reaction = content_reaction(content, ref);
        if (outgrows_area(1, reaction->conducts)) {
            diagnostics_add(diagnostics, SEVERITY_WARNING,
                            record_place(record_of(content, KIND_REACTION, ref), "conducts"),
                            "an area stops at %d cells, so over wide ground this conducts less far than %d",
                            MAX_AREA_CELLS, reaction->conducts);
            continue;
        }
        EACH (const DamageTypeRef, type, reaction->damage)
            if (reaction->conducts > (farthest[*type] ? farthest[*type]->conducts : 0))
                farthest[*type] = reaction;
    }
    for (PowerRef ref = 1; ref <= content_count(content, KIND_POWER); ref++) {
        const PowerDef *power = content_power(content, ref);
        if (!record_of(content, KIND_POWER, ref)->layer)
            continue;
        bool grows = power->empowered && area_side(power->empowered) > area_side(power);
        check_power_conduction(grows ? power->empowered : power, farthest, diagnostics);
    }
}

// The most stacks that a roll of the table gives. `tables` counts those taken in, as loot_roll does.
// NOLINTNEXTLINE(misc-no-recursion): at most MOST_TABLES deep
static int most_stacks(const Content *content, LootRef ref, int *tables) {
    const LootDef *table = content_loot(content, ref);
    int stacks = table->always.count + (table->entries.count && table->chance ? table->rolls : 0);
    EACH (const LootRef, other, table->also)
        if (++*tables <= MOST_TABLES)
            stacks += most_stacks(content, *other, tables);
    return stacks;
}

static void check_loot(const Content *content, Diagnostics *diagnostics) {
    for (LootRef ref = 1; ref <= content_count(content, KIND_LOOT); ref++) {
        int tables = 1;
        int stacks = most_stacks(content, ref, &tables);
        // Too many tables is reported when they are linked.
        if (stacks > LOOT_MOST_STACKS && tables <= MOST_TABLES)
            diagnostics_add(diagnostics, SEVERITY_WARNING, record_of(content, KIND_LOOT, ref)->latest,
                            "with every 'also', this can give %d stacks, and those past %d are left out",
                            stacks, LOOT_MOST_STACKS);
    }
}

// A speaker's topics join the choices of its opening, which has at least a way out.
static void check_topics(const Content *content, Diagnostics *diagnostics) {
    int *topics = memory_alloc(content_count(content, KIND_MONSTER) + 1, sizeof *topics);
    for (PlotRef ref = 1; ref <= content_count(content, KIND_PLOT); ref++) {
        const PlotDef *plot = content_plot(content, ref);
        const Record *record = record_of(content, KIND_PLOT, ref);
        Entry *const *nodes = entries_of_array(record->entries, "dialogue");
        for (int i = 0; i < plot->dialogue.count; i++) {
            const DialogueNode *node = &plot->dialogue.items[i];
            if (node->speaker && *node->topic && ++topics[node->speaker] >= MAX_CHOICES && record->layer)
                diagnostics_add(
                    diagnostics, SEVERITY_NOTE, entry_member_place(nodes[i], "topic"),
                    "this is topic %d of '%s', and a talk offers at most %d choices: it is left out while "
                    "earlier ones fill them",
                    topics[node->speaker], content_monster(content, node->speaker)->head.id, MAX_CHOICES);
        }
    }
    free(topics);
}

void play_limits_check(const Content *content, Diagnostics *diagnostics) {
    check_count(content, KIND_PLOT, MOST_QUESTS, diagnostics);
    check_count(content, KIND_HINT, MOST_HINTS, diagnostics);
    check_conduction(content, diagnostics);
    check_loot(content, diagnostics);
    check_topics(content, diagnostics);
}
