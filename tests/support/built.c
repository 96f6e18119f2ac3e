#include "support/built.h"

#include "dungeon/promised_floor.h"

#include <inttypes.h>
#include <stdio.h>
#include <string.h>

void built_expect(const Built *built, bool condition, const char *text) {
    if (!condition)
        fail_msg("%s, seed %" PRIu64 ": %s", built->def->head.id, built->seed, text);
}

Built built_make(const Content *content, const char *floor, uint64_t seed) {
    return built_make_promised(content, floor, seed, (Promise){0});
}

Built built_make_promised(const Content *content, const char *floor, uint64_t seed, Promise promise) {
    FloorRef ref = fixture_find(content, KIND_FLOOR, floor);
    Built built = {content, content_floor(content, ref), seed};
    if (promise.is_drawn) {
        FloorDef *def = arena_alloc(&built.arena, sizeof *def);
        *def = promised_floor_make(content, ref, promise, true, &built.arena).floor;
        built.def = def;
    }
    Diagnostics diagnostics = {0};
    bool generated = dungeon_generate_promised(content, ref, seed, promise, &built.plan, &diagnostics);
    fixture_expect_no_errors(&diagnostics);
    assert_true(generated);
    int count = built.plan.width * built.plan.height;
    built.grid = (Grid){built.plan.width, built.plan.height, memory_alloc(count, 1)};
    for (int i = 0; i < count; i++)
        built.grid.cells[i] = (uint8_t)(content_terrain_flags(content, built.plan.ground[i]) |
                                        content_terrain_flags(content, built.plan.props[i]));
    EACH (const Placement, thing, built.plan.placements)
        if (thing->kind == KIND_HAZARD && content_hazard(content, thing->ref)->hidden)
            built.grid.cells[grid_index(&built.grid, thing->at)] |= CELL_HARMFUL;
    path_flood(&built.walk, &built.grid, (Flood){&built.plan.entry, 1, UNSAFE});
    return built;
}

void built_free(Built *built) {
    blueprint_free(&built->plan);
    arena_free(&built->arena);
    free(built->grid.cells);
    path_free(&built->walk);
}

void built_sweep(const Content *content, const char *floor, int seeds, void (*check)(const Built *)) {
    for (int seed = 0; seed < seeds; seed++) {
        Built built = built_make(content, floor, (uint64_t)seed);
        check(&built);
        built_free(&built);
    }
}

Rect built_bounds(const Built *built) {
    return (Rect){0, 0, built->plan.width, built->plan.height};
}

const TerrainDef *built_prop(const Built *built, Point at) {
    return content_terrain(built->content, built->plan.props[grid_index(&built->grid, at)]);
}

const TerrainDef *built_ground(const Built *built, Point at) {
    return content_terrain(built->content, built->plan.ground[grid_index(&built->grid, at)]);
}

int built_steps(const Built *built, Point at) {
    return path_distance(&built->walk, path_step(&built->walk, at)) + 1;
}

int built_count(const Built *built, DefKind kind, DefRef ref) {
    int count = 0;
    EACH (const Placement, thing, built->plan.placements)
        count += thing->kind == kind && thing->ref == ref ? thing->count : 0;
    return count;
}

Point built_find(const Built *built, const char *id) {
    MonsterRef monster = fixture_find(built->content, KIND_MONSTER, id);
    EACH (const Placement, thing, built->plan.placements)
        if (thing->kind == KIND_MONSTER && thing->ref == monster)
            return thing->at;
    built_expect(built, false, id);
    return built->plan.entry;
}

static uint64_t hash_text(uint64_t hash, const char *text) {
    return hash_bytes(hash, text, strlen(text) + 1);
}

uint64_t built_hash(const Built *built) {
    uint64_t hash = HASH_START;
    EACH_POINT (at, built_bounds(built))
        hash = hash_text(hash_text(hash, built_ground(built, at)->head.id), built_prop(built, at)->head.id);
    EACH (const Placement, thing, built->plan.placements) {
        char text[256];
        snprintf(text, sizeof text, "%s %s %d %d %d %d %d",
                 content_head(built->content, thing->kind, thing->ref)->id,
                 content_elite(built->content, thing->elite)->head.id, thing->at.x, thing->at.y, thing->count,
                 (int)thing->awareness, (int)thing->defects_to);
        hash = hash_text(hash, text);
    }
    return hash;
}
