
#include "content/schema/scenario_schema.h"

#include "content/link/floor_link.h"
#include "content/load/flag_names.h"
#include "content/load/formula_names.h"
#include "content/load/value_walk.h"
#include "content/load/values.h"
#include "content/schema/creature_schema.h"
#include "content/schema/floor_schema.h"
#include "content/schema/head_schema.h"

#include <limits.h>
#include <string.h>

const char *const AWARENESS_NAMES[] = {"hunting", "wandering", "asleep", NULL};

static bool read_direction(Loader *loader, const Field *field, Span text, void *value) {
    int index = value_choose(loader, field->key, text, DIRECTION_NAMES);
    *(Point *)value = DIRECTIONS[int_max(index, 0)];
    return index >= 0;
}

#define RECORD Point
static const Field CELL_PARTS[] = {{"X", AT(x), AS_INT(0, MAX_FLOOR_SIDE), REQUIRED},
                                   {"Y", AT(y), AS_INT(0, MAX_FLOOR_SIDE), REQUIRED},
                                   {0}};
#undef RECORD

// A single letter is a creature; linking makes it a direction if no such creature is spawned.
static bool read_one_aim(Loader *loader, const Field *field, Span text, ScenarioAim *aim) {
    if (!text.length) {
        loader_error(loader, loader_place(loader, text), "'then' goes between two aims");
        return false;
    }
    if (!char_is_letter(text.start[0]) && !span_is(text, "@")) {
        aim->kind = STEP_AIM_CELL;
        return value_read_parts(loader, "a cell", CELL_PARTS, text, ",", &aim->point);
    }
    aim->kind = text.length == 1 ? STEP_AIM_LETTER : STEP_AIM_DIRECTION;
    aim->letter = text.start[0];
    return text.length == 1 || read_direction(loader, field, text, &aim->point);
}

static bool read_aim(Loader *loader, const Field *field, Span text, void *value) {
    ScenarioStep *step = value;
    Span rest = text;
    for (Span word; span_next_piece(&rest, " \t", &word);)
        if (span_is(word, "then"))
            return read_one_aim(loader, field, span_trim(span_between(text.start, word.start)), &step->aim) &&
                   read_one_aim(loader, field, span_trim(span_between(span_end(word), span_end(text))),
                                &step->second_aim);
    return read_one_aim(loader, field, text, &step->aim);
}

static const Codec DIRECTION_CODEC = {"direction", read_direction};
static const Codec AIM_CODEC = {"aim", read_aim};

// clang-format off
#define RECORD ScenarioStep
#define ITEM PARTS({"ITEM", AT(ref), AS_REF(KIND_ITEM), REQUIRED})
static const Field CAST_PARTS[] = {
    {"POWER", AT(ref), AS_REF(KIND_POWER), REQUIRED},
    {"AIM", {0}, AS_CUSTOM(AIM_CODEC), ""},
    {0}};

static const Field DEED_PARTS[] = {
    {"DEED", AT(ref), AS_REF(KIND_DEED), REQUIRED},
    {"COUNT", AT(number), AS_INT(-1, MAX_AMOUNT), "-1"},
    {0}};

