#include "tools/workshop/painting/palette.h"

#include "content/legend.h"
#include "content/mods/mod_info.h"
#include "tools/workshop/painting/looks.h"

enum { RANK_PLAIN = -9, RANK_MARK, RANK_BASIC, RANK_FOE, RANK_TRAP, RANK_MODDED, RANK_LOCAL };

static SpriteRef picture_of(const Content *content, TerrainRef ref) {
    const TerrainDef *terrain = content_terrain(content, ref);
    if (terrain->pattern)
        return terrain->pattern;
    return !terrain->sprites.count && terrain->blob ? terrain->blob : terrain_icon(terrain);
}

static void describe_record(PaletteEntry *entry, const Content *content) {
    entry->name = msg_data(content_head(content, entry->kind, entry->ref)->name);
    if (entry->kind == KIND_TERRAIN) {
        const TerrainDef *terrain = content_terrain(content, entry->ref);
        entry->sprite = picture_of(content, entry->ref);
        entry->shelf = terrain_is_prop(terrain) ? SHELF_PROPS : SHELF_GROUND;
        if (terrain->charges || terrain->stairs)
            entry->shelf = terrain->charges ? SHELF_SIGILS : SHELF_WAYS;
    } else if (entry->kind == KIND_MONSTER) {
        entry->sprite = content_monster(content, entry->ref)->sprite;
        entry->shelf = SHELF_MONSTERS;
    } else if (entry->kind == KIND_HAZARD) {
        entry->sprite = content_hazard(content, entry->ref)->sprite;
        entry->shelf = content_hazard(content, entry->ref)->sigil ? SHELF_SIGILS : SHELF_TRAPS;
    } else {
        entry->sprite = entry->kind == KIND_ITEM ? content_item(content, entry->ref)->icon : 0;
        entry->shelf = SHELF_ITEMS;
    }
}

static void describe_part(PaletteEntry *entry, const Content *content, const ThemeDef *theme, Arena *arena) {
    static const Message MARKS[] = {[LEGEND_ENTRY] = MSG_INIT("Entry"),
                                    [LEGEND_EXIT] = MSG_INIT_C("of a floor", "Exit"),
                                    [LEGEND_BOSS] = MSG_INIT("The floor's boss"),
                                    [LEGEND_SPOT] = MSG_INIT("A good place for stairs or loot"),
                                    [LEGEND_MIX] = MSG_INIT("Chosen for each cell"),
                                    [LEGEND_PICK] = MSG_INIT("Chosen once for the room")};
    const Ingredient *part = &entry->swatch.part;
    DefRef ref = ingredient_ref(content, part);
    if (part->id[0] && !ref) {
        entry->name = message_copy(arena, msg_verbatim(part->id));
    } else if (part->is_way) {
        entry->name = MSG_IN(arena, "Exit to {floor}", msg_data(content_floor(content, ref)->head.name));
        entry->sprite = picture_of(content, theme->stairs_down);
    } else if (ref) {
        entry->kind = legend_names(part->kind);
        entry->ref = ref;
        describe_record(entry, content);
    } else {
        entry->name = MARKS[part->kind];
        entry->sprite = content_find_asset(content, ASSET_SPRITE,
                                           part->kind == LEGEND_BOSS ? "mark_skull" : "mark_choice");
        if (part->kind == LEGEND_ENTRY || part->kind == LEGEND_EXIT)
            entry->sprite =
                picture_of(content, part->kind == LEGEND_ENTRY ? theme->stairs_up : theme->stairs_down);
    }
}

