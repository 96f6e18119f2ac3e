#include "content/schema/power_schema.h"

#include "content/defs/varying.h"
#include "content/link/power_link.h"
#include "content/load/formula_names.h"
#include "content/load/record_ids.h"
#include "content/load/values.h"
#include "content/load/varying_values.h"
#include "content/schema/effect_schema.h"
#include "content/schema/floor_schema.h"
#include "content/schema/head_schema.h"
#include "content/schema/look_schema.h"
#include "content/schema/resource_schema.h"

enum { LONGEST_DELAY = 1000, MOST_ROUNDS = 100000 };

static const char *const WHO_NAMES[] = {"self",   "friendly", "hostile", "placeable",
                                        "ground", "party",    "any",     NULL};
static const unsigned WHO_BITS[] = {WHO_SELF,   WHO_FRIENDLY, WHO_HOSTILE, WHO_PLACEABLE,
                                    WHO_GROUND, WHO_PARTY,    WHO_ANY};

static bool read_who_number(Loader *loader, const Field *field, Span text, unsigned *mask) {
    Span digits = text;
    unsigned radix = span_take_prefix(&digits, "0x") ? 16 : 10;
    uint64_t bits = 0;
    if (span_to_unsigned(digits, radix, &bits) && !(bits & ~(uint64_t)WHO_ANY)) {
        *mask |= (unsigned)bits;
        return true;
    }
    loader_error(
        loader, loader_place(loader, text),
        "'%s' adds up self 0x1, friendly 0x2, hostile 0x4, placeable 0x8, ground 0x20 and party 0x80, which "
        "cannot make '%.*s'",
        field->key, SPAN_SHOWN(text));
    return false;
}

static bool read_who(Loader *loader, const Field *field, Span text, void *value) {
    unsigned *mask = value;
    bool ok = true;
    Span piece;
    *mask = 0;
    while (span_next_piece(&text, ",|", &piece)) {
        if (piece.length && char_is_digit(piece.start[0])) {
            ok &= read_who_number(loader, field, piece, mask);
            continue;
        }
        int index = value_choose(loader, field->key, piece, WHO_NAMES);
        *mask |= index >= 0 ? WHO_BITS[index] : 0;
        ok &= index >= 0;
    }
    return ok;
}

static const char *show_who(const Content *content, const Field *field, const void *value, Arena *arena) {
    (void)content, (void)field;
    unsigned mask = *(const unsigned *)value;
    const char *names = "";
    for (int i = 0; i < COUNT_OF(WHO_BITS); i++)
        if ((mask & WHO_BITS[i]) == WHO_BITS[i])
            names = text_format(arena, "%s%s%s", names, *names ? "," : "", WHO_NAMES[i]);
    return mask == WHO_ANY ? "any" : names;
}

// A lone word is taken for an id, unless it is none and is a stat.
static bool names_conjure(Loader *loader, Span text) {
    int length = 0;
    while (length < text.length && char_is_word(text.start[length]))
        length++;
    return char_is_letter(text.start[0]) &&
           (record_ids_find(loader, KIND_CONJURE, text, loader->entry->layer) ||
            (length == text.length && !name_map_get(&loader->store->stats, text)));
}

static bool read_conjure(Loader *loader, const Field *field, Span text, void *value) {
    ConjureTime *time = value;
    *time = (ConjureTime){0};
    if (!names_conjure(loader, text))
        return varying_read(loader, field, text, &time->base);
    varying_clear(field, value);
    bool ok =
        value_read_ref(loader, &(Field){field->key, .type = AS_REF(KIND_CONJURE)}, text, &time->category);
    time->base = content_conjure(loader->content, time->category)->time;
    return ok;
}

static void check_bars(Loader *loader, const Record *record, bool bars, bool all_moves) {
    if (all_moves && !bars)
        loader_warn(loader, record_place(record, "bars_all_moves"),
                    "'bars_all_moves' does nothing without 'bars'");
}