// In StepKind order, from STEP_MOVE.
const Form STEP_FORMS[] = {
    {"move", PARTS({"DIRECTION", AT(point), AS_CUSTOM(DIRECTION_CODEC), REQUIRED}), "Steps n, ne, e, se, s, sw, w or nw."},
    {"wait", PARTS({"TIMES", AT(number), AS_INT(1, 100000), "1"}), "Waits."},
    {"use", CAST_PARTS, "Uses a power, aimed at a creature's letter, at X,Y or in a direction. A second aim follows the word `then`. If the aim is out of range, the hero first walks toward it, which takes turns."},
    {"equip", ITEM, "Puts on an item from the bag."},
    {"unequip", ITEM, "Takes it off."},
    {"try", ITEM, "Uses an unknown item."},
    {"throw", PARTS({"ITEM", AT(ref), AS_REF(KIND_ITEM), REQUIRED}, {"AIM", {0}, AS_CUSTOM(AIM_CODEC), ""}),
     "Throws an item, known or not."},
    {"drop", ITEM, "Drops it."},
    {"pick_up", NO_PARTS, "Picks up what lies underfoot."},
    {"buy", ITEM, "Buys one in the open shop."},
    {"sell", ITEM, "Sells one."},
    {"upgrade", ITEM, "Has the smith upgrade it."},
    {"set_flag", PARTS({"FLAG", AT(number), AS_CUSTOM(MAIN_FLAG_CODEC), REQUIRED}), "Sets a plot flag."},
    {"reload", NO_PARTS, "Saves, then loads."},
    {"descend", NO_PARTS, "Takes the party to the dungeon's first floor, or its next, laid out as a fresh copy of the map. The letters then name its creatures."},
    {"rest", NO_PARTS, "Rests."},
    {"read", ITEM, "Reads a tome."},
    {"raise", PARTS({"DISCIPLINE", AT(ref), AS_REF(KIND_DISCIPLINE), REQUIRED}), "Spends a point on a discipline."},
    {"learn", PARTS({"POWER", AT(ref), AS_REF(KIND_POWER), REQUIRED}), "Spends a point on a power."},
    {"specialise", PARTS({"ID", AT(ref), AS_REF(KIND_SPECIALISATION), REQUIRED}), "Chooses a specialisation."},
    {"choose", PARTS({"N", AT(number), AS_INT(1, MAX_CHOICES), REQUIRED}), "Gives the Nth answer on offer in a talk or a tome."},
    {"redraw", NO_PARTS, "Spends a redraw on the open tome's offer, or else on a boon's."},
    {"boon", PARTS({"N", AT(number), AS_INT(0, 3), REQUIRED}, {"POWER", AT(ref), AS_REF(KIND_POWER), ""}),
     "Takes the Nth choice of a boon, or none for 0. A glyph goes into POWER, and a power takes its place if there is no room."},
    {"glyph", PARTS({"POWER", AT(ref), AS_REF(KIND_POWER), REQUIRED}, {"GLYPH", AT(glyph), AS_REF(KIND_GLYPH), REQUIRED}),
     "Binds a loose glyph, or moves a bound one with a chisel."},
    {"begin", CAST_PARTS, "As `use`, but stops at a prompt."},
    {"continue", PARTS({"AIM", {0}, AS_CUSTOM(AIM_CODEC), ""}), "Goes on conjuring. With an aim, steers a channel."},
    {"cancel", NO_PARTS, "Cancels at any prompt."},
    {0}};
_Static_assert(COUNT_OF(STEP_FORMS) == STEP_CANCEL + 1, "every command needs a form");
#undef RECORD
// clang-format on

static ScenarioStep *start_step(Loader *loader, Span text, ScenarioStep *step) {
    *step = (ScenarioStep){
        .place = loader->entry->place, .text = span_copy(text, loader->arena), .expect.text = ""};
    return step;
}

static bool read_command(Loader *loader, const Field *field, Span text, void *value) {
    (void)field;
    ScenarioStep *step = start_step(loader, text, value);
    Span word;
    span_next_piece(&text, " \t", &word);
    int index = value_choose_form(loader, "command", word, STEP_FORMS);
    if (index < 0)
        return false;
    step->kind = (StepKind)(STEP_MOVE + index);
    return value_read_parts(loader, STEP_FORMS[index].name, STEP_FORMS[index].parts, text, " \t", step);
}

static bool read_wind_up(Loader *loader, const Field *field, Span text, void *value) {
    ScenarioWindUp *wind_up = value;
    start_step(loader, text, &wind_up->use);
    Span letter;
    span_next_piece(&text, " \t", &letter);
    return CHARACTER_CODEC.read(loader, field, letter, &wind_up->letter) &&
           value_read_parts(loader, field->key, CAST_PARTS, text, " \t", &wind_up->use);
}

