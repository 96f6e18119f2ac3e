// What the hero knows of a cell comes from the scene, so nothing hidden can show here.
#include "game/game_state.h"
#include "text/tooltips/cards.h"
#include "text/tooltips/creature.h"
#include "text/tooltips/effects.h"
#include "text/tooltips/glossary.h"
#include "text/tooltips/item.h"

static void describe_reactions(Card *card, const Content *content, ReactionRef first) {
    for (ReactionRef ref = first; ref; ref = content_reaction(content, ref)->next) {
        const ReactionDef *reaction = content_reaction(content, ref);
        Message types = {0};
        EACH (const DamageTypeRef, type, reaction->damage)
            types = list_with(&card->arena, types, msg_record(content, KIND_DAMAGE_TYPE, *type));
        card_say(card,
                 MSG("Under {types:lower} damage: {reaction:lower}.", types, msg_data(reaction->head.name)));
    }
}

// A hazard that a hook made holds the hook's amount, which is worth showing only if something may read it.
static bool strength_matters(const HazardDef *def, const PowerDef *power) {
    EACH (const Effect, effect, power->effects)
        for (int step = 0; step < effect->amount.step_count; step++) {
            const Symbol *symbol = formula_symbol(&effect->amount, step);
            if (symbol && symbol->kind == SYMBOL_AMOUNT)
                return true;
        }
    return def->placeable;
}

static Card describe_hazard(const World *world, Point at, const CellView *cell) {
    static const Message triggers[] = {[TRIGGER_ENTER] = MSG_INIT("Goes off when stepped on."),
                                       [TRIGGER_TIMER] = MSG_INIT("Goes off when its time is up."),
                                       [TRIGGER_ROUND] =
                                           MSG_INIT("Acts on whoever enters, and again each round.")};
    const HazardDef *def = content_hazard(world->content, cell->hazard);
    const PowerDef *power = content_power(world->content, def->power);
    Card card = card_new(&def->head, def->sprite, MSG("Hazard"));
    const Hazard *seen =
        cell->sight == SIGHT_VISIBLE ? level_find_hazard(&world->level, at, cell->hazard) : NULL;
    if (seen && seen->due_at)
        card_fact(&card, MSG("Rounds left"), msg_rounds_figure(seen->due_at - world->clock));
    if (seen && seen->counts_turns)
        card_fact(&card, MSG("Owner's turns to come"), msg_int(seen->turns));
    if (seen && seen->release.amount && strength_matters(def, power))
        card_fact(&card, MSG_C("of a hazard", "Strength"), msg_int(seen->release.amount));
    Caster caster = seen ? seen->release.caster : caster_wild(world->content);
    // The hero's own traps, and any others that spare the hero, are not worded as if they did not.
    bool spares_hero =
        !sides_hostile(caster.side, world_hero(world)->side) && !(def->affects & ~(unsigned)WHO_HOSTILE);
    Perspective perspective = perspective_of(
        &card.arena,
        (Subjects){world, .target = spares_hero ? NULL : world_hero(world), .caster = &caster, .cell = at},
        ROLE_SOURCE);
    perspective.recipient = perspective.target;
    perspective.amount = MSG("its strength");
    if (def->power)
        card_say(&card, msg_ink(INK_QUIET, triggers[def->trigger]));
    card_effects(&card, &perspective, power->effects);
    card_glossary(&card, &perspective, power->effects, NULL);
    if (def->opaque)
        card_say(&card, MSG("Blocks sight."));
    if (def->sigil)
        card_say(&card, msg_ink(INK_SIGIL, MSG("Empowers whoever casts from it.")));
    card_say(&card, reflection_sentence(def));
    card_say(&card, fence_sentences(&card.arena, world->content, def));
    card_say(&card, aura_sentences(&card.arena, world->content, def));
    describe_reactions(&card, world->content, def->first_reaction);
    return card;
}

static void describe_mirror(Card *card, const TerrainDef *def) {
    card_say(card, def->mirror == MIRROR_FACING ? MSG("Sends lines and missiles back the way they came.")
                   : def->mirror == MIRROR_RISING
                       ? MSG("Turns lines and missiles between west and north, and between east and south.")
                       : MSG("Turns lines and missiles between west and south, and between east and north."));
    if (def->mirror_gain)
        card_say(card, MSG("They then do {n}% more damage.", msg_int(def->mirror_gain)));
}

static void describe_belt(Card *card, const TerrainDef *def) {
    if (def->carries)
        card_say(
            card,
            MSG("As each round ends, it carries whoever is not walking one cell along, with their wind-up."));
    if (def->swings)
        card_say(card,
                 MSG_WITH(def->swings > 0 ? MSG_PATTERN("Each round it swings a wind-up {n}° clockwise.")
                                          : MSG_PATTERN("Each round it swings a wind-up {n}° anticlockwise."),
                          msg_int(abs(def->swings) * 360 / DIRECTION_COUNT)));
    if (def->carried)
        card_say(card, MSG("Belts carry it."));
}

