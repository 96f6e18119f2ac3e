#include "world/serial/basic_schema.h"

#include "world/handles.h"

// clang-format off
// Aims and goals may lie off the map. level_check tests the points that must be on it.
#define RECORD Point
const Field POINT_PARTS[] = {
    {"x", AT(x), AS_INT(-5 * MAX_FLOOR_SIDE, 5 * MAX_FLOOR_SIDE)},
    {"y", AT(y), AS_INT(-5 * MAX_FLOOR_SIDE, 5 * MAX_FLOOR_SIDE)},
    {0}};
#undef RECORD

// Every kind of handle has this layout.
#define RECORD CreatureHandle
const Field HANDLE_PARTS[] = {
    {"slot", AT(slot), AS_NATURAL},
    {"generation", AT(generation), AS_NATURAL},
    {0}};
#undef RECORD
// clang-format on
