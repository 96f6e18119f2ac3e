#include "world/serial/creature_schema.h"

#include "world/hazard.h"
#include "world/serial/basic_schema.h"
#include "world/serial/pool_schema.h"

static bool write_stat(StateWriter *writer, const Field *field, const void *value) {
    (void)field;
    state_put_string(writer, content_stat_name(writer->content, *(const Stat *)value));
    return true;
}

static bool find_stat(StateReader *reader, const char *name, Stat *stat) {
    if (!name)
        return state_fail(reader, "expected the name of a stat");
    *stat = content_find_stat(reader->content, name);
    return *stat != STAT_COUNT || state_fail_missing(reader, "stat", name);
}

static bool read_stat(StateReader *reader, const Field *field, const cJSON *json, void *value) {
    (void)field;
    return find_stat(reader, cJSON_GetStringValue(json), value);
}

static bool write_stats(StateWriter *writer, const Field *field, const void *value) {
    (void)field;
    const int *stats = value;
    bool given = false;
    for (Stat stat = 0; stat < STAT_COUNT; stat++) {
        const char *name = content_stat_name(writer->content, stat);
        if (!stats[stat] || !name)
            continue;
        state_put(writer, given ? "," : "{");
        state_put_string(writer, name);
        state_put(writer, ":");
        state_put_int(writer, stats[stat]);
        given = true;
    }
    state_put(writer, "}");
    return given;
}

static bool read_stats(StateReader *reader, const Field *field, const cJSON *json, void *value) {
    (void)field;
    static const Field AMOUNT = {.type = AS_ANY_INT};
    if (json && !cJSON_IsObject(json))
        return state_fail(reader, "expected an object");
    for (const cJSON *member = json ? json->child : NULL; member; member = member->next) {
        Stat stat = 0;
        if (!find_stat(reader, member->string, &stat) ||
            !state_read_value(reader, &AMOUNT, member, (int *)value + stat))
            return false;
    }
    return true;
}

static const StateCodec STAT_NAME_CODEC = {write_stat, read_stat};
static const StateCodec STATS_CODEC = {write_stats, read_stats};

// clang-format off
#define RECORD Modifier
static const Field GIFT_PARTS[] = {
    {"stat", AT(stat), AS_CUSTOM(STAT_NAME_CODEC)},
    {"amount", AT(amount), AS_ANY_INT},
    {0}};
#undef RECORD

#define RECORD Cooldown
static const Field COOLDOWN_FIELDS[] = {
    {"power", AT(power), AS_NEEDED_REF(KIND_POWER)},
    {"ready_at", AT(ready_at), AS_TICK},
    {"turns", AT(turns), AS_NATURAL},
    {"spares", AT(spares), AS_INT(0, MAX_POWER_CHARGES - 1)},
    {"period", AT(period), AS_INT(0, LONGEST_TICKS / MAX_POWER_CHARGES)},
    {0}};
#undef RECORD

#define RECORD ActiveStatus
static const Field STATUS_FIELDS[] = {
    {"status", AT(status), AS_NEEDED_REF(KIND_STATUS)},
    {"extra_stacks", AT(extra_stacks), AS_INT(0, MAX_STACKS - 1)},
    {"ends_at", AT(ends_at), AS_TICK},
    {"source", AT(source), AS_HANDLE},
    {"counts", AT(counts), AS_ENUM(COUNTS_NAMES)},
    {"turns", AT(turns), AS_NATURAL},
    {"fresh", AT(fresh), AS_BOOL},
    {"is_new", AT(is_new), AS_BOOL},
    {"from_aura", AT(from_aura), AS_BOOL},
    {"skips", AT(skips), AS_BOOL},
    {"form", AT(form), AS_REF(KIND_MONSTER)},
    {"source_side", AT(source_side), AS_ENUM(SIDE_NAMES)},
    {0}};
#undef RECORD