static bool read_expectation(Loader *loader, const Field *field, Span text, void *value) {
    return FORMULA_CODEC.read(loader, field, text, &start_step(loader, text, value)->expect);
}

static bool read_deed(Loader *loader, const Field *field, Span text, void *value) {
    return value_read_parts(loader, field->key, DEED_PARTS, text, ",", start_step(loader, text, value));
}

static bool read_setting(Loader *loader, const Field *field, Span text, void *value) {
    (void)field;
    Symbol *what = value;
    if (!symbols_find(loader, text, what))
        return false;
    if (what->kind == SYMBOL_STAT || what->kind == SYMBOL_POOL || what->kind == SYMBOL_GOLD ||
        what->kind == SYMBOL_WOUNDS)
        return true;
    loader_error(loader, loader_place(loader, text),
                 "'%.*s' cannot be set: only a stat, a pool, gold or wounds can", SPAN_SHOWN(text));
    return false;
}

static const Codec COMMAND_CODEC = {"command", read_command};
static const Codec WIND_UP_CODEC = {"`LETTER POWER[ AIM]`", read_wind_up};
static const Codec EXPECTATION_CODEC = {"formula", read_expectation};
static const Codec DEED_CODEC = {"DEED[,COUNT]", read_deed};
static const Codec SETTING_CODEC = {"stat", read_setting};

// How often a character is drawn. Creatures cannot stand on the outer ring.
static int count_drawn(Loader *loader, const Record *record, TextList rows, char symbol) {
    int count = 0;
    for (int y = 0; y < rows.count; y++)
        for (const char *at = strchr(rows.items[y], symbol); at; at = strchr(at + 1, symbol)) {
            count++;
            if (y == 0 || y == rows.count - 1 || at == rows.items[y] || !at[1])
                loader_error(loader, record_place_of(record, "row", y),
                             "'%c' cannot stand on the map's outer ring", symbol);
        }
    return count;
}

static void check_letter(Loader *loader, Place place, int letter, const char *cast) {
    if (!strchr(cast, letter))
        loader_error(loader, place, "no creature is '%c': add spawn=%c,MONSTER", letter, letter);
}

static void link_aim(Loader *loader, Place place, ScenarioAim *aim, const char *cast) {
    if (aim->kind == STEP_AIM_LETTER && !strchr(cast, aim->letter)) {
        int direction = span_index((Span){&aim->letter, 1}, DIRECTION_NAMES);
        if (direction < 0)
            check_letter(loader, place, aim->letter, cast);
        aim->kind = STEP_AIM_DIRECTION;
        aim->point = DIRECTIONS[int_max(direction, 0)];
    }
}

static void link_letters(Loader *loader, Place place, const Formula *formula, const char *cast) {
    for (int i = 0; i < formula->step_count; i++) {
        const Symbol *symbol = formula_symbol(formula, i);
        if (symbol && symbol->subject > SUBJECT_HERO && !subject_mark(symbol->subject))
            check_letter(loader, place, symbol->subject, cast);
    }
}

static void link_step(Loader *loader, ScenarioStep *step, const char *cast) {
    link_aim(loader, step->place, &step->aim, cast);
    link_aim(loader, step->place, &step->second_aim, cast);
    link_letters(loader, step->place, &step->expect, cast);
}

// Fills `cast` with `@` and the letter of each `spawn` line, faulty or not.
static void gather_cast(Loader *loader, const Record *record, TextList rows, char cast[UCHAR_MAX]) {
    cast[0] = '@';
    EACH_ENTRY (entry, record->entries) {
        if (!entry_is(entry, "spawn") || entry_is_blank(entry))
            continue;
        char letter = entry->value.start[entry->value.start[0] == '"'];
        if (!char_is_letter(letter) || strchr(cast, letter)) {
            loader_error(loader, entry->value_place, "each 'spawn' needs a letter of its own");
            continue;
        }
        cast[strlen(cast)] = letter;
        if (!count_drawn(loader, record, rows, letter))
            loader_error(loader, entry->value_place, "'%c' is not drawn in any row", letter);
    }
}