static void link_status(Loader *loader, const Record *record, void *def) {
    StatusDef *status = def;
    traits_link(loader, &status->traits, (ModifierList){0});
    if (formula_has_dice(&status->forbids))
        loader_error(loader, record_place(record, "forbids"),
                     "'forbids' cannot roll dice, since the bar shows it exactly");
    if (formula_has_dice(&status->compels))
        loader_error(loader, record_place(record, "compels"),
                     "'compels' cannot roll dice, since the bar shows it exactly");
    if (formula_has_dice(&status->bars))
        loader_error(loader, record_place(record, "bars"),
                     "'bars' cannot roll dice, since routes show it exactly");
    check_bars(loader, record, formula_given(&status->bars), status->bars_all_moves);
    status->guise.has_side = record_gives(record, "side") != NULL;
    status->guise.has_ai = record_gives(record, "ai") != NULL;
    if (status->guise.keeps && !record_gives(record, "form"))
        loader_warn(loader, record_place(record, "keeps"), "'keeps' does nothing without a 'form'");
    if (status->guise.has_side && status->guise.side == SIDE_PARTY)
        loader_error(
            loader, record_place(record, "side"),
            "a status cannot make a companion: use 'ally', or the effect 'side' to recruit for good");
}

// The value is a Guise's `form`.
static bool read_form(Loader *loader, const Field *field, Span text, void *value) {
    Guise *guise = (Guise *)(void *)((char *)value - offsetof(Guise, form));
    MarkRef mark = record_ids_find(loader, KIND_MARK, span_unquote(text), loader->entry->layer);
    bool is_mark = content_mark(loader->content, mark)->holds == HOLDS_MONSTER;
    guise->form_mark = is_mark ? mark : 0;
    return is_mark || value_read_ref(loader, field, text, value);
}

static bool read_keeps(Loader *loader, const Field *field, Span text, void *value) {
    unsigned bits = 0;
    for (Span piece; span_next_piece(&text, ",", &piece);) {
        int index = value_choose(loader, field->key, piece, NAMES("health", "pools", "stats", "powers"));
        if (index < 0)
            return false;
        bits |= 1U << index;
    }
    *(unsigned *)value = bits;
    return true;
}

static const Codec FORM_CODEC = {"[monster](#monster), or a mark that holds one", read_form};
static const Codec KEEPS_CODEC = {"any of health, pools, stats, powers", read_keeps};

static void link_hazard(Loader *loader, const Record *record, void *def) {
    const HazardDef *hazard = def;
    if (hazard->trigger == TRIGGER_TIMER && !hazard->duration)
        loader_error(loader, record_place(record, "trigger"),
                     "a timer hazard needs a 'duration' of 1 or more");
    check_bars(loader, record, hazard->bars != BARS_NOTHING, hazard->bars_all_moves);
    if (hazard->in_turns && (!hazard->duration || hazard->trigger == TRIGGER_TIMER))
        loader_error(
            loader, record_place(record, "duration_in_turns"), "%s",
            hazard->duration
                ? "a timer counts rounds, so that the timeline can show it: use a status with 'on_end'"
                : "this needs a 'duration'");
    if (hazard->absorbs && hazard->reflects)
        loader_error(loader, record_place(record, "absorbs"), "a hazard either 'absorbs' or 'reflects'");
    if (hazard->grows && !hazard->duration)
        loader_error(loader, record_place(record, "grows"), "without a 'duration' it would fill the floor");
}

static void link_reaction(Loader *loader, const Record *record, void *def) {
    const ReactionDef *reaction = def;
    bool names_one = record_gives(record, "terrain") || record_gives(record, "hazard");
    if (!names_one || (reaction->terrain && reaction->hazard))
        loader_error(loader, record->place, "a reaction needs either 'terrain' or 'hazard', and not both");
}

static void chain_reactions(Loader *loader) {
    for (ReactionRef ref = content_count(loader->content, KIND_REACTION); ref >= 1; ref--) {
        ReactionDef *reaction = loader_def(loader, KIND_REACTION, ref);
        TerrainDef *terrain = loader_def(loader, KIND_TERRAIN, reaction->terrain);
        HazardDef *hazard = loader_def(loader, KIND_HAZARD, reaction->hazard);
        ReactionRef *first = reaction->terrain ? &terrain->first_reaction : &hazard->first_reaction;
        reaction->next = *first;
        *first = ref;
    }
}

static const Codec WHO_CODEC = {"self, friendly, hostile, placeable, ground, party, any", read_who, show_who};
static const Codec CONJURE_CODEC = {"number, formula or [conjure] id", read_conjure};

// clang-format off
#define RECORD Cost
static const Field COST_PARTS[] = {
    {"POOL", AT(pool), AS_CUSTOM(POOL_CODEC), REQUIRED},
    {"FORMULA", AT(amount), AS_FORMULA, REQUIRED},
    {0}};
#undef RECORD

