#include "content/schema/floor_variety_schema.h"

#include "content/load/formula_names.h"
#include "content/load/values.h"
#include "content/schema/effect_schema.h"
#include "content/schema/head_schema.h"

static void link_elite(Loader *loader, const Record *record, void *def) {
    (void)record;
    traits_link(loader, &((EliteDef *)def)->traits, (ModifierList){0});
}

static void link_pack(Loader *loader, const Record *record, void *def) {
    if (!((PackDef *)def)->members.count && !record_gives(record, "member"))
        loader_error(loader, record->place, "a pack needs 'member' lines");
}

static void link_change(Loader *loader, const Record *record, void *def) {
    const ChangeDef *change = def;
    if (!change->floors.count && !change->depths.count && !record_gives(record, "floor"))
        loader_error(loader, record->place, "a change needs a 'floor' or a 'depth'");
}

// clang-format off
#define RECORD Patch
const Field PATCH_PARTS[] = {
    {"TERRAIN", AT(terrain), AS_REF(KIND_TERRAIN), REQUIRED},
    {"COUNT", AT(count), AS_INT(0, 100), "3"},
    {"CELLS", AT(cells), AS_INT(1, 1000), "12"},
    {"TOPPING", AT(topping), AS_REF(KIND_TERRAIN), ""},
    {"PERCENT", AT(topping_percent), AS_PERCENT, "25"},
    {0}};
#undef RECORD

#define RECORD EliteDef
static const Field ELITE_FIELDS[] = {
    HEAD_ROWS,
    {"colour", AT(colour), AS_COLOUR, "ffc850", "Of the mark over it."},
    {"health", AT(health), AS_INT(1, 1000), "150", "Percent of its kind's."},
    {"xp", AT(xp), AS_INT(0, 1000), "200", "Percent of its kind's."},
    {"", AT(traits), AS_INLINE(TRAITS_FIELDS)},
    {"power", LIST_AT(powers), AS_REF(KIND_POWER), "", "Known besides its own."},
    {0}};
#undef RECORD

#define RECORD Posted
#define POSTED_PARTS(name, kind) {{name, AT(ref), AS_REF(kind), REQUIRED}, {"COUNT", AT(count), AS_INT(1, 20), "1"}, \
    {"POST", AT(post), AS_ENUM(NAMES("middle", "front", "back", "flank", "ahead")), "middle"}, {0}}
static const Field MEMBER_PARTS[] = POSTED_PARTS("MONSTER", KIND_MONSTER);
static const Field GROUND_PARTS[] = POSTED_PARTS("TERRAIN", KIND_TERRAIN);
#undef RECORD

#define RECORD PackDef
static const Field PACK_FIELDS[] = {
    HEAD_ROWS,
    {"member", LIST_AT(members), AS_TUPLE(MEMBER_PARTS), "",
     "The first leads, and the pack comes only in seeds that drew it. Others that were not drawn are replaced. "
     "POST is middle, front, back, flank or ahead."},
    {"floor", LIST_AT(floors), AS_REF(KIND_FLOOR), "",
     "There it is composed: it takes the place of lone monsters, stands at its posts and wakes as one. "
     "Its leader must be one of that floor's monsters."},
    {"weight", AT(weight), AS_INT(0, 10000), "10", "Against the other composed packs of a floor."},
    {"ground", LIST_AT(ground), AS_TUPLE(GROUND_PARTS), "", "So many cells that it brings with it, where it is composed."},
    {0}};
#undef RECORD

#define RECORD TwistDef
static const Field TWIST_FIELDS[] = {
    HEAD_ROWS,
    {"icon", AT(icon), AS_SPRITE, "", "Shown at a fork. By default the picture of its first patch."},
    {"patch", LIST_AT(patches), AS_TUPLE(PATCH_PARTS), "", "Blobs over bare floor."},
    {"scatter", LIST_AT(scatter), AS_SCATTER, "", "Strewn over bare floor."},
    {"dark", AT(dark), AS_INT(0, 5), "0", "Added to the floor's."},
    {"groups", AT(groups), AS_INT(0, 100), "0", "Added to the floor's."},
    {"rebels", AT(rebels), AS_INT(0, 100), "0", "Groups of the floor's monsters that join the hero on sight."},
    {"rivals", AT(rivals), AS_INT(0, 100), "0", "Groups of a second faction, each placed facing one of the floor's groups."},
    {0}};
#undef RECORD

#define RECORD Point
static const Field CELL_PARTS[] = {
    {"X", AT(x), AS_INT(1, MAX_FLOOR_SIDE), REQUIRED},
    {"Y", AT(y), AS_INT(1, MAX_FLOOR_SIDE), REQUIRED},
    {0}};
#undef RECORD

#define RECORD ChangeDef
static const Field CHANGE_FIELDS[] = {
    HEAD_ROWS,
    {"floor", LIST_AT(floors), AS_REF(KIND_FLOOR), "", "It happens once on each of these."},
    {"depth", LIST_AT(depths), AS_COUNT, "", "And on every floor at these depths, whichever way the hero has come."},
    {"when", AT(when), AS_FORMULA, "", "Tested for the hero at every arrival. By default it holds."},
    {"chance", AT(chance), AS_PERCENT, "100", "The share of seeds in which it can happen."},
    {"repeats", AT(repeats), AS_BOOL, "false", "It happens at every arrival at which `when` holds."},
    {"dismiss", LIST_AT(dismissed), AS_REF(KIND_MONSTER), "", "Every one of these is gone."},
    {"boss", AT(boss), AS_REF(KIND_MONSTER), "", "Takes the place of a living boss."},
    {"resident", LIST_AT(residents), AS_REF(KIND_MONSTER), "", "Arrives."},
    {"item", LIST_AT(items), AS_STACK, "", "Is left on the ground."},
    {"at", AT(at), AS_TUPLE(CELL_PARTS), "", "Where residents and items go, on a drawn floor."},
    {"beside", AT(beside), AS_REF(KIND_MONSTER), "", "Or else by this creature, if it is there."},
    {"near", AT(near), AS_ENUM(NAMES("entry", "exit", "boss")), "entry", "Or else here."},
    {"effect", LIST_AT(effects), AS_EFFECT, "", "To the hero, last of all."},
    {0}};
#undef RECORD

const KindInfo ELITE_KIND = {"elite", {ELITE_FIELDS, sizeof(EliteDef)}, MAX_RECORDS,
    "What sets the leader of a group apart. Its name goes before the monster's.", link_elite};
const KindInfo PACK_KIND = {"pack", {PACK_FIELDS, sizeof(PackDef)}, MAX_RECORDS,
    "Monsters that are placed together.", link_pack};
const KindInfo TWIST_KIND = {"twist", {TWIST_FIELDS, sizeof(TwistDef)}, MAX_RECORDS,
    "What makes one floor of a theme unusual. Its name and description are shown on arrival."};
const KindInfo CHANGE_KIND = {"change", {CHANGE_FIELDS, sizeof(ChangeDef)}, MAX_RECORDS,
    "What a floor gains when the hero arrives with a condition holding. Its description is shown then.", link_change};
// clang-format on
