#include "world/serial/world_schema.h"

#include "world/serial/basic_schema.h"
#include "world/serial/creature_schema.h"
#include "world/serial/map_schema.h"
#include "world/serial/state_check.h"
#include "world/serial/state_message.h"

#include <string.h>

// A node is named by its id, so that editing a plot does not move an open talk.
static bool write_node(StateWriter *writer, const Field *field, const void *value) {
    (void)field;
    const Prompt *prompt = value;
    const PlotDef *plot = content_plot(writer->content, prompt->plot);
    bool given = prompt->node >= 0 && prompt->node < plot->dialogue.count;
    state_put_string(writer, given ? plot->dialogue.items[prompt->node].id : "");
    return given;
}

static bool read_node(StateReader *reader, const Field *field, const cJSON *json, void *value) {
    (void)field;
    Prompt *prompt = value;
    if (!json && prompt->kind != PROMPT_DIALOGUE)
        return true;
    const char *id = cJSON_GetStringValue(json);
    if (id && !prompt->plot && reader->losses)
        return true;
    if (!id || !prompt->plot)
        return state_fail(reader, "expected a plot and the id of one of its dialogue nodes");
    const PlotDef *plot = content_plot(reader->content, prompt->plot);
    for (; prompt->node < plot->dialogue.count; prompt->node++)
        if (span_is(span_of(id), plot->dialogue.items[prompt->node].id))
            return true;
    prompt->plot = 0;
    return state_drop_missing(reader, "dialogue node", id);
}

static const StateCodec NODE_CODEC = {write_node, read_node};

// clang-format off
#define RECORD Rect
static const Field RECT_PARTS[] = {
    {"x", AT(x), AS_INT(0, MAX_FLOOR_SIDE)},
    {"y", AT(y), AS_INT(0, MAX_FLOOR_SIDE)},
    {"width", AT(width), AS_INT(0, MAX_FLOOR_SIDE)},
    {"height", AT(height), AS_INT(0, MAX_FLOOR_SIDE)},
    {0}};
#undef RECORD

#define RECORD Seal
static const Field SEAL_FIELDS[] = {
    {"at", AT(at), AS_POINT},
    {"was", AT(was), AS_REF(KIND_TERRAIN)},
    {0}};
#undef RECORD

#define RECORD Pile
static const Field PILE_FIELDS[] = {
    {"at", AT(at), AS_POINT},
    {"inventory", AT(inventory), AS_HANDLE},
    {0}};
#undef RECORD

#define RECORD Person
static const Field PERSON_FIELDS[] = {
    {"id", AT(id), AS_NATURAL},
    {"monster", AT(monster), AS_NEEDED_REF(KIND_MONSTER)},
    {"at", AT(at), AS_POINT},
    {0}};
#undef RECORD

#define RECORD TimedTerrain
static const Field TIMED_TERRAIN_FIELDS[] = {
    {"at", AT(at), AS_POINT},
    {"laid", AT(laid), AS_NEEDED_REF(KIND_TERRAIN)},
    {"ground", AT(ground), AS_NEEDED_REF(KIND_TERRAIN)},
    {"prop", AT(prop), AS_REF(KIND_TERRAIN)},
    {"ends_at", AT(ends_at), AS_TICK},
    {0}};
#undef RECORD

#define RECORD Level
const Field LEVEL_FIELDS[] = {
    {"floor", AT(floor), AS_REF(KIND_FLOOR)},
    {"theme", AT(theme), AS_NEEDED_REF(KIND_THEME)},
    {"width", AT(width), AS_INT(3, MAX_FLOOR_SIDE)},
    {"height", AT(height), AS_INT(3, MAX_FLOOR_SIDE)},
    {"cells", {0}, AS_CUSTOM(CELLS_CODEC)},
    {"remembered", {0}, AS_CUSTOM(REMEMBERED_CODEC)},
    {"entry", AT(entry), AS_POINT},
    {"exit", AT(exit), AS_POINT},
    {"arena", AT(arena), AS_TUPLE(RECT_PARTS)},
    {"boss", AT(boss), AS_HANDLE},
    {"seals", VEC_AT(seals), AS_RECORD(SEAL_FIELDS)},
    {"timed_terrain", VEC_AT(timed_terrain), AS_RECORD(TIMED_TERRAIN_FIELDS)},
    {"twist", AT(twist), AS_REF(KIND_TWIST)},
    {"changes", VEC_AT(changes), AS_NEEDED_REF(KIND_CHANGE)},
    {"creatures", VEC_AT(creatures), AS_SLOTS(STAT_BLOCK_FIELDS, 2 * MAX_CREATURES)},
    {"hazards", VEC_AT(hazards), AS_SLOTS(HAZARD_STATE_FIELDS, 2 * MAX_HAZARDS)},
    {"piles", VEC_AT(piles), AS_RECORD(PILE_FIELDS)},
    {"people", VEC_AT(people), AS_RECORD(PERSON_FIELDS)},
    {"rounds_spent", AT(rounds_spent), AS_NATURAL},
    {"pulse_count", AT(pulse_count), AS_INT(-MOST_PULSE_ROUNDS, MOST_PULSE_ROUNDS)},
    {"left_at", AT(left_at), AS_TICK},
    {0}};