#define RECORD PowerDef
static const Field POWER_FIELDS[] = {
    HEAD_ROWS,
    {"key", {0}, AS_CUSTOM(IDENTITY_CODEC), "", "A word that names the power. With no `id`, it gives a stable one."},
    {"type", AT(type), AS_REF(KIND_TYPE), "direct", "Supplies the handler and the defaults."},
    {"handler", AT(handler), AS_ENUM(NAMES("direct", "missile", "beam", "timed")), "direct", "How it reaches its victims."},
    {"use", AT(use), AS_ENUM(NAMES("cast", "instant", "passive", "channel", "sustained")), "cast", "How it is used."},
    {"kind", AT(kind), AS_ENUM(POWER_KIND_NAMES), "skill", "What sort of power it is."},
    {"school", AT(school), AS_REF(KIND_SCHOOL), "", "A spell's school."},
    {"class", LIST_AT(classes), AS_REF(KIND_CLASS), "", "Who may learn it by level; with none, all."},
    {"requirement", AT(requirement), AS_REF_AMOUNT("DISCIPLINE", AS_REF(KIND_DISCIPLINE), "POINTS", 0, 100, "1"), "",
     "Places it in the skill tree."},
    {"specialisation", AT(specialisation), AS_REF(KIND_SPECIALISATION), "", "Only this specialisation may learn it."},
    {"in_tomes", AT(in_tomes), AS_BOOL, "true", "If false, tomes never offer it to another class."},
    {"cost", AT(cost), AS_TUPLE(COST_PARTS), "", "Paid on casting, raised by fatigue. Its effects' formulas read the user's pools as they were before."},
    {"exact_cost", AT(exact_cost), AS_BOOL, "false", "Neither fatigue nor a `cost_` stat changes its cost."},
    {"upkeep", AT(upkeep), AS_TUPLE(COST_PARTS), "", "Reserved while it is sustained."},
    {"fatigue", AT(fatigue), AS_VARYING(fatigue, varying[NUMBER_FATIGUE], -100, 1000), "0", "Added while it is sustained."},
    {"group", LIST_AT(groups), AS_REF(KIND_GROUP), "", "The groups it belongs to."},
    {"conjure", AT(conjure), {FIELD_CUSTOM, 0, LONGEST_DELAY, .codec = &CONJURE_CODEC,
     .varying = VARYING_IN(PowerDef, conjure, varying[NUMBER_CONJURE])}, "0", "Base delay before it is cast."},
    {"delay", AT(delay), AS_VARYING(delay, varying[NUMBER_DELAY], 0, LONGEST_DELAY), "10", "Base delay after it is cast."},
    {"cooldown", AT(cooldown), AS_VARYING(cooldown, varying[NUMBER_COOLDOWN], 0, MOST_ROUNDS), "0", "Rounds before it can be used again."},
    {"cooldown_in_turns", AT(cooldown_in_turns), AS_BOOL, "false", "The cooldown is counted in its user's turns."},
    {"interrupt", AT(interrupt), AS_VARYING(interrupt, varying[NUMBER_INTERRUPT], 0, 3), "0", "Breaks a conjure of lower poise."},
    {"charges", AT(charges), AS_INT(1, MAX_POWER_CHARGES), "1", "Uses that it stores up. One returns with each cooldown."},
    {"poise", AT(poise), AS_VARYING(poise, varying[NUMBER_POISE], 0, 10), "1", "Withstands interrupts up to this level."},
    {"auto_draw", AT(auto_draw), AS_INT(0, 2), "",
     "0 leaves the weapon alone, 1 draws it, 2 stows a melee weapon. By default 2 for a spell, else 0."},
    {"channel_rounds", AT(channel_rounds), AS_VARYING_IN(PowerDef, channel_rounds, varying[NUMBER_CHANNEL_ROUNDS], 0, 1000, VARY_FROM_ONE), "0", "Most repeats of a channel; 0 for no limit."},
    {"target", AT(target), AS_ENUM(NAMES("entity", "area", "direction", "self", "none")), "",
     "What is aimed at. By default self if passive or sustained, else entity."},
    {"target_type", AT(target_type), AS_CUSTOM(WHO_CODEC), "",
     "Who may be aimed at, as names or one number. By default hostile for entity, else any."},
    {"affects", AT(affects), AS_CUSTOM(WHO_CODEC), "any", "Who in the area is hit. If it names `placeable`, a chain and `picks` take in those too."},
    {"only", AT(only), AS_FORMULA, "", "Of those, it hits only each `target` of whom this is true. Missiles and chains pass the others by. `index` is a chain's jump, or else how many have passed already."},
    {"picks", AT(picks), AS_FORMULA, "", "Of those, it hits no more than this many, and only their cells."},
    {"best", AT(best), AS_FORMULA, "", "In place of `pick_by`, it takes first the `target` for which this is highest, and only then the nearest."},
    {"pick_by", AT(pick_by), AS_ENUM(NAMES("nearest", "furthest", "weakest", "strongest", "most_hurt", "random", "random_cell", "random_free_cell")), "nearest",
     "Whom `picks` takes first, and whom a chain jumps to: by distance from the centre, by health, or by share of health. The last two pick cells of the area, and not creatures."},
    {"through_walls", AT(through_walls), AS_BOOL, "false", "Walls do not stop its area, and it can be aimed at any known cell in range. They still stop a missile."},
    {"auto_target", AT(auto_target), AS_BOOL, "", "A tap fires it at the selected target, when that is safe. By default true for entity."},
    {"rolls", AT(rolls), AS_BOOL, "false", "Whether it rolls to hit."},
    {"sigil_only", AT(sigil_only), AS_BOOL, "false", "A ritual: it can be cast only on a sigil."},
    {"homing", AT(homing), AS_BOOL, "false", "Its missile follows the target."},
    {"pierces", AT(pierces), AS_BOOL, "false", "Its missile hits each creature on its way and flies on. It does not burst at the end."},
    {"returns", AT(returns), AS_BOOL, "false", "Its missile then flies back to its user, hitting again if it pierces."},
    {"bounces", AT(bounces), AS_INT(0, MAX_BOUNCES), "0", "How often its missile bounces off walls, within its range."},
    {"buried", AT(buried), AS_REF(KIND_HAZARD), "", "It does not land, but waits in this hazard at its aim, and lands when that goes off."},
    {"flight_effect", LIST_AT(flight_effects), AS_EFFECT, "", "What its missile does in each cell that it enters, and to a victim there."},
    {"needs_room", AT(needs_room), AS_BOOL, "false", "The aimed cell must be free to stand in."},
    {"second_target", AT(second.target), AS_ENUM(NAMES("none", "entity", "area", "direction")), "none",
     "What a second aim is at. Effects use it with `to=second` or `aim=second`."},
    {"second_target_type", AT(second.target_type), AS_CUSTOM(WHO_CODEC), "",
     "Who the second aim may be at. By default hostile for entity, else any."},
    {"second_range", AT(second.range), AS_INT(1, MAX_RANGE), "5", "Of the second aim, in cells."},
    {"second_from", AT(second.from), AS_ENUM(NAMES("first", "user")), "first", "Where that range is measured from."},
    {"second_needs_room", AT(second.needs_room), AS_BOOL, "false", "The second aim must be free to stand in."},
    {"steered", AT(steered), AS_BOOL, "false", "A channel can be aimed anew for each repeat."},
    {"steer_angle", AT(steer_angle), AS_INT(0, 180), "0", "The most degrees that it turns each time; 0 for no limit."},
    {"shape", AT(shape), AS_ENUM(SHAPE_NAMES), "",
     "The area; between is the line from the user to the aim, or from the first aim to the second, and floor is every creature on the floor. By default drawn if it has a `row`, line for a beam, else ball."},
    {"draws", AT(stroke.hazard), AS_REF(KIND_HAZARD), "",
     "Makes its area a stroke of this hazard, which needs a `line`. Its effects then fall only on the shapes that the stroke closes."},
    {"encloses", AT(stroke.most), AS_INT(1, MAX_ENCLOSED), "20", "The most cells inside a shape that it closes."},
    {"swell", AT(stroke.swell), AS_INT(0, 100), "0", "Percent of damage gained for each cell inside that shape."},
    {"row", LIST_AT(drawn.rows), AS_CUSTOM(ROW_CODEC), "",
     "One line of a drawn area: `x` is hit and `.` is not. The anchor is `@`, or `*` if it is hit, or else the middle."},
    {"anchor", AT(drawn.anchor), AS_ENUM(NAMES("aim", "user")), "",
     "Where a drawn area's anchor lies. By default user for target=direction, else aim."},
    {"turns", AT(drawn.turns), AS_BOOL, "false", "The top of a drawn area turns to face the aim."},
    {"range", AT(range), AS_VARYING(range, varying[NUMBER_RANGE], 0, MAX_RANGE), "5", "In cells."},
    {"min_range", AT(min_range), AS_INT(0, MAX_RANGE), "0", "It cannot be aimed fewer steps away than this."},
    {"aim_lines", AT(aim_lines), AS_ENUM(AIM_LINES_NAMES), "any", "It can be aimed only along these lines from its user. Straight is any of the eight directions."},
    {"radius", AT(radius), AS_VARYING(radius, varying[NUMBER_RADIUS], 0, MAX_RADIUS), "",
     "Of a ball or ring, or a chain's longest jump. By default 3 for a chain, else 0."},
    {"angle", AT(angle), AS_VARYING(angle, varying[NUMBER_ANGLE], 1, 360), "90", "A cone's width in degrees."},
    {"jumps", AT(jumps), AS_VARYING(jumps, varying[NUMBER_JUMPS], 0, MAX_JUMPS), "0", "How often a chain jumps."},
    {"jumps_to_user", AT(jumps_to_user), AS_BOOL, "false", "A chain can jump to its user, if it `affects` them."},
    {"hears_all", AT(hears_all), AS_BOOL, "false", "Its `on_cast`, `on_hit` and the like answer all of its owner's powers, as a passive's do. Otherwise an active power's answer only its own use."},
    {"revisits", AT(revisits), AS_BOOL, "false", "A chain can jump back to someone whom it has hit."},
    {"falloff", AT(falloff), AS_VARYING(falloff, varying[NUMBER_FALLOFF], 0, 100), "0", "Percent of damage lost for each jump, or each cell from the centre."},
    {"flight", AT(flight), AS_VARYING(flight, varying[NUMBER_FLIGHT], 1, LONGEST_DELAY), "2", "Ticks that its missile takes for a cell."},
    {"fuse", AT(fuse), AS_VARYING(fuse, varying[NUMBER_FUSE], 1, 100000), "100", "Ticks before a timed power lands."},
    {"noise", AT(noise), AS_VARYING(noise, varying[NUMBER_NOISE], 0, 100), "4", "Cells within which its impact wakes monsters."},
    {"when", AT(when), AS_FORMULA, "", "Monsters and companions use it only while this is true."},
    {"needs", AT(needs), AS_FORMULA, "", "Nobody can use it unless this is true. It may read the target."},
    {"why", AT(why), AS_TEXT, "", "What the hero is told when `needs` is not met."},
    {"value", AT(value), AS_FORMULA, "", "The amount that `value_is` applies."},
    {"value_is", AT(value_use), AS_ENUM(NAMES("unused", "damage", "heal", "mend")), "unused",
     "Turns `value` into the first effects: weapon damage, healing, or mending and healing."},
    {"effect", LIST_AT(effects), AS_CUSTOM(POWER_EFFECT_CODEC), "", "What it does to each victim, in order."},
    {"", AT(traits), AS_INLINE(TRAITS_FIELDS)},
    {"sigil_text", AT(empowered_text), AS_TEXT, "", "What a sigil changes, for the tooltip."},
    {"icon", AT(icon), AS_SPRITE, "unknown_power", "Its picture on the bar."},
    {"state", AT(state), AS_ENUM(NAMES("none", "swing", "shoot", "cast")), "none", "The user's pose."},
    {"projectile", AT(projectile), AS_REF(KIND_ANIMATION), "", "Its missile or beam."},
    {"gfx", LIST_AT(gfx), AS_REF(KIND_ANIMATION), "", "Shown on impact."},
    {"conjure_gfx", LIST_AT(conjure_gfx), AS_REF(KIND_ANIMATION), "", "Shown while conjuring."},
    {"flight_gfx", LIST_AT(flight_gfx), AS_REF(KIND_ANIMATION), "", "Shown along its flight."},
    {"sfx", AT(sfx), AS_SOUND, "", "Heard on casting."},
    {"conjure_sfx", AT(conjure_sfx), AS_SOUND, "", "Heard as the conjure starts."},
    {"impact_sfx", AT(impact_sfx), AS_SOUND, "", "Heard on impact."},
    {0}};
