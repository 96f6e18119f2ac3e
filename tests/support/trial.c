#include "support/trial.h"

#include "content/load/loader.h"
#include "rules/combat/stats.h"
#include "rules/combat/status.h"
#include "rules/items/identification.h"
#include "rules/names/marks.h"
#include "rules/powers/hazard_manager.h"
#include "support/english.h"

#include <string.h>

enum { SIDE = 25, POOL = 1000, MOST_EFFECTS = 32, MARKED_NUMBER = 30 };

int trial_setup(void **state) {
    *state =
        fixture_content("[monster]\nid=trial_post\nai=still\nmax_hp=1000\nmax_mana=1000\nmax_stamina=1000\n"
                        "defense=0\ncarry=oil_flask\n"
                        "[status]\nid=trial_bane\nharmful=true\n[status]\nid=trial_boon\nharmful=false\n"
                        "[power]\nkey=trial_zap\n[power]\nkey=trial_quaff\nuse=instant\ntarget=self\n"
                        "[power]\nkey=trial_blessing\neffect=status,regenerating,4,to=self\n"
                        "[power]\nkey=trial_rite\nbase=trial_clash\nempowered_range=9\n[power]\nkey=trial_"
                        "clash\neffect=damage,spirit,40\neffect=damage,"
                        "spirit,40,to=self,by=target\n"
                        "[power]\nkey=trial_lance\nhandler=beam\ntarget=direction\nconjure=900\n"
                        "[item]\nid=trial_rod\ncharges=9\nuse_power=trial_zap\n"
                        "[item]\nid=trial_brew\nunknown=trial\nuse_power=trial_quaff\n"
                        "[item]\nid=trial_look\ndisguises=trial\n");
    return 0;
}

StatBlock *trial_hero(const Trial *trial) {
    return world_hero(&trial->game->world);
}

StatBlock *trial_foe(const Trial *trial) {
    return level_creature(&trial->game->world.level, trial->foe);
}

Trial trial_start(const Content *content) {
    static const Modifier stats[] = {{STAT_HIT, 50},        {STAT_DEFENSE, 50}, {STAT_FATIGUE, 50},
                                     {STAT_SPELLPOWER, 10}, {STAT_P, 10},       {STAT_M, 10},
                                     {STAT_LEVEL, 10}};
    Blueprint room = skirmish_room(content, SIDE, SIDE);
    Point beside = {room.entry.x + 1, room.entry.y};
    VEC_PUSH(room.placements,
             (Placement){KIND_MONSTER, fixture_find(content, KIND_MONSTER, "trial_post"), beside, 1});
    Game *game = skirmish_start(content, &room, 1);
    for (int i = 0; i < COUNT_OF(stats); i++)
        skirmish_set_stat(game, stats[i].stat, stats[i].amount);
    skirmish_fill_pools(game, POOL);
    game->world.avatar.gold = POOL;
    return (Trial){game, level_creature_at(&game->world.level, beside)->self};
}

void trial_free(Trial *trial) {
    game_free(trial->game);
}

ItemId trial_wear(Trial *trial, ItemStack item) {
    World *world = &trial->game->world;
    ItemId id =
        inventory_put(&world->items, world->content, trial_hero(trial)->inventory, item)->self.generation;
    identification_learn(world, item.def);
    if (content_item(world->content, item.def)->slot)
        assert_int_equal(game_submit(trial->game, (Command){COMMAND_USE_ITEM, .item = id}), REFUSAL_NONE);
    return id;
}

static void wear_something_in(Trial *trial, SlotRef slot) {
    const Content *content = game_content(trial->game);
    ItemRef ref = 1;
    while (content_item(content, ref)->slot != slot || content_item(content, ref)->artifact)
        ref++;
    if (!inventory_worn(&trial->game->world.items, content, trial_hero(trial)->inventory, slot))
        trial_wear(trial, (ItemStack){ref, 1});
}

void trial_lay_sigil(Trial *trial) {
    World *world = &trial->game->world;
    Caster hero = caster_of(world->content, trial_hero(trial));
    hazard_manager_place(world, world_rules(world)->earned_sigil, trial_hero(trial)->at, &hero);
}

