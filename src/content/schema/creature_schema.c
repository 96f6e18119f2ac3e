#include "content/schema/creature_schema.h"

#include "content/link/discipline_link.h"
#include "content/link/power_link.h"
#include "content/load/values.h"
#include "content/schema/effect_schema.h"
#include "content/schema/head_schema.h"
#include "content/schema/look_schema.h"
#include "content/schema/resource_schema.h"
#include "content/schema/stats_schema.h"

const char *const AI_NAMES[] = {"melee",  "still", "ranged",  "erratic", "open",
                                "wander", "flee",  "berserk", NULL};

static void split_traits(Loader *loader, CreatureDef *creature) {
    static const Hook OF_IDENTITY[] = {HOOK_SPAWN, HOOK_DEATH, HOOK_SEAL};
    creature->of_body = creature->traits;
    for (int i = 0; i < COUNT_OF(OF_IDENTITY); i++) {
        Hook hook = OF_IDENTITY[i];
        traits_set_hook(&creature->of_identity, hook, traits_hook(&creature->traits, hook), loader->arena);
        creature->of_identity.hook_bits |= creature->traits.hook_bits & hook_bit(hook);
        traits_set_hook(&creature->of_body, hook, (EffectList){0}, loader->arena);
        creature->of_body.hook_bits &= ~hook_bit(hook);
    }
}

void creature_check_gear(Loader *loader, const Record *record, RefList gear) {
    for (int i = 0; i < gear.count; i++) {
        const Record *item = loader_record(loader, KIND_ITEM, gear.items[i]);
        if (!record_gives(item, "slot"))
            loader_error(loader, record_place_of(record, "gear", i),
                         "'%s' has no slot, so it cannot be worn: use 'carry'", item->id);
    }
}

static void link_class(Loader *loader, const Record *record, void *def) {
    CreatureDef *creature = def;
    traits_link(loader, &creature->traits, (ModifierList){0});
    split_traits(loader, creature);
    resource_link_creature(loader, record, creature);
    if (!creature->hero_name || !*creature->hero_name)
        creature->hero_name = creature->head.name;
    if (creature->powers.count > MAX_KNOWN_POWERS)
        loader_warn(loader, record_place(record, "power"),
                    "a creature knows at most %d powers, and the rest are left out", MAX_KNOWN_POWERS);
    if (creature->poses.count >= POSE_COUNT)
        loader_error(loader, record_place(record, "pose"),
                     "too many values: the poses are swing, shoot and cast");
    creature_check_gear(loader, record, creature->gear);
}

static void link_stake(Loader *loader, const Record *record, const CreatureDef *monster) {
    static const char *const KEYS[] = {"peril", "on_won", "on_lost"};
    for (int i = 0; i < COUNT_OF(KEYS) && !record_gives(record, "stake"); i++)
        if (record_gives(record, KEYS[i]))
            loader_error(loader, record_place(record, KEYS[i]), "'%s' needs stake=protect or stake=stop",
                         KEYS[i]);
    if (monster->stake == STAKE_PROTECT && (monster->side != SIDE_ALLY || monster->ai != AI_STILL))
        loader_error(loader, record_place(record, "stake"),
                     "what is to be protected needs side=ally and ai=still");
    if (monster->stake == STAKE_STOP &&
        (monster->side != SIDE_HOSTILE || monster->ai == AI_STILL || !record_gives(record, "peril")))
        loader_error(loader, record_place(record, "stake"),
                     "what is to be stopped needs a 'peril' to cast, side=hostile and any 'ai' but still");
}

static void link_monster(Loader *loader, const Record *record, void *def) {
    const CreatureDef *monster = def;
    link_class(loader, record, def);
    link_stake(loader, record, monster);
    for (int i = 1; i < monster->phases.count; i++)
        if (monster->phases.items[i].amount > monster->phases.items[i - 1].amount)
            loader_error(loader, record_place_of(record, "phase", i),
                         "list phases from most health to least");
    if (monster->confined && !monster->native.count)
        loader_error(loader, record_place(record, "confined"), "a confined monster needs 'native' terrain");
    if (side_is_foes(monster->side) && monster->ai != AI_STILL)
        powers_check_telegraphs(loader, record, monster);
}

// clang-format off
#define RECORD HeldGlyph
const Field HELD_GLYPH_PARTS[] = {
    {"POWER", AT(power), AS_REF(KIND_POWER), REQUIRED},
    {"GLYPH", AT(glyph), AS_REF(KIND_GLYPH), REQUIRED},
    {0}};
#undef RECORD

#define RECORD RefAmount
static const Field PHASE_PARTS[] = {
    {"PERCENT", AT(amount), AS_INT(1, 99), REQUIRED},
    {"POWER", AT(ref), AS_REF(KIND_POWER), REQUIRED},
    {0}};
