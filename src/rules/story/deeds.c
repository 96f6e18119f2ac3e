#include "rules/story/deeds.h"

#include "content/unlocks.h"
#include "rules/symbols.h"

void deeds_begin(World *world, RefList done, bool has_locks) {
    const Content *content = world->content;
    DeedState *state = &world->deeds;
    EACH (const DeedRef, deed, done)
        VEC_PUSH(state->done_before, *deed);
    for (DeedRef ref = 1; has_locks && ref <= content_count(content, KIND_DEED); ref++)
        EACH (const Unlock, option, content_deed(content, ref)->opens) {
            if (unlocks_deed_needed(content, done, *option) != ref)
                continue;
            if (option->kind == KIND_GLYPH)
                VEC_PUSH(state->locked_glyphs, option->ref);
            else if (option->kind == KIND_WAY)
                VEC_PUSH(state->locked_ways, option->ref);
        }
}

DeedCount *deeds_find(const World *world, DeedRef deed) {
    EACH (DeedCount, count, world->deeds.counts)
        if (count->deed == deed)
            return count;
    return NULL;
}

// They are kept in order, so that the state does not depend on which of two things happened first.
static DeedCount *count_of(World *world, DeedRef deed) {
    DeedCount *count = deeds_find(world, deed);
    if (count)
        return count;
    VEC_PUSH(world->deeds.counts, (DeedCount){0});
    DeedCount *first = world->deeds.counts.items;
    for (count = first + world->deeds.counts.count - 1; count > first && count[-1].deed > deed; count--)
        *count = count[-1];
    *count = (DeedCount){deed};
    return count;
}

static void add(World *world, DeedRef ref, const Feat *feat, const Subjects *subjects) {
    const DeedDef *deed = content_deed(world->content, ref);
    int amount = formula_given(&deed->adds) ? int_min(symbols_value(&deed->adds, subjects), deed->goal) : 1;
    DeedCount *count = amount > 0 ? count_of(world, ref) : NULL;
    if (!count || count->spoilt || count->best >= deed->goal)
        return;
    if (deed->within == WITHIN_BLOW &&
        (count->blow_at != world->clock || count->blow_by != feat->doer.generation))
        count->count = 0;
    count->blow_at = world->clock;
    count->blow_by = feat->doer.generation;
    count->count = int_min(count->count + amount, deed->goal);
    count->best = int_max(count->best, count->count);
}

static bool is_about_target(const DeedDef *deed, const StatBlock *target) {
    return !deed->targets.count || (target && REFS_INCLUDE(deed->targets, target->monster));
}

void deeds_note(World *world, Feat feat) {
    if (world->is_scratch)
        return;
    const StatBlock *hero = world_hero(world);
    Subjects subjects = symbols_about(world, hero, feat.target);
    subjects.amount = feat.amount;
    subjects.in_hand = feat.in_hand;
    subjects.blow_type = feat.blow_type;
    subjects.source = &feat.doer;
    for (DeedRef ref = 1; ref <= content_count(world->content, KIND_DEED); ref++) {
        const DeedDef *deed = content_deed(world->content, ref);
        if (deed->hero_class && deed->hero_class != hero->hero_class)
            continue;
        if (deed->unless == feat.kind && symbols_hold(&deed->unless_when, &subjects)) {
            DeedCount *count = count_of(world, ref);
            *count = (DeedCount){ref, .best = count->best, .spoilt = true};
        }
        if (deed->on == feat.kind && is_about_target(deed, feat.target) &&
            symbols_hold(&deed->when, &subjects))
            add(world, ref, &feat, &subjects);
    }
}

void deeds_note_by_hero(World *world, Feat feat) {
    if (!world->is_scratch && feat.doer.generation == stat_block_id(world_hero(world)) &&
        (!feat.target || side_is_foes(feat.target->own_side)))
        deeds_note(world, feat);
}

// A creature that bursts has not been tricked into anything.
static bool is_turned_blow(const World *world, const Feat *death) {
    const Release *blow = death->in_hand;
    return blow && !blow->indirect && blow->caster.monster && side_is_foes(blow->caster.side) &&
           (blow->caster.creature.generation != stat_block_id(death->target) ||
            power_is_aimed(content_power(world->content, blow->power)));
}

void deeds_note_death(World *world, Feat death) {
    if (world->is_scratch || !side_is_foes(death.target->own_side))
        return;
    deeds_note(world, death);
    death.kind = FEAT_KILL;
    deeds_note_by_hero(world, death);
    death.kind = FEAT_TURNED_KILL;
    if (is_turned_blow(world, &death))
        deeds_note(world, death);
}

void deeds_end_span(World *world, DeedSpan span) {
    EACH (DeedCount, count, world->deeds.counts)
        if (content_deed(world->content, count->deed)->within <= span)
            *count = (DeedCount){count->deed, .best = count->best};
}
