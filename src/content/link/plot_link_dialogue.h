// Links each choice of a dialogue to its node, and checks that every node can be reached and left.
#pragma once

#include "content/load/loader.h"

// `elements` are the entries that the nodes were read from, in the same order.
void plot_link_dialogue(Loader *loader, const PlotDef *plot, Entry *const *elements);