static void describe_whole(PaletteEntry *entry, const Painting *painting, const Content *content,
                           Arena *arena) {
    const ThemeDef *theme = content_theme(content, painting_theme(painting, content));
    const Recipe *recipe = &painting->recipes.items[entry->swatch.recipe];
    Message *names = arena_alloc(arena, (size_t)(recipe->parts.count + 1) * sizeof *names);
    entry->kind = KIND_TERRAIN;
    entry->ref = recipe->is_wall ? theme->wall : theme->floor;
    describe_record(entry, content);
    entry->name = recipe->is_wall ? MSG_IN(arena, "Wall") : MSG_IN(arena, "Bare floor");
    for (int i = 0; i < recipe->parts.count; i++) {
        PaletteEntry part =
            palette_describe(painting, content, (Swatch){SWATCH_PART, .part = recipe->parts.items[i]}, arena);
        names[i] = part.name;
        part.swatch = entry->swatch;
        *entry = part;
        entry->name = msg_list(names, i + 1);
    }
}

PaletteEntry palette_describe(const Painting *painting, const Content *content, Swatch swatch, Arena *arena) {
    PaletteEntry entry = {swatch, SHELF_WAYS};
    if (swatch.kind == SWATCH_WHOLE) {
        describe_whole(&entry, painting, content, arena);
    } else if (swatch.kind == SWATCH_PART) {
        describe_part(&entry, content, content_theme(content, painting_theme(painting, content)), arena);
    } else {
        entry.name = MSG_IN(arena, "Where you start the fight");
        entry.sprite = content_class(content, content_class_at(content, 0))->sprite;
    }
    return entry;
}

typedef struct {
    const Painting *painting;
    const Content *content;
    int *ranks[KIND_COUNT]; // by DefRef, for the kinds that are painted
    Palette palette;
    Arena *arena;
} Shelver;

static void promote(Shelver *shelver, DefKind kind, DefRef ref, int rank) {
    if (kind != KIND_COUNT && shelver->ranks[kind])
        shelver->ranks[kind][ref] = int_min(shelver->ranks[kind][ref], rank);
}

static void promote_legend(Shelver *shelver, Legend legend, int rank) {
    EACH (const LegendEntry, entry, legend)
        promote(shelver, legend_names(entry->kind), entry->ref, rank);
}

static void promote_local(Shelver *shelver, const ThemeDef *theme) {
    promote(shelver, KIND_TERRAIN, theme->door, RANK_BASIC);
    promote(shelver, KIND_TERRAIN, theme->sigil, RANK_BASIC);
    promote(shelver, KIND_TERRAIN, theme->pool, RANK_BASIC);
    promote_legend(shelver, content_rules(shelver->content)->legend, RANK_BASIC);
    EACH (const RefAmount, monster, theme->monsters)
        promote(shelver, KIND_MONSTER, monster->ref, RANK_FOE);
    EACH (const RefAmount, trap, theme->traps)
        promote(shelver, KIND_HAZARD, trap->ref, RANK_TRAP);
    EACH (const RefAmount, room, theme->rooms)
        promote_legend(shelver, content_vault(shelver->content, room->ref)->drawing.legend, RANK_LOCAL);
}

static bool region_has(const Content *content, ThemeRef ref, TerrainRef stairs) {
    const ThemeDef *theme = content_theme(content, ref);
    bool has = theme->stairs_down == stairs || theme->stairs_up == stairs || theme->waystone == stairs;
    for (WayRef way = 1; way <= content_count(content, KIND_WAY); way++)
        EACH (const FloorRef, from, content_way(content, way)->from)
            has |= content_way(content, way)->stairs == stairs && content_floor(content, *from)->theme == ref;
    return has;
}

static bool is_foreign(const Shelver *shelver, const PaletteEntry *entry) {
    const Content *content = shelver->content;
    ThemeRef own = painting_theme(shelver->painting, content);
    if (entry->swatch.part.is_way)
        return content_floor(content, ingredient_ref(content, &entry->swatch.part))->theme != own;
    if (entry->shelf != SHELF_WAYS || entry->kind != KIND_TERRAIN || entry->rank < 0 ||
        region_has(content, own, entry->ref))
        return false;
    for (ThemeRef other = 1; other <= content_count(content, KIND_THEME); other++)
        if (region_has(content, other, entry->ref))
            return true;
    return false;
}

