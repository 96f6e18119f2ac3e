#include "rules/combat/stats.h"

#include "rules/combat/form_shares.h"
#include "rules/combat/revisions.h"
#include "rules/combat/watched.h"
#include "rules/symbols.h"
#include "world/status_guise.h"

#include <string.h>

// Keeps every product of a delay and a speed, or of an amount and a percentage, far from overflow.
enum { SLOWEST_SPEED = 1000, LARGEST_STAT = 1000000 };

static void add_source(TraitList *sources, TraitSource source) {
    if (sources->count < MAX_TRAIT_SOURCES)
        sources->items[sources->count++] = source;
}

static void add_sustained_by(const World *world, const StatBlock *caster, const StatBlock *block,
                             TraitList *sources) {
    EACH (const Sustained, running, caster->sustained) {
        const Traits *traits = &power_form(world->content, running->power, running->empowered)->traits;
        if (!running->recipient || running->recipient == stat_block_id(block))
            add_source(sources, (TraitSource){traits, .power = running->power,
                                              .sustainer = stat_block_id(caster), .share = SHARE_SUSTAINED});
    }
}

static void add_sustained(const World *world, const StatBlock *block, TraitList *sources) {
    add_sustained_by(world, block, block, sources);
    if (block->side != SIDE_PARTY)
        return;
    EACH (const CreatureHandle, handle, world->level.friends) {
        const StatBlock *member = level_living(&world->level, *handle);
        if (member->side == SIDE_PARTY && stat_block_id(member) != stat_block_id(block))
            add_sustained_by(world, member, block, sources);
    }
}

static void add_form(const World *world, const StatBlock *block, TraitList *sources) {
    const CreatureDef *form = stat_block_body(world->content, block);
    add_source(sources, (TraitSource){&world_def(world, block)->of_identity, .share = SHARE_CLASS});
    add_source(sources, (TraitSource){&form->of_body, .share = SHARE_CLASS});
    EACH (const ItemRef, gear, form->gear)
        add_source(sources,
                   (TraitSource){&content_item(world->content, *gear)->traits, .share = SHARE_CLASS});
}

static void add_own_body(const World *world, const StatBlock *block, TraitList *sources) {
    const Content *content = world->content;
    add_source(sources, (TraitSource){&world_def(world, block)->traits, .share = SHARE_CLASS});
    if (block->kit)
        add_source(sources, (TraitSource){&content_kit(content, block->kit)->traits, .share = SHARE_CLASS});
    if (block->specialisation)
        add_source(sources, (TraitSource){&content_specialisation(content, block->specialisation)->traits,
                                          .share = SHARE_SPECIALISATION});
    if (block->elite)
        add_source(sources,
                   (TraitSource){&content_elite(content, block->elite)->traits, .share = SHARE_CLASS});
    for (int i = 0, size = inventory_size(&world->items, block->inventory); i < size; i++) {
        const Item *item = inventory_at(&world->items, block->inventory, i);
        if (!item->worn)
            continue;
        ItemParts parts;
        item_parts(content, item_as_stack(item), &parts);
        EACH (const ItemPart, part, parts)
            add_source(sources, (TraitSource){part->traits, .share = SHARE_ITEM, .item = item});
    }
}

// Comes last, since any other source may give a resource.
static void add_resources(const World *world, const StatBlock *block, TraitList *sources) {
    const CreatureDef *def = world_def(world, block);
    unsigned bits = def->pool_bits;
    EACH (const TraitSource, source, *sources)
        bits |= source->traits->pool_bits;
    bits &= ~def->lack_bits;
    EACH (const Modifier, gift, block->gifts)
        bits |= gift->stat < STAT_REGEN_HP ? pool_bit(stat_pool(gift->stat)) : 0U;
    sources->pool_bits = bits;
    for (Pool pool = 0; pool < content_pool_count(world->content); pool++) {
        const Traits *traits = &content_pool(world->content, pool)->traits;
        if (bits & pool_bit(pool) && (traits->hook_bits || traits->modifiers.count))
            add_source(sources, (TraitSource){traits, .share = SHARE_CLASS});
    }
}