#undef RECORD

#define RECORD ConjureDef
static const Field CONJURE_FIELDS[] = {
    HEAD_ROWS,
    {"time", AT(time), AS_INT(0, LONGEST_DELAY), "0", "Base delay."},
    {0}};
#undef RECORD

#define RECORD GroupDef
static const Field GROUP_FIELDS[] = {
    HEAD_ROWS,
    {"ends", LIST_AT(ends), AS_REF(KIND_GROUP), "", "Starting a power of this group ends the powers of those."},
    {0}};
#undef RECORD

#define RECORD StatusDef
static const Field STATUS_FIELDS[] = {
    HEAD_ROWS,
    {"icon", AT(icon), AS_SPRITE, "unknown_power", "Its picture."},
    {"", AT(traits), AS_INLINE(TRAITS_FIELDS)},
    {"harmful", AT(harmful), AS_BOOL, "true", "Whether it is a debuff."},
    {"disable", AT(disable), AS_BOOL, "false", "Rank shortens it, and it fills resolve."},
    {"max_stacks", AT(max_stacks), AS_INT(1, MAX_STACKS), "1", "Each application adds a stack, up to this many. `modify` and `resist` count once a stack, and hooks once in all."},
    {"lasting", AT(lasting), AS_BOOL, "false", "No `dispel` or `cleanse` ends it."},
    {"on_end", LIST_AMONG(traits.by_hook, HOOK_END, HOOK_COUNT), AS_EFFECT, "", "When it runs out. The target is whoever caused it."},
    {"interrupt", AT(interrupt), AS_INT(0, 3), "0", "The level of interrupt on taking hold."},
    {"holds", AT(holds), AS_BOOL, "false", "Ends when whoever caused it dies or is no longer adjacent."},
    {"taunts", AT(taunts), AS_BOOL, "false", "A monster that bears it fights only whoever caused it."},
    {"grants", LIST_AT(grants), AS_REF(KIND_POWER), "", "Powers that its bearer has while it lasts."},
    {"untargetable", AT(untargetable), AS_BOOL, "false", "No foe can aim a `target=entity` power with no area at its bearer, as a plain attack is. Areas still hit it. Unless it is the hero, its foes look for someone else to fight."},
    {"intangible", AT(intangible), AS_BOOL, "false", "Nobody else's power, missile, hazard or aura finds its bearer, but an effect that names it does, as by a mark. It still fills its cell."},
    {"bars", AT(bars), AS_FORMULA, "", "Its bearer cannot step to a cell where this would be true of it, such as `source.distance>3`."},
    {"bars_all_moves", AT(bars_all_moves), AS_BOOL, "false", "`bars` also stops pushes, throws, rushes, teleports, swaps and belts."},
    {"compels", AT(compels), AS_FORMULA, "", "Its bearer can use only a power in hand of which this is true. A monster must use one each turn, whatever its `when`, or else loses the turn."},
    {"forbids", AT(forbids), AS_FORMULA, "", "Its bearer cannot use a power in hand of which this is true, such as `kind(skill)`. It may read the `target` that is aimed at."},
    {"side", AT(guise.side), AS_ENUM(SIDE_NAMES), "", "Its bearer's side while it lasts; `ally` is the side of whoever caused it. The hero keeps their side, but cannot aim at a foe who caused it."},
    {"form", AT(guise.form), {FIELD_CUSTOM, .table = KIND_MONSTER, .codec = &FORM_CODEC}, "", "Its bearer has that monster's picture, stats and powers while it lasts, and keeps its share of health. A mark is that of whoever causes it."},
    {"keeps", AT(guise.keeps), AS_CUSTOM(KEEPS_CODEC), "", "What its bearer keeps under the `form`: its most health and regeneration, its other pools, its other stats, or its powers."},
    {"ai", AT(guise.ai), AS_ENUM(AI_NAMES), "", "How a monster behaves while it lasts."},
    {"cure", LIST_AT(cures), AS_REF(KIND_STATUS), "", "Statuses that it ends."},
    {"tint", AT(tint), AS_COLOUR, "ffffff", "Tints the creature."},
    {"gfx", AT(gfx), AS_REF(KIND_ANIMATION), "", "Loops on the creature."},
    {0}};