#undef RECORD

#define RECORD Item
static const Field ITEM_FIELDS[] = {
    {"self", AT(self), AS_HANDLE},
    {"item", AT(def), AS_NEEDED_REF(KIND_ITEM)},
    {"count", AT(count), AS_INT(1, STATE_LIMIT)},
    {"prefix", AT(make.affixes[AFFIX_PREFIX]), AS_REF(KIND_AFFIX)},
    {"suffix", AT(make.affixes[AFFIX_SUFFIX]), AS_REF(KIND_AFFIX)},
    {"upgrade", AT(make.upgrade), AS_INT(0, MAX_UPGRADE)},
    {"spent", AT(make.spent), AS_INT(0, MAX_CHARGES + MAX_UPGRADE)},
    {"worn", AT(worn), AS_BOOL},
    {"dropped", AT(dropped), AS_BOOL},
    {"passed", AT(passed), AS_BOOL},
    {0}};
#undef RECORD

#define RECORD Inventory
static const Field INVENTORY_FIELDS[] = {
    {"self", AT(self), AS_HANDLE},
    {"capacity", AT(capacity), AS_NATURAL},
    {"stacks", VEC_AT(stacks), AS_HANDLE},
    {0}};
#undef RECORD

#define RECORD ItemSystem
static const Field ITEM_SYSTEM_FIELDS[] = {
    {"items", VEC_AT(items), AS_SLOTS(ITEM_FIELDS, STATE_LONGEST_LIST)},
    {"inventories", VEC_AT(inventories), AS_SLOTS(INVENTORY_FIELDS, STATE_LONGEST_LIST)},
    {"last_generation", AT(last_generation), AS_NATURAL},
    {0}};
#undef RECORD

#define RECORD BarSlot
static const Field BAR_SLOT_FIELDS[] = {
    {"power", AT(power), AS_REF(KIND_POWER)},
    {"locked", AT(locked), AS_BOOL},
    {0}};
#undef RECORD

#define RECORD Prompt
static const Field PROMPT_FIELDS[] = {
    {"kind", AT(kind), AS_ENUM(NAMES("none", "dialogue", "shop", "conjure", "tome", "fork"))},
    {"speaker", AT(speaker), AS_HANDLE},
    {"plot", AT(plot), AS_REF(KIND_PLOT)},
    {"node", {0}, AS_CUSTOM(NODE_CODEC)},
    {"tome", AT(tome), AS_NATURAL},
    {"alarm", AT(alarm), AS_INT(0, ALARM_COUNT - 1)},
    {"voice", AT(voice), AS_REF(KIND_MONSTER)},
    {0}};
#undef RECORD

