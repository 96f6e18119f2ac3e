// Random streams and hashing, the same on every machine. Draw one number per statement: compilers differ in
// the order in which they evaluate arguments.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Loaded dice, for forecasts. With the least luck nothing happens that might not; with the most, all of it.
typedef enum { LUCK_FAIR, LUCK_LEAST, LUCK_MOST } Luck;

typedef struct {
    uint64_t state; // of loaded dice: 0 until they have decided something
    Luck luck;
} Rng;

// Streams of one seed with different names are independent.
Rng rng_stream(uint64_t seed, const char *name);
uint64_t rng_next(Rng *rng);
int rng_below(Rng *rng, int limit);           // 0 to limit - 1; 0 if limit < 1
int rng_between(Rng *rng, int low, int high); // both included
bool rng_percent(Rng *rng, int chance);       // draws nothing for 0 or less, or 100 or more

#define HASH_START UINT64_C(0xcbf29ce484222325)

// 64-bit FNV-1a, continuing from `hash`.
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);
