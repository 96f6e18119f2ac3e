#include "text/tooltips/creature.h"
#include "rules/powers/power_now.h"

#include "game/game_state.h"
#include "protocol/hero_name.h"
#include "rules/combat/combat.h"
#include "rules/combat/stats.h"
#include "rules/timeline.h"
#include "text/tooltips/cards.h"
#include "text/tooltips/creature_powers.h"
#include "text/tooltips/effect_words.h"
#include "text/tooltips/formulas/varying_words.h"
#include "text/tooltips/perspective.h"
#include "text/tooltips/revision.h"
#include "text/tooltips/stake.h"
#include "text/tooltips/stats.h"

static int attack_odds(const World *world, const StatBlock *attacker, const StatBlock *defender) {
    bool rolls = content_power(world->content, known_powers_plain_attack(world, attacker))->rolls;
    return rolls ? combat_hit_chance(attacker->stats[STAT_HIT], defender->stats[STAT_DEFENSE]) : 100;
}

static void describe_facing(Card *card, const World *world, const StatBlock *block) {
    static const Message ways[3][3] = {{MSG_INIT("north-west"), MSG_INIT("north"), MSG_INIT("north-east")},
                                       {MSG_INIT("west"), {0}, MSG_INIT("east")},
                                       {MSG_INIT("south-west"), MSG_INIT("south"), MSG_INIT("south-east")}};
    Point facing = stat_block_facing(block);
    if (world->content->has_facing && stat_block_id(block))
        card_fact(card, MSG("Faces"), ways[facing.y + 1][facing.x + 1]);
}

static void describe_state(Card *card, const World *world, const StatBlock *block) {
    describe_facing(card, world, block);
    Arena *arena = &card->arena;
    if (side_is_foes(block->side) && block->mind.awareness != AWARE_HUNTING)
        card_say(card,
                 msg_ink(INK_QUIET, block->mind.awareness == AWARE_ASLEEP ? MSG("Asleep.")
                                                                          : MSG("Has not noticed you.")));
    if (block->side == SIDE_RIVAL)
        card_say(card, msg_ink(INK_GOLD, MSG("Fights every foe that has no pennant, and you too.")));
    if (block->conjure.power)
        card_say(card, MSG("Releases {power} in {time}.",
                           msg_ink(INK_BAD, msg_record(world->content, KIND_POWER, block->conjure.power)),
                           msg_time(arena, block->acts_at - world->clock)));
    EACH (const ActiveStatus, active, block->statuses) {
        Message name = msg_record(world->content, KIND_STATUS, active->status);
        Perspective own = perspective_of(arena, symbols_about(world, block, NULL),
                                         stat_block_is_hero(block) ? ROLE_YOU : ROLE_IT);
        Message meaning = varying_modifiers_words(
            &own, content_status(world->content, active->status)->traits.modifiers, true);
        Tick left = active->ends_at - world->clock;
        if (active_stacks(world->content, active) > 1) {
            name = MSG_IN(arena, "{count} × {name}", msg_int(active_stacks(world->content, active)), name);
            meaning =
                message_is_empty(meaning) ? meaning : MSG_IN(arena, "{modifiers} for each stack", meaning);
        }
        if (active->counts)
            name = message_copy(
                arena, MSG_N("{n} turn of {status}", "{n} turns of {status}", msg_int(active->turns), name));
        else if (active->ends_at != NEVER)
            name = MSG_IN(arena, "{status} for {time}", name, msg_time(arena, left));
        card_say(card,
                 message_is_empty(meaning) ? sentence_of(arena, name) : sentence_about(arena, name, meaning));
    }
}

static void describe_rank(Card *card, const Content *content, const RankDef *rank) {
    if (rank->damage_taken != 100)
        card_say(card, sentence_about(&card->arena, MSG("{rank} rank", msg_data(rank->head.name)),
                                      msg_ink(0, modifier_words(&card->arena, content,
                                                                (Modifier){STAT_DAMAGE_TAKEN,
                                                                           rank->damage_taken - 100}))));
    if (rank->resolve)
        card_say(card, MSG_N("Resolve: once disabled or delayed {n} time, it ignores both for {time}.",
                             "Resolve: once disabled or delayed {n} times, it ignores both for {time}.",
                             msg_int(rank->resolve),
                             msg_time(&card->arena, content_rules(content)->resolve_rounds * ROUND_TICKS)));
    if (rank->resolve && rank->disable_length != 100)
        card_aside(card, msg_ink(INK_QUIET, MSG("Disabling statuses last {percent}% as long on it.",
                                                msg_int(rank->disable_length))));
}