void stats_trait_sources(const World *world, const StatBlock *block, TraitList *sources) {
    const Content *content = world->content;
    sources->count = 0;
    if (block->guise.form)
        add_form(world, block, sources);
    else
        add_own_body(world, block, sources);
    for (RevisionRef ref = 1; ref <= world->record.terms.revision; ref++)
        if (revisions_bind(world, ref, block))
            add_source(sources, (TraitSource){&content_revision(content, ref)->traits, .share = SHARE_CLASS});
    EACH (const ActiveStatus, active, block->statuses)
        add_source(sources, (TraitSource){&content_status(content, active->status)->traits,
                                          .status = active->status, .share = SHARE_STATUS});
    add_sustained(world, block, sources);
    PowerList powers;
    known_powers_list(world, block, &powers);
    EACH (const PowerRef, power, powers) {
        const PowerDef *def = content_power(content, *power);
        if ((def->traits.hook_bits || def->traits.pool_bits || def->traits.modifiers.count) &&
            def->use != USE_SUSTAINED)
            add_source(sources, (TraitSource){&def->traits, .power = *power, .share = SHARE_POWER});
    }
    EACH (const HeldGlyph, held, block->glyphs)
        if (REFS_INCLUDE(powers, held->power))
            add_source(sources, (TraitSource){&content_glyph(content, held->glyph)->traits,
                                              .power = held->power, .share = SHARE_POWER});
    add_resources(world, block, sources);
}

static HookSource as_hook_source(const TraitSource *source) {
    return (HookSource){source->traits, source->status, source->power, source->sustainer};
}

// What another sustains is lost as that one dies, before anyone's stats are refreshed, so it is not kept.
static void keep_hooked(StatBlock *block, const TraitSource *source) {
    bool is_anothers = source->sustainer && source->sustainer != stat_block_id(block);
    if (is_anothers || block->hooked_count == KEPT_HOOKED)
        block->hooked_count = -1;
    if (block->hooked_count >= 0)
        block->hooked[block->hooked_count++] = as_hook_source(source);
}

void stats_hook_sources(const World *world, const StatBlock *block, HookBits bits, HookSources *found) {
    found->count = 0;
    for (int i = 0; i < block->hooked_count; i++)
        if (block->hooked[i].traits->hook_bits & bits)
            found->items[found->count++] = block->hooked[i];
    if (block->hooked_count >= 0)
        return;
    TraitList sources;
    stats_trait_sources(world, block, &sources);
    EACH (const TraitSource, source, sources)
        if (source->traits->hook_bits & bits)
            found->items[found->count++] = as_hook_source(source);
}

EffectList stats_hook_effects(const World *world, const HookSource *source, Hook hook, PowerRef used) {
    bool of_one_use = hook == HOOK_HIT || hook == HOOK_KILL || hook == HOOK_CAST || hook == HOOK_REACTION ||
                      hook == HOOK_SIGIL || hook == HOOK_BEFORE_DAMAGE || hook == HOOK_MISS ||
                      hook == HOOK_HEAL || hook == HOOK_SUMMON || hook == HOOK_BEFORE_CAST;
    const PowerDef *power = content_power(world->content, source->power);
    bool always_on = !source->power || source->sustainer || power->use == USE_PASSIVE ||
                     (power->hears_all && source->traits == &power->traits); // its glyphs do not
    return always_on || !of_one_use || source->power == used ? traits_hook(source->traits, hook)
                                                             : (EffectList){0};
}

// A creature's stats as they are being added up.
typedef struct {
    int *stats;
    StatTerms *terms;  // if given, each term is listed here too
    Subjects *plain;   // for modifiers that are formulas; without it they add nothing
    StatBlock *keeper; // if given, what those come to is kept in its `varied`
} Sum;

static void list_term(Sum sum, StatTerm term) {
    if (sum.terms && term.modifier.amount)
        VEC_PUSH(*sum.terms, term);
}

