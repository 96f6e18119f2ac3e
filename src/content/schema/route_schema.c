#include "content/schema/route_schema.h"

#include "content/link/route_link.h"
#include "content/load/formula_names.h"
#include "content/load/values.h"
#include "content/schema/effect_schema.h"
#include "content/schema/head_schema.h"
#include "content/schema/resource_schema.h"

static void link_way(Loader *loader, const Record *record, void *def) {
    const WayDef *way = def;
    if (!record_gives(record, "to"))
        loader_error(loader, record->place, "a way needs 'to', the floor that it leads to");
    if (way->to && !record_gives(record, "from") &&
        !record_gives(loader_record(loader, KIND_FLOOR, way->to), "beside") &&
        content_floor(loader->content, way->to)->is_usual)
        loader_error(loader, record->place,
                     "a way needs 'from', unless it leads to a floor that has 'beside'");
    if (way->stairs && content_terrain(loader->content, way->stairs)->stairs != STAIRS_DOWN)
        loader_error(loader, record_place(record, "stairs"), "a way's 'stairs' must be marked stairs=down");
}

// A mod may have taken away what one of the game's own rewards or wagers needs. No stair draws that one.
static void link_reward(Loader *loader, const Record *record, void *def) {
    RewardDef *reward = def;
    if (reward->prizes.count || reward->items.count)
        return;
    reward->weight = 0;
    if (record->layer > 0 && !record_gives(record, "prize") && !record_gives(record, "item"))
        loader_error(loader, record->place, "a reward needs a 'prize' or an 'item'");
}

static void link_wager(Loader *loader, const Record *record, void *def) {
    WagerDef *wager = def;
    if (wager->stake && !content_monster(loader->content, wager->stake)->stake)
        loader_error(loader, record_place(record, "stake"), "'%s' needs stake=protect or stake=stop",
                     content_monster(loader->content, wager->stake)->head.id);
    if (!wager->stake_rounds || wager->stake)
        return;
    wager->weight = 0;
    if (record->layer > 0 && !record_gives(record, "stake"))
        loader_error(loader, record_place(record, "stake_rounds"), "'stake_rounds' needs a 'stake'");
}

// clang-format off
#define RECORD PooledUnique
const Field POOLED_UNIQUE_PARTS[] = {
    {"MONSTER", AT(monster), AS_REF(KIND_MONSTER), REQUIRED},
    {"VAULT", AT(lair), AS_REF(KIND_VAULT), ""},
    {"DEPTH", AT(from_depth), AS_COUNT, "0"},
    {0}};
#undef RECORD

#define RECORD WayDef
static const Field WAY_FIELDS[] = {
    HEAD_ROWS,
    {"to", AT(to), AS_REF(KIND_FLOOR), "", "Where it leads."},
    {"from", LIST_AT(from), AS_REF(KIND_FLOOR), "", "Where it starts. By default, wherever stairs lead to the floor that `to` is beside."},
    {"stairs", AT(stairs), AS_REF(KIND_TERRAIN), "", "On those floors this terrain leads there. Without one, it is a choice at their main stairs."},
    {"key", AT(key), AS_REF(KIND_ITEM), "", "The hero must carry this, and uses it up the first time."},
    {"when", AT(when), AS_FORMULA, "", "It is shut, or not offered, unless this holds for the hero."},
    {0}};
#undef RECORD

#define DRAWN_ROWS \
    {"icon", AT(icon), AS_SPRITE, "", "Shown at the fork."}, \
    {"weight", AT(weight), AS_INT(0, 10000), "0", "Against the others, when a stair draws one."}, \
    {"from_depth", AT(from_depth), AS_COUNT, "0", "No stair to a shallower floor draws it."}

#define RECORD RewardDef
static const Field REWARD_FIELDS[] = {
    HEAD_ROWS,
    DRAWN_ROWS,
    {"prize", LIST_AT(prizes), AS_REF(KIND_LOOT), "", "Added to the floor's."},
    {"item", LIST_AT(items), AS_STACK, "", "Added to the floor's."},
    {0}};
#undef RECORD

#define RECORD WagerDef
static const Field WAGER_FIELDS[] = {
    HEAD_ROWS,
    DRAWN_ROWS,
    {"reward", AT(reward), AS_REF(KIND_REWARD), "", "Lies on the floor, besides the stair's own."},
    {"no_rest", LIST_AT(unrested), AS_CUSTOM(POOL_CODEC), "", "Resting does not fill this resource until the hero reaches a new floor."},
    {"hunter_rounds", AT(hunter_rounds), AS_INT(0, 100000), "0", "In place of the floor's, unless it is 0."},
    {"stake", AT(stake), AS_REF(KIND_MONSTER), "", "A composed group guards this. The map shows where."},
    {"stake_rounds", AT(stake_rounds), AS_INT(0, 100000), "0", "The stake is lost after this many rounds on the floor, unless it is 0."},
    {"effect", LIST_AT(effects), AS_EFFECT, "", "To the hero, on first arriving."},
    {0}};
#undef RECORD

const KindInfo WAY_KIND = {"way", {WAY_FIELDS, sizeof(WayDef)}, 1000,
    "A way down besides the usual one. Its description is shown at the fork, or when its stairs are shut.",
    link_way, ways_link_all};
const KindInfo REWARD_KIND = {"reward", {REWARD_FIELDS, sizeof(RewardDef)}, MAX_RECORDS,
    "Loot that a stair promises, which lies on the floor below.", link_reward};
const KindInfo WAGER_KIND = {"wager", {WAGER_FIELDS, sizeof(WagerDef)}, MAX_RECORDS,
    "A handicap that comes with one stair of a fork, and what it pays.", link_wager};
// clang-format on
