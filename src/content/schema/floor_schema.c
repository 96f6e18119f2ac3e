#include "content/schema/floor_schema.h"

#include "content/legend.h"
#include "content/link/floor_link.h"
#include "content/load/formula_names.h"
#include "content/load/value_walk.h"
#include "content/load/values.h"
#include "content/schema/effect_schema.h"
#include "content/schema/floor_variety_schema.h"
#include "content/schema/head_schema.h"
#include "content/schema/look_schema.h"
#include "content/schema/route_schema.h"

static bool read_row(Loader *loader, const Field *field, Span text, void *value) {
    Span row = text;
    if (span_take_prefix(&row, "\"") && span_take_suffix(&row, "\"") && row.length > 0) {
        *(Text *)value = span_copy(row, loader->arena);
        return true;
    }
    loader_error(loader, loader_place(loader, text), "a %s goes in double quotes, such as row=\"#..#\"",
                 field->key);
    return false;
}

static bool read_choices(Loader *loader, const Field *field, Span text, void *value) {
    (void)field;
    Span choices = span_unquote(text);
    if (choices.length == 0) {
        loader_error(loader, loader_place(loader, text),
                     "give the characters to choose from, such as \"ab.\"");
        return false;
    }
    *(Text *)value = span_copy(choices, loader->arena);
    return true;
}

static const Codec CHOICES_CODEC = {"quoted characters", read_choices};

// In LegendKind order.
#define RECORD LegendEntry
#define NAMES_ONE(kind) PARTS({"ID", AT(ref), AS_REF(kind), REQUIRED})
static const Field CHOICE_PARTS[] = {{"CHARS", AT(choices), AS_CUSTOM(CHOICES_CODEC), REQUIRED}, {0}};
static const Form LEGEND_FORMS[] = {{"terrain", NAMES_ONE(KIND_TERRAIN)},
                                    {"monster", NAMES_ONE(KIND_MONSTER)},
                                    {"dweller", NAMES_ONE(KIND_MONSTER)},
                                    {"lair", NAMES_ONE(KIND_MONSTER)},
                                    {"item", NAMES_ONE(KIND_ITEM)},
                                    {"loot", NAMES_ONE(KIND_LOOT)},
                                    {"hazard", NAMES_ONE(KIND_HAZARD)},
                                    {"entry", NO_PARTS},
                                    {"exit", NO_PARTS},
                                    {"boss", NO_PARTS},
                                    {"spot", NO_PARTS},
                                    {"mix", CHOICE_PARTS},
                                    {"pick", CHOICE_PARTS},
                                    {0}};
#undef RECORD

const char *legend_word(LegendKind kind) {
    return LEGEND_FORMS[kind].name;
}

LegendKind legend_kind_for(const char *word) {
    for (LegendKind kind = 0; LEGEND_FORMS[kind].name; kind++)
        if (span_is(span_of(word), LEGEND_FORMS[kind].name))
            return kind;
    return LEGEND_SPOT;
}

DefKind legend_names(LegendKind kind) {
    const Field *part = LEGEND_FORMS[kind].parts;
    return part->key && part->type.kind == FIELD_REF ? (DefKind)part->type.table : KIND_COUNT;
}

static bool read_legend(Loader *loader, const Field *field, Span text, void *value) {
    LegendEntry *entry = value;
    // A bare quote, comma or bracket is the character itself, not punctuation.
    int length = text.length >= 3 && text.start[0] == '"' && text.start[2] == '"' ? 3 : 1;
    Span rest = span_trim(span_between(text.start + length, span_end(text)));
    if (!span_take_prefix(&rest, ",")) {
        loader_error(loader, loader_place(loader, text),
                     "'%s' takes CHAR,KIND,ID with one ASCII character, not '%.*s'", field->key,
                     SPAN_SHOWN(text));
        return false;
    }
    entry->symbol = text.start[length / 2];
    Span word;
    span_next_piece(&rest, ",", &word);
    int kind = value_choose_form(loader, "legend kind", word, LEGEND_FORMS);
    if (kind < 0)
        return false;
    entry->kind = (LegendKind)kind;
    return value_read_parts(loader, LEGEND_FORMS[kind].name, LEGEND_FORMS[kind].parts, rest, ",", entry);
}

const Codec ROW_CODEC = {"quoted text", read_row};
const Codec LEGEND_CODEC = {"CHAR,KIND[,ID]", read_legend};

