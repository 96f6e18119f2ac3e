// Four pixels at a time, in the vector types that gcc and clang offer on every processor.
#pragma once

#include <stdint.h>
#include <string.h>

typedef uint32_t Quad __attribute__((vector_size(16)));
typedef uint16_t QuadHalves __attribute__((vector_size(16)));

enum { QUAD = 4 };

static inline Quad quad_of(uint32_t value) {
    return (Quad){value, value, value, value};
}

static inline Quad quad_load(const uint32_t *pixels) {
    Quad quad;
    memcpy(&quad, pixels, sizeof quad);
    return quad;
}

static inline void quad_store(uint32_t *pixels, Quad quad) {
    memcpy(pixels, &quad, sizeof quad);
}

// Multiplies each pixel's four bytes by that pixel's factor, which is out of 256.
static inline Quad quad_scale(Quad pixels, Quad factors) {
    QuadHalves halves = (QuadHalves)pixels;
    QuadHalves by = (QuadHalves)(factors | factors << 16);
    return (Quad)((((halves & 0xff) * by) >> 8) | (((halves >> 8) * by) & 0xff00));
}

// `above` is premultiplied by its alpha.
static inline Quad quad_over(Quad above, Quad below) {
    return above + quad_scale(below, 256 - (above >> 24));
}
