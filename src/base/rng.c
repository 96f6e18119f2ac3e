#include "base/rng.h"

#include <string.h>

Rng rng_stream(uint64_t seed, const char *name) {
    Rng scrambler = {seed};
    return (Rng){rng_next(&scrambler) ^ hash_bytes(HASH_START, name, strlen(name))};
}

// SplitMix64: its whole state is one number, which keeps saves simple.
uint64_t rng_next(Rng *rng) {
    rng->state += UINT64_C(0x9e3779b97f4a7c15);
    uint64_t mixed = rng->state;
    mixed = (mixed ^ (mixed >> 30)) * UINT64_C(0xbf58476d1ce4e5b9);
    mixed = (mixed ^ (mixed >> 27)) * UINT64_C(0x94d049bb133111eb);
    return mixed ^ (mixed >> 31);
}

int rng_below(Rng *rng, int limit) {
    if (rng->is_even)
        return limit < 1 ? 0 : limit / 2;
    if (rng->luck) {
        rng->state |= limit > 1 ? DECIDED_CHANCE : 0;
        return rng->luck == LUCK_LEAST && limit > 1 ? limit - 1 : 0; // a low roll succeeds
    }
    return limit < 1 ? 0 : (int)(((rng_next(rng) >> 32) * (uint64_t)limit) >> 32);
}

int rng_between(Rng *rng, int low, int high) {
    return low + rng_below(rng, high - low + 1);
}

bool rng_percent(Rng *rng, int chance) {
    return chance >= 100 || (chance > 0 && rng_below(rng, 100) < chance);
}

int rng_loaded_amount(Rng *rng, int low, int high) {
    rng->state |= low != high ? DECIDED_AMOUNT : 0;
    return rng->luck == LUCK_MOST ? high : low;
}

uint64_t hash_bytes(uint64_t hash, const void *bytes, size_t size) {
    const unsigned char *next = bytes;
    for (size_t i = 0; i < size; i++)
        hash = (hash ^ next[i]) * UINT64_C(0x100000001b3);
    return hash;
}