static void shelve(Shelver *shelver, Swatch swatch, int rank) {
    PaletteEntry entry = palette_describe(shelver->painting, shelver->content, swatch, shelver->arena);
    entry.rank = rank;
    entry.is_foreign = is_foreign(shelver, &entry);
    VEC_PUSH(shelver->palette, entry);
}

static void shelve_marks(Shelver *shelver) {
    const Content *content = shelver->content;
    const Painting *painting = shelver->painting;
    DefKind kind = painting->label.kind;
    if (kind == KIND_VAULT)
        shelve(shelver, (Swatch){SWATCH_START}, RANK_MARK);
    for (LegendKind mark = LEGEND_ENTRY; mark <= LEGEND_SPOT; mark++)
        shelve(shelver, (Swatch){SWATCH_PART, .part.kind = mark},
               kind != KIND_VAULT && mark < LEGEND_BOSS ? RANK_MARK : 0);
    if (kind != KIND_FLOOR)
        return;
    FloorRef own = painting_record(painting, content);
    int depth = content_floor(content, own ? own : painting_host(painting, content))->depth;
    for (FloorRef ref = 1; ref <= content_count(content, KIND_FLOOR); ref++) {
        Swatch way = {SWATCH_PART,
                      .part = ingredient_of(LEGEND_TERRAIN, content_floor(content, ref)->head.id)};
        way.part.is_way = true;
        if (content_floor(content, ref)->depth > depth) // stairs down cannot lead up
            shelve(shelver, way, content_floor(content, ref)->depth);
    }
}

static void shelve_records(Shelver *shelver, LegendKind legend) {
    enum { RANK_OTHER = 1 << 16 };
    const Content *content = shelver->content;
    DefKind kind = legend_names(legend);
    for (DefRef ref = 1; kind != KIND_COUNT && ref <= content_count(content, kind); ref++) {
        if (content_is_modded(content, kind, ref))
            promote(shelver, kind, ref, RANK_MODDED);
        int rank = shelver->ranks[kind][ref];
        if (kind != KIND_ITEM || !*content_item(content, ref)->disguises)
            shelve(shelver,
                   (Swatch){SWATCH_PART, .part = ingredient_of(legend, content_head(content, kind, ref)->id)},
                   rank ? rank : RANK_OTHER);
    }
}

static int compare_entries(const void *left, const void *right) {
    const PaletteEntry *a = left;
    const PaletteEntry *b = right;
    if (a->rank != b->rank || a->shelf != b->shelf)
        return a->rank != b->rank ? a->rank - b->rank : (int)a->shelf - (int)b->shelf;
    return a->ref != b->ref ? a->ref - b->ref : (int)a->swatch.part.kind - (int)b->swatch.part.kind;
}

Palette palette_make(const Painting *painting, const Content *content, Arena *arena) {
    static const LegendKind PAINTED[] = {LEGEND_TERRAIN, LEGEND_MONSTER, LEGEND_ITEM, LEGEND_HAZARD};
    Shelver shelver = {painting, content, .arena = arena};
    for (int i = 0; i < COUNT_OF(PAINTED); i++) {
        DefKind kind = legend_names(PAINTED[i]);
        shelver.ranks[kind] = arena_alloc(arena, (size_t)(content_count(content, kind) + 1) * sizeof(int));
    }
    promote_local(&shelver, content_theme(content, painting_theme(painting, content)));
    shelve(&shelver, (Swatch){SWATCH_WHOLE, RECIPE_WALL}, RANK_PLAIN - 1);
    shelve(&shelver, (Swatch){SWATCH_WHOLE, RECIPE_FLOOR}, RANK_PLAIN);
    shelve_marks(&shelver);
    for (int i = 0; i < COUNT_OF(PAINTED); i++)
        shelve_records(&shelver, PAINTED[i]);
    qsort(shelver.palette.items, (size_t)shelver.palette.count, sizeof(PaletteEntry), compare_entries);
    return shelver.palette;
}