#define RECORD Sustained
static const Field SUSTAINED_FIELDS[] = {
    {"power", AT(power), AS_NEEDED_REF(KIND_POWER)},
    {"empowered", AT(empowered), AS_BOOL},
    {"from_consumable", AT(from_consumable), AS_BOOL},
    {"pool", AT(pool), AS_CUSTOM(POOL_ID_CODEC)},
    {"reserved", AT(reserved), AS_NATURAL},
    {"recipient", AT(recipient), AS_NATURAL},
    {"fatigue", AT(fatigue), AS_INT(-100, 1000)},
    {0}};
#undef RECORD

#define RECORD Aim
static const Field AIM_FIELDS[] = {
    {"target", AT(target), AS_HANDLE},
    {"cell", AT(cell), AS_POINT},
    {"has_second", AT(has_second), AS_BOOL},
    {"second_target", AT(second_target), AS_HANDLE},
    {"second_cell", AT(second_cell), AS_POINT},
    {0}};
#undef RECORD

#define RECORD PowerForm
static const Field FORM_FIELDS[] = {
    {"power", AT(power), AS_REF(KIND_POWER)},
    {"empowered", AT(empowered), AS_INT(0, 1)},
    {"overlays", BOUNDED_AT(overlays), AS_NEEDED_REF(KIND_OVERLAY)},
    {"glyphs", BOUNDED_AT(glyphs), AS_NEEDED_REF(KIND_GLYPH)},
    {"ground_type", AT(ground_type), AS_REF(KIND_DAMAGE_TYPE)},
    {"overlays_left_out", AT(overlays_left_out), AS_NATURAL},
    {"numbers", ARRAY_AT(numbers), AS_ANY_INT},
    {0}};
#undef RECORD

#define RECORD HeldGlyph
const Field HELD_GLYPH_FIELDS[] = {
    {"glyph", AT(glyph), AS_NEEDED_REF(KIND_GLYPH)},
    {"power", AT(power), AS_REF(KIND_POWER)},
    {0}};
#undef RECORD

#define RECORD Conjure
static const Field CONJURE_FIELDS[] = {
    {"power", AT(power), AS_REF(KIND_POWER)},
    {"aim", AT(aim), AS_RECORD(AIM_FIELDS)},
    {"repeats", AT(repeats), AS_NATURAL},
    {"form", AT(form), AS_RECORD(FORM_FIELDS)},
    {"empowered", AT(empowered), AS_BOOL},
    {"turned", AT(turned), AS_BOOL},
    {"last_chip", AT(last_chip), AS_NATURAL},
    {"chipped_at", AT(chipped_at), AS_TICK},
    {0}};
#undef RECORD

#define RECORD Mark
static const Field MARK_FIELDS[] = {
    {"mark", AT(mark), AS_NEEDED_REF(KIND_MARK)},
    {"floor", AT(floor), AS_REF(KIND_FLOOR)},
    {"at", AT(at), AS_POINT},
    {"creature", AT(creature), AS_NATURAL},
    {"number", AT(number), AS_ANY_INT},
    {"power", AT(power), AS_REF(KIND_POWER)},
    {"monster", AT(monster), AS_REF(KIND_MONSTER)},
    {"status", AT(status), AS_REF(KIND_STATUS)},
    {"ends_at", AT(ends_at), AS_TICK},
    {0}};
#undef RECORD

#define RECORD Mind
static const Field MIND_FIELDS[] = {
    {"awareness", AT(awareness), AS_ENUM(AWARENESS_NAMES)},
    {"goal", AT(goal), AS_POINT},
    {"noticed_at", AT(noticed_at), AS_RISING},
    {"just_struck", AT(just_struck), AS_BOOL},
    {"order", AT(order), AS_ENUM(NAMES("follow", "hold", "fall_back", "attack"))},
    {"quarry", AT(quarry), AS_NATURAL},
    {0}};
#undef RECORD

#define RECORD Likeness
static const Field LIKENESS_FIELDS[] = {
    {"monster", AT(monster), AS_REF(KIND_MONSTER)},
    {"class", AT(hero_class), AS_REF(KIND_CLASS)},
    {"attack", AT(attack), AS_REF(KIND_POWER)},
    {0}};
#undef RECORD