// clang-format off
#define RECORD Drawing
const Field DRAWING_FIELDS[] = {
    {"row", LIST_AT(rows), AS_CUSTOM(ROW_CODEC), "",
     "One line of the map. `#` is wall and `.` floor; the rest come from `legend`, the theme's or the rules'."},
    {"legend", LIST_AT(legend), AS_CUSTOM(LEGEND_CODEC), "",
     "What a character is: a terrain, monster, dweller, lair, item, loot or hazard with its id, or entry, exit, boss "
     "or spot; or mix or pick with other characters, one of which is drawn for each cell or for the whole map. Lines for "
     "one character add up. A dweller is a monster that gives way to another in seeds that leave it out. "
     "A lair is a dweller that, on a floor with composed packs, only marks a good place for one that it is part of."},
    {"together", AT(together), AS_BOOL, "false", "Its foes wake and close in as one group, and guard any stake that it has."},
    {0}};
#undef RECORD

#define AS_TURN AS_ENUM(NAMES("any", "mirror", "never"))
#define RECORD TerrainDef
static const Field TERRAIN_FIELDS[] = {
    HEAD_ROWS,
    {"look", AT(look), AS_ENUM(NAMES("floor", "wall", "blob", "decal", "prop")), "floor",
     "The first three are ground; a decal or a prop lies on it."},
    {"sprite", LIST_AT(sprites), AS_REF_AMOUNT("PICTURE", AS_SPRITE, "WEIGHT", 0, 10000, "1"), "",
     "Variants, picked by position. A wall's are its faces."},
    {"blob", AT(blob), AS_SPRITE, "", "The autotile."},
    {"inner", AT(inner), AS_SPRITE, "", "The autotile's inner corners."},
    {"pattern", AT(pattern), AS_SPRITE, "", "Of ground: a picture of any size, repeated across the map beneath the rest."},
    {"flows", AT(flows), AS_BOOL, "false", "Its pattern drifts by a pixel each frame."},
    {"bank", LIST_AT(banks), AS_REF_AMOUNT("PICTURE", AS_SPRITE, "WEIGHT", 0, 10000, "1"), "",
     "Of sunken ground: variants of the drop at its northern edge."},
    {"top", AT(top), AS_SPRITE, "", "Of a tall prop, drawn one cell higher."},
    {"side_sprite", AT(side_sprite), AS_SPRITE, "", "Of a door in a north-south wall."},
    {"flame", AT(flame), AS_SPRITE, "", "Drawn unlit over it."},
    {"flame_lift", AT(flame_lift), AS_INT(-64, 64), "0", "Art pixels that the flame is raised."},
    {"frame_ms", AT(frame_ms), AS_INT(20, 10000), "200", "Milliseconds a frame, if its pictures are strips."},
    {"under", AT(under), AS_REF(KIND_TERRAIN), "", "Ground that shows through its gaps. By default the theme's floor."},
    {"joins", LIST_AT(joins), AS_REF(KIND_TERRAIN), "", "Other ground that its autotile runs into without an edge."},
    {"glows", AT(glows), AS_BOOL, "false", "Drawn unlit."},
    {"bright", AT(bright), AS_BOOL, "false", "Lit like a creature, so that it reads in the dark."},
    {"light", AT(light), AS_TUPLE(LIGHT_PARTS), "", LIGHT_HELP},
    {"map_colour", AT(map_colour), AS_COLOUR, "", "On the minimap. By default the usual floor or wall colour."},
    {"solid", AT(solid), AS_BOOL, "false", "It cannot be stood in."},
    {"opaque", AT(opaque), AS_BOOL, "false", "Blocks sight."},
    {"harmful", AT(harmful), AS_BOOL, "false", "Walkers avoid it."},
    {"reflects", AT(reflects), AS_BOOL, "false", "Sends missiles back, to hit anyone."},
    {"mirror", AT(mirror), AS_ENUM(NAMES("none", "rising", "falling", "facing")), "none",
     "Of a solid prop: turns lines and missiles aside like a pane that rises or falls to the east, or sends them back."},
    {"mirror_gain", AT(mirror_gain), AS_INT(0, MAX_MIRROR_GAIN), "0", "Percent of damage gained by what comes off it. Only the last mirror counts."},
    {"placeable", AT(placeable), AS_BOOL, "false", "Powers can aim at it."},
    {"stairs", AT(stairs), AS_ENUM(NAMES("none", "down", "up", "waystone")), "none",
     "Stepping here leaves the floor. A waystone leads to the first floor, and that floor's leads back."},
    {"step_delay", AT(step_delay), AS_INT(1, 1000), "10", "Base delay of walking in."},
    {"aura", AT(aura), AS_REF(KIND_STATUS), "", "Whoever is in it has this status, fliers too, unless they are `native` to it."},
    {"slippery", AT(slippery), AS_BOOL, "false", "A creature that is pushed over it slides on."},
    {"carries", AT(carries), AS_ENUM(NAMES("none", "n", "e", "s", "w", "ne", "se", "sw", "nw")), "none",
     "Of ground: as each round ends, it moves whoever stands still on it one cell that way. Its vaults are never turned."},
    {"swings", AT(swings), AS_INT(-4, 4), "0", "Of ground: as each round ends, it swings the wind-up of whoever stands on it so many eighths clockwise."},
    {"reverses_to", AT(reverses_to), AS_REF(KIND_TERRAIN), "", "What `reverse_belts` makes of this ground."},
    {"carried", AT(carried), AS_BOOL, "false", "Of a solid prop: ground that `carries` moves it, but only onto more such ground."},
    {"element", AT(element), AS_REF(KIND_DAMAGE_TYPE), "", "What a power with `ground_type` deals when it is cast from here."},
    {"charges", AT(charges), AS_INT(0, 100), "0", "Above 0, it is a sigil with that many charges."},
    {"spent", AT(spent), AS_REF(KIND_TERRAIN), "", "What a sigil becomes."},
    {"opens_to", AT(opens_to), AS_REF(KIND_TERRAIN), "", "What a bump makes of it."},
    {"key", AT(key), AS_REF(KIND_ITEM), "", "Opening it uses one up. A floor lays one out for each lock."},
    {"secret", AT(secret), AS_BOOL, "false", "A decal on a wall, which opens when the hero comes next to it."},
    {"clue", AT(clue), AS_REF(KIND_TERRAIN), "", "A decal laid before a secret."},
    {"choice", AT(choice), AS_BOOL, "false", "Opening it opens and empties those like it within 6 cells."},
    {"turn", AT(turn), AS_TURN, "any", "How a vault that holds it may be turned. For props of several cells."},
    {"seals_to", AT(seals_to), AS_REF(KIND_TERRAIN), "", "What it is while the floor's boss fight lasts."},
    {"breakable", AT(breakable), AS_BOOL, "false", "By siege: a prop vanishes, a wall turns to the theme's floor."},
    {"loot", AT(loot), AS_REF(KIND_LOOT), "", "Lies inside until it is opened or broken."},
    {"on_enter", LIST_AT(on_enter), AS_EFFECT, "", "To a walker who enters, or ends a round here."},
    {"on_open", LIST_AT(on_open), AS_EFFECT, "", "To whoever opens it."},
    {"cue", AT(cue), AS_TUPLE(CUE_PARTS), "", "Of opening, breaking or entering."},
    {"step_sfx", AT(step_sfx), AS_SOUND, "",
     "The hero's step onto it. Files with `_2` to `_9` after that name are further takes."},
    {0}};
