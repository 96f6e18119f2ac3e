
#include "content/link/floor_link.h"

#include "content/link/floor_order.h"
#include "content/load/values.h"

#include <limits.h>
#include <string.h>

enum { LEGENDS = 3 };

typedef struct {
    bool has[UCHAR_MAX + 1];
} MapCharacters;

// Read from the lines, so that a legend with a mistake in it still explains its character.
static void add_legend(MapCharacters *known, const Record *record) {
    EACH_ENTRY (entry, record->entries) {
        Span text = entry->value;
        if (entry_is(entry, "legend") && text.length)
            known->has[(unsigned char)
                           text.start[text.length >= 3 && text.start[0] == '"' && text.start[2] == '"']] =
                true;
    }
}

static void check_rows(Loader *loader, const Record *record, TextList rows, MapCharacters *known) {
    if (rows.count > MAX_FLOOR_SIDE || (rows.count && strlen(rows.items[0]) > MAX_FLOOR_SIDE)) {
        loader_error(loader, record_place(record, "row"), "a drawing may be at most %d cells each way",
                     MAX_FLOOR_SIDE);
        return;
    }
    for (int y = 0; y < rows.count; y++) {
        const char *row = rows.items[y];
        if (strlen(row) != strlen(rows.items[0]))
            loader_error(loader, record_place_of(record, "row", y),
                         "this row is %zu long, but the first is %zu", strlen(row), strlen(rows.items[0]));
        for (int x = 0; row[x]; x++) {
            unsigned char symbol = (unsigned char)row[x];
            if (known->has[symbol])
                continue;
            Place place = record_place_of(record, "row", y);
            place.column += x + 1;
            if (symbol > '~') {
                loader_error(loader, place, "rows are drawn in ASCII characters");
                break;
            }
            loader_error(loader, place, "no legend explains '%c': add legend=%c,KIND,ID", symbol, symbol);
            known->has[symbol] = true;
        }
    }
}

static void check_choices(Loader *loader, const Record *record, Legend legend, const MapCharacters *known) {
    for (int i = 0; i < legend.count; i++)
        for (const char *symbol = legend.items[i].choices; symbol && *symbol; symbol++)
            if (!known->has[(unsigned char)*symbol]) {
                loader_error(loader, record_place_of(record, "legend", i),
                             "no legend explains choice %d of \"%s\"",
                             (int)(symbol - legend.items[i].choices) + 1, legend.items[i].choices);
                break;
            }
}

// What each character stands for, among the kinds that the checks below ask about.
typedef struct {
    MapCharacters entries, exits;
    const char *choices[UCHAR_MAX + 1]; // NULL unless it is a `mix` or a `pick`
} Meanings;

// A drawing's own legend comes before its theme's, and that before the rules'.
static void find_meanings(const Legend legends[LEGENDS], Meanings *meanings) {
    MapCharacters explained = {0};
    for (int i = 0; i < LEGENDS; i++) {
        MapCharacters earlier = explained;
        MapCharacters mixes = {0};
        EACH (const LegendEntry, entry, legends[i]) {
            unsigned char symbol = (unsigned char)entry->symbol;
            if (earlier.has[symbol] || symbol < ' ' || symbol > '~')
                continue;
            explained.has[symbol] = true;
            meanings->entries.has[symbol] |= entry->kind == LEGEND_ENTRY;
            meanings->exits.has[symbol] |= entry->kind == LEGEND_EXIT;
            if (entry->kind == LEGEND_MIX ? !mixes.has[symbol]
                                          : entry->kind == LEGEND_PICK && !meanings->choices[symbol])
                meanings->choices[symbol] = entry->choices;
            mixes.has[symbol] |= entry->kind == LEGEND_MIX;
        }
    }
}

static void check_one_of(Loader *loader, const Record *record, TextList rows, const MapCharacters *marks,
                         const char *what) {
    int count = 0;
    for (int y = 0; y < rows.count; y++)
        for (int x = 0; rows.items[y][x]; x++)
            if (marks->has[(unsigned char)rows.items[y][x]] && ++count == 2) {
                Place place = record_place_of(record, "row", y);
                place.column += x + 1;
                loader_warn(loader, place, "a floor has one %s, so this second one is bare floor", what);
            }
}

