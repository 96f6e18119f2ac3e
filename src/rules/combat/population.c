#include "rules/combat/population.h"

#include "protocol/hero_name.h"
#include "rules/builds/glyphs.h"
#include "rules/combat/combat.h"
#include "rules/combat/guise.h"
#include "rules/combat/likeness.h"
#include "rules/combat/pools.h"
#include "rules/combat/progress.h"
#include "rules/combat/stats.h"
#include "rules/effects/effects.h"
#include "rules/items/belongings.h"
#include "rules/limits.h"
#include "rules/map/perception.h"
#include "rules/narration.h"
#include "rules/powers/conjure.h"
#include "rules/powers/sustain.h"
#include "rules/preview/viewer.h"
#include "rules/report.h"
#include "rules/timeline.h"

static void begin_pools(const World *world, StatBlock *block) {
    stats_refresh(world, block);
    pools_begin(world, block);
}

static void scale_health(const World *world, StatBlock *block, int percent) {
    int64_t extra = (int64_t)stat_block_max(block, POOL_HEALTH) * (percent - 100) / 100;
    if (extra)
        stat_block_gift(block, STAT_MAX_HP, (int)extra);
    begin_pools(world, block);
}

static void apply_difficulty(const World *world, StatBlock *foe) {
    const DifficultyDef *difficulty = content_difficulty(world->content, world->record.terms.difficulty);
    EACH (const Modifier, modifier, difficulty->foe_modifiers)
        if (modifier->stat >= STAT_REGEN_HP || stat_block_has_pool(foe, stat_pool(modifier->stat)))
            stat_block_gift(foe, modifier->stat, modifier->amount);
    scale_health(world, foe, difficulty->foe_health);
}

StatBlock *population_add(World *world, MonsterRef monster, ClassRef hero_class, Point at,
                          Awareness awareness) {
    StatBlock fresh = {.monster = monster,
                       .hero_class = hero_class,
                       .kit = hero_class ? world->record.terms.kit : 0,
                       .at = at,
                       .acts_at = world->clock,
                       .acted_order = ++world->last_action,
                       .mind = {awareness, at, world->clock}};
    fresh.side = fresh.own_side = monster ? world_def(world, &fresh)->side : SIDE_PARTY;
    StatBlock *block = level_add_creature(&world->level, &fresh, ++world->last_generation);
    EACH (const HeldGlyph, held, world_def(world, block)->glyphs)
        glyphs_outfit(world, block, *held);
    belongings_outfit(world, block);
    begin_pools(world, block);
    if (side_is_foes(block->side))
        apply_difficulty(world, block);
    jobs_push_hook(&world->jobs, block, HOOK_SPAWN, (CreatureHandle){0}, 0, 0);
    return block;
}

void population_make_elite(World *world, StatBlock *block, EliteRef elite) {
    block->elite = elite;
    scale_health(world, block, content_elite(world->content, elite)->health);
}

void population_raise_to_level(const World *world, StatBlock *block, int level) {
    if (!world_def(world, block)->per_level.count || level <= block->stats[STAT_LEVEL])
        return;
    stat_block_gift(block, STAT_LEVEL, level - block->stats[STAT_LEVEL]);
    begin_pools(world, block);
}

StatBlock *population_summon(World *world, MonsterRef monster, Point at, const Caster *summoner) {
    Viewer viewer = viewer_of(world, VIEW_ALL);
    if (world->level.creatures.first_free >= MAX_CREATURES) {
        limits_report(world, MSG("This floor can hold no more creatures."));
        return NULL;
    }
    if (!viewer_find_room(&viewer, at, at, &at))
        return NULL;
    StatBlock *block = population_add(world, monster, 0, at, AWARE_HUNTING);
    const StatBlock *original = level_creature(&world->level, summoner->creature);
    if (original && world_def(world, block)->copies)
        likeness_take(world, block, original);
    else
        population_raise_to_level(world, block, summoner->stats[STAT_LEVEL]);
    int lifetime = world_def(world, block)->lifetime;
    if (summoner->side != SIDE_WILD) {
        level_set_side(&world->level, block, side_is_heros(summoner->side) ? SIDE_ALLY : summoner->side);
        block->worthless = true;
        stats_refresh(world, block);
    }
    block->expires_at = lifetime ? world->clock + lifetime * ROUND_TICKS : 0;
    block->acts_at = world->clock + stat_block_ticks(block, STEP_DELAY);
    timeline_add_creature(world, block);
    report_rules_cue(world, CUE_SPAWN, at);
    report_actor(world, block, MOVE_BLINK);
    return block;
}

static void end_run(World *world, RunState state) {
    if (world->record.state != RUN_PLAYING)
        return;
    world->record.state = state;
    if (state == RUN_LOST)
        report_rules_cue(world, CUE_HERO_FALL, world_hero(world)->at);
    NARRATE(world, state == RUN_WON ? INK_GOLD : INK_BAD,
            state == RUN_WON ? MSG("You have won!") : MSG("You die."));
}