static void check_items(Loader *loader, const Record *record, const ScenarioDef *scenario) {
    TextList rows = scenario->drawing.rows;
    for (int i = 0; i < scenario->laid.count; i++) {
        Point at = scenario->laid.items[i].at;
        if (at.y >= rows.count - 1 || at.x >= (int)strlen(rows.items[at.y]) - 1)
            loader_error(loader, record_place_of(record, "lay", i),
                         "%d,%d is not inside the map's outer ring", at.x, at.y);
    }
    for (int i = 0; i < scenario->worn.count; i++) {
        const ItemDef *item = content_item(loader->content, scenario->worn.items[i].item);
        if (!item->slot)
            loader_error(loader, record_place_of(record, "wear", i), "'%s' has no slot to be worn in",
                         item->head.id);
    }
}

static void link_creatures(Loader *loader, const Record *record, const ScenarioDef *scenario,
                           const char *cast) {
    for (int i = 0; i < scenario->cooldowns.count; i++)
        check_letter(loader, record_place_of(record, "cooldown", i), scenario->cooldowns.items[i].letter,
                     cast);
    int sets = 0;
    EACH (const ScenarioSetting, setting, scenario->settings)
        if (setting->letter)
            check_letter(loader, record_place_of(record, "set", sets++), setting->letter, cast);
    ScenarioWindUp *wind_ups = loader_writable(scenario->wind_ups.items);
    for (int i = 0; i < scenario->wind_ups.count; i++) {
        if (wind_ups[i].letter == '@')
            loader_error(loader, wind_ups[i].use.place,
                         "the hero has the first move, so cannot be winding up");
        check_letter(loader, wind_ups[i].use.place, wind_ups[i].letter, cast);
        link_step(loader, &wind_ups[i].use, cast);
    }
}

static void link_room(Loader *loader, const Record *record, const ScenarioDef *scenario,
                      char cast[UCHAR_MAX]) {
    gather_cast(loader, record, scenario->drawing.rows, cast);
    if (count_drawn(loader, record, scenario->drawing.rows, '@') != 1)
        loader_error(loader, record_place_of(record, "row", 0), "the rows need exactly one '@' for the hero");
    drawing_check(loader, record, &scenario->drawing,
                  scenario->theme ? scenario->theme : content_rules(loader->content)->theme, cast);
    check_items(loader, record, scenario);
    link_creatures(loader, record, scenario, cast);
    ScenarioStep *steps = loader_writable(scenario->steps.items);
    for (int i = 0; i < scenario->steps.count; i++)
        link_step(loader, &steps[i], cast);
}

static void link_scenario(Loader *loader, const Record *record, void *def) {
    char cast[UCHAR_MAX] = "";
    link_room(loader, record, def, cast);
}

static bool is_move_of_trial(StepKind kind) {
    return (kind >= STEP_MOVE && kind <= STEP_PICK_UP) || kind >= STEP_BEGIN;
}

static void link_trial(Loader *loader, const Record *record, void *def) {
    TrialDef *trial = def;
    char cast[UCHAR_MAX] = "";
    trial->room.seed = 1;
    link_room(loader, record, &trial->room, cast);
    link_letters(loader, record_place(record, "goal"), &trial->goal, cast);
    link_letters(loader, record_place(record, "fail"), &trial->fail, cast);
    if (!record_gives(record, "do"))
        loader_error(loader, record->place, "this trial needs its solution, as 'do' lines");
    if (record_gives(record, "goal") && !record_gives(record, "task"))
        loader_error(loader, record_place(record, "goal"),
                     "a 'goal' needs a 'task', which tells it to the player");
    EACH (const ScenarioStep, step, trial->room.steps)
        if (step->kind && !is_move_of_trial(step->kind))
            loader_error(loader, step->place, "'%s' cannot be done in a trial",
                         STEP_FORMS[step->kind - STEP_MOVE].name);
}

