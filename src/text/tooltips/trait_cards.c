// Statuses, affixes, disciplines, kits and specialisations: the cards that are little more than their traits.
#include "game/game_state.h"
#include "text/tooltips/cards.h"
#include "text/tooltips/effects.h"
#include "text/tooltips/glossary.h"
#include "text/tooltips/guise.h"
#include "text/tooltips/overlay_words.h"
#include "text/tooltips/resource_words.h"
#include "text/tooltips/stats.h"

Card card_of_status(const Game *game, StatusRef status) {
    const World *world = &game->world;
    const StatBlock *hero = world_hero(world);
    const StatusDef *def = content_status(world->content, status);
    Card card = card_new(&def->head, def->icon, def->harmful ? MSG("Harmful status") : MSG("Helpful status"));
    int index = stat_block_find_status(hero, status);
    Tick left = index >= 0 ? hero->statuses.items[index].ends_at - world->clock : 0;
    if (index >= 0 && hero->statuses.items[index].counts)
        card_fact(&card, MSG("Turns left"), msg_int(hero->statuses.items[index].turns));
    else if (index >= 0 && hero->statuses.items[index].ends_at != NEVER)
        card_fact(&card, MSG("Rounds left"), msg_rounds_figure(left));
    if (index >= 0 && def->max_stacks > 1)
        card_fact(&card, MSG("Stacks"), msg_int(stat_block_stacks(world->content, hero, status)));
    Perspective perspective =
        perspective_of(&card.arena, symbols_about(world, hero, NULL), index >= 0 ? ROLE_YOU : ROLE_BEARER);
    card_say(&card, guise_sentences(&perspective, def->guise));
    card_say(&card, restraint_sentences(&perspective, def));
    card_traits(&card, &perspective, &def->traits);
    card_say(&card, stacking_sentence(&card.arena, def));
    card_glossary(&card, &perspective, (EffectList){0}, &def->traits);
    card_interrupt(&card, def->interrupt);
    if (def->holds)
        card_say(&card,
                 msg_ink(INK_QUIET, MSG("Ends when whoever caused it dies or is no longer adjacent.")));
    Message ended = {0};
    EACH (const StatusRef, cured, def->cures)
        ended = list_with(&card.arena, ended, msg_record(world->content, KIND_STATUS, *cured));
    if (def->cures.count)
        card_say(&card, MSG("Gaining it ends {statuses}.", ended));
    return card;
}

Card card_of_affix(const Game *game, AffixRef ref) {
    const World *world = &game->world;
    const AffixDef *def = content_affix(world->content, ref);
    Card card = card_new(&def->head, 0, MSG("Affix"));
    Perspective perspective =
        perspective_of(&card.arena, symbols_about(world, world_hero(world), NULL), ROLE_YOU);

    card_traits(&card, &perspective, &def->traits);
    EACH (const PowerRef, power, def->grants)
        card_say(&card, MSG("Grants {power}.", msg_record(world->content, KIND_POWER, *power)));
    card_glossary(&card, &perspective, (EffectList){0}, &def->traits);
    return card;
}

Card card_of_overlay(const Game *game, OverlayRef ref) {
    const World *world = &game->world;
    const OverlayDef *def = content_overlay(world->content, ref);
    Card card = card_new(&def->head, def->icon, MSG("Overlay"));
    Perspective perspective =
        perspective_of(&card.arena, symbols_about(world, world_hero(world), NULL), ROLE_YOU);
    Traits traits = {.overlays = {&(CarriedOverlay){ref}, 1}};
    card_traits(&card, &perspective, &traits);
    card_glossary(&card, &perspective, (EffectList){0}, &traits);
    return card;
}