#undef RECORD

#define RECORD Aura
static const Field HAZARD_AURA_PARTS[] = {
    {"STATUS", AT(status), AS_REF(KIND_STATUS), REQUIRED},
    {"WHO", AT(reach), AS_ENUM(NAMES("allies", "side", "foes", "others", "self", "affected")), "affected"},
    {0}};
#undef RECORD

#define RECORD HazardDef
static const Field HAZARD_FIELDS[] = {
    HEAD_ROWS,
    {"trigger", AT(trigger), AS_ENUM(NAMES("enter", "timer", "round")), "enter",
     "When it goes off. A `round` hazard also catches whoever enters."},
    {"power", AT(power), AS_REF(KIND_POWER), "", "What goes off."},
    {"affects", AT(affects), AS_CUSTOM(WHO_CODEC), "any", "Who sets it off, as seen by its owner."},
    {"duration", AT(duration), AS_VARYING_IN(HazardDef, duration, varying_duration, 0, MOST_ROUNDS, VARY_ROLLS | VARY_FROM_ONE), "0", "Rounds; 0 lasts for ever. A timer needs one."},
    {"charges", AT(charges), AS_INT(0, 10000), "0", "How often it goes off; 0 for no limit."},
    {"max_per_owner", AT(max_per_owner), AS_INT(0, 10000), "0", "How many one creature may have; 0 for no limit."},
    {"hidden", AT(hidden), AS_BOOL, "false", "Hidden from its owner's foes."},
    {"harmful", AT(harmful), AS_BOOL, "true", "Walkers avoid it."},
    {"repeats", AT(repeats), AS_BOOL, "false", "A timer winds up again after it goes off."},
    {"drifts", AT(drifts), AS_PERCENT, "0", "Percent chance each round that it moves to a cell beside it."},
    {"grows", AT(grows), AS_PERCENT, "0", "Percent chance each round that it also fills a cell beside it. All end together."},
    {"opaque", AT(opaque), AS_BOOL, "false", "Blocks sight."},
    {"aura", LIST_AT(auras), AS_TUPLE(HAZARD_AURA_PARTS), "", "Those whom it `affects` have the status while they are in its cell; or else its owner (`self`), the owner's `allies`, both (`side`), the owner's `foes` or all `others`. Its owner is the source."},
    {"absorbs", AT(absorbs), AS_BOOL, "false", "Destroys the missiles of those whom it `affects`, before they enter its cell."},
    {"reflects", AT(reflects), AS_BOOL, "false", "Sends back the missiles of those whom it `affects`, as its owner's."},
    {"grounded", AT(grounded), AS_BOOL, "false", "Fliers pass over it."},
    {"sigil", AT(sigil), AS_BOOL, "false", "It is a sigil: it empowers casts, and each spends one of its `charges`."},
    {"fragile", AT(fragile), AS_BOOL, "false", "A foe of its owner destroys it by stepping on it."},
    {"placeable", AT(placeable), AS_BOOL, "false", "Powers can aim at it."},
    {"spreads", AT(spreads), AS_REF(KIND_DAMAGE_TYPE), "", "Each round, sets off this type's spreading reactions next to it."},
    {"bars", AT(bars), AS_ENUM(NAMES("nothing", "entering", "leaving", "crossing")), "nothing", "Those whom it `affects` cannot step into a patch of it, out of one, or either. They move freely within it."},
    {"bars_all_moves", AT(bars_all_moves), AS_BOOL, "false", "`bars` also stops pushes, throws, rushes, teleports, swaps and belts."},
    {"duration_in_turns", AT(in_turns), AS_BOOL, "false", "It lasts until the end of that many more turns of its owner's. With no owner, it counts rounds."},
    {"lasts_while", AT(lasts_while), AS_REF(KIND_STATUS), "", "It ends once its owner is gone or lacks this status, which can count turns."},
    {"tied_to", AT(tied_to), AS_REF(KIND_MARK), "", "It ends once its owner is gone, or has no such mark on its cell."},
    {"avoids", LIST_AT(avoids), AS_REF(KIND_TERRAIN), "", "Terrain that it cannot lie on."},
    {"sprite", AT(sprite), AS_SPRITE, "rune_trap", "Its picture."},
    {"line", AT(line), AS_COLOUR, "", "Its cells join into a line of this colour, and serve its owner's side as the sides of shapes. The `sprite` is then only its icon."},
    {"cloud", AT(cloud), AS_COLOUR, "", "Its cells join into one drifting cloud of this colour. The `sprite` is then only its icon."},
    {"glows", AT(glows), AS_BOOL, "false", "Drawn unlit."},
    {"light", AT(light), AS_TUPLE(LIGHT_PARTS), "", LIGHT_HELP},
    {0}};