void population_check_outcome(World *world) {
    if (world_hero(world)->dead)
        end_run(world, world->record.last_boss_slain ? RUN_WON : RUN_LOST);
    else if (world->record.last_boss_slain && world->avatar.prompt.kind != PROMPT_DIALOGUE)
        end_run(world, RUN_WON);
}

// Its death is staged over the map, which would hide what it had still to land.
static void call_off_blows(World *world, CreatureHandle boss) {
    EACH (Hazard, hazard, world->level.hazards)
        if (hazard->self.generation && (hazard->form == HAZARD_FUSE || hazard->form == HAZARD_MISSILE) &&
            hazard->release.caster.creature.generation == boss.generation)
            level_remove_hazard(&world->level, world->content, hazard);
    world->cache.threats_stale = true;
}

static void on_boss_slain(World *world) {
    report_rules_cue(world, CUE_BOSS_FALL, world_hero(world)->at);
    world->record.bosses_slain++;
    world->record.haven = world->level.floor;
    if (world->level.floor && world_floor(world)->wins)
        world->record.last_boss_slain = true;
    else if (!world_hero(world)->dead)
        belongings_refill_pouches(world);
}

// Foes who kill each other out of sight teach the hero nothing, or waiting would be the best way to fight.
static int xp_for(const World *world, const StatBlock *slain, const Caster *killer) {
    bool fell_in_war =
        side_is_foes(killer->side) && killer->side != SIDE_WILD && killer->side != slain->own_side;
    if (fell_in_war && !perception_in_view(world, slain->at))
        return 0;
    int percent = slain->elite ? content_elite(world->content, slain->elite)->xp : 100;
    return side_is_foes(slain->own_side) ? world_def(world, slain)->xp * percent / 100 : 0;
}

static void award_boons(World *world, const StatBlock *slain) {
    int boons = content_rank(world->content, world_def(world, slain)->rank)->boons;
    if (!boons || !side_is_foes(slain->own_side))
        return;
    world->avatar.boons_won += boons;
    NARRATE(world, INK_GOLD, MSG("You have earned a boon."));
}

static void note_laid_to_rest(World *world, const StatBlock *slain) {
    const Grave *grave = world_grave_of(world, slain->first_form ? slain->first_form : slain->monster);
    if (!grave)
        return;
    world->record.grave_at_rest = true;
    NARRATE(world, INK_GOLD,
            MSG("{name} is at rest, and will not rise again.", msg_hero_name(world->content, grave->name)));
}

void population_resolve_death(World *world, const Job *death) {
    const StatBlock *block = level_creature(&world->level, death->creature);
    if (!block)
        return;
    effects_run_hook(world, &(Job){JOB_HOOK, .creature = death->creature, .other = death->other,
                                   .amount = death->amount, .hook = HOOK_DEATH, .release = death->release,
                                   .why = death->why});
    const StatBlock *killer = level_living(&world->level, death->other);
    if (killer && killer->hooks & hook_bit(HOOK_KILL) && !sides_friendly(killer->side, block->side))
        jobs_push(&world->jobs, &(Job){JOB_HOOK, .creature = killer->self, .other = death->creature,
                                       .ref = death->ref, .amount = death->amount, .hook = HOOK_KILL,
                                       .release = death->release, .why = death->why});
    if (stat_block_is_hero(block)) {
        sustain_settle_party(world);
        return;
    }
    if (block->own_side == SIDE_PARTY)
        NARRATE(world, INK_BAD, MSG("{who:capital} has fallen.", MSG_WHO(world, block)));
    world->record.kills += side_is_foes(block->own_side);
    if (!block->worthless) {
        note_laid_to_rest(world, block);
        belongings_drop_all(world, block);
        progress_gain_xp(world, xp_for(world, block, &death->release.caster));
        if (side_is_foes(block->own_side))
            world->avatar.sigils_since_kill = 0;
        award_boons(world, block);
    }
    if (content_rank(world->content, world_def(world, block)->rank)->boss_bar)
        call_off_blows(world, death->creature);
    if (level_is_boss(&world->level, block))
        on_boss_slain(world);
    jobs_push(&world->jobs, &(Job){JOB_REMOVE, .creature = death->creature});
}

void population_remove(World *world, CreatureHandle handle) {
    StatBlock *block = level_creature(&world->level, handle);
    if (!block)
        return;
    if (!block->dead && !block->worthless)
        belongings_leave_behind(world, block);
    conjure_clear(world, block);
    level_mark_dead(&world->level, block);
    report_actor(world, block, MOVE_WALK);
    StatBlock gone = level_take_creature(&world->level, block);
    inventory_destroy(&world->items, gone.inventory);
    inventory_destroy(&world->items, gone.wares);
    stat_block_free(&gone);
    if (gone.side == SIDE_PARTY)
        sustain_settle_party(world);
}

void population_revive(World *world, StatBlock *block) {
    block->dead = false;
    block->marks.count = 0;
    block->statuses.count = block->cooldowns.count = 0;
    block->wounds = block->wound_hundredths = block->barrier = 0;
    block->acts_at = world->clock;
    begin_pools(world, block);
    block->wounds = 0; // a form may have owed it some
    guise_settle(world, block);
}