#define RECORD Avatar
static const Field AVATAR_FIELDS[] = {
    {"xp", AT(xp), AS_ANY_INT},
    {"gold", AT(gold), AS_ANY_INT},
    {"discipline_points", AT(discipline_points), AS_NATURAL},
    {"power_points", AT(power_points), AS_NATURAL},
    {"raised", VEC_AT(raised), AS_NEEDED_REF(KIND_DISCIPLINE)},
    {"bought", VEC_AT(bought), AS_NEEDED_REF(KIND_POWER)},
    {"respec_season", AT(respec_season), AS_NATURAL},
    {"tomes_read", AT(tomes_read), AS_NATURAL},
    {"bar", ARRAY_AT(bar), AS_RECORD(BAR_SLOT_FIELDS)},
    {"layout", ARRAY_AT(layout), AS_REF(KIND_POWER)},
    {"slotted", VEC_AT(slotted), AS_NEEDED_REF(KIND_POWER)},
    {"attack", AT(attack), AS_REF(KIND_POWER)},
    {"identified", VEC_AT(identified), AS_NEEDED_REF(KIND_ITEM)},
    {"outgrown", VEC_AT(outgrown), AS_NEEDED_REF(KIND_ITEM)},
    {"lapsed", VEC_AT(lapsed), AS_NEEDED_REF(KIND_POWER)},
    {"services", VEC_AT(services), AS_NEEDED_REF(KIND_ITEM)},
    {"widened", VEC_AT(widened), AS_NEEDED_REF(KIND_POUCH)},
    {"prepared", VEC_AT(prepared), AS_NEEDED_REF(KIND_POWER)},
    {"redraws", AT(redraws), AS_NATURAL},
    {"offers_redrawn", AT(offers_redrawn), AS_NATURAL},
    {"boons_won", AT(boons_won), AS_NATURAL},
    {"sigils_since_kill", AT(sigils_since_kill), AS_NATURAL},
    {"boons_taken", AT(boons_taken), AS_NATURAL},
    {"boons_redrawn", AT(boons_redrawn), AS_NATURAL},
    {"chisels", AT(chisels), AS_NATURAL},
    {"prompt", AT(prompt), AS_RECORD(PROMPT_FIELDS)},
    {"answered", AT(answered), AS_INT(0, (1 << ALARM_COUNT) - 1)},
    {"fleeing", AT(fleeing), AS_BOOL},
    {0}};
#undef RECORD

#define RECORD RunTerms
static const Field RUN_TERMS_FIELDS[] = {
    {"difficulty", AT(difficulty), AS_REF(KIND_DIFFICULTY)},
    {"returns", AT(returns), AS_BOOL},
    {"daily", AT(daily), AS_BOOL},
    {"unscored", AT(unscored), AS_BOOL},
    {"name", AT(name), AS_TEXT},
    {"revision", AT(revision), AS_REF(KIND_REVISION)},
    {0}};
#undef RECORD

#define RECORD Grave
const Field GRAVE_FIELDS[] = {
    {"number", AT(number), AS_NATURAL},
    {"seed", AT(seed), AS_UINT64},
    {"name", AT(name), AS_TEXT},
    {"class", AT(hero_class), AS_REF(KIND_CLASS)},
    {"level", AT(level), AS_NATURAL},
    {"floor", AT(floor), AS_REF(KIND_FLOOR)},
    {"killer", AT(killer), AS_REF(KIND_MONSTER)},
    {"attack", AT(attack), AS_REF(KIND_POWER)},
    {"powers", BOUNDED_AT(powers), AS_NEEDED_REF(KIND_POWER)},
    {"glyphs", BOUNDED_AT(glyphs), AS_RECORD(HELD_GLYPH_FIELDS)},
    {"weapon", AT(weapon), AS_REF(KIND_ITEM)},
    {"armour", AT(armour), AS_REF(KIND_ITEM)},
    {"heirloom", AT(heirloom.def), AS_REF(KIND_ITEM)},
    {"prefix", AT(heirloom.make.affixes[AFFIX_PREFIX]), AS_REF(KIND_AFFIX)},
    {"suffix", AT(heirloom.make.affixes[AFFIX_SUFFIX]), AS_REF(KIND_AFFIX)},
    {"upgrade", AT(heirloom.make.upgrade), AS_INT(0, MAX_UPGRADE)},
    {0}};
#undef RECORD

#define RECORD RunRecord
static const Field RUN_RECORD_FIELDS[] = {
    {"state", AT(state), AS_ENUM(NAMES("playing", "won", "lost"))},
    {"turn", AT(turn), AS_NATURAL},
    {"kills", AT(kills), AS_NATURAL},
    {"deepest", AT(deepest), AS_NATURAL},
    {"bosses_slain", AT(bosses_slain), AS_NATURAL},
    {"waystone", AT(waystone), AS_REF(KIND_FLOOR)},
    {"killer", AT(killer), AS_REF(KIND_MONSTER)},
    {"killing_power", AT(killing_power), AS_REF(KIND_POWER)},
    {"killing_status", AT(killing_status), AS_REF(KIND_STATUS)},
    {"killing_terrain", AT(killing_terrain), AS_REF(KIND_TERRAIN)},
    {"last_boss_slain", AT(last_boss_slain), AS_BOOL},
    {"terms", AT(terms), AS_RECORD(RUN_TERMS_FIELDS)},
    {"deaths", AT(deaths), AS_NATURAL},
    {"haven", AT(haven), AS_REF(KIND_FLOOR)},
    {"has_forks", AT(has_forks), AS_BOOL},
    {"wager", AT(wager), AS_REF(KIND_WAGER)},
    {"wagered_on", AT(wagered_on), AS_REF(KIND_FLOOR)},
    {"bound_for", AT(bound_for), AS_REF(KIND_FLOOR)},
    {"grave", AT(grave), AS_RECORD(GRAVE_FIELDS)},
    {"grave_at_rest", AT(grave_at_rest), AS_BOOL},
    {0}};