#undef RECORD

#define RECORD CreatureDef
static const Field CREATURE_FIELDS[] = {
    HEAD_ROWS,
    {"sprite", AT(sprite), AS_SPRITE, "unknown_creature", "Its picture."},
    {"portrait", AT(portrait), AS_SPRITE, "", "Its face, in talks and menus."},
    {"rank", AT(rank), AS_REF(KIND_RANK), "normal", "Scales the damage and the disables that it takes."},
    {"", AT(stats), AS_INLINE(STAT_FIELDS)},
    {"", AT(traits), AS_INLINE(TRAITS_FIELDS)},
    {"lacks", LIST_AT(lacks), AS_REF(KIND_RESOURCE), "", "Resources that it goes without, whatever its gear and powers would give."},
    {"per_level", LIST_AT(per_level), AS_TUPLE(MODIFIER_PARTS), "", "Gained with each level. A summons that has any rises to its summoner's level."},
    {"power", LIST_AT(powers), AS_REF(KIND_POWER), "", "Powers that it knows."},
    {"glyph", LIST_AT(glyphs), AS_TUPLE(HELD_GLYPH_PARTS), "", "Bound into one of those."},
    {"attack", AT(attack), AS_REF(KIND_POWER), "", "Its plain attack. By default the rules'."},
    {"gear", LIST_AT(gear), AS_REF(KIND_ITEM), "", "Worn. A monster drops each by the rules' `gear_drop_chance`."},
    {"carry", LIST_AT(carries), AS_STACK, "", "In its bag."},
    {"immune", LIST_AT(immune), AS_REF(KIND_STATUS), "", "Statuses that never take hold."},
    {"pose", LIST_AT(poses), AS_REF(KIND_ANIMATION), "", "In place of the animations swing, shoot and cast, in that order."},
    {"death_sfx", AT(death_sfx), AS_SOUND, "", "Heard when it dies."},
    {"alert_sfx", AT(alert_sfx), AS_SOUND, "", "Heard when it notices a foe."},
    {"light", AT(light), AS_TUPLE(LIGHT_PARTS), "", LIGHT_HELP},
    {0}};

static const Field MONSTER_FIELDS[] = {
    {"", {0}, AS_INLINE(CREATURE_FIELDS)},
    {"ai", AT(ai), AS_ENUM(AI_NAMES), "melee",
     "Closes in, never acts, keeps its distance, darts in and out, closes in but shuns corridors, only steps at random, only runs away, or makes its plain attack on the nearest of any side."},
    {"phase", LIST_AT(phases), AS_TUPLE(PHASE_PARTS), "", "The power goes off on it once, when its health first falls that low."},
    {"native", LIST_AT(native), AS_REF(KIND_TERRAIN), "", "Terrain that neither slows, affects nor frightens it."},
    {"confined", AT(confined), AS_BOOL, "false", "It never walks off its native terrain."},
    {"proper", AT(proper), AS_BOOL, "false", "The log puts no 'the' before its name."},
    {"side", AT(side), AS_ENUM(SIDE_NAMES), "hostile", "Allies fight for the hero; the party also follows by the stairs. Rivals fight the hero and the hostile. The wild seek no fight."},
    {"essential", AT(essential), AS_BOOL, "false", "No power touches it, but its summoner's effects can name it by a mark."},
    {"copies", AT(copies), AS_BOOL, "false", "Spawned by a creature, it has that creature's picture, stats, gear and plain attack, with its own `modify`, hooks and powers on top."},
    {"seeks_sigils", AT(seeks_sigils), AS_BOOL, "false", "Walks to a sigil to cast."},
    {"dodges", AT(dodges), AS_BOOL, "false", "Steps out of painted cells, the hero's and its own side's."},
    {"leads", AT(leads), AS_BOOL, "false", "Aims its wind-ups for where belts will have taken it and its foe."},
    {"heedless", AT(heedless), AS_BOOL, "false", "Starts an attack even if its own side is in the way."},
    {"sleep_chance", AT(sleep_chance), AS_PERCENT, "50", "Percent chance that it starts asleep."},
    {"group", AT(group), AS_INT(1, 20), "1", "How many are placed together."},
    {"xp", AT(xp), AS_COUNT, "0", "Experience for killing it."},
    {"lifetime", AT(lifetime), AS_INT(0, 100000), "0", "Rounds that it lasts when a power spawns it; 0 for no limit."},
    {"drop", LIST_AT(drops), AS_REF(KIND_ITEM), "", "Always dropped."},
    {"loot", AT(loot), AS_REF(KIND_LOOT), "", "Rolled when it dies."},
    {"stock", AT(stock), AS_REF(KIND_LOOT), "", "Its wares. Its dialogue shows them with `shop`; if it has none, walking into it does."},
    {"stake", AT(stake), AS_ENUM(NAMES("none", "protect", "stop")), "none",
     "It is what a fight with its group is about. Its `loot` and `drop` are the reward for winning."},
    {"peril", AT(peril), AS_REF(KIND_POWER), "",
     "Once its group is awake, they take turns to use this on a stake to protect. A stake to stop casts it, and is then lost."},
    {"on_won", LIST_AT(on_won), AS_EFFECT, "", "To the hero, when a stake outlasts its group or is stopped. The target is the stake."},
    {"on_lost", LIST_AT(on_lost), AS_EFFECT, "", "To the hero, when a stake dies or casts its `peril`. The target is the stake."},
    {"smith", AT(smith), AS_BOOL, "false", "Its shop also upgrades gear."},
    {0}};