static inline void hold_within(Sum sum, Stat stat, int least, int most) {
    int value = sum.stats[stat];
    if (value >= least && value <= most)
        return;
    sum.stats[stat] = value < least ? least : most;
    list_term(sum, (StatTerm){{stat, sum.stats[stat] - value}, SHARE_LIMIT});
}

// A creature that is being made, or is only imagined, has no place yet for a formula to ask about.
static int64_t read_plain(const void *context, Symbol symbol) {
    const Subjects *subjects = context;
    const StatBlock *block = subjects->user;
    if (symbol.subject == SUBJECT_HERO && stat_block_is_hero(block))
        symbol.subject = SUBJECT_USER;
    bool is_own =
        symbol.subject == SUBJECT_USER && (symbol.kind == SYMBOL_STAT || symbol.kind == SYMBOL_POOL);
    return is_own || world_is_laid_out(subjects->world, block->at) ? symbols_read(subjects, symbol) : 0;
}

// A status's formulas may ask about whoever applied it.
static int varied_amount(const Modifier *modifier, StatusRef status, Subjects *plain) {
    int index = status ? stat_block_find_status(plain->user, status) : -1;
    plain->source = index >= 0 ? &plain->user->statuses.items[index].source : NULL;
    const Varying *varying = modifier->varying;
    int amount = formula_evaluate(&varying->formula, &(FormulaScope){read_plain, plain}).low;
    return int_clamp(amount, varying->low, varying->high);
}

static int add_varied(Sum sum, StatTerm term, const Modifier *modifier) {
    if (!sum.plain)
        return 0;
    StatusRef status = term.share == SHARE_STATUS ? term.ref : 0;
    int amount = varied_amount(modifier, status, sum.plain);
    StatBlock *keeper = sum.keeper;
    if (keeper && keeper->varied_count++ < KEPT_VARIED)
        keeper->varied[keeper->varied_count - 1] =
            (VariedTerm){modifier, status, amount, keeper->stats[modifier->stat]};
    return amount;
}

// `term` says where the modifiers come from. A term is listed as what it really added.
static inline void add_modifiers(Sum sum, StatTerm term, ModifierList modifiers, int times) {
    EACH (const Modifier, modifier, modifiers) {
        int before = sum.stats[modifier->stat];
        int amount = modifier->varying ? add_varied(sum, term, modifier) : modifier->amount;
        int64_t total = before + (int64_t)amount * times;
        int after =
            total > LARGEST_STAT ? LARGEST_STAT : (int)(total < -LARGEST_STAT ? -LARGEST_STAT : total);
        sum.stats[modifier->stat] = after;
        if (sum.terms)
            list_term(sum, (StatTerm){{modifier->stat, after - before}, term.share, term.ref, term.item});
    }
}

static void add_sources(Sum sum, const World *world, const StatBlock *block, const TraitList *sources,
                        bool temporary) {
    EACH (const TraitSource, source, *sources) {
        if (!source->traits->modifiers.count || (source->status || source->sustainer) != temporary)
            continue;
        DefRef ref = source->status ? source->status : source->power;
        add_modifiers(sum, (StatTerm){.share = source->share, ref, source->item}, source->traits->modifiers,
                      source->status ? stat_block_stacks(world->content, block, source->status) : 1);
    }
}

static void add_burden(Sum sum, const Sustained *running, Modifier burden) {
    add_modifiers(sum, (StatTerm){.share = SHARE_SUSTAINED, running->power}, (ModifierList){&burden, 1}, 1);
}