// `mix` and `pick` choose among characters, which may choose in their turn. Each round finds those that nest
// one deeper than the last.
static void check_nesting(Loader *loader, const Record *record, Legend legend, const Meanings *meanings) {
    MapCharacters deep;
    memset(&deep, true, sizeof deep);
    for (int round = 0; round <= MOST_NESTED_CHOICES; round++) {
        MapCharacters deeper = {0};
        for (int symbol = ' '; symbol <= '~'; symbol++)
            for (const char *choice = meanings->choices[symbol]; choice && *choice; choice++)
                deeper.has[symbol] |= deep.has[(unsigned char)*choice];
        deep = deeper;
    }
    for (int i = 0; i < legend.count; i++)
        if (deep.has[(unsigned char)legend.items[i].symbol]) {
            loader_warn(loader, record_place_of(record, "legend", i),
                        "choices may nest at most %d deep, and a deeper one is bare floor",
                        MOST_NESTED_CHOICES);
            return;
        }
}

static void check_meanings(Loader *loader, const Record *record, const Drawing *drawing, ThemeRef theme) {
    const RulesDef *rules = content_rules(loader->content);
    const Legend legends[LEGENDS] = {
        drawing->legend, content_theme(loader->content, theme ? theme : rules->theme)->legend, rules->legend};
    Meanings meanings = {0};
    find_meanings(legends, &meanings);
    check_one_of(loader, record, drawing->rows, &meanings.entries, "entry");
    check_one_of(loader, record, drawing->rows, &meanings.exits, "way down");
    check_nesting(loader, record, drawing->legend, &meanings);
}

static bool explains(const MapCharacters *known, const char *symbols) {
    while (symbols && *symbols && known->has[(unsigned char)*symbols])
        symbols++;
    return !symbols || !*symbols;
}

static bool explains_all(const MapCharacters *known, const Drawing *drawing) {
    bool all = true;
    EACH (const Text, row, drawing->rows)
        all &= explains(known, *row);
    EACH (const LegendEntry, entry, drawing->legend)
        all &= explains(known, entry->choices);
    return all;
}

void drawing_check(Loader *loader, const Record *record, const Drawing *drawing, ThemeRef theme,
                   const char *also_known) {
    if (!drawing->rows.count)
        return;
    MapCharacters known = {.has = {['#'] = true, ['.'] = true}};
    for (const char *symbol = also_known; *symbol; symbol++)
        known.has[(unsigned char)*symbol] = true;
    add_legend(&known, record);
    add_legend(&known, loader_record(loader, KIND_RULES, 1));
    bool needs_themes = !explains_all(&known, drawing); // most do not, and the themes have many lines
    for (ThemeRef ref = 1; needs_themes && ref <= content_count(loader->content, KIND_THEME); ref++)
        if (!theme || ref == theme)
            add_legend(&known, loader_record(loader, KIND_THEME, ref));
    check_choices(loader, record, drawing->legend, &known);
    check_rows(loader, record, drawing->rows, &known);
    if (loader_is_mod(loader, record->layer))
        check_meanings(loader, record, drawing, theme);
}

static void link_theme_terrain(Loader *loader, const Record *record, const char *key, TerrainRef *ref,
                               TerrainRef usual) {
    *ref = *ref ? *ref : usual;
    if (!*ref && !record_gives(record, key))
        loader_error(loader, record->place, "this theme needs the key '%s'", key);
}

static void require_terrain(Loader *loader, const Record *record, const char *key, TerrainRef ref, bool fits,
                            const char *need) {
    if (ref && !fits)
        loader_error(loader, record_place(record, key), "a theme's '%s' must be %s, which '%s' is not", key,
                     need, content_terrain(loader->content, ref)->head.id);
}

static void link_belt(Loader *loader, const Record *record, TerrainDef *terrain) {
    if (terrain_runs(terrain) && (terrain_is_prop(terrain) || terrain->solid))
        loader_error(loader, record_place(record, terrain->carries ? "carries" : "swings"),
                     "only open ground can carry or swing");
    const TerrainDef *reversed = content_terrain(loader->content, terrain->reverses_to);
    require_terrain(loader, record, "reverses_to", terrain->reverses_to,
                    !terrain_is_prop(reversed) && !reversed->solid && !reversed->stairs, "open ground");
    if (terrain->carried && (terrain->look != LOOK_PROP || !terrain->solid || terrain->loot || terrain->key ||
                             terrain->choice || terrain->stairs || terrain->seals_to))
        loader_error(loader, record_place(record, "carried"),
                     "only a solid prop can be carried, and not a container, a lock, a gate or stairs");
    if (terrain->carries)
        terrain->turn = TURN_NEVER;
}