#undef RECORD

#define RECORD Weather
static const Field WEATHER_PARTS[] = {
    {"MOTION", AT(kind), AS_ENUM(NAMES("drift", "fall", "rise", "rain", "twinkle")), REQUIRED},
    {"COLOUR", AT(colour), AS_COLOUR, REQUIRED},
    {"PERCENT", AT(density), AS_PERCENT, "20"},
    {0}};
#undef RECORD

#define FROM_RULES_THEME "By default that of the rules' theme."
#define AS_ROOM AS_WEIGHTED("VAULT", KIND_VAULT)
#define RECORD ThemeDef
static const Field THEME_FIELDS[] = {
    HEAD_ROWS,
    {"floor", AT(floor), AS_REF(KIND_TERRAIN), "", "Its open ground. " FROM_RULES_THEME},
    {"wall", AT(wall), AS_REF(KIND_TERRAIN), "", "Its walls. " FROM_RULES_THEME},
    {"door", AT(door), AS_REF(KIND_TERRAIN), "", "Its doors."},
    {"stairs_down", AT(stairs_down), AS_REF(KIND_TERRAIN), "", "Its way down. " FROM_RULES_THEME},
    {"stairs_up", AT(stairs_up), AS_REF(KIND_TERRAIN), "", "Its way up. " FROM_RULES_THEME},
    {"legend", LIST_AT(legend), AS_CUSTOM(LEGEND_CODEC), "", "For the drawings of its floors and vaults."},
    {"stone", LIST_AT(stone), AS_COLOUR, "", "Replaces the rules' stone ramp in sprites."},
    {"ambient", AT(ambient), AS_COLOUR, "5c6399", "The light where there is no other."},
    {"remembered", AT(remembered), AS_COLOUR, "5773d1", "Tints what is out of sight."},
    {"weather", LIST_AT(weather), AS_TUPLE(WEATHER_PARTS), "",
     "Specks in the air of that share of cells. They drift, fall, rise, rain or twinkle."},
    {"music", AT(music), AS_MUSIC, "", "For floors that name none."},
    {"danger_sfx", AT(danger_sfx), AS_SOUND, "",
     "A loop that rises over that music while the hero is hunted. It must go into it a whole number of times."},
    {"ambience_sfx", AT(ambience_sfx), AS_SOUND, "", "A loop that is heard in swells, with rests between."},
    {"transpose", AT(transpose), AS_INT(-12, 12), "0", "Semitones that move the rules' `tuned_sfx` to its key."},
    {"pulse", AT(pulse), AS_REF(KIND_POWER), "", "Goes off where the hero stands, every `pulse_rounds` in which the hero is hunted. It is on the timeline."},
    {"pulse_rounds", AT(pulse_rounds), AS_FORMULA, "6", "About the hero, and held to 1 to 99."},
    {"pulse_cue", AT(pulse_cue), AS_TUPLE(CUE_PARTS), "", "Heard and seen at the hero with each pulse."},
    {"hero_aura", AT(hero_aura), AS_REF(KIND_STATUS), "", "The hero has this status on its floors."},
    {"monster", LIST_AT(monsters), AS_WEIGHTED("MONSTER", KIND_MONSTER), "", "For floors that name none."},
    {"draw", AT(draw), AS_INT(1, 100), "100", "Percent of its `monster` lines that a seed keeps, on all its floors."},
    {"pack", LIST_AT(packs), AS_WEIGHTED("PACK", KIND_PACK), "", "For floors that name no pack and no monster."},
    {"stake", LIST_AT(stakes), AS_WEIGHTED("MONSTER", KIND_MONSTER), "", "What a composed group may guard. See a floor's `stake_chance`."},
    {"unique", LIST_AT(uniques), AS_TUPLE(POOLED_UNIQUE_PARTS), "",
     "Its pool, each with any lair and least depth. A stair draws one in place of the floor's own, if that is in the pool."},
    {"elite", LIST_AT(elites), AS_WEIGHTED("ELITE", KIND_ELITE), "", "What a floor's `elites` are. " FROM_RULES_THEME},
    {"twist", LIST_AT(twists), AS_WEIGHTED("TWIST", KIND_TWIST), "", "Each stair draws one. Among floors with no `offers`, one falls on one floor."},
    {"loot", AT(loot), AS_REF(KIND_LOOT), "", "For floors that name none."},
    {"layout", AT(layout), AS_ENUM(NAMES("rooms", "channels", "caverns", "halls", "islands", "galleries", "platforms", "rotundas", "funnels", "lozenges", "combs", "gears")),
     "rooms", "How a floor that is not drawn gets its shape."},
    {"pool", AT(pool), AS_REF(KIND_TERRAIN), "",
     "Ground for the layout's channels, ponds, sheets or runners, or what surrounds its islands or platforms."},
    {"bridge", AT(bridge), AS_REF(KIND_TERRAIN), "", "Ground that crosses the pool. By default the floor."},
    {"pillar", AT(pillar), AS_REF(KIND_TERRAIN), "", "The layout's pillars, posts or shelves."},
    {"centrepiece", AT(centrepiece), AS_REF(KIND_TERRAIN), "", "Stands in the middle of the great room of `rotundas`."},
    {"belt", LIST_AT(belts), AS_REF(KIND_TERRAIN), "", "For `gears`: nine lines, row by row, for the corners, sides and middle of a loop."},
    {"turntable", LIST_AT(turntable), AS_REF(KIND_TERRAIN), "", "For `gears`: its nine cells, row by row."},
    {"cargo", LIST_AT(cargo), AS_WEIGHTED("TERRAIN", KIND_TERRAIN), "", "For `gears`: props that ride its loops."},
    {"lamp", LIST_AT(lamps), AS_WEIGHTED("TERRAIN", KIND_TERRAIN), "", "Lights the layout's own ground."},
    {"clutter", LIST_AT(clutter), AS_WEIGHTED("TERRAIN", KIND_TERRAIN), "", "Heaped in the corners of the layout's own ground."},
    {"patch", LIST_AT(patches), AS_TUPLE(PATCH_PARTS), "", "Blobs over bare floor."},
    {"sigil", AT(sigil), AS_REF(KIND_TERRAIN), "", "Makes up a floor's `sigils`. " FROM_RULES_THEME},
    {"waystone", AT(waystone), AS_REF(KIND_TERRAIN), "", "Stands by the stairs behind a boss. " FROM_RULES_THEME},
    {"room", LIST_AT(rooms), AS_ROOM, "", "The rooms that fill a floor. With none, they are plain."},
    {"entry_room", LIST_AT(entry_rooms), AS_ROOM, "", "One of these is the first room."},
    {"arena", LIST_AT(arenas), AS_ROOM, "", "One of these holds a floor's boss."},
    {"door_chance", AT(door_chance), AS_PERCENT, "50", "That a passage has a door."},
    {"scatter", LIST_AT(scatter), AS_SCATTER, "", "Strewn over bare floor."},
    {"corner_scatter", LIST_AT(corner_scatter), AS_SCATTER, "", "Strewn over north-west corners."},
    {"wall_scatter", LIST_AT(wall_scatter), AS_SCATTER, "", "Strewn over plain wall faces."},
    {"trim", LIST_AT(trims), AS_SCATTER, "", "Drawn in clumps on bare floor beside walls and drops. Only its look and light count."},
    {"trap", LIST_AT(traps), AS_WEIGHTED("HAZARD", KIND_HAZARD), "", "What a floor's `traps` are."},
    {0}};