static bool status_sets(const Content *content, const StatBlock *block, Stat stat) {
    EACH (const ActiveStatus, active, block->statuses)
        EACH (const Modifier, modifier, content_status(content, active->status)->traits.modifiers)
            if (modifier->stat == stat)
                return true;
    return false;
}

// What changes a fight with it, and shows in none of the card's other figures. Numbers are totals, as
// resistances are; a state is left to the status that brings it.
static void describe_nature(Card *card, const World *world, const StatBlock *block) {
    Message list = {0};

    for (Stat stat = 0; stat < STAT_DISCIPLINE; stat++)
        if (stat_is_truth(stat) ? block->stats[stat] > 0 && !status_sets(world->content, block, stat)
                                : stat == STAT_ARMOUR || stat == STAT_DAMAGE_TAKEN || stat == STAT_REGEN_HP)
            list = list_with(&card->arena, list,
                             msg_ink(0, modifier_words(&card->arena, world->content,
                                                       (Modifier){stat, block->stats[stat]})));
    card_say(card, sentence_of(&card->arena, list));
}

static void describe_defences(Card *card, const World *world, const StatBlock *block) {
    const Content *content = world->content;
    const CreatureDef *def = world_def(world, block);
    Arena *arena = &card->arena;
    Message resistances = {0};
    Message immunities = {0};
    for (DamageTypeRef type = 1; type <= content_count(content, KIND_DAMAGE_TYPE); type++)
        resistances = list_with(
            arena, resistances,
            modifier_words(arena, content, (Modifier){stat_resist(type), block->stats[stat_resist(type)]}));
    EACH (const StatusRef, status, def->immune)
        immunities = list_with(arena, immunities, msg_data(content_status(content, *status)->head.name));
    card_say(card, MSG_SENTENCES(sentence_of(arena, resistances),
                                 message_is_empty(immunities) ? immunities
                                                              : MSG("Immune to {statuses}.", immunities)));
    describe_rank(card, content, content_rank(content, def->rank));
}

// What a use that lands takes from the victim at once, as things stand.
static Interval direct_damage(const World *world, const StatBlock *user, PowerRef power,
                              const StatBlock *victim) {
    Caster caster = caster_of(world->content, user);
    Subjects subjects = symbols_about(world, user, victim);
    Interval total = {0};
    const PowerDef *def = power_as(world, user, power, false);
    if (!(def->affects & WHO_HOSTILE))
        return total;
    EACH (const Effect, effect, def->effects) {
        bool on_victim = effect->to == TO_DEFAULT || effect->to == TO_TARGET;
        if (effect->kind != EFFECT_DAMAGE || !on_victim ||
            symbols_number(effect->chance, effect->varying_chance, &subjects) < 100 ||
            !symbols_hold(&effect->condition, &subjects))
            continue;
        Interval base = symbols_span(&effect->amount, &subjects);
        DamageTypeRef type = caster_damage_type(&caster, effect);
        total.low += combat_damage_to(world, victim, (Blow){&caster, type, base.low, 100});
        total.high += combat_damage_to(world, victim, (Blow){&caster, type, base.high, 100});
    }
    return total;
}

// "3–4 hits". The damage must be able to exceed 0.
static Message hits_to_kill(Arena *arena, Colour colour, Interval damage, const StatBlock *victim) {
    int health = victim->pools[POOL_HEALTH] + victim->barrier;
    Message hits =
        msg_range(int_divide_up(health, damage.high), int_divide_up(health, int_max(1, damage.low)));
    return message_copy(arena, MSG_N("{n} hit", "{n} hits", msg_ink(colour, hits)));
}

static void describe_threat(Card *card, const World *world, const StatBlock *foe) {
    PowerList powers;
    PowerRef deadliest = 0;
    Interval most = {0};
    creature_powers(world, foe, &powers);
    EACH (const PowerRef, power, powers) {
        Interval damage = direct_damage(world, foe, *power, world_hero(world));
        if (damage.high > most.high) {
            most = damage;
            deadliest = *power;
        }
    }
    if (deadliest)
        card_say(card, MSG("With {power}, it kills you in {hits}.",
                           msg_data(content_power(world->content, deadliest)->head.name),
                           hits_to_kill(&card->arena, INK_BAD, most, world_hero(world))));
}