void terrain_link(Loader *loader, const Record *record, void *def) {
    link_belt(loader, record, def);
    const TerrainDef *terrain = def;
    if ((terrain->key || terrain->secret || terrain->choice) && !record_gives(record, "opens_to"))
        loader_error(loader, record->place, "a lock, a secret or a choice needs 'opens_to'");
    if (terrain->secret && terrain->look != LOOK_DECAL)
        loader_error(loader, record_place(record, "secret"),
                     "a secret hangs on a wall, so it needs look=decal");
    if (terrain->mirror && (terrain->look != LOOK_PROP || !terrain->solid || terrain->opaque))
        loader_error(loader, record_gives(record, "mirror") ? record_place(record, "mirror") : record->place,
                     "a mirror needs look=prop, solid=true and opaque=false");
}

static void link_layout_terrain(Loader *loader, const Record *record, ThemeDef *theme) {
    const TerrainDef *pool = content_terrain(loader->content, theme->pool);
    const TerrainDef *bridge = content_terrain(loader->content, theme->bridge);
    require_terrain(loader, record, "pool", theme->pool, !terrain_is_prop(pool), "ground");
    require_terrain(loader, record, "bridge", theme->bridge,
                    !terrain_is_prop(bridge) && !bridge->solid && !bridge->harmful, "safe, open ground");
    theme->bridge = theme->bridge ? theme->bridge : theme->floor;
    if (theme->belts.count && theme->belts.count != NINE_PIECES)
        loader_error(loader, record_place(record, "belt"), "'belt' needs nine lines");
    if (theme->turntable.count && theme->turntable.count != NINE_PIECES)
        loader_error(loader, record_place(record, "turntable"), "'turntable' needs nine lines");
    bool needs_pool = theme->layout == LAYOUT_CHANNELS || theme->layout == LAYOUT_ISLANDS ||
                      theme->layout == LAYOUT_PLATFORMS;
    if (needs_pool && !record_gives(record, "pool"))
        loader_error(loader, record_place(record, "layout"), "this layout needs the key 'pool'");
}

static void check_pulse(Loader *loader, const Record *record, const ThemeDef *theme) {
    static const char *const KEYS[] = {"pulse_rounds", "pulse_cue"};
    for (int i = 0; !record_gives(record, "pulse") && i < COUNT_OF(KEYS); i++)
        if (record_gives(record, KEYS[i]))
            loader_warn(loader, record_place(record, KEYS[i]), "'%s' does nothing without 'pulse'", KEYS[i]);
    for (int i = 0; i < theme->pulse_rounds.step_count; i++) {
        const Symbol *name = formula_symbol(&theme->pulse_rounds, i);
        const FlagDef *flag =
            name && name->kind == SYMBOL_FLAG ? content_flag(loader->content, name->argument) : NULL;
        if (flag && flag->id >= FIRST_DEFINED_FLAG)
            loader_error(
                loader, record_place(record, "pulse_rounds"),
                "'pulse_rounds' can read only stored flags, since a defined one could read 'pulse_in'");
        if (name && name->kind == SYMBOL_PULSE_IN)
            loader_error(loader, record_place(record, "pulse_rounds"),
                         "'pulse_rounds' cannot read 'pulse_in', which is worked out from it");
    }
    if (theme->pulse && content_power(loader->content, theme->pulse)->handler != HANDLER_DIRECT)
        loader_error(loader, record_place(record, "pulse"),
                     "a pulse lands at once, so it cannot be a missile, a beam or timed");
}

