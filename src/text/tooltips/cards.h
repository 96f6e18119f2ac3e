// The cards that describe things to the player, generated from the data with this hero's numbers. Release
// each with card_free. One with an empty title has nothing to tell.
#pragma once

#include "game/game.h"
#include "protocol/card.h"

Card card_of_power(const Game *game, PowerRef ref);
// A plain one of its kind, with its differences from what is worn. It tells even of an unknown item, so give
// it only what a view has shown.
Card card_of_item(const Game *game, ItemRef item);
// Something in the bag or the open shop, and what an upgrade would make of it.
Card card_of_stack(const Game *game, ItemId id);
Card card_of_upgrade(const Game *game, ItemId id);
Card card_of_status(const Game *game, StatusRef status);
Card card_of_affix(const Game *game, AffixRef ref);
Card card_of_overlay(const Game *game, OverlayRef ref);
Card card_of_discipline(const Game *game, DisciplineRef discipline);
Card card_of_resource(const Game *game, DefRef resource);
// As it would be with that glyph bound as well.
Card card_of_power_with(const Game *game, PowerRef ref, GlyphRef glyph);
Card card_of_glyph(const Game *game, GlyphRef ref);
// Without the rule for what it fits, since an offer shows the powers themselves.
Card card_of_offered_glyph(const Game *game, GlyphRef ref);
Card card_of_kit(const Game *game, KitRef ref);
Card card_of_revisions_in_force(const Game *game);
Card card_of_specialisation(const Game *game, SpecialisationRef ref);
Card card_of_stat(const Game *game, Stat stat);
// Both as they would be anywhere.
Card card_of_terrain(const Game *game, TerrainRef terrain);
Card card_of_hazard(const Game *game, HazardRef hazard);
// The creature, loot, hazard or terrain known at a cell.
Card card_of_cell(const Game *game, Point at);
// The same, with everything that is known of a creature.
Card card_of_cell_in_full(const Game *game, Point at);
// One in sight.
Card card_of_actor(const Game *game, ActorId actor);
// A plain one of its kind, facing nobody.
Card card_of_monster(const Game *game, MonsterRef monster);
