// Where the hero would stand in a painting, and what could not be walked to from there.
#pragma once

#include "tools/workshop/painting/looks.h"

// Zeroed is empty.
typedef struct {
    bool has_start; // there is somewhere to stand
    Point start;    // the entry, or else the place chosen, or else one far from the monsters
    bool *cut_off;  // by cell: open ground, or something that is there to be used or fought
    int cut_off_count;
    bool stairs_cut_off;
    const char *missing; // a painted id that the data lacks, or NULL; it belongs to the painting
} Survey;

// Replaces what `survey` held.
void survey_make(Survey *survey, const Painting *painting, const Content *content);
void survey_free(Survey *survey);
