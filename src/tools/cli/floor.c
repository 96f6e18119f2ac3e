#include "app/floor_picture.h"
#include "tools/cli/commands.h"
#include "tools/cli/support.h"

#include <inttypes.h>
#include <unistd.h>

typedef struct {
    char cells[MAX_FLOOR_SIDE][MAX_FLOOR_SIDE + 1];
} Rows;

static char terrain_symbol(const Content *content, TerrainRef ground, TerrainRef prop) {
    unsigned flags = content_cell_flags(content, ground, prop);
    const TerrainDef *below = content_terrain(content, ground);
    const TerrainDef *above = content_terrain(content, prop);
    Stairs stairs = content_cell_stairs(content, ground, prop);
    if (above->key || below->key || above->secret)
        return '+';
    if (flags & CELL_BARRIER)
        return '#';
    if (flags & CELL_HARMFUL)
        return '!';
    if (flags & CELL_SOLID)
        return '+';
    if (stairs)
        return " ><W"[stairs];
    return content_cell_charges(content, ground, prop) ? '*' : '.';
}

static void draw_rows(Rows *rows, const Content *content, const Blueprint *blueprint) {
    for (int y = 0; y < blueprint->height; y++) {
        for (int x = 0, i = y * blueprint->width; x < blueprint->width; x++, i++)
            rows->cells[y][x] = terrain_symbol(content, blueprint->ground[i], blueprint->props[i]);
        rows->cells[y][blueprint->width] = '\0';
    }
    EACH (const Placement, placed, blueprint->placements) {
        char *cell = &rows->cells[placed->at.y][placed->at.x];
        if (placed->kind == KIND_HAZARD && content_hazard(content, placed->ref)->harmful && *cell != '#')
            *cell = '!';
    }
}

static cJSON *monsters_json(const Content *content, const Blueprint *blueprint) {
    cJSON *monsters = cJSON_CreateArray();
    EACH (const Placement, placed, blueprint->placements) {
        if (placed->kind != KIND_MONSTER)
            continue;
        const CreatureDef *monster = content_monster(content, placed->ref);
        cJSON *entry = cJSON_CreateObject();
        cJSON_AddStringToObject(entry, "id", monster->head.id);
        cJSON_AddStringToObject(entry, "rank", content_rank(content, monster->rank)->head.id);
        cli_add_point(entry, "at", placed->at);
        if (placed->elite)
            cJSON_AddStringToObject(entry, "elite", content_elite(content, placed->elite)->head.id);
        cJSON_AddItemToArray(monsters, entry);
    }
    return monsters;
}

static void print_json(const Content *content, const Blueprint *blueprint, Rows *rows, uint64_t seed,
                       int depth) {
    cJSON *json = cJSON_CreateObject();
    cli_add_wide(json, "seed", seed);
    cJSON_AddNumberToObject(json, "depth", depth);
    cJSON_AddStringToObject(json, "theme", content_theme(content, blueprint->theme)->head.id);
    if (blueprint->twist)
        cJSON_AddStringToObject(json, "twist", content_twist(content, blueprint->twist)->head.id);
    cJSON *lines = cJSON_AddArrayToObject(json, "rows");
    for (int y = 0; y < blueprint->height; y++)
        cJSON_AddItemToArray(lines, cJSON_CreateString(rows->cells[y]));
    cli_add_point(json, "entry", blueprint->entry);
    if (blueprint->has_exit)
        cli_add_point(json, "exit", blueprint->exit);
    else
        cJSON_AddNullToObject(json, "exit");
    cJSON_AddItemToObject(json, "monsters", monsters_json(content, blueprint));
    cli_print_json(json);
}

static void print_text(const Content *content, const Blueprint *blueprint, Rows *rows, uint64_t seed,
                       int depth) {
    printf("Seed %" PRIu64 ", depth %d, theme %s\n", seed, depth,
           content_theme(content, blueprint->theme)->head.id);
    rows->cells[blueprint->entry.y][blueprint->entry.x] = '@';
    EACH (const Placement, placed, blueprint->placements)
        if (placed->kind == KIND_MONSTER)
            rows->cells[placed->at.y][placed->at.x] = 'm';
    for (int y = 0; y < blueprint->height; y++) {
        fputs(rows->cells[y], stdout);
        for (int x = 0; x < blueprint->width; x++)
            EACH (const Placement, placed, blueprint->placements)
                if (placed->kind == KIND_MONSTER && point_equal(placed->at, (Point){x, y}))
                    printf("  %s", content_monster(content, placed->ref)->head.id);
        putchar('\n');
    }
}

static CliStatus show_floor(const CliOptions *options, const Content *content, FloorRef floor,
                            uint64_t seed) {
    Blueprint blueprint = {0};
    Diagnostics diagnostics = {0};
    bool made = dungeon_generate(content, floor, seed, &blueprint, &diagnostics);
    cli_report(stderr, &diagnostics);
    if (!made)
        return CLI_FAILED;
    Rows rows;
    draw_rows(&rows, content, &blueprint);
    (options->given[OPTION_JSON] ? print_json : print_text)(content, &blueprint, &rows, seed,
                                                            content_floor(content, floor)->stated_depth);
    bool written = !options->png || floor_picture_write(content, floor, &blueprint, options->png);
    blueprint_free(&blueprint);
    return written ? CLI_OK : CLI_FAILED;
}

static CliStatus show_floors(const CliOptions *options, const Content *content) {
    FloorRef floor = options->floor_id ? cli_find_choice(options, content, KIND_FLOOR, options->floor_id)
                                       : cli_find_floor(options, content, options->depth);
    CliStatus status = floor ? CLI_OK : CLI_BAD_USAGE;
    double began = cli_seconds();
    bool redirected = !isatty(STDOUT_FILENO); // otherwise the floors themselves show the progress
    for (int i = 0; i < options->count && status == CLI_OK; i++) {
        status = show_floor(options, content, floor, options->seed + (uint64_t)i);
        if (redirected)
            cli_progress("floors", i + 1, options->count, began);
    }
    return status;
}

static CliStatus run(const CliOptions *options) {
    if (!options->given[OPTION_DEPTH] && !options->floor_id)
        return cli_bad_usage(options->command, "floor needs --depth or --id");
    if (options->png && options->count > 1)
        return cli_bad_usage(options->command, "--png draws one floor, so --count must be 1");
    return cli_with_content(options, NULL, show_floors);
}

const CliCommand CLI_FLOOR = {
    .name = "floor",
    .summary = "Generate a floor and print its map.",
    .options = OPTION_BIT(SEED) | OPTION_BIT(DEPTH) | OPTION_BIT(FLOOR) | OPTION_BIT(COUNT) |
               OPTION_BIT(PNG) | OPTION_BIT(JSON),
    .required = OPTION_BIT(SEED),
    .conflicts = {[OPTION_FLOOR] = OPTION_BIT(DEPTH)},
    .run = run,
};
