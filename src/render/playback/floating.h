// The numbers, words and icons that start on a creature and drift away from whoever struck it.
#pragma once

#include "protocol/message.h"
#include "render/playback/motion.h"

// Heights of text, in 48ths of a cell.
enum { FLOAT_SMALL = 15, FLOAT_MEDIUM = 22, FLOAT_LARGE = 32 };

// It shows its icon, or else its words, or else its amount.
typedef struct {
    Message words; // without arguments
    SpriteRef icon;
    int amount; // below 0 for harm
    Colour colour;
    int size;
    ActorId actor;
    int action; // what one action does to one creature is added up
    int sort;   // but only amounts of one sort
    Position from, to;
    Period period;
} FloatingText;
typedef VEC(FloatingText) FloatingTexts;

// Starts `fresh` at `at`, or adds it to the text that it repeats. `source` is where the blow came from.
void floating_add(FloatingTexts *texts, const Scene *scene, FloatingText fresh, Point at, Point source);
Position floating_text_at(const FloatingText *floating, Millis now);