void theme_link(Loader *loader, const Record *record, void *def) {
    const Content *content = loader->content;
    const ThemeDef *usual = content_theme(content, content_rules(content)->theme);
    ThemeDef *theme = def;
    link_theme_terrain(loader, record, "floor", &theme->floor, usual->floor);
    link_theme_terrain(loader, record, "wall", &theme->wall, usual->wall);
    link_theme_terrain(loader, record, "stairs_down", &theme->stairs_down, usual->stairs_down);
    link_theme_terrain(loader, record, "stairs_up", &theme->stairs_up, usual->stairs_up);
    check_pulse(loader, record, theme);
    const TerrainDef *floor = content_terrain(content, theme->floor);
    const TerrainDef *wall = content_terrain(content, theme->wall);
    require_terrain(loader, record, "floor", theme->floor, !floor->solid && !terrain_is_prop(floor),
                    "open ground");
    require_terrain(loader, record, "wall", theme->wall, wall->solid && !terrain_is_prop(wall),
                    "solid ground");
    require_terrain(loader, record, "stairs_down", theme->stairs_down,
                    content_terrain(content, theme->stairs_down)->stairs == STAIRS_DOWN,
                    "marked stairs=down");
    require_terrain(loader, record, "stairs_up", theme->stairs_up,
                    content_terrain(content, theme->stairs_up)->stairs == STAIRS_UP, "marked stairs=up");
    link_layout_terrain(loader, record, theme);
    theme->sigil = theme->sigil ? theme->sigil : usual->sigil;
    theme->waystone = theme->waystone ? theme->waystone : usual->waystone;
    theme->elites = theme->elites.count ? theme->elites : usual->elites;
    int ramp = content_rules(content)->stone.count;
    if (theme->stone.count && theme->stone.count != ramp)
        loader_error(loader, record_place(record, "stone"), "'stone' needs %d colours, as the rules' has",
                     ramp);
}

// Any theme's legend will do here. Each floor checks its vaults again with its own.
void vault_link(Loader *loader, const Record *record, void *def) {
    const Drawing *drawing = &((VaultDef *)def)->drawing;
    if (!drawing->rows.count && !record_gives(record, "row"))
        loader_error(loader, record->place, "a vault needs 'row' lines");
    drawing_check(loader, record, drawing, 0, "");
}

static bool lists_monster(const Content *content, const FloorDef *floor, MonsterRef monster) {
    EACH (const RefAmount, listed,
          floor->monsters.count ? floor->monsters : content_theme(content, floor->theme)->monsters)
        if (listed->ref == monster)
            return true;
    return false;
}

// A mod may take a floor's monsters away, and the base game's packs go with them. Its own should not.
static void check_pack_leaders(Loader *loader) {
    const Content *content = loader->content;
    for (PackRef ref = 1; ref <= content_count(content, KIND_PACK); ref++) {
        const PackDef *pack = content_pack(content, ref);
        const Record *record = loader_record(loader, KIND_PACK, ref);
        for (int i = 0; i < pack->floors.count && pack->members.count && loader_is_mod(loader, record->layer);
             i++) {
            const FloorDef *floor = content_floor(content, pack->floors.items[i]);
            MonsterRef leader = pack->members.items[0].ref;
            if (leader && pack->floors.items[i] && !lists_monster(content, floor, leader))
                loader_warn(loader, record_place_of(record, "floor", i),
                            "this pack never comes to '%s': add its leader '%s' to the 'monster' lines of %s",
                            floor->head.id, content_monster(content, leader)->head.id,
                            floor->monsters.count ? "that floor" : "that floor's theme");
        }
    }
}

static void check_stakes(Loader *loader) {
    for (ThemeRef ref = 1; ref <= content_count(loader->content, KIND_THEME); ref++) {
        RefAmountList stakes = content_theme(loader->content, ref)->stakes;
        for (int i = 0; i < stakes.count; i++) {
            const CreatureDef *monster = content_monster(loader->content, stakes.items[i].ref);
            if (stakes.items[i].ref && !monster->stake)
                loader_error(loader, record_place_of(loader_record(loader, KIND_THEME, ref), "stake", i),
                             "'%s' needs stake=protect or stake=stop", monster->head.id);
        }
    }
}

void floors_link_all(Loader *loader) {
    floor_order_link(loader);
    for (FloorRef ref = 1; ref <= content_count(loader->content, KIND_FLOOR); ref++) {
        const FloorDef *floor = content_floor(loader->content, ref);
        drawing_check(loader, loader_record(loader, KIND_FLOOR, ref), &floor->drawing, floor->theme, "");
        EACH (const RefAmount, vault, floor->vaults)
            drawing_check(loader, loader_record(loader, KIND_VAULT, vault->ref),
                          &content_vault(loader->content, vault->ref)->drawing, floor->theme, "");
    }
    check_pack_leaders(loader);
    check_stakes(loader);
}
