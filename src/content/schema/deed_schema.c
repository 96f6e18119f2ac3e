#include "content/schema/deed_schema.h"

#include "content/load/formula_names.h"
#include "content/load/values.h"
#include "content/schema/head_schema.h"

static const char *const FEAT_NAMES[] = {
    "never",     "death", "kill",    "turned_kill", "turned", "hit",  "hurt",
    "interrupt", "cast",  "consume", "reaction",    "slam",   "trap", "enclose",
    "near_miss", "stake", "wager",   "floor",       "turn",   "win",  NULL};
_Static_assert(COUNT_OF(FEAT_NAMES) == FEAT_WIN + 2, "every feat needs a name");

// Whether it was given something that a later mod has removed.
static bool has_lost_a_condition(const Record *record, const DeedDef *deed) {
    return (record_gives(record, "class") && !deed->hero_class) ||
           (record_gives(record, "target") && !deed->targets.count) ||
           (record_gives(record, "when") && !formula_given(&deed->when)) ||
           (record_gives(record, "adds") && !formula_given(&deed->adds));
}

// A class's usual kit stays open, so that every class can be played.
static void list_unlocks(Loader *loader, const Record *record, DeedDef *deed) {
    const Content *content = loader->content;
    size_t most = (size_t)deed->kits.count + (size_t)deed->glyphs.count + (size_t)deed->ways.count;
    Unlock *opens = arena_alloc(loader->arena, most * sizeof *opens);
    int count = 0;
    EACH (const KitRef, kit, deed->kits) {
        if (content_kit_for(content, content_kit(content, *kit)->hero_class, 0) != *kit)
            opens[count++] = (Unlock){KIND_KIT, *kit};
        else if (record->layer > 0)
            loader_warn(loader, record_place(record, "opens_kit"),
                        "'%s' is its class's usual kit, which is never locked",
                        content_kit(content, *kit)->head.id);
    }
    EACH (const GlyphRef, glyph, deed->glyphs)
        opens[count++] = (Unlock){KIND_GLYPH, *glyph};
    EACH (const WayRef, way, deed->ways)
        if (content_way(content, *way)->to) // a mod may have removed its floor
            opens[count++] = (Unlock){KIND_WAY, *way};
    deed->opens.items = opens;
    deed->opens.count = count;
}

static void link_deed(Loader *loader, const Record *record, void *def) {
    DeedDef *deed = def;
    if (record_gives(record, "unless_when") && !deed->unless)
        loader_error(loader, record_place(record, "unless_when"), "'unless_when' needs an 'unless'");
    if (deed->unless && deed->within == WITHIN_BLOW)
        loader_error(loader, record_place(record, "unless"), "'unless' needs a 'within' longer than a blow");
    if (has_lost_a_condition(record, deed))
        deed->on = FEAT_NEVER;
    if (deed->on)
        list_unlocks(loader, record, deed);
    if (!deed->icon && deed->glyphs.count)
        deed->icon = content_glyph(loader->content, deed->glyphs.items[0])->overlay.icon;
}

// clang-format off
#define RECORD DeedDef
static const Field DEED_FIELDS[] = {
    HEAD_ROWS,
    {"icon", AT(icon), AS_SPRITE, "", "On its medal. By default, that of the first glyph that it opens."},
    {"chapter", AT(chapter), AS_TEXT, "", "The heading that it is listed under."},
    {"on", AT(on), AS_ENUM(FEAT_NAMES), REQUIRED, "What it counts. With `never` it is hidden, and locks nothing."},
    {"class", AT(hero_class), AS_REF(KIND_CLASS), "", "Only a hero of this class can do it."},
    {"target", LIST_AT(targets), AS_REF(KIND_MONSTER), "", "It counts only if the target is one of these."},
    {"when", AT(when), AS_FORMULA, "", "It counts only if this holds for the hero."},
    {"adds", AT(adds), AS_FORMULA, "", "How much each adds to the count, in place of 1."},
    {"goal", AT(goal), AS_INT(1, MAX_AMOUNT), "1", "The count that does it."},
    {"within", AT(within), AS_ENUM(NAMES("blow", "turn", "fight", "floor", "run")), "run", "The count starts again after each of these."},
    {"unless", AT(unless), AS_ENUM(FEAT_NAMES), "never", "After this, nothing counts until the count starts again."},
    {"unless_when", AT(unless_when), AS_FORMULA, "", "But only if this holds then."},
    {"opens_kit", LIST_AT(kits), AS_REF(KIND_KIT), "", "Cannot be chosen until the deed is done."},
    {"opens_glyph", LIST_AT(glyphs), AS_REF(KIND_GLYPH), "", "No boon offers it until then."},
    {"opens_way", LIST_AT(ways), AS_REF(KIND_WAY), "", "Shut until then, unless it is a floor's first way down."},
    {0}};
#undef RECORD

const KindInfo DEED_KIND = {"deed", {DEED_FIELDS, sizeof(DeedDef)}, 1000,
    "A feat that opens options for later runs. Its `description` tells the player what to do.", link_deed};
// clang-format on