#undef RECORD

#define RECORD VaultDef
static const Field VAULT_FIELDS[] = {
    HEAD_ROWS,
    {"", AT(drawing), AS_INLINE(DRAWING_FIELDS)},
    {"turn", AT(turn), AS_TURN, "any", "Whether it may be rotated and mirrored, only mirrored, or neither."},
    {"entrance", AT(entrance), AS_REF(KIND_TERRAIN), "", "Gives it one way in, through this: a lock, a secret or a door."},
    {"walled", AT(walled), AS_BOOL, "false", "Keeps its walls in layouts that wear them away."},
    {0}};
#undef RECORD

#define RECORD Size
static const Field SIZE_PARTS[] = {
    {"WIDTH", AT(width), AS_INT(MIN_FLOOR_SIDE, MAX_FLOOR_SIDE), REQUIRED},
    {"HEIGHT", AT(height), AS_INT(MIN_FLOOR_SIDE, MAX_FLOOR_SIDE), REQUIRED},
    {0}};
#undef RECORD

#define AS_SOMETIMES(name, kind) AS_REF_AMOUNT(name, AS_REF(kind), "PERCENT", 0, 100, "100")
#define RECORD FloorDef
static const Field FLOOR_FIELDS[] = {
    HEAD_ROWS,
    {"depth", AT(depth), AS_COUNT, "", "Its place on the usual route. Floors are then numbered from 0 without gaps."},
    {"after", AT(after), AS_REF(KIND_FLOOR), "", "In place of a depth: it comes right after that floor, and no other floor's `depth` changes."},
    {"beside", AT(beside), AS_REF(KIND_FLOOR), "", "In place of a depth: it shares that floor's, and lies off the usual route. A `[way]` leads to it."},
    {"leads_to", LIST_AT(leads_to), AS_REF(KIND_FLOOR), "",
     "Where its stairs go; several make a fork. By default the next floor by depth, or wherever the floor that it is beside leads."},
    {"offers", AT(offers), AS_INT(0, MOST_STAIRS), "0",
     "So many stairs lead to it, each with its own unique, twist and reward. With 1, it only draws its unique."},
    {"wager_chance", AT(wager_chance), AS_PERCENT, "50", "That the last of those stairs has a wager."},
    {"theme", AT(theme), AS_REF(KIND_THEME), "", "By default that of the floor above, or of the one that it is beside."},
    {"size", AT(size), AS_TUPLE(SIZE_PARTS), "44,32", "Of a floor that is not drawn."},
    {"", AT(drawing), AS_INLINE(DRAWING_FIELDS)},
    {"monster", LIST_AT(monsters), AS_WEIGHTED("MONSTER", KIND_MONSTER), "", "What its groups are made of."},
    {"groups", AT(groups), AS_INT(0, 1000), "6", "How many groups of monsters."},
    {"pack", LIST_AT(packs), AS_WEIGHTED("PACK", KIND_PACK), "", "Mixed groups, weighted against the `monster` lines."},
    {"packs_of", AT(packs_of), AS_REF(KIND_FLOOR), "", "It has the composed packs that name that floor, besides those that name this one."},
    {"extra_members", AT(extra_members), AS_INT(0, 8), "0", "Each of its composed groups has so many more, drawn from its own members."},
    {"stake_chance", AT(stake_chance), AS_PERCENT, "0", "That one of its composed groups guards one of the theme's stakes."},
    {"elites", AT(elites), AS_INT(0, 1000), "0", "How many groups are led by an elite."},
    {"resident", LIST_AT(residents), AS_SOMETIMES("MONSTER", KIND_MONSTER), "", "Each is placed once, on its own, in that share of seeds."},
    {"unique", LIST_AT(uniques), AS_REF(KIND_MONSTER), "", "Each is placed once, far from the entry, unless a vault has drawn it."},
    {"boss", LIST_AT(bosses), AS_REF(KIND_MONSTER), "", "Spawns here exactly once. Of several, each seed takes one."},
    {"vault", LIST_AT(vaults), AS_SOMETIMES("VAULT", KIND_VAULT), "", "Each is placed once, in that share of seeds."},
    {"sigils", AT(sigils), AS_INT(0, 100), "0", "Sigils are added until there are this many."},
    {"dark", AT(dark), AS_INT(0, 5), "0", "Cells taken off everyone's sight. It dims the picture too."},
    {"may_twist", AT(may_twist), AS_BOOL, "false", "Its stairs draw twists. Without `offers`, each seed twists one of the theme's floors that may."},
    {"approach", LIST_AT(approaches), AS_ROOM, "", "One of these is the only way on from the first room. All of weight 10000 are placed: the last there, and the others further in."},
    {"rooms", AT(rooms), AS_INT(0, 1000), "1000", "The most of the theme's rooms that fill the space left."},
    {"traps", AT(traps), AS_INT(0, 1000), "0", "How many of the theme's traps."},
    {"prize", LIST_AT(prizes), AS_REF(KIND_LOOT), "", "Each is rolled once and lies in the open."},
    {"loot", AT(loot), AS_REF(KIND_LOOT), "", "What lies about."},
    {"loot_rolls", AT(loot_rolls), AS_INT(0, 1000), "3", "How often `loot` is rolled."},
    {"item", LIST_AT(items), AS_STACK, "", "Always somewhere on the floor."},
    {"hunter", AT(hunter), AS_REF(KIND_MONSTER), "", "Comes for those who linger."},
    {"hunter_rounds", AT(hunter_rounds), AS_INT(1, 100000), "650", "Rounds until the first hunter."},
    {"music", AT(music), AS_MUSIC, "", "By default the theme's."},
    {"boss_music", AT(boss_music), AS_MUSIC, "", "During the boss fight."},
    {"lit", AT(lit), AS_BOOL, "false", "The hero sees as far as walls allow."},
    {"known", AT(known), AS_BOOL, "false", "It is mapped from the start, but for its traps."},
    {0}};
#undef RECORD

const KindInfo TERRAIN_KIND = {"terrain", {TERRAIN_FIELDS, sizeof(TerrainDef)}, 4000, "Ground, or something on it.",
    terrain_link};
const KindInfo THEME_KIND = {"theme", {THEME_FIELDS, sizeof(ThemeDef)}, MAX_RECORDS,
    "The look and the defaults of some floors.", theme_link};
const KindInfo VAULT_KIND = {"vault", {VAULT_FIELDS, sizeof(VaultDef)}, MAX_RECORDS, "A drawn room.", vault_link};
const KindInfo FLOOR_KIND = {"floor", {FLOOR_FIELDS, sizeof(FloorDef)}, 1000,
    "One level of the dungeon.", NULL, floors_link_all};
// clang-format on