// Discipline points that are only lent open the tree but bring none of the discipline's gains, so those gains
// are counted here, before anything temporary.
static void add_permanent(Sum sum, const World *world, const StatBlock *block, const TraitList *sources) {
    const CreatureDef *def = world_def(world, block);
    int *stats = memcpy(sum.stats, def->stats, sizeof block->stats);
    for (Stat stat = 0; sum.terms && stat < STAT_COUNT; stat++)
        list_term(sum, (StatTerm){{stat, stats[stat]}, SHARE_CLASS});
    add_modifiers(sum, (StatTerm){.share = SHARE_LEVEL},
                  (ModifierList){block->gifts.items, block->gifts.count}, 1);
    int fastest = int_min(stats[STAT_SPEED], world_rules(world)->fastest_hero_speed);
    add_modifiers(sum, (StatTerm){.share = SHARE_LEVEL}, def->per_level, stats[STAT_LEVEL] - 1);
    add_sources(sum, world, block, sources, false);
    for (DisciplineRef ref = 1; ref <= content_count(world->content, KIND_DISCIPLINE); ref++)
        add_modifiers(sum, (StatTerm){.share = SHARE_DISCIPLINE, ref},
                      content_discipline(world->content, ref)->modifiers, stats[stat_discipline(ref)]);
    if (stat_block_is_hero(block))
        hold_within(sum, STAT_SPEED, fastest, LARGEST_STAT);
}

static bool is_progress(Stat stat) {
    return stat == STAT_LEVEL || (stat >= STAT_DISCIPLINE && stat < STAT_AFFINITY);
}

// A form keeps the creature's level and its points in disciplines, but nothing that they gave it.
static void add_permanent_of_form(Sum sum, const World *world, const StatBlock *block,
                                  const TraitList *sources) {
    const CreatureDef *form = stat_block_body(world->content, block);
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        sum.stats[stat] = (is_progress(stat) ? world_def(world, block) : form)->stats[stat];
        list_term(sum, (StatTerm){{stat, sum.stats[stat]}, SHARE_CLASS});
    }
    EACH (const Modifier, gift, block->gifts)
        if (is_progress(gift->stat))
            add_modifiers(sum, (StatTerm){.share = SHARE_LEVEL}, (ModifierList){gift, 1}, 1);
    add_modifiers(sum, (StatTerm){.share = SHARE_LEVEL}, form->per_level, sum.stats[STAT_LEVEL] - 1);
    add_sources(sum, world, block, sources, false);
}

static unsigned keeping_of(Stat stat) {
    if (stat >= STAT_COST_HEALTH + POOL_COUNT)
        return KEEPS_STATS;
    return stat_pool(stat) == POOL_HEALTH ? KEEPS_HEALTH : KEEPS_POOLS;
}

// Puts back the stats that a creature keeps under its form, and returns the resources that it keeps.
static unsigned add_kept(Sum sum, const World *world, const StatBlock *block) {
    StatBlock unformed = *block;
    unformed.guise.form = 0;
    TraitList sources;
    stats_trait_sources(world, &unformed, &sources);
    add_permanent((Sum){unformed.stats, .plain = sum.plain}, world, block, &sources);
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        Modifier kept = {stat, unformed.stats[stat] - sum.stats[stat]};
        if (block->guise.keeps & keeping_of(stat))
            add_modifiers(sum, (StatTerm){.share = SHARE_CLASS}, (ModifierList){&kept, 1}, 1);
    }
    return block->guise.keeps & KEEPS_POOLS ? sources.pool_bits : 0U;
}

static void hold_to_limits(Sum sum, unsigned pool_bits) {
    hold_within(sum, STAT_SPEED, 1, SLOWEST_SPEED);
    hold_within(sum, STAT_STEP_TIME, -90, 1000);
    hold_within(sum, STAT_HIT, 0, 100);
    hold_within(sum, STAT_DEFENSE, 0, LARGEST_STAT);
    hold_within(sum, STAT_FATIGUE, 0, LARGEST_STAT);
    for (Stat stat = STAT_RESIST; stat < STAT_COUNT; stat++)
        hold_within(sum, stat, -100, 100);
    for (Pool pool = 0; pool < POOL_COUNT; pool++)
        hold_within(sum, stat_pool_max(pool), pool == POOL_HEALTH,
                    pool_bits & pool_bit(pool) ? LARGEST_STAT : 0);
}