// clang-format off
#define RECORD ScenarioSpawn
static const Field SPAWN_PARTS[] = {
    {"LETTER", AT(letter), AS_CUSTOM(CHARACTER_CODEC), REQUIRED},
    {"MONSTER", AT(monster), AS_REF(KIND_MONSTER), REQUIRED},
    {"STATE", AT(awareness), AS_ENUM(AWARENESS_NAMES), "hunting"},
    {"ELITE", AT(elite), AS_REF(KIND_ELITE), ""},
    {0}};
#undef RECORD

#define RECORD ScenarioCooldown
static const Field COOLDOWN_PARTS[] = {
    {"LETTER", AT(letter), AS_CUSTOM(CHARACTER_CODEC), REQUIRED},
    {"POWER", AT(power), AS_REF(KIND_POWER), REQUIRED},
    {"ROUNDS", AT(rounds), AS_INT(1, 10000), REQUIRED},
    {0}};
#undef RECORD

#define RECORD ScenarioItem
#define ITEM_PART {"ITEM", AT(item), AS_REF(KIND_ITEM), REQUIRED}
#define AFFIX_PARTS {"AFFIX", AT(affixes[0]), AS_REF(KIND_AFFIX), ""}, {"AFFIX", AT(affixes[1]), AS_REF(KIND_AFFIX), ""}
#define MAKE_PARTS {"UPGRADES", AT(upgrade), AS_INT(0, MAX_UPGRADE), "0"}, {"SPENT", AT(spent), AS_INT(0, MAX_CHARGES + MAX_UPGRADE), "0"}, AFFIX_PARTS
static const Field FIND_PARTS[] = {ITEM_PART, AFFIX_PARTS, {0}};
static const Field MADE_PARTS[] = {ITEM_PART, MAKE_PARTS, {0}};
static const Field LAID_PARTS[] = {
    {"X", AT(at.x), AS_INT(1, MAX_FLOOR_SIDE), REQUIRED},
    {"Y", AT(at.y), AS_INT(1, MAX_FLOOR_SIDE), REQUIRED},
    ITEM_PART,
    {"COUNT", AT(count), AS_INT(1, 10000), "1"},
    MAKE_PARTS,
    {0}};
#undef RECORD

#define RECORD ScenarioSetting
static const Field SETTING_PARTS[] = {
    {"STAT", AT(what), AS_CUSTOM(SETTING_CODEC), REQUIRED},
    {"N", AT(amount), AS_SIGNED, REQUIRED},
    {0}};
static const Field LETTER_SETTING_PARTS[] = {
    {"LETTER", AT(letter), AS_CUSTOM(CHARACTER_CODEC), REQUIRED},
    {"STAT", AT(what), AS_CUSTOM(SETTING_CODEC), REQUIRED},
    {"N", AT(amount), AS_SIGNED, REQUIRED},
    {0}};
#undef RECORD