// How many blows each needs; in full, with each of the hero's powers too.
static void describe_duel(Card *card, const World *world, const StatBlock *foe, CreatureDetail detail) {
    enum { MOST_NAMED = 4 };
    Arena *arena = &card->arena;
    const StatBlock *hero = world_hero(world);
    PowerRef attack = known_powers_plain_attack(world, hero);
    Interval damage = direct_damage(world, hero, attack, foe);
    Message sentences[1 + MOST_NAMED] = {
        damage.high ? MSG_IN(arena, "You kill it in {hits}.", hits_to_kill(arena, INK_GOLD, damage, foe))
                    : MSG("Your plain attack does not hurt it.")};
    int count = 1;
    PowerList powers = {0};
    if (detail == DETAIL_FULL)
        known_powers_list(world, hero, &powers);
    EACH (const PowerRef, power, powers) {
        damage = direct_damage(world, hero, *power, foe);
        if (*power != attack && damage.high && count < COUNT_OF(sentences))
            sentences[count++] = MSG_IN(arena, "With {power}, {hits}.",
                                        msg_data(content_power(world->content, *power)->head.name),
                                        hits_to_kill(arena, INK_GOLD, damage, foe));
    }
    card_say(card, msg_sentences(sentences, count));
    describe_threat(card, world, foe);
}

// A lower speed is faster, so the card compares and never shows the bare number.
static void describe_speed(Card *card, const Content *content, const StatBlock *hero, const StatBlock *block,
                           CreatureDetail detail) {
    int its = block->stats[STAT_SPEED];
    int yours = hero->stats[STAT_SPEED];
    if (block == hero)
        return;
    card_fact(card, stat_title(&card->arena, content, STAT_SPEED),
              its == yours  ? MSG_C("pace", "As yours")
              : its < yours ? msg_ink(INK_BAD, MSG_C("pace", "Faster"))
                            : msg_ink(INK_GOOD, MSG_C("pace", "Slower")));
    if (its != yours && detail != DETAIL_BRIEF)
        card_say(card, msg_ink(its < yours ? INK_BAD : INK_GOOD,
                               MSG_N("It takes {n} step to your {yours}.",
                                     "It takes {n} steps to your {yours}.", msg_int(yours), msg_int(its))));
}

static void describe_grave(Card *card, const Content *content, const Grave *grave) {
    Message class = msg_data(content_class(content, grave->hero_class)->head.name);
    Message killer = msg_data(content_monster(content, grave->killer)->head.name);
    card->title =
        msg_ink(INK_GOLD, MSG_IN(&card->arena, "The late {name}", msg_hero_name(content, grave->name)));
    card->portrait = content_class(content, grave->hero_class)->portrait;
    card_say(card,
             msg_ink(INK_SIGIL, grave->killer ? MSG("Your level {level} {class}, killed here by {killer}.",
                                                    msg_int(grave->level), class, killer)
                                              : MSG("Your level {level} {class}, who died here.",
                                                    msg_int(grave->level), class)));
}

static Card begin(const World *world, const StatBlock *block) {
    static const Message sides[] = {
        [SIDE_HOSTILE] = MSG_INIT("Foe"),     [SIDE_NEUTRAL] = MSG_INIT("Neutral"),
        [SIDE_ALLY] = MSG_INIT("Ally"),       [SIDE_PARTY] = MSG_INIT("Companion"),
        [SIDE_WILD] = MSG_INIT("Foe of all"), [SIDE_RIVAL] = MSG_INIT("Rival foe")};
    const CreatureDef *def = world_def(world, block);
    Message side = block == world_hero(world) ? MSG("You") : sides[block->side];
    if (def->stake)
        side = msg_stake(def->stake);
    SpriteRef borrowed = stat_block_borrowed_sprite(world->content, block);
    SpriteRef sprite = borrowed ? borrowed : def->sprite;
    bool ordinary = !block->elite && def->rank == content_monster(world->content, 0)->rank;
    Message rank = block->elite ? MSG("Elite") : msg_data(content_rank(world->content, def->rank)->head.name);
    Card card = card_new(&def->head, sprite, ordinary ? side : MSG("{kind} · {detail}", rank, side));
    card.portrait = borrowed ? 0 : def->portrait;
    if (stat_block_id(block) && world_grave_of(world, block->monster))
        describe_grave(&card, world->content, &world->record.grave);
    return card;
}