#undef RECORD

#define RECORD Visit
static const Field VISIT_FIELDS[] = {
    {"floor", AT(floor), AS_NEEDED_REF(KIND_FLOOR)},
    {"above", AT(above), AS_REF(KIND_FLOOR)},
    {"drawn", AT(promise.is_drawn), AS_BOOL},
    {"unique", AT(promise.unique), AS_REF(KIND_MONSTER)},
    {"twist", AT(promise.twist), AS_REF(KIND_TWIST)},
    {"reward", AT(promise.reward), AS_REF(KIND_REWARD)},
    {"wager", AT(promise.wager), AS_REF(KIND_WAGER)},
    {0}};
#undef RECORD

#define RECORD QuestNote
static const Field QUEST_NOTE_FIELDS[] = {
    {"plot", AT(plot), AS_REF(KIND_PLOT)},
    {"line", AT(said), AS_MESSAGE},
    {0}};
#undef RECORD

#define RECORD DeedCount
static const Field DEED_COUNT_FIELDS[] = {
    {"deed", AT(deed), AS_NEEDED_REF(KIND_DEED)},
    {"count", AT(count), AS_NATURAL},
    {"best", AT(best), AS_NATURAL},
    {"spoilt", AT(spoilt), AS_BOOL},
    {0}};
#undef RECORD

#define RECORD DeedState
static const Field DEED_STATE_FIELDS[] = {
    {"done_before", VEC_AT(done_before), AS_NEEDED_REF(KIND_DEED)},
    {"locked_glyphs", VEC_AT(locked_glyphs), AS_NEEDED_REF(KIND_GLYPH)},
    {"locked_ways", VEC_AT(locked_ways), AS_NEEDED_REF(KIND_WAY)},
    {"counts", VEC_AT(counts), AS_RECORD(DEED_COUNT_FIELDS)},
    {0}};
#undef RECORD

#define RECORD World
const Field WORLD_FIELDS[] = {
    {"seed", AT(seed), AS_UINT64},
    {"combat_rng", AT(combat.state), AS_UINT64},
    {"loot_rng", AT(loot.state), AS_UINT64},
    {"clock", AT(clock), AS_TICK},
    {"next_round_at", AT(next_round_at), AS_TICK},
    {"last_generation", AT(last_generation), AS_NATURAL},
    {"last_action", AT(last_action), AS_TICK},
    {"record", AT(record), AS_RECORD(RUN_RECORD_FIELDS)},
    {"avatar", AT(avatar), AS_RECORD(AVATAR_FIELDS)},
    {"level", AT(level), AS_RECORD(LEVEL_FIELDS)},
    {"items", AT(items), AS_RECORD(ITEM_SYSTEM_FIELDS)},
    {"flags", VEC_AT(flags), AS_UINT64},
    {"visits", VEC_AT(visits), AS_RECORD(VISIT_FIELDS)},
    {"journal", VEC_AT(quest_notes), AS_RECORD(QUEST_NOTE_FIELDS)},
    {"deeds", AT(deeds), AS_RECORD(DEED_STATE_FIELDS)},
    {"log", BOUNDED_AT(log), AS_MESSAGE},
    {0}};
#undef RECORD
// clang-format on

char *level_to_text(const Content *content, const Level *level) {
    return state_to_text(content, LEVEL_FIELDS, level);
}

bool level_from_text(const Content *content, const char *text, Level *level, char *error, size_t error_size) {
    StateReader reader = {content};
    if (state_from_text(&reader, LEVEL_FIELDS, text, level) && level_check(&reader, level))
        return true;
    state_describe_failure(&reader, error, error_size);
    level_free(level);
    return false;
}

// The hash is of the saved text, so it cannot drift from what is saved or depend on how content is numbered.
uint64_t world_hash(const World *world) {
    char *text = state_to_text(world->content, WORLD_FIELDS, world);
    uint64_t hash = hash_bytes(HASH_START, text, strlen(text));
    free(text);
    return hash;
}
