#include "content/schema/rules_schema.h"

#include "content/defs/creature_def.h"
#include "content/load/values.h"
#include "content/schema/floor_schema.h"
#include "content/schema/head_schema.h"
#include "content/schema/look_schema.h"

static void link_rules(Loader *loader, const Record *record, void *def) {
    const RulesDef *rules = def;
    for (int i = 1; i < rules->level_xp.count; i++)
        if (rules->level_xp.items[i] <= rules->level_xp.items[i - 1])
            loader_error(loader, record_place(record, "level_xp"),
                         "each 'level_xp' must be more than the one before");
    for (TerrainRef ref = 1; !rules->sigils && ref <= content_count(loader->content, KIND_TERRAIN); ref++)
        ((TerrainDef *)loader_def(loader, KIND_TERRAIN, ref))->charges = 0;
}

// clang-format off
#define RECORD RulesDef
#define CUE(key, kind, help) {key, AT(cues[kind]), AS_TUPLE(CUE_PARTS), "", help}
static const Field RULES_FIELDS[] = {
    HEAD_ROWS,
    {"attack", AT(attack), AS_REF(KIND_POWER), REQUIRED, "The plain attack."},
    {"unarmed_type", AT(unarmed_type), AS_REF(KIND_DAMAGE_TYPE), REQUIRED, "The damage type without a weapon."},
    {"theme", AT(theme), AS_REF(KIND_THEME), REQUIRED, "Of scenarios, and of a first floor that names none."},
    {"legend", LIST_AT(legend), AS_CUSTOM(LEGEND_CODEC), "", "For every drawing."},
    {"coin", AT(coin), AS_REF(KIND_ITEM), REQUIRED, "The item worth one gold, which thieves carry off."},
    {"hatch", AT(hatch), AS_REF(KIND_TERRAIN), "", "What the painter's hatch to a side branch looks like. Without it, the stairs down."},
    {"earned_sigil", AT(earned_sigil), AS_REF(KIND_HAZARD), "",
     "Written under the hero, who has broken a foe's wind-up or seen it land on its own side."},
    {"sigils_a_kill", AT(sigils_a_kill), AS_COUNT, "0",
     "The most of those that the hero earns between two kills, unless a foe with `resolve` is in view; 0 for no limit."},
    {"sigils", AT(sigils), AS_BOOL, "true", "If false, no terrain holds a charge and no sigil is written."},
    {"reactions", AT(reactions), AS_BOOL, "true", "If false, no reaction is ever set off."},
    {"sight", AT(sight), AS_INT(1, 20), "7", "In cells."},
    {"sleeper_sight", AT(sleeper_sight), AS_INT(0, 20), "3", "How near a sleeper may notice a foe."},
    {"wake_chance", AT(wake_chance), AS_PERCENT, "50", "Percent a round to notice a foe within that."},
    {"light_wake_chance", AT(light_wake_chance), AS_PERCENT, "25",
     "Percent a round to notice a foe in sight beyond that, if the foe stands by a light."},
    {"pack_radius", AT(pack_radius), AS_INT(0, 100), "5", "Damage alerts allies this near."},
    {"forget_rounds", AT(forget_rounds), AS_INT(1, 100000), "12", "A hunter gives up after this long without sight of a foe."},
    {"stagger_delay", AT(stagger_delay), AS_INT(1, 1000), "10", "Base delay after a broken conjure."},
    {"draw_delay", AT(draw_delay), AS_INT(0, 1000), "3", "Base delay of drawing or stowing a weapon."},
    {"interrupt_scale", AT(interrupt_scale), AS_INT(0, 1000), "300",
     "Damage breaks a conjure with a percent chance of this x damage / max_hp - focus."},
    {"resolve_rounds", AT(resolve_rounds), AS_INT(1, 1000), "8", "How long a full resolve meter lasts."},
    {"upkeep_refund", AT(upkeep_refund), AS_PERCENT, "25", "Percent of an upkeep that dismissing returns."},
    {"wound_percent", AT(wound_percent), AS_PERCENT, "25", "Percent of damage that stays as a wound."},
    {"fastest_hero_speed", AT(fastest_hero_speed), AS_INT(1, 1000), "4", "Without statuses and sustained powers."},
    {"lunge_after", AT(lunge_after), AS_INT(1, 4), "2", "Steps away that make a melee monster lunge."},
    {"band_hurry", AT(band_hurry), AS_INT(0, 90), "0", "Percent of a step's time that a group's fighters save until they are two steps from their foe."},
    {"band_flank", AT(band_flank), AS_REF(KIND_POWER), "", "What those of a group who would have to queue for the hero use on a cell at the hero's far side."},
    {"turned_percent", AT(turned_percent), AS_INT(0, 1000), "100", "Percent of its damage that a foe's wind-up does to the rest of its own side."},
    {"follow_distance", AT(follow_distance), AS_INT(0, 100), "3", "Pursuers this near follow by the stairs."},
    {"hunter_interval", AT(hunter_interval), AS_INT(1, 100000), "60", "Rounds between hunters after the first."},
    {"rest_percent", AT(rest_percent), AS_INT(1, 100), "10", "Percent of each pool that a round of rest restores."},
    {"bag_size", AT(bag_size), AS_INT(1, 200), "24", "Stacks that the hero can carry."},
    {"gear_drop_chance", AT(gear_drop_chance), AS_PERCENT, "25", "Percent chance that a monster drops each thing it wears."},
    {"sell_percent", AT(sell_percent), AS_PERCENT, "25", "Percent of an item's price that shops pay."},
    {"upgrade_price", AT(upgrade_price), AS_INT(0, 100000), "40", "A smith asks this much gold times the new level."},
    {"upgrade_limit", AT(upgrade_limit), AS_INT(0, MAX_UPGRADE), "5", "The highest upgrade. Smiths go to 1, and 1 more for each boss slain."},
    {"party_size", AT(party_size), AS_INT(0, 8), "2", "Most companions."},
    {"victory", LIST_AT(victory), AS_REF(KIND_FLOOR), "",
     "Slaying the boss of any of these floors wins the run. A mod that adds floors below one moves its victory to the last."},
    {"side_quests", AT(side_quests), AS_PERCENT, "50", "Percent of the plots of each `draw` that a seed keeps, rounded up."},
    {"level_xp", LIST_AT(level_xp), AS_INT(1, 100 * MAX_AMOUNT), "", "Total experience for level 2, 3 and so on."},
    {"power_levels", LIST_AT(power_levels), AS_INT(2, 1000), "", "The levels that bring a power from the tree. Repeat one for two."},
    {"level_boons", AT(level_boons), AS_INT(0, 10), "0", "Choices of three that each level brings."},
    {"most_powers", AT(most_powers), AS_INT(1, MAX_KNOWN_POWERS), "256", "With this many powers to press, a hero must give one up to take another from a boon or a tome's offer."},
    {"most_glyphs", AT(most_glyphs), AS_INT(0, MOST_GLYPHS), "12", "Boons offer no glyph to a hero who has this many."},
    {"boons_a_glyph", AT(boons_a_glyph), AS_INT(1, 100), "2", "Nor to one who already has a glyph for each this many boons taken."},
    {"specialise_after", AT(specialise_after), AS_INT(0, 1000), "1", "Bosses to slay before choosing a specialisation."},
    {"stone", LIST_AT(stone), AS_COLOUR, "", "The ramp that stone sprites are drawn in."},
    {"glow", LIST_AT(glow), AS_COLOUR, "", "Colours that ignore darkness."},
    {"revenant", AT(revenant), AS_REF(KIND_MONSTER), "", "What a dead hero returns as, with their look, powers and glyphs. Its level is the floor's depth."},
    {"revenant_chance", AT(revenant_chance), AS_PERCENT, "0", "That a run with a random seed draws one of the player's dead."},
    {"revenant_depth", AT(revenant_depth), AS_COUNT, "1", "Those who fell above this depth never return."},
    {"score_depth", AT(score_depth), AS_INT(0, 10000), "100", "Points for each floor down to the deepest."},
    {"score_kill", AT(score_kill), AS_INT(0, 10000), "2", "Points for each kill."},
    {"score_boss", AT(score_boss), AS_INT(0, 10000), "300", "Points for each boss."},
    {"score_victory", AT(score_victory), AS_COUNT, "5000", "Points for winning."},
    {"title_music", AT(title_music), AS_MUSIC, "", "On the title screen."},
    {"victory_music", AT(victory_music), AS_MUSIC, "", "Once the run is won."},
    {"tuned_sfx", LIST_AT(tuned_sounds), AS_SOUND, "",
     "Is heard in full from any cell, and its pitch follows the theme's `transpose` and nothing else."},
    {"victory_text", AT(victory_text), AS_TEXT, "", "Shown on winning."},
    {"defeat_text", AT(defeat_text), AS_TEXT, "", "Shown on dying."},
    CUE("cue_step", CUE_STEP, "The hero steps, on ground with no `step_sfx`."),
    CUE("cue_miss", CUE_MISS, "An attack misses."),
    CUE("cue_hurt", CUE_HURT, "The hero is hurt."),
    CUE("cue_telegraph", CUE_TELEGRAPH, "A monster starts to conjure."),
    CUE("cue_interrupt", CUE_INTERRUPT, "A conjure is broken."),
    CUE("cue_sigil", CUE_SIGIL, "A sigil empowers a cast."),
    CUE("cue_pick_up", CUE_PICK_UP, "An item is picked up."),
    CUE("cue_gold", CUE_GOLD, "Gold changes hands."),
    CUE("cue_equip", CUE_EQUIP, "Gear is changed."),
    CUE("cue_stairs", CUE_STAIRS, "The hero takes the stairs."),
    CUE("cue_level_up", CUE_LEVEL_UP, "The hero gains a level."),
    CUE("cue_quest", CUE_QUEST, "The journal gains an entry."),
    CUE("cue_talk", CUE_TALK, "A talk opens."),
    CUE("cue_hunter", CUE_HUNTER, "A hunter arrives."),
    CUE("cue_seal", CUE_SEAL, "An arena seals or opens."),
    CUE("cue_spawn", CUE_SPAWN, "A creature is summoned."),
    CUE("cue_teleport", CUE_TELEPORT, "A creature teleports."),
    CUE("cue_turned", CUE_TURNED, "A foe's wind-up lands on its own side."),
    CUE("cue_sigil_earned", CUE_SIGIL_EARNED, "A sigil is written."),
    CUE("cue_near_miss", CUE_NEAR_MISS, "A blow just misses a creature that has `on_near_miss`."),
    CUE("cue_chip", CUE_CHIP, "An interrupt chips poise."),
    CUE("cue_boss_entrance", CUE_BOSS_ENTRANCE, "An arena seals, and its boss's fight begins."),
    CUE("cue_boss_fall", CUE_BOSS_FALL, "A floor's boss is slain."),
    CUE("cue_hero_fall", CUE_HERO_FALL, "The hero dies."),
    {0}};
#undef RECORD

const KindInfo RULES_KIND = {"rules", {RULES_FIELDS, sizeof(RulesDef)}, 1,
    "The tunable numbers. It needs no id.", link_rules};
// clang-format on
