// Random streams and hashing, the same on every machine. Draw one number per statement: compilers differ in
// the order in which they evaluate arguments.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Loaded dice, for forecasts.
typedef enum {
    LUCK_FAIR,
    LUCK_LEAST, // every chance fails, and every amount is at its lowest
    LUCK_MOST,  // every chance comes off, and every amount is at its highest
    LUCK_MIXED  // every chance comes off, but every amount is at its lowest
} Luck;
// What loaded dice have decided so far, as bits of their state.
enum { DECIDED_CHANCE = 1, DECIDED_AMOUNT = 2 };

typedef struct {
    uint64_t state;
    Luck luck;
    bool is_even; // there are no dice: every roll gives its middle, so a chance comes off if it is over half
} Rng;

// Streams of one seed with different names are independent.
Rng rng_stream(uint64_t seed, const char *name);
uint64_t rng_next(Rng *rng);
int rng_below(Rng *rng, int limit);           // 0 to limit - 1; 0 if limit < 1
int rng_between(Rng *rng, int low, int high); // both included
bool rng_percent(Rng *rng, int chance);       // draws nothing for 0 or less, or 100 or more
// For loaded dice only: the end of a span of amounts that their luck gives.
int rng_loaded_amount(Rng *rng, int low, int high);

#define HASH_START UINT64_C(0xcbf29ce484222325)

// 64-bit FNV-1a, continuing from `hash`.
uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size);

// A quicker hash, which takes in eight bytes at a step.
static inline uint64_t hash_mix(uint64_t hash, uint64_t word) {
    hash = (hash ^ word ^ word >> 32) * UINT64_C(0x9e3779b97f4a7c15);
    return hash ^ hash >> 32;
}