static void set_mark(Trial *trial, MarkRef mark) {
    World *world = &trial->game->world;
    StatBlock *hero = trial_hero(trial);
    marks_set(world, hero,
              (Mark){mark, world->level.floor, hero->at, stat_block_id(trial_foe(trial)), MARKED_NUMBER});
}

static void prepare_marks(Trial *trial, const Effect *effect) {
    if (effect->to_mark || effect->kind == EFFECT_UNMARK)
        set_mark(trial, effect->to_mark ? effect->to_mark : effect->ref);
    for (int step = 0; step < effect->amount.step_count; step++) {
        const Symbol *symbol = formula_symbol(&effect->amount, step);
        if (symbol && symbol->kind == SYMBOL_MARK)
            set_mark(trial, (MarkRef)symbol->argument);
    }
}

// Leaves something for every kind of effect to change.
static void prepare(Trial *trial, const Effect *effect) {
    World *world = &trial->game->world;
    const Content *content = world->content;
    if (effect->kind == EFFECT_UPGRADE || effect->kind == EFFECT_ENCHANT)
        wear_something_in(trial, effect->ref);
    Point foe = trial_foe(trial)->at;
    Caster nobody = caster_wild(content);
    if (effect->kind == EFFECT_CLEAR)
        hazard_manager_place(world, effect->ref, foe, &nobody);
    prepare_marks(trial, effect);
    if (effect->kind == EFFECT_DRAIN_SIGIL)
        trial_lay_sigil(trial);
    if (effect->kind == EFFECT_TURN)
        trial_foe(trial)->conjure =
            (Conjure){fixture_find(content, KIND_POWER, "trial_lance"), {.cell = trial_hero(trial)->at}};
    while (effect->kind == EFFECT_PULSE && !content_theme(content, world->level.theme)->pulse)
        world->level.theme = world->level.theme % content_count(content, KIND_THEME) + 1;
    for (TerrainRef ref = 1;
         effect->kind == EFFECT_REVERSE_BELTS && ref <= content_count(content, KIND_TERRAIN); ref++)
        if (content_terrain(content, ref)->reverses_to)
            level_set_terrain(&world->level, content, (Point){foe.x + 1, foe.y}, ref);
    if (effect->kind == EFFECT_SIEGE)
        level_set_terrain(&world->level, content, (Point){foe.x + 1, foe.y},
                          fixture_find(content, KIND_TERRAIN, "pillar"));
    if (effect->kind == EFFECT_PULL)
        level_move_creature(&world->level, trial_foe(trial), (Point){foe.x + 1, foe.y});
    inventory_put(&world->items, content, trial_hero(trial)->inventory,
                  (ItemStack){fixture_find(content, KIND_ITEM, "trial_rod"), 1, .make.spent = 9});
    inventory_put(&world->items, content, trial_hero(trial)->inventory,
                  (ItemStack){fixture_find(content, KIND_ITEM, "trial_brew"), 1});
    StatBlock *both[] = {trial_hero(trial), trial_foe(trial)};
    for (int i = 0; i < COUNT_OF(both); i++) {
        status_put(world, both[i], fixture_find(content, KIND_STATUS, "trial_bane"), POOL, both[i]->self);
        status_put(world, both[i], fixture_find(content, KIND_STATUS, "trial_boon"), POOL, both[i]->self);
        if (effect->kind == EFFECT_CURE)
            status_put(world, both[i], effect->ref, 9, both[i]->self);
        stat_block_start_cooldown(both[i], fixture_find(content, KIND_POWER, "trial_zap"),
                                  POOL * ROUND_TICKS);
        for (Pool pool = 0; pool < POOL_COUNT; pool++)
            both[i]->pools[pool] = POOL / 4;
        both[i]->wounds = POOL / 4;
        both[i]->last_power = content_rules(content)->attack;
    }
    stat_block_gift(both[0], STAT_HIT, 100);
    stats_refresh(world, both[0]);
}

