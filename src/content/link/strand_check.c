#include "content/link/strand_check.h"

#include "content/mods/mod_info.h"
#include "content/routes.h"

static const char LAST_VERSION_WITH_ONE_ROUTE[] = "0.2.0";

static bool draws(const Drawing *drawing, LegendKind kind, DefRef ref) {
    EACH (const LegendEntry, entry, drawing->legend)
        for (int y = 0; entry->kind == kind && entry->ref == ref && y < drawing->rows.count; y++)
            if (strchr(drawing->rows.items[y], entry->symbol))
                return true;
    return false;
}

static bool any_draws(const Content *content, RefAmountList vaults, LegendKind kind, DefRef ref) {
    EACH (const RefAmount, vault, vaults)
        if (draws(&content_vault(content, vault->ref)->drawing, kind, ref))
            return true;
    return false;
}

static bool floor_draws(const Content *content, const FloorDef *floor, LegendKind kind, DefRef ref) {
    return any_draws(content, floor->vaults, kind, ref) || draws(&floor->drawing, kind, ref);
}

static bool lists(RefAmountList list, DefRef ref) {
    EACH (const RefAmount, each, list)
        if (each->ref == ref)
            return true;
    return false;
}

static bool reads_a_flag(const Formula *formula) {
    for (int step = 0; step < formula->step_count; step++)
        if (formula_symbol(formula, step) && formula_symbol(formula, step)->kind == SYMBOL_FLAG)
            return true;
    return false;
}

// Whoever a flag brings to a floor has come because of a quest that is under way.
static void add_meeting_places(const Content *content, MonsterRef speaker, FloorSet set) {
    for (FloorRef ref = 1; ref <= content_count(content, KIND_FLOOR); ref++) {
        const FloorDef *floor = content_floor(content, ref);
        set[ref] |= lists(floor->residents, speaker) || floor_draws(content, floor, LEGEND_MONSTER, speaker);
    }
    for (ChangeRef ref = 1; ref <= content_count(content, KIND_CHANGE); ref++) {
        const ChangeDef *change = content_change(content, ref);
        if (REFS_INCLUDE(change->residents, speaker) && !reads_a_flag(&change->when))
            EACH (const FloorRef, floor, change->floors)
                set[*floor] = true;
    }
}

// The floors on which the quest may be taken up, or be under way.
static FloorSet floors_of_plot(const Content *content, const PlotDef *plot) {
    FloorSet set = floor_set_new(content);
    MonsterRef last = 0;
    EACH (const PlotText, step, plot->steps)
        set[step->floor] = true;
    EACH (const DialogueNode, node, plot->dialogue)
        if (node->speaker && node->speaker != last && (!*node->topic || node->news))
            add_meeting_places(content, last = node->speaker, set);
    return set;
}

// One of `starts` from which a route can miss all of `goals`, though another reaches `goal`; 0 if there is
// none.
static FloorRef find_stranding(const Content *content, const bool *starts, FloorSet goals, FloorRef goal) {
    routes_add_sure_approaches(content, goals);
    FloorRef found = 0;
    for (FloorRef ref = 1; ref <= content_count(content, KIND_FLOOR) && !found; ref++) {
        if (!starts[ref] || goals[ref])
            continue;
        FloorSet below = routes_from(content, ref);
        found = below[goal] ? ref : 0;
        free(below);
    }
    return found;
}

// Steps at one depth stand in for one another.
static FloorRef find_stranding_of_step(const Content *content, const PlotDef *plot, const bool *starts,
                                       FloorRef goal) {
    FloorSet goals = floor_set_new(content);
    EACH (const PlotText, step, plot->steps)
        goals[step->floor] =
            content_floor(content, step->floor)->depth == content_floor(content, goal)->depth;
    FloorRef found = find_stranding(content, starts, goals, goal);
    free(goals);
    return found;
}

static void check_plot(Loader *loader, const Record *record, const PlotDef *plot) {
    const Content *content = loader->content;
    FloorSet starts = floors_of_plot(content, plot);
    Entry *const *entries = entries_of_array(record->entries, "steps");
    FloorRef start = 0;
    for (int i = 0; i < plot->steps.count && !start; i++) {
        FloorRef goal = plot->steps.items[i].floor;
        start = goal ? find_stranding_of_step(content, plot, starts, goal) : 0;
        if (start)
            loader_warn(
                loader, entry_member_place(entries[i], "floor"),
                "a hero who has this quest on '%s' can take a way that misses '%s': add a step for the "
                "floor beside it, or say in \"passed_by\" what becomes of the quest",
                content_floor(content, start)->head.id, content_floor(content, goal)->head.id);
    }
    free(starts);
}