static void add_up(Sum sum, const World *world, const StatBlock *block, const TraitList *sources) {
    if (block->guise.form)
        add_permanent_of_form(sum, world, block, sources);
    else
        add_permanent(sum, world, block, sources);
    unsigned kept_pools = block->guise.form && block->guise.keeps ? add_kept(sum, world, block) : 0U;
    add_sources(sum, world, block, sources, true);
    EACH (const Sustained, running, block->sustained) {
        const PowerDef *power = power_form(world->content, running->power, running->empowered);
        int fatigue = power->varying[NUMBER_FATIGUE] ? running->fatigue : power->fatigue;
        add_burden(sum, running, (Modifier){STAT_FATIGUE, fatigue});
    }
    hold_to_limits(sum, sources->pool_bits | kept_pools);
    EACH (const Sustained, running, block->sustained)
        add_burden(sum, running, (Modifier){stat_pool_max(running->pool), -running->reserved});
}

static bool reads_only_own_stats(const Formula *formula) {
    for (int i = 0; i < formula->step_count; i++) {
        const Symbol *name = formula_symbol(formula, i);
        if (name && (name->kind != SYMBOL_STAT || name->subject != SUBJECT_USER))
            return false;
    }
    return true;
}

// A formula such as `4+level/2` can change only with a refresh.
static bool needs_watching(const StatBlock *block) {
    bool needs = block->varied_count > KEPT_VARIED || block->guise.form;
    for (int i = 0; !needs && i < block->varied_count; i++)
        needs = !reads_only_own_stats(&block->varied[i].modifier->varying->formula);
    return needs;
}

// Formulas read the stats that the plain modifiers give, and never one another's results, so they cannot
// loop.
static void work_out(const World *world, StatBlock *block, const TraitList *sources, StatTerms *terms) {
    block->stats_vary = false;
    block->varied_count = 0;
    EACH (const TraitSource, source, *sources)
        block->stats_vary |= source->traits->varies;
    add_up((Sum){block->stats, block->stats_vary ? NULL : terms}, world, block, sources);
    if (!block->stats_vary)
        return;
    int stats[STAT_COUNT];
    Subjects plain = symbols_about(world, block, NULL);
    add_up((Sum){stats, terms, &plain, block}, world, block, sources);
    memcpy(block->stats, stats, sizeof stats);
    if (!needs_watching(block))
        block->varied_count = 0;
}

static Tick stun_end(const World *world, const StatBlock *block) {
    Tick end = 0;
    EACH (const ActiveStatus, active, block->statuses)
        EACH (const Modifier, modifier, content_status(world->content, active->status)->traits.modifiers)
            if (modifier->stat == STAT_STUNNED && modifier->amount > 0)
                end = int_max(end, active->ends_at);
    return stat_block_is(block, STAT_STUNNED) ? end : 0;
}

static ItemRef worn_weapon(const World *world, const StatBlock *block) {
    if (block->guise.form) {
        EACH (const ItemRef, gear, stat_block_body(world->content, block)->gear)
            if (content_slot(world->content, content_item(world->content, *gear)->slot)->weapon)
                return *gear;
        return 0;
    }
    for (int i = 0, size = inventory_size(&world->items, block->inventory); i < size; i++) {
        const Item *item = inventory_at(&world->items, block->inventory, i);
        if (item->worn && content_slot(world->content, content_item(world->content, item->def)->slot)->weapon)
            return item->def;
    }
    return 0;
}

// A new form ends what the creature sustains, and has the same share of each pool as the old.
static void change_form(const World *world, StatBlock *block) {
    int old_maxima[POOL_COUNT];
    for (Pool pool = 0; pool < POOL_COUNT; pool++)
        old_maxima[pool] = stat_block_max(block, pool) + stat_block_reserved(block, pool);
    block->sustained.count = 0;
    TraitList sources;
    stats_trait_sources(world, block, &sources);
    work_out(world, block, &sources, NULL);
    form_shares_keep(block, old_maxima);
}

static void refresh_guise(const World *world, StatBlock *block) {
    GuiseChange *change = &block->guise_change;
    MonsterRef form = block->guise.form;
    unsigned keeps = block->guise.keeps;
    Side side = block->side;
    status_guise_derive(world->content, block);
    change->of_side |= block->side != side;
    if (block->guise.form == form && block->guise.keeps == keeps)
        return;
    change->old_form = change->of_form ? change->old_form : form;
    change->of_form = true;
    change->ended_sustained |= block->sustained.count > 0;
    change_form(world, block);
}