static int count_spawned(const World *world, const Effect *effect) {
    int count = 0;
    EACH (const Hazard, hazard, world->level.hazards)
        count += effect->ref_kind == KIND_HAZARD && hazard->self.generation && hazard->def == effect->ref;
    EACH (const StatBlock, block, world->level.creatures)
        count += effect->ref_kind == KIND_MONSTER && block->self.generation && block->monster == effect->ref;
    return count;
}

// A status that lasts a round may have come and gone before the hero's next turn.
static int count_gains(const Game *game, const StatBlock *who, StatusRef status) {
    int count = stat_block_find_status(who, status) >= 0;
    EACH (const Event, event, game_events(game))
        count += event->kind == EVENT_STATUS && event->ref == status && event->actor == stat_block_id(who);
    return count;
}

// A figure that the effect should raise; INT64_MIN if its kind has none.
static int64_t measure(const Trial *trial, const Effect *effect, const StatBlock *who) {
    const World *world = &trial->game->world;
    switch (effect->kind) {
    case EFFECT_DAMAGE:
        return -who->pools[POOL_HEALTH] - who->barrier;
    case EFFECT_HEAL:
        return who->pools[POOL_HEALTH];
    case EFFECT_MEND:
        return -who->wounds;
    case EFFECT_RESTORE:
        return who->pools[effect->pool];
    case EFFECT_DRAIN:
        return -who->pools[effect->pool];
    case EFFECT_STATUS:
        return count_gains(trial->game, who, effect->ref);
    case EFFECT_CURE:
        return stat_block_find_status(who, effect->ref) < 0;
    case EFFECT_CLEANSE:
    case EFFECT_DISPEL:
        return -who->statuses.count;
    case EFFECT_BARRIER:
        return who->barrier;
    case EFFECT_SPAWN:
        return count_spawned(world, effect);
    case EFFECT_PUSH:
        return point_steps(trial_hero(trial)->at, trial_foe(trial)->at);
    case EFFECT_PULL:
        return -point_steps(trial_hero(trial)->at, trial_foe(trial)->at);
    case EFFECT_IDENTIFY:
        return world->avatar.identified.count;
    default:
        return INT64_MIN;
    }
}

typedef struct {
    int64_t hero, foe;
    uint64_t hash;
} Reading;

// Runs the subject with only the effect `live`, or with none if that is NULL.
static Reading run(const Content *content, const TrialSubject *subject, const Effect *tested,
                   const Effect *live) {
    Effect *effects = loader_writable(subject->effects.items);
    Effect saved[MOST_EFFECTS];
    size_t size = (size_t)subject->effects.count * sizeof *effects;
    assert_true(size <= sizeof saved);
    memcpy(saved, effects, size);
    for (int i = 0; i < subject->effects.count; i++) {
        effects[i].condition = (Formula){.text = ""};
        effects[i].chance = 0;
    }
    Trial trial = trial_start(content);
    trial_wear(&trial, subject->item);
    prepare(&trial, tested);
    if (live)
        effects[live - effects].chance = 100;
    subject->set_off(&trial, subject);
    Reading reading = {measure(&trial, tested, trial_hero(&trial)),
                       trial_foe(&trial) ? measure(&trial, tested, trial_foe(&trial)) : INT64_MIN};
    trial.game->world.combat = (Rng){0}; // rolling an amount is not yet an effect
    reading.hash = reading.hero == INT64_MIN ? game_hash(trial.game) : 0;
    trial_free(&trial);
    memcpy(effects, saved, size);
    return reading;
}

int trial_each_effect(const Content *content, const TrialSubject *subject) {
    int faults = 0;
    EACH (const Effect, effect, subject->effects) {
        Reading with = run(content, subject, effect, effect);
        Reading without = run(content, subject, effect, NULL);
        bool may_be_foe = effect->to != TO_SELF && (subject->power || effect->to != TO_DEFAULT);
        bool moved =
            with.hero > without.hero || (may_be_foe && with.foe > without.foe) || with.hash != without.hash;
        if (!moved)
            print_error("%s: effect %d of %s does nothing\n", english_item(content, subject->item),
                        (int)(effect - subject->effects.items) + 1,
                        subject->power ? content_power(content, subject->power)->head.id : "a hook");
        faults += !moved;
    }
    return faults;
}