static Card describe_terrain(const World *world, TerrainRef ref, const CellView *cell) {
    const TerrainDef *def = content_terrain(world->content, ref);
    const StatBlock *hero = world_hero(world);
    Card card = card_new(&def->head, terrain_icon(def), MSG("Terrain"));
    if (def->charges) {
        card_fact(&card, MSG("Charges"), msg_ink(INK_SIGIL, msg_int(cell->charges)));
        card_say(&card, msg_ink(INK_SIGIL, MSG("Empowers whoever casts from it.")));
    }
    if (def->step_delay != STEP_DELAY)
        card_fact(&card, MSG("Rounds to enter"),
                  msg_rounds_figure(stats_step_ticks(hero->stats, def->step_delay)));
    if (def->stairs == STAIRS_DOWN || def->stairs == STAIRS_UP)
        card_say(&card, def->stairs == STAIRS_DOWN ? MSG("Leads down.") : MSG("Leads up."));
    Perspective perspective = perspective_of(&card.arena, symbols_about(world, hero, hero), ROLE_YOU);
    card_effects(&card, &perspective, def->on_enter);
    card_glossary(&card, &perspective, def->on_enter, NULL);
    if (def->aura)
        card_say(&card, MSG("Whoever is in it has {status}. {meaning}",
                            msg_record(world->content, KIND_STATUS, def->aura),
                            msg_data(content_status(world->content, def->aura)->head.description)));
    describe_belt(&card, def);
    if (def->reflects)
        card_say(&card, MSG("Reflects missiles."));
    if (def->mirror)
        describe_mirror(&card, def);
    if (def->opens_to)
        card_say(&card, msg_ink(INK_QUIET, MSG("Walk into it to use it.")));
    describe_reactions(&card, world->content, def->first_reaction);
    return card;
}

Card card_of_terrain(const Game *game, TerrainRef terrain) {
    return describe_terrain(&game->world, terrain,
                            &(CellView){.charges = content_terrain(game->world.content, terrain)->charges});
}

Card card_of_hazard(const Game *game, HazardRef hazard) {
    return describe_hazard(&game->world, world_hero(&game->world)->at, &(CellView){.hazard = hazard});
}

// Out of sight, the pile may have changed since it was seen.
static Card describe_loot(const Game *game, Point at, ItemRef seen) {
    const World *world = &game->world;
    InventoryHandle pile = level_pile(&world->level, at);
    int stacks = inventory_size(&world->items, pile);
    const Item *top = stacks ? inventory_at(&world->items, pile, stacks - 1) : NULL;
    if (top && (top->def == seen || item_look(world->content, top->def, world->seed) == seen))
        return card_of_lying_item(game, top);
    return card_of_item(game, seen);
}

static bool is_blank(const Card *card) {
    return !card->facts.count && !card->lines.count && message_is_empty(card->description);
}

// Plain ground has a card only while it is marked, or something is about to land on it.
static Card describe_contents(const Game *game, Point at, const CellView *cell, bool is_marked) {
    const World *world = &game->world;
    const ActorView *actor = scene_actor_at(game_scene(game), at);
    if (actor)
        return card_of_actor(game, actor->id);
    if (cell->hazard)
        return describe_hazard(world, at, cell);
    if (cell->loot)
        return describe_loot(game, at, cell->loot);
    Card card = cell->prop ? describe_terrain(world, cell->prop, cell) : (Card){0};
    if (is_blank(&card)) {
        card_free(&card);
        card = describe_terrain(world, cell->ground, cell);
    }
    if (is_blank(&card) && !cell->danger_at && !is_marked)
        card_free(&card);
    return card;
}

Card card_of_cell(const Game *game, Point at) {
    const CellView *cell = scene_cell(game_scene(game), at);
    if (cell->sight == SIGHT_UNSEEN)
        return (Card){0};
    MarkViews marks;
    game_marks(game, &marks);
    for (int i = marks.count - 1; i >= 0; i--)
        if (!point_equal(marks.items[i].at, at))
            REMOVE_AT(marks, i);
    Card card = describe_contents(game, at, cell, marks.count > 0);
    EACH (const MarkView, mark, marks)
        card_say(&card, MSG_WITH(mark->is_heros ? MSG_PATTERN("Marked by you as {mark}.")
                                                : MSG_PATTERN("Marked as {mark}."),
                                 msg_record(game->world.content, KIND_MARK, mark->mark)));
    if (cell->danger_at)
        card_say(&card, msg_ink(INK_BAD, MSG("An attack lands here in {time}.",
                                             msg_time(&card.arena, cell->danger_at - game->world.clock))));
    return card;
}

Card card_of_cell_in_full(const Game *game, Point at) {
    const ActorView *actor = scene_actor_at(game_scene(game), at);
    return actor
               ? card_of_creature(&game->world, level_find_actor(&game->world.level, actor->id), DETAIL_FULL)
               : card_of_cell(game, at);
}