#define RECORD StatBlock
const Field STAT_BLOCK_FIELDS[] = {
    {"self", AT(self), AS_HANDLE},
    {"monster", AT(monster), AS_REF(KIND_MONSTER)},
    {"class", AT(hero_class), AS_REF(KIND_CLASS)},
    {"kit", AT(kit), AS_REF(KIND_KIT)},
    {"specialisation", AT(specialisation), AS_REF(KIND_SPECIALISATION)},
    {"side", AT(own_side), AS_ENUM(SIDE_NAMES)},
    {"likeness", AT(likeness), AS_RECORD(LIKENESS_FIELDS)},
    {"at", AT(at), AS_POINT},
    {"acts_at", AT(acts_at), AS_TICK},
    {"acted_order", AT(acted_order), AS_RISING},
    {"expires_at", AT(expires_at), AS_TICK},
    {"returns_at", AT(returns_at), AS_TICK},
    {"idle_at", AT(idle_at), AS_TICK},
    {"turn", AT(turn), AS_ENUM(NAMES("awaited", "begun", "winding_up", "acted"))},
    {"counts_turns", AT(counts_turns), AS_BOOL},
    {"copied_power", AT(copied_power), AS_REF(KIND_POWER)},
    POOL_ROWS,
    {"wounds", AT(wounds), AS_NATURAL},
    {"wound_hundredths", AT(wound_hundredths), AS_INT(0, 99)},
    {"pool_rounding", ARRAY_AT(pool_rounding), AS_ANY_INT},
    {"wound_rounding", AT(wound_rounding), AS_ANY_INT},
    {"barrier", AT(barrier), AS_NATURAL},
    {"barrier_until", AT(barrier_until), AS_TICK},
    {"summoner", AT(summoner), AS_NATURAL},
    {"phase", AT(phase), AS_NATURAL},
    {"phase_mark", AT(phase_mark), AS_NATURAL},
    {"first_form", AT(first_form), AS_REF(KIND_MONSTER)},
    {"resolve", AT(resolve), AS_NATURAL},
    {"chipped", AT(chipped), AS_NATURAL},
    {"resolute_until", AT(resolute_until), AS_TICK},
    {"band", AT(band), AS_NATURAL},
    {"lent_power", AT(lent_power), AS_REF(KIND_POWER)},
    {"last_power", AT(last_power), AS_REF(KIND_POWER)},
    {"last_ability", AT(last_ability), AS_REF(KIND_POWER)},
    {"prior_power", AT(prior_power), AS_REF(KIND_POWER)},
    {"facing", AT(facing), AS_INT(0, DIRECTION_COUNT)},
    {"broken_power", AT(broken_power), AS_REF(KIND_POWER)},
    {"broken_at", AT(broken_at), AS_TICK},
    {"gifts", VEC_AT(gifts), AS_TUPLE(GIFT_PARTS)},
    {"learned", VEC_AT(learned), AS_NEEDED_REF(KIND_POWER)},
    {"given_up", VEC_AT(given_up), AS_NEEDED_REF(KIND_POWER)},
    {"glyphs", VEC_AT(glyphs), AS_RECORD(HELD_GLYPH_FIELDS)},
    {"cooldowns", VEC_AT(cooldowns), AS_RECORD(COOLDOWN_FIELDS)},
    {"statuses", BOUNDED_AT(statuses), AS_RECORD(STATUS_FIELDS)},
    {"sustained", BOUNDED_AT(sustained), AS_RECORD(SUSTAINED_FIELDS)},
    {"marks", VEC_AT(marks), AS_RECORD(MARK_FIELDS)},
    {"trail", BOUNDED_AT(trail), AS_POINT},
    {"extra_actions", AT(extra_actions), AS_NATURAL},
    {"extra_actions_at", AT(extra_actions_at), AS_TICK},
    {"left_cell", AT(left_cell), AS_POINT},
    {"left_until", AT(left_until), AS_TICK},
    {"conjure", AT(conjure), AS_RECORD(CONJURE_FIELDS)},
    {"mind", AT(mind), AS_RECORD(MIND_FIELDS)},
    {"inventory", AT(inventory), AS_HANDLE},
    {"wares", AT(wares), AS_HANDLE},
    {"markup", AT(markup), AS_INT(LEAST_MARKUP, MOST_MARKUP)},
    {"wares_season", AT(wares_season), AS_ANY_INT},
    {"drawn", AT(drawn), AS_BOOL},
    {"sighted", AT(sighted), AS_BOOL},
    {"stun_guard", AT(stun_guard), AS_BOOL},
    {"delay_guard", AT(delay_guard), AS_BOOL},
    {"worthless", AT(worthless), AS_BOOL},
    {"elite", AT(elite), AS_REF(KIND_ELITE)},
    {"dead", AT(dead), AS_BOOL},
    {0}};