#undef RECORD

#define RECORD ReactionDef
static const Field REACTION_FIELDS[] = {
    HEAD_ROWS,
    {"damage", LIST_AT(damage), AS_REF(KIND_DAMAGE_TYPE), REQUIRED, "The types that set it off."},
    {"terrain", AT(terrain), AS_REF(KIND_TERRAIN), "", "The terrain that reacts."},
    {"hazard", AT(hazard), AS_REF(KIND_HAZARD), "", "Or the hazard that reacts, and is used up."},
    {"becomes", AT(becomes), AS_REF(KIND_TERRAIN), "", "What the terrain turns into."},
    {"removes", AT(removes), AS_BOOL, "false", "A prop vanishes; ground turns to the theme's floor."},
    {"spawn", AT(spawn), AS_REF(KIND_HAZARD), "", "Left in the cell."},
    {"power", AT(power), AS_REF(KIND_POWER), "", "Goes off in the cell."},
    {"conducts", AT(conducts), AS_INT(0, 100), "0", "The power also reaches this far through touching terrain of this kind."},
    {"spreads", AT(spreads), AS_BOOL, "false", "A spreading hazard next door sets it off too."},
    {"cue", AT(cue), AS_TUPLE(CUE_PARTS), "", "Heard and seen as it happens."},
    {0}};
