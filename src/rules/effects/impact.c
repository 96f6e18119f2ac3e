#include "rules/effects/impact.h"

#include "content/defs/effect_type.h"
#include "rules/narration.h"
#include "rules/powers/power_now.h"
#include "rules/report.h"

static void note_cells(World *scratch, const Release *release, const Plan *area) {
    const PowerDef *power = release_power(scratch, release);
    if (release->power == content_theme(scratch->content, scratch->level.theme)->pulse &&
        !effects_have_fact(power->effects, FACT_HARMS))
        return; // it is no blow, and there is no stepping out of it
    bool is_blast = release->indirect && area->cells.count > 1;
    bool by_foe = !side_is_heros(release->caster.side) && power->affects & WHO_HOSTILE &&
                  (is_blast || !release->indirect);
    EACH (const PlanCell, cell, area->cells)
        if (by_foe || is_blast || release->is_repeat)
            world_note_cell(scratch, (CellOutcome){cell->at, .by_foe = by_foe, .by_blast = is_blast,
                                                   .by_repeat = release->is_repeat});
}

// A piercing chain lands several times, and once it has killed it finds victims that no layout foresaw.
static void note_links(World *scratch, const Release *release, const Plan *area) {
    const PowerDef *power = release_power(scratch, release);
    for (int i = 0; power->pierces && power->shape == SHAPE_CHAIN && i < area->cells.count; i++)
        VEC_PUSH(scratch->notes.cells, (CellOutcome){area->cells.items[i].at});
}

static void show_cells(World *world, const Release *release, const Plan *area) {
    int shown = 0;
    EACH (const PlanCell, cell, area->cells)
        if (perception_in_view(world, cell->at))
            report_seen(world,
                        (Event){EVENT_IMPACT, .from = cell->from, .at = cell->at, .power = release->power,
                                .amount = shown++, .ref = release->is_repeat});
    const PowerDef *power = release_power(world, release);
    const StatBlock *hero = world_hero(world);
    bool is_heros_shot = power->handler == HANDLER_MISSILE && release->aim.target.generation &&
                         !release->indirect && release->caster.creature.generation == stat_block_id(hero);
    if (is_heros_shot && !area->victims.count && perception_in_view(world, area->centre))
        NARRATE(world, 0, MSG("Your {power} hits nobody.", msg_name(INK_QUIET, &power->head)));
}

void impact_report(World *world, const Release *release, const Plan *area) {
    if (!world->is_scratch) {
        show_cells(world, release, area);
        return;
    }
    EACH (const PlanCell, cell, area->cells)
        level_touch(&world->level, cell->at); // so that a forecast can tell how far it has reached
    if (world->notes.is_live)
        note_cells(world, release, area);
    else if (release->power == world->notes.power && !release->is_repeat)
        note_links(world, release, area);
}