static const Field CLASS_FIELDS[] = {
    {"", {0}, AS_INLINE(CREATURE_FIELDS)},
    {"hero_name", AT(hero_name), AS_TEXT, "", "What the hero is called. By default the class's name."},
    {"order", AT(order), AS_INT(0, 1000), "100", "Lower comes first in the choice of class."},
    {"discipline", LIST_AT(disciplines), AS_REF(KIND_DISCIPLINE), "",
     "The branches of its tree, at most 4. By default those that are `common`, or that no class lists."},
    {"bar", LIST_AT(bar), AS_REF_AMOUNT("POWER", AS_REF(KIND_POWER), "SLOT", 1, 12, REQUIRED), "",
     "Where a power goes on the bar once it is had; slots 11 and 12 are the mouse buttons."},
    {0}};
#undef RECORD

#define RECORD RankDef
static const Field RANK_FIELDS[] = {
    HEAD_ROWS,
    {"damage_taken", AT(damage_taken), AS_INT(0, 1000), "100", "Percent."},
    {"disable_length", AT(disable_length), AS_INT(0, 1000), "100", "Percent."},
    {"resolve", AT(resolve), AS_INT(0, 10), "0", "After this many disables and delays it shrugs them off for the rules' `resolve_rounds`."},
    {"boss_bar", AT(boss_bar), AS_BOOL, "false", "Its health is shown across the screen, and it has a boss's entrance and death."},
    {"boons", AT(boons), AS_INT(0, 10), "0", "Choices of three that the hero earns when such a foe dies."},
    {"renowned", AT(renowned), AS_BOOL, "false", "Its death is announced."},
    {0}};
#undef RECORD

#define RECORD DamageTypeDef
static const Field DAMAGE_TYPE_FIELDS[] = {
    HEAD_ROWS,
    {"colour", AT(colour), AS_COLOUR, "ffffff", "Of its damage numbers."},
    {0}};
#undef RECORD

#define RECORD DisciplineDef
static const Field DISCIPLINE_FIELDS[] = {
    HEAD_ROWS,
    {"icon", AT(icon), AS_SPRITE, "unknown_power", "Its picture."},
    {"modify", LIST_AT(modifiers), AS_TUPLE(MODIFIER_PARTS), "", "Gained for each point."},
    {"common", AT(common), AS_BOOL, "false", "Classes that list no disciplines have it, even if another class lists it."},
    {0}};
#undef RECORD

const KindInfo MONSTER_KIND = {"monster", {MONSTER_FIELDS, sizeof(CreatureDef)}, MAX_RECORDS,
    "Any creature but the hero.", link_monster};
const KindInfo CLASS_KIND = {"class", {CLASS_FIELDS, sizeof(CreatureDef)}, MAX_RECORDS, "A kind of hero.", link_class, disciplines_link};
const KindInfo RANK_KIND = {"rank", {RANK_FIELDS, sizeof(RankDef)}, MAX_RECORDS, "How tough a creature is."};
const KindInfo DAMAGE_TYPE_KIND = {"damage_type", {DAMAGE_TYPE_FIELDS, sizeof(DamageTypeDef)}, MAX_DAMAGE_TYPES,
    "Each adds the stat `resist_ID`."};
const KindInfo SCHOOL_KIND = {"school", {HEAD_FIELDS, sizeof(SchoolDef)}, MAX_SCHOOLS,
    "A school of magic. Each adds the stat `affinity_ID`, the percent taken off its conjures."};
const KindInfo DISCIPLINE_KIND = {"discipline", {DISCIPLINE_FIELDS, sizeof(DisciplineDef)}, MAX_DISCIPLINES,
    "A branch of the skill tree. Its id is a stat."};
// clang-format on