#undef RECORD

const KindInfo TYPE_KIND = {"type", {POWER_FIELDS, sizeof(PowerDef)}, MAX_RECORDS,
    "Defaults for the powers that name it. It has the keys of a [power]."};
const KindInfo POWER_KIND = {"power", {POWER_FIELDS, sizeof(PowerDef)}, MAX_RECORDS,
    "A spell, talent, skill or item ability. On a sigil, `empowered_effect` adds to `effect` and any other "
    "`empowered_KEY` replaces that key.", power_link, powers_check_loops};
const KindInfo CONJURE_KIND = {"conjure", {CONJURE_FIELDS, sizeof(ConjureDef)}, MAX_RECORDS, "A named conjure time."};
const KindInfo GROUP_KIND = {"group", {GROUP_FIELDS, sizeof(GroupDef)}, MAX_GROUPS,
    "Sustained powers that switch others off."};
const KindInfo STATUS_KIND = {"status", {STATUS_FIELDS, sizeof(StatusDef)}, MAX_RECORDS,
    "A buff or debuff.", link_status};
const KindInfo HAZARD_KIND = {"hazard", {HAZARD_FIELDS, sizeof(HazardDef)}, MAX_RECORDS,
    "A fire, cloud or trap.", link_hazard};
const KindInfo REACTION_KIND = {"reaction", {REACTION_FIELDS, sizeof(ReactionDef)}, MAX_RECORDS,
    "What happens when damage reaches a terrain or a hazard. Its name is shown in previews.", link_reaction, chain_reactions};
