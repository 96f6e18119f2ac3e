// How one piece of state names another. Zeroed is none; a stale handle looks up as nothing.
#pragma once

#include "protocol/command.h"

// The generation is the creature's ActorId.
typedef struct {
    int slot, generation;
} CreatureHandle;

typedef struct {
    int slot, generation;
} HazardHandle;

// The generation is the stack's ItemId.
typedef struct {
    int slot, generation;
} ItemHandle;

typedef struct {
    int slot, generation;
} InventoryHandle;

// Aim at a creature follows it; aim at the ground stays.
typedef struct {
    CreatureHandle target;
    Point cell;
    bool has_second; // as a power with a `second_target` needs
    CreatureHandle second_target;
    Point second_cell;
} Aim;