#undef RECORD

#define RECORD Caster
static const Field CASTER_FIELDS[] = {
    {"creature", AT(creature), AS_HANDLE},
    {"monster", AT(monster), AS_REF(KIND_MONSTER)},
    {"side", AT(side), AS_ENUM(SIDE_NAMES)},
    {"weapon_type", AT(weapon_type), AS_NEEDED_REF(KIND_DAMAGE_TYPE)},
    POOL_ROWS,
    {"stats", AT(stats), AS_CUSTOM(STATS_CODEC)},
    {0}};
#undef RECORD

#define RECORD Release
static const Field RELEASE_FIELDS[] = {
    {"caster", AT(caster), AS_RECORD(CASTER_FIELDS)},
    {"power", AT(power), AS_REF(KIND_POWER)},
    {"empowered", AT(empowered), AS_BOOL},
    {"indirect", AT(indirect), AS_BOOL},
    {"origin", AT(origin), AS_POINT},
    {"aim", AT(aim), AS_RECORD(AIM_FIELDS)},
    {"amount", AT(amount), AS_ANY_INT},
    {"form", AT(form), AS_RECORD(FORM_FIELDS)},
    {"unpaid", AT(unpaid), AS_BOOL},
    {"is_repeat", AT(is_repeat), AS_BOOL},
    {"is_borrowed", AT(is_borrowed), AS_BOOL},
    {"starts_apart", AT(starts_apart), AS_BOOL},
    {"root", AT(root), AS_REF(KIND_POWER)},
    {"pierced", AT(pierced), AS_INT(0, 10000)},
    {"faded", AT(faded), AS_INT(0, 100)},
    {"mirror_gain", AT(mirror_gain), AS_INT(0, MAX_MIRROR_GAIN)},
    {"bearer", AT(bearer), AS_HANDLE},
    {"echo", AT(echo), AS_ENUM(NAMES("none", "attack", "blessing"))},
    {0}};
#undef RECORD

#define RECORD Course
static const Field COURSE_FIELDS[] = {
    {"bounces", AT(bounces), AS_INT(0, MAX_BOUNCES)},
    {"reflections", AT(reflections), AS_INT(0, MAX_REFLECTIONS)},
    {"returning", AT(returning), AS_BOOL},
    {"struck", AT(struck), AS_RISING},
    {0}};
#undef RECORD

#define RECORD Hazard
const Field HAZARD_STATE_FIELDS[] = {
    {"self", AT(self), AS_HANDLE},
    {"form", AT(form), AS_ENUM(NAMES("lingering", "missile", "fuse"))},
    {"hazard", AT(def), AS_REF(KIND_HAZARD)},
    {"release", AT(release), AS_RECORD(RELEASE_FIELDS)},
    {"at", AT(at), AS_POINT},
    {"due_at", AT(due_at), AS_TICK},
    {"turns", AT(turns), AS_NATURAL},
    {"counts_turns", AT(counts_turns), AS_BOOL},
    {"charges", AT(charges), AS_ANY_INT},
    {"revealed", AT(revealed), AS_BOOL},
    {"step", AT(step), AS_INT(0, 10000)},
    {"cells_left", AT(cells_left), AS_INT(-1, 10000)},
    {"course", AT(course), AS_RECORD(COURSE_FIELDS)},
    {0}};
#undef RECORD
// clang-format on