// clang-format on

const Field *power_number_field(PowerNumber number) {
    size_t holder = offsetof(PowerDef, varying) + number * sizeof(const Varying *);
    const Field *field = POWER_FIELDS;
    while (!field->type.varying || field->slot.offset + (size_t)field->type.varying != holder)
        field++;
    return field;
}

int power_number(const PowerDef *power, PowerNumber number) {
    static const size_t OFFSETS[NUMBER_COUNT] = {
        [NUMBER_FATIGUE] = offsetof(PowerDef, fatigue),
        [NUMBER_CONJURE] = offsetof(PowerDef, conjure),
        [NUMBER_DELAY] = offsetof(PowerDef, delay),
        [NUMBER_COOLDOWN] = offsetof(PowerDef, cooldown),
        [NUMBER_INTERRUPT] = offsetof(PowerDef, interrupt),
        [NUMBER_POISE] = offsetof(PowerDef, poise),
        [NUMBER_CHANNEL_ROUNDS] = offsetof(PowerDef, channel_rounds),
        [NUMBER_RANGE] = offsetof(PowerDef, range),
        [NUMBER_RADIUS] = offsetof(PowerDef, radius),
        [NUMBER_ANGLE] = offsetof(PowerDef, angle),
        [NUMBER_JUMPS] = offsetof(PowerDef, jumps),
        [NUMBER_FALLOFF] = offsetof(PowerDef, falloff),
        [NUMBER_FLIGHT] = offsetof(PowerDef, flight),
        [NUMBER_FUSE] = offsetof(PowerDef, fuse),
        [NUMBER_NOISE] = offsetof(PowerDef, noise),
    };
    return *(const int *)((const char *)power + OFFSETS[number]);
}