// A mod that was written when there was one route is not to blame for the game's forks.
static bool answers_for_forks(const Loader *loader, const Record *plot) {
    if (!loader_is_mod(loader, plot->layer))
        return true;
    for (WayRef ref = 1; ref <= content_count(loader->content, KIND_WAY); ref++)
        if (loader_record(loader, KIND_WAY, ref)->layer >= plot->layer)
            return true;
    Text game = content_mod(loader->content, plot->layer - 1)->game;
    return *game && version_is_below(LAST_VERSION_WITH_ONE_ROUTE, game);
}

static FloorSet floors_with_item(const Content *content, ItemRef item) {
    FloorSet set = floor_set_new(content);
    for (FloorRef ref = 1; ref <= content_count(content, KIND_FLOOR); ref++) {
        const FloorDef *floor = content_floor(content, ref);
        set[ref] = lists(floor->items, item) || floor_draws(content, floor, LEGEND_ITEM, item);
    }
    for (ChangeRef ref = 1; ref <= content_count(content, KIND_CHANGE); ref++)
        if (lists(content_change(content, ref)->items, item))
            EACH (const FloorRef, floor, content_change(content, ref)->floors)
                set[*floor] = true;
    return set;
}

// The floors from which every route has passed a way that takes the key, or will come to one.
static FloorSet floors_with_use_for(const Content *content, ItemRef key) {
    FloorSet ahead = floor_set_new(content);
    FloorSet behind = floor_set_new(content);
    int count = content_count(content, KIND_FLOOR);
    for (FloorRef ref = 1; ref <= count; ref++)
        EACH (const Exit, exit, content_floor(content, ref)->exits) {
            if (content_way(content, exit->way)->key != key)
                continue;
            ahead[ref] = true;
            FloorSet below = routes_from(content, ref);
            for (FloorRef each = 1; each <= count && exit->stairs; each++)
                behind[each] |= below[each];
            free(below);
        }
    routes_add_sure_approaches(content, ahead);
    for (FloorRef ref = 1; ref <= count; ref++)
        ahead[ref] |= behind[ref];
    free(behind);
    return ahead;
}

static void check_key(Loader *loader, const Record *record, const WayDef *way) {
    const Content *content = loader->content;
    FloorSet holders = floors_with_item(content, way->key);
    FloorSet useful = floors_with_use_for(content, way->key);
    for (FloorRef ref = 1; ref <= content_count(content, KIND_FLOOR); ref++)
        if (holders[ref] && !useful[ref])
            loader_warn(loader, record_place(record, "key"),
                        "a hero who finds '%s' on '%s' can take a route on which it opens nothing",
                        content_item(content, way->key)->head.id, content_floor(content, ref)->head.id);
    free(holders);
    free(useful);
}

static bool may_have_stairs(const Content *content, const FloorDef *floor, TerrainRef stairs) {
    const ThemeDef *theme = content_theme(content, floor->theme);
    EACH (const LegendEntry, entry, theme->legend)
        if (entry->kind == LEGEND_TERRAIN && entry->ref == stairs)
            return true;
    const RefAmountList rooms[] = {floor->approaches, theme->rooms, theme->entry_rooms, theme->arenas};
    for (int i = 0; i < COUNT_OF(rooms); i++)
        if (any_draws(content, rooms[i], LEGEND_TERRAIN, stairs))
            return true;
    return floor_draws(content, floor, LEGEND_TERRAIN, stairs);
}

// A mod that replaces a floor's rooms is free to leave out one of the game's side ways.
static void check_stairs(Loader *loader, const Record *record, const WayDef *way) {
    const Content *content = loader->content;
    if (record->layer == 0 && loader->store->sources.count > 1)
        return;
    EACH (const FloorRef, from, way->from)
        if (!may_have_stairs(content, content_floor(content, *from), way->stairs))
            loader_warn(
                loader, record_place(record, "stairs"),
                "no room of '%s' has these stairs: draw them in a vault, and give the floor that vault",
                content_floor(content, *from)->head.id);
}

void strand_check_all(Loader *loader) {
    const Content *content = loader->content;
    for (PlotRef ref = 1; ref <= content_count(content, KIND_PLOT); ref++) {
        const Record *record = loader_record(loader, KIND_PLOT, ref);
        const PlotDef *plot = content_plot(content, ref);
        if (plot->steps.count && !*plot->passed_by && answers_for_forks(loader, record))
            check_plot(loader, record, plot);
    }
    for (WayRef ref = 1; ref <= content_count(content, KIND_WAY); ref++) {
        const WayDef *way = content_way(content, ref);
        if (way->key && way->to)
            check_key(loader, loader_record(loader, KIND_WAY, ref), way);
        if (way->stairs && way->to)
            check_stairs(loader, loader_record(loader, KIND_WAY, ref), way);
    }
}
