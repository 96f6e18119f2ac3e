#include "tools/workshop/painting/branch.h"

#include "dungeon/first_room.h"
#include "tools/workshop/painting/writing.h"

static bool leads_somewhere(const Content *content, TerrainRef stairs, FloorRef floor) {
    for (ThemeRef ref = 1; ref <= content_count(content, KIND_THEME); ref++)
        if (content_theme(content, ref)->stairs_down == stairs)
            return true;
    for (FloorRef ref = 1; ref <= content_count(content, KIND_FLOOR); ref++)
        EACH (const Exit, exit, content_floor(content, ref)->exits)
            if (exit->stairs == stairs && (!floor || ref == floor))
                return true;
    return false;
}

TerrainRef branch_loose_stairs(const Content *content, const Drawing *drawing, FloorRef floor) {
    EACH (const LegendEntry, entry, drawing->legend)
        if (entry->kind == LEGEND_TERRAIN && content_terrain(content, entry->ref)->stairs == STAIRS_DOWN &&
            writing_rows_have(drawing->rows, entry->symbol) && !leads_somewhere(content, entry->ref, floor))
            return entry->ref;
    return 0;
}

static TerrainRef loose_in_rooms(const Content *content, FloorRef host, RefAmountList rooms, int sure) {
    TerrainRef stairs = 0;
    EACH (const RefAmount, room, rooms)
        if (!stairs && room->amount >= sure)
            stairs = branch_loose_stairs(content, &content_vault(content, room->ref)->drawing, host);
    return stairs;
}

static TerrainRef loose_on_floor(const Content *content, FloorRef host) {
    const FloorDef *floor = content_floor(content, host);
    if (floor->drawing.rows.count)
        return branch_loose_stairs(content, &floor->drawing, host);
    TerrainRef stairs = loose_in_rooms(content, host, floor->approaches, FIRST_WEIGHT);
    return stairs ? stairs : loose_in_rooms(content, host, floor->vaults, 100);
}

// The way, its stairs and their room share one id.
static const char *free_id(const ModFiles *files, const Content *content, const char *floor) {
    const char *id = text_format(files->arena, "%s_hatch", floor);
    for (int number = 2; content_find(content, KIND_WAY, id) || content_find(content, KIND_TERRAIN, id) ||
                         content_find(content, KIND_VAULT, id);
         number++)
        id = text_format(files->arena, "%s_hatch_%d", floor, number);
    return id;
}

static void add_hatch(const ModFiles *files, const Content *content, FloorRef host, const char *id) {
    static const Text ROWS[] = {"\"#####\"", "\"#...#\"", "\"#.H.#\"", "\"#...#\"", "\"#####\""};
    TerrainRef look = content_rules(content)->hatch;
    if (!look)
        look = content_theme(content, content_floor(content, host)->theme)->stairs_down;
    block_set(mod_files_add(files, KIND_TERRAIN, id, "add"), "base", content_terrain(content, look)->head.id);
    TextBlock room = mod_files_add(files, KIND_VAULT, id, "add");
    block_set(room, "walled", "true");
    block_set_list(room, "row", (TextList){ROWS, COUNT_OF(ROWS)});
    block_set(room, "legend", text_format(files->arena, "H,terrain,%s", id));
    writing_place_room(files, content, id, host, WHERE_ANYWHERE);
}

bool branch_write(const ModFiles *files, const Content *content, FloorRef host, const char *id) {
    TerrainRef stairs = loose_on_floor(content, host);
    if (!stairs && content_floor(content, host)->drawing.rows.count)
        return false;
    const char *way_id = free_id(files, content, id);
    TextBlock way = mod_files_add(files, KIND_WAY, way_id, "add");
    block_set(way, "from", content_floor(content, host)->head.id);
    block_set(way, "to", id);
    block_set(way, "stairs", stairs ? content_terrain(content, stairs)->head.id : way_id);
    if (!stairs)
        add_hatch(files, content, host, way_id);
    return true;
}