Card card_of_discipline(const Game *game, DisciplineRef discipline) {
    const World *world = &game->world;
    const DisciplineDef *def = content_discipline(world->content, discipline);
    int points = world_hero(world)->stats[stat_discipline(discipline)];
    Card card = card_new(&def->head, def->icon, MSG("Discipline"));
    card_fact(&card, MSG("Points"), msg_ink(INK_GOLD, msg_int(points)));
    card_say(&card, sentence_about(&card.arena, MSG("Each point"),
                                   modifiers_words(&card.arena, world->content, def->modifiers)));
    for (PowerRef ref = 1; ref <= content_count(world->content, KIND_POWER); ref++) {
        const PowerDef *power = content_power(world->content, ref);
        if (power->requirement.ref == discipline && power->requirement.amount == points + 1 &&
            game_power(game, ref).in_tree && game_power(game, ref).to_learn == REFUSAL_REQUIREMENT)
            card_say(&card,
                     msg_ink(INK_GOLD, MSG("One more point opens {power}.", msg_data(power->head.name))));
    }
    return card;
}

Card card_of_resource(const Game *game, DefRef resource) {
    const World *world = &game->world;
    Pool pool = resource - 1;
    Card card = card_new(&content_pool(world->content, pool)->head, 0, MSG("Resource"));
    card.title = msg_ink(INK_GOLD, stat_title(&card.arena, world->content, stat_pool_max(pool)));
    Perspective perspective =
        perspective_of(&card.arena, symbols_about(world, world_hero(world), NULL), ROLE_YOU);
    card_say(&card, resource_sentences(&perspective, pool));
    return card;
}

Card card_of_offered_glyph(const Game *game, GlyphRef ref) {
    const World *world = &game->world;
    const GlyphDef *def = content_glyph(world->content, ref);
    const OverlayDef *overlay = &def->overlay;
    Card card = card_new(&overlay->head, overlay->icon, MSG("Glyph"));
    card.description_leads = true;
    Perspective general =
        perspective_of(&card.arena, symbols_about(world, world_hero(world), NULL), ROLE_YOU);
    Perspective perspective = perspective_for_overlay(general);
    card_say(&card, overlay_change_sentences(&general, overlay));
    card_say(&card, overlay_flight_sentences(&perspective, overlay));
    if (def->empowers)
        card_say(&card, MSG("It is always empowered, and spends no sigil."));
    card_effects(&card, &perspective, overlay->effects);
    card_traits(&card, &perspective, &def->traits);
    card_glossary(&card, &perspective, overlay->effects, &def->traits);
    return card;
}

Card card_of_glyph(const Game *game, GlyphRef ref) {
    const World *world = &game->world;
    Card card = card_of_offered_glyph(game, ref);
    Perspective general =
        perspective_of(&card.arena, symbols_about(world, world_hero(world), NULL), ROLE_YOU);
    card_aside(&card, msg_ink(INK_QUIET, overlay_fit_sentence(
                                             &general, &content_glyph(world->content, ref)->overlay, 0)));
    return card;
}

Card card_of_kit(const Game *game, KitRef ref) {
    const World *world = &game->world;
    const KitDef *def = content_kit(world->content, ref);
    Card card = card_new(&def->head, def->hero.sprite, MSG("Starting kit"));
    Perspective perspective =
        perspective_of(&card.arena, symbols_about(world, world_hero(world), NULL), ROLE_YOU);
    card_traits(&card, &perspective, &def->traits);
    EACH (const PowerRef, power, def->hero.powers)
        card_say(&card, MSG("You start with {power}.", msg_record(world->content, KIND_POWER, *power)));
    return card;
}

Card card_of_specialisation(const Game *game, SpecialisationRef ref) {
    const World *world = &game->world;
    const SpecialisationDef *def = content_specialisation(world->content, ref);
    Card card = card_new(&def->head, def->icon, MSG("Specialisation"));
    Perspective perspective =
        perspective_of(&card.arena, symbols_about(world, world_hero(world), NULL), ROLE_YOU);
    card_traits(&card, &perspective, &def->traits);
    card_glossary(&card, &perspective, (EffectList){0}, &def->traits);
    EACH (const PowerRef, power, def->powers)
        card_say(&card,
                 MSG_SENTENCES(MSG("You learn {power}.", msg_record(world->content, KIND_POWER, *power)),
                               msg_data(content_power(world->content, *power)->head.description)));
    return card;
}
