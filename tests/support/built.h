// Generated floors, and what must hold of every one. The checks share no code with the generator's own.
#pragma once

#include "base/path.h"
#include "dungeon/dungeon.h"
#include "support/fixtures.h"

enum { UNSAFE = CELL_BARRIER | CELL_HARMFUL | CELL_STAIRS };

typedef struct {
    const Content *content;
    const FloorDef *def;
    uint64_t seed;
    Blueprint plan;
    Grid grid;        // with hidden traps as harmful
    DistanceMap walk; // from the entry, unharmed, opening no lock and finding no secret
    Arena arena;      // holds `def`
} Built;

// Fails the test with the floor and the seed.
#define EXPECT(built, condition) built_expect(built, condition, #condition)
void built_expect(const Built *built, bool condition, const char *text);

Built built_make(const Content *content, const char *floor, uint64_t seed);
// `def` is then the floor as that promise changes it.
Built built_make_promised(const Content *content, const char *floor, uint64_t seed, Promise promise);
void built_free(Built *built);
// For seeds from 0.
void built_sweep(const Content *content, const char *floor, int seeds, void (*check)(const Built *));
void built_check(const Built *built);

Rect built_bounds(const Built *built);
const TerrainDef *built_prop(const Built *built, Point at);
const TerrainDef *built_ground(const Built *built, Point at);
// Along `walk`, to a cell that may be solid; PATH_UNREACHED or more if there is no way.
int built_steps(const Built *built, Point at);
int built_count(const Built *built, DefKind kind, DefRef ref);
// Of a monster that must be there.
Point built_find(const Built *built, const char *id);
// Of its terrain and placements, by id, so that other records do not change it.
uint64_t built_hash(const Built *built);