#define RECORD ScenarioDef
const Field ROOM_FIELDS[] = {
    {"class", AT(hero_class), AS_REF(KIND_CLASS), "", "With none, the hero is a default creature."},
    {"glyph", LIST_AT(glyphs), AS_TUPLE(HELD_GLYPH_PARTS), "", "Bound into a power of the hero's, if it fits."},
    {"revision", AT(revision), AS_REF(KIND_REVISION), "", "It is in force, with all those before it."},
    {"kit", AT(kit), AS_REF(KIND_KIT), "", "The hero starts with it, and is of its class."},
    {"specialisation", AT(specialisation), AS_REF(KIND_SPECIALISATION), "", "The hero starts with it."},
    {"bosses_slain", AT(bosses_slain), AS_INT(0, 1000), "0", "How many the hero has behind them."},
    {"theme", AT(theme), AS_REF(KIND_THEME), "", "Its look, its legend and any `pulse`. By default the rules'."},
    {"", AT(drawing), AS_INLINE(DRAWING_FIELDS)},
    {"spawn", LIST_AT(spawns), AS_TUPLE(SPAWN_PARTS), "", "The creature at a letter: hunting, wandering or asleep, and perhaps an elite."},
    {"cooldown", LIST_AT(cooldowns), AS_TUPLE(COOLDOWN_PARTS), "", "A creature, or the hero as `@`, must wait for a power."},
    {"know", LIST_AT(know), AS_REF(KIND_POWER), "", "The hero's powers."},
    {"give", LIST_AT(give), AS_STACK, "", "In the hero's bag, and known."},
    {"find", LIST_AT(finds), AS_TUPLE(FIND_PARTS), "", "In the bag as if found, so perhaps unknown."},
    {"carry", LIST_AT(finds), AS_TUPLE(MADE_PARTS), "", "The same, with upgrades and spent charges."},
    {"wear", LIST_AT(worn), AS_TUPLE(MADE_PARTS), "", "Worn from the start."},
    {"lay", LIST_AT(laid), AS_TUPLE(LAID_PARTS), "", "On the ground or in a container, in place of what the rows put there."},
    {"hero", LIST_AT(settings), AS_TUPLE(SETTING_PARTS), "", "Sets a stat, gold or wounds, or gives and sets a resource."},
    {"set", LIST_AT(settings), AS_TUPLE(LETTER_SETTING_PARTS), "", "The same for the creature at a letter."},
    {"windup", LIST_AT(wind_ups), AS_CUSTOM(WIND_UP_CODEC), "", "The creature at a letter knows that power, and has just begun it. It aims as `use` does."},
    {0}};

static const Field SCENARIO_FIELDS[] = {
    HEAD_ROWS,
    {"seed", AT(seed), AS_UINT64, "1", "For every roll."},
    {"", {0, sizeof(ScenarioDef)}, AS_INLINE(ROOM_FIELDS)},
    {"do", LIST_AT(steps), AS_CUSTOM(COMMAND_CODEC), "", "Runs until the hero can next decide."},
    {"expect", LIST_AT(steps), AS_CUSTOM(EXPECTATION_CODEC), "", "Must be true at that point."},
    {"deed", LIST_AT(steps), AS_CUSTOM(DEED_CODEC), "", "Must be done at that point, or else have COUNT as its best."},
    {0}};
#undef RECORD

#define RECORD TrialDef
static const Field TRIAL_FIELDS[] = {
    {"", AT(room.head), AS_INLINE(HEAD_FIELDS)},
    {"", AT(room), AS_INLINE(ROOM_FIELDS)},
    {"goal", AT(goal), AS_FORMULA, "", "It is solved when this is true after a move, and the hero lives. By default, when no foe is left."},
    {"fail", AT(fail), AS_FORMULA, "", "It is failed when this is true after a move, or the hero dies."},
    {"task", AT(task), AS_TEXT, "", "Those two in words. By default it says to defeat every foe."},
    {"par", AT(par), AS_INT(1, 99), REQUIRED, "The moves to match. The solution may take no more."},
    {"hint", LIST_AT(hints), AS_TEXT, "", "Shown one at a time, on request."},
    {"do", LIST_AT(room.steps), AS_CUSTOM(COMMAND_CODEC), "", "The solution, which `check` plays."},
    {"order", AT(order), AS_INT(0, 100000), "1000", "Trials are listed by this, and then as they come in the data."},
    {"tutorial", AT(is_tutorial), AS_BOOL, "false", "It is part of the tutorial, which a new player is offered."},
    {0}};
#undef RECORD

const KindInfo TRIAL_KIND = {"trial", {TRIAL_FIELDS, sizeof(TrialDef)}, MAX_RECORDS,
    "A puzzle in one room, with no dice. Its `description` is the line that teaches. The hero has only the powers and "
    "items that it gives. See [trials](modding/trials.md).", link_trial};
const KindInfo SCENARIO_KIND = {"scenario", {SCENARIO_FIELDS, sizeof(ScenarioDef)}, MAX_RECORDS,
    "A small fight with expectations. It needs no id.", link_scenario};
// clang-format on