void stats_refresh(const World *world, StatBlock *block) {
    refresh_guise(world, block);
    TraitList sources;
    stats_trait_sources(world, block, &sources);
    work_out(world, block, &sources, NULL);
    for (Pool pool = 0; pool < POOL_COUNT; pool++)
        block->pools[pool] =
            int_min(block->pools[pool], int_max(pool == POOL_HEALTH, stat_block_max(block, pool)));
    block->pool_bits = sources.pool_bits;
    for (Pool pool = 0; block->guise.keeps & KEEPS_POOLS && pool < POOL_COUNT; pool++)
        block->pool_bits |= stat_block_max(block, pool) > 0 ? pool_bit(pool) : 0U;
    block->weapon = worn_weapon(world, block);
    block->stunned_until = stun_end(world, block);
    block->hooks = 0;
    block->overlay_count = block->hooked_count = 0;
    EACH (const TraitSource, source, sources) {
        if (!source->traits->hook_bits)
            continue;
        keep_hooked(block, source);
        block->hooks |= source->traits->hook_bits;
        EACH (const CarriedOverlay, carried, source->traits->overlays)
            if (block->overlay_count++ < KEPT_OVERLAYS)
                block->overlays[block->overlay_count - 1] = *carried;
    }
    watched_note(world, block);
}

// Points in a discipline bring other stats with them, whose plain values are not kept.
static bool are_all_kept(const StatBlock *block) {
    bool kept = block->varied_count <= KEPT_VARIED;
    for (int i = 0; kept && i < block->varied_count; i++)
        kept = !is_progress(block->varied[i].modifier->stat);
    return kept;
}

bool stats_may_have_varied(const World *world, StatBlock *block) {
    if (!block->varied_count)
        return false;
    if (!are_all_kept(block))
        return true;
    int totals[KEPT_VARIED] = {0};
    int count = block->varied_count;
    for (int i = 0; i < count; i++) {
        int *stat = &block->stats[block->varied[i].modifier->stat];
        totals[i] = *stat;
        *stat = block->varied[i].plain;
    }
    bool differs = false;
    Subjects plain = symbols_about(world, block, NULL);
    for (const VariedTerm *term = block->varied; !differs && term < block->varied + count; term++)
        differs = varied_amount(term->modifier, term->status, &plain) != term->amount;
    for (int i = count - 1; i >= 0; i--) // backwards, since two may be of one stat
        block->stats[block->varied[i].modifier->stat] = totals[i];
    return differs;
}

StatTerms stats_terms(const World *world, const StatBlock *block) {
    StatBlock copy = *block;
    StatTerms terms = {0};
    TraitList sources;
    stats_trait_sources(world, block, &sources);
    work_out(world, &copy, &sources, &terms);
    return terms;
}

int stats_modifier_amount(const World *world, const StatBlock *block, const Modifier *modifier) {
    if (!modifier->varying)
        return modifier->amount;
    StatBlock copy = *block;
    TraitList sources;
    stats_trait_sources(world, block, &sources);
    add_up((Sum){copy.stats}, world, block, &sources);
    Subjects plain = symbols_about(world, &copy, NULL);
    return varied_amount(modifier, 0, &plain);
}

void stats_of_monster(const World *world, MonsterRef monster, int level, int stats[STAT_COUNT]) {
    const CreatureDef *def = content_monster(world->content, monster);
    Modifier levels = {STAT_LEVEL, def->per_level.count ? int_max(0, level - def->stats[STAT_LEVEL]) : 0};
    StatBlock block = {.monster = monster, .gifts = {.items = &levels, .count = 1}};
    TraitList sources;
    stats_trait_sources(world, &block, &sources);
    EACH (const ItemRef, gear, def->gear)
        add_source(&sources,
                   (TraitSource){&content_item(world->content, *gear)->traits, .share = SHARE_ITEM});
    work_out(world, &block, &sources, NULL);
    memcpy(stats, block.stats, sizeof block.stats);
}