// Those that every creature has would be on every card, and say little.
static void state_resources(Card *card, const Content *content, const StatBlock *block) {
    for (Pool pool = 0; pool < content_pool_count(content); pool++)
        if (stat_block_has_pool(block, pool) && !content_pool(content, pool)->innate)
            card_fact(
                card, stat_title(&card->arena, content, stat_pool_max(pool)),
                msg_ink(msg_pool(content, pool).colour, MSG("{part}/{whole}", msg_int(block->pools[pool]),
                                                            msg_int(stat_block_max(block, pool)))));
}

Card card_of_creature(const World *world, const StatBlock *block, CreatureDetail detail) {
    const StatBlock *hero = world_hero(world);
    Card card = begin(world, block);
    if (world_def(world, block)->essential)
        return card;
    const EliteDef *elite = content_elite(world->content, block->elite);
    if (block->elite)
        card_say(&card, msg_ink(elite->colour, sentence_about(&card.arena, msg_data(elite->head.name),
                                                              msg_data(elite->head.description))));
    card_fact(&card, MSG("Health"),
              msg_ink(INK_BAD, MSG("{part}/{whole}", msg_int(block->pools[POOL_HEALTH]),
                                   msg_int(stat_block_max(block, POOL_HEALTH)))));
    if (world_def(world, block)->stake) {
        card_stake(&card, world, block);
        describe_state(&card, world, block);
        describe_defences(&card, world, block);
        return card;
    }
    state_resources(&card, world->content, block);
    describe_speed(&card, world->content, hero, block, detail);
    bool faces_hero = detail != DETAIL_SPECIMEN && sides_hostile(hero->side, block->side);
    if (faces_hero) {
        card_fact(&card, MSG("You hit"),
                  msg_percent(&card.arena, msg_ink(INK_GOLD, msg_int(attack_odds(world, hero, block)))));
        if (timeline_takes_turns(world, block))
            card_fact(&card, MSG("Hits you"),
                      msg_percent(&card.arena, msg_ink(INK_BAD, msg_int(attack_odds(world, block, hero)))));
        describe_duel(&card, world, block, detail);
    } else if (detail != DETAIL_BRIEF) {
        card_fact(&card, stat_title(&card.arena, world->content, STAT_HIT), msg_int(block->stats[STAT_HIT]));
        card_fact(&card, stat_title(&card.arena, world->content, STAT_DEFENSE),
                  msg_int(block->stats[STAT_DEFENSE]));
    }
    describe_state(&card, world, block);
    describe_nature(&card, world, block);
    describe_defences(&card, world, block);
    if (block != hero)
        card_creature_powers(&card, symbols_about(world, block, faces_hero ? hero : NULL), detail);
    card_revisions(&card, world, block, detail);
    return card;
}

Card card_of_actor(const Game *game, ActorId actor) {
    if (!scene_actor(game_scene(game), actor))
        return (Card){0};
    return card_of_creature(&game->world, level_find_actor(&game->world.level, actor), DETAIL_BRIEF);
}

// It owns no items, so what its gear would give is given to it outright.
Card card_of_monster(const Game *game, MonsterRef monster) {
    const World *world = &game->world;
    const CreatureDef *def = content_monster(world->content, monster);
    StatBlock creature_details = {
        .monster = monster, .own_side = def->side, .side = def->side, .mind.awareness = AWARE_HUNTING};
    EACH (const ItemRef, ref, def->gear) {
        const ItemDef *item = content_item(world->content, *ref);
        EACH (const Modifier, modifier, item->traits.modifiers)
            stat_block_gift(&creature_details, modifier->stat, modifier->amount);
        EACH (const PowerRef, power, item->grants)
            VEC_PUSH(creature_details.learned, *power);
        if (content_slot(world->content, item->slot)->weapon)
            creature_details.weapon = *ref;
    }
    ItemRef weapon = creature_details.weapon;
    stats_refresh(world, &creature_details);
    creature_details.weapon = weapon;
    creature_details.pools[POOL_HEALTH] = stat_block_max(&creature_details, POOL_HEALTH);
    Card card = card_of_creature(world, &creature_details, DETAIL_SPECIMEN);
    stat_block_free(&creature_details);
    return card;
}
